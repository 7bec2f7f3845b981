use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Plan, Row, Simulation, Summary, Watcher};
use crate::analysis::workers::{Jobs, OneByOne, Workers};
use crate::bots::Bot;
use crate::bots::fixtures::{NOUGHTS_AND_CROSSES, built_in, layout, play, script};
use crate::diagnostic::Result;
use crate::engine::Game;
use crate::files::built_ins;
use crate::words::Language;

/// Keeps each game's number, deal and bots, and raises `stop` after so many.
struct Log<'a> {
    rows: Vec<(u64, u64, Vec<Bot>)>,
    stop: &'a AtomicBool,
    patience: usize,
}

impl Watcher for Log<'_> {
    fn advance(&mut self, _games: u64) {}

    fn wants_rows(&self) -> bool {
        true
    }

    fn row(&mut self, row: &Row) -> Result<()> {
        self.rows.push((row.number, row.seed, row.bots.to_vec()));
        self.stop
            .store(self.rows.len() >= self.patience, Ordering::Relaxed);
        Ok(())
    }
}

fn plan(game: &Game, games: u64) -> Plan {
    Plan {
        games,
        bots: vec![Bot::Random; game.players()],
        swap: false,
        seed: 1,
        most_moves: 10_000,
        layout: None,
        clock: None,
    }
}

fn logged(
    game: &Game,
    plan: Plan,
    workers: &impl Workers,
    patience: usize,
) -> (Summary, Vec<(u64, u64, Vec<Bot>)>) {
    let stop = AtomicBool::new(false);
    let mut log = Log {
        rows: Vec::new(),
        stop: &stop,
        patience,
    };
    (
        Simulation::new(game.clone(), plan, &stop)
            .unwrap()
            .run(workers, &stop, &mut log)
            .unwrap(),
        log.rows,
    )
}

fn run(game: &Game, plan: Plan) -> Summary {
    logged(game, plan, &OneByOne, usize::MAX).0
}

fn verdict(summary: &Summary) -> String {
    Language::ENGLISH.say(summary.conclusion.bare())
}

/// So many workers, who do the last job first.
struct Backwards(usize);

impl Workers for Backwards {
    fn count(&self) -> usize {
        self.0
    }

    fn run<T: Send, Work: FnMut(u64) -> T>(
        &self,
        jobs: Jobs,
        equip: impl Fn() -> Work + Sync,
        take: impl FnMut(T) -> ControlFlow<()> + Send,
    ) {
        let mut workers: Vec<Work> = (0..self.0).map(|_| equip()).collect();
        let results: Vec<T> = (0..jobs.count)
            .rev()
            .map(|job| workers[job as usize % self.0](job))
            .collect();
        _ = results.into_iter().rev().try_for_each(take);
    }
}

#[test]
fn random_play_gives_the_known_shares() {
    // Noughts and crosses is exact: 737 games in 1,260 go to the first player.
    let known = [
        (built_in("breakthrough"), 0.509),
        (built_in("four-in-a-row"), 0.556),
    ];
    for (game, share) in known
        .into_iter()
        .chain([(script(NOUGHTS_AND_CROSSES), 737.0 / 1260.0)])
    {
        let found = run(&game, plan(&game, 40_000)).shares.wins[0];
        assert!(
            (found.share - share).abs() < 0.008,
            "{}: {found:?}",
            game.recipe()
        );
    }
}

#[test]
fn workers_leave_no_trace() {
    let game = built_in("game13");
    for bots in [vec![Bot::Random; 2], vec![Bot::Greedy, Bot::Random]] {
        let plan = Plan {
            bots,
            ..plan(&game, 300)
        };
        let runs = [
            logged(&game, plan.clone(), &OneByOne, usize::MAX),
            logged(&game, plan, &Backwards(5), usize::MAX),
        ];
        let [one, many] =
            runs.map(|(summary, rows)| (serde_json::to_string(&summary).unwrap(), rows));
        assert_eq!(one, many);
    }
}

#[test]
fn the_counts_add_up_and_every_notable_game_replays() {
    for game in built_ins().iter().map(|script| built_in(script.name)) {
        let stop = AtomicBool::new(false);
        let simulation = Simulation::new(game.clone(), plan(&game, 3), &stop).unwrap();
        let summary = simulation
            .run(
                &OneByOne,
                &stop,
                &mut Log {
                    rows: Vec::new(),
                    stop: &stop,
                    patience: 99,
                },
            )
            .unwrap();
        let wins = (summary.by_team.as_ref()).map_or(&summary.wins, |teams| &teams.team_wins);
        assert_eq!(
            wins.iter().sum::<u64>() + summary.draws + summary.losses + summary.cut_off,
            3
        );
        assert_eq!(
            summary
                .move_rules
                .iter()
                .map(|rule| rule.count)
                .sum::<u64>()
                + summary.passes,
            summary.moves
        );
        for notable in &summary.notable {
            let mut state = game.start(notable.seed).unwrap();
            let moves = simulation.moves_of(notable).unwrap();
            play(&game, &mut state, &moves);
            assert_eq!(
                (moves.len(), state.is_over()),
                (notable.moves as usize, true),
                "{}",
                game.recipe()
            );
        }
    }
}

#[test]
fn swapping_plays_each_deal_from_each_seat() {
    let game = built_in("game16");
    let bots = vec![Bot::Greedy, Bot::Random];
    let (summary, rows) = logged(
        &game,
        Plan {
            bots: bots.clone(),
            swap: true,
            ..plan(&game, 40)
        },
        &OneByOne,
        usize::MAX,
    );
    for pair in rows.chunks(2) {
        assert_eq!(
            (pair[0].1, &pair[0].2, &pair[1].2),
            (pair[1].1, &bots, &vec![Bot::Random, Bot::Greedy])
        );
    }
    assert_ne!(rows[0].1, rows[2].1);
    assert!(
        verdict(&summary).starts_with("greedy is stronger, "),
        "{}",
        verdict(&summary)
    );
}

#[test]
fn one_game_repeated_counts_each_time_and_is_remarked_on() {
    let game = built_in("game12");
    let layout = Some(layout(&game, "a1=R0 d4=R5 e5=B0"));
    let summary = run(
        &game,
        Plan {
            bots: vec![Bot::Greedy; 2],
            layout,
            ..plan(&game, 200)
        },
    );
    assert_eq!(
        (
            summary.wins[0],
            summary.distinct_games,
            summary.shares.wins[0].of
        ),
        (200, Some(1), 200)
    );
    assert_eq!(
        verdict(&summary),
        "red is favoured, 98–100%; all 200 games were one game repeated"
    );
}

#[test]
fn so_is_it_when_random_bots_have_no_choice() {
    let game = script(
        r#"game "Forced"  board 1 x 1  deal bare { }  move put { put 1 on empty }  end full { draw when no empty }"#,
    );
    assert_eq!(run(&game, plan(&game, 200)).distinct_games, Some(1));
}

#[test]
fn a_game_that_will_not_end_is_cut_off() {
    let game = built_in("game12");
    let summary = run(
        &game,
        Plan {
            most_moves: 4,
            ..plan(&game, 50)
        },
    );
    assert_eq!(
        (summary.cut_off, summary.draws, summary.moves),
        (50, 0, 200)
    );
    assert_eq!(
        verdict(&summary),
        "no advantage shown in 50 games; 100% of games were cut off after 4 moves"
    );
    assert!(summary.never_fired.contains(&"move unmask".to_owned()));
}

#[test]
fn the_turn_limit_is_told_from_other_stalls() {
    let hurried = script(r#"game "Hurried" extends game12  change turn_limit = 3"#);
    assert!(
        verdict(&run(&hurried, plan(&hurried, 50))).ends_with("; 100% of games hit the turn limit")
    );
    let passing = built_in("game20");
    assert_eq!(run(&passing, plan(&passing, 5)).shares.turn_limit.count, 0);
}

#[test]
fn an_interrupted_run_sums_up_the_games_that_were_finished() {
    let game = built_in("four-in-a-row");
    let (summary, rows) = logged(&game, plan(&game, 1_000_000_000), &OneByOne, 10);
    assert!(summary.interrupted && summary.games == rows.len() as u64 && summary.games >= 10);
    assert_eq!(
        summary
            .length
            .counts
            .iter()
            .zip(0..)
            .map(|(count, moves)| count * moves)
            .sum::<u64>(),
        summary.moves
    );
}

#[test]
fn a_stop_before_the_sample_of_choices_still_gives_a_summary() {
    let game = built_in("game12");
    let stop = AtomicBool::new(true);
    let simulation = Simulation::new(game.clone(), plan(&game, 1_000), &stop).unwrap();
    let summary = simulation
        .run(
            &OneByOne,
            &stop,
            &mut Log {
                rows: Vec::new(),
                stop: &stop,
                patience: 0,
            },
        )
        .unwrap();
    assert_eq!(
        (summary.interrupted, summary.games, summary.choices.games),
        (true, 0, 0)
    );
    assert_eq!(verdict(&summary), "no game was finished");
}
