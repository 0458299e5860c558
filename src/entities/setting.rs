//! What a run's place on the page says of it.

use super::EntityKind;
use super::words::STATES;
use crate::structure::Role;
use crate::text::{Case, Span, Token};

/// Where a run stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    /// In an ordinary sentence.
    Prose,
    /// In a headline, a heading or a shouted sentence, which the prose must help to read.
    Title,
    /// Where wire style only ever puts a name of this kind: "PORT ALDER (AP)", "Tarnby, Miss.".
    Certain(EntityKind),
}

impl Setting {
    #[inline]
    pub(super) fn new(tokens: &[Token], run: Span, role: Role, is_shouted: bool) -> Self {
        let (before, rest) = tokens.split_at(run.start as usize);
        match role {
            Role::Dateline if before.last().is_some_and(|token| token.is_mark('(')) => {
                Self::Certain(EntityKind::Organization)
            }
            // Three capitals alone are more often a broadcaster than a town.
            Role::Dateline
                if before.is_empty()
                    && rest[..run.len()]
                        .iter()
                        .all(|it| it.case == Case::Upper || !it.is_word())
                    && (run.len() > 1 || rest[0].span.len() > 3) =>
            {
                Self::Certain(EntityKind::Location)
            }
            _ if matches!((before, rest), ([.., town, comma], [state, stop, ..])
                if comma.is_mark(',') && stop.is_mark('.') && run.len() == 1
                    && town.has_capital() && state.case == Case::Title && STATES.has(state.key)) =>
            {
                Self::Certain(EntityKind::Location)
            }
            Role::Headline | Role::Heading => Self::Title,
            _ if is_shouted => Self::Title,
            _ => Self::Prose,
        }
    }
}
