//! Finding the stored sentences that resemble a new one, without comparing it with them all.

use super::senses::Senses;
use crate::lexicon::{IdMap, Vocabulary};
use crate::text::{Span, Token};

/// Only this many of the latest sentences with a word are visited, which keeps a search's cost fixed.
const DEPTH: usize = 24;
/// Among more sentences than this, a search follows only the sentence as a whole and the words and
/// pairs that are this rare. The others lead mostly to strangers, each far away in memory.
const VAST: u32 = 2000;
const RARE: u32 = 6;
/// A sentence is known by at most this many senses.
const MOST_SENSES: usize = 48;

/// A stored sentence that shares content with the one in hand. Weights are sums of idf.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub sentence: u32,
    pub shared: f32,
    /// The stored sentence's whole weight.
    pub weight: f32,
}

/// One bit for each sense of a sentence, by hash: a quick bound on what two sentences share.
#[derive(Clone, Copy, Default)]
struct Sketch([u64; 4]);

impl Sketch {
    #[inline]
    fn has(&self, sense: u32) -> bool {
        self.0[sense as usize >> 6 & 3] >> (sense & 63) & 1 == 1
    }

    #[inline]
    fn add(&mut self, sense: u32) {
        self.0[sense as usize >> 6 & 3] |= 1 << (sense & 63);
    }

    #[inline]
    fn shared(&self, other: &Self) -> usize {
        self.0.iter().zip(other.0).map(|(a, b)| (a & b).count_ones() as usize).sum()
    }
}

#[derive(Clone, Copy, Default)]
struct Claim {
    /// Its place in [`SentenceIndex::senses`].
    senses: Span,
    sketch: Sketch,
    weight: f32,
    /// The last search to visit it.
    visited: u32,
}

pub(super) struct SentenceIndex {
    /// The distinct senses of each stored sentence and then of the one in hand, with their weights.
    senses: Vec<(u32, f32)>,
    stored: Vec<Claim>,
    in_hand: Claim,
    /// The latest posting and the count of each sense, and of each pair of senses: among many
    /// sentences most words are too common to lead anywhere, but pairs still do. `None` while all can
    /// be visited.
    latest: Option<IdMap<(u32, u32)>>,
    /// A sentence and the posting before; 0 ends a list.
    postings: Vec<(u32, u32)>,
    searches: u32,
    pub matches: Vec<Match>,
}

impl SentenceIndex {
    /// An index for about this many sentences.
    pub fn new(sentences: usize) -> Self {
        Self {
            senses: Vec::with_capacity(sentences.min(4096) * 16),
            stored: Vec::with_capacity(sentences),
            in_hand: Claim::default(),
            latest: None,
            postings: Vec::new(),
            searches: 0,
            matches: Vec::new(),
        }
    }

    /// Takes a sentence in hand, and returns its weight. One without content is known by its tokens.
    pub fn take(&mut self, tokens: &[Token], senses: &Senses, vocabulary: &Vocabulary) -> f32 {
        let start = self.stored.last().map_or(0, |last| last.senses.end as usize);
        self.senses.truncate(start);
        let (mut content, mut count) = ([(0, 0.0); MOST_SENSES + 1], 0);
        for token in tokens {
            let sense = senses.of(token).unwrap_or_default().0;
            content[count] = (sense, 1.0 + vocabulary.term(token.term).idf);
            count = (count + usize::from(sense != 0)).min(MOST_SENSES);
        }
        if count == 0 {
            count = tokens.len().min(MOST_SENSES);
            content.iter_mut().zip(tokens).for_each(|(sense, token)| *sense = (token.key.0, 1.0));
        }
        let mut claim = Claim::default();
        for &(sense, weight) in &content[..count] {
            if !(claim.sketch.has(sense) && self.senses[start..].iter().any(|held| held.0 == sense))
            {
                claim.sketch.add(sense);
                claim.weight += weight;
                self.senses.push((sense, weight));
            }
        }
        self.in_hand = Claim { senses: Span::new(start, self.senses.len()), ..claim };
        claim.weight
    }

    /// Fills `matches` with the stored sentences that share at least about `twelfths` of their senses
    /// with the one in hand, or of its senses.
    pub fn search(&mut self, twelfths: usize) {
        self.matches.clear();
        self.searches += 1;
        let Self { senses, stored, in_hand, latest, postings, searches, matches } = self;
        let (own, count) = (&senses[in_hand.senses.range()], stored.len() as u32);
        let mut visit = |sentence: u32| {
            let claim = &mut stored[sentence as usize];
            let is_new = std::mem::replace(&mut claim.visited, *searches) != *searches;
            if is_new
                && claim.sketch.shared(&in_hand.sketch) * 12
                    >= twelfths * own.len().min(claim.senses.len())
            {
                let theirs = &senses[claim.senses.range()];
                let is_shared = |sense: &&(u32, f32)| {
                    claim.sketch.has(sense.0) && theirs.iter().any(|other| other.0 == sense.0)
                };
                let shared = own.iter().filter(is_shared).map(|sense| sense.1).sum();
                matches.push(Match { sentence, shared, weight: claim.weight });
            }
        };
        let Some(latest) = latest else { return (0..count).for_each(visit) };
        let is_vast = count > VAST;
        let whole = is_vast.then(|| whole_key(own));
        for key in keys(own).chain(whole) {
            let Some((at, length)) = latest.get(key) else { continue };
            let depth = match (is_vast && length > RARE, Some(key) == whole) {
                (true, false) => 0,
                _ => DEPTH,
            };
            let back = std::iter::successors(Some(at), |&at| {
                Some(postings[at as usize].1).filter(|&before| before != 0)
            });
            back.take(depth).for_each(|at| visit(postings[at as usize].0));
        }
    }

    /// The weight of the senses in hand that `is_seen` denies.
    pub fn unseen(&self, is_seen: impl Fn(u32) -> bool) -> f32 {
        self.senses[self.in_hand.senses.range()]
            .iter()
            .filter(|sense| !is_seen(sense.0))
            .map(|sense| sense.1)
            .sum()
    }

    /// Stores the sentence in hand. Sentences are numbered from 0 in this order.
    pub fn store(&mut self) {
        self.stored.push(self.in_hand);
        if self.stored.len() > 8 * DEPTH {
            self.post();
        }
    }

    #[inline(never)]
    fn post(&mut self) {
        let first = if self.latest.is_some() { self.stored.len() - 1 } else { 0 };
        let latest = self.latest.get_or_insert_default();
        self.postings.resize(self.postings.len().max(1), (0, 0));
        for (sentence, claim) in (first as u32..).zip(&self.stored[first..]) {
            let senses = &self.senses[claim.senses.range()];
            for key in keys(senses).chain([whole_key(senses)]) {
                let (at, length) = latest.get_or_insert_with(key, || (0, 0));
                self.postings.push((sentence, *at));
                (*at, *length) = (self.postings.len() as u32 - 1, *length + 1);
            }
        }
    }
}

/// The same for any order of the same senses.
fn whole_key(senses: &[(u32, f32)]) -> u32 {
    senses.iter().fold(0u32, |sum, sense| sum.wrapping_add(sense.0)) | 1
}

fn keys(senses: &[(u32, f32)]) -> impl Iterator<Item = u32> {
    let pairs = senses.array_windows().map(|[a, b]| (a.0.rotate_left(11) ^ b.0) | 1);
    senses.iter().map(|sense| sense.0).chain(pairs)
}
