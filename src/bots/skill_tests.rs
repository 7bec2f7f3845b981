use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use super::fitted::{Fit, Scales};
use super::fixtures::{NOUGHTS_AND_CROSSES, built_in, choice, outcomes, position, script};
use super::school::Lesson;
use super::school::playoff::Playoff;
use super::{Bot, Budget, Thinker, alpha_beta, is_hopeless, would_draw};
use crate::model::{Outcome, Seat};

const TAKE_AWAY: &str = "board 1 x 1  counter heap = 22
    move take { pick one of 1..3  if picked <= heap  do subtract picked from heap }
    end last { win when just_moved and heap == 0 }";
/// Each move takes millions of units of work, which no compiler can spare.
const SLOW: &str = "board 12 x 12  counter n
    move lay { put 1 on empty }
    after turn churn { for each a in 1..300 { for each b in 1..300 { set n to (n * a + b) mod 1009 } } }
    end full { win when no empty and just_moved }";

fn never() -> AtomicBool {
    AtomicBool::new(false)
}

#[test]
fn a_small_game_is_solved() {
    let game = script(TAKE_AWAY);
    for seed in 0..5 {
        assert_eq!(
            choice(Bot::Normal, &game, &game.start(seed).unwrap(), seed),
            "take 2"
        );
    }
    assert_eq!(outcomes(&game, &[Bot::Normal; 2], 1)[0], Outcome::Win);
}

#[test]
fn every_level_takes_the_one_win_among_thousands_of_moves() {
    let game = script(
        "board 12 x 12  deal d { red fills own half with 1 }  move fly { my cards go anywhere to empty }
         end spot { win when any my cards on l12 and no cards on a1 }  end long { draw when turn_number > 20 }",
    );
    for bot in [Bot::Level(1), Bot::Normal] {
        assert_eq!(
            choice(bot, &game, &game.start(1).unwrap(), 1),
            "a1-l12",
            "{bot}"
        );
    }
}

#[test]
fn the_lowest_level_sees_that_it_is_about_to_lose() {
    let game = script(NOUGHTS_AND_CROSSES);
    let state = position(&game, "a1=B1 a2=B1 b2=R1");
    for seed in 0..20 {
        assert_eq!(choice(Bot::Level(1), &game, &state, seed), "put a3");
    }
}

#[test]
fn a_level_is_named_by_a_number_from_one_to_eight() {
    assert_eq!("level:8".parse::<Bot>().unwrap().to_string(), "level:8");
    for name in ["level", "level:0", "level:9", "level:x"] {
        assert!(name.parse::<Bot>().is_err(), "{name}");
    }
}

#[test]
fn a_part_of_normal_is_named_as_a_judgement_names_it() {
    let name = Bot::Part(64).to_string();
    assert_eq!(name.parse::<Bot>().unwrap(), Bot::Part(64));
    for name in ["normal/", "normal/0", "normal/x", "easy/2"] {
        assert!(name.parse::<Bot>().is_err(), "{name}");
    }
}

#[test]
fn slow_rules_do_not_make_a_bot_work_longer() {
    let game = script(SLOW);
    let state = game.start(1).unwrap();
    let mut moves = game.moves(&state).unwrap();
    let mut thinker = Thinker::new(&game, None);
    thinker
        .choose(Bot::Normal, &state, &mut moves, 1, &never())
        .unwrap();
    assert!(thinker.work() < 200_000_000, "{}", thinker.work());
}

#[test]
fn a_timed_bot_looks_at_the_clock_after_each_slow_move() {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let game = script(SLOW);
    let state = game.start(1).unwrap();
    let mut moves = game.moves(&state).unwrap();
    let mut one = Thinker::new(&game, None);
    one.runner.play(&mut state.clone(), moves[0]).unwrap();
    let tick = || Duration::from_millis(READINGS.fetch_add(1, Ordering::Relaxed));
    let mut thinker = Thinker::new(&game, Some(tick));
    let bot = Bot::Best { milliseconds: 30 };
    thinker
        .choose(bot, &state, &mut moves, 1, &never())
        .unwrap();
    assert!(thinker.work() <= 30 * one.work());
}

#[test]
fn self_play_finds_what_tells_who_is_ahead() {
    let lesson = |rules: &str| {
        let game = script(rules);
        Thinker::new(&game, None).lesson(&Budget::work(1, &never()))
    };
    let amazons = lesson(
        "board 6 x 6  deal d { each player puts 1 on (own b1, own e1) }
         move walk { my cards go queen to empty }  move shoot { put 0 for nobody on empty on queen from it }
         turn walk then shoot  end stuck { lose when to_move and cannot move }",
    );
    assert!(amazons.trusts_estimate && amazons.weights.unwrap().counts_moves());
    // Random games of this are decided only in their last moves.
    let isolation = lesson(
        "board 7 x 7  deal d { each player puts 1 on own d1 }
         move walk { my cards go king to empty }  move block { put 0 for nobody on empty }
         turn walk then block  end stuck { lose when to_move and cannot move }",
    );
    assert!(isolation.weights.unwrap().counts_moves());
    let parity = lesson(
        "board 3 x 3  counter sum  move lay { put 1 on empty  do add file of target * seat to sum }
         end full { win when no empty and sum mod 2 == seat - 1 }",
    );
    assert!(!parity.trusts_estimate);
}

#[test]
fn squares_are_credited_where_cards_mostly_stay() {
    let credits = |taking: &str| {
        let game = script(&format!(
            "board 3 x 3  move lay {{ put 1 on empty  do if {taking} {{ remove enemy cards }} }}
             end late {{ win when just_moved and turn_number >= 8 }}"
        ));
        let lesson = Thinker::new(&game, None).lesson(&Budget::work(1, &never()));
        lesson.credits_squares
    };
    assert!(credits("turn_number == 2 and target on a1"));
    assert!(!credits("turn_number > 2"));
}

#[test]
fn a_card_that_goes_further_is_worth_more() {
    let lead = |name: &str, cards: &str| {
        let game = built_in(name);
        Thinker::new(&game, None).leads(&position(&game, cards))[0]
    };
    assert!(lead("draughts", "c3=R2 f6=B1") > 0.3);
    let game = built_in("chess");
    let start = game.start(0).unwrap();
    let mut thinker = Thinker::new(&game, None);
    let without = ["a7", "b8", "a8", "d8"].map(|square| {
        let mut state = start.clone();
        state.layout.take(game.board().square(square).unwrap());
        thinker.leads(&state)[0]
    });
    assert!(without.is_sorted_by(|a, b| a + 0.2 < *b), "{without:?}");
}

#[test]
fn the_shortest_search_does_not_step_into_a_jump() {
    let game = built_in("draughts");
    let state = position(&game, "c3=R1 a1=R1 e5=B1 h8=B1");
    for seed in 0..10 {
        assert_ne!(choice(Bot::Part(4096), &game, &state, seed), "c3-d4");
    }
}

#[test]
fn games_from_one_start_differ() {
    let game = built_in("kalah");
    let play = |seed: u64| {
        let mut state = game.start(0).unwrap();
        for turn in 0..10 {
            let text = choice(Bot::Part(256), &game, &state, 100 * seed + turn);
            super::fixtures::play(&game, &mut state, &[text]);
        }
        state.key()
    };
    let ends: std::collections::HashSet<u64> = (0..10).map(play).collect();
    assert!(ends.len() >= 7, "{}", ends.len());
}

#[test]
fn a_bot_gives_up_only_what_it_cannot_save_and_would_take_long_to_lose() {
    let race = |lead: i64, turns: u32| {
        let game = script(&format!(
            "board 1 x 1  deal d {{ blue scores {lead} }}  move run {{ pick one of 0..1  do score picked }}
             end late {{ when turn_number >= {turns}  the highest score wins }}"
        ));
        let state = game.start(1).unwrap();
        let draws = [0, 1].map(|seat| would_draw(&game, &state, Seat(seat), &never()).unwrap());
        (is_hopeless(&game, &state, 1, &never()), draws)
    };
    assert_eq!(race(30, 40), (true, [true, false]));
    assert_eq!(race(30, 4), (false, [true, false]));
    assert_eq!(race(0, 40), (false, [true, true]));
    // Random play would never make up so much, but sense does.
    assert!(!race(17, 80).0);
    let game = built_in("game12");
    assert!(!is_hopeless(&game, &game.start(1).unwrap(), 1, &never()));
}

/// Random play wins this more often with fewer cards, so a fit to it throws them away.
#[test]
fn weights_that_lose_in_play_are_not_used() {
    let game = built_in("breakthrough");
    let mut thinker = Thinker::new(&game, None);
    let lesson = thinker.lesson(&Budget::work(1, &never()));
    thinker.scales = lesson.weights.as_ref().map(Scales::new);
    let mut state = game.start(0).unwrap();
    let whole = thinker.value(&state, Seat(0), 0);
    state.layout.take(game.board().square("d2").unwrap());
    assert!(lesson.trusts_estimate && thinker.value(&state, Seat(0), 0) < whole - 500);
}

#[test]
fn a_playoff_goes_to_the_better_way_of_thinking_however_it_is_interrupted() {
    let game = built_in("four-in-a-row");
    let searching = Lesson {
        trusts_estimate: true,
        weights: None,
        plays_out_from: u64::MAX,
        credits_squares: false,
    };
    let blind = Lesson {
        weights: Some(Arc::new(Fit::new(true).weights)),
        ..searching
    };
    let play = |holder: &Lesson, challenger: &Lesson, is_interrupted: bool| {
        let mut playoff = Playoff::new(challenger.clone());
        let mut pupil = Thinker::new(&game, None);
        let mut moves = 0;
        while !playoff.is_over() {
            for is_stopped in [is_interrupted, false] {
                let stop = AtomicBool::new(is_stopped);
                let time = Budget::work(1, &stop);
                let is_made =
                    !playoff.is_over() && playoff.step(holder, &mut pupil, &time).unwrap();
                moves += u32::from(is_made);
            }
        }
        (playoff.is_won(), moves)
    };
    let won = play(&blind, &searching, false);
    assert!(won.0 && !play(&searching, &blind, false).0);
    assert_eq!(play(&blind, &searching, true), won);
}

#[test]
fn an_estimate_does_not_depend_on_the_positions_before() {
    for name in ["game12", "game19", "kalah", "reversi"] {
        let game = built_in(name);
        let weights = Arc::new(Fit::new(false).weights.tempered());
        let fresh = || {
            let mut thinker = Thinker::new(&game, None);
            thinker.scales = Some(Scales::new(&weights));
            thinker
        };
        let mut old = fresh();
        let mut state = game.start(1).unwrap();
        for _ in 0..8 {
            old.play_out(&mut state, 5, &mut Budget::work(u64::MAX, &never()))
                .unwrap();
            let [kept, anew] = [&mut old, &mut fresh()].map(|it| it.value(&state, Seat(0), 0));
            assert_eq!(kept, anew, "{name}");
        }
    }
}

#[test]
fn the_shortest_search_sees_a_card_that_is_about_to_arrive() {
    let game = built_in("breakthrough");
    let state = position(&game, "a1=R1 b2=B1 g6=R1 h7=B1 f7=B1");
    for seed in 0..10 {
        let mut thinker = Thinker::new(&game, None);
        thinker.begin(seed);
        let view = thinker.view(&state, game.moves(&state).unwrap()).unwrap();
        let stop = never();
        let one_ply = &mut Budget::steps(2 * view.moves.len() as u64, &stop);
        let mv = alpha_beta::search(&mut thinker, &view, one_ply).unwrap();
        assert_eq!(mv.to(), game.board().square("b2"));
    }
}
