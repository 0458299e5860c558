//! How likely each pair of adjacent words of the shortlisted sentences is to stand in a good summary.

use wide::f32x4;

use super::grams::{GRAM_UNITS, Scored, by_fact, gather, lane_of};
use super::network::{Network, flag, logs, to_probabilities};
use super::observer::{Observer, features};
use super::pairs::{Pair, Pairs, Use};
use super::survey::{Tally, quoted_share};
use super::word_chances::WordChance;

pub(super) type PairNetwork<'a> = Network<'a, { PAIR_FEATURES.len() }, { GRAM_UNITS / 4 }>;

/// A pair where the shortlist first uses it.
pub(super) struct Place<'a> {
    pair: &'a Pair,
    terms: [&'a Tally; 2],
    /// The chances of the word before, the two words, and the word after.
    chances: f32x4,
    /// The summed scores of the pair before and the pair after, the words before it, and those after.
    neighbours: f32x4,
    /// Its sentence's mean chance and quoted share, its salience, and whether a mark divides it.
    setting: f32x4,
}

features! {
    /// The group of each input of the pair network.
    PAIR_FEATURES,
    fn pair_features(places: &[Place; 4], scored: &Scored) -> f32x4 {
        let [uses, mass, near, articles] = by_fact(places, |at| at.pair.sums);
        let [chance_before, chance_a, chance_b, chance_after] = by_fact(places, |at| at.chances);
        let [mass_before, mass_after, before, after] = by_fact(places, |at| at.neighbours);
        let [mean_chance, quoted, salience, is_divided] = by_fact(places, |at| at.setting);
        let [uses_a, _, _, capitals_a] = by_fact(places, |at| at.terms[0].by_use);
        let [uses_b, _, _, capitals_b] = by_fact(places, |at| at.terms[1].by_use);
        let [idf_a, content_a, salience_a, _] = by_fact(places, |at| at.terms[0].usage);
        let [idf_b, content_b, salience_b, _] = by_fact(places, |at| at.terms[1].usage);
        let (per_a, per_b, per_article) = (f32x4::ONE / uses_a, f32x4::ONE / uses_b, scored.survey.per_article);
        let (weight, sixty) = (f32x4::splat(per_article * 16.0), f32x4::splat(60.0));
        let known = scored.brief.known.as_ref();
        {
            Lead: logs(near * (per_article * 4.0)), logs(before.fast_min(sixty)), logs(after.fast_min(sixty));
            Topic: logs((uses * (scored.survey.scale * 2.0)).fast_min(sixty)), logs(mass * weight),
                logs(mass_before * weight) + logs(mass_after * weight), gather(places, |at| at.pair.best),
                chance_a, chance_b, logs(chance_a * chance_b * 32.0), chance_before + chance_after, mean_chance,
                uses * per_a, uses * per_b, content_a, content_b, idf_a.fast_min(idf_b), idf_a.fast_max(idf_b);
            Wording: salience, salience_a + salience_b;
            Names: capitals_a * per_a * capitals_b * per_b;
            Style: is_divided, quoted;
            Spread: articles * per_article, logs(articles.fast_min(12.0.into()));
            Novelty: known.map_or(f32x4::ZERO, |known| gather(places, |at| known.pair_share(at.terms[0].id, at.terms[1].id)));
        }
    }
}

/// What the pairs of one listed sentence share.
#[derive(Clone, Copy)]
struct Sentence {
    /// Its first and last word among the uses.
    first: f32,
    last: f32,
    mean_chance: f32,
    quoted: f32,
}

/// The shortlist, laid out so that a pair's surroundings are adjacent.
struct Layout<'a> {
    scored: &'a Scored<'a>,
    pairs: &'a Pairs<'a>,
    /// Parallel to the uses.
    chances: Vec<f32>,
    sentences: Vec<Sentence>,
}

impl<'a> Layout<'a> {
    fn new(scored: &'a Scored, pairs: &'a Pairs, words: &[WordChance]) -> Self {
        let chances: Vec<f32> =
            pairs.uses.iter().map(|used| words[used.word.term()].chance).collect();
        let mut end = 1;
        let sentence = |&index: &u32| {
            let (start, len) = (end, scored.survey.words_of(index as usize).len());
            end += len;
            Sentence {
                first: start as f32,
                last: (end - 1) as f32,
                mean_chance: chances[start..end].iter().sum::<f32>() / len as f32,
                quoted: quoted_share(&scored.story.candidates[index as usize]),
            }
        };
        Self { scored, pairs, sentences: pairs.listed.iter().map(sentence).collect(), chances }
    }

    #[inline(always)]
    fn place(&self, pair: &'a Pair) -> Place<'a> {
        let (at, terms) = (pair.first_use as usize - 1, &self.scored.survey.terms);
        let (Some(&[before, first, second]), Some(&chances)) =
            (self.pairs.uses[at..].first_chunk::<3>(), self.chances[at..].first_chunk::<4>())
        else {
            unreachable!("the uses are padded")
        };
        let mass = |used: Use| self.pairs.distinct[used.pair as usize].sums.to_array()[1];
        let (sentence, position) = (self.sentences[first.sentence as usize], pair.first_use as f32);
        let (a, b) = (&terms[first.word.term()], &terms[second.word.term()]);
        let salience = self.scored.brief.model.pair_salience(a.key, b.key);
        Place {
            pair,
            terms: [a, b],
            chances: f32x4::from(chances)
                * f32x4::from([flag(before.pair != 0), 1.0, 1.0, flag(second.pair != 0)]),
            neighbours: f32x4::from([
                mass(before),
                mass(second),
                position - sentence.first,
                sentence.last - position,
            ]),
            setting: f32x4::from([
                sentence.mean_chance,
                sentence.quoted,
                salience,
                flag(second.word.follows_mark()),
            ]),
        }
    }
}

/// Those of the distinct pairs after the first, four at a time.
#[inline(never)]
pub(super) fn pair_chances<O: Observer>(
    scored: &Scored,
    pairs: &Pairs,
    words: &[WordChance],
    network: &PairNetwork,
    observer: &mut O,
) -> Vec<f32x4> {
    let layout = Layout::new(scored, pairs, words);
    let mut chances = Vec::with_capacity(pairs.distinct.len() / 4 + 1);
    for four in pairs.distinct[1..].chunks(4) {
        let place = |lane: usize| &four[lane.min(four.len() - 1)];
        let places = [
            layout.place(place(0)),
            layout.place(place(1)),
            layout.place(place(2)),
            layout.place(place(3)),
        ];
        let features = pair_features(&places, scored);
        for (lane, place) in
            places.iter().enumerate().take(if O::IS_WATCHING { four.len() } else { 0 })
        {
            observer.pair(&lane_of(&features, lane), place.terms.map(|term| term.id));
        }
        let [four] = network.logits(&features);
        chances.push(four);
    }
    to_probabilities(&mut chances);
    chances
}
