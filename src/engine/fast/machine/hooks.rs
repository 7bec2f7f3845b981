//! Hands a hook its arguments.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::{Machine, square_at};
use crate::engine::eval::{Eval, WORK_OF_FUEL};
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;
use crate::engine::mixer::Mixer;
use crate::engine::moves::{Numeral, Underway};
use crate::hooks::{Answer, Argument, Look, Value};
use crate::model::{Member, Square};

impl<W: Word> Machine<W> {
    #[inline(never)]
    pub(super) fn hook(&mut self, program: &Fitted<W>, site: &Site) -> i64 {
        let call = &program.calls[site.extra as usize];
        if !self.spend(100) {
            return 0;
        }
        let Some(key) = self.call_key(call, site) else {
            return self.ask_hook(program, site);
        };
        self.hook_memo.recall(key).unwrap_or_else(|| {
            self.begin_learning();
            let answer = self.ask_hook(program, site);
            self.end_learning();
            answer
        })
    }

    #[inline(never)]
    fn ask_hook(&mut self, program: &Fitted<W>, site: &Site) -> i64 {
        let call = &program.calls[site.extra as usize];
        self.store();
        let mut operands = site.args.iter().copied();
        let argument = |&handed| self.argument(call, handed, &mut operands);
        let arguments: SmallVec<[_; 2]> = call.arguments.iter().map(argument).collect();
        self.settle();
        let (answer, Answer { fuel, look, .. }) =
            match self.rules.hooks().call(call.hook, &arguments) {
                Ok(
                    answer @ Answer {
                        value: Value::Truth(truth),
                        ..
                    },
                ) if call.wants_truth => (truth.into(), answer),
                Ok(
                    answer @ Answer {
                        value: Value::Number(number),
                        ..
                    },
                ) if !call.wants_truth => (number, answer),
                _ => {
                    self.trap();
                    return 0;
                }
            };
        self.work += fuel * WORK_OF_FUEL;
        let most = &mut self.looks[site.extra as usize];
        *most = look.max(*most);
        if let Some(key) = self.call_key(call, site) {
            self.hook_memo.keep(key, answer);
        }
        answer
    }

    /// A hash of as much of the arguments as the hook has ever looked at. It is never 0.
    #[inline]
    fn call_key(&self, call: &Call, site: &Site) -> Option<u64> {
        let look = self.looks[site.extra as usize];
        let mut key = Mixer::default();
        key.write_u64(u64::from(site.extra) << 8 | look as u64);
        let card = |key: &mut Mixer, Member { square, value }| {
            key.write_u64(square.0.into());
            if look >= Look::Digits {
                key.write_u64(value as u64);
                key.write_u64(self.get(HIDDEN).has(square.0).into());
            }
            if look == Look::WholeCards {
                let seats = self.state.flow.players.into();
                let owner = (0..seats).find(|seat| self.get(OWNED + seat).has(square.0));
                key.write_u64(self.number_on(square.0.into(), self.get(OCCUPIED)) as u64);
                key.write_u64(owner.unwrap_or(seats).into());
            }
        };
        for (index, &handed) in call.arguments.iter().enumerate() {
            let &reg = site.args.get(index)?;
            match handed {
                Handed::Number | Handed::Truth => key.write_u64(self.number(reg) as u64),
                Handed::Numbers => self.list(reg).hash(&mut key),
                Handed::Cards | Handed::Group if look == Look::Places => {
                    let limbs = self.get(reg).squares().0;
                    (limbs[..W::BITS as usize / 64].iter()).for_each(|&limb| key.write_u64(limb));
                }
                Handed::Group => {
                    key.write_u64(self.get(reg).count().into());
                    self.members_of(reg)
                        .for_each(|member| card(&mut key, member));
                }
                Handed::Cards => {
                    key.write_u64(self.get(reg).count().into());
                    for square in self.get(reg).each().map(Square) {
                        card(&mut key, Member { square, value: 0 });
                    }
                }
                Handed::Combination | Handed::Combinations => {
                    key.write_usize(self.found(reg).len());
                    for (_, members) in self.found(reg).iter() {
                        key.write_usize(members.len());
                        members.iter().for_each(|&member| card(&mut key, member));
                    }
                }
                Handed::Move(_) | Handed::Game => return None,
            }
        }
        Some(key.finish() | 1)
    }

    fn members_of(&self, group: Reg) -> impl Iterator<Item = Member> {
        let open = self.get(OCCUPIED) & !self.get(HIDDEN);
        self.get(group).each().map(move |square| Member {
            square: Square(square),
            value: self.number_on(square.into(), open),
        })
    }

    fn argument(
        &mut self,
        call: &Call,
        handed: Handed,
        operands: &mut impl Iterator<Item = Reg>,
    ) -> Argument {
        let group: SmallVec<[Member; 16]> = match handed {
            Handed::Group => self
                .members_of(operands.next().unwrap_or_default())
                .collect(),
            _ => SmallVec::new(),
        };
        let mut eval = Eval {
            seat: call.seat,
            blind: Some(call.blind),
            for_hook: true,
            ..Eval::new(&self.rules, &self.state, &mut self.context)
        };
        let mut operand = || usize::from(operands.next().unwrap_or_default());
        match handed {
            Handed::Number => Argument::Number(self.numbers[operand()]),
            Handed::Truth => Argument::Truth(self.numbers[operand()] != 0),
            Handed::Numbers => Argument::Numbers(self.lists[operand()].clone()),
            Handed::Cards => {
                let squares = self.sets[operand()].each();
                Argument::Cards(
                    squares
                        .map(|square| eval.square_view(Square(square)))
                        .collect(),
                )
            }
            Handed::Combination => {
                Argument::Combination(eval.members_view(&self.found[operand()].members))
            }
            Handed::Group => Argument::Combination(eval.members_view(&group)),
            Handed::Combinations => {
                let all = self.found[operand()].iter();
                Argument::Combinations(all.map(|(_, members)| eval.members_view(members)).collect())
            }
            Handed::Move(rule) => {
                let [origin, target, card] = [(); 3].map(|()| self.numbers[operand()]);
                eval.underway = Underway {
                    rule,
                    origin: square_at(origin),
                    target: square_at(target),
                    card: Numeral::open(card),
                    ..Underway::default()
                };
                Argument::Move(eval.move_view())
            }
            Handed::Game => Argument::Game(eval.game_view()),
        }
    }
}
