//! Works out what a pattern would match after a move, without making the move.

use super::{Form, Graph, Map, Sort, Term};
use crate::engine::fast::program::*;

/// A card that goes to a square, or is put there.
struct Deed {
    act: Act,
    from: Term,
    to: Term,
    number: Term,
    /// What each term comes to afterwards.
    known: Map<Term, Term>,
    has_scanned: bool,
}

impl Graph {
    /// A value in the state that an action would leave, if it comes of patterns through the target.
    pub(super) fn foreseen(&mut self, action: Term, value: Term) -> Option<Term> {
        let (extra, [from, to, number]) = self.as_op(action, Code::Act)?;
        let act = self.program.acts[extra as usize / 2];
        let number = match act {
            _ if extra % 2 == 0 || self[to].sort != Sort::Square => return None,
            _ if self[value].shifts || self[value].binds & self[action].vars != 0 => return None,
            Act::Go if self[from].sort == Sort::Square => self.op(Code::At, &[from]),
            Act::Put(_) => number,
            _ => return None,
        };
        let mut deed = Deed {
            act,
            from,
            to,
            number,
            known: Map::default(),
            has_scanned: false,
        };
        self.after(&mut deed, value).filter(|_| deed.has_scanned)
    }

    fn after(&mut self, deed: &mut Deed, term: Term) -> Option<Term> {
        const CHANGED: u64 = part::CARDS | part::IT;
        if self[term].reads & CHANGED == 0 {
            return Some(term);
        }
        if let Some(&known) = deed.known.get(&term) {
            return Some(known);
        }
        let (form, mut args) = self.opened(term);
        let is_carried = self.is_local(term, false) && self[term].bounds.holds_only_cards();
        let after = match (&form, deed.act) {
            (_, Act::Go) if is_carried => self.op(Code::Carried, &[term, deed.from, deed.to]),
            (Form::Held(EMPTY), _) => {
                let occupied = self.after(deed, Term::OCCUPIED)?;
                self.except(Term::BOARD, occupied)
            }
            (Form::Held(_) | Form::Plane(_), Act::Put(back)) => {
                let joins = self.takes_in(&form, back, deed.number);
                let square = self.bit(deed.to);
                let with_it = self.or(term, square);
                self.choose(joins, with_it, term)
            }
            (Form::Op(Code::It, _), _) => deed.to,
            _ => {
                // The planes still have the card where it was, so its old square must be unusable.
                let is_run_of_cards = matches!(form, Form::Op(Code::Runs, _))
                    && self[args[1]].bounds.holds_only_cards()
                    && (deed.act, args[3]) == (Act::Go, Term::BOARD);
                for arg in &mut args {
                    *arg = self.after(deed, *arg)?;
                }
                let is_at_target = args.first() == Some(&deed.to);
                match form {
                    Form::Op(Code::At, _) if is_at_target => deed.number,
                    Form::Op(Code::Scan, _) if is_at_target => {
                        deed.has_scanned = true;
                        self.make(form, &args)
                    }
                    Form::Op(Code::Runs, run) if is_at_target && is_run_of_cards => {
                        deed.has_scanned = true;
                        args[3] = deed.number;
                        self.op_with(Code::RunsWith, run, &args)
                    }
                    _ if self.touches(&form).0 & CHANGED != 0 => return None,
                    _ => self.make(form, &args),
                }
            }
        };
        deed.known.insert(term, after);
        Some(after)
    }

    /// Whether a new card belongs to one of the sets that the machine keeps.
    fn takes_in(&mut self, set: &Form, back: Back, number: Term) -> Term {
        let owned = back.owner.map(|seat| OWNED + Reg::from(seat.0));
        match *set {
            Form::Plane(condition) => self.bind(Term::FACE, number, condition),
            Form::Held(HIDDEN) => self.truth(back.down),
            Form::Held(reg) => self.truth(reg == OCCUPIED || Some(reg) == owned),
            _ => Term::NO,
        }
    }
}
