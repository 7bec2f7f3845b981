//! Two games that differ only in what a seat cannot know must tell that seat the same.

use crate::diagnostic::Message;
use crate::engine::{Game, Move, Recipe, State};
use crate::files::Bundle;
use crate::model::{Chance, Seat};
use crate::words::Language;

/// No rule in these lets a secret decide anything that can be seen, except by showing a card.
const SCRIPTS: [&str; 6] = [HANDS, REASONS, BIDS, ARMIES, LOOKING_AHEAD, LEAVINGS];

const HANDS: &str = r#"game "Hands" board 3 x 2 players 3
pile stock
pile hand for each player, seen by owner
pile discards
pile table, seen by everyone
deal d { shuffle 10..49 into stock  each player draws 4 from stock into hand }
move toss { pick one of my hand  do give picked from my hand to discards  score 2 }
move burn { pick one of my hand  do remove picked from my hand }
move gift { pick one of my hand  do give picked from my hand to enemy hand }
move show { pick one of my hand  do give picked from my hand to table }
move lay { put one of my hand face down on empty }
move sweep { pick cards  do collect picked }
move recycle { do shuffle discards into stock  add my collected to table }
after turn refill { refill my hand to 3 from stock }
end e { when turn_number > 25 or (total(my hand) < 0 saying "a hand of {turn_number}")  the highest 0 * total(my hand) + score wins }
"#;

const REASONS: &str = r#"game "Reasons" board 3 x 1
pile hand for each player, seen by owner
pile discards
change pile collected for each player, seen by owner
deal d { each player shuffles 10..29 into my hand  put 55 face down on a1 }
move toss { pick one of my hand  do give picked from my hand to discards  score h(move)  score k(my hand)
            score k(discards)  score k(enemy hand)  score k(picked..picked)  score enemy k(my hand) }
move lay { put one of my hand face down on empty  do score h(move)  swap it, a1  convert hidden cards  shuffle cards }
move sweep { pick cards  do collect picked  score g(game) }
move tally { do for each n in my hand { score k(n..n) }  score (if total(cards) mod 2 == 0 then k(1..1) else k(2..2)) }
before turn echo { score h(move) }
end e { draw when turn_number > 20 }
rhai {
  fn h(m) { #{points: 1, reason: `move ${m.number}`} }
  fn k(l) { #{points: 1, reason: `list ${l}`} }
  fn g(game) { #{points: 1, reason: `piles ${game.collected}`} }
  fn number_of(m) { m.number ?? 0 }
  fn first(l) { if l.len > 0 { l[0] } else { 0 } }
}
"#;

const BIDS: &str = r#"game "Bids" board 3 x 2
pile bids for each player, seen by owner
deal d { put 11 face down on a1 }
move bid { pick one of 10..19  do add picked to my bids }
move plant { put one of 10..19 face down on empty  do swap it, a1 }
move think { pick one of 10..19 }
move bury { put idea face down on empty  do score k(idea..idea) }
move write { pick one of 10..19  do renumber hidden cards to picked }
move alter { pick one of 10..19  do renumber a1 to picked }
move clear { do remove cards except a1 }
turn bid or plant or (think as idea then bury) or write or alter or clear
before turn recall { score h(move) }
after turn echo { score k(idea..idea) }
end e { draw when turn_number > 20 }
rhai { fn k(l) { #{points: 1, reason: `list ${l}`} }  fn h(m) { #{points: 1, reason: `move ${m.number}`} } }
"#;

const ARMIES: &str = r#"game "Armies" board 3 x 3
deal d { each player shuffles 10..12 face down over own rank 1  put 15 for nobody on b2 }
move step { my cards go king to empty }
move win { my cards go king capturing cards except my cards  if card > target }
move lose { my cards go king capturing cards except my cards  if card <= target }
move leap { my (cards where number > 99) go knight to empty  if rank of target == 9 }
move rally { pick my cards  if picked > 99  if file of picked == 9 }
move wave { pick cards  if enemy first(numbers of cards) > 99 }
move rest { do score 0 * count(heavy) + 1 }
pattern heavy { line of 2 (cards where number mod 2 == 0) }
turn (win or lose) else (step or leap or rally or wave or rest)
end e { draw when turn_number > 20 }
rhai { fn first(l) { if l.len > 0 { l[0] } else { 0 } } }
"#;

const LOOKING_AHEAD: &str = r#"game "Looking ahead" board 4 x 2
pile stock
pattern pair { line of 2 open cards  read digits(card)  each next == previous }
pattern trio { line of 3 cards }
deal d { shuffle 10..49 into stock  put (11, 21) on a1..b1  shuffle 30..31 face down over c1..d1 }
move draw { put top of stock on empty  if it would form pair or true }
move blind { put top of stock face down on empty  if it would form trio }
move turn_up { flip hidden cards face up  if afterwards(number of it > 99) or afterwards(any pair) or true }
move lucky { flip hidden cards face up  if afterwards(any pair where total > 99) }
move hide { flip open cards face down }
move take { pick trio  do score count(picked)  remove picked }
end e { draw when turn_number > 15 }
"#;

const LEAVINGS: &str = r#"game "Leavings" board 3 x 2
pile heap, seen by everyone
pile hand for each player, seen by owner
deal d { each player shuffles 10..12 face down over own rank 1 }
move take { my cards go king capturing enemy cards  do score 0 * total(removed) + k(removed) }
move leave { my cards go step ahead off the far edge }
move step { my cards go king to empty }
move heap_up { pick cards  do collect picked into heap }
move lift { if any heap  do draw 1 from heap into my hand }
move more { if any empty  do scatter 20..20 face down over empty }
end e { draw when turn_number > 20 }
rhai { fn k(l) { #{points: 1, reason: `list ${l}`} } }
"#;

const EXPRESSIONS: &str = "total(cards); numbers of cards; cards where number mod 2 == 0; numbered 11; a1; it; last_card; \
    removed; combination; pair; trio; heavy; groups of cards by king; some c in cards: c == 11; highest(cards) > 11; \
    can move; can lucky; can win; idea; stock; top of stock; enemy hand; red hand; blue bids; discards; heap; \
    top of heap; distinct(enemy hand); 11 in enemy hand; enemy collected; h(move); number_of(move); enemy k(my hand); \
    enemy first(my hand) > 20; enemy g(game); k(removed); everyone(total(my hand) mod 2 == 0)";

fn game(script: &str) -> Game {
    let built = Game::build(
        &Recipe::parse("secret.game"),
        &Bundle::of("secret.game", script),
    );
    built.unwrap_or_else(|error| panic!("{}", Language::ENGLISH.error(&error, false)))
}

fn played(game: &Game, moves: &str) -> State {
    let mut state = game.start(1).unwrap();
    for text in moves.split_terminator("; ") {
        let mv = game
            .find_move(&state, text)
            .unwrap()
            .unwrap_or_else(|| panic!("{text} is illegal"));
        game.narrate(&mut state, mv).unwrap();
    }
    state
}

/// Gives every card that `viewer` does not see some other number.
fn scramble(game: &Game, state: &mut State, viewer: Seat, chance: &mut Chance) {
    let mut any = || 10 + chance.below(40) as u16;
    for square in state.layout.face_down {
        state.layout.numbers[square.index()] = any();
    }
    for held in state
        .piles
        .iter_mut()
        .filter(|held| !held.is_seen(game.rules(), Some(viewer)))
    {
        held.number = any();
    }
    for (_, card) in state
        .memory
        .removed
        .iter_mut()
        .filter(|(_, card)| card.face_down)
    {
        card.number = any();
    }
}

fn texts(game: &Game, state: &State) -> Vec<String> {
    game.moves(state)
        .unwrap()
        .into_iter()
        .map(|mv| game.move_text(state, mv))
        .collect()
}

/// Asks both games whatever the player to move can ask, and counts the questions.
fn compare_answers(game: &Game, pair: [&State; 2], chance: &mut Chance) -> usize {
    let mut asked = 0;
    for expression in EXPRESSIONS.split("; ").filter(|_| chance.below(3) == 0) {
        let [one, other] = pair.map(|state| game.evaluate(state, expression, false));
        assert_eq!(one, other, "eval {expression}");
        asked += usize::from(one.is_ok());
    }
    let mut wishes = texts(game, pair[0]);
    assert_eq!(wishes, texts(game, pair[1]));
    chance.shuffle(&mut wishes);
    wishes.truncate(4);
    let squares = game.board().names(game.board().squares);
    let mut square = || &squares[chance.below(squares.len())];
    wishes.push("pass".to_owned());
    wishes.extend((0..6).map(|_| format!("{}-{}", square(), square())));
    for name in game.move_names() {
        wishes.extend([
            name.to_owned(),
            format!("{name} 11"),
            format!("{name} {}", square()),
            format!("{name} 11 {}", square()),
        ]);
    }
    for wish in &wishes {
        assert_eq!(
            game.why(pair[0], wish),
            game.why(pair[1], wish),
            "why {wish}"
        );
    }
    asked + wishes.len()
}

/// The move of the twin game that looks like `mv` from outside.
fn counterpart(
    game: &Game,
    twin: &State,
    mv: Move,
    hides_number: bool,
    chance: &mut Chance,
) -> Option<Move> {
    let mut alike = game.moves(twin).unwrap();
    alike.retain(|other| {
        let is_same_kind = other.offer == mv.offer || mv.from.is_some() && mv.number == 0;
        is_same_kind
            && (other.from, other.to) == (mv.from, mv.to)
            && (hides_number || other.number == mv.number)
    });
    (!alike.is_empty()).then(|| alike[chance.below(alike.len())])
}

#[test]
fn a_seat_is_told_the_same_whatever_the_secrets_are() {
    for script in SCRIPTS {
        let game = game(script);
        let title = &game.title().original;
        let mut moves_compared = 0;
        let mut questions = 0;
        for seed in 0..6 {
            let mut chance = Chance::new(seed);
            let viewer = Seat((seed % game.players() as u64) as u8);
            let mut state = game.start(seed).unwrap();
            let mut twin = state.clone();
            while !state.is_over() {
                scramble(&game, &mut twin, viewer, &mut chance);
                assert_eq!(
                    game.view(&state, Some(viewer)),
                    game.view(&twin, Some(viewer)),
                    "{title}"
                );
                assert_eq!(game.view(&state, None), game.view(&twin, None), "{title}");
                let is_own = state.to_move() == viewer;
                if is_own {
                    questions += compare_answers(&game, [&state, &twin], &mut chance);
                }
                // By rule first, or the moves with many numbers would crowd out the others.
                let moves = game.moves(&state).unwrap();
                let mut offers: Vec<u16> = moves.iter().map(|mv| mv.offer).collect();
                offers.sort_unstable();
                offers.dedup();
                let offer = offers[chance.below(offers.len())];
                let moves: Vec<Move> = moves.into_iter().filter(|mv| mv.offer == offer).collect();
                let mv = moves[chance.below(moves.len())];
                let text = game.move_text(&state, mv);
                let report = game.narrate(&mut state, mv).unwrap();
                let twin_move = counterpart(
                    &game,
                    &twin,
                    mv,
                    report.hides_number && !is_own,
                    &mut chance,
                );
                let twin_report = twin_move.map(|mv| game.narrate(&mut twin, mv).unwrap());
                // A card that was shown is a secret no more, and the games have parted.
                match twin_report
                    .filter(|_| game.view(&state, Some(viewer)) == game.view(&twin, Some(viewer)))
                {
                    Some(other) => {
                        assert_eq!(report.events, other.events, "{title}: {text}");
                        assert_eq!(report.combinations, other.combinations, "{title}: {text}");
                        assert_eq!(
                            (report.touched, report.hides_number),
                            (other.touched, other.hides_number)
                        );
                        assert_eq!(game.conclusion(&state), game.conclusion(&twin), "{title}");
                        moves_compared += 1;
                    }
                    None => twin = state.clone(),
                }
            }
        }
        assert!(
            moves_compared >= 50 && questions >= 500,
            "{title}: {moves_compared}, {questions}"
        );
    }
}

fn with_moves(moves: &str) -> Game {
    game(&format!(
        "game \"Numbers\" board 3 x 1
         pile hand for each player, seen by owner  pile discards  pile table, seen by everyone  counter stake
         deal d {{ each player adds 1..3 to my hand  add 1..3 to table  put 2 face down on c1 }}
         {moves}
         end e {{ draw when turn_number > 9 }}"
    ))
}

#[test]
fn a_named_number_is_hidden_by_where_it_comes_from_and_goes() {
    let cases = [
        (true, "pick one of my hand"),
        (
            true,
            "pick one of my hand do give picked from my hand to discards  score 2",
        ),
        (
            true,
            "pick one of my hand do give picked from my hand to discards  give 2 from table to discards",
        ),
        (
            true,
            "pick one of my hand do if turn_number > 1 { give picked from my hand to table }",
        ),
        (true, "pick one of 1..3 if picked in my hand"),
        (true, "pick one of 1..3 do remove picked from my hand"),
        (true, "pick one of 1..3 do add picked to discards"),
        (true, "pick one of 1..3 do put picked face down on a1"),
        (true, "pick one of 1..3 do renumber c1 to picked + 1"),
        (true, "pick one of numbers of cards"),
        (true, "put one of 1..3 face down on a1 do swap it, c1"),
        (
            true,
            "put one of my hand face down on a1 do renumber it to number + 9",
        ),
        (
            true,
            "put one of my hand face down on a1 do flip c1 face up",
        ),
        (false, "pick one of 1..3"),
        (
            false,
            "pick one of 1..count(my hand) do draw picked from my hand into discards",
        ),
        (
            false,
            "pick one of table do give picked from table to my hand",
        ),
        (
            false,
            "pick one of my hand do give picked from my hand to table",
        ),
        (
            false,
            "pick one of my hand do remove picked from my hand  put picked on a1",
        ),
        (false, "pick one of my hand do score picked"),
        (false, "pick one of my hand do set stake to picked"),
        (false, "put one of my hand on a1"),
        (
            false,
            "put one of my hand face down on a1 do flip it face up",
        ),
    ];
    for (is_hidden, rule) in cases {
        let game = with_moves(&format!("move m {{ {rule} }}"));
        let mut state = game.start(1).unwrap();
        let mv = game
            .moves(&state)
            .unwrap()
            .into_iter()
            .find(|mv| mv.number == 2)
            .unwrap();
        assert_eq!(
            game.narrate(&mut state, mv).unwrap().hides_number,
            is_hidden,
            "{rule}"
        );
    }
}

#[test]
fn a_reason_that_rests_on_no_secret_is_still_told() {
    let game = game(REASONS);
    let mut state = played(&game, "");
    let mv = game.find_move(&state, "toss 17").unwrap().unwrap();
    let told: Vec<String> = game
        .narrate(&mut state, mv)
        .unwrap()
        .events
        .iter()
        .map(|event| Language::ENGLISH.say(event))
        .collect();
    assert_eq!(
        told[2..5],
        ["red scores 1", "red scores 1", "red scores 1 (list [-1])"]
    );
    assert!(!told.concat().contains("17"), "{told:?}");
}

#[test]
fn a_fault_does_not_quote_a_secret() {
    let hooks = "rhai { fn h(l) { throw `${l}` } fn t(l) { l[0] } }";
    let fault = |effect: &str| {
        let game = with_moves(&format!("move m {{ do {effect} }} {hooks}"));
        let mut state = game.start(1).unwrap();
        let mv = game.moves(&state).unwrap()[0];
        game.narrate(&mut state, mv).unwrap_err().diagnostics[0]
            .title
            .clone()
    };
    let withheld = Message::from(crate::engine::eval::Withheld::Fault);
    for effect in [
        "renumber c1 to number + 9999",
        "score h(my hand)",
        "if t(my hand) { score 1 }",
    ] {
        assert_eq!(fault(effect), withheld, "{effect}");
    }
    for effect in ["put 9999 + turn_number on a1", "score h(table)"] {
        assert_ne!(fault(effect), withheld, "{effect}");
    }
}

#[test]
fn a_guess_does_not_know_what_another_player_chose() {
    let cases = [
        (HANDS, "toss 1; toss 1", "toss 2; toss 3"),
        (HANDS, "burn 1; burn 1", "burn 2; burn 3"),
        (HANDS, "lay 1 a1; lay 1 b1", "lay 3 a1; lay 2 b1"),
        (REASONS, "toss 1", "toss 2"),
    ];
    for (script, one, other) in cases {
        let game = game(script);
        // The numbers in the cases are places in the mover's hand.
        let pair = [one, other].map(|moves| {
            let mut state = game.start(1).unwrap();
            for text in moves.split("; ") {
                let mut words: Vec<String> = text.split(' ').map(str::to_owned).collect();
                let hand = game
                    .piles(&state, Some(state.to_move()))
                    .into_iter()
                    .filter(|pile| pile.name == "hand")
                    .find_map(|pile| pile.cards);
                words[1] = hand.unwrap()[words[1].parse::<usize>().unwrap()].to_string();
                let mv = game.find_move(&state, &words.join(" ")).unwrap().unwrap();
                game.narrate(&mut state, mv).unwrap();
            }
            state
        });
        assert_same_guesses(&game, pair, one);
    }
    let bids = game(BIDS);
    for (one, other) in [
        ("bid 10", "bid 19"),
        ("write 10", "write 19"),
        ("plant 12 c1", "plant 13 c1"),
        ("think 12; bury b1", "think 15; bury b1"),
    ] {
        assert_same_guesses(&bids, [one, other].map(|moves| played(&bids, moves)), one);
    }
}

#[test]
fn a_guess_does_not_know_which_card_left_unseen() {
    let game = game(LEAVINGS);
    let pair = [false, true].map(|is_swapped| {
        let mut state = game.start(1).unwrap();
        if is_swapped {
            state.layout.numbers.swap(3, 4);
        }
        let mv = game.find_move(&state, "a1-a2").unwrap().unwrap();
        game.narrate(&mut state, mv).unwrap();
        state
    });
    assert_same_guesses(&game, pair, "a1-a2");
}

fn assert_same_guesses(game: &Game, pair: [State; 2], case: &str) {
    assert_ne!(pair[0], pair[1], "{case}");
    for seed in 0..5 {
        let [one, other] = pair
            .each_ref()
            .map(|state| game.guess(state, state.to_move(), &mut Chance::new(seed)));
        assert_eq!(one, other, "{case}");
        let viewer = Some(one.to_move());
        assert_eq!(
            game.view(&one, viewer),
            game.view(&pair[0], viewer),
            "{case}"
        );
    }
}

#[test]
fn a_view_holds_what_its_seat_sees() {
    let game =
        with_moves("move m { do collect c1 into table  put 7 on a1  put 8 face down on b1 }");
    let view = serde_json::to_value(game.view(&played(&game, "m"), Some(Seat(1)))).unwrap();
    let expected = serde_json::json!({
        "faces": [{"owner": 1, "number": 7}, {"owner": 1, "number": null}, null],
        "piles": [
            {"name": "hand", "seat": 1, "size": 3, "cards": null},
            {"name": "hand", "seat": 2, "size": 3, "cards": [1, 2, 3]},
            {"name": "discards", "seat": null, "size": 0, "cards": []},
            {"name": "table", "seat": null, "size": 4, "cards": null, "partly": [1, 2, 3, null]},
        ],
        "counters": [{"name": "stake", "seat": null, "value": 0}],
        "scores": [0, 0],
        "to_move": 2,
        "outcomes": null,
    });
    assert_eq!(view, expected);
}
