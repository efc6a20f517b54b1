//! A parsed `[input]`. Drawing, fitting, enumerating and shrinking each add their methods to it.

use super::calls::{Calls, is_calls};
use super::choices::ChoiceTree;
use super::condition::WrittenCondition;
use super::env::Env;
use super::error::{Fallible, error_at};
use super::names::Names;
use super::shape::{Field, Layout, Tuple};
use super::sizes::{self, Size};
use super::{layout, render, syntax};
use crate::message::space;
use crate::model::InputLines;
use crate::text::value::Value;

/// A search makes millions of inputs, and most fit so many bytes.
const USUAL_INPUT_BYTES: usize = 48;

#[derive(Debug)]
pub struct Space {
    /// The arguments, as the parts of one tuple.
    pub(super) root: Tuple,
    /// For each slot, whether some length depends on it.
    pub(super) is_size: Vec<bool>,
    /// The parts of the root that are no arguments.
    pub(super) sizes: Vec<Size>,
    pub(super) has_picks: bool,
    /// This is set where the input is a sequence of calls on a class.
    pub(super) calls: Option<Calls>,
}

impl Space {
    pub fn parse(lines: &InputLines) -> Fallible<Self> {
        let (mut kinds, mut tests) = (Vec::new(), Vec::new());
        for (line, (_, text)) in lines.arguments.iter().enumerate() {
            kinds.push(syntax::parse(text).map_err(|error| error.on_line(Some(line)))?);
        }
        for (index, text) in lines.conditions.iter().enumerate() {
            tests.push(syntax::parse(text).map_err(|error| error.in_condition(Some(index)))?);
        }
        let parts = lines.arguments.iter().map(|(name, _)| name.as_str()).zip(&kinds).collect();
        let condition = |at: usize| WrittenCondition {
            term: &tests[at],
            text: &lines.conditions[at],
            index: Some(at),
        };
        let conditions: Vec<_> = (0..tests.len()).map(condition).collect();
        let mut names = Names::default();
        let mut root = names.parts(parts, &conditions)?;
        root.layout = match &lines.layout {
            Some(text) => Layout { is_inline: false, ..Layout::parse(text, &mut root.fields)? },
            None => Layout::line_each(root.fields.len()),
        };
        let sizes = sizes::find(&root.fields, &kinds)?;
        let arguments = kinds.iter().enumerate().filter(|(_, term)| !sizes::is_size(term));
        let mut calls = None;
        for (at, (line, term)) in arguments.enumerate().filter(|(_, (_, term))| is_calls(term)) {
            let read = match calls {
                None => Calls::new(term, at),
                Some(_) => error_at(&term.span, space::given_twice("calls")),
            };
            calls = Some(read.map_err(|error| error.on_line(Some(line)))?);
        }
        Ok(Self { calls, root, has_picks: names.copied_shapes > 0, is_size: names.is_size, sizes })
    }

    /// Whether `text` describes a value, and so is no condition.
    pub fn is_kind(text: &str) -> bool {
        syntax::parse(text).is_ok_and(|term| term.is_kind())
    }

    /// A value for each line that is an argument.
    pub(super) fn values(&self, tree: &ChoiceTree) -> Vec<Value> {
        let value = |(at, field): (usize, &Field)| render::value(&field.shape, tree.item(at));
        self.arguments().map(value).collect()
    }

    /// The arguments of a function as canonical JSON, with a line for each.
    pub fn json_lines(&self, tree: &ChoiceTree) -> String {
        if let Some(calls) = &self.calls {
            let [names, arguments] = calls.written(self.values(tree));
            return format!("{names}\n{arguments}\n");
        }
        let mut text = String::with_capacity(USUAL_INPUT_BYTES);
        for (at, field) in self.arguments() {
            render::write_json(&mut text, &field.shape, tree.item(at));
            text.push('\n');
        }
        text
    }

    /// How many arguments `lines` give a function.
    pub fn argument_count(lines: &InputLines) -> usize {
        let terms: Vec<_> =
            lines.arguments.iter().map(|(_, text)| syntax::parse(text).ok()).collect();
        let sizes = terms.iter().flatten().filter(|term| sizes::is_size(term)).count();
        // A case for a class has the names of its calls, and their arguments.
        if terms.iter().flatten().any(is_calls) { 2 } else { terms.len() - sizes }
    }

    /// Each argument, with its index among the parts of the root.
    pub(super) fn arguments(&self) -> impl Iterator<Item = (usize, &Field)> {
        let is_argument = |(at, _): &(usize, &Field)| self.sizes.iter().all(|size| size.at != *at);
        self.root.fields.iter().enumerate().filter(is_argument)
    }

    /// The standard input of a program.
    pub fn text(&self, tree: &ChoiceTree) -> String {
        layout::write(&self.root, tree)
    }

    pub(super) fn new_env(&self) -> Env {
        Env::new(self.is_size.len())
    }
}
