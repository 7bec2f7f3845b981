//! Games whose answers are known. The clock ticks once each time it is read, so a run is the same
//! on every machine.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Judgement, judge};
use crate::analysis::trials::{Bench, Fairness, Level, Progress, Terms};
use crate::analysis::workers::OneByOne;
use crate::bots::fixtures::{NOUGHTS_AND_CROSSES, play, script};

pub(in crate::analysis) const RACE: &str = r#"game "Race"  board 1 x 1
    move throw { do roll 1..6  score rolled }
    end home { win when score >= 10 }"#;
pub(in crate::analysis) const TAKE_AWAY: &str = r#"game "Take away"  board 1 x 1  counter heap = 10
    move take { pick one of 1..3  if picked <= heap  do subtract picked from heap }
    end last { win when just_moved and heap == 0 }"#;

fn tick() -> Duration {
    thread_local!(static TICKS: Cell<u64> = const { Cell::new(0) });
    Duration::from_millis(TICKS.replace(TICKS.get() + 1))
}

/// A move takes about a tick. The run is stopped once it has so many games.
pub(in crate::analysis) fn on_bench<T>(
    [ticks, games]: [u64; 2],
    seed: u64,
    study: impl FnOnce(&mut Bench) -> T,
) -> T {
    let stop = AtomicBool::new(false);
    let terms = Terms {
        time: Duration::from_millis(ticks),
        seed,
        layout: None,
        now: tick,
        stop: &stop,
    };
    let mut watch = |progress: &Progress| stop.store(progress.games >= games, Ordering::Relaxed);
    let mut bench = Bench::new(terms, &OneByOne, &mut watch);
    bench.strongest = Level::WEAKEST_SEARCH;
    study(&mut bench)
}

fn judged(text: &str, ticks: u64) -> Judgement {
    on_bench([ticks, u64::MAX], 1, |bench| judge(&script(text), bench)).unwrap()
}

/// The fairness, the favoured seat from 1, and whether skill matters.
fn answers(found: &Judgement) -> (Fairness, Option<usize>, Option<bool>) {
    let verdict = &found.verdict;
    let seat = verdict.favoured.map(|camp| camp.first().index() + 1);
    (verdict.fairness.clone(), seat, found.skill_matters)
}

fn lottery(table: &str, tickets: &str) -> String {
    format!(
        r#"game "Lottery"  board 1 x 1  {table}
        move toss {{ do roll {tickets} }}  end drawn {{ win when rolled == seat }}"#
    )
}

#[test]
fn over_many_seeds_a_fair_game_is_not_called_favoured() {
    // Red wins 55%, which is as lopsided as a fair game can be.
    let game =
        script(&lottery("", "1..20").replace("rolled == seat", "(rolled + 8) / 20 + 1 == seat"));
    let is_favoured = |&seed: &u64| {
        let found = on_bench([3_000, u64::MAX], seed, |bench| judge(&game, bench)).unwrap();
        assert!(found.strengths[0].games > 400);
        found.verdict.fairness == Fairness::Favoured
    };
    assert!((0..40).filter(is_favoured).count() <= 2);
}

#[test]
fn luck_alone_is_fair_or_not_by_its_odds() {
    let of = |table, tickets| answers(&judged(&lottery(table, tickets), 60_000));
    let fair = (Fairness::Fair, None, Some(false));
    let favours = |seat| (Fairness::Favoured, Some(seat), Some(false));
    assert_eq!(of("", "1..2"), fair);
    assert_eq!(of("players 12", "1..12"), fair);
    assert_eq!(of("players 5", "(1..5, 4)"), favours(4));
    let teams = "players 4  teams (red, green), (blue, yellow)";
    assert_eq!(of(teams, "1..4"), fair);
    assert_eq!(of(teams, "(1..4, 4, 4)"), favours(2));
    assert_eq!(answers(&judged(RACE, 60_000)), favours(1));
}

#[test]
fn a_forced_win_decides_the_verdict_and_replays() {
    for (heap, seat) in [("10", 1), ("8", 2)] {
        let text = TAKE_AWAY.replace("10", heap);
        let found = judged(&text, 20_000);
        assert_eq!(
            answers(&found),
            (Fairness::Favoured, Some(seat), Some(true))
        );
        let game = script(&text);
        let mut state = game.start(0).unwrap();
        play(&game, &mut state, &found.forced.unwrap().wins[0].moves);
        assert_eq!(
            state.outcomes().unwrap()[seat - 1],
            crate::model::Outcome::Win
        );
    }
}

#[test]
fn a_proven_draw_is_fair_although_random_play_is_lopsided() {
    let game = script(NOUGHTS_AND_CROSSES);
    let found = on_bench([2_000_000, 300], 1, |bench| judge(&game, bench)).unwrap();
    assert!(found.strengths[0].scores[0].low > 0.5 && found.heading.interrupted);
    assert_eq!(found.verdict.fairness, Fairness::Fair);
}

#[test]
fn choices_that_change_nothing_are_no_skill() {
    let text = lottery("", "1..2").replace("{ do", "{ pick one of 1..2  do");
    assert_eq!(
        answers(&judged(&text, 60_000)),
        (Fairness::Fair, None, Some(false))
    );
}

#[test]
fn those_who_play_together_are_judged_by_how_often_they_win() {
    for table in ["players 1", "players 3  teams together"] {
        let text = format!(
            r#"game "Sum"  board 1 x 1  {table}  counter sum_so_far
            move add {{ pick one of 1..3  do add picked to sum_so_far }}
            end hit {{ win when sum_so_far == 5 }}  end bust {{ lose when sum_so_far > 5 }}"#
        );
        let found = judged(&text, 20_000);
        assert_eq!(
            answers(&found),
            (Fairness::Fair, None, Some(true)),
            "{table}"
        );
        assert!(found.strengths.last().unwrap().scores[0].low > 0.9);
    }
}

#[test]
fn idle_rules_are_named_and_busy_ones_are_not() {
    let text = r#"game "Idle"  board 1 x 1  counter tally
        move small { if score < 100  do score 1 }
        move twin  { do score 1 }
        move large { if turn_number > 1  do score 3 }
        move magic { if score < 0 }
        after turn count { add 1 to tally }
        after turn toll { if score == 2 { score -2 } }
        end rich { win when score >= 4 }
        end poor { lose when score < -50 }"#;
    let idle = judged(text, 24_000).rules.unwrap();
    assert_eq!(idle.never_fired, ["move magic", "end poor"]);
    assert_eq!(
        idle.no_effect,
        ["move small: if score < 100", "after turn count"]
    );
    let needed: Vec<_> = idle.moves.iter().map(|worth| worth.duel.is_ahead).collect();
    assert_eq!(needed, [Some(false), Some(false), Some(true)]);
}

#[test]
fn a_game_that_drags_on_is_told_from_one_that_is_open() {
    let settled_after = |turn: u32| {
        let text = format!(
            r#"game "Wait"  board 1 x 1  counter lot
            move wait {{ do if turn_number == {turn} {{ roll 1..2  set lot to rolled }} }}
            end late {{ win when turn_number >= 10 and lot == seat }}"#
        );
        judged(&text, 100_000).settling.unwrap().settled_after
    };
    assert_eq!([settled_after(2), settled_after(10)], [0.2, 1.0]);
}

#[test]
fn bots_that_do_not_think_ahead_cannot_call_a_game_unfair() {
    let game = script(&RACE.replace("{ do", "{ pick one of 1..2  do"));
    let found = on_bench([2_000_000, 400], 1, |bench| judge(&game, bench)).unwrap();
    let top = found.strengths.last().unwrap();
    assert!(top.level <= Level::GREEDY && found.strengths[0].scores[0].low > 0.55);
    assert_eq!(answers(&found).0, Fairness::Unclear);
    assert!(found.verdict.seconds_to_tell.is_some());
}

#[test]
fn too_little_time_or_no_ending_is_unclear() {
    let hurried = judged(&lottery("", "1..2"), 300);
    assert_eq!(hurried.verdict.fairness, Fairness::Unclear);
    let enough = 1_000 * hurried.verdict.seconds_to_tell.unwrap();
    assert_eq!(
        judged(&lottery("", "1..2"), enough).verdict.fairness,
        Fairness::Fair
    );
    let endless = judged(&lottery("", "3..4"), 20_000);
    assert_eq!(endless.verdict.fairness, Fairness::Unclear);
    assert_eq!(endless.course.unwrap().cut_off, 1.0);
    assert_eq!(answers(&judged(RACE, 1)), (Fairness::Unclear, None, None));
}
