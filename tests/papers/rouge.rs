//! ROUGE against counts made on paper, and against the textbook algorithms.

use gistmark::tuning::{MAX_ROUGE_WORDS, References, Score};
use gistmark::{ErrorCode, rouge};

#[track_caller]
fn assert_score(score: Score, hits: f64, in_references: f64, in_summary: f64) {
    let expected =
        [hits / in_references, hits / in_summary, 2.0 * hits / (in_references + in_summary)];
    let found = [score.recall, score.precision, score.f1];
    assert!(
        found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-12),
        "{found:?} {expected:?}"
    );
}

#[test]
fn hits_are_clipped_in_each_reference_and_pooled() {
    let scores =
        rouge("the dam the dam burst", &["the dam burst", "the the the mill"], None).unwrap();
    assert_score(scores.rouge1, 3.0 + 2.0, 7.0, 10.0);
    assert_score(scores.rouge2, 2.0, 5.0, 8.0);
    // Five words, then the-dam, the-burst and dam-burst in one reference and the-the in the other.
    assert_score(scores.rouge_su4, 5.0 + 4.0, 6.0 + 10.0, 30.0);
    assert_score(scores.rouge_l, 3.0 + 2.0, 7.0, 10.0);
}

#[test]
fn a_skip_pair_has_at_most_four_words_between() {
    let hits = |summary| rouge(summary, &["a z"], None).unwrap().rouge_su4.recall * 3.0;
    assert_eq!([hits("a 1 2 3 4 z"), hits("a 1 2 3 4 5 z"), hits("z a")], [3.0, 2.0, 2.0]);
}

#[test]
fn spellings_that_count_as_the_same() {
    for (name, summary, reference) in [
        ("case and marks", "U.S.-led; Mayor's", "u s led mayor s"),
        ("stems", "flooding ponies", "floods pony"),
        ("accents", "cafe\u{301}s open", "cafés open"),
        ("soft hyphen", "bri\u{AD}dge shut", "bridge shut"),
        ("Cyrillic", "Мост закрыт.", "мост, закрыт"),
        ("no spaces", "大桥。关闭", "大 桥 关 闭"),
    ] {
        assert_eq!(rouge(summary, &[reference], None).unwrap().rouge2.f1, 1.0, "{name}");
    }
    assert_eq!(rouge("was мост", &["wa порт"], None).unwrap().rouge1.f1, 0.0);
}

#[test]
fn the_cut_counts_runs_of_non_space_on_both_sides() {
    let scores = rouge("well-off town floods", &["well-off village floods"], Some(2)).unwrap();
    assert_score(scores.rouge1, 2.0, 3.0, 3.0);
}

#[test]
fn blank_text_scores_zero_and_wrong_arguments_are_refused() {
    assert_eq!(rouge("", &["dam"], None), Ok(Default::default()));
    assert_eq!(rouge("dam", &[" "], None), Ok(Default::default()));
    assert_eq!(rouge("dam", &[], None).unwrap_err().code, ErrorCode::InvalidInput);
    assert_eq!(rouge("dam", &["dam"], Some(0)).unwrap_err().code, ErrorCode::InvalidOption);
    let long = "a ".repeat(MAX_ROUGE_WORDS + 1);
    assert_eq!(rouge(&long, &["a"], None).unwrap_err().code, ErrorCode::InputTooLarge);
    assert_eq!(rouge(&long, &["a"], Some(1)).unwrap().rouge1.f1, 1.0);
}

fn random_words(random: &mut fastrand::Rng, most: usize) -> Vec<String> {
    (0..random.usize(1..most)).map(|_| random.char('a'..='f').to_string()).collect()
}

#[test]
fn the_subsequence_is_that_of_the_full_table() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..50 {
        let (summary, reference) = (random_words(&mut random, 200), random_words(&mut random, 200));
        let mut table = vec![vec![0_u32; reference.len() + 1]; summary.len() + 1];
        for (i, a) in summary.iter().enumerate() {
            for (j, b) in reference.iter().enumerate() {
                table[i + 1][j + 1] =
                    if a == b { table[i][j] + 1 } else { table[i][j + 1].max(table[i + 1][j]) };
            }
        }
        let found = rouge(&summary.join(" "), &[&reference.join(" ")], None).unwrap().rouge_l;
        let expected = f64::from(table[summary.len()][reference.len()]);
        assert_score(found, expected, reference.len() as f64, summary.len() as f64);
    }
}

#[test]
fn prepared_sentences_score_as_their_joined_text_does() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut text = || random_words(&mut random, 20).join(" ");
    let (first, second) = (text(), text());
    let mut references = References::new(&[&first, &second], None);
    for _ in 0..50 {
        let sentences = [text(), "…".into(), text(), text()];
        let whole = rouge(&sentences.join(" "), &[&first, &second], None).unwrap();
        let prepared = sentences.map(|sentence| references.prepare(&sentence));
        assert_eq!(references.score(&prepared), [whole.rouge1, whole.rouge2]);
    }
}
