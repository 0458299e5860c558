//! The `tables/` folder.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use gistmark::Tables;

fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "..", "tables", name].iter().collect()
}

/// The tables as they now stand on disk. One that is not yet built is empty, or an absent pack.
pub fn tables() -> Tables<'static> {
    let read = |name| fs::read(path(name)).ok().map(|bytes| &*bytes.leak());
    Tables {
        lexicon: read("lexicon.bin").unwrap_or_default(),
        entities: read("entities.bin").unwrap_or_default(),
        ranker: read("ranker.bin").unwrap_or_default(),
        aspects: read("aspects.bin").unwrap_or_default(),
        syntax: read("syntax.pack"),
        wordnet: read("wordnet.pack"),
    }
}

/// Writes a table, and reports its size.
pub fn save(name: &str, bytes: &[u8]) -> Result<()> {
    fs::write(path(name), bytes).with_context(|| format!("cannot write tables/{name}"))?;
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    println!("tables/{name}: {} bytes, {} gzipped", bytes.len(), gzip.finish()?.len());
    Ok(())
}
