//! Lists the shipped scripts, so that they are embedded and `src/` names no game.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() {
    let mut table = String::from("&[\n");
    for (folder, is_example) in [("scripts", false), ("examples", true)] {
        println!("cargo::rerun-if-changed={folder}");
        for name in script_names(Path::new(folder)) {
            let path = format!("/{folder}/{name}.game");
            let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
            writeln!(table, "    ({name:?}, {text}, {is_example}),").expect("a string takes any text");
        }
    }
    table.push(']');
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("built_ins.rs"), table).expect("OUT_DIR is writable");
}

/// The games in `folder`, sorted. The library is not a game.
fn script_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".game")?.to_owned()))
        .filter(|name| name != "library" && !name.starts_with('.'))
        .collect();
    names.sort();
    names
}
