//! Linked structures, between the form that a case writes and the rows that a driver handles.

mod build;
mod returned;

pub use returned::{Returned, is_in_line};

use crate::message::{Message, driver as say};
use crate::model::{FieldKind, NodeShape};
use crate::text::display::{safe, truncate};
use crate::text::value::Value;

/// The nodes that a solver is given count from 0, and those that it makes are negative.
pub type Id = i64;

#[derive(Debug, Clone)]
struct Node {
    shape: NodeShape,
    value: Value,
    /// Only a quad tree's nodes have it.
    is_leaf: bool,
    /// The links follow the order of the shape's fields, or are the items of its one list of nodes.
    links: Vec<Option<Id>>,
}

/// The nodes of all the arguments of one case.
#[derive(Default)]
pub struct Heap {
    nodes: Vec<Node>,
    /// How many of them an earlier argument has brought to the driver.
    sent: usize,
}

/// A value that is not what its place in a structure calls for.
pub struct Misfit(Message);

impl Misfit {
    pub fn new(value: &Value, wanted: Message) -> Self {
        Self(say::is_not(safe(&truncate(&value.to_string(), 40)).into_owned(), wanted))
    }

    /// `number` counts the arguments from 1.
    pub fn at(self, number: usize, class: &str) -> Message {
        say::argument_misfit(number, class, self.0)
    }
}

impl Heap {
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The first node that has this value.
    pub fn find(&self, value: &Value) -> Option<Id> {
        self.nodes.iter().position(|node| node.value == *value).map(|index| index as Id)
    }

    /// A node as a driver reads it: its id, and then a row for each node that is new to the driver.
    pub fn send(&mut self, node: Option<Id>) -> Value {
        let Some(id) = node else { return Value::Null };
        let new = self.nodes.iter().zip(0..).skip(self.sent);
        let rows = new.map(|(node, id)| node.row(id));
        let sent = std::iter::once(Value::from(id)).chain(rows).collect();
        self.sent = self.nodes.len();
        Value::List(sent)
    }
}

impl Node {
    /// A node with no links.
    fn new(shape: NodeShape, value: Value) -> Self {
        let count = shape.fields().iter().filter(|(_, kind)| *kind == FieldKind::Link).count();
        Self { shape, value, is_leaf: false, links: vec![None; count] }
    }

    /// The place of a field among `links`.
    fn place(shape: NodeShape, field: &str) -> Option<usize> {
        let mut links = shape.fields().iter().filter(|(_, kind)| *kind == FieldKind::Link);
        links.position(|(name, _)| *name == field)
    }

    /// It is `None` also where the shape has no such field.
    fn link(&self, field: &str) -> Option<Id> {
        self.links[Self::place(self.shape, field)?]
    }

    /// Its id, and then its fields.
    fn row(&self, id: Id) -> Value {
        let link = |link: &Option<Id>| link.map_or(Value::Null, Value::from);
        let mut row = vec![Value::from(id), self.value.clone()];
        match self.shape {
            NodeShape::NaryTree | NodeShape::Graph => {
                row.push(Value::List(self.links.iter().map(link).collect()))
            }
            NodeShape::QuadTree => {
                row.push(Value::Bool(self.is_leaf));
                row.extend(self.links.iter().map(link));
            }
            _ => row.extend(self.links.iter().map(link)),
        }
        Value::List(row)
    }

    /// The reverse of [`Self::row`].
    fn from_row(shape: NodeShape, row: &Value) -> Option<(Id, Self)> {
        let [id, value, rest @ ..] = row.as_list()? else { return None };
        let is_set =
            |flag: &Value| *flag == Value::Bool(true) || flag.as_i64().is_some_and(|it| it != 0);
        let mut node = Self::new(shape, value.clone());
        let links = match (shape, rest) {
            (NodeShape::NaryTree | NodeShape::Graph, [list]) => list.as_list().unwrap_or_default(),
            (NodeShape::QuadTree, [is_leaf, links @ ..]) if links.len() == node.links.len() => {
                (node.value, node.is_leaf) = (Value::Bool(is_set(value)), is_set(is_leaf));
                links
            }
            (NodeShape::QuadTree, _) => return None,
            (_, links) if links.len() == node.links.len() => links,
            _ => return None,
        };
        node.links = links.iter().map(Value::as_i64).collect();
        Some((id.as_i64()?, node))
    }
}
