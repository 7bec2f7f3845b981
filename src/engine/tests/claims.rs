//! Runs a table of claims about small scripts.
//!
//! A table is made of paragraphs. Each has a script, and then rows of the form `? subject: step;
//! step`, each of which starts a new game. A script without a board, a deal, a move or an ending is
//! given a dull one. The steps are:
//!
//! - `with +variant`, `at BOARD`: start again so;
//! - `play MOVE, MOVE`, `resign SEAT`, `edit BOARD`;
//! - `EXPRESSION => VALUE`, or the same of `moves`, `layout`, `scores`, `result`, `title` or
//!   `about`;
//! - `seen EXPRESSION => VALUE`, as the player sees it, and `told EXPRESSION => WORDS`.

use super::{build, legal_on_both, play_on_both};
use crate::engine::{Answer, Game, State};
use crate::model::{Layout, Seat};
use crate::words::Language;

pub struct Row<'a> {
    pub subject: &'a str,
    script: String,
    steps: &'a str,
}

pub fn rows(table: &str) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    let lines: Vec<&str> = table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    for paragraph in lines.split(|line| line.is_empty()) {
        let (claims, script): (Vec<&str>, Vec<&str>) =
            paragraph.iter().partition(|line| line.starts_with("? "));
        for claim in claims {
            let (subject, steps) = claim[2..].split_once(": ").unwrap();
            rows.push(Row {
                subject,
                script: script.join("\n"),
                steps,
            });
        }
    }
    rows
}

/// Reports every claim that fails.
pub fn check(table: &str) {
    let rows = rows(table);
    let failures: Vec<String> = rows
        .iter()
        .filter_map(|row| Some(format!("{}: {}", row.subject, row.run().err()?)))
        .collect();
    assert!(
        !rows.is_empty() && failures.is_empty(),
        "\n{}",
        failures.join("\n")
    );
}

impl Row<'_> {
    pub fn uses(&self, word: &str) -> bool {
        let spaced = format!(" {} {} ", self.script, self.steps)
            .replace(|c: char| "\n(){},:;".contains(c), " ");
        !word.starts_with(char::is_alphabetic) && spaced.contains(word)
            || ["", "s", "es"]
                .iter()
                .any(|ending| spaced.contains(&format!(" {word}{ending} ")))
    }

    fn game(&self, variants: &str) -> Result<Game, String> {
        let dull = [
            "board 4 x 4",
            "deal d { }",
            "move wait { }",
            "end e { draw when turn_number > 999 }",
        ];
        let has = |item: &str| {
            self.script
                .lines()
                .any(|line| line.split(' ').next() == item.split(' ').next())
        };
        let missing = dull
            .into_iter()
            .filter(|item| !has(item) && !self.script.contains(" extends "));
        let script = missing.fold(self.script.clone(), |script, item| {
            format!("{script}\n{item}")
        });
        build(&script, variants).map_err(|error| Language::ENGLISH.say(error.brief()))
    }

    fn run(&self) -> Result<(), String> {
        assert!(self.steps.contains("=>"), "{} claims nothing", self.subject);
        let mut game = self.game("")?;
        let mut state = game.start(1).unwrap();
        for step in self.steps.split("; ") {
            if let Some((question, expected)) = step.split_once(" =>") {
                let answer = answer(&game, &state, question)?;
                if answer != expected.trim() {
                    return Err(format!(
                        "`{question}` is `{answer}`, not `{}`",
                        expected.trim()
                    ));
                }
                continue;
            }
            let layout = |text| Layout::parse(text, game.board()).unwrap();
            match step.split_once(' ').unwrap() {
                ("with", variants) => {
                    game = self.game(variants)?;
                    state = game.start(1).unwrap();
                }
                ("at", board) => state = game.start_from(layout(board), 1).unwrap(),
                ("edit", board) => state = game.rearrange(&state, layout(board)).unwrap(),
                ("resign", seat) => game
                    .resign(&mut state, Seat(seat.parse::<u8>().unwrap() - 1))
                    .unwrap(),
                ("play", moves) => {
                    for text in moves.split(", ") {
                        let mv = game
                            .find_move(&state, text)
                            .unwrap()
                            .ok_or(format!("{text} is illegal"))?;
                        play_on_both(&game, &mut game.runner(), &mut state, mv);
                    }
                }
                _ => panic!("`{step}` is not a step"),
            }
        }
        Ok(())
    }
}

fn spaced<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

fn answer(game: &Game, state: &State, question: &str) -> Result<String, String> {
    let english = Language::ENGLISH;
    let evaluated = |expression, see_all| {
        game.evaluate(state, expression, see_all)
            .map_err(|error| english.say(error.brief()))
    };
    let value = match question.split_once(' ').unwrap_or((question, "")) {
        ("moves", "") => {
            let moves = legal_on_both(game, &mut game.runner(), state);
            let mut texts: Vec<String> = moves
                .into_iter()
                .map(|mv| game.move_text(state, mv))
                .collect();
            texts.sort();
            return Ok(texts.join(", "));
        }
        ("layout", "") => return Ok(state.layout.text(game.board())),
        ("scores", "") => return Ok(spaced(state.scores())),
        ("result", "") => {
            return Ok(spaced(
                state
                    .outcomes()
                    .into_iter()
                    .flatten()
                    .map(|outcome| format!("{outcome:?}").to_lowercase()),
            ));
        }
        ("title", "") => return Ok(english.pick(game.title()).to_owned()),
        ("about", "") => {
            return Ok(game
                .rules()
                .about()
                .map_or("", |about| english.pick(about))
                .to_owned());
        }
        ("told", expression) => return Ok(english.say(evaluated(expression, true)?.told)),
        ("seen", expression) => evaluated(expression, false)?.value,
        _ => evaluated(question, true)?.value,
    };
    Ok(match value {
        Answer::Number(number) => number.to_string(),
        Answer::Truth(truth) => truth.to_string(),
        Answer::Card(card) => spaced(card.map(|(_, square)| square)),
        Answer::Numbers(numbers) => spaced(numbers),
        Answer::Squares(squares) => spaced(squares),
        Answer::Combinations(count) => count.to_string(),
    })
}
