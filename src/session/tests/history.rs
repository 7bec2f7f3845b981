//! Undo, redo, save and load at every step of games that seal moves, lay out cards and deal again.

use super::screen::Screen;
use crate::files::Bundle;
use crate::session::{Mode, Session};

const MATCH: &str = "board 3 x 3  pile stock  counter offer for each player, not shown
    deal d { shuffle 1..9 into stock  each player arranges 1..2 face down over own rank 1 }
    move bid { pick one of 1..3  do set offer to picked }
    turn everyone at once: bid
    after turn award { each player { if offer > enemy offer { score 1 } }  if turn_number >= 2 { deal again } }
    end e { win when score >= 9 }";

#[test]
fn every_position_comes_back_exactly() {
    for (game, steps) in [
        ("a.game", 24),
        ("goofspiel", 5),
        ("hidden-armies", 34),
        ("whist", 54),
    ] {
        let screen = Screen::with(Bundle::of("a.game", MATCH));
        let mut session = Session::new(&screen, Mode::Live);
        let mut after = |line: &str| {
            session.run(line).unwrap();
            session.table().unwrap().state().clone()
        };
        let mut states = vec![after(&format!("new {game}"))];
        states.extend((0..steps).map(|_| after("auto random 1")));
        for (made, state) in states.iter().enumerate().rev().skip(1) {
            assert!(after("undo") == *state, "{game}: undo to {made}");
            if made % 7 == 3 {
                after("save a");
                assert!(after("load a") == *state, "{game}: load at {made}");
            }
        }
        for (made, state) in states.iter().enumerate().skip(1) {
            assert!(after("redo") == *state, "{game}: redo to {made}");
        }
        let deals_again = screen.text.borrow().contains("the cards are dealt again");
        assert_eq!(deals_again, ["a.game", "whist"].contains(&game));
    }
}
