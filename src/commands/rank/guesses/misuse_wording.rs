//! Options that do not go together. Only the command line has them.

use crate::play::MOST_OPENING_WORDS;
use crate::text::Text;

phrases! {
    other_search:
        "--metric guesses takes no --beam or --distinct, and no --search but exact; --shortlist, --width and --exact steer it",
        "--metric guesses nie przyjmuje --beam ani --distinct, a z --search tylko exact; do sterowania służą --shortlist, --width i --exact";
    all_openings: "--top all is for single words; give a number, or a --shortlist to list whole",
        "--top all dotyczy pojedynczych słów; podaj liczbę albo --shortlist, aby wypisać wszystkie wybrane otwarcia";
    cannot_certify:
        "a certificate shows the one best first word in normal mode; give --top 1, and no --words, --with, --mode or --shard",
        "certyfikat dotyczy jednego, najlepszego pierwszego słowa w trybie zwykłym; podaj --top 1 i pomiń --words, --with, --mode oraz --shard";
}

pub fn too_many_words() -> Text {
    text!(
        "--metric guesses ranks openings of at most {MOST_OPENING_WORDS} words; `haselo evaluate WORD...` plays a longer one",
        "--metric guesses ocenia otwarcia o długości do {MOST_OPENING_WORDS} słów; dłuższe rozegra `haselo evaluate SŁOWO...`"
    )
}

pub fn narrows_proof(option: &str) -> Text {
    text!(
        "--search exact tries every word at every turn, so it takes no {option}; leave one of the two out",
        "--search exact sprawdza każde słowo w każdej próbie, więc nie przyjmuje {option}; pomiń jedną z tych opcji"
    )
}

pub fn needs_proof(option: &str) -> Text {
    text!(
        "{option} is for --search exact; add that, or leave {option} out",
        "{option} działa tylko z --search exact; dodaj tę opcję albo pomiń {option}"
    )
}

/// A flag that was given under another metric.
pub fn only_for_guesses(option: &str) -> Text {
    text!(
        "{option} is for --metric guesses; add that, or leave {option} out",
        "{option} działa tylko z --metric guesses; dodaj tę opcję albo usuń {option}"
    )
}
