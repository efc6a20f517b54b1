//! JavaScript's functions and scopes.

use tree_sitter::Node;

use crate::lang::outline::names::{NameRules, Role, ScopeKind};
use crate::lang::outline::trials::ScriptRules;
use crate::lang::outline::{Declaration, EntryRule, Function, Grammar, Parameter, children};
use crate::lang::scan::pattern;
use crate::message::Message;

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_javascript::LANGUAGE.into(),
    unmasked: &[],
    literals: &["string", "string_fragment", "escape_sequence", "regex"],
    dead_code: |_, _| None,
    declaration,
    entry_rule: EntryRule {
        expected: || Message::verbatim("`function solution(...)`"),
        // LeetCode's function has no fixed name. One with a capital is a constructor.
        is_callable: |function, is_program| {
            let is_plain = !function.name.starts_with(char::is_uppercase);
            function.name == "solution"
                || (is_plain && !function.parameters.is_empty() && !is_program)
        },
        has_main: |_| true,
        reads_input: |outline| reads_input(&outline.code),
        is_from_template: |outline, function| {
            is_documented(function)
                || !pattern!(r"\bconsole\s*\.|\bstdout\b").is_match(&outline.code)
        },
        is_documented,
    },
};

pub static SCRIPT: ScriptRules = ScriptRules {
    names: NameRules {
        identifiers: &[
            "identifier",
            "property_identifier",
            "shorthand_property_identifier",
            "shorthand_property_identifier_pattern",
        ],
        calls: &["call_expression", "new_expression"],
        scope,
        role,
    },
    is_definition: |kind, _| kind.ends_with("function_declaration") || kind == "class_declaration",
    is_import: |_, code| pattern!(r"=\s*require\s*\([^()]*\)[\s\w.;]*$").is_match(code),
    names_input: |statement| reads_input(statement.code),
    input_functions: &[],
};

fn is_documented(function: &Function) -> bool {
    function.comments.contains("@param")
}

fn reads_input(code: &str) -> bool {
    pattern!(r"\b(?:readFileSync|readFile|readSync|createReadStream|openStdin)\b\s*\(|\bstdin\b")
        .is_match(code)
}

pub fn is_function(node: Node<'_>) -> bool {
    matches!(node.kind(), "function_expression" | "arrow_function" | "generator_function")
}

fn declaration<'tree>(node: Node<'tree>, code: &str) -> Declaration<'tree> {
    // The name and the function, of `var name = function` or `name = function`.
    let assigned = |assignment: &Node<'tree>| {
        let field = |name| assignment.child_by_field_name(name);
        let name = field("name").or(field("left")).filter(|it| it.kind() == "identifier")?;
        Some((name, field("value").or(field("right")).filter(|it| is_function(*it))?))
    };
    let found = match node.kind() {
        "function_declaration" | "generator_function_declaration" => {
            node.child_by_field_name("name").map(|name| (name, node))
        }
        "variable_declaration" | "lexical_declaration" | "expression_statement" => {
            let mut functions: Vec<_> = children(node).iter().filter_map(assigned).collect();
            functions.sort_by_key(|(name, _)| &code[name.byte_range()] != "solution");
            functions.first().copied()
        }
        "ERROR" => return Declaration::Container,
        _ => None,
    };
    found.map_or(Declaration::None, |(name, function)| {
        let parameters = parameters(function, code);
        Declaration::Function(Function { parameters, ..Function::named(name, node, code) })
    })
}

fn parameters(function: Node<'_>, code: &str) -> Vec<Parameter> {
    let listed = function.child_by_field_name("parameters").map(children);
    let nodes = listed.unwrap_or_else(|| Vec::from_iter(function.child_by_field_name("parameter")));
    let parameter = |node: Node<'_>| {
        let name = node.child_by_field_name("left").unwrap_or(node);
        Parameter {
            name: if name.kind() == "identifier" {
                code[name.byte_range()].into()
            } else {
                "".into()
            },
            has_default: node.kind() == "assignment_pattern",
            is_rest: node.kind() == "rest_pattern",
            ..Parameter::default()
        }
    };
    nodes.into_iter().map(parameter).collect()
}

fn scope(kind: &str) -> Option<ScopeKind> {
    match kind {
        "function_declaration"
        | "generator_function_declaration"
        | "function_expression"
        | "generator_function"
        | "arrow_function"
        | "method_definition" => Some(ScopeKind::Function),
        "statement_block" | "for_statement" | "for_in_statement" | "catch_clause"
        | "switch_body" | "class_declaration" | "class" => Some(ScopeKind::Block),
        _ => None,
    }
}

fn role(parent: Node<'_>, field: &str, child: Node<'_>, inherited: Role) -> Role {
    let is_target = matches!(inherited, Role::Assigned | Role::Changed);
    match (parent.kind(), field) {
        ("member_expression", "property") => Role::Member,
        _ if child.kind() == "property_identifier" => Role::Ignored,
        (
            "function_declaration" | "generator_function_declaration" | "class_declaration",
            "name",
        ) => Role::DeclaredOutside,
        ("function_expression" | "generator_function" | "class", "name") => Role::Declared,
        (_, "parameters" | "parameter") | ("lexical_declaration", _) => Role::Declared,
        ("variable_declaration", _) => Role::DeclaredInFunction,
        ("for_in_statement", "left") => {
            match parent.child_by_field_name("kind").map(|it| it.kind()) {
                None => Role::Assigned,
                Some("var") => Role::DeclaredInFunction,
                Some(_) => Role::Declared,
            }
        }
        ("assignment_expression" | "augmented_assignment_expression", "left") => Role::Assigned,
        ("member_expression" | "subscript_expression", "object") if is_target => Role::Changed,
        ("member_expression", "object") => Role::Object,
        // A call whose result is dropped is made for what it changes.
        ("expression_statement", _) if child.kind() == "call_expression" => Role::Changed,
        ("call_expression", "function") if is_target && child.kind() == "member_expression" => {
            Role::Changed
        }
        ("variable_declarator", "name")
        | ("formal_parameters" | "array_pattern" | "object_pattern" | "rest_pattern", _)
        | ("pair_pattern", "value")
        | ("assignment_pattern" | "object_assignment_pattern", "left") => inherited,
        _ => Role::Value,
    }
}
