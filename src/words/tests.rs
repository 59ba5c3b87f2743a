use super::*;

fn puzzle(answers: &[&str]) -> Puzzle {
    let guesses = WordList::from_words(["domek", "kotek", "motek"]).unwrap();
    Puzzle::with_answers(&guesses, &WordList::from_words(answers).unwrap()).unwrap()
}

fn words(puzzle: &mut Puzzle, texts: &[&str]) -> Vec<Word> {
    texts.iter().map(|text| puzzle.parse_word(text).unwrap()).collect()
}

#[test]
fn more_answers_join_at_the_least_weight() {
    let mut weights = [5, 2].into_iter();
    let mut game = puzzle(&["domek", "motek"]).with_weights(|_| weights.next().unwrap()).unwrap();
    let more = words(&mut game, &["kotek", "domek", "lotek"]);
    let game = game.without_answers(&more[..1]).unwrap().with_more_answers(&more).unwrap();
    assert_eq!(more.iter().map(|&word| game.weight(word)).collect::<Vec<u32>>(), [2, 5, 2]);
    assert_eq!((game.tier(Tier::Answers).count(), game.guesses().len()), (4, 4));
}

#[test]
fn the_heaviest_answer_makes_room_for_more() {
    let mut weights = [MAX_TOTAL_WEIGHT - 3, 3].into_iter();
    let mut game = puzzle(&["domek", "motek"]).with_weights(|_| weights.next().unwrap()).unwrap();
    let more = words(&mut game, &["kotek"]);
    let game = game.with_more_answers(&more).unwrap();
    assert_eq!(game.weights(), Some(&[MAX_TOTAL_WEIGHT - 6, 3, 3][..]));

    let mut game = puzzle(&["domek"]).with_weights(|_| MAX_TOTAL_WEIGHT).unwrap();
    let more = words(&mut game, &["kotek"]);
    assert_eq!(game.with_more_answers(&more).unwrap_err(), WordError::TooHeavy);
}
