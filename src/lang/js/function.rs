//! Finds what to call, and keeps the file's own trial calls from running.

use std::collections::HashSet;

use serde_json::json;

use super::grammar::{GRAMMAR, SCRIPT};
use super::{libraries, modules, signature};
use crate::lang::Blueprint;
use crate::lang::outline::trials::Script;
use crate::lang::outline::{Function, Outline, Target, mentions};
use crate::lang::scan::{captured, pattern};
use crate::message::Message;
use crate::model::{Omission, Style};

/// Readies the solver's copy for a call, and gives the `Task` of `driver/calls.js`. `None` for a
/// whole program, which stays as it is. `typed` is the TypeScript from which `original` was made.
pub fn prepare(
    blueprint: &mut Blueprint,
    original: Outline,
    typed: Option<&Outline>,
    style: Option<Style>,
) -> Result<Option<String>, Message> {
    let mut outline = runnable(original);
    if let Some(typed) = typed {
        take_types(&mut outline, typed);
    }
    mark_helpers(&mut outline);
    let target = match outline.target(blueprint, style) {
        // Node's own words about a syntax error say more than that nothing was found to call.
        Err(_) if outline.has_syntax_error() && !outline.is_balanced() => return Ok(None),
        found => found?,
    };
    let Some(mut target) = target else { return Ok(None) };
    blueprint.source().text.clone_from(&outline.text);
    let script = Script::of(&outline, &SCRIPT);
    leave_out_trials(blueprint, &outline, &script, target.entry());

    let names = target.entry().parameter_names();
    add_inherited(&mut target, &outline);
    for function in &mut target.functions {
        signature::complete(function, &outline, blueprint.node.is_some());
        if target.class.is_some() {
            signature::take_any_count(function);
        }
    }
    let interface = blueprint.describe(typed.unwrap_or(&outline), &target);
    if target.class.is_none() {
        blueprint.parameters = names;
    }
    let is_leetcode = blueprint.is_leetcode || target.entry().name != "solution";
    let libraries = if is_leetcode { libraries::supply(blueprint, &script) } else { Vec::new() };
    let task = json!({"callee": callee(&target), "libraries": libraries}).to_string();
    Ok(Some(format!("[{task},{}]", blueprint.interface_json(&interface))))
}

/// An expression for the function or the class.
fn callee(target: &Target) -> String {
    let Function { name, owner, is_static, .. } = target.entry();
    match (&target.class, owner.last()) {
        (Some(class), _) => class.clone(),
        (None, None) => name.clone(),
        (None, Some(class)) if *is_static => format!("{class}.{name}.bind({class})"),
        (None, Some(class)) => format!("(...all) => new {class}().{name}(...all)"),
    }
}

/// Under a harness, a trial is of a function that the harness calls.
fn leave_out_trials(
    blueprint: &mut Blueprint,
    outline: &Outline,
    script: &Script<'_>,
    entry: &Function,
) {
    let is_harnessed = |function: &&Function| {
        blueprint.harness_start.is_some()
            && function.owner.is_empty()
            && mentions(&outline.code[entry.range.clone()], &function.name)
    };
    let entries = outline.functions.iter().filter(is_harnessed).chain([entry]);
    let mut trials: Vec<_> = entries.flat_map(|entry| script.trials(entry)).collect();
    trials.sort_by_key(|trial| trial.start);
    trials.dedup();
    for trial in trials {
        // The semicolon keeps the statements around it apart.
        blueprint.leave_out(trial, Omission::Trial, [";", ""]);
    }
}

fn take_types(outline: &mut Outline, typed: &Outline) {
    for function in &mut outline.functions {
        let is_same = |it: &&Function| (&it.owner, &it.name) == (&function.owner, &function.name);
        let Some(twin) = typed.functions.iter().rfind(is_same) else { continue };
        // LeetCode's TypeScript has no JSDoc, so a comment does not mark the function to call.
        if twin.parameters.iter().any(|it| !it.type_name.is_empty()) {
            function.comments.clear();
        }
        function.parameters.clone_from(&twin.parameters);
        function.result.clone_from(&twin.result);
    }
}

/// A function is a helper if a class calls it, or code that fills a table for the functions. It then
/// comes last as an entry.
fn mark_helpers(outline: &mut Outline) {
    if outline.functions.len() < 2 {
        return;
    }
    let is_member =
        |it: &&Function| !it.owner.is_empty() && !it.name.to_lowercase().starts_with("test");
    let members = outline.functions.iter().filter(is_member);
    let bodies = members.map(|it| &outline.code[it.name_offset + it.name.len()..it.range.end]);

    let script = Script::of(outline, &SCRIPT);
    let is_function = |name: &&str| {
        outline.functions.iter().any(|it| it.name == *name && !it.parameters.is_empty())
    };
    let (functions, others): (Vec<_>, Vec<_>) =
        script.statements.iter().partition(|it| it.names.bound.iter().any(is_function));
    let tables: HashSet<_> = functions.iter().flat_map(|it| it.names.used()).collect();
    let is_table = |name: &&str| tables.contains(name) && *name != "console";
    let fillers = others.iter().filter(|it| {
        it.names.has_call && it.names.bound.iter().chain(&it.names.changed).any(is_table)
    });

    let codes = bodies.chain(fillers.map(|it| it.code));
    let calls = codes.flat_map(|code| captured(pattern!(r"[^\w$.#]([\w$]+)\s*\("), code));
    let called: HashSet<_> = calls.map(String::from).collect();
    for function in outline.functions.iter_mut().filter(|it| it.owner.is_empty()) {
        function.is_public = !called.contains(&function.name);
    }
}

/// Adds what a class has from those that it extends, and the methods that its constructor makes.
fn add_inherited(target: &mut Target, outline: &Outline) {
    let Some(mut class) = target.class.as_deref() else { return };
    let made = pattern!(r"\bthis\s*\.\s*(\w+)\s*=\s*(?:function\b|(?:\([^()]*\)|\w+)\s*=>)");
    let names = captured(made, &outline.code[target.functions[0].range.clone()]);
    let mut more =
        Vec::from_iter(names.map(|name| Function { name: name.into(), ..Function::default() }));
    let mut seen = HashSet::new();
    while seen.insert(class) {
        let mut heads = pattern!(r"\bclass\s+(\w+)\s+extends\s+(\w+)").captures_iter(&outline.code);
        let Some(parent) = heads.find(|head| &head[1] == class).and_then(|head| head.get(2)) else {
            break;
        };
        class = parent.as_str();
        more.extend(
            outline
                .functions
                .iter()
                .filter(|it| it.owner == [class] && !it.is_constructor())
                .cloned(),
        );
    }
    target.functions.extend(more);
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
