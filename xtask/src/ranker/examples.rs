//! The summaries to learn from. Only training and development sets are ever read here.

use anyhow::Result;
use fastrand::Rng;
use gistmark::lexicon::Lexicon;
use gistmark::tables::checksum;
use gistmark::tuning::rouge_words;
use gistmark::{Input, Length};
use serde::Deserialize;

use super::restore::restore;
use crate::corpora::records;

pub const FOLDS: u32 = 3;
/// The networks see this many articles from each of CNN and the Daily Mail. The word tables are
/// counted on the others, so that the networks learn how far to trust them on unseen text.
const HIGHLIGHTS_FOR_NETWORKS: usize = 4000;
const HIGHLIGHTS: Length = Length::Sentences(3);

/// Where an example comes from. Each source has its own share of training and its own line in reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Abstracts,
    Cnn,
    DailyMail,
    Clusters,
    Queries,
    Updates,
    /// Clusters with fewer articles, no headlines or a shorter summary.
    Variations,
    Openings,
}

impl Source {
    pub const COUNT: usize = Self::Openings as usize + 1;
}

#[derive(Clone)]
pub struct Example {
    pub source: Source,
    /// All examples of one topic are in one fold. `None` for those that cross-validation never holds out.
    pub fold: Option<u32>,
    pub inputs: Vec<Input<'static>>,
    pub known: Vec<Input<'static>>,
    pub query: String,
    pub length: Length,
    pub references: Vec<String>,
}

#[derive(Deserialize)]
struct Single {
    #[serde(flatten)]
    article: Input<'static>,
    topic: Option<String>,
    references: Vec<String>,
}

#[derive(Deserialize)]
struct Cluster {
    id: String,
    title: Option<String>,
    narrative: Option<String>,
    documents: Vec<Input<'static>>,
    references: Vec<String>,
}

impl Example {
    fn new(
        source: Source,
        topic: Option<&str>,
        inputs: Vec<Input<'static>>,
        references: Vec<String>,
        length: Length,
    ) -> Self {
        let fold = topic.map(|topic| checksum(topic.as_bytes()) % FOLDS);
        Self { source, fold, inputs, known: Vec::new(), query: String::new(), length, references }
    }
}

fn singles(name: &str, source: Source, length: Length) -> Result<Vec<Example>> {
    let example = |single: Single| {
        Example::new(
            source,
            single.topic.as_deref(),
            vec![single.article],
            single.references,
            length,
        )
    };
    Ok(records(name)?.into_iter().map(example).collect())
}

fn restored(mut example: Example, lexicon: &Lexicon) -> Example {
    example.inputs[0].text = restore(&example.inputs[0].text, lexicon).into();
    example.references.iter_mut().for_each(|reference| *reference = restore(reference, lexicon));
    example
}

/// The examples for the networks, and those for the word tables.
pub fn training(lexicon: &Lexicon) -> Result<(Vec<Example>, Vec<Example>)> {
    let mut rng = Rng::with_seed(1);
    let mut for_networks = singles("single/cnndm-train", Source::Cnn, HIGHLIGHTS)?;
    rng.shuffle(&mut for_networks);
    let mut for_words = for_networks.split_off(HIGHLIGHTS_FOR_NETWORKS);
    for example in singles("single/cnndm-train-lower", Source::DailyMail, HIGHLIGHTS)? {
        let top: String = example.inputs[0].text.chars().take(200).collect();
        let is_plain_mail = !top.contains("cnn") && !top.starts_with("by .");
        let is_wanted = is_plain_mail && for_networks.len() < 2 * HIGHLIGHTS_FOR_NETWORKS;
        if is_wanted { &mut for_networks } else { &mut for_words }.push(restored(example, lexicon));
    }
    for name in ["single/duc2001-train", "single/duc2002-train"] {
        for_networks.extend(singles(name, Source::Abstracts, Length::default())?);
    }
    for name in
        ["multi/duc2001-train", "multi/duc2002-train", "multi/duc2003-train", "multi/tac2009-train"]
    {
        for cluster in records(name)? {
            add_cluster(cluster, &mut rng, &mut for_networks);
        }
    }
    for cluster in records::<Cluster>("multi/neus-train")?.into_iter().take(800) {
        let length = Length::Words(rng.u32(50..=100));
        for_networks.push(Example::new(
            Source::Openings,
            None,
            cluster.documents,
            cluster.references,
            length,
        ));
    }
    Ok((for_networks, for_words))
}

/// Highlights from a later period, which validation holds out.
pub fn development(lexicon: &Lexicon) -> Result<Vec<Example>> {
    let mail = singles("single/cnndm-dev-lower", Source::DailyMail, HIGHLIGHTS)?;
    let mut examples = singles("single/cnndm-dev", Source::Cnn, HIGHLIGHTS)?;
    examples.extend(mail.into_iter().map(|example| restored(example, lexicon)));
    Ok(examples)
}

fn add_cluster(mut cluster: Cluster, rng: &mut Rng, examples: &mut Vec<Example>) {
    cluster.documents.sort_by(|a, b| a.date.cmp(&b.date));
    let whole = Example::new(
        Source::Clusters,
        Some(&cluster.id),
        cluster.documents,
        cluster.references,
        Length::default(),
    );
    let query =
        [cluster.title, cluster.narrative].into_iter().flatten().collect::<Vec<_>>().join(" ");
    if !query.is_empty() {
        examples.push(Example { source: Source::Queries, query: query.clone(), ..whole.clone() });
    }
    for read in [3, 4, 5, 6].map(|tenths| whole.inputs.len() * tenths / 10) {
        examples.extend(update(&whole, read, &query));
    }
    for size in [2, 3, 5, 7, 10, 10] {
        let mut variation = Example { source: Source::Variations, ..whole.clone() };
        rng.shuffle(&mut variation.inputs);
        variation.inputs.truncate(size);
        if rng.bool() {
            variation.inputs.iter_mut().for_each(|input| input.headline = None);
        }
        if rng.usize(..4) == 0 {
            variation.length = HIGHLIGHTS;
            let opening = |reference: &String| {
                reference.split_whitespace().take(55).collect::<Vec<_>>().join(" ")
            };
            variation.references = variation.references.iter().map(opening).collect();
        }
        examples.push(variation);
    }
    examples.push(whole);
}

/// An update task made from a dated cluster: the first `read` articles are known, and each reference
/// keeps the sentences that the later ones bear out better.
fn update(whole: &Example, read: usize, query: &str) -> Option<Example> {
    let (known, new) = whole.inputs.split_at(read);
    let pairs = |text: &str| rouge_words(text).array_windows().copied().collect::<Vec<[_; 2]>>();
    let all_pairs = |inputs: &[Input]| {
        inputs.iter().flat_map(|input| pairs(&input.text)).collect::<std::collections::HashSet<_>>()
    };
    let (known_pairs, new_pairs) = (all_pairs(known), all_pairs(new));
    let is_news = |sentence: &&str| {
        let support = |set: &std::collections::HashSet<_>| {
            pairs(sentence).iter().filter(|pair| set.contains(*pair)).count()
        };
        support(&new_pairs) > support(&known_pairs)
    };
    let news = |reference: &String| {
        reference.split_inclusive(['\n', '.']).filter(is_news).collect::<String>()
    };
    let references: Vec<String> = whole
        .references
        .iter()
        .map(news)
        .filter(|kept| kept.split_whitespace().count() >= 25)
        .collect();
    (read > 0 && !references.is_empty()).then(|| Example {
        source: Source::Updates,
        inputs: new.to_vec(),
        known: known.to_vec(),
        query: query.into(),
        references,
        ..whole.clone()
    })
}
