//! The sentence, and what is known of it.

use crate::text::Span;

/// A sentence, or a line that stands alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sentence {
    /// Its bytes in the text.
    pub span: Span,
    /// Its indices in the text's tokens.
    pub tokens: Span,
    /// Its length, as budgets count it.
    pub words: u32,
    /// Which paragraph it is in, from 0.
    pub paragraph: u32,
    /// What it does on the page.
    pub role: Role,
    /// How it stands to quotations.
    pub quoting: Quoting,
}

/// What a sentence does on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// The article's own prose.
    Body,
    /// Its title.
    Headline,
    /// The title of a section.
    Heading,
    /// Who wrote it.
    Byline,
    /// Where or when it was filed.
    Dateline,
    /// The words under a picture.
    Caption,
    /// Program text.
    Code,
    /// Menus, prompts, adverts and credits.
    Boilerplate,
}

/// How a sentence stands to double quotation marks of any style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quoting {
    /// It holds such a mark.
    pub has_mark: bool,
    /// A quotation that an earlier sentence opened is still open at its start.
    pub starts_inside: bool,
    /// A quotation is still open at its end.
    pub ends_inside: bool,
    /// How many of its tokens are quoted.
    pub quoted_tokens: u16,
}
