//! What a term depends on, what it changes, and what it costs.

use super::{Bounds, Fold, Form, Graph, Node, Sort, Term, Terms};
use crate::engine::fast::program::part::*;
use crate::engine::fast::program::{self as program, Code, HOT, Handed, part};

/// How often a loop is taken to go round.
const ROUNDS: u32 = 8;
/// A remembered answer goes by at most so many numbers.
const INPUTS: usize = 3;
/// An input that the rules might never have asked for must cost no more than this.
const IDLE_INPUT: u32 = 8;

impl Graph {
    pub(super) fn describe(&self, form: Form, args: &[Term]) -> Node {
        let (sort, own_cost) = self.sort_and_cost(&form, args);
        let (reads, writes) = self.touches(&form);
        let mut node = Node {
            sort,
            vars: 0,
            binds: 0,
            reads,
            writes,
            shifts: sort == Sort::Effect,
            cost: own_cost,
            inputs: None,
            bounds: Bounds::of(self, &form, args),
            line: self.line,
            args: args.into(),
            form,
        };
        let (vars, operands) = args.split_at(node.form.binds());
        let bound = vars.iter().fold(0, |bound, &var| bound | self[var].vars);
        for (index, &operand) in operands.iter().enumerate() {
            let operand = &self[operand];
            let is_body = index < vars.len();
            let rounds = match node.form {
                Form::Let => 1,
                Form::While => ROUNDS,
                _ if is_body => ROUNDS,
                _ => 1,
            };
            node.vars |= operand.vars & !if is_body { bound } else { 0 };
            node.binds |= operand.binds | bound;
            node.reads |= operand.reads;
            node.writes |= operand.writes;
            node.shifts |= operand.shifts;
            node.cost = node
                .cost
                .saturating_add(operand.cost.saturating_mul(rounds));
        }
        match node.form {
            Form::Var(var, _) => node.vars = 1 << var,
            Form::Suppose => node.writes = 0,
            _ => {}
        }
        if reads == 0 && !node.shifts && !matches!(node.form, Form::Var(..)) {
            node.inputs = self.inputs(&node.form, vars, operands);
        }
        node
    }

    fn inputs(&self, form: &Form, vars: &[Term], operands: &[Term]) -> Option<Terms> {
        let mut all = Terms::new();
        for (index, &operand) in operands.iter().enumerate() {
            let is_body = index < vars.len();
            if vars.contains(&operand) && is_body {
                continue;
            }
            let alone = [operand];
            let inputs = match &self[operand].inputs {
                Some(inputs) => &inputs[..],
                None if matches!(self[operand].sort, Sort::Number | Sort::Square) => &alone,
                None => return None,
            };
            let may_be_skipped =
                is_body || index > 0 && matches!(form, Form::If | Form::Both | Form::Either);
            for &input in inputs {
                if is_body && vars.contains(&input) || all.contains(&input) {
                    continue;
                }
                let is_bound = is_body && vars.iter().any(|&var| self.mentions(input, var));
                if is_bound || may_be_skipped && self[input].cost > IDLE_INPUT {
                    return None;
                }
                all.push(input);
            }
        }
        (all.len() <= INPUTS).then_some(all)
    }

    fn sort_and_cost(&self, form: &Form, args: &[Term]) -> (Sort, u32) {
        let sort_of = |index: usize| match self[args[index]].sort {
            Sort::Square => Sort::Number,
            sort => sort,
        };
        match *form {
            Form::Number(_) => (Sort::Number, 0),
            Form::Truth(_) => (Sort::Truth, 0),
            Form::Fixed(_) | Form::Held(_) | Form::Plane(_) => (Sort::Set, 0),
            Form::Numbers(_) => (Sort::List, 0),
            Form::Var(_, sort) => (sort, 0),
            Form::Not | Form::Both | Form::Either => (Sort::Truth, 0),
            Form::If => (sort_of(1), 2),
            Form::Let => (sort_of(1), 0),
            Form::Suppose => (sort_of(1), 20),
            Form::Grow => (Sort::Set, 20),
            Form::Sequence | Form::While | Form::First => (Sort::Effect, 0),
            Form::Loop(fold) => {
                let sort = match fold {
                    Fold::Some | Fold::Sum | Fold::Union | Fold::Do => sort_of(1),
                    Fold::Keep => sort_of(2),
                    Fold::Map => Sort::List,
                };
                (sort, 3 * ROUNDS)
            }
            Form::Op(Code::Hook, call) if self.program.calls[call as usize].wants_truth => {
                (Sort::Truth, sort_and_cost(Code::Hook).1)
            }
            Form::Op(code, _) => sort_and_cost(code),
        }
    }

    /// What a form itself reads and writes, leaving aside its operands.
    pub(super) fn touches(&self, form: &Form) -> (u64, u64) {
        use Code::*;
        let (code, extra) = match *form {
            Form::Held(HOT) => return (HEAT, 0),
            Form::Held(_) | Form::Plane(_) => return (CARDS, 0),
            Form::First => return (CALLS, 0),
            Form::Op(code, extra) => (code, extra),
            _ => return (0, 0),
        };
        let board = CARDS | IT | WHEREABOUTS;
        match code {
            At | NumbersOn | TotalOn | Runs | RunsWith | Triples | Scan | Sweep | Search
            | Groups | LineLanes | Glides => (CARDS, 0),
            HotFor | Slides | TableLanes => (CARDS | HEAT, 0),
            It => (IT, 0),
            // In `after turn`, these go by the turn as if it were over.
            Flag | Playing | IsLast | NamedSeat | QuietTurns | PlayersLeft => (FLOW, 0),
            LastCard => (CARDS | FLOW, 0),
            Whereabouts => (WHEREABOUTS, 0),
            Named | TurnNumber => (TURN, 0),
            Score => (SCORES, 0),
            Counter => (part::counter(extra), 0),
            Repetitions => (ALL & !TURN & !REMOVED, 0),
            PileSize | Top | Pile => (PILES, 0),
            Seen => (PILES | REMOVED | FLOW, 0),
            Can => (self.questions[extra as usize].1 & !HEAT | CALLS, 0),
            Hook => {
                let reads = |handed: &Handed| match handed {
                    Handed::Number | Handed::Truth | Handed::Numbers => 0,
                    Handed::Cards | Handed::Group | Handed::Combination | Handed::Combinations => {
                        CARDS
                    }
                    Handed::Move(_) | Handed::Game => ALL,
                };
                let handed = self.program.calls[extra as usize].arguments.iter();
                (handed.fold(0, |all, handed| all | reads(handed)), 0)
            }

            Act if extra & 1 == 1 => (0, CARDS | IT),
            Act => (0, CARDS | IT | FLOW | REMOVED),
            Take => (0, PILES),
            SetIt => (0, IT),
            SetWhereabouts => (0, WHEREABOUTS),
            SetNamed => (0, TURN),
            Remove if extra != 0 => (0, board | FLOW | REMOVED | PILES),
            Remove => (0, board | FLOW | REMOVED),
            Exchange => (0, board),
            Own | Flip | Renumber | RenumberEach | Fill => (0, CARDS),
            Place => (0, CARDS | CHANCE),
            SetScore => (0, SCORES),
            SetCounter => (0, part::counter(extra)),
            Roll => (0, part::counter(extra) | CHANCE),
            Cue => match self.program.cues[extra as usize] {
                program::Cue::Stage(_) => (0, FLOW | CHANCE),
                _ => (0, FLOW),
            },
            Errand => (0, self.program.errands[extra as usize].writes),
            Heat => (CARDS, HEAT),

            Return | Jump | NextSquare | NextNumber | NextCombination | NextGroup | NextFront
            | Repeat | Tick | RecallNumber | RecallSet | KeepNumber | KeepSet | Fresh
            | CopyNumber | CopySet | CopyList | CopyCombinations | Insert | Push | Append
            | Save | Restore | Mark | Settle | Shift | Equal | Less | Meets | Has | Among
            | Streak | Trap | Add | Subtract | Multiply | Divide | Modulo | Max | Min | Valid
            | Lookup | Count | Only | Midpoint | Hopped | Overrun | OnBoard | Formula | Length
            | Total | Highest | Lowest | TotalRead | Matches | And | Or | Except | Bit
            | Grouped | Step | Spread | Hop | Sight | Slide | Ring | Leap | Walk | Along | Gaps
            | Carried | Flood | Chain | Span | Members | Bracket | Openings | One | Join
            | Range | Digits | Trail | Values | Distinct | Choosable | NoCombinations | Holding
            | Either | Best | Picked | Steps | Hops | StepFours | HopFours | Lane | CardLane
            | BareLane | NumberLanes | PickLanes => (0, 0),
        }
    }
}

pub(in crate::engine::fast) fn cost_of(code: Code) -> u32 {
    sort_and_cost(code).1
}

fn sort_and_cost(code: Code) -> (Sort, u32) {
    use Code::*;
    match code {
        Equal | Less | Meets | Has | Flag | Playing | IsLast => (Sort::Truth, 1),
        Among | Streak => (Sort::Truth, 4),
        Can => (Sort::Truth, 100),

        // Dear, so that it is never run ahead of need.
        Trap => (Sort::Number, 100),
        Add | Subtract | Multiply | Max | Min | Valid | Lookup | At | Count | Only | Midpoint
        | It | LastCard | Whereabouts | Named | Score | Counter | QuietTurns | TurnNumber
        | PlayersLeft | Length | Matches | OnBoard | NamedSeat => (Sort::Number, 1),
        Divide | Modulo | Hopped | Overrun | Total | Highest | Lowest | TotalRead | Repetitions => {
            (Sort::Number, 3)
        }
        TotalOn => (Sort::Number, 6),
        PileSize | Top | Formula => (Sort::Number, 15),
        Hook => (Sort::Number, 200),

        And | Or | Except | Bit | Grouped | Step => (Sort::Set, 1),
        Ring | Carried => (Sort::Set, 2),
        Spread | Hop | Span | Members | HotFor | Along => (Sort::Set, 4),
        Sight | Slide => (Sort::Set, 10),
        Leap | Walk | Flood | Chain | Runs | RunsWith | Bracket | Openings | Scan | Triples
        | Gaps => (Sort::Set, 30),

        One | Join => (Sort::List, 3),
        Range | Digits | Values => (Sort::List, 6),
        NumbersOn | Trail | Pile | Seen | Distinct | Choosable => (Sort::List, 20),

        NoCombinations | Holding | Either | Best | Picked => (Sort::Combinations, 8),
        Search | Sweep | Groups => (Sort::Combinations, 100),

        Return | Jump | NextSquare | NextNumber | NextCombination | NextGroup | NextFront
        | Repeat | RecallNumber | RecallSet | KeepNumber | KeepSet | Fresh | CopyNumber
        | CopySet | CopyList | CopyCombinations | Insert | Push | Append | Save | Restore
        | Mark | Settle | Shift | Act | Take | SetIt | SetWhereabouts | SetNamed | Remove | Own
        | Flip | Renumber | RenumberEach | Exchange | Fill | Place | SetScore | SetCounter
        | Roll | Cue | Tick | Errand | Steps | Hops | StepFours | HopFours | Slides | Lane
        | CardLane | BareLane | NumberLanes | LineLanes | PickLanes | Heat | Glides
        | TableLanes => (Sort::Effect, 4),
    }
}
