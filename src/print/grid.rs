//! Places for square pieces on a sheet, and the lines to cut them along.

use super::drawing::{Drawing, Pen, Point, Rect, Shape, point};
use super::palette::{CUTTING_LINE, GREY};

/// How far cutting lines run past the pieces, for a ruler to rest on.
const OVERRUN: f32 = 3.0;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    corner: Point,
    pub side: f32,
    columns: usize,
    rows: usize,
}

impl Grid {
    /// As many places as fit, in the middle of `room`.
    pub fn within(room: Rect, side: f32) -> Self {
        let columns = (room.width / side) as usize;
        let rows = (room.height / side) as usize;
        let half = |cells: usize| cells as f32 * side / 2.0;
        Self {
            corner: room.centre().moved(-half(columns), -half(rows)),
            side,
            columns,
            rows,
        }
    }

    pub fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    fn crossing(&self, column: usize, row: usize) -> Point {
        (self.corner).moved(column as f32 * self.side, row as f32 * self.side)
    }

    pub fn centre(&self, index: usize) -> Point {
        self.crossing(index % self.columns, index / self.columns)
            .moved(self.side / 2.0, self.side / 2.0)
    }

    /// The far corner of what so many pieces take.
    pub fn end(&self, pieces: usize) -> Point {
        self.crossing(self.columns, pieces.div_ceil(self.columns))
    }

    pub fn cutting_lines(&self, sheet: &mut Drawing, pieces: usize) {
        let rows = pieces.div_ceil(self.columns);
        let columns = pieces.min(self.columns);
        for column in 0..=columns {
            let top = self.crossing(column, 0).moved(0.0, -OVERRUN);
            let bottom = self.crossing(column, rows).moved(0.0, OVERRUN);
            sheet.stroke(Shape::Line(top, bottom), CUTTING_LINE);
        }
        for row in 0..=rows {
            let left = self.crossing(0, row).moved(-OVERRUN, 0.0);
            let right = self.crossing(columns, row).moved(OVERRUN, 0.0);
            sheet.stroke(Shape::Line(left, right), CUTTING_LINE);
        }
    }

    /// Backs get marks outside the cards only: a line printed slightly off would mark some cards
    /// and not others.
    pub fn corner_marks(&self, back: &mut Drawing, pieces: usize) {
        for (column, right) in [(0, -1.0), (pieces.min(self.columns), 1.0)] {
            for (row, down) in [(0, -1.0), (pieces.div_ceil(self.columns), 1.0)] {
                let corner = self.crossing(column, row);
                for (x, y) in [(right, 0.0), (0.0, down)] {
                    let [near, far] =
                        [2.0, 5.0].map(|by| behind(back, corner.moved(x * by, y * by)));
                    back.stroke(Shape::Line(near, far), Pen::solid(GREY, 0.2));
                }
            }
        }
    }
}

/// Where a point is once the sheet is turned over its long edge.
pub(super) fn behind(sheet: &Drawing, front: Point) -> Point {
    if sheet.width > sheet.height {
        point(front.x, sheet.height - front.y)
    } else {
        point(sheet.width - front.x, front.y)
    }
}
