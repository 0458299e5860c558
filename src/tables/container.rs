//! The container that every table shares. All numbers are little-endian:
//! magic, version, checksum of what follows, one `u32` length per section, then the sections.

use crate::{Error, ErrorCode, Result};

const HEADER: usize = 12;

/// One kind of table file.
#[derive(Clone, Copy)]
pub struct Format {
    /// What messages call it.
    pub name: &'static str,
    /// Its first four bytes.
    pub magic: [u8; 4],
    /// Raised whenever the sections change meaning.
    pub version: u32,
}

impl Format {
    /// Splits a file into its `N` sections, in constant time.
    pub fn sections<'a, const N: usize>(&self, file: &'a [u8]) -> Result<[&'a [u8]; N]> {
        let mut sections = [&file[..0]; N];
        self.split(file, &mut sections).ok_or_else(|| self.damaged())?;
        Ok(sections)
    }

    /// The checksum that a file states. A model records that of the table it was trained with.
    pub fn stamp(&self, file: &[u8]) -> Result<u32> {
        self.header(file).ok_or_else(|| self.damaged())
    }

    /// Reads a whole file to check that it is as written.
    pub fn verify(&self, file: &[u8]) -> Result<()> {
        if self.stamp(file)? == checksum(&file[HEADER..]) { Ok(()) } else { Err(self.damaged()) }
    }

    /// Makes a file of `sections`.
    pub fn write(&self, sections: &[&[u8]]) -> Vec<u8> {
        let lengths = sections.iter().flat_map(|section| (section.len() as u32).to_le_bytes());
        let body: Vec<u8> = lengths.chain(sections.concat()).collect();
        [&self.magic, &self.version.to_le_bytes(), &checksum(&body).to_le_bytes(), &body[..]]
            .concat()
    }

    /// The error for a file of this kind whose contents make no sense.
    pub fn damaged(&self) -> Error {
        ErrorCode::LoadFailed.because(format!(
            "The \"{}\" data is cut short, damaged or from another release of gistmark. \
             Use the file that came with this release.",
            self.name
        ))
    }

    fn header(&self, file: &[u8]) -> Option<u32> {
        let fields = Numbers::<4>::new(file);
        let is_ours = file.starts_with(&self.magic) && fields.get(1)? == self.version;
        fields.get(2).filter(|_| is_ours)
    }

    fn split<'a>(&self, file: &'a [u8], sections: &mut [&'a [u8]]) -> Option<()> {
        self.header(file)?;
        let (lengths, mut rest) = file[HEADER..].split_at_checked(4 * sections.len())?;
        for (section, length) in sections.iter_mut().zip(Numbers::<4>::new(lengths).iter()) {
            (*section, rest) = rest.split_at_checked(length as usize)?;
        }
        rest.is_empty().then_some(())
    }
}

/// A quick hash that catches accidents, not forgeries.
pub fn checksum(bytes: &[u8]) -> u32 {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let (words, tail) = bytes.as_chunks::<8>();
    let words = words.iter().map(|word| u64::from_le_bytes(*word));
    let hash = words.chain(tail.iter().map(|&byte| byte.into())).fold(bytes.len() as u64, mix);
    (mix(hash, 0) >> 32) as u32
}

/// A section seen as unsigned numbers of `WIDTH` bytes, at most four, with no need of alignment.
#[derive(Clone, Copy)]
pub struct Numbers<'a, const WIDTH: usize>(&'a [[u8; WIDTH]]);

impl<'a, const WIDTH: usize> Numbers<'a, WIDTH> {
    /// Views `bytes`, less any that are left over.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    /// How many numbers there are.
    pub fn len(self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The number at `index`.
    #[inline]
    pub fn get(self, index: usize) -> Option<u32> {
        self.0.get(index).map(Self::widen)
    }

    /// Every number in order.
    pub fn iter(self) -> impl Iterator<Item = u32> + 'a {
        self.0.iter().map(Self::widen)
    }

    #[inline]
    fn widen(bytes: &[u8; WIDTH]) -> u32 {
        let mut wide = [0; 4];
        wide[..WIDTH].copy_from_slice(bytes);
        u32::from_le_bytes(wide)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: Format = Format { name: "trial", magic: *b"TEST", version: 3 };

    #[test]
    fn sections_come_back_as_written() {
        let file = FORMAT.write(&[b"one", b"", b"three"]);
        assert_eq!(FORMAT.sections(&file), Ok([&b"one"[..], b"", b"three"]));
        assert_eq!(FORMAT.verify(&file), Ok(()));
    }

    #[test]
    fn any_cut_or_changed_byte_is_refused() {
        let file = FORMAT.write(&[b"a section of some length", b"another"]);
        for at in 0..file.len() {
            let mut changed = file.clone();
            changed[at] ^= 0x80;
            assert_eq!(FORMAT.verify(&changed), Err(FORMAT.damaged()));
            assert_eq!(FORMAT.verify(&file[..at]), Err(FORMAT.damaged()));
            assert_eq!(FORMAT.sections::<2>(&file[..at]), Err(FORMAT.damaged()));
        }
    }
}
