//! The hook through which training sees the very features that ship.

use super::model::Genre;
use super::network::CONTEXT;
use crate::select::Candidate;
use crate::text::TermId;

/// Is shown each input of each network. Summarizing uses `()`, which compiles to nothing.
pub trait Observer {
    /// False spares the work of showing it words and pairs.
    const IS_WATCHING: bool = true;

    /// A story begins; what follows shares its context.
    fn story(&mut self, _context: &[f32; CONTEXT], _genre: Genre) {}
    /// A sentence is scored.
    fn sentence(&mut self, _features: &[f32], _candidate: &Candidate) {}
    /// A word is valued.
    fn word(&mut self, _features: &[f32], _term: TermId) {}
    /// A pair of adjacent words is valued.
    fn pair(&mut self, _features: &[f32], _terms: [TermId; 2]) {}
}

impl Observer for () {
    const IS_WATCHING: bool = false;
}

/// The plain names under which features are explained, and left out in the ablation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Where it stands in its article.
    Lead,
    /// How much the text dwells on its words.
    Topic,
    /// Words that summaries tend to keep or drop.
    Wording,
    /// Words shared with the headline.
    Headline,
    /// Names and figures.
    Names,
    /// How many of the articles say it.
    Spread,
    /// Length, quotation and punctuation.
    Style,
    /// Words shared with the query.
    Query,
    /// Words that known articles lack.
    Novelty,
}

impl Group {
    /// Every variant.
    pub const ALL: [Self; 9] = [
        Self::Lead,
        Self::Topic,
        Self::Wording,
        Self::Headline,
        Self::Names,
        Self::Spread,
        Self::Style,
        Self::Query,
        Self::Novelty,
    ];
    /// In the same order.
    pub const NAMES: [&'static str; 9] =
        ["lead", "topic", "wording", "headline", "names", "spread", "style", "query", "novelty"];
}

/// Declares a network's inputs once: their groups as a constant, and their values as a function.
macro_rules! features {
    ($(#[$doc:meta])* $groups:ident, fn $name:ident($($argument:ident: $type:ty),*) -> $number:ty {
        $(let $binding:pat = $bound:expr;)*
        { $($group:ident: $($value:expr),+;)+ }
    }) => {
        $(#[$doc])*
        pub const $groups: &[$crate::methods::learned::Group] =
            &[$($({ stringify!($value); $crate::methods::learned::Group::$group }),+),+];

        #[inline(always)]
        pub(super) fn $name($($argument: $type),*) -> [$number; $groups.len()] {
            $(let $binding = $bound;)*
            [$($($value),+),+]
        }
    };
}
pub(super) use features;
