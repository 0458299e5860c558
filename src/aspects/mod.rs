//! Categories of news, and the answers to the questions that each raises.
//!
//! Rules and a few special readers propose findings in every sentence. The articles then vote on
//! each aspect, except that casualties go to the latest report. Among many articles, an answer
//! needs two of them behind it.

mod ballot;
mod casualties;
pub mod category;
mod counts;
mod cues;
mod findings;
mod grammar;
mod rules;
mod setting;
mod shapes;
mod story;
mod tolls;
mod topic;
mod word_list;

pub use tolls::{Harm, Toll, tolls};

use serde::{Deserialize, Serialize};

use crate::article::Collection;
use crate::text::{Span, Token};
use crate::{Result, Tables};
use ballot::{LOW_BAR, vote};
use category::Model;
use rules::Question;
use story::Story;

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

impl Category {
    /// In the order of the category table.
    pub const ALL: [Self; 5] =
        [Self::Accident, Self::Attack, Self::Health, Self::Resources, Self::Investigation];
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
    /// For each sentence of each article, a bit for each aspect.
    answered: Vec<u8>,
    /// Where each article starts in `answered`, and where the last ends.
    starts: Vec<usize>,
}

impl Guide {
    /// Answers the aspects from articles read with their entities. `None` for news of no category.
    pub fn new(
        tables: &Tables,
        collection: &Collection,
        choice: CategoryChoice,
    ) -> Result<Option<Self>> {
        let model = Model::new(tables)?;
        let category = match choice {
            CategoryChoice::Auto => model.classify(collection),
            CategoryChoice::Given(category) => Some(category),
        };
        Ok(category.map(|category| Self::answer(collection, &model, category)))
    }

    /// One bit for each of `aspects` whose answer a sentence states, in these or like words.
    pub fn answered_by(&self, article: u32, sentence: u32) -> u8 {
        match self.starts.get(article as usize..) {
            Some(&[start, end, ..]) if (sentence as usize) < end - start => {
                self.answered[start + sentence as usize]
            }
            _ => 0,
        }
    }

    fn answer(collection: &Collection, model: &Model, category: Category) -> Self {
        let topic = topic::Topic::new(collection, model, category);
        let mut story = Story::new(collection, &topic, category);
        let mut starts = vec![0; collection.articles.len() + 1];
        for (index, article) in collection.articles.iter().enumerate() {
            starts[index + 1] = starts[index] + article.sentences.len();
        }
        let mut answered = vec![0; starts[collection.articles.len()]];
        let mut aspects = Vec::new();
        // The answer to the first aspect, which says what or whom the others must be about.
        let mut chief: &[Token] = &[];
        for (bit, &(name, question)) in rules::aspects(category).iter().enumerate() {
            let found = match question {
                Question::When => vote(&story, &setting::dates(&story), LOW_BAR),
                Question::Where => vote(&story, &setting::places(&story), LOW_BAR),
                Question::Casualties => casualties::latest(&story),
                Question::Subject => vote(&story, &topic.mentions(&story), LOW_BAR),
                _ => {
                    let bar = if bit == 0 { LOW_BAR } else { story.high_bar() };
                    vote(&story, &findings::of(&story, question, chief), bar)
                }
            };
            for line in &story.lines {
                let is_marked = line.states_answer.take() && found.is_some();
                answered[starts[line.article as usize] + line.sentence as usize] |=
                    u8::from(is_marked) << bit;
            }
            aspects.push((name, found.map(|found| story.lines[found.line].answer(found.tokens))));
            match found {
                Some(first) if bit == 0 => {
                    chief = story.words(&first);
                    story.mute_other_storms(chief);
                }
                Some(when) if question == Question::When => story.when = story.words(&when),
                _ => {}
            }
        }
        Self { category, aspects, answered, starts }
    }
}
