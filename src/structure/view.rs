//! A stretch of tokens that can be asked about any position without a bounds check by the caller.

use super::word_list::WordList;
use crate::text::{Case, Gap, Habit, Kind, Span, TermId, Token, Usage, WordKey};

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

    #[inline(never)]
    pub fn written(self, at: usize) -> &'a str {
        self.at(at).span.of(self.text)
    }

    #[inline(never)]
    pub fn last_word(self) -> &'a Token {
        self.tokens.iter().rev().take(6).find(|token| token.is_word()).unwrap_or(&NOTHING)
    }

    pub fn any(self, test: impl Fn(&Token) -> bool) -> bool {
        count_up_to(1, self.tokens, &test) == 1
    }

    pub fn count(self, test: impl Fn(&Token) -> bool) -> usize {
        count_up_to(usize::MAX, self.tokens, &test)
    }

    pub fn has_mark(self, mark: char) -> bool {
        self.has_word(WordKey::of_mark(mark))
    }

    #[inline(never)]
    pub fn has_word(self, word: WordKey) -> bool {
        self.tokens.iter().any(|token| token.key == word)
    }

    #[inline(never)]
    pub fn has_any(self, words: &WordList) -> bool {
        self.tokens.iter().any(|token| words.has(token.key))
    }

    /// Whether any two neighbours are a listed pair.
    #[inline(never)]
    pub fn has_pair(self, pairs: &WordList) -> bool {
        self.tokens.windows(2).any(|pair| pairs.has_pair(pair[0].key, pair[1].key))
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
    #[inline(never)]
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
    #[inline(never)]
    pub fn is_letter(self, at: usize) -> bool {
        let token = self.at(at);
        token.kind == Kind::Word
            && token.span.len() <= 4
            && self.written(at).chars().filter_map(crate::text::fold).count() == 1
            && (token.has_capital() || self.is_lower(at))
    }

    /// The value of a token made of at most four digits.
    #[inline(never)]
    pub fn number(self, at: usize) -> Option<u32> {
        let is_short = self.at(at).kind == Kind::Number && self.at(at).span.len() <= 4;
        let push = |number: u32, digit: u8| Some(number * 10 + char::from(digit).to_digit(10)?);
        is_short.then(|| self.written(at).bytes().try_fold(0, push))?
    }

    /// Whether it is a footnote's number in superscript.
    pub fn is_raised_number(self, at: usize) -> bool {
        self.at(at).kind == Kind::Number
            && self.written(at).starts_with(|first| is_among("¹²³⁴⁵⁶⁷⁸⁹", first))
    }

    /// The first word at or soon after `at`, or else a position that holds none.
    pub fn word_from(self, at: usize) -> usize {
        if self.at(at).is_word() { at } else { self.word_after_marks(at) }
    }

    #[inline(never)]
    fn word_after_marks(self, at: usize) -> usize {
        (at..at + 6).find(|&at| self.at(at).is_word()).unwrap_or(at)
    }

    /// Whether it ends as a sentence does.
    pub fn is_terminated(self) -> bool {
        let is_quoted = self.last().is_mark('"') | self.last().is_mark('”');
        self.before(self.len(), 1 + usize::from(is_quoted)).is_mark('.')
            || is_terminator(self.final_mark())
    }

    /// Its last mark, not counting closing quotation marks, brackets and footnote numbers.
    #[inline(never)]
    pub fn final_mark(self) -> char {
        let mut at = self.len().wrapping_sub(1);
        while self.len().wrapping_sub(at) < 16 {
            if self.mark(at) == ']' && self.before(at, 2).is_mark('[') {
                at = at.wrapping_sub(3);
            } else if is_closer(self.mark(at)) || self.is_raised_number(at) {
                at = at.wrapping_sub(1);
            } else {
                break;
            }
        }
        self.mark(at)
    }
}

/// One loop for all the rules keeps the compiled code small.
#[inline(never)]
fn count_up_to(most: usize, tokens: &[Token], test: &dyn Fn(&Token) -> bool) -> usize {
    tokens.iter().filter(|token| test(token)).take(most).count()
}

/// Whether a mark can end a sentence.
#[inline]
pub fn is_terminator(mark: char) -> bool {
    matches!(mark, '.' | '?' | '!' | '…') || is_full_stop(mark)
}

/// The terminators of other scripts, which have no second use.
pub fn is_full_stop(mark: char) -> bool {
    mark > '\u{500}' && !matches!(mark, '–'..='”') && is_among("。！？｡．।॥؟۔։።፧။។།‼⁇⁈⁉", mark)
}

#[inline(never)]
fn is_among(marks: &str, mark: char) -> bool {
    marks.contains(mark)
}

/// Whether a mark can stand between a terminator and the end of its sentence.
#[inline(never)]
pub fn is_closer(mark: char) -> bool {
    matches!(mark, '"' | '\'' | ')' | ']' | '*' | '_' | '”' | '’' | '“' | '‘')
        || (!mark.is_ascii() && is_among("»«›」』）】》", mark))
}

pub fn is_dash(mark: char) -> bool {
    matches!(mark, '-' | '_' | '\u{2010}'..='\u{2015}' | '−')
}
