//! An article as the caller gives it, and the limits on a call.

use std::borrow::Cow;

use crate::{ErrorCode, Result};

/// The most text in one call, in UTF-16 units.
pub const MAX_UNITS: usize = 20_000_000;
/// The most articles in one call.
pub const MAX_ARTICLES: usize = 10_000;

/// An article to read.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub struct Input<'a> {
    /// As pasted: a headline, byline or page debris in it is recognised.
    pub text: Cow<'a, str>,
    /// Overrides any found in the text.
    pub headline: Option<Cow<'a, str>>,
    /// ISO 8601, or any unambiguous English spelling. Overrides any found in the text.
    pub date: Option<Cow<'a, str>>,
    /// Returned as given.
    pub id: Option<Cow<'a, str>>,
    /// Returned as given.
    pub source: Option<Cow<'a, str>>,
    /// Returned as given.
    pub url: Option<Cow<'a, str>>,
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl From<String> for Input<'_> {
    fn from(text: String) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

/// Refuses a call whose articles, and any `other` text, are together past the limits.
pub fn check_size(lists: &[&[Input]], other: &str) -> Result<()> {
    let inputs = || lists.iter().copied().flatten();
    let texts = || {
        inputs()
            .flat_map(|input| [&input.text, input.headline.as_deref().unwrap_or("")])
            .chain([other])
    };
    let too_large = |count: usize, unit: &str, limit: usize| {
        Err(ErrorCode::InputTooLarge.because(format!(
            "The input has {count} {unit}, and one call takes at most {limit}. Split it over several calls."
        )))
    };
    let articles = inputs().count();
    if articles > MAX_ARTICLES {
        return too_large(articles, "articles", MAX_ARTICLES);
    }
    // A text never has more UTF-16 units than bytes, so most calls need no count.
    if texts().map(str::len).sum::<usize>() > MAX_UNITS {
        let units = texts().flat_map(str::chars).map(char::len_utf16).sum();
        if units > MAX_UNITS {
            return too_large(units, "UTF-16 units of text", MAX_UNITS);
        }
    }
    Ok(())
}
