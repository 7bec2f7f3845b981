//! The classic games against their known counts of move sequences.

use assert_cmd::Command;

const TABLES: [(&str, &[u64]); 5] = [
    ("breakthrough", &[22, 484, 11_132, 256_036, 6_182_818]),
    (
        "four-in-a-row",
        &[7, 49, 343, 2_401, 16_807, 117_649, 823_536],
    ),
    ("reversi", &[4, 12, 56, 244, 1_396, 8_200, 55_092, 390_216]),
    ("draughts", &[7, 49, 302, 1_469, 7_361, 36_768, 179_255]),
    ("gomoku", &[225, 50_400]),
];

#[test]
fn the_counts_are_the_known_ones() {
    for (game, counts) in TABLES {
        for (depth, count) in (1..).zip(counts) {
            let mut command = Command::new(env!("CARGO_BIN_EXE_opennum"));
            let output = command
                .args(["perft", game, &depth.to_string()])
                .assert()
                .success()
                .get_output()
                .clone();
            let last = String::from_utf8(output.stdout)
                .unwrap()
                .lines()
                .last()
                .map(str::to_owned);
            assert_eq!(last, Some(count.to_string()), "{game} at depth {depth}");
        }
    }
}
