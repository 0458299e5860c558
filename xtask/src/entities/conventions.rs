//! Where the corpora disagree about a name's extent, this brings them into line.

use gistmark::entities::EntityKind;
use gistmark::text::Span;

use super::corpus::{Document, Label};

/// A span without a leading "the", or a trailing possessive or full stop.
pub fn trimmed(text: &str, span: Span) -> Span {
    let whole = span.of(text);
    let rest = ["the ", "The ", "THE "].iter().find_map(|the| whole.strip_prefix(the));
    let rest = rest.unwrap_or(whole);
    let endings = ["'s", "’s", "'S", "’S", "'", "’"];
    let kept = endings.iter().find_map(|ending| rest.strip_suffix(ending)).unwrap_or(rest);
    let start = span.end as usize - rest.len();
    Span::new(start, start + kept.trim_end_matches(['.', ' ']).len())
}

/// Titles that some corpora take into a person's name, and others leave out, as we do.
const TITLES: &str = "King Queen Prince Princess Pope Sir Dame Lord Lady Madame Sheikh Sheik Imam \
    Maulana Ayatollah Mullah Rabbi Father Emperor Sultan Dr Dr. Mr Mr. Mrs Mrs. Ms Ms. Miss";

/// Moves the start of each person's name past any title.
pub fn drop_titles(document: &mut Document) {
    for label in document.labels.iter_mut().filter(|it| it.kind == Some(EntityKind::Person)) {
        while let Some((title, name)) = label.span.of(&document.text).split_once(' ')
            && name.starts_with(char::is_uppercase)
            && TITLES.split(' ').any(|known| known == title)
        {
            label.span.start += title.len() as u32 + 1;
        }
    }
}

/// The Worldwide corpus labels names within names, and its flat form keeps only the inner one
/// whole: "[Bank of] [Ghana]". This puts the organizations together again.
pub fn rejoin_nested_names(document: &mut Document) {
    let text = &document.text;
    let mut joined: Vec<Label> = Vec::new();
    for label in std::mem::take(&mut document.labels) {
        match joined.last_mut() {
            Some(last) if opens(text, last, &label) => {
                *last = Label { span: last.span.through(label.span), ..label };
            }
            Some(last) if continues(text, last, &label) => last.span.end = label.span.end,
            _ => joined.push(label),
        }
    }
    document.labels = joined;
}

fn are_adjacent(text: &str, first: &Label, second: &Label) -> bool {
    matches!(text.get(first.span.end as usize..second.span.start as usize), Some("" | " "))
}

fn is_place_or_people(label: &Label) -> bool {
    matches!(&*label.original, "Location" | "NORP")
}

/// "[Sichuan] [University]", but not "[Kenya] [ODM]" or "[Japan]['s Foreign Ministry]". After a
/// nationality, as in "[Thai] [Ministry of Health]", the rest is a whole name already.
fn opens(text: &str, inner: &Label, outer: &Label) -> bool {
    let name = outer.span.of(text);
    are_adjacent(text, inner, outer)
        && inner.original == "Location"
        && outer.kind == Some(EntityKind::Organization)
        && name.contains(char::is_lowercase)
        && !name.starts_with(['\'', '’'])
}

/// "[Bank of] [Ghana]", "[Royal] [Thai] [Navy]".
fn continues(text: &str, outer: &Label, next: &Label) -> bool {
    let last_word = outer.span.of(text).rsplit(' ').next().unwrap_or_default();
    let is_cut = ["of", "the", "for", "in", "de"].contains(&last_word) && outer.original != "Misc";
    let is_body = matches!(&*outer.original, "Organization" | "Facility");
    are_adjacent(text, outer, next)
        && ((is_cut && is_place_or_people(next))
            || (is_body && (next.original == "NORP" || next.original == outer.original)))
}
