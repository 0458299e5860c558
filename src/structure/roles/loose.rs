//! Lines that are not sentences, judged by their neighbours: headings, lists and links.

use super::Paragraph;
use super::debris::heads_links;
use super::notices::is_copyright;
use crate::structure::Role;
use crate::structure::blocks::Form;
use crate::structure::credits::is_signature;
use crate::structure::view::is_dash;
use crate::structure::word_list::words;

/// A line of a list with fewer words than this is a menu entry, unless something introduces it.
const SHORTEST_STATEMENT: u32 = 5;

/// Settles every line that is still loose.
pub fn mark(paragraphs: &mut [Paragraph]) {
    mark_links(paragraphs);
    // With no prose at all, the lines are what there is to read.
    let Some(first_prose) = paragraphs.iter().position(Paragraph::is_body_prose) else { return };
    let last_prose = paragraphs.iter().rposition(Paragraph::is_body_prose).unwrap_or(0);
    let words_in = |is_counted: fn(&Paragraph) -> bool| -> u32 {
        paragraphs
            .iter()
            .filter(|paragraph| is_counted(paragraph))
            .map(|paragraph| paragraph.words)
            .sum()
    };
    let is_mostly_lines = words_in(|line| line.is_loose_line() && line.words >= SHORTEST_STATEMENT)
        > 2 * words_in(|prose| prose.is_body_prose());
    let mut start = 0;
    while start < paragraphs.len() {
        let length = paragraphs[start..].iter().take_while(|line| line.is_loose_line()).count();
        let end = start + length;
        let previous = start.checked_sub(1).map(|index| &paragraphs[index]);
        let run = Run {
            length,
            is_introduced: previous.is_some_and(introduces),
            follows_prose: previous.is_some_and(Paragraph::is_body_prose),
            is_above: end <= first_prose,
            is_below: start > last_prose,
            is_mostly_lines,
        };
        for index in start..end {
            paragraphs[index].role = run.role_of(paragraphs, index, index + 1 == end);
        }
        if length == 0
            && (first_prose..last_prose).contains(&start)
            && is_asking_heading(&paragraphs[start])
            && paragraphs[start + 1].is_body_prose()
        {
            paragraphs[start].role = Role::Heading;
        }
        start = end.max(start + 1);
    }
}

/// Consecutive loose lines.
struct Run {
    length: usize,
    /// A colon leads into it.
    is_introduced: bool,
    follows_prose: bool,
    /// It lies above all the prose.
    is_above: bool,
    /// It lies below all the prose.
    is_below: bool,
    /// The text is notes or posts, where full stops are the exception.
    is_mostly_lines: bool,
}

impl Run {
    fn role_of(&self, paragraphs: &[Paragraph], index: usize, is_last: bool) -> Role {
        let line = &paragraphs[index];
        let is_statement = line.words >= SHORTEST_STATEMENT;
        let next = paragraphs.get(index + 1);
        // What a page number or a running title cut short goes on in small letters.
        let resumes = paragraphs[index + 1..].iter().take(4).find(|later| later.is_body_prose());
        let is_cut_short = next.is_some_and(|next| next.role != Role::Body)
            && resumes.is_some_and(|later| later.view.is_lower(0))
            && is_statement;
        let is_signed =
            is_dash(line.view.mark(0)) && self.length == 1 && is_signature(line.view.from(1));
        let is_numbered_heading = line.form == Form::Item
            && line.view.number(0).is_some()
            && line.words <= 8
            && (self.length == 1 || self.is_above)
            && next.is_some_and(|next| next.form == Form::Plain && next.is_body_prose());
        let is_listed = line.words > 10 && paragraphs[..index].iter().rev().take(4).any(introduces);
        let heads_something = next.is_some_and(|next| {
            (next.form == Form::Item && line.form != Form::Item) || (is_last && !self.is_below)
        });
        match () {
            _ if is_signed => Role::Byline,
            _ if is_numbered_heading => Role::Heading,
            _ if line.form == Form::Item => match is_statement || !self.is_above {
                true => Role::Body,
                false => Role::Boilerplate,
            },
            _ if is_cut_short || is_listed || self.is_introduced => Role::Body,
            _ if is_statement && (self.is_mostly_lines || line.view.is_lower(0)) => Role::Body,
            _ if line.view.last().is_mark(',') => Role::Boilerplate,
            _ if heads_something && (self.length < 3 || is_statement || !self.is_above) => {
                Role::Heading
            }
            _ if !is_statement => Role::Boilerplate,
            // The last sentence of a copy often loses its full stop.
            _ if self.is_below => {
                match self.follows_prose && self.length == 1 && !is_signature(line.view) {
                    true => Role::Body,
                    false => Role::Boilerplate,
                }
            }
            _ if self.is_above || self.length < 3 => Role::Heading,
            _ => Role::Body,
        }
    }
}

fn introduces(paragraph: &Paragraph) -> bool {
    paragraph.is_body_prose() && paragraph.view.final_mark() == ':'
}

/// "What happens next?" on a line of its own.
fn is_asking_heading(paragraph: &Paragraph) -> bool {
    words!(ASKING = "what who when where why how which is are can will does do did should");
    paragraph.is_body_prose()
        && paragraph.view.last().is_mark('?')
        && paragraph.sentences.len() == 1
        && (3..=12).contains(&paragraph.words)
        && ASKING.has(paragraph.view.at(0).key)
}

/// Marks what follows "Related stories" or a copyright line, until the story plainly resumes.
fn mark_links(paragraphs: &mut [Paragraph]) {
    let mut prose_words = 0;
    let mut index = 0;
    while let Some(paragraph) = paragraphs.get(index) {
        index += 1;
        prose_words += if paragraph.is_body_prose() { paragraph.words } else { 0 };

        let is_list =
            !paragraph.is_prose && paragraph.role != Role::Headline && heads_links(paragraph.view);
        if prose_words == 0
            || !(is_list || (paragraph.role == Role::Boilerplate && is_copyright(paragraph.view)))
        {
            continue;
        }
        paragraphs[index - 1].role = Role::Boilerplate;
        let rest = &paragraphs[index..];
        let is_link = |&at: &usize| {
            let is_question =
                matches!(rest[at].view.final_mark(), '?' | '!') && rest[at].words < 18;
            let others = (at.saturating_sub(6)..at + 7).filter(|&other| other != at);
            !rest[at].is_body_prose()
                || is_question
                || (is_teaser(rest, at) && others.into_iter().any(|other| is_teaser(rest, other)))
        };
        let length = (0..rest.len()).take_while(is_link).count();
        for link in &mut paragraphs[index..index + length] {
            if link.role == Role::Body {
                link.role = Role::Boilerplate;
            }
        }
        index += length;
    }
}

/// A teaser is one short sentence under its title. The story is anything more.
fn is_teaser(paragraphs: &[Paragraph], at: usize) -> bool {
    let Some([title, teaser]) = paragraphs.get(at.wrapping_sub(1)..at + 1) else { return false };
    title.is_loose_line()
        && teaser.is_body_prose()
        && teaser.words < 35
        && teaser.sentences.len() == 1
        && !paragraphs.get(at + 1).is_some_and(Paragraph::is_body_prose)
}
