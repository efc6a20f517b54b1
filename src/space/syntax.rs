//! Reads a line of `[input]` into a tree of calls, ranges, arithmetic and comparisons.

use std::ops::Range;

use super::error::{Fallible, error_at};
use super::term::{Argument, Comparison, Kind, Operator, Term};
use crate::message::{Message, space};

/// These limits keep the recursive walks over a term from overflowing the stack.
const MOST_DEPTH: usize = 32;
const MOST_OPERATORS: usize = 200;

/// A longer spelling comes before one that it starts with.
const COMPARISONS: [(&str, Comparison); 9] = [
    ("<=", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("==", Comparison::Equal),
    ("!=", Comparison::Differs),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
    ("≤", Comparison::AtMost),
    ("≥", Comparison::AtLeast),
    ("≠", Comparison::Differs),
];

/// The operators that group to the left, from those that bind least.
const OPERATORS: [&[(&str, Operator)]; 2] = [
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)],
];

pub fn parse(text: &str) -> Fallible<Term> {
    let mut parser = Parser { text, at: 0, depth: 0, operators: 0 };
    let term = parser.range()?;
    if parser.rest().is_empty() { Ok(term) } else { parser.expected(space::expected_line_end()) }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
    operators: usize,
}

impl<'a> Parser<'a> {
    fn rest(&mut self) -> &'a str {
        let rest = self.text[self.at..].trim_start();
        self.at = self.text.len() - rest.len();
        rest
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        self.at += if found { token.len() } else { 0 };
        found
    }

    fn expected<T>(&mut self, message: Message) -> Fallible<T> {
        let next = self.rest().chars().next().map_or(0, char::len_utf8);
        error_at(&(self.at..self.at + next), message)
    }

    fn range(&mut self) -> Fallible<Term> {
        let low = self.either()?;
        if !self.eat("..=") && !self.eat("..") {
            return Ok(low);
        }
        let high = self.chain(0)?;
        Ok(Term { span: low.span.start..high.span.end, kind: Kind::Range(Box::new([low, high])) })
    }

    /// Reads `word`, unless it is only the start of a name, or a name that nothing follows.
    fn keyword(&mut self, word: &str) -> bool {
        let found = self.rest().strip_prefix(word).is_some_and(|rest| {
            let starts_term =
                |c| is_in_name(c) || "('\"[".contains(c) || (c == '-' && word != "not");
            !rest.starts_with(is_in_name) && rest.trim_start().starts_with(starts_term)
        });
        found && self.eat(word)
    }

    fn either(&mut self) -> Fallible<Term> {
        self.joined("or", Kind::Or, |parser| parser.joined("and", Kind::And, Self::negation))
    }

    fn joined(
        &mut self,
        word: &str,
        kind: fn(Vec<Term>) -> Kind,
        part: fn(&mut Self) -> Fallible<Term>,
    ) -> Fallible<Term> {
        let mut terms = vec![part(self)?];
        while self.keyword(word) {
            self.count_operator(&(self.at - word.len()..self.at))?;
            terms.push(part(self)?);
        }
        Ok(if terms.len() == 1 {
            terms.remove(0)
        } else {
            Term { span: span_of(&terms), kind: kind(terms) }
        })
    }

    fn negation(&mut self) -> Fallible<Term> {
        let start = self.text.len() - self.rest().len();
        let mut is_negated = false;
        while self.keyword("not") {
            is_negated = !is_negated;
        }
        let term = self.comparisons()?;
        let span = start..term.span.end;
        Ok(if is_negated { Term { span, kind: Kind::Not(Box::new(term)) } } else { term })
    }

    fn comparisons(&mut self) -> Fallible<Term> {
        let (mut terms, mut comparisons) = (vec![self.chain(0)?], Vec::new());
        while let Some((sign, comparison)) =
            COMPARISONS.into_iter().find(|(sign, _)| self.eat(sign))
        {
            self.count_operator(&(self.at - sign.len()..self.at))?;
            comparisons.push(comparison);
            terms.push(self.chain(0)?);
        }
        if comparisons.is_empty() {
            return Ok(terms.remove(0));
        }
        Ok(Term { span: span_of(&terms), kind: Kind::Chain(terms, comparisons) })
    }

    /// Operators of one precedence, which group to the left.
    fn chain(&mut self, level: usize) -> Fallible<Term> {
        let Some(operators) = OPERATORS.get(level) else { return self.signed() };
        let mut term = self.chain(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.eat(sign)) {
            let right = self.chain(level + 1)?;
            term = self.binary(operator, term, right)?;
        }
        Ok(term)
    }

    fn signed(&mut self) -> Fallible<Term> {
        self.depth += 1;
        if self.depth > MOST_DEPTH {
            return error_at(&(self.at..self.at), space::too_deep(MOST_DEPTH));
        }
        let start = self.text.len() - self.rest().len();
        let term = if self.eat("-") {
            match self.signed()? {
                Term { span, kind: Kind::Number(digits) } if !digits.starts_with('-') => {
                    Term { span: start..span.end, kind: Kind::Number(format!("-{digits}")) }
                }
                term => self.binary(
                    Operator::Subtract,
                    Term { span: start..start, kind: Kind::Number("0".into()) },
                    term,
                )?,
            }
        } else {
            let mut base = self.atom()?;
            let rest = self.rest();
            if (!rest.starts_with("!=") || rest.starts_with("!==")) && self.eat("!") {
                let unused = Term { span: self.at..self.at, kind: Kind::Number("0".into()) };
                base = self.binary(Operator::Factorial, base, unused)?;
            }
            if self.eat("^") || self.eat("**") {
                let exponent = self.signed()?;
                self.binary(Operator::Power, base, exponent)?
            } else {
                base
            }
        };
        self.depth -= 1;
        Ok(term)
    }

    fn binary(&mut self, operator: Operator, left: Term, right: Term) -> Fallible<Term> {
        let span = left.span.start..right.span.end;
        self.count_operator(&span)?;
        Ok(Term { span, kind: Kind::Binary(operator, Box::new([left, right])) })
    }

    fn count_operator(&mut self, span: &Range<usize>) -> Fallible<()> {
        self.operators += 1;
        if self.operators > MOST_OPERATORS {
            return error_at(span, space::too_many_operators(MOST_OPERATORS));
        }
        Ok(())
    }

    fn atom(&mut self) -> Fallible<Term> {
        let rest = self.rest();
        let start = self.at;
        let kind = match rest.chars().next() {
            Some('(') => {
                self.at += 1;
                let inner = self.either()?;
                if !self.eat(")") {
                    return self.expected(space::expected_parenthesis());
                }
                inner.kind
            }
            Some('[') => {
                self.at += 1;
                Kind::List(self.arguments("]")?.into_iter().map(|argument| argument.term).collect())
            }
            Some('{') => {
                self.at += 1;
                Kind::Map(self.entries()?)
            }
            Some(quote @ ('\'' | '"')) => {
                let Some((text, _)) = rest[1..].split_once(quote) else {
                    return error_at(&(start..start + 1), space::unclosed_quote());
                };
                self.at += text.len() + 2;
                Kind::Text(text.to_owned())
            }
            Some('0'..='9') => Kind::Number(self.number()),
            Some(c) if is_in_name(c) => match (self.dotted_name().to_owned(), self.at) {
                (name, _) if self.eat("(") => Kind::Call(name, self.arguments(")")?),
                (name, end) => return Ok(Term { span: start..end, kind: Kind::Name(name) }),
            },
            _ => return self.expected(space::expected_term()),
        };
        Ok(Term { span: start..self.at, kind })
    }

    fn number(&mut self) -> String {
        let rest = self.rest().as_bytes();
        let is_digit = |at: usize| rest.get(at).is_some_and(u8::is_ascii_digit);
        let belongs = |at: usize| match rest[at] {
            b'0'..=b'9' | b'_' => true,
            b'.' => is_digit(at + 1),
            b'e' | b'E' => {
                is_digit(at + 1) || (rest.get(at + 1) == Some(&b'-') && is_digit(at + 2))
            }
            b'-' => rest[at - 1].eq_ignore_ascii_case(&b'e'),
            _ => false,
        };
        let len = (0..rest.len()).take_while(|&at| belongs(at)).count();
        self.at += len;
        self.text[self.at - len..self.at].replace('_', "")
    }

    fn name(&mut self) -> &'a str {
        let rest = self.rest();
        let name = &rest[..rest.find(|c| !is_in_name(c)).unwrap_or(rest.len())];
        self.at += name.len();
        name
    }

    fn dotted_name(&mut self) -> &'a str {
        let start = self.at;
        self.name();
        while self.text[self.at..].strip_prefix('.').is_some_and(|it| it.starts_with(is_in_name)) {
            self.at += 1;
            self.name();
        }
        &self.text[start..self.at]
    }

    fn entries(&mut self) -> Fallible<Vec<[Term; 2]>> {
        let mut entries = Vec::new();
        while !self.eat("}") {
            let key = self.chain(0)?;
            if !self.eat(":") {
                return self.expected(space::expected_counts());
            }
            entries.push([key, self.range()?]);
            if !self.eat(",") && !self.rest().starts_with('}') {
                return self.expected(space::expected_comma("}"));
            }
        }
        Ok(entries)
    }

    fn arguments(&mut self, close: &str) -> Fallible<Vec<Argument>> {
        let mut arguments = Vec::new();
        while !self.eat(close) {
            let start = self.at;
            let key = Some(self.name().to_owned())
                .filter(|name| !name.is_empty() && !self.rest().starts_with("==") && self.eat("="));
            if key.is_none() {
                self.at = start;
            }
            let term = self.range()?;
            let text = self.text[term.span.clone()].to_owned();
            arguments.push(Argument { key, span: start..term.span.end, term, text });
            if !self.eat(",") && !self.rest().starts_with(close) {
                return self.expected(space::expected_comma(close));
            }
        }
        Ok(arguments)
    }
}

fn span_of(terms: &[Term]) -> Range<usize> {
    terms[0].span.start..terms[terms.len() - 1].span.end
}

pub fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
