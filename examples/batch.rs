//! Reads JSON Lines of `{ "input": article or articles, "options": { … } }` from standard input, and
//! writes a summary per line. Offsets count bytes.

use std::error::Error;
use std::io::{self, Write};

use gistmark::{Input, Length, Method, Options, Tables, summarize};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(untagged)]
enum Articles {
    Text(String),
    One(Input<'static>),
    Many(Vec<Articles>),
}

impl Articles {
    fn into_list(self) -> Vec<Input<'static>> {
        match self {
            Self::Text(text) => vec![text.into()],
            Self::One(article) => vec![article],
            Self::Many(list) => list.into_iter().flat_map(Self::into_list).collect(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    words: Option<u32>,
    sentences: Option<u32>,
    method: Option<String>,
    known: Option<Articles>,
    query: String,
    explain: bool,
}

#[derive(Deserialize)]
struct Request {
    input: Articles,
    #[serde(default)]
    options: Settings,
}

fn main() -> Result<(), Box<dyn Error>> {
    let tables = Tables::bundled().with_wordnet(include_bytes!("../tables/wordnet.pack"))?;
    let mut output = io::stdout().lock();
    for line in io::stdin().lines() {
        let Request { input, options } = serde_json::from_str(&line?)?;
        let length = options.words.map(Length::Words).or(options.sentences.map(Length::Sentences));
        let options = Options {
            length: length.unwrap_or_default(),
            method: match options.method.as_deref() {
                None | Some("learned") => Method::Learned,
                Some("weighted") => Method::Weighted(Default::default()),
                Some("hierarchy") => Method::Hierarchy(Default::default()),
                Some("synsem") => Method::Synsem(Default::default()),
                Some("lead") => Method::Lead,
                Some(other) => return Err(format!("there is no method {other}").into()),
            },
            known: &options.known.map(Articles::into_list).unwrap_or_default(),
            query: &options.query,
            category: None,
            explain: options.explain,
        };
        let articles = input.into_list();
        let summary = summarize(&tables, &articles, &options)?;
        writeln!(output, "{}", serde_json::to_string(&summary)?)?;
    }
    Ok(())
}
