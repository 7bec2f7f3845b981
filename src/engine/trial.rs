//! `check`: everything that can be found wrong with a script before anyone plays it.

use std::ops::ControlFlow::Continue;

use super::eval::{Context, Eval, text_key};
use super::play::Play;
use super::{Game, Move, Recipe, State};
use crate::diagnostic::{Diagnostic, Result, Severity, Span, counted, first_few};
use crate::files::Files;
use crate::limits::{CHECKED_PARTS, MESSAGES, WORK};
use crate::model::{Chance, Seat};
use crate::rules::{Review, Scripts};

const TRIAL_GAMES: u64 = 4;
const TRIAL_MOVES: usize = 400;
/// A deal is cheap, and one that goes wrong only by chance must be met here.
const TRIAL_DEALS: u64 = 500;
/// The work shared out among all the trials of one script: some tenths of a second.
const TRIAL_WORK: u64 = 12_000_000;
/// A move that was possible this often, and each time was written like an earlier one, is taken to be hidden.
const OFTEN: usize = 20;

/// One run of `check`.
struct Inspection<'a> {
    scripts: &'a Scripts,
    review: Review,
    parts: usize,
    work: u64,
}

impl Game {
    /// The errors and warnings of a script: as named and with each of its variants, for every number of players.
    pub(crate) fn check(recipe: &Recipe, files: &dyn Files) -> Vec<Diagnostic> {
        let scripts = match Scripts::read(&recipe.script, files) {
            Ok(scripts) => scripts,
            Err(error) => return error.diagnostics,
        };
        let with_variant = |name: &&str| Recipe { variants: vec![(*name).to_owned()], players: None, ..recipe.clone() };
        let mut recipes = vec![recipe.clone(), Recipe { variants: Vec::new(), ..recipe.clone() }];
        recipes.dedup();
        recipes.extend(scripts.own_variants().iter().map(with_variant));
        let mut inspection = Inspection { scripts: &scripts, review: Review::default(), parts: 0, work: 0 };
        let (mut found, mut next) = (Vec::<Diagnostic>::new(), 0);
        while let Some(tried) = recipes.get(next).cloned() {
            let faults = inspection.inspect(&tried, &mut recipes);
            for fault in faults.unwrap_or_else(|error| scripts.placed(error).diagnostics) {
                if !found.iter().any(|known| known.repeats(&fault)) {
                    found.push(if next == 0 { fault } else { under(fault, &tried) });
                }
            }
            if found.len() > MESSAGES || found.iter().any(|fault| fault.past_limit) {
                return first_few(found);
            }
            next += 1;
        }
        // With a variant broken, there is no telling what it would have used.
        let is_sound = found.iter().all(|fault| fault.severity == Severity::Warning);
        found.extend(inspection.review.finish(&scripts.source.name, is_sound));
        first_few(found)
    }
}

impl Inspection<'_> {
    /// Checks and tries one set of rules. Its other numbers of players are added to `recipes`.
    fn inspect(&mut self, recipe: &Recipe, recipes: &mut Vec<Recipe>) -> Result<Vec<Diagnostic>> {
        if self.parts > CHECKED_PARTS {
            return Err(Diagnostic::limit("parts in all the variants together", CHECKED_PARTS).into());
        }
        // The hooks are compiled anew each time, and the definitions laid over one another.
        self.parts += self.scripts.bytes / 8;
        let game = Game::undealt(self.scripts, recipe, &mut self.parts)?;
        if recipe.players.is_none() {
            let (fewest, most) = game.rules().setup.player_range;
            // With so many variants and seats that it would take long, the extremes stand for the rest.
            let is_wanted = |players| recipe.variants.is_empty() || players == fewest || players == most;
            let others = (fewest..=most).filter(|&players| players != game.players() && is_wanted(players));
            recipes.extend(others.map(|players| Recipe { players: Some(players), ..recipe.clone() }));
        }
        self.review.add(game.rules());
        let share = (TRIAL_WORK / recipes.len() as u64).min(TRIAL_WORK.saturating_sub(self.work));
        let mut trial = Trial::new(&game, share);
        let warnings = trial.run(&self.scripts.start());
        self.work += trial.spent;
        if warnings.is_ok() && self.work > 3 * WORK {
            return Err(Diagnostic::limit("units of work in dealing all the variants", 3 * WORK).into());
        }
        warnings
    }
}

/// A few random games, to meet the faults that show only in play, such as a hook's.
struct Trial<'a> {
    game: &'a Game,
    context: Context,
    allowed: u64,
    spent: u64,
    /// For each move rule: in how many positions it had a move, and whether one was ever listed.
    possible: Vec<usize>,
    listed: Vec<bool>,
    /// A rule whose move was listed in place of this one's.
    hidden_by: Vec<usize>,
    /// Somebody other than the first player has had a turn.
    has_changed_hands: bool,
}

impl<'a> Trial<'a> {
    fn new(game: &'a Game, allowed: u64) -> Self {
        let rules = game.rules().moves.len();
        let (possible, listed, hidden_by) = (vec![0; rules], vec![false; rules], vec![0; rules]);
        Self {
            game,
            context: Context::default(),
            allowed,
            spent: 0,
            possible,
            listed,
            hidden_by,
            has_changed_hands: false,
        }
    }

    fn settle(&mut self) -> Result<()> {
        self.spent += self.context.work + 50;
        self.context.settle()
    }

    fn deal(&mut self, seed: u64) -> Result<State> {
        let mut state = State::new(self.game.rules(), seed);
        Play::new(self.game.rules(), &mut state, &mut self.context).deal(None);
        self.spent += state.counters.len() as u64 / 8;
        self.settle().map(|()| state)
    }

    /// `start` is where to point at the game as a whole.
    fn run(&mut self, start: &Span) -> Result<Vec<Diagnostic>> {
        let deals = if self.game.deals_by_chance() { TRIAL_DEALS } else { 1 };
        for seed in 0..deals {
            self.deal(seed)?;
            if self.spent > self.allowed / 4 {
                break;
            }
        }
        let mut ends = Vec::new();
        for seed in 0..TRIAL_GAMES {
            ends.extend(self.play(seed)?);
        }
        Ok(self.verdict(&ends, start).into_iter().chain(self.hidden_moves()).collect())
    }

    /// Where one game got to, unless the work ran out first.
    fn play(&mut self, seed: u64) -> Result<Option<State>> {
        if self.spent > self.allowed {
            return Ok(None);
        }
        let (rules, mut state, mut chance, mut moves) =
            (self.game.rules(), self.deal(seed)?, Chance::new(seed), vec![]);
        let mut made = 0;
        // A turn is always played out, since one that never ends is a fault.
        while !state.is_over() && (made < TRIAL_MOVES || state.in_mid_turn()) {
            made += 1;
            self.has_changed_hands |= state.to_move() != Seat::default();
            if self.spent > self.allowed {
                return Ok(None);
            }
            Eval::new(rules, &state, &mut self.context).legal_moves(&mut moves);
            self.spent += 4 * moves.len() as u64;
            self.settle()?;
            self.note_rules(&state, &moves)?;
            Play::new(rules, &mut state, &mut self.context).play(moves[chance.below(moves.len())]);
            self.settle()?;
        }
        Ok(Some(state))
    }

    /// Notes which rules have a move among `listed`, and which have one that another rule's has displaced.
    fn note_rules(&mut self, state: &State, listed: &[Move]) -> Result<()> {
        let (game, rules) = (self.game, self.game.rules());
        listed.iter().filter_map(|&mv| game.rule_of(mv)).for_each(|rule| self.listed[rule] = true);
        if !self.listed.contains(&false) || self.spent > self.allowed {
            return Ok(());
        }
        let mut counted = None;
        let choice = &rules.phases[usize::from(state.flow.phase)].choice;
        let _ = Eval::new(rules, state, &mut self.context).choice(choice, &mut |mv| {
            if let Some(rule) = game.rule_of(mv).filter(|&rule| !self.listed[rule] && counted != Some(rule))
                && let Ok(twin) = listed.binary_search_by_key(&text_key(rules, mv), |&other| text_key(rules, other))
                && let Some(other) = game.rule_of(listed[twin])
            {
                (counted, self.hidden_by[rule]) = (Some(rule), other);
                self.possible[rule] += 1;
            }
            Continue(())
        });
        self.settle()
    }

    fn hidden_moves(&self) -> impl Iterator<Item = Diagnostic> {
        let moves = &self.game.rules().moves;
        let is_hidden = |&rule: &usize| self.possible[rule] >= OFTEN && !self.listed[rule];
        (0..moves.len()).filter(is_hidden).take(MESSAGES + 1).map(|rule| {
            let (name, other) = (&moves[rule].name, &moves[self.hidden_by[rule]].name);
            let title = format!("in trial games, `{name}` could never be chosen: `{other}` allows the same moves");
            let hint = format!(
                "of two moves that are written alike, the earlier is played; change `{other}`, or put `{name}` first in a `turn` line"
            );
            Diagnostic::warning(title).at(&moves[rule].span).hint(hint)
        })
    }

    /// Warns of a game that does not get going, or does not stop.
    fn verdict(&self, ends: &[State], start: &Span) -> Option<Diagnostic> {
        let (rules, first) = (self.game.rules(), ends.first()?);
        let is_over_at_once = |end: &State| end.turns_played() <= 1 && end.ending() == first.ending();
        let is_stuck = |end: &State| !end.is_over() && end.flow.passes as usize > TRIAL_MOVES / 4;
        let has_only_passed = |end: &State| end.flow.passes >= end.turns_played() && !end.in_mid_turn();
        Some(if !self.listed.contains(&true) && ends.iter().all(has_only_passed) {
            let has_owners = first.layout.owned.iter().any(|cards| !cards.is_empty());
            let hint = match has_owners || first.layout.occupied.is_empty() {
                true => "look at the first position with `opennum play`, and ask `why` of a move that should be legal",
                false => {
                    "the cards belong to nobody; to give them owners, begin the deal's sentence with `each player`"
                }
            };
            Diagnostic::warning("in trial games, nobody could make any move").at(start).hint(hint)
        } else if let Some(ending) = first.ending().filter(|_| self.game.players() > 1)
            && ends.len() as u64 == TRIAL_GAMES
            && ends.iter().all(is_over_at_once)
        {
            let ending = &rules.endings[ending];
            Diagnostic::warning(format!("in trial games, `{}` always ended the game after one turn", ending.name))
                .at(&ending.when.span)
                .hint("an ending is asked of every player after every turn, the first included")
        } else if self.game.players() > 1 && !self.has_changed_hands && first.turns_played() as usize > OFTEN {
            Diagnostic::warning("in trial games, the second player never gets a turn")
                .at(start)
                .hint("`again` gives the same player another turn; put it inside an `if`")
        } else if ends.iter().any(is_stuck) && !rules.has_clock() {
            Diagnostic::warning("this game may never end: in a trial game, nobody could move and no ending applied")
                .at(start)
                .hint("add an ending such as `end stall { draw when stalled }`")
        } else {
            return None;
        })
    }
}

/// Says under which variant or number of players a fault shows.
fn under(mut fault: Diagnostic, recipe: &Recipe) -> Diagnostic {
    let when = match (recipe.variants.first(), recipe.players) {
        (Some(variant), Some(players)) => format!("with the variant `{variant}` and {}", counted(players, "player")),
        (None, Some(players)) => format!("with {}", counted(players, "player")),
        (Some(variant), None) => format!("with the variant `{variant}`"),
        (None, None) => "with no variant".to_owned(),
    };
    if let Some((_, label)) = fault.labels.first_mut().filter(|(_, label)| label.is_none()) {
        *label = Some(when.into());
    }
    fault
}
