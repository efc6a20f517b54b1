//! What C, C++ and Rust need to know of a class of nodes.

use crate::lang::outline::{Outline, mentions};
use crate::lang::scan::pattern;
use crate::model::{FieldKind, Interface, NodeClass, NodeShape};

/// The `fields` of `struct banrye_nodes` in `wire.h`.
pub fn letters(shape: NodeShape) -> String {
    let letter = |&(_, kind): &(&str, FieldKind)| match kind {
        FieldKind::Value | FieldKind::Flag => 'v',
        FieldKind::Link => 'l',
        FieldKind::Links => 's',
    };
    shape.fields().iter().map(letter).collect()
}

/// The classes that a solver in C or C++ uses, and has neither as a `struct` nor as a `typedef`.
pub fn missing<'a>(interface: &'a Interface, outline: &Outline) -> Vec<&'a NodeClass> {
    let definition = pattern!(r"\b(?:struct|class)\s+(\w+)\s*\{|\}\s*(\w+)\s*;");
    let is_defined = |name: &str| {
        let files = [&outline.code, &outline.other_code];
        let mut found = files.into_iter().flat_map(|code| definition.captures_iter(code));
        found.any(|it| it.get(1).or(it.get(2)).is_some_and(|it| it.as_str() == name))
    };
    let is_missing = |node: &&NodeClass| {
        node.is_missing && mentions(&outline.code, &node.name) && !is_defined(&node.name)
    };
    interface.nodes.iter().filter(is_missing).collect()
}
