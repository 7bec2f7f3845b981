//! A few random games, to meet the faults that show only in play, such as a hook's.

use super::messages::Finding;
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::engine::{Game, Move, Probe, State};
use crate::limits::MESSAGES;
use crate::model::{Chance, Seat};
use crate::rules::ir::Action;
use crate::rules::writes::Write;

const TRIAL_GAMES: u64 = 4;
const TRIAL_MOVES: usize = 400;
/// A deal is cheap, and one that goes wrong only by chance must be met here.
const TRIAL_DEALS: u64 = 500;
/// A move that was possible this often, and each time was written like an earlier one, is taken to
/// be hidden.
const OFTEN: usize = 20;

pub(super) struct Trial<'a> {
    game: &'a Game,
    probe: Probe,
    allowed: u64,
    /// For each move rule: in how many positions it had a move, and whether one was ever listed.
    possible: Vec<usize>,
    listed: Vec<bool>,
    /// A rule whose move was listed in place of this one's.
    hidden_by: Vec<usize>,
    /// Somebody other than the first player has had a turn.
    has_changed_hands: bool,
    /// A game was left unfinished after a long run of passes.
    was_stuck: bool,
}

impl<'a> Trial<'a> {
    pub fn new(game: &'a Game, allowed: u64) -> Self {
        let rules = game.rules().moves.len();
        Self {
            game,
            probe: Probe::new(game),
            allowed,
            possible: vec![0; rules],
            listed: vec![false; rules],
            hidden_by: vec![0; rules],
            has_changed_hands: false,
            was_stuck: false,
        }
    }

    pub fn spent(&self) -> u64 {
        self.probe.spent()
    }

    /// `start` is where to point at the game as a whole.
    pub fn run(&mut self, start: &Span) -> Result<Vec<Diagnostic>> {
        let deals = if self.game.deals_by_chance() {
            TRIAL_DEALS
        } else {
            1
        };
        for seed in 0..deals {
            self.probe.deal(seed)?;
            if self.spent() > self.allowed / 4 {
                break;
            }
        }
        let mut ends = Vec::new();
        for seed in 0..TRIAL_GAMES {
            ends.extend(self.play(seed)?);
        }
        Ok(self
            .verdict(&ends, start)
            .into_iter()
            .chain(self.hidden_moves())
            .collect())
    }

    /// Where one game got to, unless the work ran out first.
    fn play(&mut self, seed: u64) -> Result<Option<State>> {
        if self.spent() > self.allowed {
            return Ok(None);
        }
        let mut state = self.probe.deal(seed)?;
        let mut chance = Chance::new(seed);
        let mut moves = Vec::new();
        let mut made = 0;
        let mut passes = 0;
        // A turn is always played out, since one that never ends is a fault.
        while !state.is_over() && (made < TRIAL_MOVES || state.in_mid_turn()) {
            made += 1;
            self.has_changed_hands |= state.to_move() != Seat::default();
            if self.spent() > self.allowed {
                return Ok(None);
            }
            self.probe.moves(&state, &mut moves)?;
            self.note_rules(&state, &moves)?;
            let chosen = moves[chance.below(moves.len())];
            passes = if self.is_pass(chosen) { passes + 1 } else { 0 };
            self.probe.play(&mut state, chosen)?;
        }
        self.was_stuck |= !state.is_over() && passes > TRIAL_MOVES / 4;
        Ok(Some(state))
    }

    fn is_pass(&self, mv: Move) -> bool {
        self.game
            .rule_of(mv)
            .is_none_or(|rule| matches!(self.game.rules().moves[rule].action, Action::Pass))
    }

    /// Notes which rules have a move among `listed`, and which have one that another rule's has
    /// displaced.
    fn note_rules(&mut self, state: &State, listed: &[Move]) -> Result<()> {
        let game = self.game;
        listed
            .iter()
            .filter_map(|&mv| game.rule_of(mv))
            .for_each(|rule| self.listed[rule] = true);
        if !self.listed.contains(&false) || self.spent() > self.allowed {
            return Ok(());
        }
        let mut counted = None;
        self.probe.twins(state, listed, |mv, twin| {
            if let Some(rule) = game
                .rule_of(mv)
                .filter(|&rule| !self.listed[rule] && counted != Some(rule))
                && let Some(other) = game.rule_of(twin)
            {
                counted = Some(rule);
                self.hidden_by[rule] = other;
                self.possible[rule] += 1;
            }
        })
    }

    fn hidden_moves(&self) -> impl Iterator<Item = Diagnostic> {
        let moves = &self.game.rules().moves;
        let is_hidden = |&rule: &usize| self.possible[rule] >= OFTEN && !self.listed[rule];
        (0..moves.len())
            .filter(is_hidden)
            .take(MESSAGES + 1)
            .map(|rule| {
                let name = moves[rule].name.clone();
                let other = moves[self.hidden_by[rule]].name.clone();
                Diagnostic::warning(Finding::NeverChosen {
                    name: name.clone(),
                    other: other.clone(),
                })
                .at(&moves[rule].span)
                .label(
                    self.game.rules().move_name(self.hidden_by[rule]),
                    Finding::SameMoves,
                )
                .hint(Finding::EarlierIsPlayed { name, other })
            })
    }

    /// Warns of a game that does not get going, or does not stop.
    fn verdict(&self, ends: &[State], start: &Span) -> Option<Diagnostic> {
        let rules = self.game.rules();
        let first = ends.first()?;
        let is_over_at_once =
            |end: &State| end.turns_played() <= 1 && end.ending() == first.ending();
        Some(if !self.listed.contains(&true) {
            let has_owners = first.layout.owned.iter().any(|cards| !cards.is_empty());
            let lays = |write: &Write<'_>| matches!(write, Write::Lays(..) | Write::Figure(_));
            let hint = match first.layout.occupied.is_empty() {
                true if !rules.in_deal(|node| node.writes().iter().any(lays)) => Finding::AddDeal,
                false if !has_owners => Finding::GiveOwners,
                _ => Finding::AskWhy,
            };
            Diagnostic::warning(Finding::NobodyMoves)
                .at(start)
                .hint(hint)
        } else if let Some(ending) = first.ending().filter(|_| self.game.players() > 1)
            && ends.len() as u64 == TRIAL_GAMES
            && ends.iter().all(is_over_at_once)
        {
            let ending = &rules.endings[ending];
            Diagnostic::warning(Finding::OverAtOnce {
                ending: ending.name.clone(),
            })
            .at(&ending.when.span)
            .hint(Finding::EndingsAreAsked)
        } else if self.game.players() > 1
            && !self.has_changed_hands
            && first.turns_played() as usize > OFTEN
        {
            Diagnostic::warning(Finding::SecondNeverPlays)
                .at(start)
                .hint(Finding::AgainInsideIf)
        } else if self.was_stuck && !rules.has_clock() {
            Diagnostic::warning(Finding::Stuck)
                .at(start)
                .hint(Finding::AddStall)
        } else {
            return None;
        })
    }
}
