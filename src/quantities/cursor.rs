//! Questions about a sentence's tokens. Each is safe to ask of any index, even one out of range.

use super::words::Word;
use crate::text::{Gap, Kind, Token, WordKey};

/// One sentence.
pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
}

impl Cursor<'_> {
    #[inline(never)]
    pub fn word(&self, at: usize) -> Word {
        self.tokens.get(at).map_or(Word::Other, |token| Word::of(token.key))
    }

    #[inline(never)]
    pub fn is(&self, at: usize, word: WordKey) -> bool {
        self.tokens.get(at).is_some_and(|token| token.key == word)
    }

    pub fn is_mark(&self, at: usize, mark: char) -> bool {
        self.is(at, WordKey::of_mark(mark))
    }

    /// The index after `at` if that token is `word`, and otherwise `at`.
    pub fn skip(&self, at: usize, word: WordKey) -> usize {
        at + usize::from(self.is(at, word))
    }

    pub fn skip_mark(&self, at: usize, mark: char) -> usize {
        self.skip(at, WordKey::of_mark(mark))
    }

    #[inline(never)]
    pub fn is_capitalised(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(Token::has_capital)
    }

    /// Whether no space stands before the token.
    #[inline(never)]
    pub fn touches(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.gap <= Gap::Wrap)
    }

    /// Whether it is a hyphen or dash with no space on either side.
    #[inline(never)]
    pub fn is_joint(&self, at: usize) -> bool {
        matches!(self.tokens.get(at).and_then(Token::mark), Some('-' | '‐' | '‑' | '–'))
            && self.touches(at)
            && self.touches(at + 1)
    }

    pub fn skip_joint(&self, at: usize) -> usize {
        at + usize::from(self.is_joint(at))
    }

    #[inline(never)]
    pub fn bytes(&self, at: usize) -> &[u8] {
        self.tokens.get(at).map_or(&[], |token| &self.text.as_bytes()[token.span.range()])
    }

    /// The token taken apart, if it starts with a digit.
    #[inline(never)]
    pub fn figure(&self, at: usize) -> Option<Figure<'_>> {
        self.tokens.get(at).filter(|token| token.kind == Kind::Number)?;
        Some(Figure::new(self.bytes(at)))
    }
}

/// A number as written: `8.2m` has the digits `8.2` and the suffix `m`.
#[derive(Clone, Copy)]
pub(super) struct Figure<'a> {
    pub digits: &'a [u8],
    /// The key of the letters after the digits.
    pub suffix: Option<WordKey>,
    /// Its value, if it is one to four digits and nothing else.
    pub whole: Option<u32>,
}

impl<'a> Figure<'a> {
    #[inline(never)]
    pub fn new(bytes: &'a [u8]) -> Self {
        let len = bytes.iter().position(u8::is_ascii_alphabetic).unwrap_or(bytes.len());
        let (digits, letters) = bytes.split_at(len);
        let is_whole = matches!(len, 1..=4) && digits.iter().all(u8::is_ascii_digit);
        let value = || digits.iter().fold(0, |value, digit| value * 10 + u32::from(digit - b'0'));
        let suffix = || WordKey::of_word(str::from_utf8(letters).unwrap_or_default());
        Self { digits, suffix: (!letters.is_empty()).then(suffix), whole: is_whole.then(value) }
    }

    pub fn suffix_word(self) -> Word {
        self.suffix.map_or(Word::Other, Word::of)
    }
}
