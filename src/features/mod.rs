//! The scores of the two papers, one to a file. Each is worked out within one article.

mod body;
mod term_counts;

// Sekine and Nobata (2001), sections 2.1 to 2.5.
pub mod headline;
pub mod length;
pub mod patterns;
pub mod position;
pub mod tf_idf;

// Barrera and Verma (2010), sections 3.1 to 3.3.
pub mod date_rank;
pub mod entity_density;
pub mod entity_types;

// SynSem, in their section 3.4.
pub mod heading_distance;
pub mod textrank;
pub mod wordnet;

pub use body::Body;
pub use term_counts::TermCounts;
