//! The second, closer look: what each word, and each pair of adjacent words, of the shortlisted
//! sentences is worth.

use wide::f32x4;

use super::brief::Brief;
use super::coverage::{Coverage, Gram};
use super::observer::Observer;
use super::pair_chances::{PairNetwork, pair_chances};
use super::pairs::Pairs;
use super::steering::Steering;
use super::stories::Story;
use super::survey::Survey;
use super::word_chances::{WordNetwork, word_chances};

/// The width of the word and pair networks' hidden layers. They run hundreds of times an article,
/// and twice the width scores no better.
pub const GRAM_UNITS: usize = 8;
/// What a word is worth beside a pair. At 0 only phrases count; at 1 keywords crowd them out.
const WORD_WEIGHT: f32 = 0.7;
/// A phrase's chance of standing twice in a summary, as a multiple of its chance squared.
const PAIR_AGAIN: f32 = 0.3;

/// A story whose sentences have been scored.
pub(super) struct Scored<'a> {
    pub story: &'a Story<'a>,
    pub survey: &'a Survey,
    pub brief: &'a Brief<'a>,
    pub scores: &'a [f32],
}

impl Scored<'_> {
    /// Values the grams of the `listed` sentences. They are numbered: terms, then pairs, then goals.
    #[inline(never)]
    pub fn value(
        &self,
        listed: &[u32],
        networks: (&WordNetwork, &PairNetwork),
        steering: &Steering,
        observer: &mut impl Observer,
    ) -> Coverage {
        let words = word_chances(self, listed, networks.0, observer);
        let pairs = Pairs::count(self, listed);
        let chances = pair_chances(self, &pairs, &words, networks.1, observer);

        let mut grams =
            Vec::with_capacity(words.len() + pairs.distinct.len() + Steering::MOST_GOALS + 1);
        grams.extend(words.iter().map(|word| Gram {
            worth: WORD_WEIGHT * word.chance,
            again: word.again,
            is_shared: word.listed > 1,
        }));
        steering.steer_words(&mut grams);
        let first_pair = grams.len() as u32;
        grams.push(Gram::default());
        grams.extend(pairs.distinct[1..].iter().enumerate().map(|(at, pair)| {
            let worth = chances[at / 4].as_array()[at % 4];
            Gram { worth, again: worth * PAIR_AGAIN, is_shared: pair.listed > 1 }
        }));
        let first_goal = grams.len() as u32;
        grams.extend(steering.goals());

        let most_uses = 2 * pairs.uses.len() + Steering::MOST_GOALS * listed.len();
        let (mut coverage, mut rest) =
            (Coverage::new(grams, listed.len(), most_uses), &pairs.uses[1..]);
        for &index in listed {
            let (words, own);
            words = self.survey.words_of(index as usize);
            (own, rest) = rest.split_at(words.len());
            coverage.extend(words.iter().map(|word| word.term() as u32));
            coverage.extend(own.iter().map(|used| first_pair + used.pair));
            coverage.extend(steering.goals_met(index as usize).map(|goal| first_goal + goal));
            coverage.end_sentence();
        }
        coverage
    }
}

/// Turns four items' vectors of four facts into four vectors of one fact each.
#[inline(always)]
pub(super) fn by_fact<Item>(items: &[Item; 4], facts: impl Fn(&Item) -> f32x4) -> [f32x4; 4] {
    f32x4::transpose([facts(&items[0]), facts(&items[1]), facts(&items[2]), facts(&items[3])])
}

/// One fact of four items.
#[inline(always)]
pub(super) fn gather<Item>(items: &[Item; 4], fact: impl Fn(&Item) -> f32) -> f32x4 {
    f32x4::from([fact(&items[0]), fact(&items[1]), fact(&items[2]), fact(&items[3])])
}

/// One item's features out of four items'.
pub(super) fn lane_of<const N: usize>(features: &[f32x4; N], lane: usize) -> [f32; N] {
    features.map(|feature| feature.to_array()[lane])
}

/// The larger of two numbers that are not negative. `f32::max` is slow in wasm, for NaN's sake.
#[inline(always)]
pub(super) fn larger(a: f32, b: f32) -> f32 {
    f32::from_bits(a.to_bits().max(b.to_bits()))
}
