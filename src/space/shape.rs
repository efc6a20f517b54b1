//! The shapes that every kind of `[input]` comes down to.

use std::ops::Range;

use super::choices::ChoiceTree;
use super::condition::Condition;
use super::expr::{Bounds, Expr};
use crate::text::value::Value;

#[derive(Debug, Clone)]
pub enum Shape {
    Atom(Bounds, AtomKind),
    List(Box<List>),
    Tuple(Box<Tuple>),
    Graph(Box<Graph>),
    OneOf(OneOf),
    Pick(Box<Pick>),
}

/// What an atom's integer stands for.
#[derive(Debug, Clone)]
pub enum AtomKind {
    Int,
    /// The integer is the lower bound plus a multiple of this.
    Stepped(Expr),
    Prime,
    /// The integer counts units of the last decimal place.
    Float {
        digits: u32,
    },
    /// The integer is an index into these values. Those beyond the atom's bounds are only for a
    /// grid's border or diagonal.
    Choice(Vec<Value>),
}

/// An argument, or a part of a tuple.
#[derive(Debug, Clone)]
pub struct Field {
    pub name: String,
    /// An argument has the index of its line in `[input]` here.
    pub line: Option<usize>,
    /// Bounds find its value, or its length, in this slot.
    pub slot: usize,
    pub shape: Shape,
    pub summaries: Vec<Summary>,
    pub pools: Vec<Pool>,
    /// Whether a condition compares its whole value with another.
    pub is_compared: bool,
}

/// A number such as `max(a)` or `sum(tests.n)`, which is worked out once for its list.
#[derive(Debug, Clone)]
pub struct Summary {
    pub slot: usize,
    pub fold: Fold,
    /// What each item contributes. Its slots are indices into `parts`.
    pub body: Expr,
    pub parts: Vec<Route>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fold {
    Sum,
    Min,
    Max,
}

/// The way from an item of a list to some values within it.
pub type Route = Vec<Step>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    Part(usize),
    EachItem,
}

/// The values of a list from which a `pick` takes one.
#[derive(Debug, Clone)]
pub struct Pool {
    pub slot: usize,
    pub route: Route,
}

/// Its choice tree is a copy of the one that was picked.
#[derive(Debug, Clone)]
pub struct Pick {
    /// The slot of its [`Pool`].
    pub slot: usize,
    pub item: Shape,
    pub span: Range<usize>,
}

/// Its choice tree is the index of an option, and then that option's tree.
#[derive(Debug, Clone)]
pub struct OneOf {
    pub options: Vec<Shape>,
    /// Whether a value may belong to several options. The first of them then stands for it.
    pub may_overlap: bool,
}

#[derive(Debug, Clone)]
pub struct Tuple {
    pub fields: Vec<Field>,
    /// The indices of the fields, each after those that its bounds use.
    pub order: Vec<usize>,
    pub conditions: Vec<Condition>,
    pub layout: Layout,
    /// For a `format`, whose value is one string.
    pub template: Option<Template>,
}

#[derive(Debug, Clone)]
pub struct Template {
    /// The text before each part, and last the text after them all.
    pub texts: Vec<String>,
    /// The width to which each part is padded with zeros.
    pub widths: Vec<usize>,
}

/// How the fields of a tuple are written as a program's input.
#[derive(Debug, Clone, Default)]
pub struct Layout {
    pub lines: Vec<Vec<Word>>,
    /// Whether the user wrote it.
    pub is_given: bool,
    /// Whether it is one line, which what follows it may go on with.
    pub is_inline: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Word {
    /// The field with this index.
    Value(usize, Form),
    /// Only a field's length, which the layout spells `len(a)`.
    Length(usize),
    Literal(String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    /// The value is written as it is, which the layout spells `a`.
    Plain,
    /// Each element gets a line, even in a flat list, which the layout spells `a...`.
    Lines,
    /// All of it stays on the line, as the parts of a flat tuple do.
    Inline,
}

#[derive(Debug, Clone)]
pub struct List {
    pub item: Shape,
    pub len: Bounds,
    pub notation: Notation,
    pub sum: Option<Bounds>,
    /// No two items agree in any of these.
    pub distinct: Vec<Key>,
    /// Whether no item equals the one before it.
    pub adjacent_differ: bool,
    pub order: Option<Order>,
    /// The slot in which an item finds its position, which counts from 1.
    pub index: Option<usize>,
    /// How often some atoms occur among its items, or among a grid's cells.
    pub counts: Vec<(i64, Bounds)>,
    /// Only a grid has one.
    pub width: Option<Width>,
    pub is_symmetric: bool,
    /// The atom on a grid's diagonal.
    pub diagonal: Option<i64>,
    /// The atom all around a grid's outer edge.
    pub border: Option<i64>,
    /// The atoms that the first and the last item must be. In a grid, they are opposite corners.
    pub ends: [Option<i64>; 2],
    /// The letter with which only a string of length 1 may start.
    pub leading_zero: Option<i64>,
    /// Whether its letters are balanced brackets. Each even one is closed by the next.
    pub is_balanced: bool,
    /// The line that ends it in the layout, which no item may look like.
    pub terminator: Option<String>,
    pub span: Range<usize>,
}

/// The length that all rows of a grid share.
#[derive(Debug, Clone)]
pub struct Width {
    pub bounds: Bounds,
    /// The rows find it in this slot.
    pub slot: usize,
}

/// The parts of a tuple by which items are compared. With none, it is the whole item.
pub type Key = Vec<usize>;

#[derive(Debug, Clone)]
pub struct Order {
    pub key: Key,
    pub is_descending: bool,
}

/// What kind of value a list stands for.
#[derive(Debug, Clone, PartialEq)]
pub enum Notation {
    Items,
    /// The items are the characters of a string.
    Letters,
    /// The items make one string, with this between them.
    Joined(String),
    /// The items are the nodes of a binary tree in level order, each a tuple of its children and
    /// its value.
    BinaryTree {
        is_search_tree: bool,
    },
}

/// A list of edges, each `[from, to]` or `[from, to, weight]`.
#[derive(Debug, Clone)]
pub struct Graph {
    /// The numbers of the first and the last vertex.
    pub vertices: Bounds,
    pub edges: Bounds,
    pub weight: Option<Shape>,
    /// Whether the weight is a tuple whose parts stand directly in the edge's value, as in
    /// `[from, to, x, y]`. The choice tree keeps it as one item.
    pub has_flat_weight: bool,
    pub directed: bool,
    pub connected: bool,
    pub acyclic: bool,
    pub loops: bool,
    pub multi: bool,
    pub ascending: bool,
    pub rooted: bool,
    /// The line that ends it in the layout.
    pub terminator: Option<String>,
}

impl Shape {
    /// Whether its value is an integer, which a bound can use.
    pub fn is_number(&self) -> bool {
        match self {
            Self::Atom(_, AtomKind::Float { .. }) => false,
            Self::Atom(_, AtomKind::Choice(options)) => {
                options.iter().all(|option| option.as_i64().is_some())
            }
            Self::Atom(..) => true,
            Self::Pick(pick) => pick.item.is_number(),
            Self::OneOf(one_of) => one_of.options.iter().all(Self::is_number),
            Self::List(_) | Self::Tuple(_) | Self::Graph(_) => false,
        }
    }

    /// Whether it always comes down to one atom.
    pub fn is_scalar(&self) -> bool {
        match self {
            Self::Atom(..) => true,
            Self::Pick(pick) => pick.item.is_scalar(),
            Self::OneOf(one_of) => one_of.options.iter().all(Self::is_scalar),
            Self::List(_) | Self::Tuple(_) | Self::Graph(_) => false,
        }
    }

    /// Whether its value is a string that is made of parts.
    pub fn is_text(&self) -> bool {
        match self {
            Self::List(list) => matches!(list.notation, Notation::Letters | Notation::Joined(_)),
            Self::Tuple(tuple) => tuple.template.is_some(),
            _ => false,
        }
    }

    /// Whether its value is a scalar or a string, and so can be a part of a formatted string.
    pub fn is_word(&self) -> bool {
        match self {
            Self::Pick(_) | Self::OneOf(_) => self.children().into_iter().all(Self::is_word),
            _ => self.is_scalar() || self.is_text(),
        }
    }

    /// Whether it is a `format` or a `join`.
    pub fn is_formatted(&self) -> bool {
        self.is_text() && !matches!(self, Self::List(list) if list.notation == Notation::Letters)
    }

    /// The shapes directly within it.
    pub fn children(&self) -> Vec<&Self> {
        match self {
            Self::Atom(..) => Vec::new(),
            Self::List(list) => vec![&list.item],
            Self::Tuple(tuple) => tuple.fields.iter().map(|field| &field.shape).collect(),
            Self::Graph(graph) => graph.weight.iter().collect(),
            Self::OneOf(one_of) => one_of.options.iter().collect(),
            Self::Pick(pick) => vec![&pick.item],
        }
    }

    /// Whether `test` holds for it or for any shape within it.
    pub fn holds(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().into_iter().any(|child| child.holds(test))
    }

    /// Its bounds, if it is an atom whose integer is the number that conditions see.
    pub fn range(&self) -> Option<(&Bounds, &AtomKind)> {
        match self {
            Self::Atom(_, AtomKind::Choice(_)) => None,
            Self::Atom(bounds, kind) => Some((bounds, kind)),
            _ => None,
        }
    }

    /// The bounds of its number of items or edges.
    pub fn count(&self) -> Option<&Bounds> {
        match self {
            Self::List(list) => Some(&list.len),
            Self::Graph(graph) => Some(&graph.edges),
            _ => None,
        }
    }
}

impl Field {
    pub fn new(name: &str, slot: usize, shape: Shape) -> Self {
        let (summaries, pools) = (Vec::new(), Vec::new());
        Self {
            name: name.to_owned(),
            line: None,
            slot,
            shape,
            summaries,
            pools,
            is_compared: false,
        }
    }

    /// The slots whose numbers come from it.
    pub fn slots(&self) -> impl Iterator<Item = usize> {
        std::iter::once(self.slot).chain(self.summaries.iter().map(|summary| summary.slot))
    }
}

impl Summary {
    pub fn is_sum_named_by(&self, expr: &Expr) -> bool {
        self.fold == Fold::Sum && *expr == Expr::Slot(self.slot)
    }
}

impl OneOf {
    /// The index of the option that is nearest to what `tree` asks for.
    pub fn index(&self, tree: &ChoiceTree) -> usize {
        tree.item(0).int().clamp(0, self.options.len() as i64 - 1) as usize
    }

    pub fn chosen<'a>(&self, tree: &'a ChoiceTree) -> (&Shape, &'a ChoiceTree) {
        (&self.options[self.index(tree)], tree.item(1))
    }

    pub fn tree(index: usize, inner: ChoiceTree) -> ChoiceTree {
        ChoiceTree::List(vec![ChoiceTree::Int(index as i64), inner])
    }
}

impl Tuple {
    /// The conditions that can be tested as soon as `done` fields of the order have values.
    pub fn due_at(&self, done: usize) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(move |condition| condition.due == done)
    }
}

impl List {
    /// The tree that has these items. That of a string is packed.
    pub fn tree(&self, items: Vec<ChoiceTree>) -> ChoiceTree {
        match self.notation {
            Notation::Letters => ChoiceTree::packed(items),
            _ => ChoiceTree::List(items),
        }
    }

    /// A list that has no constraint but its length.
    pub fn plain(item: Shape, len: Bounds, span: &Range<usize>) -> Self {
        Self {
            item,
            len,
            notation: Notation::Items,
            sum: None,
            distinct: Vec::new(),
            adjacent_differ: false,
            order: None,
            index: None,
            counts: Vec::new(),
            width: None,
            is_symmetric: false,
            diagonal: None,
            border: None,
            ends: [None; 2],
            leading_zero: None,
            is_balanced: false,
            terminator: None,
            span: span.clone(),
        }
    }

    pub fn is_distinct(&self) -> bool {
        !self.distinct.is_empty()
    }

    pub fn is_binary_tree(&self) -> bool {
        matches!(self.notation, Notation::BinaryTree { .. })
    }

    /// The shape of a grid's cells, or else of the items.
    pub fn cell(&self) -> &Shape {
        match &self.item {
            Shape::List(row) if self.width.is_some() => &row.item,
            item => item,
        }
    }
}

impl From<List> for Shape {
    fn from(list: List) -> Self {
        Self::List(Box::new(list))
    }
}

impl From<Tuple> for Shape {
    fn from(tuple: Tuple) -> Self {
        Self::Tuple(Box::new(tuple))
    }
}
