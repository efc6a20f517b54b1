//! JavaScript's functions, classes and scopes. TypeScript's tree has the same kinds of node, and more.

use tree_sitter::Node;

use crate::lang::outline::names::{NameRules, Role, ScopeKind};
use crate::lang::outline::trials::ScriptRules;
use crate::lang::outline::{
    Class, Declaration, EntryRule, Function, Grammar, Outline, Parameter, children, field_text,
    mentions,
};
use crate::lang::scan::pattern;
use crate::message::Message;

pub static GRAMMAR: Grammar = JAVASCRIPT;

pub const JAVASCRIPT: Grammar = Grammar {
    language: || tree_sitter_javascript::LANGUAGE.into(),
    unmasked: &[],
    literals: &["string", "string_fragment", "escape_sequence", "regex"],
    dead_code: |_, _| None,
    declaration,
    entry_rule: EntryRule {
        expected: || Message::verbatim("`function solution(...)`"),
        // LeetCode's function has no fixed name.
        is_callable: |function, is_program| {
            let is_within_reach = function.owner.is_empty() || function.is_in_solution_class();
            is_within_reach
                && (function.name == "solution" || (!function.parameters.is_empty() && !is_program))
        },
        has_main: |_| true,
        reads_input: |outline| reads_input(&outline.code),
        is_from_template: |outline, function| {
            is_documented(function) || only_defines(outline) || prints_nothing(outline, function)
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

/// Whether the file would print nothing as a program, since only `function` does, and nothing calls it.
fn prints_nothing(outline: &Outline, function: &Function) -> bool {
    let prints = |code| pattern!(r"\bconsole\s*\.|\bstdout\b").is_match(code);
    let others = [&outline.code[..function.range.start], &outline.code[function.range.end..]];
    !prints(&outline.code)
        || others.iter().all(|code| !prints(code) && !mentions(code, &function.name))
}

/// Such a file would do nothing as a program.
fn only_defines(outline: &Outline) -> bool {
    let is_function =
        |node: &Node<'_>| outline.functions.iter().any(|it| it.range == node.byte_range());
    let is_inert = |node: &Node<'_>| matches!(node.kind(), "class_declaration" | "empty_statement");
    outline.top_level().iter().all(|node| is_function(node) || is_inert(node))
}

fn reads_input(code: &str) -> bool {
    pattern!(r"\b(?:readFileSync|readFile|readSync|createReadStream|openStdin)\b\s*\(|\bstdin\b")
        .is_match(code)
}

pub fn is_function(node: Node<'_>) -> bool {
    matches!(node.kind(), "function_expression" | "arrow_function" | "generator_function")
}

fn declaration<'tree>(node: Node<'tree>, code: &str) -> Declaration<'tree> {
    let field = |name| node.child_by_field_name(name);
    let defined = match node.kind() {
        "function_declaration"
        | "generator_function_declaration"
        | "class_declaration"
        | "abstract_class_declaration" => field("name").map(|name| (name, node)),
        "variable_declaration" | "lexical_declaration" | "expression_statement" => {
            let mut all: Vec<_> = children(node).into_iter().filter_map(assigned).collect();
            all.sort_by_key(|(name, _)| &code[name.byte_range()] != "solution");
            return all
                .into_iter()
                .find_map(|(name, value)| definition(name, value, node, code))
                .unwrap_or(Declaration::None);
        }
        "method_definition" | "field_definition" | "public_field_definition" | "pair" => {
            return member(node, code).map_or(Declaration::None, Declaration::Function);
        }
        "export_statement" | "ERROR" => return Declaration::Container,
        _ => None,
    };
    defined
        .and_then(|(name, value)| definition(name, value, node, code))
        .unwrap_or(Declaration::None)
}

/// The two sides of `var name = value` or `name = value`.
fn assigned(assignment: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let field = |name| assignment.child_by_field_name(name);
    field("name").or(field("left")).zip(field("value").or(field("right")))
}

/// What `statement` declares by giving `value` to `name`.
fn definition<'tree>(
    name: Node<'tree>,
    value: Node<'tree>,
    statement: Node<'tree>,
    code: &str,
) -> Option<Declaration<'tree>> {
    let class = |name: &str, body| Declaration::Class {
        class: Class::named(name, statement),
        body,
        members_are_public: true,
    };
    let written = field_path(name, code);
    let is_function = is_function(value) || value.kind().ends_with("function_declaration");
    Some(match Vec::from_iter(written.split('.'))[..] {
        [_] if name.kind() != "identifier" && name.kind() != "type_identifier" => return None,
        [own] if value.kind().contains("class") => class(own, value.child_by_field_name("body")?),
        [own, "prototype"] if value.kind() == "object" => class(own, value),
        [own] if is_function => {
            // A function with a capital is the constructor of a class of its name.
            let is_constructor = own.trim_start_matches('_').starts_with(char::is_uppercase);
            let owner = Vec::from_iter(is_constructor.then(|| own.to_owned()));
            Declaration::Function(Function { owner, ..function(name, value, statement, code) })
        }
        [own, "prototype", _] if is_function => {
            let method = function(name.child_by_field_name("property")?, value, statement, code);
            Declaration::Function(Function { owner: vec![own.to_owned()], ..method })
        }
        _ => return None,
    })
}

/// A name such as `a.b.c`, without spaces.
fn field_path(name: Node<'_>, code: &str) -> String {
    code[name.byte_range()].split_whitespace().collect()
}

/// A method, or a field that holds a function. An accessor is neither.
fn member(node: Node<'_>, code: &str) -> Option<Function> {
    let name =
        ["name", "property", "key"].into_iter().find_map(|it| node.child_by_field_name(it))?;
    let value = match node.kind() {
        "method_definition" => node,
        _ => node.child_by_field_name("value").filter(|it| is_function(*it))?,
    };
    let has =
        |word| code[node.start_byte()..name.start_byte()].split_whitespace().any(|it| it == word);
    (name.kind() == "property_identifier" && !has("get") && !has("set"))
        .then(|| Function { is_static: has("static"), ..function(name, value, node, code) })
}

/// Its result is `void` where no type is written and no `return` has a value.
fn function(name: Node<'_>, value: Node<'_>, statement: Node<'_>, code: &str) -> Function {
    let mut result = annotation(value, "return_type", code);
    let block = value.child_by_field_name("body").filter(|it| it.kind() == "statement_block");
    let returns =
        |block: Node<'_>| pattern!(r"\breturn\b[ \t]*[^\s;}]").is_match(&code[block.byte_range()]);
    if result.is_empty() && block.is_some_and(|block| !returns(block)) {
        result = "void".into();
    }
    Function {
        parameters: parameters(value, code),
        result,
        ..Function::named(name, statement, code)
    }
}

/// A type of TypeScript's, without its colon.
fn annotation(node: Node<'_>, field: &str, code: &str) -> String {
    field_text(node, field, code).trim_start_matches([':', ' ']).to_owned()
}

fn parameters(function: Node<'_>, code: &str) -> Vec<Parameter> {
    let listed = function.child_by_field_name("parameters").map(children);
    let nodes = listed.unwrap_or_else(|| Vec::from_iter(function.child_by_field_name("parameter")));
    let parameter = |node: Node<'_>| {
        let field = |name| node.child_by_field_name(name);
        let name = field("left").or(field("pattern")).unwrap_or(node);
        (name.kind() != "this").then(|| Parameter {
            name: if name.kind() == "identifier" {
                code[name.byte_range()].into()
            } else {
                "".into()
            },
            type_name: annotation(node, "type", code),
            has_default: matches!(node.kind(), "assignment_pattern" | "optional_parameter")
                || field("value").is_some(),
            is_rest: name.kind() == "rest_pattern",
        })
    };
    nodes.into_iter().filter_map(parameter).collect()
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
