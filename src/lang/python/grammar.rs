//! Python's functions, classes and scopes.

use tree_sitter::Node;

use crate::lang::outline::names::{NameRules, Role, ScopeKind};
use crate::lang::outline::trials::{Script, ScriptRules, Statement};
use crate::lang::outline::{
    Class, Declaration, EntryRule, Function, Grammar, Outline, Parameter, children, field_text,
};
use crate::lang::scan::pattern;
use crate::message::build as say;

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_python::LANGUAGE.into(),
    unmasked: &["type"],
    literals: &["string_content"],
    dead_code: |_, _| None,
    declaration,
    entry_rule: EntryRule {
        expected: say::python_entry,
        has_main: |_| true,
        reads_input,
        ..EntryRule::USUAL
    },
};

pub static SCRIPT: ScriptRules = ScriptRules {
    names: NameRules { identifiers: &["identifier"], calls: &["call"], scope, role },
    // An `if __name__ == "__main__"` block never runs, since the driver imports the file.
    is_definition: |kind, code| {
        kind.ends_with("_definition") || pattern!(r"\Aif\W+__name__\s*==").is_match(code)
    },
    is_import: |kind, _| kind.starts_with("import_"),
    names_input: |statement| {
        let input = pattern!(r"\b(?:stdin|fileinput)\b|\b(?:open|read)\s*\(\s*0\b");
        !statement.is_import && input.is_match(statement.code)
            || (statement.code.contains("open")
                && statement.text.contains(crate::sys::STANDARD_INPUT))
    },
    input_functions: &["input", "raw_input"],
};

fn declaration<'tree>(node: Node<'tree>, code: &str) -> Declaration<'tree> {
    let field = |name| node.child_by_field_name(name);
    match (node.kind(), field("name").or(field("left")), field("body")) {
        ("class_definition", Some(name), Some(body)) => {
            let class = Class::named(&code[name.byte_range()], node);
            Declaration::Class { class, body, members_are_public: true }
        }
        ("function_definition", Some(name), _) => {
            let function = Function::named(name, node, code);
            let is_public = !function.name.starts_with('_');
            Declaration::Function(Function {
                is_public,
                parameters: parameters(node, code),
                result: field_text(node, "return_type", code),
                ..function
            })
        }
        ("assignment", Some(name), _) if &code[name.byte_range()] == "solution" => {
            let parameters = match field("right").filter(|value| value.kind() == "lambda") {
                Some(lambda) => parameters(lambda, code),
                None => vec![Parameter { is_rest: true, ..Parameter::default() }],
            };
            Declaration::Function(Function { parameters, ..Function::named(name, node, code) })
        }
        ("decorated_definition" | "expression_statement" | "ERROR", ..) => Declaration::Container,
        _ => Declaration::None,
    }
}

/// The parameters that a caller gives, so not `self`.
fn parameters(function: Node<'_>, code: &str) -> Vec<Parameter> {
    let nodes = function.child_by_field_name("parameters").map(children).unwrap_or_default();
    let parameter = |node: Node<'_>| {
        let written = &code[node.byte_range()];
        Parameter {
            name: written.split([':', '=']).next().unwrap_or_default().trim().to_owned(),
            type_name: field_text(node, "type", code),
            has_default: node.child_by_field_name("value").is_some(),
            is_rest: written.starts_with('*'),
        }
    };
    let all = nodes.into_iter().map(parameter);
    all.filter(|it| !matches!(&*it.name, "self" | "cls" | "/" | "*")).collect()
}

/// A leftover `input = sys.stdin.readline` that is never used reads nothing.
fn reads_input(outline: &Outline) -> bool {
    let script = Script::of(outline, &SCRIPT);
    let is_used =
        |name: &&str| script.statements.iter().any(|it| it.names.used().any(|it| it == *name));
    let is_unused_alias = |statement: &Statement<'_>| {
        let names = &statement.names;
        pattern!(r"\A[\w\s,]+=").is_match(statement.code)
            && !names.has_call
            && !names.bound.iter().any(is_used)
    };
    script.statements.iter().any(|it| script.touches_input(it) && !is_unused_alias(it))
}

fn scope(kind: &str) -> Option<ScopeKind> {
    match kind {
        "function_definition" | "lambda" => Some(ScopeKind::Function),
        "class_definition" => Some(ScopeKind::Class),
        "generator_expression" => Some(ScopeKind::Block),
        _ => kind.ends_with("_comprehension").then_some(ScopeKind::Block),
    }
}

fn role(parent: Node<'_>, field: &str, child: Node<'_>, inherited: Role) -> Role {
    let is_target = matches!(inherited, Role::Declared | Role::Changed);
    match (parent.kind(), field) {
        ("function_definition" | "class_definition", "name") => Role::DeclaredOutside,
        ("function_definition" | "lambda", "parameters") => Role::Declared,
        ("default_parameter" | "typed_default_parameter" | "typed_parameter", "value" | "type") => {
            Role::OuterValue
        }
        ("assignment" | "for_statement" | "for_in_clause", "left") => Role::Declared,
        ("augmented_assignment", "left") => Role::Declared,
        ("named_expression", "name") => Role::DeclaredInFunction,
        ("as_pattern" | "except_clause" | "aliased_import", "alias") => Role::Declared,
        ("import_statement" | "import_from_statement", "name") => Role::Declared,
        ("import_from_statement", _) | ("aliased_import" | "keyword_argument", "name") => {
            Role::Ignored
        }
        ("global_statement", _) => Role::DeclaredGlobal,
        ("nonlocal_statement", _) => Role::Declared,
        ("attribute", "attribute") => Role::Member,
        ("attribute" | "subscript", "object" | "value") if is_target => Role::Changed,
        ("attribute", "object") => Role::Object,
        // A call whose result is dropped is made for what it changes.
        ("expression_statement", _) if child.kind() == "call" => Role::Changed,
        ("call", "function") if is_target && child.kind() == "attribute" => Role::Changed,
        ("call" | "subscript", _) => Role::Value,
        _ if inherited == Role::Declared || inherited == Role::Ignored => inherited,
        _ => Role::Value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Style;

    fn entry(text: &str) -> Option<String> {
        Outline::parse(&GRAMMAR, text).entry(None).unwrap().map(|entry| entry.name.clone())
    }

    #[test]
    fn only_a_function_that_takes_its_input_as_arguments_is_one() {
        for function in [
            "def solution(n):\n  return n\nprint(solution(1))",
            "import sys\ninput = sys.stdin.readline  # fast\ndef solution(n): pass",
            "from sys import stdin\ndef solution(input): return input[0] # input()",
            "input = [1]\ndef solution(n): pass\nprint(solution(input))",
            "solution = lambda n: n",
        ] {
            assert_eq!(entry(function).as_deref(), Some("solution"), "{function}");
        }
        assert_eq!(entry("class Solution(object):\n  def f(self, a): pass").unwrap(), "f");
        for program in [
            "def solution():\n  print(1)\nsolution()",
            "def solution(n): pass\nprint(solution(int(input())))",
            "import sys\nread = sys.stdin.readline\ndef solution(n): pass\nsolution(read())",
            "import sys\ndata = sys.stdin.read().split()\ndef solution(n): pass",
            "def solution(n): pass\nsolution(*open(0))",
            "'''\ndef solution(n):\n'''\n# def solution(n):\nprint(1)",
        ] {
            assert_eq!(entry(program), None, "{program}");
        }
        let error = Outline::parse(&GRAMMAR, "print(1)")
            .entry(Some(Style::Function))
            .unwrap_err()
            .to_string();
        assert!(error.contains("define `def solution(...)`"), "{error}");
    }

    #[test]
    fn exactly_the_marked_lines_are_trials() {
        for text in [
            "def solution(n): pass\nr = solution(5) #!\nx = r[0] #!\nprint(f'{x}') #!\nprint(1)",
            "def solution(n): pass\ndef main(): print(solution(1))\nmain() #!\nassert solution(2) #!",
            "def solution(n): pass\nsolution.memo = {}\nsolution.memo.update({1: 2})",
            "def f():\n  solution = [0]\n  return solution\nT = f()\nprint(T)\ndef solution(n): pass",
            "def fill(input): print(input)\nfill(3)\nprint([solution for solution in ()])\ndef solution(n): pass",
            "T = {}\ndef solution(n): return T[n]\nT[0] = solution(1)\nT.update(solution(2))\nprint(solution(T)) #!",
            "T = []\ndef solution(n): return T[n]\ndef fill(): T.append(solution(0))\nfill()",
            "def solution(n): return BASE\nBASE = len([solution])\nn = solution(1) #!",
            "def solution(n): pass\nfor i in range(9): solution(i)\nfor i in range(9): print(solution(i)) #!",
            "from sys import stdin, setrecursionlimit\nsetrecursionlimit(9)\ndef solution(n): pass\nn = int(stdin.read()) #!",
            "class Solution:\n  def f(self, n): pass\nSolution.table = make()\nSolution.prepare()\ns = Solution() #!\ns.f(1) #!\nSolution.f(None, 1) #!",
            "def solution(n): pass\nif __name__ == '__main__':\n  print(solution(1))",
        ] {
            let outline = Outline::parse(&GRAMMAR, text);
            let entry = outline.entry(Some(Style::Function)).unwrap().unwrap();
            let trials = Script::of(&outline, &SCRIPT).trials(entry);
            let found: Vec<_> =
                trials.into_iter().map(|range| text[range].trim_end_matches(" #!")).collect();
            let marked: Vec<_> = text.lines().filter_map(|line| line.strip_suffix(" #!")).collect();
            assert_eq!(found, marked, "{text}");
        }
    }
}
