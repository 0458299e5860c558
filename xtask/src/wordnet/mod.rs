//! Compiles WordNet 3.0 into `tables/wordnet.pack`.

mod database;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result};
use gistmark::features::wordnet::Lists;
use gistmark::tables::WORDNET_PACK;
use gistmark::text::key;

use crate::perfect_hash::Index;
use crate::store;
use database::Database;

pub fn run(arguments: &[String]) -> Result<()> {
    let folder = arguments.first().map(PathBuf::from);
    let folder = folder
        .or_else(|| std::env::var_os("WNSEARCHDIR").map(PathBuf::from))
        .context("name the folder that holds WordNet's data.noun, or set WNSEARCHDIR to it")?;
    let database = Database::read(&folder)?;

    let mut by_key = BTreeMap::<u32, BTreeSet<u32>>::new();
    for (word, synsets) in &database.senses {
        by_key.entry(key(word).0).or_default().extend(synsets);
    }
    println!(
        "{} words, of which {} share a key with another; {} synsets",
        database.senses.len(),
        database.senses.len() - by_key.len(),
        database.hypernyms.len() - 1
    );
    let index = Index::build(&by_key.keys().copied().collect::<Vec<_>>())?;
    let senses: Vec<Vec<u32>> = by_key.into_values().map(Vec::from_iter).collect();

    let senses = lists(&index.arrange(senses.iter().map(Vec::as_slice)))?;
    let hypernyms = lists(&database.hypernyms.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
    let mut sections = vec![index.pilots, index.fingerprints];
    sections.extend(senses.into_iter().chain(hypernyms));
    sections.push(database.firsts.into_iter().flat_map(three_bytes).collect());
    sections.push(database.notice.clone().into_bytes());
    let sections: Vec<_> = sections.iter().map(Vec::as_slice).collect();
    store::save("wordnet.pack", &WORDNET_PACK.write(&sections))?;
    store::save("wordnet.LICENSE", database.notice.as_bytes())
}

/// The three sections that [`Lists`] reads.
fn lists(lists: &[&[u32]]) -> Result<[Vec<u8>; 3]> {
    let (mut lengths, mut block_starts, mut items) = (Vec::new(), Vec::new(), Vec::new());
    for block in lists.chunks(Lists::BLOCK) {
        block_starts.extend(three_bytes(items.len() as u32 / 3));
        for list in block {
            lengths.push(u8::try_from(list.len()).context("a list is too long")?);
            items.extend(list.iter().copied().flat_map(three_bytes));
        }
    }
    Ok([lengths, block_starts, items])
}

fn three_bytes(number: u32) -> [u8; 3] {
    let [low, middle, high, _] = number.to_le_bytes();
    [low, middle, high]
}
