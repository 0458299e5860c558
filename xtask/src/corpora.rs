//! Reads the corpora, from the folder that `GISTMARK_CORPORA` names.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use anyhow::{Context, Result};
use flate2::read::MultiGzDecoder;
use gistmark::Input;
use serde::de::DeserializeOwned;

/// Opens a gzipped file such as `treebanks/ewt-train.conllu`.
pub fn open(name: &str) -> Result<impl BufRead + use<>> {
    let folder = std::env::var_os("GISTMARK_CORPORA")
        .context("set GISTMARK_CORPORA to the folder of corpora")?;
    let path = PathBuf::from(folder).join(format!("{name}.gz"));
    let file = File::open(&path).with_context(|| format!("cannot open {}", path.display()))?;
    Ok(BufReader::new(MultiGzDecoder::new(file)))
}

/// The records of a set such as `news/bbc`.
pub fn records<Record: DeserializeOwned>(name: &str) -> Result<Vec<Record>> {
    let lines = open(&format!("{name}.jsonl"))?.lines();
    lines
        .map(|line| Ok(serde_json::from_str(&line?)?))
        .collect::<Result<_>>()
        .with_context(|| format!("in {name}"))
}

/// The articles of a set under `news/` or `single/`.
pub fn articles(name: &str) -> Result<Vec<Input<'static>>> {
    records(name)
}
