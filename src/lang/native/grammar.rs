//! The functions and classes of C and C++, as far as they can be read without a preprocessor.

use std::ops::Range;

use tree_sitter::Node;

use crate::lang::outline::{
    Class, Declaration, Function, Outline, Parameter, children, field_text, single_spaced,
};
use crate::lang::scan::pattern;

pub const LITERALS: &[&str] = &["string_literal", "raw_string_literal", "char_literal"];

/// The bodies of macros count too, since `#define IN scanf` is common.
pub fn reads_input(outline: &Outline) -> bool {
    outline.any_file_has(pattern!(
        r"\b(?:w?cin|scanf(?:_s)?|getchar(?:_unlocked)?|gets|stdin|STDIN_FILENO)\b|\bread\s*\(\s*0\s*,"
    ))
}

/// How many `#if`s are open where a function starts. The compiler may never see what is in one.
pub fn conditions_around(function: &Function, outline: &Outline) -> usize {
    let before = &outline.code[..function.range.start];
    let opened = pattern!(r"#[ \t]*if").find_iter(before).count();
    opened.saturating_sub(pattern!(r"#[ \t]*endif").find_iter(before).count())
}

/// What `#if 0` and `#ifndef ONLINE_JUDGE` hide, up to their `#else` or `#endif`.
pub fn dead_code(node: Node<'_>, text: &str) -> Option<Range<usize>> {
    let condition = match node.kind() {
        "preproc_if" => node.child_by_field_name("condition")?,
        "preproc_ifdef" => node.child_by_field_name("name")?,
        _ => return None,
    };
    let never = pattern!(r"\A#\s*(?:if\s+0|ifndef\s+ONLINE_JUDGE)\z");
    let last = node.child_by_field_name("alternative").or(node.child(node.child_count() - 1))?;
    let is_dead = never.is_match(&text[node.start_byte()..condition.end_byte()]);
    (is_dead && !last.is_missing()).then(|| condition.end_byte()..last.start_byte())
}

pub fn declaration<'tree>(node: Node<'tree>, code: &str) -> Declaration<'tree> {
    match (node.kind(), node.child_by_field_name("body")) {
        ("function_definition", Some(_)) => {
            function(node, code).map_or(Declaration::None, Declaration::Function)
        }
        // A method that is declared here may be defined after its class.
        ("declaration" | "field_declaration", _)
            if node.parent().is_some_and(|it| it.kind() == "field_declaration_list") =>
        {
            let is_defined = |it: &Function| mentions_member(code, &it.name);
            function(node, code).filter(is_defined).map_or(Declaration::None, Declaration::Function)
        }
        (kind @ ("class_specifier" | "struct_specifier"), Some(body)) => {
            let class = Class::named(&field_text(node, "name", code), node);
            Declaration::Class { class, body, members_are_public: kind == "struct_specifier" }
        }
        ("access_specifier", _) => {
            Declaration::Access { is_public: &code[node.byte_range()] == "public" }
        }
        (
            "preproc_if"
            | "preproc_ifdef"
            | "preproc_else"
            | "preproc_elif"
            | "template_declaration"
            | "linkage_specification"
            | "declaration_list"
            | "declaration"
            | "ERROR",
            _,
        ) => Declaration::Container,
        _ => Declaration::None,
    }
}

fn mentions_member(code: &str, name: &str) -> bool {
    code.contains(&format!("::{name}(")) || code.contains(&format!("::{name} ("))
}

/// `None` for a destructor, an operator, or the definition of a method outside its class.
fn function(node: Node<'_>, code: &str) -> Option<Function> {
    let declarator = declarators(node).find(|it| it.kind() == "function_declarator")?;
    let name = declarator.child_by_field_name("declarator").filter(|it| is_name(*it))?;
    let nodes = children(declarator.child_by_field_name("parameters")?);
    let parameters = nodes.into_iter().map(|node| parameter(node, code));
    let trailing = children(declarator).into_iter().find(|it| it.kind() == "trailing_return_type");
    let result = trailing.map_or(node.start_byte()..name.start_byte(), |it| it.byte_range());
    Some(Function {
        parameters: parameters.filter(|parameter| parameter.type_name != "void").collect(),
        result: single_spaced(code[result].trim_start_matches("->")),
        ..Function::named(name, node, code)
    })
}

/// Its type is what is left of its declaration without its name, such as `int (*)[2]`.
fn parameter(node: Node<'_>, code: &str) -> Parameter {
    let default = node.child_by_field_name("default_value");
    let end = default.map_or(node.end_byte(), |value| value.start_byte());
    let name = declarators(node).find(|it| is_name(*it)).map_or(end..end, |name| name.byte_range());
    let around = [&code[node.start_byte()..name.start], &code[name.end..end]].concat();
    Parameter {
        name: code[name].to_owned(),
        type_name: single_spaced(around.trim_end().trim_end_matches('=')),
        has_default: default.is_some(),
        is_rest: false,
    }
}

/// The layers of a declaration's declarator from the outside in: pointers, arrays, and the name.
fn declarators(declaration: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(declaration.child_by_field_name("declarator"), |node| match node.kind() {
        "reference_declarator" | "parenthesized_declarator" => children(*node).pop(),
        _ => node.child_by_field_name("declarator"),
    })
}

fn is_name(node: Node<'_>) -> bool {
    matches!(node.kind(), "identifier" | "field_identifier")
}
