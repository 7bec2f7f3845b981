//! Words for one part of a rule, as it bears on a move in hand.

use super::model::{Many, Sort, Value, size};
use super::reader::{Detail, Reader, Watch};
use crate::diagnostic::{Message, Span};
use crate::model::Seat;
use crate::rules::Rules;
use crate::stack::with_room;
use crate::syntax::tree::Expr;

/// Definitions are written out if that keeps a phrase short. Otherwise they go by their names, and
/// a phrase that is still too long is not told. A length counts messages.
const ATTEMPTS: [(Detail, usize); 2] = [(Detail::Whole, 45), (Detail::Conditions, 120)];

/// What is known of the move in hand, which is said in place of "the moving card" and the like.
#[derive(Clone, Default)]
pub(crate) struct Occasion {
    /// Whom the rule is read for, unless that player is the reader.
    pub seat: Option<Seat>,
    pub card: Option<i64>,
    pub target_card: Option<i64>,
    pub origin: Option<String>,
    pub target: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) enum Origin<'a> {
    /// The rule that is written here.
    Rule(&'a Span),
    Typed(&'a Expr),
}

/// A condition on the way from a whole one down to the part that settles it.
#[derive(Clone)]
pub(crate) struct Link {
    pub span: Span,
    pub holds: bool,
    /// The member that settles a `some` or an `every`.
    pub witness: Option<Witness>,
}

#[derive(Clone)]
pub(crate) enum Witness {
    Square(String),
    Number(i64),
    Combination,
}

pub(crate) struct Question<'a> {
    pub rules: &'a Rules,
    pub origin: Origin<'a>,
    pub occasion: Occasion,
    /// How many parts have been read for it.
    pub work: usize,
}

impl Question<'_> {
    /// The things, travel or numbers of an action: "your face-up cards", "one square forward".
    /// With `is_place`, a kind stands for its cards.
    pub fn part(&mut self, span: &Span, is_place: bool) -> Option<Message> {
        let path = [Link {
            span: span.clone(),
            holds: true,
            witness: None,
        }];
        shortest(|detail| {
            let found = self.read(&path, detail, true).pop()?.pop()?;
            let found = if is_place { found.located() } else { found };
            let is_counted = found.clone().members().sort() == Sort::Card;
            Some(found.phrase(if is_counted { Many::Some } else { Many::One }))
        })
    }

    /// What is true, going by the last link of `path`. If that stands in a definition which is used
    /// in several ways, an earlier link is told. `sides` are the numbers that the last compares.
    pub fn fact(&mut self, path: &[Link], sides: Option<[i64; 2]>) -> Option<Message> {
        shortest(|detail| {
            let mut length = path.len();
            loop {
                let found = self.read(&path[..length], detail, false);
                let last = found.iter().rposition(|values| values.len() == 1)?;
                if last + 1 < length {
                    // A witness is named only inside its condition, so that is read anew.
                    length = last + 1;
                    continue;
                }
                let claim = found[last][0].clone().claim();
                let measured = sides
                    .filter(|_| length == path.len())
                    .and_then(|sides| claim.measured(sides));
                return measured.or_else(|| claim.denied_if(!path[last].holds).stated());
            }
        })
    }

    /// The different meanings of each link.
    fn read(&mut self, path: &[Link], detail: Detail, folds: bool) -> Vec<Vec<Value>> {
        let watch = Watch::new(path, self.occasion.clone(), folds);
        let (found, parts) =
            with_room(|| Reader::new(self.rules).watching(self.origin, watch, detail));
        self.work += parts;
        found
    }
}

fn shortest(mut tell: impl FnMut(Detail) -> Option<Message>) -> Option<Message> {
    ATTEMPTS
        .into_iter()
        .find_map(|(detail, longest)| tell(detail).filter(|phrase| size(phrase) <= longest))
}
