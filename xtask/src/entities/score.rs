//! F1 on exact spans, through the tagger that ships.

use gistmark::entities::{EntityKind, Tagger};

use super::corpus::{Document, Label, trimmed};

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
        if std::env::var("SHOW").is_ok_and(|show| show == title) {
            // TEMP
            for (sign, a, b) in [('+', &found, &labelled), ('-', &labelled, &found)] {
                for m in a.iter().filter(|m| !b.contains(m)) {
                    let t = &document.text;
                    let others: Vec<_> = b
                        .iter()
                        .filter(|o| o.0.start < m.0.end && m.0.start < o.0.end)
                        .map(|o| format!("{}/{:?}", o.0.of(t), o.1))
                        .collect();
                    eprintln!(
                        "{sign}{:?}\t{:?}\t{:?}\t{:?}",
                        m.1,
                        m.0.of(t),
                        others,
                        &t[t.floor_char_boundary((m.0.start as usize).saturating_sub(25))
                            ..t.floor_char_boundary(m.0.end as usize + 20)]
                    );
                }
            }
        } // TEMP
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
