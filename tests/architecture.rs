//! The code map of the manual is the order in which modules may use one another.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => Vec::from_iter(
            path.extension()
                .filter(|ending| *ending == "rs")
                .map(|_| path.to_owned()),
        ),
    }
}

#[test]
fn a_module_uses_only_those_above_it_in_the_code_map() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let rows = page
        .split("## ")
        .find(|part| part.starts_with("Code map"))
        .unwrap()
        .lines();
    let cells = rows.filter_map(|row| row.strip_prefix("| `")?.split('|').next());
    let order: Vec<&str> = cells
        .flat_map(|cell| cell.split(['`', ',', ' ']))
        .filter(|name| !name.is_empty())
        .collect();
    let place = |name: &str| {
        order
            .iter()
            .position(|known| *known == name)
            .unwrap_or_else(|| panic!("`{name}` is not on the map"))
    };
    let used = Regex::new(r"crate::(\w+)").unwrap();
    for path in sources(&root.join("src")) {
        let inside = path
            .strip_prefix(root.join("src"))
            .unwrap()
            .with_extension("");
        let module = inside.iter().next().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&module)
            || ["tests", "fixtures"]
                .iter()
                .any(|word| inside.to_str().unwrap().contains(word))
        {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        for found in used.captures_iter(text.split("mod tests {").next().unwrap()) {
            assert!(
                place(&found[1]) <= place(module),
                "{} uses `{}`",
                path.display(),
                &found[1]
            );
        }
    }
}
