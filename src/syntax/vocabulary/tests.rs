//! The language can gain words without taking a name from any script.

use std::collections::BTreeSet;

use super::rules::whole_grammar;
use super::*;
use crate::limits::PLAYERS;
use crate::model::Seat;
use crate::words::Language;

const WRITTEN: &str = concat!(
    include_str!("../../../grammar/game.pest"),
    include_str!("../../../grammar/words.pest")
);

// These three lists are `language 1` as first released. They never change: a new word has a later
// edition.
const RESERVED: &str = "about after and any before black blue board can cannot chain change counter cyan deal deck do \
    drop else end enemy exactly except far files from game green hidden holding hop if in language let lime magenta \
    mod move my no not numbered of on open or orange over own pattern pile players purple ranks red rhai showing \
    slide step teal the then through to turn variant when where white yellow";
const TAKEN: &str = "afterwards all_passed anywhere board card cards count dark digits direction distinct east empty \
    everyone false file highest hopped it just_moved last_card length light lowest never next north nothing number \
    origin picked players players_left previous quiet_turns rank removed repetitions round_over score seat someone \
    south target these to_move total true turn_number west";
const OTHERS: &str = "add again along as at blocked by capturing collect convert disown down draw each edge eliminate \
    every extends face fill finish flip for form give go groups into least line lose more nobody off one otherwise \
    owner pass pick player put read refill remove renumber repeat roll saying scatter seated seen send set shape \
    shuffle some subtract sum swap swapping times until up usually way win with without would wrapping \
    == != < <= > >= .. + - * × /";

fn spelt(wanted: impl Fn(&Word) -> bool) -> BTreeSet<&'static str> {
    words()
        .filter(|word| wanted(word))
        .flat_map(|word| word.spelling.split(' '))
        .collect()
}

#[test]
fn the_first_edition_is_closed() {
    assert_eq!(spelt(Word::is_reserved), RESERVED.split(' ').collect());
    assert_eq!(spelt(Word::is_taken), TAKEN.split(' ').collect());
    assert_eq!(
        spelt(|word| !word.is_later()),
        [RESERVED, TAKEN, OTHERS]
            .iter()
            .flat_map(|it| it.split(' '))
            .collect()
    );
}

fn later(kind: Kind, spelling: &'static str) -> Word {
    Word {
        kind,
        spelling,
        ending: "",
        since: 2,
        help_id: "",
    }
}

/// The grammar as it would be with a new word of each kind.
fn grown() -> pest_vm::Vm {
    let new = [
        later(Kind::PrefixWord, "rival"),
        later(Kind::InfixWord, "divides"),
        later(Kind::Opener, "beacon"),
        later(Kind::EffectWord, "wave"),
        later(Kind::Joint, "unless"),
        later(Kind::Noun, "prime"),
    ];
    assert!(
        new.iter()
            .all(|word| !word.is_reserved() && !word.is_taken())
    );
    let written = WRITTEN
        .replace(
            "definition = _{ ",
            "beacon = { k_beacon ~ name }\ndefinition = _{ beacon | ",
        )
        .replace(
            "effect = _{ ",
            "waved = { k_wave ~ list ~ (k_unless ~ expression)? }\neffect = _{ waved | ",
        );
    parser(&written, &[WORDS, &new].concat())
}

fn parser(written: &str, words: &[Word]) -> pest_vm::Vm {
    pest_vm::Vm::new(
        pest_meta::parse_and_optimize(&whole_grammar(written, words).unwrap())
            .unwrap()
            .1,
    )
}

/// Each rule that the first item matches, with its text.
fn parts(parser: &pest_vm::Vm, text: &str) -> Option<Vec<String>> {
    let pairs = parser.parse("next_item", text).ok()?.flatten();
    Some(
        pairs
            .map(|pair| format!("{} {}", pair.as_rule(), pair.as_str().trim()))
            .collect(),
    )
}

/// Each `#` is a name.
const NAMING_ITEMS: [&str; 10] = [
    "let # = 1",
    "let f(#) = # - 1 + #(2)",
    "let a = #\nlet b = 2",
    "counter # = 2 for each player",
    "pattern p { line of # my cards, # }",
    "after turn t { score #  red scores #  set # to rank #  remove #  R1 . }",
    "move # { # go # to #  if some # in #: #  do roll 1..6 as # }",
    "turn repeat # times # by # as #",
    "end e { when #  the highest # wins }",
    "variant # { change # = # every way  drop # }",
];

#[test]
fn a_later_word_changes_nothing_that_parsed_without_it() {
    let today = parser(WRITTEN, WORDS);
    let grown = grown();
    for name in ["rival", "divides", "beacon", "wave", "unless", "prime"] {
        for item in NAMING_ITEMS.map(|item| item.replace('#', name)) {
            assert!(parts(&today, &item).is_some(), "{item}");
            assert_eq!(parts(&grown, &item), parts(&today, &item), "{item}");
        }
    }
}

#[test]
fn every_later_word_still_serves_as_any_name() {
    let today = parser(WRITTEN, WORDS);
    let is_new = |word: &&Word| meanings(word.spelling).all(|meaning| meaning.is_later());
    for word in WORDS.iter().filter(is_new) {
        for item in NAMING_ITEMS {
            let parts_with = |name: &str| {
                let parts = parts(&today, &item.replace('#', name))?;
                Some(Vec::from_iter(
                    parts
                        .iter()
                        .filter_map(|part| Some(part.split_once(' ')?.0.to_owned())),
                ))
            };
            assert_eq!(
                parts_with(word.spelling),
                parts_with("plain"),
                "{}: {item}",
                word.spelling
            );
        }
    }
}

#[test]
fn a_later_word_needs_no_version_line() {
    let grown = grown();
    for (item, part) in [
        ("let a = rival cards", "prefix_word rival"),
        ("let a = count(rival cards) + rival", "noun rival"),
        ("let a = 2 divides divides", "infix divides"),
        ("beacon beacon", "name beacon"),
        ("let a = rival\nbeacon ko", "noun rival"),
        (
            "after turn t { score 1  wave it unless true }",
            "k_unless unless",
        ),
    ] {
        assert!(
            parts(&grown, item)
                .unwrap_or_default()
                .contains(&part.to_owned()),
            "{item}"
        );
    }
}

#[test]
fn the_build_refuses_a_grammar_that_disagrees_with_the_table() {
    let faults = |extra: &str, new: &[Word]| {
        whole_grammar(&[WRITTEN, extra].concat(), &[WORDS, new].concat()).unwrap_err()
    };
    assert!(faults("", &[later(Kind::Keyword, "sealed")])[0].contains("k_sealed"));
    assert!(faults("a = { k_sealed }", &[])[0].contains("k_sealed"));
    assert!(faults("a = { ^\"sealed\" }", &[])[0].contains("sealed"));
}

#[test]
fn the_colours_are_those_of_the_seats() {
    assert!(spellings(Kind::Colour).eq(Seat::all(PLAYERS).map(Seat::colour)));
}

#[test]
fn a_word_is_found_as_people_write_it_and_has_a_line_of_help() {
    let kinds = |written| meanings(written).map(|word| word.kind).collect::<Vec<_>>();
    assert_eq!(kinds("score"), [Kind::EffectWord, Kind::Noun]);
    assert_eq!(kinds("Scores"), [Kind::EffectWord]);
    assert_eq!(kinds("up  to"), [Kind::InfixWord]);
    assert_eq!(kinds("lets"), []);
    for word in words() {
        let lines: BTreeSet<String> = Language::all()
            .map(|language| language.say(word.help()))
            .collect();
        assert_eq!(lines.len(), Language::all().count(), "{word:?}");
        assert!(
            lines
                .iter()
                .all(|line| !line.contains('\n') && line.chars().count() <= 110),
            "{lines:?}"
        );
    }
}
