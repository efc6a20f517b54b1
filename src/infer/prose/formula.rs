//! Parses one expression of a sentence, such as `2 * 10^5`, `nums[i].length` or `info의 길이`.

use std::ops::Range;

use super::tokens::{COMPARISONS, Kind, Token, begins_at, is_at};
use crate::infer::expr::{Expr, Operator};

const MOST_DEPTH: usize = 12;
const MOST_TOKENS: usize = 60;

/// A value that a sentence speaks of.
#[derive(Debug, Clone, PartialEq)]
pub struct Reference {
    pub name: String,
    /// Whether the subject is a noun, such as "each height". Its name then only tells it from others.
    pub is_noun: bool,
    /// Each index as it is written. It is empty where words such as "each item" stand for it.
    pub indices: Vec<String>,
    pub measure: Measure,
    /// The index of its sentence, which tells the values apart that have one name.
    pub sentence: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Itself,
    Length,
    /// `|x|`, which is a length or an absolute value.
    Bars,
    /// How many there are of it.
    Count,
    /// Both the number of rows and their length.
    Sides,
    Sum,
    /// How many digits a number has.
    Digits,
}

impl Reference {
    pub fn new(name: impl Into<String>, measure: Measure) -> Self {
        Self { name: name.into(), is_noun: false, indices: Vec::new(), measure, sentence: None }
    }

    /// The noun that ends at this token of its sentence.
    pub fn noun(end: usize) -> Self {
        Self { is_noun: true, ..Self::new(format!("noun {end}"), Measure::Itself) }
    }

    /// Whether it stands in one of these sentences, or in none.
    pub fn is_within(&self, sentences: &Range<usize>) -> bool {
        self.sentence.is_none_or(|at| sentences.contains(&at))
    }

    /// Whether it means the value that is declared as `name`, which may have an index, as `x_1` does.
    pub fn is_named(&self, name: &str) -> bool {
        match name.strip_prefix(&self.name).and_then(|rest| rest.strip_prefix('_')) {
            Some(index) => self.indices.iter().any(|own| own == index || own == "i"),
            None => self.name == name,
        }
    }
}

pub type Formula = Expr<Reference>;

/// The longest expression that begins at `start`, and where it ends.
pub fn expression(tokens: &[Token], start: usize) -> Option<(Formula, usize)> {
    let mut parser = Parser::new(tokens, start);
    Some((parser.sum()?, parser.at))
}

/// The name that begins at `start` with its indices and its measure, and where that ends.
pub fn reference(tokens: &[Token], start: usize) -> Option<(Reference, usize)> {
    let mut parser = Parser::new(tokens, start);
    Some((parser.reference()?, parser.at))
}

/// The index after the bracket that closes the one at `open`.
pub fn after_brackets(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    let length = tokens.get(open..)?.iter().take(MOST_TOKENS).position(|token| {
        depth += i32::from(token.is("( [ {")) - i32::from(token.is(") ] }"));
        depth <= 0
    })?;
    (length > 0).then_some(open + length + 1)
}

struct Parser<'a> {
    tokens: &'a [Token],
    at: usize,
    depth: usize,
    /// A failed attempt is undone, so this bounds the work on brackets that never close.
    steps_left: usize,
}

impl<'a> Parser<'a> {
    fn new(tokens: &'a [Token], start: usize) -> Self {
        let tokens = &tokens[..tokens.len().min(start + MOST_TOKENS)];
        Self { tokens, at: start, depth: 0, steps_left: 4 * MOST_TOKENS }
    }

    fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.at)
    }

    fn take(&mut self, list: &str) -> bool {
        let is_there = is_at(self.tokens, self.at, list);
        self.at += usize::from(is_there);
        is_there
    }

    fn take_glued(&mut self, list: &str) -> bool {
        self.peek().is_some_and(|it| it.is_glued) && self.take(list)
    }

    /// Runs `parse`, and goes back to where it began if it fails.
    fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        self.steps_left = self.steps_left.checked_sub(1)?;
        self.depth += 1;
        let parsed = if self.depth <= MOST_DEPTH { parse(self) } else { None };
        self.depth -= 1;
        if parsed.is_none() {
            self.at = start;
        }
        parsed
    }

    fn operator(&mut self, signs: &[(&str, Operator)]) -> Option<Operator> {
        signs.iter().find(|(sign, _)| self.take(sign)).map(|(_, operator)| *operator)
    }

    fn sum(&mut self) -> Option<Formula> {
        let signs = [("+", Operator::Add), ("-", Operator::Sub)];
        let mut sum = self.attempt(Self::series).or_else(|| self.product())?;
        // After "a의 원소는", a minus is the sign of a bound.
        let has_ended = |it: &Self| it.tokens[it.at - 1].text.ends_with(['은', '는', '가']);
        while !has_ended(self)
            && let Some((operator, term)) =
                self.attempt(|it| Some((it.operator(&signs)?, it.product()?)))
        {
            sum = Expr::binary(operator, sum, term);
        }
        Some(sum)
    }

    /// `a_1 + a_2 + … + a_n`.
    fn series(&mut self) -> Option<Formula> {
        let first = self.reference().filter(|it| !it.indices.is_empty())?;
        let mut has_dots = false;
        while self.take("+") {
            if self.take("…") {
                has_dots = true;
            } else {
                self.reference().filter(|it| it.name == first.name)?;
            }
        }
        has_dots.then(|| Expr::Var(Reference::new(first.name, Measure::Sum)))
    }

    fn product(&mut self) -> Option<Formula> {
        let signs = [("*", Operator::Mul), ("/", Operator::Div), ("%", Operator::Rem)];
        let mut product = self.power()?;
        while let Some((operator, factor)) = self
            .attempt(|it| Some((it.operator(&signs)?, it.power()?)))
            .or_else(|| self.attempt(|it| Some((Operator::Mul, it.implied_factor(&product)?))))
        {
            product = Expr::binary(operator, product, factor);
        }
        Some(product)
    }

    /// The second factor of `2n`, `n(n-1)` or `2 x 10^5`.
    fn implied_factor(&mut self, first: &Formula) -> Option<Formula> {
        let (next, previous) = (self.peek()?, &self.tokens[self.at - 1]);
        let is_number = first.as_real().is_some();
        let before_number = self.tokens.get(self.at + 1).is_some_and(|it| it.kind == Kind::Number);
        if is_number && before_number && ["x", "X"].contains(&&*next.text) {
            self.at += 1;
            return self.power();
        }
        if next.is("(") && next.is_glued {
            return self.power().filter(|factor| matches!(factor, Expr::Binary(..)));
        }
        let is_near = next.is_glued || (next.in_math && previous.in_math);
        (is_number && is_near && next.kind == Kind::Name).then(|| self.power())?
    }

    fn power(&mut self) -> Option<Formula> {
        if let Some(inner) = self.attempt(|it| it.take("-").then(|| it.power())?) {
            return Some(inner.negated());
        }
        let mut base = self.attempt(Self::term)?;
        if let Some(exponent) = self.attempt(|it| it.take("^").then(|| it.power())?) {
            base = Expr::binary(Operator::Pow, base, exponent);
        }
        if base.as_var().is_some() && self.take_glued("!") {
            base = Expr::Factorial(base.into());
        }
        self.skip_remark();
        Some(base)
    }

    /// Skips what a bracket explains, as in `n (= the height) ≤ 50`.
    fn skip_remark(&mut self) {
        let end = after_brackets(self.tokens, self.at).filter(|_| is_at(self.tokens, self.at, "("));
        let Some(end) = end else { return };
        let inside = &self.tokens[self.at + 1..end];
        let is_words =
            inside.iter().any(Token::is_korean) && !inside.iter().any(|it| it.kind == Kind::Number);
        if inside[0].is("=") || (is_words && !inside.iter().any(|it| it.is(COMPARISONS))) {
            self.at = end;
        }
    }

    fn term(&mut self) -> Option<Formula> {
        let token = self.peek()?;
        if token.kind == Kind::Number {
            self.at += 1;
            return token.text.parse().map(Expr::Const).ok().or(token
                .text
                .parse()
                .map(Expr::real)
                .ok());
        }
        if self.take("( {") {
            let inner = self.sum()?;
            return self.take(") }").then_some(inner);
        }
        if self.take("|") {
            let inner = self.sum()?;
            return self.take("|").then(|| match inner {
                Expr::Var(it) => Expr::Var(Reference { measure: Measure::Bars, ..it }),
                inner => Expr::Abs(inner.into()),
            });
        }
        if token.is("min max abs") && is_at(self.tokens, self.at + 1, "(") {
            self.at += 2;
            let first = self.sum()?;
            let whole = if token.is("abs") {
                Expr::Abs(first.into())
            } else {
                let operator = if token.is("min") { Operator::Min } else { Operator::Max };
                Expr::binary(operator, first, self.take(",").then(|| self.sum())??)
            };
            return self.take(")").then_some(whole);
        }
        self.reference().map(Expr::Var)
    }

    fn reference(&mut self) -> Option<Reference> {
        if let Some(measured) = self.attempt(Self::measured) {
            return Some(measured);
        }
        let token = self.peek().filter(|it| it.kind == Kind::Name)?;
        let mut reference = Reference::new(&token.text, Measure::Itself);
        self.at += 1;
        while self.take_glued("'") {
            reference.name.push('\'');
        }
        while let Some(index) = self.attempt(Self::index) {
            reference.indices.push(index);
        }
        if let Some(member) =
            self.attempt(|it| it.take_glued(".").then(|| it.peek().filter(|it| it.is_glued))?)
        {
            self.at += 1;
            match member.text.as_str() {
                "length" | "size" => reference.measure = Measure::Length,
                "val" => {}
                part => reference.name += &format!("_{part}"),
            }
            self.attempt(|it| (it.take_glued("(") && it.take(")")).then_some(()));
        }
        self.korean_suffix(&mut reference);
        Some(reference)
    }

    /// `len(a)`, `sum(a)`, `∑_{i=1}^n a_i`, "length of the string s" or "sum of n".
    fn measured(&mut self) -> Option<Reference> {
        let word = self.peek().filter(|it| it.is("len length lengths size sum ∑"))?;
        let measure = if word.is("sum ∑") { Measure::Sum } else { Measure::Length };
        self.at += 1;
        if word.is("∑") {
            while self.take("_ ^") {
                self.at = after_brackets(self.tokens, self.at).unwrap_or(self.at + 1);
            }
        } else if !is_at(self.tokens, self.at, "(") {
            if !self.take("of") {
                return None;
            }
            while self.take("the all each string strings array list values of lengths") {}
        }
        let Expr::Var(inner) = self.term()? else { return None };
        Some(Reference { measure, ..inner })
    }

    fn index(&mut self) -> Option<String> {
        let is_subscript = self.take_glued("_");
        let next = self.peek().filter(|it| is_subscript || (it.is_glued && it.is("[")))?;
        let (start, end) = match after_brackets(self.tokens, self.at).filter(|_| next.is("[ {")) {
            Some(end) => (self.at + 1, end - 1),
            None if next.kind != Kind::Sign => (self.at, self.at + 1),
            None => return None,
        };
        self.at = if start > self.at { end + 1 } else { end };
        Some(self.tokens[start..end].iter().map(|it| it.text.as_str()).collect())
    }

    /// Reads the rest of `a의 각 원소의 길이`.
    fn korean_suffix(&mut self, reference: &mut Reference) {
        let start = self.at;
        self.take("배열 문자열");
        if !self.take("의 배열의 문자열의") && !begins_at(self.tokens, self.at, "길이 원소")
        {
            self.at = start;
            return;
        }
        let (mut has_rows, mut has_columns, mut end) = (false, false, start);
        while let Some(word) = self.peek().filter(|it| it.is_korean()) {
            self.at += 1;
            if word.begins("길이 크기 개수") {
                reference.measure =
                    if has_rows && has_columns { Measure::Sides } else { Measure::Length };
                if word.begins("개수") && reference.indices.last().is_some_and(String::is_empty) {
                    reference.indices.pop();
                } else if has_columns && !has_rows {
                    reference.indices.push(String::new());
                }
                end = self.at;
                break;
            } else if word.begins("총합 합") {
                (reference.measure, end) = (Measure::Sum, self.at);
                break;
            } else if word.begins("원소 요소 값") {
                reference.indices.push(String::new());
                end = self.at;
                if word.text.ends_with(['은', '는', '가']) {
                    break;
                }
            } else if word.begins("행 세로 열 가로") {
                has_rows |= word.begins("행 세로");
                has_columns |= word.begins("열 가로");
                self.skip_remark();
            } else if word.is("각") && begins_at(self.tokens, self.at, "행 문자열") {
                reference.indices.push(String::new());
                self.at += 1;
                end = self.at;
            } else if !word.is("각 모든") {
                break;
            }
        }
        self.at = end;
    }
}
