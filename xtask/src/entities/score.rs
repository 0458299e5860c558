//! F1 on exact spans, through the tagger that ships.

use gistmark::entities::{EntityKind, Tagger};

use super::conventions::trimmed;
use super::corpus::{Document, Label};

/// Prints F1 for names together, and for each type that the documents label.
pub fn report(title: &str, documents: &[Document], tagger: &mut Tagger) {
    use EntityKind::*;
    // For each kind: agreed, found and labelled.
    let mut counts = [[0u32; 3]; 7];
    for document in documents {
        let spans = |labels: &[Label]| -> Vec<_> {
            let span = |label: &Label| Some((trimmed(&document.text, label.span), label.kind?));
            labels.iter().filter_map(span).collect()
        };
        let (found, labelled) = (spans(&document.tagged(tagger)), spans(&document.labels));
        for mention in &found {
            counts[mention.1 as usize][0] += u32::from(labelled.contains(mention));
            counts[mention.1 as usize][1] += 1;
        }
        labelled.iter().for_each(|mention| counts[mention.1 as usize][2] += 1);
    }
    let shares = |kinds: &[EntityKind]| {
        let sum = |column: usize| -> f32 {
            kinds.iter().map(|&kind| counts[kind as usize][column] as f32).sum()
        };
        [2.0 * sum(0) / (sum(1) + sum(2)), sum(0) / sum(1), sum(0) / sum(2)].map(|x| 100.0 * x)
    };
    let [f1, precision, recall] = shares(&[Person, Organization, Location]);
    print!("{title}: names {f1:.2} (precision {precision:.1}, recall {recall:.1})");
    for kind in [Person, Organization, Location, Date, Time, Money, Percent] {
        if counts[kind as usize][2] > 0 {
            print!(", {kind:?} {:.1}", shares(&[kind])[0]);
        }
    }
    println!();
}
