//! Words of Russian, and of other programming languages, that are written in place of ours.

use crate::diagnostic::Message;
use crate::syntax::messages::SyntaxAdvice;
use crate::syntax::vocabulary::{Kind, meanings};

/// A word of the language, and the Russian for it.
const RUSSIAN: &[(&str, &[&str])] = &[
    ("about", &["описание"]),
    ("add", &["добавить", "прибавить"]),
    ("after", &["после"]),
    ("and", &["и"]),
    ("any", &["есть"]),
    ("before", &["перед"]),
    ("board", &["поле", "доска"]),
    ("capturing", &["бьёт", "бьет", "бьют"]),
    ("card", &["карта"]),
    ("cards", &["карты"]),
    ("change", &["изменить", "заменить", "поменять"]),
    ("count", &["количество"]),
    ("counter", &["счётчик", "счетчик"]),
    ("deal", &["раздача"]),
    ("deck", &["колода"]),
    ("digits", &["цифры"]),
    ("do", &["делать", "сделать"]),
    ("draw", &["ничья"]),
    ("drop", &["отменить"]),
    ("else", &["иначе"]),
    ("empty", &["пусто", "пустые"]),
    ("end", &["конец", "окончание"]),
    ("enemy", &["чужие", "чужая"]),
    ("except", &["кроме"]),
    ("false", &["ложь"]),
    ("from", &["из"]),
    ("game", &["игра"]),
    ("go", &["ходит", "ходят"]),
    ("highest", &["максимум", "наибольшее"]),
    ("if", &["если"]),
    ("in", &["в"]),
    ("length", &["длина"]),
    ("let", &["пусть"]),
    ("lose", &["поражение", "проигрыш"]),
    ("lowest", &["минимум", "наименьшее"]),
    ("move", &["ход"]),
    ("my", &["мои", "свои"]),
    ("no", &["нет"]),
    ("not", &["не"]),
    ("number", &["число"]),
    ("or", &["или"]),
    ("pattern", &["узор"]),
    ("pile", &["стопка"]),
    ("players", &["игроки", "игроков"]),
    ("put", &["положить"]),
    ("remove", &["убрать", "удалить"]),
    ("score", &["счёт", "счет", "очки"]),
    ("shuffle", &["перемешать"]),
    ("then", &["то", "тогда", "затем"]),
    ("to", &["на"]),
    ("total", &["сумма"]),
    ("true", &["истина"]),
    ("variant", &["вариант"]),
    ("when", &["когда"]),
    ("where", &["где"]),
    ("win", &["победа", "выигрыш"]),
];

pub(super) fn in_english(word: &str) -> Option<&'static str> {
    let lower = word.to_lowercase();
    RUSSIAN.iter().find(|(_, russian)| russian.contains(&lower.as_str())).map(|&(english, _)| english)
}

/// A hint for a name that nothing has, if the language says the same thing another way.
pub(crate) fn advice_on_name(name: &str, is_called: bool) -> Option<Message> {
    let lower = name.to_lowercase();
    let ours = match lower.as_str() {
        "sum" if !is_called => return Some(SyntaxAdvice::TotalForSum.into()),
        "sqrt" | "корень" => return Some(SyntaxAdvice::Root.into()),
        "pow" | "power" | "sqr" | "степень" | "квадрат" => return Some(SyntaxAdvice::Power.into()),
        "divides" | "divisible" | "делится" | "кратно" => return Some(SyntaxAdvice::Divisibility.into()),
        "sum" => "total",
        "max" | "maximum" => "highest",
        "min" | "minimum" => "lowest",
        "len" | "size" if is_called => "count",
        "len" | "size" => "length",
        _ => in_english(&lower).unwrap_or(name),
    };
    let kind = if is_called { Kind::Function } else { Kind::Noun };
    let meaning = meanings(ours).min_by_key(|word| (word.kind != kind, !word.is_a_name()))?;
    let advice = match meaning.spelling {
        word if ours != name => SyntaxAdvice::OtherName { name: word.into(), help: meaning.help() },
        word if !meaning.is_a_name() && word == name => {
            SyntaxAdvice::PartOfAPhrase { word: word.into(), help: meaning.help() }
        }
        _ => return None,
    };
    Some(advice.into())
}

pub(super) fn is_cyrillic(c: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&c)
}

/// A hint if a word has Cyrillic letters that look like Latin ones, or the two alphabets side by side.
pub(crate) fn mixed_alphabets(word: &str) -> Option<Message> {
    let cyrillic = word.chars().find(|&c| is_cyrillic(c))?;
    let like_a_square = word.chars().count() <= 3 && word.ends_with(|c: char| c.is_ascii_digit());
    let latin = word.chars().filter(char::is_ascii_alphabetic).count();
    let letter = match word.chars().find(char::is_ascii_alphabetic) {
        Some(letter) if 2 * latin < word.chars().count() && !like_a_square => letter,
        _ => cyrillic,
    };
    let advice = SyntaxAdvice::MixedAlphabets { word: word.into(), letter, is_cyrillic: is_cyrillic(letter) };
    (like_a_square || latin > 0).then(|| advice.into())
}
