//! One way to visit every part of the checked rules, for analyses that care about few kinds of
//! part.

use super::ir::*;

#[derive(Clone, Copy)]
pub(crate) enum Node<'a> {
    Spot(&'a Spot),
    Num(&'a Num),
    Cond(&'a Cond),
    Set(&'a Set),
    List(&'a List),
    Travel(&'a Travel),
    Combos(&'a Combos),
    Effect(&'a Effect),
}

macro_rules! nodes {
    ($($kind:ident),*) => {$(
        impl<'a> From<&'a $kind> for Node<'a> {
            fn from(part: &'a $kind) -> Self {
                Self::$kind(part)
            }
        }
    )*};
}

nodes!(Spot, Num, Cond, Set, List, Travel, Combos, Effect);

impl<'a> From<&'a Domain> for Node<'a> {
    fn from(domain: &'a Domain) -> Self {
        match domain {
            Domain::Numbers(list) => list.into(),
            Domain::Squares(set) => set.into(),
            Domain::Combinations(combos) => combos.into(),
        }
    }
}

fn all<'a, T: 'a>(parts: impl IntoIterator<Item = &'a T>) -> Vec<Node<'a>>
where
    &'a T: Into<Node<'a>>,
{
    parts.into_iter().map(Into::into).collect()
}

fn branches<'a, T>(choice: &'a If<T>) -> Vec<Node<'a>>
where
    &'a T: Into<Node<'a>>,
{
    vec![
        Node::Cond(&choice.condition),
        (&choice.then).into(),
        (&choice.otherwise).into(),
    ]
}

fn looped<'a, D, T>(each: &'a Each<D, T>) -> Vec<Node<'a>>
where
    &'a D: Into<Node<'a>>,
    &'a T: Into<Node<'a>>,
{
    vec![(&each.domain).into(), (&each.body).into()]
}

fn arguments(call: &HookCall) -> Vec<Node<'_>> {
    let nodes = call.arguments.iter().filter_map(|argument| match argument {
        Argument::Number(number) => Some(number.into()),
        Argument::Truth(condition) => Some(condition.into()),
        Argument::Several(domain) => Some(domain.into()),
        Argument::Combination(_) | Argument::Move | Argument::Game => None,
    });
    nodes.collect()
}

fn supplied(supply: &Supply) -> Vec<Node<'_>> {
    match supply {
        Supply::Same(number) => all([number]),
        Supply::List(list) => all([list]),
        Supply::Pile(_) => vec![],
    }
}

impl<'a> Node<'a> {
    /// Whether `test` holds of this part or of any inside it.
    pub fn any(self, test: &mut impl FnMut(Node<'a>) -> bool) -> bool {
        test(self) || self.children().into_iter().any(|child| child.any(test))
    }

    pub fn children(self) -> Vec<Self> {
        match self {
            Self::Spot(Spot::Only(set)) => all([&**set]),
            Self::Spot(Spot::Indexed(index)) => all([&**index]),
            Self::Spot(
                Spot::It
                | Spot::LastCard
                | Spot::Card
                | Spot::Origin
                | Spot::Target
                | Spot::Named(_)
                | Spot::Bound(_),
            ) => vec![],
            Self::Num(number) => match number {
                Num::Const(_) | Num::Bound(_) | Num::Named(_) | Num::Fact(_) | Num::Stored(_) => {
                    vec![]
                }
                Num::At(spot) | Num::Coordinate(_, spot) => all([spot]),
                Num::For(_, number) => all([&**number]),
                Num::Count(set) => all([&**set]),
                Num::Matches(combos) => all([&**combos]),
                Num::Reduce(_, list) => all([&**list]),
                Num::Arithmetic(_, pair, _) | Num::Formula(_, pair, _) => all(&**pair),
                Num::If(choice) => branches(choice),
                Num::Sum(each) => looped(each),
                Num::Hook(call) => arguments(call),
            },
            Self::Cond(condition) => match &condition.kind {
                CondKind::Const(_) | CondKind::Flag(_) | CondKind::Can(_) => vec![],
                CondKind::Not(inner)
                | CondKind::Everyone(inner)
                | CondKind::Afterwards(inner)
                | CondKind::Finally {
                    condition: inner, ..
                } => all([&**inner]),
                CondKind::And(pair) | CondKind::Or(pair) => all(&**pair),
                CondKind::If(choice) => branches(choice),
                CondKind::Compare(_, pair) => all(&**pair),
                CondKind::Among(number, list) => vec![Self::Num(number), Self::List(list)],
                CondKind::Any(domain) => all([&**domain]),
                CondKind::Some(each) => looped(each),
                CondKind::Saying(saying) => all([&saying.condition]),
                CondKind::Hook(call) => arguments(call),
            },
            Self::Set(set) => match set {
                Set::Fixed(_) | Set::Seated(_) | Set::Owned(_) => vec![],
                Set::Cards | Set::Empty | Set::Open | Set::Hidden | Set::Hopped => vec![],
                Set::Spot(spot) => all([spot]),
                Set::And(pair) | Set::Or(pair) | Set::Except(pair) => all(&**pair),
                Set::If(choice) => branches(choice),
                Set::Filter(each) => looped(each),
                Set::Reach(travel, from) => vec![Self::Travel(travel), Self::Set(from)],
                Set::Members(combos) => all([&**combos]),
                Set::Indexed(indices) => all([&**indices]),
            },
            Self::List(list) => match list {
                List::Const(_) | List::Pile(_) | List::Top(_) | List::Removed => vec![],
                List::One(number) | List::Digits(number) => all([number]),
                List::Range(pair, _) => all(&**pair),
                List::Numbers(set) => all([set]),
                List::Values(combos) => all([combos]),
                List::Join(lists, _) | List::BySeat(lists) => all(lists),
                List::Distinct(list) | List::For(_, list) => all([&**list]),
                List::Filter(each) => looped(each),
                List::If(choice) => branches(choice),
                List::Trail(along, from) => [
                    all([&along.nearest]),
                    all(&along.farthest),
                    all(&along.skips),
                    all([&**from]),
                ]
                .concat(),
            },
            Self::Travel(travel) => match travel {
                Travel::Line(line) => {
                    [all([&line.nearest, &line.farthest]), all(&line.crosses)].concat()
                }
                Travel::Hop(_, over) => all([over]),
                Travel::Chain(leg) => all([&**leg]),
                Travel::Anywhere => vec![],
                Travel::Either(ways) => all(ways),
                Travel::If(choice) => branches(choice),
                Travel::Along(along) => [
                    all([&along.nearest]),
                    all(&along.farthest),
                    all(&along.skips),
                ]
                .concat(),
                Travel::ForSome(each) => looped(each),
            },
            Self::Combos(combos) => match combos {
                Combos::Pattern(pattern) => {
                    let squares = match &pattern.form {
                        Form::Line { parts, .. } => all(parts.iter().map(|part| &part.squares)),
                        Form::Shape { of, .. } => all([of]),
                    };
                    [
                        squares,
                        all(&pattern.read),
                        all(&pattern.each),
                        all(&pattern.filter),
                    ]
                    .concat()
                }
                Combos::Either(kinds) => all(kinds),
                Combos::Holding(combos, set) => vec![Self::Combos(combos), Self::Set(set)],
                Combos::Filter(each) => looped(each),
                Combos::Groups(set, travel) => vec![Self::Set(set), Self::Travel(travel)],
                Combos::If(choice) => branches(choice),
                Combos::Best(each) => looped(each),
                Combos::Picked | Combos::Bound(_) => vec![],
            },
            Self::Effect(effect) => effect_children(effect),
        }
    }

    pub fn hook_call(self) -> Option<&'a HookCall> {
        match self {
            Self::Num(Num::Hook(call))
            | Self::Cond(Cond {
                kind: CondKind::Hook(call),
                ..
            }) => Some(call),
            _ => None,
        }
    }

    /// Whether this very part hands `move` to a hook.
    pub fn hands_over_move(self) -> bool {
        self.hook_call().is_some_and(|call| {
            call.arguments
                .iter()
                .any(|argument| matches!(argument, Argument::Move))
        })
    }

    pub fn effect(self) -> Option<&'a EffectKind> {
        if let Self::Effect(effect) = self {
            Some(&effect.kind)
        } else {
            None
        }
    }

    pub fn condition(self) -> Option<&'a CondKind> {
        if let Self::Cond(condition) = self {
            Some(&condition.kind)
        } else {
            None
        }
    }
}

fn effect_children(effect: &Effect) -> Vec<Node<'_>> {
    use EffectKind::*;
    match &effect.kind {
        Figure(_) | Again | FinishTurn | BreakQuiet => vec![],
        While(condition, body) => [all([condition]), all(body)].concat(),
        DealAgain(deal) => all(&**deal),
        Show(Shown::Cards(cards), _) => all([cards]),
        Show(Shown::Held(number, _), _) => all([number]),
        Show(Shown::Pile(_) | Shown::Top(_), _) => vec![],
        If(choice) => [
            all([&choice.condition]),
            all(&choice.then),
            all(&choice.otherwise),
        ]
        .concat(),
        ForEach(each) => [all([&each.domain]), all(&each.body)].concat(),
        As(_, effects) => all(effects),
        Remove(set)
        | Collect(set, _)
        | Convert(set)
        | Disown(set)
        | Flip { cards: set, .. }
        | Mix(set) => all([set]),
        Renumber(each) => looped(each),
        Swap(a, b) | Send(a, b) => all([a, b]),
        Place {
            supply, squares, ..
        } => [supplied(supply), all([squares])].concat(),
        Stock { supply, .. } => supplied(supply),
        Discard(number, _)
        | Draw { count: number, .. }
        | Give { number, .. }
        | Store { value: number, .. } => all([number]),
        Roll(faces, _) => all([faces]),
    }
}

impl MoveRule {
    /// The parts that decide where the move is legal.
    pub fn legality(&self) -> Vec<Node<'_>> {
        let effects = self.effects.iter().filter(|_| self.is_rehearsed);
        [self.before_effects(), all(effects)].concat()
    }

    /// The parts of the action and the conditions.
    fn before_effects(&self) -> Vec<Node<'_>> {
        let mut nodes = match &self.action {
            Action::Go {
                cards,
                travel,
                landing,
            } => {
                let mut nodes = vec![Node::Set(&cards.value), Node::Travel(&travel.value)];
                if let Landing::On(_, squares) = landing {
                    nodes.push(Node::Set(&squares.value));
                }
                nodes
            }
            Action::Put {
                supply, squares, ..
            } => [supplied(&supply.value), all([&squares.value])].concat(),
            Action::Flip { cards: set, .. } | Action::PickSquare(set) => all([&set.value]),
            Action::PickNumber(list) => all([&list.value]),
            Action::PickCombination(combos) => all([&combos.value]),
            Action::Pass | Action::Nothing => vec![],
        };
        nodes.extend(all(self
            .conditions
            .iter()
            .map(|condition| &condition.value)));
        nodes
    }
}

impl Ending {
    pub fn parts(&self) -> Vec<Node<'_>> {
        let verdict = match &self.verdict {
            Verdict::Eliminate(effects) => all(effects),
            Verdict::Ranking(measures) => all(measures.iter().map(|(measure, _)| measure)),
            Verdict::Win | Verdict::Lose | Verdict::Draw => vec![],
        };
        [all([&self.when]), verdict].concat()
    }
}

impl super::Rules {
    /// The parts that decide which moves are legal.
    pub fn legality(&self) -> impl Iterator<Item = Node<'_>> {
        let by = self
            .offers
            .iter()
            .flat_map(|offer| &offer.by)
            .map(|by| Node::Set(&by.value));
        self.moves.iter().flat_map(MoveRule::legality).chain(by)
    }

    /// Whether `test` holds of any part of the rules that apply after the deal.
    pub fn in_play<'a>(&'a self, mut test: impl FnMut(Node<'a>) -> bool) -> bool {
        let moves = self
            .moves
            .iter()
            .flat_map(|rule| [rule.before_effects(), all(&rule.effects)].concat());
        let offers = all(self
            .offers
            .iter()
            .filter_map(|offer| Some(&offer.by.as_ref()?.value)));
        let endings = self.endings.iter().flat_map(Ending::parts);
        let phases = all(self
            .before_turn
            .iter()
            .chain(&self.after_turn)
            .chain(&self.after_game));
        moves
            .chain(offers)
            .chain(endings)
            .chain(phases)
            .any(|node| node.any(&mut test))
    }

    pub fn in_deal<'a>(&'a self, mut test: impl FnMut(Node<'a>) -> bool) -> bool {
        self.deal
            .iter()
            .any(|effect| Node::Effect(effect).any(&mut test))
    }
}
