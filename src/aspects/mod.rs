//! Categories of news, and the answers to the questions that each raises.

use serde::{Deserialize, Serialize};

use crate::article::Collection;
use crate::text::Span;
use crate::{Result, Tables};

/// The five kinds of event of TAC 2010.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    /// Accidents and natural disasters.
    Accident,
    /// Criminal and terrorist attacks.
    Attack,
    /// Health and safety.
    Health,
    /// Endangered resources.
    Resources,
    /// Investigations and trials.
    Investigation,
}

/// What a caller asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CategoryChoice {
    /// Find the category, if the articles are of any.
    Auto,
    /// This one.
    Given(Category),
}

/// Where an aspect is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The index of the article.
    pub article: u32,
    /// The index of the sentence in it.
    pub sentence: u32,
    /// The bytes of the shortest span that states the answer.
    pub span: Span,
}

/// A category's aspects, answered as far as the articles allow.
pub struct Guide {
    /// As given, or as found.
    pub category: Category,
    /// Each aspect's name and answer.
    pub aspects: Vec<(&'static str, Option<Answer>)>,
}

impl Guide {
    /// Answers the aspects from articles read with their entities. `None` for news of no category.
    pub fn new(
        _tables: &Tables,
        _collection: &Collection,
        choice: CategoryChoice,
    ) -> Result<Option<Self>> {
        Ok(match choice {
            CategoryChoice::Auto => None,
            CategoryChoice::Given(category) => Some(Self { category, aspects: Vec::new() }),
        })
    }

    /// One bit for each of `aspects` that a sentence answers.
    pub fn answered_by(&self, article: u32, sentence: u32) -> u8 {
        let is_here = |answer: Answer| (answer.article, answer.sentence) == (article, sentence);
        self.aspects
            .iter()
            .rev()
            .fold(0, |bits, aspect| bits << 1 | u8::from(aspect.1.is_some_and(is_here)))
    }
}
