//! The parser is tested through what the other modules call. `tests/errors/syntax-*` show whole
//! messages.

mod mistakes;
mod names;
mod prompt;
mod translations;

use super::tree::{Body, Definition};
use super::*;

fn source(text: &str) -> Arc<Source> {
    Source::new("test.game", text)
}

fn parsed(text: &str) -> Script {
    parse_script(&source(text)).unwrap_or_else(|error| panic!("{error}"))
}

fn only_fault(text: &str) -> Diagnostic {
    let mut faults = parse_script_partly(&source(text)).1;
    assert_eq!(faults.len(), 1, "{text}: {faults:?}");
    faults.remove(0)
}

fn definitions(script: &Script) -> Vec<&Definition> {
    let defined = script.all_items().filter_map(|item| match item {
        Item::Define(definition) | Item::Change(definition) => Some(&**definition),
        _ => None,
    });
    defined.collect()
}

fn names(script: &Script) -> Vec<&str> {
    definitions(script)
        .iter()
        .map(|definition| definition.name.text.as_str())
        .collect()
}

fn value(definition: &Definition) -> &Expr {
    let Body::Value { value, .. } = &definition.body else {
        panic!("{definition:?}")
    };
    value
}

#[test]
fn the_items_between_mistakes_are_kept() {
    let text = "game \"G\"\nlet a = 1\nlet b = *\nmove m { pass }\nlet c(x, x) = 1\nvariant v { let d = 2 }\nend e {";
    let (script, faults) = parse_script_partly(&source(text));
    assert_eq!(names(&script), ["a", "m", "d"]);
    assert!(script.header.is_some());
    let places: Vec<String> = faults
        .iter()
        .map(|fault| fault.place().unwrap().place())
        .collect();
    assert_eq!(places, ["test.game:3", "test.game:5", "test.game:7"]);
}

#[test]
fn a_small_stack_reads_as_deep_as_a_large_one() {
    let read = || {
        let nested = |depth| format!("let a = {}1{}", "(".repeat(depth), ")".repeat(depth));
        for text in [
            nested(95),
            format!("let a = {}true", "some n in (1, 1) except 2: ".repeat(190)),
        ] {
            assert_eq!(names(&parsed(&text)), ["a"]);
        }
        assert!(only_fault(&nested(1_000)).past_limit && only_fault(&nested(100_000)).past_limit);
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(read)
        .unwrap()
        .join()
        .unwrap();
}
