//! Stored patterns and frequencies. Any JSON is used or refused, and what gistmark writes is used.

#![no_main]

use std::sync::Arc;

use gistmark::lexicon::frequencies::{Frequencies, FrequencyCounter, FrequencyTable};
use gistmark::methods::weighted::{self, Headline, PatternSource};
use gistmark::patterns::{Discovery, PatternSet, Patterns};
use gistmark::stored::{FREQUENCIES, PATTERNS};
use gistmark::{ErrorCode, Input, Job, Method, Options, Result};
use gistmark_fuzz::{Request, SAMPLE, checks, mutate_json, tables};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use serde_json::{Value, json};

/// Parsing longer texts would leave the JSON few turns.
const MOST_TEXT: usize = 400;

fuzz_target!(|data: &[u8]| {
    if let Ok(file) = serde_json::from_slice(data) {
        for error in
            [use_patterns(&file), use_frequencies(&file)].into_iter().filter_map(Result::err)
        {
            assert_eq!(error.code, ErrorCode::InvalidOption);
        }
    } else if data.len() <= MOST_TEXT && !data.contains(&b'{') {
        write_and_use(&String::from_utf8_lossy(data));
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_json(data, size, max_size, seed)
});

fn write_and_use(text: &str) {
    let (mut counter, mut articles) = (FrequencyCounter::default(), Vec::new());
    for article in Request::from(text).articles {
        counter.add(&tables(), article.headline.as_deref(), &article.text).unwrap();
        articles.push(Input::from(article.text.into_owned()));
    }
    if let Ok(frequencies) = counter.finish() {
        use_frequencies(&json!(frequencies)).unwrap();
    }
    let like = articles.get(2).cloned();
    if let Ok(patterns) = Discovery::new(articles, like).and_then(|job| job.run(&tables())) {
        use_patterns(&json!(patterns)).unwrap();
    }
}

fn use_patterns(file: &Value) -> Result<()> {
    let stored: Patterns = PATTERNS.read(|| file)?;
    let patterns = Some(PatternSource::Given(Arc::new(PatternSet::new(&tables(), &stored)?)));
    summarize(weighted::Options { patterns, ..Default::default() });
    Ok(())
}

fn use_frequencies(file: &Value) -> Result<()> {
    let stored: Frequencies = FREQUENCIES.read(|| file)?;
    let frequencies = Some(Arc::new(FrequencyTable::new(&tables(), &stored)?));
    summarize(weighted::Options {
        frequencies,
        headline: Some(Headline::H1),
        ..Default::default()
    });
    Ok(())
}

fn summarize(weighted: weighted::Options) {
    let inputs = [Input::from(SAMPLE)];
    let options =
        Options { method: Method::Weighted(weighted), explain: true, ..Options::default() };
    let summary = gistmark::summarize(&tables(), &inputs, &options).unwrap();
    checks::summary(&inputs, options.length, &summary);
}
