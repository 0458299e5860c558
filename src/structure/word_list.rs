//! Word lists that share one copy of the code that searches them. This stage has a hundred lists,
//! and consults most of them seldom.

use crate::text::{WordKey, is_in_home_bucket, is_in_slots, pair};

/// The slots of a [`WordSet`](crate::text::WordSet) of any size.
pub struct WordList(pub &'static [i32]);

/// Declares a `static` [`WordList`], as `word_set!` does a set.
macro_rules! words {
    ($(#[$doc:meta])* $visibility:vis $name:ident = $words:expr) => {
        $(#[$doc])*
        $visibility static $name: $crate::structure::word_list::WordList = {
            $crate::text::word_set!(SET = $words);
            $crate::structure::word_list::WordList(SET.slots())
        };
    };
}
pub(super) use words;

impl WordList {
    #[inline(never)]
    pub fn has(&self, word: WordKey) -> bool {
        is_in_home_bucket(self.0, word).unwrap_or_else(|| self.search(word))
    }

    #[cold]
    #[inline(never)]
    fn search(&self, word: WordKey) -> bool {
        is_in_slots(self.0, true, word)
    }

    /// Whether two words are listed as `first+second`.
    #[inline(never)]
    pub fn has_pair(&self, first: WordKey, second: WordKey) -> bool {
        self.has(pair(first, second))
    }
}
