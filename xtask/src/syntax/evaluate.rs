//! Scores the pack on a treebank's own words, with predicted tags.

use anyhow::Result;
use gistmark::Tables;
use gistmark::syntax::{Parser, tags};

use super::treebank::{self, main_type};

/// Prints one line of JSON. As in the CoNLL 2018 shared task, punctuation counts, and `las`
/// compares relations without their subtypes.
pub fn report(tables: &Tables, name: &str) -> Result<()> {
    let parser = Parser::new(tables)?;
    let (mut words, mut tagged, mut attached, mut labelled) = (0u32, 0u32, 0u32, 0u32);
    for gold in treebank::read(name)? {
        for (index, node) in parser.parse_words(&gold.text, &gold.spans).iter().enumerate() {
            let has_head = node.head.map(|head| head as usize) == gold.heads[index];
            let has_relation = main_type(node.relation) == main_type(&gold.relations[index]);
            words += 1;
            tagged += u32::from(node.pos == tags::TAGS[gold.tags[index]].0);
            attached += u32::from(has_head);
            labelled += u32::from(has_head && has_relation);
        }
    }
    let [upos, uas, las] =
        [tagged, attached, labelled].map(|hits| f64::from(hits) / f64::from(words));
    println!(
        r#"{{"treebank":"{name}","words":{words},"upos":{upos:.4},"uas":{uas:.4},"las":{las:.4}}}"#
    );
    Ok(())
}
