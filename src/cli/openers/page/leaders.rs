//! The scores: how they grow with each word, and who leads.

use haselo::opener::Metric;

use super::{Entry, Leaders, Page, phrases};
use crate::cli::words::spell_all;
use crate::report::{Column, Curves, Document, Layout, Table};

/// The page's own recommendation comes first.
const METRICS: [Metric; 3] = [Metric::Combined, Metric::Basic, Metric::Positional];

/// The highest scores for one number of words.
struct Step {
    words: usize,
    greedy: f64,
    exact: f64,
}

impl Page<'_> {
    pub(super) fn growth(&self, document: &mut Document) {
        let lang = self.lang;
        document.heading(lang.pick("What each further word adds", "Ile daje kolejne słowo"));
        document.paragraph(lang.pick(
            "The greedy search starts from the best pairs and keeps adding the word that gains \
             most. The exact search chooses all the words together and proves that nothing scores \
             more.",
            "Metoda zachłanna zaczyna od najlepszych par i za każdym razem dokłada słowo, które \
             daje najwięcej. Metoda dokładna dobiera wszystkie słowa naraz i dowodzi, że lepszego \
             wyniku nie ma.",
        ));
        if !self.leaders.iter().all(|leaders| leaders.entry.ranking.proved) {
            document.paragraph(lang.pick(
                "This time some searches ran out of time, and show only the best that was found.",
                "Tym razem części obliczeń zabrakło czasu, więc widać tylko najlepsze ze \
                 znalezionych wyników.",
            ));
        }
        document.parts(Layout::Panels, METRICS.map(|metric| self.growth_of(metric)));
    }

    fn steps(&self, metric: Metric) -> Vec<Step> {
        let step = |Leaders { entry, rows }: &Leaders| {
            let exact = rows[0].0.score;
            // The greedy search starts from the true best pairs.
            let greedy = entry.greedy_twin(self.catalogue.entries).and_then(Entry::best);
            Step { words: entry.query.words, greedy: greedy.unwrap_or(exact), exact }
        };
        self.leaders_by(metric).map(step).collect()
    }

    fn growth_of(&self, metric: Metric) -> Document {
        let (lang, steps) = (self.lang, self.steps(metric));
        let (greedy, exact) = lang.pick(("greedy", "exact"), ("zachłanna", "dokładna"));
        let line = |score: fn(&Step) -> f64| {
            steps.iter().map(move |step| (step.words as f64, score(step)))
        };
        let curves = Curves::new(phrases::metric_name(metric, lang))
            .axes(lang.pick("number of words", "liczba słów"), lang.pick("score", "wynik"))
            .series(exact, line(|step| step.exact))
            .series(greedy, line(|step| step.greedy));
        let gains = steps.iter().map(|step| step.exact - step.greedy);
        let table = Table::new("steps")
            .with(Column::integer(lang.pick("words", "słowa"), steps.iter().map(|step| step.words)))
            .with(Column::integer(greedy, steps.iter().map(|step| step.greedy)))
            .with(Column::integer(exact, steps.iter().map(|step| step.exact)))
            .with(Column::integer(lang.pick("gain", "zysk"), gains));
        let mut part = Document::default();
        part.chart(curves).table(table);
        part
    }

    pub(super) fn leader_tables(&self, document: &mut Document) {
        let lang = self.lang;
        document.heading(lang.pick("The leaders", "Czołówka"));
        document.paragraph(lang.pick(
            "The score is summed over all answers. Bits measure how much the colours tell: each \
             bit halves the possibilities. Answers left is how many still fit after the opening, \
             on average. The highest score does not always leave the fewest.",
            "Wynik to suma punktów ze wszystkich haseł. Bity mierzą, ile mówią kolory: każdy bit \
             to o połowę mniej możliwości. Ostatnia kolumna podaje, ile haseł średnio pasuje po \
             otwarciu. Najwyższy wynik nie zawsze zostawia ich najmniej.",
        ));
        let fold = |metric| {
            let mut fold =
                Document::new(format!("{} ({metric})", phrases::metric_name(metric, lang)));
            fold.paragraph(phrases::metric_rule(metric, lang));
            fold.parts(Layout::Panels, self.leaders_by(metric).map(|best| self.leader_table(best)));
            fold
        };
        document.parts(Layout::Folds, METRICS.map(fold));
    }

    fn leader_table(&self, Leaders { entry, rows }: &Leaders) -> Document {
        let lang = self.lang;
        let openings = rows.iter().map(|row| spell_all(self.puzzle, &row.0.words));
        let left = rows.iter().map(|row| row.1.remaining);
        let table = Table::new("leaders")
            .with(Column::integer("#", rows.iter().map(|row| row.0.rank)))
            .with(Column::text(lang.pick("opening", "otwarcie"), openings))
            .with(Column::integer(lang.pick("score", "wynik"), rows.iter().map(|row| row.0.score)))
            .with(Column::real(lang.pick("bits", "bity"), 2, rows.iter().map(|row| row.1.entropy)))
            .with(Column::real(lang.pick("answers left", "zostaje haseł"), 1, left));
        let standing = match entry.ranking.proved {
            true => lang.pick("proved best", "udowodnione optimum"),
            false => lang.pick("best found, not proved", "najlepsze znalezione, bez dowodu"),
        };
        let mut part =
            Document::new(format!("{}: {standing}", phrases::words(entry.query.words, lang)));
        part.table(table);
        part
    }
}
