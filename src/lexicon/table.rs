//! The lexicon table: two bytes of facts for each common word form.

use crate::Result;
use crate::tables::{Format, PerfectHash, Tables};
use crate::text::{Habit, Usage, WordKey};

/// How to get from a form to its stem without running the stemmer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StemRule(u8);

impl StemRule {
    /// The form is its own stem.
    pub const SAME: Self = Self(0);
    /// No rule fits: run the stemmer.
    pub const IRREGULAR: Self = Self(0b11_0000);
    const APPENDED: [u8; 4] = [0, b'e', b'i', 0];

    /// The rule that turns `form` into `stem`.
    pub fn between(form: &[u8], stem: &[u8]) -> Self {
        let shared = form.iter().zip(stem).take_while(|(a, b)| a == b).count();
        let appended = match &stem[shared..] {
            _ if form == stem => return Self::SAME,
            _ if form.len() > 15 || !form.iter().all(u8::is_ascii_lowercase) => {
                return Self::IRREGULAR;
            }
            [] => 0,
            b"e" => 1,
            b"i" => 2,
            _ => return Self::IRREGULAR,
        };
        Self((form.len() - shared) as u8 | appended << 4)
    }

    /// The stem's key, given the 16 bytes from the start of a plain ASCII form of length `len`.
    #[inline(always)]
    pub fn apply(self, block: &[u8; 16], len: usize) -> WordKey {
        let kept = len.saturating_sub(usize::from(self.0 & 15));
        WordKey::of_ascii_with(block, kept, Self::APPENDED[usize::from(self.0 >> 4 & 3)])
    }
}

/// What the lexicon says of one form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// The way to its stem.
    pub rule: StemRule,
    /// ln(DN / df) of its stem.
    pub idf: f32,
    /// Its habit, and whether it is a stop word.
    pub usage: Usage,
}

impl Entry {
    /// idf is stored in steps of this size.
    pub const IDF_STEP: f32 = 0.125;

    /// The form byte (rule, habit) and the frequency byte (idf, stop flag).
    pub fn to_bytes(self) -> [u8; 2] {
        let steps = (self.idf / Self::IDF_STEP + 0.5) as u8;
        [
            self.rule.0 | (self.usage.habit() as u8) << 6,
            steps.min(127) | u8::from(self.usage.is_stop()) << 7,
        ]
    }

    #[inline]
    fn from_bytes(form: u8, frequency: u8) -> Self {
        Self {
            rule: StemRule(form & 63),
            idf: f32::from(frequency & 127) * Self::IDF_STEP,
            usage: Usage::new(Habit::from_bits(form >> 6), frequency > 127),
        }
    }
}

/// A view of the lexicon table.
#[derive(Clone, Copy)]
pub struct Lexicon<'a> {
    index: PerfectHash<'a>,
    forms: &'a [u8],
    frequencies: &'a [u8],
    /// The idf of the table's rarest stem, which unlisted words take.
    pub highest_idf: f32,
    /// The table's checksum, which models that depend on it carry.
    pub stamp: u32,
}

impl<'a> Lexicon<'a> {
    /// Sections: pilots, fingerprints, form bytes, frequency bytes, and the highest frequency byte.
    pub const FORMAT: Format = Format { name: "lexicon", magic: *b"GMLX", version: 1 };

    /// Views the table.
    pub fn new(tables: &Tables<'a>) -> Result<Self> {
        let [pilots, fingerprints, forms, frequencies, highest] =
            Self::FORMAT.sections(tables.lexicon)?;
        let &[highest] = highest else { return Err(Self::FORMAT.damaged()) };
        Ok(Self {
            index: PerfectHash::new(pilots, fingerprints),
            forms,
            frequencies,
            highest_idf: Entry::from_bytes(0, highest).idf,
            stamp: Self::FORMAT.stamp(tables.lexicon)?,
        })
    }

    /// The number of slots, for models that keep a value per form.
    pub fn slots(&self) -> usize {
        self.index.slots()
    }

    /// A form's slot and entry.
    pub fn find(&self, form: WordKey) -> Option<(usize, Entry)> {
        self.probe(form).found()
    }

    /// Reads what the table has where `form` would be. No branch waits on what it reads.
    #[inline(always)]
    pub(super) fn probe(&self, form: WordKey) -> Probe {
        let (slot, is_listed) = self.index.probe(form.0);
        match (self.forms.get(slot), self.frequencies.get(slot)) {
            (Some(&form), Some(&frequency)) => Probe { slot, form, frequency, is_listed },
            _ => Probe::default(),
        }
    }
}

/// A slot of the table, as stored.
#[derive(Clone, Copy, Default)]
pub(super) struct Probe {
    slot: usize,
    form: u8,
    frequency: u8,
    is_listed: bool,
}

impl Probe {
    #[inline(always)]
    pub fn found(self) -> Option<(usize, Entry)> {
        self.is_listed.then_some((self.slot, Entry::from_bytes(self.form, self.frequency)))
    }
}
