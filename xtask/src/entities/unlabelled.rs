//! News that nobody labelled. A first model tags it, and its tags vote in the gazetteer.

use std::collections::HashSet;

use anyhow::Result;
use serde::Deserialize;

use crate::corpora;

/// The small sets bring the names of other decades and countries.
pub const SETS: [&str; 9] = [
    "news/realtimeqa",
    "news/allsides",
    "news/bbc",
    "news/wikinews",
    "single/cnndm-train",
    "single/duc2001-train",
    "single/duc2002-train",
    "multi/duc2003-train",
    "multi/tac2009-train",
];

/// An article, or a cluster of them.
#[derive(Deserialize)]
struct Record {
    id: String,
    text: Option<String>,
    #[serde(default)]
    documents: Vec<Record>,
}

/// The ids of a set's records.
pub fn ids(name: &str) -> Result<HashSet<String>> {
    Ok(corpora::records::<Record>(name)?.into_iter().map(|record| record.id).collect())
}

/// The texts of a set, less those whose ids are in `labelled`.
pub fn texts(name: &str, labelled: &HashSet<String>) -> Result<Vec<String>> {
    let records = corpora::records::<Record>(name)?.into_iter();
    let articles = records.flat_map(|mut record| {
        let documents = std::mem::take(&mut record.documents);
        documents.into_iter().chain([record])
    });
    let new = articles.filter(|article| !labelled.contains(&article.id));
    Ok(new.filter_map(|article| article.text).collect())
}
