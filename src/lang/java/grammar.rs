//! Java's classes and methods.

use tree_sitter::Node;

use crate::lang::outline::{
    Class, Declaration, EntryRule, Function, Grammar, Outline, Parameter, children, field_text,
    mentions,
};
use crate::lang::scan::pattern;
use crate::message::build as say;

pub static GRAMMAR: Grammar = Grammar {
    language: || tree_sitter_java::LANGUAGE.into(),
    unmasked: &[],
    literals: &["string_literal", "character_literal"],
    dead_code: |_, _| None,
    declaration,
    entry_rule: EntryRule {
        expected: say::java_entry,
        is_callable,
        has_main: |outline| outline.functions.iter().any(|function| function.name == "main"),
        reads_input,
        // An SWEA program is a `class Solution` too, with static helpers.
        is_from_template: |_, function| function.is_in_solution_class() && !function.is_static,
        is_documented: |_| false,
    },
};

/// Whether the file's `main` stands outside any class, as it may from Java 25 on. All its classes
/// are then members of one that is named after the file.
pub fn is_compact(outline: &Outline) -> bool {
    outline.functions.iter().any(|function| function.name == "main" && function.owner.is_empty())
}

pub fn package(outline: &Outline) -> Option<String> {
    let declaration =
        outline.top_level().into_iter().find(|it| it.kind() == "package_declaration")?;
    Some(outline.code[children(declaration).last()?.byte_range()].split_whitespace().collect())
}

/// In a repository, LeetCode's class is often named after its problem.
fn is_callable(function: &Function, is_program: bool) -> bool {
    let may_be_leetcodes = match &function.owner[..] {
        [] => return false,
        [class] => {
            function.is_in_solution_class() || (function.is_public && !class.ends_with("Node"))
        }
        _ => function.is_in_solution_class(),
    };
    function.name == "solution" || (may_be_leetcodes && !is_program)
}

/// A reader that is opened and never used reads nothing.
fn reads_input(outline: &Outline) -> bool {
    let opens = pattern!(
        r"\b(?:System|FileDescriptor)\s*\.\s*in\b|\bFile(?:InputStream|Reader)\s*\(|\bIO\s*\."
    );
    let reads = pattern!(r"(?:\.|::)\s*(?:read\w*|next\w*|lines|tokens|transferTo)\s*[()]");
    opens.is_match(&outline.code) && reads.is_match(&outline.code)
}

fn declaration<'tree>(node: Node<'tree>, code: &str) -> Declaration<'tree> {
    let has_modifier = |word| {
        let modifiers = node.named_child(0).filter(|first| first.kind() == "modifiers");
        modifiers.is_some_and(|modifiers| mentions(&code[modifiers.byte_range()], word))
    };
    match (node.kind(), node.child_by_field_name("name"), node.child_by_field_name("body")) {
        ("method_declaration" | "constructor_declaration", Some(name), Some(_)) => {
            let nodes = node.child_by_field_name("parameters").map(children).unwrap_or_default();
            let parameter = |node: Node<'_>| Parameter {
                name: field_text(node, "name", code),
                type_name: field_text(node, "type", code) + &field_text(node, "dimensions", code),
                ..Parameter::default()
            };
            Declaration::Function(Function {
                parameters: nodes.into_iter().map(parameter).collect(),
                result: field_text(node, "type", code),
                is_public: has_modifier("public"),
                is_static: has_modifier("static"),
                ..Function::named(name, node, code)
            })
        }
        (
            "class_declaration"
            | "interface_declaration"
            | "enum_declaration"
            | "record_declaration",
            Some(name),
            Some(body),
        ) => {
            let class = Class {
                is_public: has_modifier("public"),
                ..Class::named(&code[name.byte_range()], node)
            };
            Declaration::Class { class, body, members_are_public: true }
        }
        ("enum_body_declarations" | "ERROR", ..) => Declaration::Container,
        _ => Declaration::None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Style;

    fn entry(text: &str, style: Option<Style>) -> Result<String, crate::message::Message> {
        let name = |entry: &Function| format!("{}.{}", entry.owner.join("$"), entry.name);
        Ok(Outline::parse(&GRAMMAR, text).entry(style)?.map_or("stdio".into(), name))
    }

    #[test]
    fn finds_the_method_that_a_judge_would_call() {
        let main = "public static void main(String[] a)";
        let read = "new Scanner(System.in).nextInt()";
        for (text, expected) in [
            (
                "class Solution { public int[] solution(int n) { return null; } }",
                "Solution.solution",
            ),
            (
                "public class 조이스틱 { static int solution(String s) {} MAIN { solution(\"\"); } }",
                "조이스틱.solution",
            ),
            (
                "class A { MAIN {} static class Solution { int solution(int n) {} } }",
                "A$Solution.solution",
            ),
            (
                "class Solution { Scanner in = new Scanner(System.in); int solution(int n) {} MAIN {} }",
                "Solution.solution",
            ),
            (
                "class Solution { public void dfs(int n) { dfs(n); } public List<int[]> 풀이(int n) { this.dfs(n); } }",
                "Solution.풀이",
            ),
            (
                "class Solution { int[] t = make(3); Solution() {} @A(1) public int max(int a) throws E { Math.max(a, 1); } }",
                "Solution.max",
            ),
            (
                "class ListNode { public int sum(int a) {} } class TwoSum { public int twoSum(int a) {} }",
                "TwoSum.twoSum",
            ),
            ("class Solution { MAIN { int n = READ; } }", "stdio"),
            ("class Solution { MAIN { go(1); } public static void go(int n) {} }", "stdio"),
            ("class Main { static int solution(int n) {} MAIN { solution(READ); } }", "stdio"),
            ("class Main { static void solution() {} MAIN { solution(); } }", "stdio"),
            ("class Main { /* int solution(int n) {} */ MAIN {} }", "stdio"),
            ("class Pair { public int sum(int a) {} } void main() {}", "stdio"),
        ] {
            let text = text.replace("MAIN", main).replace("READ", read);
            assert_eq!(entry(&text, None).unwrap(), expected, "{text}");
        }
    }

    #[test]
    fn a_problem_with_a_style_decides() {
        let both = "class A { int solution(int n) {} void main() { System.in.read(); } }";
        assert_eq!(entry(both, Some(Style::Function)).unwrap(), "A.solution");
        assert_eq!(entry(both, Some(Style::Stdio)).unwrap(), "stdio");
        let error = entry("class Solution { void main() {} }", Some(Style::Function)).unwrap_err();
        assert!(error.to_string().contains("define a method `solution`"), "{error}");
    }
}
