//! Go's functions and methods.

use tree_sitter::Node;

use crate::lang::outline::{
    Declaration, EntryRule, Function, Grammar, Outline, Parameter, children, field_text,
};
use crate::lang::scan::{captured, pattern};
use crate::message::build as say;

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_go::LANGUAGE.into(),
    unmasked: &[],
    literals: &["interpreted_string_literal", "raw_string_literal", "rune_literal"],
    dead_code: |_, _| None,
    declaration,
    entry_rule: EntryRule {
        expected: say::go_entry,
        is_callable: |function, is_program| {
            function.owner.is_empty()
                && function.is_public
                && (function.name == "solution" || !is_program)
        },
        has_main: |outline| outline.any_file_has(pattern!(r"\bfunc\s+main\s*\(")),
        reads_input: |outline| {
            outline
                .any_file_has(pattern!(r"\bStdin\b|\bScan(?:f|ln)?\s*\(|\bos\.(?:Open|ReadFile)"))
        },
        is_from_template: |_, _| false,
        is_documented: |_| false,
    },
};

/// Whether the file declares `name` at its top level, other than by an import.
pub fn declares(outline: &Outline, name: &str) -> bool {
    fn has_name(node: Node<'_>, name: &str, code: &str) -> bool {
        let is_named = |it: Node<'_>| &code[it.byte_range()] == name;
        match node.kind() {
            "var_declaration" | "var_spec_list" | "const_declaration" | "type_declaration" => {
                children(node).into_iter().any(|it| has_name(it, name, code))
            }
            "method_declaration" => false,
            _ => node.children_by_field_name("name", &mut node.walk()).any(is_named),
        }
    }
    outline.top_level().into_iter().any(|node| has_name(node, name, &outline.code))
}

/// A function counts as public if it can be passed as a value, which a generic one cannot.
fn declaration<'tree>(node: Node<'tree>, code: &str) -> Declaration<'tree> {
    let name = match (node.kind(), node.child_by_field_name("name")) {
        ("function_declaration" | "method_declaration", Some(name)) => name,
        ("ERROR", _) => return Declaration::Container,
        _ => return Declaration::None,
    };
    let function = Function::named(name, node, code);
    let result = field_text(node, "result", code);
    let receiver = parameters(node, "receiver", code).pop().map(|it| it.type_name);
    // LeetCode's constructor is a plain function, which only its result ties to the class.
    let class = receiver.or_else(|| (function.name == "Constructor").then(|| result.clone()));
    let owner = class.iter().filter_map(|it| captured(pattern!(r"(\w+)\)?$"), it).next());
    let is_generic = node.child_by_field_name("type_parameters").is_some()
        || class.as_ref().is_some_and(|it| it.ends_with(']'));
    Declaration::Function(Function {
        owner: owner.map(String::from).collect(),
        parameters: parameters(node, "parameters", code),
        result: if result.is_empty() { "void".into() } else { result },
        is_public: !is_generic && !["init", "_"].contains(&&*function.name),
        ..function
    })
}

/// One declaration may name several parameters, as in `a, b int`, or none.
fn parameters(function: Node<'_>, field: &str, code: &str) -> Vec<Parameter> {
    let mut all = Vec::new();
    for node in function.child_by_field_name(field).map(children).unwrap_or_default() {
        let dots = if node.kind().starts_with("variadic") { "[]" } else { "" };
        let type_name = dots.to_owned() + &field_text(node, "type", code);
        let mut cursor = node.walk();
        let names = node.children_by_field_name("name", &mut cursor);
        let mut names = Vec::from_iter(names.map(|name| code[name.byte_range()].to_owned()));
        names.resize(names.len().max(1), String::new());
        let parameter =
            |name| Parameter { name, type_name: type_name.clone(), ..Parameter::default() };
        all.extend(names.into_iter().map(parameter));
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_function_that_a_judge_would_call() {
        for (text, expected) in [
            ("func abs(a int) int {}\nfunc near(a, b int) int { return abs(a) }", Some("near")),
            ("func leaf(a int) {}\nfunc (t T) grow() { leaf(1) }\nfunc f(a int) {}", Some("f")),
            (
                "func init() {}\nfunc f[T any](a T) {}\nfunc (h hp) Len(a int) {}\nfunc g(a int) {}",
                Some("g"),
            ),
            (
                "package main\nfunc solution(a int) {}\nfunc main() { solution(1) }",
                Some("solution"),
            ),
            ("package main\nfunc solution(a int) {}\nfunc main() { fmt.Scan(&n) }", None),
            ("package main\nfunc fib(a int) {}\nfunc main() { fib(9) }", None),
        ] {
            let outline = Outline::parse(&GRAMMAR, text);
            assert_eq!(outline.entry(None).unwrap().map(|it| &*it.name), expected, "{text}");
        }
    }
}
