//! Paths as users write them, and where they really lead.

use std::fs;
use std::path::{Component, Path, PathBuf};

use super::built_in;

/// Symbolic links followed in one path. Linux gives up at the same count.
const LINKS: usize = 40;

/// The name of the file that `reference` means inside the file named `from`, worked out without the disk.
pub(super) fn source_name(reference: &str, from: Option<&str>) -> String {
    let reference = reference.replace('\\', "/");
    let joined = match from.and_then(|name| name.rsplit_once('/')) {
        Some((folder, _)) if !Path::new(&reference).has_root() => format!("{folder}/{reference}"),
        _ => reference,
    };
    let root = if cfg!(windows) && joined.starts_with("//") { "//" } else { &"/"[..joined.starts_with('/').into()] };
    let mut parts = Vec::new();
    for part in joined.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            ".." if !root.is_empty() => {}
            _ => parts.push(part),
        }
    }
    match format!("{root}{}", parts.join("/")) {
        name if name.is_empty() => ".".into(),
        name if built_in::is_source_name(&name) => format!("./{name}"),
        name => name,
    }
}

/// The absolute path with every symbolic link followed, or `None` if the links go round in a circle.
///
/// Unlike `fs::canonicalize` it answers the same whether or not the file exists, so a refusal gives nothing away.
pub(super) fn real(path: &Path) -> Option<PathBuf> {
    let mut reached = PathBuf::new();
    let mut links_left = LINKS;
    follow(&mut reached, &std::path::absolute(path).ok()?, &mut links_left)?;
    Some(reached)
}

fn follow(reached: &mut PathBuf, path: &Path, links_left: &mut usize) -> Option<()> {
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(reached.pop()),
            Component::Prefix(_) | Component::RootDir => reached.push(component),
            Component::Normal(name) => {
                reached.push(name);
                if let Ok(target) = fs::read_link(&reached) {
                    *links_left = links_left.checked_sub(1)?;
                    reached.pop();
                    follow(reached, &target, links_left)?;
                }
            }
        }
    }
    Some(())
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub(super) fn is_rule_file(path: &Path) -> bool {
    has_extension(path, "game") || has_extension(path, "rhai")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_tidied_without_the_disk() {
        for (reference, from, name) in [
            ("./a//b.game", None, "a/b.game"),
            ("..\\b.game", Some("x/y/a.game"), "x/b.game"),
            ("../../b.game", Some("x/a.game"), "../b.game"),
            ("../b.game", Some("../a.game"), "../../b.game"),
            ("/../b.game", Some("x/a.game"), "/b.game"),
            ("b.game", Some("/a.game"), "/b.game"),
            ("мои игры/a+b.game", None, "мои игры/a+b.game"),
            ("library.game", None, "./library.game"),
            ("", None, "."),
        ] {
            assert_eq!(source_name(reference, from), name);
        }
    }
}
