//! Replays the recorded games.

use serde_json::json;

use super::Engine;

#[test]
fn every_recorded_game_has_the_same_moves_and_the_same_end() {
    let mut engine = Engine::start();
    let mut games = 0;
    for (index, line) in include_str!("records.txt")
        .lines()
        .enumerate()
        .filter(|(_, line)| !line.starts_with('#'))
    {
        let [game, players, first, steps, last, result, scores] =
            line.split(" | ").collect::<Vec<_>>()[..]
        else {
            panic!("line {} is not a record", index + 1);
        };
        let place = format!("{game} on line {}", index + 1);
        let players: usize = players.parse().unwrap();
        let mut position =
            engine.ask(&json!({ "cmd": "new", "game": game, "players": players, "board": first }));
        for step in steps.split(", ") {
            let text = step.splitn(3, ' ').last().unwrap();
            assert_eq!(
                format!("{} {} {text}", position.turn, position.moves.len()),
                step,
                "{place}: {position:?}"
            );
            position = engine.play(text);
        }
        assert_eq!(
            (position.board.as_str(), position.moves.len()),
            (last, 0),
            "{place}"
        );
        assert_eq!(
            position.result.unwrap_or_default().join(" "),
            result,
            "{place}"
        );
        if scores != "-" {
            assert_eq!(
                position
                    .scores
                    .iter()
                    .map(i64::to_string)
                    .collect::<Vec<_>>()
                    .join(" "),
                scores,
                "{place}"
            );
        }
        games += 1;
    }
    assert_eq!(games, 222);
}
