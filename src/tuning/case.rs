//! One example, with every sentence scored once. A trial then only sums, ranks and counts.

use super::space::{Dimension, Setting, weighted_functions};
use super::{Prepared, References, TunedMethod, first_words};
use crate::methods::shared::{self, Column, KNOWN_OVERLAP, ReadingOrder, Screening};
use crate::methods::{Task, hierarchy, synsem, weighted};
use crate::select::{Budget, Candidate};
use crate::{Length, Result};

/// All that trials need of an example.
pub struct Case {
    /// For each score, a column for each of its functions.
    pub columns: Vec<Vec<Column>>,
    screening: Screening,
    budget: Budget,
    reading_order: ReadingOrder,
    references: References,
    sentences: Vec<Prepared>,
    /// Under any budget but words, recall alone would reward the longest sentences.
    by_recall: bool,
}

impl Case {
    /// Scores the sentences of `task`, all but their patterns.
    pub fn new(
        task: &Task,
        references: &[String],
        method: TunedMethod,
        dimensions: &[Dimension],
        length: Length,
    ) -> Result<Self> {
        let mut columns = vec![Vec::new(); dimensions.len()];
        for variant in 0..dimensions.iter().map(Dimension::variants).max().unwrap_or(1) {
            let measured = match method {
                TunedMethod::Weighted => {
                    weighted::measure(task, &weighted_functions(|_| variant).into())?.into()
                }
                TunedMethod::Hierarchy => hierarchy::measure(task, &hierarchy::LEVELS)?,
                TunedMethod::Synsem => synsem::measure(task)?.into(),
            };
            for ((functions, column), dimension) in columns.iter_mut().zip(measured).zip(dimensions)
            {
                if variant < dimension.variants() {
                    functions.push(column);
                }
            }
        }
        let words = if let Length::Words(words) = length { Some(words) } else { None };
        let references: Vec<_> = references.iter().map(String::as_str).collect();
        let references = References::new(&references, words);
        let prepare = |candidate: &Candidate| {
            let mut prose = String::new();
            candidate.write(&mut prose);
            // Only a summary of one over-long sentence ever needs cutting.
            let cut = words.filter(|&words| candidate.sentence.words > words);
            references.prepare(first_words(&prose, cut))
        };
        Ok(Self {
            columns,
            screening: match method {
                TunedMethod::Hierarchy => hierarchy::screen(task, &hierarchy::Options::default()),
                _ => Screening::new(task, KNOWN_OVERLAP),
            },
            budget: task.budget.clone(),
            reading_order: ReadingOrder::new(task),
            sentences: task.pool.iter().map(prepare).collect(),
            references,
            by_recall: words.is_some(),
        })
    }

    /// How many sentences it has.
    pub fn len(&self) -> usize {
        self.sentences.len()
    }

    /// The mean of ROUGE-1 and ROUGE-2 for the summary that `trial` gives.
    pub fn score(&mut self, trial: &[Setting]) -> f64 {
        let terms = trial.iter().zip(&self.columns).map(|(it, all)| (it.weight, &all[it.variant]));
        let ranking = self.screening.rank_by_score(&shared::sums(self.len(), terms));
        let chosen = self.reading_order.arrange(&shared::fill(&ranking, &self.budget));
        let scores = self.references.score(chosen.iter().map(|&it| &self.sentences[it as usize]));
        let [rouge1, rouge2] = scores.map(|it| if self.by_recall { it.recall } else { it.f1 });
        rouge1.midpoint(rouge2)
    }
}
