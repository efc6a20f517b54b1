//! How often some values occur in a list, a string or a grid, and how to make that so.

use super::cells::{GridSize, cells};
use super::choices::ChoiceTree;
use super::domain::Domain;
use super::error::Fallible;
use super::expr::Numbers;
use super::shape::List;

/// One entry of `counts`, with the number of cells that were seen to have its value.
pub struct Count {
    pub value: i64,
    pub least: i64,
    pub most: i64,
    pub seen: i64,
}

pub struct Counts {
    pub entries: Vec<Count>,
}

impl Counts {
    pub fn of(list: &List, numbers: &Numbers) -> Fallible<Self> {
        let mut entries = Vec::new();
        for (value, bounds) in &list.counts {
            let (least, most) = bounds.lengths(numbers)?;
            entries.push(Count { value: *value, least, most, seen: 0 });
        }
        Ok(Self { entries })
    }

    /// How many cells it takes at the least.
    pub fn fewest_cells(&self) -> i64 {
        self.entries.iter().map(|count| count.least).fold(0, i64::saturating_add)
    }

    /// The number of rows and columns, raised toward `largest` until the counted cells have room.
    pub fn grown(&self, grid: &List, size: (i64, i64), largest: (i64, i64)) -> (i64, i64) {
        let size = with_room(size, largest, self.fewest_cells(), 0);
        let Some(border) = grid.border else { return size };
        let inner = self.entries.iter().filter(|count| count.value != border);
        with_room(size, largest, inner.map(|count| count.least).fold(0, i64::saturating_add), 2)
    }

    /// The cells that may change. The others are taken off the counts, which then speak of these alone.
    pub fn free_cells<'a>(
        &mut self,
        list: &List,
        items: &'a mut [ChoiceTree],
    ) -> Vec<&'a mut ChoiceTree> {
        let size = GridSize::of(list, items);
        let places = (0..size.rows).flat_map(|row| (0..size.columns).map(move |at| (row, at)));
        let mut free = Vec::new();
        for (cell, (row, column)) in cells(list, items).into_iter().zip(places) {
            let Some(atom) = list.fixed_atom(size, row, column) else {
                free.push(cell);
                continue;
            };
            if let Some(count) = self.entry(atom) {
                count.least = (count.least - 1).max(0);
                count.most = (count.most - 1).max(0);
            }
        }
        free
    }

    fn entry(&mut self, value: i64) -> Option<&mut Count> {
        self.entries.iter_mut().find(|count| count.value == value)
    }

    /// Counts the cells of an item, which is a cell or a row.
    pub fn add(&mut self, item: &ChoiceTree) {
        match item {
            ChoiceTree::Int(value) => self.entry(*value).into_iter().for_each(|it| it.seen += 1),
            cells => cells.iter().for_each(|cell| self.add(cell)),
        }
    }

    pub fn is_exceeded(&self) -> bool {
        self.entries.iter().any(|count| count.seen > count.most)
    }

    pub fn first_unmet(&self) -> Option<&Count> {
        self.entries.iter().find(|count| !(count.least..=count.most).contains(&count.seen))
    }

    /// Changes few of the cells, and late ones first, so that every count holds. Returns `None`
    /// where they are too few or too many for that.
    pub fn meet(mut self, cells: &mut [&mut ChoiceTree], domain: Domain) -> Option<()> {
        self.entries.iter_mut().for_each(|count| count.seen = 0);
        let (mut surplus, mut uncounted, mut optional) = (Vec::new(), Vec::new(), Vec::new());
        for (at, cell) in cells.iter().enumerate() {
            match self.entry(cell.int()) {
                None => uncounted.push(at),
                Some(count) if count.seen == count.most => surplus.push(at),
                Some(count) => {
                    optional.extend((count.seen >= count.least).then_some(at));
                    count.seen += 1;
                }
            }
        }
        for index in 0..self.entries.len() {
            while self.entries[index].seen < self.entries[index].least {
                let at = surplus.pop().or_else(|| uncounted.pop()).or_else(|| {
                    let at = optional.pop()?;
                    self.entry(cells[at].int())?.seen -= 1;
                    Some(at)
                })?;
                *cells[at] = ChoiceTree::Int(self.entries[index].value);
                self.entries[index].seen += 1;
            }
        }
        // A surplus cell copies one that is not counted, which keeps the mix of those as it is.
        let mut fillers: Vec<i64> = uncounted.iter().map(|&at| cells[at].int()).collect();
        if fillers.is_empty() {
            let after = |&value: &i64| (value < domain.high).then(|| domain.ceil(value + 1));
            let mut members = std::iter::successors(Some(domain.low), after);
            fillers.extend(members.find(|&value| self.entry(value).is_none()));
        }
        let mut fillers = fillers.into_iter().cycle();
        for at in surplus {
            let value = fillers.next().or_else(|| {
                let count = self.entries.iter_mut().find(|count| count.seen < count.most)?;
                count.seen += 1;
                Some(count.value)
            })?;
            *cells[at] = ChoiceTree::Int(value);
        }
        Some(())
    }
}

/// Adds as few rows as it can, and then columns, until there are so many cells beside a `margin` of
/// rows and as many columns.
fn with_room(
    (rows, columns): (i64, i64),
    (most_rows, most_columns): (i64, i64),
    cells: i64,
    margin: i64,
) -> (i64, i64) {
    let inner = |side: i64| (side - margin).max(0);
    if inner(rows).saturating_mul(inner(columns)) >= cells {
        return (rows, columns);
    }
    let other_side = |side: i64| {
        let needed = (cells as u64).div_ceil(inner(side).max(1) as u64) as i64;
        needed.saturating_add(margin)
    };
    let rows = other_side(most_columns).clamp(rows, most_rows);
    (rows, other_side(rows).clamp(columns, most_columns))
}
