//! The nodes that patterns are made of, and when two of them are alike.

use crate::entities::EntityKind;
use crate::lexicon::stem;
use crate::text::{Folded, Span, WordKey, is_invisible};

/// A word, or a whole entity, in a sentence or a stored pattern.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unit {
    /// Its bytes in the article.
    pub span: Span,
    /// Its stem or class.
    pub identity: u32,
    /// A hash of the very words from the unit before to this one.
    pub wording: u32,
    /// ln(DN / df) of a word.
    pub idf: f32,
    /// An index into [`CLASSES`], if it stands for one.
    pub class: Option<u8>,
    /// The unit that it depends on.
    pub head: Option<u8>,
    /// An index into [`RELATIONS`].
    pub relation: u8,
    /// Whether any capitals in it come only from its place in a sentence or title.
    pub is_common: bool,
}

/// What stands in for the words of an entity, in the order of [`EntityKind`], or of a bare number.
pub const CLASSES: [&str; 8] =
    ["PERSON", "ORGANIZATION", "LOCATION", "DATE", "TIME", "MONEY", "PERCENT", "NUMBER"];
/// The class of a number that is no part of an entity.
pub const NUMBER: u8 = EntityKind::Percent as u8 + 1;

/// When a dependent is in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bond {
    /// A content word: in some patterns and not in others.
    Free,
    /// Whenever its head is: `not` guilty, wipe `out`.
    Always,
    /// Whenever its head's own head is: earthquake `in` LOCATION.
    Link,
}

/// The relations that patterns follow. Those of one family count as the same, since they differ
/// only in detail or in ways that the parser often mistakes.
pub const RELATIONS: [(&str, Bond, u8); 31] = [
    ("nmod", Bond::Free, 0),
    ("obl", Bond::Free, 0),
    ("nmod:unmarked", Bond::Free, 0),
    ("obl:unmarked", Bond::Free, 0),
    ("obl:agent", Bond::Free, 0),
    ("nmod:poss", Bond::Free, 1),
    ("amod", Bond::Free, 2),
    ("compound", Bond::Free, 2),
    ("nmod:desc", Bond::Free, 2),
    ("nummod", Bond::Free, 2),
    ("nsubj", Bond::Free, 3),
    ("nsubj:outer", Bond::Free, 3),
    ("nsubj:pass", Bond::Free, 4),
    ("obj", Bond::Free, 5),
    ("iobj", Bond::Free, 5),
    ("acl", Bond::Free, 6),
    ("acl:relcl", Bond::Free, 6),
    ("advcl", Bond::Free, 6),
    ("xcomp", Bond::Free, 6),
    ("ccomp", Bond::Free, 7),
    ("advmod", Bond::Free, 8),
    ("appos", Bond::Free, 9),
    ("flat", Bond::Free, 9),
    ("conj", Bond::Free, 10),
    ("case", Bond::Link, 11),
    ("mark", Bond::Link, 11),
    ("cc", Bond::Link, 12),
    ("compound:prt", Bond::Always, 13),
    ("fixed", Bond::Always, 14),
    // These two are kept for negations alone.
    ("advmod", Bond::Always, 8),
    ("det", Bond::Always, 15),
];

impl Unit {
    /// When it is in a pattern.
    pub fn bond(&self) -> Bond {
        RELATIONS[usize::from(self.relation)].1
    }

    /// Whether it takes part in what its head tells of, rather than describing or naming it:
    /// `ferry` sank and earthquake in `LOCATION`, but not `junk` bond or chief of `staff`.
    pub fn is_argument(&self) -> bool {
        match RELATIONS[usize::from(self.relation)].0 {
            "nmod" => self.class.is_some_and(|class| class != NUMBER),
            // "Ten-year-old" is a measure.
            "obl:unmarked" => self.class.is_some(),
            label => {
                ["nsubj", "obj", "iobj", "obl", "xcomp"].iter().any(|it| label.starts_with(it))
            }
        }
    }

    /// Whether it is a content word or a class, rather than a small word.
    pub fn is_free(&self) -> bool {
        self.bond() == Bond::Free
    }
}

/// The index of a relation in [`RELATIONS`].
pub fn relation_index(label: &str, is_negation: bool) -> Option<u8> {
    let mut labels = RELATIONS.iter();
    let is_named = |relation: &(&str, Bond, u8)| relation.0 == label;
    let index = if is_negation { labels.rposition(is_named) } else { labels.position(is_named) };
    index.map(|index| index as u8)
}

/// The identity that all forms of a word share. It never equals the index of a class.
pub fn identity(word: &str) -> u32 {
    let mut folded = Folded::new(word);
    folded.shorten(stem);
    folded.key().0
}

/// Whether a word is the `n't` of `didn't`, which patterns spell `not`.
pub fn is_contracted_not(word: &str) -> bool {
    word.len() <= 5 && WordKey::of_word(word) == const { crate::text::key("n't") }
}

/// A unit's word as a pattern shows it.
pub fn spelling(unit: &Unit, text: &str) -> String {
    let written = unit.span.of(text);
    if is_contracted_not(written) {
        return "not".into();
    }
    let mut word = String::new();
    for part in written.split_whitespace() {
        // White space within a word follows the hyphen at a line's end.
        word.pop();
        word.extend(part.chars().filter(|&character| !is_invisible(character)));
    }
    if unit.is_common {
        word.make_ascii_lowercase();
    }
    word
}
