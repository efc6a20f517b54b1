//! Finds the function to call, and keeps the file's own trial calls from running.

use std::collections::HashSet;
use std::ops::Range;

use super::signature::Signature;
use super::statements::{self, blank};
use crate::lang::scan::{self, pattern};
use crate::model::Style;

struct Statement<'a> {
    range: Range<usize>,
    /// Masked.
    code: &'a str,
    /// The comments before it.
    comments: &'a str,
    /// The function or class that it defines, with the parameters.
    defines: Option<(&'a str, &'a str)>,
    uses: HashSet<&'a str>,
}

/// The signature and the text to run, or `None` for a whole program.
pub fn of(text: &str, wanted: Option<Style>) -> Result<Option<(Signature, String)>, String> {
    if wanted == Some(Style::Stdio) {
        return Ok(None);
    }
    let text = as_commonjs(text);
    let code = statements::mask(&text);
    let all = read(&text, &code);
    let reads_input = pattern!(
        r"\b(?:readFileSync|readFile|readSync|createReadStream|openStdin)\b\s*\(|\bstdin\b"
    )
    .is_match(&code);
    let found = entry(&all).and_then(|entry| Some((entry, entry.defines?)));
    let found = found.filter(|(entry, (name, parameters))| match wanted {
        Some(_) => *name == "solution" || !reads_input,
        None => {
            let prints = pattern!(r"\bconsole\s*\.|\bstdout\b").is_match(&code);
            let is_meant = *name == "solution" || entry.comments.contains("@param") || !prints;
            is_meant && !reads_input && !parameters.trim().is_empty()
        }
    });
    match found {
        Some((entry, (name, parameters))) => {
            let signature = Signature::new(name, parameters, entry.comments, entry.code);
            Ok(Some((signature, without_trials(&text, &all, name))))
        }
        None if wanted.is_some() => Err(
            "error: this problem calls a function, and the file has no `function solution(...)`"
                .into(),
        ),
        None => Ok(None),
    }
}

/// Lines stay where they are.
fn as_commonjs(text: &str) -> String {
    let imports =
        pattern!(r#"(?m)^import\s+(?:\*\s*as\s+)?([^;'"]+?)\s+from\s+(['"][^'"\n]+['"])"#);
    let text = imports.replace_all(text, |found: &regex_lite::Captures<'_>| {
        format!("const {} = require({})", found[1].replace(" as ", ": "), &found[2])
    });
    let before_name = pattern!(
        r"(?m)^(?:export[ \t]+(?:default[ \t]+)?|module\.exports[ \t]*=[ \t]*)((?:async +)?(?:function|class|const|let|var) +[^\s(])"
    );
    let text = before_name.replace_all(&text, "$1");
    let nameless = pattern!(
        r"(?m)^(?:export[ \t]+default|(?:module\.)?exports\.solution[ \t]*=)[ \t]*(function\b|\()"
    );
    let text = nameless.replace_all(&text, "var solution = $1");
    pattern!(r"(?m)^export[ \t]+default\b").replace_all(&text, "void").into_owned()
}

fn read<'a>(text: &'a str, code: &'a str) -> Vec<Statement<'a>> {
    let mut previous_end = 0;
    let statement = |range: Range<usize>| {
        let comments = &text[std::mem::replace(&mut previous_end, range.end)..range.start];
        let code = &code[range.clone()];
        Statement { range, code, comments, defines: definition(code), uses: names_in(code) }
    };
    statements::split(code).into_iter().map(statement).collect()
}

fn definition(code: &str) -> Option<(&str, &str)> {
    let parameters = |open: usize| {
        let end = scan::close_of(code, open);
        (code[open + 1..end].strip_suffix(')').unwrap_or_default(), code[end..].trim_start())
    };
    let declared = pattern!(r"\A(?:(?:async\s+)?function[\s*]+([^\s(]+)\s*\(|class\s+([^\s{]+))");
    if let Some(found) = declared.captures(code) {
        return Some(match found.get(1) {
            Some(name) => (name.as_str(), parameters(found[0].len() - 1).0),
            None => (found.get(2)?.as_str(), ""),
        });
    }
    let assigned = pattern!(
        r"\A(?:(?:const|let|var)\s+)?([^\s=(\[{.]+)\s*=\s*(?:async\s*)?(?:(function\b[^(]*)?\(|([^\s=(]+)\s*=>)"
    );
    let found = assigned.captures(code)?;
    let name = found.get(1)?.as_str();
    if let Some(only) = found.get(3) {
        return Some((name, only.as_str()));
    }
    let (list, rest) = parameters(found[0].len() - 1);
    (found.get(2).is_some() || rest.starts_with("=>")).then_some((name, list))
}

/// Not properties, and not a function whose property is set, as in `solution.cache = {}`.
fn names_in(code: &str) -> HashSet<&str> {
    let names = pattern!(r"(\.*)((?:[\w$]|[^\x00-\x7f])+)(\.\w+\s*=[^=])?").captures_iter(code);
    let names = names.filter(|found| &found[1] != "." && found.get(3).is_none());
    names.filter_map(|found| Some(found.get(2)?.as_str())).collect()
}

/// `solution`, or else LeetCode's: the function that no other calls.
fn entry<'s, 'a>(all: &'s [Statement<'a>]) -> Option<&'s Statement<'a>> {
    let functions = || all.iter().filter_map(|it| Some((it, it.defines?)));
    if let Some((named, _)) = functions().rfind(|(_, (name, _))| *name == "solution") {
        return Some(named);
    }
    let candidates = || {
        functions().filter(|(_, (name, parameters))| {
            !name.starts_with(char::is_uppercase) && !parameters.trim().is_empty()
        })
    };
    let called: HashSet<&str> = candidates()
        .flat_map(|(it, (own, _))| it.uses.iter().copied().filter(move |name| *name != own))
        .collect();
    let (_, (name, _)) = candidates().min_by_key(|(it, (name, _))| {
        (!it.comments.contains("@param"), called.contains(name), !it.code.starts_with("var"))
    })?;
    // Of two with one name the later counts, though the comments are often on the first.
    let namesakes = || candidates().filter(|(_, (other, _))| *other == name).map(|(it, _)| it);
    namesakes().rfind(|it| it.comments.contains("@param")).or_else(|| namesakes().next_back())
}

/// Blanks the statements that call the function, also through others, or use what it returned.
fn without_trials(text: &str, all: &[Statement<'_>], entry: &str) -> String {
    let mut tainted = HashSet::from([entry]);
    for _ in 0..2 {
        for statement in all {
            if let Some((name, _)) = statement.defines
                && !statement.uses.is_disjoint(&tainted)
            {
                tainted.insert(name);
            }
        }
    }
    let mut kept = text.to_owned();
    for statement in all.iter().filter(|it| it.defines.is_none()) {
        if statement.uses.iter().any(|name| tainted.contains(name) || *name == "export") {
            let declared = pattern!(r"\A(?:const|let|var)\b([^=]*)");
            tainted.extend(scan::captured(declared, statement.code).flat_map(names_in));
            let blanked: String = blank(&statement.code.as_bytes()[1..]).collect();
            kept.replace_range(statement.range.clone(), &format!(";{blanked}"));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_function_that_a_judge_would_call() {
        for (text, expected) in [
            ("function solution(n) { return n }\nconsole.log(solution(1))", Some("solution")),
            ("const solution = n => n", Some("solution")),
            ("export const solution = async (a, [b]) =>\n a", Some("solution")),
            ("module.exports = function solution(a) {}", Some("solution")),
            ("const fs = require('fs')\nfunction solution(a) {} // stdin", Some("solution")),
            ("function dfs(a) { dfs(a) }\nvar twoSum = function(a) { dfs(a) };", Some("twoSum")),
            ("/** @param {number} a */\nvar 풀이 = (a) => a\nconsole.log(풀이(1))", Some("풀이")),
            ("function solution(a) {}\nsolution(require('fs').readFileSync(0))", None),
            ("function solution(a) {}\nrl.createInterface({ input: process.stdin })", None),
            ("function solution() { console.log(1) }\nsolution()", None),
            ("function star(n) { console.log(n) }\nstar(3)", None),
            ("// function solution(n) {}\nconsole.log(`function solution(n) {}`)", None),
        ] {
            let found = of(text, None).unwrap().map(|(signature, _)| signature.name);
            assert_eq!(found.as_deref(), expected, "{text}");
        }
        let error = of("console.log(1)", Some(Style::Function)).unwrap_err();
        assert!(error.contains("no `function solution(...)`"), "{error}");
    }

    #[test]
    fn trial_calls_go_and_lines_stay() {
        let text = "let table = make()\nfunction solution(n) {}\nsolution.memo = {}\n\
                    const got = solution(\n1)\nconsole.log(`${got}`)\n\
                    function test() { solution(2) } test()\nexport { solution }";
        let kept = of(text, None).unwrap().unwrap().1;
        let lines: Vec<_> = kept.lines().map(str::trim).collect();
        let own: Vec<_> = text.lines().take(3).collect();
        assert_eq!(lines[..3], own);
        assert_eq!(lines[3..], [";", "", ";", "function test() { solution(2) } ;", ";"]);
    }
}
