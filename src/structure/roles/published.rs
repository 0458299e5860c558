//! Which of the dates on a page is that of its publication.

use super::Paragraph;
use super::head::DEEPEST;
use crate::structure::blocks::Form;
use crate::structure::credits::is_date_line;
use crate::structure::view::View;
use crate::structure::word_list::words;
use crate::structure::{Role, Sentence, Timestamp};

words!(FIRST = "published posted date pubdate publishdate");
words!(LATER = "updated modified edited revised lastmod");

/// Whether a line opens with a word such as "Published" or "Updated".
pub fn is_stamped(line: View) -> bool {
    FIRST.has(line.at(0).key) || LATER.has(line.at(0).key)
}

/// The date of first publication: from the credits under the headline, else above it, else a line
/// at the end that says "Published".
pub fn date(page: View, sentences: &[Sentence], paragraphs: &[Paragraph]) -> Option<Timestamp> {
    let (mut best, mut best_merit, mut body_above, mut is_revised) = (None, 0, 0, false);
    let headline = sentences
        .iter()
        .take(DEEPEST)
        .position(|sentence| sentence.role == Role::Headline)
        .unwrap_or(0);
    for (index, sentence) in sentences.iter().enumerate() {
        let is_setting = || paragraphs[sentence.paragraph as usize].form == Form::FrontMatter;
        body_above += usize::from(sentence.role == Role::Body);
        if !(matches!(sentence.role, Role::Dateline | Role::Byline) || is_setting()) {
            continue;
        }
        let line = page.part(sentence.tokens);
        let label = line.tokens.iter().position(|token| FIRST.has(token.key));
        is_revised = label.is_none()
            && (line.until(4).has_any(&LATER)
                || (is_revised
                    && is_date_line(line)
                    && paragraphs[sentence.paragraph as usize].sentences.len() > 1));
        let merit = match body_above {
            0..=3 => {
                4 + 2 * usize::from(label.is_some()) + usize::from(index >= headline)
                    - 3 * usize::from(is_revised)
            }
            _ => usize::from(label.is_some()),
        };
        if merit > best_merit {
            let find = |view: View| Timestamp::find(view.span().of(view.text));
            if let Some(date) = find(line.from(label.unwrap_or(0))).or_else(|| find(line)) {
                (best, best_merit) = (Some(date), merit);
            }
        }
    }
    best
}
