//! The name that a reference gives its file, worked out without the disk.

use crate::files::built_in;

/// The name of the file that `reference` means inside the file named `from`. It has `/` between
/// folders.
pub(super) fn source_name(reference: &str, from: Option<&str>) -> String {
    tidied(reference, from, cfg!(windows))
}

/// Whether it names another machine. On Windows, merely looking at `//host/share` uses the network.
pub(super) fn is_remote(reference: &str) -> bool {
    cfg!(windows) && reference.replace('\\', "/").starts_with("//")
}

fn tidied(reference: &str, from: Option<&str>, on_windows: bool) -> String {
    let reference = reference.replace('\\', "/");
    let joined = match from.and_then(|name| name.rsplit_once('/')) {
        Some((folder, _)) if root_length(&reference, on_windows) == 0 => {
            format!("{folder}/{reference}")
        }
        _ => reference,
    };
    let (root, rest) = joined.split_at(root_length(&joined, on_windows));
    let mut parts = Vec::new();
    for part in rest.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            ".." if root.ends_with('/') => {}
            _ => parts.push(part),
        }
    }
    match format!("{root}{}", parts.join("/")) {
        name if name.is_empty() => ".".into(),
        name if built_in::is_source_name(&name) => format!("./{name}"),
        name => name,
    }
}

/// The start that `..` cannot undo: `/`, and on Windows `C:/`, `C:` and `//host/share/` too.
fn root_length(path: &str, on_windows: bool) -> usize {
    match path.as_bytes() {
        [b'/', b'/', ..] if on_windows => path.split_inclusive('/').take(4).map(str::len).sum(),
        [drive, b':', b'/', ..] if on_windows && drive.is_ascii_alphabetic() => 3,
        [drive, b':', ..] if on_windows && drive.is_ascii_alphabetic() => 2,
        [b'/', ..] => 1,
        _ => 0,
    }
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

    #[test]
    fn drives_and_shares_are_roots_only_on_windows() {
        for (reference, from, on_windows, elsewhere) in [
            (r"C:\игры\a.game", None, "C:/игры/a.game", "C:/игры/a.game"),
            (r"d:\b.game", Some("x/a.game"), "d:/b.game", "x/d:/b.game"),
            (r"..\..\b.game", Some("C:/x/a.game"), "C:/b.game", "b.game"),
            (r"C:..\b.game", None, "C:../b.game", "C:../b.game"),
            (
                r"\\host\share\x\..\..\a.game",
                None,
                "//host/share/a.game",
                "/host/a.game",
            ),
            (
                r"\\?\C:\x\a.game",
                None,
                "//?/C:/x/a.game",
                "/?/C:/x/a.game",
            ),
            (
                "b.game",
                Some("//host/share/a.game"),
                "//host/share/b.game",
                "/host/share/b.game",
            ),
        ] {
            assert_eq!(tidied(reference, from, true), on_windows);
            assert_eq!(tidied(reference, from, false), elsewhere);
        }
    }
}
