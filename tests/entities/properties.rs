use std::collections::BTreeSet;

use gistmark::Input;

use super::read;

const PIECES: &str = "Ada|Stone|VELMOUTH|U.S|Co|Colo|of|the|al|and|party|May|Sept|Friday|last|year|\
    ago|mid|a|3|2027|8.2m|09:12|RM300|１２|million|dollars|won|per|cent|p.m|José|東京|'s|.|,|-|/|$|%|\
    (|)|&|\"|--|\n|\n\n";

fn jumble(random: &mut fastrand::Rng, len: usize) -> String {
    let pieces: Vec<_> = PIECES.split('|').collect();
    let piece = |_| [pieces[random.usize(..pieces.len())], [" ", " ", ""][random.usize(..3)]];
    (0..len).flat_map(piece).collect()
}

#[track_caller]
fn assert_well_formed(input: &Input) {
    let article = read(input);
    let passages = [Some(&article.content), article.headline.as_ref()].into_iter().flatten();
    let mut ids = BTreeSet::new();
    for passage in passages {
        let mut free = 0;
        for entity in &passage.entities {
            assert!(free <= entity.tokens.start && !entity.tokens.is_empty(), "{input:?}");
            free = entity.tokens.end;
            ids.insert(entity.id.0 as usize);
        }
        assert!(free as usize <= passage.tokens.len());
    }
    assert!(ids.iter().copied().eq(0..ids.len()), "ids have a gap in {input:?}");
    for sentence in &article.sentences {
        let entities = article.entities_in(sentence);
        assert!(entities.iter().all(|it| it.tokens.end <= sentence.tokens.end), "{input:?}");
    }
}

#[test]
fn mentions_are_ordered_apart_and_within_sentences() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..400 {
        let headline = Some(jumble(&mut random, 6).into());
        assert_well_formed(&Input { headline, ..jumble(&mut random, 50).into() });
    }
}

#[test]
fn endless_names_and_numbers_are_well_formed() {
    for unit in ["Ada ", "ADA ", "Ada of the ", "Jae-in-", "one ", "$1 000 ", "Ada Stone\n\n"] {
        let text = unit.repeat(500);
        assert_well_formed(&Input { headline: Some(text.clone().into()), ..text.into() });
    }
}

#[test]
fn a_text_of_several_batches_is_tagged_to_its_end() {
    let input = Input::from("President Ngozi Okafor flew to Kenya on Monday. ".repeat(700));
    assert_eq!(read(&input).content.entities.len(), 3 * 700);
}

#[test]
fn typography_changes_nothing() {
    let clean = "\"We're done,\" said José O'Brien of Nestlé's office in São Paulo on Sept. 8. \
                 It cost $5 million, the Bank of England said.";
    let found = |text: String| {
        let input = Input::from(text);
        let entities = read(&input).content.entities;
        entities.iter().map(|it| (it.tokens, it.kind, it.id)).collect::<Vec<_>>()
    };
    let wanted = found(clean.into());
    assert_eq!(wanted.len(), 6);
    for changed in [
        clean.replace('\'', "’").replacen('"', "“", 1).replace('"', "”"),
        clean.replace('é', "e\u{301}").replace('ã', "a\u{303}"),
        clean.replace(' ', "\u{A0}"),
        clean.replace("Bank of ", "Bank of\r\n").replace("England", "Eng\u{AD}land"),
    ] {
        assert_eq!(found(changed.clone()), wanted, "{changed}");
    }
}
