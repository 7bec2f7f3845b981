//! Estimates who is ahead, from a script's own endings and material. The unit is about one card.
//!
//! An estimate asks the rules things that play might never ask, so a fault in one counts as
//! nothing.

mod aims;
mod cards;
mod ledger;
mod worth;

use self::aims::{Aim, AimKind, Role};
use self::cards::Cards;
pub(super) use self::ledger::{Ledger, Sum};
use self::worth::Appraiser;
use crate::engine::{Game, Move, Probe, State};
use crate::limits::PLAYERS;
use crate::model::{Seat, Squares};
use crate::rules::ir::{Action, EffectKind, MoveRule, Set};
use crate::rules::walk::Node;

/// The worth of an open line that lacks one card. Each further card that it lacks leaves a quarter.
const NEARLY_A_LINE: f32 = 1.0;
/// How far behind a seat is once it has been eliminated.
const OUT_OF_THE_GAME: f32 = 1e6;
/// What a team gives up with a member who has been eliminated.
const LOST_PARTNER: f32 = 12.0;

/// One for each thread.
pub(super) struct Progress {
    game: Game,
    aims: Vec<Aim>,
    appraiser: Appraiser,
    cards: Cards,
    weighs_cards: bool,
    probe: Probe,
}

impl Progress {
    pub fn new(game: &Game) -> Self {
        let aims = aims::read(game.rules(), game.keeps_score());
        let appraiser = Appraiser::new(game);
        let weighs_cards = appraiser.counts_material()
            || aims
                .iter()
                .any(|aim| matches!(aim.kind, AimKind::Cards(..)));
        Self {
            game: game.clone(),
            aims,
            appraiser,
            cards: Cards::new(game),
            weighs_cards,
            probe: Probe::new(game),
        }
    }

    pub fn do_cards_move(&self) -> bool {
        self.appraiser.cards_move
    }

    /// Whether the endings say anything of what to strive for.
    pub fn has_aims(&self) -> bool {
        !self.aims.is_empty()
    }

    /// Whether the game is won by moving a card to some squares.
    pub fn has_goals(&self) -> bool {
        let is_goal =
            |aim: &Aim| aim.weight > 0.0 && matches!(aim.kind, AimKind::Cards(_, Role::Awaited));
        self.appraiser.cards_move && self.aims.iter().any(is_goal)
    }

    /// Whether a move brings a card to such a square.
    pub fn reaches_goal(&mut self, state: &State, mv: Move) -> bool {
        let (Some(from), Some(to)) = (mv.from(), mv.to()) else {
            return false;
        };
        let appraise = &mut |card| self.appraiser.appraise(card, &self.aims);
        state.layout.card(from).is_some_and(|card| {
            let [was, is] = (self.cards).are_goals(card, [from, to], state.to_move(), appraise);
            is && !was
        })
    }

    /// Whether a card can be laid on any empty square, and is not moved from there.
    pub fn claims_squares(&self) -> bool {
        let claims = |rule: &MoveRule| match &rule.action {
            Action::Put {
                facing, squares, ..
            } => !facing.for_nobody && matches!(squares.value, Set::Empty),
            _ => false,
        };
        !self.appraiser.cards_move && self.game.rules().moves.iter().any(claims)
    }

    /// Whether a rule can take a card away, or give it to another.
    pub fn disturbs_cards(&self) -> bool {
        let disturbs = |node: Node<'_>| {
            use EffectKind::{Collect, Convert, Disown, Mix, Remove, Send, Swap};
            matches!(
                node.effect(),
                Some(
                    Remove(_) | Collect(..) | Convert(_) | Disown(_) | Swap(..) | Send(..) | Mix(_)
                )
            )
        };
        self.game.rules().in_play(disturbs)
    }

    pub fn any_state(&self) -> &State {
        &self.appraiser.sample
    }

    /// Cards are appraised once for all searches, so that is not counted.
    pub fn leads_with_work(&mut self, state: &State) -> ([f32; PLAYERS], u64) {
        let before = self.probe.spent();
        let leads = self.leads(state);
        let cards = if self.weighs_cards {
            state.layout.occupied.len()
        } else {
            0
        };
        let lines = |aim: &Aim| match &aim.kind {
            AimKind::Lines(_, places) => places.iter().map(Vec::len).sum(),
            _ => 0,
        };
        let lines: usize = self.aims.iter().map(lines).sum();
        (
            leads,
            (50 + 8 * cards + 3 * lines) as u64 + self.probe.spent() - before,
        )
    }

    /// For each seat, how far its team is ahead of the best of the others.
    pub fn leads(&mut self, state: &State) -> [f32; PLAYERS] {
        let appraise = &mut |card| self.appraiser.appraise(card, &self.aims);
        let mut standings = match self.weighs_cards {
            true => self.cards.weigh(&state.layout, appraise),
            false => [0.0; PLAYERS],
        };
        for seat in state.playing() {
            standings[seat.index()] += self.weigh_the_rest(state, seat);
        }
        let teams = self.game.teams();
        let in_play = teams.with_allies(Seat::bits(state.playing()));
        if teams.are_declared {
            let own = standings;
            let of_member = |seat: Seat| match state.is_playing(seat) {
                true => own[seat.index()],
                false => own[seat.index()] - LOST_PARTNER,
            };
            for seat in Seat::among(in_play) {
                let team = teams.of(seat);
                standings[seat.index()] =
                    Seat::among(team).map(of_member).sum::<f32>() / team.count_ones() as f32;
            }
        }
        let mut leads = [-OUT_OF_THE_GAME; PLAYERS];
        for seat in Seat::among(in_play) {
            let others =
                Seat::among(in_play & teams.enemies(seat)).map(|other| standings[other.index()]);
            leads[seat.index()] = standings[seat.index()] - others.reduce(f32::max).unwrap_or(0.0);
        }
        leads
    }

    /// Whether the estimate says more than random playouts do. It does not where cards are only
    /// laid and counted, since such a count may turn round in a move.
    pub fn is_telling(&self) -> bool {
        let lasts = |aim: &Aim| match &aim.kind {
            AimKind::Number(number) => aims::store_of(number).is_some(),
            kind => matches!(kind, AimKind::Lines(..)),
        };
        // Partners who only gather points do better to look to the end than at the next points.
        self.aims.iter().any(lasts) && !self.game.teams().are_joint()
            || self.weighs_cards && self.appraiser.cards_move
    }

    /// The aims that are not a sum over cards.
    fn weigh_the_rest(&mut self, state: &State, seat: Seat) -> f32 {
        let mut standing = 0.0;
        for Aim { weight, kind } in self
            .aims
            .iter()
            .filter(|aim| !matches!(aim.kind, AimKind::Cards(..)))
        {
            let probe = &mut self.probe;
            let amount = match kind {
                AimKind::Cards(..) => Ok(0.0),
                AimKind::Number(number) => probe
                    .number(state, seat, number)
                    .map(|number| number as f32),
                AimKind::Gap([a, b]) => probe
                    .number(state, seat, a)
                    .and_then(|a| Ok(a.abs_diff(probe.number(state, seat, b)?) as f32)),
                AimKind::Lines(set, places) => probe.squares(state, seat, set).map(|squares| {
                    open_lines(squares, state.layout.occupied, &places[seat.index()])
                }),
            };
            standing += weight * amount.unwrap_or(0.0);
        }
        standing
    }
}

/// The promise of the lines that `set` has begun and no other card blocks.
fn open_lines(set: Squares, occupied: Squares, lines: &[Squares]) -> f32 {
    let open = lines
        .iter()
        .filter(|line| line.meets(set) && !line.meets(occupied - set));
    open.map(|&line| 4.0 * NEARLY_A_LINE / (1_u64 << (2 * (line - set).len().min(16))) as f32)
        .sum()
}
