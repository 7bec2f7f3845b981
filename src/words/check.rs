//! Part of the build script: gathers the catalogues, and refuses any that does not match the
//! declared messages.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ORIGINAL: &str = "en";
/// The entries that `catalogue.rs` itself fills in.
const FORMS: [(&str, &[&str]); 7] = [
    ("Form-Nouns", &[]),
    ("Form-Alphabet", &[]),
    ("Form-Word", &["name"]),
    ("Form-DecimalMark", &[]),
    ("Form-And", &["others", "last"]),
    ("Form-Or", &["others", "last"]),
    ("Form-Seat", &["seat"]),
];
const FUNCTIONS: [&str; 13] = [
    "NOUN", "TIDY", "WORD", "NATIVE", "CASE", "FORM", "INITIAL", "AND", "OR", "JOIN", "COUNT",
    "HAS", "KIND",
];

/// The fields of each message, by its id.
type Declared = BTreeMap<String, Vec<String>>;

/// Each language's code, entries and starter script, English first; or else everything that is
/// wrong with them.
/// `help_ids` are the entries that the table of words needs.
pub fn catalogues<'a>(
    source: &Path,
    help_ids: impl Iterator<Item = &'a str>,
) -> Result<Vec<(String, String, String)>, Vec<String>> {
    let mut faults = Vec::new();
    let mut declared = declared(source, &mut faults);
    declared.extend(help_ids.map(|id| (id.to_owned(), Vec::new())));
    let mut catalogues = Vec::new();
    for folder in entries(&source.join("words")).filter(|path| path.is_dir()) {
        let code = folder
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let mut missing = declared.clone();
        let mut whole = String::new();
        for (path, text) in files(&folder, "ftl") {
            let found = check_file(&text, &declared, &mut missing);
            faults.extend(
                found
                    .into_iter()
                    .map(|fault| format!("{}: {fault}", path.display())),
            );
            whole.extend([text.as_str(), "\n"]);
        }
        faults.extend(
            missing
                .keys()
                .map(|id| format!("{}: {id} has no entry", folder.display())),
        );
        let starter = folder.join("starter.game");
        match fs::read_to_string(&starter) {
            Ok(script) => catalogues.push((code, whole, script.replace("\r\n", "\n"))),
            Err(error) => faults.push(format!("{}: {error}", starter.display())),
        }
    }
    catalogues.sort_by_key(|(code, ..)| code != ORIGINAL);
    if faults.is_empty() {
        Ok(catalogues)
    } else {
        Err(faults)
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten();
    found
        .map(|entry| entry.path())
        .collect::<BTreeSet<_>>()
        .into_iter()
}

fn files(folder: &Path, ending: &str) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in entries(folder) {
        if path.is_dir() {
            found.extend(files(&path, ending));
        } else if path.extension().is_some_and(|own| own == ending) {
            let text = fs::read_to_string(&path)
                .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            found.push((path, text));
        }
    }
    found
}

fn declared(source: &Path, faults: &mut Vec<String>) -> Declared {
    let owned = |fields: &[&str]| fields.iter().map(|&field| field.to_owned()).collect();
    let mut declared: Declared = FORMS
        .iter()
        .map(|&(id, fields)| (id.to_owned(), owned(fields)))
        .collect();
    let sources = files(source, "rs")
        .into_iter()
        .filter(|(_, text)| text.contains("messages! {"));
    // The compiler tells better what is wrong with a file that does not parse.
    for item in sources
        .filter_map(|(_, text)| syn::parse_file(&text).ok())
        .flat_map(|file| file.items)
    {
        let syn::Item::Macro(call) = item else {
            continue;
        };
        let body = call
            .mac
            .parse_body::<syn::File>()
            .ok()
            .filter(|_| call.mac.path.is_ident("messages"));
        for item in body.into_iter().flat_map(|body| body.items) {
            let syn::Item::Enum(group) = item else {
                continue;
            };
            for variant in &group.variants {
                let id = format!("{}-{}", group.ident, variant.ident);
                let fields: Vec<String> = variant
                    .fields
                    .iter()
                    .flat_map(|field| &field.ident)
                    .map(ToString::to_string)
                    .collect();
                if fields
                    .iter()
                    .any(|field| field == "kind" || field == "case")
                {
                    faults.push(format!("{id}: no field may be called `kind` or `case`"));
                }
                if declared.insert(id.clone(), fields).is_some() {
                    faults.push(format!("{id} is declared twice"));
                }
            }
        }
    }
    declared
}

/// Takes the file's entries out of `missing`.
fn check_file(text: &str, declared: &Declared, missing: &mut Declared) -> Vec<String> {
    let resource = match fluent_syntax::parser::parse(text) {
        Ok(resource) => resource,
        Err((_, errors)) => {
            let line = |offset: usize| {
                1 + text
                    .bytes()
                    .take(offset)
                    .filter(|&byte| byte == b'\n')
                    .count()
            };
            return errors
                .iter()
                .map(|error| format!("line {}: {error}", line(error.pos.start)))
                .collect();
        }
    };
    let mut faults = Vec::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        match (missing.remove(id), &message.value) {
            (Some(fields), Some(pattern)) => {
                let mut uses = Uses {
                    fields: &fields,
                    declared,
                    faults: Vec::new(),
                };
                uses.pattern(pattern);
                faults.extend(uses.faults.into_iter().map(|fault| format!("{id} {fault}")));
            }
            (Some(_), None) => faults.push(format!("{id} is empty")),
            (None, _) if declared.contains_key(id) => faults.push(format!("{id} has two entries")),
            (None, _) => faults.push(format!("{id} is not a message of the program")),
        }
    }
    faults
}

/// Looks through an entry for what it has no right to use.
struct Uses<'a> {
    fields: &'a [String],
    declared: &'a Declared,
    faults: Vec<String>,
}

impl Uses<'_> {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants
                    .iter()
                    .for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        let has = |name: &str| name == "case" || self.fields.iter().any(|field| field == name);
        match inline {
            InlineExpression::VariableReference { id } if !has(id.name) => {
                self.faults.push(format!("has no field ${}", id.name));
            }
            InlineExpression::FunctionReference { id, .. } if !FUNCTIONS.contains(&id.name) => {
                self.faults
                    .push(format!("calls {}, which is no function", id.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments
                    .positional
                    .iter()
                    .for_each(|argument| self.inline(argument));
            }
            InlineExpression::MessageReference { id, .. }
                if !self
                    .declared
                    .get(id.name)
                    .is_some_and(|needs| needs.iter().all(|field| has(field))) =>
            {
                self.faults.push(format!(
                    "lacks the fields to use {}, or there is no such message",
                    id.name
                ));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            _ => {}
        }
    }
}
