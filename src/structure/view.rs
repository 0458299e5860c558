//! A stretch of tokens that can be asked about any position without a bounds check by the caller.

use crate::text::{Case, Gap, Habit, Kind, Span, TermId, Token, Usage, WordKey, WordSet};

/// What lies beyond either end of a [`View`].
static NOTHING: Token = Token {
    span: Span { start: 0, end: 0 },
    key: WordKey::of_mark('\0'),
    term: TermId::NONE,
    kind: Kind::Mark,
    case: Case::Lower,
    gap: Gap::Paragraph,
    usage: Usage::NONE,
};

/// Some consecutive tokens, and the text that they point into.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
}

impl<'a> View<'a> {
    pub fn len(self) -> usize {
        self.tokens.len()
    }

    pub fn part(self, tokens: Span) -> Self {
        Self { tokens: self.tokens.get(tokens.range()).unwrap_or_default(), ..self }
    }

    pub fn from(self, start: usize) -> Self {
        self.part(Span::new(start, self.len()))
    }

    pub fn until(self, end: usize) -> Self {
        self.part(Span::new(0, end.min(self.len())))
    }

    pub fn at(self, at: usize) -> &'a Token {
        self.tokens.get(at).unwrap_or(&NOTHING)
    }

    /// The token `steps` before `at`.
    pub fn before(self, at: usize, steps: usize) -> &'a Token {
        self.at(at.wrapping_sub(steps))
    }

    pub fn last(self) -> &'a Token {
        self.before(self.len(), 1)
    }

    /// The mark at `at`: a letter for a word, and NUL beyond the ends.
    pub fn mark(self, at: usize) -> char {
        self.at(at).mark().unwrap_or('a')
    }

    pub fn written(self, at: usize) -> &'a str {
        self.at(at).span.of(self.text)
    }

    pub fn last_word(self) -> &'a Token {
        self.tokens.iter().rev().take(6).find(|token| token.is_word()).unwrap_or(&NOTHING)
    }

    pub fn any(self, test: impl Fn(&Token) -> bool) -> bool {
        self.tokens.iter().any(test)
    }

    /// Whether any token is in the set. It never stops early, which is quicker when few are.
    #[inline(always)]
    pub fn any_of<const SLOTS: usize>(self, set: &WordSet<SLOTS>) -> bool {
        self.tokens.iter().fold(false, |found, token| found | set.has(token.key))
    }

    /// Whether any two neighbours are a pair in the set.
    pub fn has_pair<const SLOTS: usize>(self, set: &WordSet<SLOTS>) -> bool {
        self.tokens.windows(2).any(|pair| set.has_pair(pair[0].key, pair[1].key))
    }

    pub fn count(self, test: impl Fn(&Token) -> bool) -> usize {
        self.tokens.iter().filter(|token| test(token)).count()
    }

    /// The bytes from the first token to the last.
    pub fn span(self) -> Span {
        self.at(0).span.through(self.last().span)
    }

    /// Whether no white space comes before the token.
    pub fn touches(self, at: usize) -> bool {
        self.at(at).gap <= Gap::Wrap
    }

    /// Whether a word is in small letters, which one of a script without case is not.
    pub fn is_lower(self, at: usize) -> bool {
        self.at(at).case == Case::Lower
            && matches!(self.at(at).kind, Kind::Word | Kind::Code)
            && self
                .text
                .get(self.at(at).span.start as usize..)
                .is_some_and(|rest| rest.starts_with(char::is_lowercase))
    }

    /// Whether it is a word that news rarely capitalises.
    pub fn is_common(self, at: usize) -> bool {
        self.at(at).usage.habit() == Habit::Common
    }

    /// Whether it is one letter, with any accents.
    pub fn is_letter(self, at: usize) -> bool {
        let token = self.at(at);
        token.kind == Kind::Word
            && token.span.len() <= 4
            && self.written(at).chars().filter_map(crate::text::fold).count() == 1
            && (token.has_capital() || self.is_lower(at))
    }

    /// The value of a token made of at most four digits.
    pub fn number(self, at: usize) -> Option<u32> {
        let is_short = self.at(at).kind == Kind::Number && self.at(at).span.len() <= 4;
        is_short.then(|| self.written(at).parse().ok())?
    }

    /// The first word at or soon after `at`, or else a position that holds none.
    pub fn word_from(self, at: usize) -> usize {
        (at..at + 6).find(|&at| self.at(at).is_word()).unwrap_or(at)
    }

    /// Whether it ends as a sentence does.
    pub fn is_terminated(self) -> bool {
        is_terminator(self.final_mark())
    }

    /// Its last mark, not counting closing quotation marks, brackets and footnote numbers.
    #[inline]
    pub fn final_mark(self) -> char {
        if self.last().is_mark('.') { '.' } else { self.mark_before_closers() }
    }

    fn mark_before_closers(self) -> char {
        let mut at = self.len().wrapping_sub(1);
        for _ in 0..8 {
            if self.mark(at) == ']' && self.before(at, 2).is_mark('[') {
                at = at.wrapping_sub(3);
            } else if is_closer(self.mark(at)) {
                at = at.wrapping_sub(1);
            } else {
                break;
            }
        }
        self.mark(at)
    }
}

/// Whether a mark can end a sentence.
pub fn is_terminator(mark: char) -> bool {
    matches!(mark, '.' | '?' | '!' | '…') || is_full_stop(mark)
}

/// The terminators of other scripts, which have no second use.
pub fn is_full_stop(mark: char) -> bool {
    mark > '\u{500}' && "。！？｡．।॥؟۔։።፧။។།‼⁇⁈⁉".contains(mark)
}

/// Whether a mark can stand between a terminator and the end of its sentence.
pub fn is_closer(mark: char) -> bool {
    matches!(mark, '"' | '\'' | ')' | ']' | '*' | '_')
        || (!mark.is_ascii() && "”’“‘»«›」』）】》".contains(mark))
}

pub fn is_dash(mark: char) -> bool {
    matches!(mark, '-' | '_' | '\u{2010}'..='\u{2015}' | '−')
}
