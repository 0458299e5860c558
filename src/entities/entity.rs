//! A mention of an entity.

use crate::text::Span;

/// One mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entity {
    /// Its indices in the tokens.
    pub tokens: Span,
    /// What it names.
    pub kind: EntityKind,
    /// Shared by all mentions of one thing in an article.
    pub id: EntityId,
}

impl Entity {
    /// A mention, not yet linked, whose `span` counts from the token `origin`.
    pub(super) fn new(span: Span, origin: u32, kind: EntityKind) -> Self {
        let tokens = Span { start: origin + span.start, end: origin + span.end };
        Self { tokens, kind, id: EntityId::default() }
    }
}

/// Numbers an article's distinct entities from 0, without gaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntityId(pub u32);

/// The seven types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EntityKind {
    /// Someone's name.
    Person,
    /// A company, agency, party or team.
    Organization,
    /// A country, town, region or building.
    Location,
    /// A day or longer period.
    Date,
    /// A time of day.
    Time,
    /// A sum with its currency.
    Money,
    /// A percentage.
    Percent,
}
