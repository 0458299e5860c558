//! A dependency tree cut down to what patterns use: content words, classes in place of entities,
//! and the small words that join or negate them.

use super::sub_trees::wording;
use super::unit::{self, Bond, NUMBER, RELATIONS, Unit};
use crate::article::Article;
use crate::lexicon::Vocabulary;
use crate::structure::Sentence;
use crate::syntax::{Node, Parser};
use crate::text::{Habit, Kind, Span, Token, WordKey, key, word_set};

/// A set of units is one 64-bit mask.
pub const MAX_UNITS: usize = 64;
/// Only so much of a sentence is parsed. Longer ones are lists and tables rather than prose.
const MAX_TOKENS: usize = 128;
/// Anything longer is no word of English.
const MAX_WORD_BYTES: usize = 48;

word_set! {
    NEGATIONS = "no not never"
}

/// The units of a sentence, in its order. They make a forest: one whose head is left out is a root.
pub fn units(
    parser: &mut Parser,
    vocabulary: &Vocabulary,
    article: &Article,
    sentence: &Sentence,
) -> Vec<Unit> {
    let (text, tokens) = (article.content.text, article.tokens_in(sentence));
    let tokens = &tokens[..tokens.len().min(MAX_TOKENS)];
    let nodes = parser.parse(text, tokens);
    let speakers = speakers(&nodes, article, sentence);
    let (mut units, mut heads) = (Vec::new(), Vec::new());
    let (mut unit_of, mut read) = (vec![None; nodes.len()], 0);
    for (index, node) in nodes.iter().enumerate() {
        let (speaker, class) = speakers[index];
        let end = tokens.partition_point(|token| token.span.start < node.span.end);
        if speaker == index
            && units.len() < MAX_UNITS
            && let Some((unit, is_linked)) = unit(node, class, &tokens[end - 1], vocabulary, text)
        {
            unit_of[index] = Some(units.len() as u8);
            heads.push(node.head.filter(|_| is_linked).map(|head| speakers[head as usize].0));
            units.push(Unit { wording: wording(&tokens[read..end]) as u32, ..unit });
            read = end;
        }
    }
    for (unit, head) in units.iter_mut().zip(heads) {
        unit.head = head.and_then(|head| unit_of[head]);
    }
    units
}

/// For each node, the one that speaks for it: itself, or the top of its entity, with the class.
fn speakers(nodes: &[Node], article: &Article, sentence: &Sentence) -> Vec<(usize, Option<u8>)> {
    let mut speakers: Vec<(usize, Option<u8>)> =
        (0..nodes.len()).map(|node| (node, None)).collect();
    for entity in article.entities_in(sentence) {
        let bytes = article.content.bytes_of(entity.tokens);
        let inside = nodes.partition_point(|node| node.span.end <= bytes.start)
            ..nodes.partition_point(|node| node.span.start < bytes.end);
        // Only the shallowest is sure to hang from a node outside, which keeps cycles out.
        if let Some(top) = inside.clone().min_by_key(|&node| depth(nodes, node)) {
            speakers[inside].fill((top, Some(entity.kind as u8)));
        }
    }
    for (index, node) in nodes.iter().enumerate() {
        // "Five million" is one number.
        let is_number = |node: usize| nodes[node].pos == "NUM" && speakers[node] == (node, None);
        if let Some(head) = node.head.filter(|&head| is_number(index) && is_number(head as usize)) {
            speakers[index].0 = head as usize;
        }
    }
    speakers
}

fn depth(nodes: &[Node], node: usize) -> usize {
    std::iter::successors(nodes[node].head, |&head| nodes[head as usize].head).count()
}

/// The unit of a node that patterns use, and whether they follow its relation. `token` is its last.
fn unit(
    node: &Node,
    class: Option<u8>,
    token: &Token,
    vocabulary: &Vocabulary,
    text: &str,
) -> Option<(Unit, bool)> {
    let is_contracted_not = unit::is_contracted_not(node.span.of(text));
    let is_negation = class.is_none() && (is_contracted_not || NEGATIONS.has(token.key));
    let relation = unit::relation_index(node.relation, is_negation);
    let is_small = |&relation: &u8| RELATIONS[usize::from(relation)].1 != Bond::Free;
    let unit = |relation: Option<u8>| Unit {
        span: node.span,
        relation: relation.unwrap_or(0),
        ..Unit::default()
    };
    if let Some(class) = class.or((node.pos == "NUM").then_some(NUMBER)) {
        let relation = relation.filter(|relation| !is_small(relation));
        let unit = Unit { class: Some(class), identity: class.into(), ..unit(relation) };
        return Some((unit, relation.is_some()));
    }
    let is_kept = match relation.filter(is_small) {
        Some(_) if node.relation == "det" => is_negation,
        // "Said that it fell" and "said it fell" are one pattern.
        Some(_) => token.kind != Kind::Mark && token.key != const { key("that") },
        None => is_content(node, token),
    };
    if !is_kept || node.span.len() > MAX_WORD_BYTES {
        return None;
    }
    let (word, idf) = if is_contracted_not {
        ("not", idf_of(const { key("not") }, vocabulary))
    } else {
        (node.span.of(text), vocabulary.term(token.term).idf)
    };
    let is_common = match token.usage.habit() {
        Habit::Common => true,
        Habit::Proper => false,
        Habit::Either | Habit::Unknown => !matches!(node.pos, "PROPN" | "ADJ"),
    };
    let unit = Unit { identity: unit::identity(word), idf, is_common, ..unit(relation) };
    Some((unit, relation.is_some()))
}

fn is_content(node: &Node, token: &Token) -> bool {
    let Span { start, end } = token.span;
    matches!(node.pos, "NOUN" | "VERB" | "PROPN" | "ADJ" | "ADV")
        && token.is_content()
        && token.kind != Kind::Link
        // A piece of a token, such as the "m" of "8.2m", has no idf of its own.
        && node.span.start <= start
        && node.span.end >= end
}

fn idf_of(word: WordKey, vocabulary: &Vocabulary) -> f32 {
    vocabulary.lexicon.find(word).map_or(0.0, |(_, entry)| entry.idf)
}
