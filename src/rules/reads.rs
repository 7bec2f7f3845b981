//! What each part of the checked rules looks at.
//!
//! Every kind of part is listed here, with no wildcard, so a new kind of part does not compile
//! until it says what it reads.

use smallvec::{SmallVec, smallvec};

use super::Rules;
use super::ir::*;
use super::walk::Node;

/// One thing on which a part's value or outcome depends.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Read<'a> {
    /// Which player is asked.
    Seat,
    /// The parts inside are read for other players, of those who are still in.
    OtherSeats,
    /// Where cards lie, whose they are, and which way up.
    Layout,
    /// The number on one card, even face down.
    Number(&'a Spot),
    /// The numbers on the cards of a set, even face down.
    Numbers(&'a Set),
    /// The numbers on face-up cards.
    OpenNumbers,
    It,
    LastCard,
    /// A choice that the turn named with `as`.
    Named,
    /// The move that is being tested or made.
    Underway,
    Picked,
    /// The move that was made last.
    LastMove,
    Removed,
    Slot(Slot),
    Fact(Fact),
    Flag(Flag),
    Store(Store),
    /// Which cards a pile holds.
    Pile(PileRef),
    /// The cards of a pile from the top down.
    Top(PileRef),
    /// The cards that each player has collected, in order, as far as they may be seen.
    Collected,
    /// The order of a list that is among the part's children.
    Order(&'a List),
    /// Whatever decides which moves are legal.
    Legality,
    /// A hook's answer, which follows from its arguments.
    Hook,
    Chance,
}

pub(crate) type Reads<'a> = SmallVec<[Read<'a>; 4]>;

impl<'a> Node<'a> {
    /// What this very part reads, leaving aside those inside it.
    pub fn reads(self) -> Reads<'a> {
        match self {
            Self::Spot(spot) => spot_reads(spot),
            Self::Num(number) => number_reads(number),
            Self::Cond(condition) => condition_reads(&condition.kind),
            Self::Set(set) => set_reads(set),
            Self::List(list) => list_reads(list),
            Self::Travel(travel) => match travel {
                Travel::Line(_) | Travel::Hop(..) | Travel::Along(_) => smallvec![Read::Seat],
                Travel::Chain(_) => smallvec![Read::Layout],
                Travel::Anywhere | Travel::Either(_) | Travel::If(_) | Travel::ForSome(_) => {
                    smallvec![]
                }
            },
            Self::Combos(combos) => match combos {
                Combos::Pattern(_) => smallvec![Read::Seat, Read::Layout, Read::OpenNumbers],
                Combos::Groups(..) => smallvec![Read::Layout, Read::OpenNumbers],
                Combos::Picked => smallvec![Read::Picked],
                Combos::Bound(slot) => smallvec![Read::Slot(*slot)],
                Combos::Either(_)
                | Combos::Holding(..)
                | Combos::Filter(_)
                | Combos::If(_)
                | Combos::Best(_) => {
                    smallvec![]
                }
            },
            Self::Effect(effect) => effect_reads(&effect.kind),
        }
    }

    /// Whether `test` holds of anything that this part, or one inside it, reads.
    pub fn reads_any(self, mut test: impl FnMut(Read<'a>) -> bool) -> bool {
        self.any(&mut |node| node.reads().into_iter().any(&mut test))
    }

    /// Whether this part reads what is bound to `slot`.
    pub fn mentions(self, slot: Slot) -> bool {
        self.reads_any(|read| matches!(read, Read::Slot(bound) if bound == slot))
    }
}

fn spot_reads(spot: &Spot) -> Reads<'_> {
    match spot {
        Spot::It => smallvec![Read::It],
        Spot::LastCard => smallvec![Read::LastCard, Read::Layout],
        Spot::Card | Spot::Origin | Spot::Target => smallvec![Read::Underway],
        Spot::Named(_) => smallvec![Read::Named],
        Spot::Bound(slot) => smallvec![Read::Slot(*slot)],
        Spot::Only(_) | Spot::Indexed(_) => smallvec![],
    }
}

fn number_reads(number: &Num) -> Reads<'_> {
    match number {
        Num::Bound(slot) => smallvec![Read::Slot(*slot)],
        Num::Named(_) => smallvec![Read::Named],
        Num::At(spot) => smallvec![Read::Number(spot)],
        Num::Coordinate(Coordinate::OwnFile | Coordinate::OwnRank, _) | Num::Fact(Fact::Seat) => {
            smallvec![Read::Seat]
        }
        Num::Fact(fact) => smallvec![Read::Fact(*fact)],
        Num::Stored(store) => smallvec![Read::Seat, Read::Store(*store)],
        Num::For(..) => smallvec![Read::Seat, Read::OtherSeats],
        Num::Hook(call) => hook_reads(call),
        Num::Coordinate(Coordinate::File | Coordinate::Rank | Coordinate::Index, _)
        | Num::Const(_)
        | Num::Count(_)
        | Num::Matches(_)
        | Num::Reduce(Reduce::Count | Reduce::Total | Reduce::Highest | Reduce::Lowest, _)
        | Num::Arithmetic(..)
        | Num::Formula(..)
        | Num::If(_)
        | Num::Sum(_) => smallvec![],
    }
}

fn condition_reads(condition: &CondKind) -> Reads<'_> {
    match condition {
        CondKind::Flag(flag) => smallvec![Read::Seat, Read::Flag(*flag)],
        CondKind::Everyone(_) => smallvec![Read::OtherSeats],
        CondKind::Can(_) => smallvec![Read::Seat, Read::Legality],
        CondKind::Afterwards(_) => smallvec![Read::Seat, Read::Underway, Read::Layout],
        // What the effects read is counted with their move, as part of its legality.
        CondKind::Finally { .. } => {
            smallvec![Read::Seat, Read::Underway, Read::Layout, Read::Legality]
        }
        CondKind::Hook(call) => hook_reads(call),
        CondKind::Const(_)
        | CondKind::Not(_)
        | CondKind::And(_)
        | CondKind::Or(_)
        | CondKind::If(_)
        | CondKind::Compare(..)
        | CondKind::Among(..)
        | CondKind::Any(_)
        | CondKind::Some(_)
        | CondKind::Saying(_) => smallvec![],
    }
}

fn set_reads(set: &Set) -> Reads<'_> {
    match set {
        Set::Seated(_) => smallvec![Read::Seat],
        Set::Cards | Set::Empty | Set::Open | Set::Hidden => smallvec![Read::Layout],
        Set::Owned(_) => smallvec![Read::Seat, Read::Layout],
        Set::Hopped => smallvec![Read::Underway],
        Set::Fixed(_)
        | Set::Spot(_)
        | Set::And(_)
        | Set::Or(_)
        | Set::Except(_)
        | Set::If(_)
        | Set::Filter(_)
        | Set::Reach(..)
        | Set::Indexed(_)
        | Set::Members(_) => smallvec![],
    }
}

fn list_reads(list: &List) -> Reads<'_> {
    match list {
        List::Numbers(set) => smallvec![Read::Layout, Read::Numbers(set)],
        List::Pile(pile) => smallvec![Read::Seat, Read::Pile(*pile)],
        List::Top(pile) => smallvec![Read::Seat, Read::Top(*pile)],
        List::Removed => smallvec![Read::Removed],
        List::BySeat(_) | List::Trail(..) => smallvec![Read::Seat],
        List::For(..) => smallvec![Read::Seat, Read::OtherSeats],
        List::Const(_)
        | List::One(_)
        | List::Range(..)
        | List::Digits(_)
        | List::Values(_)
        | List::Join(..)
        | List::Distinct(_)
        | List::Filter(_)
        | List::If(_) => smallvec![],
    }
}

fn hook_reads(call: &HookCall) -> Reads<'_> {
    let mut reads: Reads<'_> = smallvec![Read::Hook];
    for argument in &call.arguments {
        match argument {
            Argument::Number(_) | Argument::Truth(_) => {}
            Argument::Several(Domain::Numbers(list)) => reads.push(Read::Order(list)),
            Argument::Several(Domain::Squares(_) | Domain::Combinations(_)) => {
                reads.extend([Read::Layout, Read::OpenNumbers])
            }
            Argument::Combination(slot) => {
                reads.extend([Read::Slot(*slot), Read::Layout, Read::OpenNumbers])
            }
            Argument::Move => reads.extend([Read::Underway, Read::LastMove, Read::Removed]),
            Argument::Game => reads.extend([
                Read::Seat,
                Read::OtherSeats,
                Read::Layout,
                Read::OpenNumbers,
                Read::Store(Store::Score),
                Read::Collected,
                Read::Fact(Fact::TurnNumber),
            ]),
        }
    }
    reads
}

/// What it takes to draw on a supply: for its cards one after another, or else for all of them
/// alike.
fn supply_reads(supply: &Supply, in_order: bool) -> Option<Read<'_>> {
    match supply {
        Supply::Same(_) => None,
        Supply::List(list) => in_order.then_some(Read::Order(list)),
        Supply::Pile(pile) => Some(if in_order {
            Read::Top(*pile)
        } else {
            Read::Pile(*pile)
        }),
    }
}

/// Whether a loop's body does nothing but add to scores and counters, which comes to the same in
/// any order.
fn only_adds_up(body: &[Effect]) -> bool {
    body.iter().all(|effect| match &effect.kind {
        EffectKind::Store {
            adding: true,
            value,
            ..
        } => !reads_a_store(Node::Num(value)),
        EffectKind::If(choice) => {
            !reads_a_store(Node::Cond(&choice.condition))
                && only_adds_up(&choice.then)
                && only_adds_up(&choice.otherwise)
        }
        _ => false,
    })
}

fn reads_a_store(node: Node<'_>) -> bool {
    node.reads_any(|read| {
        matches!(
            read,
            Read::Store(_) | Read::Legality | Read::Fact(Fact::Repetitions)
        )
    })
}

/// An effect that adds to a counter or a pile does not count as reading it.
fn effect_reads(effect: &EffectKind) -> Reads<'_> {
    use EffectKind::*;
    let mut reads: Reads<'_> = smallvec![Read::Seat];
    match effect {
        If(_)
        | Store {
            whose: Whose::Mine, ..
        }
        | Again
        | While(..)
        | BreakQuiet
        | FinishTurn => {}
        ForEach(each) => match &each.domain {
            Domain::Numbers(list) if !only_adds_up(&each.body) => reads.push(Read::Order(list)),
            Domain::Numbers(_) | Domain::Squares(_) | Domain::Combinations(_) => {}
        },
        As(..)
        | Store {
            whose: Whose::Enemy | Whose::Ally | Whose::Team | Whose::Seat(_),
            ..
        }
        | DealAgain(_) => reads.push(Read::OtherSeats),
        Show(Shown::Cards(_), _) => reads.push(Read::Layout),
        Show(Shown::Pile(pile) | Shown::Held(_, pile), _) => reads.push(Read::Pile(*pile)),
        Show(Shown::Top(pile), _) => reads.push(Read::Top(*pile)),
        Figure(_)
        | Remove(_)
        | Convert(_)
        | Disown(_)
        | Renumber(_)
        | Flip { .. }
        | Swap(..)
        | Send(..) => reads.push(Read::Layout),
        Collect(cards, _) => reads.extend([Read::Layout, Read::Numbers(cards)]),
        Mix(_) => reads.extend([Read::Layout, Read::Chance]),
        Place { supply, order, .. } => {
            let in_order = *order == Order::AsListed;
            reads.push(Read::Layout);
            reads.extend(supply_reads(supply, in_order));
            reads.extend((!in_order).then_some(Read::Chance));
        }
        // Whether the order of what is added matters depends on the pile that it goes to.
        Stock {
            supply, shuffled, ..
        } => {
            reads.extend(supply_reads(supply, false));
            reads.extend(shuffled.then_some(Read::Chance));
        }
        Discard(_, from) | Give { from, .. } => reads.push(Read::Pile(*from)),
        Draw {
            from, into, refill, ..
        } => {
            reads.push(Read::Top(*from));
            reads.extend(refill.then_some(Read::Pile(*into)));
        }
        Roll(..) => reads.push(Read::Chance),
    }
    reads
}

impl Action {
    /// What the action itself reads, leaving aside the parts that it is made of.
    pub fn reads(&self) -> Reads<'_> {
        match self {
            Self::Go { .. } | Self::Flip { .. } => smallvec![Read::Layout],
            Self::Put { supply, chosen, .. } => [Read::Seat, Read::Layout]
                .into_iter()
                .chain(supply_reads(&supply.value, !chosen))
                .collect(),
            Self::PickSquare(_)
            | Self::PickNumber(_)
            | Self::PickCombination(_)
            | Self::Pass
            | Self::Nothing => {
                smallvec![]
            }
        }
    }
}

impl Rules {
    /// Whether `test` holds of anything that the rules read after the deal.
    pub fn reads_in_play<'a>(&'a self, mut test: impl FnMut(Read<'a>) -> bool) -> bool {
        self.moves
            .iter()
            .flat_map(|rule| rule.action.reads())
            .any(&mut test)
            || self.in_play(|node| node.reads().into_iter().any(&mut test))
    }
}
