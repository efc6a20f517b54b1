//! The values of an input as a tree, each with all that the stored cases have in its place.

use super::expr::{Comparison, Expr, Relation};
use crate::text::value::Value;

pub type Id = usize;

/// The tuple of all arguments.
pub const ROOT: Id = 0;

#[derive(Debug, Clone, Default)]
pub struct Structure {
    /// A node comes after its parent and after the values that the input has before it.
    pub nodes: Vec<Node>,
    /// Whether the input is a program's text, and not a function's arguments.
    pub is_program: bool,
}

#[derive(Debug, Clone)]
pub struct Node {
    /// It is empty until the statement or a default gives one.
    pub name: String,
    pub parent: Option<Id>,
    pub shape: Shape,
    pub seen: Vec<Seen>,
}

#[derive(Debug, Clone)]
pub struct Seen {
    /// The index of the parent's value that holds this one.
    pub owner: usize,
    pub value: Value,
}

#[derive(Debug, Clone)]
pub enum Shape {
    Int,
    Float {
        digits: u32,
    },
    Bool,
    Text,
    List(List),
    Tuple(Tuple),
    /// The kinds of a row, each a tuple with a tag.
    OneOf(Vec<Id>),
    /// A string with fields, such as `{:02}:{:02}`.
    Format {
        template: String,
        parts: Vec<Id>,
    },
}

#[derive(Debug, Clone, Default)]
pub struct List {
    pub item: Id,
    /// The length, where the layout gives it.
    pub count: Option<Expr<Quantity>>,
    /// Whether each item starts a line.
    pub takes_lines: bool,
    pub terminator: Option<String>,
    /// Whether it is a binary tree in level order. Its nulls are not among the items.
    pub is_tree: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Tuple {
    /// The parts of each line. A function's tuple has one line.
    pub lines: Vec<Vec<Id>>,
    /// The word that begins each row of this kind.
    pub tag: Option<String>,
}

/// A number that a rule can speak of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Quantity {
    Value(Id),
    Length(Id),
    /// The length that all rows of a grid share.
    Width(Id),
    /// The place of this item in its list, from 1.
    Position(Id),
    /// The sum over a list of a number in it, or of the lengths of a string in it.
    Sum {
        list: Id,
        of: Id,
    },
}

impl Quantity {
    /// The node that has one such number for each of its values.
    pub fn node(self) -> Id {
        match self {
            Self::Value(id) | Self::Length(id) | Self::Width(id) | Self::Position(id) => id,
            Self::Sum { list, .. } => list,
        }
    }
}

impl Expr<Quantity> {
    /// The value of a number.
    pub fn value(id: Id) -> Self {
        Self::Var(Quantity::Value(id))
    }
}

impl std::ops::Index<Id> for Structure {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

impl Structure {
    pub fn add(&mut self, parent: Option<Id>, shape: Shape, seen: Vec<Seen>) -> Id {
        self.nodes.push(Node { name: String::new(), parent, shape, seen });
        self.nodes.len() - 1
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.nodes.len()
    }

    pub fn list(&self, id: Id) -> Option<&List> {
        if let Shape::List(list) = &self[id].shape { Some(list) } else { None }
    }

    pub fn is_int(&self, id: Id) -> bool {
        matches!(self[id].shape, Shape::Int)
    }

    pub fn is_number(&self, id: Id) -> bool {
        matches!(self[id].shape, Shape::Int | Shape::Float { .. })
    }

    pub fn is_text(&self, id: Id) -> bool {
        matches!(self[id].shape, Shape::Text)
    }

    pub fn is_tuple(&self, id: Id) -> bool {
        matches!(self[id].shape, Shape::Tuple(_))
    }

    pub fn is_format(&self, id: Id) -> bool {
        matches!(self[id].shape, Shape::Format { .. })
    }

    /// Whether it is a part of a formatted string.
    pub fn is_field(&self, id: Id) -> bool {
        self[id].parent.is_some_and(|parent| self.is_format(parent))
    }

    pub fn children(&self, id: Id) -> Vec<Id> {
        match &self[id].shape {
            Shape::List(list) => vec![list.item],
            Shape::Tuple(tuple) => tuple.lines.concat(),
            Shape::OneOf(parts) | Shape::Format { parts, .. } => parts.clone(),
            _ => Vec::new(),
        }
    }

    /// The numbers and strings in a node, in order. A string with fields counts as one.
    pub fn leaves(&self, id: Id) -> Vec<Id> {
        match self[id].shape {
            Shape::List(_) | Shape::Tuple(_) | Shape::OneOf(_) => {
                self.children(id).into_iter().flat_map(|child| self.leaves(child)).collect()
            }
            _ => vec![id],
        }
    }

    /// The node, its parent, and so on up to the root.
    pub fn lineage(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    pub fn contains(&self, outer: Id, inner: Id) -> bool {
        self.lineage(inner).any(|id| id == outer)
    }

    /// The list that has this node as its item.
    pub fn list_of(&self, item: Id) -> Option<Id> {
        self[item].parent.filter(|&parent| self.list(parent).is_some())
    }

    /// The innermost list around a node.
    pub fn list_around(&self, id: Id) -> Option<Id> {
        self.lineage(id).skip(1).find(|&outer| self.list(outer).is_some())
    }

    /// The tuple that has this node as a part.
    pub fn tuple_of(&self, part: Id) -> Option<Id> {
        self[part].parent.filter(|&parent| self.is_tuple(parent))
    }

    /// Whether each value of `from` has one value of `other` that goes with it.
    pub fn sees(&self, from: Id, other: Id) -> bool {
        self.contains(self.tuple_of(other).unwrap_or(other), from)
    }

    /// Whether the length of some list is given by this number.
    pub fn is_count(&self, id: Id) -> bool {
        let counts = self.ids().filter_map(|list| self.list(list)?.count.as_ref());
        counts.flat_map(Expr::vars).any(|var| *var == Quantity::Value(id))
    }

    /// The length of a list or a string, in terms of its count where it has one.
    pub fn length(&self, id: Id) -> Expr<Quantity> {
        let count = self.list(id).and_then(|list| list.count.clone());
        count.unwrap_or(Expr::Var(Quantity::Length(id)))
    }

    /// The index of the value of `outer` that holds this value of `id`.
    pub fn owner_in(&self, outer: Id, id: Id, index: usize) -> usize {
        let inner = self.lineage(id).take_while(|&id| id != outer);
        inner.fold(index, |index, id| self[id].seen[index].owner)
    }

    /// The values of a node, in one group for each value of `outer`.
    pub fn grouped(&self, outer: Id, id: Id) -> Vec<Vec<&Value>> {
        let mut groups = vec![Vec::new(); self[outer].seen.len()];
        for (index, seen) in self[id].seen.iter().enumerate() {
            groups[self.owner_in(outer, id, index)].push(&seen.value);
        }
        groups
    }

    pub fn texts(&self, id: Id) -> impl Iterator<Item = &str> {
        self[id].seen.iter().filter_map(|seen| seen.value.as_str())
    }

    /// The quantity in each value of its node. A float counts units of its last place.
    pub fn amounts(&self, quantity: Quantity) -> Vec<i128> {
        let node = &self[quantity.node()];
        let values = node.seen.iter().map(|seen| &seen.value);
        match (quantity, &node.shape) {
            (Quantity::Value(_), Shape::Float { digits }) => {
                values.map(|value| units(real(value), *digits).round() as i128).collect()
            }
            (Quantity::Value(_) | Quantity::Length(_), _) => values.map(size).collect(),
            (Quantity::Width(_), _) => {
                values.map(|rows| rows.as_list().and_then(<[_]>::first).map_or(0, size)).collect()
            }
            (Quantity::Position(_), _) => {
                let lists = node.seen.chunk_by(|left, right| left.owner == right.owner);
                lists.flat_map(|items| 1..=items.len() as i128).collect()
            }
            (Quantity::Sum { list, of }, _) => self
                .grouped(list, of)
                .iter()
                .map(|group| group.iter().copied().map(size).sum())
                .collect(),
        }
    }

    /// The lowest and the highest amount that was seen.
    pub fn extremes(&self, quantity: Quantity) -> Option<(i128, i128)> {
        let amounts = self.amounts(quantity);
        Some((*amounts.iter().min()?, *amounts.iter().max()?))
    }

    /// Both sides of a comparison, wherever the cases have them. `None` where its values do not go
    /// together, such as the items of two lists.
    pub fn sides(&self, comparison: &Comparison<Quantity>) -> Option<Vec<(i128, i128)>> {
        let comparison = self.in_units(comparison)?;
        let vars = comparison.vars();
        let sees_all = |base: &Id| vars.iter().all(|var| self.sees(*base, var.node()));
        let base = if vars.is_empty() {
            ROOT
        } else {
            vars.iter().map(|var| var.node()).find(sees_all)?
        };
        let amounts: Vec<_> = vars.iter().map(|var| (**var, self.amounts(**var))).collect();
        let sides_at = |index: usize| {
            let amount = |var: &Quantity| {
                let shared = self.tuple_of(var.node()).unwrap_or(var.node());
                let (_, all) = amounts.iter().find(|(own, _)| own == var)?;
                all.get(self.owner_in(shared, base, index)).copied()
            };
            Some((comparison.left.eval(&amount)?, comparison.right.eval(&amount)?))
        };
        (0..self[base].seen.len()).map(sides_at).collect()
    }

    /// Whether every stored case obeys it.
    pub fn obeys(&self, comparison: &Comparison<Quantity>) -> bool {
        let holds = |&(left, right): &(i128, i128)| comparison.relation.holds(left, right);
        self.sides(comparison).is_some_and(|sides| sides.iter().all(holds))
    }

    /// Whether the nodes are parts of one row, and each row differs in at least one of the pairs.
    pub fn always_differ(&self, pairs: &[[Id; 2]]) -> bool {
        let Some(&[first, _]) = pairs.first() else { return false };
        let differs = |index: usize| {
            pairs
                .iter()
                .any(|&[left, right]| self[left].seen[index].value != self[right].seen[index].value)
        };
        pairs.iter().flatten().all(|&id| self[id].parent == self[first].parent)
            && (0..self[first].seen.len()).all(differs)
    }

    /// The comparison in whole numbers. A float can be compared only with a constant.
    pub fn in_units(&self, comparison: &Comparison<Quantity>) -> Option<Comparison<Quantity>> {
        let digits_of = |var: &&Quantity| match (var, &self[var.node()].shape) {
            (Quantity::Value(_), Shape::Float { digits }) => Some(*digits),
            _ => None,
        };
        let digits = comparison.vars().iter().find_map(digits_of);
        let side = |side: &Expr<Quantity>, round: fn(f64) -> f64| match (side, digits) {
            (Expr::Const(value), None) => Some(Expr::Const(*value.clamp(&-LARGEST, &LARGEST))),
            (Expr::Const(_) | Expr::Real(_), _) => {
                let scaled = round(units(side.as_real()?, digits.unwrap_or(0))) as i128;
                Some(Expr::Const(scaled.clamp(-LARGEST, LARGEST)))
            }
            (Expr::Var(_), Some(_)) if comparison.vars().len() == 1 => Some(side.clone()),
            (_, Some(_)) => None,
            (_, None) => Some(side.clone()),
        };
        let (left, right) =
            (side(&comparison.left, f64::ceil)?, side(&comparison.right, f64::floor)?);
        // What is below a larger number may be the largest integer itself.
        let is_cut = comparison.right.as_real() > Some(LARGEST as f64 - 1.0)
            && comparison.relation == Relation::Less;
        Some(Comparison::new(
            left,
            if is_cut { Relation::AtMost } else { comparison.relation },
            right,
        ))
    }
}

/// The values that each of `rows` has at one place.
pub fn column(rows: &[Seen], at: usize) -> Vec<Seen> {
    let cell = |(owner, row): (usize, &Seen)| {
        Some(Seen { owner, value: row.value.as_list()?.get(at)?.clone() })
    };
    rows.iter().enumerate().filter_map(cell).collect()
}

/// The items of all `lists`, without the nulls of a tree.
pub fn items_of(lists: &[Seen]) -> Vec<Seen> {
    let mut items = Vec::new();
    for (owner, list) in lists.iter().filter_map(|it| it.value.as_list()).enumerate() {
        let present = list.iter().filter(|item| **item != Value::Null);
        items.extend(present.map(|value| Seen { owner, value: value.clone() }));
    }
    items
}

/// The largest integer of `[input]`.
pub const LARGEST: i128 = i64::MAX as i128;

/// The value of an integer, or the length of a string or a list, without the nulls of a tree.
fn size(value: &Value) -> i128 {
    match value {
        Value::Str(text) => text.chars().count() as i128,
        Value::List(items) => items.iter().filter(|item| **item != Value::Null).count() as i128,
        _ => value.as_i64().unwrap_or(0).into(),
    }
}

pub fn real(value: &Value) -> f64 {
    match value {
        Value::Float(float) => *float,
        Value::Int(int) => int.to_f64(),
        _ => 0.0,
    }
}

/// A number in units of a decimal place, without the error of binary fractions.
fn units(number: f64, digits: u32) -> f64 {
    let scaled = number * 10_f64.powi(digits as i32);
    if (scaled - scaled.round()).abs() < 1e-6 { scaled.round() } else { scaled }
}

/// How many decimal places the numbers need, within what `[input]` allows.
pub fn decimal_places<'a>(numbers: impl Iterator<Item = &'a Value>) -> u32 {
    let places =
        |number| real(number).to_string().split_once('.').map_or(0, |(_, places)| places.len());
    numbers.map(places).max().unwrap_or(0).clamp(1, 12) as u32
}
