//! The sandbox, tried on real folders.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::diagnostic::{Diagnostic, Error, Source};
use crate::files::{Bundle, Files, MEGABYTE, built_in, built_ins, text};
use crate::words::Language;

/// A folder in which each file holds its own name.
fn folder(files: &[&str]) -> TempDir {
    let root = TempDir::new().unwrap();
    for file in files {
        let path = root.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, file).unwrap();
    }
    root
}

/// Opens each reference from the file before it.
fn follow(files: &dyn Files, references: &[&str]) -> Result<Arc<Source>, Diagnostic> {
    let first = files.open(references[0], None);
    references[1..].iter().fold(first, |from, reference| {
        files.open(reference, Some(&*from?))
    })
}

fn refusal(files: &dyn Files, references: &[&str]) -> String {
    Language::ENGLISH.say(follow(files, references).unwrap_err().brief())
}

fn failure<T: std::fmt::Debug>(result: Result<T, Error>) -> String {
    Language::ENGLISH.brief(&result.unwrap_err())
}

#[test]
fn a_script_reads_the_whole_tree_of_the_script_that_was_named() {
    let root = folder(&[
        "мои игры/a+b.game",
        "мои игры/parts/base.game",
        "мои игры/points.rhai",
    ]);
    let disk = Disk::new(root.path());
    let source = follow(
        &disk,
        &["./мои игры/a+b.game", "parts\\base.game", "../points.rhai"],
    )
    .unwrap();
    assert_eq!(
        (&*source.name, &*source.text),
        ("мои игры/points.rhai", "мои игры/points.rhai")
    );
    assert!(
        refusal(&disk, &["мои игры/parts/base.game", "../points.rhai"]).contains("leads outside")
    );
}

#[test]
fn a_refusal_is_the_same_whether_or_not_the_outside_file_exists() {
    let root = folder(&["in/a.game", "inner/secret.game"]);
    let secret = root.path().join("inner/secret.game");
    let references = [
        "../inner/secret.game",
        "../inner/secret",
        "../inner/secret.gam",
        secret.to_str().unwrap(),
    ];
    let refusals =
        || references.map(|reference| refusal(&Disk::new(root.path()), &["in/a.game", reference]));
    let before = refusals();
    fs::remove_dir_all(root.path().join("inner")).unwrap();
    assert_eq!(refusals(), before);
    assert!(
        before
            .iter()
            .all(|refusal| refusal.contains("--allow FOLDER")),
        "{before:?}"
    );
}

#[test]
fn the_user_can_allow_another_folder() {
    let root = folder(&["in/a.game", "shared/base.game", "other/b.game"]);
    let disk = Disk::new(root.path()).allowing(root.path().join("shared"));
    assert!(follow(&disk, &["in/a.game", "../shared/base.game"]).is_ok());
    assert!(
        refusal(
            &disk,
            &["in/a.game", "../shared/base.game", "../other/b.game"]
        )
        .contains("leads outside")
    );
}

#[test]
fn a_confined_disk_holds_the_first_reference_too() {
    let root = folder(&["in/a.game", "in/notes.txt", "b.game"]);
    let disk = Disk::new(root.path().join("in"));
    assert!(follow(&disk, &["../b.game"]).is_ok());
    assert!(refusal(&disk, &["a.game", "notes.txt"]).contains("`.game` or `.rhai`"));
    let disk = disk.confined();
    assert!(follow(&disk, &["a.game"]).is_ok());
    assert!(refusal(&disk, &["../b.game"]).contains("leads outside"));
    assert!(refusal(&disk, &["notes.txt"]).contains("`.game` or `.rhai`"));
}

#[cfg(unix)]
#[test]
fn links_are_judged_by_where_they_lead() {
    let root = folder(&["in/a.game", "in/notes.txt", "out/b.game"]);
    let links = [
        ("ok.game", "a.game"),
        ("b.game", "../out/b.game"),
        ("gone.game", "../out/gone.game"),
        ("out", "../out"),
    ];
    for (link, target) in links
        .into_iter()
        .chain([("notes.game", "notes.txt"), ("round.game", "round.game")])
    {
        std::os::unix::fs::symlink(target, root.path().join("in").join(link)).unwrap();
    }
    let disk = Disk::new(root.path());
    assert_eq!(
        follow(&disk, &["in/a.game", "ok.game"]).unwrap().text,
        "in/a.game"
    );
    for reference in [
        "b.game",
        "gone.game",
        "out/b.game",
        "out/gone.game",
        "round.game",
    ] {
        assert!(
            refusal(&disk, &["in/a.game", reference]).contains("leads outside"),
            "{reference}"
        );
    }
    assert!(refusal(&disk, &["in/a.game", "notes.game"]).contains("does not lead to a script"));
    assert!(refusal(&disk, &["in/notes.game"]).contains("does not lead to a script"));
    assert!(refusal(&disk, &["in/round.game"]).ends_with("is a link to itself"));
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting() {
    let root = folder(&["folder.game/a", "a.game"]);
    let pipe = root.path().join("pipe.game");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    assert!(refusal(&Disk::new(root.path()), &["pipe.game"]).ends_with("not an ordinary file"));
    assert!(refusal(&Disk::new(root.path()), &["folder.game"]).ends_with("it is a folder"));
    assert!(
        refusal(&Disk::new(root.path()), &["a.game", "pipe.game"])
            .ends_with("not an ordinary file")
    );
    assert!(
        refusal(&Disk::new(root.path()), &["a.game", "folder.game"]).ends_with("it is a folder")
    );
    assert!(read_text(&pipe).is_err() && write_atomically(&pipe, b"").is_err());
}

#[cfg(unix)]
#[test]
fn a_link_may_take_any_way_to_a_file_that_may_be_read() {
    let root = folder(&["in/a.game", "in/b.game", "shared/c.game"]);
    let path = |name: &str| root.path().join(name);
    for (link, target) in [
        ("in/absolute.game", path("in/b.game")),
        ("in/back.game", "../in/b.game".into()),
        ("in/shared", "../shared".into()),
        ("door", "in".into()),
    ] {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
    }
    let disk = Disk::new(root.path()).allowing(path("shared"));
    for reference in [
        "absolute.game",
        "back.game",
        "../in/b.game",
        path("door/b.game").to_str().unwrap(),
    ] {
        assert_eq!(
            follow(&disk, &["door/a.game", reference]).unwrap().text,
            "in/b.game",
            "{reference}"
        );
    }
    assert_eq!(
        follow(&disk, &["in/a.game", "shared/c.game"]).unwrap().text,
        "shared/c.game"
    );
}

#[test]
fn a_scenario_or_a_save_is_read_only_inside_the_tested_folder() {
    let root = folder(&["in/deep/a.play", "in/b.json", "private.json"]);
    let read =
        |name: &str| read_text_within(&root.path().join("in"), &root.path().join("in").join(name));
    assert_eq!(read("deep/a.play").unwrap(), "in/deep/a.play");
    assert_eq!(read("deep/../b.json").unwrap(), "in/b.json");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../private.json", root.path().join("in/link.json")).unwrap();
    for name in [
        "../private.json",
        "../gone.json",
        "gone.json",
        "gone/../../private.json",
        "link.json",
    ] {
        assert!(
            failure(read(name)).ends_with("is not a file in the folder being tested"),
            "{name}"
        );
    }
}

#[test]
fn names_compare_in_normal_form() {
    let whole = "ёж/мой";
    let split = "е\u{308}ж/мои\u{306}";
    for (stored, asked) in [(whole, split), (split, whole)] {
        let stored = format!("{stored}.game");
        let file = format!("{asked}.game");
        let root = folder(&["a.game", &stored]);
        let disk = Disk::new(root.path());
        assert_eq!(follow(&disk, &[&file]).unwrap().text, stored);
        assert_eq!(follow(&disk, &["a.game", &file]).unwrap().text, stored);
        assert_eq!(follow(&disk, &[&file, "мой.game"]).unwrap().text, stored);
        assert_eq!(read_text(&root.path().join(&file)).unwrap(), stored);
        assert_eq!(
            read_text_within(root.path(), &root.path().join(&file)).unwrap(),
            stored
        );
        assert!(refusal(&disk, &[asked]).ends_with("/мой.game`?"));
    }
}

#[test]
fn only_the_user_can_name_the_home_folder() {
    assert_eq!(
        expand_home("~/x/a.game"),
        dirs::home_dir().unwrap().join("x/a.game")
    );
    for plain in ["~a.game", "x/~/a.game", "./~/a.game"] {
        assert_eq!(expand_home(plain), Path::new(plain));
    }
    let root = folder(&["a.game", "~/b.game"]);
    assert_eq!(
        follow(&Disk::new(root.path()), &["a.game", "~/b.game"])
            .unwrap()
            .text,
        "~/b.game"
    );
    assert_eq!(
        follow(&Disk::new(root.path()).confined(), &["~/b.game"])
            .unwrap()
            .text,
        "~/b.game"
    );
}

#[test]
fn a_rule_file_has_a_smaller_limit_than_a_save() {
    let root = folder(&[]);
    let disk = Disk::new(root.path());
    let path = root.path().join("a.game");
    fs::write(&path, " ".repeat(MEGABYTE)).unwrap();
    assert!(follow(&disk, &["a.game"]).is_ok());
    fs::write(&path, " ".repeat(MEGABYTE + 1)).unwrap();
    assert_eq!(
        refusal(&disk, &["a.game"]),
        "too many bytes in the file `a.game`: the limit is 1 MB"
    );
    let text = read_text(&path).unwrap();
    assert!(
        follow(&Bundle::of("a.game", &text), &["a.game"])
            .unwrap_err()
            .past_limit
    );
    fs::File::create(&path).unwrap().set_len(1 << 30).unwrap();
    assert!(failure(read_text(&path)).ends_with("the limit is 32 MB"));
}

#[test]
fn a_missing_file_gets_a_hint() {
    let disk_root = folder(&[
        "my/odds.game",
        "my/odds/a.play",
        "my/points.rhai",
        "saved.game.txt",
    ]);
    let disk = Disk::new(disk_root.path());
    for (references, hint) in [
        (
            &["my/odds"][..],
            "a file is named with its ending: did you mean `my/odds.game`?",
        ),
        (
            &["my/ods.game"],
            "there is no file `my/ods.game`; did you mean `my/odds.game`?",
        ),
        (&["my/odds.game", "points"], "did you mean `points.rhai`?"),
        (&["saved.game"], "rename `saved.game.txt` to `saved.game`"),
        (&["zzz"], "a script of your own is named with its `.game`"),
    ] {
        assert!(
            refusal(&disk, references).ends_with(hint),
            "{}",
            refusal(&disk, references)
        );
    }
}

#[test]
fn built_ins_are_kept_apart_from_files() {
    for built_in::BuiltIn { name, text, .. } in built_ins() {
        let file = format!("{name}.game");
        let root = folder(&[&file]);
        let disk = Disk::new(root.path());
        let built_in = follow(&disk, &[&file, name]).unwrap();
        assert_eq!((&built_in.name, &built_in.text), (&file, &text::tidy(text)));
        assert_eq!(follow(&disk, &[&file]).unwrap().name, format!("./{file}"));
        assert!(refusal(&disk, &[name, &file]).starts_with("a built-in game cannot read"));
        fs::remove_file(root.path().join(&file)).unwrap();
        assert!(refusal(&disk, &[&file]).ends_with(&format!("did you mean `{name}`?")));
        assert!(
            refusal(&disk, &[&name.to_uppercase()]).ends_with(&format!("did you mean `{name}`?"))
        );
    }
}

#[test]
fn a_write_replaces_the_whole_file_and_leaves_nothing_else() {
    let root = folder(&["a.json"]);
    write_atomically(&root.path().join("a.json"), b"new").unwrap();
    assert_eq!(read_text(&root.path().join("a.json")).unwrap(), "new");
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
    let cause = |path: &Path| failure(write_atomically(path, b""));
    assert!(cause(&root.path().join("no/a.json")).ends_with("its folder does not exist"));
    assert!(cause(root.path()).ends_with("it is a folder"));
    assert_eq!(
        FileTrouble::from(std::io::Error::from(std::io::ErrorKind::StorageFull)),
        FileTrouble::DiskFull
    );
}

#[cfg(unix)]
#[test]
fn a_write_respects_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let root = folder(&["plain", "private", "locked"]);
    let path = |name: &str| root.path().join(name);
    let mode = |name: &str| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    fs::set_permissions(path("private"), PermissionsExt::from_mode(0o600)).unwrap();
    fs::set_permissions(path("locked"), PermissionsExt::from_mode(0o444)).unwrap();
    symlink("plain", path("link")).unwrap();
    write_atomically(&path("new"), b"").unwrap();
    write_atomically(&path("private"), b"").unwrap();
    assert_eq!((mode("new"), mode("private")), (mode("plain"), 0o600));
    assert!(failure(write_atomically(&path("locked"), b"")).ends_with("is read-only"));
    assert!(failure(write_atomically(&path("link"), b"")).contains("symbolic link"));
    assert_eq!(read_text(&path("link")).unwrap(), "plain");
}
