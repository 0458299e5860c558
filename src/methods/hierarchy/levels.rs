//! The value of each sentence at each level.

use std::cmp::Ordering;

use crate::Result;
use crate::features::wordnet::WordNet;
use crate::features::{Body, date_rank, entity_density, entity_types};
use crate::methods::shared::{Column, bodies};
use crate::methods::{Task, synsem};
use crate::select::Level;

/// The levels' values. Level 4 costs more than all the others and is seldom reached, so it is
/// worked out an article at a time, on request.
pub struct Levels<'a> {
    /// Indexed by level.
    columns: [Column; 4],
    wordnet: Option<WordNet<'a>>,
    /// Each article's first sentence, and its body until Level 4 has scored it.
    unscored: Vec<(usize, Option<Body<'a>>)>,
}

impl<'a> Levels<'a> {
    /// Works out Levels 1 to 3, and prepares for Level 4 if it is among `levels`.
    pub fn new(task: &Task<'a>, levels: &[Level]) -> Result<Self> {
        let date_ranks = date_rank::scores(task.collection);
        let [mut types, mut dates, mut densities] = [const { Column::new() }; 3];
        for candidate in task.pool {
            let mentions = candidate.article.entities_in(candidate.sentence);
            types.push(entity_types::score(mentions));
            dates.push(date_ranks[candidate.article_index as usize]);
            densities.push(entity_density::score(mentions, candidate.sentence.words));
        }
        Ok(Self {
            columns: [types, dates, densities, vec![0.0; task.pool.len()]],
            wordnet: levels
                .contains(&Level::Synsem)
                .then(|| WordNet::new(task.tables))
                .transpose()?,
            unscored: bodies(task).into_iter().map(|(start, body)| (start, Some(body))).collect(),
        })
    }

    /// Works out Level 4 for the article of this sentence.
    pub fn reach_synsem(&mut self, sentence: usize) {
        let article = self.unscored.partition_point(|&(start, _)| start <= sentence) - 1;
        let (start, body) = &mut self.unscored[article];
        if let (Some(wordnet), Some(body)) = (&self.wordnet, body.take()) {
            let scores = synsem::total_scores(wordnet, &body);
            self.columns[Level::Synsem as usize][*start..][..scores.len()].copy_from_slice(&scores);
        }
    }

    /// The values of every sentence at each of `levels`.
    pub fn complete(&mut self, levels: &[Level]) -> Vec<Column> {
        (0..self.columns[0].len()).for_each(|sentence| self.reach_synsem(sentence));
        levels.iter().map(|&level| self.columns[level as usize].clone()).collect()
    }

    /// The first of `levels` at which two sentences differ, and `Less` if `a` wins there.
    pub fn decide(&self, levels: &[Level], a: usize, b: usize) -> Option<(Level, Ordering)> {
        levels.iter().find_map(|&level| {
            let values = &self.columns[level as usize];
            (values[a] != values[b]).then(|| (level, values[b].total_cmp(&values[a])))
        })
    }

    /// How two sentences stand by `levels`.
    pub fn compare(&self, levels: &[Level], a: usize, b: usize) -> Ordering {
        self.decide(levels, a, b).map_or(Ordering::Equal, |(_, ordering)| ordering)
    }
}
