//! Finding the articles that resemble a given one, from their words alone.

use crate::article::Input;
use crate::lexicon::{IdMap, Lexicon, Vocabulary};
use crate::order::sorted_indices;

/// An article is judged by its headline and this much of its text.
const OPENING_BYTES: usize = 16_000;
/// Below this cosine, two articles are seldom on one subject.
const MIN_SIMILARITY: f32 = 0.15;
/// Enough for a domain, and few enough that distant matches do not drown the close ones.
const MAX_RETRIEVED: usize = 100;

/// An article's stems with their tf × idf weights, of unit length.
pub struct Profile {
    weights: Vec<(u32, f32)>,
    positions: IdMap<u32>,
    /// How much text it was made from.
    pub bytes: usize,
}

impl Profile {
    /// Reads the start of an article.
    pub fn new(lexicon: Lexicon, article: &Input) -> Self {
        let parts = [article.headline.as_deref().unwrap_or(""), &article.text];
        let parts = parts.map(|part| opening(part, OPENING_BYTES));
        let bytes = parts[0].len() + parts[1].len();
        let mut vocabulary = Vocabulary::new(lexicon, bytes);
        let tokens = parts.map(|part| vocabulary.read(part));
        let mut counts = vec![0.0; vocabulary.terms.len()];
        for token in tokens.iter().flatten().filter(|token| token.is_content()) {
            counts[token.term.index()] += 1.0;
        }
        let (mut weights, mut positions) = (Vec::new(), IdMap::with_capacity(counts.len()));
        for (term, count) in vocabulary.terms.iter().zip(counts).filter(|entry| entry.1 > 0.0) {
            positions.get_or_insert_with(term.key.0, || weights.len() as u32);
            weights.push((term.key.0, count * term.idf));
        }
        let length = libm::sqrtf(weights.iter().map(|(_, weight)| weight * weight).sum());
        weights.iter_mut().for_each(|(_, weight)| *weight /= length.max(f32::EPSILON));
        Self { weights, positions, bytes }
    }

    /// The cosine of the two, from 0 to 1.
    pub fn similarity(&self, other: &Self) -> f32 {
        let shared = |&(stem, weight): &(u32, f32)| {
            Some(weight * self.weights[self.positions.get(stem)? as usize].1)
        };
        other.weights.iter().filter_map(shared).sum()
    }
}

/// The positions of the articles that are alike enough, most alike first.
pub fn most_alike(similarities: &[f32]) -> Vec<u32> {
    let mut order =
        sorted_indices(similarities.len(), &|a, b| similarities[b].total_cmp(&similarities[a]));
    let alike = order.partition_point(|&article| similarities[article as usize] >= MIN_SIMILARITY);
    order.truncate(alike.min(MAX_RETRIEVED));
    order
}

/// At most `limit` bytes from the start of `text`, cut at the strongest break in their second half.
pub fn opening(text: &str, limit: usize) -> &str {
    if text.len() <= limit {
        return text;
    }
    let bytes = &text.as_bytes()[..limit];
    let breaks: [&[u8]; 6] = [b"\n\n", b"\n\r\n", b".\n", b".\r", b". ", b" "];
    let after = |mark: &[u8]| (limit / 2..limit).rfind(|&end| bytes[..end].ends_with(mark));
    let anywhere = || (0..limit).rfind(|&end| text.is_char_boundary(end));
    &text[..breaks.into_iter().find_map(after).or_else(anywhere).unwrap_or(0)]
}
