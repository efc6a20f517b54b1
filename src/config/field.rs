//! A value of a TOML file that knows its key and its place.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::{BACKSLASH_HELP, Fault};

#[derive(Clone)]
pub(super) struct Field<'a> {
    pub key: &'a str,
    pub key_span: Range<usize>,
    value: &'a Spanned<DeValue<'a>>,
}

/// The fields of a table, in the order of the file, so that the first fault is reported.
pub(super) fn fields<'a>(table: &'a DeTable<'a>) -> Vec<Field<'a>> {
    let mut fields: Vec<_> = table
        .iter()
        .map(|(key, value)| Field { key: key.get_ref(), key_span: key.span(), value })
        .collect();
    fields.sort_by_key(|field| field.key_span.start);
    fields
}

impl<'a> Field<'a> {
    /// A fault that points at the value.
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(self.value.span(), message)
    }

    /// A fault that points at some bytes of the value's text.
    pub fn fault_within(&self, bytes: Range<usize>, message: impl Into<String>) -> Fault {
        let whole = self.value.span();
        // The text lies between one quote or three. With escapes in it, offsets do not carry over.
        let start = match self.text().map(|text| whole.len() - text.len()) {
            Ok(2) => whole.start + 1,
            Ok(quotes @ (6 | 7)) => whole.start + quotes - 3,
            _ => return self.fault(message),
        };
        Fault::new(start + bytes.start..start + bytes.end, message)
    }

    /// A fault that points at the key.
    pub fn key_fault(&self, message: impl Into<String>) -> Fault {
        Fault::new(self.key_span.clone(), message)
    }

    pub fn unknown_key(&self, known: &[&str]) -> Fault {
        Fault::unknown(self.key_span.clone(), "key", self.key, known)
    }

    fn expected(&self, what: &str) -> Fault {
        let found = self.value.get_ref().type_str();
        self.fault(format!("`{}` takes {what}, not this {found}", self.key))
    }

    pub fn text(&self) -> Result<&'a str, Fault> {
        self.value.get_ref().as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    pub fn flag(&self) -> Result<bool, Fault> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected("true or false"))
    }

    /// Text that names a file or a program.
    pub fn path(&self) -> Result<&'a str, Fault> {
        let text = self.text()?;
        if text.trim().is_empty() {
            return Err(self.fault(format!("`{}` needs a name here", self.key)));
        }
        // "src\new.py" is legal TOML, with a line break in it.
        if text.contains(|c: char| c == '\\' || c.is_control()) {
            return Err(self.fault("this path has a backslash").help(BACKSLASH_HELP));
        }
        Ok(text)
    }

    /// A number, or text such as `2s`, read by `parse`.
    pub fn quantity<T>(&self, parse: fn(&str) -> Result<T, String>) -> Result<T, Fault> {
        let text = match self.value.get_ref() {
            DeValue::String(text) => text,
            DeValue::Integer(number) if number.radix() == 10 => number.as_str(),
            DeValue::Float(number) => number.as_str(),
            _ => return Err(self.expected("a decimal number")),
        };
        parse(text).map_err(|message| self.fault(message))
    }

    /// The meaning of one of a few words, in any letter case.
    pub fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Fault> {
        let word = self.text()?;
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        chosen.map(|(_, meaning)| *meaning).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            Fault::unknown(self.value.span(), self.key, word, &names)
        })
    }

    /// The elements of a list. Any other value is a list of one.
    pub fn elements(&self) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(list) => list.iter().map(|value| Self { value, ..self.clone() }).collect(),
            None => vec![self.clone()],
        }
    }

    /// A list of arguments. One string is refused, since no shell is there to split it.
    pub fn words(&self) -> Result<Vec<String>, Fault> {
        if !self.value.get_ref().is_array() {
            let example = self.text().ok().and_then(shlex::split);
            let example = example.unwrap_or_else(|| vec!["word".into(), "word".into()]);
            let help = format!("write {} = {example:?}", self.key);
            return Err(self.expected("a list of words").help(help));
        }
        self.elements().iter().map(|word| word.text().map(String::from)).collect()
    }

    /// A program and its arguments.
    pub fn command(&self) -> Result<Vec<String>, Fault> {
        let words = self.words()?;
        match self.elements().first() {
            Some(program) => program.path().map(|_| words),
            None => Err(self.fault(format!("`{}` needs at least a program", self.key))),
        }
    }

    pub fn table(&self) -> Result<Vec<Self>, Fault> {
        self.value.get_ref().as_table().map(fields).ok_or_else(|| self.expected("a table"))
    }
}
