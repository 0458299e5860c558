//! Naming the relation of each arc, once the whole tree is known.

use super::atoms::Atoms;
use super::{Tree, Word};

/// How many relations the model chooses among.
pub const COUNT: usize = 48;

/// The Universal Dependencies relations of English, less `root` and the rarest subtypes.
#[rustfmt::skip]
pub const RELATIONS: [&str; COUNT] = [
    "dep", "acl", "acl:relcl", "advcl", "advcl:relcl", "advmod", "amod", "appos", "aux", "aux:pass",
    "case", "cc", "cc:preconj", "ccomp", "compound", "compound:prt", "conj", "cop", "csubj", "det",
    "det:predet", "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list",
    "mark", "nmod", "nmod:desc", "nmod:poss", "nmod:unmarked", "nsubj", "nsubj:outer", "nsubj:pass",
    "nummod", "obj", "obl", "obl:agent", "obl:unmarked", "orphan", "parataxis", "punct",
    "reparandum", "vocative", "xcomp",
];

/// What the model sees of the arc to the word at `index` from its head.
#[rustfmt::skip]
pub fn features(words: &[Word], tree: &Tree, index: usize) -> [u32; 30] {
    let arcs = tree.arcs(index);
    let head_at = arcs.head as usize;
    let head_arcs = tree.arcs(head_at);
    let mut atoms = Atoms::default();
    let this = atoms.slot(words, index);
    let head = atoms.slot(words, head_at);
    let grandparent = atoms.slot(words, head_arcs.head as usize);
    let first = atoms.slot(words, arcs.left.outermost as usize);
    let second = atoms.slot(words, arcs.left.second as usize);
    let last = atoms.slot(words, arcs.right.outermost as usize);
    let before = atoms.slot(words, (arcs.left.edge as usize).wrapping_sub(1));
    let after = atoms.slot(words, (arcs.right.edge as usize).wrapping_add(1));
    let before_head = atoms.slot(words, head_at.wrapping_sub(1));
    let side = atoms.of(u32::from(index < head_at));
    let distance = atoms.distance(index, head_at);
    let lefts = atoms.of(arcs.left.tags);
    let head_lefts = atoms.of(head_arcs.left.tags);
    let head_rights = atoms.of(head_arcs.right.tags);
    let (tag, pair) = (this.tag ^ side, this.tag ^ head.tag ^ side);
    [
        tag, pair, pair ^ distance, this.word ^ side, this.narrow ^ side, this.word ^ head.tag,
        head.tag ^ side, head.word ^ side, head.word ^ this.tag, head.narrow ^ tag,
        this.word ^ head.word, this.shape ^ head.shape ^ side, pair ^ grandparent.tag,
        first.word, first.tag ^ side, pair ^ first.tag, first.word ^ head.tag, second.word,
        first.tag ^ second.tag, tag ^ last.tag, lefts, tag ^ lefts,
        tag ^ head_lefts, tag ^ head_rights, tag ^ before.tag, tag ^ after.tag, before.word,
        after.word, tag ^ before_head.word, head.tag ^ side ^ before_head.tag,
    ]
}
