//! What each kind of `[input]` means: turns its terms into shapes.

mod lists;
mod options;
mod tuples;

use super::call::{Call, choice, ends, literal, suggestion};
use super::calls;
use super::error::{Fallible, error_at};
use super::expr::{Bounds, Expr};
use super::names::{DEPTH_OF_KIND, Names};
use super::shape::{AtomKind, Graph, Key, List, Shape};
use super::term::{Kind, Operator, Term};
use crate::message::space;
use crate::text::value::Value;

const KINDS: [&str; 20] = [
    "int",
    "size",
    "float",
    "bool",
    "choice",
    "str",
    "list",
    "tuple",
    "perm",
    "grid",
    "tree",
    "graph",
    "oneof",
    "pick",
    "format",
    "join",
    "brackets",
    "binary_tree",
    "linked_list",
    "calls",
];

const LIST_OPTIONS: &[&str] = &[
    "sum",
    "distinct",
    "adjacent_differ",
    "sorted",
    "descending",
    "counts",
    "index",
    "first",
    "last",
];
const GRID_OPTIONS: &[&str] = &["counts", "symmetric", "diagonal", "border", "first", "last"];
const STR_OPTIONS: &[&str] = &[
    "distinct",
    "adjacent_differ",
    "sorted",
    "descending",
    "counts",
    "first",
    "last",
    "no_leading_zero",
];
const JOIN_OPTIONS: &[&str] = &[
    "sep",
    "sum",
    "distinct",
    "adjacent_differ",
    "sorted",
    "descending",
    "counts",
    "index",
    "first",
    "last",
];
const TREE_OPTIONS: &[&str] = &["from", "weight", "parts", "ascending", "rooted"];
const GRAPH_OPTIONS: &[&str] =
    &["from", "weight", "parts", "directed", "connected", "acyclic", "loops", "multi", "ascending"];

impl Term {
    pub fn is_kind(&self) -> bool {
        matches!(&self.kind, Kind::Call(name, _) | Kind::Name(name) if KINDS.contains(&&**name))
    }
}

impl<'t> Names<'t> {
    pub fn shape(&mut self, term: &'t Term) -> Fallible<Shape> {
        let (kind, arguments) = match &term.kind {
            Kind::Call(kind, arguments) => (kind, &arguments[..]),
            Kind::Name(kind) => (kind, &[][..]),
            _ => return error_at(&term.span, space::expected_kind()),
        };
        let span = &term.span;
        type Resolve<'t> = fn(&mut Names<'t>, &Call<'t>) -> Fallible<Shape>;
        let (required, options, resolve): (&[&str], &[&str], Resolve<'t>) = match kind.as_str() {
            "int" => (&["range"], &["step", "prime"], Self::int),
            "size" => (&["range"], &["step"], Self::int),
            "float" => (&["range"], &["digits"], Self::float),
            "bool" => {
                (&[], &[], |_, call| choice([false, true].map(Value::Bool).into(), call.span))
            }
            "str" => (&["letters", "len"], STR_OPTIONS, Self::string),
            "list" | "linked_list" => (&["item", "len"], LIST_OPTIONS, Self::list),
            "calls" => (calls::REQUIRED, calls::OPTIONS, Self::list),
            "join" => (&["item", "len"], JOIN_OPTIONS, Self::join),
            "perm" => (&["n"], &["from"], Self::permutation),
            "grid" => (&["cell", "rows", "cols"], GRID_OPTIONS, Self::grid),
            "brackets" => (&["pairs", "len"], &[], Self::brackets),
            "binary_tree" => (&["item", "len"], &["distinct", "search"], Self::binary_tree),
            "tree" => (&["n"], TREE_OPTIONS, Self::graph),
            "graph" => (&["n", "edges"], GRAPH_OPTIONS, Self::graph),
            "pick" => (&["list"], &[], Self::pick),
            "choice" => {
                let options = arguments.iter().map(|argument| literal(&argument.term));
                return choice(options.collect::<Fallible<_>>()?, span);
            }
            "tuple" => return self.tuple(arguments).map(Shape::from),
            "format" => return self.format(arguments, span),
            "oneof" => {
                return self.nested(span, DEPTH_OF_KIND, |names| names.one_of(arguments, span));
            }
            _ => return error_at(span, space::unknown_kind(kind, suggestion(kind, &KINDS))),
        };
        let call = Call::new(span, arguments, required, options)?;
        self.nested(span, DEPTH_OF_KIND, |names| resolve(names, &call))
    }

    /// Within a tuple or a `oneof`, a literal is a kind with one value.
    pub fn shape_or_literal(&mut self, term: &'t Term) -> Fallible<Shape> {
        if !matches!(term.kind, Kind::Number(_) | Kind::Text(_)) {
            return self.shape(term);
        }
        let value = literal(term)?;
        match value.as_i64() {
            Some(int) => {
                Ok(Shape::Atom(Bounds::exactly(Expr::Const(int.into()), &term.span), AtomKind::Int))
            }
            None => choice(vec![value], &term.span),
        }
    }

    fn int(&mut self, call: &Call<'t>) -> Fallible<Shape> {
        let bounds = self.bounds(call.get("range"))?;
        let kind = match (call.option("step"), call.flag("prime")?) {
            (Some(step), true) => {
                return error_at(&step.span, space::rival_options("step", "prime"));
            }
            (Some(step), false) => AtomKind::Stepped(self.expr(step)?),
            (None, true) => AtomKind::Prime,
            (None, false) => AtomKind::Int,
        };
        Ok(Shape::Atom(bounds, kind))
    }

    fn float(&mut self, call: &Call<'t>) -> Fallible<Shape> {
        let digits = match call.option("digits") {
            None => 3,
            Some(term) => match self.expr(term)? {
                Expr::Const(digits @ 0..=12) => digits as u32,
                _ => return error_at(&term.span, space::bad_digits()),
            },
        };
        let range = call.get("range");
        let [low, high] = ends(range);
        let (low, high) = (self.units(low, digits)?, self.units(high, digits)?);
        Ok(Shape::Atom(Bounds { low, high, span: range.span.clone() }, AtomKind::Float { digits }))
    }

    fn permutation(&mut self, call: &Call<'t>) -> Fallible<Shape> {
        let (n, numbers) = self.numbered(call)?;
        let item = Shape::Atom(numbers, AtomKind::Int);
        let plain = List::plain(item, Bounds::exactly(n, call.span), call.span);
        Ok(List { distinct: vec![Key::new()], ..plain }.into())
    }

    fn graph(&mut self, call: &Call<'t>) -> Fallible<Shape> {
        let (n, vertices) = self.numbered(call)?;
        let edges = call.option("edges").map(|edges| self.size(edges)).transpose()?;
        let acyclic = call.flag("acyclic")?;
        Ok(Shape::Graph(Box::new(Graph {
            vertices,
            connected: edges.is_none() || call.flag("connected")?,
            edges: edges.unwrap_or_else(|| {
                Bounds::exactly(Expr::binary(Operator::Subtract, n, Expr::Const(1)), call.span)
            }),
            weight: self.weight(call)?,
            has_flat_weight: call.option("parts").is_some(),
            directed: acyclic || call.flag("directed")?,
            acyclic,
            loops: !acyclic && call.flag("loops")?,
            multi: call.flag("multi")?,
            ascending: call.flag("ascending")?,
            rooted: call.flag("rooted")?,
            terminator: None,
        })))
    }

    /// What follows the two ends of an edge.
    fn weight(&mut self, call: &Call<'t>) -> Fallible<Option<Shape>> {
        match (call.option("weight"), call.option("parts")) {
            (None, None) => Ok(None),
            (Some(weight), None) => self.shape(weight).map(Some),
            (Some(weight), Some(_)) => error_at(&weight.span, space::weight_beside_parts()),
            (None, Some(parts)) => {
                let shape = self.shape(parts)?;
                let is_plain_tuple = matches!(&shape, Shape::Tuple(tuple)
                    if !tuple.fields.is_empty() && tuple.template.is_none() && !tuple.layout.is_given);
                if !is_plain_tuple {
                    return error_at(&parts.span, space::expected_edge_parts());
                }
                Ok(Some(shape))
            }
        }
    }

    /// `n`, and that many numbers that start at `from`.
    fn numbered(&mut self, call: &Call<'t>) -> Fallible<(Expr, Bounds)> {
        let n = self.expr(call.get("n"))?;
        self.mark_sizes(n.slots());
        let low = call.option("from").map_or(Ok(Expr::Const(1)), |from| self.expr(from))?;
        let high = Expr::binary(
            Operator::Add,
            low.clone(),
            Expr::binary(Operator::Subtract, n.clone(), Expr::Const(1)),
        );
        Ok((n, Bounds { low, high, span: call.get("n").span.clone() }))
    }
}
