//! What the articles are chiefly about.

use super::Category;
use super::ballot::Finding;
use super::category::{Model, features};
use super::grammar::{is_joint, is_past_verb, key_at};
use super::story::Story;
use super::word_list::word_list;
use crate::article::{Article, Collection};
use crate::entities::EntityKind;
use crate::lexicon::IdMap;
use crate::text::{Span, TermId, Token, key};

/// How many terms stand for the topic.
const TERMS: usize = 6;

word_list!(
    TOO_GENERAL = "health study studies researchers scientists officials species endangered
    threatened extinction extinct population populations conservation wildlife habitat patients
    cases outbreak recall recalled risk fda cdc doctors conservationists biologists environmental
    symptoms infected infection infections illness illnesses disease drug drugs percent protection
    drought pollution poaching climate warming fishing irrigation logging year people pandemic emergency vaccination"
);

pub(super) struct Topic {
    /// The weightiest terms, in order, with their shares of the weight.
    terms: Vec<(TermId, f32)>,
    is_one_article: bool,
}

impl Topic {
    pub fn new(collection: &Collection, model: &Model, category: Category) -> Self {
        let vocabulary = &collection.vocabulary;
        let mut weights = vec![0.0f32; vocabulary.terms.len()];
        for article in &collection.articles {
            for (term, value) in features(article) {
                weights[term.index()] += value * value.sqrt();
            }
        }
        for (weight, term) in weights.iter_mut().zip(&vocabulary.terms).filter(|pair| *pair.0 > 0.0)
        {
            let is_telling = model.weights(term.key)[category as usize] > 0.0;
            *weight *= term.idf.min(6.0) * if is_telling { 1.6 } else { 1.0 };
        }
        let mut terms = Vec::new();
        while terms.len() < TERMS {
            let (mut best, mut highest) = (0, 0.0);
            for (term, &weight) in weights.iter().enumerate() {
                if weight > highest {
                    (best, highest) = (term, weight);
                }
            }
            if highest == 0.0 {
                break;
            }
            weights[best] = 0.0;
            terms.push((TermId(best as u32), highest));
        }
        Self { terms, is_one_article: collection.articles.len() < 3 }
    }

    /// From 0.1 to 1: how much of the topic an article's opening names.
    pub fn typicality(&self, article: &Article) -> f32 {
        if self.is_one_article {
            return 1.0;
        }
        let opening = &article.content.tokens[..article.content.tokens.len().min(250)];
        let (mut named, mut total) = (0.0, f32::MIN_POSITIVE);
        for &(term, weight) in &self.terms {
            named += weight * f32::from(opening.iter().any(|token| token.term == term));
            total += weight;
        }
        (2.0 * named / total).clamp(0.1, 1.0)
    }

    /// Whether a word is one of the topic's terms.
    #[inline(never)]
    pub fn holds(&self, token: &Token) -> bool {
        self.terms.iter().any(|term| term.0 == token.term)
    }

    /// Whether a sentence has one of the three chief terms.
    pub fn is_named_in(&self, tokens: &[Token]) -> bool {
        self.terms.iter().take(3).any(|term| tokens.iter().any(|token| token.term == term.0))
    }

    /// The noun phrases that name the disease, product or resource.
    pub fn mentions(&self, story: &Story) -> Vec<Finding> {
        let mut pairs = IdMap::<u32>::default();
        let pair = |tokens: &[Token], at: usize| {
            tokens[at].term.0.wrapping_mul(0x1_0003).wrapping_add(tokens[at + 1].term.0) | 1 << 31
        };
        let rank = |token: &Token| self.terms.iter().find(|term| term.0 == token.term);
        let mut heads = Vec::new();
        for (index, line) in story.lines.iter().enumerate().filter(|(_, line)| line.position < 12) {
            for (at, token) in line.tokens.iter().enumerate() {
                let Some(&(_, weight)) = rank(token) else { continue };
                for left in [at.wrapping_sub(1), at]
                    .into_iter()
                    .filter(|&left| left < line.tokens.len() - 1)
                {
                    *pairs.get_or_insert_with(pair(line.tokens, left), || 0) += 1;
                }
                let is_modifier = token.span.of(line.text).ends_with("ly")
                    || key_at(line.tokens, at.wrapping_sub(1)) == const { key("to") }
                    || key_at(line.tokens, at.wrapping_sub(1)) == const { key("who") };
                let fit = match line.entity_at(at) {
                    _ if is_modifier => 0.2,
                    _ if TOO_GENERAL.has(token.key) || is_past_verb(line.text, token) => 0.3,
                    Some((EntityKind::Location, _)) if story.category == Category::Resources => 0.9,
                    Some((EntityKind::Person | EntityKind::Organization, _)) => 0.6,
                    Some(_) => 0.3,
                    None => 1.0,
                };
                heads.push((index, at, fit * weight / self.terms[0].1));
            }
        }
        let phrase = |&(index, at, fit): &(usize, usize, f32)| {
            let line = &story.lines[index];
            let tokens = line.tokens;
            let belongs = |word: usize, left: usize| {
                let Some(token) = tokens.get(word) else { return false };
                let is_noun = token.is_content() && !is_past_verb(line.text, token);
                let is_usual = || {
                    pairs.get(pair(tokens, left)).unwrap_or(0)
                        > 1 + u32::from(!self.is_one_article) * 2
                };
                (is_noun && is_usual()) || is_joint(tokens, left) || is_joint(tokens, left + 1)
            };
            let start = (at.saturating_sub(5)..at)
                .rev()
                .take_while(|&word| belongs(word, word))
                .last()
                .unwrap_or(at);
            let last =
                (at + 1..at + 4).take_while(|&word| belongs(word, word - 1)).last().unwrap_or(at);
            let name = line.entity_at(at).map(|entity| entity.1).filter(|name| name.len() < 6);
            let start = start + usize::from(!tokens[start].is_word());
            let tokens =
                name.unwrap_or(Span::new(start, last + usize::from(tokens[last].is_word())));
            Finding { line: index, tokens, weight: line.weight.sqrt() * fit }
        };
        heads.iter().map(phrase).collect()
    }
}
