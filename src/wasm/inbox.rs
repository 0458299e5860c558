//! The texts of one call, which JavaScript encodes straight into this module's memory.

use std::borrow::Cow;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{ErrorCode, Input, Result};

/// What a text is to the call.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    /// More of the text before it.
    More,
    /// Begins an article of the input.
    Article,
    /// Begins an article that is only consulted: `known` or `like`.
    Background,
    /// Of the latest article.
    Headline,
    /// Of the latest article.
    Date,
    /// A summary to compare with.
    Reference,
    /// The call's one other text: the query, the topic, or the summary to score.
    Subject,
}

/// The buffer is kept from call to call, so that a call seldom allocates or clears it.
#[derive(Default)]
pub struct Inbox {
    buffer: Vec<u8>,
    /// Each text's field and end. It starts where the one before it ends.
    ends: Vec<(Field, usize)>,
}

/// The inbox, sorted by field.
#[derive(Default)]
pub struct Texts<'a> {
    pub articles: Vec<Input<'a>>,
    pub background: Vec<Input<'a>>,
    pub references: Vec<&'a str>,
    pub subject: Option<&'a str>,
}

impl Inbox {
    pub fn clear(&mut self) {
        self.ends.clear();
    }

    /// Room for `bytes` more, after the texts so far.
    pub fn room(&mut self, bytes: usize) -> &mut [u8] {
        let used = self.used();
        if self.buffer.len() < used + bytes {
            self.buffer.resize(used + bytes, 0);
        }
        &mut self.buffer[used..]
    }

    /// Takes the first `bytes` of the room as a text.
    pub fn accept(&mut self, field: Field, bytes: usize) {
        let end = self.used() + bytes;
        match self.ends.last_mut() {
            Some(last) if field == Field::More => last.1 = end,
            _ => self.ends.push((field, end)),
        }
    }

    pub fn read(&self) -> Result<Texts<'_>> {
        let mut texts = Texts::default();
        let (mut start, mut is_background) = (0, false);
        for &(field, end) in &self.ends {
            let text = self.buffer.get(start..end).and_then(|bytes| str::from_utf8(bytes).ok());
            let text =
                text.ok_or_else(|| ErrorCode::InvalidInput.because("Pass text as UTF-8."))?;
            start = end;
            if matches!(field, Field::Article | Field::Background) {
                is_background = field == Field::Background;
            }
            let list = if is_background { &mut texts.background } else { &mut texts.articles };
            match (field, list.last_mut()) {
                (Field::Headline, Some(article)) => article.headline = Some(text.into()),
                (Field::Date, Some(article)) => article.date = Some(text.into()),
                (Field::Reference, _) => texts.references.push(text),
                (Field::Subject, _) => texts.subject = Some(text),
                _ => list.push(text.into()),
            }
        }
        Ok(texts)
    }

    fn used(&self) -> usize {
        self.ends.last().map_or(0, |&(_, end)| end)
    }
}

/// Copies for a job, which outlives the inbox's contents.
pub fn owned(articles: &[Input]) -> Vec<Input<'static>> {
    let copy = |text: &str| Cow::Owned(text.to_owned());
    let article = |article: &Input| Input {
        text: copy(&article.text),
        headline: article.headline.as_deref().map(copy),
        date: article.date.as_deref().map(copy),
        ..Input::default()
    };
    articles.iter().map(article).collect()
}
