//! The classes and methods of C#.

use tree_sitter::Node;

use crate::lang::outline::{
    Class, Declaration, EntryRule, Function, Grammar, Outline, Parameter, children, field_text,
};
use crate::lang::scan::pattern;
use crate::message::build as say;

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_c_sharp::LANGUAGE.into(),
    unmasked: &[],
    literals: &[
        "string_literal",
        "verbatim_string_literal",
        "raw_string_literal",
        "character_literal",
    ],
    dead_code: |_, _| None,
    declaration,
    entry_rule: EntryRule {
        expected: say::java_entry,
        is_callable: |function, is_program| {
            let may_be_leetcodes =
                function.is_in_solution_class() && function.name != "Main" && !is_program;
            !function.owner.is_empty() && (function.name == "solution" || may_be_leetcodes)
        },
        has_main: |outline| {
            has_statements(outline) || outline.any_file_has(pattern!(r"\bMain\s*\("))
        },
        reads_input: |outline| {
            outline.any_file_has(pattern!(
                r"\b(?:Read(?:Line|ToEnd|All\w+)?\s*\(|OpenStandardInput\b|Console\s*\.\s*In\b)"
            ))
        },
        is_from_template: |_, function| function.is_in_solution_class() && !function.is_static,
        is_documented: |_| false,
    },
};

/// Whether the file has statements outside its classes, which stand in for a `Main`.
pub fn has_statements(outline: &Outline) -> bool {
    let is_statement = |node: &Node<'_>| {
        node.kind() == "global_statement" && outline.code[node.byte_range()].trim() != ";"
    };
    outline.top_level().iter().any(is_statement)
}

fn declaration<'tree>(node: Node<'tree>, code: &str) -> Declaration<'tree> {
    let has_modifier = |word| {
        children(node).iter().any(|it| it.kind() == "modifier" && &code[it.byte_range()] == word)
    };
    match (node.kind(), node.child_by_field_name("name"), node.child_by_field_name("body")) {
        ("constructor_declaration", ..) if has_modifier("static") => Declaration::None,
        ("method_declaration" | "constructor_declaration", Some(name), Some(_)) => {
            Declaration::Function(Function {
                parameters: parameters(node.child_by_field_name("parameters"), code),
                result: field_text(node, "returns", code),
                is_public: has_modifier("public"),
                is_static: has_modifier("static"),
                ..Function::named(name, node, code)
            })
        }
        // The parameters of a primary constructor stand before the body.
        ("parameter_list", ..) => Declaration::Function(Function {
            name: "constructor".into(),
            parameters: parameters(Some(node), code),
            ..Function::named(node, node, code)
        }),
        ("class_declaration" | "struct_declaration" | "record_declaration", Some(name), _) => {
            let class = Class::named(&code[name.byte_range()], node);
            Declaration::Class { class, body: node, members_are_public: true }
        }
        ("namespace_declaration" | "file_scoped_namespace_declaration", ..)
        | ("declaration_list" | "preproc_if" | "preproc_else" | "ERROR", ..) => {
            Declaration::Container
        }
        _ => Declaration::None,
    }
}

fn parameters(list: Option<Node<'_>>, code: &str) -> Vec<Parameter> {
    let parameter = |node: Node<'_>| {
        // The parts of a `params` array are children of the list itself.
        let declared = if node.kind() == "parameter" { node } else { node.parent()? };
        let name = declared.child_by_field_name("name")?;
        (node == declared || node == name).then(|| Parameter {
            name: code[name.byte_range()].to_owned(),
            type_name: field_text(declared, "type", code),
            has_default: code[node.byte_range()].contains('='),
            is_rest: false,
        })
    };
    list.map(children).unwrap_or_default().into_iter().filter_map(parameter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_method_that_a_judge_would_call() {
        for (text, expected) in [
            (
                "namespace N { class Solution { int A(int n) => 1; public int B(int n) => 2; } }",
                Some("B"),
            ),
            (
                "class A { int solution(int n) => n; static void Main() { solution(1); } }",
                Some("solution"),
            ),
            (
                "class Solution { public int F(int n) => n; static void Main() { Console.Read(); } }",
                None,
            ),
            ("Console.ReadLine(); class Solution { public int F(int n) => n; }", None),
        ] {
            let outline = Outline::parse(&GRAMMAR, text);
            assert_eq!(outline.entry(None).unwrap().map(|it| &*it.name), expected, "{text}");
        }
    }
}
