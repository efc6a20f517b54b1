//! The kinds that have parts: tuples and formatted strings, with their conditions.

use std::ops::Range;

use crate::message::space;
use crate::space::call::quoted;
use crate::space::condition::{Condition, Test, WrittenCondition};
use crate::space::error::{Fallible, SpaceError, error_at};
use crate::space::names::Names;
use crate::space::shape::{Layout, Shape, Template, Tuple};
use crate::space::term::{Argument, Kind, Term};

/// The widest padding of a formatted part.
const MOST_WIDTH: usize = 100;

impl<'t> Names<'t> {
    pub(super) fn tuple(&mut self, arguments: &'t [Argument]) -> Fallible<Tuple> {
        let (mut parts, mut conditions, mut layout) = (Vec::new(), Vec::new(), None);
        for Argument { key, span, term, text } in arguments {
            match (key.as_deref(), &term.kind) {
                (Some("where"), _) if !term.is_kind() => {
                    conditions.push(WrittenCondition { term, text, index: None })
                }
                (Some("layout"), Kind::Text(_)) if layout.is_some() => {
                    return error_at(span, space::given_twice("layout"));
                }
                (Some("layout"), Kind::Text(text)) => layout = Some((text, term.span.start + 1)),
                (name, _) => parts.push((name.unwrap_or_default(), term)),
            }
        }
        let mut tuple = self.parts(parts, &conditions)?;
        if let Some((text, start)) = layout {
            let moved = |error: SpaceError| SpaceError {
                span: start + error.span.start..start + error.span.end,
                ..error
            };
            tuple.layout = Layout::parse(text, &mut tuple.fields).map_err(moved)?;
        }
        Ok(tuple)
    }

    /// A tuple with the default layout.
    pub fn parts(
        &mut self,
        parts: Vec<(&'t str, &'t Term)>,
        written: &[WrittenCondition<'_>],
    ) -> Fallible<Tuple> {
        self.open(parts)?;
        let mut conditions = Vec::new();
        for &WrittenCondition { term, text, index } in written {
            let test = self.test(term, false).map_err(|error| error.in_condition(index))?;
            let condition = |test: Test| Condition {
                test,
                due: 0,
                text: text.trim().into(),
                index,
                span: term.span.clone(),
            };
            conditions.extend(test.into_conjuncts().into_iter().map(condition));
        }
        let (fields, order) = self.close();
        for condition in &mut conditions {
            let is_used = |&at: &usize| fields[at].slots().any(|slot| condition.test.uses(slot));
            condition.due = order.iter().rposition(is_used).map_or(0, |last| last + 1);
        }
        let layout = Layout::default_for(&fields);
        Ok(Tuple { fields, order, conditions, layout, template: None })
    }

    pub(super) fn format(
        &mut self,
        arguments: &'t [Argument],
        span: &Range<usize>,
    ) -> Fallible<Shape> {
        let Some((Argument { term, .. }, parts)) = arguments.split_first() else {
            return error_at(span, space::bad_template());
        };
        let Some(template) = template(quoted(term)?) else {
            return error_at(&term.span, space::bad_template());
        };
        let tuple = self.tuple(parts)?;
        if tuple.fields.len() != template.widths.len() {
            return error_at(
                span,
                space::template_parts(template.widths.len(), tuple.fields.len()),
            );
        }
        if !tuple.fields.iter().all(|field| field.shape.is_word()) {
            return error_at(span, space::part_not_word());
        }
        Ok(Tuple { template: Some(template), ..tuple }.into())
    }
}

/// Reads a template such as `{:02}:{}`, in which `{{` and `}}` are braces.
fn template(mut rest: &str) -> Option<Template> {
    let (mut texts, mut widths, mut text) = (Vec::new(), Vec::new(), String::new());
    while let Some(at) = rest.find(['{', '}']) {
        text.push_str(&rest[..at]);
        rest = &rest[at..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            text.push_str(&rest[..1]);
            rest = &rest[2..];
            continue;
        }
        let spec;
        (spec, rest) = rest.strip_prefix('{')?.split_once('}')?;
        widths.push(match spec {
            "" => 0,
            _ => spec.strip_prefix(":0")?.parse().ok().filter(|&width| width <= MOST_WIDTH)?,
        });
        texts.push(std::mem::take(&mut text));
    }
    texts.push(text + rest);
    Some(Template { texts, widths })
}
