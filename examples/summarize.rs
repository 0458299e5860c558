//! Prints a summary of the text files named as arguments.
//!
//! `cargo run --example summarize -- first.txt second.txt`

use std::{env, error::Error, fs};

use gistmark::{Input, Options, Tables, summarize};

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<String> = env::args().skip(1).collect();
    let texts = paths.iter().map(|path| fs::read_to_string(path).map(Input::from));
    let articles = texts.collect::<Result<Vec<_>, _>>()?;
    for sentence in summarize(&Tables::bundled(), &articles, &Options::default())?.sentences {
        println!("{}: {:?}", paths[sentence.article as usize], sentence.text);
    }
    Ok(())
}
