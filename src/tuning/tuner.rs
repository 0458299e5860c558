//! The job: read and score each example once, then run the trials.

use super::case::Case;
use super::search::Search;
use super::space::Dimension;
use super::{Example, TuneOptions, TunedMethod, Tuning};
use crate::article::{Collection, Depth, check_size};
use crate::methods::{Task, weighted};
use crate::order::sorted_indices;
use crate::patterns::SubTrees;
use crate::select::{Budget, pool};
use crate::{ErrorCode, Job, Progress, Result, Tables};

/// Ranking this many sentences takes a few milliseconds.
const SENTENCES_PER_STEP: usize = 30_000;
/// The place of the pattern score among `weighted`'s.
const PATTERNS: usize = weighted::NAMES.len() - 1;

/// The job of fitting weights.
pub struct Tuner {
    examples: Vec<Example>,
    /// Indices of the examples, topic by topic, so that only one topic's trees are held at a time.
    order: Vec<u32>,
    options: TuneOptions,
    learns_patterns: bool,
    /// The examples read so far, in `order`.
    cases: Vec<Case>,
    /// The first case of the topic being read, and the trees of its sentences so far.
    topic: (usize, Vec<SubTrees>),
    search: Search,
    /// How many cases the current trial has scored, and their total.
    trial: (usize, f64),
}

impl Tuner {
    /// Checks the examples and options.
    pub fn new(mut examples: Vec<Example>, options: TuneOptions) -> Result<Self> {
        options.length.check()?;
        let mut dimensions = Dimension::all(options.method, &options.ranges)?;
        check_examples(&examples)?;
        for example in &mut examples {
            example.topic.take_if(|topic| topic.trim().is_empty());
        }
        let mut learns_patterns = false;
        if options.method == TunedMethod::Weighted {
            let patterns = &mut dimensions[PATTERNS];
            if examples.iter().any(|example| example.topic.is_some()) {
                learns_patterns = patterns.weights != [0.0];
            } else {
                // The score is 0 throughout, so the examples say nothing of its weight.
                patterns.weights = vec![patterns.default];
            }
        }
        Ok(Self {
            order: sorted_indices(examples.len(), &|a, b| {
                examples[a].topic.cmp(&examples[b].topic)
            }),
            examples,
            options,
            learns_patterns,
            cases: Vec::new(),
            topic: (0, Vec::new()),
            search: Search::new(dimensions),
            trial: (0, 0.0),
        })
    }

    /// Searches the weights alone, keeping the paper's functions: P1, L2, T1 and H2.
    pub fn with_default_functions(mut self) -> Self {
        for dimension in &mut self.search.dimensions {
            dimension.functions = dimension.functions.get(..1).unwrap_or_default();
        }
        self
    }

    fn read_example(&mut self, tables: &Tables, index: usize) -> Result<()> {
        let (example, TuneOptions { method, length, .. }) = (&self.examples[index], &self.options);
        let depth = if *method == TunedMethod::Synsem { Depth::Sentences } else { Depth::Entities };
        let collection = &Collection::read(tables, &example.input, &[], "", depth)
            .map_err(|error| error.code.because(format!("examples[{index}]: {}", error.message)))?;
        let pool = &pool(&collection.articles);
        let budget = &Budget::new(*length, pool);
        let task = Task { tables, collection, pool, budget, guide: None, explain: false };
        let case =
            Case::new(&task, &example.references, *method, &self.search.dimensions, *length)?;
        if self.learns_patterns && example.topic.is_some() {
            self.topic.1.extend(weighted::sub_trees(&task)?);
        }
        self.cases.push(case);

        let next = self.order.get(self.cases.len()).map(|&next| &self.examples[next as usize]);
        if next.is_none_or(|next| next.topic != example.topic) {
            self.finish_topic();
        }
        Ok(())
    }

    /// Learns the patterns of the topic that was just read, and scores its sentences by them.
    fn finish_topic(&mut self) {
        let (first, trees) = std::mem::replace(&mut self.topic, (self.cases.len(), Vec::new()));
        if !trees.is_empty() {
            let mut scores = weighted::learn_and_match(&trees).into_iter();
            for case in &mut self.cases[first..] {
                case.columns[PATTERNS][0] = scores.by_ref().take(case.len()).collect();
            }
        }
    }

    fn run_trials(&mut self) {
        let (mut settings, mut work) = (self.search.trial(), 0);
        while work < SENTENCES_PER_STEP && self.search.done < self.search.total() {
            let (scored, sum) = &mut self.trial;
            let case = &mut self.cases[*scored];
            work += case.len() + 1;
            *sum += case.score(&settings);
            *scored += 1;
            if *scored == self.cases.len() {
                self.search.record(*sum / *scored as f64);
                (self.trial, settings) = ((0, 0.0), self.search.trial());
            }
        }
    }
}

impl Job for Tuner {
    type Output = Tuning;

    fn step(&mut self, tables: &Tables) -> Result<Progress> {
        if self.learns_patterns {
            tables.require_syntax()?;
        }
        match self.order.get(self.cases.len()) {
            Some(&index) => self.read_example(tables, index as usize)?,
            None => self.run_trials(),
        }
        let done = self.cases.len() + self.search.done;
        Ok(Progress { done, total: self.examples.len() + self.search.total() })
    }

    fn finish(mut self, tables: &Tables) -> Result<Tuning> {
        while self.search.done < self.search.total() {
            self.step(tables)?;
        }
        if self.search.best_score == 0.0 {
            return Err(ErrorCode::InvalidInput.because(
                "No summary of any example shares a word with its references, so there is nothing \
                 to fit. Give each example's text as input, and summaries of it as references.",
            ));
        }
        Ok(Tuning::new(self.options.method, &self.search, &self.cases))
    }
}

fn check_examples(examples: &[Example]) -> Result<()> {
    if examples.is_empty() {
        return Err(ErrorCode::InvalidInput
            .because("examples is empty. Give at least one article with a reference summary."));
    }
    let is_unusable = |it: &Example| it.references.iter().all(|text| text.trim().is_empty());
    if let Some(index) = examples.iter().position(is_unusable) {
        return Err(ErrorCode::InvalidInput.because(format!(
            "examples[{index}].references holds no text. Give at least one summary of its input."
        )));
    }
    let inputs: Vec<_> = examples.iter().map(|example| &example.input[..]).collect();
    let references: String =
        examples.iter().flat_map(|it| &it.references).map(|it| &it[..]).collect();
    check_size(&inputs, &references)
}
