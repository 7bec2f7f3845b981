//! Checks the sentences that change the table.

use super::value::{Type, Typed, Value};
use super::{Checked, Checker, Stage, build};
use crate::diagnostic::{Diagnostic, Span, counted};
use crate::limits::CARD_NUMBER;
use crate::model::{Card, Square};
use crate::rules::COLLECTED;
use crate::rules::ir::*;
use crate::syntax::tree::{self, EffectKind as Written, Expr, FigureRow, Placing};

/// The name of a die that is rolled without `as`.
pub(super) const ROLLED: &str = "rolled";

pub(crate) fn bad_card_number(number: i64, span: &Span) -> Diagnostic {
    let title = format!("no card can have the number {number}: the limit is 0 to {CARD_NUMBER}");
    Diagnostic { past_limit: true, ..Diagnostic::error(title).at(span) }
}

impl Checker<'_> {
    /// Reports each faulty effect and goes on to the next.
    pub(super) fn effects(&mut self, effects: &[tree::Effect]) -> Vec<Effect> {
        let check = |effect: &tree::Effect| {
            let kind = self.attempt(|checker| checker.effect(&effect.kind, &effect.span))?;
            Some(Effect { kind, span: effect.span.clone() })
        };
        effects.iter().filter_map(check).collect()
    }

    fn squares_of(&mut self, expr: &Expr) -> Checked<Set> {
        self.expression(expr)?.squares()
    }

    fn number_of(&mut self, expr: &Expr) -> Checked<Num> {
        self.expression(expr)?.number()
    }

    fn pile_of(&mut self, expr: &Expr) -> Checked<PileRef> {
        let pile = self.expression(expr)?.pile()?;
        self.owner_needed(pile.whose, self.names.piles[pile.pile].for_each_player, &expr.span)?;
        Ok(pile)
    }

    fn owner_needed(&self, whose: Whose, for_each_player: bool, span: &Span) -> Checked<()> {
        if self.scope.ownerless && for_each_player && whose == Whose::Mine {
            let error = Diagnostic::error("this deal does not say which player it speaks of").at(span);
            return Err(error.hint("begin the sentence with `each player`, `red` or `blue`"));
        }
        Ok(())
    }

    fn effect(&mut self, effect: &Written, span: &Span) -> Checked<EffectKind> {
        use EffectKind as Kind;
        self.grow(1, 0, span)?;
        Ok(match effect {
            Written::Figure(rows) => Kind::Figure(self.figure(rows, span)?),
            Written::If(condition, then, otherwise) => Kind::If(If {
                condition: self.expression(condition)?.condition()?,
                then: self.effects(then),
                otherwise: self.effects(otherwise),
            }),
            Written::ForEach(name, domain, body) => {
                let domain = self.expression(domain)?.domain()?;
                let calls = self.hook_calls;
                let (slot, body) = self.with_member(&domain, Some(&name.text), |checker| Ok(checker.effects(body)))?;
                Kind::ForEach(Each { slot, domain, body, feeds_hook: self.hook_calls > calls })
            }
            Written::As(actors, effects) => {
                if let Actors::Seat(seat) = actors
                    && seat.index() >= self.setup.player_range.1
                    && self.scope.stage != Stage::Deal
                {
                    return Err(Diagnostic::error(format!("{seat} does not play in this game")).at(span));
                }
                self.owner_needed(Whose::Mine, *actors == Actors::EachEnemy, span)?;
                let ownerless = std::mem::replace(&mut self.scope.ownerless, false);
                let effects = self.effects(effects);
                self.scope.ownerless = ownerless;
                Kind::As(*actors, effects)
            }
            Written::Remove(Expr { kind: tree::ExprKind::Infix(tree::Infix::From, number, pile), .. })
                if matches!(self.expression(pile)?.value, Value::Pile(_)) =>
            {
                Kind::Discard(self.number_of(number)?, self.pile_of(pile)?)
            }
            Written::Add { counter: pile, value, subtract: false }
                if matches!(self.expression(pile)?.value, Value::Pile(_)) =>
            {
                let cards = self.expression(value)?;
                self.stock(cards, pile, false)?
            }
            Written::Remove(cards) => Kind::Remove(self.squares_of(cards)?),
            Written::Collect { cards, into } => {
                let usual = Expr { kind: tree::ExprKind::Name(COLLECTED.to_owned()), span: span.clone() };
                Kind::Collect(self.squares_of(cards)?, self.pile_of(into.as_ref().unwrap_or(&usual))?)
            }
            Written::Convert(cards) => {
                self.owner_needed(Whose::Mine, true, span)?;
                Kind::Convert(self.squares_of(cards)?)
            }
            Written::Disown(cards) => Kind::Disown(self.squares_of(cards)?),
            Written::Renumber(cards, number) => {
                let domain = self.squares_of(cards)?;
                let (slot, body) =
                    self.with_member(&Domain::Squares(Set::Cards), None, |checker| checker.number_of(number))?;
                card_numbers(&Supply::Same(body.clone()), &number.span)?;
                Kind::Renumber(Each::new(slot, domain, body))
            }
            Written::Flip { cards, down } => Kind::Flip { cards: self.squares_of(cards)?, down: *down },
            Written::Swap(a, b) => Kind::Swap(self.expression(a)?.spot()?, self.expression(b)?.spot()?),
            Written::Send(a, b) => Kind::Send(self.expression(a)?.spot()?, self.expression(b)?.spot()?),
            Written::Put(placing) => self.place(placing, Order::AsListed, span)?,
            Written::ShuffleOver(placing) => self.place(placing, Order::Shuffled, span)?,
            Written::Scatter(placing) => self.place(placing, Order::Scattered, span)?,
            Written::Shuffle { cards, into } => self.shuffle(cards, into.as_ref())?,
            Written::Draw { count, from, into, refill } => Kind::Draw {
                count: self.number_of(count)?,
                from: self.pile_of(from)?,
                into: self.pile_of(into)?,
                refill: *refill,
            },
            Written::Give { number, from, to } => {
                Kind::Give { number: self.number_of(number)?, from: self.pile_of(from)?, to: self.pile_of(to)? }
            }
            Written::Roll(faces, name) => {
                let name = name.as_ref().map_or(ROLLED, |name| &name.text);
                let die = self
                    .names
                    .counter(name)
                    .ok_or_else(|| Diagnostic::error(format!("`{name}` is not a die")).at(span))?;
                Kind::Roll(self.expression(faces)?.numbers()?, die)
            }
            Written::Score(points) => {
                self.owner_needed(Whose::Mine, true, span)?;
                Kind::Store { store: Store::Score, whose: Whose::Mine, value: self.number_of(points)?, adding: true }
            }
            Written::Set { counter, value } => self.store(counter, value, None)?,
            Written::Add { counter, value, subtract } => self.store(counter, value, Some(*subtract))?,
            Written::Again | Written::FinishTurn if !matches!(self.scope.stage, Stage::Effect | Stage::AfterTurn) => {
                return Err(Diagnostic::error(format!("`{}` has no meaning here", span.excerpt()))
                    .at(span)
                    .hint("it belongs in a move's `do`, or in an `after turn` rule"));
            }
            Written::Again => Kind::Again,
            Written::FinishTurn => Kind::FinishTurn,
        })
    }

    fn store(&mut self, counter: &Expr, value: &Expr, subtract: Option<bool>) -> Checked<EffectKind> {
        let typed = self.expression(counter)?;
        let Value::Stored(store, whose) = typed.value else {
            return Err(typed
                .mismatch("a counter")
                .hint("a `let` never changes; declare a number that does with `counter NAME = 0`"));
        };
        let for_each_player =
            if let Store::Counter(index) = store { self.names.counters[index].for_each_player } else { true };
        self.owner_needed(whose, for_each_player, &counter.span)?;
        let mut number = self.number_of(value)?;
        if subtract == Some(true) {
            number = build::arithmetic(Arithmetic::Subtract, Num::Const(0), number, &value.span)?;
        }
        Ok(EffectKind::Store { store, whose, value: number, adding: subtract.is_some() })
    }

    pub(super) fn supply(&mut self, cards: &Expr) -> Checked<Supply> {
        let typed = self.expression(cards)?;
        self.supply_of(typed)
    }

    fn supply_of(&self, typed: Typed) -> Checked<Supply> {
        let span = typed.span.clone();
        let supply = match (typed.natural(), &typed.value) {
            (_, &Value::Pile(pile) | &Value::List(List::Top(pile))) => {
                self.owner_needed(pile.whose, self.names.piles[pile.pile].for_each_player, &span)?;
                Supply::Pile(pile)
            }
            (Type::Numbers, _) | (_, Value::Nothing) => Supply::List(typed.numbers()?),
            (Type::Squares | Type::Combinations, _) => {
                let hint = "to move cards that are on the board, use a move with `go`, or `send`, `swap` or `collect`";
                return Err(typed.mismatch("numbers for new cards").hint(hint));
            }
            _ => Supply::Same(typed.number()?),
        };
        card_numbers(&supply, &span)?;
        Ok(supply)
    }

    pub(super) fn facing(&self, placing: &Placing) -> Facing {
        Facing { down: placing.down, for_nobody: placing.for_nobody || self.scope.ownerless }
    }

    fn place(&mut self, placing: &Placing, order: Order, span: &Span) -> Checked<EffectKind> {
        let supply = match self.supply(&placing.cards)? {
            Supply::Same(number) if order != Order::AsListed => Supply::List(List::One(number)),
            supply => supply,
        };
        if matches!(supply, Supply::List(_)) && order != Order::Scattered && self.scope.stage != Stage::Deal {
            return Err(Diagnostic::error(
                "only a deal can lay a list of cards: later, there may not be a square for each",
            )
            .at(span)
            .hint("`scatter` lays as many as there is room for; or deal them from a pile"));
        }
        Ok(EffectKind::Place {
            supply,
            squares: self.squares_of(&placing.squares)?,
            order,
            facing: self.facing(placing),
        })
    }

    fn stock(&mut self, cards: Typed, into: &Expr, shuffled: bool) -> Checked<EffectKind> {
        if matches!(cards.value, Value::List(List::Top(_))) {
            let error = Diagnostic::error("the top card of a pile is moved with `draw`").at(&cards.span);
            return Err(error.hint("write `draw 1 from stock into my hand`"));
        }
        Ok(EffectKind::Stock { supply: self.supply_of(cards)?, into: self.pile_of(into)?, shuffled })
    }

    fn shuffle(&mut self, cards: &Expr, into: Option<&Expr>) -> Checked<EffectKind> {
        let typed = self.expression(cards)?;
        Ok(match (into, &typed.value) {
            (Some(into), _) => self.stock(typed, into, true)?,
            (None, Value::Pile(_)) => EffectKind::Stock {
                supply: Supply::List(List::Const([].into())),
                into: self.pile_of(cards)?,
                shuffled: true,
            },
            (None, _) if typed.natural() == Type::Numbers => {
                let error = Diagnostic::error("this does not say where the cards go").at(&typed.span);
                return Err(error.hint("add `over` and some squares, or `into` and a pile"));
            }
            (None, _) => EffectKind::Mix(typed.squares()?),
        })
    }

    fn figure(&self, rows: &[FigureRow], span: &Span) -> Checked<Vec<(Square, Card)>> {
        if self.scope.stage != Stage::Deal {
            return Err(Diagnostic::error("a row of cards can only stand in a `deal`").at(span));
        }
        let board = &self.setup.board;
        let gaps: Vec<&Span> =
            rows.iter().filter_map(|row| if let FigureRow::Gap(gap) = row { Some(gap) } else { None }).collect();
        let drawn = rows.len() - gaps.len();
        if let Some(second) = gaps.get(1) {
            return Err(Diagnostic::error("a figure can have only one `...`").at(second));
        }
        if drawn > board.height || gaps.is_empty() && drawn < board.height {
            let title = format!("this figure has {}, but the board has {}", counted(drawn, "rank"), board.height);
            return Err(Diagnostic::error(title).at(span).hint("a line of `...` stands for all the empty ranks"));
        }
        let (mut cards, mut y) = (Vec::new(), board.height);
        for row in rows {
            let FigureRow::Cells(cells, span) = row else {
                y -= board.height - drawn;
                continue;
            };
            y -= 1;
            if cells.len() != board.width {
                let title = format!(
                    "this rank has {}, but the board has {}",
                    counted(cells.len(), "square"),
                    counted(board.width, "file")
                );
                return Err(Diagnostic::error(title).at(span).hint("write `.` for an empty square"));
            }
            for (x, card) in cells.iter().enumerate().filter_map(|(x, cell)| Some((x, (*cell)?))) {
                let hole = || {
                    Diagnostic::error(format!("`{card}` lies on a hole in the board"))
                        .at(span)
                        .hint("write `.` for a hole")
                };
                cards.push((board.at(x as i32, y as i32).ok_or_else(hole)?, card));
            }
        }
        Ok(cards)
    }
}

fn card_numbers(supply: &Supply, span: &Span) -> Checked<()> {
    let numbers = match supply {
        Supply::Same(Num::Const(number)) => std::slice::from_ref(number),
        Supply::List(List::Const(numbers)) => numbers,
        _ => &[],
    };
    let wrong = numbers.iter().find(|number| !(0..=i64::from(CARD_NUMBER)).contains(number));
    wrong.map_or(Ok(()), |&number| Err(bad_card_number(number, span)))
}
