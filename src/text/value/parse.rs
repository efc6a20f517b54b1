//! Reads JSON, and the Python spellings that people paste from statements.

use std::collections::HashSet;

use super::{Int, Value};
use crate::message::{Message, text};
use crate::text::display::{safe, truncate};

const MAX_DEPTH: usize = 200;

/// Why a text is not a value. The caller adds the file's name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ValueError {
    pub line: usize,
    /// It counts characters, from 1.
    pub column: usize,
    pub cause: Message,
    pub fix: Message,
}

impl From<ValueError> for Message {
    fn from(ValueError { line, column, cause, fix }: ValueError) -> Self {
        text::bad_value(line, column, cause, fix)
    }
}

impl std::fmt::Display for ValueError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Message::from(self.clone()).fmt(f)
    }
}

type Parsed<T> = Result<T, ValueError>;

pub fn one(text: &str) -> Parsed<Value> {
    let mut parser = Parser { text, at: 0 };
    let value = parser.value(0)?;
    parser.skip_space();
    match parser.peek() {
        None => Ok(value),
        Some(_) => parser.fail(text::text_after_value(), text::write_one_value()),
    }
}

pub fn all(text: &str) -> Parsed<Vec<Value>> {
    let mut parser = Parser { text, at: 0 };
    let mut values = Vec::new();
    parser.skip_space();
    while parser.peek().is_some() {
        values.push(parser.value(0)?);
        let end = parser.at;
        parser.skip_space();
        if parser.peek().is_some() && !text[end..parser.at].contains('\n') {
            return parser.fail(text::text_after_value(), text::one_argument_a_line());
        }
    }
    Ok(values)
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    /// Text that is copied from a page has no-break spaces, so every kind of space counts.
    fn skip_space(&mut self) {
        if !self.peek().is_some_and(|b| b.is_ascii_graphic()) {
            self.at = self.text.len() - self.rest().trim_start().len();
        }
    }

    fn fail<T>(&self, cause: Message, fix: Message) -> Parsed<T> {
        self.fail_at(self.at, cause, fix)
    }

    #[cold]
    fn fail_at<T>(&self, at: usize, cause: Message, fix: Message) -> Parsed<T> {
        let before = &self.text[..at];
        Err(ValueError {
            line: before.matches('\n').count() + 1,
            column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
            cause,
            fix,
        })
    }

    fn value(&mut self, depth: usize) -> Parsed<Value> {
        self.skip_space();
        match self.peek() {
            Some(b'[' | b'(' | b'{') if depth == MAX_DEPTH => {
                self.fail(text::nested_too_deep(MAX_DEPTH), text::flatten_value())
            }
            Some(b'[') => Ok(Value::List(self.items(b']', |p| p.value(depth + 1))?.0)),
            Some(b'(') => {
                let (mut items, comma) = self.items(b')', |p| p.value(depth + 1))?;
                // As in Python, `(1)` is 1 and `(1,)` is a tuple.
                Ok(if items.len() == 1 && !comma { items.remove(0) } else { Value::List(items) })
            }
            Some(b'{') => {
                let mut keys = HashSet::new();
                Ok(Value::Map(self.items(b'}', |p| p.entry(&mut keys, depth + 1))?.0))
            }
            Some(quote @ (b'"' | b'\'')) => self.string(quote).map(Value::Str),
            _ => self.word(),
        }
    }

    /// The items up to `close`, and whether a comma follows the last.
    fn items<T>(
        &mut self,
        close: u8,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<(Vec<T>, bool)> {
        let open = self.at;
        self.at += 1;
        let (mut items, mut comma) = (Vec::new(), false);
        loop {
            self.skip_space();
            if self.eat(close) {
                return Ok((items, comma));
            }
            let close = char::from(close);
            if self.peek().is_none() {
                return self.fail_at(open, text::unclosed_bracket(), text::add_bracket(close));
            }
            if !items.is_empty() && !comma {
                return self.fail(text::expected_comma(close), text::separate_items());
            }
            items.push(item(self)?);
            self.skip_space();
            comma = self.eat(b',');
        }
    }

    fn entry(&mut self, keys: &mut HashSet<String>, depth: usize) -> Parsed<(String, Value)> {
        let start = self.at;
        let key = match self.value(depth)? {
            Value::Str(key) => key,
            // Python's `json.dumps` also makes a string of such a key.
            Value::Int(n) => n.to_string(),
            _ => return self.fail_at(start, text::key_not_a_string(), text::quote_key()),
        };
        self.skip_space();
        if !self.eat(b':') {
            return self.fail(text::expected_colon(), text::write_map());
        }
        if !keys.insert(key.clone()) {
            return self.fail_at(start, text::repeated_key(), text::remove_one_key());
        }
        Ok((key, self.value(depth)?))
    }

    fn string(&mut self, quote: u8) -> Parsed<String> {
        let open = self.at;
        self.at += 1;
        let mut string = String::new();
        loop {
            let rest = self.rest();
            let plain = memchr::memchr3(quote, b'\\', b'\n', rest.as_bytes()).unwrap_or(rest.len());
            string.push_str(&rest[..plain]);
            self.at += plain;
            if self.eat(quote) {
                return Ok(string);
            }
            if self.peek() != Some(b'\\') {
                return self.fail_at(open, text::unclosed_string(), text::close_string());
            }
            let start = self.at;
            let Some(c) = self.escape() else {
                return self.fail_at(start, text::bad_escape(), text::write_escape());
            };
            string.push(c);
        }
    }

    fn escape(&mut self) -> Option<char> {
        let letter = *self.rest().as_bytes().get(1).filter(|b| b.is_ascii())?;
        self.at += 2;
        match letter {
            b'"' | b'\'' | b'\\' | b'/' => Some(char::from(letter)),
            b'n' => Some('\n'),
            b'r' => Some('\r'),
            b't' => Some('\t'),
            b'b' => Some('\x08'),
            b'f' => Some('\x0c'),
            b'x' => char::from_u32(self.hex(2)?),
            b'U' => char::from_u32(self.hex(8)?),
            b'u' => match self.hex(4)? {
                high @ 0xd800..0xdc00 if self.eat(b'\\') && self.eat(b'u') => {
                    char::decode_utf16([high as u16, self.hex(4)? as u16]).next()?.ok()
                }
                code => char::from_u32(code),
            },
            _ => None,
        }
    }

    fn hex(&mut self, len: usize) -> Option<u32> {
        let digits = self.rest().get(..len)?;
        self.at += len;
        digits.chars().try_fold(0, |code, c| Some(code * 16 + c.to_digit(16)?))
    }

    /// A number or a keyword.
    fn word(&mut self) -> Parsed<Value> {
        let rest = self.rest();
        let ends = |c: char| matches!(c, ',' | ']' | ')' | '}' | ':') || c.is_whitespace();
        let word = &rest[..rest.find(ends).unwrap_or(rest.len())];
        let Some(value) = number(word).or_else(|| keyword(word)) else {
            let (cause, fix) = explain(word);
            return self.fail(cause, fix);
        };
        self.at += word.len();
        Ok(value)
    }
}

fn keyword(word: &str) -> Option<Value> {
    Some(match word {
        "null" | "None" => Value::Null,
        "true" | "True" => Value::Bool(true),
        "false" | "False" => Value::Bool(false),
        "NaN" | "nan" => Value::Float(f64::NAN),
        "Infinity" | "inf" => Value::Float(f64::INFINITY),
        "-Infinity" | "-inf" => Value::Float(f64::NEG_INFINITY),
        _ => return None,
    })
}

fn number(word: &str) -> Option<Value> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    match digits.as_bytes() {
        // `007` is far more likely a string that lost its quotes than the number 7.
        [b'0', b'0'..=b'9', ..] => None,
        bytes @ [b'0'..=b'9', ..] if bytes.iter().all(u8::is_ascii_digit) => {
            let big = |_| Int::Big(word.trim_start_matches('+').into());
            Some(Value::Int(word.parse().map_or_else(big, Int::Small)))
        }
        [b'0'..=b'9' | b'.', ..] => word.parse().ok().map(Value::Float),
        _ => None,
    }
}

/// The cause and the fix for a word that is no value.
fn explain(word: &str) -> (Message, Message) {
    let shown = truncate(&safe(word), 30).into_owned();
    let lowercase = word.to_lowercase();
    if word.is_empty() {
        (text::missing_value(), text::write_a_value())
    } else if word.starts_with(['“', '”', '‘', '’']) {
        (text::curly_quote(), text::use_straight_quotes())
    } else if word.starts_with('−') {
        (text::typographic_minus(), text::use_hyphen())
    } else if keyword(&lowercase).is_some() {
        (text::not_a_value(&shown), text::write_keyword(lowercase, &shown))
    } else {
        (text::not_a_value(&shown), text::quote_string(&shown))
    }
}
