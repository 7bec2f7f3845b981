//! The editor extension holds together. The tests of `src/syntax/vocabulary` keep its words up to
//! date.

use std::fs;
use std::path::Path;

use serde_json::Value;

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn json(path: &str) -> Value {
    serde_json::from_str(&read(&format!("editors/opennum/{path}"))).unwrap()
}

#[test]
fn the_extension_points_at_its_grammar() {
    let contributes = &json("package.json")["contributes"];
    let language = &contributes["languages"][0];
    let grammar = &contributes["grammars"][0];
    assert_eq!(language["extensions"][0], ".game");
    assert_eq!(
        json(grammar["path"].as_str().unwrap())["scopeName"],
        grammar["scopeName"]
    );
    assert_eq!(
        json(language["configuration"].as_str().unwrap())["comments"]["lineComment"],
        "#"
    );
}
