//! The latest casualty figures of the event.

use super::ballot::{Bar, Finding, Verdict};
use super::story::Story;
use super::tolls::{Harm, Toll, tolls};
use super::word_list::word_list;
use crate::text::{Span, key};

word_list!(REVISING = "toll revised lowered reduced corrected total number");
word_list!(SUPERSEDED = "earlier initially previously initial originally");
word_list!(HABITUAL = "annually average yearly every each");
word_list!(PARTIAL = "bodies inside alone among since");
word_list!(ADDITIONAL = "another more other additional");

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
            let is_near = new.value.saturating_mul(3) >= old.value;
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
            let before = &line.tokens[start.saturating_sub(10)..start];
            let around = &line.tokens[start.saturating_sub(10)..line.tokens.len().min(end + 3)];
            let is_yearly = matches!(line.tokens[end..], [a, year, ..] if !a.is_content() && year.key == const { key("year") });
            if is_yearly
                || story.is_background(line, start)
                || around.iter().any(|token| HABITUAL.has(token.key))
            {
                continue;
            }
            let is_total = (line.is_on_topic || line.position < 8)
                && around.iter().any(|token| REVISING.has(token.key));
            let is_stale = before.iter().any(|token| SUPERSEDED.has(token.key)) && !is_total;
            let is_extra = toll.harm == Harm::Dead
                && line.tokens[start..end].windows(2).enumerate().any(|(at, pair)| {
                    ADDITIONAL.has(pair[0].key) && pair[1].key != const { key("than") } && at < 3
                });
            let weight = line.weight
                * if is_total { 2.0 } else { 1.0 }
                * if is_stale || is_extra { 0.3 } else { 1.0 }
                * if toll.is_exact && !around.iter().any(|token| PARTIAL.has(token.key)) {
                    1.0
                } else {
                    0.5
                }
                * if line.is_on_topic || line.position < 3 || is_total { 1.0 } else { 0.6 };
            if weight > Bar::High.least(story) - 0.06 {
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
pub(super) fn latest(story: &Story) -> Option<Verdict> {
    let reports = reports(story);
    let current = [Harm::Dead, Harm::Injured, Harm::Missing].map(|harm| latest_of(&reports, harm));
    let mut known = current.iter().flatten();
    let main = known.clone().find(|report| report.toll.value > 0).or_else(|| known.next())?;
    let is_current = |report: &&Report| {
        current[report.toll.harm as usize]
            .is_some_and(|latest| latest.toll.value == report.toll.value)
    };
    let mut tokens = main.toll.tokens;
    for other in reports
        .iter()
        .filter(|report| report.line == main.line && report.toll.harm != main.toll.harm)
        .filter(is_current)
    {
        let next = other.toll.tokens;
        if next.start <= tokens.end + 3 && tokens.start <= next.end + 3 {
            tokens = Span { start: tokens.start.min(next.start), end: tokens.end.max(next.end) };
        }
    }
    let agreeing =
        reports.iter().filter(|report| report.toll.harm == main.toll.harm).filter(is_current);
    let mut lines = Vec::new();
    for report in agreeing {
        lines.push(report.line);
    }
    Some(Verdict { answer: Finding { line: main.line, tokens, weight: main.weight }, lines })
}
