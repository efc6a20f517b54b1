//! How the values of an input are written as a program's standard input, and read from one.

use std::fmt::Write;

use super::fit::measure;
use super::shape::{Field, Look, Shape};
use super::syntax::is_in_name;
use super::{Fallible, Space, fault, render};
use crate::text::value::Value;

/// The items of each line. Each names an argument by its index.
#[derive(Debug)]
pub struct Layout(Vec<Vec<(usize, Form)>>);

#[derive(Debug, Clone, Copy, PartialEq)]
enum Form {
    /// `a`.
    Plain,
    /// `a...`: a line for each element, even of a flat list.
    Lines,
    /// `len(a)`.
    Length,
}

impl Layout {
    /// Without a text, each argument has a line.
    pub fn parse(text: Option<&str>, arguments: &[Field]) -> Fallible<Self> {
        let Some(text) = text else {
            return Ok(Self((0..arguments.len()).map(|at| vec![(at, Form::Plain)]).collect()));
        };
        let item = |word: &str| {
            let start = word.as_ptr() as usize - text.as_ptr() as usize;
            let span = start..start + word.len();
            let bare = word.trim_matches(['{', '}']);
            let (name, form) = match (
                bare.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')')),
                bare.strip_suffix("..."),
            ) {
                (Some(name), _) => (name, Form::Length),
                (_, Some(name)) => (name, Form::Lines),
                _ => (bare, Form::Plain),
            };
            match arguments.iter().position(|field| field.name == name) {
                Some(at)
                    if form != Form::Plain && matches!(arguments[at].shape, Shape::Atom(..)) =>
                {
                    fault(&span, format!("`{name}` is not a list"))
                }
                Some(at) => Ok((at, form)),
                None if name.chars().all(is_in_name) => {
                    fault(&span, format!("`{name}` is not in [input]"))
                }
                None => fault(&span, "expected NAME, NAME... or len(NAME) here"),
            }
        };
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        lines
            .map(|line| line.split_whitespace().map(item).collect())
            .collect::<Fallible<_>>()
            .map(Self)
    }

    pub fn write(&self, arguments: &[Field], values: &[Value]) -> String {
        let mut text = String::new();
        for line in &self.0 {
            let mut is_open = false;
            for &(at, form) in line {
                text.extend(is_open.then_some(' '));
                is_open = true;
                match form {
                    Form::Length => _ = write!(text, "{}", length(&values[at])),
                    form => {
                        is_open = write_value(&mut text, &arguments[at].shape, &values[at], form)
                    }
                }
            }
            text.extend(is_open.then_some('\n'));
        }
        text
    }

    pub fn read(&self, space: &Space, text: &str) -> Result<Vec<Value>, String> {
        let mut reader = Reader { rest: text, env: vec![0; space.names.is_size.len()] };
        let mut values = vec![None; space.arguments.len()];
        let mut lengths = vec![None; space.arguments.len()];
        for line in &self.0 {
            let mut is_open = false;
            for &(at, form) in line {
                let field = &space.arguments[at];
                let named = |why| format!("{}: {why}", field.name);
                is_open = form == Form::Length || !takes_lines(&field.shape, form);
                if form == Form::Length {
                    lengths[at] = Some(
                        reader
                            .word()
                            .parse()
                            .map_err(|_| named("its length is missing".to_owned()))?,
                    );
                } else {
                    values[at] = Some(reader.field(field, lengths[at], form).map_err(named)?);
                }
            }
            if is_open {
                reader.end_line()?;
            }
        }
        if !reader.rest.trim().is_empty() {
            return Err("it goes on where the layout ends".into());
        }
        // An argument that the layout leaves out is taken to be the length of a list that it sizes.
        let implied = |field: &Field| {
            let is_sized_by_it = |other: &Field| matches!(&other.shape, Shape::List(list) if list.len.low.slots() == [field.slot]);
            Some(Value::from(length(
                values[space.arguments.iter().position(is_sized_by_it)?].as_ref()?,
            ) as i64))
        };
        let complete =
            |(field, value): (&Field, &Option<Value>)| value.clone().or_else(|| implied(field));
        let all = space.arguments.iter().zip(&values).map(complete).collect::<Option<_>>();
        all.ok_or_else(|| "the layout leaves out an argument, so it cannot be checked".into())
    }
}

fn length(value: &Value) -> usize {
    value
        .as_str()
        .map_or_else(|| value.as_list().map_or(0, <[Value]>::len), |text| text.chars().count())
}

/// Whether each element gets a line, as those of a list of lists or of strings do.
fn takes_lines(shape: &Shape, form: Form) -> bool {
    match shape {
        Shape::Atom(..) => false,
        Shape::Graph(_) => true,
        Shape::List(list) => {
            !list.is_text && (form == Form::Lines || !matches!(list.item, Shape::Atom(..)))
        }
        Shape::Tuple(fields) => {
            form == Form::Lines
                || fields.iter().any(|field| {
                    matches!(&field.shape, Shape::Graph(_))
                        || matches!(&field.shape, Shape::List(list) if !list.is_text)
                })
        }
    }
}

/// Tells whether the line is still open.
fn write_value(text: &mut String, shape: &Shape, value: &Value, form: Form) -> bool {
    let Some(items) = value.as_list().filter(|_| takes_lines(shape, form)) else {
        write_words(text, value);
        return true;
    };
    for (at, item) in items.iter().enumerate() {
        let is_open = match shape {
            Shape::List(list) => write_value(text, &list.item, item, Form::Plain),
            Shape::Tuple(fields) => write_value(text, &fields[at].shape, item, Form::Plain),
            Shape::Graph(_) | Shape::Atom(..) => {
                write_words(text, item);
                true
            }
        };
        text.extend(is_open.then_some('\n'));
    }
    false
}

fn write_words(text: &mut String, value: &Value) {
    match value {
        Value::List(items) => {
            for (at, item) in items.iter().enumerate() {
                text.extend((at > 0).then_some(' '));
                write_words(text, item);
            }
        }
        Value::Str(word) => text.push_str(word),
        Value::Bool(flag) => text.push(if *flag { '1' } else { '0' }),
        // Rust writes a float with no exponent, which not every program could read.
        Value::Float(float) => _ = write!(text, "{float}"),
        other => _ = write!(text, "{other}"),
    }
}

struct Reader<'a> {
    rest: &'a str,
    env: Vec<i64>,
}

impl<'a> Reader<'a> {
    /// Empty at the end of a line.
    fn word(&mut self) -> &'a str {
        self.until(char::is_whitespace)
    }

    fn until(&mut self, is_end: fn(char) -> bool) -> &'a str {
        let rest = self.rest.trim_start_matches([' ', '\t']);
        let word;
        (word, self.rest) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
        word
    }

    fn is_at_line_end(&self) -> bool {
        self.rest.trim_start_matches([' ', '\t']).chars().next().is_none_or(|next| next == '\n')
    }

    fn end_line(&mut self) -> Result<(), String> {
        match self.word() {
            "" => self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest),
            word => return Err(format!("a line goes on with {word:.20} where the layout ends it")),
        }
        Ok(())
    }

    fn field(&mut self, field: &Field, len: Option<usize>, form: Form) -> Result<Value, String> {
        let value = self.value(&field.shape, len, form)?;
        self.env[field.slot] = measure(&render::tape(&field.shape, &value)?);
        Ok(value)
    }

    fn value(&mut self, shape: &Shape, len: Option<usize>, form: Form) -> Result<Value, String> {
        let has_lines = takes_lines(shape, form);
        let end = |reader: &mut Self, item: &Shape| {
            if has_lines && !takes_lines(item, Form::Plain) { reader.end_line() } else { Ok(()) }
        };
        let mut items = Vec::new();
        let lengths = match shape {
            Shape::Atom(_, look) => return self.atom(look),
            Shape::List(list) if list.is_text => {
                let has_spaces = render::tape(&list.item, &Value::Str(" ".into())).is_ok();
                return Ok(Value::Str(
                    if has_spaces { self.until(|c| c == '\n') } else { self.word() }.into(),
                ));
            }
            Shape::Tuple(fields) => {
                for field in fields {
                    items.push(self.field(field, None, Form::Plain)?);
                    end(self, &field.shape)?;
                }
                return Ok(Value::List(items));
            }
            Shape::List(list) => &list.len,
            Shape::Graph(graph) => &graph.edges,
        };
        let len = len.or_else(|| {
            lengths
                .lengths(&self.env)
                .ok()
                .filter(|(low, high)| low == high)
                .map(|(len, _)| len as usize)
        });
        // A flat list ends with its line at the latest. A wrong length is for fitting to name.
        while len.is_none_or(|len| items.len() < len || (len == 0 && !has_lines))
            && if has_lines { !self.rest.trim_start().is_empty() } else { !self.is_at_line_end() }
        {
            if let Shape::List(list) = shape {
                items.push(self.value(&list.item, None, Form::Plain)?);
                end(self, &list.item)?;
            } else if let Shape::Graph(graph) = shape {
                let mut edge = vec![self.atom(&Look::Int)?, self.atom(&Look::Int)?];
                edge.extend(
                    graph
                        .weight
                        .as_ref()
                        .map(|weight| self.value(weight, None, Form::Plain))
                        .transpose()?,
                );
                items.push(Value::List(edge));
                self.end_line()?;
            }
        }
        Ok(Value::List(items))
    }

    fn atom(&mut self, look: &Look) -> Result<Value, String> {
        let word = self.word();
        let is_written_so = |option: &&Value| {
            let mut text = String::new();
            write_words(&mut text, option);
            text == word
        };
        let option = if let Look::Choice(options) = look {
            options.iter().find(is_written_so)
        } else {
            None
        };
        match option {
            Some(option) => Ok(option.clone()),
            None if word.is_empty() => Err("a line ends too early".into()),
            None => Ok(Value::parse(word).unwrap_or_else(|_| Value::Str(word.into()))),
        }
    }
}
