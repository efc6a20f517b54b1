//! Tells a function from a whole program, and finds the method to call.

use super::outline::{Class, Method, Outline};
use crate::lang::scan::pattern;
use crate::model::Style;

/// `None` for a whole program. `wanted` is the problem's style, where it has one.
pub fn of(outline: &Outline, wanted: Option<Style>) -> Result<Option<(&Class, &Method)>, String> {
    let has_main = outline.main_class().is_some();
    let is_program = has_main && reads_input(&outline.code);
    let named = || {
        let methods = outline.methods().filter(|(_, method)| method.name == "solution");
        methods.min_by_key(|(class, method)| (!class.is_solution(), !method.has_parameters))
    };
    let entry = named().or_else(|| uncalled(outline).filter(|_| !is_program));
    match wanted {
        Some(Style::Stdio) => Ok(None),
        Some(Style::Function) => entry.map(Some).ok_or_else(|| {
            "error: this problem calls a function, and the file has no method `solution` \
             or `class Solution` with a public method"
                .into()
        }),
        None if !has_main && !outline.has_loose_main() => Ok(entry),
        None => Ok(entry.filter(|(class, method)| {
            let is_meant = method.name == "solution" || (class.is_solution() && !method.is_static);
            has_main && !is_program && method.has_parameters && is_meant
        })),
    }
}

/// LeetCode's: the public method that no other calls. Outside `Solution` it has to be public.
fn uncalled(outline: &Outline) -> Option<(&Class, &Method)> {
    let is_called = |class: &Class, method: &Method| {
        let others = class.methods.iter().filter(|it| it.name != method.name && it.name != "main");
        others.map(|other| &outline.code[other.whole.clone()]).any(|body| calls(body, &method.name))
    };
    let candidates = outline.methods().filter(|(class, method)| {
        method.name != "main"
            && !class.name.ends_with("Node")
            && (class.is_solution() || (method.is_public && !class.name.contains('$')))
    });
    candidates.min_by_key(|(class, method)| {
        let place = (!class.is_solution(), !class.is_public);
        (place, !method.has_parameters, !method.is_public, is_called(class, method))
    })
}

fn calls(body: &str, name: &str) -> bool {
    body.match_indices(name).any(|(at, _)| {
        let before = body[..at].trim_end_matches("this.");
        !before.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '.')
            && body[at + name.len()..].trim_start().starts_with('(')
    })
}

/// A reader that is opened and never used reads nothing.
fn reads_input(code: &str) -> bool {
    pattern!(r"\b(?:System|FileDescriptor)\s*\.\s*in\b|\bFile(?:InputStream|Reader)\s*\(|\bIO\s*\.")
        .is_match(code)
        && pattern!(r"(?:\.|::)\s*(?:read\w*|next\w*|lines|tokens|transferTo)\s*[()]")
            .is_match(code)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(text: &str, wanted: Option<Style>) -> Result<String, String> {
        let outline = Outline::of(text);
        let name = |(class, method): (&Class, &Method)| format!("{}.{}", class.name, method.name);
        Ok(of(&outline, wanted)?.map_or("stdio".into(), name))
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
        assert!(error.contains("no method `solution`"), "{error}");
    }
}
