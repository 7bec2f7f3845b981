use super::*;
use crate::engine::Recipe;
use crate::files::Bundle;
use crate::model::{Square, digits};
use crate::words::Language;

fn script(text: &str) -> Game {
    Game::build(&Recipe::parse("test.game"), &Bundle::of("test.game", text)).unwrap()
}

fn named<'a>(lessons: &'a [Lesson], name: &str) -> &'a [Example] {
    let lesson = lessons.iter().find(|lesson| lesson.name == name);
    lesson.map_or(&[], |lesson| &lesson.examples)
}

/// The numbers of the card that moves and of the one that it meets.
fn pair(example: &Example) -> [u16; 2] {
    [example.marks.subject, example.marks.destination]
        .map(|square| example.layout.card(square.unwrap()).unwrap().number)
}

#[test]
fn captures_follow_the_rule_in_force() {
    let game = script("game \"\" extends game12 change beats(a, b) = b == 0 or a mod b == 0");
    let lessons = lessons(&game);
    let [step] = named(&lessons, "step") else {
        panic!("{lessons:?}")
    };
    let place = |square: Square| game.board().xy(square);
    let (x, y) = place(step.marks.subject.unwrap());
    let mut choices = step.marks.choices.into_iter().map(place);
    assert_eq!(step.marks.choices.len(), 8);
    assert!(choices.all(|(to_x, to_y)| (to_x - x).abs().max((to_y - y).abs()) == 1));

    let [allowed, refused] = named(&lessons, "capture") else {
        panic!("{lessons:?}")
    };
    let [card, target] = pair(allowed);
    assert!(!allowed.marks.is_refused && card.is_multiple_of(target));
    let [card, target] = pair(refused);
    assert!(refused.marks.is_refused && !card.is_multiple_of(target));
    let caption = Language::ENGLISH.say(&refused.caption);
    assert!(caption.contains(&format!("{card} cannot take {target}: ")));
    assert!(!caption.contains(".game"), "{caption}");
    assert!(named(&lessons, "unmask").is_empty());
}

#[test]
fn a_capture_without_conditions_is_shown_beside_one_that_goes_the_wrong_way() {
    let lessons = lessons(&script(
        "game \"\" board 4 x 4 deal army { each player fills own rank 1 with 1 }
         move walk { my cards go step ahead to empty }
         move take { my cards go step diagonals capturing enemy cards }
         end stop { draw when stalled }",
    ));
    let refused = &named(&lessons, "take")[1];
    assert!(matches!(refused.caption, Caption::OutOfReach { .. }));
}

#[test]
fn a_pattern_is_shown_with_its_reading_and_a_move_with_what_it_removes() {
    let game = script("game \"\" extends game15");
    let lessons = lessons(&game);
    assert!(!game.pattern_names().is_empty());
    for name in game.pattern_names() {
        let example = &named(&lessons, name)[0];
        assert!(example.marks.readings.len() >= 3);
        for member in &example.marks.readings {
            let number = example.layout.card(member.square).unwrap().number;
            assert!(digits(number.into()).contains(&member.value));
        }
    }
    let deed = &named(&lessons, "glide")[1];
    assert!(!deed.marks.taken.is_empty() && !deed.marks.framed.is_empty());
}

#[test]
fn examples_do_not_tell_where_a_script_hides_its_cards() {
    let hiding = |cards: &str| {
        lessons(&script(&format!(
            "game \"\" board 3 x 2 deal army {{ {cards} \n . . . }} deal hide {{ flip cards face down }}
             move look {{ flip hidden cards face up  do remove it }} end stop {{ draw when no cards }}"
        )))
    };
    let lessons = hiding("7 8 9");
    assert_eq!(named(&lessons, "look").len(), 2);
    assert_eq!(lessons, hiding("9 7 8"));
    let mut cards = lessons[0].examples.iter().flat_map(|it| it.layout.cards());
    assert!(cards.all(|(_, card)| !card.face_down || card.number == 0));
}

#[test]
fn a_game_that_is_over_at_once_has_no_examples() {
    let game = script(
        "game \"\" board 2 x 2 move walk { my cards go king to empty } end stop { draw when no cards }",
    );
    assert_eq!(lessons(&game), []);
}

#[test]
fn each_kind_that_has_its_own_way_gets_a_picture() {
    let game = script(
        "game \"\" board 6 x 6 kind hare = 1 kind snail = 2
         deal army { each player arranges (hare, snail) over own c1..d1 }
         move walk { my cards go (if card == hare then knight else step straights) to empty }
         end stop { draw when turn_number > 30 }",
    );
    let lessons = lessons(&game);
    assert_eq!(lessons.len(), 1);
    let shown = |example: &Example| {
        let card = example.layout.card(example.marks.subject.unwrap());
        (card.unwrap().number, example.marks.choices.len())
    };
    let shown: Vec<_> = named(&lessons, "walk").iter().map(shown).collect();
    assert_eq!(shown, [(1, 8), (2, 4)]);
}
