//! Short lists of words that are seldom consulted. They are several times smaller in the download
//! than a `WordSet`, whose slots are mostly empty and whose test is copied to every use.

use crate::text::{Token, WordKey};

/// The keys of some words, in the order written.
pub(super) struct WordList(pub &'static [WordKey]);

/// Declares a `static` [`WordList`] from folded words with white space between them.
macro_rules! word_list {
    ($(#[$doc:meta])* $visibility:vis $name:ident = $words:expr) => {
        $(#[$doc])*
        $visibility static $name: $crate::aspects::word_list::WordList = {
            use $crate::aspects::word_list::WordList;
            use $crate::text::{keys, list_length};
            WordList(&keys::<{ list_length($words) }>($words))
        };
    };
}
pub(super) use word_list;

impl WordList {
    #[inline(never)]
    pub fn has(&self, word: WordKey) -> bool {
        // With no early exit, the loop compares four words at once.
        self.0.iter().fold(false, |found, &listed| found | (listed == word))
    }

    /// Whether any of `tokens` is listed.
    #[inline(never)]
    pub fn is_in(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|token| self.has(token.key))
    }

    #[inline(never)]
    pub fn position(&self, word: WordKey) -> Option<usize> {
        self.0.iter().position(|&listed| listed == word)
    }
}
