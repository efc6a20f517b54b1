//! Rust's functions and `impl` blocks.

use tree_sitter::Node;

use crate::lang::outline::{
    Class, Declaration, EntryRule, Function, Grammar, Parameter, children, field_text,
    single_spaced,
};
use crate::lang::scan::pattern;
use crate::message::build as say;

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_rust::LANGUAGE.into(),
    unmasked: &[],
    literals: &["string_literal", "raw_string_literal", "char_literal"],
    dead_code: |_, _| None,
    declaration,
    entry_rule: EntryRule {
        expected: || say::either("`fn solution`", "`impl Solution`"),
        // The call is added to the same module, so it may be to a private function too.
        is_callable: |function, _| {
            function.is_in_solution_class()
                || (function.name == "solution" && function.owner.is_empty())
        },
        has_main: |outline| outline.functions.iter().any(is_main),
        reads_input: |outline| {
            outline.any_file_has(pattern!(r"\bstdin\b|\b(?:input|read|scan)!|\bfrom_raw_fd\b"))
                || outline.text.contains(&format!("{:?}", crate::sys::STANDARD_INPUT))
        },
        ..EntryRule::USUAL
    },
};

pub fn is_main(function: &Function) -> bool {
    function.name == "main" && function.owner.is_empty()
}

fn declaration<'tree>(node: Node<'tree>, code: &str) -> Declaration<'tree> {
    let field = |name| node.child_by_field_name(name);
    match (node.kind(), field("name"), field("body")) {
        ("function_item", Some(name), _) => {
            let nodes = field("parameters").map(children).unwrap_or_default();
            let parameters = nodes.into_iter().filter_map(|node| parameter(node, code));
            Declaration::Function(Function {
                parameters: parameters.collect(),
                result: field_text(node, "return_type", code),
                is_public: node.named_child(0).is_some_and(|it| it.kind() == "visibility_modifier"),
                ..Function::named(name, node, code)
            })
        }
        ("impl_item", _, Some(body)) if field("trait").is_none() => {
            let written = field_text(node, "type", code);
            let class = Class::named(written.split('<').next().unwrap_or_default(), node);
            Declaration::Class { class, body, members_are_public: true }
        }
        ("ERROR", ..) => Declaration::Container,
        _ => Declaration::None,
    }
}

/// A receiver is called `self`, and its type is all that is written, such as `&mut self`.
fn parameter(node: Node<'_>, code: &str) -> Option<Parameter> {
    let (name, type_name) = match node.kind() {
        "parameter" => (field_text(node, "pattern", code), field_text(node, "type", code)),
        "self_parameter" => ("self".into(), single_spaced(&code[node.byte_range()])),
        _ => return None,
    };
    Some(Parameter { name, type_name, ..Parameter::default() })
}
