//! The board's shape, folded into masks.

use super::spokes::Spokes;
use super::word::Word;
use crate::model::{Board, Offset, Square, Squares};

/// Moves every square of a set by the same number of places, and drops those that leave the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shift<W> {
    /// What it adds to a square's index, modulo 256.
    pub delta: u8,
    /// The squares that it can land on.
    pub landing: W,
}

impl Shift<Squares> {
    /// An offset as shifts: one on a plain board, and more where it crosses an edge that wraps.
    pub fn pieces(board: &Board, offset: Offset) -> Vec<Self> {
        let mut pieces: Vec<Self> = Vec::new();
        let steps = board.squares.into_iter();
        for (from, to) in steps.filter_map(|from| Some((from, board.step(from, offset)?))) {
            let delta = to.0.wrapping_sub(from.0);
            match pieces.iter_mut().find(|piece| piece.delta == delta) {
                Some(piece) => piece.landing.insert(to),
                None if delta != 0 => pieces.push(Self::by(delta, to.into())),
                None => {}
            }
        }
        pieces
    }

    pub fn by(delta: u8, landing: Squares) -> Self {
        Self { delta, landing }
    }

    pub fn fitted<W: Word>(self) -> Shift<W> {
        Shift {
            delta: self.delta,
            landing: W::of(self.landing),
        }
    }
}

impl<W: Word> Shift<W> {
    #[inline(always)]
    pub fn apply(&self, set: W) -> W {
        set.rotate(self.delta.into()) & self.landing
    }
}

/// Four shifts, laid out so that they fill vectors.
#[derive(Clone, Copy)]
pub(super) struct Rotation<W> {
    up: Quad<u64>,
    down: Quad<u64>,
    landing: Quad<W>,
}

impl<W: Word> Rotation<W> {
    /// A shift that is missing leads nowhere.
    pub fn new(shifts: Quad<Option<&Shift<Squares>>>) -> Self {
        let shifts = shifts.map(|shift| shift.copied().unwrap_or(Shift::by(0, Squares::NONE)));
        Self {
            up: shifts.map(|shift| (u32::from(shift.delta) % W::BITS).into()),
            down: shifts.map(|shift| (u32::from(shift.delta.wrapping_neg()) % W::BITS).into()),
            landing: shifts.map(|shift| W::of(shift.landing)),
        }
    }

    #[inline(always)]
    pub fn apply(&self, sets: Quad<W>) -> Quad<W> {
        quad!(|lane| (sets[lane].up(self.up[lane] as u32)
            | sets[lane].down(self.down[lane] as u32))
            & self.landing[lane])
    }
}

/// For each place in the rectangle, hole or not, where one offset leads.
#[derive(Clone, PartialEq)]
pub(super) struct Route(Box<[Option<u8>; 256]>);

impl Route {
    pub fn new(board: &Board, offset: Offset) -> Self {
        let solid = Board {
            squares: Board::new(board.width, board.height, 0).squares,
            ..board.clone()
        };
        let mut next = Box::new([None; 256]);
        for from in solid.squares {
            next[from.index()] = solid.step(from, offset).map(|to| to.0);
        }
        Self(next)
    }

    #[inline(always)]
    pub fn after(&self, square: u8) -> Option<u8> {
        self.0[usize::from(square)]
    }
}

/// Where some offsets lead from a square, but for that square itself.
pub(super) fn steps(board: &Board, from: Square, offsets: &[Offset]) -> Squares {
    let targets = offsets
        .iter()
        .filter_map(|&offset| board.step(from, offset));
    targets.filter(|&to| to != from).collect()
}

/// Of the eight directions, 0 to 3 lead along the axes to higher squares, and 4 to 7 lead back.
pub(super) fn offset_of(direction: usize) -> Offset {
    Offset::AXES[direction % 4] * if direction < 4 { 1 } else { -1 }
}

/// A bit for each direction.
pub(super) const EVERY_DIRECTION: u32 = 0xff;

/// A bit for each of some offsets, if they are all among the eight directions.
pub(super) fn directions_of(offsets: &[Offset]) -> Option<u32> {
    offsets.iter().try_fold(0, |all, &offset| {
        Some(all | 1 << (0..8).position(|direction| offset_of(direction) == offset)?)
    })
}

pub(super) fn offsets_of(directions: u32) -> impl Iterator<Item = Offset> {
    let is_meant = move |direction: &usize| directions >> direction & 1 == 1;
    (0..8).filter(is_meant).map(offset_of)
}

pub(super) fn opposite(directions: u32) -> u32 {
    (directions as u8).rotate_left(4).into()
}

/// One set for each of [`Offset::AXES`]. Working on all four at once lets the compiler use vectors.
pub(super) type Quad<W> = [W; 4];

#[inline(always)]
pub(super) fn merged<W: Word>(sets: Quad<W>) -> W {
    sets[0] | sets[1] | sets[2] | sets[3]
}

/// For each square, the lowest squares of the lines of some length that pass through it.
pub(super) type Windows<W> = Box<[<W as Word>::Spokes; 256]>;

/// The ranks, files and diagonals of a board that does not wrap.
pub(super) struct Lines<W: Word> {
    /// The shifts for 1, 2, 4 and 8 steps. They are wide so that four of them fill a vector.
    leaps: [Quad<u64>; 4],
    /// Some line has more than nine squares.
    pub is_long: bool,
    /// Where a step up or down each axis can land.
    pub landing: [Quad<W>; 2],
    landing_spokes: [W::Spokes; 2],
    /// For each square and direction, the squares beyond it, as far as an edge or a hole.
    rays: Box<[[W; 8]; 256]>,
    threes: Windows<W>,
    /// Each square's file and rank.
    places: Box<[[u8; 2]; 256]>,
    /// For each file, and then each rank, the squares less than so many files or ranks from it.
    bands: Box<[[[W; 17]; 16]; 2]>,
}

impl<W: Word> Lines<W> {
    pub fn new(board: &Board) -> Self {
        let flat = Board {
            wraps_files: false,
            wraps_ranks: false,
            ..board.clone()
        };
        let mut rays = Box::new([[W::NONE; 8]; 256]);
        let squares: Vec<Square> = flat.squares.into_iter().collect();
        for (&low, &high) in squares.iter().zip(squares.iter().rev()) {
            for direction in 0..8 {
                // The ray of the next square is known by now.
                let from = if direction < 4 { high } else { low };
                if let Some(next) = flat.step(from, offset_of(direction)) {
                    rays[from.index()][direction] = rays[next.index()][direction] | W::bit(next.0);
                }
            }
        }
        let mut places = Box::new([[0; 2]; 256]);
        let mut bands = Box::new([[[W::NONE; 17]; 16]; 2]);
        for square in flat.squares {
            let (x, y) = flat.xy(square);
            places[square.index()] = [x as u8, y as u8];
            for (bands, at) in bands.iter_mut().zip([x, y]) {
                for (middle, bands) in (0..).zip(bands) {
                    let band = &mut bands[1 + at.abs_diff(middle) as usize];
                    *band = *band | W::bit(square.0);
                }
            }
        }
        for bands in bands.as_flattened_mut() {
            (1..bands.len()).for_each(|width| bands[width] = bands[width] | bands[width - 1]);
        }
        let landing = [0, 4]
            .map(|first| quad!(|axis| W::of(flat.shift(flat.squares, offset_of(first + axis)))));
        Self {
            leaps: [1, 2, 4, 8].map(|steps| {
                Offset::AXES.map(|axis| {
                    ((axis.y * board.width as i32 + axis.x) * steps) as u64 % u64::from(W::BITS)
                })
            }),
            is_long: board.width.max(board.height) > 9,
            landing,
            landing_spokes: landing.map(Spokes::of),
            rays,
            places,
            bands,
            threes: Self::windows(&flat, 3),
        }
    }

    /// Two to the power `round` steps up each axis, or down it, with no regard for edges.
    #[inline(always)]
    pub fn slip<const DOWN: bool>(&self, sets: Quad<W>, round: usize) -> Quad<W> {
        let by = &self.leaps[round];
        quad!(|axis| match (DOWN, round) {
            (false, ..2) => sets[axis].nudge_up(by[axis] as u32),
            (true, ..2) => sets[axis].nudge_down(by[axis] as u32),
            (false, _) => sets[axis].up(by[axis] as u32),
            (true, _) => sets[axis].down(by[axis] as u32),
        })
    }

    /// Where a step up or down each axis can land, if it is in one of some directions.
    #[inline(always)]
    pub fn landing_in(&self, directions: u32) -> [Quad<W>; 2] {
        if directions == EVERY_DIRECTION {
            return self.landing;
        }
        [
            quad!(|axis| self.landing[0][axis].only_if(directions >> axis & 1 == 1)),
            quad!(|axis| self.landing[1][axis].only_if(directions >> (4 + axis) & 1 == 1)),
        ]
    }

    /// How far apart two neighbours on each axis are.
    #[inline(always)]
    pub fn strides(&self) -> Quad<u64> {
        self.leaps[0]
    }

    /// One step up each axis, or down it.
    #[inline(always)]
    pub fn step<const DOWN: bool>(&self, sets: W::Spokes) -> W::Spokes {
        let slipped = if DOWN {
            sets.down(&self.leaps[0])
        } else {
            sets.up(&self.leaps[0])
        };
        slipped & self.landing_spokes[usize::from(DOWN)]
    }

    /// Two steps down each axis, with no regard for edges.
    #[inline(always)]
    pub fn two_down(&self, sets: W::Spokes) -> W::Spokes {
        sets.down(&self.leaps[1])
    }

    #[inline(always)]
    pub fn ray(&self, from: u8, direction: usize) -> W {
        self.rays[usize::from(from)][direction % 8]
    }

    /// Where slides in some directions lead, the first square that they may not cross included.
    #[inline(always)]
    pub fn sight(&self, from: u8, directions: u32, crosses: W) -> W {
        let mut seen = W::NONE;
        for direction in 0..8 {
            if directions >> direction & 1 == 1 {
                let ray = self.ray(from, direction);
                let stops = ray & !crosses;
                let first = if direction < 4 {
                    stops.lowest()
                } else {
                    stops.highest()
                };
                seen = seen | (ray ^ self.ray(first, direction).only_if(stops.any()));
            }
        }
        seen
    }

    /// The squares from `nearest` to `farthest` steps of a king away.
    #[inline(always)]
    pub fn ring(&self, from: u8, nearest: i64, farthest: i64) -> W {
        let [x, y] = self.places[usize::from(from)];
        let [x, y] = each!([x, y], |at| usize::from(at) % 16);
        let outer = (farthest.clamp(-1, 15) + 1) as usize;
        let inner = nearest.clamp(1, 16) as usize;
        let [files, ranks] = [&self.bands[0][x], &self.bands[1][y]];
        files[outer] & ranks[outer] & !(files[inner] & ranks[inner])
    }

    /// How many squares of a set lie in line through one of them. A step at a time is quicker than
    /// shifting a wide word.
    #[inline(always)]
    pub fn longest_through(&self, square: u8, squares: W) -> u32 {
        let mut longest = 0;
        for (axis, stride) in self.strides().into_iter().enumerate() {
            let mut length = 1;
            for (direction, stride) in [
                (axis, stride as u8),
                (axis + 4, (stride as u8).wrapping_neg()),
            ] {
                let ahead = self.ray(square, direction) & squares;
                let mut at = square.wrapping_add(stride);
                while length <= 16 && u32::from(at) < W::BITS && ahead.has(at) {
                    (length, at) = (length + 1, at.wrapping_add(stride));
                }
            }
            longest = longest.max(length);
        }
        longest
    }

    /// The first square of `stops` in a direction, which must have one.
    #[inline(always)]
    pub fn first_along(&self, from: u8, direction: usize, stops: W) -> u8 {
        let ahead = self.ray(from, direction) & stops;
        std::hint::select_unpredictable(direction < 4, ahead.lowest(), ahead.highest())
    }

    /// Both ends and all between, of a line whose first end is the lower.
    #[inline(always)]
    pub fn span(&self, from: u8, to: u8) -> W {
        let between = quad!(|axis| self.ray(from, axis) & self.ray(to, axis + 4));
        merged(between) | W::bit(from) | W::bit(to)
    }

    /// The lowest squares of the lines of three through a square.
    #[inline(always)]
    pub fn threes(&self, square: u8) -> W::Spokes {
        self.threes[usize::from(square)]
    }

    pub fn windows(board: &Board, length: usize) -> Windows<W> {
        let mut windows = Box::new([W::Spokes::NONE; 256]);
        for square in board.squares {
            windows[square.index()] = Spokes::of(quad!(|axis| {
                let back = std::iter::successors(Some(square), |&at: &Square| {
                    board.step(at, -Offset::AXES[axis])
                });
                W::of(back.take(length).collect())
            }));
        }
        windows
    }
}

/// The squares that slides can cross, for strides of one, two, four and eight squares.
pub(super) struct Passage<W, const DOWN: bool>([Quad<W>; 4]);

impl<W: Word, const DOWN: bool> Passage<W, DOWN> {
    #[inline(always)]
    pub fn new(lines: &Lines<W>, empty: W) -> Self {
        let mut open = [quad!(|axis| empty & lines.landing[usize::from(DOWN)][axis]); 4];
        for round in 1..4 {
            let farther = lines.slip::<DOWN>(open[round - 1], round - 1);
            open[round] = quad!(|axis| open[round - 1][axis] & farther[axis]);
        }
        Self(open)
    }

    /// Where cards can slide to, the first card in their way included. Edges are not yet masked
    /// off.
    #[inline(always)]
    pub fn reach(&self, lines: &Lines<W>, cards: W) -> Quad<W> {
        let mut filled = [cards; 4];
        for round in 0..3 {
            filled = self.fill(lines, filled, round);
        }
        if lines.is_long {
            filled = self.fill(lines, filled, 3);
        }
        lines.slip::<DOWN>(filled, 0)
    }

    #[inline(always)]
    fn fill(&self, lines: &Lines<W>, filled: Quad<W>, round: usize) -> Quad<W> {
        let farther = lines.slip::<DOWN>(filled, round);
        quad!(|axis| filled[axis] | (farther[axis] & self.0[round][axis]))
    }
}
