//! The quick paths of the tokenizer, for plain ASCII words and the commonest marks. They give what
//! the general path would, and decline whatever they are unsure of.

use std::hint::select_unpredictable;

use wide::i8x16;

use super::{Case, Gap, Kind, Span, Token, WordKey, key};

/// How many bytes [`run`] looks at, and so the most tokens that it adds.
pub const WINDOW: usize = 64;

/// Adds the tokens of the plain text at `at`. Returns where the last of them ends, and whether the
/// text is still plain at the end of the window.
///
/// Each kind of byte gets a bit mask, so that finding a token does not wait on the one before.
#[inline(always)]
pub fn run(bytes: &[u8], at: usize, gap: Gap, tokens: &mut Vec<Token>) -> (usize, bool) {
    let Some(window) = bytes[at..].first_chunk::<{ WINDOW + 16 }>() else { return (at, false) };
    let blocks = window.as_chunks::<16>().0;
    let blocks = [0, 1, 2, 3].map(|index| lanes(blocks[index]));
    let letters = mask(blocks, is_letter);
    let capitals = mask(blocks, |block| within(block, b'A', b'Z'));
    let spaces = mask(blocks, |block| equal(block, b' '));
    let line_ends = mask(blocks, |block| equal(block, b'\n'));
    let quotes = mask(blocks, |block| equal(block, b'"'));
    let hyphens = mask(blocks, |block| equal(block, b'-'));
    let pauses = mask(blocks, |block| within(block, b',', b'.')) & !hyphens;
    let marks = quotes | (hyphens & letters >> 1) | (pauses & (spaces | quotes | line_ends) >> 1);
    let long_words = [1, 2, 4, 8].iter().fold(letters, |runs, shift| runs & runs >> shift);
    let plain = ((letters | spaces | marks) & !long_words & u64::MAX >> 1).trailing_ones();
    let starts = (letters & !(letters << 1)) | marks;
    // A token is certain only if the byte after it is plain too, or ends the line.
    let certain = ((1 << plain) - 1) | (line_ends & 1 << plain);
    let ends = ((letters << 1 & !letters) | marks << 1) & certain;
    if ends == 0 {
        return (at, false);
    }
    let first = tokens.len();
    add_tokens(window, at, &Masks { starts, ends, capitals, spaces }, tokens);
    tokens[first].gap = tokens[first].gap.max(gap);
    (at + ends.ilog2() as usize, plain as usize == WINDOW - 1)
}

/// A bit for each byte of a window.
struct Masks {
    starts: u64,
    /// The bytes just after tokens.
    ends: u64,
    capitals: u64,
    spaces: u64,
}

/// Apart from [`run`], since V8 would otherwise work out the masks again for every token.
#[inline(never)]
fn add_tokens(window: &[u8; WINDOW + 16], at: usize, masks: &Masks, tokens: &mut Vec<Token>) {
    let Masks { mut starts, mut ends, capitals, spaces } = *masks;
    let after_spaces = spaces << 1;
    tokens.extend((0..ends.count_ones()).map(
        #[inline(always)]
        move |_| {
            let start = starts.trailing_zeros() as usize % WINDOW;
            let len = (ends.trailing_zeros() as usize - start) % 16;
            (starts, ends) = (starts & (starts - 1), ends & (ends - 1));
            let block = window[start..].first_chunk().unwrap_or(&[0; 16]);
            let initial = u64::from_le_bytes(block.as_chunks().0[0]) as u8;
            let is_mark = initial < b'A';
            let key = select_unpredictable(
                is_mark,
                WordKey::of_mark(initial.into()),
                WordKey::of_ascii(*block, len),
            );
            let kind = if is_mark { Kind::Mark } else { Kind::Word };
            let gap = if after_spaces >> start & 1 == 1 { Gap::Space } else { Gap::None };
            let case = case_of((capitals >> start) as u32, len);
            Token::new(Span::new(at + start, at + start + len), key, kind, case, gap)
        },
    ));
}

/// One short ASCII word, number or common mark that nothing after it could lengthen.
#[inline(always)]
pub fn token(bytes: &[u8], at: usize, gap: Gap) -> Option<Token> {
    let window: &[u8; 24] = bytes[at..].first_chunk()?;
    let block: [u8; 16] = *window.first_chunk()?;
    let len = is_letter(lanes(block)).to_bitmask().trailing_ones() as usize % 16;
    if len == 0 {
        let (mark, len) = match *window {
            [0xE2, 0x80, 0x9C, ..] => ('“', 3),
            [0xE2, 0x80, 0x9D, ..] => ('”', 3),
            [mark @ (b',' | b'.' | b'"' | b'-' | b'(' | b')' | b':' | b'?' | b'$'), ..] => {
                (mark.into(), 1)
            }
            [b'\'', b's', b' ', ..] => return clitic(Span::new(at, at + 2), gap),
            [0xE2, 0x80, 0x99, b's', b' ', ..] => return clitic(Span::new(at, at + 4), gap),
            _ => return number(window, at, gap),
        };
        let is_single =
            matches!(window[len..], [..0x80, ..] | [0xE2, 0x80, ..]) && window[len] != window[0];
        let span = Span::new(at, at + len);
        return is_single.then_some(Token::new(
            span,
            WordKey::of_mark(mark),
            Kind::Mark,
            Case::Lower,
            gap,
        ));
    }
    let ends_here = match window[len..] {
        [b' ' | b'\n' | b'\r' | b',' | b'"' | b')' | b'?' | b'!' | b';', ..]
        | [0xE2, 0x80, 0x9D, ..] => true,
        [b'.' | b':', next, ..] => {
            next <= b'"' || (next == 0xE2 && window[len + 2..].starts_with(&[0x80, 0x9D]))
        }
        [b'-', next, ..] => next.is_ascii_graphic(),
        [b'\'', b's', b' ', ..] | [0xE2, 0x80, 0x99, b's', b' ', ..] => true,
        _ => false,
    };
    let case = case_of(within(lanes(block), b'A', b'Z').to_bitmask(), len);
    ends_here.then(|| {
        Token::new(Span::new(at, at + len), WordKey::of_ascii(block, len), Kind::Word, case, gap)
    })
}

#[inline(always)]
fn clitic(span: Span, gap: Gap) -> Option<Token> {
    (gap == Gap::None).then_some(Token::new(
        span,
        const { key("'s") },
        Kind::Clitic,
        Case::Lower,
        gap,
    ))
}

/// Digits alone, before a space or a pause.
#[inline(always)]
fn number(window: &[u8; 24], at: usize, gap: Gap) -> Option<Token> {
    let block: [u8; 16] = *window.first_chunk()?;
    let len = within(lanes(block), b'0', b'9').to_bitmask().trailing_ones() as usize % 16;
    let ends_here = matches!(window[len..], [b' ' | b'\n', ..] | [b',' | b'.', b' ' | b'\n', ..]);
    let (span, key) = (Span::new(at, at + len), WordKey::of_ascii(block, len));
    (len > 0 && ends_here).then_some(Token::new(span, key, Kind::Number, Case::Lower, gap))
}

/// The case of one or more letters, given a bit for each capital.
#[inline(always)]
fn case_of(capitals: u32, len: usize) -> Case {
    let all = (1 << len) - 1;
    let capitals = capitals & all;
    const CASES: [Case; 4] = [Case::Lower, Case::Title, Case::Mixed, Case::Upper];
    CASES[select_unpredictable(capitals == all, 3, capitals.min(2)) as usize & 3]
}

#[inline(always)]
fn lanes(block: [u8; 16]) -> i8x16 {
    i8x16::from_array(block.map(u8::cast_signed))
}

#[inline(always)]
fn mask(blocks: [i8x16; 4], test: impl Fn(i8x16) -> i8x16) -> u64 {
    let bits = |index: usize| u64::from(test(blocks[index]).to_bitmask()) << (16 * index);
    bits(0) | bits(1) | bits(2) | bits(3)
}

#[inline(always)]
fn within(block: i8x16, first: u8, last: u8) -> i8x16 {
    block.simd_gt(i8x16::splat(first as i8 - 1)) & i8x16::splat(last as i8 + 1).simd_gt(block)
}

#[inline(always)]
fn equal(block: i8x16, byte: u8) -> i8x16 {
    block.simd_eq(i8x16::splat(byte as i8))
}

#[inline(always)]
fn is_letter(block: i8x16) -> i8x16 {
    within(block | i8x16::splat(0x20), b'a', b'z')
}
