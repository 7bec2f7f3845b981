use super::*;

#[track_caller]
fn assert_warned(lines: &str, expected: &[(&str, &str)]) {
    assert_told(&format!("{TABLE}{WALK}{lines}\n{SHORT}"), expected);
}

#[test]
fn a_move_that_no_position_allows_is_told_of() {
    let cases = [
        (
            "my cards go slide all at least 3 up to 2 to empty",
            "slide all at least 3 up to 2",
        ),
        (
            "my cards go step all exactly 4 to empty",
            "step all exactly 4",
        ),
        (
            "my cards go step (ahead except forward) to empty",
            "step (ahead except forward)",
        ),
        ("my cards on empty go knight to empty", "my cards on empty"),
        (
            "my cards go knight capturing open hidden cards",
            "open hidden cards",
        ),
        ("pick dark on light", "dark on light"),
        ("if seat == 3", "seat == 3"),
        ("if turn_number > 2 and 1 > 2", "turn_number > 2 and 1 > 2"),
    ];
    for (rule, place) in cases {
        assert_warned(&format!("move m {{ {rule} }}"), &[("NeverLegal", place)]);
    }
    assert_warned(
        "move m { my cards go step ahead exactly 4 off the far edge }",
        &[],
    );
    assert_warned(
        "let allowed = false\nmove m { if allowed }\nvariant free { change allowed = true }",
        &[],
    );
    assert_told(
        &format!("{TABLE}{WALK}{SHORT}move m {{ if seat == 3 }}\nplayers 2..3"),
        &[],
    );
}

#[test]
fn nothing_is_reached_after_a_move_that_is_always_legal() {
    assert_warned(
        "move m { }\nturn (walk or pass) else m",
        &[("NeverReached", "m")],
    );
    assert_warned(
        "move m { pick one of 1..3 }\nturn m else walk",
        &[("NeverReached", "walk")],
    );
    assert_warned(
        "move m { if turn_number > 2 }\nturn m else walk else pass",
        &[],
    );
}

#[test]
fn it_is_nothing_before_a_move() {
    assert_warned(
        "before turn tidy { if turn_number > 1 { remove formed } }",
        &[("ItBeforeTurn", "remove formed")],
    );
    assert_warned(
        "before turn tidy { disown last_card on dark on light }",
        &[],
    );
}

#[test]
fn an_ending_behind_a_wider_one_is_told_of() {
    let ends =
        |first, second| format!("end a {{ draw when {first} }}\nend b {{ win when {second} }}");
    let shadowed = [
        ("stalled", "stalled and seat == 1"),
        ("stalled", "all_passed"),
        ("no my cards or count(cards) > 3", "count(cards) >= 5"),
        ("some c in my cards: c > 1", "some c in my cards: c > 1"),
    ];
    for (first, second) in shadowed {
        assert_warned(&ends(first, second), &[("NeverEnds", second)]);
    }
    for (first, second) in [
        ("stalled and seat == 1", "stalled"),
        ("no my cards", "no enemy cards"),
        ("count(cards) > 5", "count(cards) > 3"),
    ] {
        assert_warned(&ends(first, second), &[]);
    }
    assert_warned(
        "end a { win when seat == 0 }",
        &[("NeverEnds", "seat == 0")],
    );
}

#[test]
fn a_square_without_a_card_is_no_number() {
    let with = |rule: &str| format!("move m {{ {rule} }}");
    let cases = [
        (
            "my cards go knight to empty do score origin",
            "score origin",
        ),
        ("my cards go knight to empty if target != 3", "target != 3"),
        ("put 1 on empty do score target", "score target"),
        ("pick empty do score picked", "score picked"),
        ("pick empty where number < 3", "number < 3"),
    ];
    for (rule, place) in cases {
        assert_warned(&with(rule), &[("NoCardThere", place)]);
    }
    assert_warned(
        &with("my cards go knight capturing cards if origin > 0 do score target + file of origin"),
        &[],
    );
    assert_warned(
        &with("my cards go knight to empty do put 2 on origin  score origin"),
        &[],
    );
}

#[test]
fn mirrored_squares_do_not_go_with_turned_directions() {
    let sideways = |table: &str, way: &str| {
        format!("{table}{SHORT}move m {{ my cards go step {way} to empty }}")
    };
    assert_told(
        &sideways(TABLE, "(ahead, right)"),
        &[("MirroredAndTurned", "step (ahead, right)")],
    );
    assert_told(&sideways(TABLE, "east"), &[]);
    assert_told(&sideways(TABLE, "(left, right)"), &[]);
    assert_told(
        &sideways(&TABLE.replace("own a1", "own rank 1"), "(ahead, right)"),
        &[],
    );
    assert_told(&sideways(&format!("{TABLE}players 4\n"), "right"), &[]);
}

#[test]
fn a_file_in_windows_1251_is_told_of_even_as_a_base() {
    struct Guessed;
    impl Files for Guessed {
        fn open(&self, name: &str, _: Option<&Source>) -> Result<Arc<Source>, Diagnostic> {
            let is_base = name == "base.game";
            let text = if is_base {
                format!("# Cafй\n{TABLE}{WALK}{SHORT}")
            } else {
                "game \"M\" extends \"base.game\"".into()
            };
            Ok(Arc::new(Source {
                name: name.to_owned(),
                text,
                read_as_windows_1251: is_base,
            }))
        }
    }
    let found = crate::inspection::check(&Recipe::parse("mine.game"), &Guessed);
    let told: Vec<_> = found
        .iter()
        .map(|fault| (fault.title.variant(), fault.place().unwrap().text()))
        .collect();
    assert_eq!(told, [("Windows1251", "й")]);
}

#[test]
fn nothing_that_a_variant_needs_is_called_idle() {
    assert_warned("after turn extra { }", &[("DoesNothing", "extra")]);
    assert_warned(
        "after turn extra { }\nvariant v { change after turn extra { score 1 } }",
        &[],
    );
    assert_warned(
        "let pay = 1\nvariant v { change pay = 2  after turn extra { score pay } }",
        &[],
    );
}
