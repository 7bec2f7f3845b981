//! Warnings: rules that are well formed but are unlikely to do what their author wants.

use std::collections::{BTreeSet, HashSet};

use super::ir::*;
use super::walk::Node;
use super::{COLLECTED, NEVER, Rules};
use crate::diagnostic::{Diagnostic, Span};
use crate::limits::MESSAGES;
use crate::model::Offset;
use crate::syntax::tree::{Name, Space};

/// Gathers warnings over a script's variants. Something is idle only if it is so in all of them.
#[derive(Default)]
pub(crate) struct Review {
    warnings: Vec<Diagnostic>,
    idle: Vec<(Idle, Name)>,
    met: HashSet<Key>,
    busy: HashSet<Key>,
}

/// A way to be idle, and the file and offset of a name.
type Key = (Idle, usize, usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Idle {
    Definition,
    Change,
    Hook,
    Counter,
    Pile,
    Score,
}

fn key(idle: Idle, name: &Name) -> Key {
    (idle, std::sync::Arc::as_ptr(&name.span.source).addr(), name.span.range.start)
}

impl Idle {
    fn warning(self, Name { text: name, span }: &Name) -> Diagnostic {
        let (title, hint) = match self {
            Self::Definition => (format!("no rule uses `{name}`"), "use it in a rule, or take it out".to_owned()),
            Self::Change => (
                format!("this change has no effect: no rule uses `{name}`"),
                "use it in a rule, or take the change out".to_owned(),
            ),
            Self::Hook => {
                (format!("no rule calls the hook `{name}`"), format!("call it in a rule, as in `score {name}(it)`"))
            }
            Self::Counter => (
                format!("no rule changes the counter `{name}`"),
                format!("write `add 1 to {name}` in a rule, or make it a `let`"),
            ),
            Self::Pile => (
                format!("no rule puts cards in `{name}`"),
                format!("fill it in a deal, as in `shuffle 1..20 into {name}`"),
            ),
            Self::Score => (
                format!("the ending `{name}` asks about the score, but no rule gives points"),
                "add `do score 1` to a move, or `score ...` to an `after turn` rule".to_owned(),
            ),
        };
        Diagnostic::warning(title).at(span).hint(hint)
    }
}

/// What the effects of a game ever write to.
#[derive(Default)]
struct Written {
    score: bool,
    counters: HashSet<usize>,
    piles: HashSet<usize>,
}

impl Written {
    fn of(rules: &Rules) -> Self {
        let mut written = Self::default();
        let mut note = |node: Node<'_>| {
            use EffectKind::{Collect, Draw, Give, Roll, Stock};
            match node.effect() {
                Some(EffectKind::Store { store: Store::Score, .. }) => written.score = true,
                Some(EffectKind::Store { store: Store::Counter(counter), .. } | Roll(_, counter)) => {
                    written.counters.insert(*counter);
                }
                Some(Stock { supply: Supply::List(List::Const(numbers)), .. }) if numbers.is_empty() => {}
                Some(Collect(_, into) | Stock { into, .. } | Draw { into, .. } | Give { to: into, .. }) => {
                    written.piles.insert(into.pile);
                }
                _ => {}
            }
            false
        };
        rules.in_deal(&mut note);
        rules.in_play(&mut note);
        written
    }
}

impl Review {
    pub fn add(&mut self, rules: &Rules) {
        let book = &rules.names.book;
        for (index, entry) in book.all().filter(|(_, entry)| entry.definition.body.space() == Space::Value) {
            let idle = if entry.changed_in.is_some() { Idle::Change } else { Idle::Definition };
            self.note(idle, &entry.definition.name, rules.used[index]);
        }
        let called = rules.hooks_called();
        for (index, hook) in rules.hooks().signatures().iter().enumerate() {
            let name = Name { text: hook.name.clone(), span: hook.span.clone() };
            self.note(Idle::Hook, &name, hook.called_by_hook || called.contains(&index));
        }
        self.note_unwritten(rules);
        let moves: Vec<&Span> = book.of(Space::Move).map(|entry| &entry.definition.name.span).collect();
        let found = rules.warnings.iter().cloned().chain(idle_moves(rules, &moves)).chain(endless(rules, &moves));
        for warning in found {
            if self.warnings.len() <= MESSAGES && !self.warnings.iter().any(|known| known.repeats(&warning)) {
                self.warnings.push(warning);
            }
        }
    }

    /// Looks for counters, piles and scores that are read, but that nothing ever changes.
    fn note_unwritten(&mut self, rules: &Rules) {
        let (book, written) = (&rules.names.book, Written::of(rules));
        let in_use = |space, name: &str| {
            let index = book.find(space, name).filter(|&index| space != Space::Value || rules.used[index])?;
            Some(&book.entries[index].definition.name)
        };
        for (index, counter) in rules.counters().iter().enumerate() {
            if let Some(name) = in_use(Space::Value, &counter.name) {
                self.note(Idle::Counter, name, written.counters.contains(&index));
            }
        }
        for (index, pile) in rules.piles().iter().enumerate().filter(|(_, pile)| pile.name != COLLECTED) {
            if let Some(name) = in_use(Space::Value, &pile.name) {
                self.note(Idle::Pile, name, written.piles.contains(&index));
            }
        }
        let mut is_score = |node: Node<'_>| matches!(node, Node::Num(Num::Stored(Store::Score)));
        for ending in &rules.endings {
            if ending.parts().into_iter().any(|part| part.any(&mut is_score))
                && let Some(name) = in_use(Space::End, &ending.name)
            {
                self.note(Idle::Score, name, written.score);
            }
        }
    }

    fn note(&mut self, idle: Idle, name: &Name, is_busy: bool) {
        if is_busy {
            self.busy.insert(key(idle, name));
        } else if self.met.insert(key(idle, name)) {
            self.idle.push((idle, name.clone()));
        }
    }

    /// The warnings, with the idle definitions of the file called `file` and of hook files.
    pub fn finish(self, file: &str, with_idle: bool) -> Vec<Diagnostic> {
        let is_shown = |(idle, name): &&(Idle, Name)| {
            let source = &name.span.source.name;
            with_idle && (source == file || !source.ends_with(".game")) && !self.busy.contains(&key(*idle, name))
        };
        let idle = self.idle.iter().filter(is_shown).take(MESSAGES + 1).map(|(idle, name)| idle.warning(name));
        idle.chain(self.warnings.iter().cloned()).collect()
    }
}

/// Warns of moves that can never be made, or that give a secret away. `names` has each move's name.
fn idle_moves(rules: &Rules, names: &[&Span]) -> Vec<Diagnostic> {
    let mut asked = HashSet::new();
    rules.in_play(|node| {
        if let Some(CondKind::Can(Some(rule))) = node.condition() {
            asked.insert(*rule);
        }
        false
    });
    let offered: HashSet<usize> = rules.offers.iter().filter_map(|offer| offer.rule).collect();
    let later = rules.phases[1..].iter().flat_map(|phase| phase.choice.offers());
    let later: HashSet<usize> = later.filter_map(|offer| rules.offers[offer].rule).collect();
    let mut warnings = Vec::new();
    for (index, rule) in rules.moves.iter().enumerate().filter(|(index, _)| !asked.contains(index)) {
        if !offered.contains(&index) {
            let warning = Diagnostic::warning(format!("the turn never offers the move `{}`", rule.name));
            warnings.push(
                warning.at(names[index]).hint("add it to the `turn` line; a variant does that with `change turn ...`"),
            );
        } else if !later.contains(&index) && rule.legality().into_iter().any(needs_it) {
            let title = format!("`{}` asks about `it` before any card has moved in the turn", rule.name);
            let hint = "`it` and `formed` are nothing yet: in a move's `if`, write `card`, or `it would form ...`";
            warnings.push(Diagnostic::warning(title).at(names[index]).hint(hint));
        }
    }
    for index in rules.revealing_moves() {
        let name = &rules.moves[index].name;
        let title = format!("whether `{name}` is legal depends on a number that the player may not see");
        let hint =
            "the list of legal moves would give it away; speak only of `open` cards and of piles that the player sees";
        warnings.push(Diagnostic::warning(title).at(names[index]).hint(hint));
    }
    warnings
}

/// Whether a part speaks of `it`, other than in looking ahead to the move.
fn needs_it(node: Node<'_>) -> bool {
    match node {
        Node::Spot(Spot::It) => true,
        _ if matches!(node.condition(), Some(CondKind::Afterwards(_))) => false,
        _ => node.children().into_iter().any(needs_it),
    }
}

impl Rules {
    pub fn hooks_called(&self) -> BTreeSet<usize> {
        let mut called = BTreeSet::new();
        let mut note = |node: Node<'_>| {
            called.extend(node.hook_call().map(|call| call.hook));
            false
        };
        self.in_deal(&mut note);
        self.in_play(&mut note);
        called
    }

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
fn endless(rules: &Rules, names: &[&Span]) -> Option<Diagnostic> {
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
    let mut offsets: BTreeSet<Offset> = BTreeSet::new();
    for index in whole_turns.filter_map(|offer| offer.rule).collect::<BTreeSet<_>>() {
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
        if anywhere || rules.setup.board.wraps() || !towards.any(leans) {
            return Some(
                Diagnostic::warning("this game may never end: cards can move to and fro for ever")
                    .at(names[index])
                    .hint("add `change turn_limit = 200` and an ending such as `end stall { draw when stalled }`"),
            );
        }
    }
    None
}
