//! The second, closer look: how likely is each word, and each pair of adjacent words, of the
//! shortlisted sentences to stand in a good summary?

use wide::f32x4;

use super::brief::Brief;
use super::coverage::{Coverage, Gram};
use super::network::{Network, flag, log, sigmoid, sigmoids};
use super::observer::{Group, Observer, features};
use super::pairs::{Pair, Pairs};
use super::steering::Steering;
use super::stories::Story;
use super::survey::{Survey, Tally, Word, quoted_share};

/// What a word is worth beside a pair. At 0 only phrases count; at 1 keywords crowd them out.
const WORD_WEIGHT: f32 = 0.7;
/// A phrase's chance of standing twice in a summary, as a multiple of its chance squared.
const PAIR_AGAIN: f32 = 0.3;

/// The width of the word and pair networks' hidden layers. They run hundreds of times an article,
/// and twice the width scores no better.
pub const GRAM_UNITS: usize = 8;
pub(super) type WordNetwork<'a> = Network<'a, { WORD_FEATURES.len() }, { GRAM_UNITS / 4 }>;
pub(super) type PairNetwork<'a> = Network<'a, { PAIR_FEATURES.len() }, { GRAM_UNITS / 4 }>;
const WORD_FEATURES_ALONE: usize = before_spread(WORD_FEATURES);
const PAIR_FEATURES_ALONE: usize = before_spread(PAIR_FEATURES);

/// Spread, query and novelty come last, so that a lone article can skip them.
const fn before_spread(groups: &[Group]) -> usize {
    let mut at = 0;
    while !matches!(groups[at], Group::Spread) {
        at += 1;
    }
    at
}

/// What the sentence scores add to a term's tally.
#[derive(Clone, Copy, Default)]
pub(super) struct Backing {
    /// The summed and the best score of the sentences that use it.
    mass: f32,
    best: f32,
    /// Its uses in the shortlist.
    listed: u32,
    /// What the word network makes of it.
    chance: f32,
}

features! {
    /// The group of each input of the word network.
    WORD_FEATURES,
    fn word_features(term: &Tally, backing: &Backing, per_article: f32, brief: &Brief) {
        let [uses, near, in_full, capitals] = term.by_use.to_array();
        let [articles, early, opening, recency] = term.by_article.to_array();
        let (per_use, scale) = (1.0 / uses, per_article.max(0.1));
        {
            Lead: log(near * per_article * 4.0), early * per_article;
            Topic: log(smaller(uses * scale, 100.0)), term.idf, term.content,
                log(backing.mass * per_article * 16.0), backing.best, backing.mass * per_use;
            Wording: term.salience, term.cue;
            Headline: term.headline;
            Names: capitals * per_use;

            Spread: articles * per_article, log(smaller(articles, 12.0)), recency * per_article,
                opening * per_article, articles * per_use, in_full * per_use, log(backing.listed as f32);

            Query: flag(brief.query_share(term.id) > 0.0);
            Novelty: brief.known_share(term.id);
        }
    }
}

/// A pair where the shortlist first uses it.
pub(super) struct Place<'a> {
    pair: &'a Pair,
    words: [Word; 2],
    /// The chances of the word before, the two words, and the word after.
    chances: [f32; 4],
    /// The log masses of the pair before, this one, and the one after.
    masses: [f32; 3],
    /// The words before and after it in its sentence.
    before: usize,
    after: usize,
    mean_chance: f32,
    quoted: f32,
}

features! {
    /// The group of each input of the pair network.
    PAIR_FEATURES,
    fn pair_features(at: &Place, survey: &Survey, brief: &Brief) {
        let [uses, _, near, articles] = at.pair.sums.to_array();
        let (a, b) = (&survey.terms[at.words[0].term()], &survey.terms[at.words[1].term()]);
        let [chance_before, chance_a, chance_b, chance_after] = at.chances;
        let per_article = survey.per_article;
        let (per_a, per_b) = (1.0 / a.by_use.to_array()[0], 1.0 / b.by_use.to_array()[0]);
        {
            Lead: log(near * per_article * 4.0), log(at.before.min(60) as f32), log(at.after.min(60) as f32);
            Topic: log(smaller(uses * per_article.max(0.1), 30.0) * 2.0), at.masses[1], at.masses[0] + at.masses[2],
                at.pair.best, chance_a, chance_b, log(chance_a * chance_b * 32.0), chance_before + chance_after,
                at.mean_chance, uses * per_a, uses * per_b, a.content, b.content, smaller(a.idf, b.idf), larger(a.idf, b.idf);
            Wording: brief.model.pair_salience(a.key, b.key), a.salience + b.salience;
            Names: a.by_use.to_array()[3] * per_a * b.by_use.to_array()[3] * per_b;
            Style: flag(at.words[1].follows_mark()), at.quoted;
            Spread: articles * per_article, log(smaller(articles, 12.0));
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

impl Scored<'_> {
    /// Values the grams of the `listed` sentences. They are numbered: terms, then pairs, then goals.
    pub fn value(
        &self,
        listed: &[u32],
        networks: (&WordNetwork, &PairNetwork),
        steering: &Steering,
        observer: &mut impl Observer,
    ) -> Coverage {
        let mut backings = self.back_terms(listed);
        let pairs = Pairs::count(self, listed);
        let mut grams =
            Vec::with_capacity(backings.len() + pairs.distinct.len() + Steering::MOST_GOALS);
        self.value_words(&mut backings, networks.0, steering, &mut grams, observer);
        let first_pair = grams.len() as u32;
        self.value_pairs(listed, &pairs, &backings, networks.1, &mut grams, observer);
        let first_goal = grams.len() as u32;
        grams.extend(steering.goals());

        let most_uses = 2 * pairs.uses.len() + (1 + Steering::MOST_GOALS) * listed.len();
        let mut coverage = Coverage::new(grams, listed.len(), most_uses);
        for (index, words, own_pairs) in self.sentences(listed, &pairs) {
            coverage.extend(words.iter().map(|word| word.term() as u32));
            coverage.extend(own_pairs.iter().map(|pair| first_pair + pair));
            coverage.extend(steering.goals_met(index).map(|goal| first_goal + goal));
            coverage.end_sentence();
        }
        coverage
    }

    /// Each listed sentence's index, words and pairs.
    fn sentences<'s>(
        &'s self,
        listed: &'s [u32],
        pairs: &'s Pairs,
    ) -> impl Iterator<Item = (usize, &'s [Word], &'s [u32])> {
        let mut rest = &pairs.uses[..];
        listed.iter().map(move |&index| {
            let (words, own);
            words = self.survey.words_of(index as usize);
            (own, rest) = rest.split_at(words.len().saturating_sub(1));
            (index as usize, words, own)
        })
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
        backings[0] = Backing::default();
        for &index in listed {
            self.survey
                .words_of(index as usize)
                .iter()
                .for_each(|word| backings[word.term()].listed += 1);
        }
        backings
    }

    #[inline(never)]
    fn value_words(
        &self,
        backings: &mut [Backing],
        network: &WordNetwork,
        steering: &Steering,
        grams: &mut Vec<Gram>,
        observer: &mut impl Observer,
    ) {
        grams.extend(self.survey.terms.iter().zip(backings).map(|(term, backing)| {
            if backing.listed == 0 {
                return Gram::default();
            }
            let features = word_features(term, backing, self.survey.per_article, self.brief);
            observer.word(&features, term.id);
            let hidden = network.hidden::<WORD_FEATURES_ALONE>(&features);
            let logits =
                f32x4::from([network.logit(&hidden, 0), network.logit(&hidden, 1), 0.0, 0.0]);
            let [chance, again, ..] = sigmoids(logits).to_array();
            backing.chance = chance;
            let worth = WORD_WEIGHT * chance;
            steering.steer_word(Gram { worth, again, is_shared: backing.listed > 1 }, term)
        }));
    }

    #[inline(never)]
    fn value_pairs(
        &self,
        listed: &[u32],
        pairs: &Pairs,
        backings: &[Backing],
        network: &PairNetwork,
        grams: &mut Vec<Gram>,
        observer: &mut impl Observer,
    ) {
        let (first_pair, per_article) = (grams.len(), self.survey.per_article);
        grams.push(Gram::default());
        let (mut chances, mut masses) = (Vec::with_capacity(128), Vec::with_capacity(128));
        let padded = |padded: &mut Vec<f32>, values: &mut dyn ExactSizeIterator<Item = f32>| {
            padded.clear();
            padded.push(0.0);
            padded.extend(values);
            padded.push(0.0);
        };
        for (index, words, own_pairs) in self.sentences(listed, pairs) {
            padded(&mut chances, &mut words.iter().map(|word| backings[word.term()].chance));
            padded(
                &mut masses,
                &mut own_pairs.iter().map(|&id| {
                    log(pairs.distinct[id as usize].sums.to_array()[1] * per_article * 16.0)
                }),
            );
            let mean_chance = chances.iter().sum::<f32>() / words.len() as f32;
            let quoted = quoted_share(&self.story.candidates[index]);
            let windows =
                words.array_windows().zip(chances.array_windows()).zip(masses.array_windows());
            for (before, (((&words, &chances), &masses), &id)) in windows.zip(own_pairs).enumerate()
            {
                if first_pair + (id as usize) < grams.len() {
                    continue;
                }
                let (pair, after) = (&pairs.distinct[id as usize], own_pairs.len() - before);
                let place =
                    Place { pair, words, chances, masses, before, after, mean_chance, quoted };
                let features = pair_features(&place, self.survey, self.brief);
                observer.pair(&features, words.map(|word| self.survey.terms[word.term()].id));
                let worth =
                    sigmoid(network.logit(&network.hidden::<PAIR_FEATURES_ALONE>(&features), 0));
                grams.push(Gram { worth, again: worth * PAIR_AGAIN, is_shared: pair.listed > 1 });
            }
        }
    }
}

/// The larger of two numbers that are not negative. `f32::max` is slow in wasm, for NaN's sake.
#[inline(always)]
pub(super) fn larger(a: f32, b: f32) -> f32 {
    f32::from_bits(a.to_bits().max(b.to_bits()))
}

#[inline(always)]
fn smaller(a: f32, b: f32) -> f32 {
    f32::from_bits(a.to_bits().min(b.to_bits()))
}
