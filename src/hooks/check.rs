//! Finds unknown names and wrong counts of arguments when loading. Rhai would notice them only in mid-game.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt};

use super::load::{ANSWER_KEYS, Faults};
use super::outline::{is_word_part, token_at};
use super::sandbox::Sandbox;
use super::syntax_error::mixed_alphabets;
use super::tree::walk;
use super::{Program, Signature};
use crate::diagnostic::{Diagnostic, Span, closest, counted, listed};

/// One step can go through this many bytes of a text or a name, or cases of a `switch`, for one unit of fuel.
const BULK_PER_FUEL: usize = 100;

/// Also fills in `called_by_hook` and `step_cost`.
pub(super) fn check(program: &mut Program, bodies: &[AST], broken: &[Span], sandbox: &Sandbox, faults: &mut Faults) {
    let mut keys: BTreeSet<String> = ANSWER_KEYS.map(String::from).into();
    let mut bulk = 0;
    for body in bodies {
        walk(body, |node| {
            bulk = bulk.max(bulk_of(node));
            if let ASTNode::Expr(Expr::Map(map, _)) = node {
                keys.extend(map.1.keys().map(ToString::to_string));
            }
        });
    }
    let hooks = program.signatures.iter().map(|signature| (signature.name.as_str(), signature)).collect();
    let broken = broken.iter().map(Span::text).collect();
    let names = Names { sandbox, hooks, broken, keys };
    let mut called = BTreeSet::new();
    for ((body, piece), own) in bodies.iter().zip(&program.definitions).zip(&program.signatures) {
        let variables = own.parameters.clone();
        let mut checker = Checker { names: &names, piece, own, variables, called: &mut called, faults };
        walk(body, |node| checker.visit(node));
    }
    for signature in &mut program.signatures {
        signature.called_by_hook = called.contains(&signature.name);
    }
    program.step_cost = (1 + bulk / BULK_PER_FUEL) as u64;
}

/// The size of what is written in the hook itself and handled in one step. The meter sees only variables.
fn bulk_of(node: ASTNode) -> usize {
    match node {
        ASTNode::Expr(Expr::StringConstant(text, _)) => text.len(),
        ASTNode::Expr(Expr::Variable(variable, ..)) => variable.1.len(),
        ASTNode::Expr(Expr::Property(property, _)) => property.2.len(),
        ASTNode::Expr(Expr::Map(map, _)) => map.1.keys().map(|key| key.len()).max().unwrap_or(0),
        ASTNode::Stmt(Stmt::Switch(switch, _)) => switch.1.ranges.len(),
        _ => 0,
    }
}

struct Names<'a> {
    sandbox: &'a Sandbox,
    hooks: BTreeMap<&'a str, &'a Signature>,
    broken: BTreeSet<&'a str>,
    /// The keys of every map that is written out, which may be read as properties.
    keys: BTreeSet<String>,
}

impl Names<'_> {
    fn helpers(&self) -> BTreeSet<&str> {
        self.sandbox
            .functions
            .iter()
            .map(|&(name, _)| name)
            .filter(|name| name.starts_with(char::is_alphabetic))
            .collect()
    }

    fn helper_counts(&self, name: &str) -> impl Iterator<Item = usize> {
        self.sandbox.functions.iter().filter(move |helper| helper.0 == name).map(|&(_, count)| count)
    }

    fn properties(&self) -> impl Iterator<Item = &str> {
        self.sandbox.properties.iter().map(|&(name, _)| name).chain(self.keys.iter().map(String::as_str))
    }

    fn is_property(&self, name: &str) -> bool {
        self.keys.contains(name) || self.sandbox.properties.iter().any(|property| property.0 == name)
    }
}

struct Checker<'a> {
    names: &'a Names<'a>,
    piece: &'a Span,
    own: &'a Signature,
    /// Every variable met so far, even if its block has ended.
    variables: Vec<String>,
    called: &'a mut BTreeSet<String>,
    faults: &'a mut Faults,
}

impl Checker<'_> {
    fn visit(&mut self, node: ASTNode) {
        match node {
            ASTNode::Stmt(Stmt::Var(variable, ..)) => self.variables.push(variable.0.name.to_string()),
            ASTNode::Stmt(Stmt::For(each, _)) => {
                self.variables.extend([&each.0].into_iter().chain(&each.1).map(|variable| variable.name.to_string()));
            }
            ASTNode::Stmt(Stmt::FnCall(call, at)) | ASTNode::Expr(Expr::FnCall(call, at)) => {
                self.call(call, *at, false)
            }
            ASTNode::Expr(Expr::MethodCall(call, at)) => self.call(call, *at, true),
            // The parser numbers every variable that it saw declared, which leaves the parameters.
            ASTNode::Expr(Expr::Variable(variable, None, at)) if variable.0.is_none() => {
                self.variable(&variable.1, *at)
            }
            ASTNode::Expr(Expr::Property(property, at)) => self.property(&property.2, *at),
            ASTNode::Expr(Expr::Map(map, _)) if ANSWER_KEYS.iter().any(|&key| map.1.contains_key(key)) => {
                for (key, _) in &map.0 {
                    if closest(&key.name, ANSWER_KEYS).is_some_and(|meant| !map.1.contains_key(meant)) {
                        let refusal = || Diagnostic::error(format!("an answer has no part called `{}`", key.name));
                        self.faults
                            .add(|| refusal().suggest(&key.name, ANSWER_KEYS).at(&token_at(self.piece, key.pos)));
                    }
                }
            }
            _ => {}
        }
    }

    fn variable(&mut self, name: &str, at: Position) {
        if self.own.parameters.iter().any(|parameter| parameter == name) {
            return;
        }
        self.faults.add(|| {
            let refusal = unknown("variable", name, &token_at(self.piece, at));
            if self.names.hooks.contains_key(name) {
                return refusal.hint(format!("a hook is called with brackets: `{name}(...)`"));
            }
            if self.variables.iter().any(|known| known == name) {
                return refusal.hint("a variable lasts from its `let` to the end of the block around it");
            }
            let refusal = refusal.hint("a hook sees only its own parameters and what it declares with `let`");
            suggest(refusal, name, self.variables.iter().map(String::as_str).chain(["true", "false"]))
        });
    }

    fn property(&mut self, name: &str, at: Position) {
        // A hook that did not parse may hold the map that has this key.
        if self.names.is_property(name)
            || !self.names.broken.is_empty() && closest(name, self.names.properties()).is_none()
        {
            return;
        }
        self.faults.add(|| {
            let refusal = unknown("property", name, &token_at(self.piece, at));
            if self.names.helpers().contains(name) {
                return refusal.hint(format!("it is a function: write `.{name}()`"));
            }
            suggest(refusal, name, self.names.properties())
        });
    }

    fn call(&mut self, call: &FnCallExpr, at: Position, is_method: bool) {
        let (names, name, given) = (self.names, call.name.as_str(), call.args.len());
        if call.op_token.is_some() || !name.starts_with(is_word_part) || names.broken.contains(name) {
            return;
        }
        let place = || token_at(self.piece, at);
        if call.capture_parent_scope {
            let refusal = || Diagnostic::error("a hook cannot share its variables with another");
            return self.faults.add(|| refusal().at(&place()).hint("remove the `!`, and pass what is needed"));
        }
        let hook = names.hooks.get(name);
        if hook.is_some_and(|hook| !is_method && hook.parameters.len() == given) {
            self.called.extend((name != self.own.name).then(|| name.to_owned()));
            return;
        }
        let receivers = usize::from(is_method);
        if names.helper_counts(name).any(|count| count == given + receivers) {
            // Rhai would run the hook in place of the helper, without the value before the dot.
            if let Some(hook) = hook.filter(|hook| hook.parameters.len() == given) {
                let refusal = || Diagnostic::error(format!("the hook `{name}` hides the built-in `.{name}()`"));
                self.faults.add(|| refusal().at(&place()).label(&hook.span, "give this hook another name"));
            }
            return;
        }
        self.faults.add(|| {
            let wrong_count =
                |takes: String| Diagnostic::error(format!("`{name}` takes {takes}, not {given}")).at(&place());
            let counts: BTreeSet<usize> = names.helper_counts(name).map(|count| count - receivers).collect();
            match hook {
                Some(_) if is_method => Diagnostic::error(format!("the hook `{name}` cannot be called after a dot"))
                    .at(&place())
                    .hint(format!("write `{name}(x)` in place of `x.{name}()`")),
                Some(hook) => wrong_count(counted(hook.parameters.len(), "argument")).label(&hook.span, "defined here"),
                None if !counts.is_empty() => wrong_count(counted(listed(counts, "or"), "argument")),
                None if names.is_property(name) && is_method => unknown("function", name, &place())
                    .hint(format!("it is a property: write `.{name}` without brackets")),
                None => {
                    let helpers = format!("the built-in functions are {}", listed(names.helpers(), "and"));
                    let known = names.helpers().into_iter().chain(names.hooks.keys().copied());
                    suggest(unknown("function", name, &place()).hint(helpers), name, known)
                }
            }
        });
    }
}

fn unknown(kind: &str, name: &str, place: &Span) -> Diagnostic {
    Diagnostic::error(format!("there is no {kind} called `{name}`")).at(place)
}

/// A look-alike letter gets named, or the suggestion would seem to be the very word that was written.
fn suggest<'a>(refusal: Diagnostic, name: &str, known: impl Iterator<Item = &'a str>) -> Diagnostic {
    let meant = closest(name, known).map(|meant| format!("did you mean `{meant}`?"));
    match [mixed_alphabets(name), meant].into_iter().flatten().collect::<Vec<_>>() {
        hints if hints.is_empty() => refusal,
        hints => refusal.hint(hints.join("; ")),
    }
}
