use super::Bot;
use super::fixtures::{built_in, choice, outcomes, position, script};
use crate::model::Outcome;

const THINKERS: [Bot; 3] = [Bot::Greedy, Bot::Mcts { playouts: 200 }, Bot::Normal];

#[test]
fn a_bot_gives_points_to_its_partner_rather_than_take_fewer() {
    let game = script(
        "board 1 x 1  players 4  teams (red, green), (blue, yellow)
         move keep { do score 1 }  move give { do each ally scores 3 }  move spill { do each enemy scores 1 }
         end done { when round_over  the highest team score wins }",
    );
    for bot in [Bot::Greedy, Bot::Normal] {
        assert_eq!(
            choice(bot, &game, &game.start(1).unwrap(), 1),
            "give",
            "{bot}"
        );
    }
}

#[test]
fn a_bot_counts_on_its_partner_to_win() {
    let game = script(
        "board 4 x 1  players 3  teams (red, blue)
         move walk { my cards go king to empty }  move wait { }
         end home { win when any my cards on c1 and seat == 2 }
         end late { win when seat == 3 and just_moved }",
    );
    // Blue can reach c1 only if red makes way.
    let state = position(&game, "b1=B1 c1=R1");
    for bot in &THINKERS[1..] {
        assert_eq!(choice(*bot, &game, &state, 1), "c1-d1", "{bot}");
    }
}

#[test]
fn a_bot_tells_its_partner_what_the_partner_needs_to_know() {
    let game = script(
        "board 3 x 2  teams together
         deal d { blue shuffles (1, 0, 0) face down, seen by others over rank 2 }
         move tell { pick ally cards  do show picked to owner }
         move dare { pick my cards  do flip picked face up  score picked }
         end found { win when score > 0 }  end late { lose when round_over }",
    );
    for (seed, bot) in (0..6).zip(THINKERS[1..].iter().cycle()) {
        assert_eq!(
            outcomes(&game, &[*bot; 2], seed),
            [Outcome::Win; 2],
            "{bot}"
        );
    }
}

#[test]
fn a_sealed_bid_does_not_change_the_next_bots() {
    let game = built_in("goofspiel");
    for bot in [Bot::Greedy, Bot::Mcts { playouts: 30 }] {
        let answers = ["bid 1", "bid 7", "bid 13"].map(|bid| {
            let mut state = game.start(1).unwrap();
            super::fixtures::play(&game, &mut state, &[bid]);
            choice(bot, &game, &state, 3)
        });
        assert!(
            answers.iter().all(|answer| *answer == answers[0]),
            "{bot}: {answers:?}"
        );
    }
}
