//! A program with its tables made for the narrowest word that the board fits.

use std::ops::Deref;

use super::geometry::{self, Lines, Quad, Rotation, Shift, Windows, directions_of};
use super::glides::Glide;
use super::paths::Laid;
use super::program::*;
use super::word::Word;
use crate::model::{Board, Offset, Squares};
use crate::rules::Rules;

pub(super) struct Fitted<W: Word> {
    program: Program,
    pub lines: Lines<W>,
    pub fans: Vec<Fan<W>>,
    pub shifts: Vec<Shift<W>>,
    pub steps: Vec<StepLane<W>>,
    pub fours: Vec<Four<W>>,
    pub glides: Vec<Vec<Glide<W>>>,
    pub paths: Vec<Laid<W>>,
    /// For each run and each four sets that are carried, how many of its values a card may have.
    pub live_values: Vec<[u8; HELD / 4 + 1]>,
    /// For each run, value and order: the two values before that one, and the two after.
    pub neighbours: Vec<Vec<[u8; 4]>>,
    /// For each streak through a given square, on a narrow word.
    pub windows: Vec<Option<Windows<W>>>,
    /// One for each seat, or none at all.
    pub sprints: Vec<Sprint<W>>,
    /// Something has to be remembered, forgotten or dealt between two turns.
    pub has_chores: bool,
    pub has_before_turn: bool,
    pub has_names: bool,
    pub has_longest: bool,
    pub has_hot_slides: bool,
    /// The most fours in a sprint.
    pub sprint_fours: usize,
    /// The most lanes in a sprint, if all are bare.
    pub dash_lanes: Option<usize>,
}

/// Some offsets, in the forms that the program has a use for.
pub(super) struct Fan<W> {
    /// Where they lead from each square.
    pub targets: Vec<W>,
    /// Each offset's shifts.
    pub shifts: Vec<Vec<Shift<W>>>,
    /// If they are among the eight directions: where a step up and down each axis may land.
    pub landing: Option<[Quad<W>; 2]>,
}

impl<W: Word> Deref for Fitted<W> {
    type Target = Program;

    #[inline(always)]
    fn deref(&self) -> &Program {
        &self.program
    }
}

impl<W: Word> Fitted<W> {
    pub fn new(program: Program, rules: &Rules) -> Self {
        let board = &rules.setup.board;
        let lines = Lines::new(board);
        let uses = fan_uses(&program);
        let fans = program.fans.iter().zip(uses);
        let windows = |streak: &Streak| {
            (streak.is_anchored && W::BITS == 64)
                .then(|| Lines::<W>::windows(board, streak.length as usize))
        };
        let deals_again = program
            .errands
            .iter()
            .any(|errand| errand.writes & part::PAST != 0);
        let sprints: Option<Vec<_>> = program
            .seats
            .iter()
            .map(|seat| sprint(&program, seat))
            .collect();
        let sprints = sprints.unwrap_or_default();
        let has_chores = deals_again || rules.looks_back || rules.relevance.is_some();
        Self {
            fans: fans
                .map(|(offsets, uses)| Fan::new(board, &lines, offsets, uses))
                .collect(),
            shifts: program.shifts.iter().map(|shift| shift.fitted()).collect(),
            steps: program.steps.iter().map(fitted_lane).collect(),
            fours: program.steps_in_fours.chunks(4).map(four).collect(),
            glides: (program.glides.iter())
                .map(|glides| Glide::all(board, glides))
                .collect(),
            paths: (program.paths.iter())
                .map(|paths| Laid::new(paths, board.area()))
                .collect(),
            neighbours: program.runs.iter().map(neighbours).collect(),
            live_values: program.runs.iter().map(live_values).collect(),
            windows: program.streaks.iter().map(windows).collect(),
            sprint_fours: sprints
                .iter()
                .map(|sprint| sprint.four_count)
                .max()
                .unwrap_or(0),
            dash_lanes: (sprints.iter().map(|sprint| sprint.count).max())
                .filter(|_| !has_chores && sprints.iter().all(|sprint| sprint.is_bare)),
            sprints,
            has_chores,
            has_before_turn: !rules.before_turn.is_empty(),
            has_names: rules.offers.iter().any(|offer| offer.called.is_some()),
            has_longest: program.is_longest.contains(&true),
            has_hot_slides: program.slides.iter().any(|slides| slides.hot.is_some()),
            lines,
            program,
        }
    }
}

impl<W: Word> Fan<W> {
    fn new(
        board: &Board,
        lines: &Lines<W>,
        offsets: &[Offset],
        [of_squares, of_sets]: [bool; 2],
    ) -> Self {
        let directions = directions_of(offsets).filter(|_| !board.wraps() && offsets.len() > 2);
        // A few squares of a set are sooner looked up than shifted in many ways.
        let has_targets = of_squares || of_sets && directions.is_none();
        let mut targets = vec![W::NONE; 256 * usize::from(has_targets)];
        for from in board.squares.into_iter().filter(|_| has_targets) {
            targets[from.index()] = W::of(geometry::steps(board, from, offsets));
        }
        let pieces = |&offset| {
            Shift::pieces(board, offset)
                .into_iter()
                .map(Shift::fitted)
                .collect()
        };
        Self {
            targets,
            shifts: offsets.iter().filter(|_| of_sets).map(pieces).collect(),
            landing: directions.map(|directions| lines.landing_in(directions)),
        }
    }
}

/// For each fan, whether it is taken from single squares, and whether from sets.
fn fan_uses(program: &Program) -> Vec<[bool; 2]> {
    let mut uses = vec![[false; 2]; program.fans.len()];
    for op in &program.ops {
        let fan = match op.code {
            Code::Step | Code::Spread | Code::Hop | Code::Flood | Code::Chain => Some(op.extra),
            Code::NextGroup => Some(op.args[0].into()),
            Code::Groups => program.sites[op.extra as usize].extra.checked_sub(1),
            _ => None,
        };
        fan.inspect(|&fan| uses[fan as usize][usize::from(op.code != Code::Step)] = true);
    }
    uses
}

fn neighbours(run: &Run) -> Vec<[u8; 4]> {
    let around = |value: usize, [next, previous]: &Order| {
        let (before, after) = (previous[value], next[value]);
        [
            previous[usize::from(before)],
            before,
            after,
            next[usize::from(after)],
        ]
    };
    let in_each_order = |value| run.orders.iter().map(move |order| around(value, order));
    (0..VALUES).flat_map(in_each_order).collect()
}

fn live_values(run: &Run) -> [u8; HELD / 4 + 1] {
    std::array::from_fn(|fours| {
        let is_carried = |&reg: &Reg| reg != NONE && usize::from(reg) < 4 * fours;
        let highest = run.readings.iter().rposition(is_carried);
        highest.map_or(0, |value| value as u8 + 1)
    })
}

/// Lanes with the same operands, four at a time and in their order.
fn fours<W: Word>(lanes: &[StepLane<Squares>]) -> Vec<Four<W>> {
    let alike = lanes.chunk_by(|a, b| (a.cards, a.landing) == (b.cards, b.landing));
    alike.flat_map(|lanes| lanes.chunks(4)).map(four).collect()
}

fn four<W: Word>(lanes: &[StepLane<Squares>]) -> Four<W> {
    let lane = |index: usize| lanes.get(index).unwrap_or(&lanes[0]);
    Four {
        cards: quad!(|index| lane(index).cards),
        landing: lanes[0].landing,
        over: lanes[0].over,
        rotation: Rotation::new(quad!(|index| lanes.get(index).map(|lane| &lane.shift))),
        tags: quad!(|index| lane(index).tag),
    }
}

fn fitted_lane<W: Word>(lane: &StepLane<Squares>) -> StepLane<W> {
    StepLane {
        cards: lane.cards,
        landing: lane.landing,
        over: lane.over,
        shift: lane.shift.fitted(),
        tag: lane.tag,
    }
}

fn mix<W: Word>(program: &Program, op: &Op) -> Option<Mix<W>> {
    let and = Mix {
        to: op.to,
        a: op.args[0],
        b: op.args[1],
        shift: Shift {
            delta: 0,
            landing: !W::NONE,
        },
        inverts: W::NONE,
        joins: W::NONE,
    };
    Some(match op.code {
        Code::And => and,
        Code::Or => Mix {
            joins: !W::NONE,
            ..and
        },
        Code::Except => Mix {
            inverts: !W::NONE,
            ..and
        },
        Code::Shift => Mix {
            shift: program.shifts[op.extra as usize].fitted(),
            b: BOARD,
            ..and
        },
        _ => return None,
    })
}

/// Each shift that only the next mix reads becomes part of that.
fn fused<W: Word>(mut mixes: Vec<Mix<W>>, lanes: &[StepLane<Squares>]) -> Vec<Mix<W>> {
    for index in (1..mixes.len()).rev() {
        let (first, mut next) = (mixes[index - 1], mixes[index]);
        if next.b == first.to && !next.inverts.any() {
            (next.a, next.b) = (next.b, next.a);
        }
        let of_mixes = mixes[index..].iter().flat_map(|mix| [mix.a, mix.b]);
        let of_lanes = lanes.iter().flat_map(|lane| [lane.cards, lane.landing]);
        let readers = of_mixes.chain(of_lanes).filter(|&reg| reg == first.to);
        let is_shift = first.b == BOARD && !(first.inverts | first.joins).any();
        if is_shift && next.shift.delta == 0 && next.a == first.to && readers.count() == 1 {
            (next.a, next.shift) = (first.a, first.shift);
            mixes.splice(index - 1..=index, [next]);
        }
    }
    mixes
}

/// A seat's turn as a sprint, if it is no more than a few steps or one set of squares to put a card
/// on.
fn sprint<W: Word>(program: &Program, seat: &SeatProgram) -> Option<Sprint<W>> {
    let (prelude, lanes) = seat.opening.as_ref()?;
    let offer = |lane: &StepLane<Squares>| &seat.offers[usize::from(lane.tag.offer)];
    let OfferProgram { act, number, .. } = *offer(lanes.first()?);
    let fits = |lane: &StepLane<Squares>| {
        !program.checks[usize::from(lane.tag.check)].is_shared
            && offer(lane).is_simple
            && (offer(lane).act, offer(lane).number) == (act, number)
    };
    let fours = fours::<W>(lanes);
    // Where the watch asks whether the next player is stuck, it fills the lanes anyway.
    if W::BITS > 64
        || fours.len() > FOURS
        || program.is_longest[0]
        || program.watch.stuck
        || !lanes.iter().all(fits)
    {
        return None;
    }
    let ops = program.ops[prelude.0 as usize..]
        .iter()
        .take_while(|op| op.code != Code::Return);
    let mixes: Option<Vec<_>> = ops.map(|op| mix(program, op)).collect();
    let mixes = mixes.map(|mixes| fused(mixes, lanes));
    let mixes = mixes.filter(|mixes| mixes.len() <= 4);
    let idle = StepLane {
        cards: NONE,
        ..lanes[0]
    };
    let has_effects = lanes.iter().any(|lane| offer(lane).effects != Routine::YES);
    let has_rules = seat.before_turn != Routine::YES
        || seat.after_turn != Routine::YES
        || program.watch.rest != Routine::NO;
    matches!(act, Act::Go | Act::Put(_)).then(|| Sprint {
        is_bare: mixes.is_some()
            && !has_effects
            && !has_rules
            && lanes.iter().all(|lane| lane.tag.check == 0),
        prelude: if mixes.is_some() {
            Routine::YES
        } else {
            *prelude
        },
        mixes: mixes.unwrap_or_default(),
        lanes: std::array::from_fn(|lane| fitted_lane(lanes.get(lane).unwrap_or(&idle))),
        tallies: std::array::from_fn(|lane| lanes.get(lane).map_or(0, |lane| offer(lane).tally)),
        count: lanes.len(),
        fours: std::array::from_fn(|index| {
            fours.get(index).copied().unwrap_or(Four {
                cards: [NONE; 4],
                ..fours[0]
            })
        }),
        four_count: fours.len(),
        act,
        number,
        has_effects,
    })
}
