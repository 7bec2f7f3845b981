//! Reads a script, those that it extends, and their hook files.

use std::sync::{Arc, LazyLock};

use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::files::{Bundle, Files};
use crate::limits::{EXTENDS, HOOK_BLOCKS, SCRIPT_BYTES, VARIANTS};
use crate::syntax::parse_script;
use crate::syntax::tree::{Item, Name, Script, Variant};

pub(super) const LIBRARY_NAME: &str = "library.game";

pub(super) static LIBRARY: LazyLock<Result<Script>> =
    LazyLock::new(|| parse_script(&Source::new(LIBRARY_NAME, include_str!("../../scripts/library.game"))));

/// A script and its ancestors, the most distant first.
pub(crate) struct Scripts {
    pub(super) chain: Vec<Script>,
    /// The file that the user named.
    pub source: Arc<Source>,
    pub files: Bundle,
    /// The size of all those files.
    pub bytes: usize,
}

impl Scripts {
    pub fn read(reference: &str, files: &dyn Files) -> Result<Self> {
        let mut bundle = Bundle::default();
        let first = files.open(reference, None)?;
        bundle.record(reference, None, &first);
        let (mut bytes, mut hook_blocks) = (first.text.len(), 0);
        let mut open = |name: &Name| -> Result<Arc<Source>> {
            let from = Some(&*name.span.source);
            let source = files.open(&name.text, from).map_err(|error| error.at(&name.span))?;
            bundle.record(&name.text, from, &source);
            bytes += source.text.len();
            if bytes > SCRIPT_BYTES {
                return Err(Diagnostic::limit("bytes in all the files of a game", SCRIPT_BYTES).at(&name.span).into());
            }
            Ok(source)
        };
        let (mut chain, mut sources) = (Vec::new(), vec![Arc::clone(&first)]);
        while let Some(source) = sources.get(chain.len()) {
            let mut script = parse_script(source)?;
            let in_variants = script.variants.iter_mut().flat_map(|variant| &mut variant.items);
            for item in script.items.iter_mut().chain(in_variants) {
                if let Item::HookFile(Name { span, .. }) | Item::InlineHooks(span) = item {
                    hook_blocks += 1;
                    if hook_blocks > HOOK_BLOCKS {
                        return Err(Diagnostic::limit("`rhai` blocks and files", HOOK_BLOCKS).at(span).into());
                    }
                }
                if let Item::HookFile(name) = item {
                    let hooks = open(name)?;
                    *item = Item::InlineHooks(Span::new(&hooks, 0..hooks.text.len()));
                }
            }
            if let Some(parent) = script.header.as_ref().and_then(|header| header.extends.as_ref()) {
                let source = open(parent)?;
                if sources.contains(&source) {
                    let names: Vec<&str> = sources.iter().chain([&source]).map(|source| source.name.as_str()).collect();
                    let title = format!("these scripts extend one another in a circle: {}", names.join(" → "));
                    return Err(Diagnostic::error(title).at(&parent.span).into());
                }
                if sources.len() == EXTENDS {
                    return Err(Diagnostic::limit("scripts in a chain of `extends`", EXTENDS).at(&parent.span).into());
                }
                sources.push(source);
            }
            chain.push(script);
        }
        chain.reverse();
        crate::syntax::keep_twins_apart(&mut chain);
        let scripts = Self { chain, source: first, files: bundle, bytes };
        if let Some((_, extra)) = scripts.variants().nth(VARIANTS) {
            return Err(Diagnostic::limit("variants", VARIANTS).at(&extra.name.span).into());
        }
        Ok(scripts)
    }

    /// Every variant, with the index of the script that declares it.
    pub(super) fn variants(&self) -> impl Iterator<Item = (usize, &Variant)> {
        self.chain.iter().enumerate().flat_map(|(level, script)| script.variants.iter().map(move |each| (level, each)))
    }

    /// The names of the variants declared in the file that the user named.
    pub fn own_variants(&self) -> Vec<&str> {
        self.chain.last().into_iter().flat_map(|script| &script.variants).map(|each| each.name.text.as_str()).collect()
    }

    /// The variants of the named file that say nothing at all.
    pub(super) fn empty_variants(&self) -> impl Iterator<Item = &Name> {
        let own = self.chain.last().into_iter().flat_map(|script| &script.variants);
        own.filter(|variant| variant.items.is_empty() && variant.includes.is_empty()).map(|variant| &variant.name)
    }

    /// Points the faults that belong to no one line at the start of the named file.
    pub fn placed(&self, mut error: Error) -> Error {
        for fault in error.diagnostics.iter_mut().filter(|fault| fault.labels.is_empty()) {
            fault.labels.push((self.start(), None));
        }
        error
    }

    /// The start of the named file, for faults that belong to no one line.
    pub fn start(&self) -> Span {
        let title = self
            .chain
            .last()
            .and_then(|script| script.header.as_ref())
            .map(|header| header.title.original.span.clone());
        title.unwrap_or_else(|| Span::new(&self.source, 0..0))
    }
}
