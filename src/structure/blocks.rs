//! Lines into blocks: paragraphs, list items, headings and code.

use super::MOST_UNITS;
use super::credits::{is_byline, is_date_line, is_field};
use super::lists::{heading_level, marker};
use super::view::{View, is_dash, is_terminator};
use super::words::{NEVER_LAST, OPENERS, TITLES};
use crate::text::{Case, Gap, Kind, Span};

/// No one wraps lines that are longer than this many characters.
const WIDEST_WRAP: usize = 160;
/// A paragraph that holds only a wrapped line is at least this long.
const NARROWEST_WRAP: usize = 28;

/// Tokens that no sentence runs into or out of.
#[derive(Clone, Copy)]
pub struct Block {
    pub tokens: Span,
    pub form: Form,
}

/// What a block's markup says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Plain,
    Item,
    /// With its level, from 1.
    Heading(u8),
    Code,
    /// One line of the settings that open a Markdown file.
    FrontMatter,
}

/// Groups the text's lines.
pub fn find(page: View) -> Vec<Block> {
    let lines = Lines::new(page);
    let width = lines.wrap_width();
    let mut blocks: Vec<Block> = Vec::with_capacity(lines.count());
    let mut index = lines.front_matter_end();
    blocks.extend((0..index).map(|at| Block { tokens: lines.span(at), form: Form::FrontMatter }));
    while index < lines.count() {
        let (first, line) = (index, lines.line(index));
        let mut form = match heading_level(line) {
            Some(level) => Form::Heading(level),
            None if marker(line, 0).is_some() => Form::Item,
            None => Form::Plain,
        };
        if let Some(last) = lines.fence_end(index) {
            (form, index) = (Form::Code, last);
        } else if !matches!(form, Form::Heading(_)) {
            while index + 1 < lines.count() && lines.runs_on(index, first, form, width) {
                index += 1;
            }
            if let Some(level) = underline_level(lines.line(index + 1)).filter(|_| index == first)
                && !line.is_terminated()
                && !is_rule(line)
            {
                form = Form::Heading(level);
            }
        }
        blocks.push(Block { tokens: lines.span(first).through(lines.span(index)), form });
        index += 1;
    }
    blocks
}

struct Lines<'a> {
    page: View<'a>,
    /// The first token of each line, and then the number of tokens.
    starts: Vec<u32>,
}

impl<'a> Lines<'a> {
    fn new(page: View<'a>) -> Self {
        let mut starts = Vec::with_capacity(64);
        for (at, token) in page.tokens.iter().enumerate() {
            if token.gap >= Gap::Line && starts.len() < MOST_UNITS {
                starts.push(at as u32);
            }
        }
        starts.push(page.len() as u32);
        Self { page, starts }
    }

    fn count(&self) -> usize {
        self.starts.len() - 1
    }

    fn span(&self, index: usize) -> Span {
        match self.starts.get(index..index + 2) {
            Some(&[start, end]) => Span { start, end },
            _ => Span::default(),
        }
    }

    fn line(&self, index: usize) -> View<'a> {
        self.page.part(self.span(index))
    }

    /// The usual length of the lines that plainly stop in mid-sentence, if there are any.
    fn wrap_width(&self) -> Option<usize> {
        let (mut counts, mut total) = ([0u32; WIDEST_WRAP / 2], 0);
        for index in 1..self.count() {
            let (line, next) = (self.line(index - 1), unquoted(self.line(index)));
            if line.last().is_word()
                && line.len() > 3
                && (next.is_lower(0) || dangles(line))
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
        // A stray break or two among many long lines is no sign of wrapping.
        median.filter(|_| total as usize * 150 > self.page.len()).map(|half| half * 2 + 1)
    }

    /// Whether line `index`, in a block that began at line `first`, continues on the next.
    fn runs_on(&self, index: usize, first: usize, form: Form, wrap: Option<usize>) -> bool {
        let (line, whole_next) = (self.line(index), self.line(index + 1));
        let next = unquoted(whole_next);
        let is_terminated = line.is_terminated();
        if whole_next.at(0).gap == Gap::Paragraph {
            return !is_terminated && self.runs_over_blank(index, first, wrap);
        }
        if next.len() == 0
            || is_rule(line)
            || is_rule(next)
            || is_markup(next)
            || is_field(next)
            || next.mark(0) == '©'
            || is_page_number(next)
            || is_page_number(line)
        {
            return false;
        }
        let is_full = is_full(line, next, wrap, self.line(index.saturating_sub(1).max(first)));
        if marker(next, 0).is_some() {
            let is_clear = !is_dash(next.mark(0)) && !next.at(0).is_word();
            if is_clear || form == Form::Item || !is_full || line.last().is_mark(':') {
                return false;
            }
            return !is_terminated;
        }
        if is_terminated {
            let word = line.before(line.len(), 2);
            let is_title = NEVER_LAST.has(word.key) || (TITLES.has(word.key) && word.has_capital());
            return (is_full && wrap.is_some())
                || is_title
                || (next.is_lower(0) && self.has_capitals(first, index));
        }
        if next.is_lower(0) {
            let is_list = index == first && line.len() < 4 && next.len() < 4;
            let is_uncased = line.is_lower(0) && !self.has_capitals(first, index);
            return dangles(line)
                || if is_list { next.is_terminated() } else { is_full || !is_uncased };
        }
        if dangles(line) && (line.len() > 4 || index > first) {
            return true;
        }
        let starts_afresh = index == first
            && next.at(0).case == Case::Title
            && OPENERS.has(next.at(0).key)
            && next.is_lower(1)
            && line.tokens.iter().all(|token| token.mark().is_none_or(|mark| mark == '-'));
        let is_credit = |line| is_field(line) || is_byline(line) || is_date_line(line);
        is_full && !starts_afresh && !(index == first && (is_credit(line) || is_credit(next)))
    }

    /// Whether a sentence goes on after a blank line, as at a page break or in a double-spaced copy.
    fn runs_over_blank(&self, index: usize, first: usize, wrap: Option<usize>) -> bool {
        let (line, next) = (self.line(index), self.line(index + 1));
        let is_double_spaced = index > first && line.at(0).gap == Gap::Paragraph;
        if !(line.last().is_word() || line.last().is_mark(','))
            || !next.at(0).is_word()
            || is_page_number(next)
            || !(NARROWEST_WRAP..WIDEST_WRAP).contains(&width_of(line))
        {
            return false;
        }
        if !next.is_lower(0) {
            return wrap.is_some()
                && next.len() > 1
                && (is_double_spaced || dangles(line))
                && is_full(line, next, wrap, line);
        }
        let goes_on = index > first
            || next.any(|token| token.is_mark('.'))
            || self.line(index + 2).is_lower(0);
        dangles(line) || (goes_on && self.has_capitals(first, index))
    }

    /// Whether the latest lines of a block hold any capital.
    fn has_capitals(&self, first: usize, index: usize) -> bool {
        let recent = self.span(first.max(index.saturating_sub(3))).through(self.span(index));
        self.page.part(recent).tokens.iter().any(|token| token.has_capital())
    }

    /// The line that closes the code fence which opens at `index`.
    fn fence_end(&self, index: usize) -> Option<usize> {
        let open = self.line(index);
        // Wire copy opens a nested quotation with three backticks too.
        if !is_fence(open) || open.tokens.iter().skip(2).filter(|t| !t.is_word()).count() > 6 {
            return None;
        }
        let is_bare = open.tokens.iter().skip(2).all(|token| token.gap == Gap::None);
        if !is_bare && !open.tokens.iter().any(|token| token.is_mark('=')) {
            return None;
        }
        // An unclosed fence ends with its paragraph, rather than swallow the article.
        let later = index + 1..self.count().min(index + 500);
        let closes =
            |&at: &usize| is_fence(self.line(at)) && self.line(at).at(0).key == open.at(0).key;
        later.clone().find(closes).or_else(|| {
            let blank = later.clone().find(|&at| self.line(at).at(0).gap == Gap::Paragraph);
            Some(blank.unwrap_or(later.end) - 1)
        })
    }

    /// The number of lines of YAML or TOML front matter.
    fn front_matter_end(&self) -> usize {
        let is_edge = |line: View| line.len() == 1 && matches!(line.written(0), "---" | "+++");
        let has_setting =
            self.line(1).until(5).tokens.iter().any(|t| t.is_mark(':') || t.is_mark('='));
        if !is_edge(self.line(0)) || !has_setting {
            return 0;
        }
        (2..60).find(|&at| is_edge(self.line(at))).map_or(0, |last| last + 1)
    }
}

/// A line without the `>` marks of a quoted email.
fn unquoted(line: View) -> View {
    line.from(line.tokens.iter().take_while(|token| token.is_mark('>')).count())
}

/// In characters, counting an accented letter once however it is encoded.
fn width_of(line: View) -> usize {
    let bytes = line.span().of(line.text).as_bytes();
    let counts = |byte: &&u8| !matches!(**byte, 0x80..=0xBF | 0xCC | 0xCD);
    bytes.iter().take(WIDEST_WRAP * 4).filter(counts).count()
}

/// Whether the next line's first word would not have fitted on this one.
fn is_full(line: View, next: View, wrap: Option<usize>, previous: View) -> bool {
    let width = width_of(line);
    let word = 1 + next.tokens[1..].iter().take_while(|token| token.gap == Gap::None).count();
    let is_unspaced = line.last().kind == Kind::Unspaced;
    let needed = width + 1 + if is_unspaced { 0 } else { width_of(next.until(word)) };
    match wrap {
        // Type that is not monospaced gives lines of uneven length. A hyphen can join two lines.
        Some(wrap) => {
            needed * 8 > wrap * 7
                && (width * 2 < wrap * 3 || line.span().of(line.text).contains(['\n', '\r']))
        }
        None => {
            let widest = width_of(next).max(width_of(previous));
            let least = if is_unspaced { 18 } else { 40 };
            let is_prose = next.is_terminated()
                || next.tokens.iter().any(|token| token.mark().is_some_and(is_terminator))
                || next.last().case == Case::Upper
                || is_unspaced;
            (least..=100).contains(&width) && needed >= widest && is_prose
        }
    }
}

/// Whether a line stops where no title or sentence could.
fn dangles(line: View) -> bool {
    crate::text::word_set!(NEEDS_MORE = "the a an of and or to with from by for that at its their");
    let last = line.last();
    (NEEDS_MORE.has(last.key) && (last.case != Case::Upper || last.span.len() > 1))
        || matches!(last.mark(), Some(',' | '(' | '“' | '，' | '、'))
}

/// Whether a line is only marks, as a rule across the page is.
fn is_rule(line: View) -> bool {
    matches!(line.mark(0), '-' | '_' | '=' | '*' | '~' | '#' | '─')
        && line.span().len() >= 3
        && line.tokens.iter().all(|token| token.key == line.at(0).key)
}

/// "Page 2", "Page 2 of 9" or "- 2 -".
fn is_page_number(line: View) -> bool {
    let is_labelled = line.written(0) == "Page" && (line.len() == 2 || line.number(3).is_some());
    let is_flanked = is_dash(line.mark(0)) && is_dash(line.mark(2));
    line.len() <= 4 && line.number(1).is_some() && (is_labelled || is_flanked)
}

fn underline_level(line: View) -> Option<u8> {
    let level = "=-".find(line.mark(0))?;
    (line.len() == 1 && is_rule(line) && line.at(0).gap == Gap::Line).then_some(level as u8 + 1)
}

fn is_fence(line: View) -> bool {
    matches!(line.mark(0), '`' | '~') && line.at(0).span.len() >= 3
}

fn is_markup(line: View) -> bool {
    heading_level(line).is_some()
        || (is_fence(line) && line.len() < 4)
        || (line.mark(0) == '|' && line.last().is_mark('|'))
}
