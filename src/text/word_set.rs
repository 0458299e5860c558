//! Closed lists of words, hashed at compile time.

use super::{WordKey, key};

/// A set of words that costs about one load to test. `SLOTS` is a power of two.
pub struct WordSet<const SLOTS: usize>([u32; SLOTS]);

/// Declares a `static` [`WordSet`] from folded words with white space between them.
macro_rules! word_set {
    ($(#[$doc:meta])* $visibility:vis $name:ident = $words:expr) => {
        $(#[$doc])*
        $visibility static $name: $crate::text::WordSet<{ $crate::text::WordSet::<0>::slots_for($words) }> =
            $crate::text::WordSet::new($words);
    };
}
pub(crate) use word_set;

impl<const SLOTS: usize> WordSet<SLOTS> {
    /// A size that leaves the set at most a third full, so that most misses take one probe.
    pub const fn slots_for(mut words: &str) -> usize {
        let mut count = 0usize;
        while let Some((_, rest)) = first_word(words) {
            (count, words) = (count + 1, rest);
        }
        (count * 3).next_power_of_two()
    }

    /// Hashes `words`, which have white space between them.
    pub const fn new(mut words: &str) -> Self {
        let mut slots = [0; SLOTS];
        while let Some((word, rest)) = first_word(words) {
            let key = match split_pair(word) {
                Some((first, second)) => pair(key(first), key(second)).0,
                None => key(word).0,
            };
            let mut slot = key as usize % SLOTS;
            while slots[slot] != 0 {
                slot = (slot + 1) % SLOTS;
            }
            (slots[slot], words) = (key, rest);
        }
        Self(slots)
    }

    /// Whether two words are listed as a pair, written `first+second`.
    #[inline]
    pub fn has_pair(&self, first: WordKey, second: WordKey) -> bool {
        self.has(pair(first, second))
    }

    /// Whether the word with this key is listed.
    #[inline]
    pub fn has(&self, key: WordKey) -> bool {
        let mut slot = key.0 as usize % SLOTS;
        loop {
            match self.0[slot] {
                0 => return false,
                stored if stored == key.0 => return true,
                _ => slot = (slot + 1) % SLOTS,
            }
        }
    }
}

/// The keys of `COUNT` folded words with white space between them, in order.
pub const fn keys<const COUNT: usize>(mut words: &str) -> [WordKey; COUNT] {
    let (mut keys, mut count) = ([WordKey(0); COUNT], 0);
    while let Some((word, rest)) = first_word(words) {
        (keys[count], words) = (key(word), rest);
        count += 1;
    }
    assert!(count == COUNT);
    keys
}

const fn pair(first: WordKey, second: WordKey) -> WordKey {
    WordKey((first.0.rotate_left(7) ^ second.0) | 1 << 31)
}

const fn split_pair(word: &str) -> Option<(&str, &str)> {
    let mut at = 1;
    while at + 1 < word.len() {
        if word.as_bytes()[at] == b'+' {
            return Some((word.split_at(at).0, word.split_at(at + 1).1));
        }
        at += 1;
    }
    None
}

const fn first_word(words: &str) -> Option<(&str, &str)> {
    let words = words.trim_ascii_start();
    let mut end = 0;
    while end < words.len() && !words.as_bytes()[end].is_ascii_whitespace() {
        end += 1;
    }
    if end == 0 { None } else { Some(words.split_at(end)) }
}
