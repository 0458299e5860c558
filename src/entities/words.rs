//! Closed lists of the small words in and around names.

use crate::text::word_set;

word_set! {
    /// Lower-case words inside the names of bodies and places.
    pub(super) JOINERS = "of and for the on in upon 's y e et"
}

word_set! {
    /// Lower-case words that may also begin a name.
    pub(super) PARTICLES =
        "al el bin bint ibn ben de del della der den di da das do dos du des la le las los van von ul"
}

word_set! {
    /// Function words that begin no name, even in mid-sentence.
    pub(super) NEVER_FIRST = "the mr mrs ms i'm i've i'd i'll"
}

word_set! {
    /// Endings that a name often goes without.
    pub(super) SUFFIXES =
        "jr sr ii iii iv inc corp co cos ltd llc llp plc ag sa s.a nv n.v gmbh corporation company"
}

word_set! {
    /// Short forms whose full stop belongs to the name that they end.
    pub(super) ABBREVIATIONS = "
        jr sr inc corp co cos ltd bros assn dept univ st ave blvd rd
        ala ariz ark calif colo conn del fla ga ill ind kan kans ky la md mass mich minn miss mo mont
        neb nev okla ore pa tenn tex va vt wash wis wyo ont"
}
