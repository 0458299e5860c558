//! Trains the sentence, word and pair networks in turn. Each is shown its inputs by running the
//! method that ships, with the networks trained so far.

use anyhow::Result;
use gistmark::Tables;
use gistmark::lexicon::Lexicon;
use gistmark::methods::learned::{
    CONTEXT, GRAM_UNITS, Group, Model, Observer, PAIR_FEATURES, SENTENCE_FEATURES, SENTENCE_UNITS,
    WORD_FEATURES,
};
use gistmark::select::Candidate;
use gistmark::text::TermId;

use super::examples::Source;
use super::lesson::Lesson;
use super::network::{Rows, blank, fit};
use super::wording::Wording;

const STAGES: [&[Group]; 3] = [SENTENCE_FEATURES, WORD_FEATURES, PAIR_FEATURES];
const SAMPLES: usize = 1_500_000;

/// The share of training that each source has: for one article, then for several.
const MIXES: [&[(Source, f32)]; 2] = [
    &[(Source::Abstracts, 0.3), (Source::Cnn, 0.45), (Source::DailyMail, 0.25)],
    &[
        (Source::Clusters, 0.35),
        (Source::Queries, 0.1),
        (Source::Updates, 0.2),
        (Source::Variations, 0.3),
        (Source::Openings, 0.05),
    ],
];

/// Collects the rows of one stage.
struct Recorder<'a> {
    stage: usize,
    lesson: &'a Lesson<'a>,
    context: [f32; CONTEXT],
    /// Whether the story is one of several articles, and whether such are wanted.
    several: (bool, bool),
    rows: &'a mut Vec<f32>,
}

impl Recorder<'_> {
    fn record(
        &mut self,
        stage: usize,
        features: &[f32],
        targets: impl FnOnce(&Lesson) -> [f32; 4],
    ) {
        if stage == self.stage && self.several.0 == self.several.1 {
            self.rows.extend(features.iter().chain(&self.context).chain(&targets(self.lesson)));
        }
    }
}

impl Observer for Recorder<'_> {
    fn story(&mut self, context: &[f32; CONTEXT], articles: usize) {
        (self.context, self.several.0) = (*context, articles > 1);
    }

    fn sentence(&mut self, features: &[f32], candidate: &Candidate) {
        let weight = candidate.sentence.words.min(30) as f32 / 20.0;
        self.record(0, features, |lesson| [lesson.sentence(candidate.tokens()), weight, 0.0, 0.0]);
    }

    fn word(&mut self, features: &[f32], term: TermId) {
        self.record(1, features, |lesson| {
            let [once, twice, thrice] = lesson.word(term);
            [once, 1.0, (twice + thrice) / (once + twice).max(1e-6), once + twice]
        });
    }

    fn pair(&mut self, features: &[f32], terms: [TermId; 2]) {
        self.record(2, features, |lesson| [lesson.pair(terms), 1.0, 0.0, 0.0]);
    }
}

/// Returns the whole table. The features of `without` are left out of every network.
pub fn train(
    lessons: &[&Lesson],
    wording: &Wording,
    tables: &Tables,
    without: Option<Group>,
) -> Result<Vec<u8>> {
    let stamp = Lexicon::new(tables)?.stamp.to_le_bytes();
    let mut networks = [(); 2].map(|()| {
        [0, 1, 2].map(|stage| {
            blank(STAGES[stage].len(), if stage == 0 { SENTENCE_UNITS } else { GRAM_UNITS })
        })
    });
    let write = |networks: &[[Vec<u8>; 3]; 2]| {
        let mut sections = vec![&stamp[..], &wording.words, &wording.pairs];
        sections.extend(networks.as_flattened().iter().map(Vec::as_slice));
        Model::FORMAT.write(&sections)
    };
    for (stage, groups) in STAGES.into_iter().enumerate() {
        if stage as f32 > super::knob("STAGE", 2.0) {
            break;
        }
        let table = write(&networks);
        let tables = Tables { ranker: &table, ..*tables };
        let is_used: Vec<bool> = groups
            .iter()
            .enumerate()
            .map(|(i, &group)| {
                Some(group) != without
                    && !gistmark::methods::learned::KNOBS.with_borrow(|k| {
                        k.iter().any(|k| k.0 == ["s", "w", "p"][stage] && k.1 as usize == i)
                    })
            })
            .collect();
        for (set, mix) in MIXES.into_iter().enumerate() {
            let mut sources = Vec::new();
            for &(source, share) in mix {
                let mut values = Vec::new();
                for lesson in lessons.iter().filter(|lesson| lesson.example.source == source) {
                    let mut recorder = Recorder {
                        stage,
                        lesson,
                        context: [0.0; CONTEXT],
                        several: (false, set == 1),
                        rows: &mut values,
                    };
                    lesson.summarize(&tables, &mut recorder)?;
                }
                if !values.is_empty() {
                    sources
                        .push(Rows { values, share: super::knob(&format!("{source:?}"), share) });
                }
            }
            if !sources.is_empty() {
                let fit = if stage == 0 { fit::<SENTENCE_UNITS> } else { fit::<GRAM_UNITS> };
                networks[set][stage] = fit(
                    &sources,
                    &is_used,
                    set == 1,
                    super::knob("SAMPLES", SAMPLES as f32) as usize,
                    super::knob("SEED", 0.0) as u64 + stage as u64,
                );
            }
        }
    }
    Ok(write(&networks))
}
