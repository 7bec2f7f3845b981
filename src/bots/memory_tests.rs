//! A bot knows what its seat saw for as long as it could follow the card, and no longer.

use std::collections::HashSet;

use super::fixtures::{choice, play, script};
use super::{Bot, Thinker};
use crate::engine::{Game, State};
use crate::model::{Chance, Seat};

const TABLE: &str = "board 6 x 1  players 3
    pile stock  pile heap, seen by everyone  pile hand for each player, seen by owner
    deal d { shuffle 1..4 face down for nobody over a1..d1  shuffle 20..29 into stock
             add 7 to heap  red adds (11, 12) to my hand  blue adds (13, 14) to my hand }
    move glance { flip hidden cards face up  do flip it face down }
    move show { flip hidden cards face up }
    move hide { flip open cards face down }
    move slide { cards go anywhere to empty }
    move trade { do swap a1, b1 }
    move mix { do shuffle cards }
    move forge { do renumber a1 to 5 - number of a1 }
    move pocket { do collect a1 into stock }
    move take { do draw 1 from heap into my hand }
    move gift { pick one of my hand  do give picked from my hand to blue hand }
    move discard { pick one of my hand  do give picked from my hand to heap }
    move bury { pick one of my hand  do give picked from my hand to stock }
    move lay { put one of my hand face down on empty }
    move top_up { do draw 1 from heap into stock }
    move deal_out { do put top of stock face down on f1 }
    move riffle { do shuffle stock into stock }
    move wait { }
    end late { draw when turn_number > 20 }";

fn after(game: &Game, moves: &str) -> State {
    let mut state = game.start(1).unwrap();
    play(game, &mut state, &moves.split("; ").collect::<Vec<_>>());
    state
}

/// The seats, from 1, that find something the same in every guess.
fn knowing<T: PartialEq>(moves: &str, look: impl Fn(&State) -> T) -> Vec<u8> {
    let game = script(TABLE);
    let state = after(&game, moves);
    let mut chance = Chance::new(1);
    let mut is_right =
        |seat| look(&game.guess_from_memory(&state, seat, &mut chance)) == look(&state);
    (1..=3)
        .filter(|seat| (0..30).all(|_| is_right(Seat(seat - 1))))
        .collect()
}

#[test]
fn a_card_on_the_board_is_known_until_it_is_mixed_or_changed() {
    let everyone = [1, 2, 3];
    for (moves, file, seats) in [
        ("wait", 0, &[][..]),
        ("glance a1", 0, &everyone),
        ("glance a1", 1, &[]),
        ("show a1; hide a1", 0, &everyone),
        ("glance a1; a1-f1", 5, &everyone),
        ("glance a1; a1-f1; b1-a1", 0, &[]),
        ("glance a1; trade", 1, &everyone),
        ("glance a1; trade", 0, &[]),
        ("glance a1; mix", 0, &[]),
        ("glance a1; forge", 0, &[]),
        ("lay 11 e1", 4, &[1]),
        ("top_up; deal_out", 5, &everyone),
        ("top_up; riffle; deal_out", 5, &[]),
        ("glance a1; pocket; deal_out", 5, &everyone),
        ("pocket; deal_out", 5, &[]),
    ] {
        assert_eq!(
            knowing(moves, |state| state.layout.numbers[file]),
            seats,
            "{moves}"
        );
    }
}

#[test]
fn a_card_in_a_hand_is_known_until_one_leaves_it_in_secret() {
    for (moves, number, seats) in [
        ("wait", 13, &[2][..]),
        ("wait; take", 7, &[1, 2, 3]),
        ("gift 11", 11, &[1, 2]),
        ("wait; take; wait; wait; discard 13", 7, &[1, 2, 3]),
        ("wait; take; wait; wait; bury 13", 7, &[2]),
        ("wait; take; wait; wait; bury 7", 7, &[2]),
        ("wait; take; wait; wait; lay 13 e1", 7, &[2]),
    ] {
        let place = |state: &State| state.cards_in_piles().find(|held| held.2 == number);
        assert_eq!(knowing(moves, place), seats, "{moves}");
    }
}

#[test]
fn what_bots_recall_changes_nothing_else() {
    let game = script(TABLE);
    let recalled = after(&game, "glance a1; take");
    let mut unwatched = game.start(1).unwrap();
    for text in ["glance a1", "take"] {
        let mv = game.find_move(&unwatched, text).unwrap().unwrap();
        game.runner().play(&mut unwatched, mv).unwrap();
    }
    assert!(unwatched == recalled && unwatched.key() == recalled.key());
    // Hints to people rest on the plain guess.
    let mut chance = Chance::new(1);
    let guessed = (0..30).map(|_| game.guess(&recalled, Seat(0), &mut chance).layout.numbers[0]);
    assert!(guessed.collect::<HashSet<_>>().len() > 1);
}

#[test]
fn a_bot_turns_up_the_card_that_it_saw_win() {
    let game = script(
        "board 8 x 1  deal d { shuffle 1..8 face down for nobody over board }
         move look { flip hidden cards face up }
         after turn back { if turn_number == 1 { flip open cards face down } }
         end found { win when just_moved and any open numbered 8 }
         end late { draw when turn_number > 2 }",
    );
    for seed in 0..4 {
        let mut state = game.start(seed).unwrap();
        let at = |square: &crate::model::Square| state.layout.numbers[square.index()] == 8;
        let square = state.layout.occupied.into_iter().find(at).unwrap();
        let look = format!("look {}", game.board().name(square));
        let mv = game.find_move(&state, &look).unwrap().unwrap();
        Thinker::new(&game, None)
            .play_for_real(&mut state, mv)
            .unwrap();
        assert_eq!(choice(Bot::Level(1), &game, &state, seed), look);
    }
}
