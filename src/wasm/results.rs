//! Writes summaries and analyses on the tape, in the order that `js/binding/results.ts` reads them.
//! Text that the caller already has is left out: JavaScript slices it from the caller's string.

use super::offsets::Cursor;
use super::tape::{Name, Tape};
use crate::select::Table;
use crate::summary::Explanation;
use crate::{Analysis, Input, Summary};

pub fn summary(tape: &mut Tape, summary: &Summary, inputs: &[Input]) {
    let mut cursors: Vec<_> = inputs.iter().map(|input| Cursor::new(&input.text)).collect();
    tape.string(Some(&summary.text));
    tape.integer(summary.words);
    tape.flag(summary.over_budget);
    tape.list(Some(&summary.sentences), |tape, sentence| {
        place(tape, &mut cursors, sentence.article, sentence.start, sentence.end);
        tape.floats(&[sentence.score]);
        tape.integer(sentence.rank);
    });
    for (source, input) in summary.articles.iter().zip(inputs) {
        details(tape, source.headline.as_deref(), source.date.as_deref(), input);
    }
    tape.name(summary.category.map(Name::Category));
    tape.list(summary.aspects.as_deref(), |tape, aspect| {
        tape.name(Some(Name::Label(aspect.name)));
        tape.flag(aspect.answer.is_some());
        if let Some(answer) = aspect.answer {
            place(tape, &mut cursors, answer.article, answer.start, answer.end);
        }
    });
    tape.flag(summary.candidates.is_some());
    if let Some(all) = &summary.candidates {
        candidates(tape, all, &mut cursors);
    }
}

fn candidates(tape: &mut Tape, all: &Explanation, cursors: &mut [Cursor]) {
    let tables = [Some(&all.features), all.contributions.as_ref()];
    for table in tables {
        let columns = table.map(|table: &Table| &table.names[..]);
        tape.list(columns, |tape, &name| tape.name(Some(Name::Label(name))));
    }
    tape.integer(all.places.len() as u32);
    for (index, &(article, bytes)) in all.places.iter().enumerate() {
        let verdict = all.verdicts[index];
        place(tape, cursors, article, bytes.start, bytes.end);
        tape.floats(&[verdict.score]);
        tape.integer(verdict.rank);
        tape.flag(all.chosen[index]);
        for table in tables.iter().flatten() {
            tape.floats(table.row(index));
        }
        tape.name(verdict.decided_by.map(Name::Level));
        tape.name(verdict.skipped.map(Name::Skip));
    }
}

pub fn analysis(tape: &mut Tape, analysis: &Analysis, input: &Input) {
    let cursor = &mut Cursor::new(&input.text);
    details(tape, analysis.headline.as_deref(), analysis.date.as_deref(), input);
    tape.list(Some(&analysis.sentences), |tape, sentence| {
        span(tape, cursor, sentence.start, sentence.end);
        tape.name(Some(Name::Role(sentence.role)));
        tape.list(Some(&sentence.entities), |tape, entity| {
            span(tape, cursor, entity.start, entity.end);
            tape.name(Some(Name::Entity(entity.kind)));
        });
        tape.list(sentence.tokens.as_deref(), |tape, token| {
            span(tape, cursor, token.start, token.end);
            tape.name(Some(Name::Label(token.pos)));
            tape.integer(token.head);
            tape.name(Some(Name::Label(token.relation)));
        });
    });
}

fn details(tape: &mut Tape, headline: Option<&str>, date: Option<&str>, input: &Input) {
    let is_as_given = headline == input.headline.as_deref();
    tape.flag(is_as_given);
    if !is_as_given {
        tape.string(headline);
    }
    tape.string(date);
}

fn place(tape: &mut Tape, cursors: &mut [Cursor], article: u32, start: u32, end: u32) {
    tape.integer(article);
    span(tape, &mut cursors[article as usize], start, end);
}

fn span(tape: &mut Tape, cursor: &mut Cursor, start: u32, end: u32) {
    tape.floats(&[cursor.unit_at(start).into(), cursor.unit_at(end).into()]);
}
