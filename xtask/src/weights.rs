//! Fits the default weights of the papers' methods, which are constants in `src/methods`.

use anyhow::{Result, bail};
use gistmark::tuning::{Example, TuneOptions, TunedMethod, Tuner};
use gistmark::{Input, Job};
use serde::Deserialize;

use crate::{corpora, store};

/// The hierarchy goes last, since its fourth level uses SynSem's default weights.
const METHODS: [(&str, TunedMethod, &[&str]); 3] = [
    ("weighted", TunedMethod::Weighted, &["single/duc2001-train"]),
    ("synsem", TunedMethod::Synsem, &["single/duc2002-train"]),
    ("hierarchy", TunedMethod::Hierarchy, &["multi/duc2003-train", "multi/tac2009-train"]),
];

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
    let asked = arguments.first().map(String::as_str);
    let Some(&(_, method, sets)) = METHODS.iter().find(|method| Some(method.0) == asked) else {
        bail!("usage: cargo xtask weights <{}>", METHODS.map(|method| method.0).join(" | "));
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
    let tuner = Tuner::new(examples, TuneOptions { method, ..TuneOptions::default() })?;
    let tuning = tuner.with_default_functions().run(&store::tables())?;
    println!("{}", serde_json::to_string_pretty(&tuning)?);
    Ok(())
}
