//! Part of the build script: writes the grammar's rules for words from the table, and holds the two
//! together.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::word::{Kind, Word};

/// A keyword's rule is its spelling after this.
const KEYWORD: &str = "k_";

/// The written grammar with its rules for words; or else every way in which it disagrees with the
/// table.
pub fn whole_grammar(written: &str, words: &[Word]) -> Result<String, Vec<String>> {
    let faults = disagreements(written, words);
    if !faults.is_empty() {
        return Err(faults);
    }
    let of_kind = |kind| words.iter().filter(move |word| word.kind == kind);
    let mut signs: Vec<&Word> = of_kind(Kind::Sign).collect();
    signs.sort_by_key(|sign| Reverse(sign.spelling.len()));
    let mut rules = vec![
        rule(
            "sign",
            signs
                .into_iter()
                .map(|sign| format!("{}\"{}\"", gate(sign), sign.spelling)),
        ),
        rule("infix_word", choices(of_kind(Kind::InfixWord), gated)),
        rule("prefix_word", choices(of_kind(Kind::PrefixWord), prefix)),
        rule("colour", choices(of_kind(Kind::Colour), gated)),
        rule("effect_word", choices(of_kind(Kind::EffectWord), gated)),
        rule(
            "noun_word",
            choices(of_kind(Kind::Noun).filter(|word| !word.is_later()), letters),
        ),
        // This only looks past the end of an item, so a later word needs no gate here.
        rule("item_word", choices(of_kind(Kind::Opener), letters)),
        rule(
            "reserved",
            choices(words.iter().filter(|word| word.is_reserved()), letters),
        ),
    ];
    rules.extend(
        keywords(written, words)
            .into_iter()
            .map(|(name, word)| rule(name, [gated(word)])),
    );
    Ok(format!("{written}\n{}\n", rules.join("\n")))
}

/// Rust for the spelling of each keyword's rule.
pub fn keyword_lookup(grammar: &str, words: &[Word]) -> String {
    let arm = |(name, word): (&str, &Word)| format!("Self::{name} => Some({:?}),", word.spelling);
    let arms: String = keywords(grammar, words).into_iter().map(arm).collect();
    format!(
        "impl Rule {{ pub fn keyword(self) -> Option<&'static str> {{ match self {{ {arms} _ => None }} }} }}"
    )
}

fn code(grammar: &str) -> impl Iterator<Item = &str> {
    grammar
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
}

fn keyword_rules(grammar: &str) -> BTreeSet<&str> {
    let names =
        code(grammar).flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    names.filter(|name| name.starts_with(KEYWORD)).collect()
}

/// The row for each keyword's rule. Of two with one spelling, it is the older, and then the verb.
fn keywords<'a>(grammar: &'a str, words: &'a [Word]) -> BTreeMap<&'a str, &'a Word> {
    let row = |name: &str| {
        let rows = words
            .iter()
            .filter(|word| word.spelling == &name[KEYWORD.len()..]);
        rows.min_by_key(|word| (word.since, word.ending.is_empty()))
    };
    keyword_rules(grammar)
        .into_iter()
        .filter_map(|name| Some((name, row(name)?)))
        .collect()
}

fn disagreements(written: &str, words: &[Word]) -> Vec<String> {
    let known = keywords(written, words);
    let unknown = keyword_rules(written)
        .into_iter()
        .filter(|name| !known.contains_key(name));
    let needs_a_sentence = |word: &&Word| match word.kind {
        Kind::Opener | Kind::EffectWord | Kind::Joint | Kind::Keyword => true,
        Kind::PrefixWord
        | Kind::InfixWord
        | Kind::Sign
        | Kind::Colour
        | Kind::Noun
        | Kind::Function => false,
    };
    let is_unused = |word: &&Word| known.values().all(|used| used.spelling != word.spelling);
    let unused = words.iter().filter(needs_a_sentence).filter(is_unused);
    let spelt_out = code(written).filter(|line| line.contains("^\""));
    unknown
        .map(|name| format!("the grammar has {name}, but the table has no such word"))
        .chain(unused.map(|word| {
            format!(
                "the table has `{0}`, but the grammar has no {KEYWORD}{0}",
                word.spelling
            )
        }))
        .chain(
            spelt_out
                .map(|line| format!("a word belongs in the table, not in the grammar: {line}")),
        )
        .collect()
}

fn rule(name: &str, choices: impl IntoIterator<Item = String>) -> String {
    format!(
        "{name} = @{{ {} }}",
        choices.into_iter().collect::<Vec<_>>().join(" | ")
    )
}

/// Words that differ only in their spelling share one choice, which compiles and runs much faster.
fn choices<'a>(words: impl Iterator<Item = &'a Word>, choice: fn(&Word) -> String) -> Vec<String> {
    let (phrases, mut words): (Vec<&Word>, Vec<&Word>) =
        words.partition(|word| word.spelling.contains(' '));
    // pest does not come back for a longer word once a shorter one has matched.
    words.sort_by_key(|word| Reverse(word.spelling.len()));
    let mut alike: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for word in words {
        let spelt = format!("^\"{}\"", word.spelling);
        let frame = choice(word).replacen(&spelt, "{}", 1);
        alike.entry(frame).or_default().push(spelt);
    }
    let shared = (alike.iter())
        .map(|(frame, words)| frame.replace("{}", &format!("({})", words.join(" | "))));
    phrases.into_iter().map(choice).chain(shared).collect()
}

fn letters(word: &Word) -> String {
    let parts: Vec<String> = word
        .spelling
        .split(' ')
        .map(|part| format!("^\"{part}\""))
        .collect();
    let ending = if word.ending.is_empty() {
        String::new()
    } else {
        format!(" ~ \"{}\"?", word.ending)
    };
    format!("{}{ending} ~ !word_character", parts.join(" ~ blank ~ "))
}

fn gate(word: &Word) -> &'static str {
    if word.is_later() {
        "later_words_count ~ "
    } else {
        ""
    }
}

fn gated(word: &Word) -> String {
    format!("{}{}", gate(word), letters(word))
}

/// With no value after it, a later word is left to be a name.
fn prefix(word: &Word) -> String {
    format!(
        "{}{}",
        gated(word),
        if word.is_later() {
            " ~ &(blank ~ (starts_operand | k_score))"
        } else {
            ""
        }
    )
}
