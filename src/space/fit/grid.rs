//! Fits the size of a grid, and the rows of one that has fixed cells.

use super::Fitter;
use crate::message::{Message, space};
use crate::space::cells::GridSize;
use crate::space::choices::ChoiceTree;
use crate::space::counts::Counts;
use crate::space::error::{Fallible, error_at};
use crate::space::layout::looks_like;
use crate::space::shape::{List, Shape};
use crate::space::{recognize, render};

impl Fitter {
    /// The nearest number of rows and of columns that leaves room for the grid's rules.
    pub(super) fn grid_size(
        &self,
        grid: &List,
        proposals: &[ChoiceTree],
        (fewest_rows, most_rows): (i64, i64),
        (fewest_columns, most_columns): (i64, i64),
        counts: &Counts,
    ) -> Fallible<(i64, i64)> {
        let proposed = GridSize::of(grid, proposals);
        let mut rows = (proposed.rows as i64).clamp(fewest_rows, most_rows);
        let mut columns = (proposed.columns as i64).clamp(fewest_columns, most_columns);
        let needs_room = !self.is_checking && counts.fewest_cells() > 0;
        if needs_room {
            (rows, columns) = counts.grown(grid, (rows, columns), (most_rows, most_columns));
        }
        if !grid.is_symmetric {
            return Ok((rows, columns));
        }
        let (least, most) = (fewest_rows.max(fewest_columns), most_rows.min(most_columns));
        if least > most {
            return error_at(&grid.span, space::not_square());
        }
        let is_square = proposed.rows == proposed.columns && (least..=most).contains(&rows);
        self.refuse_if(!is_square, space::not_square)?;
        let side = if needs_room { rows.max(columns) } else { rows }.clamp(least, most);
        Ok((side, side))
    }

    /// The row that comes after those `above`, in a grid of so many `rows`.
    pub(super) fn grid_row(
        &mut self,
        grid: &List,
        rows: usize,
        proposed: &ChoiceTree,
        above: &[ChoiceTree],
    ) -> Fallible<ChoiceTree> {
        let width = grid.width.as_ref().map_or(0, |width| self.env.numbers[width.slot] as i64);
        let given = proposed.len();
        self.refuse_if(given as i64 != width, || space::wrong_length(given, width))?;
        let size = GridSize { rows, columns: self.count_values(width, &grid.span)? };
        let mut cells = Vec::with_capacity(size.columns);
        for column in 0..size.columns {
            let proposed = proposed.item(column);
            cells.push(match grid.fixed_cell(size, above, column) {
                Some(cell) => {
                    let why = || wrong_cell(grid, size, above.len(), column, &cell);
                    self.refuse_if(cell != *proposed, why)?;
                    cell
                }
                None => self.shape(grid.cell(), proposed)?,
            });
        }
        let row = match &grid.item {
            Shape::List(row) => row.tree(cells),
            _ => ChoiceTree::List(cells),
        };
        match &grid.terminator {
            Some(line) if looks_like(line, &grid.item, &row) => {
                error_at(&grid.span, space::looks_like_terminator(line))
            }
            _ => Ok(row),
        }
    }
}

/// Names the rule by which a cell should have been `wanted`.
fn wrong_cell(
    grid: &List,
    size: GridSize,
    row: usize,
    column: usize,
    wanted: &ChoiceTree,
) -> Message {
    if grid.border.is_some() && size.is_on_border(row, column) {
        let wanted = recognize::shown(&render::value(grid.cell(), wanted));
        space::wrong_border(row + 1, column + 1, wanted)
    } else if row == column {
        space::wrong_diagonal(row + 1)
    } else {
        space::not_symmetric(row + 1, column + 1)
    }
}
