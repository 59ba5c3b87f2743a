//! Every form of a list gives the clean list, and an ambiguous one names what settles it.

use haselo::dictionary::{self, Column, Layout, Options, Reading, Reason};
use haselo::text::{Explain, FrontEnd, Lang};

const CLEAN: [&str; 6] = ["domek", "gąska", "kotek", "śnieg", "źródł", "żółty"];

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn read_with(bytes: impl AsRef<[u8]>, options: &Options) -> Reading {
    let bytes = bytes.as_ref();
    let reading = dictionary::parse(bytes, options);
    reading.unwrap_or_else(|error| panic!("{:?}: {error}", String::from_utf8_lossy(bytes)))
}

fn read(bytes: impl AsRef<[u8]>) -> Reading {
    read_with(bytes, &Options::default())
}

fn refusal_with(bytes: impl AsRef<[u8]>, options: &Options) -> String {
    let error = dictionary::parse(bytes.as_ref(), options).unwrap_err();
    error.explain(FrontEnd::Terminal).get(Lang::En).to_owned()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    refusal_with(bytes, &Options::default())
}

fn words(reading: &Reading) -> Vec<String> {
    reading.list.words().iter().map(|&word| reading.list.alphabet().spell(word)).collect()
}

fn skipped(reading: &Reading) -> Vec<(Reason, usize, &str)> {
    reading.skipped.iter().map(|(reason, some)| (*reason, some.count, &some.example[..])).collect()
}

/// The text above, then the row for each word, with `@` for the word and `%` for a number.
fn file(above: &str, row: &str) -> String {
    let fill =
        |(number, word): (usize, &str)| row.replace('@', word).replace('%', &number.to_string());
    above.to_owned() + &(1..).zip(CLEAN).map(fill).collect::<String>()
}

#[track_caller]
fn assert_clean(texts: impl IntoIterator<Item: AsRef<str>>) {
    for text in texts {
        assert_eq!(words(&read(text.as_ref())), CLEAN, "{:?}", text.as_ref());
    }
}

fn encoded(text: &str, label: &str) -> Vec<u8> {
    encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into_owned()
}

#[test]
fn unicode_encodings() {
    for text in [file("", "@\r\n"), file("\u{feff}", "@\r\n")] {
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for (bytes, name) in [(text.into(), "UTF-8"), (little, "UTF-16LE"), (big, "UTF-16BE")] {
            let reading = read(&bytes);
            assert_eq!(words(&reading), CLEAN);
            assert_eq!(
                (&reading.encoding.to_string()[..], reading.encoding_guessed),
                (name, false)
            );
        }
    }
    assert_clean([file("", "@\n").replace('ą', "a\u{328}").replace('ż', "z\u{307}")]);
}

#[test]
fn legacy_encodings_are_told_apart() {
    for name in ["Windows-1250", "ISO-8859-2"] {
        let reading = read(encoded(&file("", "@\n"), name));
        assert_eq!(words(&reading), CLEAN);
        assert_eq!((&reading.encoding.to_string()[..], reading.encoding_guessed), (name, true));
        // The bytes of "ÓŁ" happen to be UTF-8.
        assert_eq!(words(&read(encoded("PÓŁKA\nŻÓŁTY\n", name))), ["półka", "żółty"]);
    }
}

#[test]
fn other_encodings_have_to_be_named() {
    for (word, name) in [("crème", "latin-1"), ("книга", "cp1251")] {
        let bytes = encoded(word, &name.replace('-', ""));
        assert!(refusal(&bytes).contains("--encoding"));
        let named = options(|options| options.encoding = name.parse().ok());
        assert_eq!(words(&read_with(&bytes, &named)), [word]);
    }
    assert!(refusal(encoded("niñez\nárbol\nlápiz\n", "latin1")).contains("--encoding"));
    assert_eq!(words(&read(encoded("größe\n", "latin1"))), ["größe"]);
    let damaged = [file("", "@\r\n").as_bytes(), b"m\xb9dry\r\n"].concat();
    assert!(refusal(&damaged).contains("line 7"));
    let lossy = options(|options| options.encoding = "utf8".parse().ok());
    assert_eq!(words(&read_with(&damaged, &lossy)), CLEAN);
}

#[test]
fn lines_and_separators() {
    let rows = [
        "@\n",
        "@\r\n",
        "@\r",
        "\n@",
        "@\n \n\n",
        " @\t\n",
        "\u{a0}@\u{200b}\n",
        "@\n@\n",
        "@ # which\n",
        "# about words\n@\n",
        "@ ",
        "@,",
        "@, ",
        "@;",
        "@\t",
        "@,\n",
        "\"@\",\n",
        "'@', ",
        "@ @\n",
        "@,@,@\n",
    ];
    assert_clean(rows.map(|row| file("", row)));
    assert_clean([
        "domek gąska\nkotek\nśnieg\nźródł\nżół\u{ad}ty".to_owned(),
        "domek,gąska\nkotek,śnieg\nźródł,żółty".to_owned(),
        "domek, gąska, kotek, śnieg,\nźródł, żółty".to_owned(),
        file("", "@\n").replace("kotek", "kotek\0"),
        file("```text\n", "@\n") + "```\n",
        file("words = [", "'@', ") + "]",
        file("const words = [\n", "  '@',\n") + "];",
    ]);
}

#[test]
fn titles_and_headers_are_not_words() {
    let titles = [
        "Lista słów pięcioliterowych\n\n",
        "Valid words\n",
        "Moja lista\nwersja 2\n",
        "Lista:\n",
        "Polak\n=====\n",
        "słowo\n",
        "words\n",
        "\"Words\"\n",
        "HASŁA\n",
        "Słownik\n",
    ];
    for title in titles {
        assert_clean(["@\n", "@, ", "@ "].map(|row| file(title, row)));
    }
    assert_clean([file("hasło\n", "@\n"), file("score\n", "@\n"), file("6\n", "@\n")]);
    assert_eq!(skipped(&read(file("słowo\n", "@\n"))), [(Reason::Heading, 1, "słowo")]);
    assert_eq!(words(&read("words\nplanet\nrocket\n")), ["planet", "rocket"]);
}

#[test]
fn headers_above_an_unsorted_list_are_not_words() {
    for header in ["słowo", "words", "count", "count;", "Index", "lista haseł"] {
        let reading = read(format!("{header}\nkotek\nbalon\ndomek\n"));
        assert_eq!(words(&reading), ["balon", "domek", "kotek"], "{header}");
        assert_eq!(reading.possible_header, None);
    }
}

#[test]
fn a_first_word_is_kept_or_counted() {
    for first in ["balon", "Balon", "balon:", "słowo", "count", "hasło", "lista balon"] {
        for row in ["@\n", "@,", "@ ", "@,%\n", "@/A\n"] {
            let reading = read(file(&format!("{first}\n"), row));
            let is_kept = words(&reading).len() > CLEAN.len();
            assert!(is_kept || !reading.skipped.is_empty(), "{first} above {row:?}");
        }
    }
}

#[test]
fn a_word_that_could_be_a_header_stays_where_it_fits() {
    assert_eq!(words(&read("słowo\nśnieg\ntaśma\n")), ["słowo", "śnieg", "taśma"]);
    assert_eq!(words(&read("count\ncourt\ncover\n")).len(), 3);
    let doubtful = read("hasło\nkotek\ndomek\n");
    assert_eq!((words(&doubtful).len(), doubtful.possible_header), (3, Some("hasło".to_owned())));
    assert_eq!(words(&read("słowo, kotek, domek")).len(), 3);
    let header = |yes| options(|options| options.header = Some(yes));
    assert_eq!(words(&read_with("słowo\nkotek\n", &header(false))), ["kotek", "słowo"]);
    assert_eq!(words(&read_with("nazwa\nkotek\n", &header(true))), ["kotek"]);
}

#[test]
fn tables() {
    let tables = [
        ("", "@,%\n"),
        ("", "%\t@\n"),
        ("", "@ %\n"),
        ("", "   % @\n"),
        ("", "%. @\n"),
        ("", "- @\n"),
        ("", "@: %\n"),
        ("", "@;0,%\r\n"),
        ("", "@,label\n"),
        ("", "@,nouns,plain,whole\n"),
        ("word,first,other,third\n", "@,x@,y@,z@\n"),
        ("słowo,count\n", "@,%\n"),
        ("words count\n", "@ %\n"),
        ("nazwa;razem\n", "@;%\n"),
        (",słowo\n", "%,@\n"),
        ("\"id\",\"word\"\n", "\"%\",\"@\"\n"),
        ("sep=;\nMoja lista;;\n\nindex;słowo;count\n", "%;@;%\n;;\n"),
        ("Exported,2024-01-01\nword,count\n(text),(pcs)\n", "@,%\n"),
        ("label,słowo\n", "nouns,@\n"),
        ("note,word\n", "\"first,\nother \"\"%\"\"\",@\n"),
        ("| słowo | count |\n|---|---|\n", "| @ | % |\n"),
    ];
    assert_clean(tables.map(|(above, row)| file(above, row)));
    assert_clean([file("word,count\n", "@,%\n") + "Total,21\n"]);
    assert_clean([file("", "@,%\n").replace(",1", ",n/a")]);
    assert_clean([file("\"\t9\n", "@\t%\n"), file("", "@,%\n").replace("gąska", "\"gąska")]);
    let layout = read(file("id;słowo\n", "%;@\n")).layout.to_string();
    assert_eq!(layout, "column 2 (\"słowo\") of a semicolon-separated table");
}

#[test]
fn an_ambiguous_table_needs_a_column() {
    let table = "id,polski,obcy\n1,kotek,kitty\n2,domek,house\n3,lampa,light\n";
    assert!(refusal(table).contains("2 (\"polski\") or 3 (\"obcy\"); choose with --column"));
    let column = |column| options(|options| options.column = Some(column));
    let by_name = read_with(table, &column(Column::Named("OBCY".to_owned())));
    assert_eq!(words(&by_name), ["house", "kitty", "light"]);
    assert_eq!(words(&read_with(table, &column(Column::Numbered(2)))), ["domek", "kotek", "lampa"]);
    assert_eq!(words(&read_with(table, &column(Column::All))).len(), 6);
    assert!(refusal_with(table, &column(Column::Numbered(4))).contains("no column 4"));
    assert_eq!(words(&read("kotek,cat\ndomek,house\nlampa,lamp\n")), ["domek", "kotek", "lampa"]);
}

#[test]
fn json() {
    let array = |above: &str, item: &str| file(above, item).trim_end_matches(',').to_owned() + "]";
    assert_clean([
        array("[", "\"@\","),
        array("[", "\"@\",").replace('ą', "\\u0105"),
        array("// copied\n[", "\n\"@\","),
        array("const words = [", "\"@\", ") + ";",
        array("[", r#"{"id":%,"class":"nouns","word":"@"},"#),
        array("[", r#"{"n":%,"napis":"@"},"#),
        array("[", r#"["@",%],"#),
        array(r#"[["count","słowo"],"#, r#"[%,"@"],"#),
        array("[", r#"{"note":"\"NaN","word":"@","count":NaN,"score":-Infinity},"#),
        array(r#"{"title":"lista","words":["#, "\"@\",") + "}",
        file("{", r#""@":%,"#).trim_end_matches(',').to_owned() + "}",
        file("", "{\"słowo\":\"@\"}\n"),
    ]);
    let two = r#"{"answers":["kotek"],"guesses":["domek"]}"#;
    assert!(refusal(two).contains("--column"));
    let guesses = options(|options| options.column = Some(Column::Named("guesses".to_owned())));
    assert_eq!(words(&read_with(two, &guesses)), ["domek"]);
    assert!(refusal("[\"kotek\",\n\"dom").contains("line 2"));
    assert_eq!(skipped(&read(r#"["kotek", null, "domek"]"#)), [(Reason::NoWord, 1, "null")]);
}

#[test]
fn hunspell() {
    assert_clean([
        file("6\n", "@/NOs\n"),
        file("", "@/1,2\n"),
        file("6\n\tabout\n", "@/A po:noun\n"),
    ]);
    let reading = read("3\nkotek/NOs\ndomek\nkot/A\n");
    assert_eq!((words(&reading).len(), reading.layout), (2, Layout::Hunspell));
}

#[test]
fn case_is_folded_or_skipped() {
    assert_clean([file("", "@\n").to_uppercase()]);
    let mixed = "kotek\nPolak\niPady\nKOTEK\n";
    let reading = read(mixed);
    assert_eq!(words(&reading), ["ipady", "kotek", "polak"]);
    assert!(reading.mixed_case && reading.lowered.is_some_and(|lowered| lowered.count == 3));
    let reading = read_with(mixed, &options(|options| options.skip_capitalized = true));
    assert_eq!(skipped(&reading), [(Reason::Capitalized, 3, "Polak")]);
    assert_eq!(words(&read("größe\nkırık\nλογος\nΛΟΓΟΣ\n")), ["größe", "kırık", "λογος"]);
}

#[test]
fn length_and_alphabet() {
    assert_eq!(read("kot\nlas\nx-ray\n").list.word_length(), 3);
    let mixed = "kot\nkotek\nice cream\nkotek\nżółty\nx-ray\nplaneta\n";
    let reading = read_with(mixed, &options(|options| options.alphabet = Some("KOTE".to_owned())));
    let expected = [
        (Reason::NotLetters, 2, "ice cream"),
        (Reason::OtherLength, 2, "kot"),
        (Reason::OutsideAlphabet, 1, "żółty"),
        (Reason::Duplicate, 1, "kotek"),
    ];
    assert_eq!(skipped(&reading), expected);
    assert_eq!(words(&read_with(mixed, &options(|options| options.length = Some(7)))), ["planeta"]);
    assert!(refusal("kot\nlas\nplaneta\n").contains("2 of 3 letters, 1 of 7 letters"));
}

#[test]
fn too_large_an_alphabet_names_its_rarest_letters() {
    let letters = || ('一'..).take(300).map(String::from);
    let common: String = letters().skip(1).map(|letter| letter.repeat(5) + "\n").collect();
    let message = refusal(common + "丁丁一丁丁\n");
    assert!(message.contains("300 different letters") && message.contains("rarest are 一 "));
    assert!(message.contains("--alphabet"));
    let at_limit: String = letters().take(64).map(|letter| letter.repeat(5) + "\n").collect();
    assert_eq!(read(at_limit).list.alphabet().letters().len(), 64);
}

#[test]
fn other_files_are_named() {
    let files: [(&[u8], &str); 8] = [
        (b"PK\x03\x04\x14\0words.txt", "zip archive"),
        (b"PK\x03\x04\x14\0xl/workbook.xml", "xlsx"),
        (b"\x1f\x8b\x08\0", "gzip"),
        (b"\x7fELF\x02\x01\x01\0\0\0\0\0", "binary file"),
        (b"\n<!DOCTYPE html><p>kotek", "web page"),
        (b"", "no words"),
        (b"# about\n\n", "no words"),
        ("id,słowo,count\n".as_bytes(), "no words"),
    ];
    for (bytes, kind) in files {
        assert!(refusal(bytes).contains(kind), "{kind}: {}", refusal(bytes));
    }
}

#[test]
fn any_text_file_is_decoded() {
    let folder = tempfile::tempdir().unwrap();
    let read_text = |bytes: &[u8]| {
        std::fs::write(folder.path().join("file"), bytes).unwrap();
        dictionary::read_text(folder.path().join("file"))
    };
    let text = "# wąż\r\n17 4\r21 9\n";
    let utf16 = ["\u{feff}", text].concat().encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into(), utf16, encoded(text, "cp1250")] {
        assert_eq!(read_text(&bytes).unwrap(), "# wąż\n17 4\n21 9\n");
    }
    assert_eq!(read_text(b"# fl\xe8che").unwrap(), "# fl\u{fffd}che");
    assert!(read_text(b"%PDF-1.7").unwrap_err().to_string().contains("PDF"));
}
