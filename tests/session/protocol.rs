use serde_json::{Value, json};

use super::Desk;

fn replies(requests: &[&str]) -> Vec<Value> {
    let ran = Desk::with_duel().run_with(&["engine"], requests.join("\n"));
    let replies: Vec<Value> = ran.says("{").out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(replies.len(), requests.len());
    replies
}

const NEW: &str = r#"{"cmd":"new","game":"duel.game","board":". . . / . B7 . / R9 . .","seed":null}"#;
const WIN: &str = r#"{"cmd":"play","move":"a1-b2"}"#;
const UNDO: &str = r#"{"cmd":"undo"}"#;

#[test]
fn a_game_is_played_and_taken_back() {
    let replies = replies(&[NEW, r#"{"cmd":"best","bot":"mcts:100","seed":1}"#, WIN, UNDO]);
    let moves = ["a1-a2", "a1-b1", "a1-b2"];
    assert_eq!(
        replies[0],
        json!({"turn": 1, "board": ". . . / . B7 . / R9 . .", "moves": moves, "scores": [0, 0], "result": null})
    );
    assert_eq!(replies[1], json!({"move": "a1-b2"}));
    assert_eq!((&replies[2]["result"], &replies[2]["moves"]), (&json!(["win", "loss"]), &json!([])));
    assert_eq!(replies[3], replies[0]);
}

#[test]
fn a_failed_request_changes_nothing() {
    let long = format!(r#"{{"cmd":"play","move":"{}"}}"#, "a".repeat(2 << 20));
    let deep = "[".repeat(100_000);
    let (requests, causes): (Vec<&str>, Vec<&str>) = [
        ("", "bad request"),
        ("play a1-b2", "bad request"),
        (&deep, "bad request"),
        (r#"{"cmd":"fly"}"#, "`fly`"),
        (r#"{"cmd":"new","game":"game12","sead":1}"#, "`sead`"),
        (r#"{"cmd":"new","game":"game12","players":5}"#, "not for 5"),
        (r#"{"cmd":"new","game":"game12","board":"."}"#, "8 ranks"),
        (r#"{"cmd":"play","move":"a1-a3"}"#, "not legal"),
        (r#"{"cmd":"best","bot":"clever"}"#, "`clever`"),
        (UNDO, "no move"),
        (&long, "the limit is 1048576"),
    ]
    .into_iter()
    .unzip();
    let replies = replies(&[&[WIN, NEW], &requests[..], &[WIN]].concat());
    assert!(replies[0]["error"].as_str().unwrap().contains("no game"));
    for (reply, cause) in replies[2..].iter().zip(causes) {
        assert!(reply["error"].as_str().unwrap().contains(cause), "{reply} lacks {cause}");
    }
    assert_eq!(replies.last().unwrap()["result"], json!(["win", "loss"]));
}

#[test]
fn a_seed_decides_the_deal() {
    let deal = |seed| format!(r#"{{"cmd":"new","game":"game19","players":3,"seed":{seed}}}"#);
    let replies = replies(&[&deal(7), &deal(8), &deal(7)]);
    assert_eq!(replies[0], replies[2]);
    assert_ne!(replies[0]["board"], replies[1]["board"]);
    assert_eq!(replies[0]["scores"], json!([0, 0, 0]));
}
