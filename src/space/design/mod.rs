//! Inputs that are made to cost a solver much. A [`Design`] says how each part of an input looks, and
//! leaves its size open, so what is slow at a small size can be made again at the largest.

mod build;
mod describe;
mod graphs;
mod pattern;
mod presets;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use graphs::GraphForm;
use pattern::Pattern;

use super::definition::Space;
use super::shape::{Field, Shape};

#[derive(Debug, Clone, PartialEq)]
pub struct Design {
    /// There is a part for each field of the root.
    parts: Vec<Part>,
}

/// The choices for one shape. `within` follows [`Shape::children`].
#[derive(Debug, Clone, PartialEq)]
struct Part {
    /// The pattern applies to a value, a pick, or the option of a `oneof`.
    pattern: Option<Pattern>,
    /// For a size, or a length that has a range of its own.
    extent: Option<Extent>,
    /// Where an input cannot hold every length in full, this one keeps its own.
    has_priority: bool,
    graph: Option<GraphForm>,
    /// For a grid: whether its rows are walls with a gap at alternate ends, and of which value.
    walls: Option<Walls>,
    within: Vec<Part>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Extent {
    Full,
    Half,
    SquareRoot,
    Least,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Walls {
    None,
    OfFirstValue,
    OfSecondValue,
}

impl Design {
    /// The same design with one choice changed.
    pub fn edited(&self, rng: &mut Rng) -> Self {
        let mut edited = self.clone();
        let mut count = 0;
        edited.for_each(&mut |_| count += 1);
        // Most parts have few kinds of choice, so some tries change nothing.
        for _ in 0..20 * count {
            let (chosen, mut at) = (rng.usize(..count), 0);
            edited.for_each(&mut |part| {
                if at == chosen {
                    part.change(rng);
                }
                at += 1;
            });
            if edited != *self {
                break;
            }
        }
        edited
    }

    fn for_each(&mut self, visit: &mut impl FnMut(&mut Part)) {
        fn walk(parts: &mut [Part], visit: &mut impl FnMut(&mut Part)) {
            for part in parts {
                visit(part);
                walk(&mut part.within, visit);
            }
        }
        walk(&mut self.parts, visit);
    }

    fn with(&self, mut change: impl FnMut(&mut Part)) -> Self {
        let mut changed = self.clone();
        changed.for_each(&mut change);
        changed
    }
}

impl Part {
    fn of_field(space: &Space, field: &Field) -> Self {
        let part = Self::of(space, &field.shape);
        match &field.shape {
            Shape::Atom(bounds, _) if space.is_size[field.slot] && bounds.exact().is_none() => {
                Self { pattern: None, extent: Some(Extent::Full), ..part }
            }
            _ => part,
        }
    }

    fn of(space: &Space, shape: &Shape) -> Self {
        let mut within: Vec<_> = match shape {
            Shape::Tuple(tuple) => {
                tuple.fields.iter().map(|it| Self::of_field(space, it)).collect()
            }
            Shape::Pick(_) => Vec::new(),
            _ => shape.children().into_iter().map(|it| Self::of(space, it)).collect(),
        };
        let width = if let Shape::List(list) = shape { list.width.as_ref() } else { None };
        if let Some(width) = width {
            within[0].extent = width.bounds.exact().is_none().then_some(Extent::Full);
        }
        let has_choice = matches!(shape, Shape::Atom(..) | Shape::Pick(_) | Shape::OneOf(_));
        Self {
            pattern: has_choice.then_some(Pattern::Random),
            extent: shape.count().filter(|it| it.exact().is_none()).map(|_| Extent::Full),
            has_priority: false,
            graph: matches!(shape, Shape::Graph(_)).then_some(GraphForm::Random),
            walls: width.map(|_| Walls::None),
            within,
        }
    }

    fn is_value(&self) -> bool {
        self.pattern.is_some() && self.within.is_empty()
    }

    fn change(&mut self, rng: &mut Rng) {
        fn set<T: Copy>(choice: &mut Option<T>, all: &[T], rng: &mut Rng) {
            *choice = choice.map(|_| all[rng.usize(..all.len())]);
        }
        let extents = [Extent::Full, Extent::Half, Extent::SquareRoot, Extent::Least];
        match rng.u8(..8) {
            0 | 1 => set(&mut self.extent, &extents, rng),
            2 => set(&mut self.graph, &GraphForm::ALL, rng),
            3 => {
                set(&mut self.walls, &[Walls::None, Walls::OfFirstValue, Walls::OfSecondValue], rng)
            }
            _ => set(&mut self.pattern, &Pattern::ALL, rng),
        }
    }
}

impl Extent {
    /// The length within the bounds, where `size` is the most that any may be.
    fn length(self, (low, high): (i64, i64), size: i64) -> i64 {
        let full = high.min(size);
        let wanted = match self {
            Self::Full => full,
            Self::Half => full / 2,
            Self::SquareRoot => full.max(0).isqrt(),
            Self::Least => 1,
        };
        wanted.min(high).max(low)
    }
}
