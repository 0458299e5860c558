//! Double quotation marks of every style: which way each faces, and what they enclose.

use super::Sentence;
use super::view::{View, is_dash, is_terminator};
use super::words::SPEECH_VERBS;
use crate::text::Kind;

/// The most tokens between an opening mark and its closing one.
const LONGEST: u32 = 400;
/// The most tokens in a paragraph of a quotation that the next paragraph re-opens.
const LONGEST_UNCLOSED: u32 = 160;

/// A double quotation mark.
#[derive(Clone, Copy)]
pub struct QuoteMark {
    /// Its index in the text's tokens.
    pub at: u32,
    /// The index of its sentence.
    pub sentence: u32,
    pub opens: bool,
}

/// Whether the token opens or closes a quotation, if it is a double mark. `is_open` settles doubt.
pub fn opens(view: View, at: usize, is_open: bool) -> Option<bool> {
    let by_shape = match view.mark(at) {
        '"' | '＂' => None,
        '\'' | '’' | '‘' | '`' if view.written(at).chars().nth(1).is_none() => return None,
        '`' | '‘' | '„' | '「' | '『' => return Some(true),
        '」' | '』' => return Some(false),
        '“' | '«' => Some(true),
        '”' | '»' | '\'' | '’' => Some(false),
        _ => return None,
    };
    let (previous, next) = (view.mark(at.wrapping_sub(1)), view.mark(at + 1));
    let leans_left =
        at > 0 && view.touches(at) && !matches!(previous, '(' | '[' | ':') && !is_dash(previous);
    let leans_right =
        view.touches(at + 1) && !matches!(next, ',' | '.' | ';' | ':' | ')' | '?' | '!');
    let is_unspaced = view.at(at + 1).kind == Kind::Unspaced || previous > '\u{3000}';
    if leans_left != leans_right && !is_unspaced {
        // Inches and seconds are not quotations.
        let is_unit = leans_left && !is_open && view.before(at, 1).kind == Kind::Number;
        return (!is_unit).then_some(leans_right);
    }
    Some(by_shape.unwrap_or_else(|| match previous {
        _ if at + 1 == view.len() || next == ',' => false,
        '\0' | ':' | '"' => true,
        ',' => !is_open && SPEECH_VERBS.has(view.before(at, 2).key),
        _ => !is_open && (next == '.' || !is_terminator(next)),
    }))
}

/// Sets each sentence's [`Quoting`](super::Quoting).
pub fn assign(marks: &[QuoteMark], sentences: &mut [Sentence]) {
    for (index, mark) in marks.iter().enumerate() {
        let first = mark.sentence as usize;
        sentences[first].quoting.has_mark = true;
        if !mark.opens {
            continue;
        }
        let own = sentences[first];
        let (mut end, mut last) = (own.tokens.end, first);
        if let Some(next) = marks.get(index + 1) {
            let other = &sentences[next.sentence as usize];
            let reopens = next.opens && next.at == other.tokens.start;
            let reach = match other.paragraph - own.paragraph {
                0 if !next.opens => LONGEST,
                0 | 1 if reopens || !next.opens => LONGEST_UNCLOSED,
                _ => 0,
            };
            // Otherwise the mark is unbalanced, and its quotation stops with its sentence.
            if next.at - mark.at <= reach || next.sentence == mark.sentence {
                (end, last) = (next.at, next.sentence as usize);
            }
        }
        for (offset, sentence) in sentences[first..=last].iter_mut().enumerate() {
            let quoted =
                end.min(sentence.tokens.end) - sentence.tokens.start.max(mark.at + 1).min(end);
            let quoting = &mut sentence.quoting;
            quoting.quoted_tokens = quoting.quoted_tokens.saturating_add(quoted as u16);
            quoting.starts_inside |= offset > 0;
            quoting.ends_inside |= first + offset < last;
        }
        let is_closed = marks.get(index + 1).is_some_and(|next| next.at == end);
        sentences[last].quoting.ends_inside |= !is_closed;
    }
}
