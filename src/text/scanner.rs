//! One pass from bytes to tokens. Plain ASCII words, which are most of news, take a vector path.

use wide::i8x16;

use super::characters::{is_combining, is_katakana, is_word_character};
use super::{Case, Folded, Gap, Kind, Span, TermId, Token, Usage, WordKey};
use super::{is_invisible, is_unspaced, key};

/// Splits `text` into tokens. `is_known` says whether a word is in the lexicon, which decides
/// whether a hyphen at a line's end belongs to the word.
pub fn tokenize(text: &str, is_known: &dyn Fn(WordKey) -> bool) -> Vec<Token> {
    let scanner = Scanner { text, is_known };
    let mut tokens = Vec::with_capacity((text.len() / 4 + 4).min(1 << 16));
    let (mut at, mut gap) = (0, Gap::Paragraph);
    loop {
        let token = if let Some((token, then_space)) = plain_token(text.as_bytes(), at, gap) {
            at = token.span.end as usize + usize::from(then_space);
            gap = if then_space { Gap::Space } else { Gap::None };
            token
        } else {
            let start;
            (start, gap) = scanner.skip_space(at, gap);
            if start == text.len() {
                return tokens;
            } else if start > at {
                if gap == Gap::Line
                    && ends_in_compound(&tokens)
                    && is_word_character(scanner.peek(start))
                {
                    gap = Gap::Wrap;
                }
                at = start;
                continue;
            }
            let token = scanner.any_token(at, gap, tokens.last());
            (at, gap) = (token.span.end as usize, Gap::None);
            token
        };
        if tokens.len() == tokens.capacity() {
            make_room(&mut tokens, text, at);
        }
        tokens.push(token);
    }
}

/// Reserves for the rest of the text at the density so far. Doubling could take twice the memory
/// that the largest input needs.
#[cold]
fn make_room(tokens: &mut Vec<Token>, text: &str, at: usize) {
    let projected = tokens.len() as u64 * (text.len() - at) as u64 / at as u64;
    let wanted = (projected + projected / 8) as usize + tokens.len() / 4;
    tokens.reserve_exact(wanted.min(text[at..].chars().count()) + 1);
}

/// Whether the last tokens are a word and the single hyphen that touches it.
fn ends_in_compound(tokens: &[Token]) -> bool {
    matches!(tokens, [.., word, hyphen] if word.is_word()
        && hyphen.gap == Gap::None
        && ((hyphen.is_mark('-') && hyphen.span.len() == 1) || hyphen.is_mark('‐')))
}

fn token(start: usize, end: usize, key: WordKey, kind: Kind, case: Case, gap: Gap) -> Token {
    Token {
        span: Span::new(start, end),
        key,
        term: TermId::NONE,
        kind,
        case,
        gap,
        usage: Usage::default(),
    }
}

/// A short ASCII word or single mark that nothing after it could lengthen, and whether a space follows.
#[inline(always)]
fn plain_token(bytes: &[u8], at: usize, gap: Gap) -> Option<(Token, bool)> {
    let window: &[u8; 20] = bytes.get(at..)?.first_chunk()?;
    let block: [u8; 16] = *window.first_chunk()?;
    let lanes = i8x16::from_array(block.map(u8::cast_signed));
    let within = |lanes: i8x16, first: u8, last: u8| {
        let (below, above) = (i8x16::splat(first as i8 - 1), i8x16::splat(last as i8 + 1));
        (lanes.simd_gt(below) & above.simd_gt(lanes)).to_bitmask()
    };
    let len = within(lanes | i8x16::splat(0x20), b'a', b'z').trailing_ones() as usize & 15;
    if len == 0 {
        let is_single = matches!(window[0], b',' | b'.') & matches!(window[1], b' ' | b'\n');
        let mark =
            token(at, at + 1, WordKey::of_mark(window[0].into()), Kind::Mark, Case::Lower, gap);
        return is_single.then_some((mark, window[1] == b' '));
    }
    let (next, after) = (window[len], window[len + 1]);
    if next != b' ' && !(matches!(next, b',' | b'.') & (after <= b' ')) {
        return None;
    }
    let capitals = within(lanes, b'A', b'Z') & ((1 << len) - 1);
    let case = case_of(capitals.count_ones() as usize, len, capitals & 1 == 1);
    let key = WordKey::of_ascii(block, len);
    Some((token(at, at + len, key, Kind::Word, case, gap), next == b' '))
}

#[inline(always)]
fn case_of(capitals: usize, letters: usize, starts_with_capital: bool) -> Case {
    const BY_TESTS_PASSED: [Case; 4] = [Case::Lower, Case::Mixed, Case::Title, Case::Upper];
    let any = usize::from(capitals > 0);
    let all = usize::from(capitals == letters);
    let first_only = usize::from((capitals == 1) & starts_with_capital);
    BY_TESTS_PASSED[(any * (1 + (all | first_only) + all)) & 3]
}

/// The general path, for everything that [`plain_token`] declines.
struct Scanner<'a> {
    text: &'a str,
    is_known: &'a dyn Fn(WordKey) -> bool,
}

impl Scanner<'_> {
    /// The character at `at`, or a space past the end.
    #[inline]
    fn peek(&self, at: usize) -> char {
        match self.text.as_bytes().get(at) {
            Some(&byte) if byte.is_ascii() => byte.into(),
            _ => self.text.get(at..).and_then(|rest| rest.chars().next()).unwrap_or(' '),
        }
    }

    #[inline]
    fn skip_while(&self, at: usize, keep: impl Fn(char) -> bool) -> usize {
        self.text[at..].find(|character| !keep(character)).map_or(self.text.len(), |len| at + len)
    }

    fn skip_space(&self, mut at: usize, mut gap: Gap) -> (usize, Gap) {
        while at < self.text.len() {
            let character = self.peek(at);
            gap = match character {
                '\r' if matches!(self.peek(at + 1), '\n') => gap,
                '\n' | '\r' | '\u{B}' | '\u{85}' | '\u{2028}' if gap < Gap::Line => Gap::Line,
                '\n' | '\r' | '\u{B}' | '\u{85}' | '\u{2028}' | '\u{C}' | '\u{2029}' => {
                    Gap::Paragraph
                }
                '!'..='~' => break,
                _ if character.is_whitespace() => gap.max(Gap::Space),
                _ if is_invisible(character) => gap,
                _ => break,
            };
            at += character.len_utf8();
        }
        (at, gap)
    }

    #[inline(never)]
    fn any_token(&self, start: usize, gap: Gap, previous: Option<&Token>) -> Token {
        let first = self.peek(start);
        let after = start + first.len_utf8();
        if is_word_character(first) {
            return self.word(start, gap);
        }
        if is_unspaced(first) && first.is_alphanumeric() {
            let continues = |next| is_combining(next) || (is_katakana(first) && is_katakana(next));
            let end = self.skip_while(after, continues);
            let key = WordKey::of_word(&self.text[start..end]);
            return token(start, end, key, Kind::Unspaced, Case::Lower, gap);
        }
        if gap == Gap::None && previous.is_some() && self.is_clitic(start) {
            return token(start, after + 1, const { key("'s") }, Kind::Clitic, Case::Lower, gap);
        }
        let runs = !matches!(first, '"' | '“' | '”' | '(' | ')' | '[' | ']');
        let end = self.skip_while(after, |next| (runs && next == first) || is_combining(next));
        token(start, end, WordKey::of_mark(first), Kind::Mark, Case::Lower, gap)
    }

    fn is_clitic(&self, at: usize) -> bool {
        let apostrophe = self.peek(at);
        let letter = at + apostrophe.len_utf8();
        matches!(apostrophe, '\'' | '’')
            && matches!(self.peek(letter), 's' | 'S')
            && !is_word_character(self.peek(letter + 1))
    }

    fn word(&self, start: usize, gap: Gap) -> Token {
        let mut end = self.word_end(start);
        if let Some(link_end) = self.link_end(start, end) {
            let key = WordKey::of_word(&self.text[start..link_end]);
            return token(start, link_end, key, Kind::Link, Case::Lower, gap);
        }
        if let Some(second) = self.after_line_end_hyphen(end) {
            end = self.rejoined_end(Span::new(start, end), second).unwrap_or(end);
        }
        let word = &self.text[start..end];
        let (mut capitals, mut letters, mut has_digit) = (0, 0, false);
        for character in word.chars() {
            capitals += usize::from(character.is_uppercase());
            letters += usize::from(character.is_uppercase() || character.is_lowercase());
            has_digit |= character.is_ascii_digit();
        }
        let kind = match self.peek(start) {
            first if first.is_numeric() => Kind::Number,
            _ if has_digit => Kind::Code,
            _ => Kind::Word,
        };
        let case = case_of(capitals, letters, self.peek(start).is_uppercase());
        token(start, end, Folded::new(word).key(), kind, case, gap)
    }

    fn word_end(&self, start: usize) -> usize {
        let (mut part, mut is_dotted) = (start, true);
        loop {
            let end = self.skip_while(part, |next| {
                is_word_character(next) || (!next.is_ascii() && is_combining(next))
            });
            let (last, joint) = (self.text.as_bytes()[end - 1], self.peek(end));
            let resume = if is_invisible(joint) {
                self.skip_while(end, is_invisible)
            } else {
                end + joint.len_utf8()
            };
            let next = self.peek(resume);
            is_dotted &= end == part + 1 && last.is_ascii_alphabetic();
            let joins = match joint {
                '.' | ',' | ':' if last.is_ascii_digit() => next.is_ascii_digit(),
                '.' => {
                    is_dotted
                        && next.is_ascii_alphabetic()
                        && !is_word_character(self.peek(resume + 1))
                }
                '\'' | '’' => {
                    next.is_alphabetic() && is_word_character(next) && !self.is_clitic(end)
                }
                _ => is_invisible(joint) && is_word_character(next),
            };
            if !joins {
                return end;
            }
            part = resume;
        }
    }

    /// Where the address ends, if the word from `start` to `end` begins one.
    fn link_end(&self, start: usize, end: usize) -> Option<usize> {
        let rest = &self.text[end..];
        let is_link = match self.peek(end) {
            ':' => rest.starts_with("://"),
            '.' => {
                self.text[start..end].eq_ignore_ascii_case("www")
                    && is_word_character(self.peek(end + 1))
            }
            '@' => is_word_character(self.peek(end + 1)),
            _ => false,
        };
        is_link.then(|| {
            let stop =
                self.skip_while(end, |next| next.is_ascii_graphic() && !"\"<>()[]".contains(next));
            end + self.text[end..stop]
                .trim_end_matches(|last: char| !last.is_ascii_alphanumeric() && last != '/')
                .len()
        })
    }

    /// Where the next line's first word starts, if the line ends at `at` with a hyphen.
    fn after_line_end_hyphen(&self, at: usize) -> Option<usize> {
        let hyphen = self.peek(at);
        if !matches!(hyphen, '-' | '‐' | '\u{AD}') {
            return None;
        }
        let (next, gap) = self.skip_space(at + hyphen.len_utf8(), Gap::None);
        (gap == Gap::Line && is_word_character(self.peek(next))).then_some(next)
    }

    /// The end of the second half, if the two halves are one word rather than a compound.
    fn rejoined_end(&self, first: Span, second: usize) -> Option<usize> {
        let end = self.word_end(second);
        let is_known = |word: &str| (self.is_known)(WordKey::of_word(word));
        let (head, tail) = (first.of(self.text), &self.text[second..end]);
        let is_split = self.peek(first.end as usize) == '\u{AD}'
            || (head.ends_with(char::is_alphabetic)
                && tail.starts_with(char::is_alphabetic)
                && (is_known(&self.text[first.start as usize..end])
                    || (tail.starts_with(char::is_lowercase)
                        && !(is_known(head) && is_known(tail)))));
        is_split.then_some(end)
    }
}
