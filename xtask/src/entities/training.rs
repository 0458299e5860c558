//! The schedule that turns labelled documents and a gazetteer into a table.

use std::collections::HashSet;

use anyhow::Result;
use fastrand::Rng;

use super::corpus::Document;
use super::examples::{Example, Source, Words};
use super::export;
use super::gazetteer::Gazetteer;
use super::network::Network;

/// A word in fewer documents gets no row, with which the model would only learn them by heart.
const FEWEST_DOCUMENTS: u32 = 8;

/// How large a model is, and how long it trains.
pub struct Plan {
    /// How many words get rows of their own.
    pub own_rows: usize,
    /// How many more words and pairs the gazetteer holds.
    pub names: usize,
    pub epochs: f32,
}

/// Trains with a row for every common word, then with the most useful rows, then with those rounded.
pub fn train(
    sets: &[(Source, Vec<Document>)],
    gazetteer: &mut Gazetteer,
    Plan { own_rows, names, epochs }: Plan,
) -> Result<Vec<u8>> {
    // About half of the words with rows are capitalised, and will leave the gazetteer.
    gazetteer.prune(names + own_rows / 2, |_| false);
    let (mut words, mut examples) = (Words::default(), Vec::new());
    for (index, (source, documents)) in sets.iter().enumerate() {
        for document in documents {
            words.examples(document, (index, source), gazetteer, &mut examples);
        }
    }
    let is_common = words.list.iter().map(|word| word.documents >= FEWEST_DOCUMENTS);
    let mut network = Network::new(is_common.collect(), sets.len());
    let mut random = Rng::with_seed(2);
    let mut teach = |network: &mut Network, share: f32, from_pace: f32, to_pace: f32| {
        let mut order: Vec<&Example> = Vec::new();
        for example in &examples {
            let times = sets[example.source].0.repeats * epochs * share + random.f32();
            order.extend(std::iter::repeat_n(example, times as usize));
        }
        random.shuffle(&mut order);
        for (step, example) in order.iter().enumerate() {
            let progress = step as f32 / order.len() as f32;
            network.learn(example, from_pace + (to_pace - from_pace) * progress);
        }
    };

    teach(&mut network, 0.35, 1.0, 0.8);
    let mut ranked: Vec<usize> = (0..words.list.len()).filter(|&at| network.has_row[at]).collect();
    ranked.sort_by(|&a, &b| network.usefulness(b).total_cmp(&network.usefulness(a)));
    let (kept, dropped) = ranked.split_at(own_rows.min(ranked.len()));
    dropped.iter().for_each(|&word| network.has_row[word] = false);
    teach(&mut network, 0.55, 0.8, 0.1);
    export::freeze(&mut network, &words, gazetteer);
    teach(&mut network, 0.1, 0.1, 0.0);
    export::add_caution(&mut network);

    let with_rows: HashSet<u32> = kept.iter().map(|&word| words.list[word].key).collect();
    let names = gazetteer.prune(names, |key| with_rows.contains(&key));
    export::table(&network, &words, &names, gazetteer)
}
