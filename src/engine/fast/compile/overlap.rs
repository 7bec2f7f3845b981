//! Finds the lanes that may hold a move which an earlier lane holds too.
//!
//! Such a move must count once, or random play would favour it. Most lanes provably never meet, and
//! those are spared the test at run time.

use super::analysis::Bounds;
use crate::engine::Move;
use crate::engine::eval::text_key;
use crate::engine::fast::geometry::{Lines, Shift};
use crate::engine::fast::program::{HopLane, Source, Tag};
use crate::engine::fast::word::Word;
use crate::model::Square;
use crate::rules::Rules;

/// Past this many lanes, comparing each with all the others costs more than it saves.
const MOST_COMPARED: usize = 256;

/// The moves that a lane could hold in any position.
struct Reach<W> {
    offer: usize,
    /// For a move from square to square: what may be on each, and the targets from each origin.
    path: Option<([Bounds; 2], Vec<W>)>,
}

pub(super) struct Overlaps<W> {
    earlier: Vec<Reach<W>>,
}

impl<W> Default for Overlaps<W> {
    fn default() -> Self {
        Self {
            earlier: Vec::new(),
        }
    }
}

impl<W: Word> Overlaps<W> {
    pub fn mark(&mut self, rules: &Rules, source: &mut Source<W>, ends: Option<[Bounds; 2]>) {
        let board = &rules.setup.board;
        let repeated = |shift: &Shift<W>, from: W, nearest: u32, farthest: u32| {
            let squares = std::iter::successors(Some(from), |&at| {
                Some(shift.apply(at)).filter(|next| next.any())
            });
            squares
                .take(farthest as usize + 1)
                .skip(nearest.max(1) as usize)
                .fold(W::NONE, |all, at| all | at)
        };
        match source {
            Source::Steps(lanes) => lanes.iter_mut().for_each(|lane| {
                self.add(rules, &mut lane.tag, ends, |from| lane.shift.apply(from))
            }),
            Source::Hops(lanes) => lanes.iter_mut().for_each(|HopLane { step, .. }| {
                self.add(rules, &mut step.tag, ends, |from| {
                    repeated(&step.shift, from, 2, 2)
                })
            }),
            Source::Ray {
                shift,
                nearest,
                farthest,
                tag,
                ..
            } => self.add(rules, tag, ends, |from| {
                repeated(shift, from, *nearest, *farthest)
            }),
            Source::Slides { masks, tag, .. } => {
                let used = (0..8).filter(|unit| masks[unit / 4][unit % 4].any());
                let shifts: Vec<Shift<W>> = used
                    .flat_map(|unit| Shift::pieces(board, Lines::<W>::offset(unit)))
                    .collect();
                self.add(rules, tag, ends, |from| {
                    shifts
                        .iter()
                        .fold(W::NONE, |all, shift| all | repeated(shift, from, 1, 99))
                });
            }
            Source::Cards {
                legs: Some(legs),
                tag,
                ..
            } => self.add(rules, tag, ends, |from| {
                let leg = |all: W| {
                    legs.iter().fold(all, |more, leg| {
                        more | leg
                            .shift
                            .apply(leg.over.map_or(all, |_| leg.shift.apply(all)))
                    })
                };
                std::iter::successors(Some(from), |&all| {
                    Some(leg(all)).filter(|&more| more != all)
                })
                .last()
                .unwrap_or(from)
            }),
            Source::Cards { tag, .. }
            | Source::Squares { tag, .. }
            | Source::Lines { tag, .. }
            | Source::Single(tag)
            | Source::Listed(tag) => {
                self.add(rules, tag, ends, |_| !W::NONE);
            }
            Source::Block(_) | Source::First(_) => {}
        }
    }

    fn add(
        &mut self,
        rules: &Rules,
        tag: &mut Tag,
        ends: Option<[Bounds; 2]>,
        targets: impl Fn(W) -> W,
    ) {
        if self.earlier.len() >= MOST_COMPARED {
            return tag.shared = true;
        }
        let path = ends.map(|[origin, target]| {
            let from = |index: usize| {
                targets(W::bit(index as u8)).only_if(origin.squares.contains(Square(index as u8)))
                    & W::of(target.squares)
            };
            (
                [origin, target],
                (0..rules.setup.board.area()).map(from).collect(),
            )
        });
        let reach = Reach {
            offer: tag.offer.into(),
            path,
        };
        let name = |reach: &Reach<W>| text_key(rules, Move::plain(reach.offer));
        tag.shared = self
            .earlier
            .iter()
            .any(|earlier| match (&earlier.path, &reach.path) {
                (Some((ends, targets)), Some((other_ends, other_targets))) => {
                    ends.iter()
                        .zip(other_ends)
                        .all(|(a, b)| a.contents & b.contents != 0)
                        && targets
                            .iter()
                            .zip(other_targets)
                            .any(|(&a, &b)| (a & b).any())
                }
                (None, None) => name(earlier) == name(&reach),
                _ => false,
            });
        self.earlier.push(reach);
    }
}
