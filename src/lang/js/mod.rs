//! JavaScript, on Node.js.

use std::path::{Path, PathBuf};

use super::scan::{self, captured, pattern};
use super::{Blueprint, Spec, Toolchain};
use crate::model::{Allowance, Dialect, MB, Style, Thrown};

pub static SPEC: Spec = Spec {
    id: "js",
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tools: &["node", "nodejs"],
    install: "install Node.js (Debian, Ubuntu: apt install nodejs; macOS: brew install node)",
    build: &["{tool}", "--check", "{source}"],
    run: &[
        "{tool}",
        "--stack-size={stack_kb}",
        "--max-old-space-size={memory_mb}",
        "{flags}",
        "{source}",
    ],
    allowance: Allowance { overhead: 64 * MB, ..Allowance::NONE },
    dialect: Dialect {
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
    refine,
    ..Spec::PLAIN
};

fn refine(blueprint: &mut Blueprint, _style: Option<Style>) -> Result<(), String> {
    // Said outright, so that no package.json above the cache decides it.
    let is_module = pattern!(r#"(?m)^[ \t]*(?:import[ \t]*[\w{*"']|export[ \t]+[\w{])"#)
        .is_match(&scan::mask(&blueprint.source().text));
    let kind = if is_module { "module" } else { "commonjs" };
    blueprint.recipe.files.push(("package.json".into(), format!(r#"{{"type": "{kind}"}}"#)));
    Ok(())
}

fn local_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let names =
        captured(pattern!(r#"(?:require\s*\(|from|import)\s*["'](\.\.?/[^"'\n]+)["']"#), text);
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
