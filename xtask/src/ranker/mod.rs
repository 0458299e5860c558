//! Trains the default method into `tables/ranker.bin`.

mod examples;
mod lesson;
mod network;
mod restore;
mod training;
mod wording;

use anyhow::Result;
use gistmark::article::Depth;
use gistmark::lexicon::Lexicon;
use gistmark::tuning::References;
use gistmark::{Length, Tables};

use crate::store;
use examples::{FOLDS, Source};
use lesson::Lesson;

fn knob(name: &str, default: f32) -> f32 {
    gistmark::methods::learned::KNOBS.with_borrow(|knobs| {
        knobs.iter().find(|knob| knob.0 == name).map_or(default, |knob| knob.1)
    })
}

fn set(settings: &str) {
    gistmark::methods::learned::KNOBS.set(
        settings
            .split(',')
            .filter_map(|s| s.split_once('='))
            .map(|(k, v)| (k.to_string(), v.parse().unwrap()))
            .collect(),
    );
}

struct Loss<'a>(&'a Lesson<'a>, usize);
impl gistmark::methods::learned::Observer for Loss<'_> {
    fn story(&mut self, _: &[f32; 7], _: usize) {
        self.1 += 1;
    }
}

pub fn run(arguments: &[String]) -> Result<()> {
    let t = std::time::Instant::now();
    let tables = store::tables();
    let lexicon = Lexicon::new(&tables)?;
    let (mut examples, for_words) = examples::training(&lexicon)?;
    let only = std::env::var("ONLY").unwrap_or_default();
    examples
        .retain(|e| only.is_empty() || (only == "multi") == (e.inputs.len() + e.known.len() > 1));
    let mut counts = None;
    let mut wording = match (std::fs::read("/tmp/w.words"), std::fs::read("/tmp/w.pairs")) {
        (Ok(words), Ok(pairs)) => wording::Wording { words, pairs },
        _ => {
            let w = wording::fit(&wording::tally(&for_words, &tables)?, &tables)?;
            std::fs::write("/tmp/w.words", &w.words)?;
            std::fs::write("/tmp/w.pairs", &w.pairs)?;
            w
        }
    };
    let lessons = examples
        .iter()
        .map(|example| Lesson::new(example, &tables, Depth::Sentences))
        .collect::<Result<Vec<_>>>()?;
    eprintln!("read {:?}", t.elapsed());

    if arguments.is_empty() {
        return store::save(
            "ranker.bin",
            &training::train(&lessons.iter().collect::<Vec<_>>(), &wording, &tables, None)?,
        );
    }
    let development = if only == "multi" { Vec::new() } else { examples::development(&lexicon)? };
    let development = development
        .iter()
        .map(|example| Lesson::new(example, &tables, Depth::Sentences))
        .collect::<Result<Vec<_>>>()?;
    let mut models = Vec::new();
    for settings in arguments {
        set(settings);
        if knob("L", 0.0) > 0.0 {
            if knob("W", 0.0) > 0.0 {
                wording = wording::fit(
                    counts.get_or_insert_with(|| wording::tally(&for_words, &tables).unwrap()),
                    &tables,
                )?;
            }
            training::train(&lessons.iter().collect::<Vec<_>>(), &wording, &tables, None)?;
            println!("{settings}");
            continue;
        }
        if models.is_empty() || settings.starts_with("T,") {
            models.clear();
            for fold in 0..FOLDS {
                let seen: Vec<_> =
                    lessons.iter().filter(|lesson| lesson.example.fold != Some(fold)).collect();
                models.push(training::train(&seen, &wording, &tables, None)?);
            }
        }
        let mut line = format!("{settings:24}");
        for source in [
            Source::Abstracts,
            Source::Cnn,
            Source::DailyMail,
            Source::Clusters,
            Source::Queries,
            Source::Updates,
            Source::Variations,
        ] {
            let (mut sums, mut n, mut split) = ([0.0; 3], 0.0, 0);
            for (index, lesson) in lessons
                .iter()
                .filter(|l| l.example.fold.is_some())
                .chain(&development)
                .filter(|l| l.example.source == source)
                .enumerate()
            {
                let ranker = &models[lesson.example.fold.unwrap_or(index as u32 % FOLDS) as usize];
                let mut seen = Loss(lesson, 0);
                let summary = lesson.summarize(&Tables { ranker, ..tables }, &mut seen)?;
                let summary = if knob("LEAD", 0.0) > 0.0 {
                    let a = lesson.collection.articles.last().unwrap();
                    let all: Vec<String> =
                        a.body().map(|s| s.span.of(a.content.text).to_string()).collect();
                    if lesson.example.length == Length::Words(100) {
                        vec![
                            all.join(" ")
                                .split_whitespace()
                                .take(100)
                                .collect::<Vec<_>>()
                                .join(" "),
                        ]
                    } else {
                        all.into_iter().take(3).collect()
                    }
                } else {
                    summary
                };
                split += usize::from(seen.1 > 1);
                let is_recall = lesson.example.length == Length::Words(100);
                let references: Vec<&str> =
                    seen.0.example.references.iter().map(String::as_str).collect();
                let mut references = References::new(&references, is_recall.then_some(100));
                let prepared: Vec<_> = summary.iter().map(|s| references.prepare(s)).collect();
                for (sum, score) in sums.iter_mut().zip(references.score(&prepared)) {
                    *sum += 100.0 * if is_recall { score.recall } else { score.f1 };
                }
                sums[2] += summary.iter().map(|s| s.split(' ').count()).sum::<usize>() as f64;
                n += 1.0;
            }
            if n > 0.0 {
                line += &format!(
                    " | {} {:.2}/{:.2} {:.0}w",
                    &format!("{source:?}")[..3],
                    sums[0] / n,
                    sums[1] / n,
                    sums[2] / n
                );
                if split > 0 {
                    line += &format!(" s{split}");
                }
            }
        }
        println!("{line}");
    }
    eprintln!("done {:?}", t.elapsed());
    Ok(())
}
