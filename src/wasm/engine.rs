//! The object that JavaScript calls. A call is `begin`, then its texts and budget, then its name.

use std::mem;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::inbox::{Field, Inbox, owned};
use super::jobs::{Task, Work};
use super::options::{self, Stored, Unit};
use super::tape::Tape;
use super::{results, to_js};
use crate::patterns::Discovery;
use crate::tuning::{Example, Tuner};
use crate::{AnalyzeOptions, Options, Result, Tables};

/// Everything that lasts from one call to the next.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    /// With every pack that has been added.
    loaded: Tables<'static>,
    /// With those that the present call may use.
    pub(super) tables: Tables<'static>,
    pub(super) inbox: Inbox,
    budget: Vec<(Unit, f64)>,
    examples: Vec<Example>,
    stored: Vec<Stored>,
    tape: Tape,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with the embedded tables and no packs.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self { loaded: Tables::bundled(), ..Self::default() }
    }

    /// The words that the tape refers to by index. The array grows as new ones are used.
    pub fn names(&self) -> js_sys::Array {
        self.tape.spellings.clone()
    }

    /// Checks the `syntax` pack, and keeps it for as long as the module lives.
    pub fn add_syntax(&mut self, pack: Vec<u8>) -> Result<()> {
        self.loaded.with_syntax(&pack)?;
        self.loaded.syntax = Some(pack.leak());
        Ok(())
    }

    /// The same for the `wordnet` pack.
    pub fn add_wordnet(&mut self, pack: Vec<u8>) -> Result<()> {
        self.loaded.with_wordnet(&pack)?;
        self.loaded.wordnet = Some(pack.leak());
        Ok(())
    }

    /// Begins a call that may use these packs.
    pub fn begin(&mut self, syntax: bool, wordnet: bool) {
        self.tables = Tables {
            syntax: self.loaded.syntax.filter(|_| syntax),
            wordnet: self.loaded.wordnet.filter(|_| wordnet),
            ..self.loaded
        };
        self.inbox.clear();
        self.budget.clear();
    }

    /// Where to write the next text, of at most `bytes`.
    pub fn room(&mut self, bytes: usize) -> *mut u8 {
        self.inbox.room(bytes).as_mut_ptr()
    }

    /// Says what was written there.
    pub fn accept(&mut self, field: Field, bytes: usize) {
        self.inbox.accept(field, bytes);
    }

    /// Sets the length of the summary.
    pub fn limit(&mut self, unit: Unit, amount: f64) {
        self.budget.push((unit, amount));
    }

    /// Converts patterns, or else frequencies, into a slot that is in use or next in line.
    pub fn store(&mut self, slot: usize, is_patterns: bool, json: JsValue) -> Result<()> {
        let convert = if is_patterns { Stored::patterns } else { Stored::frequencies };
        let converted = convert(&self.tables, json)?;
        match self.stored.get_mut(slot) {
            Some(old) => *old = converted,
            None => self.stored.push(converted),
        }
        Ok(())
    }

    /// Gives the address of the summary's tape.
    pub fn summarize(&mut self, options: JsValue) -> Result<*const f64> {
        let texts = self.inbox.read()?;
        let options = Options {
            length: options::length(&self.budget)?,
            known: &texts.background,
            query: texts.subject.unwrap_or_default(),
            ..options::summarize(options, &self.stored)?
        };
        let summary = crate::summarize(&self.tables, &texts.articles, &options)?;
        Ok(self.tape.record(|tape| results::summary(tape, &summary, &texts.articles)))
    }

    /// Gives the address of the analysis's tape.
    pub fn analyze(&mut self, syntax: bool) -> Result<*const f64> {
        let article = self.inbox.read()?.articles.pop().unwrap_or_default();
        let analysis = crate::analyze(&self.tables, &article, AnalyzeOptions { syntax })?;
        Ok(self.tape.record(|tape| results::analysis(tape, &analysis, &article)))
    }

    /// Scores the subject against the references.
    pub fn rouge(&self, words: Option<u32>) -> Result<JsValue> {
        let texts = self.inbox.read()?;
        Ok(to_js(&crate::rouge(texts.subject.unwrap_or_default(), &texts.references, words)?))
    }

    /// Begins to discover the patterns of the articles.
    pub fn discover(&self) -> Result<Task> {
        let texts = self.inbox.read()?;
        let job = Discovery::new(owned(&texts.articles), owned(&texts.background).pop())?;
        Ok(Task { work: Work::Discovery(job.into()), tables: self.tables })
    }

    /// Sets the texts so far aside, as one example for [`tune`](Self::tune).
    pub fn close_example(&mut self) -> Result<()> {
        let texts = self.inbox.read()?;
        self.examples.push(Example {
            input: owned(&texts.articles),
            references: texts.references.into_iter().map(String::from).collect(),
            topic: texts.subject.map(String::from),
        });
        self.inbox.clear();
        Ok(())
    }

    /// Begins to tune on the examples.
    pub fn tune(&mut self, options: JsValue) -> Result<Task> {
        let examples = mem::take(&mut self.examples);
        let job = Tuner::new(examples, options::tune(options, options::length(&self.budget)?)?)?;
        Ok(Task { work: Work::Tuning(job.into()), tables: self.tables })
    }
}
