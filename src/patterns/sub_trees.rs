//! The connected sub-trees of a sentence, each a mask over its units.

use super::skeleton::{self, MAX_UNITS};
use super::unit::{Bond, RELATIONS, Unit};
use crate::article::Article;
use crate::lexicon::Vocabulary;
use crate::structure::Sentence;
use crate::syntax::Parser;
use crate::text::Token;

/// A pattern has from two to this many content words and classes, besides its small words.
const MAX_SIZE: u32 = 4;
/// Patterns use no more of a word's dependents than this, or a long list would yield thousands.
const MAX_DEPENDENTS: u32 = 6;

/// The sub-trees of one sentence: all that learning and matching need of it.
#[derive(Clone, Debug, Default)]
pub struct SubTrees {
    pub(super) units: Box<[Unit]>,
    /// Shared by sentences that have the same words in the same order.
    pub(super) wording: u64,
}

/// One sub-tree.
#[derive(Clone, Copy, Debug)]
pub struct SubTree {
    /// A bit for each unit in it.
    pub members: u64,
    /// Shared by all instances of one pattern.
    pub key: u64,
}

impl SubTrees {
    /// Parses a sentence of an article that was read with its entities.
    /// One in another language than English has no sub-trees.
    pub fn of(
        parser: &mut Parser,
        vocabulary: &Vocabulary,
        article: &Article,
        sentence: &Sentence,
    ) -> Self {
        if !article.is_english {
            return Self::default();
        }
        Self {
            units: skeleton::units(parser, vocabulary, article, sentence).into(),
            wording: wording(article.tokens_in(sentence)),
        }
    }

    /// Visits each sub-tree that is within the bounds, and holds a content word and an argument.
    pub(super) fn each(&self, visit: &mut dyn FnMut(SubTree)) {
        let mut growth = Growth {
            units: &self.units,
            dependents: [[0; MAX_UNITS]; 3],
            content_words: 0,
            arguments: 0,
            root: 0,
            visit,
        };
        for (index, unit) in self.units.iter().enumerate() {
            if let Some(head) = unit.head {
                let siblings = &mut growth.dependents[unit.bond() as usize][usize::from(head)];
                *siblings |= u64::from(siblings.count_ones() < MAX_DEPENDENTS) << index;
                growth.arguments |= u64::from(unit.is_argument()) << index;
            }
            growth.content_words |= u64::from(unit.is_free() && unit.class.is_none()) << index;
        }
        for root in (0..self.units.len()).filter(|&unit| self.units[unit].is_free()) {
            growth.root = root;
            growth.grow(growth.phrase(root), growth.dependents(Bond::Free, root), 1);
        }
    }

    /// The mean of ln(DN / df) over the words among `members`. A class is not a word.
    pub(super) fn mean_idf(&self, members: u64) -> f64 {
        let words = indices(members).map(|unit| &self.units[unit]).filter(|it| it.class.is_none());
        let (sum, count) =
            words.fold((0.0, 0.0), |(sum, count), word| (sum + word.idf, count + 1.0));
        f64::from(sum) / count
    }
}

struct Growth<'a> {
    units: &'a [Unit],
    /// By bond, then by head.
    dependents: [[u64; MAX_UNITS]; 3],
    content_words: u64,
    arguments: u64,
    root: usize,
    visit: &'a mut dyn FnMut(SubTree),
}

impl Growth<'_> {
    /// Extends a sub-tree by each unit of `frontier` in turn. One that has had its turn stays out,
    /// so that no sub-tree is reached twice.
    fn grow(&mut self, members: u64, mut frontier: u64, size: u32) {
        for unit in indices(frontier) {
            frontier &= !(1 << unit);
            let links = indices(self.dependents(Bond::Link, unit)).map(|link| self.phrase(link));
            let members = links.fold(members | self.phrase(unit), |members, link| members | link);
            let arguments = self.arguments & !(1 << self.root);
            if members & self.content_words != 0 && members & arguments != 0 {
                (self.visit)(SubTree { members, key: key(self.units, members, self.root) });
            }
            if size + 1 < MAX_SIZE {
                self.grow(members, frontier | self.dependents(Bond::Free, unit), size + 1);
            }
        }
    }

    /// A unit with the small words that never leave it.
    fn phrase(&self, unit: usize) -> u64 {
        1 << unit | self.dependents(Bond::Always, unit)
    }

    fn dependents(&self, bond: Bond, head: usize) -> u64 {
        self.dependents[bond as usize][head]
    }
}

/// A hash of the tree that `members` make under `root`. Word order plays no part in it.
pub fn key(units: &[Unit], members: u64, root: usize) -> u64 {
    let dependents = indices(members).filter(|&unit| units[unit].head == Some(root as u8));
    mix(dependents.fold(units[root].identity.into(), |sum: u64, unit| {
        let family = RELATIONS[usize::from(units[unit].relation)].2;
        sum.wrapping_add(mix(key(units, members, unit) ^ u64::from(family)))
    }))
}

/// A hash of the words among `tokens`, whatever their case and punctuation.
pub fn wording(tokens: &[Token]) -> u64 {
    let words = tokens.iter().filter(|token| token.is_word());
    words.fold(0, |hash, word| mix(hash ^ u64::from(word.key.0)))
}

/// The positions of the bits of a mask, from the lowest.
pub fn indices(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}

/// Scrambles a hash.
pub fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 32).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 29).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    value ^ value >> 32
}
