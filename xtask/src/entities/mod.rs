//! Trains the name model into `tables/entities.bin`. With `score`, only scores the table there is.

mod corpus;
mod examples;
mod export;
mod gazetteer;
mod lattice;
mod network;
mod score;

use std::collections::HashSet;

use anyhow::Result;
use fastrand::Rng;
use gistmark::Tables;
use gistmark::entities::Tagger;
use gistmark::lexicon::Lexicon;

use crate::store;
use corpus::Document;
use examples::{Example, Source, Words};
use gazetteer::Gazetteer;
use network::Network;

pub fn knob(name: &str, default: f32) -> f32 {
    std::env::var(format!("K_{name}")).map_or(default, |value| value.parse().unwrap())
}

const MODEL_LABELLED: &str = "news-model-labelled";
const WORLDWIDE: &str = "worldwide-train";
/// One model-labelled article in this many is kept for scoring.
const HELD_OUT: usize = 20;

pub fn run(arguments: &[String]) -> Result<()> {
    let tables = store::tables();
    let lexicon = Lexicon::new(&tables)?;
    let (mut held_out, mut news) = (Vec::new(), Vec::new());
    for (index, document) in corpus::read(MODEL_LABELLED, lexicon)?.into_iter().enumerate() {
        if index % HELD_OUT == 0 { &mut held_out } else { &mut news }.push(document);
    }
    let table = match arguments {
        [] => {
            let table = train(&tables, news)?;
            store::save("entities.bin", &table)?;
            table
        }
        [only] if only == "score" => tables.entities.to_vec(),
        _ => anyhow::bail!("usage: cargo xtask entities [score]"),
    };
    let mut tagger = Tagger::new(&Tables { entities: &table, ..tables })?;
    let mut dev = corpus::read("worldwide-dev", lexicon)?;
    score::report("worldwide-dev", &dev, &mut tagger);
    dev.iter_mut().for_each(corpus::rejoin_nested_names);
    score::report("rejoined", &dev, &mut tagger);
    score::report("held-out", &held_out, &mut tagger);
    Ok(())
}

fn train(tables: &Tables, news: Vec<Document>) -> Result<Vec<u8>> {
    let lexicon = Lexicon::new(tables)?;
    let sources = [
        Source { name: MODEL_LABELLED, repeats: 1.0, votes: 1.0, labels_others: true },
        Source { name: WORLDWIDE, repeats: knob("WW", 2.0), votes: 1.5, labels_others: true },
        Source { name: "wikigold", repeats: 1.0, votes: 1.0, labels_others: true },
        Source { name: "crossner", repeats: knob("CROSS", 0.3), votes: 0.3, labels_others: true },
        Source {
            name: "uner-ewt-train",
            repeats: knob("EWT", 0.5),
            votes: 0.7,
            labels_others: false,
        },
        Source {
            name: "gum-derived-train",
            repeats: knob("GUM", 0.3),
            votes: 0.7,
            labels_others: false,
        },
    ];
    let mut sets = vec![news];
    for source in &sources[1..] {
        let mut documents = corpus::read(source.name, lexicon)?;
        if source.name == WORLDWIDE && knob("JOIN", 1.0) > 0.0 {
            documents.iter_mut().for_each(corpus::rejoin_nested_names);
        }
        sets.push(documents);
    }
    let mut gazetteer = Gazetteer::from_lists(lexicon)?;
    for (source, documents) in sources.iter().zip(&sets) {
        documents.iter().for_each(|document| gazetteer.count(document, source.votes));
    }
    let (own_rows, names) = (knob("ROWS", 5000.0) as usize, knob("NAMES", 36000.0) as usize);
    gazetteer.prune(names + own_rows / 2, |_| false);

    let (mut words, mut examples) = (Words::default(), Vec::new());
    for (source, documents) in sources.iter().enumerate().zip(&sets) {
        for document in documents {
            words.examples(document, source, &gazetteer, &mut examples);
        }
    }
    let is_common = words.list.iter().map(|word| word.documents >= knob("MINDF", 4.0) as u32);
    let mut network = Network::new(is_common.collect(), sources.len());
    let mut random = Rng::with_seed(2);
    let mut teach = |network: &mut Network, epochs: f32, from: f32, to: f32| {
        let mut order: Vec<&Example> = Vec::new();
        for example in &examples {
            let times = sources[example.source].repeats * epochs + random.f32();
            order.extend(std::iter::repeat_n(example, times as usize));
        }
        random.shuffle(&mut order);
        for (step, example) in order.iter().enumerate() {
            network.learn(example, from + (to - from) * step as f32 / order.len() as f32);
        }
    };
    let epochs = knob("EPOCHS", 8.0);
    teach(&mut network, epochs * 0.35, 1.0, 0.8);
    let mut ranked: Vec<usize> = (0..words.list.len()).collect();
    ranked.sort_by(|&a, &b| network.usefulness(b).total_cmp(&network.usefulness(a)));
    ranked[own_rows..].iter().for_each(|&word| network.has_row[word] = false);
    teach(&mut network, epochs * 0.55, 0.8, 0.1);
    export::freeze(&mut network, &words, &gazetteer);
    teach(&mut network, epochs * 0.1, 0.1, 0.0);

    let with_rows: HashSet<u32> =
        ranked[..own_rows].iter().map(|&word| words.list[word].key).collect();
    let names = gazetteer.prune(names, |key| with_rows.contains(&key));
    export::table(&network, &words, &names, lexicon.stamp)
}
