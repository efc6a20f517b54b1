//! Reads the stored cases by a layout, into a structure.

use super::read::Reader;
use super::{Count, Item, Line, Lines, MOST_TAGS};
use crate::infer::expr::Expr;
use crate::infer::structure::{
    Id, List, Seen, Shape, Structure, Tuple, column, decimal_places, items_of,
};
use crate::text::value::Value;

/// `None` where a case does not have the layout.
pub fn structure<'a>(items: &[Item], cases: &[&'a Lines<'a>]) -> Option<Structure> {
    let read = |lines: &&'a Lines<'a>| {
        let mut reader = Reader::new(lines);
        let value = Value::List(reader.read(items)?);
        reader.rest.is_empty().then_some(Seen { owner: 0, value })
    };
    let seen = cases.iter().map(read).collect::<Option<_>>()?;
    let structure = Structure { is_program: true, ..Structure::default() };
    let mut builder = Builder { structure, scalars: Vec::new() };
    builder.tuple(None, items, seen)?;
    Some(builder.structure)
}

struct Builder {
    structure: Structure,
    /// The single values that are in scope, which counts refer to by index.
    scalars: Vec<Id>,
}

impl Builder {
    fn tuple(&mut self, parent: Option<Id>, items: &[Item], seen: Vec<Seen>) -> Option<Id> {
        let id = self.structure.add(parent, Shape::Tuple(Tuple::default()), seen);
        let (mut lines, mut places) = (Vec::new(), 0..);
        for item in items {
            let mut next =
                |builder: &Self| column(&builder.structure[id].seen, places.next().unwrap_or(0));
            let mut parts = Vec::new();
            if let Item::Line(Line::Words { scalars, list }) = item {
                for _ in 0..*scalars {
                    parts.push(self.word(id, next(self)));
                    self.scalars.extend(parts.last());
                }
                if let Some(count) = list {
                    parts.push(self.list(id, count, None, next(self))?);
                }
            } else {
                parts.push(self.whole(id, item, next(self))?);
            }
            lines.push(parts);
        }
        self.structure.nodes[id].shape = Shape::Tuple(Tuple { lines, tag: None });
        Some(id)
    }

    /// The node of a repeat, or of any item that is all there is in the body of one.
    fn whole(&mut self, parent: Id, item: &Item, seen: Vec<Seen>) -> Option<Id> {
        match item {
            Item::Line(Line::Text) => Some(self.structure.add(Some(parent), Shape::Text, seen)),
            Item::Line(Line::Tagged) => self.kinds(parent, seen),
            Item::Line(Line::Words { scalars: 1, list: None }) => Some(self.word(parent, seen)),
            Item::Line(Line::Words { scalars: 0, list: Some(count) }) => {
                self.list(parent, count, None, seen)
            }
            Item::Line(_) => self.tuple(Some(parent), std::slice::from_ref(item), seen),
            Item::Repeat { count, terminator, body } => {
                let id = self.list(parent, count, Some(body), seen)?;
                if let Shape::List(list) = &mut self.structure.nodes[id].shape {
                    list.terminator.clone_from(terminator);
                }
                Some(id)
            }
        }
    }

    /// A list of the words on a line, or with a `body`, of the rounds of a repeat.
    fn list(
        &mut self,
        parent: Id,
        count: &Count,
        body: Option<&[Item]>,
        seen: Vec<Seen>,
    ) -> Option<Id> {
        let count = match count {
            Count::Of(count) => {
                Some(count.substitute(&mut |&slot| Expr::value(self.scalars[slot])))
            }
            Count::Open => None,
        };
        let items = items_of(&seen);
        let id = self.structure.add(Some(parent), Shape::List(List::default()), seen);
        let outside = self.scalars.len();
        let item = match body {
            None => self.word(id, items),
            Some([only]) => self.whole(id, only, items)?,
            Some(body) => self.tuple(Some(id), body, items)?,
        };
        self.scalars.truncate(outside);
        let list = List { item, count, takes_lines: body.is_some(), ..List::default() };
        self.structure.nodes[id].shape = Shape::List(list);
        Some(id)
    }

    /// A tuple for each word that begins a row. All rows that begin alike must be equally long.
    fn kinds(&mut self, parent: Id, seen: Vec<Seen>) -> Option<Id> {
        let mut kinds = std::collections::BTreeMap::<String, Vec<Seen>>::new();
        for (owner, row) in seen.iter().enumerate() {
            let (tag, rest) = row.value.as_list()?.split_first()?;
            kinds
                .entry(tag.as_str()?.into())
                .or_default()
                .push(Seen { owner, value: Value::List(rest.into()) });
        }
        if kinds.len() > MOST_TAGS {
            return None;
        }
        let id = self.structure.add(Some(parent), Shape::OneOf(Vec::new()), seen);
        let mut options = Vec::new();
        for (tag, rows) in kinds {
            let width = |row: &Seen| row.value.as_list().map_or(0, <[_]>::len);
            let count = width(&rows[0]);
            if rows.iter().any(|row| width(row) != count) {
                return None;
            }
            let option = self.structure.add(Some(id), Shape::Tuple(Tuple::default()), rows);
            let parts = (0..count)
                .map(|at| self.word(option, column(&self.structure[option].seen, at)))
                .collect();
            self.structure.nodes[option].shape =
                Shape::Tuple(Tuple { lines: vec![parts], tag: Some(tag) });
            options.push(option);
        }
        self.structure.nodes[id].shape = Shape::OneOf(options);
        Some(id)
    }

    /// A number where every word is one as a program would print it, and else a string.
    fn word(&mut self, parent: Id, words: Vec<Seen>) -> Id {
        let number = |word: &Seen| {
            let text = word.value.as_str()?;
            let value = match text.parse::<i64>() {
                Ok(int) => (int.to_string() == text).then(|| int.into())?,
                Err(_) if text.contains('.') && !text.contains(['e', 'E']) => {
                    Value::parse(text).ok()?
                }
                Err(_) => return None,
            };
            matches!(value, Value::Int(_) | Value::Float(_))
                .then_some(Seen { owner: word.owner, value })
        };
        let (shape, seen) = match words.iter().map(number).collect::<Option<Vec<_>>>() {
            None => (Shape::Text, words),
            Some(ints) if ints.iter().all(|it| it.value.as_i64().is_some()) => (Shape::Int, ints),
            Some(floats) => {
                (Shape::Float { digits: decimal_places(floats.iter().map(|it| &it.value)) }, floats)
            }
        };
        self.structure.add(Some(parent), shape, seen)
    }
}
