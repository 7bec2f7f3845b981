//! Checks a deal that is drawn as a figure.

use super::messages::{BadRule, Misplaced};
use super::{Checked, Checker, Stage};
use crate::diagnostic::{Diagnostic, Span};
use crate::model::{Card, Count, Square};
use crate::syntax::tree::{Cell, FigureRow, Space};

impl Checker<'_> {
    pub(super) fn figure(&self, rows: &[FigureRow], span: &Span) -> Checked<Vec<(Square, Card)>> {
        if self.scope.stage != Stage::Deal {
            return Err(Diagnostic::error(Misplaced::FigureOutsideDeal).at(span));
        }
        let board = &self.setup.board;
        let gaps: Vec<&Span> = rows
            .iter()
            .filter_map(|row| {
                if let FigureRow::Gap(gap) = row {
                    Some(gap)
                } else {
                    None
                }
            })
            .collect();
        let drawn = rows.len() - gaps.len();
        if let Some(second) = gaps.get(1) {
            return Err(Diagnostic::error(BadRule::SecondGap).at(second));
        }
        if drawn > board.height || gaps.is_empty() && drawn < board.height {
            let error = Diagnostic::error(BadRule::FigureHeight {
                drawn,
                ranks: board.height,
            });
            return Err(self.misfit(error.at(span).hint(BadRule::Gap), Space::Board));
        }
        let mut cards = Vec::new();
        let mut y = board.height;
        for row in rows {
            let FigureRow::Cells(cells, span) = row else {
                y -= board.height - drawn;
                continue;
            };
            y -= 1;
            if cells.len() != board.width {
                let title = BadRule::FigureWidth {
                    drawn: Count::Squares { count: cells.len() },
                    files: board.width,
                };
                return Err(self.misfit(
                    Diagnostic::error(title).at(span).hint(BadRule::DotForEmpty),
                    Space::Board,
                ));
            }
            for (x, card) in cells
                .iter()
                .enumerate()
                .filter_map(|(x, cell)| Some((x, cell.as_ref()?)))
            {
                let card = match card {
                    Cell::Card(card) => *card,
                    Cell::Named(cell) => (self.labels.parse_card(cell.text()))
                        .map_err(|why| Diagnostic::error(why).at(cell))?,
                };
                let hole = || {
                    let error = Diagnostic::error(BadRule::OnAHole {
                        card: card.to_string(),
                    });
                    self.misfit(error.at(span).hint(BadRule::DotForHole), Space::Board)
                };
                cards.push((board.at(x as i32, y as i32).ok_or_else(hole)?, card));
            }
        }
        Ok(cards)
    }
}
