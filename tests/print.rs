//! `opennum print`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

/// The exit status and standard error.
fn print(folder: &Path, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
    let output = command
        .current_dir(folder)
        .arg("print")
        .args(arguments.split_whitespace())
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn printed(folder: &Path, arguments: &str) -> Vec<u8> {
    assert_eq!(
        print(folder, &format!("{arguments} --out kit.pdf")),
        (0, String::new()),
        "{arguments}"
    );
    fs::read(folder.join("kit.pdf")).unwrap()
}

#[test]
fn the_commands_of_the_manual_write_pdfs() {
    let folder = TempDir::new().unwrap();
    let manual =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/print.md")).unwrap();
    let commands = manual
        .lines()
        .filter_map(|line| line.strip_prefix("opennum print ")?.split(" --out ").next());
    let kits: Vec<Vec<u8>> = commands
        .map(|arguments| printed(folder.path(), arguments))
        .collect();
    assert!(
        kits.len() >= 3
            && kits
                .iter()
                .all(|kit| kit.starts_with(b"%PDF-") && kit.trim_ascii_end().ends_with(b"%%EOF"))
    );
}

#[test]
fn the_same_command_writes_the_same_file() {
    let folder = TempDir::new().unwrap();
    assert!(printed(folder.path(), "game15") == printed(folder.path(), "game15"));
    assert!(printed(folder.path(), "game15") != printed(folder.path(), "game15 --seed 2"));
}

#[test]
fn every_page_is_the_size_of_the_paper() {
    let folder = TempDir::new().unwrap();
    for (arguments, size) in [
        ("game11+inverse", [595.0, 842.0]),
        ("game11+inverse --paper Letter", [612.0, 792.0]),
    ] {
        let kit = printed(folder.path(), arguments);
        let kit = String::from_utf8_lossy(&kit);
        let boxes = kit
            .split("/MediaBox [0 0 ")
            .skip(1)
            .map(|rest| rest.split(']').next().unwrap());
        let sizes: Vec<Vec<f32>> = boxes
            .map(|sides| {
                sides
                    .split(' ')
                    .map(|side| side.parse::<f32>().unwrap().round())
                    .collect()
            })
            .collect();
        assert!(
            sizes.len() >= 12 && sizes.iter().all(|page| *page == size),
            "{sizes:?}"
        );
    }
}

#[test]
fn characters_that_the_font_lacks_are_named() {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("моя.game"),
        "game \"Игра 棋\" extends game12",
    )
    .unwrap();
    let (status, warning) = print(folder.path(), "моя.game --out kit.pdf");
    assert!(
        status == 0 && warning.starts_with("warning") && warning.contains(": 棋 (U+68CB)\n"),
        "{warning}"
    );
}

#[test]
fn refusals_leave_the_old_file_alone() {
    let folder = TempDir::new().unwrap();
    let many = "game \"\" extends game12 pile stock deal more { shuffle 1..6000 into stock }";
    fs::write(folder.path().join("many.game"), many).unwrap();
    fs::write(folder.path().join("kit.pdf"), "old").unwrap();
    for (arguments, status, words) in [
        (
            "many.game --out kit.pdf",
            1,
            "too many cards in a kit: the limit is 5000",
        ),
        ("game12+quen --out kit.pdf", 1, "queen"),
        ("game12 --out many.game", 1, "many.pdf"),
        ("game12 --set small --out kit.pdf", 2, "cannot be used with"),
        ("--set huge --out kit.pdf", 2, "small, big or inverse"),
        ("game12 --square 5 --out kit.pdf", 2, "from 20 to 80"),
        ("--out kit.pdf", 2, "GAME"),
    ] {
        let (got, message) = print(folder.path(), arguments);
        assert!(
            got == status && message.contains(words),
            "{arguments}: {got}, {message}"
        );
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("kit.pdf")).unwrap(),
        "old"
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("many.game")).unwrap(),
        many
    );
}
