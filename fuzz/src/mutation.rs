//! Edits of whole words and JSON values. Edits of bytes mostly destroy both.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

const MARKS: [&str; 12] =
    [". ", ", ", "\n", "\n\n", "-", "-\n", ": ", " \"", "\" ", " (", ") ", "'s "];

/// A custom mutator, which leaves half of the turns to libFuzzer and its dictionary.
pub fn mutate_words(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    if size == 0 || random.bool() {
        return fuzzer_mutate(data, size, max_size);
    }
    let words = data[..size].split_inclusive(u8::is_ascii_whitespace);
    let mut words: Vec<Vec<u8>> = words.map(Vec::from).collect();
    let start = random.usize(..words.len());
    let end = words.len().min(start + random.usize(1..5));
    let run = words[start..end].to_vec();
    match random.u8(..8) {
        0 => words.truncate(end),
        1 => drop(words.drain(..start)),
        2 => drop(words.drain(start..end)),
        3 => words[start..end].iter_mut().for_each(|word| word.make_ascii_uppercase()),
        4 if run[0][0].is_ascii_alphabetic() => words[start][0] ^= b'a' ^ b'A',
        5 => {
            words[start] =
                [run[0].trim_ascii(), MARKS[random.usize(..MARKS.len())].as_ref()].concat()
        }
        6 => words[start] = run.concat().repeat(1 << random.u8(1..9)),
        _ => {
            let place = random.usize(..words.len());
            words.insert(place, run.concat());
        }
    }
    store(&words.concat(), data, max_size)
}

/// A custom mutator that keeps JSON well formed in half of the turns, by editing one value.
pub fn mutate_json(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = Rng::with_seed(seed.into());
    match serde_json::from_slice(&data[..size]) {
        Ok(mut file) if random.bool() => {
            edit_value(&mut file, &mut random);
            store(file.to_string().as_bytes(), data, max_size)
        }
        _ => fuzzer_mutate(data, size, max_size),
    }
}

fn edit_value(value: &mut Value, random: &mut Rng) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let field = random.usize(..fields.len());
            fields.values_mut().nth(field).into_iter().for_each(|it| edit_value(it, random));
        }
        Value::Array(items) if !items.is_empty() => {
            let at = random.usize(..items.len());
            match random.u8(..8) {
                0 => drop(items.remove(at)),
                1 => items.extend(vec![items[at].clone(); random.usize(..70)]),
                _ => edit_value(&mut items[at], random),
            }
        }
        Value::String(text) => text.push_str(MARKS[random.usize(..MARKS.len())]),
        _ => {
            let odd = json!([0, 1, 2, 3, 63, 64, 256, u32::MAX, -1, 1e-320, 1e12, 1e308]);
            // Any index past the end gives null.
            *value = odd[random.usize(..14)].clone();
        }
    }
}

fn store(edited: &[u8], data: &mut [u8], max_size: usize) -> usize {
    let size = edited.len().min(max_size);
    data[..size].copy_from_slice(&edited[..size]);
    size
}
