//! Categories of news, and the answers to the questions that each raises.
//!
//! Rules and a few special readers propose findings in every sentence. The articles then vote on
//! each aspect, except that casualties go to the latest report.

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
use ballot::{Bar, Finding, Verdict};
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
        let mut guide =
            Self { category, aspects: Vec::new(), answered: Vec::new(), starts: vec![0] };
        let mut total = 0;
        for article in &collection.articles {
            total += article.sentences.len();
            guide.starts.push(total);
        }
        guide.answered = vec![0; total];
        // The event's own date comes first, since it tells other events' dates from it.
        let dates = setting::dates(&story);
        if let Some(when) = ballot::vote(&story, &dates, Bar::Low) {
            story.set_date(when.answer);
        }
        let mut chief: &[Token] = &[];
        for (bit, &(name, question)) in rules::aspects(category).iter().enumerate() {
            let vote = |findings: &[Finding]| ballot::vote(&story, findings, Bar::Low);
            let verdict = match question {
                Question::When => vote(&dates),
                Question::Where => vote(&setting::places(&story)),
                Question::Casualties => casualties::latest(&story),
                Question::Subject => vote(&topic.mentions(&story)),
                Question::Event | Question::Who => vote(&findings::of(&story, question, chief)),
                _ => ballot::vote(&story, &findings::of(&story, question, chief), Bar::High),
            };
            let answer = verdict.map(|Verdict { mut answer, lines }| {
                if matches!(question, Question::Who | Question::Perpetrators) {
                    answer = findings::in_full(&story, answer);
                }
                if bit == 0 {
                    chief = story.words(&answer);
                }
                for line in lines.iter().map(|&line| &story.lines[line]) {
                    guide.answered[guide.starts[line.article as usize] + line.sentence as usize] |=
                        1 << bit;
                }
                story.lines[answer.line].answer(answer.tokens)
            });
            if question == Question::Event {
                story.mute_other_storms(chief);
            }
            guide.aspects.push((name, answer));
        }
        guide
    }
}
