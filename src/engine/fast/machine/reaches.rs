//! Lanes for the travels that are no mere steps or slides: from a table, or round a board's edges.

use super::{LANES, Machine};
use crate::engine::fast::fitted::Fitted;
use crate::engine::fast::geometry::Quad;
use crate::engine::fast::program::*;
use crate::engine::fast::word::Word;

/// Past the end of any table.
const NO_ROW: u32 = 1 << 30;

/// Where cards can get to, by their numbers and their squares.
#[derive(Clone)]
pub(super) struct Table<W> {
    /// Where each number's row starts.
    rows: Vec<u32>,
    targets: Vec<W>,
}

impl<W> Table<W> {
    pub const EMPTY: Self = Self {
        rows: Vec::new(),
        targets: Vec::new(),
    };
}

impl<W: Word> Machine<W> {
    /// A lane for each card.
    #[inline(always)]
    pub(super) fn table_lanes(&mut self, program: &Fitted<W>, op: &Op) {
        let lanes = &program.table_lanes[op.extra as usize];
        let landing = self.get(op.args[1]);
        let mut cards = self.get(op.args[0]).only_if(landing.any());
        let first = self.room(cards.count() as usize);
        self.work += 2 * u64::from(cards.count());
        while let Some(number) = self.known_lanes(program, lanes, &mut cards, landing) {
            if !self.learn_reach(program, lanes.reach as usize, number) {
                return;
            }
        }
        if let Some(run) = lanes.hot.map(|run| &program.runs[run as usize]) {
            for lane in (first..self.lane_count).map(|lane| lane % LANES) {
                self.lanes[lane] =
                    self.lanes[lane] & self.hot_for(run, self.tags[lane].detail.into());
            }
        }
    }

    /// Takes cards out of a set and gives them lanes, up to one whose number has no row yet.
    #[inline(always)]
    fn known_lanes(
        &mut self,
        program: &Fitted<W>,
        given: &TableLanes,
        cards: &mut W,
        landing: W,
    ) -> Option<u16> {
        let by_number = u16::from(program.reaches[given.reach as usize].by_number);
        let table = &self.tables[given.reach as usize];
        let (rows, all_targets) = (&table.rows[..], &table.targets[..]);
        let (lanes, tags) = (&mut *self.lanes, &mut *self.tags);
        let (mut lane, tag, mut unknown) = (self.lane_count, given.tag, None);
        while cards.any() {
            let square = cards.lowest();
            let number = self.state.layout.numbers[usize::from(square)] * by_number;
            let row = rows.get(usize::from(number)).map_or(NO_ROW, |&row| row);
            let Some(&targets) = all_targets.get(row as usize + usize::from(square)) else {
                unknown = Some(number);
                break;
            };
            lanes[lane % LANES] = targets & landing;
            tags[lane % LANES] = tag;
            tags[lane % LANES].detail = square;
            lane += usize::from((targets & landing).any());
            *cards = cards.without_lowest();
        }
        self.lane_count = lane;
        unknown
    }

    /// False if the machine has trapped.
    #[cold]
    #[inline(never)]
    fn learn_reach(&mut self, program: &Fitted<W>, reach: usize, number: u16) -> bool {
        let targets = program.reaches[reach].targets;
        let mut row = vec![W::NONE; W::BITS as usize];
        self.aside(|machine| {
            for square in machine.get(BOARD).each() {
                machine.put(FROM, square.into());
                machine.put(FACE, number.into());
                machine.run(program, targets.routine);
                row[usize::from(square)] = machine.get(targets.result);
            }
            true
        });
        if self.has_trapped() {
            return false;
        }
        let table = &mut self.tables[reach];
        let start = table.targets.len() as u32;
        table.targets.extend(row);
        (table.rows).resize(table.rows.len().max(usize::from(number) + 1), NO_ROW);
        table.rows[usize::from(number)] = start;
        true
    }

    /// A lane for each direction, filled by strides that double.
    #[inline(always)]
    pub(super) fn glide_lanes(&mut self, program: &Fitted<W>, op: &Op) {
        let (cards, landing) = (self.get(op.args[0]), self.get(op.args[1]));
        for glide in &program.glides[op.extra as usize] {
            let (mut reached, mut open) = ([cards; 4], [self.get(EMPTY); 4]);
            for stride in &glide.strides {
                let (farther, beyond) = (stride.apply(reached), stride.apply(open));
                reached = quad!(|lane| reached[lane] | (farther[lane] & open[lane]));
                open = quad!(|lane| open[lane] & beyond[lane]);
            }
            let reached: Quad<W> = glide.strides[0].apply(reached);
            self.push_four(quad!(|lane| reached[lane] & landing), glide.tags);
        }
    }

    /// The first card on a way back from a square that one has glided to.
    #[inline(never)]
    pub(super) fn glided_from(&self, program: &Fitted<W>, back: u8, mut at: u8) -> u8 {
        while let Some(before) = program.backs[usize::from(back)].after(at) {
            at = before;
            if self.get(OCCUPIED).has(at) {
                break;
            }
        }
        at
    }
}
