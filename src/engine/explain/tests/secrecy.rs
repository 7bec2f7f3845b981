use super::{evaluate, game, why};
use crate::engine::{Event, Game, State};
use crate::model::{Chance, Seat};
use crate::words::Language;

/// Everything that the player to move can ask.
fn answers(game: &Game, state: &State, chance: &mut Chance) -> Vec<String> {
    let squares = game.board().names(game.board().squares);
    let mut square = || squares[chance.below(squares.len())].clone();
    let legal = game.moves(state).unwrap();
    let mut texts: Vec<String> = legal
        .iter()
        .take(3)
        .map(|&mv| game.move_text(state, mv))
        .collect();
    for secret in game.board().names(state.layout.face_down).iter().take(3) {
        texts.extend([
            format!("{secret}-{}", square()),
            format!("{}-{secret}", square()),
            format!("take a1-{secret}"),
        ]);
        texts.extend(
            game.move_names()
                .iter()
                .map(|name| format!("{name} {secret}")),
        );
    }
    let expressions = "total(cards); numbers of hidden cards; cards where number > 9; showing 0; combination; last_card; \
        highest(hidden cards) > 12; count(distinct(cards)); some c in cards: c == 0; sum c in cards: c; it + 1; \
        can move; top of stock; 5 in stock; enemy hand; enemy first(my hand); first(stock); enemy total(hand)";
    let values = expressions
        .split("; ")
        .map(|expression| evaluate(Language::ENGLISH, game, state, expression));
    texts
        .iter()
        .map(|text| why(Language::ENGLISH, game, state, text))
        .chain(values)
        .collect()
}

#[test]
fn nothing_that_is_said_depends_on_a_secret() {
    for name in [
        "game12+big-on-small",
        "game12+shuffled",
        "game14+royal-captures",
        "game19+points",
        "hands.game",
    ] {
        let game = game(name);
        let mut chance = Chance::new(1);
        let mut compared = 0;
        let mut state = game.start(1).unwrap();
        for step in 0..120 {
            if state.is_over() {
                state = game.start(step).unwrap();
            }
            if step % 8 == 0 {
                let other = with_other_secrets(&game, &state, state.to_move(), &mut chance);
                let ask = |state| answers(&game, state, &mut Chance::new(step));
                assert_eq!(ask(&state), ask(&other), "{name}");
            }
            // A report is read by the others too, so the mover's hand is a secret as well.
            let mut other = with_other_secrets(
                &game,
                &state,
                state.flow.after(state.to_move()),
                &mut chance,
            );
            let moves = game.moves(&state).unwrap();
            let mv = moves[chance.below(moves.len())];
            let lines = game.narrate(&mut state, mv).unwrap().events;
            if game.moves(&other).unwrap().contains(&mv) {
                let other_lines = game.narrate(&mut other, mv).unwrap().events;
                let visible = |state: &State| -> Vec<_> {
                    state
                        .layout
                        .cards()
                        .map(|(at, card)| (at, (!card.face_down).then_some(card.number)))
                        .collect()
                };
                // Turning a card up does show it.
                if visible(&state) == visible(&other)
                    && !matches!(lines[0], Event::Flipped { down: false, .. })
                {
                    assert_eq!(lines, other_lines, "{name}");
                    compared += 1;
                }
            }
        }
        assert!(compared >= 20, "{name}: {compared}");
    }
}

/// The same position with other numbers on all the cards that `viewer` does not see.
fn with_other_secrets(game: &Game, state: &State, viewer: Seat, chance: &mut Chance) -> State {
    let mut other = game.guess(state, viewer, chance);
    other.chance = state.chance.clone();
    // Shuffling leaves a lone face-down card as it was, so it is renumbered too, unless an ending
    // reads it.
    if game
        .rules()
        .endings
        .iter()
        .all(|ending| !ending.when.span.text().contains("scoring"))
    {
        state
            .layout
            .face_down
            .into_iter()
            .for_each(|square| other.layout.numbers[square.index()] += 1);
    }
    other
}

#[test]
fn no_reason_threat_or_hint_rests_on_a_private_card_or_a_sealed_move() {
    for (name, stride) in [
        ("whist", 9),
        ("fireworks", 9),
        ("hidden-armies", 16),
        ("goofspiel", 7),
    ] {
        let game = game(name);
        let mut chance = Chance::new(2);
        let mut state = game.start(1).unwrap();
        let mut differed = 0;
        for step in 0..4 * stride {
            if state.is_over() {
                state = game.start(step).unwrap();
            }
            let moves = game.moves(&state).unwrap();
            let mv = moves[chance.below(moves.len())];
            if step % stride == stride - 2 {
                let other = game.guess(&state, state.to_move(), &mut chance);
                let secrets = |it: &State| {
                    (
                        it.layout.clone(),
                        it.piles.clone(),
                        it.memory.sealed.clone(),
                    )
                };
                differed += usize::from(secrets(&state) != secrets(&other));
                let ask = |state: &State| {
                    let outlooks = [game.threats(state), game.prospects(state, &[mv])];
                    let foreseen = outlooks.map(|outlook| {
                        let prospects = outlook.prospects.into_iter();
                        prospects.map(|it| (it.steps, it.deeds)).collect::<Vec<_>>()
                    });
                    (
                        answers(&game, state, &mut Chance::new(step)),
                        foreseen,
                        game.merits(state, mv, false),
                    )
                };
                assert_eq!(ask(&state), ask(&other), "{name}, step {step}");
            }
            game.narrate(&mut state, mv).unwrap();
        }
        assert!(differed >= 3, "{name}: {differed}");
    }
}
