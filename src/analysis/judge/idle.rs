//! Finds the rules that make no difference.

use serde::Serialize;

use crate::analysis::rewriting::{amended, changed};
use crate::analysis::trials::{Bench, Contest, Duel, Ladder, Player, Record, Series};
use crate::bots::Finish;
use crate::diagnostic::Result;
use crate::engine::Game;
use crate::rules::ir::Verdict;
use crate::syntax::tree::Body;

/// Fewer games say nothing of what never happens.
const FEWEST_GAMES: usize = 20;
/// The bots that go without a move are the strongest that leave time for so many games of it.
const GAMES_FOR_A_MOVE: f64 = 300.0;

/// Rules are named as after `drop`.
#[derive(Default, Serialize)]
pub(crate) struct Idle {
    /// Moves that were never made and endings that never ended a game, in so many games.
    pub never_fired: Vec<String>,
    pub games: u64,
    /// Rules and conditions without which so many games went the same.
    pub no_effect: Vec<String>,
    pub replayed: u64,
    /// Those that there was no time to take out.
    pub untried: Vec<String>,
    /// How a bot does against one that goes without a move.
    pub moves: Vec<Worth>,
}

#[derive(Serialize)]
pub(crate) struct Worth {
    pub rule: String,
    #[serde(flatten)]
    pub duel: Duel,
}

impl Idle {
    /// `others` are further series of the game.
    pub fn search(
        bench: &mut Bench,
        ladder: &Ladder,
        others: &[&Series],
        end: f64,
    ) -> Result<Option<Self>> {
        let all: Vec<&Series> = ladder.levels.iter().chain(others.iter().copied()).collect();
        let records: Vec<&Record> = (ladder.levels.iter())
            .flat_map(|series| &series.seen.records)
            .collect();
        if records.len() < FEWEST_GAMES {
            return Ok(None);
        }
        let game = &all[0].game;
        let mut idle = Self {
            games: all.iter().map(|series| series.seen.games).sum(),
            replayed: records.len() as u64,
            ..Self::default()
        };
        let rules = game.rules();
        for (place, rule) in rules.moves.iter().enumerate() {
            if all.iter().all(|series| series.seen.made[place] == 0) {
                idle.never_fired.push(format!("move {}", rule.name));
            }
        }
        for (place, rule) in rules.endings.iter().enumerate() {
            let eliminates = matches!(rule.verdict, Verdict::Eliminate(_));
            if !eliminates && all.iter().all(|series| series.seen.endings[place] == 0) {
                idle.never_fired.push(format!("end {}", rule.name));
            }
        }
        let halfway = bench.part_until(end, 2);
        for (name, item) in removals(game, &idle.never_fired) {
            match goes_the_same(bench, game, item, &records, halfway) {
                Some(true) => idle.no_effect.push(name),
                Some(false) => {}
                None => idle.untried.push(name),
            }
        }
        idle.weigh_moves(bench, ladder, end)?;
        Ok(Some(idle))
    }

    fn weigh_moves(&mut self, bench: &mut Bench, ladder: &Ladder, end: f64) -> Result<()> {
        let game = &ladder.levels[0].game;
        let names = game.move_names();
        let is_optional =
            |&rule: &usize| (ladder.levels.iter()).any(|series| series.seen.was_preferred[rule]);
        let optional: Vec<usize> = (0..names.len()).filter(is_optional).collect();
        let games = GAMES_FOR_A_MOVE * optional.len() as f64;
        let level = ladder.affordable(games, bench.seconds_until(end));
        // Weak bots gain nothing by a move that takes foresight.
        let level = level.max(bench.sound.min(bench.strongest));
        for (done, &rule) in optional.iter().enumerate() {
            let shuns = Some(rule);
            let contest = Contest::Duel(level.into(), Player { level, shuns });
            let mut series = bench.series(game, contest);
            bench.settle(
                &mut series,
                bench.part_until(end, optional.len() - done),
                end,
            )?;
            self.moves.push(Worth {
                rule: format!("move {}", names[rule]),
                duel: series.duel(),
            });
        }
        Ok(())
    }
}

/// Each thing that can be taken out without a change to the moves' names, with the item that does it.
fn removals(game: &Game, never_fired: &[String]) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for rule in game.rule_texts() {
        let name = &rule.name;
        let opening = match &rule.definition.body {
            Body::BeforeTurn(_) => "before turn",
            Body::AfterTurn(_) => "after turn",
            Body::End {
                verdict: crate::syntax::tree::Verdict::Eliminate(_),
                ..
            } => "end",
            Body::Move(body) if !never_fired.contains(&format!("move {name}")) => {
                for condition in &body.conditions {
                    let span = &condition.span;
                    found.push((
                        format!("move {name}: if {}", span.excerpt()),
                        changed(&rule.definition, span.range.clone(), "true"),
                    ));
                }
                continue;
            }
            _ => continue,
        };
        found.push((
            format!("{opening} {name}"),
            format!("drop {opening} {name}"),
        ));
    }
    found
}

/// Whether every game has the same choices and the same result after the change. `None` if the
/// time ran out.
fn goes_the_same(
    bench: &Bench,
    game: &Game,
    item: String,
    records: &[&Record],
    end: f64,
) -> Option<bool> {
    if bench.is_past(end) {
        return None;
    }
    // If the rest cannot do without it, it matters.
    let Ok(other) = amended(game, &[item], &[]) else {
        return Some(false);
    };
    let mut runner = other.runner();
    let mut moves = Vec::new();
    let mut replay = |record: &Record| -> Result<bool> {
        let mut state = bench.deal(&other, record.seed)?;
        for (mv, &choices) in record.line.iter().zip(&record.choices) {
            runner.moves(&state, &mut moves)?;
            if moves.len() != choices as usize || !moves.contains(mv) {
                return Ok(false);
            }
            runner.play(&mut state, *mv)?;
        }
        Ok(Finish::of(&state) == record.finish)
    };
    for record in records {
        if bench.is_past(end) {
            return None;
        } else if !replay(record).unwrap_or(false) {
            return Some(false);
        }
    }
    Some(true)
}
