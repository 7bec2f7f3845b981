//! Translations and Unicode forms, as whole games meet them.

use super::*;

#[test]
fn a_translation_makes_no_clash_and_is_no_idle_change() {
    let plain = r#"change beats(a, b) = a > b saying "big""#;
    let translated = format!("{plain} ru \"больше\"");
    let variants = format!("{EXTENSION}variant one {{ {plain} }}\nvariant two {{ {translated} }}");
    assert!(
        Game::build(
            &Recipe::parse("t.game+one+two"),
            &Folder(&[("t.game", &variants)])
        )
        .is_ok()
    );

    let after = |first: &str, second: &str| {
        told_of(&[
            (
                "t.game",
                &format!("game \"T\" extends \"b.game\"\n{second}"),
            ),
            ("b.game", &format!("{EXTENSION}{first}")),
        ])
    };
    assert_eq!(after(plain, &translated), []);
    assert_eq!(
        after(&translated, plain),
        [("AlreadySo", "beats".to_owned())]
    );
}

#[test]
fn a_name_is_one_name_in_both_forms_unless_the_game_defines_both() {
    let with_forms = |text: &str| text.replace('C', "мо\u{439}").replace('D', "мои\u{306}");
    let base = with_forms(&format!("{EXTENSION}let C = 1\nchange turn_limit = 50 + D"));
    for (lines, limit) in [
        ("change turn_limit = 10 * C + D", 11),
        (
            "change turn_limit = D + fC(1)\nrhai { fn fD(n) { gC(n) } fn gD(n) { n + 6 } }",
            8,
        ),
        ("let D = 2\nchange turn_limit = 10 * C + D", 12),
    ] {
        let script = format!(
            "game \"T\" extends \"b.game\"\n{}\nend now {{ win when turn_limit == {limit} and seat == 1 }}",
            with_forms(lines)
        );
        let game = Game::build(
            &Recipe::parse("t.game"),
            &Folder(&[("t.game", &script), ("b.game", &base)]),
        )
        .unwrap();
        let mut state = game.start(0).unwrap();
        if let Some(&first) = game.moves(&state).unwrap().first() {
            game.narrate(&mut state, first).unwrap();
        }
        assert!(state.is_over(), "{lines}");
    }
}
