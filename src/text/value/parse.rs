//! Reads JSON, and the Python spellings that people paste from statements.

use std::collections::HashSet;

use super::{Int, Value};
use crate::text::display::{safe, truncate};

const MAX_DEPTH: usize = 200;

/// Why a text is not a value. The caller adds the file's name.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}; {fix}")]
pub struct ValueError {
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    pub cause: String,
    pub fix: String,
}

type Parsed<T> = Result<T, ValueError>;

pub fn one(text: &str) -> Parsed<Value> {
    let mut parser = Parser { text, at: 0 };
    let value = parser.value(0)?;
    parser.skip_space();
    match parser.peek() {
        None => Ok(value),
        Some(_) => parser.fail("more text follows the value", "write one value, or a list: [1, 2]"),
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
            let fix = "write each argument on a line of its own, and a list as [1, 2]";
            return parser.fail("more text follows the value", fix);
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

    fn fail<T>(&self, cause: &str, fix: &str) -> Parsed<T> {
        self.fail_at(self.at, cause, fix)
    }

    #[cold]
    fn fail_at<T>(&self, at: usize, cause: &str, fix: &str) -> Parsed<T> {
        let before = &self.text[..at];
        Err(ValueError {
            line: before.matches('\n').count() + 1,
            column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
            cause: cause.to_owned(),
            fix: fix.to_owned(),
        })
    }

    fn value(&mut self, depth: usize) -> Parsed<Value> {
        self.skip_space();
        match self.peek() {
            Some(b'[' | b'(' | b'{') if depth == MAX_DEPTH => {
                self.fail(&format!("values nest more than {MAX_DEPTH} deep"), "flatten the value")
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
                let fix = format!("add `{close}`");
                return self.fail_at(open, "this bracket is never closed", &fix);
            }
            if !items.is_empty() && !comma {
                let cause = format!("expected `,` or `{close}`");
                return self.fail(&cause, "put a comma between items, and close each bracket");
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
            // As Python's `json.dumps` writes such a key.
            Value::Int(n) => n.to_string(),
            _ => return self.fail_at(start, "this key is not a string", "put it in quotes"),
        };
        self.skip_space();
        if !self.eat(b':') {
            return self.fail("expected `:`", "write a map as {\"key\": 1}, and a set as [1, 2]");
        }
        if !keys.insert(key.clone()) {
            return self.fail_at(start, "this key appears twice", "remove one of them");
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
                let fix = "add the closing quote, and write a line break as \\n";
                return self.fail_at(open, "this string does not end on its line", fix);
            }
            let start = self.at;
            let Some(c) = self.escape() else {
                let fix = "write a backslash as \\\\, and a character as itself or \\uXXXX";
                return self.fail_at(start, "this escape names no character", fix);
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
            return self.fail(&cause, &fix);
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
fn explain(word: &str) -> (String, String) {
    let shown = truncate(&safe(word), 30).into_owned();
    if word.is_empty() {
        ("a value is missing".into(), "write one, such as 4, \"text\" or [1, 2]".into())
    } else if word.starts_with(['“', '”', '‘', '’']) {
        ("this is a curly quote".into(), "use straight quotes (\")".into())
    } else if word.starts_with('−') {
        ("this is a typographic minus sign".into(), "use a hyphen (-)".into())
    } else if keyword(&word.to_lowercase()).is_some() {
        let fix = format!("write {}, or \"{shown}\" for a string", word.to_lowercase());
        (format!("`{shown}` is not a value"), fix)
    } else {
        (format!("`{shown}` is not a value"), format!("a string needs quotes: \"{shown}\""))
    }
}
