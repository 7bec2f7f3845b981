//! Finds the places where a rule reads a number that a player may not see.

mod guards;
mod search;

use self::guards::is_open;
use self::search::{Hiding, Moment, Search};
use super::Rules;
use super::blame::Blame;
use super::ir::*;
use super::resolved::Resolved;
use super::sites::Clause;
use super::walk::Node;
use super::writes::Write;
use crate::diagnostic::Span;

fn lays_face_down(node: Node<'_>) -> bool {
    node.writes().into_iter().any(|write| match write {
        Write::Lays(_, facing) => facing.down,
        Write::Figure(cards) => cards.iter().any(|(_, card)| card.face_down),
        Write::Flips => match node.effect() {
            Some(EffectKind::Flip {
                cards: Set::Fixed(squares),
                ..
            }) if squares.is_empty() => false,
            Some(EffectKind::Flip { down, .. }) => *down,
            _ => true,
        },
        Write::Removes(_)
        | Write::Moves
        | Write::Converts
        | Write::Disowns
        | Write::Renumbers(_)
        | Write::Stocks { .. }
        | Write::Transfers { .. }
        | Write::Discards
        | Write::Store { .. }
        | Write::NextPlayer
        | Write::Shows
        | Write::BreaksQuiet
        | Write::EndOfTurn => false,
    })
}

/// Whether a part may bring a face-down card on to a square.
fn unsettles(node: Node<'_>) -> bool {
    lays_face_down(node)
        || node
            .writes()
            .iter()
            .any(|write| matches!(write, Write::Moves))
}

impl Rules {
    pub fn has_face_down_cards(&self) -> bool {
        let by_move = |rule: &MoveRule| {
            matches!(
                rule.action,
                Action::Flip { down: true, .. }
                    | Action::Put {
                        facing: Facing { down: true, .. },
                        ..
                    }
            )
        };
        self.moves.iter().any(by_move)
            || self.in_deal(lays_face_down)
            || self.in_play(lays_face_down)
    }

    /// Whether every face-down card is seen by its owner.
    fn owners_see_their_cards(&self) -> bool {
        let is_blind =
            |down: bool, seen_by| down && matches!(seen_by, SeenBy::Nobody | SeenBy::Others);
        let blinds = |write: Write<'_>| match write {
            Write::Lays(_, facing) => is_blind(facing.down, facing.seen_by),
            Write::Figure(cards) => cards
                .iter()
                .any(|(_, card)| card.seen_by(card.owner).number.is_none()),
            Write::Converts => true,
            _ => false,
        };
        let mut in_part = |node: Node<'_>| match node.effect() {
            Some(EffectKind::Flip { down, seen_by, .. }) => {
                is_blind(*down, *seen_by) && lays_face_down(node)
            }
            _ => node.writes().into_iter().any(blinds),
        };
        let in_action =
            |rule: &MoveRule| match (&rule.action, rule.effects.first().map(|first| &first.kind)) {
                (
                    Action::Flip { .. },
                    Some(EffectKind::Flip {
                        cards: Set::Spot(Spot::Target),
                        down: true,
                        ..
                    }),
                ) => false,
                (Action::Flip { down, .. }, _) => *down,
                (action, _) => action.writes().into_iter().any(blinds),
            };
        !(self.moves.iter().any(in_action)
            || self.in_deal(&mut in_part)
            || self.in_play(&mut in_part))
    }

    /// Every place where a rule, once the cards are dealt, may read a face-down number or one in an
    /// unseen pile.
    ///
    /// A read is given as the condition or effect that holds it, and then as each line that defined
    /// or changed something in it after that rule was written. A player's own hand counts as unseen
    /// everywhere but in what makes their moves legal, since all see what effects and endings do.
    pub fn secret_reads(&self) -> Vec<Span> {
        let mut finder = Finder::new(self);
        finder.hiding.private_moves = self
            .moves
            .iter()
            .map(|rule| finder.is_private(rule))
            .collect();
        let mut found = finder.in_clauses(
            self.offer_clauses(),
            Moment {
                is_private: true,
                ..finder.between_moves()
            },
        );
        for rule in &self.moves {
            let legality = finder.legality(rule, true);
            found.extend(finder.in_effects(&rule.effects, finder.once_made(rule, &legality)));
            found.extend(legality.found);
        }
        for effects in [&self.before_turn, &self.after_turn, &self.after_game] {
            found.extend(finder.in_effects(effects, finder.between_moves()));
        }
        for ending in &self.endings {
            let is_unsettled = ending
                .parts()
                .into_iter()
                .any(|part| part.any(&mut unsettles));
            found.extend(finder.in_clauses(
                ending.clauses(),
                Moment {
                    is_unsettled,
                    ..finder.between_moves()
                },
            ));
        }
        self.with_later_lines(found)
    }

    fn with_later_lines(&self, mut reads: Vec<Span>) -> Vec<Span> {
        let mut seen = std::collections::HashSet::new();
        reads.retain(|span| seen.insert(super::written::place(span)));
        if reads.is_empty() {
            return reads;
        }
        let book = &self.names.book;
        let blame = Blame {
            names: &self.names,
            resolved: &Resolved::new(&self.names),
        };
        let mut later = std::collections::BTreeSet::new();
        for read in &reads {
            let acts = blame
                .beneath(read)
                .into_iter()
                .map(|entry| book.entries[entry].last);
            later.extend(acts.filter(|&act| book.is_after(act, read)));
        }
        reads.extend(later.into_iter().map(|act| book.acts[act].headline()));
        reads
    }

    /// The moves whose being legal or not could tell a player a secret number, each with the first
    /// such read.
    pub(super) fn revealing_moves(&self) -> Vec<(&MoveRule, Span)> {
        let finder = Finder::new(self);
        self.moves
            .iter()
            .filter_map(|rule| Some((rule, finder.legality(rule, true).found.into_iter().next()?)))
            .collect()
    }
}

struct Finder<'a> {
    hiding: Hiding<'a>,
    /// The card that was last moved may be face down; after effects, even if no move leaves it so.
    it: bool,
    it_after_effects: bool,
}

impl<'a> Finder<'a> {
    fn new(rules: &'a Rules) -> Self {
        let face_down = rules.has_face_down_cards();
        let mut holds_unseen = vec![false; rules.piles().len()];
        rules.in_play(|node| {
            if let Some(EffectKind::Collect(cards, into)) = node.effect() {
                holds_unseen[into.pile] |= face_down && !is_open(cards);
            }
            false
        });
        let hiding = Hiding {
            piles: rules.piles(),
            face_down,
            holds_unseen,
            owners_see: rules.owners_see_their_cards(),
            private_moves: vec![true; rules.moves.len()],
        };
        let mut finder = Self {
            hiding,
            it: false,
            it_after_effects: face_down && rules.in_play(unsettles),
        };
        finder.it = rules.moves.iter().any(|rule| match &rule.action {
            Action::Go {
                cards:
                    Quoted {
                        value: Set::Spot(Spot::It),
                        ..
                    },
                ..
            } => false,
            Action::Go { .. } | Action::PickSquare(_) => {
                let search = finder.legality(rule, !finder.hiding.owners_see);
                search.is_hidden(&Spot::Card)
                    && (matches!(rule.action, Action::Go { .. }) || search.is_hidden(&Spot::Target))
            }
            Action::Flip { down, .. }
            | Action::Put {
                facing: Facing { down, .. },
                ..
            } => *down,
            Action::PickNumber(_) | Action::PickCombination(_) | Action::Pass | Action::Nothing => {
                false
            }
        });
        finder
    }

    fn between_moves(&self) -> Moment {
        Moment {
            it: self.it || self.it_after_effects,
            ..Moment::default()
        }
    }

    fn is_private(&self, rule: &MoveRule) -> bool {
        !self.legality(rule, false).found.is_empty()
    }

    fn legality<'r>(&'r self, rule: &'r MoveRule, is_private: bool) -> Search<'r> {
        let hidden = |set: &Quoted<Set>| {
            self.hiding.face_down && !self.hiding.is_known(&set.value, is_private)
        };
        let mut found = None;
        let (card, target) = match &rule.action {
            Action::Go { cards, landing, .. } => (
                hidden(cards) && (self.it || !matches!(cards.value, Set::Spot(Spot::It))),
                matches!(landing, Landing::On(Arrival::Capturing | Arrival::Swapping | Arrival::Attacking, squares) if hidden(squares)),
            ),
            Action::Flip { down, .. } => (!down, !down),
            Action::PickSquare(squares) => (hidden(squares), hidden(squares)),
            Action::Put {
                supply:
                    Quoted {
                        value: Supply::Pile(pile),
                        span,
                    },
                chosen,
                ..
            } if !self.hiding.is_seen(*pile, is_private) => {
                // The moves themselves list the pile to their player. Others learn only what the
                // rule asks of the card.
                found = (*chosen && is_private).then(|| span.clone());
                (true, false)
            }
            Action::Put { .. }
            | Action::PickNumber(_)
            | Action::PickCombination(_)
            | Action::Pass
            | Action::Nothing => (false, false),
        };
        let turns_up = card && matches!(rule.action, Action::Flip { .. } | Action::Put { .. });
        let moment = Moment {
            is_private,
            card,
            origin: card,
            target,
            it: self.it,
            turns_up,
            ..Moment::default()
        };
        let mut search = Search::new(&self.hiding, moment);
        search.found.extend(found);
        if rule.is_rehearsed {
            let uncovers = |effect: &&Effect| {
                Node::Effect(effect).writes_any(|write| self.hiding.uncovers(write))
            };
            search.found.extend(
                rule.effects
                    .iter()
                    .find(uncovers)
                    .map(|effect| effect.span.clone()),
            );
            let effects = self.in_effects(
                &rule.effects,
                Moment {
                    has_moved: true,
                    ..moment
                },
            );
            search.found.extend(effects);
        }
        // A move needs all of its conditions, so each guards the others and the action too.
        rule.conditions
            .iter()
            .for_each(|condition| search.assume(&condition.value, true));
        rule.legality_clauses()
            .for_each(|clause| search.clause(clause));
        search
    }

    /// What may be face down in a move's `do`.
    fn once_made(&self, rule: &MoveRule, legality: &Search<'_>) -> Moment {
        // What only its player sees is still a secret from those who watch the effects.
        let public = self.hiding.owners_see.then(|| self.legality(rule, false));
        let legality = public.as_ref().unwrap_or(legality);
        let card = legality.is_hidden(&Spot::Card);
        let target = legality.is_hidden(&Spot::Target);
        let after = Moment {
            has_moved: true,
            ..self.between_moves()
        };
        match &rule.action {
            Action::Go { .. } => Moment {
                card,
                target,
                origin: target,
                it: card,
                ..after
            },
            Action::Flip { down, .. } => Moment { it: *down, ..after },
            Action::Put { facing, .. } => Moment {
                card: facing.down,
                it: facing.down,
                ..after
            },
            Action::PickSquare(_) => Moment {
                card: card && target,
                target: card && target,
                has_moved: false,
                ..after
            },
            Action::PickNumber(_) | Action::PickCombination(_) | Action::Pass | Action::Nothing => {
                after
            }
        }
    }

    fn in_effects(&self, effects: &[Effect], moment: Moment) -> Vec<Span> {
        let is_unsettled = self.hiding.face_down
            && effects
                .iter()
                .any(|effect| Node::Effect(effect).any(&mut unsettles));
        let moment = Moment {
            is_unsettled,
            it: moment.it || is_unsettled,
            origin: moment.origin || is_unsettled,
            ..moment
        };
        self.in_clauses(Clause::effects(effects), moment)
    }

    fn in_clauses<'r>(
        &'r self,
        clauses: impl Iterator<Item = Clause<'r>>,
        moment: Moment,
    ) -> Vec<Span> {
        let mut search = Search::new(&self.hiding, moment);
        clauses.for_each(|clause| search.clause(clause));
        search.found
    }
}
