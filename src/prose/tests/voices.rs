//! When an author's words are used, and when generated ones.

use super::{russian, script, text};
use crate::prose::Voice;
use crate::words::Language;

const RACE: &str = "game \"Race\"\nboard 4 x 4\ndeal army { each player fills own rank 1 with 1 }
    end home { win when any my cards on far rank }\n";

fn english(rules: &str) -> String {
    text(&script(rules), Language::ENGLISH, Voice::Author)
}

#[test]
fn a_description_gives_way_when_what_it_rests_on_is_changed() {
    let plain = "game \"t\" extends game12\n";
    assert!(english(plain).contains("a smaller one, or one with a shared digit"));
    let changed = english(&format!("{plain}change beats(a, b) = a mod b == 0"));
    assert!(!changed.contains("shared digit"), "{changed}");
    assert!(
        changed.contains("the first card can be divided exactly by the number on the second"),
        "{changed}"
    );
    assert!(
        changed.contains("A card may go to an empty square."),
        "{changed}"
    );
}

#[test]
fn a_description_is_shown_only_to_those_who_can_read_it() {
    let game = script(&format!(
        "{RACE}move walk \"Plod on.\" {{ my cards go king to empty }}"
    ));
    assert!(text(&game, Language::ENGLISH, Voice::Author).contains("Plod on."));
    assert!(!text(&game, Language::ENGLISH, Voice::Generated).contains("Plod"));
    let told = text(&game, russian(), Voice::Author);
    assert!(
        !told.contains("Plod") && told.contains("на одну клетку"),
        "{told}"
    );
}

#[test]
fn a_description_is_not_left_without_one_that_it_relies_on() {
    let game = script(&format!(
        "{RACE}let gait = knight \"Cards leap.\"\nmove walk \"Go.\" ru \"Идите.\" {{ my cards go gait to empty }}"
    ));
    assert!(text(&game, Language::ENGLISH, Voice::Author).contains("Cards leap.\nGo."));
    assert!(text(&game, russian(), Voice::Author).contains("коня"));
}

#[test]
fn a_hook_is_told_by_its_comment() {
    let rules = format!(
        "{RACE}move walk {{ my cards go king to empty do score twice(card) + odd_one(card) }}
         rhai {{\n// Double the `card_value`.\n// ru: Вдвое больше.\nfn twice(n) {{ 2 * n }}\nfn odd_one(n) {{ n % 2 }} }}"
    );
    let told = english(&rules);
    assert!(told.contains("says: Double the card value.\n"), "{told}");
    assert!(
        told.contains(
            "“Odd one” is worked out by a small program in the script. Its author has not said"
        ),
        "{told}"
    );
    assert!(text(&script(&rules), russian(), Voice::Generated).contains("поясняет: Вдвое больше."));
}
