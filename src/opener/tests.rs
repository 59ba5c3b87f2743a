//! Queries on whole puzzles: weights, choices, clues, and several queries at once.

use super::letters::definition::random_weights;
use super::*;
use crate::Control;
use crate::feedback::{Clue, Pattern};
use crate::testing::{Random, openings_of, puzzle_of, recorded_shares};
use crate::words::{Puzzle, Word};

/// Half the time its answers have weights, and half the time only some words are choices.
fn random_puzzle(random: &mut Random, count: usize) -> Puzzle {
    let (length, letters) = (random.within(3..=6), random.pick(&[6, 12, 30]));
    let mut puzzle = random.puzzle(count, length, letters);
    if let Some(weights) = random_weights(random, puzzle.answers().len()) {
        let mut weights = weights.into_iter();
        puzzle = puzzle.with_weights(|_| weights.next().unwrap()).unwrap();
    }
    let choices: Vec<Word> =
        puzzle.guesses().iter().copied().step_by(random.within(1..=2)).collect();
    puzzle.with_choices(&choices).unwrap()
}

/// A letter metric by its definition.
fn plain_score(puzzle: &Puzzle, answers: &[Word], metric: Metric, opening: &[Word]) -> u32 {
    let against = |answer: &Word| {
        let has = |at: usize| opening.iter().any(|word| word.letters()[at] == answer.letters()[at]);
        let tried = opening.iter().fold(0, |set, word| set | word.letter_set());
        let letters = (tried & answer.letter_set()).count_ones();
        let greens = (0..puzzle.word_length()).filter(|&at| has(at)).count() as u32;
        let parts = [(Metric::Positional, letters), (Metric::Basic, greens)];
        let score: u32 = parts.iter().filter(|part| part.0 != metric).map(|part| part.1).sum();
        score * puzzle.weight(*answer)
    };
    answers.iter().map(against).sum()
}

#[test]
fn rankings_weigh_the_answers_and_keep_to_the_choices() {
    for seed in 0..120 {
        let mut random = Random::new(seed);
        let puzzle = random_puzzle(&mut random, 20);
        let mut query = Query::new(random.pick(&Metric::BY_LETTERS), random.within(1..=5));
        let given = random.within(0..=1).min(query.words - 1);
        query.with = puzzle.guesses()[1..=given].to_vec();
        let mut choices = puzzle.choices().to_vec();
        choices.retain(|word| !query.with.contains(word));
        let score = |opening: &[Word]| {
            f64::from(plain_score(&puzzle, puzzle.answers(), query.metric, opening))
        };
        let all = openings_of(&choices, query.words - given).into_iter();
        let mut expected: Vec<f64> =
            all.map(|rest| score(&[&query.with[..], &rest].concat())).collect();
        expected.sort_by(|a, b| b.total_cmp(a));
        expected.truncate(query.top);
        let ranking = rank(&puzzle, &query, &Control::default()).unwrap();
        let scores = ranking.openings.iter().map(|it| it.score);
        assert!(ranking.proved && scores.eq(expected), "seed {seed}");
        for Opening { words, score: listed, .. } in &ranking.openings {
            assert_eq!(*listed, score(words));
            assert!(words[given..].iter().all(|it| choices.contains(it)));
        }
    }
}

#[test]
fn after_a_clue_the_answers_may_be_played_and_the_likeliest_wins_a_tie() {
    for seed in 0..100 {
        let mut random = Random::new(seed);
        let puzzle = random_puzzle(&mut random, 60);
        let (guess, secret) = (random.pick(puzzle.guesses()), random.pick(puzzle.answers()));
        let clue = Clue::new(guess, Pattern::of(guess, secret)).unwrap();
        let mut query = Query::new(random.pick(&Metric::BY_LETTERS), 1);
        (query.clues, query.top) = (vec![clue], usize::MAX);
        let left: Vec<Word> =
            puzzle.answers().iter().copied().filter(|&it| clue.fits(it)).collect();
        let mut expected = query.mode.allowed(&[clue], puzzle.guesses());
        expected.retain(|word| puzzle.choices().contains(word) || puzzle.answers().contains(word));
        expected.sort_by_cached_key(|&word| {
            let chance = if left.contains(&word) { puzzle.weight(word) } else { 0 };
            std::cmp::Reverse((plain_score(&puzzle, &left, query.metric, &[word]), chance))
        });
        let ranking = rank(&puzzle, &query, &Control::default()).unwrap();
        assert!(ranking.openings.iter().map(|it| it.words[0]).eq(expected), "seed {seed}");
    }
}

#[test]
fn a_standing_is_among_the_choices_and_weighs_the_answers() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let puzzle = random_puzzle(&mut random, 40);
        let start = random.within(0..=8);
        let opening = &puzzle.guesses()[start..start + random.within(1..=2)];
        let mut others = openings_of(puzzle.choices(), opening.len());
        others.retain(|other| other != opening);
        let found = standings(&puzzle, opening, Counting::Positions, &Control::default()).unwrap();
        for (metric, found) in Metric::BY_LETTERS.into_iter().zip(found) {
            let score_of =
                |opening: &[Word]| plain_score(&puzzle, puzzle.answers(), metric, opening);
            let (score, scores) =
                (score_of(opening), Vec::from_iter(others.iter().map(|it| score_of(it))));
            let expected = Standing {
                score,
                rank: 1 + scores.iter().filter(|&&other| other > score).count() as u64,
                ties: scores.iter().filter(|&&other| other == score).count() as u64,
                among: 1 + others.len() as u64,
                best: scores.iter().fold(score, |best, &other| best.max(other)),
                leader: found.leader.clone(),
                proved: true,
                uncounted: 0,
            };
            assert_eq!(found, expected, "seed {seed}");
            assert_eq!(score_of(&found.leader), expected.best, "seed {seed}");
            let stopped = Control::stopping_after(0);
            let alone = standing(&puzzle, opening, metric, Counting::Positions, &stopped);
            assert_eq!(alone, Ok(expected));
        }
    }
}

#[test]
fn a_stopped_standing_says_so() {
    let puzzle = random_puzzle(&mut Random::new(0), 400);
    let (opening, stopped) = (&puzzle.choices()[..2], Control::stopping_after(0));
    for found in standings(&puzzle, opening, Counting::Positions, &stopped).unwrap() {
        assert!(!found.proved && found.uncounted == found.among && found.best >= found.score);
    }
}

/// Every size and way of searching, under the letter metrics.
fn catalogue(options: &Query) -> Vec<Query> {
    let sizes = options.with.len() + 1..=5;
    let kinds = sizes.flat_map(|words| [(words, Search::Greedy), (words, Search::Exact)]);
    let by = |metric| {
        kinds.clone().map(move |(words, search)| Query { metric, words, search, ..options.clone() })
    };
    Metric::BY_LETTERS.into_iter().flat_map(by).collect()
}

#[test]
fn queries_together_give_what_they_give_alone() {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let (puzzle, control) = (random_puzzle(&mut random, 50), Control::default());
        let options = Query {
            top: random.pick(&[1, 20, 70]),
            beam: random.pick(&[1, 20, 90]),
            distinct: random.pick(&[false, true]),
            with: puzzle.guesses()[..random.pick(&[0, 0, 1, 2])].to_vec(),
            ..Query::default()
        };
        let mut queries = catalogue(&options);
        queries.extend([Query::new(Metric::Entropy, 1), Query { top: 3, ..queries[3].clone() }]);
        let alone = queries.iter().map(|query| rank(&puzzle, query, &control)).collect();
        assert_eq!(rank_each(&puzzle, &queries, &control), alone, "seed {seed}");
    }
}

#[test]
fn weights_of_one_change_nothing_and_equal_weights_only_the_scores() {
    let puzzle = Random::new(3).puzzle(60, 5, 20);
    let rankings = |puzzle: &Puzzle| {
        rank_each(puzzle, &catalogue(&Query::default()), &Control::default()).unwrap()
    };
    let [ones, heavy] =
        [1, 30_000].map(|weight| rankings(&puzzle.clone().with_weights(|_| weight).unwrap()));
    assert_eq!(rankings(&puzzle), ones);
    for (light, heavy) in ones.iter().zip(heavy) {
        let scaled = light.openings.iter().map(|it| it.score * 30_000.0);
        assert!(scaled.eq(heavy.openings.iter().map(|it| it.score)));
    }
}

#[test]
fn the_progress_of_a_catalogue_never_runs_backwards() {
    let puzzle = Random::new(5).puzzle(300, 5, 26);
    let queries = catalogue(&Query::default());
    let shares = recorded_shares(|control| rank_each(&puzzle, &queries, control).unwrap());
    assert!(shares.is_sorted() && shares[0] < 0.05);
    assert!((0.8..=1.0).contains(&shares[shares.len() - 1]));
}

#[test]
fn a_catalogue_that_is_stopped_at_once_has_a_row_in_every_ranking() {
    let puzzle = Random::new(5).puzzle(3000, 8, 30);
    let (queries, control) = (catalogue(&Query::default()), Control::stopping_after(0));
    for (query, ranking) in queries.iter().zip(rank_each(&puzzle, &queries, &control).unwrap()) {
        let Opening { words, score, .. } = &ranking.openings[0];
        assert_eq!(*score, f64::from(plain_score(&puzzle, puzzle.answers(), query.metric, words)));
        assert_eq!((words.len(), ranking.proved), (query.words, query.words == 1));
    }
    // Each of the nine extensions makes one pass over the words, with few offers.
    assert!(control.work_after_stop() < 9 * 3 * 3000, "{}", control.work_after_stop());
}

#[test]
fn letter_counts_follow_the_weights() {
    let mut puzzle = puzzle_of(["aa", "ab", "bc"]);
    let heavy = puzzle.parse_word("ab").unwrap();
    let puzzle = puzzle.with_weights(|word| if word == heavy { 5 } else { 1 }).unwrap();
    let counts = |answers| {
        let counts = LetterCounts::of(&puzzle, answers, Counting::Positions);
        [counts.total(), counts.anywhere(0), counts.anywhere(1), counts.at(1, 1)]
    };
    assert_eq!(counts(puzzle.answers()), [7, 6, 6, 5]);
    assert_eq!(counts(&puzzle.answers()[1..]), [6, 5, 6, 5]);
}

#[test]
fn values_parse_from_their_names() {
    assert!(Metric::ALL.iter().all(|&it| it.to_string().to_uppercase().parse() == Ok(it)));
    assert!(Search::ALL.iter().all(|&it| it.to_string().parse() == Ok(it)));
    assert_eq!("article".parse(), Ok(Counting::Article));
    let refusal = "greens".parse::<Counting>().unwrap_err().to_string();
    assert_eq!(refusal, r#""greens" is not known; use one of: positions, article"#);
}

#[test]
#[cfg(feature = "commands")]
fn only_a_terminal_is_advised_a_flag() {
    use crate::text::{Explain, FrontEnd, Lang};
    for error in [
        RankError::NothingToChoose { words: 2, given: 2 },
        RankError::Top,
        RankError::Beam,
        RankError::DistinctColours,
        RankError::ExhaustiveBeyondPairs,
        RankError::ExactColoursBeyondPairs,
        RankError::QuickLetters,
    ] {
        for lang in [Lang::En, Lang::Pl] {
            let has_flag = |front_end| error.explain(front_end).get(lang).contains("--");
            assert!(has_flag(FrontEnd::Terminal) && !has_flag(FrontEnd::App), "{error:?}");
        }
    }
}
