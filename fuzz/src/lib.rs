//! What the fuzz targets share.

pub mod checks;
mod mutation;
mod request;

pub use mutation::{mutate_json, mutate_words};
pub use request::Request;

use gistmark::Tables;

/// The `syntax` pack, as shipped.
pub static SYNTAX: &[u8] = include_bytes!("../../tables/syntax.pack");
/// The `wordnet` pack, as shipped.
pub static WORDNET: &[u8] = include_bytes!("../../tables/wordnet.pack");

/// For the targets that vary something other than the text.
pub const SAMPLE: &str = "Earthquake shakes the coast\n\n\
    An earthquake in Chile killed 12 people on Friday, and the mayor said it wasn't over. \
    Otters were eating eels in the harbour when the cranes fell. Repairs will cost $4 million.";

/// Every table and pack.
pub fn tables() -> Tables<'static> {
    Tables { syntax: Some(SYNTAX), wordnet: Some(WORDNET), ..Tables::bundled() }
}
