//! Explains a pattern.

use super::{Local, Reader, Tested};
use crate::diagnostic::Message;
use crate::phrases::messages::{Aside, Gloss, Single};
use crate::phrases::model::{List, Many, Number, Sort, Spot, Things, Told, Value};
use crate::syntax::tree::{Arithmetic, Comparison, Expr, ExprKind, Form, Infix, Part, Pattern};

impl<'a> Reader<'a> {
    pub(super) fn pattern(&mut self, term: Message, pattern: &'a Pattern) -> Vec<Told> {
        let form = match &pattern.form {
            Form::Line { parts, along } => {
                if parts.iter().any(|part| part.or_more || part.most.is_some()) {
                    self.note(Aside::FullLength);
                }
                if pattern.read.is_some() || pattern.each.is_some() {
                    self.note(Aside::Readings);
                }
                let ways = along.as_ref().map(|along| self.ways(along).told());
                Gloss::Line {
                    term,
                    several: parts.len() > 1,
                    parts: parts.iter().map(|part| self.part(part)).collect(),
                    ways,
                }
            }
            Form::Shape {
                cells,
                every_way,
                of,
            } => self.shape(term, cells, *every_way, of),
        };
        let mut told = vec![Told::new(form)];
        told.extend(
            pattern
                .read
                .as_ref()
                .map(|read| Told::new(self.reading(read))),
        );
        told.extend(pattern.each.as_ref().map(|each| self.neighbours(each)));
        if let Some(filter) = &pattern.filter {
            let claim = self.testing(Tested::Combination, |reader| reader.read(filter).claim());
            told.push(claim.ending(|claim| Gloss::Whole { claim }));
        }
        told
    }

    fn part(&mut self, part: &'a Part) -> Message {
        let things = self.read(&part.squares).squares();
        let Some(fewest) = &part.fewest else {
            return things.told(Many::One);
        };
        let fewest = self.read(fewest).number();
        let most = part
            .most
            .as_ref()
            .map(|most| self.read(most).number().enclosed());
        // "3 of your cards", but "3 face-up cards".
        let owned = matches!(&things, Things::Noun(noun) if noun.owner.as_ref().is_some_and(|owner| owner.variant() == "You"));
        let many = things.inside(Many::Some);
        Message::from(match (most, fewest.constant()) {
            (Some(most), _) => Gloss::Between {
                fewest: fewest.enclosed(),
                most,
                things: many,
                owned,
            },
            (None, _) if part.or_more => Gloss::OrMore {
                count: fewest.enclosed(),
                things: many,
                owned,
            },
            (None, Some(1)) => return things.told(Many::One),
            (None, Some(count)) => Gloss::Exactly {
                count,
                things: many,
                owned,
            },
            (None, None) => Gloss::AsMany {
                number: fewest.enclosed(),
                things: many,
            },
        })
    }

    fn shape(&mut self, term: Message, cells: &'a [Expr], turned: bool, of: &'a Expr) -> Gloss {
        let things = self.read(of).squares().enclosed(Many::Some);
        let mut pair = |cell| match self.read(cell) {
            Value::Several(pair) => pair.into_iter().map(Value::number).collect(),
            _ => Vec::new(),
        };
        let cells: Vec<[Number; 2]> = cells
            .iter()
            .filter_map(|cell| pair(cell).try_into().ok())
            .collect();
        let extent = |axis: usize| {
            let all: Vec<i64> = cells
                .iter()
                .map(|cell| cell[axis].constant())
                .collect::<Option<_>>()?;
            Some(all.iter().max()? - all.iter().min()? + 1)
        };
        if let (Some(across), Some(along)) = (extent(0), extent(1))
            && across * along == cells.len() as i64
        {
            return Gloss::Block {
                term,
                things,
                across,
                along,
                turned,
            };
        }
        self.note(Aside::Forward);
        let cell = |[across, along]: &[Number; 2]| match (across.constant(), along.constant()) {
            (Some(0), Some(0)) => Gloss::Start,
            (Some(across), Some(along)) => Gloss::Offset {
                across: across.abs(),
                along: along.abs(),
                right: across > 0,
                ahead: along > 0,
            },
            _ => Gloss::Cell {
                across: across.enclosed(),
                along: along.enclosed(),
            },
        };
        Gloss::Shape {
            term,
            things,
            cells: cells.iter().map(|each| cell(each).into()).collect(),
            turned,
        }
    }

    fn reading(&mut self, read: &'a Expr) -> Gloss {
        let card = Value::Spot(Spot::card(Single::That {
            noun: Sort::Card.head(false),
        }));
        let list = self.testing(Tested::Square, |reader| {
            reader
                .scope
                .locals
                .push(("card".to_owned(), Local::Value(card.clone().into())));
            reader.read(read).list()
        });
        match (list.single(), &list) {
            (Some(number), _) => Gloss::ReadOne {
                number: number.told(),
            },
            (_, List::Digits(number)) if *number == card.number().told() => Gloss::ReadDigit,
            _ => Gloss::Read {
                numbers: list.told(),
            },
        }
    }

    fn neighbours(&mut self, each: &'a Expr) -> Told {
        let is =
            |expr: &Expr, word: &str| matches!(&expr.kind, ExprKind::Name(name) if name == word);
        if let ExprKind::Infix(Infix::Compare(Comparison::Equal), next, other) = &each.kind
            && is(next, "next")
        {
            match &other.kind {
                _ if is(other, "previous") => return Told::new(Gloss::AllEqual),
                ExprKind::Infix(Infix::Arithmetic(Arithmetic::Add), previous, by)
                    if is(previous, "previous") =>
                {
                    if let Value::Number(Number::Const(by @ 1..)) = self.read(by) {
                        return Told::new(Gloss::Rises { by });
                    }
                }
                _ => {}
            }
        }
        self.read(each)
            .claim()
            .ending(|claim| Gloss::Neighbours { claim })
    }
}
