//! The places where a name can be: runs of capitalised words and what may join them.
//! The model sees only these and their neighbours, which is about a third of a news article.

use super::casing::{Evidence, is_shouted};
use super::setting::Setting;
use super::words::{HEADS, JOINERS, NEVER_FIRST, PARTICLES, SUFFIXES, WEEKDAYS};
use crate::structure::{Role, Sentence};
use crate::text::{Case, Gap, Habit, Kind, Span, TermId, Token, Usage, WordKey, key};

/// How many tokens on each side of a word the model reads.
pub const REACH: usize = 2;
/// A run is cut once it is this long, which no name is.
const LONGEST_RUN: usize = 24;
/// The most tokens in a run, with the joining words that may carry it past [`LONGEST_RUN`].
pub(super) const RUN_ROOM: usize = LONGEST_RUN + 8;
/// A batch is handed on when it has this many cells, about 12,000 words of news, to bound memory.
const BATCH_CELLS: usize = 6000;

/// A token as the model sees it.
#[derive(Clone, Copy)]
pub struct Cell {
    /// With the case that it would have in prose. Its span is empty beyond a sentence's edge.
    pub token: Token,
    /// Whether that case is a guess.
    pub is_guessed: bool,
    /// Whether its span is in the headline, not the text.
    pub in_headline: bool,
}

/// Tokens that may hold names.
#[derive(Clone, Copy)]
pub struct Run {
    /// Its indices in the batch's cells. [`REACH`] more cells stand on each side.
    pub cells: Span,
    /// The index of its first token in the text or headline.
    pub first_token: u32,
    /// What its place on the page says of it.
    pub(super) setting: Setting,
}

/// The candidates of an article, or of a stretch of a very long one.
#[derive(Default)]
pub struct Batch {
    /// The runs and their surroundings.
    pub cells: Vec<Cell>,
    /// In order, the headline's first.
    pub runs: Vec<Run>,
}

fn edge() -> Token {
    Token {
        span: Span { start: 0, end: 0 },
        key: WordKey::of_mark('\n'),
        term: TermId::NONE,
        kind: Kind::Mark,
        case: Case::Lower,
        gap: Gap::Space,
        usage: Usage::default(),
    }
}

/// Hands each batch of an article to `take`.
pub fn batches(
    tokens: &[Token],
    sentences: &[Sentence],
    headline: &[Token],
    take: &mut dyn FnMut(&Batch),
) {
    let mut evidence = Evidence::default();
    let mut judge = |tokens: &[Token], role| {
        let is_shouted = is_shouted(tokens, role);
        if is_shouted {
            evidence.ask(tokens);
        }
        is_shouted
    };
    let is_headline_shouted = judge(headline, Role::Headline);
    let shouted: Vec<bool> =
        sentences.iter().map(|each| judge(&tokens[each.tokens.range()], each.role)).collect();
    evidence.gather(tokens, sentences, &shouted);

    let room = (tokens.len() * 2 / 3).min(BATCH_CELLS) + 2 * LONGEST_RUN;
    let batch = Batch { cells: Vec::with_capacity(room), runs: Vec::with_capacity(room / 4) };
    let mut collector = Collector { batch, evidence, seen: [false; _], take };
    collector.add(headline, None, Role::Headline, is_headline_shouted);
    for (sentence, is_shouted) in sentences.iter().zip(shouted) {
        if sentence.role != Role::Code {
            let first = Some(sentence.tokens.start);
            collector.add(&tokens[sentence.tokens.range()], first, sentence.role, is_shouted);
        }
    }
    (collector.take)(&collector.batch);
}

struct Collector<'a> {
    batch: Batch,
    evidence: Evidence,
    /// Marks the last words of the runs so far, by a few bits of their keys.
    seen: [bool; 512],
    take: &'a mut dyn FnMut(&Batch),
}

impl Collector<'_> {
    /// Passes over the runs of one word that are almost never names: a weekday, or an ordinary word
    /// that opens a sentence. "Stone said" is still read if "Ada Stone" came before.
    #[inline]
    fn is_worth_reading(&mut self, tokens: &[Token], run: Span) -> bool {
        let last = &tokens[run.end as usize - 1];
        let seen = &mut self.seen[last.key.0 as usize % 512];
        if run.len() == 1 {
            let opens = tokens.iter().rev().nth(1).is_none_or(|before| !before.is_word());
            let is_ordinary = last.case == Case::Title && last.usage.habit() == Habit::Common;
            if (opens && is_ordinary && !*seen) || WEEKDAYS.has(last.key) {
                return false;
            }
        }
        *seen = true;
        true
    }

    /// Adds the runs of a sentence that starts at the text's token `first`, or of the headline.
    #[inline(never)]
    fn add(&mut self, written: &[Token], first: Option<u32>, role: Role, is_shouted: bool) {
        let (recased, guesses) =
            if is_shouted { self.evidence.recase(written) } else { Default::default() };
        let tokens = if is_shouted { &recased } else { written };
        // Cells are counted from `REACH` before the sentence, so that its edges have indices.
        let (mut from, mut copied) = (0, 0);
        while let Some(run) = next_run(tokens, from) {
            from = run.end as usize;
            let setting = Setting::new(tokens, run, role, is_shouted);
            if !matches!(setting, Setting::Certain(_))
                && !self.is_worth_reading(&tokens[..from], run)
            {
                continue;
            }
            let Batch { cells, runs } = &mut self.batch;
            let wanted = copied.max(run.start as usize)..from + 2 * REACH;
            copied = wanted.end;
            let (edge, in_headline) = (edge(), first.is_none());
            for at in wanted.map(|at| at.wrapping_sub(REACH)) {
                let is_guessed = guesses.get(at) == Some(&true);
                cells.push(Cell {
                    token: *tokens.get(at).unwrap_or(&edge),
                    is_guessed,
                    in_headline,
                });
            }
            let end = cells.len() - REACH;
            let first_token = first.unwrap_or(0) + run.start;
            runs.push(Run { cells: Span::new(end - run.len(), end), first_token, setting });
            if cells.len() >= BATCH_CELLS {
                (self.take)(&self.batch);
                self.batch.cells.clear();
                self.batch.runs.clear();
                copied = 0;
            }
        }
    }
}

fn next_run(tokens: &[Token], from: usize) -> Option<Span> {
    let first =
        (from..tokens.len()).find(|&at| tokens[at].has_capital() && can_open(tokens, at))?;
    // "al-Rashid", "de Souza"
    let before = first.wrapping_sub(1 + usize::from(is_joint(tokens, first.wrapping_sub(1))));
    let has_particle = (from..first).contains(&before) && PARTICLES.has(tokens[before].key);
    let mut end = first + 1;
    while end - first < LONGEST_RUN
        && let Some(next) = next_word(tokens, end)
    {
        end = next + 1;
    }
    end += usize::from(tokens.get(end).is_some_and(|next| HEADS.has(next.key)));
    Some(Span::new(if has_particle { before } else { first }, end))
}

fn can_open(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    if !token.usage.is_stop() {
        return true;
    }
    let is_mid_sentence = at > 0 && tokens[at - 1].is_word();
    let is_initial = || tokens.get(at + 1).is_some_and(|next| next.is_mark('.'));
    match token.span.len() {
        1 => is_initial(),
        _ if NEVER_FIRST.has(token.key) => false,
        _ => {
            is_mid_sentence
                || token.case == Case::Upper
                || const { [key("will"), key("may")] }.contains(&token.key)
        }
    }
}

/// The next word that could belong to a name that has reached `end`.
fn next_word(tokens: &[Token], end: usize) -> Option<usize> {
    for at in end..tokens.len().min(end + 4) {
        let token = &tokens[at];
        // The lower-case half of "Jae-in" ends a name as well as a capital does.
        if token.has_capital() || (token.kind == Kind::Word && is_joint(tokens, at - 1)) {
            return Some(at);
        }
        let joins = match token.mark() {
            Some('&' | '.' | '\'' | '’') => true,
            Some(',') => tokens.get(at + 1).is_some_and(|next| SUFFIXES.has(next.key)),
            Some(_) => is_joint(tokens, at),
            None if at == end && token.key == const { key("the") } => false,
            None => JOINERS.has(token.key) | PARTICLES.has(token.key),
        };
        if !joins {
            break;
        }
    }
    None
}

/// Whether the token is a hyphen with no space on either side.
fn is_joint(tokens: &[Token], at: usize) -> bool {
    matches!(tokens.get(at..).unwrap_or_default(), [hyphen, next, ..]
        if matches!(hyphen.mark(), Some('-' | '‐' | '‑'))
            && hyphen.gap == Gap::None
            && next.gap <= Gap::Wrap)
}
