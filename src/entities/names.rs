//! From a batch's scores to its names: the prose first, and then the titles with its help.

use super::candidates::{Batch, Cell, Run};
use super::labels::{self, CLASSES, Scores};
use super::model::SCORE_UNIT;
use super::setting::Setting;
use super::{Entity, EntityKind};
use crate::lexicon::IdMap;
use crate::text::{Habit, Span};

/// Added for a title's word to the class that the prose gave it: odds of twenty to one.
const BONUS: i32 = 3 * SCORE_UNIT;

/// Adds a batch's names to those of the text and those of the headline, keeping each in order.
pub(super) fn read(batch: &Batch, scores: &mut [Scores], names: &mut [Vec<Entity>; 2]) {
    let titles = batch.runs.iter().filter(|run| run.setting == Setting::Title);
    let mut kinds = IdMap::<Option<EntityKind>>::default();
    for cell in titles.flat_map(|run| &batch.cells[run.cells.range()]) {
        kinds.get_or_insert_with(cell.token.key.0, || None);
    }
    for is_title in [false, true] {
        let mut rest = &mut *scores;
        for run in &batch.runs {
            let scores;
            (scores, rest) = rest.split_at_mut(run.cells.len());
            if (run.setting == Setting::Title) == is_title {
                let cells = &batch.cells[run.cells.range()];
                read_run(
                    run,
                    cells,
                    scores,
                    &mut kinds,
                    &mut names[usize::from(cells[0].in_headline)],
                );
            }
        }
    }
}

/// `kinds` holds the titles' words, each with the kind of name that the prose has it in.
#[inline(never)]
fn read_run(
    run: &Run,
    cells: &[Cell],
    scores: &mut [Scores],
    kinds: &mut IdMap<Option<EntityKind>>,
    names: &mut Vec<Entity>,
) {
    let mut place = names.len();
    if run.setting == Setting::Title {
        place = names.partition_point(|name| name.tokens.start < run.first_token);
        for (cell, scores) in cells.iter().zip(&mut *scores) {
            let Some(kind) = kinds.get(cell.token.key.0).flatten() else { continue };
            for (score, class) in scores.iter_mut().zip(CLASSES.iter().cycle()) {
                *score = score.saturating_add(if *class == Some(kind) { BONUS } else { 0 });
            }
        }
    }
    let mut report = |span: Span, kind| {
        names.insert(place, Entity::new(span, run.first_token, kind));
        if run.setting != Setting::Title && !kinds.is_empty() {
            note(&cells[span.range()], kind, kinds);
        }
    };
    match run.setting {
        Setting::Certain(kind) => report(Span::new(0, cells.len()), kind),
        _ => labels::decode(cells, scores, report),
    }
}

/// Notes the words by which a title might call this name. A word that was a whole name keeps that kind.
fn note(name: &[Cell], kind: EntityKind, kinds: &mut IdMap<Option<EntityKind>>) {
    for (at, Cell { token, .. }) in name.iter().enumerate() {
        // "Brannock Oil" may be called "Brannock", but "Texas Oil" is not "Texas".
        let stands_for_name = name.len() == 1
            || kind == EntityKind::Person
            || (at == 0 && token.usage.habit() == Habit::Unknown);
        if let Some(known) = kinds.get(token.key.0)
            && token.has_capital()
            && stands_for_name
            && (known.is_none() || name.len() == 1)
        {
            *kinds.get_or_insert_with(token.key.0, || None) = Some(kind);
        }
    }
}
