//! Counting the shortlist's pairs of adjacent words over the whole story.

use wide::f32x4;

use super::grams::{Scored, larger};
use super::survey::nearness;
use crate::lexicon::IdMap;

/// What a story does with one pair.
#[derive(Clone, Copy, Default)]
pub(super) struct Pair {
    /// Over its uses: 1, the sentence's score, nearness to the top, first use in its article.
    pub sums: f32x4,
    /// The best score of a sentence that uses it.
    pub best: f32,
    /// Its uses in the shortlist.
    pub listed: u32,
    /// From 1.
    last_article: u32,
}

pub(super) struct Pairs {
    /// In order of first use in the shortlist, after one that stands for all unlisted pairs.
    pub distinct: Vec<Pair>,
    /// Which is at each place in the listed sentences, one sentence after another.
    pub uses: Vec<u32>,
}

/// Identifies two terms in order. Beyond 65,535 terms a few pairs share a key, which only blurs counts.
#[inline]
pub(super) fn pair_key(first: usize, second: usize) -> u32 {
    ((first as u32 + 1).rotate_left(16) ^ second as u32).max(1)
}

impl Pairs {
    pub fn count(scored: &Scored, listed: &[u32]) -> Self {
        let Scored { survey, story, scores, .. } = scored;
        let room: usize = listed.iter().map(|&index| survey.words_of(index as usize).len()).sum();
        let (mut distinct, mut uses) = (vec![Pair::default(); room + 1], Vec::with_capacity(room));
        // Half empty or more, since most of the later look-ups miss.
        let mut ids = IdMap::with_capacity((2 * room).min(1 << 16));
        let mut count = 0;
        for &index in listed {
            uses.extend(survey.words_of(index as usize).array_windows().map(|[first, second]| {
                let id = *ids.get_or_insert_with(pair_key(first.term(), second.term()), || {
                    count += 1;
                    count
                });
                distinct[id as usize].listed += 1;
                id
            }));
        }
        distinct.truncate(count as usize + 1);
        for (index, (candidate, &score)) in story.candidates.iter().zip(*scores).enumerate() {
            let article = candidate.article_index + 1;
            let by_novelty =
                [0.0, 1.0].map(|first| f32x4::from([1.0, score, nearness(candidate), first]));
            for [first, second] in survey.words_of(index).array_windows() {
                let pair = &mut distinct
                    [ids.get(pair_key(first.term(), second.term())).unwrap_or(0) as usize];
                pair.sums += by_novelty[usize::from(pair.last_article != article)];
                (pair.best, pair.last_article) = (larger(pair.best, score), article);
            }
        }

        Self { distinct, uses }
    }
}
