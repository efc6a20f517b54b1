//! Reads an input by a layout.

use super::{Count, Item, Line, Lines};
use crate::infer::expr::Expr;
use crate::text::value::Value;

#[derive(Debug, Clone)]
pub struct Reader<'a> {
    pub rest: &'a Lines<'a>,
    /// The single values that are in scope. Those that are no integers are `None`.
    pub scalars: Vec<Option<i64>>,
}

/// The value of a count, where `own` are the words of the line that it is on.
pub fn amount(count: &Expr<usize>, scalars: &[Option<i64>], own: &[&str]) -> Option<usize> {
    let value_of = |&slot: &usize| match scalars.get(slot) {
        Some(value) => value.map(i128::from),
        None => own.get(slot - scalars.len())?.parse().ok(),
    };
    count.eval(&value_of)?.try_into().ok()
}

impl<'a> Reader<'a> {
    pub fn new(lines: &'a Lines<'a>) -> Self {
        Self { rest: lines, scalars: Vec::new() }
    }

    /// A value for each single value, list and repeat of `items`. Every word stays a string.
    pub fn read(&mut self, items: &[Item]) -> Option<Vec<Value>> {
        let mut values = Vec::new();
        for item in items {
            match item {
                Item::Line(line) => self.line(line, &mut values)?,
                Item::Repeat { count, terminator, body } => {
                    values.push(Value::List(self.repeat(count, terminator.as_deref(), body)?));
                }
            }
        }
        Some(values)
    }

    fn line(&mut self, line: &Line, values: &mut Vec<Value>) -> Option<()> {
        let word = |word: &&str| Value::Str((*word).into());
        if let Line::Words { scalars: 0, list: Some(Count::Of(count)) } = line
            && amount(count, &self.scalars, &[]) == Some(0)
        {
            // An empty list has a blank line or none.
            values.push(Value::List(Vec::new()));
            return Some(());
        }
        let words = self.rest.split_off_first()?;
        match line {
            Line::Text => values.push(Value::Str(words.join(" "))),
            Line::Tagged => values.push(Value::List(words.iter().map(word).collect())),
            Line::Words { scalars, list } => {
                let (singles, items) = words.split_at_checked(*scalars)?;
                self.scalars.extend(singles.iter().map(|it| it.parse().ok()));
                let expected = match list {
                    None => 0,
                    Some(Count::Open) => items.len(),
                    Some(Count::Of(count)) => amount(count, &self.scalars, &[])?,
                };
                if items.len() != expected {
                    return None;
                }
                values.extend(singles.iter().map(word));
                values
                    .extend(list.is_some().then(|| Value::List(items.iter().map(word).collect())));
            }
        }
        Some(())
    }

    fn repeat(
        &mut self,
        count: &Count,
        terminator: Option<&str>,
        body: &[Item],
    ) -> Option<Vec<Value>> {
        let count = match count {
            Count::Of(count) => {
                Some(amount(count, &self.scalars, &[]).filter(|&it| it <= self.rest.len())?)
            }
            Count::Open => None,
        };
        let (mut rounds, outside) = (Vec::new(), self.scalars.len());
        while count.is_none_or(|count| rounds.len() < count) {
            let lines_left = self.rest.len();
            match (terminator, self.rest.first()) {
                (Some(terminator), Some(line))
                    if terminator.split(' ').eq(line.iter().copied()) =>
                {
                    self.rest = &self.rest[1..];
                    break;
                }
                (None, None) if count.is_none() => break,
                _ => {}
            }
            let mut values = self.read(body)?;
            self.scalars.truncate(outside);
            if self.rest.len() == lines_left {
                return None;
            }
            rounds.push(if values.len() == 1 { values.remove(0) } else { Value::List(values) });
        }
        Some(rounds)
    }
}
