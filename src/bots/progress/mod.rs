//! Estimates who is ahead, from a script's own endings and material. The unit is about one card.
//!
//! An estimate asks the rules things that play might never ask, so a fault in one counts as
//! nothing.

mod aims;
mod worth;

use smallvec::SmallVec;

use self::aims::{Aim, AimKind};
use self::worth::{Appraiser, Worth, distance};
use crate::engine::{Game, Probe, State};
use crate::limits::PLAYERS;
use crate::model::{Card, Seat, Square, Squares};
use crate::rules::ir::{Action, EffectKind, MoveRule, Set};
use crate::rules::walk::Node;

/// Once a vital set has no more cards than this, it matters who stands near them.
const FEW_ENOUGH_TO_HUNT: usize = 4;
/// What a hunter next to its prey is worth.
const AT_THE_THROAT: f32 = 0.5;
/// The worth of an open line that lacks one card. Each further card that it lacks leaves a quarter.
const NEARLY_A_LINE: f32 = 1.0;
/// How far behind a seat is once it has been eliminated.
const OUT_OF_THE_GAME: f32 = 1e6;
/// What a team gives up with a member who has been eliminated.
const LOST_PARTNER: f32 = 12.0;
/// About 50 MB on the largest board.
const MOST_APPRAISED: usize = 2_000;

/// One for each thread.
pub(super) struct Progress {
    game: Game,
    aims: Vec<Aim>,
    appraiser: Appraiser,
    /// By owner (nobody last), facing and number: what [`Appraiser::appraise`] gave, or nothing
    /// yet.
    appraised: [[Vec<Vec<Worth>>; 2]; PLAYERS + 1],
    appraisals: usize,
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
            appraised: Default::default(),
            appraisals: 0,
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
        let mut standings = [0.0; PLAYERS];
        if self.weighs_cards {
            self.weigh_cards(state, &mut standings);
        }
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

    fn weigh_cards(&mut self, state: &State, standings: &mut [f32; PLAYERS]) {
        let layout = &state.layout;
        let players = self.game.players();
        let anybodys = layout.owned[..players]
            .iter()
            .fold(Squares::NONE, |all, &owned| all | owned);
        let owners = Seat::all(players).map(|seat| (Some(seat), layout.owned[seat.index()]));
        let mut vital = [(Squares::NONE, 0.0); PLAYERS];
        for (owner, squares) in owners.chain([(None, layout.occupied - anybodys)]) {
            for square in squares {
                let number = layout.numbers[square.index()];
                let face_down = layout.face_down.contains(square);
                let worths = &self.worths(Card {
                    number,
                    owner,
                    face_down,
                    watchers: 0,
                })[square.index() * players..][..players];
                for (seat, worth) in worths.iter().enumerate() {
                    standings[seat] += worth.value;
                    if worth.hunt != 0.0 {
                        let (cards, hunt) = &mut vital[seat];
                        cards.insert(square);
                        *hunt = worth.hunt;
                    }
                }
            }
        }
        for seat in Seat::all(players) {
            let (cards, hunt) = vital[seat.index()];
            if hunt != 0.0 && cards.len() <= FEW_ENOUGH_TO_HUNT {
                let own = layout.owned[seat.index()];
                let hunters = if hunt > 0.0 { own } else { anybodys - own };
                standings[seat.index()] += hunt * self.pressure(hunters - cards, cards);
            }
        }
    }

    #[inline]
    fn worths(&mut self, card: Card) -> &[Worth] {
        let owner = card.owner.map_or(PLAYERS, Seat::index);
        let facing = usize::from(card.face_down);
        let number = card.number;
        if self.appraised[owner][facing]
            .get(usize::from(number))
            .is_none_or(Vec::is_empty)
        {
            self.appraisals += 1;
            if self.appraisals.is_multiple_of(MOST_APPRAISED) {
                self.appraised = Default::default();
            }
            let by_number = &mut self.appraised[owner][facing];
            by_number.resize(by_number.len().max(usize::from(number) + 1), Vec::new());
            by_number[usize::from(number)] = self.appraiser.appraise(card, &self.aims);
        }
        &self.appraised[owner][facing][usize::from(number)]
    }

    /// How closely the hunters stand around their prey.
    fn pressure(&self, hunters: Squares, prey: Squares) -> f32 {
        let board = self.game.board();
        let prey = prey
            .into_iter()
            .collect::<SmallVec<[Square; FEW_ENOUGH_TO_HUNT]>>();
        let nearest = |hunter| prey.iter().map(|&card| distance(board, hunter, card)).min();
        hunters
            .into_iter()
            .filter_map(nearest)
            .map(|away| AT_THE_THROAT / f32::from(away))
            .sum()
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
