//! `check`: everything that can be found wrong with a script before anyone plays it.

use super::eval::{Context, Eval};
use super::play::Play;
use super::{Game, Recipe};
use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::files::Files;
use crate::model::Chance;
use crate::rules::{Review, Scripts};

const TRIAL_GAMES: u64 = 4;
const TRIAL_MOVES: usize = 400;
/// The work shared out among all the trial games of one script: some tenths of a second.
const TRIAL_WORK: u64 = 12_000_000;
/// The parts of all a script's variants together, as the checker counts them.
const CHECKED_PARTS: usize = 2_000_000;

impl Game {
    /// The errors and warnings of a script: as named, with each of its variants, and with the fewest
    /// and the most players.
    pub(crate) fn check(recipe: &Recipe, files: &dyn Files) -> Vec<Diagnostic> {
        let scripts = match Scripts::read(&recipe.script, files) {
            Ok(scripts) => scripts,
            Err(error) => return error.diagnostics,
        };
        let with_variant = |name: &&str| Recipe { variants: vec![(*name).to_owned()], players: None, ..recipe.clone() };
        let mut recipes = vec![recipe.clone(), Recipe { variants: Vec::new(), ..recipe.clone() }];
        recipes.dedup();
        recipes.extend(scripts.own_variants().iter().map(with_variant));
        let (mut found, mut review, mut parts) = (Vec::<Diagnostic>::new(), Review::default(), 0);
        let work = TRIAL_WORK / recipes.len() as u64;
        let mut next = 0;
        while let Some(tried) = recipes.get(next).cloned() {
            let faults = Self::of_scripts(&scripts, &tried).and_then(|game| {
                let (fewest, most) = game.rules().table.player_range;
                if next == 0 && recipe.players.is_none() {
                    let others = [fewest, most].into_iter().filter(|&players| players != game.players());
                    recipes.extend(others.map(|players| Recipe { players: Some(players), ..recipe.clone() }));
                }
                parts += game.rules().parts;
                review.add(game.rules());
                game.trial(work, &scripts)
            });
            for fault in faults.unwrap_or_else(|error| error.diagnostics) {
                if !found.iter().any(|known| is_same(known, &fault)) {
                    found.push(if next == 0 { fault } else { under(fault, &tried) });
                }
            }
            if parts > CHECKED_PARTS {
                found.push(Diagnostic::limit("parts in all the variants together", CHECKED_PARTS).at(&scripts.start()));
            }
            if found.len() >= 20 || found.iter().any(|fault| fault.past_limit) {
                return found;
            }
            next += 1;
        }
        // With a variant broken, there is no telling what it would have used.
        let is_sound = found.iter().all(|fault| fault.severity == Severity::Warning);
        for warning in review.finish(&scripts.source.name, is_sound) {
            if !found.iter().any(|known| is_same(known, &warning)) {
                found.push(warning);
            }
        }
        found
    }

    /// Plays a few random games, to meet the faults that show only in play, such as a hook's.
    fn trial(&self, work: u64, scripts: &Scripts) -> Result<Vec<Diagnostic>> {
        let (rules, mut context, mut moves, mut spent) = (self.rules(), Context::default(), Vec::new(), 0);
        for seed in 0..TRIAL_GAMES {
            let (mut state, mut chance) = (self.start(seed)?, Chance::new(seed));
            for _ in 0..TRIAL_MOVES {
                if state.is_over() || spent > work {
                    break;
                }
                Eval::new(rules, &state, &mut context).legal_moves(&mut moves);
                spent += context.work;
                context.settle()?;
                Play::new(rules, &mut state, &mut context).play(moves[chance.below(moves.len())]);
                spent += context.work;
                context.settle()?;
            }
            if spent > work {
                break;
            }
            if !state.is_over() && state.flow.passes as usize > TRIAL_MOVES / 4 && !rules.has_clock() {
                let warning = Diagnostic::warning(
                    "this game may never end: in a trial game, nobody could move and no ending applied",
                );
                return Ok(vec![
                    warning.at(&scripts.start()).hint("add an ending such as `end stall { draw when stalled }`"),
                ]);
            }
        }
        Ok(Vec::new())
    }
}

fn is_same(a: &Diagnostic, b: &Diagnostic) -> bool {
    a.title == b.title && a.labels.first().map(|label| &label.0) == b.labels.first().map(|label| &label.0)
}

/// Says under which variant or number of players a fault shows.
fn under(mut fault: Diagnostic, recipe: &Recipe) -> Diagnostic {
    let when = match (recipe.variants.first(), recipe.players) {
        (_, Some(players)) => format!("with {}", crate::diagnostic::counted(players, "player")),
        (Some(variant), _) => format!("with the variant `{variant}`"),
        _ => "with no variant".to_owned(),
    };
    if let Some((_, label)) = fault.labels.first_mut().filter(|(_, label)| label.is_empty()) {
        *label = when;
    }
    fault
}
