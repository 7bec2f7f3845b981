mod phrases;
mod secrecy;

use std::fmt::Write;

use crate::engine::{Game, Legality, Recipe, State};
use crate::files::Bundle;
use crate::model::{Card, Layout};
use crate::words::Language;

/// Hands, a stock, a die, a counter and a hook, for the answers that the built-in games never need.
const HANDS: &str = r#"game "Hands"
board 4 x 4
pile stock
pile hand for each player, seen by owner
counter fuel = 3 for each player
deal cards { shuffle 1..24 into stock  each player draws 3 from stock into hand  scatter 30..33 face down over board }
before turn dice { roll 1..6 }
move play { put one of my hand on empty  if fuel > 0  do subtract 1 from fuel }
move gamble { put top of stock face down on empty }
move guard { pick empty  if every c in enemy open cards: rank of c != rank of picked }
move bid { pick one of 1..3  do add picked to fuel }
move peek { pick hidden cards  do flip picked face up }
move take { my open cards go king capturing enemy open cards  if count(my hand where number > 12) < 3 and fair(card, target) }
move trade { my open cards go rook swapping with hidden cards }
after turn refill { refill my hand to 3 from stock }
end spent { when no stock or turn_number > 40  the highest count(my cards), then the lowest fuel wins }
rhai { fn fair(a, b) { a + b < 40 } fn first(numbers) { if numbers.len() > 0 { numbers[0] } else { 0 } } }
"#;

/// Holes, secrets in the way, and each kind of condition.
const ODDS: &str = r#"game "Odds"
board 5 x 3 without c1
deal d { put 1..2 on a1..b1 }
let odd(n) = not (n mod 2 == 0 or n < 0)
move glide { my (cards except numbered 0) go rook to empty }
move vault { my cards go hop right over cards to empty }
move win { my cards go king capturing enemy cards  if card > target }
move lose { my cards go king capturing enemy cards  if card <= target }
move trade { my cards go knight swapping with cards  if target > card  if rank of target == 3 }
move leave { my cards go king off any edge  if odd(card) }
move mark { pick cards  if picked in (1, 2)  if afterwards(count(cards) == 9) }
move wish { pick one of 1..2  if (any empty on rank 1) and cannot glide }
turn glide or vault or win or lose or trade or leave or mark
end e { draw when stalled }
"#;

/// Teams, kinds, suits, a track, a marker and the longest capture.
const LAIRS: &str = r#"game "Lairs"
board 5 x 5
players 4 seated south, north, south, north
teams (red, green), (blue, yellow)
suits cups "♥" called "cups" ru "кубки", clubs "♣"
kind wolf = 11 shown "W"  kind hare = 12 shown "H" called "hare" ru "русак"
track road = a1..e1, e2..e5
marker den
pile hand for each player, seen by team
deal d { each player adds (2 of cups, wolf of clubs) to my hand }
move jump { my hare go hop all over enemy cards to empty  do remove hopped }
move trot { my wolf go 2 along road to empty  if finally(no enemy hare on king from it) }
move bite { my wolf go king attacking enemy cards  if target == hare or suit of card == suit of target  do remove target }
move lay { put one of my hand on empty  if no (my hand where suit == cups) or card == cups }
move call { pick one of suits except clubs  if any ally cards }
move look { pick one of straights  if picked != north }
turn (the longest (jump then repeat jump by it)) or trot or bite or lay or call or look
end e { draw when turn_number > 40 }
end hunted { lose when no team wolf and team score < 1 }
"#;

fn game(name: &str) -> Game {
    let script = if name == "odds.game" {
        Bundle::of(name, ODDS)
    } else if name == "lairs.game" {
        Bundle::of(name, LAIRS)
    } else {
        Bundle::of("hands.game", HANDS)
    };
    Game::build(&Recipe::parse(name), &script).unwrap()
}

/// The deal of seed 1, or else cards such as `a1=R5`.
fn position(game: &Game, cards: &str) -> State {
    let mut layout = Layout::default();
    for (square, card) in cards
        .split_whitespace()
        .map(|entry| entry.split_once('=').unwrap())
    {
        layout.put(
            game.board().square(square).unwrap(),
            Card::parse(card).unwrap(),
        );
    }
    if cards.is_empty() {
        game.start(1)
    } else {
        game.start_from(layout, 1)
    }
    .unwrap()
}

fn why(language: Language, game: &Game, state: &State, text: &str) -> String {
    match game.why(state, text) {
        Ok(Legality { legal, reasons }) => {
            let lines: Vec<String> = reasons.iter().map(|reason| language.say(reason)).collect();
            format!(
                "{}: {}",
                if legal { "legal" } else { "illegal" },
                lines.join(" | ")
            )
        }
        Err(error) => language.say(error.brief()),
    }
}

fn evaluate(language: Language, game: &Game, state: &State, expression: &str) -> String {
    language.say(
        game.evaluate(state, expression, false)
            .map_or_else(|error| error.brief(), |value| value.told),
    )
}

/// Each step is `why MOVE`, `eval EXPRESSION` or a move to play. Line numbers are left out.
fn transcript(cases: &[(&str, &str, &str)]) -> String {
    Language::all()
        .map(|language| transcript_in(language, cases))
        .collect()
}

fn transcript_in(language: Language, cases: &[(&str, &str, &str)]) -> String {
    let mut text = String::new();
    for (name, cards, steps) in cases {
        let game = game(name);
        let mut state = position(&game, cards);
        writeln!(text, "\n{name} {cards}").unwrap();
        for step in steps.split("; ") {
            let answer = match step.split_once(' ') {
                Some(("why", text)) => why(language, &game, &state, text),
                Some(("eval", expression)) => evaluate(language, &game, &state, expression),
                _ => {
                    let mv = game
                        .find_move(&state, step)
                        .unwrap()
                        .unwrap_or_else(|| panic!("{text}{step} is illegal"));
                    let events = game.narrate(&mut state, mv).unwrap().events;
                    let conclusion = game
                        .conclusion(&state)
                        .map(|conclusion| language.say(conclusion));
                    events
                        .iter()
                        .map(|event| language.say(event))
                        .chain(conclusion)
                        .collect::<Vec<_>>()
                        .join(" | ")
                }
            };
            writeln!(text, "  {step} -> {answer}").unwrap();
        }
    }
    regex::Regex::new(r"\.game:\d+")
        .unwrap()
        .replace_all(&text, ".game")
        .into_owned()
}

#[test]
fn an_answer_cites_the_line_of_its_rule() {
    let line = |game: &Game, words: &str| {
        let script = &game.rule_texts()[0].source.source.text;
        1 + script
            .lines()
            .position(|line| line.contains(words))
            .unwrap()
    };
    let twelve = game("game12");
    assert_eq!(
        why(
            Language::ENGLISH,
            &twelve,
            &position(&twelve, "d4=R5 d5=B9 a1=R0 h8=B0"),
            "d4-d5"
        ),
        format!(
            "illegal: 5 cannot take 9: 5 is not larger, and they share no digit (game12.game:{})",
            line(&twelve, "if beats")
        )
    );
    let thirteen = game("game13");
    assert_eq!(
        why(
            Language::ENGLISH,
            &thirteen,
            &position(&thirteen, "c4=R9 d5=B5 a1=R1"),
            "a1-a2"
        ),
        format!(
            "illegal: a capture is compulsory: c4-d5 (game13.game:{})",
            line(&thirteen, "turn capture")
        )
    );
}

#[test]
fn the_rulebooks_games() {
    let answers = transcript(&[
        (
            "game11",
            "e8=R5 a4=R7 h1=B9",
            "why e8-off; why a4-off; why pass; e8-off; h1-off; why a4-a5",
        ),
        (
            "game11+queen",
            "a1=R5 a4=B7 d4=B15",
            "why a1-a6; why a1-b3; why a1-a4; why a1-off; a1-d4",
        ),
        (
            "game12",
            "d4=R20 d5=B12 e4=R5 e5=B9 f5=B15 a1=R0 h8=B0",
            "why d4-d5; why e4-e5; why e4-f5; why d4-e4; why d4-d6; why d5-d6; why b2-b3; why d4-off; why d4-j9; \
             why step; why flip e4; why d4; eval beats(5, 15); eval beats(5, 9); eval my cards; eval total(my cards); d4-d5",
        ),
        (
            "game12+shuffled",
            "d4=R0? d5=B3 e5=B0?",
            "why d4-d5; why d4-e5; eval number of d4; eval numbered 0; d4-e5",
        ),
        (
            "game13",
            "c4=R9 d5=B5 a1=R1 h7=B2",
            "why a1-a2; why c4-c3; why c4-d5; c4-d5; why h7-h8",
        ),
        ("game13", "a8=R9 h1=B5", "why pass; why a8-a7; pass; pass"),
        (
            "game14",
            "c3=R31 d4=B20 e4=B33 e1=R0? e2=B1 e8=B0?",
            "why c3-d4; why e1-e2; c3-c4; eval combination; eval last_card",
        ),
        (
            "game15",
            "a1=R10 b1=R11 c3=B21 d3=B31 h8=B0",
            "why a1-a2; why b1-c3; b1-b3",
        ),
        (
            "game16",
            "a4=R1 b5=B11 c5=R21 h7=B2",
            "why pass; why a4-a3; a4-a5; h7-h6",
        ),
        (
            "game17",
            "a1=R10 b2=R11 d4=B22 h8=B33",
            "why a1-e5; why a1-a3; why a1-b2; a1-e5",
        ),
        (
            "game18",
            "a1=R1 b5=R11 c5=B21 h1=B3",
            "why a1-a2; why a1-a5; why pass; a1-a5; why pass",
        ),
        (
            "game19+points",
            "a1=5 b1=15 e4=25? h8=9?",
            "why flip a1; why flip d4; why a1-a2; why stay; why flip; why flp e4; why pass; flip e4; why flip h8; \
             why e4-e5; why a1-a2; why e4-c1; why stay; e4-c1; flip h8",
        ),
        (
            "game19+notation-bonus",
            "f1=5 f2=15 f3=25? j9=9?",
            "flip f3; stay",
        ),
        (
            "game20",
            "a1=R1 b1=B2 c1=R3 a3=R7 b3=R17 c3=R27 h8=B9",
            "why take a1-c1; why take c1-a1; why take a3-c3; why take a1-h8; why take a1; why c3-h1; take a1-c1",
        ),
        (
            "game20+solitaire",
            "a1=1 b1=2 h8=3",
            "h8-c1; why c1-d1; why pass; take a1-c1",
        ),
    ]);
    insta::assert_snapshot!(answers);
}

#[test]
fn games_whose_cards_are_all_alike() {
    // Those of draughts only start so: a rule renumbers them.
    let answers = transcript(&[
        (
            "reversi",
            "",
            "why put a1; why put d4; why put d3; why d4-d5; put d3",
        ),
        ("four-in-a-row", "a1=R1 b1=R1 c1=R1", "why put d3; put d1"),
        (
            "breakthrough",
            "a4=R1 a5=B1 b5=B1",
            "why a4-a5; a4-b5; a5-a4",
        ),
        (
            "draughts",
            "b4=R1 c5=B1 e7=B1 a1=R1 h8=B1",
            "why a1-c3; why a1-b2; b4-d6; why a1-b2; why pass; d6-f8",
        ),
    ]);
    insta::assert_snapshot!(answers);
}

#[test]
fn piles_dice_counters_and_hooks() {
    let answers = transcript(&[(
        "hands.game",
        "a1=R20 b1=B22 a2=B3 d1=30? d4=31?",
        "eval my hand; eval enemy hand; eval count(stock); why play 25 c3; why play c3; why bid 7; why guard c1; eval groups of my cards by king; why peek a1; \
         why a1-b1; why a1-a2; why gamble a1; a1-a2; b1-d1; bid 2; gamble c3; peek d4",
    )]);
    insta::assert_snapshot!(answers);
}

#[test]
fn holes_and_secrets_in_the_way() {
    let answers = transcript(&[(
        "odds.game",
        "a1=R2 b1=R4 b2=B3? a3=R7? c2=B9? b3=B5?",
        "why b1-c1; why c1-b1; why mark c1; why b1-d1; why b1-e1; why a1-a2; why a1-e3; why a1-b2; why a1-c2; why a1-b3; \
         why a3-c2; why a3-b1; why a3-off; why a1-off; why mark b1; why mark a1; why wish 1; why wish 01; eval odd(3); eval count(cards) == 5; \
         eval any my cards; eval some c in open cards: c > 3",
    )]);
    insta::assert_snapshot!(answers);
}

#[test]
fn names_teams_tracks_and_arranging() {
    insta::assert_snapshot!(transcript(&[
        (
            "lairs.game",
            "a1=R111 b2=B205 d2=B212 e1=G102 a3=R112 b4=B103 b3=Y104 d4=Y106",
            "why a3-c5; why a3-c3; why a1-d1; why a1-c1; why a1-b2; why lay W♣ c3; why lay 2♥ c3; why lay 9♥ c3; \
             why call clubs; why call cups; why look north; why look east; why look north_east; eval any ally wolf; eval team score > 2",
        ),
        (
            "chess",
            "",
            "why e2-d3; why e1-g1; why g1-g3; e2-e4; e7-e5; d1-h5; why f7-f6; why b8-c6"
        ),
        (
            "hidden-armies",
            "",
            "why a1-a2; why arrange flag a4; arrange flag a1; why arrange flag b1"
        ),
    ]));
}
