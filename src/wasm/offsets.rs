//! Byte offsets to UTF-16 offsets.
//!
//! A lone surrogate arrives as U+FFFD, which is also one unit, so the offsets fit the caller's text.

/// Converts offsets in one text. It moves from the last offset to the next, so offsets that come
/// roughly in order cost one pass in all.
pub struct Cursor<'a> {
    /// `None` for ASCII, where the two kinds of offset agree.
    text: Option<&'a [u8]>,
    byte: usize,
    unit: u32,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: (!text.is_ascii()).then_some(text.as_bytes()), byte: 0, unit: 0 }
    }

    pub fn unit_at(&mut self, offset: u32) -> u32 {
        let Some(text) = self.text else { return offset };
        let byte = offset as usize;
        if byte >= self.byte {
            self.unit += count_units(&text[self.byte..byte]);
        } else {
            self.unit -= count_units(&text[byte..self.byte]);
        }
        self.byte = byte;
        self.unit
    }
}

/// The UTF-16 length of UTF-8 text: one unit for each first byte, and two if it begins four bytes.
#[inline(never)]
pub fn count_units(bytes: &[u8]) -> u32 {
    let units = |byte: &u8| u8::from(byte & 0xC0 != 0x80) + u8::from(*byte >= 0xF0);
    // A block's sum fits in a byte, which lets the compiler use all sixteen lanes.
    let (blocks, rest) = bytes.as_chunks::<32>();
    let sum = |bytes: &[u8]| u32::from(bytes.iter().map(units).sum::<u8>());
    blocks.iter().map(|block| sum(block)).sum::<u32>() + sum(rest)
}
