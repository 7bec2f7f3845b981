//! A named effect is a term: it is explained once, and then done by name.

use super::terms::{Shape, lettered};
use super::{Local, Reader, Role};
use crate::phrases::messages::{Deed, Gloss, Joint};
use crate::phrases::model::{Told, Value};
use crate::rules::InForce;
use crate::syntax::tree::{Effect, Expr, Name};

impl<'a> Reader<'a> {
    /// Nothing, if it does nothing.
    pub(super) fn routine(&mut self, name: &Name, arguments: &'a [Expr]) -> Option<Deed> {
        let found = self.rules.effect_named(name)?;
        let given: Vec<Value> = arguments.iter().map(|each| self.argument(each)).collect();
        if self.tally.is_too_long {
            return None;
        }
        let index = self.term(found, &given);
        self.terms[index].passage.told.first()?;
        self.tally.uses.terms.push(index);
        let term = Joint::Applied {
            name: self.term_name(found.name),
            arguments: given.into_iter().map(Value::told).collect(),
            player: None,
        };
        Some(Deed::Call { term: term.into() })
    }

    pub(super) fn explain_routine(
        &mut self,
        found: InForce<'a>,
        parameters: &[Name],
        effects: &'a [Effect],
        given: &[Value],
    ) -> (Role, Shape, Vec<Told>) {
        let letters: Vec<Value> = given.iter().enumerate().map(lettered).collect();
        let names = parameters.iter().map(|name| name.text.clone());
        let values = letters
            .iter()
            .map(|letter| Local::Value(letter.clone().into()));
        self.scope.locals = names.zip(values).collect();
        let deeds = self.block(effects);
        let term = Joint::Applied {
            name: self.term_name(found.name),
            arguments: letters.into_iter().map(Value::told).collect(),
            player: None,
        };
        let told = (!deeds.is_empty()).then(|| {
            let term = term.into();
            Told::framed(deeds, |deed| Gloss::Routine { term, deed })
        });
        (Role::Named, Shape::OPEN, told.into_iter().collect())
    }
}
