use super::{DUEL, Desk};

#[test]
fn eval_marks_a_set_of_squares() {
    let desk = Desk::with_duel();
    desk.play("duel.game", "eval my cards\n")
        .says(" 1 *R9 **R1 *");
    assert_eq!(
        desk.play("duel.game", "eval 2 + 3\n").says("5").last_line(),
        "5"
    );
}

#[test]
fn typed_changes_take_effect_and_export_as_a_script() {
    let desk = Desk::with_duel();
    let changes = "let n = 1\nchange reach = step ahead\nchange reach = queen\ndrop move capture\n\
                   move leap {\n  my numbered 1 go step (1, n) every way to empty\n}\nchange n = 2\n";
    let claims = "expect legal a1-a3, b1-c3\nexpect illegal b1-b3\n";
    desk.play("duel.game", &format!("{changes}{claims}export my rules\n"))
        .says("wrote my rules.game");
    desk.play("my rules.game", claims).says("yes");
    desk.play(
        "game12+big+queen",
        "change turn_limit = 7\ndescribe turn_limit \"Seven.\"\nexport short.game\nnew short.game\nexpect turn_limit == 7\n",
    )
    .says("yes");
}

#[test]
fn export_keeps_only_the_descriptions_that_still_hold() {
    let desk = Desk::with_duel();
    let typed = "describe move capture \"Old words.\"\ndescribe move unmask \"Gone.\"\ndrop move unmask\n\
                 change beats(a, b) = a < b\ndescribe about \"New words.\"\nexport a.game\nnew a.game\nrules\n";
    let ran = desk.play("game12", typed);
    let is_true = ran.out.contains("New words.") && !ran.out.contains("Old words.");
    assert!(is_true && ran.err.is_empty(), "{ran:?}");
}

#[test]
fn a_rule_that_does_nothing_gets_a_warning() {
    let desk = Desk::with_duel();
    desk.write("idle.game", format!("{DUEL}let spare = 1\n"));
    for (game, typed, warning) in [
        ("duel.game", "change beats(a, b) = a < b", "no effect"),
        ("idle.game", "", "`spare`"),
    ] {
        let ran = desk.play(game, typed);
        assert!(ran.status == 0 && ran.err.contains(warning), "{ran:?}");
    }
}

#[test]
fn export_and_record_replace_only_their_own_work() {
    let desk = Desk::with_duel();
    desk.write("mine.play", "precious");
    desk.write("mine.svg", "precious");
    desk.play("duel.game", "export a\n")
        .fails("nothing to export");
    desk.play("duel.game", "let n = 1\nexport duel.game\n")
        .fails("the script being played");
    desk.play("game12", "let n = 1\nexport duel.game\n")
        .fails("already exists");
    desk.play("duel.game", "record mine\n")
        .fails("already exists");
    desk.play("duel.game", "picture mine\n")
        .fails("already exists");
    desk.play(
        "duel.game",
        "record twice\na1-a2\nrecord twice\npicture twice\npicture twice\n",
    )
    .says("drew");
    assert_eq!(
        ["duel.game", "mine.play", "mine.svg"].map(|name| desk.read(name)),
        [DUEL, "precious", "precious"]
    );
}

#[test]
fn a_recorded_game_is_a_scenario_that_passes() {
    let desk = Desk::with_duel();
    desk.write("tests/.keep", "");
    let duel = "change turn_limit = 9\nposition R9 a1, B7 c3\na1-a3\nplace B1? b1\nremove b1\nc3-c2\nresign\nrecord tests/duel\n";
    desk.play("duel.game+far", duel).says("--allow .");
    desk.run_with(
        &["play", "game19+points", "--players", "3"],
        "auto random\nrecord turning\n",
    )
    .says("wrote");
    assert!(desk.read("turning.play").contains("expect scores"));
    desk.run(&["test", "--update"]).says("2 passed");
}

#[test]
fn an_exported_script_tries_its_rules_in_the_order_of_the_prompt() {
    let desk = Desk::with_duel();
    let ends = "end one { win when to_move }\nend two { draw when true }\n";
    for (index, (typed, ending)) in [
        (ends.to_owned(), "two"),
        (
            format!("{ends}change end one {{ lose when to_move }}\n"),
            "two",
        ),
        (
            format!("{ends}drop end one\nend one {{ draw when true }}\n"),
            "one",
        ),
        (
            format!("{ends}drop end stall\nend stall {{ draw when true }}\n"),
            "stall",
        ),
    ]
    .into_iter()
    .enumerate()
    {
        let claim = format!("a1-a2\nexpect ending {ending}\n");
        desk.play("duel.game", &format!("{typed}export n{index}\n{claim}"))
            .prints("yes");
        desk.play(&format!("n{index}.game"), &claim).prints("yes");
    }
}

#[test]
fn a_record_or_an_export_either_runs_or_is_not_written() {
    for (name, is_nameable) in [
        ("no #1.game", true),
        ("my seed 5.game", true),
        ("a --b {.game", true),
        ("CAPS.GAME", true),
        ("mine.game.txt", false),
    ] {
        let desk = Desk::new();
        desk.write(name, DUEL);
        let ran = desk.play(name, "a1-a2\nrecord a\nchange turn_limit = 9\nexport b\n");
        if is_nameable {
            ran.says("wrote b.game");
            desk.run(&["test", "--update"]).says("1 passed");
            desk.run(&["check", "b.game"]).says("ok");
        } else {
            ran.fails("`a.play` was not written")
                .fails("`b.game` was not written");
            assert!(!desk.path("a.play").exists() && !desk.path("b.game").exists());
        }
    }
}

#[test]
fn a_hole_is_called_a_hole_and_a_forgotten_change_is_pointed_out() {
    let desk = Desk::with_duel();
    desk.play("four-courts", "why c1-b1\n")
        .fails("there is no square b1: it is a hole");
    desk.play("duel.game", "reach = queen\n")
        .fails("write `change reach = queen`");
}

#[cfg(unix)]
#[test]
fn a_game_in_the_home_folder_can_be_named_with_a_tilde() {
    let desk = Desk::new();
    desk.write("me/duel.game", DUEL);
    let mut command = desk.command(&[]);
    command.env("HOME", desk.path("me"));
    let typed = "new ~/duel.game\nrecord ~/a\nchange turn_limit = 9\nexport ~/b\nnew ~/b.game\n";
    assert_cmd::Command::from_std(command)
        .write_stdin(typed)
        .assert()
        .success();
    desk.run(&["test", "--update"]).says("1 passed");
}

#[test]
fn a_fault_in_mid_game_points_at_the_users_line() {
    let desk = Desk::new();
    let scoring = "game \"Base\" extends game12\nlet prize = 1\nafter turn pay { score prize * 4611686018427387904 }\n";
    desk.write("base.game", scoring);
    desk.write(
        "mine.game",
        "game \"Mine\" extends \"base.game\"\n\nchange prize = turn_number\n",
    );
    for ran in [
        desk.play("mine.game", "e2-e3\ne7-e6\n"),
        desk.run(&["simulate", "mine.game"]),
    ] {
        let first_place = ran
            .fails("too large")
            .err
            .lines()
            .rfind(|line| line.contains("--> "));
        assert!(first_place.unwrap().contains("mine.game:3"), "{}", ran.err);
    }
}
