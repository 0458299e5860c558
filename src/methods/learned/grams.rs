//! The second, closer look: how likely is each word, and each pair of adjacent words, of the
//! shortlisted sentences to stand in a good summary?

use wide::f32x4;

use super::brief::Brief;
use super::coverage::{Coverage, Gram};
use super::network::{Network, flag, log};
use super::observer::{Observer, features};
use super::steering::Steering;
use super::stories::Story;
use super::survey::{Survey, Tally, Word, nearness, quoted_share};
use crate::lexicon::IdMap;

/// What a word is worth beside a pair. At 0 only phrases count; at 1 keywords crowd them out.
const WORD_WEIGHT: f32 = 0.4;

pub(super) type WordNetwork<'a> = Network<'a, { WORD_FEATURES.len() }>;
pub(super) type PairNetwork<'a> = Network<'a, { PAIR_FEATURES.len() }>;

/// What the sentence scores add to a term's tally.
#[derive(Clone, Copy, Default)]
pub(super) struct Backing {
    /// The summed and the best score of the sentences that use it.
    mass: f32,
    best: f32,
    /// Its uses in the shortlist.
    listed: u32,
    /// Where [`Coverage`] keeps it.
    gram: u32,
    chance: f32,
}

/// What a story does with one pair.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    /// Over its uses: 1, the sentence's score, nearness to the top, first use in its article.
    sums: f32x4,
    words: [Word; 2],
    best: f32,
    /// Of its first use in the shortlist: the words before it, and how much of the sentence is quoted.
    offset: f32,
    quoted: f32,
    last_article: u32,
    listed: u32,
}

features! {
    /// The group of each input of the word network.
    WORD_FEATURES,
    fn word_features(term: &Tally, backing: &Backing, per_article: f32, brief: &Brief) {
        let [uses, near, quoted, capitals] = term.by_use.to_array();
        let [articles, early, opening, recency] = term.by_article.to_array();
        let (per_use, scale) = (1.0 / uses, per_article.max(0.1));
        {
            Lead: log(near * per_article * 4.0), early * per_article, opening * per_article;
            Topic: log((uses * scale).min(100.0)), per_use, term.idf, term.content,
                log(backing.mass * per_article * 16.0), backing.best;
            Wording: term.salience;
            Headline: term.headline;
            Names: capitals * per_use;
            Spread: articles * per_article, recency * per_article;
            Style: quoted * per_use;
            Query: flag(brief.query_share(term.id) > 0.0);
            Novelty: brief.known_share(term.id);
        }
    }
}

features! {
    /// The group of each input of the pair network.
    PAIR_FEATURES,
    fn pair_features(pair: &Pair, survey: &Survey, backings: &[Backing], brief: &Brief) {
        let [uses, mass, near, articles] = pair.sums.to_array();
        let [a, b] = pair.words.map(|word| &survey.terms[word.term()]);
        let [chance_a, chance_b] = pair.words.map(|word| backings[word.term()].chance);
        let per_article = survey.per_article;
        let (uses_a, uses_b) = (a.by_use.to_array()[0], b.by_use.to_array()[0]);
        {
            Lead: log(near * per_article * 4.0), log(pair.offset);
            Topic: log((uses * per_article.max(0.1)).min(30.0) * 2.0), log(mass * per_article * 16.0), pair.best,
                chance_a, chance_b, log(chance_a * chance_b * 32.0), uses / uses_a, uses / uses_b, a.content, b.content;
            Wording: brief.model.pair_salience(a.key, b.key);
            Names: a.by_use.to_array()[3] * b.by_use.to_array()[3] / (uses_a * uses_b);
            Spread: articles * per_article;
            Style: flag(pair.words[1].follows_mark()), pair.quoted;
            Novelty: brief.known.as_ref().map_or(0.0, |known| known.pair_share(a.id, b.id));
        }
    }
}

/// A story whose sentences have been scored.
pub(super) struct Scored<'a> {
    pub story: &'a Story<'a>,
    pub survey: &'a Survey,
    pub brief: &'a Brief<'a>,
    pub scores: &'a [f32],
}

/// Identifies two terms in order. Beyond 65,535 terms a few pairs share a key, which only blurs counts.
#[inline]
pub(super) fn pair_key(first: usize, second: usize) -> u32 {
    ((first as u32 + 1).rotate_left(16) ^ second as u32).max(1)
}

impl Scored<'_> {
    /// Values the grams of the `listed` sentences.
    pub fn value(
        &self,
        listed: &[u32],
        networks: (&WordNetwork, &PairNetwork),
        steering: &Steering,
        observer: &mut impl Observer,
    ) -> Coverage {
        let Self { survey, brief, .. } = self;
        let mut backings = self.back_terms(listed);
        let (pairs, pair_uses) = self.count_pairs(listed, &backings);
        let mut grams = Vec::with_capacity(2 * pairs.len() + listed.len() + 16);
        grams.extend(
            pairs.iter().map(|pair| Gram { is_shared: pair.listed > 1, ..Gram::default() }),
        );
        for (term, backing) in
            survey.terms.iter().zip(&mut backings).filter(|(_, backing)| backing.listed > 0)
        {
            let features = word_features(term, backing, survey.per_article, brief);
            observer.word(&features, term.id);
            let hidden = networks.0.hidden(&features);
            (backing.gram, backing.chance) =
                (grams.len() as u32, networks.0.probability(&hidden, 0));
            let is_shared = backing.listed > 1;
            let again = if is_shared { networks.0.probability(&hidden, 1) } else { 0.0 };
            let gram =
                Gram { worth: super::knob("WW", WORD_WEIGHT) * backing.chance, again, is_shared };
            grams.push(steering.steer_word(gram, term));
        }
        for (pair, gram) in pairs.iter().zip(&mut grams) {
            let features = pair_features(pair, survey, &backings, brief);
            observer.pair(&features, pair.words.map(|word| survey.terms[word.term()].id));
            gram.worth = networks.1.probability(&networks.1.hidden(&features), 0);
            // A phrase that is very likely once is fairly likely twice.
            gram.again = gram.worth * super::knob("AGAIN", 0.3);
        }
        let first_goal = grams.len() as u32;
        grams.extend(steering.goals());
        let mut coverage = Coverage::new(
            grams,
            listed.len(),
            2 * pair_uses.len() + (1 + Steering::MOST_GOALS) * listed.len(),
        );
        let mut pair_uses = &pair_uses[..];
        for &index in listed {
            let words = survey.words_of(index as usize);
            let own_pairs;
            (own_pairs, pair_uses) = pair_uses.split_at(words.len().saturating_sub(1));
            coverage.extend(words.iter().map(|word| backings[word.term()].gram));
            coverage.extend(own_pairs.iter().copied());
            coverage.extend(steering.goals_met(index as usize).map(|goal| first_goal + goal));
            coverage.end_sentence();
        }
        coverage
    }

    fn back_terms(&self, listed: &[u32]) -> Vec<Backing> {
        let mut backings = vec![Backing::default(); self.survey.terms.len()];
        for (index, &score) in self.scores.iter().enumerate() {
            for word in self.survey.words_of(index) {
                let backing = &mut backings[word.term()];
                backing.mass += score;
                backing.best = larger(backing.best, score);
            }
        }
        (backings[0].mass, backings[0].best) = (0.0, 0.0);
        for word in listed.iter().flat_map(|&index| self.survey.words_of(index as usize)) {
            backings[word.term()].listed += 1;
        }
        backings
    }

    /// The shortlist's distinct pairs, counted over the whole story, and which is at each place.
    fn count_pairs(&self, listed: &[u32], backings: &[Backing]) -> (Vec<Pair>, Vec<u32>) {
        let Self { survey, story, .. } = self;
        let room: usize = listed.iter().map(|&index| survey.words_of(index as usize).len()).sum();
        let (mut pairs, mut uses) = (Vec::<Pair>::with_capacity(room), Vec::with_capacity(room));
        let mut ids = IdMap::with_capacity(room.min(1 << 16));
        for &index in listed {
            let quoted = quoted_share(&story.candidates[index as usize]);
            for (offset, &words) in survey.words_of(index as usize).array_windows().enumerate() {
                let [first, second]: [Word; 2] = words;
                let id = *ids.get_or_insert_with(pair_key(first.term(), second.term()), || {
                    let offset = offset.min(60) as f32;
                    pairs.push(Pair {
                        sums: f32x4::ZERO,
                        words,
                        best: 0.0,
                        offset,
                        quoted,
                        last_article: u32::MAX,
                        listed: 0,
                    });
                    pairs.len() as u32 - 1
                });
                pairs[id as usize].listed += 1;
                uses.push(id);
            }
        }
        for (index, (candidate, &score)) in story.candidates.iter().zip(self.scores).enumerate() {
            let by_novelty =
                [0.0, 1.0].map(|first| f32x4::from([1.0, score, nearness(candidate), first]));
            for [first, second] in survey.words_of(index).array_windows() {
                let (first, second) = (first.term(), second.term());
                if backings[first].listed.min(backings[second].listed) > 0
                    && let Some(id) = ids.get(pair_key(first, second))
                {
                    let pair = &mut pairs[id as usize];
                    pair.sums +=
                        by_novelty[usize::from(pair.last_article != candidate.article_index)];
                    (pair.best, pair.last_article) =
                        (larger(pair.best, score), candidate.article_index);
                }
            }
        }
        (pairs, uses)
    }
}

/// The larger of two numbers that are not negative. `f32::max` is slow in wasm, for NaN's sake.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    f32::from_bits(a.to_bits().max(b.to_bits()))
}
