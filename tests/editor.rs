//! The editor grammar keeps up with the language.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use regex::Regex;
use serde_json::Value;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn json(path: &str) -> Value {
    serde_json::from_str(&read(&format!("editors/opennum/{path}"))).unwrap()
}

/// Each word that the parser knows, in each of its forms.
fn keywords() -> BTreeSet<String> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("grammar")).unwrap();
    let grammar: String = folder.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let word = Regex::new(r#"\^"([a-z_]+)"(?: ~ \^?"(e?s)"\?)?"#).unwrap();
    let forms = word.captures_iter(&grammar).flat_map(|found| {
        [found[1].to_owned(), format!("{}{}", &found[1], found.get(2).map_or("", |ending| ending.as_str()))]
    });
    forms.collect()
}

fn keyword_patterns() -> Vec<String> {
    let grammar = json("syntaxes/opennum.tmLanguage.json");
    let rules = grammar["repository"]["keywords"]["patterns"].as_array().unwrap();
    rules.iter().map(|rule| rule["match"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_keyword_is_coloured_as_a_whole_word_in_either_case() {
    let patterns: Vec<Regex> = keyword_patterns().iter().map(|pattern| Regex::new(pattern).unwrap()).collect();
    let coloured = |word: &str| patterns.iter().any(|pattern| pattern.is_match(word));
    let keywords = keywords();
    assert!(keywords.contains("shuffles") && keywords.len() > 100, "{keywords:?}");
    let unknown: Vec<_> = keywords.iter().filter(|word| !coloured(word) || !coloured(&word.to_uppercase())).collect();
    assert!(unknown.is_empty(), "add these to the editor grammar: {unknown:?}");
    assert!(!coloured("my_move") && !coloured("moveя"));
}

#[test]
fn nothing_else_is_coloured_as_a_keyword() {
    let (keywords, patterns) = (keywords(), keyword_patterns().concat());
    let alternative = Regex::new(r"(?:\\b\(\?:|\|)([a-z_]+)").unwrap();
    let words: Vec<String> = alternative.captures_iter(&patterns).map(|found| found[1].to_owned()).collect();
    let stale: Vec<_> = words.iter().filter(|word| !keywords.contains(*word)).collect();
    assert!(words.len() > 100 && stale.is_empty(), "the language has no such words: {stale:?}");
}

#[test]
fn the_extension_points_at_its_grammar() {
    let contributes = &json("package.json")["contributes"];
    let (language, grammar) = (&contributes["languages"][0], &contributes["grammars"][0]);
    assert_eq!(language["extensions"][0], ".game");
    assert_eq!(json(grammar["path"].as_str().unwrap())["scopeName"], grammar["scopeName"]);
    assert_eq!(json(language["configuration"].as_str().unwrap())["comments"]["lineComment"], "#");
}
