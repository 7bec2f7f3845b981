//! Rule files on disk, and which of them a script may read.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Files, RULE_FILE_MEGABYTES, built_in, paths, read};
use crate::diagnostic::{Diagnostic, Source, closest};

/// Bytes in a path. No common system allows more.
const PATH_BYTES: usize = 4096;
/// Files of a folder that are looked at for a "did you mean".
const NEIGHBOURS: usize = 2_000;

/// Opens built-ins and files. A script may read only rule files in the folder tree of the script that the user named.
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
        Self { base: Path::new(".").join(base), allowed: Vec::new(), confined: false, trees: Mutex::default() }
    }

    /// Lets scripts read the tree of `folder` too. A relative `folder` starts from the current folder.
    pub fn allowing(mut self, folder: impl AsRef<Path>) -> Self {
        self.allowed.extend(paths::real(&Path::new(".").join(folder)));
        self
    }

    /// Holds the first reference to the tree of the base folder too, for when a stranger may have written it.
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
        known.or_else(|| is_held.then(|| paths::real(&self.base).unwrap_or_else(|| self.base.clone())))
    }

    fn reaches(&self, tree: &Path, real: &Path) -> bool {
        let Some(folder) = real.parent() else { return false };
        folder.starts_with(tree) || self.allowed.iter().any(|allowed| folder.starts_with(allowed))
    }

    /// Where `name` really is, if it may be read.
    fn permitted(&self, name: &str, reference: &str, tree: Option<&Path>) -> Result<PathBuf, Diagnostic> {
        let path = self.base.join(name);
        let Some(tree) = tree else {
            let real = paths::real(&path).ok_or_else(|| Diagnostic::error(format!("`{name}` is a link to itself")))?;
            // A link among a stranger's files must not get a private file quoted in a message.
            let is_disguised = path.is_symlink() && !paths::is_rule_file(&real);
            return if is_disguised { Err(not_a_rule_file(name)) } else { Ok(real) };
        };
        // On Windows, merely looking at `//host/share` uses the network.
        let is_remote = name.starts_with("//");
        let real = (!is_remote).then(|| paths::real(&path)).flatten().filter(|real| self.reaches(tree, real));
        let real = real.ok_or_else(|| outside(name))?;
        if !paths::is_rule_file(&path) {
            let refusal =
                if path.extension().is_none() { missing(name, reference, &real) } else { not_a_rule_file(name) };
            return Err(refusal);
        }
        if paths::is_rule_file(&real) { Ok(real) } else { Err(not_a_rule_file(name)) }
    }
}

impl Files for Disk {
    fn open(&self, reference: &str, from: Option<&Source>) -> Result<Arc<Source>, Diagnostic> {
        if let Some(source) = built_in::open(reference) {
            return Ok(source);
        }
        if from.is_some_and(|from| built_in::is_source_name(&from.name)) {
            let refusal = Diagnostic::error(format!("a built-in game cannot read `{reference}`"));
            return Err(refusal.suggest(reference, built_in::names()));
        }
        if reference.len() > PATH_BYTES {
            return Err(Diagnostic::limit("bytes in a path", PATH_BYTES));
        }
        if reference.trim().is_empty() {
            return Err(Diagnostic::error("the name of the game or file is empty"));
        }
        let name = paths::source_name(reference, from.map(|from| from.name.as_str()));
        let tree = self.tree_of(from);
        let real = self.permitted(&name, reference, tree.as_deref())?;
        let path = self.base.join(&name);
        if matches!(real.try_exists(), Ok(false)) || real.is_dir() && real.with_extension("game").is_file() {
            return Err(missing(&name, reference, &real));
        }
        let source = read::read(&real, &name, RULE_FILE_MEGABYTES)?;
        if let Some(tree) = tree.or_else(|| path.parent().and_then(paths::real)) {
            self.trees().insert(name.clone(), tree);
        }
        Ok(Arc::new(source))
    }
}

fn outside(name: &str) -> Diagnostic {
    Diagnostic::error(format!("`{name}` leads outside the folder that may be read"))
        .hint("copy the file beside the one that names it, or permit its folder with `--allow FOLDER`")
}

fn not_a_rule_file(name: &str) -> Diagnostic {
    Diagnostic::error(format!("`{name}` does not lead to a script or a hook file"))
        .hint("only files whose names end in `.game` or `.rhai` can be read")
}

/// The hint is in the terms of `reference`, so that it can be typed in its place.
fn missing(name: &str, reference: &str, real: &Path) -> Diagnostic {
    let (folder, file) = reference.split_at(reference.rfind(['/', '\\']).map_or(0, |at| at + 1));
    let is_bare = Path::new(file).extension().is_none();
    let refusal = Diagnostic::error(match is_bare {
        true => format!("there is no game or file called `{reference}`"),
        false => format!("there is no file `{name}`"),
    });
    let neighbours = real.parent().map(rule_files_in).unwrap_or_default();
    let neighbours = || neighbours.iter().map(String::as_str);
    let stem = file.strip_suffix(".game").unwrap_or(file);
    let with_ending = |ending| neighbours().find(|near| near.strip_suffix(ending) == Some(file));
    let near_file = || closest(file, neighbours()).or_else(|| closest(&format!("{file}.game"), neighbours()));

    let hint = if let Some(near) = with_ending(".game").or_else(|| with_ending(".rhai")) {
        format!("a file is named with its ending: did you mean `{folder}{near}`?")
    } else if with_ending(".txt").is_some() {
        format!("an editor has added `.txt`: rename `{name}.txt` to `{name}`")
    } else if stem != file && built_in::names().any(|known| known == stem) {
        format!("a built-in game is named without `.game`: did you mean `{stem}`?")
    } else if let Some(near) = closest(stem, built_in::names()).filter(|_| is_bare) {
        format!("did you mean `{near}`?")
    } else if let Some(near) = near_file() {
        format!("did you mean `{folder}{near}`?")
    } else if is_bare {
        "`opennum list` shows the built-in games; a script of your own is named with its `.game`".into()
    } else {
        return refusal;
    };
    refusal.hint(hint)
}

/// The names of rule files, also of those that an editor saved with `.txt` added.
fn rule_files_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(NEIGHBOURS);
    entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| paths::is_rule_file(Path::new(name.strip_suffix(".txt").unwrap_or(name))))
        .collect()
}
