//! Counts the news corpora into `tables/lexicon.bin`.

use std::collections::HashMap;

use anyhow::Result;
use gistmark::lexicon::{Entry, Lexicon, STOP_WORDS, StemRule, stem};
use gistmark::text::{Folded, Gap, Habit, Kind, Token, Usage, WordKey, tokenize};

use crate::perfect_hash::Index;
use crate::{corpora, store};

/// Each costs about 3.5 bytes of download.
const FORMS: usize = 21_000;

/// What an article of each source counts for. The two largest lean to recent American politics.
const SOURCES: [(&str, u32); 4] =
    [("news/realtimeqa", 2), ("news/allsides", 1), ("news/bbc", 4), ("news/wikinews", 8)];

#[derive(Default)]
struct DocumentCount {
    weight: u32,
    last_document: u32,
}

impl DocumentCount {
    fn see(&mut self, document: u32, weight: u32) {
        if std::mem::replace(&mut self.last_document, document) != document {
            self.weight += weight;
        }
    }
}

struct Form {
    rule: StemRule,
    /// The stem, and whether it is a stop word's.
    term: (WordKey, bool),
    documents: DocumentCount,
    mid_sentence: u32,
    capitalised: u32,
}

impl Form {
    fn new(token: &Token, text: &str) -> Self {
        let is_stop = STOP_WORDS.has(token.key);
        let form = Folded::new(token.span.of(text));
        let mut stemmed = form.clone();
        if token.kind == Kind::Word && !is_stop {
            stemmed.shorten(stem);
        }
        Self {
            rule: StemRule::between(form.bytes(), stemmed.bytes()),
            term: (stemmed.key(), is_stop),
            documents: DocumentCount::default(),
            mid_sentence: 0,
            capitalised: 0,
        }
    }

    fn habit(&self) -> Habit {
        if self.capitalised * 10 <= self.mid_sentence {
            Habit::Common
        } else if self.capitalised * 10 > self.mid_sentence * 9 {
            Habit::Proper
        } else {
            Habit::Either
        }
    }
}

#[derive(Default)]
struct Counts {
    forms: HashMap<WordKey, Form>,
    terms: HashMap<(WordKey, bool), DocumentCount>,
    documents: u32,
    total_weight: u32,
}

impl Counts {
    fn add(&mut self, text: &str, weight: u32) {
        self.documents += 1;
        self.total_weight += weight;
        let mut after_lower_case = false;
        for token in tokenize(text, &|_| false) {
            if token.is_word() && token.kind != Kind::Link {
                let form = self.forms.entry(token.key).or_insert_with(|| Form::new(&token, text));
                form.documents.see(self.documents, weight);
                self.terms.entry(form.term).or_default().see(self.documents, weight);
                // Elsewhere a capital may only mark a sentence's start, or a title.
                if after_lower_case && token.gap == Gap::Space {
                    form.mid_sentence += 1;
                    form.capitalised += u32::from(token.has_capital());
                }
                after_lower_case =
                    !token.has_capital() || (after_lower_case && !STOP_WORDS.has(token.key));
            } else {
                after_lower_case &= token.is_mark(',');
            }
        }
    }

    fn entry(&self, form: &Form) -> Entry {
        let share = self.terms[&form.term].weight as f32 / self.total_weight as f32;
        Entry {
            rule: form.rule,
            idf: -libm::logf(share),
            usage: Usage::new(form.habit(), form.term.1),
        }
    }
}

pub fn run(_arguments: &[String]) -> Result<()> {
    let mut counts = Counts::default();
    for (source, weight) in SOURCES {
        for article in corpora::articles(source)? {
            counts.add(&article.text, weight);
        }
    }
    let mut forms: Vec<_> = counts.forms.iter().collect();
    forms
        .sort_by_key(|(key, form)| (!form.term.1, std::cmp::Reverse(form.documents.weight), **key));
    forms.truncate(FORMS);

    let index = Index::build(&forms.iter().map(|form| form.0.0).collect::<Vec<_>>())?;
    let entries: Vec<[u8; 2]> = forms.iter().map(|form| counts.entry(form.1).to_bytes()).collect();
    let plane = |byte: usize| index.arrange(entries.iter().map(|entry| entry[byte]));
    let highest = entries.iter().map(|entry| entry[1] & 127).max().unwrap_or(0);
    println!(
        "{} articles, {} forms, highest idf {}",
        counts.documents,
        counts.forms.len(),
        f32::from(highest) * Entry::IDF_STEP
    );
    let sections = [&index.pilots[..], &index.fingerprints, &plane(0), &plane(1), &[highest]];
    store::save("lexicon.bin", &Lexicon::FORMAT.write(&sections))
}
