//! Fits the default weights of the papers' methods, which are constants in `src/methods`.

use anyhow::{Result, bail};
use gistmark::methods::{hierarchy, synsem, weighted};
use gistmark::tuning::{Example, TuneOptions, TunedMethod, Tuner};
use gistmark::{Input, Job};
use serde::Deserialize;

use crate::{corpora, store};

/// No default is 0, so that giving frequencies or patterns always has an effect.
const RANGE: [f64; 2] = [0.001, 1.001];

#[derive(Deserialize)]
struct Record {
    #[serde(flatten)]
    articles: Articles,
    references: Vec<String>,
    topic: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Articles {
    Many { documents: Vec<Input<'static>> },
    One(Input<'static>),
}

pub fn run(arguments: &[String]) -> Result<()> {
    let (method, names, sets): (_, &[_], &[_]) = match arguments.first().map(String::as_str) {
        Some("weighted") => (TunedMethod::Weighted, &weighted::NAMES, &["single/duc2001-train"]),
        Some("synsem") => (TunedMethod::Synsem, &synsem::NAMES, &["single/duc2002-train"]),
        Some("hierarchy") => (
            TunedMethod::Hierarchy,
            &hierarchy::NAMES,
            &["multi/duc2003-train", "multi/tac2009-train"],
        ),
        _ => bail!("usage: cargo xtask weights <weighted | synsem | hierarchy>"),
    };
    let mut examples = Vec::new();
    for set in sets {
        for Record { articles, references, topic } in corpora::records(set)? {
            let input = match articles {
                Articles::Many { documents } => documents,
                Articles::One(article) => vec![article],
            };
            examples.push(Example { input, references, topic });
        }
    }
    let ranges = names.iter().map(|&name| (name.into(), RANGE)).collect();
    let tuner = Tuner::new(examples, TuneOptions { method, ranges, ..TuneOptions::default() })?;
    let tuning = tuner.with_default_functions().run(&store::tables())?;
    println!("{}", serde_json::to_string_pretty(&tuning)?);
    Ok(())
}
