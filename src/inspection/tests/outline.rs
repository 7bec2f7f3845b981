use super::*;
use crate::inspection::outline;

/// Each mention as `line name kind type file:line`, with `!` after a faulty one.
fn mentions(script: &str) -> Vec<String> {
    let found = serde_json::to_value(outline(
        &Recipe::parse("mine.game"),
        &Folder(&[("mine.game", script)]),
    ))
    .unwrap();
    let tell = |mention: &serde_json::Value| {
        let text = |field: &str| mention[field].as_str().unwrap_or("-").to_owned();
        let defined = match mention["defined_at"]["file"].as_str() {
            Some("mine.game") => mention["defined_at"]["start"]["line"].to_string(),
            other => other.unwrap_or("-").to_owned(),
        };
        let mark = if mention["is_faulty"] == true {
            "!"
        } else {
            ""
        };
        format!(
            "{} {}{mark} {} {} {defined}",
            mention["span"]["start"]["line"],
            text("name"),
            text("kind"),
            text("type")
        )
    };
    found.as_array().unwrap().iter().map(tell).collect()
}

#[track_caller]
fn assert_has(script: &str, expected: &[&str]) {
    let found = mentions(script);
    expected.iter().for_each(|line| {
        assert!(
            found.iter().any(|it| it == line),
            "{line} is not in {found:#?}"
        )
    });
}

#[test]
fn every_kind_of_name_is_resolved_and_typed() {
    let script = "game \"T\" extends game12\n\
        counter fuel\n\
        pile bin\n\
        let big(x) = x > 3 saying \"{fuel}\"\n\
        change reach = queen\n\
        rhai { fn tip(n) { n } }\n\
        before turn dice { roll 1..6 as die }\n\
        turn (step as first) or capture or unmask\n\
        after turn pay { for each c in my cards { if big(c) and can step { collect first into bin  add tip(die) to fuel } } }\n\
        variant other { change concealed = n in own half where n > 1 }";
    let expected = [
        "4 big value condition 4",
        "4 x parameter card 4",
        "4 fuel counter counter 2",
        "5 reach value travel game12.game",
        "5 queen value travel library.game",
        "8 step move - game12.game",
        "9 c binder card 9",
        "9 cards word squares -",
        "9 big value condition 4",
        "9 first choice card 8",
        "9 bin pile pile 3",
        "9 tip hook number_or_condition 6",
        "9 die die counter 7",
        "10 n binder card 10",
        "10 half word - -",
    ];
    assert_has(script, &expected);
}

#[test]
fn a_parameter_has_a_type_for_each_use() {
    let script = format!(
        "{EXTENSION}let size(x) = count(x)\nafter turn pay {{ score size(cards) + size(1..3) }}"
    );
    let found = outline(
        &Recipe::parse("mine.game"),
        &Folder(&[("mine.game", &script)]),
    );
    let parameter = found.iter().rfind(|mention| mention.name == "x").unwrap();
    let uses: Vec<_> = parameter
        .uses
        .iter()
        .map(|each| {
            (
                each.at.as_ref().unwrap().text(),
                format!("{:?}", each.r#type),
            )
        })
        .collect();
    assert_eq!(
        uses,
        [
            ("size(cards)", "Squares".to_owned()),
            ("size(1..3)", "Numbers".to_owned())
        ]
    );
    assert_eq!(parameter.r#type, None);
}

#[test]
fn errors_hide_nothing_else() {
    let script = "game \"T\" extends \"gone.game\" with nothing_such\n\
        let broken = = 3\n\
        let near = king from it\n\
        let near = 4\n\
        move m { my cards go knig to near if empty if turn_number > broken do score count(near) }\n\
        drop collected\n\
        after turn a { collect it }";
    let expected = [
        "3 near value squares 3",
        "5 knig! unknown - -",
        "5 near value squares 3",
        "5 empty! word squares -",
        "5 turn_number word number -",
        "5 broken! unknown - -",
        "5 count word number -",
    ];
    assert_has(script, &expected);
}

#[test]
fn every_name_in_a_shipped_game_is_resolved() {
    for game in crate::files::built_ins() {
        let found = outline(&Recipe::parse(game.name), &Bundle::default());
        assert!(found.len() > 5, "{}", game.name);
        assert_eq!(found.iter().find(|mention| mention.is_faulty), None);
    }
}
