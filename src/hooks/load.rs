//! From Rhai text to checked hooks.

use rhai::{AST, Module, Stmt};
use unicode_normalization::is_nfc;

use super::faults::Faults;
use super::limits::{HOOK_BYTES, HOOKS, TOTAL_BYTES};
use super::messages::{HookNote, HookSlip};
use super::sandbox::Sandbox;
use super::{Program, Signature, check, outline, syntax_error};
use crate::diagnostic::{Diagnostic, Error, Span};

/// Hooks that make sense letter for letter are left so, since two of their names may differ only in
/// Unicode form.
pub(super) fn load(blocks: &[Span]) -> Result<(Program, Module), Error> {
    load_spelt(blocks, false).or_else(|error| {
        if blocks.iter().all(|block| is_nfc(block.text())) {
            Err(error)
        } else {
            load_spelt(blocks, true)
        }
    })
}

fn load_spelt(blocks: &[Span], is_normalised: bool) -> Result<(Program, Module), Error> {
    let sandbox = Sandbox::of_this_thread();
    let mut faults = Faults::default();
    let mut program = Program {
        is_normalised,
        ..Program::default()
    };
    let mut trees = Vec::new();
    let mut bodies = Vec::new();
    // Calls of a hook that did not parse are no further mistake.
    let mut broken = Vec::new();
    for piece in pieces_within_limits(blocks)? {
        let name = outline::name_of(&piece);
        let text = spelt(&piece, is_normalised);
        let parsed = parse(&sandbox, &piece, &text)
            .and_then(|tree| Ok((tree, parse_body(&sandbox, &piece, &text)?)));
        match (parsed, name) {
            (Ok((tree, body)), Some(name)) => match program
                .index_of(spelt(&name, is_normalised).trim_end())
            {
                Some(first) => faults.add(|| defined_twice(&name, &program.signatures[first].span)),
                None => {
                    program.signatures.push(signature(&tree, name));
                    program.definitions.push(piece);
                    trees.push(tree);
                    bodies.push(body);
                }
            },
            (Ok(_), None) => {
                faults.add(|| syntax_error::outside_a_hook(&piece, rhai::Position::START))
            }
            (Err(fault), name) => {
                faults.add(|| fault);
                broken.extend(name);
            }
        }
    }
    check::check(&mut program, &bodies, &broken, &sandbox, &mut faults);
    let Faults(mut diagnostics) = faults;
    if diagnostics.is_empty() {
        return Ok((program, module_of(&trees)));
    }
    diagnostics.sort_by_cached_key(|fault| {
        fault.labels.first().map_or((usize::MAX, 0), |(span, _)| {
            (
                blocks
                    .iter()
                    .position(|block| block.source.name == span.source.name)
                    .unwrap_or(0),
                span.range.start,
            )
        })
    });
    Err(Error { diagnostics })
}

/// The functions of hooks that have been loaded, for another thread.
pub(super) fn parse_again(program: &Program) -> Result<Module, Diagnostic> {
    let sandbox = Sandbox::of_this_thread();
    let tree = |piece| parse(&sandbox, piece, &spelt(piece, program.is_normalised));
    let trees: Result<Vec<_>, _> = program.definitions.iter().map(tree).collect();
    Ok(module_of(&trees?))
}

fn spelt(piece: &Span, is_normalised: bool) -> String {
    if is_normalised {
        outline::with_normal_names(piece.text())
    } else {
        piece.text().to_owned()
    }
}

fn pieces_within_limits(blocks: &[Span]) -> Result<Vec<Span>, Diagnostic> {
    let mut pieces = Vec::new();
    let mut bytes = 0;
    for piece in blocks.iter().flat_map(outline::pieces) {
        bytes += piece.range.len();
        for (limit, amount) in [
            (HOOK_BYTES, piece.range.len()),
            (TOTAL_BYTES, bytes),
            (HOOKS, pieces.len() + 1),
        ] {
            if amount > limit.most {
                return Err(limit
                    .refusal()
                    .at(&outline::token_at(&piece, rhai::Position::START)));
            }
        }
        pieces.push(piece);
    }
    Ok(pieces)
}

/// A tree of exactly one function and nothing else.
fn parse(sandbox: &Sandbox, piece: &Span, text: &str) -> Result<AST, Diagnostic> {
    if let Some(fault) = syntax_error::open_comment(piece) {
        return Err(fault);
    }
    let tree = sandbox
        .engine
        .compile(text)
        .map_err(|error| syntax_error::explain(&error, piece))?;
    let statement = tree
        .statements()
        .iter()
        .find(|statement| !matches!(statement, Stmt::Noop(_)));
    match statement {
        Some(statement) => Err(syntax_error::outside_a_hook(piece, statement.position())),
        None if tree
            .iter_functions()
            .any(|function| function.this_type.is_some()) =>
        {
            Err(syntax_error::bad_head().at(&outline::token_at(piece, rhai::Position::START)))
        }
        None if tree.iter_functions().count() == 1 => Ok(tree),
        None => Err(syntax_error::outside_a_hook(piece, rhai::Position::START)),
    }
}

/// The statements of a hook, which Rhai keeps private inside a function. Blanking the head keeps
/// their positions.
fn parse_body(sandbox: &Sandbox, piece: &Span, text: &str) -> Result<AST, Diagnostic> {
    let brace = outline::tokens(text).find(|token| &text[token.clone()] == "{");
    let (head, body) = text.split_at(brace.map_or(0, |brace| brace.start));
    let blanked: String = head
        .chars()
        .map(|c| if c == '\n' { c } else { ' ' })
        .chain(body.chars())
        .collect();
    sandbox
        .engine
        .compile(blanked)
        .map_err(|error| syntax_error::explain(&error, piece))
}

fn signature(tree: &AST, span: Span) -> Signature {
    let parameters = tree
        .iter_functions()
        .flat_map(|function| function.params)
        .map(String::from)
        .collect();
    let name = tree
        .iter_functions()
        .map(|function| function.name)
        .collect();
    Signature {
        name,
        parameters,
        span,
        called_by_hook: false,
    }
}

fn module_of(trees: &[AST]) -> Module {
    let mut module = Module::new();
    for function in trees.iter().flat_map(AST::iter_fn_def) {
        module.set_script_fn(function.clone());
    }
    module
}

fn defined_twice(second: &Span, first: &Span) -> Diagnostic {
    Diagnostic::error(HookSlip::DefinedTwice {
        name: second.text().into(),
    })
    .label(second, HookNote::Second)
    .label(first, HookNote::First)
    .hint(HookNote::RenameOne)
}
