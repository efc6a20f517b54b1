//! Turns the terms of bounds and conditions into expressions and tests.

use std::ops::Range;

use super::call::{ends, literal, scale};
use super::condition::{Operand, Relation, Test};
use super::error::{Fallible, error_at};
use super::expr::{Bounds, Expr};
use super::names::Names;
use super::route::{Usage, check_usage, exact_length, list_name, route};
use super::shape::{AtomKind, Field, Fold, Route, Shape, Summary};
use super::term::{Argument, Comparison, Kind, Operator, Term};
use crate::message::space;

/// Where an expression stands, which decides what its names mean.
enum Context<'a> {
    Bound,
    Condition,
    /// Within `sum`, `min` or `max` of a list, a name stands for a part of each item.
    Summary {
        list: &'a mut Option<String>,
        parts: &'a mut Vec<Route>,
    },
}

impl Names<'_> {
    pub fn bounds(&mut self, term: &Term) -> Fallible<Bounds> {
        let [low, high] = ends(term);
        let (low, high) = match &term.kind {
            Kind::Range(_) => (self.expr(low)?, self.expr(high)?),
            _ => self.expr(term).map(|both| (both.clone(), both))?,
        };
        Ok(Bounds { low, high, span: term.span.clone() })
    }

    /// The bounds of a length.
    pub fn size(&mut self, term: &Term) -> Fallible<Bounds> {
        let bounds = self.bounds(term)?;
        self.mark_sizes([bounds.low.slots(), bounds.high.slots()].concat());
        Ok(bounds)
    }

    pub fn expr(&mut self, term: &Term) -> Fallible<Expr> {
        self.expr_in(term, &mut Context::Bound)
    }

    fn expr_in(&mut self, term: &Term, context: &mut Context<'_>) -> Fallible<Expr> {
        match &term.kind {
            Kind::Number(text) => match scale(text, 0) {
                Some(value) => Ok(Expr::Const(value)),
                None => error_at(&term.span, space::not_an_integer()),
            },
            Kind::Name(name) => self.name(name, Usage::Number, &term.span, context),
            Kind::Binary(operator, sides) => self.binary(*operator, &sides[0], &sides[1], context),
            Kind::Call(function, arguments) => self.call(function, arguments, &term.span, context),
            Kind::Range(_) => error_at(&term.span, space::range_for_number()),
            _ => error_at(&term.span, space::expected_number()),
        }
    }

    fn binary(
        &mut self,
        operator: Operator,
        left: &Term,
        right: &Term,
        context: &mut Context<'_>,
    ) -> Fallible<Expr> {
        self.nested(&left.span, 1, |names| {
            Ok(Expr::binary(
                operator,
                names.expr_in(left, context)?,
                names.expr_in(right, context)?,
            ))
        })
    }

    fn call(
        &mut self,
        function: &str,
        arguments: &[Argument],
        span: &Range<usize>,
        context: &mut Context<'_>,
    ) -> Fallible<Expr> {
        let is_within_summary = matches!(context, Context::Summary { .. });
        match (function, arguments) {
            ("min", [left, right]) => self.binary(Operator::Min, &left.term, &right.term, context),
            ("max", [left, right]) => self.binary(Operator::Max, &left.term, &right.term, context),
            ("abs", [only]) => Ok(Expr::binary(
                Operator::Distance,
                self.expr_in(&only.term, context)?,
                Expr::Const(0),
            )),
            ("len", [Argument { term: Term { kind: Kind::Name(name), span }, .. }]) => {
                self.name(name, Usage::Length, span, context)
            }
            ("sum" | "min" | "max", [_]) if is_within_summary => {
                error_at(span, space::summary_of_one_list())
            }
            ("sum", [body]) => self.summary(Fold::Sum, &body.term),
            ("min", [body]) => self.summary(Fold::Min, &body.term),
            ("max", [body]) => self.summary(Fold::Max, &body.term),
            _ => error_at(span, space::unknown_function()),
        }
    }

    fn name(
        &mut self,
        name: &str,
        usage: Usage,
        span: &Range<usize>,
        context: &mut Context<'_>,
    ) -> Fallible<Expr> {
        if let Context::Summary { list, parts } = context {
            let head = list_name(name);
            if list.get_or_insert_with(|| head.to_owned()) != head {
                return error_at(span, space::summary_of_one_list());
            }
            let (route, _) = route(self.field(head, span)?, name, usage, span)?;
            if !parts.contains(&route) {
                parts.push(route.clone());
            }
            return Ok(Expr::Slot(parts.iter().take_while(|known| **known != route).count()));
        }
        if name.contains('.') {
            return error_at(span, space::part_outside_summary(name));
        }
        let field = self.field(name, span)?;
        check_usage(&field.shape, name, usage, span)?;
        // A condition on a length can only be met by changing what that length is tied to.
        match (context, exact_length(&field.shape)) {
            (Context::Condition, Some(length)) => Ok(length.clone()),
            _ => Ok(Expr::Slot(field.slot)),
        }
    }

    fn summary(&mut self, fold: Fold, term: &Term) -> Fallible<Expr> {
        let (mut list, mut parts) = (None, Vec::new());
        let body =
            self.expr_in(term, &mut Context::Summary { list: &mut list, parts: &mut parts })?;
        let Some(list) = list else { return error_at(&term.span, space::summary_of_one_list()) };
        let unused = self.new_slot();
        let summaries = &mut self.field(&list, &term.span)?.summaries;
        let is_same = |it: &&Summary| it.fold == fold && it.body == body && it.parts == parts;
        if let Some(known) = summaries.iter().find(is_same) {
            return Ok(Expr::Slot(known.slot));
        }
        summaries.push(Summary { slot: unused, fold, body, parts });
        Ok(Expr::Slot(unused))
    }

    /// The test that `term` holds, or that it does not.
    pub fn test(&mut self, term: &Term, is_negated: bool) -> Fallible<Test> {
        let join = |needs_all: bool, tests| match needs_all != is_negated {
            true => Test::All(tests),
            false => Test::Any(tests),
        };
        self.nested(&term.span, 1, |names| match &term.kind {
            Kind::Not(inner) => names.test(inner, !is_negated),
            Kind::And(terms) | Kind::Or(terms) => {
                let tests = terms.iter().map(|term| names.test(term, is_negated));
                Ok(join(matches!(term.kind, Kind::And(_)), tests.collect::<Fallible<_>>()?))
            }
            Kind::Chain(terms, comparisons) => {
                let link = |(sides, comparison): (&[Term], &Comparison)| {
                    let comparison = if is_negated { comparison.negated() } else { *comparison };
                    names.comparison(comparison, [&sides[0], &sides[1]])
                };
                let tests = terms.windows(2).zip(comparisons).map(link);
                Ok(join(true, tests.collect::<Fallible<_>>()?))
            }
            _ => error_at(&term.span, space::expected_condition()),
        })
    }

    fn comparison(&mut self, comparison: Comparison, sides: [&Term; 2]) -> Fallible<Test> {
        let digits = self.float_digits(sides[0])?.or(self.float_digits(sides[1])?);
        let are_equal = comparison == Comparison::Equal;
        if digits.is_none()
            && (are_equal || comparison == Comparison::Differs)
            && (self.is_whole_value(sides[0])? || self.is_whole_value(sides[1])?)
        {
            let sides = [self.operand(sides[0])?, self.operand(sides[1])?];
            return Ok(Test::Values { sides, are_equal });
        }
        let mut number = |term: &Term| match digits {
            Some(digits) => self.units(term, digits),
            None => self.expr_in(term, &mut Context::Condition),
        };
        let (left, right) = (number(sides[0])?, number(sides[1])?);
        let below = |expr| Expr::binary(Operator::Subtract, expr, Expr::Const(1));
        Ok(match comparison {
            Comparison::Less => Test::Numbers(Relation::AtMost, left, below(right)),
            Comparison::AtMost => Test::Numbers(Relation::AtMost, left, right),
            Comparison::Greater => Test::Numbers(Relation::AtMost, right, below(left)),
            Comparison::AtLeast => Test::Numbers(Relation::AtMost, right, left),
            Comparison::Equal => Test::Numbers(Relation::Equal, left, right),
            Comparison::Differs => Test::Numbers(Relation::Differs, left, right),
        })
    }

    /// The field that `term` names, if it is just a name.
    fn named(&mut self, term: &Term) -> Fallible<Option<&mut Field>> {
        match &term.kind {
            Kind::Name(name) if self.is_known(name) => self.field(name, &term.span).map(Some),
            _ => Ok(None),
        }
    }

    fn float_digits(&mut self, term: &Term) -> Fallible<Option<u32>> {
        Ok(self.named(term)?.and_then(|field| match field.shape {
            Shape::Atom(_, AtomKind::Float { digits }) => Some(digits),
            _ => None,
        }))
    }

    /// A number in units of the `digits`th decimal place. It may be a float that has those digits.
    pub fn units(&mut self, term: &Term, digits: u32) -> Fallible<Expr> {
        if self.float_digits(term)? == Some(digits)
            && let Some(field) = self.named(term)?
        {
            return Ok(Expr::Slot(field.slot));
        }
        match &term.kind {
            Kind::Number(text) => match scale(text, digits) {
                Some(units) => Ok(Expr::Const(units)),
                None => error_at(&term.span, space::too_precise(digits)),
            },
            _ => Ok(Expr::binary(
                Operator::Multiply,
                self.expr(term)?,
                Expr::Const(10_i128.pow(digits)),
            )),
        }
    }

    fn is_whole_value(&mut self, term: &Term) -> Fallible<bool> {
        let is_literal = matches!(term.kind, Kind::Text(_) | Kind::List(_));
        Ok(is_literal || self.named(term)?.is_some_and(|field| !field.shape.is_number()))
    }

    fn operand(&mut self, term: &Term) -> Fallible<Operand> {
        match (self.named(term)?, &term.kind, literal(term)) {
            (Some(field), ..) => {
                field.is_compared = true;
                Ok(Operand::Slot(field.slot))
            }
            (None, Kind::Name(name), Err(_)) => error_at(&term.span, space::unknown_name(name)),
            (None, _, value) => value.map(Operand::Literal),
        }
    }
}
