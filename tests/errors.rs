//! One broken script for each message, with the source above what `opennum check` says of it.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn check(script: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
    command
        .arg("check")
        .arg(script.file_name().unwrap())
        .current_dir(script.parent().unwrap());
    command.env_remove("CLICOLOR_FORCE").output().unwrap()
}

#[test]
fn messages() {
    insta::glob!("errors/*.game", |script| {
        let output = check(script);
        let name = script.file_stem().unwrap().to_str().unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        let (status, opening) = if name.starts_with("warning-") {
            (0, "warning: ")
        } else {
            (1, "error: ")
        };
        assert!(
            output.status.code() == Some(status) && messages.starts_with(opening),
            "{name}: {messages}"
        );
        let source = fs::read_to_string(script).unwrap();
        insta::with_settings!({
            snapshot_path => "errors", snapshot_suffix => "", prepend_module_to_snapshot => false, omit_expression => true,
        }, {
            insta::assert_snapshot!(name, format!("{}\n-----\n{messages}", source.trim_end()));
        });
    });
}

#[test]
fn no_shipped_script_has_a_warning() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["scripts", "examples"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let is_game = |path: &Path| {
        path.extension().is_some_and(|ending| ending == "game") && !path.ends_with("library.game")
    };
    let scripts: Vec<_> = files
        .map(|file| file.unwrap().path())
        .filter(|path| is_game(path))
        .collect();
    assert!(scripts.len() >= 15);
    for script in scripts {
        let output = check(&script);
        let messages = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && messages.is_empty(),
            "{}: {messages}",
            script.display()
        );
    }
}

#[test]
fn a_script_may_be_typed_as_people_type() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("моя игра+1.game");
    let text = "\u{feff}Game «Моя игра»  # заметка\r\nBoard 8×8\r\nLet дальность\u{a0}= king “Ходит как король”\r\n\
                Deal армия { Each Player Shuffles 0..15 Over Own Ranks 1..2 }\r\n\
                MOVE шаг „Один шаг“ {\r\n\tMy cards go дальность to empty }\r\n\
                change turn_limit = 9\r\nEnd ничья { draw when stalled }\r\nVariant ферзь { change дальность = queen «Как ферзь» }";
    fs::write(&script, text).unwrap();
    let output = check(&script);
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}
