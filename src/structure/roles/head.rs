//! The top of the page: the headline, and what surrounds it.

use super::Paragraph;
use super::debris::is_furniture;
use super::published::is_stamped;
use crate::structure::Role;
use crate::structure::blocks::Form;
use crate::structure::credits::is_signature;
use crate::structure::dateline::label_length;
use crate::structure::view::View;
use crate::structure::word_list::words;
use crate::text::{Case, Kind, Span, Token, key};

/// A site's menus can run to this many lines above the headline.
pub const DEEPEST: usize = 400;
/// Banners and a standfirst can put this many paragraphs of prose above the story.
const MOST_STRAY_PROSE: usize = 2;
/// A headline is compared with this many tokens of the story.
const OPENING: usize = 120;

/// Marks the headline and the lines about it, and returns the headline's own words.
pub fn mark(paragraphs: &mut [Paragraph], given: Option<&[Token]>) -> Option<Span> {
    let found = choose(paragraphs, given);
    let below = found.map_or(0, |index| index + 1);
    if let Some(index) = found {
        // Prose above a headline is a banner on a web page, but the writer's own note in an email.
        let is_page =
            paragraphs[..index].iter().filter(|above| !above.is_body_prose()).count() >= 3;
        for above in &mut paragraphs[..index] {
            if above.is_loose_line()
                || above.role == Role::Heading
                || (is_page && above.role == Role::Body)
            {
                above.role = Role::Boilerplate;
            }
        }
        paragraphs[index].role = Role::Headline;
        mark_standfirst(&mut paragraphs[below..]);
    }
    let story = paragraphs[below..].iter().position(Paragraph::is_body_prose).unwrap_or(0);
    for line in paragraphs[below..below + story].iter_mut().filter(|line| line.is_loose_line()) {
        if line.form == Form::Plain && is_signature(line.view) {
            line.role = Role::Byline;
        }
    }
    found.map(|index| title(&paragraphs[index]).span())
}

/// What stands between a headline and its byline announces the story, and is not yet part of it.
fn mark_standfirst(below: &mut [Paragraph]) {
    let is_credit = |&at: &usize| match below[at].role {
        Role::Byline => true,
        // A bare date could head an entry in a timeline.
        Role::Dateline => {
            !below[at].has_dateline
                && (is_stamped(below[at].view)
                    || (at > 0
                        && below[at - 1].is_loose_line()
                        && is_signature(below[at - 1].view)))
        }
        _ => false,
    };
    let Some(credit) = (0..below.len().min(10)).find(is_credit) else { return };
    let (above, story) = below.split_at_mut(credit);
    let words_in = |paragraphs: &[Paragraph]| -> u32 {
        paragraphs
            .iter()
            .take(40)
            .filter(|prose| prose.is_body_prose() && prose.form == Form::Plain)
            .map(|prose| prose.words)
            .sum()
    };
    if words_in(above) <= words_in(story).min(60)
        && !above.iter().any(|paragraph| paragraph.has_dateline)
    {
        for paragraph in above.iter_mut().filter(|paragraph| {
            paragraph.is_body_prose()
                || paragraph.form == Form::Item && paragraph.role == Role::Body
        }) {
            paragraph.role = Role::Heading;
        }
    }
}

fn choose(paragraphs: &[Paragraph], given: Option<&[Token]>) -> Option<usize> {
    let (mut best, mut best_merit, mut prose_above) = (None, 0, 0);
    for (index, paragraph) in paragraphs.iter().enumerate().take(DEEPEST) {
        // What follows "Story highlights" is a list of them.
        if label_length(paragraph.view).is_some() {
            break;
        }
        let below = &paragraphs[index + 1..];
        let title = title(paragraph);
        if given.is_some_and(|given| repeats(title, given))
            && (paragraph.sentences.len() == 1 || paragraph.words < 20)
        {
            return Some(index);
        }
        let is_credit = |line: &Paragraph| matches!(line.role, Role::Byline | Role::Dateline);
        let is_signed = below.iter().take(4).any(is_credit);
        let is_signed_at_once = below.first().is_some_and(is_credit);
        let is_declared = paragraph.form == Form::Heading(1) || is_titled_field(paragraph);
        let menu = paragraphs[..index]
            .iter()
            .rev()
            .take(4)
            .filter(|above| !above.is_prose && above.words <= 4)
            .count();
        let may_follow_prose = is_declared || menu == 4 || (is_signed && index >= prose_above + 3);
        if (prose_above == 0 || may_follow_prose)
            && title.len() > 0
            && (is_declared
                || (could_be_title(
                    paragraph,
                    is_signed_at_once,
                    given.is_some() || best.is_some(),
                ) && !is_cut_short(paragraph, below)))
            && !below.is_empty()
        {
            let merit = merit(paragraph, title, below, index)
                + 12 * i32::from(is_declared)
                + 3 * i32::from(is_signed);
            // Among equals the first is the headline, and the next its standfirst or a caption.
            if merit > best_merit + if best_merit >= 8 { 3 } else { 0 } {
                (best, best_merit) = (Some(index), merit);
                continue;
            }
        }
        prose_above += usize::from(paragraph.is_body_prose());
        if prose_above > MOST_STRAY_PROSE
            || paragraph.words > 80
            || (paragraph.has_dateline && paragraph.is_body_prose())
        {
            break;
        }
    }
    best
}

/// Whether a line's sentence goes on beyond a page number or a subtitle's timing.
fn is_cut_short(line: &Paragraph, below: &[Paragraph]) -> bool {
    matches!(below, [between, rest, ..] if between.role == Role::Boilerplate
        && rest.is_body_prose()
        && rest.view.is_lower(0)
        && !line.view.is_lower(0)
        && between.view.any(|token| token.kind == Kind::Number))
}

/// `is_doubted` says that the text has a headline already.
fn could_be_title(paragraph: &Paragraph, is_signed: bool, is_doubted: bool) -> bool {
    let view = paragraph.view;
    let longest = if view.at(0).kind == Kind::Unspaced { 60 } else { 30 };
    if !matches!(paragraph.role, Role::Body | Role::Heading)
        || paragraph.form == Form::Item
        || paragraph.words > longest
        || paragraph.has_dateline
        || view.mark(0) == '('
    {
        return false;
    }
    let is_title_case = || {
        view.count(|token| token.case == Case::Title && token.is_content()) >= 3
            && !view
                .any(|token| token.is_content() && token.kind == Kind::Word && !token.has_capital())
    };
    match view.final_mark() {
        _ if paragraph.role == Role::Heading => true,
        ',' | ':' | ';' => false,
        _ if !paragraph.is_prose => true,
        _ if is_doubted => false,
        '?' | '!' | '？' | '！' => {
            is_signed
                || (paragraph.words <= 16
                    && paragraph.words > 2
                    && !matches!(view.mark(0), '"' | '“' | '`'))
        }
        '.' => {
            is_title_case()
                || ((2..=14).contains(&paragraph.words)
                    && view.count(Token::has_capital) < paragraph.words as usize
                    && (is_signed || view.written(view.len().wrapping_sub(2)) == "U.S"))
        }
        _ => {
            is_signed
                || is_title_case()
                || (paragraph.sentences.len() == 1
                    && !view.is_terminated()
                    && paragraph.words <= 24
                    && !view.is_lower(0))
        }
    }
}

/// Above 0 for a likely headline. It has the length of one, and the words of the story.
fn merit(paragraph: &Paragraph, title: View, below: &[Paragraph], index: usize) -> i32 {
    let story = below.iter().take(40).filter(|paragraph| paragraph.is_body_prose()).take(4);
    let is_in_story = |word: &Token| {
        story.clone().any(|prose| {
            prose.view.until(OPENING).tokens.iter().any(|token| token.term == word.term)
        })
    };
    let shared = title.until(24).count(|word| word.is_content() && is_in_story(word)) as i32;
    let has_small_word = (0..title.len()).any(|at| title.is_lower(at));
    let is_name = paragraph.form == Form::Plain && is_signature(title) && shared == 0;
    let is_alone =
        index == 0 && below.first().is_some_and(|next| !next.is_loose_line() || next.words > 3);
    let length = match paragraph.words {
        ..=2 => -3,
        3 => -1,
        4..=16 => 2,
        _ => 0,
    };
    length + 2 * shared.min(3) + i32::from(has_small_word)
        - 8 * i32::from(title.is_lower(0) && !below.first().is_some_and(|next| next.is_prose))
        + 4 * i32::from(is_alone)
        - 8 * i32::from(is_name)
        - 8 * i32::from(is_menu(title))
}

/// A row of section names that lost its separators.
fn is_menu(line: View) -> bool {
    words!(
        SECTIONS = "home news world business sport sports politics opinion culture lifestyle travel
        health science technology tech entertainment weather video markets arts style"
    );
    let sections = line.count(|token| token.has_capital() && SECTIONS.has(token.key));
    sections * 2 >= line.count(Token::is_word) || is_furniture(line)
}

/// `title: …` in front matter, or `Subject: …` in an email.
fn is_titled_field(paragraph: &Paragraph) -> bool {
    let view = paragraph.view;
    let name = view.at(0).key;
    matches!(view.mark(1), ':' | '=')
        && view.len() < 50
        && (name == const { key("title") }
            || name == const { key("subject") }
            || name == const { key("headline") })
}

/// A line without the markup around its words.
fn title<'a>(paragraph: &Paragraph<'a>) -> View<'a> {
    words!(PREFIXES = "title subject headline fwd fw re");
    let mut view = paragraph.view;
    while PREFIXES.has(view.at(0).key) && matches!(view.mark(1), ':' | '=') {
        view = view.from(2);
    }
    if view.mark(0) == '#' && !view.touches(1) {
        view = view.until(view.len() - usize::from(view.last().is_mark('#'))).from(1);
    }
    let is_wrapper = matches!(view.mark(0), '*' | '_')
        || (paragraph.form == Form::FrontMatter && matches!(view.mark(0), '"' | '\''));
    if is_wrapper && view.last().key == view.at(0).key {
        view = view.until(view.len() - 1).from(1);
    }
    view
}

/// Whether a line has the words of the caller's headline, which may end with the name of a site.
fn repeats(line: View, given: &[Token]) -> bool {
    let mut rest = given.iter();
    let mut words = 0;
    for word in line.tokens.iter().filter(|token| token.is_word()) {
        if rest.find(|token| token.is_word()).is_none_or(|token| token.key != word.key) {
            return false;
        }
        words += 1;
    }
    let is_suffixed = words >= 3
        && rest
            .as_slice()
            .first()
            .is_some_and(|next| matches!(next.mark(), Some('|' | '-' | '–' | '—')));
    words > 0 && (is_suffixed || !rest.any(Token::is_word))
}
