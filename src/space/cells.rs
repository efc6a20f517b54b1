//! The cells of a grid, and those whose place decides their value. A flat list is a grid of one row.

use super::choices::ChoiceTree;
use super::shape::List;

#[derive(Debug, Clone, Copy)]
pub struct GridSize {
    pub rows: usize,
    pub columns: usize,
}

impl GridSize {
    pub fn of(list: &List, items: &[ChoiceTree]) -> Self {
        match list.width {
            Some(_) => {
                let columns = items.first().map_or(0, |row| row.len());
                Self { rows: items.len(), columns }
            }
            None => Self { rows: 1, columns: items.len() },
        }
    }

    pub fn is_on_border(self, row: usize, column: usize) -> bool {
        row == 0 || column == 0 || row + 1 == self.rows || column + 1 == self.columns
    }
}

/// The cells of a grid row by row, or else the items.
pub fn cells<'a>(list: &List, items: &'a mut [ChoiceTree]) -> Vec<&'a mut ChoiceTree> {
    match list.width {
        Some(_) => items.iter_mut().flat_map(ChoiceTree::items_mut).collect(),
        None => items.iter_mut().collect(),
    }
}

impl List {
    /// Whether it is a grid with a border, a diagonal or symmetry, and so is made cell by cell.
    pub fn has_fixed_cells(&self) -> bool {
        self.is_symmetric || self.diagonal.is_some() || self.border.is_some()
    }

    /// What a cell must be, in the row that comes after those `above`.
    pub fn fixed_cell(
        &self,
        size: GridSize,
        above: &[ChoiceTree],
        column: usize,
    ) -> Option<ChoiceTree> {
        let row = above.len();
        if let Some(atom) = self.border_or_diagonal(size, row, column) {
            return Some(ChoiceTree::Int(atom));
        }
        let mirror = above.get(column).filter(|_| self.is_symmetric)?;
        Some(mirror.item(row).clone())
    }

    /// The atom that `border`, `diagonal`, `first` or `last` puts in this place.
    pub fn fixed_atom(&self, size: GridSize, row: usize, column: usize) -> Option<i64> {
        let [first, last] = self.ends;
        let first = first.filter(|_| row == 0 && column == 0);
        let last = last.filter(|_| row + 1 == size.rows && column + 1 == size.columns);
        self.border_or_diagonal(size, row, column).or(first).or(last)
    }

    fn border_or_diagonal(&self, size: GridSize, row: usize, column: usize) -> Option<i64> {
        let border = self.border.filter(|_| size.is_on_border(row, column));
        border.or(self.diagonal.filter(|_| row == column))
    }
}
