//! From the crate's tokens to the words of Universal Dependencies.

use crate::text::{Gap, Kind, Span, Token, word_set};

word_set! {
    /// These keep their hyphen, where other compounds are three words.
    PREFIXES = "anti bi co counter de e ex inter mid mis multi neo non over post pre pro re semi
        sub tri ultra un vice"
}
word_set! {
    /// Two words, of which the first has three letters.
    FUSED = "cannot gonna wanna gotta"
}
word_set! {
    /// Negatives typed without their apostrophe.
    BARE_NEGATIVES = "dont doesnt didnt isnt arent wasnt werent hasnt havent couldnt wouldnt"
}

/// A full stop after a longer word is never taken for an abbreviation's.
const LONGEST_ABBREVIATION: usize = 7;

/// The words of a sentence. Between them they hold all of it but its white space.
pub fn split(text: &str, tokens: &[Token]) -> Vec<Span> {
    let mut words: Vec<Span> = Vec::with_capacity(tokens.len() + 2);
    let last_word = tokens.iter().rposition(Token::is_word).unwrap_or(0);
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        let joined = joined_len(&tokens[index..], index < last_word);
        let mut word = token.span.through(tokens[index + joined - 1].span);
        if let Some(previous) = words.last_mut() {
            share_out_invisibles(text, previous, &mut word);
        }
        let tail = if joined == 1 { tail_len(token, token.span.of(text)) } else { 0 };
        if tail > 0 {
            let cut = word.end - tail as u32;
            words.push(Span { end: cut, ..word });
            word.start = cut;
        }
        words.push(word);
        index += joined;
    }
    words
}

/// How many of `tokens`, from the first, make one word.
fn joined_len(tokens: &[Token], words_follow: bool) -> usize {
    let touches = |token: &Token| token.gap <= Gap::Wrap;
    let is_single = |token: &Token, mark| token.is_mark(mark) && token.span.len() == 1;
    match tokens {
        [_, next, ..] if !touches(next) => 1,
        [word, stop, ..] if word.kind == Kind::Word && is_single(stop, '.') => {
            1 + usize::from(words_follow && word.span.len() <= LONGEST_ABBREVIATION)
        }
        [prefix, hyphen, word, ..] if is_single(hyphen, '-') && PREFIXES.has(prefix.key) => {
            1 + 2 * usize::from(touches(word) && word.is_word())
        }
        [number, rest @ ..] if number.kind == Kind::Number => {
            let goes_on = |[slash, next]: &&[Token; 2]| {
                is_single(slash, '/')
                    && touches(slash)
                    && touches(next)
                    && next.kind == Kind::Number
            };
            1 + 2 * rest.as_chunks().0.iter().take_while(goes_on).count()
        }
        [first, second, ..] if first.is_mark('?') && second.is_mark('!') => 2,
        _ => 1,
    }
}

/// The length in bytes of a second word at the end of a token, as in `do|n't` and `5|pm`, or 0.
fn tail_len(token: &Token, written: &str) -> usize {
    let is_one_of = |part: &str, list: &[&str]| list.iter().any(|it| part.eq_ignore_ascii_case(it));
    if token.kind == Kind::Number {
        let unit = &written[written.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()..];
        return if is_one_of(unit, &["st", "nd", "rd", "th", "s", "d"]) { 0 } else { unit.len() };
    } else if token.kind != Kind::Word {
        return 0;
    }
    let tail = match written.rsplit_once(['\'', '’']) {
        Some((stem, "t" | "T")) if stem.ends_with(['n', 'N']) => written.len() - stem.len() + 1,
        Some((stem, ending)) if is_one_of(ending, &["ll", "ve", "re", "m", "d"]) => {
            written.len() - stem.len()
        }
        None if written.is_ascii() && FUSED.has(token.key) => written.len().saturating_sub(3),
        None if written.is_ascii() && BARE_NEGATIVES.has(token.key) => 2,
        _ => 0,
    };
    if tail < written.len() { tail } else { 0 }
}

/// Tokens leave out the invisible characters between them. Each goes to the word that it touches,
/// and failing that to the earlier one.
fn share_out_invisibles(text: &str, previous: &mut Span, word: &mut Span) {
    let between = Span { start: previous.end, end: word.start };
    if matches!(text.as_bytes()[between.range()], [] | [b' ']) {
        return;
    }
    let spaced = between.of(text).trim_end_matches(|c: char| !c.is_whitespace());
    word.start = between.start + spaced.len() as u32;
    previous.end += spaced.trim_end().len() as u32;
}
