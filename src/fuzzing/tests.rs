//! A quick, seeded stand-in for the fuzzer, and the inputs with which it has found faults.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files::built_ins;
use crate::model::Chance;

const DICTIONARY: &str = include_str!("../../tests/fuzz/words.dict");

fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .into_iter()
        .flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The text with a few of its words dropped, repeated, swapped, or replaced from the dictionary.
fn mutated(text: &str, chance: &mut Chance) -> String {
    let known: Vec<&str> = DICTIONARY
        .lines()
        .filter_map(|line| line.strip_prefix('"')?.strip_suffix('"'))
        .collect();
    let mut words: Vec<String> = text
        .split_inclusive([' ', '\n'])
        .map(str::to_owned)
        .collect();
    for _ in 0..=chance.below(2) {
        let at = chance.below(words.len());
        let other = chance.below(words.len());
        match chance.below(5) {
            0 => words[at].clear(),
            1 => words[at] = words[other].clone(),
            2 => words.swap(at, other),
            3 => words[at] = format!("{} ", known[chance.below(known.len())]),
            _ => words.insert(at, format!("{} ", known[chance.below(known.len())])),
        }
    }
    words.concat()
}

/// Runs a target on its seeds and kept inputs, and on `count` mutations of the seeds.
fn exercise(name: &str, target: fn(&[u8]), mut seeds: Vec<String>, count: usize) {
    let read = |folder| {
        files_in(&format!("tests/fuzz/{folder}/{name}"))
            .into_iter()
            .map(|path| fs::read(path).unwrap())
    };
    seeds.extend(read("seeds").map(|bytes| String::from_utf8(bytes).unwrap()));
    let mut chance = Chance::new(7);
    let mutations: Vec<String> = seeds
        .iter()
        .cycle()
        .take(count)
        .map(|seed| mutated(seed, &mut chance))
        .collect();
    assert_eq!(mutations.len(), count, "{name} has no seeds");
    for input in read("found").chain(mutations.into_iter().map(String::into_bytes)) {
        let outcome = std::panic::catch_unwind(|| target(&input));
        assert!(
            outcome.is_ok(),
            "{name} fails on:\n{}",
            String::from_utf8_lossy(&input)
        );
    }
}

#[test]
fn scripts() {
    // Without their prose and their variants, so that most mutations hit a rule and each is checked
    // quickly.
    let prose = regex::Regex::new(
        r#"(?m)^#.*|^about .*|\s+[a-z]{2} "[^"\n]*"| +"[^"\n]*"|^variant (?s:.*?)^\}"#,
    )
    .unwrap();
    let rules = |text: &str| prose.replace_all(text, "").replacen("\ngame\n", "\n", 1);
    exercise(
        "script",
        super::script,
        built_ins().iter().map(|it| rules(it.text)).collect(),
        400,
    );
}

#[test]
fn scenarios_and_typed_lines() {
    let typed = files_in("tests/fuzz/seeds/repl")
        .into_iter()
        .map(|path| fs::read_to_string(path).unwrap());
    exercise("scenario", super::scenario, typed.collect(), 30);
    exercise("repl", super::repl, Vec::new(), 60);
}

#[test]
fn boards_saves_and_requests() {
    exercise("board", super::board, Vec::new(), 60);
    exercise("save", super::save, Vec::new(), 100);
    exercise("protocol", super::protocol, Vec::new(), 60);
}
