//! Shares and verdicts for games whose true shares are known.

use serde_json::Value;

use super::{Desk, RANDOM_PLAY};

/// Exactly fair, but blue's wins come in a hundred kinds and red's in one.
const COIN: &str = r#"game "Coin"  board 1 x 1  deal one { put 1 on a1 }
    move toss { do roll 1..2  if rolled == 2 { roll 1..100 as bonus  score bonus } }
    end lucky { win when rolled == seat }"#;

const RACE: &str = r#"game "Race"  board 1 x 1  players 2..4  deal one { put 1 on a1 }
    move throw { do roll 1..6  score rolled }
    end home { win when score >= 10 }"#;

const NOUGHTS: &str = r#"game "Noughts and crosses"  board 3 x 3  deal bare { }
    pattern three { line of 3 my cards }
    move put { put 1 on empty }
    end three { win when any three through it }
    end full { draw when no empty }"#;

/// A lottery in which the last seat holds no ticket.
const LEFT_OUT: &str = r#"game "Left out"  board 1 x 1  players 12  deal one { put 1 on a1 }
    move toss { do roll 1..11 }
    end lucky { win when rolled == seat }"#;

/// Each seat's chance of being first to ten with a die.
fn true_race_shares(players: i32) -> Vec<f64> {
    fn short_of(points: i32, throws: i32) -> f64 {
        match (points, throws) {
            (..=0, _) => 0.0,
            (_, 0) => 1.0,
            _ => (1..=6)
                .map(|pips| short_of(points - pips, throws - 1) / 6.0)
                .sum(),
        }
    }
    let wins_at = |seat: i32, throw: i32| {
        let [before, after] = [throw - 1, throw].map(|throws| short_of(10, throws));
        (before - after) * after.powi(seat) * before.powi(players - 1 - seat)
    };
    (0..players)
        .map(|seat| (1..=10).map(|throw| wins_at(seat, throw)).sum())
        .collect()
}

/// Every game counts, and each share is within three and a half deviations of the truth.
#[track_caller]
fn assert_shares(summary: &Value, truths: &[f64]) {
    let games = summary["games"].as_f64().unwrap();
    for (seat, truth) in truths.iter().enumerate() {
        let found = &summary["shares"]["wins"][seat];
        assert_eq!(
            (&found["count"], &found["of"]),
            (&summary["wins"][seat], &summary["games"])
        );
        let gap = (found["share"].as_f64().unwrap() - truth).abs();
        assert!(
            gap < 3.5 * (truth * (1.0 - truth) / games).sqrt(),
            "{found} is not {truth}"
        );
    }
}

fn verdict(results: &Value) -> &str {
    results["verdict"].as_str().unwrap()
}

#[test]
fn a_fair_coin_is_fair_whichever_bot_tosses_it() {
    let desk = Desk::new().with("coin.game", COIN);
    for bots in [
        "random",
        "greedy",
        "normal",
        "mcts:5",
        "best:1",
        "normal,random",
        "normal,random --swap",
    ] {
        let summary = desk.json(&format!(
            "simulate coin.game --games 1000 --seed 1 --bots {bots}"
        ));
        assert_shares(&summary, &[0.5, 0.5]);
        assert!(
            verdict(&summary).contains(" shown ") && !verdict(&summary).contains("favoured"),
            "{summary}"
        );
    }
}

#[test]
fn lengths_scores_and_endings_count_every_game_too() {
    let summary = Desk::new()
        .with("coin.game", COIN)
        .json("simulate coin.game --games 2000 --seed 1 --bots normal");
    assert_eq!(
        (&summary["endings"][0]["count"], &summary["distinct_games"]),
        (&2000.into(), &101.into())
    );
    assert!(
        (summary["scores"][0].as_f64().unwrap() - 50.5 / 2.0).abs() < 2.5,
        "{}",
        summary["scores"]
    );
    assert_eq!(
        verdict(&summary),
        "no advantage shown in 2,000 games; only 101 of the 2,000 games differ"
    );
}

#[test]
fn a_dice_race_has_its_true_shares_at_any_table() {
    assert!((true_race_shares(2)[0] - 0.661).abs() < 5e-4);
    let desk = Desk::new().with("race.game", RACE);
    for (players, bot) in [(2, "normal"), (2, "random"), (3, "greedy"), (4, "mcts:5")] {
        let summary = desk.json(&format!(
            "simulate race.game --games 6000 --seed 1 --players {players} --bots {bot}"
        ));
        assert_shares(&summary, &true_race_shares(players));
        assert!(
            verdict(&summary).starts_with("red is favoured, "),
            "{summary}"
        );
    }
}

#[test]
fn noughts_and_crosses_has_the_shares_of_the_games_that_were_played() {
    let desk = Desk::new().with("noughts.game", NOUGHTS);
    assert_shares(
        &desk.json("simulate noughts.game --games 5000 --seed 1"),
        &[737.0 / 1260.0, 363.0 / 1260.0],
    );
    let summary =
        desk.json("simulate noughts.game --games 300 --seed 1 --bots mcts:50 --csv games.csv");
    let red_wins = desk
        .read("games.csv")
        .lines()
        .filter(|row| row.split(',').nth(3) == Some("red"))
        .count();
    assert!(summary["distinct_games"].as_u64().unwrap() < 300);
    assert_eq!(
        summary["shares"]["wins"][0]["share"],
        red_wins as f64 / 300.0
    );
}

#[test]
fn variety_alone_is_no_difference_between_rule_sets() {
    let desk = Desk::new()
        .with("coin.game", COIN)
        .with("plain.game", &COIN.replace("1..100", "1..1"));
    let comparison = desk.json("compare coin.game plain.game --games 1000 --seed 1 --bots normal");
    assert_eq!(
        verdict(&comparison),
        "no difference is more than noise in 1,000 games each"
    );
}

#[test]
fn a_seat_that_is_left_out_makes_no_favourite_of_another() {
    let summary = Desk::new()
        .with("out.game", LEFT_OUT)
        .json("simulate out.game --games 300 --seed 1 --bots greedy");
    assert!(
        verdict(&summary).starts_with("black is at a disadvantage, "),
        "{}",
        verdict(&summary)
    );
}

#[test]
fn only_a_verdict_from_random_play_says_so() {
    let desk = Desk::new().with("noughts.game", NOUGHTS);
    for command in ["simulate noughts.game", "compare noughts.game noughts.game"] {
        let report =
            |bots: &str| desk.text(&format!("{command} --games 20 --seed 1 --bots {bots}"));
        let random = report("random");
        assert!(random.ends_with(&format!("; {RANDOM_PLAY}\n")));
        assert_eq!(random.matches("random play").count(), 1);
        assert!(!report("greedy,random").contains("random play"));
    }
}

#[test]
fn one_game_gives_no_interval_of_length() {
    let desk = Desk::new().with("race.game", RACE);
    for games in ["--games 1", "--games 2 --swap"] {
        let command = format!("simulate race.game --seed 1 --max-moves 99 {games}");
        assert!(desk.text(&command).contains(" moves on average; shortest "));
        let length = &desk.json(&command)["length"];
        assert_eq!([&length["low"], &length["high"]], [0.0, 99.0]);
    }
}
