//! What each sentence does on the page.
//!
//! First the paragraphs and sentences that give themselves away are marked. Then the headline is
//! found, and the lines that are not sentences are judged by what stands around them.

mod captions;
mod debris;
mod head;
mod loose;
mod margins;
mod notices;
mod published;

use super::blocks::{Block, Form};
use super::credits::{is_byline, is_date_line, is_field};
use super::view::View;
use super::words::SPEECH_VERBS;
use super::{Role, Sentence, Structure};
use crate::structure::word_list::words;
use crate::text::{Case, Habit, Kind, Span, Token, key};

/// A line with this many words is prose, even with no full stop.
const LONG_LINE: u32 = 18;
/// Bylines and dates that run into the first paragraph lie among this many sentences.
const RUN_IN_CREDITS: usize = 14;

crate::text::word_set! {
    /// A word of every phrase that marks a notice or a caption in mid-sentence. Few sentences have
    /// any, so one pass over this spares them all the other tests.
    CLUES = "subscribe subscribing subscription subscriber newsletter newsletters cookie cookies
        javascript blocker adblocker journalism browser articles privacy terms inbox unsubscribe
        reserved here contributed appeared published updated corrected amended version expressed
        republished reproduced reached pictured left right centre center file"
}

/// A block, and what has been decided about it as a whole.
struct Paragraph<'a> {
    view: View<'a>,
    /// Indices of its sentences.
    sentences: Span,
    form: Form,
    words: u32,
    /// Whether it reads as sentences rather than as a title or a label.
    is_prose: bool,
    /// Whether it opens as a wire story does.
    has_dateline: bool,
    role: Role,
}

impl Paragraph<'_> {
    fn is_body_prose(&self) -> bool {
        self.is_prose && self.role == Role::Body
    }

    /// Whether it is neither prose nor yet accounted for.
    fn is_loose_line(&self) -> bool {
        !self.is_prose && self.role == Role::Body
    }
}

/// Gives the sentences of `blocks` their roles, and finds the headline and date.
pub fn assign(
    page: View,
    blocks: &[Block],
    mut sentences: Vec<Sentence>,
    given_headline: Option<&[Token]>,
) -> Structure {
    let mut paragraphs = Vec::with_capacity(blocks.len());
    let (mut first, mut has_body) = (0, false);
    for (block, own) in blocks.iter().zip(sentences.chunk_by_mut(|a, b| a.paragraph == b.paragraph))
    {
        let view = page.part(block.tokens);
        let words = own.iter().map(|sentence| sentence.words).sum();
        let is_prose = is_prose(view, own, words);
        let has_dateline = own[0].role == Role::Dateline;
        let mut role = role_of_block(view, block.form, own);
        if role == Role::Body {
            role = mark_sentences(page, own, first, has_body);
        }
        has_body |= is_prose && role == Role::Body;
        let sentences = Span::new(first, first + own.len());
        paragraphs.push(Paragraph {
            view,
            sentences,
            form: block.form,
            words,
            is_prose,
            has_dateline,
            role,
        });
        first += own.len();
    }
    captions::mark_beside_credits(&mut paragraphs);
    margins::mark(&mut paragraphs);
    let headline = head::mark(&mut paragraphs, given_headline);
    loose::mark(&mut paragraphs);
    for paragraph in paragraphs.iter().filter(|paragraph| paragraph.role != Role::Body) {
        for sentence in &mut sentences[paragraph.sentences.range()] {
            if sentence.role == Role::Body || paragraph.role == Role::Headline {
                sentence.role = paragraph.role;
            }
        }
    }
    let date = published::date(page, &sentences, &paragraphs);
    Structure { sentences, headline, date }
}

fn is_prose(view: View, sentences: &[Sentence], words: u32) -> bool {
    words!(ARTICLES = "the a an its");
    words!(NARRATING = "said told was were had been");
    if view.is_terminated() {
        return true;
    }
    let last = view.final_mark();
    let is_unspaced = view.at(0).kind == Kind::Unspaced || view.last().kind == Kind::Unspaced;
    words >= LONG_LINE * if is_unspaced { 3 } else { 1 }
        || (matches!(last, ':' | ';' | ',' | '—' | '：') && words > 3)
        || (sentences.len() > 1 && (words >= 12 || sentences[0].role == Role::Dateline))
        || (sentences[0].quoting.has_mark
            && view.has_mark(',')
            && SPEECH_VERBS.has(view.last().key)
            && view.written(view.len() - 1) != "says")
        || (words >= 14
            && view.count(|token| ARTICLES.has(token.key) && !token.has_capital()) >= 2
            && view.has_mark(','))
        || (words >= 8
            && view.has_any(&NARRATING)
            && view.any(|token| token.key == const { key("the") } && !token.has_capital()))
}

/// The role that a whole block's markup or wording gives it.
fn role_of_block(view: View, form: Form, sentences: &[Sentence]) -> Role {
    match form {
        Form::Code => Role::Code,
        Form::FrontMatter => Role::Boilerplate,
        _ if view.len() > 200 || sentences.len() > 5 => Role::Body,
        _ if is_field(view) && view.len() < 50 && !view.is_terminated() => match view.written(0) {
            "From" => Role::Byline,
            "Date" | "Sent" => Role::Dateline,
            _ => Role::Boilerplate,
        },
        _ if is_byline(view) => Role::Byline,
        _ if is_date_line(view) || is_place(view) => Role::Dateline,
        _ if sentences.iter().any(|sentence| sentence.role == Role::Dateline) => Role::Body,
        _ if captions::is_credited(view, sentences) => Role::Caption,
        Form::Heading(1) => Role::Heading,
        _ if debris::is_furniture(view) || debris::is_labelled(view) => Role::Boilerplate,
        Form::Heading(_) => Role::Heading,
        _ if is_program(view) => Role::Code,
        _ => Role::Body,
    }
}

/// Within a paragraph "March 3, 2024." can be a sentence, unless it gives the time too.
fn is_stamp(view: View) -> bool {
    debris::is_stamp_label(view) || (is_date_line(view) && view.span().of(view.text).contains(':'))
}

/// "WASHINGTON", on a line above its story.
fn is_place(view: View) -> bool {
    let word = view.at(0);
    view.len() == 1
        && word.case == Case::Upper
        && word.span.len() > 5
        && word.usage.habit() == Habit::Proper
}

/// Code that no fence marks.
fn is_program(view: View) -> bool {
    let is_call = || view.len() < 20 && (1..6).any(|at| view.mark(at) == '(' && view.touches(at));
    let has = |mark| view.has_mark(mark);
    matches!(view.last().mark(), Some(';' | '{' | '}'))
        && (has('=') || (has('(') && has('{')) || is_call())
}

/// Marks the debris within a paragraph whose first sentence has the index `first`. Returns the role
/// of the whole, which is body if any sentence is.
fn mark_sentences(
    page: View,
    sentences: &mut [Sentence],
    first: usize,
    mut has_body: bool,
) -> Role {
    let is_short = sentences.len() <= 5;
    let has_labelled_captions = captions::are_labelled(page, sentences);
    let (mut previous, mut after_by, mut is_legal) = (Role::Body, false, false);
    for (index, sentence) in sentences.iter_mut().enumerate() {
        let view = page.part(sentence.tokens);
        let has_clue = CLUES.has_any(view.tokens);
        let is_caption = || {
            (has_labelled_captions && captions::has_label(view))
                || (has_clue && captions::points_at_picture(view))
        };
        let is_near_top = first + index < RUN_IN_CREDITS;
        let is_by = view.len() == 2 && view.at(0).key == const { key("by") };
        let is_another_author = previous == Role::Byline && view.at(0).key == const { key("and") };
        sentence.role = match () {
            _ if sentence.role != Role::Body => sentence.role,
            _ if sentence.quoting.starts_inside
                || sentence.quoting.quoted_tokens as usize * 2 > view.len() =>
            {
                Role::Body
            }
            _ if is_by || ((after_by || is_another_author) && sentence.words <= 12) => Role::Byline,
            _ if (is_near_top || view.mark(0) == '(') && is_byline(view) => Role::Byline,
            _ if is_near_top && is_stamp(view) => Role::Dateline,
            _ if is_legal
                || notices::is_notice(page, sentence.tokens, has_clue)
                || (!is_short && debris::is_labelled(view)) =>
            {
                Role::Boilerplate
            }
            _ if is_short && previous == Role::Boilerplate && notices::goes_with_notice(view) => {
                Role::Boilerplate
            }
            // A lead may point at a picture too.
            _ if has_body && is_caption() => Role::Caption,
            _ => Role::Body,
        };
        has_body |= sentence.role == Role::Body;
        is_legal |= is_short && notices::is_copyright(view);
        (previous, after_by) = (sentence.role, is_by);
    }
    // "Enjoying this story? Subscribe today."
    if let [opening, notice, ..] = sentences
        && is_short
        && notice.role == Role::Boilerplate
        && opening.role == Role::Body
        && !opening.quoting.has_mark
        && notices::leads_to_notice(page.part(opening.tokens))
    {
        opening.role = Role::Boilerplate;
    }
    if sentences.iter().any(|sentence| sentence.role == Role::Body) {
        Role::Body
    } else {
        sentences[0].role
    }
}

/// Whether a sentence reports what someone said or did, as page furniture never does.
fn reports(view: View) -> bool {
    view.has_any(&SPEECH_VERBS)
}
