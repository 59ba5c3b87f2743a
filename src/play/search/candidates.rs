//! Which guesses a position tries, and in which order.

use super::breadth::{Breadth, Width};
use super::cost::{Branching, Cost};
use super::lexicon::{Id, Lexicon};
use super::pool::Pool;
use super::shared::Search;
use super::split::Splitter;
use crate::kernel::play::{FeatureLists, Histograms, Pick, Selection, SelectionRule, spread};

/// A scan colours each answer with each guess. A search of limited width does about this many
/// colourings at most at one position.
const SCAN_BUDGET: usize = 1 << 24;
/// Answers are sampled once their colour codes take so many bytes for each answer of the sample.
const SAMPLED_FROM: usize = 12;
/// The scan keeps so many times the guesses that are wanted, for a finer measure to choose from.
const OVERSAMPLING: usize = 3;
/// A repeat costs a guess, and counts in the scan as much as this many pairs of answers.
const REPEAT_PENALTY: u32 = 16;
/// With two guesses left, a repeat costs a game.
const LOSS_PENALTY: u32 = 1024;
/// In an estimate, a guess counts as much as this many bits that are left to find out.
const GUESS_UNITS: u32 = 10;
/// Early in a game, the number of groups says more and their sizes less.
const FIRST_GUESS_UNITS: u32 = 30;
/// Labelling an answer takes as long as so many colourings of a scan.
const LABEL_WORK: usize = 40;
/// A scan takes as long as if it had so many more answers and guesses.
const SCAN_OVERHEAD: (usize, usize) = (4, 1000);

/// A guess, and the least that the position costs with it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub guess: Id,
    pub floor: Cost,
}

/// The guesses to try, the most promising first, and a cost that none of them is below.
pub struct Candidates {
    pub list: Vec<Candidate>,
    pub floor: Cost,
    pub branching: Branching,
    /// Whether the two-ply bound has raised their floors.
    pub has_two_ply_floors: bool,
}

/// The answers of a position, the guesses that it chooses from and how many it has left.
#[derive(Clone, Copy)]
pub struct Decision<'a> {
    pub answers: &'a [Id],
    pub pool: &'a Pool<'a>,
    pub left: usize,
    /// Of the answers together.
    pub weight: u32,
}

impl<'a> Decision<'a> {
    pub fn new(lexicon: &Lexicon, answers: &'a [Id], pool: &'a Pool<'a>, left: usize) -> Self {
        Decision { answers, pool, left, weight: lexicon.total_weight(answers) }
    }

    /// A shorter pool that holds `also`, if a scan of the whole would take too long.
    fn screened(&self, keep: usize, also: &[Id]) -> Option<Pool<'a>> {
        let Decision { answers, pool, .. } = *self;
        let count = (SCAN_BUDGET / answers.len()).max(keep.saturating_mul(4)).max(256);
        (count < pool.guesses().len()).then(|| pool.promising(count, answers, also, pool.key))
    }

    pub fn floor(&self, repeats: u32, won: u32) -> Cost {
        Cost::at_least(self.weight, repeats, won, self.left)
    }

    fn candidate(&self, pick: &Pick) -> Candidate {
        let guess = self.pool.guesses()[pick.column as usize];
        Candidate { guess, floor: self.floor(pick.repeats, pick.won) }
    }

    /// The fewest repeats, up to `most`, with which a guess that cannot win costs `limit` or more.
    fn repeat_limit(&self, most: u32, limit: Cost) -> u32 {
        let (mut low, mut high) = (0, most);
        while low < high {
            let middle = low.midpoint(high);
            (low, high) =
                if self.floor(middle, 0) < limit { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    fn branching(&self, selection: &Selection) -> Branching {
        let parted = self.answers.len() - selection.least_largest as usize;
        Branching { groups: selection.most_groups as usize, parted }
    }
}

/// A candidate as a finer measure sees it.
struct Rated {
    /// The games that are sure to be lost, and an estimate of the guesses.
    promise: (u64, u64),
    grouping: u64,
    candidate: Candidate,
}

/// One thread's means to find the candidates of positions.
pub struct Scanner<'a> {
    search: &'a Search<'a>,
    pub splitter: Splitter<'a>,
    histograms: Histograms,
    /// For each group of a guess: the weight of its first answer, and of the others.
    group_weights: Vec<(u32, u32)>,
    /// What this thread has done, in the time of one colouring of a scan. It is the same on every
    /// machine, so a budget of it gives the same results everywhere.
    pub(super) work: u64,
}

impl<'a> Scanner<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        let (splitter, histograms) = (Splitter::new(search.lexicon), Histograms::default());
        Scanner { search, splitter, histograms, group_weights: Vec::new(), work: 0 }
    }

    /// Adds work that the control has yet to hear of.
    pub(super) fn count_work(&mut self, work: usize) {
        self.work += work as u64;
        self.search.control.count_work(work);
    }

    /// The guesses to try, unless none of them can cost less than `limit`.
    pub fn candidates(&mut self, decision: Decision, breadth: Breadth, limit: Cost) -> Candidates {
        let lexicon = self.search.lexicon;
        let mut among = |decision| match breadth {
            Breadth::All => self.all(decision, limit),
            Breadth::Limited(width) => self.best(decision, width, limit),
        };
        if decision.left != 1 {
            return among(decision);
        }
        // The last guess within the limit has to be one that can win.
        let pool = &Pool::of(lexicon, decision.answers.to_vec(), decision.answers);
        Candidates { branching: Branching::ANY, ..among(Decision { pool, ..decision }) }
    }

    /// Puts the ascending guesses that the two-ply bound has left in the order of [`Self::candidates`].
    pub fn order_survivors(
        &mut self,
        decision: Decision,
        survivors: &[Candidate],
        limit: Cost,
    ) -> Vec<Candidate> {
        if survivors.is_empty() {
            return Vec::new();
        }
        let guesses = survivors.iter().map(|survivor| survivor.guess).collect();
        let pool = &Pool::of(self.search.lexicon, guesses, decision.answers);
        let list = self.all(Decision { pool, ..decision }, limit).list;
        list.iter().filter_map(|it| Some(survivors[pool.column(it.guess)? as usize])).collect()
    }

    /// The repeats of a guess that tells nothing.
    fn all_repeats(&self, decision: Decision) -> u32 {
        decision.weight - self.search.lexicon.weight(decision.answers[0])
    }

    /// Every guess that may cost less than `limit`.
    fn all(&mut self, decision: Decision, limit: Cost) -> Candidates {
        let repeat_limit = decision.repeat_limit(self.all_repeats(decision), limit);
        let mut selection = self.scan(decision, repeat_limit, usize::MAX, true);
        selection.picks.sort_unstable_by_key(Pick::order);
        let mut list: Vec<Candidate> =
            selection.picks.iter().map(|it| decision.candidate(it)).collect();
        let dropped = decision.floor(selection.least_repeats, 0);
        let floor = list.iter().fold(dropped, |floor, candidate| floor.min(candidate.floor));
        list.retain(|candidate| candidate.floor < limit);
        Candidates {
            list,
            floor,
            branching: decision.branching(&selection),
            has_two_ply_floors: false,
        }
    }

    /// The most promising guesses. The limit must not choose among them, or the result would
    /// depend on the order of the work.
    fn best(&mut self, decision: Decision, width: Width, limit: Cost) -> Candidates {
        let keep = width.most().saturating_mul(OVERSAMPLING);
        let screened = decision.screened(keep, &decision.answers[..1]);
        let decision = Decision { pool: screened.as_ref().unwrap_or(decision.pool), ..decision };
        let selection = self.scan(decision, self.all_repeats(decision), keep, true);
        let branching =
            if screened.is_some() { Branching::ANY } else { decision.branching(&selection) };
        let width = width.at(decision.answers.len(), selection.most_groups as usize);
        let picks = selection.into_best(width.saturating_mul(OVERSAMPLING));
        let floor = picks.iter().map(|pick| decision.candidate(pick).floor).min().unwrap_or(limit);
        if floor >= limit {
            return Candidates { list: Vec::new(), floor, branching, has_two_ply_floors: false };
        }
        let mut rated = self.rate(decision, &picks, GUESS_UNITS);
        if self.search.is_normal() {
            // In the other modes, guesses that split alike may still allow different later ones.
            rated.dedup_by_key(|rated| (rated.promise, rated.grouping));
        }
        let list = rated.iter().take(width).map(|rated| rated.candidate).collect();
        Candidates { list, floor, branching, has_two_ply_floors: false }
    }

    /// Evenly spaced answers and all heavy ones, if there are too many for a scan.
    fn sample(&self, decision: Decision) -> Option<Vec<Id>> {
        let size = self.search.thresholds.sample_size;
        let step = decision.answers.len() / size;
        (step * decision.pool.term_bytes() >= SAMPLED_FROM).then_some(())?;
        let heavy = decision.weight / size as u32;
        let is_taken = |&(place, &id): &(usize, &Id)| {
            place % step == 0 || self.search.lexicon.weight(id) > heavy
        };
        Some(decision.answers.iter().enumerate().filter(is_taken).map(|(_, &id)| id).collect())
    }

    /// The most promising guesses of the pool, without looking ahead. Among very many answers their
    /// floors are those of a sample.
    pub fn shortlist(&mut self, decision: Decision, count: usize) -> Vec<Candidate> {
        let keep = count.saturating_mul(OVERSAMPLING);
        let screened = decision.screened(keep, &[]);
        let decision = Decision { pool: screened.as_ref().unwrap_or(decision.pool), ..decision };
        let (lexicon, sample) = (self.search.lexicon, self.sample(decision));
        let scanned =
            sample.as_ref().map(|it| Decision::new(lexicon, it, decision.pool, decision.left));
        let picks = self.scan(scanned.unwrap_or(decision), u32::MAX, keep, false).picks;
        let rated = self.rate(decision, &picks, FIRST_GUESS_UNITS);
        rated.iter().take(count).map(|rated| rated.candidate).collect()
    }

    /// Every guess of the pool, the most promising first. A stop leaves some out.
    pub fn every_guess(&mut self, decision: Decision) -> Vec<Candidate> {
        let mut picks = self.scan(decision, u32::MAX, usize::MAX, false).picks;
        picks.sort_unstable_by_key(Pick::order);
        picks.iter().map(|pick| decision.candidate(pick)).collect()
    }

    /// Orders the picks by a finer measure than the scan has time for. A stop leaves some out.
    fn rate(&mut self, decision: Decision, picks: &[Pick], units: u32) -> Vec<Rated> {
        let is_long = picks.len().saturating_mul(decision.answers.len()) > SCAN_BUDGET / 16;
        let mut rated = Vec::with_capacity(picks.len());
        for pick in picks {
            let candidate = decision.candidate(pick);
            self.splitter.label(candidate.guess, decision.answers, u32::MAX);
            self.count_work(LABEL_WORK * decision.answers.len());
            let estimate = self.estimate(decision.answers, units) - u64::from(pick.won * units);
            let promise = (candidate.floor.lost(), estimate);
            rated.push(Rated { promise, grouping: self.splitter.grouping(), candidate });
            if is_long && self.search.control.is_stopped() {
                break;
            }
        }
        rated.sort_unstable_by_key(|rated| (rated.promise, rated.grouping, rated.candidate.guess));
        rated
    }

    /// What the groups that were last labelled are likely to cost, in units of which `units` make
    /// one guess: the least possible, and for a large group a little more.
    fn estimate(&mut self, answers: &[Id], units: u32) -> u64 {
        let crowded = |size: u32| spread(size).saturating_sub(2 * (size - 1));
        let lexicon = self.search.lexicon;
        if !lexicon.is_weighted() {
            let group = |&size: &u32| u64::from(units * (2 * size - 1) + crowded(size));
            return self.splitter.sizes().iter().map(group).sum();
        }
        self.group_weights.clear();
        for (label, &answer) in self.splitter.labels().zip(answers) {
            match self.group_weights.get_mut(label) {
                Some((_, others)) => *others += lexicon.weight(answer),
                None => self.group_weights.push((lexicon.weight(answer), 0)),
            }
        }
        let group = |(&size, &(first, others)): (&u32, &(u32, u32))| {
            let more = u64::from(crowded(size)) * u64::from(others) / u64::from(size - 1).max(1);
            u64::from(units * (first + 2 * others)) + more
        };
        self.splitter.sizes().iter().zip(&self.group_weights).map(group).sum()
    }

    fn scan(
        &mut self,
        decision: Decision,
        repeat_limit: u32,
        keep: usize,
        stop_at_perfect: bool,
    ) -> Selection {
        let Decision { answers, pool, left, .. } = decision;
        let Search { lexicon, control, .. } = self.search;
        let weights = lexicon.weights_of(answers);
        let mut members = pool.members(answers);
        members.sort_unstable();
        let rule = SelectionRule {
            members: &members,
            repeat_penalty: if left == 2 { LOSS_PENALTY } else { REPEAT_PENALTY },
            miss_penalty: REPEAT_PENALTY,
            repeat_limit,
            keep,
            stop_at_perfect,
            is_stopped: &|| control.is_stopped(),
        };
        let (features, stride) = pool.telling_rows(answers);
        let lists = FeatureLists { features: &features, stride, weights: weights.as_deref() };
        let mut selection = pool.table().select(control.simd(), lists, &rule, &mut self.histograms);
        let scanned = selection.scanned + SCAN_OVERHEAD.1;
        self.count_work(
            (answers.len() + SCAN_OVERHEAD.0).saturating_mul(scanned * pool.term_bytes()),
        );
        if stop_at_perfect && selection.least_repeats == 0 && weights.is_some() {
            // A heavy answer that leaves light ones together may beat a guess that tells all apart.
            selection.picks.retain(|pick| pick.won == 0);
            for member in &members {
                let guess = pool.guesses()[member.column as usize];
                let (repeats, won) = (self.splitter.label(guess, answers, u32::MAX), member.weight);
                let rank = rule.rank(repeats, lexicon.weight(answers[0]) - won);
                selection.picks.push(Pick { rank, column: member.column, repeats, won });
            }
        }
        selection
    }
}
