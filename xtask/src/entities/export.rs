//! Rounds the trained network to integers, and writes the table.

use anyhow::Result;
use gistmark::entities::features::{self, AFFIX, OWN};
use gistmark::entities::model::{FORMAT, WEIGHT_BITS, WIDTH};

use super::examples::Words;
use super::gazetteer::Gazetteer;
use super::knob;
use super::network::{Layer, Network, add_scaled};
use crate::perfect_hash::Index;

/// Rows and hidden units are stored times this.
const ROW_SCALE: f32 = 32.0;

/// Folds each word's class and affixes into its own row, and rounds the many rows coarsely, which
/// is what lets gzip shrink them. Further training then makes up for the rounding.
pub fn freeze(network: &mut Network, words: &Words, gazetteer: &Gazetteer) {
    for (index, word) in words.list.iter().enumerate() {
        let class = if word.has_capital { gazetteer.class_without(word.key, [0.0; 6]) } else { 0 };
        for row in features::class_rows(class).into_iter().chain(word.affixes.map(usize::from)) {
            let shared = network.rows[row];
            add_scaled(&mut network.rows[OWN + index], &shared, 1.0);
        }
    }
    let (affix_step, word_step) = (knob("ASTEP", 4.0) / ROW_SCALE, knob("WSTEP", 8.0) / ROW_SCALE);
    for (index, row) in network.rows.iter_mut().enumerate().skip(AFFIX) {
        let step = if index < OWN { affix_step } else { word_step };
        *row = row.map(|value| (value / step).round() * step);
    }
    network.frozen_from = Some(AFFIX);
}

pub fn table(network: &Network, words: &Words, names: &[(u32, u8)], stamp: u32) -> Result<Vec<u8>> {
    let round = |row: usize| network.rows[row].map(|value| (value * ROW_SCALE).round() as i8 as u8);
    let kept: Vec<usize> = (0..words.list.len()).filter(|&word| network.has_row[word]).collect();
    let index = Index::build(&kept.iter().map(|&word| words.list[word].key).collect::<Vec<_>>())?;
    let own = index.arrange(kept.iter().map(|word| round(OWN + word)));
    let rows: Vec<[u8; WIDTH]> = (0..OWN).map(round).chain(own).collect();
    let gazetteer = Index::build(&names.iter().map(|name| name.0).collect::<Vec<_>>())?;
    Ok(FORMAT.write(&[
        &stamp.to_le_bytes(),
        &index.pilots,
        &index.fingerprints,
        rows.as_flattened(),
        &gazetteer.pilots,
        &gazetteer.fingerprints,
        &gazetteer.arrange(names.iter().map(|name| name.1)),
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
