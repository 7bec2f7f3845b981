//! Warnings: rules that are well formed but are unlikely to do what their author wants.

use super::ir::*;
use super::walk::Node;
use super::{NEVER, Rules};
use crate::diagnostic::{Diagnostic, Span};
use crate::model::Offset;
use crate::syntax::tree::Space;

/// Gathers warnings over a script's variants. A definition is unused only if none of them uses it.
#[derive(Default)]
pub(crate) struct Review {
    warnings: Vec<Diagnostic>,
    idle: Vec<Diagnostic>,
    used: Vec<Span>,
}

impl Review {
    pub fn add(&mut self, rules: &Rules) {
        self.warnings.extend(rules.warnings.iter().cloned());
        for (index, entry) in rules.names.book.all().filter(|(_, entry)| entry.definition.body.space() == Space::Value)
        {
            let name = &entry.definition.name;
            let (title, hint) = match entry.changed {
                true => ("this change has no effect: no rule uses", "use it in a rule, or take the change out"),
                false => ("no rule uses", "use it in a rule, or take it out"),
            };
            self.note(rules.used[index], &name.span, || {
                Diagnostic::warning(format!("{title} `{}`", name.text)).hint(hint)
            });
        }
        let called = rules.hooks_called();
        for (index, hook) in rules.hooks().signatures().iter().enumerate() {
            let warning = || Diagnostic::warning(format!("no rule calls the hook `{}`", hook.name));
            self.note(hook.called_by_hook || called.contains(&index), &hook.span, warning);
        }
        for (index, rule) in rules.moves.iter().enumerate() {
            let name = rules.move_name_span(index);
            let asked = || {
                rules.in_play(|node| matches!(node.condition(), Some(CondKind::Can(Some(asked))) if *asked == index))
            };
            if !rules.offers.iter().any(|offer| offer.rule == Some(index)) && !asked() {
                let warning = Diagnostic::warning(format!("the turn never offers the move `{}`", rule.name)).at(&name);
                self.warnings
                    .push(warning.hint("add it to the `turn` line; a variant does that with `change turn ...`"));
            }
            if rules.legality_reveals(rule) {
                let title = format!("whether `{}` is legal depends on a number that the player may not see", rule.name);
                let hint = "the list of legal moves would give it away; speak only of `open` cards and of piles that the player sees";
                self.warnings.push(Diagnostic::warning(title).at(&name).hint(hint));
            }
        }
        self.warnings.extend(endless(rules));
    }

    fn note(&mut self, used: bool, span: &Span, warning: impl FnOnce() -> Diagnostic) {
        if used { self.used.push(span.clone()) } else { self.idle.push(warning().at(span)) }
    }

    /// The warnings, with the unused definitions of the file called `file`.
    pub fn finish(self, file: &str, with_unused: bool) -> Vec<Diagnostic> {
        let used: std::collections::HashSet<_> =
            self.used.iter().map(|span| (&span.source.name, span.range.start)).collect();
        let is_idle = |warning: &Diagnostic| {
            let span = &warning.labels[0].0;
            let is_own = span.source.name == file || !span.source.name.ends_with(".game");
            with_unused && is_own && !used.contains(&(&span.source.name, span.range.start))
        };
        self.idle.iter().filter(|warning| is_idle(warning)).chain(&self.warnings).cloned().collect()
    }
}

impl Rules {
    fn move_name_span(&self, rule: usize) -> Span {
        let entry = self.names.book.of(Space::Move).nth(rule);
        entry.map_or_else(|| self.moves[rule].span.clone(), |entry| entry.definition.name.span.clone())
    }

    pub fn hooks_called(&self) -> std::collections::BTreeSet<usize> {
        let mut called = std::collections::BTreeSet::new();
        let mut note = |node: Node<'_>| {
            called.extend(node.hook_call().map(|call| call.hook));
            false
        };
        self.in_deal(&mut note);
        self.in_play(&mut note);
        called
    }
}

impl Rules {
    /// Whether some ending counts turns or repetitions, up to a number that can be reached.
    pub fn has_clock(&self) -> bool {
        let counts =
            |node| matches!(node, Node::Num(Num::Fact(Fact::QuietTurns | Fact::TurnNumber | Fact::Repetitions)));
        let mut is_clock = |node| match Node::condition(node) {
            Some(CondKind::Compare(_, pair)) => {
                node.any(&mut { counts }) && !pair.iter().any(|number| matches!(number, Num::Const(NEVER)))
            }
            _ => false,
        };
        self.endings.iter().any(|ending| Node::Cond(&ending.when).any(&mut is_clock))
    }
}

/// Warns if cards can shuffle to and fro for ever, with no ending that counts the turns.
fn endless(rules: &Rules) -> Option<Diagnostic> {
    // What happens in every turn may well be what ends the game, as when a counter runs down.
    let ticks = |effect: &Effect| {
        matches!(
            effect.kind,
            EffectKind::Store { value: Num::Const(_), .. } | EffectKind::Draw { .. } | EffectKind::Place { .. }
        )
    };
    if rules.has_clock() || rules.before_turn.iter().chain(&rules.after_turn).any(ticks) {
        return None;
    }
    let whole_turns = rules.phases[0]
        .choice
        .offers()
        .into_iter()
        .map(|offer| &rules.offers[offer])
        .filter(|offer| offer.next.is_none());
    let mut offsets: Vec<Offset> = Vec::new();
    for index in whole_turns.filter_map(|offer| offer.rule) {
        let rule = &rules.moves[index];
        let Action::Go { travel, landing: Landing::On(Arrival::To | Arrival::Swapping, _), .. } = &rule.action else {
            continue;
        };
        let is_sure = |effect: &Effect| !matches!(&effect.kind, EffectKind::Remove(set) if Node::Set(set).any(&mut |node| matches!(node, Node::Combos(_))));
        if rule.effects.iter().any(is_sure) || !rule.effects.is_empty() && !rule.conditions.is_empty() {
            continue;
        }
        let anywhere = Node::Travel(&travel.value).any(&mut |node| {
            match node {
                Node::Travel(Travel::Line(line)) => offsets.extend(&line.directions[0]),
                Node::Travel(Travel::Hop(directions, _)) => offsets.extend(&directions[0]),
                _ => {}
            }
            matches!(node, Node::Travel(Travel::Anywhere))
        });
        // Cards make progress if all their directions lean the same way, and no edge wraps.
        let leans = |toward: Offset| offsets.iter().all(|offset| offset.x * toward.x + offset.y * toward.y > 0);
        let mut towards =
            [Offset::new(0, 1), Offset::new(1, 1), Offset::new(1, 99)].into_iter().flat_map(Offset::every_way);
        if anywhere || rules.table.board.wraps() || !towards.any(leans) {
            return Some(
                Diagnostic::warning("this game may never end: cards can move to and fro for ever")
                    .at(&rules.move_name_span(index))
                    .hint("add `change turn_limit = 200` and an ending such as `end stall { draw when stalled }`"),
            );
        }
    }
    None
}
