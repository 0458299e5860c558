use fastrand::Rng;
use gistmark::select::{Skip, Verdict};

use super::*;

/// Runs of the sample's words, with marks, scripts and line ends thrown in.
fn scramble(rng: &mut Rng) -> Input<'static> {
    let words: Vec<&str> = BRIDGE.split(' ').collect();
    let extras = [
        ". ",
        ".\n\n",
        " \" ",
        "。",
        "港が閉鎖",
        " He ",
        " 7 people died. ",
        " 9 people died. ",
        "'s ",
        "\u{200B}",
        "🎉",
        "-\n",
    ];
    let mut text = String::new();
    for _ in 0..rng.usize(..40) {
        text.extend(
            words[rng.usize(..words.len())..]
                .iter()
                .take(rng.usize(..14))
                .flat_map(|word| [" ", word]),
        );
        text += extras[rng.usize(..extras.len())];
    }
    text.into()
}

#[test]
fn any_input_keeps_to_its_budget_and_explaining_changes_nothing() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..100 {
        let inputs: Vec<_> = (0..rng.usize(..5)).map(|_| scramble(&mut rng)).collect();
        let known: Vec<_> = (0..rng.usize(..2)).map(|_| scramble(&mut rng)).collect();
        let limit = rng.u32(1..300);
        let length = [
            Length::Words(limit),
            Length::Characters(limit * 4),
            Length::Sentences(limit / 20 + 1),
        ][rng.usize(..3)];
        let options = Options {
            length,
            known: &known,
            query: ["", "cracks"][rng.usize(..2)],
            ..Options::default()
        };
        let plain = summarize(&Tables::bundled(), &inputs, &options).unwrap();
        let is_within = match length {
            Length::Words(most) => plain.words <= most,
            Length::Characters(most) => plain.text.encode_utf16().count() <= most as usize,
            Length::Sentences(most) => plain.sentences.len() <= most as usize,
            Length::Ratio(_) => unreachable!(),
        };
        assert_eq!(is_within, !plain.over_budget, "{length:?} of {inputs:?}");

        let explained =
            summarize(&Tables::bundled(), &inputs, &Options { explain: true, ..options }).unwrap();
        assert_eq!(explained.sentences, plain.sentences);
        let verdicts = explained.candidates.unwrap().verdicts;
        assert!(verdicts.iter().all(|verdict| verdict.score.is_finite()), "{inputs:?}");
        let is_old = |verdict: &Verdict| matches!(verdict.skipped, Some(Skip::Known | Skip::Stale));
        assert_eq!(plain.sentences.is_empty(), verdicts.iter().all(is_old));
    }
}
