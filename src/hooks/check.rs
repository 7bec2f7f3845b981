//! Finds unknown names and wrong counts of arguments when loading. Rhai would notice them only in
//! mid-game.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt};

use super::faults::Faults;
use super::messages::{HookNote, HookSlip};
use super::outline::{is_word_part, token_at};
use super::sandbox::Sandbox;
use super::syntax_error::mixed_alphabets;
use super::tree::walk;
use super::{ANSWER_KEYS, Program, Signature};
use crate::diagnostic::{Diagnostic, Span, closest};

/// One step can go through this many bytes of a text or a name, or cases of a `switch`, for one
/// unit of fuel.
const BULK_PER_FUEL: usize = 100;

/// Also fills in `called_by_hook` and `step_cost`.
pub(super) fn check(
    program: &mut Program,
    bodies: &[AST],
    broken: &[Span],
    sandbox: &Sandbox,
    faults: &mut Faults,
) {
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
    let hooks = program
        .signatures
        .iter()
        .map(|signature| (signature.name.as_str(), signature))
        .collect();
    let broken = broken.iter().map(Span::text).collect();
    let names = Names {
        sandbox,
        hooks,
        broken,
        keys,
    };
    let mut called = BTreeSet::new();
    for ((body, piece), own) in bodies
        .iter()
        .zip(&program.definitions)
        .zip(&program.signatures)
    {
        let variables = own.parameters.clone();
        let mut checker = Checker {
            names: &names,
            piece,
            own,
            variables,
            called: &mut called,
            faults,
        };
        walk(body, |node| checker.visit(node));
    }
    for signature in &mut program.signatures {
        signature.called_by_hook = called.contains(&signature.name);
    }
    program.step_cost = (1 + bulk / BULK_PER_FUEL) as u64;
}

/// The size of what is written in the hook itself and handled in one step. The meter sees only
/// variables.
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
        self.sandbox
            .functions
            .iter()
            .filter(move |helper| helper.0 == name)
            .map(|&(_, count)| count)
    }

    fn properties(&self) -> impl Iterator<Item = &str> {
        self.sandbox
            .properties
            .iter()
            .map(|&(name, _)| name)
            .chain(self.keys.iter().map(String::as_str))
    }

    fn is_property(&self, name: &str) -> bool {
        self.keys.contains(name)
            || self
                .sandbox
                .properties
                .iter()
                .any(|property| property.0 == name)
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
            ASTNode::Stmt(Stmt::Var(variable, ..)) => {
                self.variables.push(variable.0.name.to_string())
            }
            ASTNode::Stmt(Stmt::For(each, _)) => {
                self.variables.extend(
                    [&each.0]
                        .into_iter()
                        .chain(&each.1)
                        .map(|variable| variable.name.to_string()),
                );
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
            ASTNode::Expr(Expr::Map(map, _))
                if ANSWER_KEYS.iter().any(|&key| map.1.contains_key(key)) =>
            {
                for (key, _) in &map.0 {
                    if closest(&key.name, ANSWER_KEYS)
                        .is_some_and(|meant| !map.1.contains_key(meant))
                    {
                        let refusal = || {
                            Diagnostic::error(HookSlip::UnknownPart {
                                key: key.name.to_string(),
                            })
                        };
                        self.faults.add(|| {
                            refusal()
                                .suggest(&key.name, ANSWER_KEYS)
                                .at(&token_at(self.piece, key.pos))
                        });
                    }
                }
            }
            _ => {}
        }
    }

    fn variable(&mut self, name: &str, at: Position) {
        if self
            .own
            .parameters
            .iter()
            .any(|parameter| parameter == name)
        {
            return;
        }
        self.faults.add(|| {
            let refusal = Diagnostic::error(HookSlip::UnknownVariable { name: name.into() })
                .at(&token_at(self.piece, at));
            if self.names.hooks.contains_key(name) {
                return refusal.hint(HookNote::CallWithBrackets { name: name.into() });
            }
            if self.variables.iter().any(|known| known == name) {
                return refusal.hint(HookNote::VariableEnded);
            }
            let refusal = refusal.hint(HookNote::OwnVariables);
            suggest(
                refusal,
                name,
                self.variables
                    .iter()
                    .map(String::as_str)
                    .chain(["true", "false"]),
            )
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
            let refusal = Diagnostic::error(HookSlip::UnknownProperty { name: name.into() })
                .at(&token_at(self.piece, at));
            if self.names.helpers().contains(name) {
                return refusal.hint(HookNote::IsAFunction { name: name.into() });
            }
            suggest(refusal, name, self.names.properties())
        });
    }

    fn call(&mut self, call: &FnCallExpr, at: Position, is_method: bool) {
        let names = self.names;
        let name = call.name.as_str();
        let given = call.args.len();
        if call.op_token.is_some() || !name.starts_with(is_word_part) || names.broken.contains(name)
        {
            return;
        }
        let place = || token_at(self.piece, at);
        if call.capture_parent_scope {
            let refusal = || Diagnostic::error(HookSlip::SharesVariables);
            return self
                .faults
                .add(|| refusal().at(&place()).hint(HookNote::RemoveBang));
        }
        let hook = names.hooks.get(name);
        if hook.is_some_and(|hook| !is_method && hook.parameters.len() == given) {
            self.called
                .extend((name != self.own.name).then(|| name.to_owned()));
            return;
        }
        let receivers = usize::from(is_method);
        if names
            .helper_counts(name)
            .any(|count| count == given + receivers)
        {
            // Rhai would run the hook in place of the helper, without the value before the dot.
            if let Some(hook) = hook.filter(|hook| hook.parameters.len() == given) {
                let refusal = || Diagnostic::error(HookSlip::HidesHelper { name: name.into() });
                self.faults.add(|| {
                    refusal()
                        .at(&place())
                        .label(&hook.span, HookNote::RenameThis)
                });
            }
            return;
        }
        self.faults.add(|| {
            let refusal = |slip: HookSlip| Diagnostic::error(slip).at(&place());
            let wrong_count = |counts: Vec<usize>| {
                let most = counts.last().copied().unwrap_or_default();
                refusal(HookSlip::WrongCount {
                    name: name.into(),
                    counts,
                    most,
                    given,
                })
            };
            let unknown = || refusal(HookSlip::UnknownFunction { name: name.into() });
            let counts: BTreeSet<usize> = names
                .helper_counts(name)
                .map(|count| count - receivers)
                .collect();
            match hook {
                Some(_) if is_method => refusal(HookSlip::CalledAfterDot { name: name.into() })
                    .hint(HookNote::CallPlainly { name: name.into() }),
                Some(hook) => wrong_count(vec![hook.parameters.len()])
                    .label(&hook.span, HookNote::DefinedHere),
                None if !counts.is_empty() => wrong_count(counts.into_iter().collect()),
                None if names.is_property(name) && is_method => {
                    unknown().hint(HookNote::IsAProperty { name: name.into() })
                }
                None => {
                    let helpers = HookNote::Helpers {
                        names: names.helpers().into_iter().map(String::from).collect(),
                    };
                    let known = names
                        .helpers()
                        .into_iter()
                        .chain(names.hooks.keys().copied());
                    suggest(unknown().hint(helpers), name, known)
                }
            }
        });
    }
}

/// A look-alike letter gets named, or the suggestion would seem to be the very word that was
/// written.
fn suggest<'a>(
    refusal: Diagnostic,
    name: &str,
    known: impl Iterator<Item = &'a str>,
) -> Diagnostic {
    let Some(mixed) = mixed_alphabets(name) else {
        return refusal.suggest(name, known);
    };
    match closest(name, known) {
        Some(meant) => refusal.hint(HookNote::MixedAndNear {
            mixed,
            name: meant.into(),
        }),
        None => refusal.hint(mixed),
    }
}
