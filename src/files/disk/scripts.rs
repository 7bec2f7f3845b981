//! Rule files on disk, and which of them a script may read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::faults::{DiskFault, DiskHint};
use super::missing::missing;
use super::trees::Inside;
use super::{paths, read};
use crate::diagnostic::{Diagnostic, Source};
use crate::files::{Files, RULE_FILE_MEGABYTES, built_in, names};

/// Bytes in a path. No common system allows more.
const PATH_BYTES: usize = 4096;

/// Opens built-ins and files. A script may read only rule files in the folder tree of the script
/// that the user named.
#[derive(Debug)]
pub(crate) struct Disk {
    base: PathBuf,
    allowed: Vec<PathBuf>,
    confined: bool,
    /// For each source's name, the tree that it may read.
    trees: Mutex<BTreeMap<String, PathBuf>>,
}

impl Disk {
    /// The user's relative paths start from `base`.
    pub fn new(base: impl AsRef<Path>) -> Self {
        Self {
            base: Path::new(".").join(base),
            allowed: Vec::new(),
            confined: false,
            trees: Mutex::default(),
        }
    }

    /// Lets scripts read the tree of `folder` too. A relative `folder` starts from the current
    /// folder.
    pub fn allowing(mut self, folder: impl AsRef<Path>) -> Self {
        self.allowed.push(paths::real(folder.as_ref()));
        self
    }

    /// Holds the first reference to the tree of the base folder too, for when a stranger may have
    /// written it.
    pub fn confined(mut self) -> Self {
        self.confined = true;
        self
    }

    fn trees(&self) -> MutexGuard<'_, BTreeMap<String, PathBuf>> {
        self.trees.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The tree that `from` may read. `None` means anywhere.
    fn tree_of(&self, from: Option<&Source>) -> Option<PathBuf> {
        let known = from.and_then(|from| self.trees().get(&from.name).cloned());
        let is_held = from.is_some() || self.confined;
        known.or_else(|| is_held.then(|| paths::real(&self.base)))
    }

    /// A file that the user named. Its folder becomes the tree of all that it reads.
    fn open_anywhere(&self, reference: &str) -> Result<Source, Diagnostic> {
        let name = names::source_name(&paths::expand_home(reference).to_string_lossy(), None);
        let path = paths::as_stored(&self.base.join(&name));
        if path.metadata().is_err_and(|error| paths::is_circle(&error)) {
            return Err(Diagnostic::error(DiskFault::LinkToItself { file: name }));
        }
        let real = paths::real(&path);
        // A link among a stranger's files must not get a private file quoted in a message.
        if path.is_symlink() && !paths::is_rule_file(&real) {
            return Err(not_a_rule_file(&name));
        }
        if is_missing(&real) {
            return Err(missing(&name, reference, &real));
        }
        let source = read::read(read::open(&real), &name, RULE_FILE_MEGABYTES)?;
        self.trees()
            .insert(name, paths::real(path.parent().unwrap_or(&self.base)));
        Ok(source)
    }

    fn open_within(
        &self,
        tree: PathBuf,
        reference: &str,
        from: Option<&Source>,
    ) -> Result<Source, Diagnostic> {
        let name = names::source_name(reference, from.map(|from| from.name.as_str()));
        if names::is_remote(reference) {
            return Err(outside(&name));
        }
        let path = self.base.join(&name);
        let real = paths::real(&path);
        let trees = std::iter::once(&tree).chain(&self.allowed);
        let inside = trees
            .filter(|tree| **tree != real)
            .find_map(|tree| Inside::find(tree, &real));
        let inside = inside.ok_or_else(|| outside(&name))?;
        if path.extension().is_none() {
            return Err(missing(&name, reference, &real));
        }
        if !paths::is_rule_file(&path) || !paths::is_rule_file(&real) {
            return Err(not_a_rule_file(&name));
        }
        if is_missing(&real) {
            return Err(missing(&name, reference, &real));
        }
        let source = read::read(inside.open(), &name, RULE_FILE_MEGABYTES)?;
        self.trees().insert(name, tree);
        Ok(source)
    }
}

impl Files for Disk {
    fn open(&self, reference: &str, from: Option<&Source>) -> Result<Arc<Source>, Diagnostic> {
        if let Some(source) = built_in::open(reference) {
            return Ok(source);
        }
        if from.is_some_and(|from| built_in::is_source_name(&from.name)) {
            let refusal = Diagnostic::error(DiskFault::BuiltInCannotRead {
                reference: reference.into(),
            });
            return Err(refusal.suggest(reference, built_in::names()));
        }
        if reference.len() > PATH_BYTES {
            return Err(Diagnostic::limit(DiskFault::BytesInPath, PATH_BYTES));
        }
        if reference.trim().is_empty() {
            return Err(Diagnostic::error(DiskFault::EmptyName));
        }
        match self.tree_of(from) {
            Some(tree) => self.open_within(tree, reference, from),
            None => self.open_anywhere(reference),
        }
        .map(Arc::new)
    }
}

/// A folder beside a script of its name was not what the user meant.
fn is_missing(real: &Path) -> bool {
    matches!(real.try_exists(), Ok(false)) || real.is_dir() && real.with_extension("game").is_file()
}

fn outside(name: &str) -> Diagnostic {
    Diagnostic::error(DiskFault::Outside { file: name.into() }).hint(DiskHint::CopyOrAllow)
}

fn not_a_rule_file(name: &str) -> Diagnostic {
    Diagnostic::error(DiskFault::NotARuleFile { file: name.into() }).hint(DiskHint::OnlyRuleFiles)
}
