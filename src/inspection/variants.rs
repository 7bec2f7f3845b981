//! Checks a script under each of its variants and numbers of players.

use super::messages::Finding;
use super::trial::Trial;
use crate::diagnostic::{Diagnostic, Error, Result, Severity, first_few};
use crate::engine::Game;
use crate::files::Files;
use crate::limits::{CHECKED_PARTS, MESSAGES, WORK};
use crate::model::Count;
use crate::rules::{Recipe, Review, Scripts};

/// The work shared out among all the trials of one script: some tenths of a second.
const TRIAL_WORK: u64 = 12_000_000;

/// One run of `check`.
struct Inspection<'a> {
    scripts: &'a Scripts,
    review: Review,
    parts: usize,
    work: u64,
}

/// The errors and warnings of a script: as named and with each of its variants, for every number of
/// players.
pub(crate) fn check(recipe: &Recipe, files: &dyn Files) -> Vec<Diagnostic> {
    let scripts = match Scripts::read(&recipe.script, files) {
        Ok(scripts) => scripts,
        Err(error) => return error.diagnostics,
    };
    let mut recipes = with_each_variant(recipe, &scripts);
    let mut inspection = Inspection {
        scripts: &scripts,
        review: Review::default(),
        parts: 0,
        work: 0,
    };
    let mut found = scripts.guessed_encodings();
    let mut next = 0;
    while let Some(tried) = recipes.get(next).cloned() {
        let faults = inspection.inspect(&tried, &mut recipes);
        for fault in faults.unwrap_or_else(|error| scripts.placed(error).diagnostics) {
            if !found.iter().any(|known| is_told_by(&fault, known)) {
                found.push(if next == 0 {
                    fault
                } else {
                    under(fault, &tried)
                });
            }
        }
        if found.len() > MESSAGES || found.iter().any(|fault| fault.past_limit) {
            return first_few(found);
        }
        next += 1;
    }
    // With a variant broken, there is no telling what it would have used.
    let is_sound = found
        .iter()
        .all(|fault| fault.severity == Severity::Warning);
    found.extend(inspection.review.finish(&scripts.source.name, is_sound));
    first_few(found)
}

/// The recipe itself, then the script with no variant, then with each of its own.
pub(super) fn with_each_variant(recipe: &Recipe, scripts: &Scripts) -> Vec<Recipe> {
    let with_variant = |name: &&str| Recipe {
        variants: vec![(*name).to_owned()],
        players: None,
        ..recipe.clone()
    };
    let mut recipes = vec![
        recipe.clone(),
        Recipe {
            variants: Vec::new(),
            ..recipe.clone()
        },
    ];
    recipes.dedup();
    recipes.extend(scripts.own_variants().iter().map(with_variant));
    recipes
}

impl Inspection<'_> {
    /// Checks and tries one set of rules. Its other numbers of players are added to `recipes`.
    fn inspect(&mut self, recipe: &Recipe, recipes: &mut Vec<Recipe>) -> Result<Vec<Diagnostic>> {
        if self.parts > CHECKED_PARTS {
            return Err(Diagnostic::limit(Finding::PartsOfVariants, CHECKED_PARTS).into());
        }
        // The hooks are compiled anew each time, and the definitions laid over one another.
        self.parts += self.scripts.bytes / 8;
        let game = Game::undealt(self.scripts, recipe, &mut self.parts)?;
        if recipe.players.is_none() {
            let (fewest, most) = game.rules().setup.player_range;
            // With so many variants and seats that it would take long, the extremes stand for the
            // rest.
            let is_wanted =
                |players| recipe.variants.is_empty() || players == fewest || players == most;
            let others =
                (fewest..=most).filter(|&players| players != game.players() && is_wanted(players));
            recipes.extend(others.map(|players| Recipe {
                players: Some(players),
                ..recipe.clone()
            }));
        }
        self.review.add(game.rules());
        let share = (TRIAL_WORK / recipes.len() as u64).min(TRIAL_WORK.saturating_sub(self.work));
        let mut trial = Trial::new(&game, share);
        let warnings = trial.run(&self.scripts.start());
        self.work += trial.spent();
        if warnings.is_ok() && self.work > 3 * WORK {
            return Err(Diagnostic::limit(Finding::WorkOfDeals, 3 * WORK).into());
        }
        let blamed = |faults| game.rules().blamed(faults);
        warnings.map(blamed).map_err(|error| Error {
            diagnostics: blamed(error.diagnostics),
        })
    }
}

/// A rule that is faulty by itself is not laid to a variant as well.
fn is_told_by(fault: &Diagnostic, known: &Diagnostic) -> bool {
    known.repeats(fault)
        || known.title == fault.title
            && fault
                .labels
                .iter()
                .any(|(span, _)| known.place() == Some(span))
}

/// Says under which variant or number of players a fault shows.
fn under(mut fault: Diagnostic, recipe: &Recipe) -> Diagnostic {
    let players = recipe.players.map(|count| Count::Players { count });
    let when = match (recipe.variants.first().cloned(), players) {
        (Some(variant), Some(players)) => Finding::WithVariantAndPlayers { variant, players },
        (None, Some(players)) => Finding::WithPlayers { players },
        (Some(variant), None) => Finding::WithVariant { variant },
        (None, None) => Finding::WithNoVariant,
    };
    if let Some((_, label)) = fault
        .labels
        .first_mut()
        .filter(|(_, label)| label.is_none())
    {
        *label = Some(when.into());
    }
    fault
}
