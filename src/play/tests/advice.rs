//! Suggestions, appraisals and fixed openings against brute force.

use super::*;
use crate::feedback::{Clue, Measures};
use crate::opener::{self, Metric, Query};
use crate::play::analyst::Analyst;
use crate::play::situation::Knowledge;

#[test]
fn appraisals_and_suggestions_equal_brute_force() {
    let (mut random, control, mut compared) = (Random::new(31), Control::default(), 0);
    for round in 0..150 {
        let puzzle = tiny_puzzle(&mut random);
        let options = rules(MODES[round % 3], random.within(2..=6));
        let clues = [Clue::of(random.pick(puzzle.guesses()), random.pick(puzzle.answers()))];
        let (adviser, answers) = (Adviser::new(&puzzle, &options), puzzle.answers());
        let (analyst, known) = (Analyst::new(&adviser, &control), Knowledge::new(&clues, answers));
        let mut oracle = BruteForce::new(&puzzle, options);
        let best = analyst.best(known).unwrap();
        let score = |it: analyst::Appraisal| (it.lost_weight, it.total_guesses + it.weight);
        assert_eq!((score(best), best.exact), (oracle.after(&clues, &[]), true), "round {round}");
        assert_eq!(analyst.after(known, best.word), Some(best));

        let suggestions = adviser.suggestions(&clues, answers, &[], 4, &control);
        assert_eq!(adviser.suggest(&clues, answers, &control), Some(suggestions[0].word));
        for (place, suggestion) in suggestions.iter().enumerate() {
            assert!(options.mode.allows(clues[0], suggestion.word));
            let after = analyst.after(known, suggestion.word).unwrap();
            assert_eq!(score(after), oracle.after(&clues, &[suggestion.word]), "round {round}");
            let lost_share = after.lost_weight as f64 / after.weight as f64;
            let least = (Some(lost_share), Some(after.mean_guesses()));
            assert!((suggestion.lost_share, suggestion.mean_guesses) >= least, "round {round}");
            compared += usize::from(place == 0 && score(after) == score(best));
        }
        let costs = suggestions.iter().map(|it| (it.lost_share, it.mean_guesses));
        assert!(costs.is_sorted() && (1..=4).contains(&suggestions.len()));
    }
    assert!(compared >= 145, "{compared}");
}

#[test]
fn ties_go_to_the_likelier_and_then_the_better_known_word() {
    let list = |words: &str| WordList::from_words(words.split(' ')).unwrap();
    let guesses = list("aklmp legar zegar kotek lotek motek potek klomp plomk");
    let puzzle =
        Puzzle::with_answers(&guesses, &list("legar zegar kotek lotek motek potek klomp plomk"))
            .unwrap();
    let word = |text: &str| puzzle.find_word(text).unwrap();
    let weight = |it: Word| if it == word("zegar") || it == word("plomk") { 6 } else { 1 };
    let weighted = puzzle.clone().with_weights(weight).unwrap();
    let adviser = Adviser::new(&weighted, &Options::default());
    let suggest = |candidates: &str, skipped: &[Word]| {
        let candidates: Vec<Word> = candidates.split(' ').map(word).collect();
        adviser.suggestions(&[], &candidates, skipped, 3, &Control::default())
    };
    let pair = suggest("legar zegar", &[]);
    assert_eq!((pair[0].word, pair[1].word), (word("zegar"), word("legar")));
    assert_eq!((pair[0].chance, pair[0].expected_left), (6.0 / 7.0, 1.0 / 7.0));
    assert_eq!(pair[0].mean_guesses, Some(8.0 / 7.0));
    let family: Vec<Word> =
        suggest("kotek lotek motek potek", &[]).iter().map(|it| it.word).collect();
    assert_eq!(family[..2], [word("plomk"), word("klomp")]);
    assert_eq!(suggest("kotek lotek motek potek", &[word("plomk")])[0].word, word("klomp"));
    assert_eq!(suggest("legar", &[word("legar")]), []);
}

#[test]
fn only_choices_open_a_game() {
    let (mut random, control) = (Random::new(32), Control::default());
    for round in 0..40 {
        let puzzle = tiny_puzzle(&mut random);
        let choices = [random.pick(puzzle.guesses()), random.pick(puzzle.guesses())];
        let (puzzle, options) =
            (puzzle.with_choices(&choices).unwrap(), rules(MODES[round % 3], 6));
        let adviser = Adviser::new(&puzzle, &options);
        let first = adviser.suggest(&[], puzzle.answers(), &control);
        let best = Analyst::new(&adviser, &control).best(Knowledge::new(&[], puzzle.answers()));
        assert!(choices.contains(&first.unwrap()) && choices.contains(&best.unwrap().word));
    }
}

#[test]
fn a_whole_shortlist_of_pairs_ranks_as_brute_force_does() {
    let (mut random, control) = (Random::new(33), Control::default());
    let [two, many] = [2, 1000].map(count);
    for round in 0..12 {
        let puzzle = tiny_puzzle(&mut random);
        let choices = &puzzle.choices()[..puzzle.choices().len().min(7)];
        let puzzle = puzzle.clone().with_choices(choices).unwrap();
        let options = rules(MODES[round % 3], 5).with_effort(Effort::Exact);
        let (given, free) = choices.split_at(round % 2);
        let query = OpeningQuery::new(two, many).with(given);
        let ranking = rank_openings(&puzzle, &query, &options, &control);
        if choices.len() < 2 {
            assert_eq!(ranking.unwrap_err(), PlayError::NothingToRank);
            continue;
        }
        let (openings, mut oracle) = (ranking.unwrap().openings, BruteForce::new(&puzzle, options));
        let all = if given.is_empty() { free.len() * (free.len() - 1) / 2 } else { free.len() };
        assert_eq!(openings.len(), all, "round {round}");
        for RankedOpening { words, lost_weight, total_guesses, .. } in &openings {
            assert!(words.starts_with(given) && words.iter().all(|word| choices.contains(word)));
            assert_eq!((*lost_weight, *total_guesses), oracle.score(words));
        }
        assert!(openings.is_sorted_by_key(|it| (it.lost_weight, it.total_guesses)));
    }
}

#[test]
fn among_very_many_answers_a_suggestion_from_a_sample_splits_nearly_as_well_as_the_best() {
    let puzzle = Random::new(32).all_answers(20_000, 5, 30);
    let (adviser, control) = (Adviser::new(&puzzle, &rules(Mode::Normal, 6)), Control::default());
    let word = adviser.suggest(&[], puzzle.answers(), &control).unwrap();
    // A scan of all the answers would take over three times as much.
    assert!(control.work_done() < 256 * puzzle.answers().len());
    let query = Query { top: 1, ..Query::new(Metric::Entropy, 1) };
    let best = opener::rank(&puzzle, &query, &control).unwrap().openings[0].score;
    assert!(Measures::of(&[word], puzzle.answers()).entropy > 0.98 * best);
}
