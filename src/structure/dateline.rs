//! The place, date and agency that open a wire story: `PORT ALDER, Texas (AP) --`.

use super::date::month;
use super::view::{View, is_dash};
use super::word_list::words;
use super::words::OPENERS;
use crate::text::{Case, Habit, Kind};

words! {
    /// Agencies whose name in brackets marks a dateline even with no dash after it.
    pub AGENCIES = "ap afp cnn reuters xinhua upi bloomberg dpa pti ani ians aap cp efe ansa tass
        kyodo yonhap bernama cnnmoney"
}

words! {
    /// Labels that look like a place in capitals.
    LABELS = "update breaking exclusive watch read related note correction warning video photo
        opinion analysis new live more also q a file"
}

/// The longest place and date, in tokens.
const LONGEST: usize = 16;

/// How many tokens of dateline `view` starts with. `is_lead` allows the forms that could be
/// something else later in an article.
pub fn length(view: View, is_lead: bool) -> Option<usize> {
    // Further down, only capitals or a bracket make one likely enough to look for.
    if !is_lead && view.at(0).case != Case::Upper && view.mark(0) != '(' {
        return None;
    }
    let mut place = place_length(view, is_lead);
    // A press release has a dash before its agency too.
    place += usize::from(
        place > 0
            && view.touches(place + 1)
            && is_dash(view.mark(place))
            && view.mark(place + 1) == '(',
    );
    let mut end = place;
    let mut is_agency = is_lead
        && is_dash(view.mark(place))
        && !view.touches(place)
        && AGENCIES.has(view.before(place, 1).key);
    if view.mark(place) == '(' {
        let close = (place + 2..place + 9).find(|&at| view.mark(at) == ')')?;
        is_agency = (place + 1..close).any(|at| AGENCIES.has(view.at(at).key)) && close - place < 6;
        if !is_agency && view.is_lower(place + 1) && !(is_lead && place == 0) {
            return None;
        }
        end = close + 1;
    }
    let has_brackets = end > place;
    let dashes = (end..end + 3).take_while(|&at| is_dash(view.mark(at))).count();
    let has_colon = view.mark(end) == ':';
    let next = view.word_from(end + dashes);
    let end = end + dashes + usize::from(has_colon);
    if end == 0 || end == dashes || (dashes == 0 && !has_colon && !is_agency) {
        return None;
    }
    // "(Joss Reeve/Reuters)" credits a picture.
    if view.until(end).from(place).has_mark('/') && dashes == 0 {
        return None;
    }
    if is_agency {
        return (dashes > 0 || !view.is_lower(next) || is_lead && !view.at(0).has_capital())
            .then_some(end);
    }
    let is_shouted = |at: usize| view.at(at).case == Case::Upper && view.at(at).span.len() > 1;
    let is_capitals = (is_shouted(0) || is_shouted(1)) && !is_shouted(next + 1);
    let is_label = LABELS.has(view.at(0).key) && (place == 1 || view.is_common(1));
    let is_named = view.tokens[..place]
        .iter()
        .any(|token| token.kind == Kind::Word && token.usage.habit() != Habit::Common);
    let is_sentence = view.len() > end + 5 && (!view.is_lower(next) || place == 0);
    let is_place = match () {
        _ if !is_lead => is_capitals && has_brackets && dashes > 0,
        _ if has_colon => is_capitals && is_named && !repeats_as_speaker(view, end),
        _ if is_capitals || has_brackets => true,
        _ if is_named
            && view.before(place, 1).kind == Kind::Number
            && month(view.before(place, 2).key).is_some() =>
        {
            true
        }
        _ => {
            is_named
                && place <= 6
                && view.is_terminated()
                && !has_second_dash(view, end)
                && (OPENERS.has(view.at(next).key) || view.at(0).usage.habit() == Habit::Proper)
        }
    };
    (is_place && is_sentence && !is_label).then_some(end)
}

/// How many tokens of label a copy has run into the paragraph that `view` starts.
pub fn label_length(view: View) -> Option<usize> {
    words!(RUN_IN = "story+highlights key+points key+takeaways assisted+summary generated+summary");
    let first = if view.mark(1) == '-' { 2 } else { 0 };
    let is_label = RUN_IN.has_pair(view.at(first).key, view.at(first + 1).key);
    (is_label
        && view.is_lower(first + 1)
        && view.at(view.word_from(first + 2)).has_capital()
        && view.mark(first + 2) != ':')
        .then_some(first + 2)
}

/// The tokens before the bracket, dash or colon, if they could all be part of a place or date.
fn place_length(view: View, is_lead: bool) -> usize {
    let is_uncased = is_lead && view.is_lower(0);
    let is_part = |&at: &usize| match view.mark(at) {
        'a' if is_uncased => {
            !view.at(at).usage.is_stop()
                || view.at(at).kind == Kind::Clitic
                || view.mark(at + 1) != 'a'
        }
        'a' => {
            !view.is_lower(at)
                || (at > 0
                    && view.at(at).span.len() <= 3
                    && view.at(at + 1).has_capital()
                    && view.before(at, 1).case == Case::Upper)
        }
        ',' | '/' | '\'' | '’' => at > 0,
        '.' => view.before(at, 1).span.len() <= 5,
        '-' => {
            view.at(at).span.len() == 1
                && ((view.touches(at) && view.touches(at + 1)) || is_uncased)
        }
        _ => false,
    };
    let length = (0..LONGEST).take_while(is_part).count();
    if is_uncased && view.mark(length) != '(' { 0 } else { length }
}

/// A pair of dashes is an aside: "Ansa Terrell — Velmouth's mayor — said".
fn has_second_dash(view: View, from: usize) -> bool {
    (from..from + 14).any(|at| {
        view.at(at).key == view.before(from, 1).key && view.written(at) == view.written(from - 1)
    })
}

/// A transcript's speaker says "I" or asks something; a news lead does not.
fn repeats_as_speaker(view: View, from: usize) -> bool {
    words!(PERSONAL = "i we you i'm we're thank thanks good welcome well");
    view.len() < from + 12 || (from..from + 12).any(|at| PERSONAL.has(view.at(at).key))
}
