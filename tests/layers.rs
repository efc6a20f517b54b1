//! Holds the layers of `docs/architecture.md`: a module imports only from the rows above its own.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use walkdir::WalkDir;

const ROWS: &[&[&str]] = &[
    &["message"],
    &["sys"],
    &["text"],
    &["model"],
    &["space", "statement"],
    &["config", "lang", "solvers"],
    &["discover", "plan", "build", "run", "check", "report"],
    &["judge", "store"],
    &["schedule", "child", "infer", "worst"],
    &["merge", "stress", "import", "watch"],
    &["authoring", "debug", "profile"],
    &["cli", "suite"],
    &["lib", "main"],
];

struct Source {
    /// From `src`.
    path: PathBuf,
    /// The top-level module that it belongs to.
    module: String,
    /// Without comments and strings.
    code: String,
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().to_owned();
        let module = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs").into();
        Source { path, module, code: code_of(&fs::read_to_string(file).unwrap()) }
    };
    // A crate of its own, which is linked into solvers.
    let paths = paths.filter(|path| !path.starts_with(root.join("lang/rust/driver")));
    paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).map(read).collect()
}

fn code_of(text: &str) -> String {
    let prose = r###"(?s)//[^\n]*|/\*.*?\*/|\bb?r(?:##".*?"##|#".*?"#|"[^"]*")|'(?:\\.|[^\\])'|"(?:\\.|[^"\\])*""###;
    Regex::new(prose).unwrap().replace_all(text, " ").into_owned()
}

/// The first name after each `root`, and of each item where a group follows it.
fn names_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let name = |text: &'a str| {
        text.trim_start().split(|c: char| !c.is_alphanumeric() && !"_*".contains(c)).next()
    };
    let mut names = Vec::new();
    for path in code.split(root).skip(1) {
        names.extend(name(path));
        let mut depth = 0;
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (..=0, _) => break,
                (1, '{' | ',') => names.extend(name(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

fn row_of(module: &str) -> Option<usize> {
    ROWS.iter().position(|row| row.contains(&module))
}

#[test]
fn the_rows_name_exactly_the_top_level_modules() {
    let modules: BTreeSet<_> = sources().into_iter().map(|source| source.module).collect();
    assert_eq!(modules, ROWS.concat().into_iter().map(String::from).collect());
}

#[test]
fn a_module_imports_only_from_the_rows_above() {
    let mut breaches = Vec::new();
    for Source { path, module, code } in sources() {
        let mut imports = names_after("crate::", &code);
        // Enough `super`s reach the root too. In an inline module they fall short of it.
        let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
        let climbing = names_after(&"super::".repeat(depth), &code);
        let is_child = |name: &str| code.contains(&format!("mod {name};"));
        imports
            .extend(climbing.into_iter().filter(|name| row_of(name).is_some() && !is_child(name)));
        for import in imports {
            if import != module && row_of(import).is_none_or(|row| Some(row) >= row_of(&module)) {
                breaches.push(format!("src/{} imports {import}", path.display()));
            }
        }
    }
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn only_sys_is_unsafe() {
    let keyword = Regex::new(r"\bunsafe\b").unwrap();
    for Source { path, module, code } in sources() {
        assert!(module == "sys" || !keyword.is_match(&code), "src/{}", path.display());
    }
}

/// What ties code to one system: its crates, descriptors, signals, inodes, devices and its shell.
fn system_detail(text: &str) -> Option<String> {
    let in_code = r"\bos::(?:unix|fd|linux)\b|\b(?:libc|rustix|signal_hook|landlock|seccompiler)::|\bRawFd\b|\bSIG[A-Z]{3,}\b|\.ino\(|\bcfg!?\((?:unix|windows|target_os)";
    let in_strings = r#""/(?:dev|proc|sys)/|"/(?:usr/)?bin/|"(?:ba)?sh"\s*(?:,\s*"-|\)\s*\.arg)|new\("(?:ba)?sh""#;
    let find = |pattern, text| Some(Regex::new(pattern).unwrap().find(text)?.as_str().to_owned());
    find(in_code, &code_of(text)).or_else(|| find(in_strings, text))
}

#[test]
fn only_sys_knows_the_operating_system() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for Source { path, module, .. } in sources() {
        if module != "sys" && !path.ends_with("tests.rs") {
            let text = fs::read_to_string(root.join(&path)).unwrap();
            let without_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            assert_eq!(system_detail(without_tests), None, "src/{}", path.display());
        }
    }
}

#[test]
fn each_kind_of_system_detail_is_found() {
    for text in [
        "use std::os::fd::AsFd;",
        "libc::kill(1, 9)",
        "signal == SIGSEGV",
        "facts.ino()",
        r#"open("/dev/null")"#,
        r#"["sh", "-c", script]"#,
        r#"Command::new("sh")"#,
    ] {
        assert!(system_detail(text).is_some(), "{text}");
    }
    assert_eq!(system_detail(r#"has_extension(path, "sh") // No SIGPIPE."#), None);
}

#[test]
fn imports_are_found_in_groups_and_expressions_but_not_in_prose() {
    let code = code_of(
        r#"use crate::{a::{x, y}, b,
               c::Z,};
           // crate::comment
           fn f() { g('"', "crate::string \" //", crate::d::h()) }"#,
    );
    assert_eq!(names_after("crate::", &code), ["a", "b", "c", "d"]);
}
