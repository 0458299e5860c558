//! One pass from bytes to tokens.

use super::characters::{is_combining, is_katakana, is_word_character};
use super::{Case, Gap, Kind, Span, Token, WordKey};
use super::{is_invisible, is_unspaced, key, plain};

/// Splits `text` into tokens. `is_known` says whether a word is in the lexicon, which decides
/// whether a hyphen at a line's end belongs to the word.
pub fn tokenize(text: &str, is_known: &dyn Fn(WordKey) -> bool) -> Vec<Token> {
    Scanner { text, is_known }.scan()
}

/// Reserves for the rest of the text at the density so far. Doubling could take twice the memory
/// that the largest input needs.
#[cold]
fn make_room(tokens: &mut Vec<Token>, text: &str, at: usize) {
    let projected = tokens.len() as u64 * (text.len() - at) as u64 / at as u64;
    let wanted = (projected + projected / 8) as usize + tokens.len() / 4;
    tokens.reserve_exact(wanted.min(text[at..].chars().count()) + plain::WINDOW + 1);
}

/// Whether the last tokens are a word and the single hyphen that touches it.
fn ends_in_compound(tokens: &[Token]) -> bool {
    matches!(tokens, [.., word, hyphen] if word.is_word()
        && hyphen.gap == Gap::None
        && ((hyphen.is_mark('-') && hyphen.span.len() == 1) || hyphen.is_mark('‐')))
}

fn token(start: usize, end: usize, key: WordKey, kind: Kind, case: Case, gap: Gap) -> Token {
    Token::new(Span::new(start, end), key, kind, case, gap)
}

struct Scanner<'a> {
    text: &'a str,
    is_known: &'a dyn Fn(WordKey) -> bool,
}

impl Scanner<'_> {
    fn scan(&self) -> Vec<Token> {
        let bytes = self.text.as_bytes();
        let mut tokens = Vec::with_capacity((bytes.len() / 4).min(1 << 16) + plain::WINDOW + 1);
        let (mut at, mut gap) = self.skip_space(0, Gap::Paragraph);
        while at < bytes.len() {
            if tokens.capacity() - tokens.len() <= plain::WINDOW {
                make_room(&mut tokens, self.text, at);
            }
            let (mut end, mut goes_on) = (at, false);
            if bytes[at].is_ascii_alphabetic() | matches!(bytes[at], b' ' | b'"' | b',' | b'.') {
                (end, goes_on) = plain::run(bytes, at, gap, &mut tokens);
            }
            if goes_on {
                (at, gap) = (end, Gap::None);
                continue;
            }
            (at, gap) = self.next_start(end, if end > at { Gap::None } else { gap }, &tokens);
            if at < bytes.len() {
                let end = if let Some(token) = plain::token(bytes, at, gap) {
                    tokens.push(token);
                    token.span.end
                } else {
                    self.add_any_token(at, gap, &mut tokens)
                };
                (at, gap) = self.next_start(end as usize, Gap::None, &tokens);
            }
        }
        tokens
    }

    /// Where the token after `tokens` starts, and the gap before it.
    #[inline(always)]
    fn next_start(&self, at: usize, gap: Gap, tokens: &[Token]) -> (usize, Gap) {
        match self.text.as_bytes()[at..] {
            [b'!'..=b'~', ..] => (at, gap),
            [b' ', b'!'..=b'~', ..] => (at + 1, Gap::Space),
            [b'\n', b'\n', b'!'..=b'~', ..] => (at + 2, Gap::Paragraph),
            _ => match self.skip_space(at, gap) {
                (start, Gap::Line)
                    if ends_in_compound(tokens) && is_word_character(self.peek(start)) =>
                {
                    (start, Gap::Wrap)
                }
                found => found,
            },
        }
    }

    /// The character at `at`, or a space past the end.
    #[inline]
    fn peek(&self, at: usize) -> char {
        match self.text.as_bytes().get(at) {
            Some(&byte) if byte.is_ascii() => byte.into(),
            _ => self.decode(at),
        }
    }

    #[inline(never)]
    fn decode(&self, at: usize) -> char {
        self.text.get(at..).and_then(|rest| rest.chars().next()).unwrap_or(' ')
    }

    #[inline]
    fn skip_while(&self, mut at: usize, keep: impl Fn(char) -> bool) -> usize {
        while at < self.text.len() {
            let character = self.peek(at);
            if !keep(character) {
                break;
            }
            at += character.len_utf8();
        }
        at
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

    /// Returns where the token ends.
    #[inline(never)]
    fn add_any_token(&self, start: usize, gap: Gap, tokens: &mut Vec<Token>) -> u32 {
        let token = self.any_token(start, gap, tokens.last());
        tokens.push(token);
        token.span.end
    }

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
        let case = Case::of(
            capitals > 0,
            capitals == letters,
            capitals == 1 && self.peek(start).is_uppercase(),
        );
        token(start, end, WordKey::of_word(word), kind, case, gap)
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

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    /// Tokenizes by the general path alone.
    fn slowly(scanner: &Scanner) -> Vec<Token> {
        let mut tokens = Vec::new();
        let (mut at, mut gap) = scanner.skip_space(0, Gap::Paragraph);
        while at < scanner.text.len() {
            let token = scanner.any_token(at, gap, tokens.last());
            tokens.push(token);
            (at, gap) = scanner.next_start(token.span.end as usize, Gap::None, &tokens);
        }
        tokens
    }

    #[test]
    fn the_quick_paths_agree_with_the_general_one() {
        let common = ["the ", "Bridge ", "NATO ", "a", "McAdam", "s", ", ", ". ", " ", "-", "\""];
        let rare = "\n|a- \n|\r\n|.|,|'|’|“|”|:|//|www|@|7| 12 |'s |’s |\n\n|é|\u{301}|\u{AD}|\u{200B}|港|(|)|?|$|\t|incomprehensible";
        let rare: Vec<&str> = rare.split('|').collect();
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..3000 {
            let mut piece = || match random.usize(..2 + round % 20) {
                0 => rare[random.usize(..rare.len())],
                _ => common[random.usize(..common.len())],
            };
            let text: String = (0..90).map(|_| piece()).collect();
            let scanner = Scanner { text: &text, is_known: &|word| word.0 % 2 == 0 };
            assert_eq!(scanner.scan(), slowly(&scanner), "{text:?}");
        }
    }
}
