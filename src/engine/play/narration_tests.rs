use super::Event;
use crate::diagnostic::Message;
use crate::engine::{Game, Recipe, Report};
use crate::files::Bundle;
use crate::limits::{CAUSES, EVENT_DETAILS, EVENTS, SAYING};
use crate::model::Seat;
use crate::words::Language;

fn game(rules: &str) -> Game {
    let script = format!("game \"Told\" {rules} end e {{ draw when turn_number > 9 }}");
    let built = Game::build(
        &Recipe::parse("told.game"),
        &Bundle::of("told.game", &script),
    );
    built.unwrap_or_else(|error| panic!("{}", Language::ENGLISH.error(&error, false)))
}

/// Each move is also played without a word, and must lead to the same position.
fn reports(rules: &str, moves: &str) -> Vec<Report> {
    let game = game(rules);
    let mut state = game.start(1).unwrap();
    let report = |text| {
        let mv = game
            .find_move(&state, text)
            .unwrap()
            .unwrap_or_else(|| panic!("{text} is illegal"));
        let mut silent = state.clone();
        game.runner().play(&mut silent, mv).unwrap();
        let report = game.narrate(&mut state, mv).unwrap();
        assert_eq!(
            (state.key(), game.view(&state, None)),
            (silent.key(), game.view(&silent, None))
        );
        report
    };
    moves.split("; ").map(report).collect()
}

fn events(rules: &str, moves: &str) -> Vec<Event> {
    reports(rules, moves)
        .into_iter()
        .flat_map(|report| report.events)
        .collect()
}

const ONE_CARD: &str = "board 1 x 1 deal d { put 1 on a1 }";

#[test]
fn events_past_the_bound_are_counted_and_cost_no_work() {
    // At 200 units for each, telling these would pass the limit on work.
    let rules = format!(
        "{ONE_CARD} move m {{ do for each a in 1..9000 {{ for each b in 1..12 {{ score 1 }} }} }}"
    );
    let events = events(&rules, "m");
    assert_eq!(events.len(), EVENTS + 1);
    assert_eq!(
        events.last(),
        Some(&Event::More {
            count: 1 + 9000 * 12 - EVENTS
        })
    );
}

#[test]
fn large_events_end_a_report_sooner() {
    let rules = "board 16 x 16 deal d { put 1..256 on board } move m { do for each a in 1..50 { shuffle cards } }";
    let report = reports(rules, "m").remove(0);
    let told = EVENT_DETAILS.div_ceil(256);
    assert_eq!(
        report.events[1 + told..],
        [Event::More { count: 50 - told }]
    );
    assert_eq!(report.touched.len(), 256);
}

#[test]
fn the_causes_of_one_event_are_bounded() {
    let rules = format!(
        "{ONE_CARD} move m {{ do score sum n in 1..500: h(n) }} rhai {{ fn h(n) {{ #{{points: 1, reason: `${{n}}`}} }} }}"
    );
    let [
        _,
        Event::Scored {
            amount: 500,
            reasons,
            ..
        },
        more,
    ] = &events(&rules, "m")[..]
    else {
        panic!()
    };
    assert_eq!(
        (reasons.len(), more),
        (
            CAUSES,
            &Event::More {
                count: 500 - CAUSES
            }
        )
    );

    let rules = "board 5 x 5 deal d { put 1..25 on board } pattern p { line of 2 cards } move m { do score count(p) }";
    let [
        _,
        Event::Scored {
            amount: 72,
            combinations,
            ..
        },
        more,
    ] = &events(rules, "m")[..]
    else {
        panic!()
    };
    assert_eq!(
        (combinations.len(), more),
        (CAUSES, &Event::More { count: 72 - CAUSES })
    );
}

fn capture_if(condition: &str) -> Event {
    let rules = format!(
        "board 2 x 1 deal d {{ R5 B3 }} move m {{ my cards go king capturing enemy cards if {condition} }}"
    );
    events(&rules, "a1-b1").remove(0)
}

#[test]
fn the_grounds_of_a_capture_are_bounded() {
    let told = |condition: &str| Language::ENGLISH.say(capture_if(condition));
    let long = told(&format!("card > target saying \"{}\"", "я".repeat(5000)));
    assert_eq!(long, format!("5 takes 3: {} ...", "я".repeat(SAYING)));
    assert!(
        told(&["card > target"; 40].join(" and "))
            .ends_with(&format!("than 3, and {} more", 40 - CAUSES))
    );
}

#[test]
fn words_that_cannot_be_worked_out_do_not_stop_a_move() {
    let rules = "board 2 x 1 deal d { R5 B3 } let huge = card * 4000000000000000000
                 move m { my cards go king capturing enemy cards if card > target saying \"{huge}\" }";
    assert_eq!(
        Language::ENGLISH.say(&events(rules, "a1-b1")[0]),
        "5 takes 3"
    );
}

#[test]
fn only_the_again_that_takes_effect_is_told() {
    let next = |rules: &str, moves| {
        let mut events = events(&format!("{ONE_CARD} players 3 {rules}"), moves);
        events.retain(|event| matches!(event, Event::PlaysNext { .. }));
        events
    };
    let blue = [Event::PlaysNext {
        seat: Seat(1),
        again: false,
    }];
    assert_eq!(next("move m { do green again  blue again }", "m"), blue);
    assert_eq!(
        next(
            "move m { do green again } move n { do blue again } turn m then n",
            "m; n"
        ),
        blue
    );
    assert_eq!(
        next(
            "move m { do blue again } move n { do score 1 } turn m then n",
            "m; n"
        ),
        blue
    );
    assert_eq!(
        next("move m { do again  again }", "m"),
        [Event::PlaysNext {
            seat: Seat(0),
            again: true
        }]
    );
    assert_eq!(
        next("move m { do again } end now { win when just_moved }", "m"),
        []
    );
    assert_eq!(
        next(
            "move m { do green again } end out { eliminate when seat == 3 }",
            "m"
        ),
        []
    );
}

const TABLE: &str = r#"board 4 x 3 players 3
pile stock
pile hand for each player, seen by owner
pile spent for each player, seen by everyone
counter pot
counter fuel for each player
deal d { R11 R21 . .
         B31 B5? 7 G9
         R1 . . G2? }
deal e { add 1..21 to stock }
move step { my cards go king to empty }
move take { my cards go king capturing enemy cards  if beats(card, target) }
move piles { do draw 21 from stock into my hand  give 3 from my hand to my spent  add my hand to my spent  add 4 to my spent  shuffle (23, 22) into my spent
             add 1..5 to stock  add 1..2 to stock  remove 4 from my spent  remove 4 from stock  shuffle my spent into stock
             add my hand to stock }
move counts { do roll 4..4  score 1  score 3  score 11  score -21  set score to 5  add 2 to pot  add 1 to fuel  again }
move board { do flip b2 face up  flip a1, a3 face down  swap a1, c2  send c2 to c1  renumber d2 to 10  convert d2, d1
             disown a2  put 6 on b1  put 8 face down on c2  shuffle rank 3  collect rank 1  remove cards }
end out { eliminate when seat == 3 and turn_number > 1 and no my cards }
"#;

#[test]
fn every_effect_is_told_in_every_language() {
    let mut text = String::new();
    for moves in ["piles", "counts; board", "a1-a2"] {
        for event in events(TABLE, moves) {
            Language::all()
                .for_each(|language| text.extend([language.say(&event), "\n".to_owned()]));
            text.extend([
                serde_json::to_string(&Message::from(event)).unwrap(),
                "\n\n".to_owned(),
            ]);
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn the_manual_lists_every_kind_of_event() {
    let declared = include_str!("../../words/en/events.ftl")
        .lines()
        .filter_map(|line| line.strip_prefix("Event-"));
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/protocol.md")).unwrap();
    for variant in declared.filter_map(|entry| entry.split(' ').next()) {
        let kind = heck::ToSnakeCase::to_snake_case(variant);
        assert!(manual.contains(&format!("`{kind}`")), "{kind}");
    }
}
