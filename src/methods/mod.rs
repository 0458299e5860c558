//! The ways to choose sentences.

pub mod hierarchy;
pub mod lead;
pub mod learned;
pub(crate) mod shared;
pub mod synsem;
pub mod weighted;

use crate::article::{Collection, Depth};
use crate::aspects::Guide;
use crate::select::{Budget, Candidate, Outcome};
use crate::{Result, Tables};

/// A method, with the options that go only with it.
#[derive(Clone, Debug, Default)]
pub enum Method {
    /// A trained model that chooses the summary as a whole.
    #[default]
    Learned,
    /// Sekine and Nobata's weighted sum.
    Weighted(weighted::Options),
    /// Barrera and Verma's four levels.
    Hierarchy(hierarchy::Options),
    /// The hierarchy's last level on its own.
    Synsem(synsem::Options),
    /// The first sentences.
    Lead,
}

/// All that a method is given.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// For its models and packs.
    pub tables: &'a Tables<'a>,
    /// The articles, the known articles and the query.
    pub collection: &'a Collection<'a>,
    /// The sentences on offer.
    pub pool: &'a [Candidate<'a>],
    /// Their costs, and the limit.
    pub budget: &'a Budget,
    /// The category's answers, if one was asked for and found.
    pub guide: Option<&'a Guide>,
    /// Whether the caller wants a reason for every sentence.
    pub explain: bool,
}

impl Method {
    /// Refuses wrong options and missing packs, and says how much analysis the method needs.
    pub fn prepare(&self, tables: &Tables) -> Result<Depth> {
        match self {
            Self::Weighted(options) => options.prepare(tables),
            Self::Hierarchy(options) => options.prepare(tables),
            Self::Synsem(options) => options.prepare(tables),
            Self::Learned | Self::Lead => Ok(Depth::Sentences),
        }
    }

    /// Chooses the summary. If no sentence fits, the best one is chosen all the same.
    pub fn choose(&self, task: &Task) -> Result<Outcome> {
        match self {
            Self::Learned => learned::choose(task, &mut ()),
            Self::Weighted(options) => weighted::choose(task, options),
            Self::Hierarchy(options) => hierarchy::choose(task, options),
            Self::Synsem(options) => synsem::choose(task, options),
            Self::Lead => Ok(lead::choose(task)),
        }
    }
}
