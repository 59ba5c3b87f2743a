//! Which lists and options made the page.

use haselo::opener::{Counting, Query};
use haselo::words::Word;

use super::{Catalogue, Page, phrases};
use crate::cli::openers::args::counting_name;
use crate::cli::words::spell_all;
use crate::report::{Document, Fact};
use haselo::commands::reading::Origin;

impl Page<'_> {
    pub(super) fn origin(&self, document: &mut Document) {
        let (lang, Catalogue { lists, options, .. }) = (self.lang, self.catalogue);
        document.heading(lang.pick("How this page was made", "Jak powstała ta strona"));
        let mut describe = |label: &str, source: &Origin, words: &[Word]| {
            let list = format!("{} ({})", source.name, phrases::words(words.len(), lang));
            document.fact(Fact::text("list", list).label(label));
            document.fact(Fact::text("sha256", &source.sha256).label("SHA-256"));
        };
        describe(lang.pick("Dictionary", "Słownik"), &lists.dictionary, self.puzzle.guesses());
        if let Some(answers) = &lists.answers {
            describe(lang.pick("Answers", "Hasła"), answers, self.puzzle.answers());
        }
        let program = concat!("haselo ", env!("CARGO_PKG_VERSION"));
        document
            .fact(Fact::text("options", self.typed_options()).label(lang.pick("Options", "Opcje")));
        document.fact(Fact::text("program", program));
        if options.counting == Counting::Article {
            document.paragraph(lang.pick(
                "The scores count positions as the program of Adam Slaski's article does: an \
                 answer first loses its repeated letters. The letter map, the averages at the \
                 top, the bits and the answers left follow the real game.",
                "Wyniki liczą pozycje tak jak program z artykułu Adama Slaskiego: z hasła \
                 najpierw znikają powtórzone litery. Mapa liter, średnie na górze strony, bity i \
                 liczby pozostałych haseł odpowiadają prawdziwej grze.",
            ));
        }
        document.paragraph(lang.pick(
            "Every answer counts as equally likely. Your game may have a different list and \
             refuse a word; then take the next opening from the tables. The CSV files made with \
             this page have the full rankings.",
            "Każde hasło uznajemy za równie prawdopodobne. Twoja gra może mieć inny słownik i nie \
             przyjąć któregoś słowa; weź wtedy kolejne otwarcie z tabeli. Pełne rankingi są w \
             plikach CSV, które powstały razem z tą stroną.",
        ));
    }

    /// The options that shape the results. Threads and SIMD do not.
    fn typed_options(&self) -> String {
        let Catalogue { options, reading_options, .. } = self.catalogue;
        let Query { top, beam, counting, distinct, exclude, .. } = options;
        let mut typed =
            vec![format!("--top {top} --beam {beam} --counting {}", counting_name(*counting))];
        typed.extend(distinct.then(|| "--distinct".to_owned()));
        if !exclude.is_empty() {
            typed.push(format!("--exclude {}", spell_all(self.puzzle, exclude).replace(' ', ",")));
        }
        [&typed[..], reading_options].concat().join(" ")
    }
}
