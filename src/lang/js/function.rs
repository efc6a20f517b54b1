//! Finds the function to call, and keeps the file's own trial calls from running.

use super::grammar::{GRAMMAR, SCRIPT};
use super::modules;
use super::signature::Signature;
use crate::lang::Blueprint;
use crate::lang::outline::Outline;
use crate::lang::outline::trials::Script;
use crate::message::Message;
use crate::model::{Omission, Style};

/// Readies the solver's copy for a call. `None` for a whole program, which stays as it is.
pub fn prepare(
    blueprint: &mut Blueprint,
    original: Outline,
    style: Option<Style>,
) -> Result<Option<Signature>, Message> {
    let outline = runnable(original);
    let Some(entry) = outline.entry(style)? else { return Ok(None) };
    blueprint.source().text.clone_from(&outline.text);
    for trial in Script::of(&outline, &SCRIPT).trials(entry) {
        // The semicolon keeps the statements around it apart.
        blueprint.leave_out(trial, Omission::Trial, [";", ""]);
    }
    blueprint.enter_at(&entry.name, entry.name_offset);
    blueprint.parameters = entry.parameter_names();
    Ok(Some(Signature::of(entry, &outline.code[entry.range.clone()], blueprint.returns_length)))
}

/// The outline of the file as the driver runs it.
fn runnable(original: Outline) -> Outline {
    let mut outline = match modules::as_commonjs(&original) {
        Some(text) => Outline::parse(&GRAMMAR, &text),
        None => original,
    };
    outline.forget_replaced_functions();
    outline
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(text: &str) -> Outline {
        runnable(Outline::parse(&GRAMMAR, text))
    }

    #[test]
    fn finds_the_function_that_a_judge_would_call() {
        for (text, expected) in [
            ("function solution(n) { return n }\nconsole.log(solution(1))", Some("solution")),
            ("const solution = n => n", Some("solution")),
            ("export const solution = async (a, [b]) =>\n a", Some("solution")),
            ("export default (a) => a", Some("solution")),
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
            let found = outline(text).entry(None).unwrap().map(|entry| entry.name.clone());
            assert_eq!(found.as_deref(), expected, "{text}");
        }
        let error = outline("console.log(1)").entry(Some(Style::Function)).unwrap_err().to_string();
        assert!(error.contains("define `function solution(...)`"), "{error}");
    }

    #[test]
    fn exactly_the_marked_lines_are_trials() {
        for body in [
            "const got = solution(1) //!\nconsole.log(`${got}`) //!\nconsole.log(1)",
            "function test() { solution(2) }\ntest() //!\nsolution.call(null, 1) //!",
            "solution.memo = make()\nmodule.exports = { solution }",
            "function build() { const solution = [0]; T.push(...solution) }\nbuild()",
            "const show = ({ solution }) => console.log(solution)\nshow({ solution: 1 })",
            "for (const solution of []) console.log(solution)\ntry {} catch (solution) { f(solution) }",
            "T.push(solution(0))\nT[1] = solution(1)\nconsole.log(solution(T)) //!",
            "for (let i = 0; i < 9; i++) solution(i)\nfor (const i of []) console.log(solution(i)) //!",
        ] {
            let text = format!("const T = [];\nfunction solution(n) {{ return T[n] }}\n{body}");
            let outline = outline(&text);
            let trials =
                Script::of(&outline, &SCRIPT).trials(outline.entry(None).unwrap().unwrap());
            let found: Vec<_> =
                trials.into_iter().map(|range| text[range].trim_end_matches(" //!")).collect();
            let marked: Vec<_> =
                text.lines().filter_map(|line| line.strip_suffix(" //!")).collect();
            assert_eq!(found, marked, "{text}");
        }
    }
}
