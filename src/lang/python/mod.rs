//! Python, and PyPy.

use std::path::{Path, PathBuf};

use super::scan::{captured, pattern};
use super::{Blueprint, Spec, Toolchain};
use crate::model::{Dialect, Style, Thrown};

const IDENTIFY: &str = "import platform as p, sys; print(sys.executable); print(p.python_implementation(), p.python_version())";

pub static SPEC: Spec = Spec {
    id: "python",
    name: "Python",
    extensions: &["py"],
    tools: &["python3", "python"],
    install: "install Python 3 (Debian, Ubuntu: apt install python3; macOS: brew install python)",
    // A syntax error is a compile error, as on the judges.
    build: &["{tool}", "-I", "-S", "-c", include_str!("syntax.py"), "{source}"],
    run: &["{tool}", "{flags}", "{source}"],
    // With a fixed seed, the order of a set of strings is the same in every run.
    env: &[("PYTHONUTF8", "1"), ("PYTHONDONTWRITEBYTECODE", "1"), ("PYTHONHASHSEED", "0")],
    dialect: Dialect { out_of_memory: &["MemoryError"], thrown },
    inspect: |program, ask| Toolchain::from_own_words(&ask(&[program, "-I", "-c", IDENTIFY])?),
    local_files,
    refine,
    ..Spec::PLAIN
};

fn refine(blueprint: &mut Blueprint, _style: Option<Style>) -> Result<(), String> {
    // The copies are UTF-8, whatever the originals declare.
    let declaration = pattern!(r"\A((?:[^\n]*\n)?[ \t]*#[^\n]*?coding[:=][ \t]*)[-\w.]+");
    for file in &mut blueprint.sources {
        file.text = declaration.replace(&file.text, "${1}utf-8").into_owned();
    }
    Ok(())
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
