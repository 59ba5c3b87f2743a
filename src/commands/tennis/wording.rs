//! What `tennis` says.

use super::FormatAndScore;
use crate::games::tennis::{FinalSet, Rules};
use crate::text::{Lang, Name, Text, as_given, decimal, listed, quoted};

names! {
    hold_a: "A holds serve", "A utrzyma podanie";
    hold_b: "B holds serve", "B utrzyma podanie";
    tiebreak: "A wins a tiebreak", "A wygra tie-break";
    game: "A wins this game", "A wygra tego gema";
    win: "A wins the match", "A wygra mecz";
    importance: "importance of this point", "waga tego punktu";
    simulated_matches: "matches", "liczba meczów";
    simulated_win: "A won", "wygrane A";
    simulated_points: "mean points", "średnio punktów";
    simulated_games: "mean games", "średnio gemów";
    server: "server", "serwuje";
    to_love: "to love", "do zera";
    to_15: "to 15", "do 15";
    to_30: "to 30", "do 30";
    through_deuce: "through deuce", "po równowadze";
    total: "total", "razem";
}

phrases! {
    chance_axis: "chance", "szansa";
    title: "Tennis", "Tenis";
    a_serves_first: "A serves first.", "Pierwszy serwuje A.";
    about_importance: "(of the match rides on it)", "(o tyle zmienia szansę w meczu)";
    beyond_reals: "more than 1e308", "ponad 1e308";
    simulation: "Simulation", "Symulacja";
    holding_serve: "Holding serve", "Wygrane gemy serwisowe";
    how_set_ends: "How this set ends", "Jak skończy się ten set";
    how_match_ends: "How the match ends", "Jak skończy się mecz";
    games_axis: "games, A's first", "gemy, najpierw A";
    sets_axis: "sets, A's first", "sety, najpierw A";
    curve: "How A's chances grow with p", "Jak szanse A rosną wraz z p";
    p_on_serve: "p: A's chance of a point on serve", "p: szansa A na punkt przy swoim serwisie";
    p_of_any_point: "p: A's chance of any point", "p: szansa A na dowolny punkt";
    importance_heading: "importance", "waga punktu";
    about_matches: "A's chances in the match, in its current set and in its current game. The importance of the next point is how far it moves the chance of the match.",
        "Szanse A w meczu, w bieżącym secie i w bieżącym gemie. Waga następnego punktu mówi, o ile zmienia on szansę w meczu.";
}

/// The name of A's chance of the set, at the start of a match or in its course.
pub fn set(is_under_way: bool) -> Name {
    Name::data("set").labelled(match is_under_way {
        true => text!("A wins this set", "A wygra tego seta"),
        false => text!("A wins a set", "A wygra seta"),
    })
}

/// The names of the expected points, games and sets.
pub fn expected(is_under_way: bool) -> [Name; 3] {
    [("points", "punktów"), ("games", "gemów"), ("sets", "setów")].map(|(english, polish)| {
        Name::data(format!("expected_{english}")).labelled(match is_under_way {
            true => text!("Expected {english} left", "Średnio zostało {polish}"),
            false => text!("Expected {english}", "Średnio {polish}"),
        })
    })
}

/// Short headings for A's chances of a game, a set and the match.
pub fn units() -> [Text; 3] {
    [text!("game", "gem"), text!("set", "set"), text!("match", "mecz")]
}

pub fn format(rules: &Rules) -> Text {
    let Rules { best_of, set_games, .. } = *rules;
    let mut format = vec![match best_of / 2 + 1 {
        1 => text!("Best of {best_of}", "Do 1 wygranego seta"),
        sets => text!("Best of {best_of}", "Do {sets} wygranych setów"),
    }];
    format.extend(rules.no_ad.then(|| text!("no-ad", "bez przewag")));
    let level = rules.tiebreak_at.unwrap_or(set_games);
    if [set_games, level] != [Rules::default().set_games; 2] {
        format.push(text!(
            "sets to {set_games} with a tiebreak at {level}-{level}",
            "sety do {set_games} z tie-breakiem przy {level}-{level}"
        ));
    }
    let (points, long) = (rules.tiebreak_points, rules.long_tiebreak_points());
    if rules.tiebreak_sudden_death {
        let level = points - 1;
        format.push(text!(
            "tiebreaks to {points} with sudden death at {level}-{level}",
            "tie-breaki do {points} z decydującym punktem przy {level}-{level}"
        ));
    } else if points != Rules::default().tiebreak_points {
        format.push(text!("tiebreaks to {points}", "tie-breaki do {points}"));
    }
    let at =
        rules.final_tiebreak_at.map(|level| text!(" at {level}-{level}", " przy {level}-{level}"));
    let final_set = match (rules.final_set, at) {
        (FinalSet::Tiebreak, None) => Text::default(),
        (FinalSet::Tiebreak, Some(at)) => {
            text!("; the deciding set has a tiebreak{at}", "; w decydującym secie tie-break{at}"; at)
        }
        (FinalSet::Tiebreak10, at) => text!(
            "; the deciding set has a tiebreak to 10{at}", "; w decydującym secie tie-break do 10{at}";
            at = at.unwrap_or_default()
        ),
        (FinalSet::Advantage, _) => {
            text!("; the deciding set has no tiebreak", "; decydujący set bez tie-breaka")
        }
        (FinalSet::MatchTiebreak, _) => text!(
            "; a tiebreak to {long} replaces the deciding set",
            "; zamiast decydującego seta tie-break do {long}"
        ),
    };
    let lead = match rules.final_set {
        FinalSet::Tiebreak10 | FinalSet::MatchTiebreak if rules.tiebreak_sudden_death => {
            text!(" (two clear)", " (do dwóch punktów przewagi)")
        }
        _ => Text::default(),
    };
    text!("{format}{final_set}{lead}.", "{format}{final_set}{lead}."; final_set, lead, format = Text::join(format, ", "))
}

pub fn serve_chances([a, b]: [f64; 2]) -> Text {
    text!(
        "On serve, A wins a point with chance {a} and B with {b}.",
        "Przy własnym serwisie A zdobywa punkt z szansą {a}, a B z szansą {b}.";
        a = as_given(a), b = as_given(b)
    )
}

pub fn score(FormatAndScore { sets, games, points, server, .. }: &FormatAndScore) -> Text {
    text!(
        "Sets {sets}, games {games}, points {points}; {server:?} serves.",
        "Sety {sets}, gemy {games}, punkty {points}; serwuje {server:?}."
    )
}

pub fn exact_chance(chance: f64, error: f64) -> Text {
    let percent = |share| Text::each(|lang| lang.percent(share, Lang::chance_decimals(share)));
    text!(
        "(exact {chance}, standard error {error})", "(dokładnie {chance}, błąd standardowy {error})";
        chance = percent(chance), error = percent(error)
    )
}

pub fn exact_mean(mean: f64) -> Text {
    text!("(exact {mean})", "(dokładnie {mean})"; mean = decimal(mean, 3))
}

pub fn line(number: usize) -> Text {
    text!("line {number}", "wiersz {number}")
}

// A list of matches.
phrases! {
    no_header: "it has no header with the columns a and b; start it with a line such as \"a,b,best_of\"",
        "brakuje nagłówka z kolumnami a i b; zacznij od wiersza takiego jak „a,b,best_of”";
    no_matches: "it has no match under its header; add a line such as \"0.65,0.60\"",
        "pod nagłówkiem nie ma żadnego meczu; dopisz wiersz taki jak „0.65,0.60”";
    open_quote: "a quotation mark is never closed; close or remove it",
        "cudzysłów nie został zamknięty; zamknij go albo usuń";
    a_chance: "a chance like 0.65, 65% or 2/3", "szansę, np. 0,65, 65% albo 2/3";
    a_whole_number: "a whole number", "liczbę całkowitą";
    yes_or_no: "yes or no", "tak albo nie";
    a_server: "a or b, or 1 or 2", "a albo b, 1 albo 2";
    a_final_set: "tiebreak, tiebreak10, advantage or match-tiebreak",
        "tiebreak, tiebreak10, advantage albo match-tiebreak";
}

pub fn column_twice(name: &str) -> Text {
    text!(
        "it has the column {name} twice; rename or remove one",
        "kolumna {name} występuje dwa razy; zmień nazwę jednej albo ją usuń"; name = quoted(name)
    )
}

pub fn too_many_cells(found: usize, columns: usize) -> Text {
    text!(
        "it has {found} cells, but the header has {columns}; put a cell with a comma in quotes",
        "komórek jest {found}, a w nagłówku {columns}; komórkę z przecinkiem ujmij w cudzysłów"
    )
}

pub fn unreadable_cell(text: &str, column: &str, wanted: Text) -> Text {
    text!(
        "cannot read {text} in the column {column}; write {wanted}",
        "nie można odczytać {text} w kolumnie {column}; wpisz {wanted}"; text = quoted(text), wanted
    )
}

pub fn title_skipped(first: &str) -> Text {
    text!(
        "skipped what stands above the header: {first}",
        "pominięto to, co stoi nad nagłówkiem: {first}"; first = quoted(first)
    )
}

pub fn renamed(names: &[String]) -> Text {
    text!(
        "columns whose names are taken are kept as: {names}",
        "kolumny o zajętych nazwach zachowano jako: {names}"; names = listed(names)
    )
}
