//! The trials of one contest so far, and what they show.

use serde::Serialize;

use super::contest::{CHECKPOINTS, Contest, Record, Trial};
use super::evidence::{Fairness, MARGIN, Sample, intervals, trials_to_tell};
use super::level::Level;
use crate::analysis::camp::Camp;
use crate::analysis::json;
use crate::analysis::statistics::Estimate;
use crate::engine::Game;

const KEPT_GAMES: usize = 100;
/// A verdict may come sooner, but the other figures would be rough.
const FEWEST_GAMES: u64 = 200;
const FEWEST_DUELS: u64 = 40;
const MANY_GAMES: u64 = 900;
const NEAR_THE_LINE: f64 = 0.03;
/// From so many games on, the intervals are noted whenever the games have grown by this part.
const FIRST_NOTE: u64 = 100;
const GROWTH_FOR_A_NOTE: u64 = 24;
/// A score so many standard errors from even is worth more games.
const SUSPICIOUS_ERRORS: f64 = 1.5;
/// Even games that all end alike take this part of the usual number to give an answer.
const LEAST_SPREAD: f64 = 0.12;

#[derive(Clone)]
pub(crate) struct Series {
    pub game: Game,
    pub contest: Contest,
    /// Series with the same seed get the same deals.
    pub seed: u64,
    pub trials: u64,
    /// One for each of the contest's values.
    pub samples: Vec<Sample>,
    pub seconds: f64,
    pub seen: Seen,
    /// The scores when they were last noted. Since an interval holds at all times, what it has once
    /// ruled out stays so.
    noted: Vec<Estimate>,
    next_note: u64,
    /// If it holds the games of several levels, the strongest of them.
    up_to: Option<Level>,
}

/// Counts over all the games of a series.
#[derive(Clone, Default)]
pub(crate) struct Seen {
    pub games: u64,
    pub draws: u64,
    pub cut_off: u64,
    pub at_turn_limit: u64,
    /// The number of finished games with each number of moves.
    pub lengths: Vec<u64>,
    pub moves: u64,
    pub choices: u64,
    /// Moves that were the only legal one.
    pub forced: u64,
    /// For each rule.
    pub endings: Vec<u64>,
    pub made: Vec<u64>,
    pub was_preferred: Vec<bool>,
    /// The first few.
    pub records: Vec<Record>,
}

/// How a game goes between equals.
#[derive(Clone, Serialize)]
pub(crate) struct Standing {
    #[serde(rename = "bot")]
    pub level: Level,
    /// If these are the games of several levels together, the strongest.
    pub up_to: Option<Level>,
    pub games: u64,
    /// For each side.
    pub scores: Vec<Estimate>,
    pub draws: f64,
    pub cut_off: f64,
    pub moves: f64,
    #[serde(serialize_with = "json::in_english")]
    pub fairness: Fairness,
}

/// How a bot does against one that ought to be weaker.
#[derive(Clone, Serialize)]
pub(crate) struct Duel {
    pub bot: Level,
    pub against: Level,
    pub games: u64,
    pub score: Estimate,
    pub even: f64,
    /// `None` if the games do not tell.
    pub is_ahead: Option<bool>,
}

impl Series {
    pub fn new(game: &Game, contest: Contest, seed: u64) -> Self {
        let values = match contest {
            Contest::Equals(_) => Camp::all(game).len(),
            Contest::Duel(..) => 1,
            Contest::Replays(_) => CHECKPOINTS.len(),
        };
        let rules = game.rules();
        Self {
            game: game.clone(),
            contest,
            seed,
            trials: 0,
            samples: vec![Sample::default(); values],
            seconds: 0.0,
            noted: Vec::new(),
            next_note: FIRST_NOTE,
            up_to: None,
            seen: Seen {
                endings: vec![0; rules.endings.len()],
                made: vec![0; rules.moves.len()],
                was_preferred: vec![false; rules.moves.len()],
                ..Seen::default()
            },
        }
    }

    /// The games of several levels as one series, with only what a [`Standing`] needs. `noted` are
    /// the scores of an earlier pool of the same levels.
    pub(super) fn pooled(parts: &[Self], noted: &[Estimate]) -> Option<Self> {
        let [weakest, .., strongest] = parts else {
            return None;
        };
        let mut pool = Self::new(&weakest.game, weakest.contest, weakest.seed);
        pool.up_to = Some(strongest.level());
        pool.noted = noted.to_vec();
        for part in parts {
            pool.trials += part.trials;
            pool.seen.games += part.seen.games;
            pool.seen.draws += part.seen.draws;
            pool.seen.cut_off += part.seen.cut_off;
            pool.seen.moves += part.seen.moves;
            for (all, own) in pool.samples.iter_mut().zip(&part.samples) {
                all.absorb(own);
            }
        }
        Some(pool)
    }

    pub(super) fn add(&mut self, trial: Trial) {
        self.trials += 1;
        for (sample, value) in self.samples.iter_mut().zip(trial.values) {
            sample.add(value, 1);
        }
        for record in trial.records {
            self.seen.add(&self.game, record);
        }
        if self.trials >= self.next_note && matches!(self.contest, Contest::Equals(_)) {
            self.noted = self.scores();
            self.next_note += self.trials / GROWTH_FOR_A_NOTE;
        }
    }

    /// That of the first player, and of the second.
    fn levels(&self) -> [Level; 2] {
        match self.contest {
            Contest::Equals(level) | Contest::Replays(level) => [level; 2],
            Contest::Duel(first, second) => [first.level, second.level],
        }
    }

    pub fn level(&self) -> Level {
        self.levels()[0]
    }

    /// The seconds that a trial takes, with all workers at it.
    pub fn cost(&self) -> f64 {
        self.seconds / self.trials.max(1) as f64
    }

    pub fn scores(&self) -> Vec<Estimate> {
        intervals(&self.samples, &self.noted)
    }

    pub fn fairness(&self) -> Fairness {
        Fairness::of(&self.scores())
    }

    pub fn trials_to_tell(&self) -> Option<f64> {
        trials_to_tell(&self.samples)
    }

    /// Whether some side is shown to be off even, however little.
    pub fn leans(&self) -> bool {
        let even = 1.0 / self.samples.len() as f64;
        let is_off = |score: &Estimate| score.low > even || score.high < even;
        self.samples.len() > 1 && self.scores().iter().any(is_off)
    }

    /// How far from even the side is that is furthest.
    pub fn gap(&self) -> f64 {
        let even = 1.0 / self.samples.len() as f64;
        let gaps = self.samples.iter().map(|side| (side.mean() - even).abs());
        gaps.fold(0.0, f64::max)
    }

    /// The games that an answer takes, as a part of those that it takes where none is drawn.
    pub fn spread(&self) -> f64 {
        let even = 1.0 / self.samples.len().max(2) as f64;
        let variances = self
            .samples
            .iter()
            .map(|side| side.noise() * self.trials as f64);
        let spread = variances.fold(0.0, f64::max) / (even * (1.0 - even));
        (spread + LEAST_SPREAD + 5.0 / (self.trials + 1) as f64).min(1.0)
    }

    /// A hint, where [`Self::leans`] is evidence.
    pub fn looks_lopsided(&self) -> bool {
        let even = 1.0 / self.samples.len() as f64;
        let is_off = |side: &Sample| {
            (side.mean() - even).abs() > MARGIN.max(SUSPICIOUS_ERRORS * side.noise().sqrt())
        };
        self.samples.len() > 1 && self.samples.iter().any(is_off)
    }

    /// By how many standard errors the two differ, for the side for which that is most.
    pub fn errors_from(&self, other: &Self) -> f64 {
        let errors = |(own, others): (&Sample, &Sample)| {
            // A few games that all went alike may have done so by luck.
            let noise = own
                .noise()
                .max(others.noise() * other.trials as f64 / self.trials as f64 / 2.0);
            (own.mean() - others.mean()).abs() / (noise + others.noise()).sqrt()
        };
        (self.samples.iter().zip(&other.samples).map(errors)).fold(0.0, f64::max)
    }

    /// Whether some side is shown to be off even, and seems so by more than the margin.
    pub fn is_lopsided(&self) -> bool {
        self.leans() && self.gap() > MARGIN
    }

    /// Whether many games have left it so near the edge of fair that a verdict would take thousands more.
    pub fn is_on_the_line(&self) -> bool {
        self.trials >= MANY_GAMES && self.gap() > NEAR_THE_LINE && !self.is_settled()
    }

    /// Whether more trials would add little.
    pub fn is_settled(&self) -> bool {
        match self.contest {
            Contest::Equals(_) => {
                self.trials >= FEWEST_GAMES && self.fairness() != Fairness::Unclear
            }
            Contest::Duel(..) => self.trials >= FEWEST_DUELS && self.duel().is_ahead.is_some(),
            Contest::Replays(_) => self.trials >= FEWEST_GAMES,
        }
    }

    pub fn standing(&self) -> Standing {
        let seen = &self.seen;
        Standing {
            level: self.level(),
            up_to: self.up_to,
            games: seen.games,
            scores: self.scores(),
            draws: seen.per_game(seen.draws),
            cut_off: seen.per_game(seen.cut_off),
            moves: seen.per_game(seen.moves),
            fairness: self.fairness(),
        }
    }

    /// A hint that the first player of a duel is ahead by more than the margin.
    pub fn duel_looks_won(&self) -> bool {
        let Duel { score, even, .. } = self.duel();
        score.mean - even > MARGIN + self.samples[0].noise().sqrt()
    }

    pub fn duel(&self) -> Duel {
        let [bot, against] = self.levels();
        let score = self.samples[0].interval();
        let even = 1.0 / Camp::all(&self.game).len().max(2) as f64;
        let is_ahead = if score.high < even + MARGIN {
            Some(false)
        } else {
            (score.low > even && score.mean > even + MARGIN).then_some(true)
        };
        Duel {
            bot,
            against,
            games: self.seen.games,
            score,
            even,
            is_ahead,
        }
    }
}

impl Seen {
    fn add(&mut self, game: &Game, record: Record) {
        let length = record.line.len();
        self.games += 1;
        self.draws += u64::from(record.finish.is_some_and(|finish| finish.is_draw()));
        self.cut_off += u64::from(record.finish.is_none());
        self.at_turn_limit += u64::from(record.at_turn_limit);
        if record.finish.is_some() {
            self.lengths.resize(self.lengths.len().max(length + 1), 0);
            self.lengths[length] += 1;
        }
        self.moves += length as u64;
        for (&mv, &choices) in record.line.iter().zip(&record.choices) {
            self.choices += u64::from(choices);
            self.forced += u64::from(choices == 1);
            if let Some(rule) = game.rule_of(mv) {
                self.made[rule] += 1;
            }
        }
        if let Some(ending) = record.ending {
            self.endings[ending] += 1;
        }
        for (ever, now) in self.was_preferred.iter_mut().zip(&record.was_preferred) {
            *ever |= now;
        }
        if self.records.len() < KEPT_GAMES {
            self.records.push(record);
        }
    }

    pub fn has_choices(&self) -> bool {
        self.forced < self.moves
    }

    pub fn per_game(&self, count: u64) -> f64 {
        count as f64 / self.games.max(1) as f64
    }
}

impl Standing {
    /// The place of the side with the best score, and of that with the worst.
    pub fn extremes(&self) -> [usize; 2] {
        let mut places: Vec<usize> = (0..self.scores.len()).collect();
        places.sort_by(|&a, &b| self.scores[b].mean.total_cmp(&self.scores[a].mean));
        [places[0], places[places.len() - 1]]
    }
}
