//! Makes up scripts at random, from every piece of the language.

use crate::model::Chance;

/// Each `<name>` at the margin is followed by its alternatives, indented by two. Lines that are
/// indented further go on with an alternative, and `-` is an empty one.
pub const PHRASES: &str = include_str!("phrases.txt");

pub struct Inventor(Vec<(String, Vec<String>)>);

impl Inventor {
    pub fn new(phrases: &str) -> Self {
        let mut all: Vec<(String, Vec<String>)> = Vec::new();
        for line in phrases.lines() {
            let text = line.trim_start();
            match (line.len() - text.len(), all.last_mut()) {
                (2, Some((_, choices))) => choices.push(text.trim_start_matches('-').to_owned()),
                (4, Some((_, choices))) => *choices.last_mut().unwrap() += &format!("\n{text}"),
                _ => all.push((text.to_owned(), Vec::new())),
            }
        }
        Self(all)
    }

    pub fn invent(&self, seed: u64) -> String {
        self.expand("<script>", &mut Chance::new(seed), 0)
    }

    fn expand(&self, text: &str, chance: &mut Chance, depth: usize) -> String {
        let found =
            (self.0.iter()).filter_map(|(name, choices)| Some((text.find(name)?, name, choices)));
        let Some((at, name, choices)) = found.min() else {
            return text.to_owned();
        };
        // The first alternative of each phrase is the plainest, so taking it ends the recursion.
        let choice = if depth > 5 {
            0
        } else {
            chance.below(choices.len())
        };
        let chosen = self.expand(&choices[choice], chance, depth + 1);
        let rest = self.expand(&text[at + name.len()..], chance, depth);
        format!("{}{chosen}{rest}", &text[..at])
    }
}
