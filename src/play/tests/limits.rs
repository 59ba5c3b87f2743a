//! How much work the searches take, and where they stop.

use super::*;
use crate::play::situation::QUICK_WORK;

/// The result of a search on one thread, and its work.
fn counted<T: Send>(search: impl FnOnce(&Control) -> T + Send) -> (T, usize) {
    let control = Control::stopping_after(usize::MAX);
    (on_threads(1, || search(&control)), control.work_done())
}

fn prove_two(puzzle: &Puzzle, options: &Options, control: &Control) -> Result<Proof, PlayError> {
    Ok(try_prove((puzzle, options), &ProofQuery::new(count(2)), "", control)?.0)
}

/// Any change to the bounds, the order or the caches moves these. One that is meant updates them.
#[test]
fn the_work_of_a_proof_is_its_signature() {
    let mut random = Random::new(21);
    let plain = random.all_answers(150, 4, 9);
    let weighted = plain.clone().with_weights(|_| random.pick(&[1, 3, 6])).unwrap();
    let cases = [(&plain, Mode::Normal), (&plain, Mode::Hard), (&weighted, Mode::Normal)];
    let signature = |tune: fn(Options) -> Options| {
        cases.map(|(puzzle, mode)| {
            let options = tune(rules(mode, 6));
            let (proof, work) = counted(|control| prove_two(puzzle, &options, control).unwrap());
            (proof.openings[0].total_guesses, work)
        })
    };
    let lowered = [(394, 1_364_432), (394, 1_186_390), (1181, 2_201_654)];
    let shipped = [(394, 1_176_367), (394, 1_163_752), (1181, 1_539_297)];
    assert_eq!([signature(|low| low), signature(as_shipped)], [lowered, shipped]);
}

#[test]
fn a_family_that_differs_in_one_letter_is_proved_at_once() {
    let puzzle = puzzle_of(include_str!("../../../tests/cases/family.txt").split_whitespace());
    for mode in MODES {
        let options = rules(mode, 6).with_effort(Effort::Exact);
        let (evaluation, work) = counted(|control| {
            evaluate(&puzzle, &puzzle.guesses()[..1], &options, control).unwrap()
        });
        // Each guess tests one of the 22 words.
        assert_eq!(evaluation.strategy.total_guesses(), (1..=22).sum::<u64>());
        assert!(evaluation.proved);
        assert!(work < 100_000_000, "{mode}: {work}");
    }
}

#[test]
fn the_first_suggestion_stays_within_its_budget() {
    let puzzle = puzzle_of(include_str!("../../../tests/cases/two-letters.txt").split_whitespace());
    let adviser = Adviser::new(&puzzle, &rules(Mode::Normal, 6));
    let (word, work) = counted(|control| adviser.suggest(&[], puzzle.answers(), control));
    assert!(word.is_some() && (QUICK_WORK..3 * QUICK_WORK).contains(&(work as u64)), "{work}");
}

#[test]
fn every_search_does_little_after_a_stop() {
    let mut random = Random::new(22);
    let puzzle = with_random_weights(random.all_answers(3000, 5, 14), &mut random);
    let (quick, exact) =
        (rules(Mode::Normal, 6), rules(Mode::Normal, 6).with_effort(Effort::Exact));
    let searches: [&(dyn Fn(&Control) -> bool + Sync); 4] = [
        &|control| evaluate(&puzzle, &puzzle.guesses()[..1], &exact, control).unwrap().stopped,
        &|control| {
            let query = OpeningQuery::new(count(1), count(5000));
            rank_openings(&puzzle, &query, &quick, control).unwrap().stopped
        },
        &|control| prove_two(&puzzle, &quick, control).unwrap().stopped,
        &|control| {
            let query = OpeningQuery::new(count(2), count(300)).with(&puzzle.guesses()[..1]);
            rank_openings(&puzzle, &query, &quick, control).unwrap().stopped
        },
    ];
    // A scan is counted when it ends, so each thread may still add one of all words against all.
    let most = 3 * puzzle.guesses().len().pow(2);
    for (index, search) in searches.into_iter().enumerate() {
        for allowed in [0, 10_000_000, 60_000_000] {
            let control = Control::stopping_after(allowed);
            assert!(on_threads(2, || search(&control)), "search {index} after {allowed}");
            assert!(control.work_after_stop() < most, "{index}: {}", control.work_after_stop());
        }
    }
}

#[test]
fn an_exact_search_that_may_not_fit_is_refused() {
    let puzzle = Random::new(23).all_answers(2000, 12, 64);
    let (stopped, opening) = (Control::stopping_after(0), &puzzle.guesses()[..1]);
    let exact = rules(Mode::Normal, 6).with_effort(Effort::Exact);
    on_threads(2, || {
        let refusal = evaluate(&puzzle, opening, &exact, &stopped).unwrap_err();
        assert!(matches!(refusal, PlayError::TooLarge { needed, limit } if needed > limit));
        assert_eq!(prove_two(&puzzle, &exact, &stopped).unwrap_err(), refusal);
        assert!(evaluate(&puzzle, opening, &rules(Mode::Normal, 6), &stopped).is_ok());
    });
}
