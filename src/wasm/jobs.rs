//! The three long calls. Each holds all that it needs, so other calls may come between its steps.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::{Engine, to_js};
use crate::lexicon::frequencies::FrequencyCounter;
use crate::patterns::Discovery;
use crate::tuning::Tuner;
use crate::{Job, Result, Tables};

pub enum Work {
    Discovery(Box<Discovery>),
    Tuning(Box<Tuner>),
}

/// Pattern discovery or tuning, under way.
#[wasm_bindgen]
pub struct Task {
    pub(super) work: Work,
    pub(super) tables: Tables<'static>,
}

#[wasm_bindgen]
impl Task {
    /// Does a few milliseconds of work, and gives `{ done, total }`.
    pub fn step(&mut self) -> Result<JsValue> {
        Ok(to_js(&match &mut self.work {
            Work::Discovery(job) => job.step(&self.tables)?,
            Work::Tuning(job) => job.step(&self.tables)?,
        }))
    }

    /// The patterns or the tuning.
    pub fn finish(self) -> Result<JsValue> {
        Ok(match self.work {
            Work::Discovery(job) => to_js(&job.finish(&self.tables)?),
            Work::Tuning(job) => to_js(&job.finish(&self.tables)?),
        })
    }
}

/// A count of document frequencies, under way.
#[wasm_bindgen]
#[derive(Default)]
pub struct Counter(FrequencyCounter);

#[wasm_bindgen]
impl Counter {
    /// Begins a count.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts the articles that `engine` has been given.
    pub fn add(&mut self, engine: &Engine) -> Result<()> {
        engine.inbox.read()?.articles.iter().try_for_each(|article| {
            self.0.add(&engine.tables, article.headline.as_deref(), &article.text)
        })
    }

    /// The frequencies.
    pub fn finish(self) -> Result<JsValue> {
        Ok(to_js(&self.0.finish()?))
    }
}
