//! Sub-tree patterns that are typical of a set of articles (Sekine and Nobata, section 2.5).

mod copies;
mod discovery;
mod file;
mod index;
mod retrieval;
mod set;
mod skeleton;
mod sub_trees;
mod tally;
mod unit;

pub use discovery::Discovery;
pub use file::{Pattern, PatternNode, Patterns};
pub use set::PatternSet;
pub use sub_trees::SubTrees;
