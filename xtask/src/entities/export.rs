//! Rounds the trained network to integers, and writes the table.

use anyhow::Result;
use gistmark::entities::features::{self, AFFIX, OWN};
use gistmark::entities::labels::{CLASSES, Place};
use gistmark::entities::model::{self, FORMAT, HIDDEN, WEIGHT_BITS, WIDTH};

use super::examples::Words;
use super::gazetteer::Gazetteer;
use super::layer::{Layer, add_scaled};
use super::network::Network;
use crate::perfect_hash::Index;

const ROW_SCALE: f32 = model::ROW_SCALE as f32;
const AFFIX_STEP: f32 = 4.0 / ROW_SCALE;
/// Added to the score of a name in each class. Organizations are the least sure, and pay for it.
const CAUTION: [f32; CLASSES.len()] = [0.0, -0.4, 0.1, 0.0];
const WORD_STEP: f32 = 8.0 / ROW_SCALE;

/// Folds each word's class and affixes into its own row, and rounds the many rows coarsely, which
/// is what lets gzip shrink them. Further training then makes up for the rounding.
pub fn freeze(network: &mut Network, words: &Words, gazetteer: &Gazetteer) {
    for (index, word) in words.list.iter().enumerate() {
        let class = if word.has_capital {
            gazetteer.class_without(word.key, Default::default())
        } else {
            0
        };
        for row in features::class_rows(class)
            .into_iter()
            .chain(word.affixes.map(usize::from))
            .chain([word.sense.into()])
        {
            let shared = network.rows[row];
            add_scaled(&mut network.rows[OWN + index], &shared, 1.0);
        }
    }
    for (index, row) in network.rows.iter_mut().enumerate().skip(AFFIX) {
        let step = if index < OWN { AFFIX_STEP } else { WORD_STEP };
        *row = row.map(|value| (value / step).round() * step);
    }
    network.is_frozen = true;
}

/// Trades recall for precision where that raises F1.
pub fn add_caution(network: &mut Network) {
    let biases = &mut network.output.weights[2 * HIDDEN];
    for (class, caution) in CAUTION.into_iter().enumerate() {
        biases[Place::Only.label(class)] += caution;
        biases[Place::First.label(class)] += caution;
    }
}

/// The file, with `names` as its gazetteer.
pub fn table(
    network: &Network,
    words: &Words,
    names: &[(u32, u8)],
    known: &Gazetteer,
) -> Result<Vec<u8>> {
    let round = |row: usize| {
        // The two halves of a row alternate, byte by byte.
        let value = |byte: usize| network.rows[row][byte / 2 + byte % 2 * WIDTH / 2];
        std::array::from_fn(|byte| (value(byte) * ROW_SCALE).round() as i8 as u8)
    };
    let kept: Vec<usize> = (0..words.list.len()).filter(|&word| network.has_row[word]).collect();
    let index = Index::build(&kept.iter().map(|&word| words.list[word].key).collect::<Vec<_>>())?;
    let own = index.arrange(kept.iter().map(|word| round(OWN + word)));
    let rows: Vec<[u8; WIDTH]> = (0..OWN).map(round).chain(own).collect();
    let gazetteer = Index::build(&names.iter().map(|name| name.0).collect::<Vec<_>>())?;
    Ok(FORMAT.write(&[
        &known.lexicon.stamp.to_le_bytes(),
        &index.pilots,
        &index.fingerprints,
        rows.as_flattened(),
        &gazetteer.pilots,
        &gazetteer.fingerprints,
        &gazetteer.arrange(names.iter().map(|name| name.1)),
        &known.senses,
        &layer(&network.hidden),
        &layer(&network.output),
    ]))
}

fn layer<const OUTPUTS: usize>(layer: &Layer<OUTPUTS>) -> Vec<u8> {
    let scale = (1 << WEIGHT_BITS) as f32;
    let (pairs, biases) = layer.weights.as_chunks::<2>();
    let biases = biases.as_flattened().iter();
    let mut bytes: Vec<u8> =
        biases.flat_map(|bias| ((bias * scale * ROW_SCALE).round() as i32).to_le_bytes()).collect();
    for [first, second] in pairs {
        for weight in first.iter().zip(second).flat_map(|(a, b)| [a, b]) {
            bytes.extend(((weight * scale).round() as i16).to_le_bytes());
        }
    }
    bytes
}
