//! The token, which every later stage reads.

use super::{Span, WordKey};

/// A word, number or mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// Its bytes in the text.
    pub span: Span,
    /// Its folded form.
    pub key: WordKey,
    /// Its stem. Set by the lexicon.
    pub term: TermId,
    /// What it is made of.
    pub kind: Kind,
    /// How it is capitalised.
    pub case: Case,
    /// What stands between it and the token before.
    pub gap: Gap,
    /// How English news uses the word. Set by the lexicon.
    pub usage: Usage,
}

impl Token {
    /// A token that the lexicon has yet to see.
    #[inline(always)]
    pub(super) fn new(span: Span, key: WordKey, kind: Kind, case: Case, gap: Gap) -> Self {
        Self { span, key, term: TermId::NONE, kind, case, gap, usage: Usage::NONE }
    }

    /// The punctuation mark or symbol, if it is one. A run such as `...` is one token.
    #[inline]
    pub fn mark(&self) -> Option<char> {
        self.key.mark()
    }

    /// Whether it is this mark, or a run of it.
    #[inline]
    pub fn is_mark(&self, mark: char) -> bool {
        self.key == WordKey::of_mark(mark)
    }

    /// Whether it is a word or number, and so has a term.
    #[inline]
    pub fn is_word(&self) -> bool {
        !matches!(self.kind, Kind::Mark | Kind::Clitic)
    }

    /// Whether it is a word or number that is not a stop word.
    #[inline]
    pub fn is_content(&self) -> bool {
        self.is_word() & !self.usage.is_stop()
    }

    /// Whether it holds a capital letter.
    #[inline]
    pub fn has_capital(&self) -> bool {
        self.case != Case::Lower
    }
}

/// What a token is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Letters, with any inner apostrophe (`don't`), or dotted initials without the last dot (`U.S`).
    Word,
    /// Starts with a digit: `41,000`, `09:12`, `8.2m`, `2nd`.
    Number,
    /// Letters, then digits: `RM300`, `G7`.
    Code,
    /// A web or email address.
    Link,
    /// One word of a script without spaces.
    Unspaced,
    /// The `'s` after a word. Its key is that of `'s`.
    Clitic,
    /// Punctuation or a symbol.
    Mark,
}

/// How a token is capitalised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// No capitals, which includes marks and scripts without case.
    Lower,
    /// `Harwick`
    Title,
    /// `NATO`, `A`
    Upper,
    /// `McAdam`, `eBay`
    Mixed,
}

impl Case {
    /// From whether any, all, or only the first of a word's letters are capitals. It has no branch.
    #[inline(always)]
    pub(super) fn of(any: bool, all: bool, first_only: bool) -> Self {
        const BY_TESTS_PASSED: [Case; 4] = [Case::Lower, Case::Mixed, Case::Title, Case::Upper];
        let passed = 1 + usize::from(all | first_only) + usize::from(all);
        BY_TESTS_PASSED[(usize::from(any) * passed) & 3]
    }
}

/// The white space before a token, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// None, or only invisible characters.
    None,
    /// A line ends after the hyphen of a compound. Prose closes this gap up.
    Wrap,
    /// Spaces within a line.
    Space,
    /// One line end.
    Line,
    /// A blank line, or the start of the text.
    Paragraph,
}

/// A stem, numbered from 1 in order of appearance within one call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TermId(pub u32);

impl TermId {
    /// The term of marks and clitics.
    pub const NONE: Self = Self(0);

    /// As an index into per-term arrays.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Whether news capitalises a word in mid-sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// The word is not in the lexicon.
    Unknown,
    /// Under a tenth of the time.
    Common,
    /// In between: `bush`, `union`.
    Either,
    /// Over nine tenths of the time.
    Proper,
}

/// A word's [`Habit`], and whether it is a stop word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage(u8);

impl Usage {
    /// That of marks, and of words that the lexicon lacks.
    pub const NONE: Self = Self(0);

    /// Packs the two facts.
    #[inline]
    pub fn new(habit: Habit, is_stop: bool) -> Self {
        Self(habit as u8 | u8::from(is_stop) << 2)
    }

    /// From the low three bits of `bits`.
    #[inline]
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & 7)
    }

    /// As three bits.
    #[inline]
    pub fn bits(self) -> u8 {
        self.0
    }

    /// Whether news capitalises the word.
    #[inline]
    pub fn habit(self) -> Habit {
        Habit::from_bits(self.0)
    }

    /// Whether it is a function word.
    #[inline]
    pub fn is_stop(self) -> bool {
        self.0 & 4 != 0
    }
}

impl Habit {
    /// From the low two bits of `bits`.
    #[inline]
    pub fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::Unknown,
            1 => Self::Common,
            2 => Self::Either,
            _ => Self::Proper,
        }
    }
}

/// Counts runs of non-space characters, and each word of a script without spaces.
pub fn count_words(tokens: &[Token]) -> u32 {
    let (mut spaces, mut has_unspaced) = (0, false);
    for token in tokens {
        spaces += u32::from(token.gap >= Gap::Space);
        has_unspaced |= token.kind == Kind::Unspaced;
    }
    match tokens.first() {
        Some(first) if !has_unspaced => spaces + u32::from(first.gap < Gap::Space),
        _ => count_mixed_words(tokens),
    }
}

fn count_mixed_words(tokens: &[Token]) -> u32 {
    let mut words = 0;
    let (mut run_has_word, mut after_unspaced) = (false, false);
    for (index, token) in tokens.iter().enumerate() {
        let starts_run = (index == 0) | (token.gap >= Gap::Space);
        let (is_word, is_unspaced) = (token.is_word(), token.kind == Kind::Unspaced);
        let splits_run = is_word & run_has_word & (is_unspaced | after_unspaced);
        words += u32::from(starts_run | splits_run);
        run_has_word = is_word | (run_has_word & !starts_run);
        after_unspaced = is_unspaced | (after_unspaced & !is_word);
    }
    words
}
