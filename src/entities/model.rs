//! The name model: a gazetteer and a small network, in integers.
//!
//! A token is the sum of a few rows. One hidden layer reads five tokens in a row. The output layer
//! reads that, and beside it the strongest value of each hidden unit over the word's mentions, so
//! that "Dr Okafor" in one sentence informs "Okafor" in another.

use wide::bytemuck::{cast, cast_slice};
use wide::{i16x8, i32x4, i32x8};

use super::candidates::{Batch, Cell, REACH};
use super::features::{self, OWN};
use super::labels::{LABELS, Scores};
use crate::lexicon::{IdMap, Lexicon};
use crate::tables::{Format, PerfectHash};
use crate::{Result, Tables};

/// How many numbers describe a token.
pub const WIDTH: usize = 16;
/// The hidden layer's inputs.
pub const WINDOW: usize = WIDTH * (2 * REACH + 1);
/// The hidden layer's units.
pub const HIDDEN: usize = 32;
/// Only a word's first mentions are pooled, so that a long text looks like those trained on.
pub const POOLED_MENTIONS: u8 = 8;
/// Rows and hidden units are stored times this.
pub const ROW_SCALE: i32 = 32;
/// Weights are stored times two to this power.
pub const WEIGHT_BITS: i32 = 8;
/// A score this much higher makes a label e times as likely.
pub const SCORE_UNIT: i32 = ROW_SCALE << WEIGHT_BITS;

/// Sections: the lexicon's stamp; pilots and fingerprints of the words with rows of their own; the
/// rows; pilots, fingerprints and classes of the gazetteer; a sense for each of the lexicon's
/// slots; the hidden layer; the output layer.
pub const FORMAT: Format = Format { name: "entities", magic: *b"GMEN", version: 1 };

/// A view of the table.
pub(super) struct Model<'a> {
    words: PerfectHash<'a>,
    rows: &'a [[u8; WIDTH]],
    gazetteer: PerfectHash<'a>,
    classes: &'a [u8],
    lexicon: Lexicon<'a>,
    senses: &'a [u8],
    hidden: Layer<'a, { HIDDEN / 4 }>,
    output: Layer<'a, { LABELS / 4 }>,
}

/// A row's even bytes, and then its odd ones: two shifts widen them, with no shuffle.
type Embedding = [i16x8; 2];
type Units = [i16x8; HIDDEN / 8];

impl<'a> Model<'a> {
    pub fn new(tables: &Tables<'a>) -> Result<Self> {
        let [
            stamp,
            pilots,
            prints,
            rows,
            name_pilots,
            name_prints,
            classes,
            senses,
            hidden,
            output,
        ] = FORMAT.sections(tables.entities)?;
        let lexicon = Lexicon::new(tables)?;
        let is_for_lexicon = stamp == lexicon.stamp.to_le_bytes();
        match (Layer::new(hidden, WINDOW), Layer::new(output, 2 * HIDDEN)) {
            (Some(hidden), Some(output)) if is_for_lexicon => Ok(Self {
                words: PerfectHash::new(pilots, prints),
                rows: rows.as_chunks().0,
                gazetteer: PerfectHash::new(name_pilots, name_prints),
                classes,
                lexicon,
                senses,
                hidden,
                output,
            }),
            _ => Err(FORMAT.damaged()),
        }
    }

    /// The scores of every token in the batch's runs. `texts` are the text and the headline.
    pub fn score(&self, batch: &Batch, texts: [&str; 2]) -> Vec<Scores> {
        let mut embeddings = Vec::with_capacity(batch.cells.len());
        for (at, cell) in batch.cells.iter().enumerate() {
            let text = texts[usize::from(cell.in_headline)];
            embeddings.push(self.embed(&batch.cells[at.saturating_sub(1)], cell, text));
        }

        let count = batch.runs.iter().map(|run| run.cells.len()).sum();
        let mut units: Vec<(Units, usize)> = Vec::with_capacity(count);
        let mut pools: Vec<(Units, u8)> = Vec::with_capacity(count);
        let mut pool_of = IdMap::with_capacity(count);
        for at in batch.runs.iter().flat_map(|run| run.cells.range()) {
            let own = self.activate(cast_slice(&embeddings[at - REACH..=at + REACH]));
            let mut pool = pools.len() as u32;
            if let Some(word) = features::pool_key(&batch.cells[at]) {
                pool = *pool_of.get_or_insert_with(word, || pool);
            }
            match pools.get_mut(pool as usize) {
                None => pools.push((own, 1)),
                Some((_, POOLED_MENTIONS)) => {}
                Some((strongest, mentions)) => {
                    *strongest = std::array::from_fn(|lane| strongest[lane].max(own[lane]));
                    *mentions += 1;
                }
            }
            units.push((own, pool as usize));
        }

        let score = |&(own, pool): &(Units, usize)| {
            cast(self.output.apply(cast_slice(&[own, pools[pool].0])))
        };
        units.iter().map(score).collect()
    }

    #[inline]
    fn embed(&self, before: &Cell, cell: &Cell, text: &str) -> Embedding {
        let mut sum = [i16x8::ZERO; 2];
        self.add(&mut sum, &features::form_rows(cell));
        let key = features::word_key(cell);
        if let Some(slot) = self.words.find(key) {
            self.add(&mut sum, &[OWN + slot]);
        } else {
            let rare = self.embed_rare_word(key, cell, text);
            sum = [sum[0] + rare[0], sum[1] + rare[1]];
        }
        if let Some(pair) = features::pair_key(before, cell) {
            self.add(&mut sum, &[features::pair_row(self.class(pair))]);
        }
        sum
    }

    #[inline(never)]
    fn embed_rare_word(&self, key: u32, cell: &Cell, text: &str) -> Embedding {
        let sum = &mut [i16x8::ZERO; 2];
        let has_capital = cell.token.has_capital();
        self.add(sum, &features::class_rows(if has_capital { self.class(key) } else { 0 }));
        self.add(sum, &[features::sense_row(self.senses, &self.lexicon, &cell.token)]);
        self.add(sum, &features::affix_rows(cell.token.span.of(text), has_capital));
        *sum
    }

    #[inline]
    fn class(&self, key: u32) -> u8 {
        self.gazetteer.find(key).and_then(|slot| self.classes.get(slot)).map_or(0, |&class| class)
    }

    #[inline(always)]
    fn add(&self, sum: &mut Embedding, rows: &[usize]) {
        for row in rows.iter().filter_map(|&row| self.rows.get(row)) {
            let pairs: i16x8 = cast(*row);
            *sum = [sum[0] + (pairs << 8 >> 8), sum[1] + (pairs >> 8)];
        }
    }

    #[inline]
    fn activate(&self, window: &[i16]) -> Units {
        let sums: [i32x8; HIDDEN / 8] = cast(self.hidden.apply(window));
        sums.map(|sum| i16x8::from_i32x8_saturate(sum >> WEIGHT_BITS).max(i16x8::ZERO))
    }
}

/// A dense layer with four outputs to each of `VECTORS`. It is stored as 32-bit biases and then,
/// for each pair of inputs, each output's two 16-bit weights: the order that SIMD multiplies in.
struct Layer<'a, const VECTORS: usize> {
    biases: &'a [[u8; 16]; VECTORS],
    weights: &'a [[[u8; 16]; VECTORS]],
}

impl<'a, const VECTORS: usize> Layer<'a, VECTORS> {
    fn new(bytes: &'a [u8], inputs: usize) -> Option<Self> {
        let (biases, weights) = bytes.as_chunks().0.as_chunks().0.split_first()?;
        (weights.len() * 2 == inputs).then_some(Self { biases, weights })
    }

    #[inline(always)]
    fn apply(&self, inputs: &[i16]) -> [i32x4; VECTORS] {
        let mut sums: [i32x4; VECTORS] = self.biases.map(cast);
        for (&pair, weights) in inputs.as_chunks::<2>().0.iter().zip(self.weights) {
            let pair: i16x8 = cast(i32x4::splat(cast(pair)));
            for (sum, &weights) in sums.iter_mut().zip(weights) {
                *sum += pair.dot(cast(weights));
            }
        }
        sums
    }
}
