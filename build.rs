//! Embeds the shipped scripts, so that `src/` names no game, and the catalogues, so that it names
//! no language.

#[path = "src/words/check.rs"]
mod catalogue_check;
#[path = "src/syntax/vocabulary"]
#[allow(dead_code, reason = "the crate uses the rest")]
mod vocabulary {
    pub mod rules;
    pub mod table;
    pub mod word;
}

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use vocabulary::table::WORDS;

fn main() {
    embed_scripts();
    embed_catalogues();
    write_parser();
}

fn write_parser() {
    println!("cargo::rerun-if-changed=grammar");
    let read = |file| {
        fs::read_to_string(Path::new("grammar").join(file)).expect("the grammar is in the package")
    };
    match vocabulary::rules::whole_grammar(&["game.pest", "words.pest"].map(read).concat(), WORDS) {
        Ok(grammar) => {
            let keywords = vocabulary::rules::keyword_lookup(&grammar, WORDS);
            generate("grammar.rs", &(parser(&grammar) + &keywords));
        }
        Err(faults) => faults
            .iter()
            .for_each(|fault| println!("cargo::error={fault}")),
    }
}

/// What `pest_derive` would make, but calling the steps in `src/syntax/steps.rs`.
fn parser(grammar: &str) -> String {
    const STRUCT: &str = "pub struct Grammar;";
    const IMPORT: &str = "use super :: super :: Rule ;";
    const STEPS: &str = "sequence optional repeat restore_on_err rule atomic lookahead match_string match_insensitive";
    let item = format!("#[grammar_inline = {grammar:?}] {STRUCT}");
    let item = item.parse().expect("this is Rust");
    let mut code = pest_generator::derive_parser(item, false).to_string();
    // If another pest should write its code otherwise, the parser is only slower to compile.
    if code.contains(IMPORT) {
        code = code.replace(
            IMPORT,
            &format!("{IMPORT} use crate::syntax::steps::Steps;"),
        );
        for step in STEPS.split(' ') {
            code = code.replace(&format!(". {step} ("), &format!(". shared_{step} ("));
        }
    }
    format!("{STRUCT} {code}")
}

fn embed_catalogues() {
    println!("cargo::rerun-if-changed=src");
    match catalogue_check::catalogues(Path::new("src"), WORDS.iter().map(|word| word.help_id)) {
        Ok(catalogues) => generate("catalogues.rs", &format!("&{catalogues:?}")),
        Err(faults) => faults
            .iter()
            .for_each(|fault| println!("cargo::error={fault}")),
    }
}

fn embed_scripts() {
    let mut table = String::from("&[\n");
    for (folder, is_example) in [("scripts", false), ("examples", true)] {
        println!("cargo::rerun-if-changed={folder}");
        for name in script_names(Path::new(folder)) {
            let path = format!("/{folder}/{name}.game");
            let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            writeln!(table, "    ({name:?}, {text}, {is_example}),")
                .expect("a string takes any text");
        }
    }
    table.push(']');
    generate("built_ins.rs", &table);
}

fn generate(name: &str, code: &str) {
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join(name), code).expect("OUT_DIR is writable");
}

/// The games in `folder`, sorted. The library is not a game.
fn script_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| {
            Some(
                entry
                    .file_name()
                    .to_str()?
                    .strip_suffix(".game")?
                    .to_owned(),
            )
        })
        .filter(|name| name != "library" && !name.starts_with('.'))
        .collect();
    names.sort();
    names
}
