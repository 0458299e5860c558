//! Saying why, under a few plain names. A sentence's score is how far it stands above the story's
//! average sentence, and each name's contribution is its part of that rise.

use super::observer::Group;
use super::scores::{INPUTS, SENTENCE_FEATURES, SentenceNetwork};
use crate::select::Table;

const ASPECTS: usize = Group::NAMES.len();
const COLUMNS: usize = ASPECTS + 1;

/// The two tables of an explanation.
pub(super) struct Explanation {
    pub features: Table,
    pub contributions: Table,
}

impl Explanation {
    pub fn new(candidates: usize) -> Self {
        let table = Table {
            names: [&Group::NAMES[..], &["aspects"]].concat(),
            values: vec![0.0; candidates * COLUMNS],
        };
        Self { features: table.clone(), contributions: table }
    }

    /// Fills in a candidate's rows. The feature shown for a name is the first of its group.
    #[cold]
    pub fn record(
        &mut self,
        candidate: usize,
        network: &SentenceNetwork,
        inputs: [&[f32; INPUTS]; 2],
        lifts: [f32; 2],
        score: f64,
    ) {
        let rows = candidate * COLUMNS..(candidate + 1) * COLUMNS;
        let (features, parts) =
            (&mut self.features.values[rows.clone()], &mut self.contributions.values[rows]);
        let attributed = network.attribute(inputs[0], inputs[1]);
        for ((&group, &value), part) in
            SENTENCE_FEATURES.iter().zip(inputs[0]).zip(attributed).rev()
        {
            features[group as usize] = value.into();
            parts[group as usize] += f64::from(part);
        }
        parts[Group::Query as usize] += f64::from(lifts[0]);
        (features[ASPECTS], parts[ASPECTS]) =
            (f64::from(u8::from(lifts[1] > 0.0)), lifts[1].into());
        // The parts were summed in single precision; this takes up their rounding error.
        parts[Group::Topic as usize] += score - parts.iter().sum::<f64>();
    }

    /// The tables without the names that played no part.
    #[cold]
    pub fn finish(self, is_used: impl Fn(&str) -> bool) -> (Table, Table) {
        let kept: Vec<bool> = self.features.names.iter().map(|name| is_used(name)).collect();
        let trim = |mut table: Table| {
            let mut keep = kept.iter().cycle();
            table.names.retain(|_| keep.next() == Some(&true));
            table.values.retain(|_| keep.next() == Some(&true));
            table
        };
        (trim(self.features), trim(self.contributions))
    }
}
