//! Trains the sentence, word and pair networks in turn. Each is shown its inputs by running the
//! method that ships, with the networks trained so far.

use anyhow::Result;
use gistmark::Tables;
use gistmark::lexicon::Lexicon;
use gistmark::methods::learned::{
    CONTEXT, GRAM_UNITS, Genre, Group, Model, Observer, PAIR_FEATURES, SENTENCE_FEATURES,
    SENTENCE_UNITS, WORD_FEATURES,
};
use gistmark::select::Candidate;
use gistmark::text::TermId;

use super::examples::Source;
use super::lesson::Lesson;
use super::network::{Plan, blank, fit};
use super::wording::Wording;

const STAGES: [&[Group]; 3] = [SENTENCE_FEATURES, WORD_FEATURES, PAIR_FEATURES];

/// How the networks of one genre are trained.
struct Course {
    /// The share of training that each source has.
    mix: &'static [(Source, f32)],
    samples: usize,
    /// Added to the inputs where there are few topics to learn from, in standard deviations.
    noise: f32,
}

/// In the order of [`Genre`]. There are few abstracts, so highlights help to train their networks.
const COURSES: [Course; 3] = [
    Course {
        mix: &[(Source::Abstracts, 0.3), (Source::Cnn, 0.45), (Source::DailyMail, 0.25)],
        samples: 1_500_000,
        noise: 0.0,
    },
    Course { mix: &[(Source::Cnn, 0.6), (Source::DailyMail, 0.4)], samples: 2_000_000, noise: 0.0 },
    Course {
        mix: &[
            (Source::Clusters, 0.35),
            (Source::Queries, 0.1),
            (Source::Updates, 0.2),
            (Source::Variations, 0.3),
            (Source::Openings, 0.05),
        ],
        samples: 1_500_000,
        noise: 0.5,
    },
];

/// Collects the rows of one stage.
struct Recorder<'a> {
    stage: usize,
    lesson: &'a Lesson<'a>,
    context: [f32; CONTEXT],
    /// False for an article that is told apart from the rest of its cluster.
    is_typical: bool,
    rows: &'a mut Vec<f32>,
}

impl Recorder<'_> {
    fn record(
        &mut self,
        stage: usize,
        features: &[f32],
        targets: impl FnOnce(&Lesson) -> [f32; 4],
    ) {
        if stage == self.stage && self.is_typical {
            self.rows.extend(features.iter().chain(&self.context).chain(&targets(self.lesson)));
        }
    }
}

impl Observer for Recorder<'_> {
    fn story(&mut self, context: &[f32; CONTEXT], genre: Genre) {
        let is_cluster = !matches!(
            self.lesson.example.source,
            Source::Abstracts | Source::Cnn | Source::DailyMail
        );
        (self.context, self.is_typical) = (*context, is_cluster == (genre == Genre::Digest));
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
    let units = [SENTENCE_UNITS, GRAM_UNITS, GRAM_UNITS];
    let mut networks =
        COURSES.map(|_| [0, 1, 2].map(|stage| blank(STAGES[stage].len(), units[stage])));
    let write = |networks: &[[Vec<u8>; 3]]| {
        let mut sections = vec![&stamp[..], &wording.words, &wording.pairs];
        sections.extend(networks.as_flattened().iter().map(Vec::as_slice));
        Model::FORMAT.write(&sections)
    };
    for (stage, groups) in STAGES.into_iter().enumerate() {
        let table = write(&networks);
        let tables = Tables { ranker: &table, ..*tables };
        let mut rows = vec![Vec::new(); Source::COUNT];
        for lesson in lessons {
            let rows = &mut rows[lesson.example.source as usize];
            lesson.summarize(
                &tables,
                &mut Recorder { stage, lesson, context: [0.0; CONTEXT], is_typical: true, rows },
            )?;
        }
        for (networks, course) in networks.iter_mut().zip(COURSES) {
            let plan = Plan {
                sources: course
                    .mix
                    .iter()
                    .map(|&(source, share)| (&rows[source as usize][..], share))
                    .collect(),
                is_used: groups.iter().map(|&group| Some(group) != without).collect(),
                samples: course.samples,
                noise: course.noise,
            };

            networks[stage] =
                if stage == 0 { fit::<SENTENCE_UNITS>(&plan) } else { fit::<GRAM_UNITS>(&plan) };
        }
    }
    Ok(write(&networks))
}
