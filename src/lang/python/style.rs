//! Tells a function from a whole program.

use crate::lang::scan::pattern;
use crate::model::Style;

/// `wanted` is the problem's style, where it has one.
pub fn of(text: &str, wanted: Option<Style>) -> Result<Style, String> {
    let noise =
        pattern!(r#"(?s)#[^\n]*|""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#);
    let code = noise.replace_all(text, "''");
    let has_entry =
        pattern!(r"(?m)^(?:def\s+solution\s*\(|solution\s*=|class\s+Solution\b)").is_match(&code);
    let takes_nothing = pattern!(r"(?m)^def\s+solution\s*\(\s*\)").is_match(&code);
    match wanted {
        Some(Style::Function) if !has_entry => {
            Err("error: this problem calls a function, and the file has no `def solution(...)` or `class Solution`".into())
        }
        Some(style) => Ok(style),
        None if has_entry && !takes_nothing && !reads_input(&code) && !text.contains("/dev/stdin") => Ok(Style::Function),
        None => Ok(Style::Stdio),
    }
}

/// A leftover `input = sys.stdin.readline` that is never called reads nothing.
fn reads_input(code: &str) -> bool {
    let alias = pattern!(
        r"(?m)^[ \t]*(\w+)\s*=\s*(?:lambda\s*:\s*)?(?:sys\s*\.\s*)?stdin\b[\w.]*(\(\)[\w.()]*)?[ \t']*$"
    );
    let mut rest = code.to_owned();
    for found in alias.captures_iter(code) {
        let is_call = found.get(2).is_some() && !found[0].contains("lambda");
        let others = code.replacen(&found[0], "", 1);
        if is_call
            || others
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|word| word == &found[1])
        {
            return true;
        }
        rest = rest.replacen(&found[0], "", 1);
    }
    let rest = pattern!(r"(?m)^[ \t]*(?:from|import)\b[^\n]*").replace_all(&rest, "");
    pattern!(
        r"\bstdin\b|(?:^|[^.\w])(?:input|raw_input)\s*\(|\b(?:open|read)\s*\(\s*0\b|\bfileinput\b"
    )
    .is_match(&rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_function_that_takes_its_input_as_arguments_is_one() {
        for (text, style) in [
            ("def solution(n):\n  return n\nprint(solution(1))", Style::Function),
            (
                "import sys\ninput = sys.stdin.readline  # fast\ndef solution(n): pass",
                Style::Function,
            ),
            (
                "from sys import stdin\ndef solution(input): return input[0] # input()",
                Style::Function,
            ),
            ("solution = lambda n: n", Style::Function),
            ("class Solution(object):\n  def f(self, a): pass", Style::Function),
            ("def solution():\n  print(1)\nsolution()", Style::Stdio),
            ("def solution(n): pass\nprint(solution(int(input())))", Style::Stdio),
            (
                "import sys\nread = sys.stdin.readline\ndef solution(n): pass\nsolution(read())",
                Style::Stdio,
            ),
            ("import sys\ndata = sys.stdin.read().split()\ndef solution(n): pass", Style::Stdio),
            ("def solution(n): pass\nsolution(*open(0))", Style::Stdio),
            ("'''\ndef solution(n):\n'''\n# def solution(n):\nprint(1)", Style::Stdio),
        ] {
            assert_eq!(of(text, None), Ok(style), "{text}");
        }
        assert!(
            of("print(1)", Some(Style::Function)).unwrap_err().contains("no `def solution(...)`")
        );
    }
}
