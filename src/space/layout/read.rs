//! Reads an input back from a program's standard input. Fitting then checks what was read.
//!
//! A parameter `after` is the number of words that the layout puts later on the same line.

mod values;

use super::cursor::Cursor;
use crate::message::{Message, space};
use crate::space::choices::ChoiceTree;
use crate::space::env::{Env, measure};
use crate::space::expr::{Bounds, UNKNOWN};
use crate::space::recognize;
use crate::space::shape::{Layout, Shape, Tuple, Word};
use crate::text::value::Value;

type Read<T = ChoiceTree> = Result<T, Message>;

pub fn read(root: &Tuple, env: Env, text: &str) -> Read {
    let mut reader = Reader { cursor: Cursor::new(text), env, is_open: false, values: 0 };
    let tree = reader.tuple(root, &root.layout, 0)?;
    if reader.cursor.is_at_end() { Ok(tree) } else { Err(space::text_after_layout()) }
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    env: Env,
    /// Whether what was read last has left its line to be ended.
    is_open: bool,
    values: usize,
}

impl Reader<'_> {
    fn close_line(&mut self) -> Read<()> {
        if std::mem::take(&mut self.is_open) { self.cursor.end_line() } else { Ok(()) }
    }

    fn tuple(&mut self, tuple: &Tuple, layout: &Layout, after: usize) -> Read {
        let mut trees = vec![None; tuple.fields.len()];
        for field in &tuple.fields {
            field.slots().for_each(|slot| self.env.numbers[slot] = UNKNOWN);
        }
        for line in &layout.lines {
            self.is_open = true;
            for (place, word) in line.iter().enumerate() {
                let later: usize = line[place + 1..].iter().map(word_count).sum();
                let after = later + if layout.is_inline { after } else { 0 };
                self.word(tuple, word, &mut trees, after)?;
            }
            if !layout.is_inline {
                self.close_line()?;
            }
        }
        // A field that the layout leaves out is fine where its bounds leave no choice.
        for &at in &tuple.order {
            if let (None, Shape::Atom(bounds, _)) = (&trees[at], &tuple.fields[at].shape)
                && let Some((value, _)) =
                    bounds.eval(&self.env.numbers).ok().filter(|(a, b)| a == b)
            {
                self.env.bind(&tuple.fields[at], trees[at].insert(ChoiceTree::Int(value)));
            }
        }
        let trees = trees.into_iter().collect::<Option<_>>();
        trees.map(ChoiceTree::List).ok_or_else(space::incomplete_layout)
    }

    fn word(
        &mut self,
        tuple: &Tuple,
        word: &Word,
        trees: &mut [Option<ChoiceTree>],
        after: usize,
    ) -> Read<()> {
        let (at, form) = match *word {
            Word::Literal(ref literal) => return self.literal(literal),
            Word::Length(at) => (at, None),
            Word::Value(at, form) => (at, Some(form)),
        };
        let field = &tuple.fields[at];
        let named = |why| match field.name.as_str() {
            "" => why,
            name => space::in_argument(name, why),
        };
        let known = usize::try_from(self.env.numbers[field.slot]).ok();
        let known = known.filter(|_| !field.shape.is_scalar());
        let number = if let Some(form) = form {
            let tree = self.value(&field.shape, known, form, after).map_err(named)?;
            self.env.bind(field, &tree);
            measure(&field.shape, trees[at].insert(tree))
        } else {
            self.cursor.skip_blank_lines();
            self.is_open = true;
            let length = self.cursor.word().parse().ok().filter(|&length: &i64| length >= 0);
            let length = length.ok_or_else(|| named(space::length_missing()))?;
            self.env.numbers[field.slot] = length.into();
            length
        };
        if let Some(known) = known.filter(|&known| known as i64 != number) {
            let (actual, written) =
                if form.is_some() { (number, known as i64) } else { (known as i64, number) };
            return Err(named(space::wrong_length(actual, written)));
        }
        if let Some(count) = field.shape.count().filter(|_| !field.shape.is_formatted()) {
            self.imply(tuple, trees, count, number);
        }
        if let (Shape::List(grid), Some(tree)) = (&field.shape, &trees[at])
            && let Some(width) = &grid.width
        {
            let columns = tree.item(0).len() as i64;
            self.imply(tuple, trees, &width.bounds, columns);
        }
        Ok(())
    }

    /// Gives a value to the field that `count` is made of, if that has none yet.
    fn imply(&mut self, tuple: &Tuple, trees: &mut [Option<ChoiceTree>], count: &Bounds, len: i64) {
        let [slot] = count.low.slots()[..] else { return };
        let Some(at) = tuple.fields.iter().position(|field| field.slot == slot) else { return };
        if trees[at].is_some() || !matches!(tuple.fields[at].shape, Shape::Atom(..)) {
            return;
        }
        let mut gives_len = |value: &i64| {
            self.env.numbers[slot] = (*value).into();
            count.low.eval(&self.env.numbers) == Some(len.into())
        };
        let guesses = [len, len.saturating_add(1), len - 1, len / 2];
        let value = guesses.into_iter().find(&mut gives_len).unwrap_or(len);
        self.env.numbers[slot] = value.into();
        let value = Value::from(value);
        trees[at] = recognize::tree(&tuple.fields[at].shape, &value).ok();
    }

    fn literal(&mut self, literal: &str) -> Read<()> {
        self.is_open = true;
        for wanted in literal.split_whitespace() {
            self.cursor.skip_blank_lines();
            if self.cursor.word() != wanted {
                return Err(space::literal_missing(literal));
            }
        }
        Ok(())
    }
}

fn word_count(word: &Word) -> usize {
    if let Word::Literal(text) = word { text.split_whitespace().count() } else { 1 }
}
