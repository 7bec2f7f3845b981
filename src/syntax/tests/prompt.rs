//! Lines typed at the prompt.

use super::*;
use crate::syntax::tree::Space;

#[test]
fn an_item_is_told_from_a_command_or_a_move() {
    let items = "let|let x|LET x = 1|deck d|change reach|change e4 = 1|change 5 {|counter c|pile p|turn a or b|drop reach\
        |drop e4x|drop q4|rhai {|  move m {|end e { win|deal d {|pattern p {|before turn t {|after turn t {|drop\u{a0}x";
    let others = "drop e4|drop E4|drop 5 e4|drop e4-e5|turn a10|pile 3|change 2|drop|turn |move e2-e4|end|deal 5|move{\
        |letter a|drop-e4|board|players 3|game \"x\"|reach = queen||e2-e4";
    assert_eq!(items.split('|').find(|line| !starts_definition(line)), None);
    assert_eq!(others.split('|').find(|line| starts_definition(line)), None);
}

#[test]
fn the_subject_of_an_item() {
    for (line, verb, space, name, keyword, definition) in [
        (
            "let a = 1 # one",
            Verb::Define,
            Space::Value,
            "a",
            Some("let"),
            "let a = 1",
        ),
        (
            "Change # why\n a(n)=2 \"two\"",
            Verb::Change,
            Space::Value,
            "a",
            None,
            "a(n)=2 \"two\"",
        ),
        (
            "change deck d = 1",
            Verb::Change,
            Space::Value,
            "d",
            Some("deck"),
            "deck d = 1",
        ),
        (
            "change move drop{pass}",
            Verb::Change,
            Space::Move,
            "drop",
            Some("move"),
            "move drop{pass}",
        ),
        (
            "change BOARD 4x4",
            Verb::Change,
            Space::Board,
            "board",
            Some("board"),
            "BOARD 4x4",
        ),
        (
            "after turn move { }",
            Verb::Define,
            Space::AfterTurn,
            "move",
            Some("after"),
            "after turn move { }",
        ),
        (
            "drop end change",
            Verb::Drop,
            Space::End,
            "change",
            None,
            "change",
        ),
        ("drop turn", Verb::Drop, Space::Turn, "turn", None, "turn"),
    ] {
        let found = subject(&source(line)).unwrap();
        let facts = (
            found.verb,
            found.space,
            found.name.text.as_str(),
            found.keyword,
            found.definition.text(),
        );
        assert_eq!(facts, (verb, space, name, keyword, definition));
    }
    for line in [
        "rhai { }",
        "let a = 1 let b = 2",
        "let a =",
        "variant v { let a = 1 }",
        "",
    ] {
        assert!(subject(&source(line)).is_none(), "{line}");
    }
}

#[test]
fn a_definition_without_its_first_word_is_known() {
    assert!(
        ["reach = queen", " beats(a, b)=a > b"]
            .iter()
            .all(|line| lacks_verb(line))
    );
    assert!(
        ["reach == queen", "e4 = 1", "let a = 1", "reach"]
            .iter()
            .all(|line| !lacks_verb(line))
    );
}
