//! Which category the articles are of, by a linear model over the stems of their openings.

use super::Category;
use crate::article::{Article, Collection};
use crate::lexicon::IdMap;
use crate::tables::{Format, Numbers};
use crate::text::{Kind, TermId, Token, WordKey};
use crate::{Result, Tables};

/// How many tokens of the body are read. News states its subject early.
const OPENING_TOKENS: usize = 250;
/// A category wins when its probability is at least this share of that of "other news".
const MARGIN: f32 = 0.8;
/// The same for five articles or more, where the later ones drift from the event to its politics.
const MARGIN_OF_MANY: f32 = 0.4;

/// The stems of an article's headline and opening, as a vector of unit length.
pub fn features(article: &Article) -> Vec<(TermId, f32)> {
    let mut found: Vec<(TermId, f32)> = Vec::new();
    let mut places = IdMap::<u32>::with_capacity(OPENING_TOKENS);
    let mut add = |tokens: &[Token], value: f32| {
        let words = tokens.iter().take(OPENING_TOKENS);
        for token in words.filter(|token| token.is_content() && token.kind == Kind::Word) {
            let place = *places.get_or_insert_with(token.term.0, || {
                found.push((token.term, 0.0));
                found.len() as u32 - 1
            });
            found[place as usize].1 += value;
        }
    };
    if let Some(headline) = &article.headline {
        add(&headline.tokens, 3.0);
    }
    let mut read = 0;
    for sentence in article.body() {
        add(article.tokens_in(sentence), if read < 30 { 3.0 } else { 1.0 });
        read += sentence.tokens.len();
        if read >= OPENING_TOKENS {
            break;
        }
    }
    // The floor keeps one word of a very short text from deciding alone.
    let total = found.iter().map(|feature| feature.1).sum::<f32>().max(50.0);
    for feature in &mut found {
        feature.1 = (feature.1 / total).sqrt();
    }
    found
}

/// A view of the category table. The last of its six classes is other news.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    biases: &'a [u8],
    stems: &'a [[u8; 3]],
    weights: &'a [u8],
}

impl<'a> Model<'a> {
    /// Sections: a bias per category; sorted stems; and for each stem a category and a weight.
    pub const FORMAT: Format = Format { name: "aspects", magic: *b"GMAS", version: 1 };
    /// Biases are stored negated, in steps of this size.
    pub const BIAS_STEP: f32 = 0.05;
    /// A weight is a signed number of these steps, in the high five bits of its byte.
    pub const WEIGHT_STEP: f32 = 1.5;

    /// Views the table.
    pub fn new(tables: &Tables<'a>) -> Result<Self> {
        let [biases, stems, weights] = Self::FORMAT.sections(tables.aspects)?;
        if biases.len() != Category::ALL.len() || Numbers::<3>::new(stems).len() != weights.len() {
            return Err(Self::FORMAT.damaged());
        }
        Ok(Self { biases, stems: stems.as_chunks().0, weights })
    }

    /// The three bytes under which a stem is filed, most significant first.
    pub fn fingerprint(stem: WordKey) -> [u8; 3] {
        let [_, bytes @ ..] = stem.0.to_be_bytes();
        bytes
    }

    /// A stem's weight for each class.
    pub(super) fn weights(&self, stem: WordKey) -> [f32; 6] {
        let number = |&[a, b, c]: &[u8; 3]| u32::from_be_bytes([0, a, b, c]);
        let sought = number(&Self::fingerprint(stem));
        let first = self.stems.partition_point(|listed| number(listed) < sought);
        let mut weights = [0.0; 6];
        let entries = self.stems[first..].iter().zip(&self.weights[first..]);
        for (_, &byte) in entries.take_while(|entry| number(entry.0) == sought) {
            weights[usize::from(byte & 7) % 6] =
                f32::from(byte.cast_signed() >> 3) * Self::WEIGHT_STEP;
        }
        weights
    }

    /// The probability of each of [`Category::ALL`], and last that of other news.
    pub fn probabilities(&self, features: impl Iterator<Item = (WordKey, f32)>) -> [f32; 6] {
        let mut scores = [0.0; 6];
        for (score, &bias) in scores.iter_mut().zip(self.biases) {
            *score = -f32::from(bias) * Self::BIAS_STEP;
        }
        for (stem, value) in features {
            for (score, weight) in scores.iter_mut().zip(self.weights(stem)) {
                *score += weight * value;
            }
        }
        softmax(scores)
    }

    /// The probabilities of a collection's articles, averaged.
    pub fn mean_probabilities(&self, collection: &Collection) -> [f32; 6] {
        let stem = |(term, value)| (collection.vocabulary.term(term).key, value);
        let mut sums = [0.0; 6];
        for article in &collection.articles {
            let shares = match article.is_english {
                true => self.probabilities(features(article).into_iter().map(stem)),
                false => [0.0, 0.0, 0.0, 0.0, 0.0, 1.0],
            };
            for (sum, share) in sums.iter_mut().zip(shares) {
                *sum += share / collection.articles.len() as f32;
            }
        }
        sums
    }

    /// The category of a collection's articles taken together.
    pub fn classify(&self, collection: &Collection) -> Option<Category> {
        let sums = self.mean_probabilities(collection);
        let best = (1..5).fold(0, |best, next| if sums[next] > sums[best] { next } else { best });
        let margin = if collection.articles.len() < 5 { MARGIN } else { MARGIN_OF_MANY };
        (sums[best] > sums[5] * margin).then_some(Category::ALL[best])
    }
}

/// Scores as probabilities.
pub fn softmax(scores: [f32; 6]) -> [f32; 6] {
    let highest = scores.into_iter().fold(0.0, f32::max);
    let odds = scores.map(|score| libm::expf(score - highest));
    let total: f32 = odds.iter().sum();
    odds.map(|odd| odd / total)
}
