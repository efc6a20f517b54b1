//! A tape, with its numbers and lists laid out so that a pass can count through them.

use crate::space::fit::measure;
use crate::space::shape::{Field, Shape};
use crate::space::{Space, Tape};

/// The index to take at each level of a tape.
pub type Path = Vec<usize>;

pub struct View<'a> {
    pub space: &'a Space,
    pub tape: Tape,
    pub size: usize,
    /// In the order in which they are written.
    pub numbers: Vec<Number>,
    /// The lists and graphs, outer before inner. A grid's rows are none: they shrink together.
    pub lists: Vec<(Path, &'a Shape)>,
}

#[derive(Clone, Copy)]
pub struct Number {
    pub value: i64,
    /// Whether a length depends on it.
    pub is_size: bool,
}

impl<'a> View<'a> {
    pub fn new(space: &'a Space, tape: Tape) -> Self {
        let (numbers, lists) = (Vec::new(), Vec::new());
        let mut view = Self { space, tape: Tape::Int(0), size: tape.size(), numbers, lists };
        view.note_fields(&space.arguments, &tape, &mut Path::new());
        Self { tape, ..view }
    }

    fn note_fields(&mut self, fields: &'a [Field], tape: &Tape, path: &mut Path) {
        for (index, (field, tape)) in fields.iter().zip(tape.items()).enumerate() {
            path.push(index);
            if let Tape::Int(value) = *tape {
                self.numbers.push(Number { value, is_size: self.space.names.is_size[field.slot] });
            } else {
                self.note(Some(&field.shape), tape, path, false);
            }
            path.pop();
        }
    }

    fn note(&mut self, shape: Option<&'a Shape>, tape: &Tape, path: &mut Path, is_row: bool) {
        let (item, is_grid) = match (shape, tape) {
            (_, &Tape::Int(value)) => return self.numbers.push(Number { value, is_size: false }),
            (Some(Shape::Tuple(fields)), _) => return self.note_fields(fields, tape, path),
            (Some(Shape::List(list)), _) => (Some(&list.item), list.width.is_some()),
            _ => (None, false),
        };
        self.lists.extend(shape.filter(|_| !is_row).map(|shape| (path.clone(), shape)));
        for (index, tape) in tape.items().iter().enumerate() {
            path.push(index);
            self.note(item, tape, path, is_grid);
            path.pop();
        }
    }

    /// The fields of the arguments, and of each tuple, that `path` leads through.
    pub fn fields_around(&self, path: &[usize]) -> Vec<(Path, &'a Field)> {
        let mut around = Vec::new();
        let (mut fields, mut inner) = (&self.space.arguments[..], None);
        for (depth, &index) in path.iter().enumerate() {
            let placed = |(index, field)| ([&path[..depth], &[index]].concat(), field);
            around.extend(fields.iter().enumerate().map(placed));
            (fields, inner) = match fields.get(index).map(|field| &field.shape).or(inner) {
                Some(Shape::Tuple(fields)) => (&fields[..], None),
                Some(Shape::List(list)) => (&[][..], Some(&list.item)),
                _ => break,
            };
        }
        around
    }

    /// What the names stand for at `path`.
    pub fn env(&self, path: &[usize]) -> Vec<i64> {
        let mut env = vec![0; self.space.names.is_size.len()];
        for (path, field) in self.fields_around(path) {
            env[field.slot] = measure(self.tape.at(&path));
        }
        env
    }

    /// The tape with each number replaced by what `change` makes of its index and value.
    pub fn map_numbers(&self, change: impl Fn(usize, i64) -> i64) -> Tape {
        fn walk(tape: &Tape, next: &mut impl FnMut(i64) -> i64) -> Tape {
            match tape {
                Tape::Int(value) => Tape::Int(next(*value)),
                Tape::List(items) => {
                    Tape::List(items.iter().map(|item| walk(item, next)).collect())
                }
            }
        }
        let mut seen = 0;
        walk(&self.tape, &mut |value| {
            seen += 1;
            change(seen - 1, value)
        })
    }
}

impl Tape {
    pub(super) fn at(&self, path: &[usize]) -> &Self {
        path.iter().fold(self, |tape, &index| &tape.items()[index])
    }

    pub(super) fn at_mut(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |tape, &index| &mut tape.items_mut()[index])
    }

    pub(super) fn items_mut(&mut self) -> &mut [Self] {
        if let Self::List(items) = self { items } else { &mut [] }
    }

    /// Changes it if it is a number.
    pub(super) fn update(&mut self, change: impl FnOnce(i64) -> i64) {
        if let Self::Int(value) = self {
            *value = change(*value);
        }
    }
}
