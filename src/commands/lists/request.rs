//! From the lists that a user names to a puzzle.

use super::Lists;
use super::prior::prior;
use super::weighting::{Weighting, whole_weights};
use crate::commands::reading::{self, Loaded, Origin, Source};
use crate::commands::{Collected, Context, Notices, Result, ensure};
use crate::dictionary::{BuiltIn, Column, Everyday, Options, WeightTable};
use crate::text::Message;
use crate::text::lists::{self as say, cannot_use};
use crate::words::{Puzzle, Word, WordList};

/// Of the shorter of two lists. Polish and English ones share up to 24 in 100 by chance.
const LEAST_COMMON_PERCENT: usize = 25;

/// The lists of a game, and how to read them.
pub struct ListsRequest {
    pub dictionary: Source,
    pub answers: Option<Source>,
    pub weights: Option<Source>,
    pub weights_column: Option<Column>,
    pub weighting: Option<Weighting>,
    /// The words that a search may choose.
    pub only: Option<Source>,
    /// Words that are not the answer.
    pub without: Option<Source>,
    /// The built-in likely and common lists stand in for those that are not given.
    pub is_everyday: bool,
    /// Whether advice in a game may be asked. Its estimate takes longer than a ranking by letters.
    pub is_for_games: bool,
    pub options: Options,
}

impl ListsRequest {
    /// A game in which every word is as likely and as welcome as any other.
    pub fn new(dictionary: Source) -> Self {
        ListsRequest {
            dictionary,
            answers: None,
            weights: None,
            weights_column: None,
            weighting: None,
            only: None,
            without: None,
            is_everyday: false,
            is_for_games: true,
            options: Options::default(),
        }
    }

    /// A built-in dictionary with the everyday lists of its language.
    pub fn everyday(dictionary: BuiltIn) -> Self {
        ListsRequest { is_everyday: true, ..ListsRequest::new(Source::BuiltIn(dictionary)) }
    }

    /// The default of whatever counts guesses or follows a game: the everyday lists, where the
    /// dictionary is built in and nothing else is said about the answers or the words to choose.
    #[must_use]
    pub fn everyday_by_default(self) -> Self {
        let is_usual = self.is_plain() && self.dictionary.built_in().is_some();
        ListsRequest { is_everyday: self.is_everyday || is_usual, ..self }
    }

    fn is_plain(&self) -> bool {
        self.answers.is_none() && self.weights.is_none() && self.only.is_none()
    }

    pub fn load(mut self, notices: &dyn Notices) -> Result<Lists> {
        let is_estimate = self.is_for_games && self.is_plain() && self.weighting.is_none();
        let everyday = self.is_everyday.then(|| self.fill_everyday_lists()).transpose()?;
        let is_weighing = self.weighting.is_some() || self.weights_column.is_some();
        ensure(self.weights.is_some() || !is_weighing, say::no_weights_to_shape())?;
        self.fit_options_to_files();

        let mut loader = Loader { options: self.options, notices };
        let dictionary = loader.read(self.dictionary)?;
        loader.options.case = Some(dictionary.reading.list.alphabet().case());
        loader.options.game_length = Some(dictionary.reading.list.word_length());
        let answers = self.answers.map(|source| loader.read(source)).transpose()?;
        let main_lists = [Some(&dictionary), answers.as_ref()].into_iter().flatten();
        let mut with_numbers: Vec<Origin> =
            main_lists.filter(|it| has_numbers(it)).map(|it| it.origin.clone()).collect();
        let mut puzzle = match &answers {
            Some(answers) => loader.join(&dictionary.reading.list, answers)?,
            None => Puzzle::new(dictionary.reading.list),
        };

        loader.options.length = Some(puzzle.word_length());
        loader.options.game_letters = Some(puzzle.alphabet().letters().to_vec());
        let (mut weights, mut only) = (None, None);
        let without = self.without.map(|source| loader.read(source)).transpose()?;
        if let Some(list) = &without {
            let (words, _) = find_related(&list.origin, &list.reading.list, &puzzle)?;
            puzzle = puzzle.without_answers(&words).during(|| cannot_use(&list.origin.name))?;
        }
        if let Some(source) = self.weights {
            let column = self.weights_column.as_ref();
            let (origin, table) = reading::read_weights(source, &loader.options, column, notices)?;
            find_related(&origin, &table.reading.list, &puzzle)?;
            puzzle = loader.weigh(puzzle, &origin, &table, self.weighting.unwrap_or_default())?;
            with_numbers.retain(|list| list.sha256 != origin.sha256 && list.built_in.is_none());
            weights = Some(origin);
        }
        if let Some(source) = self.only {
            let list = loader.read(source)?;
            puzzle = loader.restrict(puzzle, &list)?;
            only = Some(list.origin);
        }
        if let Some(list) = everyday {
            let vulgar: Vec<Word> =
                list.vulgar().filter_map(|word| puzzle.find_word(word)).collect();
            puzzle = puzzle.with_last_resorts(&vulgar);
        }
        let ruled_out = without.as_ref().map(|list| &list.reading.list);
        let prior = everyday.filter(|_| is_estimate).map(|everyday| {
            // Whatever the options do to this list, the dictionary has already shown it.
            let large = Source::BuiltIn(everyday.large);
            let large = reading::read(large, &loader.options, &Collected::default())?;
            prior(&puzzle, &large.reading.list, everyday, ruled_out)
        });
        with_numbers.dedup_by(|a, b| a.sha256 == b.sha256);
        with_numbers.iter().for_each(|list| loader.remark(list, say::unused_numbers()));
        Ok(Lists {
            puzzle,
            prior: prior.transpose()?,
            dictionary: dictionary.origin,
            answers: answers.map(|list| list.origin),
            weights,
            only,
            without: without.map(|list| list.origin),
            is_everyday: self.is_everyday,
        })
    }

    /// The column goes to the files that have it, and the answers' length to a mixed dictionary.
    fn fit_options_to_files(&mut self) {
        let others = [&mut self.answers, &mut self.weights, &mut self.only, &mut self.without];
        let all = others.into_iter().flatten().chain([&mut self.dictionary]);
        Source::share_column(all.collect(), &self.options);
        let answers = self.answers.as_ref().filter(|_| self.dictionary.built_in().is_none());
        let answers = answers.and_then(|source| source.parse(&self.options).ok());
        self.options.game_length = answers.map(|answers| answers.list.word_length());
    }

    fn fill_everyday_lists(&mut self) -> Result<&'static Everyday> {
        let dictionary = self.dictionary.built_in().ok_or_else(say::everyday_needs_built_in)?;
        let everyday = Everyday::of(dictionary);
        self.answers.get_or_insert(Source::BuiltIn(everyday.likely));
        self.weights.get_or_insert(Source::BuiltIn(everyday.likely));
        self.only.get_or_insert(Source::BuiltIn(everyday.common));
        Ok(everyday)
    }
}

/// Reads the lists of one game alike.
struct Loader<'a> {
    options: Options,
    notices: &'a dyn Notices,
}

impl Loader<'_> {
    fn read(&self, source: Source) -> Result<Loaded> {
        reading::read(source, &self.options, self.notices)
    }

    fn remark(&self, list: &Origin, remark: impl Into<Message>) {
        self.notices.tell(&remark.into().about(&list.name));
    }

    fn join(&self, dictionary: &WordList, answers: &Loaded) -> Result<Puzzle> {
        let puzzle = Puzzle::with_answers(dictionary, &answers.reading.list)?;
        let count = puzzle.guesses().len().saturating_sub(dictionary.words().len());
        if count > 0 {
            let (known, _) = find_all(dictionary, &puzzle);
            let joined = puzzle.answers().iter().find(|word| known.binary_search(word).is_err());
            let example = joined.map(|&word| puzzle.spell(word)).unwrap_or_default();
            self.remark(&answers.origin, say::answers_joined(count, &example));
        }
        Ok(puzzle)
    }

    fn weigh(
        &self,
        puzzle: Puzzle,
        origin: &Origin,
        table: &WeightTable,
        weighting: Weighting,
    ) -> Result<Puzzle> {
        let mut numbers = vec![None; puzzle.answers().len()];
        for (word, &number) in in_alphabet_of(&puzzle, &table.reading.list).zip(&table.weights) {
            if let Some(Ok(place)) = word.map(|word| puzzle.answers().binary_search(&word)) {
                numbers[place].get_or_insert(number);
            }
        }
        // A table of nothing but zeros only removes answers.
        let least =
            table.weights.iter().copied().filter(|&it| it > 0.0).reduce(f64::min).unwrap_or(1.0);
        let number = |number: &Option<f64>| weighting.flatten(number.unwrap_or(least), least);
        let (weights, is_scaled) = whole_weights(&Vec::from_iter(numbers.iter().map(number)));

        let mut unlisted =
            puzzle.answers().iter().zip(numbers).filter(|(_, number)| number.is_none());
        if let Some((&first, _)) = unlisted.next() {
            let (count, example) = (1 + unlisted.count(), puzzle.spell(first));
            self.remark(origin, say::answers_unweighed(count, &example));
        }
        if is_scaled {
            self.remark(origin, say::weights_scaled(weights.iter().sum()));
        }
        puzzle.with_listed_weights(weights).during(|| cannot_use(&origin.name))
    }

    fn restrict(&self, puzzle: Puzzle, only: &Loaded) -> Result<Puzzle> {
        let (words, unknown) = find_related(&only.origin, &only.reading.list, &puzzle)?;
        let puzzle = puzzle.with_choices(&words).during(|| cannot_use(&only.origin.name))?;
        if let Some(example) = unknown.first() {
            self.remark(&only.origin, say::choices_unknown(unknown.len(), example));
        }
        Ok(puzzle)
    }
}

fn has_numbers(list: &Loaded) -> bool {
    list.reading.unused_numbers || list.origin.built_in.is_some_and(|it| it.weights().is_some())
}

/// Each word of the list in the puzzle's alphabet, or None if that lacks one of its letters.
fn in_alphabet_of<'a>(
    puzzle: &Puzzle,
    list: &'a WordList,
) -> impl Iterator<Item = Option<Word>> + use<'a> {
    const LACKING: u8 = u8::MAX;
    let number = |letter: &String| puzzle.alphabet().number(letter).unwrap_or(LACKING);
    let numbers = Vec::from_iter(list.alphabet().letters().iter().map(number));
    let renumbered = list.words().iter().map(move |word| word.renumbered(&numbers));
    renumbered.map(|word| Some(word).filter(|word| !word.letters().contains(&LACKING)))
}

/// The same as [`find_all`], for a list that has to be of the dictionary's language.
fn find_related(
    origin: &Origin,
    list: &WordList,
    puzzle: &Puzzle,
) -> Result<(Vec<Word>, Vec<String>)> {
    let (found, unknown) = find_all(list, puzzle);
    let (common, words) = (found.len(), list.words().len());
    let is_related = common * 100 >= words.min(puzzle.guesses().len()) * LEAST_COMMON_PERCENT;
    ensure(is_related, say::unrelated(common, words)).during(|| cannot_use(&origin.name))?;
    Ok((found, unknown))
}

/// The list's words that are guesses of the puzzle, in order, and the spellings of the others.
pub(super) fn find_all(list: &WordList, puzzle: &Puzzle) -> (Vec<Word>, Vec<String>) {
    let (mut found, mut unknown) = (Vec::new(), Vec::new());
    for (&listed, word) in list.words().iter().zip(in_alphabet_of(puzzle, list)) {
        match word.filter(|&word| puzzle.is_guess(word)) {
            Some(word) => found.push(word),
            None => unknown.push(list.alphabet().spell(listed)),
        }
    }
    found.sort();
    (found, unknown)
}
