mod mutations;
mod shipped;
mod voices;

use super::{Page, Voice, page};

use crate::engine::{Game, Recipe};
use crate::files::Bundle;
use crate::rules::Scripts;
use crate::words::Language;

/// Every word of the language that the shipped games leave out, or use only in simple ways.
const EVERYTHING: &str = include_str!("everything.game");
/// The same for teams, kinds, suits, secrets, tracks, named effects and matches.
const PARTNERS: &str = include_str!("partners.game");

fn russian() -> Language {
    "ru".parse().unwrap()
}

/// `recipe` may name a built-in game, or the script as `test.game`.
fn load(recipe: &str, script: &str) -> Option<Game> {
    let recipe = Recipe::parse(recipe);
    let scripts = Scripts::read(&recipe.script, &files(script)).ok()?;
    Game::undealt(&scripts, &recipe, &mut 0).ok()
}

fn files(script: &str) -> Bundle {
    Bundle::of("test.game", script)
}

fn script(text: &str) -> Game {
    Game::build(&Recipe::parse("test.game"), &files(text)).unwrap_or_else(|error| panic!("{error}"))
}

fn lines(page: &Page) -> Vec<String> {
    let mut lines = Vec::new();
    for section in &page.sections {
        lines.push(format!("## {}", section.heading));
        let paragraphs = section.paragraphs.iter();
        lines.extend(paragraphs.map(|each| "  ".repeat(each.kind.depth()) + each.text.as_str()));
    }
    lines
}

fn text(game: &Game, language: Language, voice: Voice) -> String {
    lines(&page(game, language, voice)).join("\n")
}

fn assert_is_prose(lines: &[String]) {
    for line in lines.iter().filter(|line| !line.starts_with("## ")) {
        let marks = ["..", ",,", " ,", " .", "  ", "()", ",.", ".:"];
        let is_code = line.contains(|c| "{}[]`_=<>*/\\|$#+\"".contains(c));
        assert!(
            !is_code && !marks.iter().any(|mark| line.trim_start().contains(mark)),
            "{line}"
        );
        assert_eq!(
            line.matches('(').count(),
            line.matches(')').count(),
            "{line}"
        );
    }
}

#[test]
fn every_construct_is_told() {
    for (name, text) in [("everything", EVERYTHING), ("partners", PARTNERS)] {
        let game = script(text);
        for language in Language::all() {
            let lines = lines(&page(&game, language, Voice::Generated));
            assert_is_prose(&lines);
            insta::assert_snapshot!(format!("{name}_{}", language.code()), lines.join("\n"));
        }
    }
}

#[test]
fn what_is_unused_or_dropped_is_not_told() {
    let game = script(
        "game \"t\" extends game12\ndrop move unmask\npile attic\npattern trio { line of 3 cards }
         move soar { my cards go knight to empty }\nturn step or capture",
    );
    let told = text(&game, Language::ENGLISH, Voice::Generated);
    assert!(told.contains("“capture”"));
    for word in ["unmask", "attic", "trio", "soar", "knight"] {
        assert!(!told.contains(word), "{word}");
    }
}

#[test]
fn a_huge_script_gets_a_page_of_bounded_size() {
    let mut huge = "game \"t\" extends game12\nlet t0 = slide ahead up to card\n".to_owned();
    huge.extend((1..10).map(|n| format!("let t{n} = t{0} or t{0}\n", n - 1)));
    huge.extend((0..8).map(|n| format!("move m{n} {{ my cards go t9 up to 3 to empty }}\n")));
    huge += &format!("end deep {{ win when {}score > 9 }}", "not ".repeat(120));
    let told = text(
        &load("test.game", &huge).unwrap(),
        Language::ENGLISH,
        Voice::Generated,
    );
    assert!(
        told.contains("“m7” is too long") && told.contains("“deep” is too long"),
        "{told}"
    );
    assert!(
        told.contains("one square in any direction") && told.len() < 10_000,
        "{told}"
    );
}

#[test]
fn a_short_definition_asked_for_by_name_gets_its_phrase() {
    let game = load("game12", "").unwrap();
    for (name, wanted) in [
        ("reach", "One square in any direction."),
        ("turn_limit", "200."),
    ] {
        let written = game
            .rule_texts()
            .iter()
            .find(|rule| rule.name == name)
            .unwrap();
        let told = super::rule(&game, &written.source, Language::ENGLISH);
        assert_eq!(told[0].text, wanted);
    }
}
