//! Reads a script, those that it extends, and their hook files.

use super::messages::Reading;
use super::release::LIBRARY_NAME;
use super::vocabulary;
use std::sync::{Arc, LazyLock};

use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::files::{Bundle, Files};
use crate::limits::{EXTENDS, HOOK_BLOCKS, SCRIPT_BYTES, VARIANTS};
use crate::syntax::tree::{Item, Name, Script, Variant};
use crate::syntax::{parse_script, parse_script_partly};

static LIBRARY: LazyLock<Result<Arc<Script>>> = LazyLock::new(|| {
    parse_script(&Source::new(
        LIBRARY_NAME,
        include_str!("../../scripts/library.game"),
    ))
    .map(Arc::new)
});

/// A script and its ancestors, the most distant first.
pub(crate) struct Scripts {
    pub(super) library: Arc<Script>,
    /// Whether a word of the language came after the first release.
    pub(super) is_later_word: fn(&str) -> bool,
    pub(super) chain: Vec<Script>,
    /// The file that the user named.
    pub source: Arc<Source>,
    pub files: Bundle,
    /// The size of all those files.
    pub bytes: usize,
}

impl Scripts {
    pub fn read(reference: &str, files: &dyn Files) -> Result<Self> {
        Self::read_with(reference, files, Err)
    }

    /// Leaves out the items that do not parse and the files that do not open.
    pub fn read_partly(reference: &str, files: &dyn Files) -> Result<Self> {
        Self::read_with(reference, files, |error| {
            if error.diagnostics.iter().any(|fault| fault.past_limit) {
                Err(error)
            } else {
                Ok(())
            }
        })
    }

    /// `faulty` is told each fault, and says whether to go on.
    fn read_with(
        reference: &str,
        files: &dyn Files,
        faulty: fn(Error) -> Result<()>,
    ) -> Result<Self> {
        let mut bundle = Bundle::default();
        let first = files.open(reference, None)?;
        bundle.record(reference, None, &first);
        let mut bytes = first.text.len();
        let mut hook_blocks = 0;
        let mut open = |name: &Name| -> Result<Option<Arc<Source>>> {
            let from = Some(&*name.span.source);
            let source = match files.open(&name.text, from) {
                Ok(source) => source,
                Err(error) => return faulty(error.at(&name.span).into()).map(|()| None),
            };
            bundle.record(&name.text, from, &source);
            bytes += source.text.len();
            if bytes > SCRIPT_BYTES {
                return Err(Diagnostic::limit(Reading::Bytes, SCRIPT_BYTES)
                    .at(&name.span)
                    .into());
            }
            Ok(Some(source))
        };
        let mut chain = Vec::new();
        let mut sources = vec![Arc::clone(&first)];
        while let Some(source) = sources.get(chain.len()) {
            let (mut script, diagnostics) = parse_script_partly(source);
            if !diagnostics.is_empty() {
                faulty(Error { diagnostics })?;
            }
            for item in script.all_items_mut() {
                if let Item::HookFile(Name { span, .. }) | Item::InlineHooks(span) = item {
                    hook_blocks += 1;
                    if hook_blocks > HOOK_BLOCKS {
                        return Err(Diagnostic::limit(Reading::HookBlocks, HOOK_BLOCKS)
                            .at(span)
                            .into());
                    }
                }
                if let Item::HookFile(name) = item
                    && let Some(hooks) = open(name)?
                {
                    *item = Item::InlineHooks(Span::new(&hooks, 0..hooks.text.len()));
                }
            }
            if let Some(parent) = script
                .header
                .as_ref()
                .and_then(|header| header.extends.as_ref())
                && let Some(source) = open(parent)?
            {
                if sources.contains(&source) {
                    let files = sources
                        .iter()
                        .chain([&source])
                        .map(|source| source.name.clone())
                        .collect();
                    return Err(Diagnostic::error(Reading::Circle { files })
                        .at(&parent.span)
                        .into());
                }
                if sources.len() == EXTENDS {
                    return Err(Diagnostic::limit(Reading::Chain, EXTENDS)
                        .at(&parent.span)
                        .into());
                }
                sources.push(source);
            }
            chain.push(script);
        }
        chain.reverse();
        crate::syntax::keep_twins_apart(&mut chain);
        let library = LIBRARY.clone()?;
        let scripts = Self {
            library,
            is_later_word: vocabulary::is_later_word,
            chain,
            source: first,
            files: bundle,
            bytes,
        };
        if let Some((_, extra)) = scripts.variants().nth(VARIANTS) {
            return Err(Diagnostic::limit(Reading::Variants, VARIANTS)
                .at(&extra.name.span)
                .into());
        }
        Ok(scripts)
    }

    /// The same scripts under some later release.
    #[cfg(test)]
    pub fn in_release(self, more_library: &str, is_later_word: fn(&str) -> bool) -> Self {
        let text = format!("{}\n{more_library}", self.library.source.text);
        Self {
            library: parse_script(&Source::new(LIBRARY_NAME, text))
                .unwrap()
                .into(),
            is_later_word,
            ..self
        }
    }

    /// Whether a name is a word that no script could ever take for its own.
    pub(super) fn is_reserved(&self, name: &str) -> bool {
        vocabulary::is_built_in(name) && !(self.is_later_word)(name)
    }

    /// A warning for each file whose letters had to be guessed.
    pub fn guessed_encodings(&self) -> Vec<Diagnostic> {
        let hooks = self
            .chain
            .iter()
            .flat_map(Script::all_items)
            .filter_map(|item| match item {
                Item::InlineHooks(block) => Some(&block.source),
                _ => None,
            });
        let mut warnings: Vec<Diagnostic> = Vec::new();
        for source in self
            .chain
            .iter()
            .rev()
            .map(|script| &script.source)
            .chain(hooks)
        {
            let is_told = || {
                warnings
                    .iter()
                    .flat_map(Diagnostic::place)
                    .any(|span| span.source.name == source.name)
            };
            if source.read_as_windows_1251 && !is_told() {
                let letter = source
                    .text
                    .char_indices()
                    .find(|(_, letter)| !letter.is_ascii());
                let first = Span::new(
                    source,
                    letter.map_or(0..0, |(at, letter)| at..at + letter.len_utf8()),
                );
                let warning = Diagnostic::warning(Reading::Windows1251 {
                    file: source.name.clone(),
                });
                warnings.push(
                    warning
                        .label(&first, Reading::FirstGuess)
                        .hint(Reading::SaveAsUtf8),
                );
            }
        }
        warnings
    }

    /// Every variant, with the index of the script that declares it.
    pub(super) fn variants(&self) -> impl Iterator<Item = (usize, &Variant)> {
        self.chain
            .iter()
            .enumerate()
            .flat_map(|(level, script)| script.variants.iter().map(move |each| (level, each)))
    }

    /// The names of the variants declared in the file that the user named.
    pub fn own_variants(&self) -> Vec<&str> {
        self.chain
            .last()
            .into_iter()
            .flat_map(|script| &script.variants)
            .map(|each| each.name.text.as_str())
            .collect()
    }

    /// The variants of the named file that say nothing at all.
    pub(super) fn empty_variants(&self) -> impl Iterator<Item = &Name> {
        let own = self
            .chain
            .last()
            .into_iter()
            .flat_map(|script| &script.variants);
        own.filter(|variant| variant.items.is_empty() && variant.includes.is_empty())
            .map(|variant| &variant.name)
    }

    /// Points the faults that belong to no one line at the start of the named file.
    pub fn placed(&self, mut error: Error) -> Error {
        for fault in error
            .diagnostics
            .iter_mut()
            .filter(|fault| fault.labels.is_empty())
        {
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
