//! Changes one word, number or operator of a rule at a time, and expects the prose to change with
//! it.

use regex::Regex;

use super::{EVERYTHING, PARTNERS, load, text};
use crate::files::built_ins;
use crate::prose::Voice;
use crate::words::Language;

/// Each stands in for the one before it.
const SWAPS: [&[&str]; 35] = [
    &["my", "enemy", "my"],
    &["open", "hidden", "open"],
    &["own", "far", "own"],
    &["any", "no", "any"],
    &["or", "and", "or"],
    &["win", "lose", "draw", "win"],
    &["highest", "lowest", "highest"],
    &["king", "queen", "rook", "knight", "king"],
    &[
        "forward",
        "slant",
        "diagonals",
        "straights",
        "all",
        "forward",
    ],
    &["step", "slide", "step"],
    &["dark", "light", "dark"],
    &["up", "down", "up"],
    &["can", "cannot", "can"],
    &["some", "every", "some"],
    &["everyone", "someone", "everyone"],
    &["file", "rank", "file"],
    &["count", "total", "count"],
    &["card", "target", "card"],
    &["red", "blue", "red"],
    &["then", "else", "or"],
    &["remove", "convert", "collect", "remove"],
    &["ally", "team", "enemy"],
    &["owner", "others", "everyone"],
    &["wolf", "fox", "witch", "wolf"],
    &["cups", "clubs", "coins", "cups"],
    &["suit", "value", "suit"],
    &["finally", "afterwards", "finally"],
    &["attacking", "capturing", "attacking"],
    &["arranges", "shuffles"],
    &["prime", "perfect_square", "even", "odd", "prime"],
    &["gcd", "lcm", "power", "logarithm", "gcd"],
    &["root", "squared", "digit_sum", "reversed", "root"],
    &["except", "on", "except"],
    &["==", "!=", "<", "<=", ">", ">=", "=="],
    &["mod", "+", "-", "*", "/", "mod"],
];

/// Mutants that play just as their originals do: nothing is concealed, the deck has no 4, and a
/// `blocked by` makes a `step` the same as a `slide`.
const EQUIVALENT: [&str; 4] = [
    "flip concealed face up",
    "quaternary except 0..4",
    "step all up to card blocked by",
    "step all up to tower blocked by",
];

fn mutated(token: &str) -> Option<String> {
    let swap = SWAPS
        .iter()
        .flat_map(|row| row.windows(2))
        .find(|pair| pair[0] == token);
    let number = token
        .parse::<u32>()
        .ok()
        .map(|number| (number + 1).to_string());
    number.or(swap.map(|pair| pair[1].to_owned()))
}

/// Tries every `stride`th mutant. Gives how many load, and the lines of those among them whose
/// prose is as it was.
fn mutate(script: &str, stride: usize) -> (usize, Vec<String>) {
    let tokens = Regex::new(r#"#.*|"[^"]*"|[\w?]+|[=!<>]=|[-+*/<>]"#).unwrap();
    let game = load("test.game", script).unwrap();
    let told = |game: &_| {
        Language::all()
            .map(|language| text(game, language, Voice::Generated))
            .collect::<Vec<_>>()
    };
    let before = told(&game);
    let is_in_force = |at: usize| {
        game.rule_texts()
            .iter()
            .any(|rule| rule.definition.content.range.contains(&at))
    };
    let places = tokens
        .find_iter(script)
        .filter(|token| is_in_force(token.start()));
    let mut loaded = 0;
    let mut unnoticed = Vec::new();
    for (token, new) in places
        .filter_map(|token| Some((token, mutated(token.as_str())?)))
        .step_by(stride)
    {
        let mutant = [&script[..token.start()], &new, &script[token.end()..]].concat();
        let Some(changed) = load("test.game", &mutant) else {
            continue;
        };
        loaded += 1;
        if told(&changed)
            .iter()
            .zip(&before)
            .any(|(after, before)| after == before)
        {
            let line = script[..token.start()].matches('\n').count();
            unnoticed.extend(mutant.lines().nth(line).map(|line| line.trim().to_owned()));
        }
    }
    (loaded, unnoticed)
}

#[test]
fn the_prose_changes_with_the_rules() {
    let shipped = built_ins().iter().map(|built_in| mutate(built_in.text, 3));
    let results: Vec<_> = shipped
        .chain([mutate(EVERYTHING, 11), mutate(PARTNERS, 3)])
        .collect();
    let loaded: usize = results.iter().map(|(loaded, _)| loaded).sum();
    assert!(loaded > 150, "only {loaded} mutants load");
    let unnoticed: Vec<&String> = results
        .iter()
        .flat_map(|(_, unnoticed)| unnoticed)
        .collect();
    let is_equivalent = |line: &&String| EQUIVALENT.iter().any(|same| line.contains(same));
    assert!(
        unnoticed.iter().all(is_equivalent),
        "of {loaded}: {unnoticed:#?}"
    );
}
