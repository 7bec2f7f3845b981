//! What was meant by a word that cannot stand where it does.

use pest::Parser as _;

use super::foreign::{in_english, is_cyrillic, mixed_alphabets};
use super::stop::{Stop, is_word_character};
use crate::diagnostic::{General, Message, closest};
use crate::syntax::messages::SyntaxAdvice as Advice;
use crate::syntax::vocabulary::{EffectWord, Kind, meanings, spellings};
use crate::syntax::{Grammar, Rule, is_a};

/// Words that open a phrase. Misspelt, each reads as a name, so the parser stops one word later.
fn phrase_openers<'a>() -> impl Iterator<Item = &'a str> {
    // A shorter word is a slip away from too many names.
    let prefixes = spellings(Kind::PrefixWord).filter(|word| word.len() > 3);
    prefixes.chain(["would", "pick", "flip", "put", "hop", "cannot"])
}

fn is_effect(word: &str) -> bool {
    EffectWord::spelt(&word.to_lowercase()).is_some()
}

fn did_you_mean(word: &str) -> Message {
    General::DidYouMean {
        name: word.to_owned(),
    }
    .into()
}

/// A hint, if it is the word before that is at fault.
pub(super) fn misspelt_previous(stop: &Stop) -> Option<Message> {
    let previous = stop.previous.text();
    if !stop.found.text().starts_with(is_word_character)
        || stop.starts_line()
        || !stop.expected.operator
    {
        return None;
    }
    if ["their", "his", "her", "its", "your"].contains(&previous) {
        return Some(Advice::WriteMy.into());
    }
    let is_sound = meanings(previous).any(|word| word.spelling == previous);
    if is_sound || stop.near_word().is_some() || for_an_operator(stop).is_some() {
        return None;
    }
    let opens_a_phrase = |word: &&str| meanings(word).any(|word| !word.is_a_name());
    match in_english(previous).filter(opens_a_phrase) {
        Some(word) => Some(Advice::InEnglish { word: word.into() }.into()),
        None => mixed_alphabets(previous)
            .or_else(|| closest(previous, phrase_openers()).map(did_you_mean)),
    }
}

/// A word between two values for which the language has a sign or another word.
pub(super) fn for_an_operator(stop: &Stop) -> Option<Advice> {
    let found = stop.found.text().to_lowercase();
    let write = |words: &str| Advice::Write {
        words: words.into(),
    };
    let speaks_of_dividing = || {
        stop.after()
            .split_whitespace()
            .take(2)
            .any(|it| ["divisible", "multiple"].contains(&it))
    };
    Some(match found.as_str() {
        _ if !stop.expected.operator
            || stop.starts_line() && Grammar::parse(Rule::verbless, stop.rest()).is_ok() =>
        {
            return None;
        }
        "divides" | "divisible" | "делит" | "делится" | "кратно" | "кратен" | "кратна" => {
            Advice::Divisibility
        }
        "is" | "not" if speaks_of_dividing() => Advice::Divisibility,
        "is" | "are" | "equals" | "even" | "odd" | "чётное" | "четное" | "нечётное"
        | "нечетное" => Advice::Condition,
        "div" | "divided" | "разделить" | "делить" => Advice::Divide,
        "times" | "multiplied" | "умножить" => Advice::Multiply,
        "squared" | "cubed" => Advice::Power,
        "modulo" | "остаток" => Advice::Remainder,
        "plus" | "плюс" => write("+"),
        "minus" | "минус" => write("-"),
        "равно" | "равен" | "равна" => write("=="),
        "greater" | "больше" => write(">"),
        "less" | "меньше" => write("<"),
        _ => {
            let is_acceptable = |word: &&str| {
                stop.expected
                    .candidates()
                    .any(|candidate| candidate == *word)
            };
            Advice::InEnglish {
                word: in_english(&found).filter(is_acceptable)?.into(),
            }
        }
    })
}

pub(super) fn advice(stop: &Stop) -> Option<Advice> {
    let expected = &stop.expected;
    let found = stop.found.text();
    let english =
        in_english(found).filter(|word| expected.candidates().any(|candidate| candidate == *word));
    if let Some(advice) = for_an_operator(stop) {
        return Some(advice);
    }
    Some(match found.to_lowercase().as_str() {
        _ if expected.item && Grammar::parse(Rule::verbless, stop.rest()).is_ok() => {
            Advice::LetOrChange
        }
        _ if let Some(word) = english => Advice::InEnglish { word: word.into() },
        "discard" | "delete" if expected.effect() => Advice::Write {
            words: "remove".into(),
        },
        "elif" | "elseif" if expected.has(Rule::k_else) => Advice::Write {
            words: "else if".into(),
        },
        "while" | "пока" if expected.effect() => Advice::Write {
            words: "repeat while".into(),
        },
        "by" if stop.previous.text() == ")" => Advice::ByForEach,
        _ if stop.previous.text() == "repeat" && expected.has(Rule::k_while) => Advice::LoopForm,
        "repeat" if expected.effect() => Advice::LoopForm,
        "seen" if expected.has(Rule::k_face) => Advice::SeenFaceDown,
        "shown" | "called" if expected.has(Rule::equals) => Advice::KindForm,
        _ if expected.has(Rule::k_together) && stop.near_word().is_none() => Advice::TeamsForm,
        _ if stop.previous.text() == "once" => Advice::AtOnceForm,
        _ if stop.previous.text() == "along" && expected.operator => Advice::AlongForm,
        "when" if expected.has(Rule::k_if) => Advice::ConditionIf,
        "then" if expected.has(Rule::k_do) => Advice::ThenDo,
        "then" if expected.has(Rule::open_brace) => Advice::IfBraces,
        word if is_effect(word) && expected.has(Rule::k_do) => Advice::EffectDo,
        _ if expected.has(Rule::k_go) && is_effect(stop.previous.text()) => Advice::ChooseFirst,
        _ if stop.near_word().is_some() || mixed_alphabets(found).is_some() => return None,
        _ if expected.has(Rule::k_go) => Advice::MoveForm,
        _ if expected.has(Rule::k_capturing) => Advice::Landing,
        _ if expected.has(Rule::colon) => Advice::BinderForm,
        _ if expected.item && stop.after().starts_with('=') => Advice::LetOrChange,
        _ if expected.has(Rule::equals) && stop.after().starts_with('=') => Advice::OneWord,
        _ if found.starts_with(is_cyrillic) && !expected.has(Rule::string) => Advice::EnglishWords,
        _ if expected.effect() && is_a(Rule::cell, &found.to_uppercase()) => Advice::CapitalOwner,
        _ if expected.has(Rule::string)
            && !expected.has(Rule::open_brace)
            && !expected.item
            && !expected.operator =>
        {
            Advice::StraightQuotes
        }
        _ => return None,
    })
}

pub(super) fn about_spelling(stop: &Stop) -> Option<Message> {
    let found = stop.found.text();
    let wants_name = stop.expected.has(Rule::name);
    match found.chars().next()? {
        _ if wants_name && is_a(Rule::square, found) => {
            Some(Advice::SquareAsName { name: found.into() }.into())
        }
        _ if wants_name && is_a(Rule::reserved, found) => {
            Some(Advice::WordAsName { name: found.into() }.into())
        }
        c if !c.is_ascii_graphic() && !is_word_character(c) => Some(
            Advice::OddCharacter {
                code: format!("U+{:04X}", u32::from(c)),
            }
            .into(),
        ),
        _ => mixed_alphabets(found).or_else(|| stop.near_word().map(did_you_mean)),
    }
}
