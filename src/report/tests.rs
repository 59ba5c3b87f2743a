use crate::feedback::Pattern;
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::text::{Lang, Name, Text};

// These tests are about layout, so their texts need no translation.
fn said(text: &str) -> Text {
    Text::verbatim(text)
}

fn name(key: &str) -> Name {
    Name::new(key, key)
}

fn tiles(word: &str, pattern: Option<Pattern>) -> Tiles {
    Tiles::of(word.to_owned(), word.chars().map(String::from).collect(), pattern)
}

const FORMATS: [Format; 4] = [Format::Table, Format::Csv, Format::Json, Format::Html];

fn on(screen: Screen, document: &Document, format: Format) -> String {
    let mut out = Vec::new();
    write(document, format, (Lang::En, screen), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn written(document: &Document, format: Format) -> String {
    on(Screen::default(), document, format)
}

fn of_table(table: Table) -> Document {
    let mut document = Document::default();
    document.main_table(table);
    document
}

fn sample() -> Document {
    let pattern: Pattern = "..y.g".parse().unwrap();
    let table = Table::new("rows")
        .with(Column::text(name("word"), ["żółty", "sok"]))
        .with(Column::integer(name("score"), [7, -1200]))
        .with(Column::real(name("entropy"), 6, [5.39849, f64::NAN]).label(said("bits")).brief(2))
        .with(Column::percent(name("chance"), 1, [0.25, 1e-9]))
        .with(Column::tiles(name("colours"), [tiles("soria", Some(pattern))]))
        .with(Column::boolean(name("proved"), [true, false]).only(Shown::Data));
    let mut document = Document::new(said("Title"));
    document.fact(Fact::real(name("mean_minutes"), 47.633575, 1).unit(said("min")));
    document.data("seats", vec![1, 2]).main_table(table);
    document
}

#[test]
fn a_table_lines_up_with_polish_letters() {
    let expected = "\
Title

Mean minutes  47.6 min

word   score  bits  chance  colours
żółty      7  5.40   25.0%  soria ..y.g
sok    -1200         <0.1%
";
    assert_eq!(written(&sample(), Format::Table), expected);
}

#[test]
fn colour_comes_only_on_request_and_keeps_the_pattern() {
    let coloured = on(Screen { width: 80, has_colour: true }, &sample(), Format::Table);
    let bare = anstream::adapter::strip_str(&coloured).to_string();
    assert!(bare != coloured && bare.contains(" s  o  r  i  a  ..y.g"), "{bare}");
}

#[test]
fn csv_is_the_main_table_or_else_the_facts() {
    let expected = "\
word,score,entropy,chance,colours,proved
żółty,7,5.398490,0.25,..y.g,true
sok,-1200,,1e-9,,false
";
    assert_eq!(written(&sample(), Format::Csv), expected);
    let mut document = Document::default();
    document.fact(Fact::text(name("name"), "a, b")).fact(Fact::real(name("mean"), 0.5, 1));
    assert_eq!(written(&document, Format::Csv), "name,mean\n\"a, b\",0.500000\n");
}

#[test]
fn json_has_a_key_for_each_fact_table_and_datum() {
    let found: serde_json::Value = serde_json::from_str(&written(&sample(), Format::Json)).unwrap();
    assert_eq!((&found["mean_minutes"], &found["seats"]), (&json!(47.633575), &json!([1, 2])));
    let second = json!({
        "word": "sok", "score": -1200, "entropy": null, "chance": 1e-9, "colours": null,
        "proved": false
    });
    assert_eq!(found["rows"][1], second);
}

#[test]
fn big_integers_are_exact_for_programs_and_short_for_readers() {
    let digits = "9".repeat(400);
    let document = of_table(Table::new("rows").with(Column::big(name("ways"), [&digits])));
    assert!(written(&document, Format::Csv).contains(&digits));
    assert!(written(&document, Format::Json).contains(&digits));
    assert!(written(&document, Format::Table).ends_with("1.0000e400\n"));
}

#[test]
fn a_spreadsheet_gets_no_formula() {
    let texts = ["=1+1", "+A1", "-2+3", " @x", "\t=1", "-40"];
    let document = of_table(Table::new("rows").with(Column::text(name("name"), texts)));
    assert_eq!(written(&document, Format::Csv), "name\n'=1+1\n'+A1\n'-2+3\n' @x\n\\t=1\n-40\n");
}

#[test]
fn percentages_never_round_to_impossible_or_certain() {
    let texts = [0.0, 1e-9, 0.5, 0.99999, 1.0].map(|share| Lang::Pl.percent(share, 1));
    assert_eq!(texts, ["0,0%", "<0,1%", "50,0%", ">99,9%", "100,0%"]);
    assert_eq!(Lang::En.real(-0.001, 1), "0.0");
}

#[test]
fn a_wide_table_fits_and_loses_no_cell() {
    let cells = |column: u64| [1_000_000_000 + column, 2_000_000_000 + column];
    let table = (0..20).fold(Table::new("rows"), |table, column| {
        table.with(Column::integer(name("a_rather_long_heading"), cells(column)))
    });
    let text = written(
        &of_table(table.with(Column::text(name("text"), ["żółć ".repeat(40)]))),
        Format::Table,
    );
    assert!(text.lines().all(|line| line.width() <= 80), "{text}");
    assert!((0..20).flat_map(cells).all(|cell| text.contains(&cell.to_string())), "{text}");
    assert_eq!(text.matches("żółć").count(), 40);
}

#[test]
fn pooling_keeps_the_total_and_the_edges_of_the_band() {
    for count in 1..200 {
        let (start, end) = ((count / 3) as f64, (count / 2) as f64);
        let chart =
            Bars::histogram(said(""), 0.0, 1.0, vec![1.0; count]).band(start..=end, said(""));
        let bars = chart.pooled(32, Lang::En);
        assert!(bars.len() <= 34);
        assert_eq!(bars.iter().map(|bar| bar.value).sum::<f64>(), count as f64);
        assert_eq!(bars.iter().find(|bar| bar.is_in_band).unwrap().span.0, start);
        assert_eq!(bars.iter().rfind(|bar| bar.is_in_band).unwrap().span.1, end);
    }
}

#[test]
fn a_histogram_says_what_its_bars_stand_for() {
    let shown = |count: usize, format| {
        let bars = Bars::histogram(said(""), 1.0, 10.0, vec![1.0; count]);
        let bars = bars.axes(said("total"), said("rolls"));
        written(Document::default().chart(bars.of_ranges_up_to(10.0 * count as f64 - 5.0)), format)
    };
    assert!(shown(101, Format::Html).contains(">rolls per bar<"));
    assert!(shown(100, Format::Html).contains(">rolls<"));
    let (pooled, plain) = (shown(33, Format::Table), shown(32, Format::Table));
    assert!(pooled.contains(" 1–20 ") && pooled.contains("shorter range"), "{pooled}");
    assert!(plain.contains("311–315 ") && !plain.contains("shorter range"), "{plain}");
}

/// Every kind of block, with this text wherever text goes.
fn everything(text: &str, numbers: &[f64]) -> Document {
    let (values, size, label) = (|| numbers.iter().copied(), numbers.len(), || said(text));
    let histogram = Bars::histogram(label(), -3.0, 0.5, values()).expected(values());
    let curves = Curves::new(label()).series(label(), values().zip(values()));
    let map = HeatMap::new(label(), vec![text; size], [text], |row, _| numbers[row]);
    let column = Column::text(name(text), vec![text; size]);
    let table = Table::new(text).with(column).with(Column::bar(values()));
    let mut document = Document::new(label());
    document.heading(label()).paragraph(label()).tiles(tiles(text, None)).main_table(table);
    document.fact(Fact::text(name("name"), text).label(label()).unit(label()));
    document.chart(histogram.axes(label(), label()).band(1.0..=4.0, label()));
    document.chart(Bars::named(label(), values().map(|value| (label(), value))).percent());
    document.chart(curves.axes(label(), label())).chart(map.axes(label(), label()));
    document.chart(Keyboard::new(label(), &[vec![text]], |_| Some(1)));
    document.chart(BoardChart::new(label(), size * size, [(size, 0), (size / 2, size)]));
    let row = || SheetRow { clues: vec![tiles(text, None)], next: text.to_owned(), answers: size };
    document.sheet(vec![SheetGroup { clue: Some(tiles(text, None)), rows: vec![row(), row()] }]);
    document.parts(Layout::Folds, [Document::new(said(text))]);
    document
}

#[test]
fn users_text_stays_text_in_every_block() {
    let document = everything("\"><script>&\u{1b}[2J\u{202e}", &[1.0, 2.0]);
    assert!(!written(&document, Format::Html).contains("<script"));
    for format in [Format::Table, Format::Csv, Format::Html] {
        assert!(!written(&document, format).contains(['\u{1b}', '\u{202e}']), "{format:?}");
    }
}

#[test]
fn any_text_and_any_numbers_can_be_written() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let odd = [0.0, 1.0, 0.25, 1e-90, 1e18, 7.0, f64::NAN, f64::INFINITY, -2.0];
    for _ in 0..300 {
        let mut next = |below: usize| random.next_u32() as usize % below;
        let bytes: Vec<u8> = (0..next(40)).map(|_| next(256) as u8).collect();
        let kinds = 1 + next(odd.len());
        let numbers: Vec<f64> = (0..next(45)).map(|_| odd[next(kinds)]).collect();
        let document = everything(&String::from_utf8_lossy(&bytes), &numbers);
        let [_, _, json, _] = FORMATS.map(|format| written(&document, format));
        serde_json::from_str::<serde_json::Value>(&json).unwrap();
    }
}
