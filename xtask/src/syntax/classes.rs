//! Groups the words of unlabelled news by their neighbours, so that the models can treat a word
//! that the treebanks lack like those that it resembles.

use std::collections::HashMap;

use anyhow::Result;
use gistmark::Tables;
use gistmark::article::{Depth, Reader};
use gistmark::syntax::{Word, WordClass, WordClasses, split};

use super::k_means::{self, Sparse};
use crate::corpora;
use crate::perfect_hash::Index;

const SOURCES: [&str; 4] = ["news/realtimeqa", "news/allsides", "news/bbc", "news/wikinews"];
const LISTED_WORDS: usize = 32_000;
/// As neighbours, the commonest words stand for themselves, and the rest for their group.
const LANDMARKS: usize = 200;
const NARROW_GROUPS: usize = 255;
const BROAD_GROUPS: usize = 63;
/// The key that stands between sentences.
const BOUNDARY: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Counts {
    all: u32,
    mid_sentence: u32,
    capitalised: u32,
}

/// The pack's first three sections.
pub fn build(tables: &Tables) -> Result<[Vec<u8>; 3]> {
    let (stream, counts) = read_news(tables)?;
    let mut keys: Vec<u32> = counts.keys().copied().collect();
    keys.sort_by_key(|key| (std::cmp::Reverse(counts[key].all), *key));
    keys.truncate(LISTED_WORDS);
    let ranks: HashMap<u32, usize> = keys.iter().copied().zip(0..).collect();
    let rank = |key| ranks.get(&key).map_or(keys.len(), |&rank| rank) as u16;
    let stream: Vec<u16> = stream.into_iter().map(rank).collect();

    let mut broad = vec![0; keys.len()];
    let mut vectors = Vec::new();
    // Each round describes neighbours by the groups of the round before.
    for _ in 0..3 {
        vectors = neighbours(&stream, &broad);
        broad = k_means::group(&vectors, BROAD_GROUPS);
    }
    let narrow = k_means::group(&vectors, NARROW_GROUPS);

    let index = Index::build(&keys)?;
    let classes = keys.iter().enumerate().map(|(rank, key)| {
        let Counts { mid_sentence, capitalised, .. } = counts[key];
        let percent = 100 * u64::from(capitalised) / u64::from(mid_sentence.max(1));
        let capitals = [5, 40, 90].iter().filter(|&&step| percent >= step).count() as u8;
        WordClass { narrow: narrow[rank] as u8 + 1, broad: broad[rank] as u8 + 1, capitals }
            .to_bytes()
    });
    let classes = index.arrange(classes).concat();
    Ok([index.pilots, index.fingerprints, classes])
}

/// The key of every word of every body sentence, and the counts of each key.
fn read_news(tables: &Tables) -> Result<(Vec<u32>, HashMap<u32, Counts>)> {
    let (mut stream, mut counts) = (Vec::new(), HashMap::<u32, Counts>::new());
    let no_classes = WordClasses::new(&[], &[], &[]);
    for source in SOURCES {
        let mut reader = Reader::new(tables, 0)?;
        for input in corpora::articles(source)? {
            let input = input.text.as_ref().into();
            let article = reader.read(&input, Depth::Sentences)?;
            for sentence in article.body() {
                stream.push(BOUNDARY);
                counts.entry(BOUNDARY).or_default().all += 1;
                let spans = split(&input.text, article.tokens_in(sentence));
                for (index, span) in spans.iter().enumerate() {
                    let word = Word::new(span.of(&input.text), &no_classes);
                    stream.push(word.key.0);
                    let count = counts.entry(word.key.0).or_default();
                    count.all += 1;
                    count.mid_sentence += u32::from(index > 1);
                    count.capitalised += u32::from(index > 1 && word.has_capital);
                }
            }
        }
    }
    Ok((stream, counts))
}

/// For each word, the square roots of the shares of its left neighbours and of its right ones.
fn neighbours(stream: &[u16], groups: &[usize]) -> Vec<Sparse> {
    const KINDS: usize = LANDMARKS + BROAD_GROUPS + 1;
    let kind = |rank: usize| match groups.get(rank) {
        _ if rank < LANDMARKS => rank,
        Some(group) => LANDMARKS + group,
        None => KINDS - 1,
    };
    let mut counts = vec![[0u32; 2 * KINDS]; groups.len() + 1];
    for pair in stream.windows(2) {
        let (left, right) = (usize::from(pair[0]), usize::from(pair[1]));
        counts[right][kind(left)] += 1;
        counts[left][KINDS + kind(right)] += 1;
    }
    let vector = |row: &[u32; 2 * KINDS]| {
        let total = row.iter().sum::<u32>() as f32;
        let seen = row.iter().enumerate().filter(|(_, count)| **count > 0);
        seen.map(|(kind, &count)| (kind, (count as f32 / total).sqrt())).collect()
    };
    counts[..groups.len()].iter().map(vector).collect()
}
