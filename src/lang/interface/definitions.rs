//! Finds how a source defines a type: in its code, or in the comment that LeetCode's template has.

use std::collections::HashSet;

use crate::lang::outline::{Outline, Target, mentions};
use crate::lang::scan::{captured, pattern};
use crate::model::{Interface, NodeShape};

/// Aliases of aliases are followed this far.
const MOST_ALIASES: usize = 4;

/// The fields that tell each shape, in lower case. A shape stands before those that it extends.
const TELLING_FIELDS: [(&[&str], NodeShape); 10] = [
    (&["topleft"], NodeShape::QuadTree),
    (&["neighbors"], NodeShape::Graph),
    (&["children"], NodeShape::NaryTree),
    (&["left", "right", "next"], NodeShape::NextPointerTree),
    (&["left", "right", "parent"], NodeShape::ParentPointerTree),
    (&["left", "right"], NodeShape::Tree),
    (&["next", "random"], NodeShape::RandomPointerList),
    (&["next", "child"], NodeShape::MultilevelList),
    (&["next", "prev"], NodeShape::DoublyLinkedList),
    (&["next"], NodeShape::List),
];

pub struct Definitions<'a> {
    outline: &'a Outline,
    /// What the problem says that `Node` is.
    stated: Option<NodeShape>,
    types: Vec<Definition<'a>>,
}

struct Definition<'a> {
    name: &'a str,
    body: &'a str,
    is_comment: bool,
}

impl<'a> Definitions<'a> {
    pub fn new(outline: &'a Outline, stated: Option<NodeShape>) -> Self {
        let mut types = in_code(&outline.code);
        types.extend(in_code(&outline.other_code));
        types.extend(in_comments(outline));
        Self { outline, stated, types }
    }

    pub fn is_in_code(&self, name: &str) -> bool {
        self.types.iter().any(|it| it.name == name && !it.is_comment)
    }

    pub fn is_used(&self, name: &str) -> bool {
        mentions(&self.outline.code, name)
    }

    /// Goes by the type's definition, else by the problem, else by the fields that the code uses.
    pub fn shape(&self, name: &str) -> Option<NodeShape> {
        let shape = match self.types.iter().find(|it| it.name == name) {
            Some(definition) => {
                let fields = plain_names(captured(pattern!(r"(\w+)"), definition.body));
                // A tree with random pointers is written in a way of its own.
                let is_other = fields.contains("left") && fields.contains("random");
                shape_with(&fields).filter(|_| fields.contains("val") && !is_other)
            }
            None => self.stated.or_else(|| {
                let used = captured(pattern!(r"(?:\.|->)\s*(\w+)"), &self.outline.code);
                shape_with(&plain_names(used))
            }),
        };
        shape.map(|shape| self.as_stated(shape))
    }

    /// Only the problem can say that a list is circular.
    pub fn as_stated(&self, shape: NodeShape) -> NodeShape {
        match (shape, self.stated) {
            (NodeShape::List, Some(stated @ NodeShape::CircularList)) => stated,
            _ => shape,
        }
    }

    /// A type with each name from a `typedef`, `using`, `type` or `typealias` written out.
    pub fn without_aliases(&self, written: &str) -> String {
        let alias = pattern!(
            r"\b(?:using|type|typealias)\s+(?<name>\w+)\s*=\s*(?<is>[^;\n{]+)|\btypedef\s+(?<was>[^;{]*[\s*>])(?<now>\w+)\s*;"
        );
        let aliases = alias.captures_iter(&self.outline.code).filter_map(|found| {
            let name = found.name("name").or(found.name("now"))?.as_str();
            let meaning = found.name("is").or(found.name("was"))?.as_str();
            Some((name, meaning.trim()))
        });
        let aliases: Vec<_> = aliases.collect();
        let meaning = |found: &regex_lite::Captures<'_>| {
            let alias = aliases.iter().find(|(name, _)| *name == &found[0]);
            alias.map_or(&found[0], |(_, meaning)| meaning).to_owned()
        };
        (0..MOST_ALIASES).fold(written.to_owned(), |text, _| {
            pattern!(r"\w+").replace_all(&text, meaning).into_owned()
        })
    }

    /// A class or a function that the solver expects of the judge, and that banrye does not have.
    pub fn judges_own(&self, target: &Target, interface: &Interface) -> Option<String> {
        let entry = target.entry();
        let types = entry.parameters.iter().map(|it| &it.type_name).chain([&entry.result]);
        let signature = Vec::from_iter(types.map(String::as_str)).join(",");
        let is_lacking = |name: &&str| {
            *name != super::NESTED_INTEGER
                && interface.node(name).is_none()
                && !self.is_in_code(name)
        };
        let described = self.types.iter().map(|it| it.name).chain(super::OPEN_NAMES);
        let class = described.filter(is_lacking).find(|name| mentions(&signature, name));

        let announced = pattern!(r"(\w+)(?:\(\))? API is (?:already )?defined");
        let is_defined = |name: &str| self.outline.functions.iter().any(|it| it.name == name);
        let mut functions = captured(announced, &self.outline.text);
        class.or(functions.find(|name| self.is_used(name) && !is_defined(name))).map(String::from)
    }
}

fn plain_names<'a>(names: impl Iterator<Item = &'a str>) -> HashSet<String> {
    names.map(|name| name.to_lowercase().replace('_', "")).collect()
}

fn shape_with(fields: &HashSet<String>) -> Option<NodeShape> {
    let has_all = |telling: &[&str]| telling.iter().all(|&field| fields.contains(field));
    TELLING_FIELDS.into_iter().find(|(telling, _)| has_all(telling)).map(|(_, shape)| shape)
}

/// Each name that a definition starts with, and where that definition starts.
fn heads(text: &str) -> Vec<(&str, usize)> {
    let head = pattern!(
        r"\b(?:class|interface|enum)\s+([A-Za-z_]\w*)|\bstruct\s+(\w+)\s*[{:]|\btype\s+(\w+)\s+(?:struct|interface)\b|\bfunction\s+(_?[A-Z]\w*)\s*\(|\b(?:var|let|const)\s+(_?[A-Z]\w*)\s*=\s*(?:function|class)\b"
    );
    let names = head.captures_iter(text).filter_map(|found| found.iter().skip(1).flatten().next());
    names.map(|name| (name.as_str(), name.start())).collect()
}

/// A definition ends with its braces or, where it has none, with its indented lines.
fn in_code(code: &str) -> Vec<Definition<'_>> {
    let definition = |(name, start)| {
        let rest: &str = &code[start..];
        let mut depth = 0;
        let closes = |letter: char| {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            letter == '}' && depth <= 0
        };
        let head = rest.lines().next().unwrap_or_default();
        let end = match head.trim_end().ends_with(':') {
            true => pattern!(r"\n\S").find(rest).map(|it| it.start()),
            false => rest.find(closes),
        };
        Definition { name, body: &rest[..end.unwrap_or(rest.len())], is_comment: false }
    };
    heads(code).into_iter().map(definition).collect()
}

/// A definition ends where the next one starts, or the code.
fn in_comments(outline: &Outline) -> Vec<Definition<'_>> {
    let heads = heads(&outline.text);
    let ends = heads.iter().skip(1).map(|&(_, start)| start).chain([outline.text.len()]);
    let definitions = heads.iter().zip(ends).filter_map(|(&(name, start), next)| {
        let blank =
            outline.code.as_bytes()[start..next].iter().take_while(|it| it.is_ascii_whitespace());
        let body = outline.text.get(start..start + blank.count())?;
        (!body.is_empty()).then_some(Definition { name, body, is_comment: true })
    });
    definitions.collect()
}
