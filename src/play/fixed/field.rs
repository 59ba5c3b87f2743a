//! The words that an opening is chosen from, and the floor of any choice.

use std::cmp::Reverse;
use std::ops::Range;

use crate::Control;
use crate::feedback::Mode;
use crate::kernel::play::{Groups, LabelTable, RARE, Refiner, Runs, spread};
use crate::parallel;
use crate::play::opened::Opened;
use crate::play::search::{Cost, Id, Lexicon, Splitter};
use crate::play::{MOST_OPENING_WORDS, Options};
use crate::search::OrderBy;
use crate::words::Word;

/// The place of a word in a [`Field`].
pub type Column = usize;

/// Every word that may be played. The choices come first, from the one that splits the answers
/// best. Journals rest on that order.
pub struct Field<'a> {
    pub lexicon: &'a Lexicon<'a>,
    pub options: Options,
    pub control: &'a Control,
    /// The words that every opening starts with.
    pub given: &'a [Word],
    /// How many of the columns are choices.
    pub choices: usize,
    pub answers: Vec<Id>,
    pub(super) table: LabelTable,
    /// By the place of the answer.
    pub(super) weights: Vec<u32>,
    pub(super) answer_columns: Vec<Column>,
    /// The groups of the given words, without the answers that they win.
    pub(super) groups: Groups,
    ids: Vec<Id>,
    /// What each column weighs as an answer, or 0.
    own_weights: Vec<u32>,
    given_weights: Vec<u32>,
    total_weight: u32,
}

/// The chosen words of an opening but the last, and the groups of several answers that they leave.
pub struct Prefix {
    pub columns: Vec<Column>,
    /// The largest first.
    pub(super) groups: Groups,
}

/// A word that completes a prefix, and the floor of that opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LastWord {
    pub floor: Cost,
    pub column: Column,
}

impl<'a> Field<'a> {
    /// The bytes for each pair of a word and an answer.
    pub const BYTES: usize = 2;

    /// The pairs of a word and an answer.
    pub fn entries(lexicon: &Lexicon) -> u64 {
        lexicon.playable.len() as u64 * lexicon.puzzle.answers().len() as u64
    }

    /// None after a stop. There has to be a choice, and fewer than 2^16 answers.
    pub fn new(
        lexicon: &'a Lexicon<'a>,
        given: &'a [Word],
        choices: &[Id],
        options: Options,
        control: &'a Control,
    ) -> Option<Self> {
        let puzzle = lexicon.puzzle;
        let answers = lexicon.answers(puzzle.answers());
        let labelled = |splitter: &mut Splitter, index: usize| {
            let id = lexicon.playable[index];
            control.count_work(answers.len());
            (!control.is_stopped()).then(|| {
                let (crowding, labels) = label(splitter, id, &answers);
                ((choices.binary_search(&id).is_err(), crowding, id), labels)
            })
        };
        let words = parallel::map_with(lexicon.playable.len(), || Splitter::new(lexicon), labelled);
        let mut words: Vec<_> = words.into_iter().collect::<Option<_>>()?;
        words.order_by(|&(key, _)| key);
        let ids = Vec::from_iter(words.iter().map(|&((.., id), _)| id));
        let mut columns = vec![0; lexicon.word_count()];
        ids.iter().enumerate().for_each(|(column, &id)| columns[id as usize] = column);
        Some(Field {
            table: LabelTable::new(words.into_iter().map(|(_, labels)| labels).collect()),
            choices: choices.len(),
            weights: answers.iter().map(|&id| lexicon.weight(id)).collect(),
            answer_columns: answers.iter().map(|&id| columns[id as usize]).collect(),
            groups: groups_of(lexicon, given, &answers),
            own_weights: ids.iter().map(|&id| lexicon.weight_as_answer(lexicon.word(id))).collect(),
            given_weights: given.iter().map(|&word| lexicon.weight_as_answer(word)).collect(),
            total_weight: puzzle.total_weight(),
            lexicon,
            options,
            control,
            given,
            answers,
            ids,
        })
    }

    pub fn id(&self, column: Column) -> Id {
        self.ids[column]
    }

    pub fn word(&self, column: Column) -> Word {
        self.lexicon.word(self.ids[column])
    }

    /// None unless the word is a choice.
    pub fn column(&self, word: Word) -> Option<Column> {
        (0..self.choices).find(|&column| self.word(column) == word)
    }

    /// The order only decides how early a word may win, so the heaviest answer goes first. Equals
    /// go by the alphabet.
    pub fn in_cheapest_order(&self, columns: &[Column]) -> Vec<Word> {
        let mut columns = columns.to_vec();
        columns.order_by(|&column| (Reverse(self.own_weights[column]), self.word(column)));
        columns.dedup();
        columns.into_iter().map(|column| self.word(column)).collect()
    }

    pub fn prefix(&self, columns: &[Column]) -> Prefix {
        let (mut refiner, mut groups) = (Refiner::default(), self.groups.clone());
        for &column in columns {
            let mut parts = Groups::default();
            groups
                .iter()
                .for_each(|it| refiner.split(it, self.table.labels(column), 2, &mut parts));
            groups = parts;
        }
        Prefix { columns: columns.to_vec(), groups: groups.largest_first() }
    }

    /// An estimate of the guesses that an opening takes beyond its floor.
    pub(super) fn likely_excess(&self, columns: &[Column]) -> u64 {
        let tenths = |group: &[u16]| {
            let others = group.len() as u32 - 1;
            let weight = self.weight(&group[1..]);
            u64::from(spread(others + 1).saturating_sub(2 * others)) * u64::from(weight)
                / u64::from(others)
        };
        self.prefix(columns).groups.iter().map(tenths).sum::<u64>() / 10
    }

    /// The floor of one opening.
    pub fn last_word(&self, prefix: &Prefix, column: Column) -> LastWord {
        let (mut refiner, labels) = (Refiner::default(), self.table.labels(column));
        let repeats = prefix.groups.iter().map(|it| refiner.repeats(it, labels, &self.weights));
        let floor = self.floor(&prefix.columns, self.own_weights[column], repeats.sum());
        LastWord { floor, column }
    }

    /// For each prefix, the choices from the column beside it on that give a floor below `limit`.
    /// The prefixes share one pass over the table. A stop leaves words out.
    pub fn last_words(&self, prefixes: &[(Prefix, Column)], limit: Cost) -> Vec<Vec<LastWord>> {
        let runs = |(prefix, _): &(Prefix, _)| Runs::new(prefix.groups.iter(), &self.weights);
        let (runs, simd) = (Vec::from_iter(prefixes.iter().map(runs)), self.control.simd());
        let mut found = vec![Vec::<LastWord>::new(); prefixes.len()];
        for (block, start) in (0..self.choices).step_by(LabelTable::BLOCK).enumerate() {
            let end = self.choices.min(start + LabelTable::BLOCK);
            if self.control.is_stopped() {
                break;
            }
            for (((prefix, from), runs), found) in prefixes.iter().zip(&runs).zip(&mut found) {
                let is_new = |column: &Column| !prefix.columns.contains(column);
                let columns = (start.max(*from)..end).filter(is_new);
                let Some(heaviest) = columns.clone().map(|it| self.own_weights[it]).max() else {
                    continue;
                };
                let enough = self.enough_repeats(&prefix.columns, heaviest, limit);
                self.control.count_work(self.answers.len());
                // Later words are worse, so a block without survivors is seldom followed by any.
                let is_unlikely =
                    found.last().is_none_or(|it| it.column + LabelTable::BLOCK < start);
                if is_unlikely && self.table.rules_out(simd, block, runs, enough) {
                    continue;
                }
                let repeats = self.table.repeats(simd, block, runs, enough);
                for column in columns.filter(|column| repeats[column - start] < enough) {
                    let (own, repeats) = (self.own_weights[column], repeats[column - start]);
                    let floor = self.floor(&prefix.columns, own, repeats);
                    found.extend((floor < limit).then_some(LastWord { floor, column }));
                }
            }
        }
        found
    }

    pub(super) fn weight(&self, group: &[u16]) -> u32 {
        group.iter().map(|&place| self.weights[usize::from(place)]).sum()
    }

    pub(super) fn answers_of(&self, group: &[u16]) -> Vec<Id> {
        group.iter().map(|&place| self.answers[usize::from(place)]).collect()
    }

    pub(super) fn heaviest(&self, columns: Range<Column>) -> u32 {
        self.own_weights[columns].iter().copied().max().unwrap_or(0)
    }

    /// The repeats that rule out a last word which weighs at most `last` as an answer.
    pub(super) fn enough_repeats(&self, prefix: &[Column], last: u32, limit: Cost) -> u32 {
        let floor = self.floor(prefix, last, 0);
        let steps = floor.steps_to(limit, self.repeating(self.given.len() + prefix.len() + 1, 1));
        steps.try_into().unwrap_or(u32::MAX)
    }

    /// The least that an opening costs, in its cheapest order.
    fn floor(&self, prefix: &[Column], last: u32, repeats: u32) -> Cost {
        let mut chosen = [last, 0, 0];
        for (own, &column) in chosen[1..].iter_mut().zip(prefix) {
            *own = self.own_weights[column];
        }
        let [a, b, c]: [u32; MOST_OPENING_WORDS] = chosen;
        let descending = [a.max(b).max(c), a.min(b).max(a.max(b).min(c)), a.min(b).min(c)];
        let own = self.given_weights.iter().chain(&descending[..=prefix.len()]);
        let (mut floor, mut others, mut words) = (Cost::default(), self.total_weight, 0);
        for &weight in own {
            words += 1;
            (floor, others) = (floor + self.winning_at(words, weight), others - weight);
        }
        floor + self.winning_at(words + 1, others) + self.repeating(words, repeats)
    }

    /// What answers of this weight cost if this guess, from 1, wins them.
    pub(super) fn winning_at(&self, guess: usize, weight: u32) -> Cost {
        let is_lost = guess > self.options.left_after(0);
        Cost::new(u64::from(is_lost) * u64::from(weight), guess as u64 * u64::from(weight))
    }

    /// What repeats add to an opening of so many words.
    fn repeating(&self, words: usize, repeats: u32) -> Cost {
        self.winning_at(words + 2, repeats) - self.winning_at(words + 1, repeats)
    }
}

/// The sum of the squared sizes of a word's groups, and the label of each answer.
fn label(splitter: &mut Splitter, word: Id, answers: &[Id]) -> (u64, Vec<u8>) {
    splitter.label(word, answers, u32::MAX);
    let sizes = splitter.sizes();
    let crowding = sizes.iter().map(|&size| u64::from(size).pow(2)).sum();
    let mut by_size =
        Vec::from_iter((0..).zip(sizes).map(|(at, &size)| u64::from(size) << 32 | at));
    by_size.sort_unstable();
    let mut labels = vec![RARE; by_size.len()];
    for (&key, label) in by_size.iter().rev().zip(0..RARE) {
        labels[key as u32 as usize] = label;
    }
    (crowding, splitter.labels().map(|group| labels[group]).collect())
}

fn groups_of(lexicon: &Lexicon, given: &[Word], answers: &[Id]) -> Groups {
    let mut places = vec![0; lexicon.word_count()];
    answers.iter().zip(0..=u16::MAX).for_each(|(&id, place)| places[id as usize] = place);
    let mut groups = Groups::default();
    for (_, group) in Opened::new(lexicon, given, Mode::Normal, answers).groups {
        groups.push(&Vec::from_iter(group.iter().map(|&id| places[id as usize])));
    }
    groups
}
