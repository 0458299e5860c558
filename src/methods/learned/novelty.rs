//! What the reader already knows.

use super::figures::recounts;
use super::likeness::SentenceIndex;
use super::pairs::pair_key;
use super::senses::{NEGATION, Senses};
use crate::article::Collection;
use crate::lexicon::IdMap;
use crate::select::Candidate;
use crate::text::{Habit, Kind, TermId, Token, WordKey, word_set};

word_set! {
    /// Words that settle or reverse a matter, and numbers in words.
    DECISIVE = "acquitted approved approves arrested banned blocked cancelled canceled captured charged
        cleared closed convicted dead defeated denied died dies dismissed dropped elected ended failed
        fell fired freed guilty halted innocent jailed killed lifted lost overturned passed postponed
        rejected rejects released reopened reopens rescued resigned resigns resumed reversed rose
        sentenced signed survived suspended upheld vetoed withdrawn withdrew won
        one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
        sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
        dozen dozens hundred hundreds thousand thousands million billion"
}

word_set! {
    /// Words that put an event in the future, or in doubt.
    PENDING = "will would may might could expected plans due"
}

/// How many of the known articles use each word and each pair.
pub(super) struct Known {
    /// The count, and the last article to add to it, from 1.
    words: Vec<(u16, u16)>,
    pairs: IdMap<(u16, u16)>,
    per_article: f32,
}

impl Known {
    pub fn new(collection: &Collection) -> Option<Self> {
        if collection.known.iter().all(|article| article.content.tokens.is_empty()) {
            return None;
        }
        let mut words = vec![(0, 0); collection.vocabulary.terms.len()];
        let mut pairs = IdMap::default();
        // Only pairs that the new articles use are ever asked for.
        for article in &collection.articles {
            for_each_pair(&article.content.tokens, |key| {
                _ = pairs.get_or_insert_with(key, || (0, 0))
            });
        }
        for (number, article) in (1..).zip(&collection.known) {
            let see = |(count, last): &mut (u16, u16)| {
                *count += u16::from(std::mem::replace(last, number) != number)
            };
            article.content.tokens.iter().for_each(|token| see(&mut words[token.term.index()]));
            for_each_pair(&article.content.tokens, |key| {
                pairs.get_mut(key).into_iter().for_each(see)
            });
        }
        Some(Self { words, pairs, per_article: 1.0 / collection.known.len() as f32 })
    }

    #[inline]
    pub fn share(&self, term: TermId) -> f32 {
        f32::from(self.words[term.index()].0) * self.per_article
    }

    pub fn pair_share(&self, first: TermId, second: TermId) -> f32 {
        let (count, _) =
            self.pairs.get(pair_key(first.index(), second.index())).unwrap_or_default();
        f32::from(count) * self.per_article
    }
}

fn for_each_pair(tokens: &[Token], mut visit: impl FnMut(u32)) {
    let mut previous = 0;
    for token in tokens.iter().filter(|token| token.kind != Kind::Mark) {
        visit(pair_key(std::mem::replace(&mut previous, token.term.index()), token.term.index()));
    }
}

/// For each candidate, whether the known articles already say what it says.
#[inline(never)]
pub(super) fn already_said(
    collection: &Collection,
    pool: &[Candidate],
    senses: &Senses,
) -> Vec<bool> {
    let mut read: Vec<&[Token]> = Vec::new();
    for article in &collection.known {
        read.extend(article.sentences.iter().map(|sentence| article.tokens_in(sentence)));
    }
    let mut index = SentenceIndex::new(read.len());
    let mut seen = IdMap::default();
    for tokens in &read {
        for token in *tokens {
            seen.get_or_insert_with(senses.of(token).unwrap_or(token.key).0, || 0u32);
        }
        index.take(tokens, senses, &collection.vocabulary);
        index.store();
    }
    let is_said = |candidate: &Candidate| {
        let weight = index.take(candidate.tokens(), senses, &collection.vocabulary);
        let unseen = index.unseen(|sense| seen.get(sense).is_some()) / weight;
        if unseen > 0.3 {
            return false;
        }
        index.search(4);
        // The less of it is new to the reader, the looser a match will do.
        let needed = 0.3 + unseen;
        let close = || index.matches.iter().filter(|found| found.shared >= 0.25 * weight);
        let sentence = Statement { tokens: candidate.tokens(), senses };
        let earlier = |number: u32| Statement { tokens: read[number as usize], senses };
        let mut closest = close().filter(|found| found.shared >= needed * weight);
        closest.any(|found| {
            let is_same_claim = found.shared >= 0.7 * weight.max(found.weight);
            !(is_same_claim && sentence.revises(&earlier(found.sentence)))
        }) && sentence.facts().all(|fact| close().any(|found| earlier(found.sentence).has(fact)))
    };
    pool.iter().map(is_said).collect()
}

struct Statement<'a> {
    tokens: &'a [Token],
    senses: &'a Senses,
}

impl Statement<'_> {
    fn has(&self, sense: WordKey) -> bool {
        self.tokens.iter().any(|token| self.senses.of(token) == Some(sense))
    }

    /// The figures, names, days and outcomes, any of which can make old wording news.
    fn facts(&self) -> impl Iterator<Item = WordKey> {
        let is_fact = |(at, token): &(usize, &Token)| {
            let is_name = token.has_capital() && (*at > 0 || token.usage.habit() != Habit::Common);
            is_name || matches!(token.kind, Kind::Number | Kind::Code) || DECISIVE.has(token.key)
        };
        self.tokens
            .iter()
            .enumerate()
            .filter(is_fact)
            .filter_map(|(_, token)| self.senses.of(token))
    }

    /// Whether this is `earlier` denied, recounted, come to pass, or with a word or two exchanged.
    fn revises(&self, earlier: &Statement) -> bool {
        let is_pending = |tokens: &[Token]| {
            tokens.iter().any(|token| !token.has_capital() && PENDING.has(token.key))
        };
        let (new, old) = (self.tokens, earlier.tokens);
        let same = |(a, b): &(&Token, &Token)| a.term == b.term;
        let head = new.iter().zip(old).take_while(same).count();
        let tail = new[head..].iter().rev().zip(old[head..].iter().rev()).take_while(same).count();
        let (put, taken) = (&new[head..new.len() - tail], old.len() - head - tail);
        let is_exchange = (1..=2).contains(&taken)
            && put.len() <= 2
            && old[head..head + taken].iter().any(Token::is_content);
        self.has(NEGATION) != earlier.has(NEGATION)
            || recounts(new, old, self.senses)
            || (is_pending(old) && !is_pending(new))
            || (is_exchange
                && put
                    .iter()
                    .filter_map(|token| self.senses.of(token))
                    .any(|sense| !earlier.has(sense)))
    }
}
