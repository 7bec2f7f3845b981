//! Every shipped script speaks every language that the program does.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

fn entries(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

/// The codes of the catalogues, but for English.
fn languages() -> Vec<String> {
    let folders = entries("src/words").filter(|path| path.is_dir() && !path.ends_with("en"));
    let codes: Vec<String> = folders
        .map(|path| path.file_name().unwrap().to_str().unwrap().to_owned())
        .collect();
    assert!(!codes.is_empty());
    codes
}

/// The texts of a script that are not followed by one in `language`, or whose daggers that one does
/// not keep.
fn untranslated(script: &str, language: &str) -> Vec<String> {
    let rules = script.split("\nrhai {").next().unwrap();
    let strings = r#"(?:\s*"[^"]*")+"#;
    let codes = languages().join("|");
    let texts = Regex::new(&format!(
        r#"#.*|(?:extends|rhai|shown) "[^"]*"|\s"[^"\w]{{1,3}}"|({strings})((?:\s*(?:{codes}){strings})*)"#
    ))
    .unwrap();
    let translation = Regex::new(&format!(r"\s{language}({strings})")).unwrap();
    let lacking = texts.captures_iter(rules).filter_map(|found| {
        let original = found.get(1)?.as_str();
        let daggers = translation
            .captures(&found[2])
            .map(|own| own[1].matches('†').count());
        (daggers != Some(original.matches('†').count())).then(|| original.trim().to_owned())
    });
    lacking.collect()
}

#[test]
fn every_shipped_text_is_translated() {
    let sample = r#"game "A" ru "А" about "B" "C" # "D"
                    let a = b saying "E†" ru "Е" otherwise "F" ru "Ф""#;
    assert_eq!(untranslated(sample, "ru"), [r#""B" "C""#, r#""E†""#]);
    let files = entries("scripts").chain(entries("examples"));
    for path in files.filter(|path| path.extension().is_some_and(|ending| ending == "game")) {
        for language in languages() {
            let lacking = untranslated(&fs::read_to_string(&path).unwrap(), &language);
            assert!(
                lacking.is_empty(),
                "{} lacks `{language}` for {lacking:#?}",
                path.display()
            );
        }
    }
}

#[test]
fn the_starter_has_the_same_rules_in_every_language() {
    let prose = Regex::new(r#"#.*|"[^"]*""#).unwrap();
    let rules = |name: &str| {
        let text = fs::read_to_string(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("src/words")
                .join(name),
        )
        .unwrap();
        assert!(text.contains("game \"TITLE\""), "{name}");
        prose
            .replace_all(&text, "")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    };
    for language in languages() {
        assert_eq!(
            rules(&format!("{language}/starter.game")),
            rules("en/starter.game")
        );
    }
}
