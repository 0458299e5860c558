//! Tokens written out as running text.

use super::{Gap, Token, is_invisible, is_unspaced};

/// Appends `tokens` with white space folded and words rejoined across lines.
pub fn write_prose(text: &str, tokens: &[Token], prose: &mut String) {
    let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return };
    let whole = first.span.through(last.span).of(text);
    if is_plain(whole) {
        return prose.push_str(whole);
    }
    let mut previous_end = first.span.start as usize;
    for (index, token) in tokens.iter().enumerate() {
        match token.gap {
            _ if index == 0 => {}
            Gap::None => write_unspaced(&text[previous_end..token.span.start as usize], prose),
            Gap::Wrap => {}
            Gap::Line
                if !needs_space_after(prose) && token.span.of(text).starts_with(is_unspaced) => {}
            _ => prose.push(' '),
        }
        write_rejoined(token.span.of(text), prose);
        previous_end = token.span.end as usize;
    }
}

/// Whether a sentence that follows `prose` needs a space before it.
pub fn needs_space_after(prose: &str) -> bool {
    // Thai and Lao have no spaces between words, but do between sentences.
    let runs_on = |last: char| is_unspaced(last) && last >= '\u{3000}';
    let bare = prose.trim_end_matches(['”', '’']);
    !prose.is_empty() && !bare.ends_with(runs_on)
}

fn is_plain(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_odd = |(&byte, &next): (&u8, &u8)| {
        let is_spacing = (byte < b' ') | ((byte == b' ') & (next == b' '));
        // Beyond ASCII it allows U+00C0 to U+00FF, which are letters, and U+2010 to U+2027, marks.
        let is_other = ((byte >= 0xC0) & (byte != 0xC3)) & !((byte == 0xE2) & (next == 0x80));
        is_spacing | is_other | ((byte == 0x80) & !(0x90..=0xA7).contains(&next))
    };
    // No early exit, so that the loop is vectorised.
    !bytes.iter().zip(&bytes[1..]).fold(false, |found, pair| found | is_odd(pair))
}

/// White space inside a token can only follow the hyphen of a word split across lines.
fn write_rejoined(word: &str, prose: &mut String) {
    let is_joint =
        |next: char| next.is_whitespace() || is_invisible(next) || matches!(next, '-' | '‐');
    match word.split_once(char::is_whitespace) {
        Some((head, tail)) => {
            write_unspaced(head.trim_end_matches(is_joint), prose);
            write_unspaced(tail.trim_start_matches(is_joint), prose);
        }
        None => write_unspaced(word, prose),
    }
}

/// JavaScript takes a byte-order mark for white space, so none may stay inside a word.
fn write_unspaced(run: &str, prose: &mut String) {
    prose.extend(run.chars().filter(|&next| next != '\u{FEFF}'));
}
