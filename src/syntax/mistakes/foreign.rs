//! Russian words and letters that are written in place of ours.

use crate::diagnostic::Message;
use crate::syntax::messages::SyntaxAdvice;
use crate::syntax::vocabulary::meanings;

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
    RUSSIAN
        .iter()
        .find(|(_, russian)| russian.contains(&lower.as_str()))
        .map(|&(english, _)| english)
}

/// A hint for a name that nothing has, if it is Russian for one of ours, a keyword, or an operation
/// that we lack.
pub(crate) fn advice_on_name(name: &str) -> Option<Message> {
    let advice = match name.to_lowercase().as_str() {
        "sqrt" | "корень" => SyntaxAdvice::Root,
        "pow" | "power" | "sqr" | "степень" | "квадрат" => SyntaxAdvice::Power,
        "делится" | "кратно" => SyntaxAdvice::Divisibility,
        "модуль" => SyntaxAdvice::Absolute,
        _ if let Some(word) =
            in_english(name).filter(|word| meanings(word).any(|it| it.is_a_name())) =>
        {
            SyntaxAdvice::InEnglish { word: word.into() }
        }
        _ => {
            let meaning = meanings(name).max_by_key(|word| word.is_a_name())?;
            let keyword =
                Some(meaning).filter(|word| !word.is_a_name() && word.spelling == name)?;
            SyntaxAdvice::PartOfAPhrase {
                word: name.into(),
                help: keyword.help(),
            }
        }
    };
    Some(advice.into())
}

pub(super) fn is_cyrillic(c: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&c)
}

/// A hint if a word has Cyrillic letters that look like Latin ones, or the two alphabets side by
/// side.
pub(crate) fn mixed_alphabets(word: &str) -> Option<Message> {
    let cyrillic = word.chars().find(|&c| is_cyrillic(c))?;
    let like_a_square = word.chars().count() <= 3 && word.ends_with(|c: char| c.is_ascii_digit());
    let latin = word.chars().filter(char::is_ascii_alphabetic).count();
    let letter = match word.chars().find(char::is_ascii_alphabetic) {
        Some(letter) if 2 * latin < word.chars().count() && !like_a_square => letter,
        _ => cyrillic,
    };
    let advice = SyntaxAdvice::MixedAlphabets {
        word: word.into(),
        letter,
        is_cyrillic: is_cyrillic(letter),
    };
    (like_a_square || latin > 0).then(|| advice.into())
}
