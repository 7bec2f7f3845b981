//! What is said of slips, by their kinds.

use super::*;
use crate::diagnostic::Message;
use crate::syntax::messages::{SyntaxAdvice as Advice, SyntaxFault};

fn assert_advice(advice: Advice, texts: &[&str]) {
    for text in texts {
        assert_eq!(
            only_fault(text).hint,
            Some(Message::from(&advice)),
            "{text}"
        );
    }
}

/// The same slip, wherever a condition can stand.
fn assert_advice_on_conditions(advice: Advice, conditions: &[&str]) {
    let places = [
        "let c = @",
        "move m { pass if @ }",
        "end e { win when (@) }",
        "after turn t { if @ { again } }",
    ];
    for place in places {
        let texts: Vec<String> = conditions
            .iter()
            .map(|condition| place.replace('@', condition))
            .collect();
        assert_advice(
            advice.clone(),
            &texts.iter().map(String::as_str).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn sums_as_they_are_written_at_school() {
    assert_advice_on_conditions(
        Advice::Divide,
        &["a : b == 2", "12:(a) > 1", "a ÷ b > 1", "a div b > 1"],
    );
    assert_advice_on_conditions(
        Advice::Multiply,
        &[
            "a · b > 1",
            "a x b > 1",
            "a х 2 > 1",
            "b == 2a",
            "2(a + 1) > b",
        ],
    );
    assert_advice_on_conditions(
        Advice::Power,
        &["a^2 == b", "a ** 2 == b", "a² == b", "b == 10²"],
    );
    assert_advice_on_conditions(Advice::Root, &["b == √a"]);
    assert_advice_on_conditions(Advice::Absolute, &["1 == |a - b|"]);
    assert_advice_on_conditions(Advice::OrOrDivides, &["b | a"]);
    assert_advice_on_conditions(Advice::CallOrMultiply, &["count (my cards) > 1"]);
    assert_advice_on_conditions(Advice::Commas, &["a in (1; 2)"]);
    assert_advice_on_conditions(Advice::RoundBrackets, &["a in {1, 2}", "a in [1, 2]"]);
    let dividing = [
        "b divides a",
        "top divides a",
        "a is divisible by b",
        "a is a multiple of b",
        "a делится на b",
        "a ⋮ b",
    ];
    assert_advice_on_conditions(Advice::Divisibility, &dividing);
    assert_advice_on_conditions(Advice::Write { words: ">".into() }, &["a больше b"]);
}

#[test]
fn russian_for_a_word_of_the_language() {
    let english = |word: &str| Advice::InEnglish { word: word.into() };
    assert_advice_on_conditions(english("and"), &["a > 1 и b > 1"]);
    assert_advice_on_conditions(english("not"), &["не stalled"]);
    assert_advice_on_conditions(english("where"), &["any cards где number > 1"]);
    assert_advice(english("let"), &["Пусть a = 1", "let b = 2\nпусть a = 1"]);
    assert_advice(
        english("if"),
        &["move m { pass если true }", "move m { если true }"],
    );
}

#[test]
fn habits_from_other_languages() {
    let assignments = [
        "fuel = 3",
        "fuel += 1",
        "score = 3",
        "score += 1",
        "set fuel = 3",
        "score 1  fuel := 2",
    ];
    for effect in assignments {
        assert_advice(
            Advice::SetOrAdd,
            &[
                &format!("after turn t {{ {effect} }}"),
                &format!("move m {{ do {effect} }}"),
            ],
        );
    }
    assert_advice(
        Advice::DefinitionForm,
        &["let a := 1", "change reach to queen"],
    );
    assert_advice(
        Advice::IfBraces,
        &[
            "after turn t { if true: score 1 }",
            "after turn t { if true:\n score 1 }",
        ],
    );
    assert_advice(Advice::NoColon, &["move m: { pass }"]);
}

#[test]
fn a_forgotten_let_or_change() {
    for before in [
        "",
        "let a = 1\n",
        "let a = 1 \"text\"\n",
        "move m { }\n",
        "game \"g\" extends base\n",
    ] {
        for line in [
            "reach = queen",
            "beats(a, b) = a > b",
            "ab = 1",
            "plus = 1",
            "ход = 1",
            "lets = 1",
        ] {
            assert_advice(Advice::LetOrChange, &[&format!("{before}{line}")]);
        }
    }
    assert_advice(Advice::LetOrChange, &["variant v { beats(a, b) = true }"]);
}

#[test]
fn a_bracket_that_is_closed_is_never_called_open() {
    let rest = "\nlet z = 1 \"{\" # {\nrhai { fn f() { #{ points: 1, reason: \"{\" } } }";
    for (text, advice) in [
        (
            "after turn t {\n  if true {\n    remove cards\n    deal army\n  }\n}",
            Advice::DealOnce,
        ),
        ("after turn t {\ndeal army\n}", Advice::DealOnce),
        ("move m { pass do deal army }", Advice::DealOnce),
        (
            "move m {\n  pass\n  do score 1\n  move it to e4\n}",
            Advice::SendACard,
        ),
        ("after turn t {\n  end the game\n}", Advice::FinishOrEnd),
        (
            "after turn t {\n  let a = 1\n  score a\n}",
            Advice::MoveItOut,
        ),
        ("move m {\nlet a = 1\npass\n}", Advice::MoveItOut),
        (
            "variant v {\nvariant w { }\nrhai { fn g() { '{' } }\n}",
            Advice::MoveItOut,
        ),
        ("let a = (1\nlet b = 2)", Advice::MoveItOut),
    ] {
        assert_advice(advice, &[text, &format!("{text}{rest}")]);
    }
}

#[test]
fn a_bracket_that_is_open_is_called_so() {
    for (text, open) in [
        ("move m { pass\nend e { draw when true }", '{'),
        ("move m { pass # }\nlet a = 1 \"}\"", '{'),
        ("variant v {\n  move m { pass\n  let a = 1\n}", '{'),
        ("after turn t {\n  if true { again\n}\nlet a = 1", '{'),
        ("let a = (1\nlet b = (2)", '('),
    ] {
        assert_eq!(
            only_fault(text).title,
            SyntaxFault::NeverClosed { open }.into(),
            "{text}"
        );
    }
}

#[test]
fn a_name_that_the_language_spells_otherwise() {
    assert_eq!(
        advice_on_name("Сумма"),
        Some(
            Advice::InEnglish {
                word: "total".into()
            }
            .into()
        )
    );
    assert_eq!(advice_on_name("pow"), Some(Advice::Power.into()));
    assert_eq!(
        advice_on_name("some").map(|hint| hint.variant()),
        Some("PartOfAPhrase")
    );
    assert_eq!(
        ["bonus", "score", "lines", "ход"].map(advice_on_name),
        [None, None, None, None]
    );
}
