//! The pages of every shipped game, and of each of its variants.

use super::{assert_is_prose, lines, load};
use crate::files::built_ins;
use crate::prose::{Voice, page};
use crate::words::Language;

/// The lines that only one of two pages has.
fn differences(base: &[String], variant: &[String]) -> Vec<String> {
    let gone = base.iter().filter(|line| !variant.contains(line));
    let opening = |line: &String| line.chars().take(50).collect::<String>();
    let added = variant.iter().filter(|line| !base.contains(line));
    gone.map(|line| format!("- {}…", opening(line)))
        .chain(added.map(|line| format!("+ {line}")))
        .collect()
}

#[test]
fn every_shipped_rule_set_is_told_in_plain_words() {
    let mut snapshots: Vec<(Language, Vec<String>)> = Language::all()
        .map(|language| (language, Vec::new()))
        .collect();
    for name in built_ins().iter().map(|built_in| built_in.name) {
        let base = load(name, "").unwrap();
        let recipes = base
            .variants()
            .iter()
            .map(|variant| format!("{name}+{}", variant.name));
        let variants: Vec<_> = recipes.map(|recipe| load(&recipe, "").unwrap()).collect();
        for (language, snapshot) in &mut snapshots {
            let told = |game| {
                let described = lines(&page(game, *language, Voice::Author)).join("\n");
                assert!(!described.contains(['{', '`', '_', '=']), "{described}");
                assert_eq!(
                    described.contains('†'),
                    described.contains("\n† "),
                    "{described}"
                );
                assert!(
                    !described.contains("figure") && !described.contains("рисун"),
                    "{described}"
                );
                let generated = lines(&page(game, *language, Voice::Generated));
                assert_is_prose(&generated);
                generated
            };
            let whole = told(&base);
            snapshot.push(format!("\n# {name}"));
            snapshot.extend(whole.iter().cloned());
            for variant in &variants {
                snapshot.push(format!("\n# {}", variant.recipe()));
                snapshot.extend(differences(&whole, &told(variant)));
            }
        }
    }
    for (language, snapshot) in snapshots {
        insta::assert_snapshot!(language.code(), snapshot.join("\n"));
    }
}
