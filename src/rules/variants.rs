//! Works out which variants apply, and in what order.

use std::collections::{BTreeMap, BTreeSet};

use super::lookalikes::suggest;
use super::messages::Stacking;
use super::release::{had_variant, qualified, shipped_as};
use super::scripts::Scripts;
use crate::diagnostic::{Diagnostic, Result, Span, Translated};
use crate::syntax::normal;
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
    /// What each goes by: as it is written, unless it came later and a script has taken its name.
    names: Vec<String>,
    /// For each variant, all that it includes, however indirectly.
    pub included: Vec<BTreeSet<usize>>,
    /// The variants that apply, each after those that it includes.
    pub order: Vec<usize>,
    /// Those that an `extends` line asks for, each with the first script that does, and where.
    pub required: BTreeMap<usize, (usize, &'a Span)>,
}

impl<'a> Stack<'a> {
    /// The variants with none of them applied.
    pub fn unapplied(scripts: &'a Scripts) -> Self {
        let all: Vec<_> = scripts.variants().collect();
        let name = |&(level, variant): &(usize, &tree::Variant)| {
            let name = &variant.name.text;
            let is_taken = || {
                all.iter()
                    .any(|(above, other)| *above > level && other.name.text == *name)
            };
            match shipped_as(&variant.name.span.source) {
                Some(game) if is_taken() && !had_variant(game, name) => qualified(game, name),
                _ => name.clone(),
            }
        };
        let names = all.iter().map(name).collect();
        Self {
            included: vec![BTreeSet::new(); all.len()],
            names,
            all,
            order: vec![],
            required: BTreeMap::new(),
        }
    }

    pub fn new(scripts: &'a Scripts, chosen: &[String]) -> Result<Self> {
        let mut stack = Self::unapplied(scripts);
        let mut sorted = Vec::new();
        for index in 0..stack.all.len() {
            stack.sort(index, &mut Vec::new(), &mut sorted)?;
        }
        for (level, script) in scripts.chain.iter().enumerate() {
            for name in script.header.iter().flat_map(|header| &header.includes) {
                let index = stack.find_written(name)?;
                if !stack.required.contains_key(&index) {
                    for &required in stack.included[index].iter().chain([&index]) {
                        stack
                            .required
                            .entry(required)
                            .or_insert((level, &name.span));
                    }
                }
            }
        }
        let mut wanted: BTreeSet<usize> = stack.required.keys().copied().collect();
        for name in chosen {
            let index = stack.find(name)?;
            wanted.extend(stack.included[index].iter().chain([&index]));
        }
        stack.order = sorted
            .into_iter()
            .filter(|index| wanted.contains(index))
            .collect();
        Ok(stack)
    }

    fn sort(&mut self, index: usize, path: &mut Vec<usize>, sorted: &mut Vec<usize>) -> Result<()> {
        if sorted.contains(&index) {
            return Ok(());
        }
        let variant = self.all[index].1;
        let first = self.find_written(&variant.name)?;
        if first != index {
            return Err(Diagnostic::error(Stacking::Twice {
                name: variant.name.text.clone(),
            })
            .at(&variant.name.span)
            .label(&self.all[first].1.name.span, Stacking::FirstOne)
            .into());
        }
        path.push(index);
        for name in &variant.includes {
            let other = self.find_written(name)?;
            if path.contains(&other) {
                let error = Diagnostic::error(Stacking::IncludesItself {
                    name: name.text.clone(),
                });
                return Err(error.at(&name.span).hint(Stacking::BreakCircle).into());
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

    pub fn name(&self, index: usize) -> &str {
        &self.names[index]
    }

    /// A built-in game always means its own variant, even if a script has taken the name.
    pub fn find_written(&self, name: &Name) -> std::result::Result<usize, Diagnostic> {
        let own = shipped_as(&name.span.source).map(|game| qualified(game, &name.text));
        match own.and_then(|own| self.names.iter().position(|known| *known == own)) {
            Some(index) => Ok(index),
            None => self.find(&name.text).map_err(|error| error.at(&name.span)),
        }
    }

    fn find(&self, name: &str) -> std::result::Result<usize, Diagnostic> {
        let names = || self.names.iter().map(String::as_str);
        let in_normal_form = || {
            let wanted = normal(name);
            names().position(|known| normal(known) == wanted)
        };
        names()
            .position(|known| known == name)
            .or_else(in_normal_form)
            .ok_or_else(|| {
                let error = Diagnostic::error(Stacking::Unknown {
                    name: name.to_owned(),
                });
                suggest(
                    error.hint(Stacking::Known {
                        names: self.names.clone(),
                    }),
                    name,
                    names(),
                )
            })
    }

    pub fn describe(&self) -> Vec<Variant> {
        let included = |name: &Name| {
            self.find_written(name)
                .map_or(name.text.clone(), |at| self.names[at].clone())
        };
        let describe = |(index, (_, variant)): (usize, &(usize, &tree::Variant))| Variant {
            name: self.names[index].clone(),
            description: variant.description.clone(),
            includes: variant.includes.iter().map(included).collect(),
            chosen: self.order.contains(&index),
        };
        self.all.iter().enumerate().map(describe).collect()
    }
}
