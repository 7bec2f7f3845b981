//! Emits the terms that have a value.

use smallvec::SmallVec;

use super::{Emitter, Label, file};
use crate::engine::fast::geometry::Shift;
use crate::engine::fast::program::*;
use crate::engine::fast::terms::{Form, Sort, Term};
use crate::model::Squares;

/// An answer that costs this much is remembered, if it goes by a few numbers.
const WORTH_REMEMBERING: u32 = 8;

impl Emitter<'_> {
    /// The register of a term that takes no instructions.
    pub(super) fn leaf(&mut self, term: Term) -> Option<Reg> {
        let node = &self.graph[term];
        let fixed = match node.form {
            Form::Var(var, _) => self.vars[usize::from(var)],
            Form::Held(reg) => reg,
            Form::Truth(false) | Form::Number(0) => ZERO,
            Form::Truth(true) | Form::Number(1) => ONE,
            _ if term == Term::NOWHERE => NONE,
            _ if term == Term::BOARD => BOARD,
            Form::Plane(_) | Form::Number(_) | Form::Fixed(_) | Form::Numbers(_) => {
                return Some(
                    self.lasting
                        .get(&term)
                        .copied()
                        .unwrap_or_else(|| self.constant(term)),
                );
            }
            _ => return None,
        };
        Some(fixed)
    }

    fn constant(&mut self, term: Term) -> Reg {
        let reg = self.fresh(self.graph[term].sort);
        match self.graph[term].form {
            Form::Number(number) => self.program.numbers.push((reg, number)),
            Form::Fixed(squares) => self.program.sets.push((reg, squares)),
            Form::Numbers(ref numbers) => self.program.lists[usize::from(reg)] = numbers.to_vec(),
            _ => {}
        }
        self.lasting.insert(term, reg);
        reg
    }

    pub(super) fn value(&mut self, term: Term) -> Reg {
        if let Some(reg) = self.leaf(term) {
            return reg;
        }
        let node = &self.graph[term];
        let reg = match self.known.find(term) {
            Some(known) => {
                let Some([stamp, current]) = known.stamps else {
                    return known.reg;
                };
                let mut done = Label::default();
                self.jump(Code::Fresh, stamp, &[current], &mut done);
                self.compute(term, known.reg);
                self.place(done);
                known.reg
            }
            None => {
                let reg = self.fresh(node.sort);
                self.compute(term, reg);
                reg
            }
        };
        self.known.learn(term, node, reg, None);
        reg
    }

    pub(super) fn values(&mut self, terms: &[Term]) -> SmallVec<[Reg; 4]> {
        terms.iter().map(|&term| self.value(term)).collect()
    }

    pub(super) fn copy(&mut self, sort: Sort, to: Reg, from: Reg) {
        let codes = [
            Code::CopyNumber,
            Code::CopySet,
            Code::CopyList,
            Code::CopyCombinations,
        ];
        self.push(codes[file(sort)], to, &[from], 0);
    }

    /// Leaves a term's value in a given register.
    pub(super) fn assign(&mut self, term: Term, to: Reg) {
        if self.leaf(term).is_none() && self.known.find(term).is_none() {
            return self.compute(term, to);
        }
        let from = self.value(term);
        self.copy(self.graph[term].sort, to, from);
    }

    /// The numbers by which a term's value is worth remembering.
    pub(super) fn memo_inputs(&self, term: Term) -> Option<SmallVec<[Term; 4]>> {
        let node = &self.graph[term];
        let inputs = node
            .inputs
            .as_ref()
            .filter(|inputs| inputs.len() < self.memo_inputs)?;
        let is_worth =
            file(node.sort) < 2 && node.cost >= WORTH_REMEMBERING && self.is_dear(term, inputs);
        is_worth.then(|| inputs.clone())
    }

    /// Whether a term is worth remembering once its inputs are known.
    fn is_dear(&self, term: Term, inputs: &[Term]) -> bool {
        let mut parts: SmallVec<[Term; 16]> = smallvec::smallvec![term];
        let mut cost = 0;
        let mut next = 0;
        while let Some(&part) = parts.get(next).filter(|_| cost < WORTH_REMEMBERING) {
            let node = &self.graph[part];
            let of_operands = node
                .args
                .iter()
                .map(|&arg| u64::from(self.graph[arg].cost))
                .sum();
            cost += u64::from(node.cost).saturating_sub(of_operands).min(100) as u32;
            for &operand in &node.args {
                if !inputs.contains(&operand) && !parts.contains(&operand) {
                    parts.push(operand);
                }
            }
            next += 1;
        }
        cost >= WORTH_REMEMBERING
    }

    fn compute(&mut self, term: Term, to: Reg) {
        if self.is_full() {
            return;
        }
        self.on_line_of(term, |this| {
            let Some(inputs) = this.memo_inputs(term) else {
                return this.work_out(term, to);
            };
            let mut key = this.values(&inputs);
            key.resize(3, ZERO);
            let count = this.memos.len() as Reg;
            key.push(*this.memos.entry(term).or_insert(count));
            let (recall, keep) = match this.graph[term].sort {
                Sort::Set => (Code::RecallSet, Code::KeepSet),
                _ => (Code::RecallNumber, Code::KeepNumber),
            };
            let mut done = Label::default();
            this.jump(recall, to, &key, &mut done);
            let outer = std::mem::replace(&mut this.memo_inputs, inputs.len());
            this.work_out(term, to);
            this.memo_inputs = outer;
            this.push(keep, to, &key, 0);
            this.place(done);
        });
    }

    fn work_out(&mut self, term: Term, to: Reg) {
        let node = &self.graph[term];
        match (&node.form, &node.args[..]) {
            _ if self.is_jumpy(term) => {
                let mut no = Label::default();
                self.copy(Sort::Truth, to, ZERO);
                self.branch_on_form(term, false, &mut no);
                self.copy(Sort::Truth, to, ONE);
                self.place(no);
            }
            (Form::If, &[condition, a, b]) => {
                self.either(condition, [a, b], |this, term| this.assign(term, to))
            }
            (Form::Let, &[var, body, value]) => {
                self.with_value(var, value, |this| this.assign(body, to))
            }
            (&Form::Loop(fold), &[var, body, domain]) => self.fold(fold, [var, body, domain], to),
            (Form::Grow, &[var, step, seed, rests]) => self.grow([var, step, seed, rests], to),
            (Form::Suppose, &[effect, value]) => {
                let parts = self.graph[effect].writes;
                let staleness = self.known.staleness();
                self.push(Code::Save, 0, &[], part::narrowed(parts));
                self.effect(effect);
                self.assign(value, to);
                self.push(Code::Restore, 0, &[], part::narrowed(parts));
                self.known.take_back(parts, staleness);
            }
            (&Form::Op(code, extra), args) => self.op(code, extra, node.form.binds(), args, to),
            _ => unreachable!("only a term with a value is worked out"),
        }
    }

    pub(super) fn op(&mut self, code: Code, extra: u32, binds: usize, args: &[Term], to: Reg) {
        if matches!(code, Code::Steps | Code::Hops) {
            let lanes = self.step_lanes(extra, args);
            let are_sure = lanes.iter().all(|lane| lane.tag.check == 0);
            let land_alike = |four: &[StepLane<Squares>]| {
                let is_alike = |lane: &StepLane<Squares>| {
                    (lane.landing, lane.over) == (four[0].landing, four[0].over)
                };
                four.len() == 4 && four.iter().all(is_alike)
            };
            if self.graph.board.area() <= 64 && lanes.chunks(4).all(land_alike) {
                let code = if code == Code::Steps {
                    Code::StepFours
                } else {
                    Code::HopFours
                };
                let first = self.program.steps_in_fours.len() as u32 / 4;
                self.program.steps_in_fours.extend(&lanes);
                return self.push(code, 0, &[lanes.len() as Reg / 4, are_sure.into()], first);
            }
            let first = self.program.steps.len() as u32;
            self.program.steps.extend(&lanes);
            return self.push(code, 0, &[lanes.len() as Reg, are_sure.into()], first);
        }
        let operands = match code {
            Code::Remove | Code::Renumber | Code::Own => {
                let is_new = self.known.find(args[0]).is_none();
                let pair = self.graph.as_op(args[0], Code::And).filter(|_| is_new);
                self.values(&[&pair.map_or([args[0]; 2], |(_, pair)| pair), &args[1..]].concat())
            }
            Code::Flood => {
                let mut operands = self.values(args);
                operands.extend([self.fresh(Sort::Set), self.fresh(Sort::Set)]);
                operands
            }
            _ => self.values(&args[2 * binds..]),
        };
        if code.has_site() {
            let site = Site {
                extra,
                args: operands.to_vec(),
                blocks: self.blocks(&args[..binds], &args[binds..2 * binds]),
            };
            let site = added(&mut self.program.sites, site);
            return self.push(code, to, &[], site);
        }
        if code == Code::Spread
            && let [offset] = self.program.fans[extra as usize][..]
            && let [shift] = Shift::pieces(&self.graph.board, offset)[..]
        {
            let shift = entry(&mut self.program.shifts, shift);
            return self.push(Code::Shift, to, &operands, shift);
        }
        self.push(code, to, &operands, extra);
    }

    pub(super) fn step_lanes(&mut self, steps: u32, operands: &[Term]) -> Vec<StepLane<Squares>> {
        let operands = self.values(operands);
        let lanes = self.graph.steps[steps as usize]
            .iter()
            .zip(operands.chunks(3));
        let lane = |(&(shift, tag), sets): (_, &[Reg])| StepLane {
            cards: sets[0],
            landing: sets[1],
            over: sets[2],
            shift,
            tag,
        };
        lanes.map(lane).collect()
    }

    /// The bodies that an instruction runs, which are jumped over on the way to it.
    fn blocks(&mut self, vars: &[Term], bodies: &[Term]) -> Vec<Block> {
        if vars.is_empty() {
            return Vec::new();
        }
        let bound = vars.iter().fold(0, |all, &var| all | self.graph[var].vars);
        bodies.iter().for_each(|&body| self.hoist(body, bound));
        let regs: Vec<Reg> = vars
            .iter()
            .map(|&var| self.fresh(self.graph[var].sort))
            .collect();
        let mut past = Label::default();
        self.jump(Code::Jump, 0, &[], &mut past);
        let blocks = self.binding(vars, &regs, |this| {
            let block = |(&var, &body): (&Reg, &Term)| {
                let since = this.known.now();
                let start = Routine(this.here());
                let result = this.answer(body);
                this.known.forget_since(since);
                Block {
                    var,
                    routine: if body == Term::YES {
                        Routine::YES
                    } else {
                        start
                    },
                    result,
                }
            };
            regs.iter().zip(bodies).map(block).collect()
        });
        self.place(past);
        blocks
    }
}
