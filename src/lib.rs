//! Extractive summaries of news. Every summary sentence is an exact slice of the input.
//!
//! ```
//! use gistmark::{Input, Length, Options, Tables, summarize};
//!
//! let articles = [Input::from("Velmouth shut its bridge on Friday. Repairs will take a year.")];
//! let options = Options { length: Length::Sentences(1), ..Options::default() };
//! let summary = summarize(&Tables::bundled(), &articles, &options)?;
//! assert_eq!(summary.text, "Velmouth shut its bridge on Friday.");
//! # Ok::<(), gistmark::Error>(())
//! ```
//!
//! The items at the root are the library. The modules are the stages of the pipeline, public so
//! that training tools can call the code that ships.

pub mod article;
pub mod aspects;
pub mod entities;
mod error;
pub mod features;
mod job;
pub mod lexicon;
pub mod methods;
pub mod order;
pub mod patterns;
pub mod quantities;
pub mod select;
pub mod stored;
pub mod structure;
pub mod summary;
pub mod syntax;
pub mod tables;
pub mod text;
pub mod tuning;
#[cfg(all(target_arch = "wasm32", feature = "bundled"))]
pub mod wasm;

pub use article::Input;
pub use aspects::{Category, CategoryChoice};
pub use error::{Error, ErrorCode, Result};
pub use job::{Job, Progress};
pub use methods::Method;
pub use select::Length;
pub use summary::{Analysis, AnalyzeOptions, Options, Summary, analyze, summarize};
pub use tables::Tables;
pub use tuning::rouge;
