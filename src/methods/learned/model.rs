//! The ranker table: what was learned of single words, and three sets of three networks.

use crate::Result;
use crate::lexicon::{Lexicon, Term};
use crate::tables::{Format, Numbers};
use crate::text::WordKey;

/// A view of the ranker table.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    /// By lexicon slot: salience in the high four bits and cue in the low four, both signed.
    words: &'a [u8],
    /// By [`Model::pair_slot`]: signed salience.
    pairs: &'a [u8; PAIR_SLOTS],
    /// Sentence, word and pair networks for each [`Genre`].
    networks: [[&'a [u8]; 3]; 3],
}

/// Pairs of words share this many salience values, by hash.
pub const PAIR_SLOTS: usize = 8192;

impl<'a> Model<'a> {
    /// Sections: the lexicon's stamp, words, pairs, then the nine networks.
    pub const FORMAT: Format = Format { name: "ranker", magic: *b"GMRK", version: 1 };

    /// Views `table`, which must have been trained with `lexicon`.
    pub fn new(table: &'a [u8], lexicon: &Lexicon) -> Result<Self> {
        let [stamp, words, pairs, a, b, c, d, e, f, g, h, i] = Self::FORMAT.sections(table)?;
        match pairs.try_into() {
            Ok(pairs) if Numbers::<4>::new(stamp).get(0) == Some(lexicon.stamp) => {
                Ok(Self { words, pairs, networks: [[a, b, c], [d, e, f], [g, h, i]] })
            }
            _ => Err(Self::FORMAT.damaged()),
        }
    }

    /// Where the salience of two adjacent stems is kept.
    #[inline]
    pub fn pair_slot(first: WordKey, second: WordKey) -> usize {
        ((first.0.rotate_left(13) ^ second.0).wrapping_mul(0x9E37_79B1) >> 16) as usize % PAIR_SLOTS
    }

    /// Salience: how much likelier than its frequency suggests a word is to be in a summary.
    /// Cue: what it says of the sentence around it.
    #[inline]
    pub(super) fn salience_and_cue(&self, term: &Term) -> (f32, f32) {
        let byte = self.words.get(usize::from(term.slot)).map_or(0, |byte| byte.cast_signed());
        (f32::from(byte >> 4), f32::from(byte << 4 >> 4))
    }

    #[inline]
    pub(super) fn pair_salience(&self, first: WordKey, second: WordKey) -> f32 {
        self.pairs[Self::pair_slot(first, second)].cast_signed().into()
    }

    pub(super) fn networks(&self, genre: Genre) -> [&'a [u8]; 3] {
        self.networks[genre as usize]
    }
}

/// The kinds of summary, each with networks of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Genre {
    /// A paragraph on one article.
    Abstract,
    /// A few sentences on one article.
    Highlights,
    /// A summary of several articles.
    Digest,
}
