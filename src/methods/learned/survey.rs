//! One pass over a story's words, counting what the networks need to know of each term.

use wide::f32x4;

use super::brief::Brief;
use super::network::{CONTEXT, flag, log};
use super::stories::Story;
use crate::select::Candidate;
use crate::text::{Kind, TermId, Token, WordKey};

/// A word in running text: its term's index in the survey, above four flags.
#[derive(Clone, Copy, Default)]
pub(super) struct Word(u32);

impl Word {
    #[inline]
    pub fn term(self) -> usize {
        (self.0 >> 4) as usize
    }

    /// Whether it is a capitalised content word.
    #[inline]
    pub fn is_name(self) -> bool {
        self.0 & 4 != 0
    }

    /// Whether it is one, and so is the token before.
    #[inline]
    pub fn continues_name(self) -> bool {
        self.0 & 8 != 0
    }

    #[inline]
    pub fn follows_mark(self) -> bool {
        self.0 & 2 != 0
    }

    /// Whether its article has not used the term before.
    #[inline]
    pub fn is_first_use(self) -> bool {
        self.0 & 1 != 0
    }
}

/// What a story does with one term. It has no padding, so a table of them is cleared in one go.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    /// Over its uses: 1, nearness to the top, continues a name, is in a name.
    pub by_use: f32x4,
    /// Over the articles that use it: 1, nearness of the first use, in the first sentence, recency.
    pub by_article: f32x4,
    pub id: TermId,
    /// The first sentence, from 1, of the last article to use it.
    last_article: u32,
    /// The share of headlines that hold it.
    pub headline: f32,
    pub key: WordKey,
    /// In news at large: idf, 1 unless it is a stop word, salience, cue.
    pub usage: f32x4,
}

/// The marks, numbers and names in a sentence.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    /// Where its words end in [`Survey::words`].
    pub end: u32,
    pub marks: u16,
    pub numbers: u16,
    /// Runs of capitalised content words, and the words in them after the first.
    pub names: u16,
    pub further_name_words: u16,
}

pub(super) struct Survey {
    pub words: Vec<Word>,
    /// One more than there are sentences: the first only says where words start.
    pub shapes: Vec<Shape>,
    pub terms: Vec<Tally>,
    /// 1 / the number of articles.
    pub per_article: f32,
    /// The same, but no less than for the largest clusters seen in training. It scales counts of uses.
    pub scale: f32,
    pub context: [f32; CONTEXT],
}

/// From 1 for an article's first sentence, falling towards 0.
#[inline]
pub(super) fn nearness(candidate: &Candidate) -> f32 {
    2.0 / (2.0 + candidate.position as f32)
}

#[inline]
pub(super) fn quoted_share(candidate: &Candidate) -> f32 {
    f32::from(candidate.sentence.quoting.quoted_tokens) / candidate.sentence.tokens.len() as f32
}

impl Survey {
    /// `local` has a zero for each term of the call, and is left so.
    #[inline(never)]
    pub fn new(story: &Story, brief: &Brief, local: &mut [u32]) -> Self {
        let tokens: usize =
            story.candidates.iter().map(|candidate| candidate.sentence.tokens.len()).sum();
        let mut survey = Self {
            words: vec![Word::default(); tokens + 1],
            shapes: Vec::with_capacity(story.candidates.len() + 1),
            terms: vec![Tally::default(); tokens.min(local.len()) + 2],
            per_article: 1.0 / story.articles as f32,
            scale: 1.0 / story.articles.min(10) as f32,
            context: [0.0; CONTEXT],
        };
        survey.count(story, brief, local);
        let headlines = survey.read_headlines(story, local);
        for tally in &mut survey.terms {
            local[tally.id.index()] = 0;
            let term = brief.task.collection.vocabulary.term(tally.id);
            let (salience, cue) = brief.model.salience_and_cue(term);
            tally.usage = f32x4::from([term.idf, flag(!term.is_stop), salience, cue]);
            tally.key = term.key;
        }
        // Sizes past those seen in training count as the largest seen.
        let words_per_article = (survey.words.len() as f32 * survey.per_article).min(3000.0);
        survey.context = [
            brief.brevity(),
            log(story.articles.min(12) as f32),
            survey.per_article.max(1.0 / 12.0),
            log(words_per_article.max(30.0)),
            headlines,
            flag(!brief.query.is_empty()),
            flag(brief.known.is_some()),
        ];
        survey
    }

    /// The words of the story's sentence at `index`.
    #[inline(always)]
    pub fn words_of(&self, index: usize) -> &[Word] {
        &self.words[self.shapes[index].end as usize..self.shapes[index + 1].end as usize]
    }

    /// Marks are counted as the first term, which is put right afterwards.
    fn count(&mut self, story: &Story, brief: &Brief, local: &mut [u32]) {
        let mut counter = Counter { words: 0, terms: 1, article_start: 0 };
        local[TermId::NONE.index()] = 1;
        self.shapes.push(Shape::default());
        for (number, candidate) in (1..).zip(story.candidates.iter()) {
            if candidate.position == 0 {
                counter.article_start = number;
            }
            let near = nearness(candidate);
            let by_naming = |continues, is_name| f32x4::from([1.0, near, continues, is_name]);
            let recency = brief.recency(candidate.article_index);
            let additions = [
                by_naming(0.0, 0.0),
                by_naming(0.0, 1.0),
                f32x4::ZERO,
                by_naming(1.0, 1.0),
                f32x4::ZERO,
                f32x4::from([1.0, near, flag(candidate.position == 0), recency]),
            ];
            let (words, terms) = (&mut self.words, &mut self.terms);
            self.shapes.push(counter.count(candidate.tokens(), &additions, local, words, terms));
        }
        // What is left of the first term is the possessive ending, taken as used once.
        self.terms[0] = Tally { by_use: f32x4::from([1.0, 0.0, 0.0, 0.0]), ..Tally::default() };
        self.words.truncate(counter.words);
        self.terms.truncate(counter.terms as usize);
    }

    /// Returns the share of articles that have a headline.
    fn read_headlines(&mut self, story: &Story, local: &[u32]) -> f32 {
        let firsts = story.candidates.iter().filter(|candidate| candidate.position == 0);
        let mut share = 0.0;
        for headline in firsts.filter_map(|first| first.article.headline.as_ref()) {
            share += self.per_article;
            for token in headline.tokens.iter().filter(|token| token.is_content()) {
                if let Some(index) = local[token.term.index()].checked_sub(1) {
                    let tally = &mut self.terms[index as usize];
                    tally.headline = share.min(tally.headline + self.per_article);
                }
            }
        }
        share
    }
}

/// How far the count of a story has come.
struct Counter {
    words: usize,
    terms: u32,
    article_start: u32,
}

impl Counter {
    /// Counts one sentence, with no branch that depends on the text. `additions` are to `by_use`, for
    /// each value of `naming`, and then to `by_article`, for a later use and for a first.
    #[inline(never)]
    fn count(
        &mut self,
        tokens: &[Token],
        additions: &[f32x4; 6],
        local: &mut [u32],
        words: &mut [Word],
        terms: &mut [Tally],
    ) -> Shape {
        let (mut after_mark, mut numbers, start) = (false, 0u32, self.words);
        // `naming` is 1 at the start of a name and 3 within one.
        let (mut naming, mut sums) = (0u32, f32x4::ZERO);
        let Self { words: mut word_count, terms: mut term_count, article_start } = *self;
        for token in tokens {
            let slot = &mut local[token.term.index()];
            term_count += u32::from(*slot == 0);
            *slot = std::hint::select_unpredictable(*slot == 0, term_count, *slot);
            let index = *slot - 1;
            let tally = &mut terms[index as usize];
            let is_first_use = tally.last_article < article_start;
            let is_name = u32::from(token.has_capital() & !token.usage.is_stop());
            naming = is_name | (naming & is_name) << 1;
            tally.by_use += additions[naming as usize & 3];
            sums += additions[naming as usize & 3];
            tally.by_article += additions[4 + usize::from(is_first_use)];
            (tally.id, tally.last_article) = (token.term, article_start);
            words[word_count] = Word(
                index << 4 | naming << 2 | u32::from(after_mark) << 1 | u32::from(is_first_use),
            );
            after_mark = token.kind == Kind::Mark;
            word_count += usize::from(!after_mark);
            numbers += u32::from(token.kind == Kind::Number);
        }
        (self.words, self.terms) = (word_count, term_count);
        let [_, _, further, in_names] = sums.round_int().to_array();
        Shape {
            end: self.words as u32,
            marks: (tokens.len() - (self.words - start)) as u16,
            numbers: numbers as u16,
            names: (in_names - further) as u16,
            further_name_words: further as u16,
        }
    }
}
