//! Prose above and below the story: consent banners, comment forms and notes on the author.

use super::{Paragraph, debris, notices, reports};
use crate::structure::Role;
use crate::structure::credits::is_biography;
use crate::structure::word_list::words;

/// Marks the paragraphs that talk to the reader from among the furniture at either end of a page.
pub fn mark(paragraphs: &mut [Paragraph]) {
    let is_story = |paragraph: &Paragraph| {
        paragraph.is_body_prose() && !addresses_reader(paragraph) && !is_about_author(paragraph)
    };
    let Some(first) = paragraphs.iter().position(is_story) else { return };
    let last = paragraphs.iter().rposition(is_story).unwrap_or(first);
    let (above, rest) = paragraphs.split_at_mut(first);
    mark_outwards(&mut above.iter_mut().rev());
    let below = &mut rest[last - first + 1..];
    for paragraph in below.iter_mut().filter(|paragraph| is_about_author(paragraph)) {
        paragraph.role = Role::Byline;
    }
    mark_outwards(&mut below.iter_mut());
}

/// A feature may open or close by addressing its reader, but not from beyond the page's furniture.
/// Adverts stand within the story too, so any number of them count as no more than one other piece.
fn mark_outwards(paragraphs: &mut dyn Iterator<Item = &mut Paragraph>) {
    words!(ADVERTS = "advertisement advertisements advert ad advertising");
    let (mut pieces, mut has_advert) = (0, false);
    for paragraph in paragraphs {
        let furniture = pieces.max(usize::from(has_advert));
        let speaks_of_site = || {
            paragraph.view.any(|token| debris::is_control(token) || notices::is_site_word(token))
        };
        if paragraph.is_body_prose() && (furniture >= 2 || (furniture == 1 && speaks_of_site())) {
            paragraph.role = Role::Boilerplate;
        }
        if paragraph.role == Role::Boilerplate {
            let is_advert = !paragraph.is_prose && paragraph.view.has_any(&ADVERTS);
            has_advert |= is_advert;
            pieces += usize::from(!is_advert);
        }
    }
}

fn addresses_reader(paragraph: &Paragraph) -> bool {
    words!(READER = "you your you'll you're you've please");
    words!(URGING = "don't+miss never+miss make+a was+this");
    let view = paragraph.view;
    paragraph.words <= 70
        && (view.has_any(&READER) || URGING.has_pair(view.at(0).key, view.at(1).key))
        && !view.any(|token| matches!(token.mark(), Some('“' | '`' | '‘')))
        && !matches!(view.mark(0), '"' | '\'')
        && !reports(view)
}

fn is_about_author(paragraph: &Paragraph) -> bool {
    paragraph.is_body_prose()
        && paragraph.words <= 70
        && is_biography(paragraph.view)
        && !reports(paragraph.view)
}
