//! Which rows of the model's table describe a token. Training and tagging both come through here.

use super::candidates::Cell;
use crate::lexicon::Lexicon;
use crate::text::{Case, Folded, Gap, Kind, Token, WordKey, key};

/// A gazetteer class is a role times [`LISTINGS`], plus a listing.
pub const ROLES: usize = 16;
/// How many ways a word can stand in the lists of given names, surnames and places.
pub const LISTINGS: usize = 12;

/// How many broad meanings a word can have, such as person, group or verb.
pub const SENSES: usize = 12;

const SHAPE: usize = 0;
const LENGTH: usize = SHAPE + 64;
const ROLE: usize = LENGTH + 64;
const LISTING: usize = ROLE + ROLES;
const SENSE: usize = LISTING + LISTINGS;
const PAIR: usize = SENSE + 2 * SENSES;
/// The first row for prefixes and suffixes, which are hashed.
pub const AFFIX: usize = PAIR + ROLES;
const AFFIX_BITS: u32 = 11;
/// The first row that belongs to one word.
pub const OWN: usize = AFFIX + (1 << AFFIX_BITS);

/// The rows for a token's case, habit, length and spacing.
#[inline]
pub fn form_rows(cell: &Cell) -> [usize; 2] {
    let token = &cell.token;
    let case = token.case as usize;
    let form = match token.kind {
        Kind::Word => case,
        Kind::Number => 4,
        Kind::Code => 5,
        Kind::Link | Kind::Unspaced => 6,
        Kind::Clitic | Kind::Mark => 7,
    };
    let habit = token.usage.habit() as usize;
    // Only that of acronyms and figures counts: other lengths in bytes change with typography.
    let has_length = (token.case == Case::Upper) | (token.kind == Kind::Number);
    let length = if has_length { token.span.len().min(7) } else { 0 };
    [
        SHAPE + form * 8 + habit * 2 + usize::from(cell.is_guessed),
        LENGTH + length * 8 + case * 2 + usize::from(token.gap <= Gap::Wrap),
    ]
}

/// The key of a word in the model, which tells "Bill" from "bill" and "WHO" from "Who".
#[inline]
pub fn word_key(cell: &Cell) -> u32 {
    let token = &cell.token;
    let plain = match token.mark() {
        Some('“' | '”' | '‘' | '’' | '`' | '\'' | '«' | '»' | '„') => {
            WordKey::of_mark('"')
        }
        Some('‐'..='―') => WordKey::of_mark('-'),
        _ if token.kind == Kind::Number => const { key("0") },
        _ => token.key,
    };
    let is_acronym = (token.case == Case::Upper) & token.usage.is_stop();
    plain.0 ^ (u32::from(token.has_capital()) + u32::from(is_acronym)).wrapping_mul(0x1B87_3593)
}

/// The gazetteer's key for two capitalised words in a row.
#[inline]
pub fn pair_key(first: &Cell, second: &Cell) -> Option<u32> {
    let mixed = first.token.key.0.wrapping_mul(0x9E37_79B1).rotate_left(15) ^ second.token.key.0;
    (first.token.has_capital() & second.token.has_capital()).then_some(mixed | 1 << 31)
}

/// The row for the gazetteer's class of a pair, which its second word takes.
pub fn pair_row(class: u8) -> usize {
    PAIR + usize::from(class) / LISTINGS
}

/// The rows for the gazetteer's class of a word. An unlisted word has class 0.
pub fn class_rows(class: u8) -> [usize; 2] {
    [ROLE + usize::from(class) / LISTINGS, LISTING + usize::from(class) % LISTINGS]
}

/// The row for a word's broad meaning.
pub fn sense_row(senses: &[u8], lexicon: &Lexicon, token: &Token) -> usize {
    let sense = lexicon.find(token.key).and_then(|(slot, _)| senses.get(slot).copied());
    SENSE + usize::from(sense.unwrap_or(0)) * 2 + usize::from(token.has_capital())
}

/// The rows for how a word begins and ends.
pub fn affix_rows(word: &str, has_capital: bool) -> [usize; 4] {
    let folded;
    let bytes = if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        word.as_bytes()
    } else {
        folded = Folded::new(word);
        folded.bytes()
    };
    let last = |len: usize| &bytes[bytes.len().saturating_sub(len)..];
    let row = |salt: u32, affix: &[u8]| {
        let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte | 0x20)).wrapping_mul(0x9E37_79B1);
        let hash = affix.iter().fold((salt * 2 + u32::from(has_capital)) << 8, mix);
        AFFIX + (hash >> (32 - AFFIX_BITS)) as usize
    };
    [row(1, &bytes[..bytes.len().min(3)]), row(2, last(1)), row(3, last(2)), row(4, last(3))]
}

/// What a token shares with the other mentions of its word. Small joining words share nothing.
#[inline]
pub fn pool_key(cell: &Cell) -> Option<u32> {
    cell.token.has_capital().then_some(cell.token.key.0)
}
