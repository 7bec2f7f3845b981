//! Whole kits, read from their pages before those become a PDF.

use super::drawing::{Anchor, Drawing, Item, Shape};
use super::inventory::Inventory;
use super::kit::{game_pages, set_pages};
use super::stock::Stock;
use super::{Format, Options, Paper, Set};
use crate::diagnostic::without_comment;
use crate::engine::{Game, Recipe};
use crate::files::{Bundle, built_ins};
use crate::words::Language;

const A4: Format = Format {
    paper: Paper::A4,
    square: 40,
};

fn script(text: &str, variants: &str) -> Game {
    Game::build(
        &Recipe::parse(&format!("test.game{variants}")),
        &Bundle::of("test.game", text),
    )
    .unwrap()
}

fn built_in(name: &str) -> Game {
    Game::build(&Recipe::parse(name), &Bundle::of("test.game", "")).unwrap()
}

fn pages(game: &Game, seed: u64) -> Vec<Drawing> {
    game_pages(
        game,
        &game.start(seed).unwrap(),
        Options::default(),
        A4,
        Language::ENGLISH,
    )
    .unwrap()
}

fn stock(game: &Game) -> Stock {
    Stock::of_game(&Inventory::of(game, &game.start(1).unwrap(), true).unwrap()).unwrap()
}

fn text(page: &Drawing) -> String {
    page.texts()
        .map(|(text, ..)| text)
        .collect::<Vec<_>>()
        .join(" ")
}

fn set(name: &str) -> &'static Set {
    Set::all().iter().find(|set| set.name == name).unwrap()
}

/// The dots and the crosses on a kit's backs.
fn marks(pages: &[Drawing]) -> (usize, usize) {
    let backs = || {
        pages
            .iter()
            .filter(|page| text(page).contains(": backs"))
            .flat_map(|page| &page.items)
    };
    let dots = backs().filter(|item| matches!(item, Item::Fill(Shape::Circle(..), _)));
    let arms = backs().filter(
        |item| matches!(item, Item::Stroke(Shape::Line(a, b), _) if a.x != b.x && a.y != b.y),
    );
    (dots.count(), arms.count() / 2)
}

#[test]
fn the_sets_have_the_cards_that_their_games_deal() {
    assert_eq!(
        Stock::of_set(set("small")).inventory(Language::ENGLISH),
        ["Red, 34 cards: 0–33", "Blue, 34 cards: 0–33"]
    );
    for name in ["big", "inverse"] {
        let game = built_in(&format!("game11+{name}"));
        assert_eq!(Stock::of_set(set(name)).cards, stock(&game).cards);
        assert_eq!(&set(name).board(), game.board());
    }
    let crossed = Stock::of_set(set("inverse"))
        .cards
        .into_iter()
        .filter(|card| card.cross);
    let figure = stock(&built_in("game12+inverse")).cards;
    assert!(
        crossed
            .map(|card| (card.owner, card.number))
            .eq(figure.iter().map(|card| (card.owner, card.number)))
    );
}

#[test]
fn backs_are_marked_unless_cards_are_played_unseen() {
    assert_eq!(
        marks(&set_pages(set("small"), A4, Language::ENGLISH)),
        (32, 0)
    );
    assert_eq!(
        marks(&set_pages(set("inverse"), A4, Language::ENGLISH)),
        (6, 36)
    );
    assert_eq!(marks(&pages(&built_in("game12"), 1)), (16, 0));
    for name in [
        "game12+inverse",
        "game12+shuffled",
        "game14",
        "game19",
        "game19+big",
    ] {
        assert_eq!(marks(&pages(&built_in(name), 1)), (0, 0), "{name}");
    }
    assert_eq!(
        stock(&built_in("game19")).inventory(Language::ENGLISH),
        ["Grey, 64 cards: 0–31\u{a0}(×2)"]
    );
}

#[test]
fn a_kit_does_not_depend_on_where_face_down_cards_lie() {
    let game = built_in("game19");
    assert!(pages(&game, 1) == pages(&game, 2));
}

#[test]
fn the_steps_name_the_right_pages_and_all_text_is_on_the_paper() {
    let long = format!(
        "game \"{}\" extends game12 about \"{}\"",
        "Длинное имя ".repeat(90),
        "слово ".repeat(3000)
    );
    for game in built_ins()
        .iter()
        .map(|game| built_in(game.name))
        .chain([script(&long, "")])
    {
        let pages = pages(&game, 1);
        let texts: Vec<String> = pages.iter().map(text).collect();
        let numbers = |name: &str| {
            (1..)
                .zip(&texts)
                .filter(|(_, text)| text.contains(name))
                .map(|(n, _)| n)
                .collect()
        };
        let cards: Vec<usize> = numbers("Cards, sheet");
        let mut board: Vec<usize> = numbers("Board, piece");
        board.retain(|page| !cards.contains(page));
        assert!(
            cards[0] % 2 == 1 && texts[cards[0] - 1].contains(": faces"),
            "{}",
            Language::ENGLISH.pick(game.title())
        );
        let all = texts.join(" ");
        assert!(
            all.contains(&format!(
                "the cards (pages {}–{})",
                cards[0],
                cards[cards.len() - 1]
            )),
            "{all}"
        );
        assert!(match board[..] {
            [] => !all.contains("Print the board"),
            [only] => all.contains(&format!("the board (page {only})")),
            _ => all.contains(&format!("the board (pages {}–{})", board[0], pages.len())),
        });
        for page in &pages {
            assert!(page.texts().all(|(_, at, _)| at.x > 9.0
                && at.x < page.width - 9.0
                && at.y < page.height - 9.0));
        }
    }
}

/// The words of the pages between the first and the cards.
fn rules(game: &Game, options: Options) -> String {
    let pages = game_pages(
        game,
        &game.start(1).unwrap(),
        options,
        A4,
        Language::ENGLISH,
    )
    .unwrap();
    let texts = pages[1..].iter().map(text);
    texts
        .take_while(|text| !text.contains("Cards, sheet"))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_rules_follow_the_chosen_variants_and_tell_what_has_no_description() {
    let game = script(
        "game \"Race\" about \"Be quick.†\" board 4 x 4
         deal army { each player fills own rank 1 with 1 }
         move walk \"Plod on.\" { my cards go step ahead to empty }
         end stop \"Nobody wins.†\" { draw when stalled }
         variant fast \"Hurry\" { change move walk \"Dash on.\" { my cards go slide ahead to empty } }
         variant other \"Otherwise\" { change board 5 x 5 }",
        "+fast",
    );
    let described = rules(&game, Options::default());
    let generated = rules(
        &game,
        Options {
            generated: true,
            ..Options::default()
        },
    );
    for wanted in ["Hurry", "Dash on.", "Nobody wins."] {
        assert!(described.contains(wanted), "{wanted}: {described}");
        assert!(!generated.contains(wanted), "{wanted}: {generated}");
    }
    let place = |words| described.find(words).unwrap();
    assert!(place("Dash on.") < place("with a dot") && place("with a dot") < place("Nobody wins."));
    for unwanted in ["Plod", "Otherwise", "†", "{", "fills own"] {
        assert!(!described.contains(unwanted), "{unwanted}: {described}");
    }
}

#[test]
fn a_changed_rule_is_not_told_in_the_old_words() {
    let game = script("game \"A\" extends game12 change beats(a, b) = a < b", "");
    let rules = rules(&game, Options::default());
    for unwanted in ["shared digit", "figure", "rulebook", "†"] {
        assert!(!rules.contains(unwanted), "{unwanted}: {rules}");
    }
    assert!(
        rules.contains("✓ Allowed.") && rules.contains("✗ Not allowed."),
        "{rules}"
    );
}

fn russian() -> Language {
    "ru".parse().unwrap()
}

#[test]
fn a_russian_kit_has_no_english_but_the_scripts_own_words_and_fits_the_paper() {
    let latin = regex::Regex::new("[A-Za-z]{2,}").unwrap();
    let games = built_ins().iter().map(|it| {
        let game = built_in(it.name);
        let code: String = it.text.split('"').step_by(2).collect();
        let code = code
            .lines()
            .map(without_comment)
            .chain([it.name, "collected"])
            .collect::<Vec<_>>()
            .join(" ");
        (
            game_pages(
                &game,
                &game.start(1).unwrap(),
                Options::default(),
                A4,
                russian(),
            )
            .unwrap(),
            code,
        )
    });
    let sets = Set::all().iter().map(|set| {
        (
            set_pages(set, A4, russian()),
            "numeralgame ru game inverse".into(),
        )
    });
    for (pages, code) in games.chain(sets) {
        let own: Vec<&str> = latin.find_iter(&code).map(|word| word.as_str()).collect();
        for page in &pages {
            let text = text(page);
            assert!(
                latin
                    .find_iter(&text)
                    .all(|word| own.contains(&word.as_str())),
                "{text}"
            );
            for item in &page.items {
                let Item::Text {
                    text,
                    at,
                    anchor,
                    style,
                } = item
                else {
                    continue;
                };
                let right =
                    at.x + style.width(text) / if *anchor == Anchor::Start { 1.0 } else { 2.0 };
                assert!(right < page.width - 9.0, "{text}");
            }
        }
    }
}

#[test]
fn russian_counts_agree_with_their_numbers() {
    let first_page = |cards: usize| {
        let rules = format!(
            "game \"\" board 6 x 6 players 1 deal army {{ red scatters 1..{cards} over board }}
             move walk {{ my cards go king to empty }} end stop {{ draw when stalled }}"
        );
        let game = script(&rules, "");
        text(
            &game_pages(
                &game,
                &game.start(1).unwrap(),
                Options::default(),
                A4,
                russian(),
            )
            .unwrap()[0],
        )
    };
    for (cards, words) in [
        (1, "1 карта"),
        (2, "2 карты"),
        (5, "5 карт"),
        (11, "11 карт"),
        (21, "21 карта"),
    ] {
        assert!(
            first_page(cards).contains(&format!("Красные, {words}: 1")),
            "{}",
            first_page(cards)
        );
    }
}

/// The inventory, and the number of tokens, of a game on 4×4.
fn needs(rules: &str) -> (String, usize) {
    let stock = stock(&script(
        &format!("game \"\" board 4 x 4 {rules} end stop {{ draw when stalled }}"),
        "",
    ));
    (
        stock
            .inventory(Language::ENGLISH)
            .join("; ")
            .replace('\u{a0}', " "),
        stock.tokens.len(),
    )
}

#[test]
fn placed_cards_can_fill_the_board() {
    let placed = needs("move put { put 1 on empty }");
    assert_eq!(
        placed,
        ("Red, 8 cards: 1 (×8); Blue, 8 cards: 1 (×8)".into(), 0)
    );
    let converted = needs("move put { put 1 on empty  do convert enemy cards on king from it }");
    assert_eq!(
        converted,
        ("Red, 16 cards: 1 (×16); Blue, 16 cards: 1 (×16)".into(), 0)
    );
}

#[test]
fn every_card_can_be_promoted() {
    let rules = "deal army { each player fills own rank 1 with 1 }
                 move walk { my cards go step ahead to empty  do renumber my cards on far rank to 2 }";
    assert_eq!(
        needs(rules),
        ("Red, 8 cards: 1–2 (×4); Blue, 8 cards: 1–2 (×4)".into(), 0)
    );
}

#[test]
fn computed_numbers_bring_the_cards_seen_in_play_and_blanks() {
    let rules = "deal army { red puts 5 on a1 }
                 move walk { my cards go step ahead to empty  do renumber it to card * 2 }";
    assert_eq!(
        needs(rules),
        ("Red, 14 cards: 5, 10, 20, 40, 10 blank".into(), 0)
    );
}

#[test]
fn cards_from_a_shared_stock_are_grey_and_take_tokens() {
    let hands =
        "pile hand for each player, seen by owner  move lay { put one of my hand on empty }";
    let shared = format!(
        "{hands} pile stock deal cards {{ shuffle 1..6 into stock  each player draws 3 from stock into my hand }}"
    );
    assert_eq!(needs(&shared), ("Grey, 6 cards: 1–6".into(), 12));
    let own = format!("{hands} deal cards {{ each player shuffles 1..3 into my hand }}");
    assert_eq!(
        needs(&own),
        ("Red, 3 cards: 1–3; Blue, 3 cards: 1–3".into(), 0)
    );
}

#[test]
fn faces_carry_the_strengths_of_the_rulebook() {
    let game = built_in("game12+big");
    let mut stock = stock(&game);
    stock.add_strengths(&crate::analysis::Strength::new(&game, &game.start(1).unwrap()).unwrap());
    let strength = |number| {
        let card = stock.cards.iter().find(|card| card.number == Some(number));
        card.unwrap().strength
    };
    assert_eq!([21, 0, 1].map(strength), [Some(16), None, None]);
    let total: usize = stock.cards.iter().filter_map(|card| card.strength).sum();
    assert_eq!(total, 251 + 254);
}

#[test]
fn named_cards_are_listed_and_printed_by_name() {
    let listed =
        |name| stock(&built_in(name)).inventory(Language::ENGLISH)[0].replace('\u{a0}', " ");
    assert_eq!(
        listed("whist"),
        "Grey, 52 cards: 2♠–A♠, 2♥–A♥, 2♦–A♦, 2♣–A♣"
    );
    let rules = "kind pawn = 1  kind queen = 5  kind rook = 4  deal d { each player fills own rank 1 with pawn }
        move crown { pick one of (queen, rook)  do renumber my pawn on own a1 to picked }";
    assert!(
        needs(rules)
            .0
            .starts_with("Red, 8 cards: pawn P (×4), rook R (×2), queen Q (×2);"),
        "{:?}",
        needs(rules)
    );
    let kit: String = pages(&built_in("whist"), 1).iter().map(text).collect();
    assert!(kit.contains("10♥") && kit.contains("queen") && !kit.contains("210"));
}

#[test]
fn a_picture_shows_a_face_down_card_only_if_everyone_sees_it() {
    let game = built_in("hidden-armies");
    let signs = |card: &str| {
        let board = format!("{} {card} . . . . . . .", ". . . . . . . . /".repeat(7));
        let state = game.start_from(game.layout(&board).unwrap(), 1).unwrap();
        super::picture(&game, &state, None, Language::ENGLISH)
            .lines()
            .filter(|line| line.ends_with(">M</text>") || *line == "M")
            .count()
    };
    assert_eq!(["RM", "RM?RB", "RM?R", "RM?"].map(signs), [1, 1, 0, 0]);
}
