//! Whether a line break ends something, or only wraps it.

use super::credits::{is_byline, is_date_line, is_field};
use super::lists::{heading_level, marker};
use super::view::{View, is_dash, is_terminator};
use super::word_list::words;
use super::words::{BEFORE_NUMBERS, NEVER_LAST, OPENERS, TITLES};
use crate::text::{Case, Gap, Habit, Kind, Span, Token};

/// No one wraps lines that are longer than this many characters.
const WIDEST_WRAP: usize = 160;
/// A line that a sentence leaves across a blank line is at least this long.
const NARROWEST_WRAP: usize = 28;

/// What the text as a whole shows of its line breaks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wrapping {
    /// The usual length of the lines that plainly stop in mid-sentence.
    At(usize),
    /// It has whole paragraphs on one line.
    Never,
    Unknown,
}

/// The lines of a text. Two that a hyphen joins are one.
pub struct Lines<'a> {
    page: View<'a>,
    /// The first token of each line, and then the number of tokens.
    starts: Vec<u32>,
    wrapping: Wrapping,
}

impl<'a> Lines<'a> {
    pub fn new(page: View<'a>, most: usize) -> Self {
        let mut starts = Vec::with_capacity(64);
        let mut at = 0;
        while starts.len() < most
            && let Some(skipped) = page.tokens[at..].iter().position(|token| token.gap >= Gap::Line)
        {
            starts.push((at + skipped) as u32);
            at += skipped + 1;
        }
        starts.push(page.len() as u32);
        let mut lines = Self { page, starts, wrapping: Wrapping::Unknown };
        lines.wrapping = lines.measure_wrapping();
        lines
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// A line's tokens, which are none beyond the last line.
    pub fn span(&self, index: usize) -> Span {
        match self.starts.get(index..index + 2) {
            Some(&[start, end]) => Span { start, end },
            _ => Span::default(),
        }
    }

    pub fn line(&self, index: usize) -> View<'a> {
        self.page.part(self.span(index))
    }

    fn measure_wrapping(&self) -> Wrapping {
        let (mut counts, mut total, mut long_lines) = ([0u32; WIDEST_WRAP / 2], 0, 0);
        for index in 0..self.count() {
            let line = self.line(index);
            long_lines +=
                u32::from(line.len() > 22 && line.span().len() > 120 && line.is_terminated());
            if line.last().is_word()
                && line.len() > 3
                && (unquoted(self.line(index + 1)).is_lower(0) || dangles(line))
                && let Some(count) = counts.get_mut(width_of(line) / 2)
            {
                *count += 1;
                total += 1;
            }
        }
        let mut seen = 0;
        let median = counts.iter().position(|count| {
            seen += count;
            seen * 2 > total
        });
        match median {
            // A stray break or two among many long lines is no sign of wrapping.
            Some(half) if total as usize * 150 > self.page.len() && total * 2 > long_lines => {
                Wrapping::At(half * 2 + 1)
            }
            _ if long_lines > 0 => Wrapping::Never,
            _ => Wrapping::Unknown,
        }
    }

    /// Whether line `index`, in a block that began at line `first`, continues on the next.
    pub fn runs_on(&self, index: usize, first: usize, is_item: bool) -> bool {
        let (line, next) = (self.line(index), self.line(index + 1));
        if next.at(0).gap == Gap::Paragraph {
            return self.runs_over_blank(index, first);
        }
        let next = unquoted(next);
        if stands_alone(line) || stands_alone(next) || opens_block(next) {
            return false;
        }
        let is_full = self.is_full(index, first);
        if marker(next, 0).is_some() {
            // Wrapping can leave a dash, or a number and its full stop, at the start of a line.
            let is_doubtful = is_dash(next.mark(0)) || next.at(0).is_word() || next.mark(0) == '(';
            let needs_more = !line.is_terminated() && !line.last().is_mark(':') && !is_item;
            return is_doubtful
                && is_full
                && (needs_more || BEFORE_NUMBERS.has(line.last_word().key));
        }
        if line.is_terminated() {
            return self.runs_past_stop(index, first, is_full);
        }
        if next.is_lower(0) {
            if index == first && is_byline(next) && !next.any(is_stop) && line.at(0).has_capital() {
                return false;
            }
            let is_list = index == first && line.len() < 4 && next.len() < 4;
            let is_uncased = !self.has_capitals(first, index);
            return dangles(line)
                || if is_list { next.is_terminated() } else { is_full || !is_uncased };
        }
        if dangles(line) && (line.len() > 4 || index > first) && width_of(line) < WIDEST_WRAP {
            return true;
        }
        let could_be_title = index == first || self.line(index - 1).is_terminated();
        is_full
            && !(could_be_title && is_title(line, next))
            && !(index == 0 && is_headline(line, next))
    }

    /// A full line that ends with a full stop may or may not end its paragraph.
    fn runs_past_stop(&self, index: usize, first: usize, is_full: bool) -> bool {
        let (line, next) = (self.line(index), unquoted(self.line(index + 1)));
        let word = line.before(line.len(), 2);
        let is_title = NEVER_LAST.has(word.key) || (TITLES.has(word.key) && word.has_capital());
        let is_wrapped = matches!(self.wrapping, Wrapping::At(_));
        // After a plain full stop little is lost by a wrong break, so the line must be quite full.
        let had_room = || matches!(self.wrapping, Wrapping::At(wrap) if word.span.len() > 5 && !next.is_lower(0) && width_with_word(line, next) + 2 <= wrap);
        let is_heading = || {
            !next.is_terminated()
                && self.line(index + 2).at(0).gap == Gap::Line
                && !self.is_full(index + 1, first)
        };
        is_title
            || (is_wrapped && is_full && !had_room() && !is_heading())
            || (next.is_lower(0) && width_of(line) < WIDEST_WRAP && self.has_capitals(first, index))
    }

    /// Whether a sentence goes on after a blank line, as at a page break or in a double-spaced
    /// copy.
    fn runs_over_blank(&self, index: usize, first: usize) -> bool {
        let (line, next) = (self.line(index), self.line(index + 1));
        if !(line.last().is_word() || line.last().is_mark(','))
            || !next.at(0).is_word()
            || stands_alone(next)
            || !(NARROWEST_WRAP..WIDEST_WRAP).contains(&width_of(line))
        {
            return false;
        }
        if !next.is_lower(0) {
            let is_double_spaced = index > first && line.at(0).gap == Gap::Paragraph;
            return matches!(self.wrapping, Wrapping::At(_))
                && next.len() > 1
                && (is_double_spaced || (dangles(line) && line.last().is_word()))
                && self.is_full(index, first);
        }
        let goes_on = index > first || next.has_mark('.') || self.line(index + 2).is_lower(0);
        dangles(line) || (goes_on && self.has_capitals(first, index))
    }

    /// Whether the next line's first word would not have fitted on this one.
    fn is_full(&self, index: usize, first: usize) -> bool {
        let (line, next) = (self.line(index), unquoted(self.line(index + 1)));
        if self.wrapping == Wrapping::Never && index == first {
            return false;
        }
        let width = width_of(line);

        let is_unspaced = line.last_word().kind == Kind::Unspaced;
        let needed = if is_unspaced { width + 1 } else { width_with_word(line, next) };
        if let Wrapping::At(wrap) = self.wrapping {
            // Type that is not monospaced gives lines of uneven length.
            let is_joined = || line.span().of(line.text).contains(['\n', '\r']);
            return needed * 6 > wrap * 5 && (width * 2 < wrap * 3 || is_joined());
        }
        let widest = width_of(next).max(width_of(self.line(index.saturating_sub(1).max(first))));
        let is_prose =
            is_unspaced || index > first || next.last().case == Case::Upper || next.any(is_stop);
        (if is_unspaced { 18 } else { 40 }..=100).contains(&width) && needed >= widest && is_prose
    }

    /// Whether the latest lines of a block hold any capital.
    #[inline(never)]
    fn has_capitals(&self, first: usize, index: usize) -> bool {
        let recent = self.span(first.max(index.saturating_sub(3))).through(self.span(index));
        self.page.part(recent).any(Token::has_capital)
    }
}

/// Whether a line that happens to be full is a title or a credit above `next`.
fn is_title(line: View, next: View) -> bool {
    let is_credit = |line| is_field(line) || is_byline(line) || is_date_line(line);
    let starts_afresh = next.at(0).case == Case::Title
        && OPENERS.has(next.at(0).key)
        && next.is_lower(1)
        && !next.written(0).contains(['\'', '’']);
    (starts_afresh && line.last().is_word() && !line.any(is_stop))
        || (is_credit(line) && !line.has_mark('('))
        || (is_credit(next) && !next.any(is_stop))
}

/// The first line of all needs less to show it: no sentence would go on as `next` starts.
fn is_headline(line: View, next: View) -> bool {
    let opener = next.at(0);
    let is_shouted = !line.any(|token| token.kind == Kind::Word && token.case != Case::Upper);
    let ends_in_name = line.last().has_capital() || line.last().usage.is_stop();
    let is_ordinary = next.is_common(0)
        || (opener.usage.habit() == Habit::Either && next.written(0).ends_with('s'));
    let is_repeated = opener.is_content() && line.any(|token| token.term == opener.term);
    opener.case == Case::Title
        && line.last().is_word()
        && !line.any(|token| is_stop(token) || token.is_mark('('))
        && next.is_lower(1)
        && (is_shouted || is_repeated || (is_ordinary && !ends_in_name))
}

fn is_stop(token: &Token) -> bool {
    token.mark().is_some_and(is_terminator)
}

/// A line without the `>` marks of a quoted email.
#[inline(never)]
fn unquoted(line: View) -> View {
    line.from(line.tokens.iter().take_while(|token| token.is_mark('>')).count())
}

/// In characters, counting an accented letter once however it is encoded.
#[inline(never)]
fn width_of(line: View) -> usize {
    let bytes = line.span().of(line.text).as_bytes();
    let counts = |byte: &&u8| !matches!(**byte, 0x80..=0xBF | 0xCC | 0xCD);
    bytes[..bytes.len().min(WIDEST_WRAP * 4)].iter().filter(counts).count()
}

/// The width that a line would have with the first word of the next.
fn width_with_word(line: View, next: View) -> usize {
    let word = 1 + next.from(1).tokens.iter().take_while(|token| token.gap == Gap::None).count();
    width_of(line) + 1 + width_of(next.until(word))
}

/// Whether a line stops where no title or sentence could.
#[inline(never)]
fn dangles(line: View) -> bool {
    words!(NEEDS_MORE = "the a an of and or to with from by for that at its their");
    let last = line.last();
    (NEEDS_MORE.has(last.key) && (last.case != Case::Upper || last.span.len() > 1))
        || matches!(last.mark(), Some(',' | '(' | '“' | '，' | '、'))
}

/// A rule, an empty quoted line, a subtitle's timing, "Page 2", "Page 2 of 9" or "- 2 -".
#[inline(never)]
fn stands_alone(line: View) -> bool {
    let is_labelled = || line.written(0) == "Page" && (line.len() == 2 || line.number(3).is_some());
    let is_flanked = is_dash(line.mark(0)) && is_dash(line.mark(2));
    line.len() == 0
        || is_rule(line)
        || (line.at(0).kind == Kind::Number && line.written(1) == "--" && line.mark(2) == '>')
        || (line.len() <= 4 && line.number(1).is_some() && (is_flanked || is_labelled()))
}

fn opens_block(line: View) -> bool {
    heading_level(line).is_some()
        || (is_fence(line) && line.len() < 4)
        || (line.mark(0) == '|' && line.last().is_mark('|'))
        || line.mark(0) == '©'
        || is_field(line)
}

/// Whether a line is only marks, as a rule across the page is.
#[inline(never)]
pub fn is_rule(line: View) -> bool {
    matches!(line.mark(0), '-' | '_' | '=' | '*' | '~' | '#' | '─')
        && line.span().len() >= 3
        && !line.any(|token| token.key != line.at(0).key)
}

pub fn is_fence(line: View) -> bool {
    matches!(line.mark(0), '`' | '~') && line.at(0).span.len() >= 3
}
