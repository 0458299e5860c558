//! The words under pictures, known by their credits, labels and pointing.

use super::{Paragraph, reports};
use crate::structure::view::{View, is_dash};
use crate::structure::word_list::words;
use crate::structure::{Role, Sentence};
use crate::text::{Case, Habit, Kind, Token, key};

words!(
    PICTURES = "photo photos photograph photographs photographer picture image images illustration
    credit caption graphic file pic foto courtesy"
);
words!(QUALIFIERS = "source caption credit photo by illustration copyright");
words!(
    LIBRARIES = "getty reuters ap afp epa pa shutterstock alamy istock unsplash bloomberg nurphoto
    anadolu aap wikimedia cnn sipa zuma"
);
words!(FIGURES = "figure fig table chart");

/// Whether a short paragraph opens with a picture's label or closes with its credit.
pub fn is_credited(view: View, sentences: &[Sentence]) -> bool {
    let is_figure = view.at(1).kind == Kind::Number
        && FIGURES.has(view.at(0).key)
        && matches!(view.mark(2), ':' | '.');
    let is_markdown = view.mark(0) == '!' && view.mark(1) == '[';
    if is_figure || is_markdown || opens_with_label(view) {
        return true;
    }
    // A credit is a few names after the last full stop, or in brackets at the end.
    let [.., last] = sentences else { return false };
    let tail = view.from(view.len() - last.tokens.len());
    if view.last().is_mark('.') {
        return sentences.len() > 1 && opens_with_label(tail);
    }
    let bracket = (0..tail.len()).rev().take(16).find(|&at| matches!(tail.mark(at), '(' | '['));
    // A credit can also touch the caption's full stop.
    let is_glued = || {
        (2..view.len()).any(|at| {
            view.touches(at)
                && view.mark(at - 1) == '.'
                && view.at(at).has_capital()
                && opens_with_label(view.from(at))
        })
    };
    let is_owned = sentences.len() == 2
        && tail.mark(0) == '©'
        && !tail.any(|token| token.kind == Kind::Number);
    is_credit(tail)
        || is_owned
        || (!view.is_terminated() && is_glued())
        || bracket.is_some_and(|at| {
            matches!(tail.last().mark(), Some(')' | ']')) && is_credit(tail.from(at))
        })
}

/// "Photograph:", "Image caption,", "FILE PHOTO:", "FILE -", "Photo by", "Credit...".
fn opens_with_label(view: View) -> bool {
    let first = view.word_from(0);
    words!(CLIPS = "media video");
    let is_clip =
        view.at(first + 1).key == const { key("caption") } && CLIPS.has(view.at(first).key);
    if !is_clip && !PICTURES.has(view.at(first).key) {
        return false;
    }
    let end = first
        + 1
        + (first + 1..first + 3).take_while(|&at| QUALIFIERS.has(view.at(at).key)).count();
    let is_by = view.before(end, 1).key == const { key("by") }
        && view.at(end).has_capital()
        && view.len() < 16;
    let mark = view.mark(end);
    is_by
        || matches!(mark, ':' | '\0' | '…')
        || view.written(end) == "..."
        || (end > first + 1
            && (mark == ','
                || matches!(view.written(end - 1), "caption" | "copyright")
                    && view.at(end).has_capital()))
        || (is_dash(mark) && !view.touches(end))
}

/// "Joss Reeve/Northlight", "(AP Photo/Mina Kolb)", "Getty Images".
fn is_credit(view: View) -> bool {
    if view.len() > 20 {
        return false;
    }
    if view.is_terminated() || view.last().is_mark(':') {
        return opens_with_label(view);
    }
    let is_source = |token: &Token| {
        token.has_capital() && (LIBRARIES.has(token.key) || PICTURES.has(token.key))
    };
    let is_prose = |token: &Token| {
        token.kind == Kind::Word
            && !token.has_capital()
            && token.is_content()
            && token.usage.habit() == Habit::Common
            && !PICTURES.has(token.key)
            && token.key != const { key("toggle") }
    };
    let has_slash = view.has_mark('/');
    let is_library =
        view.tokens.windows(2).any(|pair| LIBRARIES.has(pair[0].key) && PICTURES.has(pair[1].key));
    let name = view.word_from(0);
    let is_pair_of_names = has_slash
        && (4..=9).contains(&view.len())
        && !view.any(|token| token.is_word() && !token.has_capital())
        && !view.is_common(name)
        && view.at(name + 1).has_capital();
    opens_with_label(view)
        || (!view.any(is_prose)
            && (is_library || is_pair_of_names || (has_slash && view.any(is_source))))
}

/// Marks a caption whose label or credit has a line of its own.
pub fn mark_beside_credits(paragraphs: &mut [Paragraph]) {
    for index in 0..paragraphs.len() {
        let Paragraph { view, role: Role::Caption, .. } = paragraphs[index] else { continue };
        let is_label = view.len() <= 3 && view.last_word().key == const { key("caption") };
        if !is_label && !is_credit(view) {
            continue;
        }
        let beside = if is_label { index + 1 } else { index.wrapping_sub(1) };
        // The line before a credit may as well be the headline, so it has to be a sentence.
        if let Some(other) = paragraphs.get_mut(beside)
            && other.role == Role::Body
            && other.sentences.len() <= 2
            && (is_label || (other.view.final_mark() == '.' && depicts(other.view)))
        {
            other.role = Role::Caption;
        }
    }
}

/// Captions are in the present tense, and news is not.
fn depicts(view: View) -> bool {
    words!(NARRATING = "was were had has have will would could can but it he she they we i");
    let is_past = |at| view.is_lower(at) && view.written(at).ends_with("ed");
    view.len() < 45
        && !reports(view)
        && !view.any(|token| NARRATING.has(token.key) || matches!(token.mark(), Some('"' | '“')))
        && !(0..10).any(is_past)
}

/// Whether a sentence among others points at a picture.
pub fn points_at_picture(view: View) -> bool {
    words!(POINTERS = "pictured left right centre center file");
    let points = |at: usize| {
        let (before, after) = (view.mark(at.wrapping_sub(1)), view.mark(at + 1));
        let is_after_name = view.before(at, 2).is_word() && !view.is_common(at.wrapping_sub(2));
        match view.at(at).key {
            word if word == const { key("pictured") } => {
                before == '(' || before == ',' || matches!(after, ',' | ':' | ')')
            }
            word if word == const { key("file") } => PICTURES.has(view.at(at + 1).key),
            _ => {
                (before == '(' && after == ')') || (before == ',' && after == ',' && is_after_name)
            }
        }
    };
    view.len() < 70
        && (0..view.len()).any(|at| POINTERS.has(view.at(at).key) && points(at))
        && !reports(view)
}

/// Whether a text that lost its paragraphs has captions in the tabloid form "Defiant: The mayor …".
pub fn are_labelled(page: View, sentences: &[Sentence]) -> bool {
    sentences.len() > 10
        && sentences.iter().filter(|sentence| has_label(page.part(sentence.tokens))).count() >= 2
}

pub fn has_label(view: View) -> bool {
    words!(
        SENTENCE_OPENERS = "the a an and but or his her their its my our one another he she it they
        we i you this that here there first second third step tip for plus"
    );
    let Some(colon) = (1..5).find(|&at| view.mark(at) == ':') else { return false };
    let (label, next) = (view.until(colon), view.at(colon + 1));
    let is_name = |token: &Token| {
        (token.is_word() && matches!(token.usage.habit(), Habit::Proper | Habit::Unknown))
            || token.case == Case::Upper
            || token.kind == Kind::Number
    };
    next.is_word()
        && next.has_capital() == view.at(0).has_capital()
        && view.len() > colon + 6
        && !SENTENCE_OPENERS.has(view.at(0).key)
        && !label.any(is_name)
        && !label.from(1).any(Token::has_capital)
        && !reports(label)
}
