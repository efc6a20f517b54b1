//! The names of `[input]` and their scopes. A name that is used before its line is resolved then.

use std::ops::Range;

use super::error::{Fallible, error_at};
use super::shape::{Field, Shape};
use super::term::Term;
use crate::message::space;

/// Resolving a later name nests one line within another, and this keeps that off the stack's end.
const MOST_DEPTH: usize = 280;
/// A kind takes more of the stack than an operator.
pub const DEPTH_OF_KIND: usize = 2;

#[derive(Default)]
pub struct Names<'t> {
    /// The arguments, and then each tuple that is being resolved.
    scopes: Vec<Scope<'t>>,
    /// For each slot, whether some length depends on it.
    pub is_size: Vec<bool>,
    /// For each slot, the slots that its lower bound uses.
    floors: Vec<Vec<usize>>,
    depth: usize,
    /// How many shapes have been copied for a `pick`.
    pub copied_shapes: usize,
}

struct Scope<'t> {
    entries: Vec<(&'t str, State<'t>)>,
    /// The entry that is being resolved. Those before it are the earlier names.
    current: usize,
    /// The entries in the order in which they were finished.
    order: Vec<usize>,
}

enum State<'t> {
    Waiting(&'t Term),
    Started,
    Done(Box<Field>),
}

impl<'t> Names<'t> {
    pub fn new_slot(&mut self) -> usize {
        self.is_size.push(false);
        self.floors.push(Vec::new());
        self.is_size.len() - 1
    }

    /// A name that keeps a size from being small is a size too.
    pub fn mark_sizes(&mut self, mut slots: Vec<usize>) {
        while let Some(slot) = slots.pop() {
            self.is_size[slot] = true;
            slots.append(&mut self.floors[slot]);
        }
    }

    /// Runs one level of a recursion over terms.
    pub fn nested<T>(
        &mut self,
        span: &Range<usize>,
        levels: usize,
        resolve: impl FnOnce(&mut Self) -> Fallible<T>,
    ) -> Fallible<T> {
        if self.depth > MOST_DEPTH {
            return error_at(span, space::too_many_later_names());
        }
        self.depth += levels;
        let result = resolve(self);
        self.depth -= levels;
        result
    }

    /// Resolves the parts of a tuple, whose names stay in scope until [`Self::close`].
    pub fn open(&mut self, parts: Vec<(&'t str, &'t Term)>) -> Fallible<()> {
        let (level, count) = (self.scopes.len(), parts.len());
        let entries = parts.into_iter().map(|(name, term)| (name, State::Waiting(term))).collect();
        self.scopes.push(Scope { entries, current: count, order: Vec::new() });
        (0..count).try_for_each(|at| self.resolve(level, at))
    }

    /// Puts one name into scope until [`Self::close`].
    pub fn open_with(&mut self, name: &'t str, field: Field) {
        let entries = vec![(name, State::Done(Box::new(field)))];
        self.scopes.push(Scope { entries, current: 1, order: vec![0] });
    }

    /// The fields of the innermost scope, and the order in which they can be given values.
    pub fn close(&mut self) -> (Vec<Field>, Vec<usize>) {
        let scope = self.scopes.pop().expect("a scope is open");
        let fields = scope.entries.into_iter().filter_map(|(_, state)| match state {
            State::Done(field) => Some(*field),
            _ => None,
        });
        (fields.collect(), scope.order)
    }

    /// Resolves an entry among the names that its own line can see.
    fn resolve(&mut self, level: usize, at: usize) -> Fallible<()> {
        let (name, State::Waiting(term)) = self.scopes[level].entries[at] else { return Ok(()) };
        let inner = self.scopes.split_off(level + 1);
        self.scopes[level].entries[at].1 = State::Started;
        let before = std::mem::replace(&mut self.scopes[level].current, at);
        let line = (level == 0).then_some(at);
        let shape = self.nested(&term.span, DEPTH_OF_KIND, |names| match line {
            Some(_) => names.shape(term),
            None => names.shape_or_literal(term),
        });
        let shape = shape.map_err(|error| error.on_line(line))?;
        let slot = self.new_slot();
        if let Shape::Atom(bounds, _) = &shape {
            self.floors[slot] = bounds.low.slots();
        }
        let scope = &mut self.scopes[level];
        scope.entries[at].1 =
            State::Done(Box::new(Field { line, ..Field::new(name, slot, shape) }));
        scope.order.push(at);
        scope.current = before;
        self.scopes.extend(inner);
        Ok(())
    }

    /// The nearest earlier name wins, and only without one the nearest later name.
    fn place_of(&self, name: &str) -> Option<(usize, usize)> {
        let is_named = |(known, _): &(&str, State<'_>)| *known == name;
        let scopes = || self.scopes.iter().enumerate().rev();
        let earlier = scopes().find_map(|(level, scope)| {
            Some((level, scope.entries[..scope.current].iter().rposition(is_named)?))
        });
        earlier.or_else(|| {
            scopes()
                .find_map(|(level, scope)| Some((level, scope.entries.iter().position(is_named)?)))
        })
    }

    pub fn is_known(&self, name: &str) -> bool {
        self.place_of(name).is_some()
    }

    pub fn field(&mut self, name: &str, span: &Range<usize>) -> Fallible<&mut Field> {
        let Some((level, at)) = self.place_of(name) else {
            return error_at(span, space::unknown_name(name));
        };
        self.resolve(level, at)?;
        match &mut self.scopes[level].entries[at].1 {
            State::Done(field) => Ok(field),
            _ => error_at(span, space::circular_name(name)),
        }
    }
}
