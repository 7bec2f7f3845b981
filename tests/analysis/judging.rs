//! `judge` and `tune`. These games are settled long before the time is up, so no clock shows.

use regex::Regex;

use super::Desk;

const RACE: &str = r#"game "<b>Race</b>"  board 1 x 1
    move throw { do roll 1..6  score rolled }
    end home { win when score >= 10 }
    end never { lose when score < 0 }
    variant level { change end home { when round_over and someone(score >= 10)  the highest score wins } }"#;
const AMPLE: &str = "--seconds 3000 --seed 1";

fn desk() -> Desk {
    Desk::new().with("race.game", RACE)
}

fn timeless(report: &str) -> String {
    let seconds = Regex::new(r"\d+[.,]\d (s|с),").unwrap();
    seconds.replace_all(report, "N $1,").into_owned()
}

#[test]
fn judge_and_tune_report_in_words() {
    let desk = desk();
    let reports = [
        format!("judge race.game {AMPLE}"),
        format!("tune race.game --only variants {AMPLE}"),
    ];
    let reports = reports.map(|line| [desk.text(&line), desk.in_russian(&line)].join("\n"));
    insta::assert_snapshot!(timeless(&reports.join("\n")));
}

#[test]
fn judge_gives_json_and_a_page_where_a_title_stays_text() {
    let desk = desk();
    let found = desk.json(&format!("judge race.game --html page.html {AMPLE}"));
    assert_eq!(found["fairness"], "favoured");
    assert_eq!(found["favoured"], 1);
    assert_eq!(found["skill_matters"], false);
    let page = desk.read("page.html");
    assert!(page.contains("<h1>&lt;b&gt;Race") && page.contains("red is favoured"));
}

#[test]
fn a_repair_is_written_as_a_script_that_is_judged_fair() {
    let desk = desk();
    std::fs::create_dir(desk.0.path().join("below")).unwrap();
    for out in ["fair.game", "fair.game", "below/fair.game"] {
        desk.text(&format!(
            "tune race.game --only variants --out {out} {AMPLE}"
        ));
        assert_eq!(
            desk.json(&format!("judge {out} {AMPLE}"))["fairness"],
            "fair"
        );
    }
    assert!(
        desk.read("fair.game")
            .contains(r#"extends "race.game" with level"#)
    );
    assert_eq!(desk.read("below/fair-original.game"), RACE);
    desk.refuses("tune fair.game --out fair.game", 1, "left as it is");
    desk.text(&format!("tune fair.game --out fairer.game {AMPLE}"));
    assert!(!desk.0.path().join("fairer.game").exists());
}

#[test]
fn tune_refuses_before_it_searches() {
    let desk = desk();
    desk.refuses("tune race.game --out race.game", 1, "left as it is");
    desk.refuses("tune race.game --out race.txt", 1, "does not end in .game");
    desk.refuses("tune race.game --out no/fair.game", 1, "no folder");
    desk.refuses("tune race.game --keep hone", 1, "`home`");
    desk.refuses("judge race.game --seconds 0", 2, "above 0");
    assert_eq!(desk.read("race.game"), RACE);
}

#[test]
fn compare_says_which_is_the_fairer() {
    let desk = desk();
    let text = desk.text("compare race.game --all-variants --seed 1");
    assert!(
        text.contains("race.game+level is fairer than race.game ("),
        "{text}"
    );
    let same = desk.json("compare race.game race.game --seed 1");
    assert_eq!(same["fairer"], serde_json::json!([]));
}
