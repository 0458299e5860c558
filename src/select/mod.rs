//! What every method shares: the sentences on offer, the budget, and the record of a choice.

mod budget;
mod known;
mod outcome;
mod pool;

pub use budget::{Budget, Length};
pub use known::KnownIndex;
pub use outcome::{Level, Outcome, Skip, Table, Verdict};
pub use pool::{Candidate, pool};
