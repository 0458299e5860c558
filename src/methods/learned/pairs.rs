//! Counting the shortlist's pairs of adjacent words over the whole story.

use wide::f32x4;

use super::grams::{Scored, larger};
use super::survey::{Word, nearness};
use crate::lexicon::IdMap;
use crate::structure::MOST_TOKENS;

const FILTER_WORDS: usize = 512;

/// What a story does with one pair.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair {
    /// Over its uses: 1, the sentence's score, nearness to the top, first use in its article.
    pub sums: f32x4,
    /// The best score of a sentence that uses it.
    pub best: f32,
    /// Its uses in the shortlist, and the first of them.
    pub listed: u32,
    pub first_use: u32,
    /// From 1.
    last_article: u32,
}

/// A word of the shortlist, and the pair that it begins: none, or 0, for a sentence's last word.
#[derive(Clone, Copy, Default)]
pub(super) struct Use {
    pub word: Word,
    pub pair: u32,
    /// Its sentence's place in the shortlist.
    pub sentence: u32,
}

pub(super) struct Pairs<'a> {
    pub listed: &'a [u32],
    /// The first stands for no pair.
    pub distinct: Vec<Pair>,
    /// One listed sentence after another, with one blank before and two after.
    pub uses: Vec<Use>,
}

/// Identifies two terms in order. Beyond 65,535 terms a few pairs share a key, which only blurs counts.
#[inline(always)]
pub(super) fn pair_key(first: usize, second: usize) -> u32 {
    ((first as u32 + 1).rotate_left(16) ^ second as u32).max(1)
}

impl<'a> Pairs<'a> {
    #[inline(never)]
    pub fn count(scored: &Scored, listed: &'a [u32]) -> Self {
        let Scored { survey, story, scores, .. } = scored;
        let room: usize = listed.iter().map(|&index| survey.words_of(index as usize).len()).sum();
        let (mut distinct, mut uses) =
            (vec![Pair::default(); room + 1], vec![Use::default(); room + 3]);
        let mut index = PairIndex {
            // A sparse map, since each collision is a branch guessed wrong.
            ids: IdMap::with_capacity(room + room.min(1 << 16)),
            filter: [0; FILTER_WORDS],
        };
        let (mut at, mut starts) = (1, vec![0; scores.len()]);
        for (sentence, &listed) in (0..).zip(listed) {
            let words = survey.words_of(listed as usize);
            index.add(words, sentence, at as u32, &mut uses[at..at + words.len()], &mut distinct);
            starts[listed as usize] = at;
            at += words.len();
        }
        distinct.truncate(index.ids.len() + 1);
        let mut found = [0; MOST_TOKENS];
        for (at, (candidate, &score)) in story.candidates.iter().zip(*scores).enumerate() {
            let words = survey.words_of(at);
            let count = if starts[at] > 0 {
                let own = &uses[starts[at]..][..words.len().saturating_sub(1)];
                found.iter_mut().zip(own).for_each(|(id, used)| *id = used.pair);
                own.len()
            } else {
                index.find(words, &mut found)
            };
            let near = nearness(candidate);
            let by_novelty =
                [f32x4::from([1.0, score, near, 0.0]), f32x4::from([1.0, score, near, 1.0])];
            tally(&mut distinct, &found[..count], &by_novelty, candidate.article_index + 1);
        }
        Self { listed, distinct, uses }
    }
}

/// Numbers the shortlist's pairs from 1.
struct PairIndex {
    ids: IdMap<u32>,
    /// A bit for each pair, by hash. It turns away most others without a branch.
    filter: [u32; FILTER_WORDS],
}

impl PairIndex {
    /// Fills in the uses of a listed sentence, the first of which is the one at `start`.
    #[inline(never)]
    fn add(
        &mut self,
        words: &[Word],
        sentence: u32,
        start: u32,
        uses: &mut [Use],
        pairs: &mut [Pair],
    ) {
        let uses = &mut uses[..words.len()];
        for at in 1..words.len() {
            let key = pair_key(words[at - 1].term(), words[at].term());
            let next = self.ids.len() + 1;
            pairs[next].first_use = start + at as u32 - 1;
            let pair = self.ids.get_or_insert(key, next as u32);
            pairs[pair as usize].listed += 1;
            uses[at - 1] = Use { word: words[at - 1], pair, sentence };
            let (word, bit) = filter_place(key);
            self.filter[word] |= 1 << bit;
        }
        if let (Some(used), Some(&word)) = (uses.last_mut(), words.last()) {
            *used = Use { word, pair: 0, sentence };
        }
    }

    /// Lists the numbered pairs among `words` in `found`, and returns how many they are.
    #[inline(never)]
    fn find(&self, words: &[Word], found: &mut [u32; MOST_TOKENS]) -> usize {
        let (mut likely, mut count) = (0, 0);
        for [first, second] in words.array_windows() {
            let key = pair_key(first.term(), second.term());
            let (word, bit) = filter_place(key);
            found[likely] = key;
            likely += (self.filter[word] >> bit & 1) as usize;
        }
        for at in 0..likely {
            if let Some(id) = self.ids.get(found[at]) {
                found[count] = id;
                count += 1;
            }
        }
        count
    }
}

#[inline(always)]
fn filter_place(key: u32) -> (usize, u32) {
    let hash = key.wrapping_mul(0x9E37_79B1) >> (32 - (FILTER_WORDS * 32).ilog2());
    (hash as usize / 32, hash % 32)
}

/// Counts one sentence's uses of pairs. `by_novelty` is what a later use in an article adds, and
/// what a first one does.
#[inline(never)]
fn tally(pairs: &mut [Pair], ids: &[u32], by_novelty: &[f32x4; 2], article: u32) {
    let score = by_novelty[0].as_array()[1];
    for &id in ids {
        let pair = &mut pairs[id as usize];
        pair.sums += by_novelty[usize::from(pair.last_article != article)];
        (pair.best, pair.last_article) = (larger(pair.best, score), article);
    }
}
