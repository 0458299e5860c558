//! Patterns as users store them: surface words and UD labels, which outlast any stemmer or table.

use serde::{Deserialize, Serialize};

use super::SubTrees;
use super::skeleton::MAX_UNITS;
use super::sub_trees::{indices, key};
use super::tally::Candidate;
use super::unit::{self, CLASSES, RELATIONS, Unit};
use crate::text::Span;

/// A longer sentence is cut short as an example.
const MAX_EXAMPLE_BYTES: usize = 600;
/// No real score comes near this, and no sum of such scores overflows.
const MAX_SCORE: f64 = 1e12;

/// Patterns as users store them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patterns {
    /// Always `"patterns"`.
    pub kind: String,
    /// The version of this layout.
    pub format: u32,
    /// Best first.
    pub patterns: Vec<Pattern>,
    /// With `like`, the positions of the articles that were learned from, most alike first.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub retrieved: Option<Vec<u32>>,
}

/// A sub-tree that recurs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    /// Reads like `earthquake in LOCATION`.
    pub text: String,
    /// How many different sentences held it.
    pub frequency: u32,
    /// Its frequency times the mean idf of its words.
    pub score: f64,
    /// The first sentence that held it. Users may delete this before they share a file.
    #[serde(default)]
    pub example: String,
    /// In the order of `text`.
    pub tree: Vec<PatternNode>,
}

/// A word or a class in a pattern.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatternNode {
    /// One form of the word. It matches the others too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    /// In place of a word: `PERSON`, `LOCATION` and so on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    /// The index of the node that it depends on; `None` for the root.
    pub head: Option<u32>,
    /// Its Universal Dependencies relation to its head.
    pub relation: String,
}

impl Pattern {
    /// Describes a pattern by its first instance, in the sentence at `place` in `text`.
    pub(super) fn new(found: &Candidate, sentence: &SubTrees, place: Span, text: &str) -> Self {
        let members = found.tree.members;
        let (mut reading, mut tree, mut last_end) = (String::new(), Vec::new(), 0);
        for unit in indices(members).map(|index| &sentence.units[index]) {
            let head = unit.head.filter(|head| members >> head & 1 == 1);
            let class = unit.class.map(|class| CLASSES[usize::from(class)]);
            let shown = class.map_or_else(|| unit::spelling(unit, text), String::from);
            if text.get(last_end..unit.span.start as usize) == Some("-") && !reading.is_empty() {
                reading.push('-');
            } else if !reading.is_empty() && !shown.starts_with(['\'', '’']) {
                reading.push(' ');
            }
            last_end = unit.span.end as usize;
            reading.push_str(&shown);
            let (word, class) =
                if class.is_some() { (None, Some(shown)) } else { (Some(shown), None) };
            tree.push(PatternNode {
                word,
                class,
                head: head.map(|head| (members & ((1 << head) - 1)).count_ones()),
                relation: head.map_or("root", |_| RELATIONS[usize::from(unit.relation)].0).into(),
            });
        }
        let example = super::retrieval::opening(place.of(text), MAX_EXAMPLE_BYTES).into();
        Self { text: reading, frequency: found.frequency, score: found.score(), example, tree }
    }

    /// The key of the sub-trees that match it, or what is wrong with it.
    pub(super) fn key(&self) -> Result<u64, &'static str> {
        if !(0.0..=MAX_SCORE).contains(&self.score) {
            return Err("has a score that is negative or out of range");
        }
        let root = self.root().ok_or("has nodes that do not make one tree")?;
        let mut units = Vec::new();
        for node in &self.tree {
            units.push(node.unit()?);
        }
        Ok(key(&units, u64::MAX >> (MAX_UNITS - units.len()), root))
    }

    /// The node that all others descend from.
    fn root(&self) -> Option<usize> {
        let nodes = Some(&self.tree).filter(|nodes| nodes.len() <= MAX_UNITS)?;
        let root = nodes.iter().position(|node| node.head.is_none())?;
        let descends = |node: usize| {
            let line = std::iter::successors(Some(node), |&at| Some(nodes.get(at)?.head? as usize));
            line.take(nodes.len()).any(|ancestor| ancestor == root)
        };
        (0..nodes.len()).all(descends).then_some(root)
    }
}

impl PatternNode {
    fn unit(&self) -> Result<Unit, &'static str> {
        let identity = match (&self.word, &self.class) {
            (Some(word), None) if !word.is_empty() => unit::identity(word),
            (None, Some(class)) => {
                CLASSES.iter().position(|name| name == class).ok_or("has an unknown class")? as u32
            }
            _ => return Err("has a node without exactly one of a word and a class"),
        };
        let relation = match self.head {
            Some(_) => {
                unit::relation_index(&self.relation, false).ok_or("has an unknown relation")?
            }
            None => 0,
        };
        Ok(Unit { identity, relation, head: self.head.map(|head| head as u8), ..Unit::default() })
    }
}
