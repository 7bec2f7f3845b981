//! Works out which variants apply, and in what order.

use std::collections::BTreeSet;

use super::scripts::Scripts;
use crate::diagnostic::{Diagnostic, Result, Translated, listed};
use crate::syntax::tree::{self, Name};

/// A variant as a player sees it.
#[derive(Clone, Debug)]
pub(crate) struct Variant {
    pub name: String,
    pub description: Option<Translated>,
    pub includes: Vec<String>,
    pub chosen: bool,
}

pub(super) struct Stack<'a> {
    /// Each variant with the index of the script that declares it.
    pub all: Vec<(usize, &'a tree::Variant)>,
    /// For each variant, all that it includes, however indirectly.
    pub included: Vec<BTreeSet<usize>>,
    /// The variants that apply, each after those that it includes.
    pub order: Vec<usize>,
    /// Those that a script asks for in its `extends` line.
    pub required: BTreeSet<usize>,
}

impl<'a> Stack<'a> {
    pub fn new(scripts: &'a Scripts, chosen: &[String]) -> Result<Self> {
        let all: Vec<_> = scripts.variants().collect();
        let mut stack =
            Self { included: vec![BTreeSet::new(); all.len()], all, order: vec![], required: BTreeSet::new() };
        let mut sorted = Vec::new();
        for index in 0..stack.all.len() {
            stack.sort(index, &mut Vec::new(), &mut sorted)?;
        }
        for name in scripts.chain.iter().flat_map(|script| &script.header).flat_map(|header| &header.includes) {
            let index = stack.find_written(name)?;
            if stack.required.insert(index) {
                stack.required.extend(&stack.included[index]);
            }
        }
        let mut wanted = stack.required.clone();
        for name in chosen {
            let index = stack.find(name)?;
            wanted.extend(stack.included[index].iter().chain([&index]));
        }
        stack.order = sorted.into_iter().filter(|index| wanted.contains(index)).collect();
        Ok(stack)
    }

    fn sort(&mut self, index: usize, path: &mut Vec<usize>, sorted: &mut Vec<usize>) -> Result<()> {
        if sorted.contains(&index) {
            return Ok(());
        }
        let variant = self.all[index].1;
        let first = self.find_written(&variant.name)?;
        if first != index {
            return Err(Diagnostic::error(format!("there are two variants called `{}`", variant.name.text))
                .at(&variant.name.span)
                .label(&self.all[first].1.name.span, "the first one")
                .into());
        }
        path.push(index);
        for name in &variant.includes {
            let other = self.find_written(name)?;
            if path.contains(&other) {
                let title = format!("the variant `{}` includes itself", name.text);
                return Err(Diagnostic::error(title).at(&name.span).hint("take one `with` out of the circle").into());
            }
            if self.included[index].contains(&other) {
                continue;
            }
            self.sort(other, path, sorted)?;
            let inherited = self.included[other].clone();
            self.included[index].extend(inherited.into_iter().chain([other]));
        }
        path.pop();
        sorted.push(index);
        Ok(())
    }

    pub fn name(&self, index: usize) -> &'a str {
        &self.all[index].1.name.text
    }

    fn find_written(&self, name: &Name) -> std::result::Result<usize, Diagnostic> {
        self.find(&name.text).map_err(|error| error.at(&name.span))
    }

    fn find(&self, name: &str) -> std::result::Result<usize, Diagnostic> {
        let names = || (0..self.all.len()).map(|index| self.name(index));
        names().position(|known| known == name).ok_or_else(|| {
            let hint = match self.all.len() {
                0 => "this game has no variants".to_owned(),
                _ => format!("this game has {}", listed(names().map(|name| format!("`{name}`")), "and")),
            };
            Diagnostic::error(format!("there is no variant called `{name}`")).hint(hint).suggest(name, names())
        })
    }

    pub fn describe(&self) -> Vec<Variant> {
        let describe = |(index, (_, variant)): (usize, &(usize, &tree::Variant))| Variant {
            name: variant.name.text.clone(),
            description: variant.description.clone(),
            includes: variant.includes.iter().map(|name| name.text.clone()).collect(),
            chosen: self.order.contains(&index),
        };
        self.all.iter().enumerate().map(describe).collect()
    }
}
