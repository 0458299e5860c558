//! What the articles are chiefly about.

use super::Category;
use super::ballot::Finding;
use super::category::{Model, features};
use super::grammar::{is_joint, is_past_verb, key_at};
use super::story::Story;
use super::word_list::word_list;
use crate::article::{Article, Collection};
use crate::entities::EntityKind;
use crate::text::{Span, TermId, Token, key};

/// How many terms stand for the topic.
const TERMS: usize = 6;

word_list!(
    TOO_GENERAL = "health study studies researchers scientists officials species endangered
    threatened extinction extinct population populations conservation wildlife habitat patients
    cases outbreak recall recalled risk fda cdc doctors conservationists biologists environmental
    symptoms infected infection infections illness illnesses disease drug drugs percent protection
    drought pollution poaching climate warming fishing irrigation logging year people deaths wave pandemic vaccination"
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
        let mut findings = Vec::new();
        for (index, line) in story.lines.iter().enumerate().filter(|(_, line)| line.position < 12) {
            let tokens = line.tokens;
            let weight_at = |at: usize| {
                let token = tokens.get(at).filter(|token| !is_past_verb(line.text, token))?;
                let share =
                    self.terms.iter().find(|term| term.0 == token.term)?.1 / self.terms[0].1;
                Some(if TOO_GENERAL.has(token.key) { share * 0.3 } else { share })
            };
            for at in 0..tokens.len() {
                let Some(weight) = weight_at(at) else { continue };
                // A neighbour of like weight is part of the name: "coral reefs".
                let belongs = |at| weight_at(at).is_some_and(|other| other > weight * 0.5);
                let (mut start, mut end) = (at, at + 1);
                while at - start < 4
                    && start > 0
                    && (belongs(start - 1)
                        || is_joint(tokens, start - 1)
                        || is_joint(tokens, start))
                {
                    start -= 1;
                }
                while end - at < 4
                    && (belongs(end) || is_joint(tokens, end) || is_joint(tokens, end - 1))
                {
                    end += 1;
                }
                let (fit, mut name) = match line.entity_at(at) {
                    // The tagger may take a drug for a surname, but hardly for a full name.
                    Some((EntityKind::Person, name)) if name.len() > 1 => continue,
                    Some((kind, name)) if name.len() < 6 => {
                        let is_place = kind == EntityKind::Location;
                        let is_resource = story.category == Category::Resources;
                        (
                            if !is_place {
                                0.6
                            } else if is_resource {
                                0.9
                            } else {
                                0.3
                            },
                            name,
                        )
                    }
                    _ => (1.0, Span::new(start, end)),
                };
                if key_at(tokens, name.end as usize + 1) == const { key("disease") }
                    && key_at(tokens, name.end as usize) == const { key("'s") }
                {
                    name.end += 2;
                }
                let is_verb = key_at(tokens, at.wrapping_sub(1)) == const { key("to") };
                let weight = line.weight.sqrt() * weight * if is_verb { 0.2 } else { fit };
                findings.push(Finding { line: index, tokens: name, weight });
            }
        }
        findings
    }
}
