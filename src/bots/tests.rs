use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use super::Bot;
use super::fixtures::{
    NOUGHTS_AND_CROSSES, built_in, choice, outcomes, play, position, script, seated,
};
use crate::files::built_ins;
use crate::model::{Chance, Outcome, Seat};
use crate::words::Language;

const COUNTED: [Bot; 4] = [
    Bot::Random,
    Bot::Greedy,
    Bot::Mcts { playouts: 20 },
    Bot::Normal,
];

#[test]
fn names_round_trip() {
    for name in [
        "random",
        "greedy",
        "mcts:1000",
        "best:50",
        "easy",
        "normal",
        "hard",
    ] {
        let bot: Bot = name.parse().unwrap();
        assert_eq!(
            (bot.to_string(), bot.is_timed()),
            (name.to_owned(), matches!(name, "best:50" | "hard"))
        );
    }
    assert_eq!(" MCTS:5".parse(), Ok(Bot::Mcts { playouts: 5 }));
}

#[test]
fn a_wrong_name_is_explained() {
    let refusal = |text: &str| Language::ENGLISH.say(text.parse::<Bot>().unwrap_err().brief());
    assert!(refusal("gready").contains("did you mean `greedy`?"));
    assert_eq!(
        refusal("mcts"),
        "`mcts` needs a number of playouts a move, 1 or more; write it as in `mcts:1000`"
    );
    assert_eq!(refusal("mcts:0"), refusal("mcts:-1"));
    assert_eq!(
        refusal("best:99999999999"),
        "too many milliseconds a move: the limit is 3600000"
    );
    assert_eq!(
        refusal("random:3"),
        "`random` takes no number; write just `random`"
    );
}

#[test]
fn counted_bots_make_the_same_legal_move_twice_in_every_game() {
    for game in built_ins().iter().map(|script| built_in(script.name)) {
        let mut state = game.start(1).unwrap();
        for bot in COUNTED {
            if !state.is_over() {
                let text = choice(bot, &game, &state, 2);
                assert_eq!(
                    text,
                    choice(bot, &game, &state, 2),
                    "{bot} in {}",
                    game.recipe()
                );
                play(&game, &mut state, &[text]);
            }
        }
    }
}

#[test]
fn secrets_and_future_chance_never_change_a_move() {
    let games = built_ins().iter().map(|script| built_in(script.name));
    for game in games.filter(|game| game.has_secrets() || game.has_chance()) {
        let mut state = game.start(3).unwrap();
        let mut chance = Chance::new(4);
        for step in 0..10 {
            if state.is_over() {
                break;
            }
            let bot = COUNTED[step % 7 % 4];
            let twin = game.guess_from_memory(&state, state.to_move(), &mut chance);
            let text = choice(bot, &game, &state, 5);
            assert_eq!(
                text,
                choice(bot, &game, &twin, 5),
                "{bot} in {}",
                game.recipe()
            );
            play(&game, &mut state, &[text]);
        }
    }
}

#[test]
fn where_a_hidden_card_lies_does_not_matter() {
    let game = built_in("game19");
    let [left, right] = ["c1=3? h8=7?", "c1=7? h8=3?"]
        .map(|hidden| position(&game, &format!("a1=1 b1=2 e5=9? {hidden}")));
    for (bot, seed) in COUNTED
        .into_iter()
        .flat_map(|bot| (0..5).map(move |seed| (bot, seed)))
    {
        assert_eq!(
            choice(bot, &game, &left, seed),
            choice(bot, &game, &right, seed),
            "{bot}"
        );
    }
}

#[test]
fn a_win_in_one_is_taken() {
    let game = built_in("game12");
    let state = position(&game, "a1=R0 d4=R5 e5=B0 c5=B2 h8=B15");
    for bot in [Bot::Greedy, Bot::Mcts { playouts: 1 }, Bot::Normal] {
        assert_eq!(choice(bot, &game, &state, 1), "d4-e5", "{bot}");
    }
}

#[test]
fn proofs_are_backed_up_the_tree() {
    let game = built_in("four-in-a-row");
    // Three in a row with both ends open wins, and nothing else is as quick.
    let attack = position(&game, "c1=R1 d1=R1 c2=B1 d2=B1");
    let defence = position(&game, "a1=B1 a2=B1 a3=B1 g1=R1 g2=R1 e1=R1");
    for seed in 0..10 {
        let text = choice(Bot::Mcts { playouts: 300 }, &game, &attack, seed);
        assert!(text.ends_with("b1") || text.ends_with("e1"), "{text}");
        assert!(choice(Bot::Mcts { playouts: 20 }, &game, &defence, seed).ends_with("a4"));
    }
}

#[test]
fn searching_bots_draw_a_drawn_game() {
    let game = script(NOUGHTS_AND_CROSSES);
    for seed in 0..4 {
        assert_eq!(
            outcomes(&game, &[Bot::Mcts { playouts: 3000 }, Bot::Normal], seed),
            [Outcome::Draw; 2]
        );
    }
}

#[test]
fn the_estimate_leads_greedy_to_each_kind_of_ending() {
    for name in [
        "game11",
        "game12",
        "game14",
        "game15",
        "game16",
        "game17",
        "game19",
        "breakthrough",
    ] {
        let game = built_in(name);
        let won = (0..6).filter(|&seed| {
            let mut bots = [Bot::Random; 2];
            bots[seed % 2] = Bot::Greedy;
            outcomes(&game, &bots, seed as u64)[seed % 2] == Outcome::Win
        });
        assert!(won.count() >= 5, "{name}");
    }
}

#[test]
fn giveaway_counts_cards_against_their_owner() {
    let lead = |name: &str| {
        let game = built_in(name);
        super::progress::Progress::new(&game).leads(&position(&game, "a1=R0 b1=R5 c1=R6 a8=B0"))
            [Seat(0).index()]
    };
    assert!(lead("game13") < 0.0 && lead("game12") > 0.0);
}

#[test]
fn one_to_twelve_can_play() {
    for players in [1, 3, 12] {
        let bots: Vec<Bot> = [Bot::Greedy, Bot::Mcts { playouts: 2 }, Bot::Random]
            .into_iter()
            .cycle()
            .take(players)
            .collect();
        assert_eq!(
            outcomes(&seated("game19", Some(players)), &bots, 1).len(),
            players
        );
    }
}

#[test]
fn a_stopped_bot_answers_at_once_with_a_legal_move() {
    for game in ["game12", "game19", "game18+solitaire", "four-in-a-row"].map(built_in) {
        let state = game.start(1).unwrap();
        for bot in [
            Bot::Greedy,
            Bot::Mcts {
                playouts: 100_000_000,
            },
            Bot::Best {
                milliseconds: 3_600_000,
            },
        ] {
            let mv = bot
                .choose(
                    &game,
                    &state,
                    1,
                    &AtomicBool::new(true),
                    Some(|| Duration::ZERO),
                )
                .unwrap();
            assert!(game.moves(&state).unwrap().contains(&mv));
        }
    }
}

#[test]
fn a_timed_bot_goes_by_the_clock_that_it_is_given() {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let a_second_a_reading = || Duration::from_secs(READINGS.fetch_add(1, Ordering::Relaxed));
    let game = built_in("game12");
    let state = game.start(1).unwrap();
    let bot = Bot::Best {
        milliseconds: 60_000,
    };
    bot.choose(
        &game,
        &state,
        1,
        &AtomicBool::new(false),
        Some(a_second_a_reading),
    )
    .unwrap();
    assert_eq!(READINGS.load(Ordering::Relaxed), 62);
}

#[test]
fn a_timed_bot_is_refused_where_there_is_no_clock() {
    let game = built_in("game12");
    let refusal = Bot::Hard
        .choose(
            &game,
            &game.start(1).unwrap(),
            1,
            &AtomicBool::new(false),
            None,
        )
        .unwrap_err();
    assert!(
        Language::ENGLISH
            .brief(&refusal)
            .starts_with("`hard` thinks by the clock, and this build")
    );
}

#[test]
fn a_finished_game_has_no_move_to_choose() {
    let game = built_in("game12");
    let mut state = position(&game, "a1=R0 d4=R5 e5=B0");
    play(&game, &mut state, &["d4-e5"]);
    assert!(
        Bot::Random
            .choose(&game, &state, 1, &AtomicBool::new(false), None)
            .is_err()
    );
}
