//! Which constructs of the checked rules a game uses.

use std::collections::BTreeSet;
use std::fmt::{self, Debug, Write};

use regex::Regex;

use crate::rules::Rules;
use crate::rules::ir::{Action, Choice, EffectKind, Landing};
use crate::rules::walk::Node;

const SOURCES: [&str; 2] = [
    include_str!("../../../rules/ir/expressions.rs"),
    include_str!("../../../rules/ir/play.rs"),
];
const KINDS: &str =
    "Spot|Num|CondKind|Set|List|Travel|Combos|EffectKind|Shown|Action|Arrival|Choice|Verdict";

/// Every construct, as `Enum::Variant`. They are read from the source, so that none can be forgotten.
pub fn all() -> BTreeSet<String> {
    let kind = Regex::new(&format!(r"(?s)enum ({KINDS}) \{{(.*?)\n\}}")).unwrap();
    let variant = Regex::new(r"\n    ([A-Z]\w*)").unwrap();
    let mut all = BTreeSet::new();
    for found in SOURCES.iter().flat_map(|source| kind.captures_iter(source)) {
        all.extend(
            variant
                .captures_iter(&found[2])
                .map(|name| format!("{}::{}", &found[1], &name[1])),
        );
    }
    // Only a deal has one, and a deal is not compiled.
    assert!(all.remove("EffectKind::Figure") && all.len() > 100);
    all
}

/// Keeps the first word that is written to it.
struct FirstWord(String);

impl Write for FirstWord {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        Err(fmt::Error)
    }
}

pub fn strike_out(unseen: &mut BTreeSet<String>, rules: &Rules) {
    let mut strike = |kind: &str, construct: &dyn Debug| {
        let mut name = FirstWord(format!("{kind}::"));
        _ = write!(name, "{construct:?}");
        unseen.remove(&name.0);
    };
    rules.in_play(|node| {
        match node {
            Node::Spot(spot) => strike("Spot", spot),
            Node::Num(number) => strike("Num", number),
            Node::Cond(condition) => strike("CondKind", &condition.kind),
            Node::Set(set) => strike("Set", set),
            Node::List(list) => strike("List", list),
            Node::Travel(travel) => strike("Travel", travel),
            Node::Combos(combos) => strike("Combos", combos),
            Node::Effect(effect) => strike("EffectKind", &effect.kind),
        }
        if let Some(EffectKind::Show(shown, _)) = node.effect() {
            strike("Shown", shown);
        }
        false
    });
    for rule in &rules.moves {
        strike("Action", &rule.action);
        if let Action::Go {
            landing: Landing::On(arrival, _),
            ..
        } = &rule.action
        {
            strike("Arrival", arrival);
        }
    }
    let mut choices: Vec<_> = rules.phases.iter().map(|phase| &phase.choice).collect();
    while let Some(choice) = choices.pop() {
        strike("Choice", choice);
        if let Choice::Or(options) | Choice::Else(options) = choice {
            choices.extend(options);
        }
    }
    rules
        .endings
        .iter()
        .for_each(|ending| strike("Verdict", &ending.verdict));
}
