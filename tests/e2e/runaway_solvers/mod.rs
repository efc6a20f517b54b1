//! Solvers that break a limit or crash, in each language.
//!
//! A language has one program, which is both a whole program and a function. Its input names an
//! action, after which it answers 1. Every action ends by itself within 20 s, and takes at most
//! 512 MB.

mod endings;
mod verdicts;

use crate::support::Project;

struct Program {
    file: &'static str,
    source: &'static str,
    styles: &'static [&'static str],
}

macro_rules! program {
    ($file:literal, $($style:literal),+) => {
        Program { file: $file, source: include_str!(concat!("programs/", $file)), styles: &[$($style),+] }
    };
}

const C: Program = program!("a.c", "stdio", "function");
const CPP: Program = program!("a.cpp", "stdio", "function");
const PYTHON: Program = program!("a.py", "stdio", "function");
const JAVA: Program = program!("a.java", "stdio", "function");
const JS: Program = program!("a.js", "stdio", "function");
const TS: Program = Program { file: "a.ts", ..JS };
const RUST: Program = program!("a.rs", "stdio", "function");
const GO: Program = program!("a.go", "stdio", "function");
const KOTLIN: Program = program!("a.kt", "stdio", "function");
const CSHARP: Program = program!("a.cs", "stdio", "function");
const RUBY: Program = program!("a.rb", "stdio");

impl Program {
    /// A problem with a case for each action, numbered from 1.
    fn project(&self, style: &str, settings: &str, actions: &[&str]) -> Project {
        let project = Project::new();
        for (number, action) in (1..).zip(actions) {
            project.case(&format!("cases/p/{number}"), format!("\"{action}\"\n"), "1\n");
        }
        project
            .file("cases/p/problem.toml", format!("style = '{style}'\n{settings}"))
            .file(&format!("cases/p/{}", self.file), self.source);
        project
    }

    /// Where the action `throw` throws, as a message names it.
    fn place_of_throw(&self) -> String {
        let index = self.source.lines().position(|line| line.contains("on purpose")).unwrap();
        format!("({}:{})", self.file, index + 1)
    }
}
