//! Lines into blocks: paragraphs, list items, headings and code.

use super::lines::{Lines, is_fence, is_rule};
use super::lists::{heading_level, marker};
use super::view::View;
use crate::text::{Gap, Span};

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

/// Groups the text's lines, of which it finds `most` at most.
pub fn find(page: View, most: usize) -> Vec<Block> {
    let lines = Lines::new(page, most);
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
            while index + 1 < lines.count() && lines.runs_on(index, first, form == Form::Item) {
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

impl Lines<'_> {
    /// The line that closes the code fence which opens at `index`.
    fn fence_end(&self, index: usize) -> Option<usize> {
        let open = self.line(index);
        // Wire copy opens a nested quotation with three backticks too.
        if !is_fence(open) || open.tokens.iter().skip(2).filter(|t| !t.is_word()).count() > 6 {
            return None;
        }
        let is_bare = open.tokens.iter().skip(2).all(|token| token.gap == Gap::None);
        if !is_bare && !open.has_mark('=') {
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

fn underline_level(line: View) -> Option<u8> {
    let level = "=-".find(line.mark(0))?;
    (line.len() == 1 && is_rule(line) && line.at(0).gap == Gap::Line).then_some(level as u8 + 1)
}
