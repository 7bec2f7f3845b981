use serde_json::{Value, json};

use super::Desk;

fn replies(requests: &[&str]) -> Vec<Value> {
    let ran = Desk::with_duel().run_with(&["engine"], requests.join("\n"));
    let replies: Vec<Value> = ran
        .says("{")
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(replies.len(), requests.len());
    replies
}

const NEW: &str =
    r#"{"cmd":"new","game":"duel.game","board":". . . / . B7 . / R9 . .","seed":null}"#;
const WIN: &str = r#"{"cmd":"play","move":"a1-b2"}"#;
const UNDO: &str = r#"{"cmd":"undo"}"#;

#[test]
fn a_game_is_played_and_taken_back() {
    let replies = replies(&[
        NEW,
        r#"{"cmd":"best","bot":"mcts:100","seed":1}"#,
        WIN,
        UNDO,
    ]);
    let moves = ["a1-a2", "a1-b1", "a1-b2"];
    assert_eq!(
        replies[0],
        json!({"turn": 1, "board": ". . . / . B7 . / R9 . .", "moves": moves, "scores": [0, 0], "result": null})
    );
    assert_eq!(replies[1], json!({"move": "a1-b2"}));
    assert_eq!(
        (&replies[2]["result"], &replies[2]["moves"]),
        (&json!(["win", "loss"]), &json!([]))
    );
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
        assert!(
            reply["error"].as_str().unwrap().contains(cause),
            "{reply} lacks {cause}"
        );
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

#[test]
fn a_seats_view_and_the_events_hold_no_secret() {
    let desk = Desk::new();
    let script = "board 2 x 1  pile hand for each player, seen by owner\n\
                  deal d { red adds 5551..5552 to my hand  blue adds 7771 to my hand }\n\
                  move lay { put one of my hand face down on empty }  end e { draw when stalled }";
    desk.write("a.game", script);
    let requests = [
        json!({"cmd": "new", "game": "a.game", "seed": "18446744073709551615"}),
        json!({"cmd": "play", "move": "lay 5551 a1"}),
        json!({"cmd": "view", "seat": 1}),
        json!({"cmd": "view", "seat": 2}),
        json!({"cmd": "view"}),
        json!({"cmd": "events"}),
    ];
    let ran = desk.run_with(
        &["engine"],
        requests.map(|request| request.to_string()).join("\n"),
    );
    let lines: Vec<&str> = ran.out.lines().collect();
    let shows = |index: usize| ["5551", "5552", "7771"].map(|number| lines[index].contains(number));
    assert_eq!(
        [2, 3, 4, 5].map(shows),
        [
            [false, true, false],
            [false, false, true],
            [false; 3],
            [false; 3]
        ]
    );
    let [blue, events] = [3, 5].map(|index| serde_json::from_str::<Value>(lines[index]).unwrap());
    assert_eq!(
        (&blue["board"], &blue["moves"]),
        (&json!("R? ."), &json!(["lay 7771 b1"]))
    );
    assert_eq!(
        (&events["move"], &events["events"][0]["cards"][0]["square"]),
        (&json!("lay ? a1"), &json!("a1"))
    );
}

#[test]
fn events_reasons_and_faults_are_data() {
    let why = r#"{"cmd":"why","move":"a1-a3","lang":"ru"}"#;
    let check = json!({"cmd": "check", "script": "game \"Моя\" extends game12\nlet ход = quen\nchange reach = ход"});
    let replies = replies(&[NEW, why, WIN, r#"{"cmd":"events"}"#, &check.to_string()]);
    let span = &replies[4]["diagnostics"][0]["span"];
    assert_eq!(
        (&span["start"], &span["end"]["column"]),
        (&json!({"line": 2, "column": 11}), &json!(15))
    );
    insta::assert_snapshot!(
        serde_json::to_string_pretty(&[&replies[1], &replies[3], &replies[4]]).unwrap()
    );
}

#[test]
fn named_cards_keep_their_numbers_and_gain_labels() {
    let replies = replies(&[
        r#"{"cmd":"new","game":"whist","seed":1}"#,
        r#"{"cmd":"play","move":"lay Q♠ b1"}"#,
        r#"{"cmd":"events","lang":"ru"}"#,
        r#"{"cmd":"new","game":"whist","board":". . . / BK♥ . . / . . ."}"#,
    ]);
    assert_eq!(replies[0]["teams"], json!([[1, 3], [2, 4]]));
    let hand = &replies[0]["piles"][1];
    let cards = hand["cards"].as_array().unwrap();
    let queen = cards.iter().position(|card| card == 112).unwrap();
    assert_eq!(hand["labels"][queen], "Q♠");
    assert_eq!(replies[1]["board"], ". . . / . . . / . R112 .");
    assert_eq!(replies[1]["labelled_board"], ". . . / . . . / . RQ♠ .");
    assert_eq!(
        replies[1]["counters"][0],
        json!({"name": "led", "seat": null, "value": 1, "label": "spades"})
    );
    let put = &replies[2]["events"][0];
    assert_eq!(
        put["cards"],
        json!([{"kind": "open", "square": "b1", "owner": 1, "number": 112, "label": "Q♠"}])
    );
    assert_eq!(put["text"], "красные кладут Q♠ на b1");
    assert_eq!(replies[3]["board"], ". . . / B213 . . / . . .");
}

#[test]
fn a_view_says_who_has_sealed_and_shows_a_seat_its_own_cards() {
    let replies = replies(&[
        r#"{"cmd":"new","game":"goofspiel"}"#,
        r#"{"cmd":"play","move":"bid 7"}"#,
        r#"{"cmd":"events"}"#,
        r#"{"cmd":"new","game":"hidden-armies"}"#,
        r#"{"cmd":"play","move":"arrange bomb a1"}"#,
        r#"{"cmd":"view","seat":1}"#,
        r#"{"cmd":"view","seat":2}"#,
    ]);
    assert_eq!(
        (&replies[1]["sealed"], &replies[2]["move"]),
        (&json!([1]), &json!("?"))
    );
    assert_eq!(replies[3]["arranging"], true);
    let a1 = |reply: &Value| {
        reply["board"]
            .as_str()
            .unwrap()
            .split(' ')
            .nth_back(7)
            .unwrap()
            .to_owned()
    };
    assert_eq!([a1(&replies[5]), a1(&replies[6])], ["R9?R", "R?"]);
}
