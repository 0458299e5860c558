//! Documents turned into rows and labels once, so that an epoch is arithmetic alone.

use std::collections::HashMap;

use gistmark::entities::candidates::{self, Batch};
use gistmark::entities::features;
use gistmark::entities::labels::{CLASSES, LABELS, Place};
use gistmark::entities::model::POOLED_MENTIONS;
use gistmark::text::Span;

use super::conventions::trimmed;
use super::corpus::{Document, OTHER};
use super::gazetteer::{Gazetteer, Votes, votes_of};

/// The bit of [`Target::allowed`] for a token in no name.
pub const OUTSIDE: u32 = 1 << LABELS;
/// Any label at all.
pub const ANY: u32 = 2 * OUTSIDE - 1;

/// The features of one cell.
pub struct Input {
    pub form: [u16; 2],
    pub affixes: [u16; 4],
    pub sense: u16,
    pub class: u8,
    /// The class of the pair that it ends.
    pub pair: Option<u8>,
    /// Its index in [`Words`].
    pub word: u32,
    pub has_capital: bool,
}

/// A token of a run.
pub struct Target {
    pub cell: usize,
    /// The labels that the annotation allows, a bit for each.
    pub allowed: u32,
    pub is_word: bool,
    pub pool: usize,
    /// Whether it is among the mentions that its pool reads.
    pub is_pooled: bool,
}

pub struct Example {
    pub inputs: Vec<Input>,
    pub targets: Vec<Target>,
    /// Ranges of `targets`.
    pub runs: Vec<Span>,
    pub pools: usize,
    pub source: usize,
}

pub struct Word {
    pub key: u32,
    pub affixes: [u16; 4],
    pub sense: u16,
    pub has_capital: bool,
    pub documents: u32,
    last_document: usize,
}

/// Every word that the examples hold, in order of appearance.
#[derive(Default)]
pub struct Words {
    pub list: Vec<Word>,
    indices: HashMap<u32, u32>,
    documents: usize,
}

/// How a corpus is used.
#[derive(Clone, Copy)]
pub struct Source {
    /// How often an epoch sees each of its documents, on average.
    pub repeats: f32,
    /// What each document counts for in the gazetteer.
    pub votes: f32,
    /// Whether it labels nationalities, events and the like. If not, they may be anywhere.
    pub labels_others: bool,
}

impl Words {
    pub fn examples(
        &mut self,
        document: &Document,
        (source_index, source): (usize, &Source),
        gazetteer: &Gazetteer,
        out: &mut Vec<Example>,
    ) {
        self.documents += 1;
        let votes = votes_of(document);
        let class = |key| {
            let own = votes.get(&key).map_or(Votes::default(), |own| own.0);
            gazetteer.class_without(key, own.map(|vote| vote * source.votes))
        };
        let allowed = allowed_labels(document, source);
        candidates::batches(&document.tokens, &document.sentences, &[], &mut |batch| {
            let inputs = self.inputs(batch, &document.text, gazetteer, &class);
            let (targets, runs, pools) = targets(batch, &allowed);
            out.push(Example { inputs, targets, runs, pools, source: source_index });
        });
    }

    fn inputs(
        &mut self,
        batch: &Batch,
        text: &str,
        gazetteer: &Gazetteer,
        class: &dyn Fn(u32) -> u8,
    ) -> Vec<Input> {
        let input = |(at, cell): (usize, &candidates::Cell)| {
            let (key, has_capital) = (features::word_key(cell), cell.token.has_capital());
            let index = *self.indices.entry(key).or_insert_with(|| {
                let affixes = features::affix_rows(cell.token.span.of(text), has_capital);
                let affixes = affixes.map(|row| row as u16);
                let sense = gazetteer.sense_row(&cell.token) as u16;
                self.list.push(Word {
                    key,
                    affixes,
                    sense,
                    has_capital,
                    documents: 0,
                    last_document: 0,
                });
                self.list.len() as u32 - 1
            });
            let word = &mut self.list[index as usize];
            word.documents += u32::from(word.last_document != self.documents);
            word.last_document = self.documents;
            Input {
                form: features::form_rows(cell).map(|row| row as u16),
                affixes: word.affixes,
                sense: word.sense,
                class: if has_capital { class(key) } else { 0 },
                pair: features::pair_key(&batch.cells[at.saturating_sub(1)], cell).map(class),
                word: index,
                has_capital,
            }
        };
        batch.cells.iter().enumerate().map(input).collect()
    }
}

/// What the annotation allows for each of a document's tokens.
fn allowed_labels(document: &Document, source: &Source) -> Vec<u32> {
    let places = [Place::Only, Place::First, Place::Inside, Place::Last];
    let other: u32 = places.iter().map(|place| 1 << place.label(OTHER)).sum();
    let unlabelled = if source.labels_others { OUTSIDE } else { OUTSIDE | other };
    let mut allowed = vec![unlabelled; document.tokens.len()];
    for label in &document.labels {
        let Some(class) = label.class() else { continue };
        let span = trimmed(&document.text, label.span);
        let first = document.tokens.partition_point(|token| token.span.end <= span.start);
        let end = document.tokens.partition_point(|token| token.span.start < span.end);
        for (at, allowed) in allowed.iter_mut().enumerate().take(end).skip(first) {
            let place = match (at == first, at + 1 == end) {
                (true, true) => Place::Only,
                (true, false) => Place::First,
                (false, false) => Place::Inside,
                (false, true) => Place::Last,
            };
            if class != OTHER || source.labels_others {
                *allowed = 1 << place.label(class);
            }
        }
    }
    allowed
}

fn targets(batch: &Batch, allowed: &[u32]) -> (Vec<Target>, Vec<Span>, usize) {
    let (mut targets, mut runs) = (Vec::<Target>::new(), Vec::new());
    let (mut pool_of, mut mentions) = (HashMap::new(), Vec::new());
    for run in &batch.runs {
        let start = targets.len();
        for (at, &allowed) in run.cells.range().zip(&allowed[run.first_token as usize..]) {
            let cell = &batch.cells[at];
            let fresh = mentions.len();
            let pool =
                features::pool_key(cell).map_or(fresh, |key| *pool_of.entry(key).or_insert(fresh));
            mentions.resize(fresh.max(pool + 1), 0);
            mentions[pool] += 1;
            let is_pooled = mentions[pool] <= usize::from(POOLED_MENTIONS);
            let is_word = cell.token.is_word();
            targets.push(Target { cell: at, allowed, is_word, pool, is_pooled });
        }
        free_cut_names(&mut targets[start..]);
        runs.push(Span::new(start, targets.len()));
    }
    (targets, runs, mentions.len())
}

/// A name that reaches past its run cannot be found whole, so its tokens may take any label.
fn free_cut_names(run: &mut [Target]) {
    let has_place = |target: &Target, places: [Place; 2]| {
        let is = |place: &Place| (0..CLASSES.len()).any(|c| target.allowed == 1 << place.label(c));
        places.iter().any(is)
    };
    for target in run.iter_mut() {
        if !has_place(target, [Place::Inside, Place::Last]) {
            break;
        }
        target.allowed = ANY;
    }
    for target in run.iter_mut().rev() {
        if !has_place(target, [Place::First, Place::Inside]) {
            break;
        }
        target.allowed = ANY;
    }
}
