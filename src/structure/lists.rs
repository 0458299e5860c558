//! The marks that open list items and Markdown headings.

use super::view::{View, is_dash};
use crate::text::Kind;

/// What opens a list item.
#[derive(Clone, Copy)]
pub struct Marker {
    /// How many tokens it takes.
    pub len: usize,
    /// Its number, or its letter's code. A bare bullet has none.
    pub ordinal: Option<u32>,
}

pub fn is_bullet(mark: char) -> bool {
    matches!(mark, '•' | '‣' | '⁃' | '■'..='◿' | '✓' | '✔' | '➤' | '\u{F0B7}')
}

/// The marker at `at`: a bullet, a number or letter with its stop or bracket, or both.
pub fn marker(view: View, at: usize) -> Option<Marker> {
    if view.at(at).kind == Kind::Word && view.at(at).span.len() > 1 {
        return None;
    }
    let mark = view.mark(at);
    let is_plain_bullet = (is_dash(mark) || matches!(mark, '*' | '+' | '·'))
        && !view.touches(at + 1)
        && at + 1 < view.len();
    let bullet = usize::from(is_bullet(mark) || is_plain_bullet);
    let label = at + bullet + usize::from(view.mark(at + bullet) == '(');
    let closers = (label + 1..label + 3)
        .take_while(|&at| matches!(view.written(at), "." | ")") && view.touches(at))
        .count();
    let end = label + 1 + closers;
    let ordinal = match view.written(label).as_bytes() {
        _ if closers == 0 || view.touches(end) || end >= view.len() => None,
        // A capital and a full stop are more often an initial.
        &[letter @ b'a'..=b'h'] => Some(letter.into()),
        _ => view.number(label).filter(|&number| number < 100),
    };
    match ordinal {
        Some(_) => Some(Marker { len: end - at, ordinal }),
        None => (bullet == 1).then_some(Marker { len: 1, ordinal }),
    }
}

/// The level of a Markdown heading.
pub fn heading_level(line: View) -> Option<u8> {
    let level = line.at(0).span.len();
    (line.mark(0) == '#' && level <= 6 && line.len() > 1 && !line.touches(1)).then_some(level as u8)
}
