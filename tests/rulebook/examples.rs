//! The rulebook's own examples.

use super::Engine;

/// A square board from cards such as `a1=R5`. Its ranks are printed from 0 if it has ten.
fn board(side: usize, cards: &str) -> String {
    let mut cells = vec![vec!["."; side]; side];
    for (square, card) in cards.split(' ').map(|entry| entry.split_once('=').unwrap()) {
        let rank = square[1..].parse::<usize>().unwrap() - usize::from(side < 10);
        cells[side - 1 - rank][usize::from(square.as_bytes()[0] - b'a')] = card;
    }
    cells
        .iter()
        .map(|rank| rank.join(" "))
        .collect::<Vec<_>>()
        .join(" / ")
}

#[test]
fn a_card_beats_a_smaller_one_or_one_with_a_shared_digit() {
    let mut engine = Engine::start();
    let cases = [
        (5, 15, true),
        (5, 9, false),
        (10, 9, true),
        (10, 11, true),
        (9, 9, true),
        (9, 10, false),
        (5, 10, false),
    ];
    for (card, target, beats) in cases {
        for game in ["game11", "game12", "game13"] {
            let position = engine.set_up(
                game,
                &board(8, &format!("d4=R{card} d5=B{target} a1=R0 h8=B0")),
            );
            assert_eq!(
                position.offers("d4-d5"),
                beats,
                "{card} and {target} in {game}"
            );
        }
    }
    assert!(
        !engine
            .set_up("game11+digits-only", &board(8, "d4=R10 d5=B9"))
            .offers("d4-d5")
    );
}

#[test]
fn thirty_one_twenty_and_thirty_three_read_one_two_three() {
    let mut engine = Engine::start();
    engine.set_up("game14", &board(8, "c3=R31 d4=B20 e4=B33 e1=R0? e8=B0?"));
    assert_eq!(engine.play("c3-c4").board, board(8, "c4=R31 e1=R0? e8=B0?"));
    // A face-down card breaks the line.
    engine.set_up("game14", &board(8, "c3=R31 d4=B20? e4=B33 e1=R0?"));
    assert_eq!(
        engine.play("c3-c4").board,
        board(8, "c4=R31 d4=B20? e4=B33 e1=R0?")
    );
}

#[test]
fn a_combination_scores_the_sum_of_its_digits() {
    let mut engine = Engine::start();
    let cases = [
        ("game19", 8, "a1=5 b1=15 c1=25? h8=9?", "c1", 3),
        ("game19+points", 8, "a1=0 b1=1 c1=2? h8=9?", "c1", 3),
        ("game19+points", 8, "a1=5 b1=15 c1=25? h8=9?", "c1", 15),
        (
            "game19+notation-bonus",
            10,
            "f1=5 f2=15 f3=25? j9=9?",
            "f3",
            30,
        ),
        (
            "game19+notation-bonus",
            10,
            "a0=0 b1=1 c2=2? j9=9?",
            "c2",
            9,
        ),
        (
            "game19+notation-signed",
            10,
            "a5=5 b5=15 c5=25? j9=9?",
            "c5",
            0,
        ),
    ];
    for (game, side, cards, flipped, points) in cases {
        engine.set_up(game, &board(side, cards));
        let mut position = engine.play(&format!("flip {flipped}"));
        if position.offers("stay") {
            position = engine.play("stay");
        }
        assert_eq!(position.scores, [points, 0], "{game}: {cards}");
    }
}
