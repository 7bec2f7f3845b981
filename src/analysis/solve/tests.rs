use std::sync::atomic::AtomicBool;

use super::{Answer, Solution, solve};
use crate::bots::Budget;
use crate::bots::fixtures::{NOUGHTS_AND_CROSSES, built_in, play, position, script};
use crate::engine::{Game, State};
use crate::model::{Chance, Outcome, Seat};

/// Also checks that the moves replay to the winner's win.
fn solved_within(steps: u64, game: &Game, start: &State) -> Solution {
    let solution = solve(
        game,
        start,
        0,
        &mut Budget::steps(steps, &AtomicBool::new(false)),
    )
    .unwrap();
    let mut state = start.clone();
    play(game, &mut state, &solution.moves);
    if let Some(winner) = solution.winner {
        assert_eq!(
            state.outcomes().unwrap()[winner.first().index()],
            Outcome::Win
        );
    }
    solution
}

#[test]
fn both_solitaires_are_played_out() {
    for game in ["game18+solitaire", "game20+solitaire"].map(built_in) {
        assert_eq!(
            solved_within(2_000_000, &game, &game.start(1).unwrap()).answer,
            Answer::Solved
        );
    }
}

#[test]
fn a_solitaire_is_impossible_only_once_every_line_is_seen() {
    let game = built_in("game20+solitaire");
    let start = position(&game, "a1=1 b1=2 c1=3 h8=9");
    assert_eq!(
        solved_within(100_000, &game, &start).answer,
        Answer::Impossible
    );
    assert_eq!(solved_within(1, &game, &start).answer, Answer::Unknown);
}

const WALK: &str = r#"
    game "Walk"
    board 3 x 1
    players 1
    deal one { R1 . . }
    move walk { my cards go king to empty }
"#;

#[test]
fn going_round_in_circles_is_no_way_out() {
    let game = script(&format!(
        "{WALK} end gone {{ win when no cards }} end late {{ lose when turn_number >= 500 }}"
    ));
    assert_eq!(
        solved_within(100, &game, &game.start(0).unwrap()).answer,
        Answer::Impossible
    );
}

#[test]
fn unless_the_rules_reward_it() {
    let game = script(&format!(
        "{WALK} end patient {{ win when turn_number >= 30 }}"
    ));
    assert_eq!(
        solved_within(1_000, &game, &game.start(0).unwrap())
            .moves
            .len(),
        30
    );
}

#[test]
fn a_forced_win_is_found_for_either_side() {
    let game = built_in("four-in-a-row");
    let win = solved_within(100_000, &game, &position(&game, "c1=R1 d1=R1 c2=B1 d2=B1"));
    assert_eq!((win.answer, win.moves.len()), (Answer::Solved, 3));
    let loss = solved_within(
        100_000,
        &game,
        &position(&game, "c1=B1 d1=B1 e1=B1 c2=R1 d2=R1"),
    );
    assert_eq!(
        (
            loss.answer,
            loss.winner.map(|camp| camp.first()),
            loss.moves.len()
        ),
        (Answer::Impossible, Some(Seat(1)), 2)
    );
    assert_eq!(
        solved_within(1_000, &game, &game.start(0).unwrap()).answer,
        Answer::Unknown
    );
}

#[test]
fn a_chase_that_the_turn_limit_draws_is_no_win() {
    let game = script(
        r#"game "Chase" extends game12  change board 4 x 4  change deal army { ... R0 . . B0 }"#,
    );
    let solution = solved_within(5_000_000, &game, &game.start(0).unwrap());
    assert_eq!(
        (solution.answer, solution.winner),
        (Answer::Impossible, None)
    );
}

#[test]
fn a_long_game_of_few_positions_is_searched_to_its_end() {
    let take = |heap: &str| {
        format!(
            "move from_{heap} {{ pick one of 1..15  if picked <= {heap}  do subtract picked from {heap} }}"
        )
    };
    // Nim is lost for the first player just when the heaps cancel in binary.
    for (last, winner) in [(15, Seat(1)), (14, Seat(0))] {
        let game = script(&format!(
            "board 1 x 1  counter p = 3  counter q = 5  counter r = 9  counter s = {last}  {}
             end last {{ win when just_moved and p + q + r + s == 0 }}",
            ["p", "q", "r", "s"].map(take).join("\n")
        ));
        let solution = solved_within(400_000, &game, &game.start(0).unwrap());
        assert_eq!(solution.winner.map(|camp| camp.first()), Some(winner));
    }
}

fn wins_by_force(game: &Game, state: &State, seat: Seat) -> bool {
    if let Some(outcomes) = state.outcomes() {
        return outcomes[seat.index()] == Outcome::Win;
    }
    let mut wins = game.moves(state).unwrap().into_iter().map(|mv| {
        let mut next = state.clone();
        game.narrate(&mut next, mv).unwrap();
        wins_by_force(game, &next, seat)
    });
    if state.to_move() == seat {
        wins.any(|wins| wins)
    } else {
        wins.all(|wins| wins)
    }
}

#[test]
fn answers_agree_with_plain_minimax() {
    let game = script(NOUGHTS_AND_CROSSES);
    let mut chance = Chance::new(1);
    let mut solved = 0;
    for trial in 0..60 {
        let mut state = game.start(0).unwrap();
        for _ in 0..2 + trial % 3 {
            let moves = game.moves(&state).unwrap();
            game.narrate(&mut state, moves[chance.below(moves.len())])
                .unwrap();
        }
        let expected = if wins_by_force(&game, &state, state.to_move()) {
            Answer::Solved
        } else {
            Answer::Impossible
        };
        assert_eq!(solved_within(1_000_000, &game, &state).answer, expected);
        solved += usize::from(expected == Answer::Solved);
    }
    assert!((10..50).contains(&solved), "{solved}");
}
