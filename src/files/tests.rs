//! The sandbox, tried on real folders.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;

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
    references[1..].iter().fold(first, |from, reference| files.open(reference, Some(&*from?)))
}

fn refusal(files: &dyn Files, references: &[&str]) -> String {
    crate::diagnostic::Error::from(follow(files, references).unwrap_err()).brief().to_string()
}

#[test]
fn a_script_reads_the_whole_tree_of_the_script_that_was_named() {
    let root = folder(&["мои игры/a+b.game", "мои игры/parts/base.game", "мои игры/points.rhai"]);
    let disk = Disk::new(root.path());
    let source = follow(&disk, &["./мои игры/a+b.game", "parts\\base.game", "../points.rhai"]).unwrap();
    assert_eq!((&*source.name, &*source.text), ("мои игры/points.rhai", "мои игры/points.rhai"));
    assert!(refusal(&disk, &["мои игры/parts/base.game", "../points.rhai"]).contains("leads outside"));
}

#[test]
fn a_refusal_is_the_same_whether_or_not_the_outside_file_exists() {
    let root = folder(&["in/a.game", "inner/secret.game"]);
    let secret = root.path().join("inner/secret.game");
    let references = ["../inner/secret.game", "../inner/secret", "../inner/secret.gam", secret.to_str().unwrap()];
    let refusals = || references.map(|reference| refusal(&Disk::new(root.path()), &["in/a.game", reference]));
    let before = refusals();
    fs::remove_dir_all(root.path().join("inner")).unwrap();
    assert_eq!(refusals(), before);
    assert!(before.iter().all(|refusal| refusal.contains("--allow FOLDER")), "{before:?}");
}

#[test]
fn the_user_can_allow_another_folder() {
    let root = folder(&["in/a.game", "shared/base.game", "other/b.game"]);
    let disk = Disk::new(root.path()).allowing(root.path().join("shared"));
    assert!(follow(&disk, &["in/a.game", "../shared/base.game"]).is_ok());
    assert!(refusal(&disk, &["in/a.game", "../shared/base.game", "../other/b.game"]).contains("leads outside"));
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
    let links =
        [("ok.game", "a.game"), ("b.game", "../out/b.game"), ("gone.game", "../out/gone.game"), ("out", "../out")];
    for (link, target) in links.into_iter().chain([("notes.game", "notes.txt"), ("round.game", "round.game")]) {
        std::os::unix::fs::symlink(target, root.path().join("in").join(link)).unwrap();
    }
    let disk = Disk::new(root.path());
    assert_eq!(follow(&disk, &["in/a.game", "ok.game"]).unwrap().text, "in/a.game");
    for reference in ["b.game", "gone.game", "out/b.game", "out/gone.game", "round.game"] {
        assert!(refusal(&disk, &["in/a.game", reference]).contains("leads outside"), "{reference}");
    }
    assert!(refusal(&disk, &["in/a.game", "notes.game"]).contains("does not lead to a script"));
    assert!(refusal(&disk, &["in/notes.game"]).contains("does not lead to a script"));
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_without_waiting() {
    let root = folder(&["folder.game/a"]);
    let pipe = root.path().join("pipe.game");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert!(refusal(&Disk::new(root.path()), &["pipe.game"]).ends_with("not an ordinary file"));
    assert!(refusal(&Disk::new(root.path()), &["folder.game"]).ends_with("it is a folder"));
    assert!(read_text(&pipe).is_err() && write_atomically(&pipe, b"").is_err());
}

#[test]
fn a_rule_file_has_a_smaller_limit_than_a_save() {
    let root = folder(&[]);
    let (disk, path) = (Disk::new(root.path()), root.path().join("a.game"));
    fs::write(&path, " ".repeat(MEGABYTE)).unwrap();
    assert!(follow(&disk, &["a.game"]).is_ok());
    fs::write(&path, " ".repeat(MEGABYTE + 1)).unwrap();
    assert_eq!(refusal(&disk, &["a.game"]), "too many bytes in the file `a.game`: the limit is 1 MB");
    let text = read_text(&path).unwrap();
    assert!(follow(&Bundle::of("a.game", &text), &["a.game"]).unwrap_err().past_limit);
    fs::File::create(&path).unwrap().set_len(1 << 30).unwrap();
    assert!(read_text(&path).unwrap_err().brief().to_string().ends_with("the limit is 32 MB"));
}

#[test]
fn a_missing_file_gets_a_hint() {
    let disk_root = folder(&["my/odds.game", "my/odds/a.play", "my/points.rhai", "saved.game.txt"]);
    let disk = Disk::new(disk_root.path());
    for (references, hint) in [
        (&["my/odds"][..], "a file is named with its ending: did you mean `my/odds.game`?"),
        (&["my/ods.game"], "there is no file `my/ods.game`; did you mean `my/odds.game`?"),
        (&["my/odds.game", "points"], "did you mean `points.rhai`?"),
        (&["saved.game"], "rename `saved.game.txt` to `saved.game`"),
        (&["zzz"], "a script of your own is named with its `.game`"),
    ] {
        assert!(refusal(&disk, references).ends_with(hint), "{}", refusal(&disk, references));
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
        assert!(refusal(&disk, &[&name.to_uppercase()]).ends_with(&format!("did you mean `{name}`?")));
    }
}

#[test]
fn a_bundle_is_readable_json_that_answers_as_the_disk_did() {
    let (script, hooks) = (Source::new("my/a.game", "one\ntwo\n"), Source::new("my/b.rhai", "три"));
    let mut bundle = Bundle::default();
    bundle.record("./my/a.game", None, &script);
    for reference in ["b.rhai", "./b.rhai", "b.rhai"] {
        bundle.record(reference, Some(&script), &hooks);
    }
    let json = serde_json::json!([
        { "name": "my/a.game", "opened": [{ "as": "./my/a.game" }], "lines": ["one", "two", ""] },
        {
            "name": "my/b.rhai",
            "opened": [{ "as": "b.rhai", "from": "my/a.game" }, { "as": "./b.rhai", "from": "my/a.game" }],
            "lines": ["три"],
        },
    ]);
    assert_eq!(serde_json::to_value(&bundle).unwrap(), json);
    let loaded: Bundle = serde_json::from_value(json).unwrap();
    assert_eq!(follow(&loaded, &["./my/a.game"]).unwrap(), script);
    assert_eq!(follow(&loaded, &["./my/a.game", "b.rhai"]).unwrap(), hooks);
    assert!(refusal(&loaded, &["Cargo.toml"]).contains("neither a built-in game nor"));
}

#[test]
fn a_write_replaces_the_whole_file_and_leaves_nothing_else() {
    let root = folder(&["a.json"]);
    write_atomically(&root.path().join("a.json"), b"new").unwrap();
    assert_eq!(read_text(&root.path().join("a.json")).unwrap(), "new");
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
    let cause = |path: &Path| write_atomically(path, b"").unwrap_err().brief().to_string();
    assert!(cause(&root.path().join("no/a.json")).ends_with("its folder does not exist"));
    assert!(cause(root.path()).ends_with("it is a folder"));
    assert_eq!(read::cause(&std::io::ErrorKind::StorageFull.into()), "the disk is full");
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
    assert!(write_atomically(&path("locked"), b"").unwrap_err().brief().to_string().ends_with("is read-only"));
    assert!(write_atomically(&path("link"), b"").unwrap_err().brief().to_string().contains("symbolic link"));
    assert_eq!(read_text(&path("link")).unwrap(), "plain");
}
