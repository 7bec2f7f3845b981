//! Reports on games that are played in teams.

use serde_json::json;

use super::Desk;

/// Each player takes a point or passes it by, and green's point counts double.
const PARTNERS: &str = "board 1 x 1  players 4  teams (red, green), (blue, yellow)
    move take { do score if seat == 3 then 2 else 1 }  move leave { }
    end done { when round_over  the highest team score wins }
    variant mixed { change teams (red, blue), (green, yellow) }
    variant joint { change teams together  change end done { win when team score > 2 }
                    end late { lose when round_over and team score <= 2 } }";

fn desk() -> Desk {
    Desk::new().with("p.game", PARTNERS)
}

#[test]
fn a_teams_win_counts_for_each_member_and_once_in_the_sum() {
    let report = desk().json("simulate p.game --games 400 --seed 1");
    let [ours, theirs] = [0, 1].map(|team| report["team_wins"][team].as_u64().unwrap());
    assert_eq!(report["teams"], json!([[1, 3], [2, 4]]));
    assert_eq!(report["wins"], json!([ours, theirs, ours, theirs]));
    assert_eq!(ours + theirs + report["draws"].as_u64().unwrap(), 400);
    assert!(
        report["verdict"]
            .as_str()
            .unwrap()
            .starts_with("red+green is favoured")
    );
    assert!(
        desk()
            .json("simulate game20 --games 1")
            .get("team_wins")
            .is_none()
    );
}

#[test]
fn a_row_names_the_whole_team() {
    let rows = desk().text("simulate p.game --games 1 --bots greedy --seed 1 --csv");
    assert!(rows.contains(",red+green,done,"), "{rows}");
}

#[test]
fn each_team_can_be_given_a_bot() {
    let report = desk().json("simulate p.game+mixed --games 4 --bots greedy,random");
    assert_eq!(
        report["bots"],
        json!(["greedy", "greedy", "random", "random"])
    );
    let text = desk().text("simulate p.game --games 200 --bots greedy,random --swap --seed 1");
    assert!(text.contains("Verdict: greedy is stronger"), "{text}");
    assert_eq!(text.matches("greedy wins").count(), 1, "{text}");
}

#[test]
fn players_who_play_together_win_or_lose_and_never_draw() {
    let text = desk().text("simulate p.game+joint --games 100 --seed 1");
    for part in ["everyone wins", "all lose", "the players win"] {
        assert!(text.contains(part), "{text}");
    }
    assert!(!text.contains("draws"), "{text}");
}

#[test]
fn other_teams_are_shown_but_not_tested() {
    let text = desk().text("compare p.game p.game+mixed --games 20 --seed 1");
    for part in ["red+green wins", "red+blue wins", "no two rule sets"] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_forced_win_counts_on_the_partner() {
    let text = desk().text("solve p.game --seed 1");
    assert!(
        text.starts_with("solved: red+green has a forced win"),
        "{text}"
    );
}
