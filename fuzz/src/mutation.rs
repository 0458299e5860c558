//! Edits of whole words. The rules match hashed words, which edits of bytes mostly destroy.

use fastrand::Rng;
use libfuzzer_sys::fuzzer_mutate;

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
    let edited = words.concat();
    let size = edited.len().min(max_size);
    data[..size].copy_from_slice(&edited[..size]);
    size
}
