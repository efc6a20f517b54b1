//! The kinds that are lists underneath: lists, strings, grids and binary trees.

use crate::message::space;
use crate::space::binary_tree::{BOTH, LABEL};
use crate::space::call::{Call, alphabet, choice, literal, quoted};
use crate::space::error::{Fallible, error_at};
use crate::space::expr::{Bounds, Expr};
use crate::space::names::Names;
use crate::space::recognize;
use crate::space::shape::{
    AtomKind, Field, Key, Layout, List, Notation, Order, Shape, Tuple, Width,
};
use crate::space::term::{Kind, Term};
use crate::text::value::Value;

impl<'t> Names<'t> {
    pub(super) fn list(&mut self, call: &Call<'t>) -> Fallible<Shape> {
        self.items(call).map(Shape::from)
    }

    pub(super) fn join(&mut self, call: &Call<'t>) -> Fallible<Shape> {
        let separator = call.option("sep").map_or(Ok(" "), quoted)?;
        let list = self.items(call)?;
        if !list.item.is_word() {
            return error_at(&call.get("item").span, space::part_not_word());
        }
        Ok(List { notation: Notation::Joined(separator.to_owned()), ..list }.into())
    }

    pub(super) fn string(&mut self, call: &Call<'t>) -> Fallible<Shape> {
        let list = self.with_options(letters(call.get("letters"), call)?, call)?;
        let leading_zero = match &list.item {
            Shape::Atom(_, letters) if call.flag("no_leading_zero")? => {
                recognize::int(letters, &Value::Str("0".into())).ok()
            }
            _ => None,
        };
        Ok(List { notation: Notation::Letters, leading_zero, ..list }.into())
    }

    fn items(&mut self, call: &Call<'t>) -> Fallible<List> {
        let Some(index) = call.option("index") else {
            let item = self.shape(call.get("item"))?;
            return self.with_options(item, call);
        };
        let Kind::Name(name) = &index.kind else {
            return error_at(&index.span, space::expected_index_name());
        };
        let slot = self.new_slot();
        let position = Shape::Atom(Bounds::exactly(Expr::Slot(slot), &index.span), AtomKind::Int);
        self.open_with(name, Field::new(name, slot, position));
        let item = self.shape(call.get("item"))?;
        self.close();
        Ok(List { index: Some(slot), ..self.with_options(item, call)? })
    }

    /// A list of `item`, with the length and the options that `call` gives.
    fn with_options(&mut self, item: Shape, call: &Call<'t>) -> Fallible<List> {
        let sum = call.option("sum").map(|sum| self.bounds(sum)).transpose()?;
        if let Some(sum) = &sum {
            if !item.is_number() {
                return error_at(&sum.span, space::sum_needs_ints());
            }
            if !matches!(item, Shape::Atom(_, AtomKind::Int)) || call.option("index").is_some() {
                return error_at(&sum.span, space::sum_needs_range());
            }
        }
        let mut distinct = Vec::new();
        for term in call.all("distinct") {
            distinct.extend(key(&item, "distinct", term)?);
        }
        let sorted = call.option("sorted").map_or(Ok(None), |term| key(&item, "sorted", term))?;
        let is_descending = call.flag("descending")?;
        let order = (sorted.is_some() || is_descending)
            .then(|| Order { key: sorted.unwrap_or_default(), is_descending });
        let adjacent_differ = call.flag("adjacent_differ")?;
        // Sorting puts equal items side by side, so there can be none.
        if adjacent_differ
            && distinct.is_empty()
            && order.as_ref().is_some_and(|it| it.key.is_empty())
        {
            distinct.push(Key::new());
        }
        let (counts, ends) = (self.counts(&item, call)?, fixed_ends(&item, call)?);
        let plain = List::plain(item, self.size(call.get("len"))?, call.span);
        Ok(List { sum, distinct, adjacent_differ, order, counts, ends, ..plain })
    }

    fn counts(&mut self, cell: &Shape, call: &Call<'t>) -> Fallible<Vec<(i64, Bounds)>> {
        let Some(term) = call.option("counts") else { return Ok(Vec::new()) };
        let Kind::Map(entries) = &term.kind else {
            return error_at(&term.span, space::expected_counts());
        };
        let mut counts: Vec<(i64, Bounds)> = Vec::new();
        for [value, count] in entries {
            let atom = atom_of(cell, value)?;
            if counts.iter().any(|(known, _)| *known == atom) {
                return error_at(&value.span, space::given_twice(literal(value)?.to_string()));
            }
            let bounds = self.bounds(count)?;
            self.mark_sizes(bounds.low.slots());
            counts.push((atom, bounds));
        }
        Ok(counts)
    }

    pub(super) fn grid(&mut self, call: &Call<'t>) -> Fallible<Shape> {
        let (mut cell, notation) = match call.get("cell") {
            term @ Term { kind: Kind::Text(_), .. } => (letters(term, call)?, Notation::Letters),
            term => (self.shape(term)?, Notation::Items),
        };
        let (counts, ends) = (self.counts(&cell, call)?, fixed_ends(&cell, call)?);
        let diagonal = fixed_value(&mut cell, &notation, call.option("diagonal"))?;
        let border = fixed_value(&mut cell, &notation, call.option("border"))?;
        // Each of these has a cell on the border.
        let [first, last] = ends;
        for (option, atom) in [("diagonal", diagonal), ("first", first), ("last", last)] {
            if border.is_some() && atom.is_some() && atom != border {
                return error_at(&call.get(option).span, space::differs_from_border(option));
            }
        }
        let (slot, widths) = (self.new_slot(), self.size(call.get("cols"))?);
        let row = List::plain(cell, Bounds::exactly(Expr::Slot(slot), &widths.span), call.span);
        let rows = self.size(call.get("rows"))?;
        let plain = List::plain(List { notation, ..row }.into(), rows, call.span);
        let is_symmetric = call.flag("symmetric")?;
        Ok(List {
            width: Some(Width { bounds: widths, slot }),
            counts,
            ends,
            diagonal,
            border,
            is_symmetric,
            ..plain
        }
        .into())
    }

    pub(super) fn brackets(&mut self, call: &Call<'t>) -> Fallible<Shape> {
        let pairs = call.get("pairs");
        let letters: Vec<Value> = quoted(pairs)?.chars().map(|it| Value::Str(it.into())).collect();
        let count = letters.len();
        let item = choice(letters, &pairs.span)?;
        let has_all =
            matches!(&item, Shape::Atom(_, AtomKind::Choice(kept)) if kept.len() == count);
        if count % 2 == 1 || !has_all {
            return error_at(&pairs.span, space::expected_pairs());
        }
        let plain = List::plain(item, self.size(call.get("len"))?, call.span);
        Ok(List { notation: Notation::Letters, is_balanced: true, ..plain }.into())
    }

    pub(super) fn binary_tree(&mut self, call: &Call<'t>) -> Fallible<Shape> {
        let bits = Bounds { low: Expr::Const(0), high: Expr::Const(BOTH.into()), span: 0..0 };
        let parts = [Shape::Atom(bits, AtomKind::Int), self.shape(call.get("item"))?];
        let node = Tuple {
            fields: parts.map(|shape| Field::new("", self.new_slot(), shape)).into(),
            order: vec![0, LABEL],
            conditions: Vec::new(),
            layout: Layout::default(),
            template: None,
        };
        let is_search_tree = call.flag("search")?;
        let is_distinct = is_search_tree || call.flag("distinct")?;
        Ok(Shape::from(List {
            notation: Notation::BinaryTree { is_search_tree },
            distinct: is_distinct.then(|| vec![LABEL]).into_iter().collect(),
            ..List::plain(node.into(), self.size(call.get("len"))?, call.span)
        }))
    }
}

/// A letter of the alphabet in `term`, or one of those that `counts` names.
fn letters(term: &Term, call: &Call<'_>) -> Fallible<Shape> {
    let mut letters = alphabet(term)?;
    if let Some(Term { kind: Kind::Map(entries), .. }) = call.option("counts") {
        letters.extend(entries.iter().filter_map(|[key, _]| letter(key)));
    }
    choice(letters.into_iter().map(|letter| Value::Str(letter.into())).collect(), &term.span)
}

fn fixed_ends(cell: &Shape, call: &Call<'_>) -> Fallible<[Option<i64>; 2]> {
    let end = |option| call.option(option).map(|term| atom_of(cell, term)).transpose();
    Ok([end("first")?, end("last")?])
}

/// The atom for a border or a diagonal. A value that is not among the cell's choices is added beyond
/// their bounds, so that no other cell takes it.
fn fixed_value(
    cell: &mut Shape,
    notation: &Notation,
    term: Option<&Term>,
) -> Fallible<Option<i64>> {
    let Some(term) = term else { return Ok(None) };
    let known = atom_of(cell, term);
    let (Err(_), Shape::Atom(_, AtomKind::Choice(options))) = (&known, cell) else {
        return known.map(Some);
    };
    options.push(match (notation, letter(term)) {
        (Notation::Letters, Some(letter)) => Value::Str(letter.into()),
        (Notation::Letters, None) => return error_at(&term.span, space::expected_one_letter()),
        _ => literal(term)?,
    });
    Ok(Some(options.len() as i64 - 1))
}

/// A digit needs no quotes.
fn letter(term: &Term) -> Option<char> {
    let (Kind::Text(text) | Kind::Number(text)) = &term.kind else { return None };
    text.parse().ok()
}

/// The integer that stands for the literal `term` in a cell.
fn atom_of(cell: &Shape, term: &Term) -> Fallible<i64> {
    let Shape::Atom(_, kind) = cell else { return error_at(&term.span, space::cell_not_atom()) };
    let value = literal(term)?;
    let as_letter = letter(term).and_then(|it| recognize::int(kind, &Value::Str(it.into())).ok());
    match (recognize::int(kind, &value), as_letter, kind) {
        (Ok(atom), ..) | (_, Some(atom), _) => Ok(atom),
        (.., AtomKind::Choice(_)) => {
            error_at(&term.span, space::not_among_choices(recognize::shown(&value)))
        }
        (Err(why), ..) => error_at(&term.span, why),
    }
}

/// What an option such as `distinct`, `distinct=x` or `distinct=[x, y]` compares, unless it is off.
fn key(item: &Shape, option: &str, term: &Term) -> Fallible<Option<Key>> {
    let fields = if let Shape::Tuple(tuple) = item { &tuple.fields[..] } else { &[] };
    let part = |term: &Term| match &term.kind {
        Kind::Name(name) => match fields.iter().rposition(|field| field.name == *name) {
            Some(at) => Ok(at),
            None => error_at(&term.span, space::unknown_part(name)),
        },
        _ => error_at(&term.span, space::expected_key(option)),
    };
    match (&term.kind, literal(term)) {
        (_, Ok(Value::Bool(is_on))) => Ok(is_on.then(Key::new)),
        (Kind::Name(name), _) if name == option => Ok(Some(Key::new())),
        (Kind::List(names), _) => names.iter().map(part).collect::<Fallible<_>>().map(Some),
        _ => part(term).map(|at| Some(vec![at])),
    }
}
