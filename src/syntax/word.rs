//! A word as the models see it.

use super::{WordClass, WordClasses, tags};
use crate::text::{Folded, WordKey};

/// A shape tells of this many characters, which bounds the work on a monstrous word.
const SHAPE_CHARACTERS: usize = 24;

/// The facts of one word.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    /// Its folded form, with all digits alike.
    pub key: WordKey,
    /// What unlabelled news tells of it.
    pub class: WordClass,
    /// Its index among the fine tags, once it is tagged.
    pub tag: u8,
    /// Its tag, but each punctuation mark is a tag of its own.
    pub(super) role: u32,
    /// A hash of its runs of capitals, small letters, digits and marks.
    pub(super) shape: u32,
    /// Its last four folded bytes, with the last one lowest.
    pub(super) ending: u32,
    /// Its first four, with the first one lowest.
    pub(super) beginning: u32,
    /// Whether it starts with a capital.
    pub has_capital: bool,
}

impl Word {
    /// Stands for any position outside the sentence.
    pub(super) const ABSENT: Self = Self {
        key: WordKey(0),
        class: WordClass { narrow: 0, broad: 64, capitals: 0 },
        tag: tags::COUNT as u8,
        role: tags::COUNT as u32,
        shape: 0,
        ending: 0,
        beginning: 0,
        has_capital: false,
    };

    /// An untagged word.
    pub fn new(written: &str, classes: &WordClasses) -> Self {
        let mut folded = Folded::new(match written {
            "“" | "”" | "„" | "«" | "»" | "``" | "''" => "\"",
            "‘" | "`" => "'",
            // Folding drops hyphens.
            "-" | "‐" => "‑",
            "--" | "---" | "–" => "—",
            "…" => "...",
            other => other,
        });
        folded.shorten(|bytes| {
            bytes.iter_mut().filter(|byte| byte.is_ascii_digit()).for_each(|digit| *digit = b'0');
            bytes.len()
        });
        let (key, bytes) = (folded.key(), folded.bytes());
        let pack = |packed: u32, &byte: &u8| packed << 8 | u32::from(byte);
        Self {
            key,
            class: classes.of(key),
            shape: shape(written),
            ending: bytes.iter().fold(0, pack),
            beginning: bytes.iter().take(4).rev().fold(0, pack),
            has_capital: written.starts_with(char::is_uppercase),
            ..Self::ABSENT
        }
    }

    /// Gives it a fine tag.
    pub fn set_tag(&mut self, tag: usize) {
        self.tag = tag as u8;
        self.role = if tag == tags::PUNCTUATION { self.key.0 } else { tag as u32 };
    }
}

/// `McAdam` is `XxXxx`, and `1,500` is `0,00`: a run is cut to two.
fn shape(written: &str) -> u32 {
    let (mut hash, mut last, mut run) = (1u32, ' ', 0);
    for character in written.chars().take(SHAPE_CHARACTERS) {
        let kind = match character {
            '0'..='9' => '0',
            '’' => '\'',
            _ if character.is_uppercase() => 'X',
            _ if character.is_alphabetic() => 'x',
            mark => mark,
        };
        run = if kind == last { run + 1 } else { 0 };
        last = kind;
        if run < 2 {
            hash = (hash.rotate_left(5) ^ kind as u32).wrapping_mul(0x2545_F491);
        }
    }
    hash
}
