//! Closed lists of the small words in and around names.

use crate::text::{WordSet, word_set};

/// For lists that every name is tested against: a nearly empty table makes a miss predictable.
type SparseSet = WordSet<512>;

/// Lower-case words inside the names of bodies and places.
pub(super) static JOINERS: SparseSet = WordSet::new("of and for the on upon 's y e et");

/// Lower-case words that may also begin a name.
pub(super) static PARTICLES: SparseSet = WordSet::new(
    "al el bin bint ibn ben de del della der den di da das do dos du des la le las los van von ul",
);

/// Nouns that end a name even where a paper's style leaves them in lower case.
pub(super) static HEADS: SparseSet = WordSet::new(
    "party province county river island islands valley airport hospital prison
        university ministry council",
);

word_set! {
    /// Function words that begin no name, even in mid-sentence.
    pub(super) NEVER_FIRST = "the mr mrs ms i'm i've i'd i'll"
}

/// The commonest capitalised words that name nobody.
pub(super) static WEEKDAYS: SparseSet =
    WordSet::new("monday tuesday wednesday thursday friday saturday sunday");

/// Endings that a name often goes without.
pub(super) static SUFFIXES: SparseSet = WordSet::new(
    "jr sr ii iii iv inc corp co cos ltd llc llp plc ag sa s.a nv n.v gmbh corporation company",
);

word_set! {
    /// Short forms whose full stop belongs to the name that they end.
    pub(super) ABBREVIATIONS = "jr sr inc corp co cos ltd bros assn dept univ st ave blvd rd"
}

word_set! {
    /// The American states as wire services shorten them, each with a full stop.
    pub(super) STATES = "ala ariz ark calif colo conn del fla ga ill ind kan kans ky la md mass mich
        minn miss mo mont neb nev okla ore pa tenn tex va vt wash wis wyo"
}

word_set! {
    /// Months that are also given names.
    pub NAMING_MONTHS = "april may june august"
}

word_set! {
    /// Words after which those are months.
    pub BEFORE_MONTHS = "in since until till by from of through during before after early late mid
        that each every"
}
