//! Every device builds and does what it says, and the search finds repairs that are known to exist.

use super::change::{Change, Device};
use super::subject::Subject;
use super::{Leeway, Tuning, devices, numbers, tune};
use crate::analysis::camp::Camp;
use crate::analysis::judge::tests::{RACE, TAKE_AWAY, on_bench};
use crate::analysis::rewriting::amended;
use crate::bots::fixtures::{built_in, play, script};
use crate::engine::Game;
use crate::model::Seat;

const ARMIES: &str = r#"game "Armies"  board 3 x 4
    deck fast = 2, 3  "Both 2 and 3 are fast."
    deal army { each player shuffles 1..3 over own rank 1 }
    move walk "It goes 1 square." { my cards go step forward to empty  do score 1 }  # 7
    move rush { my numbered fast go slide ahead to empty }
    turn walk then rush
    end home { win when any my cards on far rank }
    end stall { when stalled  the highest count(my cards) wins }"#;

fn candidates(game: &Game) -> Vec<Change> {
    let subject = Subject {
        game,
        start: game.start(0).unwrap(),
        ahead: Camp::of(game, Seat(0)),
        behind: Camp::of(game, Seat(1)),
    };
    let lists = [devices::candidates(&subject), numbers::candidates(&subject)];
    [lists.concat().concat(), devices::matches(&subject)].concat()
}

fn with(game: &Game, device: Device) -> Game {
    let found = candidates(game)
        .into_iter()
        .find(|it| it.devices == [device]);
    amended(game, &found.unwrap().lines, &[]).unwrap()
}

fn tuned(text: &str, only: &[&str], keep: &[&str]) -> Tuning {
    let [only, keep] = [only, keep].map(|names| names.iter().map(|it| it.to_string()).collect());
    let leeway = Leeway { only, keep };
    // A move that is a choice takes far longer than a tick.
    let ticks = if text.contains("pick") {
        60_000
    } else {
        400_000
    };
    on_bench([ticks, u64::MAX], 1, |bench| {
        tune(&script(text), &leeway, bench)
    })
    .unwrap()
}

#[test]
fn every_general_device_builds() {
    for game in [script(ARMIES), script(RACE), built_in("times-table")] {
        let mut tried: Vec<Change> = Vec::new();
        for change in candidates(&game) {
            let is_amount = tried.iter().filter(|it| it.is_like(&change)).count() >= 7;
            let has_own_numbers = change.lines.concat().contains("== 1 then")
                || [Device::Numbers, Device::Decks].contains(&change.devices[0]);
            if !is_amount && !has_own_numbers {
                if let Err(error) = amended(&game, &change.lines, &change.variants) {
                    panic!("{}\n{error}", change.lines.join("\n"));
                }
                tried.push(change);
            }
        }
        assert!(tried.len() >= 20);
    }
}

#[test]
fn numbers_are_changed_in_the_rule_and_not_in_its_words() {
    let lines: Vec<String> = (candidates(&script(ARMIES)).into_iter())
        .flat_map(|change| change.lines)
        .collect();
    for line in [
        "change move walk { my cards go step forward to empty  do score 2 }",
        "change deck fast = 2, 4",
        "change deck fast { red: (2, 3) except 3  blue: 2, 3 }",
        "change board 3 x 5",
    ] {
        assert!(lines.iter().any(|found| found == line), "{line}");
    }
    assert!(!lines.iter().any(|line| line.contains(['"', '#'])));
}

#[test]
fn the_pie_rule_hands_over_the_position_and_the_mirror_copies_the_deal() {
    let mirrored = with(&script(ARMIES), Device::Mirror);
    let board = mirrored.board();
    for seed in 0..5 {
        let numbers = mirrored.start(seed).unwrap().layout.numbers;
        let rank = |y| [0, 1, 2].map(|x| numbers[board.at(x, y).unwrap().index()]);
        assert_eq!(rank(0), rank(3));
    }
    let pie = with(&script(ARMIES), Device::Pie);
    let layout = |text| pie.layout(text).unwrap();
    let mut state = (pie.start_from(layout("B1 . . / . . . / . . . / . . R4"), 0)).unwrap();
    play(&pie, &mut state, &["c1-b2", "swap_sides"]);
    assert_eq!(state.layout.text(board), ". . . / . B4 . / . . . / R1 . .");
    assert_eq!((state.scores(), state.to_move()), (&[0, 1][..], Seat(0)));
}

/// The chance that red wins the race to ten when blue starts with so many points.
fn reds_chance(head_start: usize) -> f64 {
    // For the points that the mover and the other still need.
    fn chance(own: usize, other: usize) -> f64 {
        let after = |roll| {
            if roll >= own {
                1.0
            } else {
                1.0 - chance(other, own - roll)
            }
        };
        (1..=6).map(after).sum::<f64>() / 6.0
    }
    chance(10, 10 - head_start)
}

#[test]
fn the_head_start_that_is_found_is_truly_fair() {
    let found = tuned(RACE, &["head-start"], &[]);
    let best = &found.repairs[0];
    let points = best.change.lines[0]
        .split(' ')
        .find_map(|word| word.parse().ok());
    assert!(best.confirmed && reds_chance(0) > 0.6);
    assert!((reds_chance(points.unwrap()) - 0.5).abs() < 0.05);
}

#[test]
fn a_match_is_the_last_resort_and_may_not_bring_many_draws() {
    let found = tuned(RACE, &["match", "mirror"], &[]);
    assert!(
        found.repairs[0]
            .change
            .lines
            .concat()
            .contains("6 * players")
    );
    assert!(
        found
            .repairs
            .iter()
            .all(|it| it.after.standing.draws <= 0.1)
    );
    let found = tuned(RACE, &["match", "last-reply"], &[]);
    assert!(!found.repairs.is_empty());
    assert!((found.repairs.iter()).all(|it| it.change.devices == [Device::LastReply]));
}

#[test]
fn nothing_is_offered_for_a_fair_game_or_one_that_stays_a_forced_win() {
    let fair = RACE.replace(
        "win when score >= 10",
        "when round_over  the highest score wins",
    );
    let found = tuned(&fair, &[], &[]);
    assert!(found.tried == 0 && found.repairs.is_empty());
    let found = tuned(&TAKE_AWAY.replace("10", "5"), &["heap"], &[]);
    assert!(found.tried > 0 && found.repairs.is_empty());
    assert_eq!(tuned(RACE, &["home"], &["home"]).tried, 0);
}
