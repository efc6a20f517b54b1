//! Python, and PyPy.

mod grammar;
mod inputs;
mod profiler;
mod signature;

use std::path::{Path, PathBuf};

use super::harness::{Harnesses, harnesses};
use super::outline::Outline;
use super::outline::trials::Script;
use super::scan::{captured, pattern};
use super::{
    Blueprint, CompileServer, Debugger, Debugging, Recipe, Spec, Toolchain, surroundings, words,
};
use crate::message::{Message, build as say};
use crate::model::{ErrorPatterns, Isolation, Omission, Style, Thrown, WarmLaunch};
use crate::sys;

const IDENTIFY: &str = "import platform as p, sys; print(sys.executable); print(p.python_implementation(), p.python_version())";

/// Calls `main` of one of the driver's modules. Loading them so uses their compiled form.
const START: &str = "import sys; sys.path.insert(0, sys.argv.pop(1)); \
                     __import__('banrye_driver.' + sys.argv.pop(1), fromlist=['main']).main()";

const DRIVER: [(&str, &str); 13] = [
    ("banrye_driver/__init__.py", include_str!("banrye_driver/__init__.py")),
    ("banrye_driver/calls.py", include_str!("banrye_driver/calls.py")),
    ("banrye_driver/debug.py", include_str!("banrye_driver/debug.py")),
    ("banrye_driver/leetcode.py", include_str!("banrye_driver/leetcode.py")),
    ("banrye_driver/meter.py", include_str!("banrye_driver/meter.py")),
    ("banrye_driver/nodes.py", include_str!("banrye_driver/nodes.py")),
    ("banrye_driver/prepare.py", include_str!("banrye_driver/prepare.py")),
    ("banrye_driver/probes.py", include_str!("banrye_driver/probes.py")),
    ("banrye_driver/reach.py", include_str!("banrye_driver/reach.py")),
    ("banrye_driver/run.py", include_str!("banrye_driver/run.py")),
    ("banrye_driver/sample.py", include_str!("banrye_driver/sample.py")),
    ("banrye_driver/trace.py", include_str!("banrye_driver/trace.py")),
    ("banrye_driver/windows.py", include_str!("banrye_driver/windows.py")),
];

pub static SPEC: Spec = Spec {
    id: "python",
    name: "Python",
    extensions: &["py"],
    skeletons: (include_str!("program.skeleton"), Some(include_str!("function.skeleton"))),
    tools: sys::PYTHON,
    sample: "print(NUMBER)\n",
    shared_memory: &["multiprocessing", "ProcessPoolExecutor"],
    install: || say::install("Python 3", "apt install python3", "brew install python"),
    winget: Some("Python.Python.3.12"),
    // So a syntax error is a compile error, as on the judges.
    build: &[
        "{tool}",
        "-I",
        "-S",
        "-B",
        "-Xutf8",
        "-c",
        START,
        "{driver}",
        "prepare",
        "{source}",
        "{entry}",
        "{interface}",
        "{surroundings}",
    ],
    run: &["{tool}", "{flags}", "{source}"],
    // With a fixed seed, the order of a set of strings is the same in every run.
    env: &[("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1"), ("PYTHONHASHSEED", "{seed}")],
    error_patterns: ErrorPatterns { out_of_memory: &["MemoryError"], thrown },
    inspect: |program, ask| {
        Toolchain::from_own_words(&ask(&[program, "-I", "-X", "utf8", "-c", IDENTIFY])?)
    },
    local_files,
    harnesses: Some(&HARNESSES),
    refine,
    trace: Some(|blueprint| blueprint.recipe.steps[0].push("traced".into())),
    profiler: Some(&profiler::PROFILER),
    debugging: Some(&Debugging { instrument: for_debugging, debuggers: &[Debugger::Pdb] }),
    own_tool,
    has_hash_comments: true,
    tracking: inputs::TRACKING,
    ..Spec::PLAIN
};

static HARNESSES: Harnesses = harnesses!(&grammar::GRAMMAR);

fn refine(blueprint: &mut Blueprint, wanted: Option<Style>) -> Result<(), Message> {
    let is_check = pattern!(r"(?m)^def\s+check\s*\([^,()]+,[^()]+,[^()]+\)");
    let text = &blueprint.sources[0].text;
    let wanted = if blueprint.is_checker && is_check.is_match(text) && !text.contains("argv") {
        blueprint.source().text += "\nsolution = check\n";
        Some(Style::Function)
    } else if blueprint.is_validator && is_legal_function(text) {
        blueprint.source().text += "\ndef solution(*args):\n    return bool(legal(*args))\n";
        Some(Style::Function)
    } else {
        wanted
    };
    blueprint.define("interface", "{}");
    blueprint.define("surroundings", "program");
    let entry = prepare_call(blueprint, wanted)?;
    blueprint.style = if entry.is_some() { Style::Function } else { Style::Stdio };
    let run = ["{tool}", "{flags}", "-c", START, "{driver}", "run", "{surroundings}", "{source}"];
    let driven = blueprint.launch(&run);
    // Where the interpreter's own stack is small, only the driver can give a solver a large one.
    if blueprint.style == Style::Function || sys::STACK_IS_IN_PROGRAM {
        blueprint.cold = driven.clone();
    }
    blueprint.warm = Some(match sys::CAN_FORK {
        true => WarmLaunch { launch: driven, isolation: Isolation::Fork, solver_words: 1 },
        false => WarmLaunch::new(driven, Isolation::Partial),
    });
    // Given no solver, the build step serves many.
    let prepare = Vec::from_iter(words(SPEC.build).into_iter().take_while(|it| it != "{source}"));
    blueprint.recipe.server =
        Some(CompileServer { command: prepare.clone(), files: Vec::new(), replaces: prepare });
    blueprint.idle = Some(blueprint.launch(&["{tool}", "{flags}", "-c", ""]));
    blueprint.define("entry", entry.unwrap_or_default());
    let compile = [
        "{tool}",
        "-I",
        "-S",
        "-m",
        "compileall",
        "-q",
        "--invalidation-mode=unchecked-hash",
        "{dir}",
    ];
    let files = DRIVER.map(|(name, text)| (name.to_owned(), text.to_owned())).into();
    blueprint.recipe.parts.push((
        "driver".into(),
        Recipe { files, steps: vec![words(&compile)], ..Recipe::default() },
    ));

    // The copies are UTF-8, whatever the originals declare.
    let declaration = pattern!(r"\A((?:[^\n]*\n)?[ \t]*#[^\n]*?coding[:=][ \t]*)[-\w.]+");
    for file in &mut blueprint.sources {
        file.text = declaration.replace(&file.text, "${1}utf-8").into_owned();
    }
    Ok(())
}

/// A whole program runs under the driver too, which gives `breakpoint()` the terminal.
fn for_debugging(blueprint: &mut Blueprint) {
    let original = sys::place(&blueprint.source().original).display().to_string();
    blueprint.cold = blueprint.warm.take().map(|warm| warm.launch).unwrap_or_default();
    blueprint
        .cold
        .env
        .extend([("BANRYE_DEBUG".into(), original), ("PYTHONUNBUFFERED".into(), "1".into())]);
}

/// The interpreter of the nearest virtual environment.
fn own_tool(path: &Path) -> Option<PathBuf> {
    let above = surroundings::folders_above(path);
    let environments = above.iter().flat_map(|dir| [".venv", "venv"].map(|name| dir.join(name)));
    let environments = environments.filter(|dir| dir.join("pyvenv.cfg").is_file());
    environments.map(|dir| dir.join(sys::PYTHON_IN_ENVIRONMENT)).find(|python| python.is_file())
}

/// A validator that reads its standard input is a whole program, whatever its functions are called.
fn is_legal_function(text: &str) -> bool {
    pattern!(r"(?m)^def\s+legal\s*\(").is_match(text)
        && !pattern!(r"\bstdin\b|\binput\(|\bopen\(0").is_match(text)
}

/// Keeps the file's own trial calls from running, and names what to call: a function, a class, or
/// `Solution.method`. `None` for a whole program.
fn prepare_call(
    blueprint: &mut Blueprint,
    style: Option<Style>,
) -> Result<Option<String>, Message> {
    if style == Some(Style::Stdio) {
        return Ok(None);
    }
    let mut outline = Outline::parse(&grammar::GRAMMAR, &blueprint.source().text);
    outline.forget_replaced_classes();
    outline.forget_replaced_functions();
    let target = match outline.target(blueprint, style) {
        // Python's own words about a syntax error say more than that nothing was found to call.
        Err(_) if outline.has_syntax_error() => return Ok(Some("solution".into())),
        found => found?,
    };
    let Some(mut target) = target else { return Ok(None) };
    for trial in Script::of(&outline, &grammar::SCRIPT).trials(target.entry()) {
        // An empty tuple is a statement wherever one can stand, over any number of lines.
        blueprint.leave_out(trial, Omission::Trial, ["(", ")"]);
    }
    for function in &mut target.functions {
        signature::complete(function, &outline, blueprint.node.is_some());
    }
    let interface = blueprint.describe(&outline, &target);
    blueprint.define("interface", blueprint.interface_json(&interface));
    let entry = target.entry();
    let takes_nodes = interface.nodes.iter().any(|node| node.is_passed);
    let is_programmers = entry.name == "solution" && entry.owner.is_empty() && !takes_nodes;
    let is_leetcode = blueprint.is_leetcode || !is_programmers;
    blueprint.define("surroundings", if is_leetcode { "leetcode" } else { "function" });
    let path = [&entry.owner[..], std::slice::from_ref(&entry.name)].concat().join(".");
    Ok(Some(target.class.clone().unwrap_or(path)))
}

/// Each module that an import could name, beside the file or in a package beside it.
fn local_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let mut modules: Vec<String> = Vec::new();
    let names = |list: &str| {
        list.split(',')
            .filter_map(|item| item.split_whitespace().next())
            .map(String::from)
            .collect()
    };
    for import in
        pattern!(r"(?m)^[ \t]*(?:from +\.?(\S*) +)?import +\(?([^\n#;)]+)").captures_iter(text)
    {
        let listed: Vec<String> = names(&import[2]);
        let package = import.get(1).map_or("", |package| package.as_str());
        modules.extend(listed.iter().map(|name| format!("{package}.{name}")));
    }
    let mut files = Vec::new();
    for module in modules {
        let mut stem = path.parent().unwrap_or(Path::new("")).to_owned();
        for part in module.split('.').filter(|part| !part.is_empty() && !part.contains('/')) {
            stem.push(part);
            files.extend([stem.with_extension("py"), stem.join("__init__.py")]);
        }
    }
    files
}

fn thrown(stderr: &str, file: &str) -> Option<Thrown> {
    let trace = &stderr[stderr.rfind("  File \"")?..];
    let what = trace.lines().find(|line| !line.starts_with(' '))?.to_owned();
    let own_frames = stderr.lines().rev().filter(|line| line.contains(file));
    let line = own_frames
        .filter_map(|frame| captured(pattern!(r#"", line (\d+)"#), frame).next()?.parse().ok())
        .next();
    Some(Thrown { what, line })
}
