//! Attaching words to their heads, by the arc-hybrid system of transitions. A sentence of n words
//! takes 2n - 1 moves, and any legal moves end in one projective tree.

use super::atoms::Atoms;
use super::tree::NONE;
use super::{Tree, Weights, Word, tags};

/// A transition. As a number it is the class that the model scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Push the next word on the stack.
    Shift,
    /// Pop the top word, as a dependent of the next word.
    Left,
    /// Pop the top word, as a dependent of the word beneath it.
    Right,
}

/// Every move, in the order of classes.
pub const MOVES: [Move; 3] = [Move::Shift, Move::Left, Move::Right];

/// A parse in progress.
pub struct State<'a> {
    words: &'a [Word],
    /// The words that have been read and have no head yet.
    pub stack: Vec<usize>,
    /// The first word that has not been read.
    pub next: usize,
    /// The arcs so far.
    pub tree: Tree,
    /// For each word, the first verb after it.
    next_verb: Vec<u32>,
}

/// The tree that the best move at each step builds.
pub(super) fn attach(words: &[Word], model: &Weights) -> Tree {
    let mut state = State::new(words);
    while !state.is_finished() {
        // A fourth lane costs nothing in a vector.
        let scores = if state.has_choice() { model.scores(&state.features()) } else { [0; 4] };
        let legal = MOVES.into_iter().filter(|&step| state.allows(step));
        state.apply(legal.max_by_key(|&step| scores[step as usize]).unwrap_or(Move::Shift));
    }
    state.tree
}

impl<'a> State<'a> {
    /// The start of a parse of tagged words.
    pub fn new(words: &'a [Word]) -> Self {
        let mut next_verb = vec![NONE; words.len()];
        for index in (1..words.len()).rev() {
            let is_verb = tags::is_verbal(words[index].tag);
            next_verb[index - 1] = if is_verb { index as u32 } else { next_verb[index] };
        }
        Self {
            words,
            stack: Vec::with_capacity(16),
            next: 0,
            tree: Tree::new(words.len()),
            next_verb,
        }
    }

    /// Whether only the root is left.
    pub fn is_finished(&self) -> bool {
        self.next == self.words.len() && self.stack.len() <= 1
    }

    /// Whether more than one move is legal.
    pub fn has_choice(&self) -> bool {
        self.allows(Move::Left)
    }

    /// Whether a move is legal.
    pub fn allows(&self, step: Move) -> bool {
        let has_next = self.next < self.words.len();
        match step {
            Move::Shift => has_next,
            Move::Left => has_next && !self.stack.is_empty(),
            Move::Right => self.stack.len() > 1,
        }
    }

    /// Makes a legal move.
    pub fn apply(&mut self, step: Move) {
        if step == Move::Shift {
            self.stack.push(self.next);
            self.next += 1;
        } else if let Some(dependent) = self.stack.pop() {
            let head = if step == Move::Left { self.next } else { self.stacked(0) };
            self.tree.link(self.words, head, dependent);
        }
    }

    #[inline(always)]
    fn stacked(&self, depth: usize) -> usize {
        *self.stack.get(self.stack.len().wrapping_sub(depth + 1)).unwrap_or(&(NONE as usize))
    }

    /// What the model sees. `s0`, `s1`... are the stack from its top, and `b0`, `b1`... the unread
    /// words. `s0l` and `s0r` are the outermost dependents of `s0`, and `s0l2` the next one in.
    #[rustfmt::skip]
    pub fn features(&self) -> [u32; 108] {
        let (words, next) = (self.words, self.next);
        let (top, under) = (self.stacked(0), self.stacked(1));
        let [top_arcs, under_arcs, next_arcs] = [top, under, next].map(|word| self.tree.arcs(word));
        let mut atoms = Atoms::default();
        let s0 = atoms.slot(words, top);
        let s1 = atoms.slot(words, under);
        let s2 = atoms.slot(words, self.stacked(2));
        let s3 = atoms.slot(words, self.stacked(3));
        let b0 = atoms.slot(words, next);
        let b1 = atoms.slot(words, next + 1);
        let b2 = atoms.slot(words, next + 2);
        let b3 = atoms.slot(words, next + 3);
        let s0l = atoms.slot(words, top_arcs.left.outermost as usize);
        let s0l2 = atoms.slot(words, top_arcs.left.second as usize);
        let s0r = atoms.slot(words, top_arcs.right.outermost as usize);
        let s0r2 = atoms.slot(words, top_arcs.right.second as usize);
        let s1l = atoms.slot(words, under_arcs.left.outermost as usize);
        let s1r = atoms.slot(words, under_arcs.right.outermost as usize);
        let b0l = atoms.slot(words, next_arcs.left.outermost as usize);
        let b0l2 = atoms.slot(words, next_arcs.left.second as usize);
        let before_s0 = atoms.slot(words, (top_arcs.left.edge as usize).wrapping_sub(1));
        let s0_end = atoms.slot(words, top_arcs.right.edge as usize);
        let verb_at = self.next_verb.get(next).map_or(NONE, |&verb| verb) as usize;
        let verb = atoms.slot(words, verb_at);
        let to_verb = atoms.distance(next, verb_at);
        let ahead = atoms.distance(top, next);
        let behind = atoms.distance(under, top);
        let s0_lefts = atoms.of(top_arcs.left.tags);
        let s0_rights = atoms.of(top_arcs.right.tags);
        let s1_lefts = atoms.of(under_arcs.left.tags);
        let s1_rights = atoms.of(under_arcs.right.tags);
        let b0_lefts = atoms.of(next_arcs.left.tags);
        let s0_count = atoms.of(top_arcs.left.count.min(5) * 8 + top_arcs.right.count.min(3));
        let depth = atoms.of(self.stack.len().min(6) as u32);
        let (s0_b0, s1_s0) = (s0.tag ^ b0.tag, s1.tag ^ s0.tag);
        let core = s1_s0 ^ b0.tag;
        [
            // Single words
            s0.word, s0.tag, s0.word ^ s0.tag, s0.narrow, s1.word, s1.tag, s1.narrow,
            b0.word, b0.tag, b0.word ^ b0.tag, b0.narrow, b1.word, b1.tag, b2.word, s2.word,
            s0l.word, s0r.word, s1l.word, s1r.word, b0l.word,
            // The two arcs on offer
            s0_b0, s0.word ^ b0.word, s0.word ^ b0.tag, s0.tag ^ b0.word, s0.broad ^ b0.broad,
            s0.narrow ^ b0.tag, s0.tag ^ b0.narrow, s0_b0 ^ ahead, s0.word ^ ahead,
            s1_s0, s1.word ^ s0.word, s1.word ^ s0.tag, s1.tag ^ s0.word, s1.broad ^ s0.broad,
            s1.narrow ^ s0.tag, s1.tag ^ s0.narrow, s1_s0 ^ behind, s0.shape ^ b0.shape,
            s1.shape ^ s0.shape ^ b0.shape,
            // Their surroundings
            core, s1_s0 ^ b0.word, s1.tag ^ s0.word ^ b0.tag, s1.word ^ s0_b0, core ^ b1.tag,
            core ^ s2.tag, s1_s0 ^ s2.tag, s1_s0 ^ s2.tag ^ s3.tag, s0_b0 ^ depth,
            s0_b0 ^ b1.tag, s0_b0 ^ b1.word, s0.tag ^ b0.word ^ b1.tag, s0.word ^ b0.tag ^ b1.tag,
            s0_b0 ^ b1.tag ^ b2.tag, b0.tag ^ b1.tag ^ b2.tag, b0.tag ^ b1.tag ^ b2.tag ^ b3.tag,
            b0.word ^ b1.word, s0.tag ^ b0.tag ^ b1.broad, s0.broad ^ b0.word, s1.broad ^ b0.word,
            s1.word ^ b0.word, s0.narrow ^ b0.word, s0.broad ^ b0.tag ^ b1.broad,
            s0_b0 ^ verb.tag, b0.tag ^ verb.tag ^ to_verb, s1_s0 ^ verb.tag,
            s0.tag ^ s0l.tag ^ verb.tag, s0.tag ^ before_s0.word, s0_b0 ^ s0_end.tag,
            // Their dependents
            s0.tag ^ s0_lefts, s0.tag ^ s0_rights, s1.tag ^ s1_lefts, s1.tag ^ s1_rights,
            b0.tag ^ b0_lefts, s0_b0 ^ b0_lefts, s0_b0 ^ s0_lefts, s1_s0 ^ s0_lefts,
            s1_s0 ^ s1_lefts, s0.tag ^ s0_count, s0.word ^ s0_count,
            s0_b0 ^ s0l.tag, s0_b0 ^ s0r.tag, s0_b0 ^ b0l.tag, s0_b0 ^ s0l.word, s0_b0 ^ b0l.word,
            s1_s0 ^ s0l.tag, s1_s0 ^ s0r.tag, s1_s0 ^ s1l.tag, s1_s0 ^ s1r.tag, s1_s0 ^ s0l.word,
            core ^ s0l.tag, core ^ b0l.tag, s0_b0 ^ s0l.tag ^ b0l.tag, s1_s0 ^ s0l.tag ^ s1l.tag,
            s0.tag ^ s0l.tag ^ s0l2.tag, s0.tag ^ s0r.tag ^ s0r2.tag, b0.tag ^ b0l.tag ^ b0l2.tag,
            s0.tag ^ s0l2.word, s1.word ^ s0l.word, s1.narrow ^ s0l.word, s0.word ^ s0l.word,
            s0.word ^ b0l.word, s0l.word ^ b0l.word, s0l.word ^ s1l.word, s2.tag ^ s1.tag ^ s0l.word,
            s0.tag ^ s0l.tag ^ b0.word, s0.tag ^ s0l.tag ^ b0.tag ^ b1.tag,
            s1.tag ^ s1l.tag ^ b0.tag, s0.narrow ^ b0.narrow,
        ]
    }
}
