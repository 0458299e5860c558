//! A word's identity as one integer, so that no stage needs a string per token.

use super::fold;

const WORD_BIT: u32 = 1 << 31;
const MARK_BIT: u32 = 1 << 30;
/// Only this many folded bytes of a word count, which bounds the work on a monstrous one.
const MAX_BYTES: usize = 48;

/// The hash of a word without its case, accents and invisible characters, or a punctuation mark.
/// Tables are indexed by it, so a change to the hash means rebuilding them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordKey(pub u32);

/// The key of a word that is already folded. As a `const`, it can be matched on.
pub const fn key(folded: &str) -> WordKey {
    WordKey::of_bytes(folded.as_bytes())
}

impl WordKey {
    /// The key of any word as written.
    pub fn of_word(word: &str) -> Self {
        // Short numbers and contractions, which are most of what comes here, need no buffer.
        let is_simple = |byte: u8| byte.is_ascii_graphic() && byte != b'-';
        if word.len() <= 16 && word.bytes().all(is_simple) {
            let append = |block: u128, byte: u8| block << 8 | u128::from(byte.to_ascii_lowercase());
            return Self::finish(absorb(0, word.bytes().rev().fold(0, append)));
        }
        Folded::new(word).key()
    }

    /// The key of a punctuation mark or symbol.
    pub const fn of_mark(mark: char) -> Self {
        Self(mark as u32 | MARK_BIT)
    }

    /// The mark that this key stands for, if it is not a word's.
    #[inline]
    pub fn mark(self) -> Option<char> {
        char::from_u32(self.0 ^ MARK_BIT)
    }

    /// The key of the ASCII letters that are the first `len` bytes of `block`, fewer than 16.
    #[inline(always)]
    pub fn of_ascii(block: [u8; 16], len: usize) -> Self {
        Self::of_ascii_with(&block, len, 0)
    }

    /// The same, with one more letter appended unless it is 0.
    #[inline(always)]
    pub fn of_ascii_with(block: &[u8; 16], len: usize, letter: u8) -> Self {
        // Sliding windows over these give a mask for any length, with no 128-bit shift.
        static PREFIX: [[u8; 16]; 2] = [[0xFF; 16], [0; 16]];
        let kept = &PREFIX.as_flattened()[16 - (len & 15)..];
        let with_letter = &PREFIX.as_flattened()[15 - (len & 15)..];
        let lower = u64::from_le_bytes([0x20; 8]);
        let letters = u64::from_le_bytes([letter; 8]);
        let joined = |block: u64, kept: u64, with_letter: u64| {
            u128::from(((block | lower) & kept) | (letters & with_letter & !kept))
        };
        let low = joined(eight(block, 0), eight(kept, 0), eight(with_letter, 0));
        let high = joined(eight(block, 8), eight(kept, 8), eight(with_letter, 8));
        Self::finish(absorb(0, low | high << 64))
    }

    /// The key of folded bytes.
    pub const fn of_bytes(bytes: &[u8]) -> Self {
        let (mut hash, mut block, mut at) = (0, 0, 0);
        while at < bytes.len() && at < MAX_BYTES {
            if at > 0 && at % 16 == 0 {
                (hash, block) = (absorb(hash, block), 0);
            }
            block |= (bytes[at] as u128) << (at % 16 * 8);
            at += 1;
        }
        Self::finish(absorb(hash, block))
    }

    #[inline]
    const fn finish(hash: u64) -> Self {
        Self((hash >> 32) as u32 | WORD_BIT)
    }
}

#[inline(always)]
fn eight(bytes: &[u8], at: usize) -> u64 {
    bytes[at..].first_chunk().map_or(0, |eight| u64::from_le_bytes(*eight))
}

#[inline]
const fn absorb(hash: u64, block: u128) -> u64 {
    let low = (hash.rotate_left(32) ^ block as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (low ^ (low >> 32) ^ (block >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

/// A word in lower case, without accents, invisible characters or line-end hyphens, on the stack.
#[derive(Clone)]
pub struct Folded {
    bytes: [u8; MAX_BYTES],
    len: usize,
}

impl Folded {
    /// Folds `word`, as far as it fits.
    pub fn new(word: &str) -> Self {
        let mut folded = Self { bytes: [0; MAX_BYTES], len: 0 };
        if word.len() <= MAX_BYTES && word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            folded.bytes.iter_mut().zip(word.bytes()).for_each(|(to, from)| *to = from | 0x20);
            folded.len = word.len();
            return folded;
        }
        for letter in word.chars().filter_map(fold) {
            let Some(room) = folded.bytes.get_mut(folded.len..folded.len + letter.len_utf8())
            else {
                break;
            };
            folded.len += letter.encode_utf8(room).len();
        }
        folded
    }

    /// The folded word, in UTF-8.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    /// Its key.
    pub fn key(&self) -> WordKey {
        let blocks = self.bytes.as_chunks::<16>().0.iter().take(self.len.div_ceil(16).max(1));
        WordKey::finish(blocks.fold(0, |hash, block| absorb(hash, u128::from_le_bytes(*block))))
    }

    /// Shortens the word in place, by a function that returns the new length.
    pub fn shorten(&mut self, edit: impl FnOnce(&mut [u8]) -> usize) {
        let len = edit(&mut self.bytes[..self.len]);
        self.bytes[len..self.len].fill(0);
        self.len = len;
    }
}
