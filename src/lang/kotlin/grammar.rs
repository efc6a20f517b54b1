//! Kotlin's classes and functions.

use tree_sitter::Node;

use crate::lang::outline::{
    Class, Declaration, EntryRule, Function, Grammar, Outline, Parameter, children, mentions,
    single_spaced,
};
use crate::lang::scan::{captured, pattern};
use crate::message::build as say;

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_kotlin_ng::LANGUAGE.into(),
    unmasked: &[],
    literals: &["string_literal", "multiline_string_literal", "character_literal"],
    dead_code: |_, _| None,
    declaration,
    entry_rule: EntryRule {
        expected: say::java_entry,
        is_callable: |function, is_program| {
            let may_be_leetcodes = function.is_in_solution_class() && function.is_public;
            function.name == "solution" || (may_be_leetcodes && !is_program)
        },
        has_main: |outline| outline.any_file_has(pattern!(r"\bfun\s+main\s*\(")),
        reads_input: |outline| {
            let reads = pattern!(
                r"\bread(?:Line|ln\w*)\s*\(|::read(?:Line|ln)|\bSystem\s*\.\s*`in`|\bFile\w*\("
            );
            outline.any_file_has(reads)
        },
        ..EntryRule::USUAL
    },
};

pub fn package(outline: &Outline) -> Option<&str> {
    captured(pattern!(r"(?m)^\s*package\s+([^\s;]+)"), &outline.code).next()
}

fn declaration<'tree>(node: Node<'tree>, code: &str) -> Declaration<'tree> {
    let name = node.child_by_field_name("name");
    let is_hidden = child(node, "modifiers").is_some_and(|modifiers| {
        ["private", "protected"].iter().any(|it| mentions(&code[modifiers.byte_range()], it))
    });
    let constructor = |list| Function {
        name: "constructor".into(),
        parameters: parameters(child(node, list), code),
        is_public: !is_hidden,
        ..Function::named(node, node, code)
    };
    match (node.kind(), name) {
        // No case can give the receiver of an extension.
        ("function_declaration", Some(name)) if !code[..name.start_byte()].ends_with('.') => {
            Declaration::Function(Function {
                parameters: parameters(child(node, "function_value_parameters"), code),
                result: result(node, code),
                is_public: !is_hidden,
                ..Function::named(name, node, code)
            })
        }
        ("primary_constructor", _) => Declaration::Function(constructor("class_parameters")),
        ("secondary_constructor", _) => {
            Declaration::Function(constructor("function_value_parameters"))
        }
        // The primary constructor stands before the body, so the class itself holds its members.
        ("class_declaration" | "object_declaration" | "companion_object", _) => {
            let name = name.map_or("Companion", |name| &code[name.byte_range()]);
            Declaration::Class {
                class: Class::named(name, node),
                body: node,
                members_are_public: true,
            }
        }
        ("class_body" | "ERROR", _) => Declaration::Container,
        _ => Declaration::None,
    }
}

fn child<'tree>(node: Node<'tree>, kind: &str) -> Option<Node<'tree>> {
    children(node).into_iter().find(|child| child.kind() == kind)
}

/// Nothing where it is inferred from an expression.
fn result(function: Node<'_>, code: &str) -> String {
    let body = child(function, "function_body");
    let start = child(function, "function_value_parameters").map(|list| list.end_byte());
    let end = body.map_or(function.end_byte(), |body| body.start_byte());
    match code[start.unwrap_or(end)..end].split_once(':') {
        Some((_, written)) => single_spaced(written),
        None if code[end..].starts_with('=') => String::new(),
        None => "Unit".into(),
    }
}

/// The JVM knows nothing of defaults, so a case must give every argument.
fn parameters(list: Option<Node<'_>>, code: &str) -> Vec<Parameter> {
    let parameter = |node: Node<'_>| {
        let name = child(node, "identifier").filter(|_| node.kind().ends_with("parameter"))?;
        let written = code[name.end_byte()..node.end_byte()].split([':', '=']).nth(1)?;
        Some(Parameter {
            name: code[name.byte_range()].trim_matches('`').to_owned(),
            type_name: single_spaced(written),
            ..Parameter::default()
        })
    };
    list.map(children).unwrap_or_default().into_iter().filter_map(parameter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_function_that_a_judge_would_call() {
        for (text, expected) in [
            ("class Solution {\n private fun a(n: Int) = 1\n fun b(n: Int) = a(n)\n}", Some("b")),
            ("class Solution {\n fun Int.a(n: Int) = 1\n fun b(n: Int) = 2\n}", Some("b")),
            ("fun solution(n: Int) = n\nfun main() = println(solution(1))", Some("solution")),
            ("fun solution(n: String) = n\nfun main() = println(solution(readln()))", None),
        ] {
            let outline = Outline::parse(&GRAMMAR, text);
            assert_eq!(outline.entry(None).unwrap().map(|it| &*it.name), expected, "{text}");
        }
    }
}
