//! Prints what the model and the rules make of the corpora, for reading.

use anyhow::Result;
use gistmark::article::{Collection, Depth};
use gistmark::aspects::Guide;
use gistmark::aspects::category::Model;
use gistmark::{CategoryChoice, Input};

use super::CLASSES;
use super::examples::{self, Cluster};
use crate::{corpora, store};

/// Lists the unlabelled articles that may be of a category, with the likeliest and its probability.
pub fn doubts() -> Result<()> {
    let tables = store::tables();
    let model = Model::new(&tables)?;
    for example in examples::read(&tables)?.articles.iter().filter(|each| each.label.is_none()) {
        let shares = model.probabilities(example.whole.iter().copied());
        let class = (0..5).max_by(|&a, &b| shares[a].total_cmp(&shares[b])).unwrap_or_default();
        if shares[class] > 0.02 {
            println!("{}\t{}\t{:.2}\t{}", example.id, CLASSES[class], shares[class], example.gist);
        }
    }
    Ok(())
}

/// Prints the category and answers of a set's first `limit` clusters or articles.
pub fn show(set: &str, limit: usize) -> Result<()> {
    let tables = store::tables();
    let clusters = if set.starts_with("multi/") {
        corpora::records(set)?
    } else {
        let alone = |input: Input<'static>| Cluster {
            id: input.id.as_deref().unwrap_or("").into(),
            documents: vec![input],
        };
        corpora::articles(set)?.into_iter().map(alone).collect()
    };
    let one_line = |text: &str| text.split_whitespace().take(45).collect::<Vec<_>>().join(" ");
    for Cluster { id, documents } in clusters.iter().take(limit) {
        let collection = Collection::read(&tables, documents, &[], "", Depth::Entities)?;
        let guide = Guide::new(&tables, &collection, CategoryChoice::Auto)?;
        let class = guide.as_ref().map_or(5, |guide| guide.category as usize);
        let shares = Model::new(&tables)?.mean_probabilities(&collection);
        println!("{id} {}: {shares:.2?} {}", CLASSES[class], one_line(&documents[0].text));
        for (name, answer) in guide.iter().flat_map(|guide| &guide.aspects) {
            if let Some(answer) = answer {
                println!(
                    "    {name}: {}",
                    one_line(answer.span.of(&documents[answer.article as usize].text))
                );
            }
        }
    }
    Ok(())
}
