//! The classic games against their known counts of move sequences.

use assert_cmd::Command;

const TABLES: [(&str, &[u64]); 7] = [
    ("breakthrough", &[22, 484, 11_132, 256_036, 6_182_818]),
    (
        "four-in-a-row",
        &[7, 49, 343, 2_401, 16_807, 117_649, 823_536],
    ),
    ("reversi", &[4, 12, 56, 244, 1_396, 8_200, 55_092, 390_216]),
    ("draughts", &[7, 49, 302, 1_469, 7_361, 36_768, 179_255]),
    ("gomoku", &[225, 50_400]),
    ("chess", &[20, 400, 8_902, 197_281]),
    ("kalah", &[6, 35, 185, 942, 4_690, 23_233]),
];

const KIWIPETE: &str = "B4 . . . B6 . . B4 / B1 . B1 B1 B5 B1 B3 . / B3 B2 . . B1 B2 B1 . / . . . R1 R2 . . . / \
                        . B1 . . R1 . . . / . . R2 . . R5 . B1 / R1 R1 R1 R3 R3 R1 R1 R1 / R4 . . . R6 . . R4";

fn assert_counts(game: &str, options: &[&str], counts: &[u64]) {
    for (depth, count) in (1..).zip(counts) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
        command
            .args(["perft", game, &depth.to_string()])
            .args(options);
        let output =
            String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap();
        assert_eq!(
            output.lines().last(),
            Some(&*count.to_string()),
            "{game} at depth {depth}"
        );
    }
}

#[test]
fn the_counts_are_the_known_ones() {
    for (game, counts) in TABLES {
        assert_counts(game, &[], counts);
    }
}

#[test]
fn chess_has_the_known_counts_from_the_kiwipete_position() {
    assert_counts("chess", &["--board", KIWIPETE], &[48, 2_039, 97_862]);
}
