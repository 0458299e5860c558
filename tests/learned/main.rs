//! The default method, on invented events.
#![cfg(not(target_arch = "wasm32"))]

mod explaining;
mod properties;
mod reading;
mod several;
mod steering;
mod updates;

use gistmark::{Input, Length, Options, Tables, summarize};

const BRIDGE: &str = "Velmouth bridge shut after cracks are found

Velmouth closed its main road bridge on Friday after inspectors found deep cracks in two of its piers.

About 41,000 vehicles cross the bridge each day. It opened in 1962 and was last repaired a decade ago.

Council leader Ansa Terrell said repairs to the bridge would take five months and cost £8.2m. \
\"We had no choice. Nobody would forgive us if we waited,\" she said.

However, shopkeepers on the north bank fear that the closure will ruin their summer trade. \
They have asked for their rates to be cut.

Ferries will run every 20 minutes from Monday, and will be free for schoolchildren.

Terrell said the cracks were probably caused by road salt. Why did nobody notice?

The county's other river crossing, at Oakby, is limited to vehicles under seven tonnes.";

fn dated(date: &'static str, text: &'static str) -> Input<'static> {
    Input { date: Some(date.into()), ..text.into() }
}

fn sentences(count: u32) -> Options<'static> {
    Options { length: Length::Sentences(count), ..Options::default() }
}

fn chosen(inputs: &[Input], options: &Options) -> Vec<String> {
    let summary = summarize(&Tables::bundled(), inputs, options).unwrap();
    summary.sentences.iter().map(|sentence| sentence.text.to_owned()).collect()
}

fn count_with(sentences: &[String], phrase: &str) -> usize {
    sentences.iter().filter(|sentence| sentence.contains(phrase)).count()
}
