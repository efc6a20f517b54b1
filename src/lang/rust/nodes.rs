//! Writes the types that LeetCode provides, and what tells the driver how to use them.

use crate::lang::interface::{NESTED_INTEGER, lacks_nested_integer};
use crate::lang::native::nodes::letters;
use crate::lang::outline::{Outline, mentions};
use crate::lang::scan::{captured, pattern};
use crate::model::{FieldKind, Interface, NodeClass, NodeShape, ValueKind};

const NESTED: &str = "#[derive(PartialEq, Eq, Clone, Debug)]\npub enum NestedInteger { Int(i32), List(Vec<NestedInteger>) }\n";

/// `code` is the outline's, without the imports that are left out.
pub fn items(outline: &Outline, code: &str, interface: &Interface) -> String {
    let lacks = |name: &str| {
        let mut imports = pattern!(r"\buse\s[^;]*;").find_iter(code);
        let mut defined = [code, &outline.other_code]
            .into_iter()
            .flat_map(|it| captured(pattern!(r"\b(?:struct|enum|type)\s+(\w+)"), it));
        mentions(code, name)
            && !defined.any(|it| it == name)
            && !imports.any(|it| mentions(it.as_str(), name) && !it.as_str().contains("super::"))
    };
    let mut items = String::from("extern crate banrye;\n");
    if lacks("Solution") {
        items += "pub struct Solution;\n";
    }
    for node in &interface.nodes {
        let is_boxed =
            node.shape == NodeShape::List && !code.contains(&format!("RefCell<{}>", node.name));
        if lacks(&node.name) {
            items += &definition(node, is_boxed);
        }
        if node.is_passed {
            items += &adoption(node, is_boxed);
        }
    }
    if lacks_nested_integer(outline) && lacks(NESTED_INTEGER) {
        items += NESTED;
    }
    let mut kinds =
        interface.methods.iter().flat_map(|it| it.parameters.iter().chain([&it.result]));
    if kinds.any(|kind| matches!(kind, ValueKind::Nested { .. })) {
        items += "banrye::adopt!(nested NestedInteger);\n";
    }
    items
}

/// `new` takes the fields that hold values.
fn definition(NodeClass { name, shape, .. }: &NodeClass, is_boxed: bool) -> String {
    let pointer = match is_boxed {
        true => format!("Box<{name}>"),
        false => format!("::std::rc::Rc<::std::cell::RefCell<{name}>>"),
    };
    let (mut fields, mut parameters, mut starts) = (String::new(), String::new(), String::new());
    for &(field, kind) in shape.fields() {
        let field = snake_case(field);
        let (of_type, start) = match kind {
            FieldKind::Value => ("i32".into(), None),
            FieldKind::Flag => ("bool".into(), None),
            FieldKind::Link => (format!("Option<{pointer}>"), Some("None")),
            FieldKind::Links => (format!("Vec<{pointer}>"), Some("Vec::new()")),
        };
        fields += &format!("pub {field}: {of_type}, ");
        starts += &format!("{field}: {}, ", start.unwrap_or(&field));
        if start.is_none() {
            parameters += &format!("{field}: {of_type}, ");
        }
    }
    // LeetCode's tree is not `Clone`, and a `clone` of a reference to it would change its meaning.
    let clone = if is_boxed { "Clone, " } else { "" };
    format!(
        "#[derive(PartialEq, Eq, {clone}Debug)]\npub struct {name} {{ {fields}}}\n\
         impl {name} {{ pub fn new({parameters}) -> Self {{ Self {{ {starts}}} }} }}\n"
    )
}

fn adoption(NodeClass { name, shape, .. }: &NodeClass, is_boxed: bool) -> String {
    if is_boxed {
        return format!("banrye::adopt!(boxed {name});\n");
    }
    let places = shape.fields().iter().enumerate();
    let fields: String =
        places.map(|(place, (field, _))| format!(" {place} {}", snake_case(field))).collect();
    format!("banrye::adopt!(shared {name} {:?}{fields});\n", letters(*shape))
}

fn snake_case(field: &str) -> String {
    pattern!(r"[A-Z]").replace_all(field, "_$0").to_lowercase()
}
