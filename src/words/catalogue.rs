//! Fills in a language's Fluent entries. `docs/translating.md` says what an entry can use.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::diagnostic::Value;

/// Each language's code, entries and starter script, English first.
pub(super) const CATALOGUES: &[(&str, &str, &str)] =
    include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

pub(super) const NOMINATIVE: &str = "nom";
/// In the order in which `FORM` takes them.
const CASES: [&str; 6] = [NOMINATIVE, "gen", "dat", "acc", "ins", "pre"];

/// A value on its way through Fluent, which is put into words only once an entry has chosen its
/// case.
#[derive(Clone, Debug, PartialEq)]
struct Fact {
    language: usize,
    value: Value,
}

impl FluentType for Fact {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        words(self.language, &self.value, NOMINATIVE).into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        words(self.language, &self.value, NOMINATIVE).into()
    }
}

pub(super) fn words(language: usize, value: &Value, case: &str) -> String {
    match value {
        Value::Absent => String::new(),
        Value::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
        Value::Number(number) => number.to_string(),
        Value::Decimal(decimal) => format!("{:.*}", decimal.places, decimal.value)
            .replace('.', &entry(language, "Form-DecimalMark", &[], case)),
        Value::Text(text) => text.clone(),
        Value::Translated(text) => text.in_language(CATALOGUES[language].0).clone(),
        Value::Seat(seat) => entry(
            language,
            "Form-Seat",
            &[("seat", Value::Number(i128::from(*seat) + 1))],
            case,
        ),
        Value::Place(span) => span.place(),
        Value::Message(message) | Value::Named { words: message, .. } => {
            entry(language, message.id(), message.fields(), case)
        }
        Value::List(values) => values
            .iter()
            .map(|value| words(language, value, case))
            .collect::<Vec<_>>()
            .join(", "),
    }
}

/// An author's name as words, translated if it is a usual one.
fn word(language: usize, name: &str) -> String {
    let word = entry(
        language,
        "Form-Word",
        &[("name", Value::Text(name.to_owned()))],
        NOMINATIVE,
    );
    let parts: Vec<&str> = word.split('_').filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}

/// Whether most of its letters are the language's own.
pub(super) fn is_in_alphabet(language: usize, text: &str) -> bool {
    let alphabet = entry(language, "Form-Alphabet", &[], NOMINATIVE);
    let letters = || {
        text.chars()
            .filter(|letter| letter.is_alphabetic())
            .flat_map(char::to_lowercase)
    };
    2 * letters()
        .filter(|&letter| alphabet.contains(letter))
        .count()
        > letters().count()
}

/// A clause brings its own closing comma, which is not wanted before another mark or at the end.
fn tidied(text: &str) -> String {
    /// It only drops the comma before it.
    const JOINER: char = '\u{2060}';
    let mut tidy = String::with_capacity(text.len());
    for letter in text.chars() {
        if matches!(letter, ',' | '.' | ';' | ':' | ')' | JOINER) && tidy.ends_with(',') {
            tidy.pop();
        }
        if letter != JOINER {
            tidy.push(letter);
        }
    }
    tidy.trim_end_matches(',').to_owned()
}

fn entry(language: usize, id: &str, fields: &[(&'static str, Value)], case: &str) -> String {
    let bundle = bundle(language);
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return id.to_owned();
    };
    let mut arguments = FluentArgs::with_capacity(fields.len() + 1);
    arguments.set("case", case);
    for (name, value) in fields {
        arguments.set(*name, argument(language, value));
    }
    let mut faults = Vec::new();
    let text = bundle
        .format_pattern(pattern, Some(&arguments), &mut faults)
        .into_owned();
    debug_assert!(faults.is_empty(), "{id}: {faults:?}");
    text
}

/// Fluent can choose by a number or a word only if it is given one plainly.
fn argument(language: usize, value: &Value) -> FluentValue<'_> {
    match value {
        // Fluent's numbers are floats, so a larger one would be rounded.
        Value::Number(number) if number.unsigned_abs() < 1 << 53 => (*number as i64).into(),
        Value::Flag(_) => words(language, value, NOMINATIVE).into(),
        Value::Text(text) => text.as_str().into(),
        _ => FluentValue::Custom(Box::new(Fact {
            language,
            value: value.clone(),
        })),
    }
}

fn bundle(language: usize) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CATALOGUES.len()] =
        [const { OnceLock::new() }; CATALOGUES.len()];
    BUNDLES[language].get_or_init(|| {
        let (code, entries, _) = CATALOGUES[language];
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        // The build has refused any catalogue with a fault in it.
        bundle.add_resource_overriding(
            FluentResource::try_new(entries.to_owned()).unwrap_or_else(|(kept, _)| kept),
        );
        for (name, function) in FUNCTIONS {
            _ = bundle.add_function(name, move |values, options| {
                let value = values.first().map_or(Cow::Owned(Value::Absent), fact);
                function(&Call {
                    language,
                    value: &value,
                    passed_case: values.get(1),
                    options,
                })
            });
        }
        bundle
    })
}

fn fact<'a>(given: &'a FluentValue<'_>) -> Cow<'a, Value> {
    match given {
        FluentValue::Custom(custom)
            if let Some(fact) = custom.as_ref().as_any().downcast_ref::<Fact>() =>
        {
            Cow::Borrowed(&fact.value)
        }
        FluentValue::Number(number) => Cow::Owned(Value::Number(number.value as i128)),
        FluentValue::String(text) => Cow::Owned(Value::Text(text.to_string())),
        _ => Cow::Owned(Value::Absent),
    }
}

struct Call<'a> {
    language: usize,
    value: &'a Value,
    /// Fluent's options are literals, so an entry passes its own `$case` on as a second argument.
    passed_case: Option<&'a FluentValue<'a>>,
    options: &'a FluentArgs<'a>,
}

type Function = fn(&Call<'_>) -> FluentValue<'static>;

const FUNCTIONS: [(&str, Function); 13] = [
    ("NOUN", |call| call.noun().into()),
    ("TIDY", |call| {
        tidied(&words(call.language, call.value, call.case())).into()
    }),
    ("WORD", |call| {
        word(call.language, &words(call.language, call.value, NOMINATIVE)).into()
    }),
    ("NATIVE", |call| {
        let is_native =
            is_in_alphabet(call.language, &words(call.language, call.value, NOMINATIVE));
        words(call.language, &Value::Flag(is_native), NOMINATIVE).into()
    }),
    ("FORM", |call| call.form().into()),
    ("INITIAL", |call| {
        let words = words(call.language, call.value, NOMINATIVE);
        let first = words.chars().find(|letter| letter.is_alphanumeric());
        first
            .into_iter()
            .flat_map(char::to_lowercase)
            .collect::<String>()
            .into()
    }),
    ("CASE", |call| {
        words(call.language, call.value, call.case()).into()
    }),
    ("AND", |call| call.listed("Form-And").into()),
    ("OR", |call| call.listed("Form-Or").into()),
    ("JOIN", |call| {
        call.members()
            .join(call.option("by").unwrap_or(", "))
            .into()
    }),
    ("COUNT", |call| call.values().len().into()),
    ("HAS", |call| {
        if call.values().is_empty() {
            "no"
        } else {
            "yes"
        }
        .into()
    }),
    ("KIND", |call| {
        if let Value::Message(message) | Value::Named { words: message, .. } = call.value {
            message.variant()
        } else {
            "other"
        }
        .into()
    }),
];

impl Call<'_> {
    fn option(&self, name: &'static str) -> Option<&str> {
        if let FluentValue::String(text) = self.options.get(name)? {
            Some(text)
        } else {
            None
        }
    }

    fn case(&self) -> &str {
        match self.passed_case {
            Some(FluentValue::String(case)) => case,
            _ => self.option("case").unwrap_or(NOMINATIVE),
        }
    }

    /// Of a text's forms, which have `|` between them, the one for the case. A missing one is the
    /// first.
    fn form(&self) -> String {
        let all = words(self.language, self.value, NOMINATIVE);
        let wanted = CASES.iter().position(|&case| case == self.case());
        let form = wanted.and_then(|wanted| all.split('|').nth(wanted));
        form.or(all.split('|').next())
            .unwrap_or_default()
            .to_owned()
    }

    /// One part of a name's row in `Form-Nouns`, or `none`. The first row that fits counts, and one that
    /// opens with `~` fits any name that ends so. A name that brings its own forms keeps them.
    fn noun(&self) -> String {
        let given = words(self.language, self.value, NOMINATIVE);
        let wanted = self.option("part");
        if wanted.is_none() && given.contains('|') {
            return given;
        }
        let name = word(self.language, given.split('|').next().unwrap_or_default());
        let part = ["many", "class"]
            .iter()
            .position(|&part| Some(part) == wanted);
        let rows = entry(self.language, "Form-Nouns", &[], NOMINATIVE);
        let found = rows.lines().find_map(|row| {
            let head = row.split(['|', ' ']).next()?;
            let stem = match head.strip_prefix('~') {
                Some(ending) => name.strip_suffix(ending)?,
                None => (name == head).then_some("")?,
            };
            let forms = row.split(' ').nth(part.map_or(0, |part| part + 1))?;
            Some(forms.replace('~', stem))
        });
        found.unwrap_or_else(|| "none".to_owned())
    }

    fn values(&self) -> &[Value] {
        match self.value {
            Value::List(values) => values,
            Value::Absent => &[],
            one => std::slice::from_ref(one),
        }
    }

    fn members(&self) -> Vec<String> {
        let quote = self.option("quote").unwrap_or_default();
        let member = |value| format!("{quote}{}{quote}", words(self.language, value, self.case()));
        self.values().iter().map(member).collect()
    }

    /// "a", "a and b", "a, b and c".
    fn listed(&self, conjunction: &str) -> String {
        let mut members = self.members();
        let last = members.pop().unwrap_or_default();
        if members.is_empty() {
            return last;
        }
        let parts = [
            ("others", Value::Text(members.join(", "))),
            ("last", Value::Text(last)),
        ];
        entry(self.language, conjunction, &parts, NOMINATIVE)
    }
}
