//! What must hold at every step of seeded random games.

use std::collections::BTreeSet;

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

use super::{Engine, Position, Stack};

const MOST_MOVES: usize = 20;

/// Plays a random game of every game and every single variant. `test` is given its name and all its
/// positions.
fn for_random_games(seed: u64, mut test: impl FnMut(&mut Engine, &str, &[Position])) {
    let mut engine = Engine::start();
    let mut chance = Pcg64Mcg::new(seed.into());
    for name in Stack::allowed()
        .filter(|stack| stack.variants.len() <= 1)
        .map(|stack| stack.name())
    {
        let mut positions = vec![engine.deal(&name, chance.next_u64())];
        while let Some(last) = positions
            .last()
            .filter(|last| last.result.is_none() && positions.len() <= MOST_MOVES)
        {
            let text = &last.moves[(chance.next_u64() % last.moves.len() as u64) as usize];
            positions.push(engine.play(text));
        }
        test(&mut engine, &name, &positions);
    }
}

#[test]
fn undo_is_exact() {
    for_random_games(1, |engine, name, positions| {
        for earlier in positions.iter().rev().skip(1) {
            assert_eq!(engine.undo(), *earlier, "{name}");
        }
    });
}

#[test]
fn no_card_appears_or_changes_and_collected_cards_are_all_kept() {
    for_random_games(2, |_, name, positions| {
        let cards = |position: &Position| {
            position
                .cards()
                .into_iter()
                .map(|card| (card.owner, card.number))
        };
        for pair in positions.windows(2) {
            let mut before: Vec<_> = cards(&pair[0]).collect();
            for card in cards(&pair[1]) {
                let at = before.iter().position(|&known| known == card);
                before.swap_remove(
                    at.unwrap_or_else(|| panic!("{name}: {card:?} appeared in {}", pair[1].board)),
                );
            }
            let in_piles = |position: &Position| -> u64 {
                position
                    .piles
                    .iter()
                    .map(|pile| pile["size"].as_u64().unwrap())
                    .sum()
            };
            if name.starts_with("game18") || name.starts_with("game19") {
                assert_eq!(
                    before.len() as u64,
                    in_piles(&pair[1]) - in_piles(&pair[0]),
                    "{name}: {}",
                    pair[1].board
                );
            }
        }
    });
}

#[test]
fn the_texts_of_moves_and_boards_are_read_back_as_written() {
    for_random_games(3, |engine, name, positions| {
        for position in positions {
            assert_eq!(
                position.moves.iter().collect::<BTreeSet<_>>().len(),
                position.moves.len(),
                "{name}"
            );
        }
        let last = &positions[positions.len() - 1];
        for text in last.moves.iter().step_by(1 + last.moves.len() / 10) {
            let after = engine.play(text);
            // A card that goes to a square has left the one that it came from.
            if let Some((from, _)) = text.split_once('-').filter(|_| !text.contains(' ')) {
                let ranks = after.ranks();
                let rank = from[1..].parse::<usize>().unwrap() - usize::from(ranks.len() < 10);
                assert_eq!(
                    ranks[rank][usize::from(from.as_bytes()[0] - b'a')],
                    None,
                    "{name}: {text}"
                );
            }
            assert_eq!(engine.undo(), *last, "{name}: {text}");
        }
        for position in positions.iter().step_by(20) {
            assert_eq!(
                engine.set_up(name, &position.board).board,
                position.board,
                "{name}"
            );
        }
        assert_eq!(
            engine.set_up(name, &positions[0].board).moves,
            positions[0].moves,
            "{name}"
        );
    });
}
