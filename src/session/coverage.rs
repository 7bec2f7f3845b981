//! Which rules of a script the scenarios reached.

use std::collections::{BTreeMap, BTreeSet};

use super::messages::{Label, RuleKind};
use super::table::Step;
use crate::engine::{Game, Recipe, Report, State};
use crate::files::Files;
use crate::rules::Scripts;

/// By the script's name, as the scenario wrote it.
#[derive(Default)]
pub(crate) struct Coverage(pub BTreeMap<String, ScriptCoverage>);

#[derive(Default)]
pub(crate) struct ScriptCoverage {
    rules: BTreeSet<Rule>,
    reached: BTreeSet<Rule>,
}

type Rule = (Kind, String);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Move,
    Ending,
    Pattern,
    Hook,
    Variant,
}

impl Coverage {
    fn of(&mut self, game: &Game) -> &mut ScriptCoverage {
        self.0.entry(game.recipe().script.clone()).or_default()
    }

    pub(super) fn started(&mut self, game: &Game) {
        let script = self.of(game);
        // Rules typed into a scenario are not the script's.
        if game.recipe().changes.is_empty() {
            script.learn(game);
        }
        let chosen = game.variants().iter().filter(|variant| variant.chosen);
        script
            .reached
            .extend(chosen.map(|variant| (Kind::Variant, variant.name.clone())));
    }

    pub(super) fn played(
        &mut self,
        game: &Game,
        step: &Step,
        report: Option<&Report>,
        after: &State,
    ) {
        let Some((mv, report)) = step.mv.zip(report) else {
            return;
        };
        let reached = &mut self.of(game).reached;
        let mut reach =
            |kind, name: Option<&&str>| reached.extend(name.map(|name| (kind, (*name).to_owned())));
        reach(
            Kind::Move,
            game.move_names()
                .get(game.rule_of(mv).unwrap_or(usize::MAX)),
        );
        reach(
            Kind::Ending,
            game.ending_names()
                .get(after.ending().unwrap_or(usize::MAX)),
        );
        let patterns = game.pattern_names();
        report
            .patterns
            .iter()
            .for_each(|&pattern| reach(Kind::Pattern, patterns.get(pattern)));
        let called = game
            .hook_names()
            .into_iter()
            .filter(|(index, _)| report.hooks.contains(index));
        called.for_each(|(_, name)| reach(Kind::Hook, Some(&name)));
    }
}

impl ScriptCoverage {
    fn learn(&mut self, game: &Game) {
        let mut add = |kind, names: Vec<&str>| {
            self.rules
                .extend(names.into_iter().map(|name| (kind, name.to_owned())))
        };
        add(Kind::Move, game.move_names());
        add(Kind::Ending, game.ending_names());
        add(Kind::Pattern, game.pattern_names());
        add(
            Kind::Hook,
            game.hook_names()
                .into_iter()
                .map(|(_, name)| name)
                .collect(),
        );
    }

    /// Learns the rules of a script and of the variants that it declares, whether or not a scenario
    /// started them.
    pub fn survey(&mut self, script: &str, files: &dyn Files) {
        let Ok(scripts) = Scripts::read(script, files) else {
            return;
        };
        let variants = scripts.own_variants().into_iter().map(str::to_owned);
        for variant in [None].into_iter().chain(variants.map(Some)) {
            self.rules
                .extend(variant.clone().map(|name| (Kind::Variant, name)));
            let recipe = Recipe {
                script: script.to_owned(),
                variants: Vec::from_iter(variant),
                ..Recipe::default()
            };
            Game::build(&recipe, files)
                .iter()
                .for_each(|game| self.learn(game));
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.rules.extend(other.rules);
        self.reached.extend(other.reached);
    }

    pub fn total(&self) -> usize {
        self.rules.len()
    }

    pub fn unreached(&self) -> Vec<Label> {
        let label = |(kind, name): &Rule| {
            let rule = match kind {
                Kind::Move => RuleKind::Move,
                Kind::Ending => RuleKind::Ending,
                Kind::Pattern => RuleKind::Pattern,
                Kind::Hook => RuleKind::Hook,
                Kind::Variant => RuleKind::Variant,
            };
            Label::Rule {
                rule,
                name: name.clone(),
            }
        };
        self.rules.difference(&self.reached).map(label).collect()
    }
}
