//! Half-open ranges.

use std::ops::Range;

/// A half-open range: of bytes in a text, unless its field says of tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Span {
    /// The first position inside.
    pub start: u32,
    /// The first position after.
    pub end: u32,
}

impl Span {
    /// The limits on input keep every position within 32 bits.
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    /// As an index for slices.
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// How many positions it covers.
    #[inline]
    pub fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    /// Whether it covers nothing.
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// From the start of this span to the end of `last`.
    #[inline]
    pub fn through(self, last: Span) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// The part of `text` that it covers.
    #[inline]
    pub fn of(self, text: &str) -> &str {
        &text[self.range()]
    }
}
