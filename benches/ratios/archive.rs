//! Many different solvers with three cases each, and an empty cache, as in a check in CI.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;

use crate::Workload;
use crate::folder::Folder;
use crate::measure::{Contest, Target, succeed};
use crate::warm::python;

/// Each prints the least of some numbers, plus `NUMBER`.
const PYTHON: &str = "import sys\n\
                      n, *a = map(int, sys.stdin.read().split())\n\
                      print(sorted(a)[0] + NUMBER)\n";
const JS: &str = "const text = require('fs').readFileSync('/dev/stdin', 'utf8');\n\
                  const [n, ...a] = text.trim().split(/\\s+/).map(Number);\n\
                  console.log(a.sort((x, y) => x - y)[0] + NUMBER);\n";
const JAVA: &str = include_str!("programs/Archive.java");
const KOTLIN: &str = "fun main() {\n    readLine()\n    \
                      println(readLine()!!.split(' ').map { it.toInt() }.sorted()[0] + NUMBER)\n}\n";
const CPP: &str = include_str!("programs/archive.cpp");

macro_rules! archive {
    ($name:literal, $count:literal, $what:literal, $times:literal, $file:literal, $source:expr) => {
        Workload {
            name: $name,
            what: concat!($count, " ", $what, ", 3 cases each, empty cache, against a plain loop"),
            target: Target::Faster($times),
            grows: false,
            contest: |folder| against_plain_loop(folder, $count, $file, $source),
        }
    };
}

pub const WORKLOADS: &[Workload] = &[
    archive!("archive-python", 200, "Python solvers", 5.0, "main.py", PYTHON),
    archive!("archive-js", 100, "JavaScript solvers", 5.0, "main.js", JS),
    archive!("archive-java", 60, "Java solvers", 5.0, "Main.java", JAVA),
    archive!("archive-kotlin", 20, "Kotlin solvers", 2.0, "main.kt", KOTLIN),
    archive!("archive-cpp", 100, "C++ solvers with three headers", 2.0, "main.cpp", CPP),
];

struct Solver {
    source: PathBuf,
    inputs: Vec<PathBuf>,
    /// Where the plain loop puts what it builds.
    built: PathBuf,
}

fn against_plain_loop<'a>(
    folder: &'a Folder,
    count: usize,
    file: &str,
    source: &str,
) -> Option<Contest<'a>> {
    if file.ends_with(".kt") {
        which::which("kotlinc").ok()?;
    }
    let lay_out = |number: usize| {
        let case = |least: usize| {
            let (input, output) = (format!("3\n9 {least} 8\n"), format!("{}\n", least + number));
            folder.case(&format!("cases/{number}/{least}"), &input, &output)
        };
        let text = source.replace("NUMBER", &number.to_string());
        Solver {
            source: folder.file(&format!("cases/{number}/{file}"), text),
            inputs: (1..=3).map(case).collect(),
            built: folder.path(&format!("built-{number}")),
        }
    };
    let solvers: Vec<_> = (0..count).map(lay_out).collect();
    let banrye = || {
        // In the first round there is none to remove.
        let _ = fs::remove_dir_all(folder.path("cache"));
        folder.banrye(&[])
    };
    let python = python();
    let plain_loop = move || {
        solvers.par_iter().with_max_len(1).for_each(|solver| {
            let run = build_plainly(&solver.source, &solver.built, &python);
            for input in &solver.inputs {
                succeed(Command::new(&run[0]).args(&run[1..]).stdin(File::open(input).unwrap()));
            }
        });
    };
    Some(Contest::new(3, banrye, plain_loop).without_warm_up())
}

/// Builds `source` as a user would by hand, and gives the command that runs it.
fn build_plainly(source: &Path, built: &Path, python: &str) -> Vec<String> {
    let (file, built) = (source.to_str().unwrap(), built.to_str().unwrap());
    let jar = format!("{built}.jar");
    let (build, run): (&[&str], &[&str]) = match source.extension().unwrap().to_str().unwrap() {
        "py" => (&[], &[python, file]),
        "js" => (&[], &["node", file]),
        "java" => (&["javac", "-d", built, file], &["java", "-cp", built, "Main"]),
        "kt" => (&["kotlinc", file, "-include-runtime", "-d", &jar], &["java", "-jar", &jar]),
        _ => (&["g++", "-O2", file, "-o", built], &[built]),
    };
    if let [compiler, arguments @ ..] = build {
        succeed(Command::new(compiler).args(arguments));
    }
    run.iter().map(|&word| word.to_owned()).collect()
}
