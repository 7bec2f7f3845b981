//! A hook is a term, which is told by the comment above it.

use super::definitions::Shape;
use super::{Act, Passage, Reader, Role, Term, Uses};
use crate::hooks::Signature;
use crate::prose::messages::{Gloss, Joint, Who};
use crate::prose::model::{Sort, Told, Type, Value, name};
use crate::prose::page::Rule;
use crate::syntax::tree::{Expr, Space};
use crate::words::Language;

const LONGEST_COMMENT: usize = 2_000;

impl<'a> Reader<'a> {
    pub(super) fn hook(&mut self, hook: &Signature, arguments: &'a [Expr]) -> Value {
        let key = (hook.name.clone(), Vec::new(), Act::Other, None);
        let index = *self.known_terms.entry(key).or_insert_with(|| {
            let name = name(&hook.name);
            let gloss = match comment(hook, self.language) {
                Some(comment) => Gloss::Hook { name, comment },
                None => Gloss::SilentHook { name },
            };
            self.terms.push(Term {
                rule: Rule {
                    space: Space::Value,
                    name: hook.name.clone(),
                    span: hook.span.clone(),
                },
                description: None,
                role: Role::Named,
                passage: Passage {
                    told: vec![Told::new(gloss)],
                    uses: Uses::default(),
                },
                shape: Shape {
                    r#type: Type::Open,
                    sort: Sort::Square,
                    names_a_player: false,
                    leaves_library: true,
                },
            });
            self.terms.len() - 1
        });
        self.tally.uses.terms.push(index);
        self.tally.leaves_library = true;
        let arguments = arguments
            .iter()
            .map(|argument| self.read(argument).told())
            .collect();
        let player = (self.who != Who::You).then(|| self.player());
        Value::Hook(
            Joint::Applied {
                name: name(&hook.name),
                arguments,
                player,
            }
            .into(),
        )
    }
}

/// The comment just above a hook. A line that opens with a language's code and a colon starts a
/// translation.
fn comment(hook: &Signature, language: Language) -> Option<String> {
    let before = hook.span.source.text[..hook.span.range.start]
        .trim_end()
        .strip_suffix("fn")?
        .trim_end();
    let lines: Vec<&str> = match before
        .strip_suffix("*/")
        .and_then(|before| before.rsplit_once("/*"))
    {
        Some((_, remark)) => remark
            .lines()
            .map(|line| line.trim().trim_start_matches('*'))
            .collect(),
        None => {
            let mut lines: Vec<&str> = before
                .lines()
                .rev()
                .map_while(|line| line.trim().strip_prefix("//"))
                .collect();
            lines.reverse();
            lines
        }
    };
    let mut texts = vec![("", String::new())];
    for line in lines {
        let line = line.trim_start_matches('/').trim();
        let opening = line
            .split_once(':')
            .filter(|(code, _)| Language::all().any(|known| known.code() == *code));
        texts.extend(opening.map(|(code, _)| (code, String::new())));
        texts
            .last_mut()?
            .1
            .extend([opening.map_or(line, |(_, text)| text), " "]);
    }
    texts.retain(|(_, text)| !text.trim().is_empty());
    let (_, text) = texts
        .iter()
        .find(|(code, _)| *code == language.code())
        .or(texts.first())?;
    let plain: String = text
        .chars()
        .filter(|&c| c != '`')
        .map(|c| if c == '_' { ' ' } else { c })
        .take(LONGEST_COMMENT)
        .collect();
    Some(plain.split_whitespace().collect::<Vec<_>>().join(" "))
}
