//! What `combinations`, `threats`, `moves` and `hint` say of known positions.

use super::screen::assert_shown;

#[test]
fn combinations_are_listed_for_every_pattern_and_player() {
    let digits = "new game14; position R13 a1, B2 b1, R31 c1, R0? e1, B0? e8; комбинации";
    assert_shown(
        "",
        digits,
        &[
            "13, 2, 31 read 1-2-3",
            "c1 b1 a1",
            "matching lines: none",
            "читаются как",
        ],
    );
    let pairs = "move m { } pattern pair { line of 2 my cards }";
    let both = "new a.game; position R1 a1, R2 b1, B3 a3, B4 b3; combinations";
    assert_shown(pairs, both, &["“pair”: 2 combinations"]);
    assert_shown("", "new game12; combinations", &["no combinations"]);
}

#[test]
fn threats_are_the_gains_of_every_opponent() {
    let start = "new game12; position R0 a1, R5 d4, B9 d5, B3 e5, B0 h8, B1 b2";
    let told = [
        "b2-a1 takes 0 on a1 and wins at once d5-d4 takes 5 on d4",
        "!e5-d4",
        "бьёт 5 на d4",
    ];
    assert_shown("", &format!("{start}; угрозы"), &told);
    assert_shown("", "new game12; threats", &["no threats"]);
    assert_shown("", "new game18+solitaire; threats", &["alone"]);
    let jumps = "new draughts; position R1 d4, R1 d2, R1 h2, B1 e5; threats";
    assert_shown("", jumps, &["e5-c3, c3-e1 removes"]);
    let three = "players 3 move m { my cards go king capturing enemy cards }";
    let each = "new a.game; position R1 b2, B2 a1, G3 c3; threats";
    assert_shown(three, each, &["blue's turn: a1-b2", "green's turn: c3-b2"]);
}

#[test]
fn moves_says_what_they_would_do() {
    let strike = "new game14; position R1 a1, B2 b1, R3 c2, R0? e1, B0? e8, R33 e7; moves";
    let told = [
        "1-2-3) and removes 2 on b1",
        "e7-e8 takes a face-down card on e8 and wins at once",
    ];
    assert_shown("", strike, &told);
    assert_shown("", "new game12; moves", &["!would do"]);
    assert_shown("", "new lighthouses; moves", &["not every move"]);
}

#[test]
fn nothing_is_told_that_rests_on_a_guess_or_names_an_unseen_card() {
    let dice =
        "deal d { } move luck { do roll 1..6  score rolled } move sure { do roll 1..6  score 7 }";
    assert_shown(
        dice,
        "new a.game; moves",
        &["sure scores 7 points", "!luck scores"],
    );
    let mines = "move dig { pick hidden cards  do score picked  remove picked } end hit { win when no numbered 5 }";
    let two = "new a.game; position 5? a1, 6? b1; moves";
    assert_shown(
        mines,
        two,
        &["removes a face-down card on a1", "!wins", "!scores"],
    );
    assert_shown(mines, "new a.game; position 5? a1; moves", &["!scores"]);
    let hands = "pile hand for each player, seen by owner  deal d { each player adds 7 to my hand }
                 move lay { put one of my hand on empty  do score card }";
    assert_shown(hands, "new a.game; moves", &["scores 7"]);
    assert_shown(
        hands,
        "new a.game; threats",
        &["no threat is certain", "!7"],
    );
    let sevens = "move m { } pattern p { line of 2 numbered 7 }";
    assert_shown(
        sevens,
        "new a.game; position 7? a1, 7? b1; combinations",
        &["none"],
    );
}

#[test]
fn a_hint_gives_its_reason() {
    let win = "new game12; position R0 a1, R5 g7, B0 h8; hint";
    assert_shown(
        "",
        win,
        &["would play g7-h8", "it takes 0 on h8 and wins at once"],
    );
    let block = "new four-in-a-row; position B1 a1, B1 b1, B1 c1, R1 a2, R1 b2, R1 g1; hint";
    assert_shown(
        "",
        block,
        &["it stops a threat: blue's put d1, which wins at once"],
    );
    assert_shown("", "new game12; hint easy", &["nothing is at stake"]);
    assert_shown("", "new game12; hint random", &["at random", "!estimate"]);
}

#[test]
fn a_move_called_threats_wins_over_the_command() {
    let script =
        "deal d { } move threats { if score == 0 and seat == 1  do score 1 } move wait { }";
    assert_shown(script, "new a.game; threats", &["red scores 1"]);
    assert_shown(script, "new a.game; wait; threats", &["not legal"]);
    assert_shown(
        script,
        "new a.game; wait; угрозы",
        &["threats scores 1 point"],
    );
}

#[test]
fn partners_are_no_threat_and_a_game_of_a_match_is_not_the_match() {
    let take = "move m { my cards go king capturing cards }";
    let teams = format!("players 3 teams (red, green) {take}");
    let each = "new a.game; position R1 b2, B2 a1, G3 c3; threats";
    assert_shown(&teams, each, &["blue's turn: a1-b2", "!green's turn"]);
    let rounds =
        format!("{take} after game next {{ deal again }} end out {{ lose when no my cards }}");
    let last = "new a.game; position R1 b2, B2 a1; moves";
    assert_shown(
        &rounds,
        last,
        &["wins this game of the match", "!wins at once"],
    );
    assert_shown("", "new goofspiel; bid 1; moves", &["!scores"]);
}
