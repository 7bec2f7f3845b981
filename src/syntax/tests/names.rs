//! Names in either Unicode form.

use super::*;
use crate::syntax::tree::ExprKind;

const COMPOSED: &str = "мо\u{439}";
const DECOMPOSED: &str = "мои\u{306}";

/// With `C` for the name in one character less, and `D` for the other.
fn with_forms(text: &str) -> Script {
    parsed(&text.replace('C', COMPOSED).replace('D', DECOMPOSED))
}

#[test]
fn every_kind_of_name_is_composed() {
    let script = with_forms(
        "game \"g\" extends base with D  let D(D) = D(D) + (sum D in D: D)  move D { if can D  do roll 1 as D }
         turn repeat D times D as D  variant D with D { drop move D  change D = 1 }",
    );
    let tree = format!("{:?}", (&script.header, &script.items, &script.variants));
    assert_eq!(tree.matches(COMPOSED).count(), 18, "{tree}");
    assert_eq!(definitions(&script)[0].name.span.text(), DECOMPOSED);
}

#[test]
fn in_a_text_only_the_names_of_a_saying_are_composed() {
    let script =
        with_forms("let a = true saying \"D {D} {D\" ru \"{ D }\" otherwise \"{D}\"  \"{D}\"");
    let definition = definitions(&script)[0];
    let ExprKind::Saying {
        yes, no: Some(no), ..
    } = &value(definition).kind
    else {
        panic!()
    };
    assert_eq!(
        yes.original.text,
        format!("{DECOMPOSED} {{{COMPOSED}}} {{{DECOMPOSED}")
    );
    assert_eq!(yes.in_language("ru").text, format!("{{ {COMPOSED} }}"));
    assert_eq!(no.original.text, format!("{{{COMPOSED}}}"));
    assert_eq!(
        definition.description.as_ref().unwrap().original,
        format!("{{{DECOMPOSED}}}")
    );
}

#[test]
fn two_names_that_differ_only_in_form_stay_two() {
    for text in [
        "let D = 1  let C = 2",
        "move D { }  move C { }",
        "let D = 1  let f(C) = C",
        "let D = 1  rhai { fn C() { 1 } }",
    ] {
        assert_eq!(names(&with_forms(text))[0], DECOMPOSED, "{text}");
    }
    for text in [
        "let D = 1  change C = 2",
        "let D = 1  move C { }",
        "let D = 1  let a = C  drop C",
    ] {
        assert_eq!(names(&with_forms(text))[0], COMPOSED, "{text}");
    }
}

#[test]
fn they_stay_two_across_the_scripts_of_a_game() {
    let mut chain = [
        with_forms("let C = 1"),
        with_forms("rhai \"hooks.rhai\"  let D = 2"),
    ];
    let hooks = crate::diagnostic::Span::new(&source("fn f() { 1 }"), 0..12);
    chain[1].items[0] = Item::InlineHooks(hooks.clone());
    keep_twins_apart(&mut chain);
    assert_eq!(chain.each_ref().map(names), [[COMPOSED], [DECOMPOSED]]);
    assert!(matches!(&chain[1].items[0], Item::InlineHooks(kept) if *kept == hooks));
}
