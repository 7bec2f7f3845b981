//! What one card is worth to each seat on each square.

use super::aims::{Aim, AimKind, Role};
use crate::engine::{Game, Probe, State};
use crate::model::{Board, Card, Layout, Seat, Square, Squares};
use crate::rules::ir::{Action, Num, Set, Travel};
use crate::rules::walk::Node;

/// A vital card is worth at most so many others, however few of them there are.
const MOST_VITAL: f32 = 4.0;
/// What a card earns for being next to where it counts, and what one that is awaited there earns.
const NEARLY_COUNTED: f32 = 0.3;
const NEARLY_ARRIVED: f32 = 1.2;
/// If it takes more to tell what a card can take, all cards count alike.
const MOST_WORK_FOR_A_CARD: u64 = 10_000;
/// A card's worth grows as this power of its range, held against that of about so many dealt ones.
const RANGE_MATTERS: f32 = 0.75;
const SAMPLED_CARDS: usize = 32;
/// The cost of each further square that a card must go to leave a region.
const TOLL: f32 = 0.6;

#[derive(Clone, Copy, Default)]
pub(super) struct Worth {
    pub value: f32,
    /// Positive if the seat wants this vital card gone, and negative if it must keep it.
    pub hunt: f32,
    /// The seat may win by bringing the card here.
    pub is_goal: bool,
}

pub(super) struct Appraiser {
    game: Game,
    /// A deal that anyone might see, to judge how many cards a set tends to have.
    pub sample: State,
    probe: Probe,
    pub cards_move: bool,
    cards_slide: bool,
    /// Once it has been asked for.
    usual_range: Option<Option<f32>>,
    tells_appetites: Option<bool>,
}

impl Appraiser {
    pub fn new(game: &Game) -> Self {
        let rules = game.rules();
        let goes_far = |node: Node<'_>| match node {
            Node::Travel(Travel::Line(line)) => !matches!(line.farthest, Num::Const(1)),
            _ => matches!(node, Node::Travel(Travel::Anywhere)),
        };
        let probe = Probe::new(game);
        Self {
            game: game.clone(),
            sample: game.start(0).unwrap_or_else(|_| probe.empty_table()),
            probe,
            cards_move: rules
                .moves
                .iter()
                .any(|rule| matches!(rule.action, Action::Go { .. })),
            cards_slide: rules.in_play(goes_far),
            usual_range: None,
            tells_appetites: None,
        }
    }

    /// Whether a card is worth something just for being there to move.
    pub fn counts_material(&self) -> bool {
        self.cards_move && self.game.players() > 1
    }

    /// For each square, a worth for each seat.
    pub fn appraise(&mut self, card: Card, aims: &[Aim]) -> Vec<Worth> {
        let game = self.game.clone();
        let board = game.board();
        let players = game.players();
        let mut worths = vec![Worth::default(); board.area() * players];
        // With this card on every square, a set is just the squares on which the card would be in
        // it.
        let mut everywhere = self.sample.clone();
        board
            .squares
            .into_iter()
            .for_each(|square| everywhere.layout.put(square, card));
        for seat in Seat::all(players) {
            let mut is_burden = false;
            for Aim { weight, kind } in aims {
                let AimKind::Cards(set, role) = kind else {
                    continue;
                };
                let region = self.squares(&everywhere, seat, set);
                if region.is_empty() {
                    continue;
                }
                is_burden |= *weight < 0.0;
                let is_hunted =
                    *role == Role::Vital && region == board.squares && card.owner.is_some();
                let scarcity = if is_hunted {
                    self.scarcity(seat, set)
                } else {
                    1.0
                };
                for square in board.squares {
                    let worth = &mut worths[square.index() * players + seat.index()];
                    worth.value += weight
                        * scarcity
                        * self.measure(*role, *weight > 0.0, region, seat, square);
                    worth.hunt -= if is_hunted { *weight } else { 0.0 };
                    worth.is_goal |=
                        *role == Role::Awaited && *weight > 0.0 && region.contains(square);
                }
            }
            if card.owner == Some(seat) && self.counts_material() && !is_burden {
                let material = self.material(card, seat);
                worths
                    .iter_mut()
                    .skip(seat.index())
                    .step_by(players)
                    .for_each(|worth| worth.value += material);
            }
        }
        worths
    }

    /// How much a card on `square` adds to an aim whose set holds it on the squares of `region`.
    fn measure(
        &self,
        role: Role,
        is_wanted: bool,
        region: Squares,
        seat: Seat,
        square: Square,
    ) -> f32 {
        let table = &self.game.rules().setup;
        let is_inside = region.contains(square);
        let away = |goal: Squares| {
            let nearest = goal
                .into_iter()
                .map(|other| distance(&table.board, square, other))
                .min();
            nearest.filter(|_| self.cards_move).map(f32::from)
        };
        match role {
            Role::Leaving if is_inside => {
                NEARLY_ARRIVED / (table.depth(seat) - table.own_xy(seat, square).1) as f32
            }
            Role::Leaving => 0.0,
            Role::Awaited if is_inside => 2.0 * NEARLY_ARRIVED,
            Role::Awaited => away(region).map_or(0.0, |away| NEARLY_ARRIVED / away),
            _ if is_wanted && is_inside => 1.0,
            _ if is_wanted => away(region).map_or(0.0, |away| NEARLY_COUNTED / away.sqrt()),
            _ if is_inside => {
                1.0 + away(table.board.squares - region).map_or(0.0, |away| TOLL * (away - 1.0))
            }
            // A card that slides well clear leaves room for the others, at no cost in time.
            _ if self.cards_slide => away(region).map_or(0.0, |away| -TOLL * (away - 1.0)),
            _ => 0.0,
        }
    }

    /// How many ordinary cards there are for each card of a vital set.
    fn scarcity(&mut self, seat: Seat, set: &Set) -> f32 {
        let sample = self.sample.clone();
        let players = self.game.players();
        let vital = self.squares(&sample, seat, set).len().max(1);
        (sample.layout.occupied.len() as f32 / (players * vital) as f32).clamp(1.0, MOST_VITAL)
    }

    /// About 1: more for a card that goes far or can take most of the enemy's.
    fn material(&mut self, card: Card, seat: Seat) -> f32 {
        let range = self.usual_range().map_or(1.0, |usual| {
            libm::powf(self.range(card, seat) / usual, RANGE_MATTERS).clamp(0.4, 4.0)
        });
        let appetite = self.tells_appetites().then(|| self.appetite(card, seat));
        range * appetite.flatten().map_or(1.0, |share| 0.6 + 0.8 * share)
    }

    /// Slow rules are found out on the first dealt card, and not once for each number.
    fn tells_appetites(&mut self) -> bool {
        let owned = |(_, card): (Square, Card)| Some((card, card.owner?));
        let tells = self.tells_appetites.unwrap_or_else(|| {
            let first = self.sample.layout.cards().find_map(owned);
            first.is_some_and(|(card, seat)| self.appetite(card, seat).is_some())
        });
        *self.tells_appetites.insert(tells)
    }

    /// The share of the enemy's cards that this one can take.
    fn appetite(&self, card: Card, seat: Seat) -> Option<f32> {
        let mut state = self.game.has_captures().then(|| self.sample.clone())?;
        let layout = &mut state.layout;
        let own = layout.owned[seat.index()];
        let enemies = (layout.occupied - own).len().max(1);
        // One that is not dealt, such as a promoted card, takes another's place.
        let dealt = own.into_iter().find(|&at| layout.card(at) == Some(card));
        let square = dealt.or(own.into_iter().next())?;
        layout.put(square, card);
        let prey = (self.game).prey_within(&state, seat, square, MOST_WORK_FOR_A_CARD);
        Some(prey.ok()??.len() as f32 / enemies as f32)
    }

    /// That of the dealt cards. `None` if none moves, or if it takes long to tell.
    fn usual_range(&mut self) -> Option<f32> {
        if let Some(known) = self.usual_range {
            return known;
        }
        let owned = |(_, card): (Square, Card)| Some((card, card.owner?));
        let cards: Vec<(Card, Seat)> = self.sample.layout.cards().filter_map(owned).collect();
        let mut ranges = Vec::new();
        for &(card, seat) in cards.iter().step_by((cards.len() / SAMPLED_CARDS) | 1) {
            let before = self.probe.spent();
            ranges.push(self.range(card, seat));
            if self.probe.spent() - before > MOST_WORK_FOR_A_CARD {
                ranges.clear();
                break;
            }
        }
        let usual = ranges.iter().sum::<f32>() / ranges.len().max(1) as f32;
        *self
            .usual_range
            .insert(Some(usual).filter(|&usual| usual > 0.0))
    }

    /// How many squares the card can go to on an empty board, from a few near the middle.
    fn range(&mut self, card: Card, seat: Seat) -> f32 {
        let game = self.game.clone();
        let board = game.board();
        let middle = |size: usize| [(size as i32 - 1) / 2, size as i32 / 2];
        let mut state = self.sample.clone();
        state.suppose_turn_of(seat);
        let mut count = 0;
        for (x, y) in middle(board.width).into_iter().zip(middle(board.height)) {
            let Some(from) = board.at(x, y) else { continue };
            state.layout = Layout::default();
            state.layout.put(from, card);
            let reach = |rule| self.probe.reach(&state, rule, from).ok().flatten();
            let reaches = (0..game.rules().moves.len()).filter_map(reach);
            count += reaches.fold(Squares::NONE, |all, more| all | more).len();
        }
        count as f32
    }

    fn squares(&mut self, state: &State, seat: Seat, set: &Set) -> Squares {
        self.probe
            .squares(state, seat, set)
            .unwrap_or(Squares::NONE)
    }
}

/// In king's moves.
pub(super) fn distance(board: &Board, a: Square, b: Square) -> u8 {
    let (ax, ay) = board.xy(a);
    let (bx, by) = board.xy(b);
    let along = |gap: u32, size: usize, wraps: bool| {
        if wraps {
            gap.min(size as u32 - gap)
        } else {
            gap
        }
    };
    along(ax.abs_diff(bx), board.width, board.wraps_files).max(along(
        ay.abs_diff(by),
        board.height,
        board.wraps_ranks,
    )) as u8
}
