//! JavaScript, on Node.js.

mod function;
pub mod grammar;
mod inputs;
mod libraries;
pub mod modules;
mod profiler;
mod signature;

use std::path::{Path, PathBuf};

use super::harness::{Harnesses, harnesses};
use super::outline::Outline;
use super::scan::{self, captured, pattern};
use super::{
    Blueprint, CompileServer, Debugger, Debugging, Recipe, Spec, Toolchain, own_steps, words,
};
use crate::message::{Message, build as say};
use crate::model::{ErrorPatterns, Isolation, MB, Style, Thrown, WarmLaunch};
use crate::sys;

pub const NODE: [&str; 5] = [
    "{tool}",
    "--stack-size={main_stack_kb}",
    "--max-old-space-size={memory_mb}",
    "--require={driver}/stderr.js",
    "{flags}",
];

/// Lets the driver collect its own garbage, which is no part of the solver's memory.
const COLLECTOR: &str = "--expose-gc-as=banryeCollect";

/// Holds for the driver's own context, and not for a solver's. Through the constructor of any
/// function that it is handed, a solver could otherwise run code beside the driver.
const NO_EVAL: &str = "--disallow-code-generation-from-strings";

const DRIVER: [(&str, &str); 15] = [
    ("package.json", r#"{"type": "commonjs"}"#),
    ("calls.js", include_str!("driver/calls.js")),
    ("check.js", include_str!("driver/check.js")),
    ("host.js", include_str!("driver/host.js")),
    ("main.js", include_str!("driver/main.js")),
    ("meter.js", include_str!("driver/meter.js")),
    ("nested.js", include_str!("driver/nested.js")),
    ("nodes.js", include_str!("driver/nodes.js")),
    ("realm.js", include_str!("driver/realm.js")),
    ("sample.js", include_str!("driver/sample.js")),
    ("serve.js", include_str!("driver/serve.js")),
    ("snapshot.js", include_str!("driver/snapshot.js")),
    ("stderr.js", include_str!("driver/stderr.js")),
    ("typescript.js", include_str!("driver/typescript.js")),
    ("values.js", include_str!("driver/values.js")),
];

pub static SPEC: Spec = ON_NODE;

/// TypeScript starts from this too.
pub const ON_NODE: Spec = Spec {
    id: "js",
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    skeletons: (include_str!("program.skeleton"), Some(include_str!("function.skeleton"))),
    tools: &["node", "nodejs"],
    sample: "console.log(NUMBER);\n",
    install: || say::install("Node.js", "apt install nodejs", "brew install node"),
    winget: Some("OpenJS.NodeJS.LTS"),
    build: &["{tool}", "--check", "{source}"],
    run: &[NODE[0], NODE[1], NODE[2], NODE[3], NODE[4], "{source}"],
    overhead: 64 * MB,
    error_patterns: ErrorPatterns {
        out_of_memory: &["heap out of memory", "Array buffer allocation failed"],
        thrown,
    },
    inspect: |program, ask| {
        Toolchain::from_own_words(&ask(&[
            program,
            "-p",
            "process.execPath + '\\nNode.js ' + process.version",
        ])?)
    },
    local_files,
    harnesses: Some(&HARNESSES),
    refine: |blueprint, style| refine(blueprint, style, &NODE, None),
    profiler: Some(&profiler::PROFILER),
    debugging: Some(&Debugging { instrument: stop_in_function, debuggers: &[Debugger::Node] }),
    tracking: inputs::TRACKING,
    ..Spec::PLAIN
};

pub const HARNESSES: Harnesses = harnesses!(&grammar::GRAMMAR);

/// `node` starts the runtime. `typed` is the TypeScript from which the solver's copy was made.
pub fn refine(
    blueprint: &mut Blueprint,
    wanted: Option<Style>,
    node: &[&str],
    typed: Option<&Outline>,
) -> Result<(), Message> {
    if std::env::consts::OS != "linux" {
        blueprint.sources.iter_mut().for_each(|file| file.text = as_on_linux(&file.text));
    }
    let mut driven = vec!["{driver}/main.js", "{source}"];
    blueprint.style = Style::Stdio;
    let outline = Outline::parse(&grammar::GRAMMAR, &blueprint.source().text);
    let has_module_syntax = modules::is_module(&outline);
    if let Some(task) = function::prepare(blueprint, outline, typed, wanted)? {
        blueprint.define("task", task);
        driven.push("{task}");
        blueprint.cold = blueprint.launch(&[node, &[COLLECTOR], &driven].concat());
    }

    let is_module = blueprint.style == Style::Stdio && has_module_syntax;
    if !is_module {
        blueprint.warm = Some(WarmLaunch {
            launch: blueprint.launch(&[node, &[COLLECTOR, NO_EVAL], &driven].concat()),
            isolation: Isolation::Reload,
            solver_words: driven.len() - 1,
        });
        blueprint.recipe.server = Some(syntax_checker(blueprint, typed.is_some()));
    }
    let files = DRIVER.map(|(name, text)| (name.to_owned(), text.to_owned())).into();
    blueprint.recipe.parts.push(("driver".into(), Recipe { files, ..Recipe::default() }));
    blueprint.idle = Some(blueprint.launch(&[node, &["-e", ""]].concat()));
    if sys::STACK_IS_IN_PROGRAM {
        run_on_large_stack(blueprint);
    }
    // Said outright, so that no package.json above the cache decides it.
    let kind = if is_module { "module" } else { "commonjs" };
    blueprint.recipe.files.push(("package.json".into(), format!(r#"{{"type": "{kind}"}}"#)));
    Ok(())
}

/// It takes the place of the build step's first two words, which the files follow.
fn syntax_checker(blueprint: &Blueprint, is_typescript: bool) -> CompileServer {
    let mut command = words(&["{tool}", "{driver}/check.js"]);
    // TypeScript may declare these names again, and CommonJS may not.
    if !is_typescript {
        command.extend(words(&["exports", "require", "module", "__filename", "__dirname"]));
    }
    let start = blueprint.recipe.steps[0].iter().take(2);
    CompileServer { command, files: Vec::new(), replaces: start.cloned().collect() }
}

/// Solvers ask for the platform to learn whether they run on the judge. The text keeps its length.
fn as_on_linux(text: &str) -> String {
    pattern!(r"(^|[^.\w])process\.platform\b(\s*[=!]=)")
        .replace_all(text, r#"$1"linux"         $2"#)
        .into_owned()
}

/// Node.js's own stack holds only some ten thousand calls, so the solver runs on a copy of it.
fn run_on_large_stack(blueprint: &mut Blueprint) {
    let copy = words(&[own_steps::COPY_WITH_LARGE_STACK, "{tool}", "{dir}/node.exe"]);
    blueprint.recipe.parts.push(("node".into(), Recipe { steps: vec![copy], ..Recipe::default() }));
    blueprint.launches().for_each(|launch| launch.argv[0] = "{node}/node.exe".into());
}

/// Without a debugger, this statement does nothing. A function with no braces is stopped before the
/// file's first line instead.
fn stop_in_function(blueprint: &mut Blueprint) {
    let Some(entry) = &blueprint.entry else { return };
    let lines = blueprint.sources[0].text.split_inclusive('\n');
    let start: usize = lines.take(entry.line - 1).map(str::len).sum();
    let text = &mut blueprint.source().text;
    let body = pattern!(r"\A[^;\n]*?(?:\)|=>)\s*\{").find(&text[start..]);
    text.insert_str(body.map_or(0, |head| start + head.end()), "debugger;");
}

/// The relative paths that a file imports or requires.
pub fn local_names(text: &str) -> impl Iterator<Item = &str> {
    captured(pattern!(r#"(?:require\s*\(|from|import)\s*["'](\.\.?/[^"'\n]+)["']"#), text)
}

fn local_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let names = local_names(text);
    let endings = ["", ".js", ".json", "/index.js"];
    names
        .flat_map(|name| endings.map(|ending| path.with_file_name(format!("{name}{ending}"))))
        .collect()
}

fn thrown(stderr: &str, file: &str) -> Option<Thrown> {
    let found = pattern!(r"(?m)^\w*(?:Error|Exception)\b[^\n]*").find_iter(stderr).last()?;
    Some(Thrown {
        what: found.as_str().to_owned(),
        line: scan::line_in(&stderr[found.end()..], file),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_of_the_platform_finds_the_judges() {
        let text = "f(process.platform === 'linux', a.process.platform == 1)";
        assert_eq!(as_on_linux(text), "f(\"linux\"          === 'linux', a.process.platform == 1)");
    }
}
