//! What holds for every result. Slicing a text also checks that a span is on character boundaries.

use gistmark::summary::{AnalyzedToken, Explanation};
use gistmark::text::Span;
use gistmark::{Analysis, Input, Length, Summary};

/// What `\s` matches in JavaScript.
fn is_space(character: char) -> bool {
    (character.is_whitespace() && character != '\u{85}') || character == '\u{FEFF}'
}

/// `parts` are not empty, come in order without overlap, and lie inside `whole`.
pub fn ordered_within(whole: Span, parts: impl Iterator<Item = Span>) {
    let mut reached = whole.start;
    for part in parts {
        assert!(reached <= part.start && part.start < part.end, "{part:?} after {reached}");
        reached = part.end;
    }
    assert!(reached <= whole.end, "{reached} is outside {whole:?}");
}

/// Sentences cover each non-space character once, and hold their own entities and trees.
pub fn analysis(text: &str, analysis: &Analysis) {
    let mut covered = 0;
    for sentence in &analysis.sentences {
        let span = Span { start: sentence.start, end: sentence.end };
        assert!(text[covered..span.start as usize].chars().all(is_space), "text before {span:?}");
        assert!(!span.is_empty() && sentence.text == span.of(text).trim_matches(is_space));
        covered = span.end as usize;
        let entities = sentence.entities.iter();
        ordered_within(span, entities.map(|entity| Span { start: entity.start, end: entity.end }));
        if let Some(tokens) = &sentence.tokens {
            tree(span, tokens);
        }
    }
    assert!(text[covered..].chars().all(is_space), "text after {covered}");
}

fn tree(sentence: Span, tokens: &[AnalyzedToken]) {
    ordered_within(
        sentence,
        tokens.iter().map(|token| Span { start: token.start, end: token.end }),
    );
    assert_eq!(tokens.iter().filter(|token| token.head.is_none()).count(), 1, "roots");
    for token in tokens {
        let mut ancestors = std::iter::successors(token.head, |&head| tokens[head as usize].head);
        assert_eq!(ancestors.nth(tokens.len()), None, "a cycle");
    }
}

/// Sentences and answers are slices of the input, the budget holds, and scores are finite.
pub fn summary(inputs: &[Input], length: Length, summary: &Summary) {
    let slice = |article: u32, start, end| Span { start, end }.of(&inputs[article as usize].text);
    for (index, sentence) in summary.sentences.iter().enumerate() {
        assert_eq!(sentence.text, slice(sentence.article, sentence.start, sentence.end));
        assert!(sentence.score.is_finite() && sentence.rank >= 1, "{sentence:?}");
        for earlier in &summary.sentences[..index] {
            assert_ne!((earlier.article, earlier.start), (sentence.article, sentence.start));
            assert_ne!(earlier.rank, sentence.rank);
        }
    }
    for answer in summary.aspects.iter().flatten().filter_map(|aspect| aspect.answer) {
        assert_eq!(answer.text, slice(answer.article, answer.start, answer.end));
        assert!(!answer.text.is_empty());
    }
    let fits = match length {
        Length::Words(limit) => summary.words <= limit,
        Length::Sentences(limit) => summary.sentences.len() <= limit as usize,
        Length::Characters(limit) => summary.text.encode_utf16().count() <= limit as usize,
        Length::Ratio(_) => !summary.over_budget,
    };
    assert_eq!(summary.over_budget, !fits, "{length:?}: {:?}", summary.text);
    assert!(fits || summary.sentences.len() == 1);
    if let Some(candidates) = &summary.candidates {
        explanation(candidates, summary.sentences.len());
    }
}

fn explanation(all: &Explanation, chosen: usize) {
    assert_eq!(all.chosen.iter().filter(|&&is_chosen| is_chosen).count(), chosen);
    assert_eq!(all.verdicts.len(), all.places.len());
    for (index, verdict) in all.verdicts.iter().enumerate() {
        let features = all.features.row(index);
        assert!(features.iter().all(|value| value.is_finite()), "{features:?}");
        assert!(verdict.score.is_finite());
        if let Some(parts) = &all.contributions {
            let error = parts.row(index).iter().sum::<f64>() - verdict.score;
            assert!(error.abs() <= 1e-4 * verdict.score.abs().max(1.0), "parts are {error} out");
        }
    }
}
