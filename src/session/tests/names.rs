//! Kinds, suits, directions, markers and teams, as they are shown and typed.

use super::screen::{Screen, assert_shown};
use crate::session::{Mode, Session};
use crate::words::Language;

const BEASTS: &str = r#"kind wolf = 1 shown "W" called "wolf" ru "волк|волка|волку|волка|волком|волке"
    kind hare = 2 shown "兔" called "hare" ru "русак"
    deal d { red puts wolf on a1  blue puts hare on b2  blue puts wolf on c3 }
    marker den  counter prey  counter way = north  counter secret, not shown
    move bite { my cards go king capturing enemy cards  do set den to origin  set prey to target  add 1 to secret }
    move aim { pick one of straights  do set way to picked }"#;

#[test]
fn a_card_is_told_by_its_name_in_the_right_case() {
    let parts = ["wolf takes hare", "волк бьёт карту «русак»", "[RW ]"];
    assert_shown(BEASTS, "new a.game; a1-b2", &parts);
    assert_shown(BEASTS, "new a.game; a1-b2; c3-b2", &["волк бьёт волка"]);
    assert_shown(
        BEASTS,
        "new a.game",
        &["W wolf (1), 兔 hare (2)", "W волк (1, wolf)"],
    );
    assert_shown(
        BEASTS,
        "new a.game; eval numbers of enemy cards",
        &["2 cards: hare, wolf"],
    );
}

#[test]
fn a_counter_is_shown_as_what_it_holds() {
    assert_shown(
        BEASTS,
        "new a.game",
        &["den none", "way north", "север", "!secret", "!+"],
    );
    assert_shown(
        BEASTS,
        "new a.game; a1-b2",
        &["den a1", "метка «den»: теперь a1", "( + )", "!secret"],
    );
    assert_shown("", "new whist; eval trumps", &["hearts (♥)", "червы (♥)"]);
}

#[test]
fn a_move_names_its_card_in_any_way() {
    for text in [
        "lay Q♠ b1",
        "lay 112 b1",
        "lay qs",
        "QS",
        "queen of spades on b1",
        "дама пик",
        "lay дп на в1",
    ] {
        assert_shown(
            "",
            &format!("new whist; {text}"),
            &["1. red lay Q♠ b1", "red puts Q♠ on b1"],
        );
    }
    for text in [
        "arrange flag a1",
        "arrange 0 11",
        "F a1",
        "расставить знамя а1",
    ] {
        assert_shown(
            "",
            &format!("new hidden-armies; {text}"),
            &["1. red arrange ? a1", "[RF?]"],
        );
    }
    for text in ["aim west", "West", "aim запад"] {
        assert_shown(BEASTS, &format!("new a.game; {text}"), &["1. red aim west"]);
    }
}

#[test]
fn a_card_that_is_misnamed_is_refused_plainly() {
    for (lines, refusal) in [
        ("new whist; as", "lay A♠ b1 is not legal"),
        ("new whist; lay qx", "`qx` names no card or suit"),
        (
            "new hidden-armies; arrange flag a9",
            "there is no square `a9`",
        ),
        ("new hidden-armies; flag", "could be any of 16 moves"),
        (
            "new fireworks; place R3s a1",
            "`R3s` could be 3stars, 3suns or 3sparks",
        ),
        ("new chess; place Rz a1", "This game has P"),
        ("new hidden-armies; place RF a3", "still laying out"),
        ("new chess; scatter", "no cards are waiting"),
    ] {
        assert_shown("", lines, &[refusal]);
    }
}

#[test]
fn a_position_takes_signs_and_names_and_reads_back() {
    let text = "BW . . / . 兔 . / RW?R . B?";
    for cards in ["red wolf? a1", "a1 Rwolf?", "красные волк? на a1", "r1? a1"] {
        assert_shown(
            BEASTS,
            &format!("new a.game; position {cards}; position"),
            &["/ R? . ."],
        );
    }
    assert_shown(
        BEASTS,
        &format!("new a.game --board {}; position", text.replace("B?", "B1?")),
        &[text],
    );
    for claim in ["a1 RW", "a1 is red wolf, b2 Bhare", "c3 B1"] {
        assert_shown(BEASTS, &format!("new a.game; expect {claim}"), &["yes"]);
    }
    assert_shown(BEASTS, "new a.game; expect b2 BW", &["but it is B兔"]);
    assert_shown(BEASTS, "new a.game; place bwolf b1", &["place BW b1"]);
}

#[test]
fn tab_spells_out_a_card() {
    let screen = Screen::default();
    let mut session = Session::new(&screen, Mode::Live);
    session.run("new whist").unwrap();
    let russian = "ru".parse().unwrap();
    assert_eq!(
        session.complete("lay q", Language::ENGLISH).texts,
        ["lay Q♠ b1", "lay Q♥ b1"]
    );
    assert_eq!(
        session.complete("lay qh", Language::ENGLISH).texts,
        ["lay Qhearts b1"]
    );
    assert_eq!(session.complete("туз", russian).texts, ["туз трефы b1"]);
    assert_eq!(session.complete("place Ba", russian).texts, ["Bace"]);
}

#[test]
fn a_team_wins_or_loses_as_one() {
    let game = |teams: &str, verdict: &str| {
        format!(
            "players 3  teams {teams}  move m {{ do score 1 }}  end over {{ {verdict} when score > 0 }}"
        )
    };
    for (script, told, claim) in [
        (
            game("(red, green)", "win"),
            "red and green win",
            "red and green win",
        ),
        (
            game("(red, green)", "win"),
            "красные и зелёные побеждают",
            "red+green wins",
        ),
        (game("together", "win"), "everyone wins", "everyone wins"),
        (
            game("together", "lose"),
            "проигрывают все",
            "everyone loses",
        ),
    ] {
        assert_shown(&script, "new a.game; m", &[told]);
        assert_shown(
            &script,
            &format!("new a.game; m; expect result {claim}"),
            &["yes"],
        );
        assert_shown(
            &script,
            &format!("new a.game; expect result {claim}"),
            &["but it is red's turn"],
        );
        let recorded = claim.replace("red+green wins", "red and green win");
        assert_shown(
            &script,
            "new a.game; m; record a",
            &[&format!("expect result {recorded}")],
        );
    }
    let script = game("(red, green)", "win");
    assert_shown(&script, "new a.game", &["red and green against blue"]);
    assert_shown(
        &script,
        "new a.game; m; expect result red and blue win",
        &["but the game is over"],
    );
}

#[test]
fn scatter_lays_out_one_seat_or_all() {
    assert_shown(
        "",
        "new hidden-armies; scatter",
        &["16. red", "blue to lay out", "!17."],
    );
    assert_shown(
        "",
        "new hidden-armies; scatter all",
        &["32. blue", "red to move", "!33."],
    );
    assert_shown(
        "",
        "new hidden-armies; bot 2 random; разложить",
        &["32. blue", "red to move", "!33."],
    );
}

#[test]
fn a_pile_shows_the_cards_that_were_shown() {
    let script =
        "pile hand for each player, seen by owner  deal d { each player adds 1..3 to my hand }
        move peek { do show top of enemy hand to red  again }";
    assert_shown(
        script,
        "new a.game; peek",
        &["blue's hand 3 cards, among them 3"],
    );
}

#[test]
fn fights_sealed_moves_and_matches_are_told_in_both_languages() {
    let clash = "deal d { red puts 1 on a1  blue puts 2 on c1 }
        move step { my cards go king to empty }  turn everyone at once: step";
    let told = [
        "blue chose “c1-b1”, which clashes",
        "синие выбрали «c1-b1», но этому ходу мешает другой",
    ];
    assert_shown(clash, "new a.game; a1-b1; c1-b1", &told);
    let duel =
        "counter games  deal d { red puts 2 on a1  blue puts 1 face down, seen by owner on b1 }
        move hit { my cards go king attacking enemy cards  do show target to enemy  remove target }
        end gone { lose when no my cards }  after game next_game { add 1 to games  deal again }";
    let told = [
        "2 on a1 attacks a face-down card on b1",
        "2 на a1 нападает на закрытую карту на b1",
        "a face-down card on b1 is shown to blue",
        "синим показывают закрытую карту на b1",
        "a game of the match is over: red wins",
        "партия матча окончена: красные побеждают",
        "the cards are dealt again",
        "карты сдаются заново",
    ];
    assert_shown(duel, "new a.game; a1-b1", &told);
}

#[test]
fn a_card_that_travels_may_be_typed_by_its_kind_and_its_goal() {
    for text in ["Nf3", "knight to f3", "конь на f3", "nxf3"] {
        assert_shown("", &format!("new chess; {text}"), &["1. red g1-f3"]);
    }
    assert_shown(
        "",
        "new chess; queen d3",
        &["no queen of yours may go to d3"],
    );
    let rooks = "new chess; position RK e2, RR a1, RR h1, BK e8; Rd1";
    assert_shown("", rooks, &["could be a1-d1 or h1-d1"]);
    let unseen = "kind spy = 1  deal d { red puts spy face down on a1 }  move step { my cards go king to empty }";
    assert_shown(unseen, "new a.game; spy a2", &["no spy of yours"]);
}

#[test]
fn a_number_alone_is_a_move_where_every_move_picks_one() {
    assert_shown(
        "",
        "new goofspiel; 13; 11",
        &["red chose “bid 13”", "blue chose “bid 11”"],
    );
    assert_shown("", "new goofspiel; 14", &["bid 14 is not legal"]);
    assert_shown("", "new goofspiel; 13; undo", &["took back a sealed move"]);
    assert_shown(
        BEASTS,
        "new a.game; aim 99999999999",
        &["aim 99999999999 is not legal"],
    );
}

#[test]
fn a_command_wins_over_a_card_of_the_same_name() {
    let script = "kind поле = 1  move build { put one of (поле, 2) on b2 }";
    assert_shown(script, "new a.game; поле", &["red to move"]);
    assert_shown(script, "new a.game; build поле", &["1. red build поле b2"]);
}
