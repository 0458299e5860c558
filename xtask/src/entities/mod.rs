//! Trains the name model into `tables/entities.bin`. With `trial`, it holds the development sets
//! back, prints its scores on them, and writes nothing.

mod conventions;
mod corpus;
mod examples;
mod export;
mod gazetteer;
mod lattice;
mod layer;
mod network;
mod score;
mod training;
mod unlabelled;
mod wordnet;

use anyhow::{Result, bail};
use gistmark::Tables;
use gistmark::entities::Tagger;
use gistmark::lexicon::Lexicon;

use crate::store;
use corpus::Document;
use examples::Source;
use gazetteer::Gazetteer;
use training::Plan;

const MODEL_LABELLED: &str = "news-model-labelled";
const WORLDWIDE: &str = "worldwide-train";
const WORLDWIDE_DEV: &str = "worldwide-dev";
/// A trial keeps one model-labelled article in this many for scoring.
const HELD_OUT: usize = 20;

const SOURCES: [(&str, Source); 6] = [
    (MODEL_LABELLED, Source { repeats: 1.0, votes: 1.0, labels_others: true }),
    (WORLDWIDE, Source { repeats: 3.0, votes: 2.0, labels_others: true }),
    ("wikigold", Source { repeats: 1.0, votes: 1.0, labels_others: true }),
    ("crossner", Source { repeats: 0.3, votes: 0.3, labels_others: true }),
    ("uner-ewt-train", Source { repeats: 0.5, votes: 0.7, labels_others: false }),
    ("gum-derived-train", Source { repeats: 0.3, votes: 0.7, labels_others: false }),
];
/// What an article that the first model tagged counts for in the gazetteer.
const TAGGED_VOTES: f32 = 0.5;

const FIRST_MODEL: Plan = Plan { own_rows: 15_000, names: 200_000, epochs: 7.0 };
/// Roughly the table's size when gzipped.
const KILOBYTES: usize = 160;
/// What is left for words once the senses, affixes and layers are paid for.
const SPARE: usize = KILOBYTES - 48;
/// A row costs about 9 bytes of download, and a name 3.
const SHIPPED_MODEL: Plan = Plan { own_rows: 31 * SPARE, names: 234 * SPARE, epochs: 24.0 };

pub fn run(arguments: &[String]) -> Result<()> {
    let tables = store::tables();
    let lexicon = Lexicon::new(&tables)?;
    let table = match arguments {
        [] => return store::save("entities.bin", &train(&tables, false)?),
        [only] if only == "trial" => train(&tables, true)?,
        _ => bail!("usage: cargo xtask entities [trial]"),
    };
    let mut tagger = Tagger::new(&Tables { entities: &table, ..tables })?;
    let mut dev = corpus::read(WORLDWIDE_DEV, lexicon)?;
    score::report(WORLDWIDE_DEV, &dev, &mut tagger);
    dev.iter_mut().for_each(conventions::rejoin_nested_names);
    score::report("the same, with nested names rejoined", &dev, &mut tagger);
    let news = corpus::read(MODEL_LABELLED, lexicon)?.into_iter().step_by(HELD_OUT);
    score::report("held-out model-labelled news", &news.collect::<Vec<_>>(), &mut tagger);
    Ok(())
}

fn train(tables: &Tables<'static>, is_trial: bool) -> Result<Vec<u8>> {
    let lexicon = Lexicon::new(tables)?;
    let mut gazetteer = Gazetteer::from_lists(lexicon)?;
    let mut sets = Vec::new();
    for (name, source) in SOURCES {
        let mut documents = Vec::new();
        let mut labelled = corpus::read(name, lexicon)?;
        if name == WORLDWIDE && !is_trial {
            labelled.extend(corpus::read(WORLDWIDE_DEV, lexicon)?);
        }
        for (index, mut document) in labelled.into_iter().enumerate() {
            match name {
                MODEL_LABELLED if is_trial && index % HELD_OUT == 0 => continue,
                WORLDWIDE => conventions::rejoin_nested_names(&mut document),
                _ => {}
            }
            conventions::drop_titles(&mut document);
            gazetteer.count(&document, source.votes);
            documents.push(document);
        }
        sets.push((source, documents));
    }

    let first = training::train(&sets, &mut gazetteer, FIRST_MODEL)?;
    let mut tagger = Tagger::new(&Tables { entities: &first, ..*tables })?;
    let labelled = unlabelled::ids(&format!("entities/{MODEL_LABELLED}"))?;
    for name in unlabelled::SETS {
        for text in unlabelled::texts(name, &labelled)? {
            let mut document = Document::new(lexicon, text, Vec::new());
            document.labels = document.tagged(&mut tagger);
            gazetteer.count(&document, TAGGED_VOTES);
        }
    }
    training::train(&sets, &mut gazetteer, SHIPPED_MODEL)
}
