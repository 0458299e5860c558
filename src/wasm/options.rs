//! Options as JavaScript spells them, turned into the core's. Their shape is already checked.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::json::Json;
use crate::lexicon::frequencies::FrequencyTable;
use crate::methods::weighted::PatternSource;
use crate::methods::{hierarchy, synsem, weighted};
use crate::patterns::PatternSet;
use crate::select::Level;
use crate::tuning::{TuneOptions, TunedMethod};
use crate::{Category, CategoryChoice, ErrorCode, Length, Method, Options, Result, Tables, stored};

fn read<T: DeserializeOwned>(options: JsValue) -> Result<T> {
    T::deserialize(Json(options)).map_err(|_| {
        ErrorCode::InvalidOption.because("Cannot read the options. Pass only the documented ones.")
    })
}

/// What a budget counts.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Unit {
    /// [`Length::Words`].
    Words,
    /// [`Length::Sentences`].
    Sentences,
    /// [`Length::Characters`].
    Characters,
    /// [`Length::Ratio`].
    Ratio,
}

/// The one length among those that a call was given.
pub fn length(given: &[(Unit, f64)]) -> Result<Length> {
    let name = |unit| ["words", "sentences", "characters", "ratio"][unit as usize];
    Ok(match *given {
        [] => Length::default(),
        [(Unit::Words, count)] => Length::Words(count as u32),
        [(Unit::Sentences, count)] => Length::Sentences(count as u32),
        [(Unit::Characters, count)] => Length::Characters(count as u32),
        [(Unit::Ratio, ratio)] => Length::Ratio(ratio),
        [(first, _), (second, _), ..] => {
            return Err(ErrorCode::InvalidOption.because(format!(
                "options.{} and options.{} both set the length. Give only one of them.",
                name(first),
                name(second)
            )));
        }
    })
}

/// A user's stored JSON, converted.
pub enum Stored {
    Patterns(Arc<PatternSet>),
    Frequencies(Arc<FrequencyTable>),
}

impl Stored {
    pub fn patterns(tables: &Tables, json: JsValue) -> Result<Self> {
        let stored = stored::PATTERNS.read(|| Json(json.clone()))?;
        Ok(Self::Patterns(PatternSet::new(tables, &stored)?.into()))
    }

    pub fn frequencies(tables: &Tables, json: JsValue) -> Result<Self> {
        let stored = stored::FREQUENCIES.read(|| Json(json.clone()))?;
        Ok(Self::Frequencies(FrequencyTable::new(tables, &stored)?.into()))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Summarize {
    method: Option<String>,
    category: Option<Category>,
    auto_category: bool,
    explain: Option<bool>,
    weighted: Option<Weighted>,
    hierarchy: Option<Hierarchy>,
    synsem: Option<Synsem>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Weighted {
    position: Option<weighted::Position>,
    length: Option<weighted::Length>,
    tfidf: Option<weighted::TfIdf>,
    headline: Option<weighted::Headline>,
    weights: Option<weighted::Weights>,
    auto_patterns: bool,
    /// A slot.
    patterns: Option<u32>,
    /// A slot.
    frequencies: Option<u32>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Hierarchy {
    levels: Option<Vec<Level>>,
    combine: Option<hierarchy::Combine>,
    weights: Option<hierarchy::Weights>,
    drop_quotes: Option<bool>,
    known_overlap: Option<f64>,
}

#[derive(Default, Deserialize)]
struct Synsem {
    weights: Option<synsem::Weights>,
}

impl Weighted {
    fn resolve(self, slots: &[Stored]) -> Result<weighted::Options> {
        // An object that was converted as one kind may come again in the place of the other.
        let misplaced = |kind: stored::Stored| kind.damaged("it is of another kind");
        let patterns = match self.patterns.and_then(|slot| slots.get(slot as usize)) {
            Some(Stored::Patterns(set)) => Some(PatternSource::Given(set.clone())),
            Some(Stored::Frequencies(_)) => return Err(misplaced(stored::PATTERNS)),
            None => self.auto_patterns.then_some(PatternSource::Auto),
        };
        let frequencies = match self.frequencies.and_then(|slot| slots.get(slot as usize)) {
            Some(Stored::Frequencies(table)) => Some(table.clone()),
            Some(Stored::Patterns(_)) => return Err(misplaced(stored::FREQUENCIES)),
            None => None,
        };
        Ok(weighted::Options {
            position: self.position,
            length: self.length,
            tfidf: self.tfidf,
            headline: self.headline,
            weights: self.weights.unwrap_or_default(),
            patterns,
            frequencies,
        })
    }
}

impl From<Hierarchy> for hierarchy::Options {
    fn from(Hierarchy { levels, combine, weights, drop_quotes, known_overlap }: Hierarchy) -> Self {
        Self { levels, combine, weights: weights.unwrap_or_default(), drop_quotes, known_overlap }
    }
}

/// The method, the category and `explain`. `given` is undefined when all three are as by default.
pub fn summarize(given: JsValue, slots: &[Stored]) -> Result<Options<'static>> {
    if given.is_undefined() {
        return Ok(Options::default());
    }
    let given: Summarize = read(given)?;
    let name = given.method.as_deref().unwrap_or("learned");
    let groups = [
        ("weighted", given.weighted.is_some()),
        ("hierarchy", given.hierarchy.is_some()),
        ("synsem", given.synsem.is_some()),
    ];
    if let Some((stray, _)) = groups.iter().find(|&&(group, is_given)| is_given && group != name) {
        return Err(ErrorCode::InvalidOption.because(format!(
            "options.{stray} does not go with the method \"{name}\". \
             Set method: \"{stray}\", or leave it out."
        )));
    }
    let method = match name {
        "weighted" => Method::Weighted(given.weighted.unwrap_or_default().resolve(slots)?),
        "hierarchy" => Method::Hierarchy(given.hierarchy.unwrap_or_default().into()),
        "synsem" => Method::Synsem(synsem::Options {
            weights: given.synsem.unwrap_or_default().weights.unwrap_or_default(),
        }),
        "lead" => Method::Lead,
        _ => Method::Learned,
    };
    let auto = given.auto_category.then_some(CategoryChoice::Auto);
    Ok(Options {
        method,
        category: given.category.map(CategoryChoice::Given).or(auto),
        explain: given.explain.unwrap_or_default(),
        ..Options::default()
    })
}

#[derive(Deserialize)]
struct Tune {
    method: Option<TunedMethod>,
    ranges: Vec<Range>,
}

#[derive(Deserialize)]
struct Range {
    name: String,
    least: f64,
    greatest: f64,
}

pub fn tune(given: JsValue, length: Length) -> Result<TuneOptions> {
    let Tune { method, ranges } = read(given)?;
    let ranges = ranges.into_iter().map(|range| (range.name, [range.least, range.greatest]));
    Ok(TuneOptions { method: method.unwrap_or_default(), ranges: ranges.collect(), length })
}
