//! Lines that say who wrote a text, and when.

use super::date::{is_date_word, month};
use super::view::{View, is_dash};
use super::word_list::words;
use crate::text::{Case, Habit, Kind, Token, key};

words!(
    AUTHORING = "written reporting reported story words analysis opinion posted edited editing
    writing compiled additional"
);
words!(
    JOBS = "correspondent correspondents reporter reporters editor writer writers columnist staff
    contributor journalist critic"
);
words!(
    DATING = "published updated posted modified edited revised created filed issued released
    date dated sent last first originally"
);
words!(ELAPSED = "ago min mins minute minutes hour hours hr hrs day days read time local");
words!(AUXILIARIES = "is are was were has have had will would");
words!(FIELDS = "from to cc bcc subject date sent");

/// Whether a line is a header of an email.
pub fn is_field(line: View) -> bool {
    line.mark(1) == ':' && line.at(0).case == Case::Title && FIELDS.has(line.at(0).key)
}

/// "By Ansa Terrell", "(Reporting by Joss Reeve; Editing by Mina Kolb)", "Author: Edda Voss".
pub fn is_byline(line: View) -> bool {
    let first = line.word_from(0);
    let is_cue =
        |token: &Token| (token.key == const { key("by") }) | (token.key == const { key("author") });
    if !line.tokens.iter().skip(first).take(3).any(is_cue) {
        return false;
    }
    let by = first + (first..first + 2).take_while(|&at| AUTHORING.has(line.at(at).key)).count();
    let is_labelled = line.at(by).key == const { key("author") } && line.mark(by + 1) == ':';
    if !(line.at(by).key == const { key("by") } || is_labelled) || line.len() > 60 {
        return false;
    }
    let name = line.word_from(by + 1);
    let is_prose = |&at: &usize| {
        let word = line.at(at).key;
        line.is_lower(at)
            && line.is_common(at)
            && !line.at(at).usage.is_stop()
            && !(JOBS.has(word) || AUTHORING.has(word) || DATING.has(word) || ELAPSED.has(word))
    };
    let prose = (name..line.len()).filter(is_prose).count();
    let is_named = line.count(|token| {
        JOBS.has(token.key) || (token.kind == Kind::Word && token.usage.habit() != Habit::Common)
    }) > 0;
    let could_be_sentence = line.is_terminated() && by == first && !JOBS.has(line.last_word().key);
    let is_shouted_sentence = line.is_terminated()
        && line.last_word().case == Case::Upper
        && line.len() > 5
        && line.at(by).case == Case::Upper;
    line.at(name).has_capital()
        && !(line.is_terminated() && line.mark(name + 1) == ',')
        && (line.at(name + 1).has_capital()
            || line.count(Token::has_capital) > 2
            || !line.is_terminated())
        && is_named
        && !is_shouted_sentence
        && prose <= if could_be_sentence { 0 } else { 2 }
        && !line.any(|token| AUXILIARIES.has(token.key) && !token.has_capital())
}

/// A bare name, or one with its job: only a byline where one is expected.
pub fn is_signature(line: View) -> bool {
    let words = line.count(|token| token.is_word());
    let names = line.count(|token| token.has_capital() && token.usage.habit() != Habit::Common);
    let small = (0..line.len()).filter(|&at| line.is_lower(at) && line.at(at).is_content()).count();
    match line.has_any(&JOBS) {
        true => words <= 10 && small <= 2 && (JOBS.has(line.last().key) || small == 0),
        false => {
            (2..=8).contains(&words)
                && small == 0
                && names * 3 >= words * 2
                && line.at(1).has_capital()
        }
    }
}

/// "Ansa Terrell is a transport reporter", "Ansa Terrell covers transport".
pub fn is_biography(view: View) -> bool {
    words!(BEATS = "covers writes reports");
    let is_name_part = |&at: &usize| {
        view.at(at).has_capital() || matches!(view.mark(at), '-' | '.') || view.written(at) == "and"
    };
    let verb = (0..9).take_while(is_name_part).count();
    let is_job = || view.from(verb).until(12).has_any(&JOBS);
    verb >= 2
        && !view.at(0).usage.is_stop()
        && (BEATS.has(view.at(verb).key)
            || (matches!(view.written(verb), "is" | "are") && is_job()))
}

/// "Published 14 March 2026, 09:12 GMT", "3 hours ago", "Velmouth Courier | 2026-03-14".
pub fn is_date_line(line: View) -> bool {
    if line.len() > 36 || !line.until(14).tokens.iter().any(|token| token.kind == Kind::Number) {
        return false;
    }
    let (mut numbers, mut names, mut is_dated, mut is_labelled, mut is_set_off) =
        (0, 0, false, false, false);
    for (at, token) in line.tokens.iter().enumerate() {
        let mark = line.mark(at);
        match token.kind {
            Kind::Number => {
                numbers += 1;
                let separators =
                    line.written(at).bytes().filter(|byte| b".:".contains(byte)).count();
                let joint = line.mark(at + 1);
                let is_triple = matches!(joint, '-' | '/')
                    && line.mark(at + 3) == joint
                    && line.at(at + 4).kind == Kind::Number;
                is_dated |= is_triple
                    || (separators == 2 && token.span.len() <= 10)
                    || (separators == 1 && is_labelled);
            }
            Kind::Unspaced if line.written(at).contains(['年', '月', '日', '時', '分']) => {
                is_dated |= numbers == 3
            }
            Kind::Mark => {
                is_set_off |=
                    names > 0 && numbers == 0 && (",|·•:/".contains(mark) || is_dash(mark))
            }
            _ if DATING.has(token.key) => is_labelled = true,
            _ if is_labelled && token.key == const { key("by") } => {}
            _ if ELAPSED.has(token.key) => is_dated |= token.key == const { key("ago") },
            _ if is_date_word(token.key) => is_dated |= month(token.key).is_some(),
            _ if token.has_capital() && names < 6 => {
                is_set_off |= names == 0 && numbers > 1 && !line.before(at, 1).is_word();
                names += 1;
            }
            _ => return false,
        }
    }
    let is_sentence = line.is_terminated() && !is_labelled && names > 0;
    is_dated
        && numbers > 0
        && !is_sentence
        && (names == 0 || (numbers > 1 && (is_set_off || is_labelled)))
}
