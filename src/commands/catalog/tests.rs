use super::*;
use crate::commands::Collected;
use crate::commands::lists::ListsRequest;
use crate::commands::next::NextRequest;
use crate::commands::reading::Source;
use crate::dictionary::BuiltIn;
use crate::testing::recorded_shares;
use crate::words::{Puzzle, WordList};

fn english() -> Lists {
    ListsRequest::new(Source::BuiltIn(BuiltIn::English)).load(&Collected::default()).unwrap()
}

#[test]
fn a_result_spells_its_words_and_their_tiles() {
    let request = NextRequest { played: vec!["crane:ggg.g".into()], ..NextRequest::default() };
    let (mut lists, notices) = (english(), Collected::default());
    let next = request.run(&mut lists, &Control::default(), &notices).unwrap();
    let json = serde_json::to_value(&next.clues).unwrap();
    let clue = r#"{"word":{"text":"crane","tiles":["c","r","a","n","e"]},"colours":"ggg.g"}"#;
    assert_eq!(json[0].to_string(), clue);
    assert_eq!(next.left.unwrap().words[0].word, "crape");
}

#[test]
fn the_catalogue_has_one_progress_that_never_runs_backwards() {
    let (mut lists, request) =
        (english(), CatalogRequest { listing: Listing::default(), beam: 20 });
    let plan = request.plan(&mut lists, &Collected::default()).unwrap();
    let shares = recorded_shares(|control| plan.run(control).unwrap());
    assert!(shares.is_sorted() && shares[0] < 0.1 && shares[shares.len() - 1] > 0.9, "{shares:?}");
}

#[test]
fn a_stop_cuts_the_measuring_of_a_long_list_short() {
    let letters = |number: u32| {
        (0..4).map(move |place| char::from(b'a' + (number >> (4 * place) & 15) as u8))
    };
    let words: Vec<String> = (0..50_000).map(|number| letters(number).collect()).collect();
    let puzzle = Puzzle::new(WordList::from_words(words.iter().map(String::as_str)).unwrap());
    let mut lists = english();
    lists.puzzle = puzzle.clone();
    let request = CatalogRequest { listing: Listing::default(), beam: 20 };
    let plan = request.plan(&mut lists, &Collected::default()).unwrap();
    let mut catalog = plan.run(&Control::stopping_after(0)).unwrap();
    let measured = |catalog: &Catalog| {
        let rows = catalog.entries.iter().flat_map(|entry| &entry.openings);
        rows.filter(|row| row.measures.is_some()).count()
    };
    assert_eq!((measured(&catalog), catalog.spares.len()), (0, 0));
    assert_eq!(catalog.files("").len(), plan.file_names().len());

    entry::measure(&puzzle, &mut catalog.entries, &mut [], &Control::stopping_after(1));
    assert!((1..=rayon::current_num_threads()).contains(&measured(&catalog)));
}
