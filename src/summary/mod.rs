//! Options in, summary out.

mod analysis;
mod report;

pub use analysis::{
    Analysis, AnalyzeOptions, AnalyzedEntity, AnalyzedSentence, AnalyzedToken, analyze,
};
pub use report::{Aspect, AspectAnswer, Explanation, Source, Summary, SummarySentence};

use crate::article::{Collection, Depth, Input};
use crate::aspects::{CategoryChoice, Guide};
use crate::methods::{Method, Task};
use crate::select::{Budget, Length, pool};
use crate::{Result, Tables};

/// What kind of summary to make.
#[derive(Clone, Debug, Default)]
pub struct Options<'a> {
    /// How long it may be.
    pub length: Length,
    /// How its sentences are chosen.
    pub method: Method,
    /// Articles already read: never quoted, and what they say is not repeated.
    pub known: &'a [Input<'a>],
    /// What the reader cares about; empty for nothing in particular.
    pub query: &'a str,
    /// Favours sentences that answer this category's aspects.
    pub category: Option<CategoryChoice>,
    /// Adds the reasons for every sentence, chosen or not.
    pub explain: bool,
}

/// Summarizes one article or many.
pub fn summarize<'a>(
    tables: &Tables,
    inputs: &'a [Input],
    options: &Options,
) -> Result<Summary<'a>> {
    options.length.check()?;
    let needed = options.method.prepare(tables)?;
    let depth = if options.category.is_some() { Depth::Entities } else { needed };
    let collection = Collection::read(tables, inputs, options.known, options.query, depth)?;
    let guide = match options.category {
        Some(choice) => Guide::new(tables, &collection, choice)?,
        None => None,
    };
    let pool = pool(&collection.articles);
    let task = Task {
        tables,
        collection: &collection,
        pool: &pool,
        budget: &Budget::new(options.length, &pool),
        guide: guide.as_ref(),
        explain: options.explain,
    };
    Ok(Summary::new(inputs, &task, options.method.choose(&task)?))
}
