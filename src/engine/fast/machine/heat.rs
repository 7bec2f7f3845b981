//! Finds the hot squares: those where one more card would complete three of a run.

use super::{Machine, one_at_a_time};
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::geometry::Quad;
use crate::engine::fast::program::*;
use crate::engine::fast::spokes::Spokes;
use crate::engine::fast::word::Word;

/// A power of two above [`NO_VALUE`].
const PLACES: usize = 2 * VALUES;

/// What was last worked out for each value. A move changes the cards of only a few.
pub(super) struct Heat<W: Word> {
    values: [Value<W>; PLACES],
    /// The usable cards of each value. From `live` on there are none.
    cards: [W; PLACES],
    live: usize,
    /// The squares where a card read as each value would complete three.
    hot: [W; VALUES],
    /// A bit for each value whose hot squares were asked for. Those of the others are stale.
    pub wanted: u16,
    /// The run that they were found for, unless a card has changed since.
    run: Option<u32>,
}

#[derive(Clone, Copy)]
#[repr(align(256))]
struct Value<W: Word> {
    /// The squares with a card of this value two and one below them, and one and two above.
    near: [W::Spokes; 4],
    /// The hot squares for a card that slides there up each axis, and down it. It leaves only empty
    /// squares behind it, so on its own axis only the cards ahead count.
    for_slides: [W::Spokes; 2],
}

impl<W: Word> Heat<W> {
    pub const NONE: Self = Self {
        values: [Value {
            near: [W::Spokes::NONE; 4],
            for_slides: [W::Spokes::NONE; 2],
        }; PLACES],
        cards: [W::NONE; PLACES],
        live: 0,
        hot: [W::NONE; VALUES],
        wanted: 0,
        run: None,
    };

    #[inline(always)]
    pub fn cards(&self, value: usize) -> W::Spokes {
        self.cards[value % PLACES].spokes()
    }

    /// Where a line has the right card at one of the four places around, given the values for all four.
    #[inline(always)]
    pub fn near(&self, values: &[u8; 4], place: usize) -> W::Spokes {
        self.values[usize::from(values[place]) % PLACES].near[place]
    }

    #[inline(always)]
    pub fn for_slides<const DOWN: bool>(&self, value: usize) -> Quad<W> {
        self.values[value % VALUES].for_slides[usize::from(DOWN)].sets()
    }
}

impl<W: Word> Machine<W> {
    /// Sorts the usable cards by their values, and gives one more than the highest.
    #[inline(always)]
    pub(super) fn sort_by_value(&mut self, program: &Fitted<W>, run: usize, usable: W) -> usize {
        let (lines, readings) = (&program.lines, &program.runs[run].readings);
        let most = usize::from(program.live_values[run][self.carried / 4]).max(self.heat.live);
        let (mut changed, mut held) = (0_u64, 0_u64);
        for value in (0..most.min(VALUES)).rev() {
            one_at_a_time();
            let cards = self.get(readings[value]) & usable;
            changed = 2 * changed + u64::from(cards != self.heat.cards[value]);
            held = 2 * held + u64::from(cards.any());
            self.heat.cards[value] = cards;
        }
        if changed != 0 {
            self.heat.run = None;
        }
        while let Some(value) = changed.pop() {
            let cards = self.heat.cards(value.into());
            let (above, below) = (lines.step::<true>(cards), lines.step::<false>(cards));
            self.heat.values[usize::from(value) % VALUES].near = [
                lines.step::<false>(below),
                below,
                above,
                lines.step::<true>(above),
            ];
        }
        self.heat.live = (u64::BITS - held.leading_zeros()) as usize;
        self.heat.live
    }

    /// A bit for each value that one of some cards can be read as.
    #[inline(always)]
    fn values_among(&self, program: &Fitted<W>, run: usize, cards: W) -> u16 {
        let most = usize::from(program.live_values[run][self.carried / 4]);
        let mut values = 0;
        for &reg in program.runs[run].readings[..most].iter().rev() {
            one_at_a_time();
            values = values << 1 | u16::from((self.get(reg) & cards).any());
        }
        values
    }

    #[inline(always)]
    pub(super) fn find_hot(&mut self, program: &Fitted<W>, op: &Op) {
        let (run, is_new_card) = (op.extra as usize / 2, op.extra % 2 == 1);
        self.sort_by_value(program, run, self.get(op.args[0]));
        let wanted = match is_new_card {
            true => u16::MAX,
            false => self.values_among(program, run, self.get(op.args[1])),
        };
        if (self.heat.run, self.heat.wanted) == (Some(run as u32), wanted) {
            return;
        }
        let heat = &mut self.heat;
        (heat.run, heat.wanted) = (Some(run as u32), wanted);
        let (neighbours, orders) = (&program.neighbours[run], program.runs[run].orders.len());
        let mut all = W::NONE;
        let mut left = u64::from(wanted);
        while let Some(value) = left.pop() {
            let value = usize::from(value) % VALUES;
            // Where the value would be the lowest, the middle and the highest card of three.
            let mut places = [W::Spokes::NONE; 3];
            for values in &neighbours[value * orders..][..orders] {
                let near = each!([0, 1, 2, 3], |place| heat.near(values, place));
                places = [
                    places[0] | (near[2] & near[3]),
                    places[1] | (near[1] & near[2]),
                    places[2] | (near[0] & near[1]),
                ];
            }
            let by_axis = places[0] | places[1] | places[2];
            if program.has_hot_slides {
                let others = by_axis.others();
                heat.values[value].for_slides = [places[0] | others, places[2] | others];
            }
            heat.hot[value] = by_axis.merged();
            all = all | heat.hot[value];
        }
        self.set(HOT, all);
    }

    /// The hot squares for the card on a square, which must be one of the movers.
    #[inline(always)]
    pub(super) fn hot_for(&self, run: &Run, square: i64) -> W {
        let number = self.state.layout.numbers[usize::from(square as u8)];
        let values = u64::from(self.values_of(run, number));
        let hot_at = |value: u8| self.heat.hot[usize::from(value) % VALUES];
        // Most cards have one value or two, and which it is cannot be foreseen.
        let mut hot = (hot_at(values.lowest()) | hot_at(values.highest())).only_if(values != 0);
        let mut left = values.without_lowest();
        while left.without_lowest() != 0 {
            hot = hot | hot_at(left.lowest());
            left = left.without_lowest();
        }
        hot
    }
}
