//! Spans and tokens. The input is never rewritten: everything here points into it.

mod characters;
mod key;
mod plain;
mod prose;
mod scanner;
mod span;
mod token;
mod word_set;

pub use characters::{fold, is_invisible, is_unspaced};
pub use key::{Folded, WordKey, key};
pub use prose::{needs_space_after, write_prose};
pub use scanner::tokenize;
pub use span::Span;
pub use token::{Case, Gap, Habit, Kind, TermId, Token, Usage, count_words};
pub use word_set::{WordSet, keys};
pub(crate) use word_set::{is_in_home_bucket, is_in_slots, list_length, pair, word_set};
