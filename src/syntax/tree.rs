//! An unlabelled tree as it grows.

use super::Word;

/// The index of a word that is not there.
pub(super) const NONE: u32 = u32::MAX;

/// The dependents on one side of a word.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub outermost: u32,
    pub second: u32,
    pub count: u32,
    /// A bit for each fine tag among them.
    pub tags: u32,
    /// The farthest word of the phrase on this side.
    pub edge: u32,
}

/// The arcs at one word.
#[derive(Clone, Copy)]
pub(super) struct Arcs {
    pub head: u32,
    pub left: Side,
    pub right: Side,
}

const BARE: Side = Side { outermost: NONE, second: NONE, count: 0, tags: 0, edge: NONE };

/// The arcs among a sentence's words.
#[derive(Clone)]
pub struct Tree(Vec<Arcs>);

impl Tree {
    /// `len` words with no arcs.
    pub fn new(len: usize) -> Self {
        let alone =
            |edge| Arcs { head: NONE, left: Side { edge, ..BARE }, right: Side { edge, ..BARE } };
        Self((0..len as u32).map(alone).collect())
    }

    /// The word that this one depends on.
    pub fn head(&self, word: usize) -> Option<usize> {
        Some(self.arcs(word).head).filter(|&head| head != NONE).map(|head| head as usize)
    }

    /// Adds an arc. A word takes its dependents from the nearest outwards, each with all its own.
    pub fn link(&mut self, words: &[Word], head: usize, dependent: usize) {
        self.0[dependent].head = head as u32;
        let Arcs { left, right, .. } = self.0[dependent];
        let arcs = &mut self.0[head];
        let (side, edge) = if dependent < head {
            (&mut arcs.left, left.edge)
        } else {
            (&mut arcs.right, right.edge)
        };
        *side = Side {
            outermost: dependent as u32,
            second: side.outermost,
            count: side.count + 1,
            tags: side.tags | 1 << (words[dependent].tag % 32),
            edge,
        };
    }

    #[inline(always)]
    pub(super) fn arcs(&self, word: usize) -> &Arcs {
        self.0.get(word).unwrap_or(&Arcs { head: NONE, left: BARE, right: BARE })
    }
}
