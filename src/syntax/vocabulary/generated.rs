//! Holds the lists of words in other files to the table. `UPDATE_WORDS=1 cargo test --lib
//! vocabulary` rewrites them.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use regex::Regex;
use serde_json::Value;

use super::{Kind, Word, words};

const EDITOR: &str = "editors/opennum/syntaxes/opennum.tmLanguage.json";

fn read(file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

/// The part of a file after the last of `landmarks` and before `end` must be `wanted`.
fn hold(file: &str, landmarks: &[&str], end: &str, wanted: &str) {
    let mut text = read(file);
    let start = landmarks.iter().fold(0, |at, mark| {
        at + text[at..].find(mark).unwrap() + mark.len()
    });
    let part = start..start + text[start..].find(end).unwrap();
    if env::var_os("UPDATE_WORDS").is_none() {
        assert_eq!(
            &text[part], wanted,
            "{file} is out of date: run `UPDATE_WORDS=1 cargo test --lib vocabulary`"
        );
    } else if text[part.clone()] != *wanted {
        text.replace_range(part, wanted);
        fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), text).unwrap();
    }
}

#[test]
fn the_manual_lists_the_reserved_words() {
    let listed =
        words().filter(|word| word.is_reserved() && word.kind != Kind::Colour || word.is_taken());
    let sorted: BTreeSet<&str> = listed.map(|word| word.spelling).collect();
    let lines = textwrap::fill(&Vec::from_iter(sorted).join(" "), 120);
    hold(
        "docs/language.md",
        &["## Reserved words", "```text\n"],
        "\n```",
        &lines,
    );
}

#[test]
fn the_fuzzer_knows_every_word() {
    let sorted: BTreeSet<String> = words()
        .map(|word| format!("\"{}\"\n", word.spelling))
        .collect();
    // libFuzzer's dictionary is ASCII.
    let lines: String = sorted.into_iter().filter(|line| line.is_ascii()).collect();
    hold(
        "tests/fuzz/words.dict",
        &["# Generated from the table of words.\n"],
        "\n#",
        &lines,
    );
}

/// In the order of trying, for a spelling that is of several kinds.
const SCOPES: [&str; 6] = [
    "storage.type",
    "constant.language",
    "keyword.operator.word",
    "support.function",
    "keyword.control",
    "variable.language",
];

fn scope(word: &Word) -> Option<&'static str> {
    Some(match word.kind {
        Kind::Opener => "storage.type",
        Kind::Colour => "constant.language",
        Kind::PrefixWord | Kind::InfixWord => "keyword.operator.word",
        Kind::EffectWord | Kind::Function => "support.function",
        Kind::Joint | Kind::Keyword => "keyword.control",
        Kind::Noun => "variable.language",
        Kind::Sign => return None,
    })
}

#[test]
fn the_editor_grammar_lists_every_word() {
    let forms = |word: &Word| match word.ending {
        "" => word.spelling.replace(' ', r"\s+"),
        ending => format!("{}(?:{ending})?", word.spelling),
    };
    let rule = |name: &str| {
        let sorted: BTreeSet<String> = words()
            .filter(|word| scope(word) == Some(name))
            .map(forms)
            .collect();
        let pattern = Value::from(format!(r"(?i)\b(?:{})\b", Vec::from_iter(sorted).join("|")));
        format!(
            "        {{\n          \"name\": \"{name}.opennum\",\n          \"match\": {pattern}\n        }}"
        )
    };
    hold(
        EDITOR,
        &["\"keywords\": {", "\"patterns\": [\n"],
        "\n      ]",
        &SCOPES.map(rule).join(",\n"),
    );
    colours_every_word_as_a_whole_and_in_either_case();
}

fn colours_every_word_as_a_whole_and_in_either_case() {
    let grammar: Value = serde_json::from_str(&read(EDITOR)).unwrap();
    let patterns = |group: &str| -> Vec<Regex> {
        let rules = grammar["repository"][group]["patterns"].as_array().unwrap();
        rules
            .iter()
            .map(|rule| Regex::new(rule["match"].as_str().unwrap()).unwrap())
            .collect()
    };
    let keywords = patterns("keywords");
    let values = patterns("values");
    let coloured =
        |patterns: &[Regex], text: &str| patterns.iter().any(|pattern| pattern.is_match(text));
    for word in words() {
        let patterns = if word.kind == Kind::Sign {
            &values
        } else {
            &keywords
        };
        let forms = [
            word.spelling.to_uppercase(),
            format!("{}{}", word.spelling, word.ending),
        ];
        assert!(
            forms.iter().all(|form| coloured(patterns, form)),
            "{word:?}"
        );
    }
    assert!(!coloured(&keywords, "my_move") && !coloured(&keywords, "moveя"));
}
