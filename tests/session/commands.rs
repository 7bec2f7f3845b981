use super::{Desk, encodings};

const START: &str = ". B7 . / . . . / R9 R1 .";

#[test]
fn a_short_game_reads_well() {
    let ran = Desk::with_duel().play(
        "duel.game",
        "moves a1\na1-a2\nb3-b2\nwhy b1-b2\na2xb2\nscore\nundo\nredo\nhistory\n",
    );
    insta::assert_snapshot!(ran.says("red wins").out);
}

#[test]
fn help_lists_the_commands() {
    insta::assert_snapshot!(
        Desk::with_duel()
            .play("duel.game", "help\nhelp expect\nrules\nvariants\n")
            .says("quit")
            .out
    );
}

#[test]
fn moves_are_read_as_people_type_them() {
    let desk = Desk::new();
    for typed in [
        "e2-e3",
        "E2 E3",
        "e2e3",
        "e2xe3",
        "52-53",
        "е2–е3",
        "Е2хЕ3",
        "play e2-e3",
        "\te2\u{a0}e3  # a comment",
    ] {
        desk.play("game12", typed).says("1. red e2-e3");
    }
    for typed in ["flip e4", "FLIP E4", "flip 54", "flip е4", "e4", "54"] {
        desk.play("game19", typed).says("1. red flip e4");
    }
    desk.play("game12+big", "01-02").says("1. red a1-a2");
}

#[test]
fn a_script_may_name_its_moves_like_commands_and_pick_any_shape() {
    let desk = Desk::with_duel();
    let rules = "pattern corner { shape (0, 0), (1, 0), (0, 1) of cards }\n\
                 move remove { pick corner  do remove enemy cards in picked }\nmove score { do score 1 }\n";
    desk.write(
        "odd.game",
        format!("game \"Odd\" extends \"duel.game\"\n{rules}"),
    );
    let ran = desk.play(
        "odd.game",
        "place B2 a2\nremove A2 a1 b1\nscore\nremove a1\n",
    );
    ran.says("2. red remove a1-b1-a2")
        .prints("3. blue score")
        .prints("4. red remove a1");
}

#[test]
fn a_bad_command_is_explained_and_changes_nothing() {
    let desk = Desk::with_duel();
    for (command, cause) in [
        ("udno", "did you mean `undo`?"),
        ("a1-a3", "a1-a3 is not legal"),
        ("a1-a4", "there is no square a4"),
        ("a1", "a square, not a move"),
        ("undo", "no move to take back"),
        ("redo", "no move to play again"),
        ("history 3", "takes nothing after it"),
        ("save", "write `save FILE`"),
        ("play a1-a2, b3-b2, a2-c2", "move 3 of the list"),
        ("new game99", "called `game99`"),
        ("new --sead 3", "no option `--sead`"),
        ("new --seed -1", "whole number"),
        ("position . .", "the board has 3 ranks"),
        ("place R1", "each card needs a square"),
        ("place R1 c3, R2 c3", "two cards"),
        ("remove a1 c3", "c3 is empty"),
        ("bot 3 easy", "no seat `3`"),
        ("bot 2 eazy", "did you mean `easy`?"),
        ("change reach = kong", "did you mean `king`?"),
        ("eval 1 +", "error"),
        ("load nothing", "nothing"),
        ("game12", "`new game12` starts that game"),
    ] {
        let ran = desk.play("duel.game", &format!("{command}\nhistory\nposition\n"));
        assert_eq!(
            ran.fails(cause).prints("no move has been made").last_line(),
            START,
            "{command}"
        );
    }
}

#[test]
fn no_line_crashes_the_program() {
    let commands = "play moves why undo redo resign agree new variants rules load resume bot hint eval position place remove \
                    expect help a1 a1-b2 change";
    let awkward = [
        "",
        "-",
        ",",
        "{}",
        "\"",
        "+",
        "=",
        "?",
        "0",
        "99999999999999999999",
        "İ",
        "я1-я2",
        "a1 ,",
        "R? a1",
        ":",
        "/",
    ];
    let mut input = String::new();
    for command in commands.split(' ').chain([
        "expect moves",
        "expect result",
        "expect a1",
        "new --board",
        "bot 1",
    ]) {
        for (first, second) in awkward
            .iter()
            .flat_map(|first| awkward.iter().step_by(3).map(move |second| (first, second)))
        {
            input += &format!("{command} {first}{second}\n");
        }
    }
    let ran = Desk::with_duel().play("duel.game", &format!("{input}new game12\n"));
    assert_eq!(ran.fails("error").last_line(), "red to move");
}

#[test]
fn undo_and_redo_are_exact() {
    let desk = Desk::new();
    let ran = desk.play(
        "game19",
        "position\nauto random 30\nposition\nundo all\nposition\nredo all\nposition\n",
    );
    let boards: Vec<&str> = ran
        .says("30. ")
        .out
        .lines()
        .filter(|line| line.contains(" / "))
        .collect();
    assert_ne!(boards[0], boards[1]);
    assert_eq!(boards[..2], boards[2..]);
    desk.play("game12", "e2-e3\nundo\nd2-d3\nredo\n")
        .fails("no move to play again");
}

#[test]
fn a_forced_pass_is_explained() {
    let ran = Desk::with_duel().play("duel.game", "position R1 a1, B5 a2, B6 b2, B7 b1\npass\n");
    ran.says("red has no legal move and must pass")
        .prints("1. red pass");
}

#[test]
fn resigning_ends_the_game_and_can_be_undone() {
    let desk = Desk::with_duel();
    desk.play("duel.game", "resign\na1-a2\n")
        .fails("the game is over")
        .prints("blue wins");
    desk.play("duel.game", "resign\nundo\na1-a2\n")
        .says("1. red a1-a2");
}

#[test]
fn a_draw_can_be_agreed_saved_and_undone() {
    let desk = Desk::with_duel();
    desk.play("duel.game", "a1-a2\nagree\nsave a.json\n")
        .says("2. blue offers a draw")
        .prints("a draw by agreement");
    desk.play(
        "duel.game",
        "load a.json\nexpect result draw\nundo\nb3-b2\n",
    )
    .says("2. blue b3-b2");
    desk.play("game20+solitaire", "agree\n")
        .fails("no opponent");
}

#[test]
fn a_bot_refuses_a_draw_when_ahead_and_resigns_when_lost() {
    let desk = Desk::new();
    desk.write(
        "race.game",
        "board 1 x 1  deal d { red scores 50 }  move run { pick one of 0..1  do score picked }
         end late { when turn_number >= 40  the highest score wins }",
    );
    desk.run_with(&["play", "race.game", "--bot", "1=easy"], "agree\n")
        .says("red refuses the draw");
    desk.run_with(&["play", "race.game", "--bot", "2=normal"], "run 0\n")
        .says("2. blue resigns")
        .prints("red wins by resignation");
}

#[test]
fn a_bot_answers_and_undo_takes_back_both_moves() {
    let ran = Desk::with_duel().run_with(
        &["play", "duel.game", "--bot", "2=random"],
        "b1-c1\nundo\nposition\n",
    );
    assert_eq!(ran.says("2. blue").last_line(), START);
}

#[test]
fn a_hint_finds_the_win_and_plays_nothing() {
    let ran = Desk::with_duel().play("duel.game", "position R9 a1, B7 b2\nhint\nhistory\n");
    ran.says("would play a1-b2").prints("no move has been made");
}

#[test]
fn bots_finish_a_game_the_same_way_for_the_same_seed() {
    let run = || Desk::new().play("game13", "auto random\nexpect ending count\n");
    assert_eq!(run().says("yes").out, run().out);
}

#[test]
fn the_seed_of_a_deal_is_shown_and_deals_it_again() {
    let desk = Desk::new();
    let first = desk.run(&["play", "game13"]);
    let seed = first
        .says("seed ")
        .out
        .split("seed ")
        .nth(1)
        .unwrap()
        .split(')')
        .next()
        .unwrap();
    assert_eq!(desk.run(&["play", "game13", "--seed", seed]).out, first.out);
}

#[test]
fn piped_commands_may_be_in_any_encoding() {
    let desk = Desk::with_duel();
    let commands = "position {\n  . B7 .\n  . . .\n  R9 . .\n}\nа1-а2\nhistory\n";
    let plain = desk.play("duel.game", commands);
    for bytes in encodings(commands) {
        desk.run_with(&["play", "duel.game", "--seed", "1"], bytes)
            .says(&plain.says("a1-a2").out);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let desk = Desk::new();
    desk.write(
        "loud.game",
        "game \"A\u{1b}[2J\" extends game12\nvariant v \"\u{7}\u{9b}\" { change reach = queen }\n",
    );
    let mut command = assert_cmd::Command::from_std(desk.command(&["play", "loud.game"]));
    let output = command
        .env("CLICOLOR_FORCE", "1")
        .write_stdin("rules\nvariants\n\u{1b}[2J\n")
        .output()
        .unwrap();
    let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(
        !shown.contains("\u{1b}[2J") && !shown.contains(['\u{7}', '\u{9b}']),
        "{shown:?}"
    );
}
