//! Splits JavaScript into its top-level statements.

use std::ops::Range;

use crate::lang::scan::{self, pattern};

/// The code with its comments, strings and regular expressions blanked, though not what a
/// template computes. A literal leaves a `0`, and every offset stays as it was.
pub fn mask(text: &str) -> String {
    let literal = pattern!(
        r#"(?s)\A(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])+/)"#
    );
    let comment = pattern!(r"(?s)\A(?://[^\n]*|/\*.*?(?:\*/|\z))");
    let template = pattern!(r"(?s)\A.(?:\\.|[^`\\])*?(?:`|\$\{|\z)");
    let mut code = String::with_capacity(text.len());
    // For each open brace, whether it is a template's.
    let mut braces = Vec::new();
    while let Some(next) = text[code.len()..].chars().next() {
        let rest = &text[code.len()..];
        let resumes = next == '}' && braces.pop() == Some(true);
        if let Some(found) = (next == '`' || resumes).then(|| template.find(rest)).flatten() {
            let pauses = found.as_str().ends_with("${");
            braces.extend(pauses.then_some(true));
            // Brackets keep the whole template in one statement.
            code.push(if resumes { ' ' } else { '(' });
            if found.len() > 1 {
                code.extend(blank(&rest.as_bytes()[1..found.len() - 1]));
                code.push(if pauses { ' ' } else { ')' });
            }
        } else if let Some(found) = (next == '/').then(|| comment.find(rest)).flatten() {
            code.extend(blank(found.as_str().as_bytes()));
        } else if (next == '"' || next == '\'' || (next == '/' && expects_value(&code)))
            && let Some(found) = literal.find(rest)
        {
            code.push('0');
            code.extend(blank(&rest.as_bytes()[1..found.len()]));
        } else {
            braces.extend((next == '{').then_some(false));
            code.push(next);
        }
    }
    code
}

pub fn blank(bytes: &[u8]) -> impl Iterator<Item = char> {
    bytes.iter().map(|&byte| if byte == b'\n' { '\n' } else { ' ' })
}

fn expects_value(before: &str) -> bool {
    let before = before.trim_end();
    before.ends_with(|c| "(,=:[!&|?{};>".contains(c)) || before.ends_with("return")
}

pub fn split(code: &str) -> Vec<Range<usize>> {
    let mut statements = Vec::new();
    let mut from = 0;
    while let Some(start) = code[from..].find(|c: char| !c.is_whitespace()).map(|at| from + at) {
        from = end_of(code, start);
        statements.push(start..from);
    }
    statements
}

fn end_of(code: &str, start: usize) -> usize {
    let has_block =
        pattern!(r"\A(?:(?:export|default|async)\s+)*(?:function|class|for|if|while|try)\b")
            .is_match(&code[start..]);
    let goes_on = pattern!(r"\A\s*(?:else|catch|finally)\b");
    let continues = pattern!(r"\A(?:[.,?:{*/%=<>&|^]|[-+][^-+])");
    let mut awaits_body = false;
    let mut at = start;
    while let Some(&byte) = code.as_bytes().get(at) {
        let so_far = || code[start..at].trim_end();
        let mut next = at + 1;
        let may_end = match byte {
            b'(' | b'[' | b'{' => {
                awaits_body =
                    byte == b'(' && ["for", "if", "while"].iter().any(|it| so_far().ends_with(it));
                next = scan::close_of(code, at);
                byte == b'{' && has_block
            }
            b'\n' => {
                next = code.len() - code[at..].trim_start().len();
                let is_open = so_far().ends_with(|c| "=,.?:*/%<>&|^+-".contains(c))
                    && !so_far().ends_with("++")
                    && !so_far().ends_with("--");
                !(awaits_body
                    || is_open
                    || so_far().ends_with("else")
                    || continues.is_match(&code[next..]))
            }
            _ => {
                awaits_body &= byte.is_ascii_whitespace();
                byte == b';'
            }
        };
        if may_end && !goes_on.is_match(&code[next..]) {
            return if byte == b'\n' { at } else { next };
        }
        at = next;
    }
    code.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_where_javascript_does() {
        let statements = [
            "const a = '한;' + `}${ {b: `;`}.b }\n;`",
            "let r = /[/{]\\//g, half = a / 2 / 1;",
            "function f(x)\n{ return /}/ }",
            "for (const x of a)\n  f(x)",
            "if (a) f(1);\nelse\n  f(2)",
            "a.map(f)\n  .join() +\n  1",
            "try { f() }\ncatch { }",
            "i++",
            "f(3)",
        ];
        let text = statements.join("\n/* { */\n");
        let found: Vec<_> = split(&mask(&text)).into_iter().map(|range| &text[range]).collect();
        assert_eq!(found, statements);
    }
}
