//! Closed lists of words, hashed at compile time.

use wide::i32x4;

use super::{Token, WordKey, key};

/// Keys that are compared at once, as one vector.
const BUCKET: usize = 4;

/// A set of words that costs one load to test, and seldom a branch. `SLOTS` is a power of two.
pub struct WordSet<const SLOTS: usize> {
    slots: [i32; SLOTS],
    /// Whether any word lies beyond its own bucket.
    overflows: bool,
}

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
    /// A size that leaves the set at most a third full, so that few buckets fill.
    pub const fn slots_for(words: &str) -> usize {
        (list_length(words) * 3 + 1).next_power_of_two()
    }

    /// Hashes `words`, which have white space between them.
    pub const fn new(mut words: &str) -> Self {
        let mut set = Self { slots: [0; SLOTS], overflows: false };
        while let Some((word, rest)) = first_word(words) {
            let key = match split_pair(word) {
                Some((first, second)) => pair(key(first), key(second)),
                None => key(word),
            };
            let mut slot = home(key, SLOTS);
            while set.slots[slot] != 0 {
                slot = (slot + 1) % SLOTS;
                set.overflows |= slot.is_multiple_of(BUCKET);
            }
            (set.slots[slot], words) = (key.0.cast_signed(), rest);
        }
        set
    }

    /// Whether the word with this key is listed.
    #[inline]
    pub fn has(&self, key: WordKey) -> bool {
        is_in_slots(&self.slots, self.overflows, key)
    }

    /// Whether any of the tokens is listed.
    #[inline(never)]
    pub fn has_any(&self, tokens: &[Token]) -> bool {
        if self.overflows {
            return tokens.iter().any(|token| self.has(token.key));
        }
        let buckets = self.slots.as_chunks::<BUCKET>().0;
        let mut found = i32x4::splat(0);
        for Token { key, .. } in tokens {
            let bucket = i32x4::from_array(buckets[home(*key, SLOTS) / BUCKET]);
            found |= bucket.simd_eq(i32x4::splat(key.0.cast_signed()));
        }
        found.any()
    }

    pub(crate) const fn slots(&self) -> &[i32] {
        &self.slots
    }
}

/// The first slot of a key's bucket.
const fn home(key: WordKey, slots: usize) -> usize {
    (key.0 as usize).wrapping_mul(BUCKET) & slots.wrapping_sub(1)
}

/// The answer, unless the key's bucket is full and the search may have to go on.
#[inline(always)]
pub(crate) fn is_in_home_bucket(slots: &[i32], key: WordKey) -> Option<bool> {
    let bucket = slots.as_chunks::<BUCKET>().0.get(home(key, slots.len()) / BUCKET)?;
    let is_listed = i32x4::from_array(*bucket).simd_eq(i32x4::splat(key.0.cast_signed())).any();
    (bucket[BUCKET - 1] == 0).then_some(is_listed & (key.0 != 0))
}

#[inline(always)]
pub(crate) fn is_in_slots(slots: &[i32], overflows: bool, key: WordKey) -> bool {
    let mut slot = home(key, slots.len());
    while let Some(&bucket) = slots.get(slot..).and_then(<[i32]>::first_chunk::<BUCKET>) {
        let is_listed = i32x4::from_array(bucket).simd_eq(i32x4::splat(key.0.cast_signed())).any();
        if !overflows || bucket[BUCKET - 1] == 0 || is_listed {
            return is_listed & (key.0 != 0);
        }
        slot = (slot + BUCKET) & (slots.len() - 1);
    }
    false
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

/// The key that a set holds for `first+second`.
pub(crate) const fn pair(first: WordKey, second: WordKey) -> WordKey {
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

/// How many words there are, with white space between them.
pub(crate) const fn list_length(mut words: &str) -> usize {
    let mut count = 0;
    while let Some((_, rest)) = first_word(words) {
        (count, words) = (count + 1, rest);
    }
    count
}

const fn first_word(words: &str) -> Option<(&str, &str)> {
    let words = words.trim_ascii_start();
    let mut end = 0;
    while end < words.len() && !words.as_bytes()[end].is_ascii_whitespace() {
        end += 1;
    }
    if end == 0 { None } else { Some(words.split_at(end)) }
}
