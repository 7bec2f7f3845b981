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
