//! Reads one value of any shape.

use super::{Read, Reader};
use crate::message::space;
use crate::space::choices::{ChoiceTree, MOST_VALUES};
use crate::space::expr::{Bounds, UNKNOWN};
use crate::space::layout::cursor::Cursor;
use crate::space::layout::lines::{layout_of, takes_lines};
use crate::space::recognize::{self, misses, spelling};
use crate::space::shape::{AtomKind, Form, Graph, List, Notation, OneOf, Shape, Width};
use crate::text::value::Value;

impl Reader<'_> {
    /// `len` is the length that the input has given for it.
    pub(super) fn value(
        &mut self,
        shape: &Shape,
        len: Option<usize>,
        form: Form,
        after: usize,
    ) -> Read {
        self.is_open = true;
        match shape {
            Shape::Atom(_, kind) => self.atom(kind),
            Shape::Pick(pick) => self.value(&pick.item, len, form, after),
            Shape::OneOf(one_of) => self.one_of(one_of, len, form, after),
            _ if shape.is_text() => self.string(shape, len, after),
            Shape::Tuple(tuple) => self.tuple(tuple, &layout_of(tuple, form), after),
            Shape::List(list) if list.is_binary_tree() => {
                if self.lengths(&list.len, len).0 > 0 {
                    self.cursor.skip_blank_lines();
                }
                let words = self.cursor.take_line(after).split_whitespace();
                recognize::tree(shape, &Value::List(words.map(parse_word).collect()))
            }
            Shape::List(list) => self.list(list, len, form, after),
            Shape::Graph(graph) => self.graph(graph, len, form, after),
        }
    }

    /// Takes the option that keeps its bounds best, and of those one that reads the whole line.
    fn one_of(&mut self, one_of: &OneOf, len: Option<usize>, form: Form, after: usize) -> Read {
        let start = self.cursor;
        let mut best: Option<((usize, bool), ChoiceTree, Cursor<'_>, bool)> = None;
        for (index, option) in one_of.options.iter().enumerate() {
            self.cursor = start;
            let Ok(tree) = self.value(option, len, form, after) else { continue };
            let goes_on = after == 0 && self.is_open && !self.cursor.is_at_line_end();
            let rank = (misses(option, &tree), goes_on);
            if rank == (0, false) {
                return Ok(OneOf::tree(index, tree));
            }
            if best.as_ref().is_none_or(|(best, ..)| rank < *best) {
                best = Some((rank, OneOf::tree(index, tree), self.cursor, self.is_open));
            }
        }
        let Some((_, tree, cursor, is_open)) = best else {
            self.cursor = start;
            self.cursor.skip_blank_lines();
            return Err(space::no_option(recognize::shown(&Value::Str(
                self.cursor.line(0).into(),
            ))));
        };
        (self.cursor, self.is_open) = (cursor, is_open);
        Ok(tree)
    }

    /// The least and the most that a length can be, as far as is known here.
    fn lengths(&self, count: &Bounds, len: Option<usize>) -> (usize, usize) {
        let end = |value: i128| usize::try_from(value.max(0)).unwrap_or(usize::MAX);
        let numbers = &self.env.numbers;
        let low = len.or(count.low.eval(numbers).map(end)).unwrap_or(0);
        (low, len.or(count.high.eval(numbers).map(end)).unwrap_or(usize::MAX))
    }

    fn may_be_empty(&self, shape: &Shape) -> bool {
        match shape {
            Shape::Atom(_, AtomKind::Choice(options)) => {
                options.iter().any(|it| spelling(it).is_empty())
            }
            Shape::Atom(..) => false,
            Shape::Graph(graph) => self.lengths(&graph.edges, None).0 == 0,
            Shape::List(list) => {
                self.lengths(&list.len, None).0 == 0 || self.may_be_empty(&list.item)
            }
            Shape::Tuple(tuple) => {
                tuple.template.as_ref().is_none_or(|it| it.texts.iter().all(String::is_empty))
                    && tuple.fields.iter().all(|field| self.may_be_empty(&field.shape))
            }
            Shape::Pick(pick) => pick.item.count().is_some_and(|it| it.constant_ends().0 <= 0),
            Shape::OneOf(one_of) => one_of.options.iter().any(|option| self.may_be_empty(option)),
        }
    }

    fn string(&mut self, shape: &Shape, len: Option<usize>, after: usize) -> Read {
        let letters = shape.count().filter(|_| !shape.is_formatted());
        let longest = letters.map_or(len.unwrap_or(usize::MAX), |count| self.lengths(count, len).1);
        let may_be_empty = len.map_or_else(|| self.may_be_empty(shape), |len| len == 0);
        let tree = |text: &str| recognize::tree(shape, &Value::Str(text.into()));
        if longest == 0 || (may_be_empty && after > 0 && self.cursor.line(after).is_empty()) {
            return tree("");
        }
        if !shape.holds(&has_spaces) {
            if !may_be_empty {
                self.cursor.skip_blank_lines();
            }
            return tree(self.cursor.word());
        }
        if !may_be_empty {
            self.cursor.skip_empty_lines();
        }
        // Spaces at its ends belong to it only if it is legal with them.
        let text = self.cursor.take_line(after);
        let whole = tree(text).ok().filter(|tree| misses(shape, tree) == 0);
        let whole = whole.filter(|_| text.chars().count() <= longest);
        whole.map_or_else(|| tree(text.trim()), Ok)
    }

    fn list(&mut self, list: &List, len: Option<usize>, form: Form, after: usize) -> Read {
        let has_lines = takes_lines(list, form);
        let lengths = self.lengths(&list.len, len);
        if let Some(Width { bounds: widths, slot }) = &list.width {
            let (low, high) = self.lengths(widths, None);
            self.env.numbers[*slot] = if low == high { low as i128 } else { UNKNOWN };
        }
        let mut item = |reader: &mut Self, position: usize| {
            reader.env.enter(list, position);
            reader.value(&list.item, None, if has_lines { Form::Plain } else { Form::Inline }, 0)
        };
        if !has_lines {
            return self.flat_items(lengths, after, &mut item);
        }
        let may_be_empty = self.may_be_empty(&list.item);
        self.line_items(lengths, list.terminator.as_deref(), may_be_empty, &mut item)
    }

    fn graph(&mut self, graph: &Graph, len: Option<usize>, form: Form, after: usize) -> Read {
        let lengths = self.lengths(&graph.edges, len);
        let mut edge = |reader: &mut Self, _| {
            let mut edge = vec![reader.atom(&AtomKind::Int)?, reader.atom(&AtomKind::Int)?];
            if let Some(weight) = &graph.weight {
                edge.push(reader.value(weight, None, Form::Inline, 0)?);
            }
            reader.is_open = true;
            Ok(ChoiceTree::List(edge))
        };
        match form {
            Form::Inline => self.flat_items(lengths, after, &mut edge),
            _ => self.line_items(lengths, graph.terminator.as_deref(), false, &mut edge),
        }
    }

    fn count_value(&mut self) -> Read<()> {
        self.values += 1;
        if self.values > 2 * MOST_VALUES {
            Err(space::too_many_values(MOST_VALUES))
        } else {
            Ok(())
        }
    }

    /// Items that share a line. They end with it at the latest.
    fn flat_items(
        &mut self,
        (shortest, longest): (usize, usize),
        after: usize,
        item: &mut dyn FnMut(&mut Self, usize) -> Read,
    ) -> Read {
        if shortest > 0 {
            self.cursor.skip_blank_lines();
        }
        let is_exact = shortest == longest;
        let tail =
            if is_exact { 0 } else { self.cursor.rest.len() - self.cursor.line(after).len() };
        let mut items = Vec::new();
        let most = if is_exact { longest } else { usize::MAX };
        while items.len() < most
            && !self.cursor.is_at_line_end()
            && self.cursor.ahead().len() > tail
        {
            self.count_value()?;
            items.push(item(self, items.len())?);
        }
        self.is_open = true;
        Ok(ChoiceTree::List(items))
    }

    /// Items that each start a line. Without a count, they end at the terminator or with the input.
    fn line_items(
        &mut self,
        (shortest, longest): (usize, usize),
        terminator: Option<&str>,
        may_be_empty: bool,
        item: &mut dyn FnMut(&mut Self, usize) -> Read,
    ) -> Read {
        let is_exact = shortest == longest;
        let mut items = Vec::new();
        while !(is_exact && items.len() == longest) {
            let is_over = self.cursor.is_at_end()
                || terminator.is_some_and(|words| self.cursor.is_at_line(words));
            // Blank lines before the end are items only where the list needs them.
            if is_over && !(may_be_empty && items.len() < shortest) {
                break;
            }
            self.count_value()?;
            let before = self.cursor.rest.len();
            items.push(item(self, items.len())?);
            self.close_line()?;
            if !is_exact && self.cursor.rest.len() == before {
                break;
            }
        }
        // With no items, the line of the words before them is still to be ended.
        self.is_open = items.is_empty() && !self.cursor.is_line_start();
        Ok(ChoiceTree::List(items))
    }

    fn atom(&mut self, kind: &AtomKind) -> Read {
        let options = if let AtomKind::Choice(options) = kind { &options[..] } else { &[] };
        if !options.iter().any(|option| option.as_str() == Some("")) {
            self.cursor.skip_blank_lines();
        }
        let ahead = self.cursor.ahead();
        let matched = |(at, option): (usize, &Value)| {
            let rest = ahead.strip_prefix(&*spelling(option))?;
            let ends_word = rest.chars().next().is_none_or(char::is_whitespace);
            ends_word.then(|| (ahead.len() - rest.len(), at))
        };
        let longest = options.iter().enumerate().rev().filter_map(matched).max_by_key(|it| it.0);
        if let Some((len, at)) = longest {
            self.cursor.take(len);
            return Ok(ChoiceTree::Int(at as i64));
        }
        match self.cursor.word() {
            "" => Err(space::line_too_short()),
            word => recognize::int(kind, &parse_word(word)).map(ChoiceTree::Int),
        }
    }
}

fn parse_word(word: &str) -> Value {
    Value::parse(word).unwrap_or_else(|_| Value::Str(word.into()))
}

/// Whether this shape itself can put a space into a string.
fn has_spaces(shape: &Shape) -> bool {
    match shape {
        Shape::Atom(_, AtomKind::Choice(options)) => {
            options.iter().any(|it| spelling(it).contains(' '))
        }
        Shape::List(list) => matches!(&list.notation, Notation::Joined(text) if text.contains(' ')),
        Shape::Tuple(tuple) => {
            tuple.template.iter().flat_map(|it| &it.texts).any(|it| it.contains(' '))
        }
        _ => false,
    }
}
