//! Measures a finalist on deals that the race did not use, since the best of many looks better than
//! it is.

use serde::Serialize;

use super::change::Change;
use super::race::{MORE_DRAWS, Runner, undecided};
use crate::analysis::judge::Proof;
use crate::analysis::rewriting::amended;
use crate::analysis::trials::{Bench, Contest, Duel, Fairness, Level, MARGIN, Series, Standing};
use crate::diagnostic::Result;
use crate::engine::Game;

const SHARP_GAMES: u64 = 10_000;
const SHARPENING_PARTS: usize = 8;
/// The games of the next stronger bots: before the exam, and at most.
const STRONGER_GAMES: [u64; 2] = [400, 3_000];
/// With fewer, a score near even is not even a promise.
const FEWEST_GAMES: u64 = 30;
/// A spot check counts as if it had begun with so many even games, or its noise would put a repair
/// behind one that has not been checked at all.
const GAMES_TAKEN_ON_TRUST: f64 = 150.0;

/// A rule set's games between equals, and against random play.
pub(super) struct Measures {
    pub equals: Series,
    pub skill: Series,
}

impl Measures {
    pub fn new(bench: &mut Bench, game: &Game, level: Level) -> Self {
        Self {
            equals: bench.series(game, Contest::Equals(level)),
            skill: bench.series(game, Contest::Duel(level.into(), Level::RANDOM.into())),
        }
    }

    pub fn take(&mut self, bench: &mut Bench, last_start: f64, end: f64) -> Result<()> {
        bench.settle(&mut self.skill, bench.part_until(last_start, 5), end)?;
        bench.settle_if_near(&mut self.equals, last_start, end)
    }

    /// A verdict comes while its figure is still rough, so some spare time goes to more games.
    pub fn sharpen(&mut self, bench: &mut Bench, end: f64) {
        let last_start = bench.part_until(end, SHARPENING_PARTS);
        // A script that fails keeps the figures that it had.
        _ = bench.extend(&mut self.equals, SHARP_GAMES, last_start, end);
        _ = bench.settle(
            &mut self.equals,
            bench.part_until(end, SHARPENING_PARTS),
            end,
        );
    }

    pub fn figures(&self) -> Figures {
        Figures {
            standing: self.equals.standing(),
            skill: self.skill.seen.has_choices().then(|| self.skill.duel()),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Figures {
    #[serde(flatten)]
    pub standing: Standing,
    pub skill: Option<Duel>,
}

#[derive(Serialize)]
pub(crate) struct Repair {
    #[serde(flatten)]
    pub change: Change,
    /// If not, it looks fair, but there was no time to be sure.
    pub confirmed: bool,
    pub after: Figures,
    /// Games of the next stronger bots.
    pub spot_check: Option<Standing>,
    #[serde(skip)]
    pub game: Game,
}

pub(super) struct Exam {
    pub change: Change,
    pub measures: Measures,
    stronger: Option<Series>,
    is_sound: bool,
}

impl Exam {
    /// `None` if better play upsets the balance, or the script fails.
    pub fn begin(bench: &mut Bench, runner: &Runner, last_start: f64, end: f64) -> Option<Self> {
        // Built anew, so that its bots study it for themselves, as those of `judge` will.
        let game = &amended(&runner.series.game, &[], &[]).ok()?;
        let level = runner.series.level();
        let proof = Proof::search(
            bench,
            game,
            [12, 3].map(|parts| bench.part_until(last_start, parts)),
        )
        .ok()?;
        if proof.is_some_and(|proof| proof.winner().is_some()) {
            return None;
        }
        let can_be_bettered = runner.series.seen.has_choices() && level < bench.strongest;
        let mut stronger = can_be_bettered.then(|| bench.series(game, Contest::Equals(level.up())));
        if let Some(stronger) = &mut stronger {
            let given_up = bench.part_until(last_start, 4);
            (bench.extend(stronger, STRONGER_GAMES[0], given_up, given_up)).ok()?;
            if stronger.is_lopsided() {
                return None;
            }
        }
        let mut measures = Measures::new(bench, game, level);
        measures.take(bench, last_start, end).ok()?;
        let change = runner.change.clone();
        Some(Self {
            change,
            measures,
            stronger,
            is_sound: level >= bench.sound,
        })
    }

    /// Gives the stronger bots a quarter more games. False if they need none, or the script fails.
    pub fn check_further(&mut self, bench: &mut Bench, end: f64) -> bool {
        let needs_more = |it: &&mut Series| it.trials < STRONGER_GAMES[1] && !it.is_settled();
        (self.stronger.as_mut().filter(needs_more)).is_some_and(|stronger| {
            let games = stronger.trials + stronger.trials / 4 + FEWEST_GAMES;
            bench.extend(stronger, games, end, end).is_ok()
        })
    }

    /// Lower is better: a repair that seems to hold with stronger play, is confirmed or may
    /// yet be, and is small.
    pub fn demerit(&self, before: &Measures) -> (bool, bool, bool, u32) {
        let is_doubtful = self.stronger.as_ref().is_some_and(|stronger| {
            let games = stronger.trials as f64;
            stronger.gap() * games / (games + GAMES_TAKEN_ON_TRUST) > MARGIN
        });
        let is_confirmed = self.result(before) == Some(true);
        let is_stuck = self.measures.equals.is_on_the_line();
        (
            is_doubtful,
            !is_confirmed,
            is_stuck,
            self.change.size as u32,
        )
    }

    /// `None` if it has failed, and otherwise whether it has passed for certain.
    pub fn result(&self, before: &Measures) -> Option<bool> {
        let Measures { equals, skill } = &self.measures;
        let keeps_skill = match before.skill.duel().is_ahead {
            Some(true) => skill.duel().is_ahead,
            _ => Some(true),
        };
        let is_sound = self.is_sound || !equals.seen.has_choices();
        let may_pass = equals.trials >= FEWEST_GAMES
            && equals.gap() <= MARGIN
            && undecided(equals) <= undecided(&before.equals) + MORE_DRAWS
            && keeps_skill != Some(false)
            && !self.stronger.as_ref().is_some_and(Series::is_lopsided);
        may_pass.then(|| equals.fairness() == Fairness::Fair && keeps_skill.is_some() && is_sound)
    }

    pub fn into_repair(self, before: &Measures) -> Option<Repair> {
        Some(Repair {
            confirmed: self.result(before)?,
            after: self.measures.figures(),
            spot_check: (self.stronger.filter(|it| it.trials >= FEWEST_GAMES))
                .map(|it| it.standing()),
            game: self.measures.equals.game,
            change: self.change,
        })
    }
}
