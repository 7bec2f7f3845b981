//! What the page's own tests cannot see: the replies themselves.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Browser, Page};
use crate::model::Chance;

fn page() -> Page {
    Page::new(Browser {
        now: || Duration::ZERO,
        tell: |_| {},
    })
}

fn ask(page: &mut Page, files: Value, request: Value) -> Value {
    let envelope = json!({ "lang": "en", "entropy": 1, "files": files, "request": request });
    serde_json::from_str(&page.answer(&envelope.to_string())).unwrap()
}

fn act(page: &mut Page, action: Value) -> Value {
    ask(page, json!({}), json!({ "ask": "act", "action": action }))["value"].take()
}

fn typed(page: &mut Page, line: &str) -> Value {
    let outcome = act(page, json!({ "do": "type", "line": line, "kept": [] }));
    assert_eq!(outcome["hasFailed"], false, "{}", outcome["said"]);
    outcome
}

/// All that is drawn. The save is only stored.
fn visible(outcome: &Value) -> String {
    json!([outcome["said"], outcome["scene"]]).to_string()
}

#[test]
fn nothing_that_a_seat_is_shown_depends_on_anothers_hand() {
    let seen_by_red = |blues: u32| {
        let script = format!(
            "board 3 x 1  pile hand for each player, seen by owner
             deal cards {{ red adds 1..2 to my hand  blue adds ({blues}, {blues}) to my hand }}
             move hide {{ put one of my hand face down on empty }}
             end full {{ draw when no empty }}"
        );
        let mut page = page();
        ask(
            &mut page,
            json!({ "a.game": script }),
            json!({ "ask": "catalogue" }),
        );
        let mut shown = vec![typed(&mut page, "new a.game")];
        shown.push(act(&mut page, json!({ "do": "uncover" })));
        shown.push(typed(&mut page, "hide 1 a1"));
        assert_eq!(shown[2]["scene"]["coveredFor"], 1);
        shown.push(act(
            &mut page,
            json!({ "do": "command", "name": "hint", "argument": "" }),
        ));
        shown.push(act(
            &mut page,
            json!({ "do": "type", "line": "moves", "kept": [] }),
        ));
        let blues_own = act(&mut page, json!({ "do": "uncover" }));
        shown.push(act(
            &mut page,
            json!({ "do": "play", "text": format!("hide {blues} b1") }),
        ));
        shown.push(act(&mut page, json!({ "do": "uncover" })));
        assert_eq!(shown[6]["scene"]["length"], 2);
        (
            shown.iter().map(visible).collect::<Vec<_>>(),
            visible(&blues_own),
        )
    };
    let (one, other) = (seen_by_red(7), seen_by_red(8));
    assert_eq!(one.0, other.0);
    assert_ne!(one.1, other.1);
}

#[test]
fn a_seated_bot_moves_only_when_asked_and_once() {
    let mut page = page();
    let begun = typed(&mut page, "new game12\nbot 1 random\nbot 2 random");
    assert_eq!(begun["scene"]["length"], 0);
    assert_eq!(act(&mut page, json!({ "do": "bot" }))["scene"]["length"], 1);
}

#[test]
fn a_button_is_obeyed_in_a_game_with_a_move_of_its_name() {
    let mut page = page();
    typed(&mut page, "new game12\nmove undo { do score 1 }\nundo");
    let undone = act(
        &mut page,
        json!({ "do": "command", "name": "undo", "argument": "" }),
    );
    assert_eq!(undone["scene"]["length"], 0);
}

#[test]
fn a_link_with_any_letter_changed_opens_the_same_game_or_none() {
    let mut page = page();
    let scene = typed(&mut page, "new game12+queen\ne2-e6")["scene"].take();
    let link = ask(&mut page, json!({}), json!({ "ask": "link" }))["value"]["fragment"].take();
    let link = link.as_str().unwrap();
    assert!(link.len() < 600, "built-in games stay out of a link");
    let mut chance = Chance::new(1);
    for round in 0..200 {
        let mut damaged = link.to_owned();
        let at = chance.below(link.len());
        if round > 0 {
            damaged.replace_range(at..=at, ["A", "я", "", "=", "7"][chance.below(5)]);
        }
        let opened = act(
            &mut page,
            json!({ "do": "openLink", "link": damaged, "isSent": true }),
        );
        assert!(round > 0 || opened["hasBegun"] == true);
        assert_eq!(opened["scene"], scene);
    }
}

fn opened(script: &str, lines: &str) -> Value {
    let mut page = page();
    let files = json!({ "a.game": script });
    ask(&mut page, files, json!({ "ask": "catalogue" }));
    typed(&mut page, "new a.game\nbot 2 random");
    typed(&mut page, lines)["scene"].take()
}

#[test]
fn cards_lose_their_numbers_only_while_no_two_can_differ() {
    let are_alike = |effect: &str, lines: &str| {
        let script = format!(
            "board 3 x 3  deal start {{ each player puts 1 on own a1 }}
             move walk {{ my cards go king to empty  {effect} }}  end stall {{ draw when stalled }}"
        );
        opened(&script, lines)["field"]["areAlike"].take()
    };
    assert_eq!(are_alike("", "a1-a2"), true);
    assert_eq!(are_alike("", "place R2 b2"), false);
    assert_eq!(are_alike("do renumber it to 2", "position"), false);
    assert_eq!(are_alike("do renumber it to number + 1", "position"), false);
}

#[test]
fn a_hand_is_sorted_unless_the_rules_go_by_its_order() {
    let hand = |supply: &str| {
        let script = format!(
            "board 3 x 1  pile hand for each player, seen by owner
             deal cards {{ each player adds (8, 30, 6) to my hand }}
             move lay {{ put {supply} of my hand on empty }}  end full {{ draw when no empty }}"
        );
        let pile = opened(&script, "position")["piles"][0].take();
        let number = |place: usize| &pile["cards"][place]["number"];
        json!([pile["hasTop"], number(0), number(1), number(2)])
    };
    assert_eq!(hand("one"), json!([false, 6, 8, 30]));
    assert_eq!(hand("top"), json!([true, 8, 30, 6]));
}

#[test]
fn a_step_tells_its_number_and_the_end_of_a_game_of_a_match() {
    let script = "board 1 x 1  move take { pick one of 1..3  do score picked }
        end enough { win when score >= 3 }  after game more { deal again }";
    let news = opened(script, "take 3")["news"][0].take();
    assert_eq!(news["events"][0], "red plays “take”: 3");
    let milestone = news["milestones"][0].as_str().unwrap();
    assert!(milestone.contains("match is over: red wins"), "{milestone}");
}

#[test]
fn a_face_down_card_that_all_have_seen_is_told_from_the_others() {
    let mut page = page();
    let scene = typed(&mut page, "new fireworks\nbot 2 random\ntell c7")["scene"].take();
    let known = |file: usize| &scene["field"]["cells"][42 + file]["isKnownToAll"];
    assert_eq!([known(1), known(2)], [false, true]);
}
