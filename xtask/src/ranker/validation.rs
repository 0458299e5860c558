//! ROUGE on what the model has not seen: held-out topics, and the development highlights.

use anyhow::Result;
use gistmark::methods::learned::Group;
use gistmark::tuning::References;
use gistmark::{Length, Tables};

use super::examples::{FOLDS, Source};
use super::lesson::Lesson;
use super::training::train;
use super::wording::Wording;

const REPORTED: [Source; 6] = [
    Source::Abstracts,
    Source::Cnn,
    Source::DailyMail,
    Source::Clusters,
    Source::Queries,
    Source::Updates,
];

/// Prints a Markdown table: the lead, then a row for each entry of `left_out`.
pub fn report(
    lessons: &[Lesson],
    development: &[Lesson],
    wording: &Wording,
    tables: &Tables,
    left_out: &[Option<Group>],
) -> Result<()> {
    let held_out: Vec<&Lesson> =
        lessons.iter().filter(|lesson| lesson.example.fold.is_some()).chain(development).collect();
    println!("| Features | {} |", REPORTED.map(|source| format!("{source:?}")).join(" | "));
    println!("|{}", "---|".repeat(REPORTED.len() + 1));
    print_row("The lead", &held_out, |lesson, _| Ok(lead(lesson)))?;
    for &without in left_out {
        let fit = |fold| {
            let seen: Vec<_> =
                lessons.iter().filter(|lesson| lesson.example.fold != Some(fold)).collect();
            train(&seen, wording, tables, without)
        };
        let rankers = (0..FOLDS).map(fit).collect::<Result<Vec<_>>>()?;
        let name = without
            .map_or("All".into(), |group| format!("Without {}", Group::NAMES[group as usize]));
        print_row(&name, &held_out, |lesson, index| {
            let ranker = &rankers[lesson.example.fold.unwrap_or(index % FOLDS) as usize];
            lesson.summarize(&Tables { ranker, ..*tables }, &mut ())
        })?;
    }
    Ok(())
}

/// The opening of the last article: three sentences, or 100 words cut in mid-sentence.
fn lead(lesson: &Lesson) -> Vec<String> {
    let article = &lesson.collection.articles[lesson.collection.articles.len() - 1];
    let sentences = article.body().map(|sentence| sentence.span.of(article.content.text));
    match lesson.example.length {
        Length::Sentences(count) => sentences.take(count as usize).map(String::from).collect(),
        _ => sentences.flat_map(str::split_whitespace).take(100).map(String::from).collect(),
    }
}

/// Recall where the budget is in words, and F1 where it is in sentences.
fn print_row(
    name: &str,
    lessons: &[&Lesson],
    summarize: impl Fn(&Lesson, u32) -> Result<Vec<String>>,
) -> Result<()> {
    print!("| {name} |");
    for source in REPORTED {
        let (mut sums, mut count) = ([0.0; 2], 0);
        for lesson in lessons.iter().filter(|lesson| lesson.example.source == source) {
            let is_recall = matches!(lesson.example.length, Length::Words(_));
            let references: Vec<&str> =
                lesson.example.references.iter().map(String::as_str).collect();
            let mut references = References::new(&references, is_recall.then_some(100));
            let summary = references.prepare(&summarize(lesson, count)?.join(" "));
            for (sum, score) in sums.iter_mut().zip(references.score([&summary])) {
                *sum += if is_recall { score.recall } else { score.f1 };
            }
            count += 1;
        }
        let [rouge1, rouge2] = sums.map(|sum| 100.0 * sum / f64::from(count));
        print!(" {rouge1:.2} / {rouge2:.2} |");
    }
    println!();
    Ok(())
}
