//! The latest casualty figures of the event.

use super::ballot::{Finding, SELF_EVIDENT};
use super::story::Story;
use super::tolls::{Harm, Toll, tolls};
use super::word_list::word_list;
use crate::text::{Span, key};

word_list!(REVISING = "toll revised lowered reduced corrected total number");
word_list!(HABITUAL = "annually average yearly every each");
word_list!(
    /// Near these, a figure is out of date or counts only some of the victims.
    DOUBTFUL = "earlier initially previously initial bodies alone among since another additional"
);

/// A figure, and where it stands.
#[derive(Clone, Copy)]
struct Report {
    toll: Toll,
    line: usize,
    article: u32,
    weight: f32,
    /// Whether its sentence says that it gives the whole count.
    is_total: bool,
}

impl Report {
    /// Whether this figure, from a later article, takes the place of `earlier`. A far smaller one
    /// is a share of the victims, unless it is given as the toll.
    fn supersedes(&self, earlier: &Self) -> bool {
        let (new, old) = (self.toll, earlier.toll);
        let counts_the_same = new.group.is_none() || new.group == old.group;
        if !new.is_exact {
            new.value > old.value
        } else if new.value == old.value {
            self.weight >= earlier.weight
        } else if new.value > old.value {
            self.weight * 2.0 > earlier.weight.min(1.0) || new.value < old.value.saturating_mul(3)
        } else {
            let is_near = new.value > old.value / 2;
            self.is_total
                || (counts_the_same && is_near && self.weight * 2.0 > earlier.weight.min(1.0))
        }
    }
}

fn reports(story: &Story) -> Vec<Report> {
    let mut reports = Vec::new();
    for (index, line) in story.lines.iter().enumerate() {
        for toll in tolls(line.text, line.tokens) {
            let (start, end) = (toll.tokens.start as usize, toll.tokens.end as usize);
            let around = &line.tokens[start.saturating_sub(10)..line.tokens.len().min(end + 3)];
            let is_yearly = matches!(line.tokens[end..], [a, year, ..] if !a.is_content() && year.key == const { key("year") });
            if is_yearly || story.is_background(line, start) || HABITUAL.is_in(around) {
                continue;
            }
            let is_near = line.is_on_topic || line.position < 3;
            let is_total = (is_near || line.position < 8) && REVISING.is_in(around);
            let trust = match () {
                _ if is_total => 2.0,
                _ if !toll.is_exact || DOUBTFUL.is_in(around) => 0.4,
                _ if is_near => 1.0,
                _ => 0.6,
            };
            let weight = line.weight * trust;
            if weight > story.high_bar() - 0.06 {
                reports.push(Report { toll, line: index, article: line.article, weight, is_total });
            }
        }
    }
    reports
}

/// The figure for one kind of harm, from the latest article that gives a credible one.
fn latest_of(reports: &[Report], harm: Harm) -> Option<Report> {
    let mut latest: Option<Report> = None;
    // Figures far down an article, or in one on another subject, are mostly of other events.
    let of_kind = reports.iter().filter(|report| report.toll.harm == harm);
    let floor = 0.4 * of_kind.fold(0.0, |highest, report| report.weight.min(1.0).max(highest));
    for article in reports.chunk_by(|a, b| a.article == b.article) {
        let stated =
            article.iter().filter(|report| report.toll.harm == harm && report.weight >= floor);
        let best = stated.reduce(|best, next| {
            // Beside a figure for some of the victims, the larger is the whole.
            let is_whole = next.toll.value > best.toll.value
                && !best.is_total
                && (best.toll.group.is_some() || next.line == best.line);
            if next.weight * if is_whole { 2.0 } else { 1.0 } > best.weight { next } else { best }
        });
        if let Some(best) = best
            && latest.is_none_or(|earlier| best.supersedes(&earlier))
        {
            latest = Some(*best);
        }
    }
    latest
}

/// The dead, else the injured or missing, with any other current figure that stands next to it.
pub(super) fn latest(story: &Story) -> Option<Finding> {
    let reports = reports(story);
    let current = [Harm::Dead, Harm::Injured, Harm::Missing].map(|harm| latest_of(&reports, harm));
    let mut known = current.iter().flatten();
    let main = known.clone().find(|report| report.toll.value > 0).or_else(|| known.next())?;
    let mut tokens = main.toll.tokens;
    let mut is_borne_out = story.is_small() || main.weight >= SELF_EVIDENT;
    for &Report { toll, line, article, .. } in &reports {
        // Figures change, so any count of the same kind shows that this event had victims.
        is_borne_out |= toll.harm == main.toll.harm && article != main.article;
        if current[toll.harm as usize].is_none_or(|latest| latest.toll.value != toll.value) {
            continue;
        }
        let next = toll.tokens;
        if toll.harm == main.toll.harm {
            story.lines[line].states_answer.set(true);
        } else if line == main.line && next.start <= tokens.end + 3 && tokens.start <= next.end + 3
        {
            tokens = Span { start: tokens.start.min(next.start), end: tokens.end.max(next.end) };
        }
    }
    is_borne_out.then_some(Finding { line: main.line, tokens, weight: main.weight })
}
