//! Counting the shortlist's pairs of adjacent words over the whole story.

use wide::f32x4;

use super::grams::{Scored, larger};
use super::survey::{Word, nearness};
use crate::lexicon::IdMap;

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
        // A sparse map, since most of the later look-ups miss.
        let mut ids = IdMap::with_capacity(room + (room / 2).min(1 << 16));
        let (mut count, mut at, mut starts) = (1, 1, vec![0; scores.len()]);
        for (sentence, &index) in (0..).zip(listed) {
            let words = survey.words_of(index as usize);
            let own = &mut uses[at..at + words.len()];
            own.iter_mut()
                .zip(words)
                .for_each(|(used, &word)| (used.word, used.sentence) = (word, sentence));
            for ((place, used), [first, second]) in
                (at as u32..).zip(own).zip(words.array_windows())
            {
                used.pair = ids.get_or_insert(pair_key(first.term(), second.term()), count);
                let pair = &mut distinct[used.pair as usize];
                pair.first_use =
                    std::hint::select_unpredictable(used.pair == count, place, pair.first_use);
                pair.listed += 1;
                count += u32::from(used.pair == count);
            }
            starts[index as usize] = at;
            at += words.len();
        }
        distinct.truncate(count as usize);
        for (index, (candidate, &score)) in story.candidates.iter().zip(*scores).enumerate() {
            let (article, near) = (candidate.article_index + 1, nearness(candidate));
            let by_novelty =
                [f32x4::from([1.0, score, near, 0.0]), f32x4::from([1.0, score, near, 1.0])];
            let mut count = |id: u32| {
                let pair = &mut distinct[id as usize];
                pair.sums += by_novelty[usize::from(pair.last_article != article)];
                (pair.best, pair.last_article) = (larger(pair.best, score), article);
            };
            let words = survey.words_of(index);
            if starts[index] > 0 {
                uses[starts[index]..][..words.len().saturating_sub(1)]
                    .iter()
                    .for_each(|used| count(used.pair));
                continue;
            }
            for [first, second] in words.array_windows() {
                if let Some(id) = ids.get(pair_key(first.term(), second.term())) {
                    count(id);
                }
            }
        }
        Self { listed, distinct, uses }
    }
}
