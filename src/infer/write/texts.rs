//! Writes strings, alphabets and literals.

use std::collections::BTreeSet;

use super::{Writer, call};
use crate::infer::rule::{Claim, Property};
use crate::infer::structure::{Id, Quantity};
use crate::text::value::Value;

impl Writer<'_> {
    pub(super) fn text(&self, id: Id) -> String {
        let (mut letters, length) = (self.letters(id), format!("len={}", self.length(id)));
        if self.findings.is(id, Property::Balanced) {
            let pairs = ["()", "[]", "{}"]
                .into_iter()
                .filter(|pair| pair.chars().all(|it| letters.contains(&it)));
            return call("brackets", [quoted(&pairs.collect::<String>()), length]);
        }
        if let Some([longest_word, most_words]) = self.words(id).filter(|_| letters.len() > 1) {
            letters.remove(&' ');
            let word = format!("str({}, len=1..{longest_word})", alphabet(&letters));
            return format!("join({word}, len=1..{most_words}, sep=' ')");
        }
        let mut arguments = vec![alphabet(&letters), length];
        arguments.extend(self.flags(id, &[(Property::NoLeadingZero, "no_leading_zero")]));
        arguments.extend(self.order(id));
        arguments.extend(self.ends(id));
        call("str", arguments)
    }

    pub(super) fn letters(&self, id: Id) -> BTreeSet<char> {
        let own = self.findings.claims().find_map(|claim| match claim {
            Claim::Letters(own, letters) if *own == id => Some(letters.clone()),
            _ => None,
        });
        own.filter(|it| !it.is_empty()).unwrap_or_else(|| ['a'].into())
    }

    /// The most letters in a word and the most words, for a string whose spaces only part its words.
    /// Solvers disagree on spaces at the ends, and a statement rarely allows them.
    fn words(&self, id: Id) -> Option<[i128; 2]> {
        let words: Vec<Vec<_>> =
            self.structure.texts(id).map(|text| text.split(' ').collect()).collect();
        let most_seen = words.iter().map(Vec::len).max().filter(|&most| most > 1)? as i128;
        let lengths = words.iter().flatten().map(|word| word.chars().count() as i128);
        let longest = lengths.clone().max().filter(|_| lengths.min() > Some(0))?;
        let length = Quantity::Length(id);
        let is_free = !self
            .findings
            .comparisons()
            .any(|it| it.vars().len() > 1 && it.vars().contains(&&length));
        is_free.then(|| {
            [longest, most_seen.max(self.ranges.highest(length).unwrap_or(0) / (longest + 1))]
        })
    }

    /// The fields need their names only for a condition.
    pub(super) fn format(&self, id: Id, template: &str, parts: &[Id]) -> String {
        let conditions: Vec<_> =
            self.conditions(id).into_iter().map(|it| format!("where={it}")).collect();
        let field = |&part: &Id| match conditions.is_empty() {
            true => self.kind(part),
            false => format!("{}={}", self.structure[part].name, self.kind(part)),
        };
        call(
            "format",
            std::iter::once(quoted(template))
                .chain(parts.iter().map(field))
                .chain(conditions.clone()),
        )
    }
}

pub fn literal(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), quoted)
}

pub(super) fn quoted(text: &str) -> String {
    if text.contains('\'') { format!("\"{text}\"") } else { format!("'{text}'") }
}

/// Letters with ranges, such as `'a-z_'`. A `-` comes last, where it is itself.
pub fn alphabet(letters: &BTreeSet<char>) -> String {
    let others: Vec<char> = letters.iter().copied().filter(|it| *it != '-').collect();
    let is_next = |left: &char, right: &char| {
        left.is_alphanumeric() && right.is_alphanumeric() && *left as u32 + 1 == *right as u32
    };
    let run = |run: &[char]| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().collect(),
    };
    let mut text: String = others.chunk_by(is_next).map(run).collect();
    text.extend(letters.get(&'-'));
    quoted(&text)
}
