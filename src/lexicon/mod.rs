//! What is known of words: stems, document frequencies and habits.

pub mod frequencies;
mod id_map;
mod porter;
mod stop_words;
mod table;
mod vocabulary;

pub use id_map::IdMap;
pub use porter::stem;
pub use stop_words::STOP_WORDS;
pub use table::{Entry, Lexicon, StemRule};
pub use vocabulary::{Term, Vocabulary};
