use super::{DUEL, Desk};

/// Runs of two or more English words outside backquotes, which no move, name or path would make.
fn english_in(text: &str) -> Vec<String> {
    let prose = regex::Regex::new("`[^`]*`").unwrap().replace_all(text, "");
    let common = regex::Regex::new(
        r"(?i)(^|[^-\w])(the|is|are|not|and|has|of|to|error|usage|options|default)\b",
    )
    .unwrap();
    prose
        .lines()
        .filter(|line| common.is_match(line))
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_game_reads_well_in_russian() {
    let typed = "правила\nходы a1\nпочему a1-a3\na1-b2\nb3-b2\nотмена\nбот синие random\nподсказка greedy\nb1-a1\nсчет\n\
                 история\nотмена все\nвернуть\nсдаться\n";
    let desk = Desk::with_duel();
    let ran = desk.run_with(&["--lang", "ru", "play", "duel.game", "--seed", "1"], typed);
    insta::assert_snapshot!(format!("{}-----\n{}", ran.out, ran.err));
}

#[test]
fn the_flag_beats_the_variable_and_a_pipe_ignores_the_locale() {
    let desk = Desk::new();
    let heading = |arguments: &[&str], variable: &str| {
        let mut command = desk.command(arguments);
        let output = command
            .env("OPENNUM_LANG", variable)
            .env("LANG", "ru_RU.UTF-8")
            .env("LC_ALL", "ru_RU.UTF-8")
            .output();
        String::from_utf8(output.unwrap().stdout)
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(heading(&["list"], ""), "Games of the rulebook");
    assert_eq!(heading(&["list"], "ru"), "Игры из книги правил");
    assert_eq!(
        heading(&["list", "--lang=en"], "ru"),
        "Games of the rulebook"
    );
    assert_eq!(
        heading(&["--lang", "ru", "list"], "en"),
        "Игры из книги правил"
    );
    assert_eq!(desk.run(&["list", "--lang", "fr"]).status, 2);
}

#[test]
fn help_and_wrong_usage_have_no_english() {
    let desk = Desk::new();
    let program = desk.run(&["--help"]).out;
    let commands = program
        .split("\n\n")
        .find_map(|part| part.strip_prefix("Commands:\n"))
        .unwrap()
        .lines();
    let commands: Vec<&str> = commands
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert!(commands.len() >= 16);
    let mut lines: Vec<Vec<&str>> = commands
        .iter()
        .map(|&command| vec!["help", command])
        .collect();
    lines.retain(|line| line[1] != "help");
    lines.extend(
        [
            "-h",
            "list",
            "ply",
            "play",
            "play game12 --sed 1",
            "play game12 --seed x",
            "play game12 --seed -1",
            "play game12 --bot 2",
            "play game12 --bot 2=x",
            "simulate game12 --games 0",
            "print game12 --out a.pdf --paper a9",
            "print game12 --set big --out a.pdf",
            "play game12 --seed",
        ]
        .map(|line| line.split(' ').collect()),
    );
    for line in lines {
        let ran = desk.run(&[&["--lang", "ru"], &line[..]].concat());
        assert_eq!(
            english_in(&(ran.out + ran.err.as_str())),
            [""; 0],
            "{line:?}"
        );
    }
    assert_eq!(
        english_in(&desk.run_with(&["--lang", "ru"], "помощь\n").out),
        [""; 0]
    );
}

#[test]
fn amounts_agree_with_their_numbers() {
    let desk = Desk::new();
    for (count, words) in [
        (1, "1 карта"),
        (2, "2 карты"),
        (5, "5 карт"),
        (11, "11 карт"),
        (21, "21 карта"),
        (112, "112 карт"),
    ] {
        desk.write(
            "a.game",
            format!("{DUEL}pile stock\ndeal more {{ add 1..{count} to stock }}\n"),
        );
        desk.run(&["play", "a.game", "--lang", "ru"])
            .prints(&format!("колода  {words}\n"));
    }
}

#[test]
fn a_russian_scenario_passes_in_english_and_a_move_keeps_its_name() {
    let desk = Desk::new();
    desk.write(
        "a.game",
        format!("{DUEL}move отмена {{ do score 1 }}\nmove пас {{ do score 2 }}\n"),
    );
    desk.write(
        "a.play",
        "новая a.game\nотмена\nпас\nожидаю scores 1 2\nundo все\nожидаю turn красные\n",
    );
    desk.run(&["test", "--update", "--lang", "ru"])
        .says("обновлён");
    desk.run(&["test"]).says("1 passed");
}

#[test]
fn json_is_the_same_in_every_language() {
    let desk = Desk::with_duel();
    let requests = "{\"cmd\":\"new\",\"game\":\"duel.game\",\"seed\":1}\n{\"cmd\":\"play\",\"move\":\"a1-a3\"}\n";
    for arguments in [
        &["engine"][..],
        &[
            "simulate",
            "duel.game",
            "--seed",
            "1",
            "--games",
            "9",
            "--csv",
        ],
    ] {
        let [english, russian] = ["en", "ru"].map(|code| {
            desk.run_with(&[arguments, &["--lang", code]].concat(), requests)
                .out
        });
        assert_eq!(english, russian);
    }
}

#[test]
fn the_russian_starter_passes_check_and_test() {
    let desk = Desk::new();
    desk.run(&["new", "моя", "--lang", "ru"])
        .says("записаны моя.game и моя.play");
    desk.run(&["check", "моя.game", "--lang", "ru"])
        .says("моя.game: ошибок нет\n");
    desk.run(&["test", "--update"]).says("1 passed");
    assert!(desk.read("моя.play").starts_with("# Сценарий"));
}
