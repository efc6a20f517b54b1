//! What starting a runtime once, and a precompiled header, save.

use std::process::Command;

use crate::Workload;
use crate::folder::{Folder, bare_loop};
use crate::measure::{Contest, Target, exit_with, succeed};

const PYTHON: &str = "print(int(input()) + 1)";
const JAVA: &str = include_str!("programs/Next.java");
const JS: &str = "console.log(Number(require('fs').readFileSync('/dev/stdin', 'utf8')) + 1);";
const KOTLIN: &str = "fun main() = println(readLine()!!.toInt() + 1)";
const CSHARP: &str = "class P { static void Main() { \
                      System.Console.WriteLine(int.Parse(System.Console.ReadLine()) + 1); } }";
const RUBY: &str = "puts gets.to_i + 1";

macro_rules! runtime {
    ($name:literal, $what:literal, $file:literal, $source:expr) => {
        runtime!($name, $what, $file, $source, 15.0)
    };
    ($name:literal, $what:literal, $file:literal, $source:expr, $times:literal) => {
        Workload {
            name: $name,
            what: concat!("200 cases of a ", $what, ", against a process for each"),
            target: Target::Faster($times),
            grows: true,
            contest: |folder| against_processes(folder, $file, $source),
        }
    };
}

pub const WORKLOADS: &[Workload] = &[
    runtime!("python-function", "Python function", "s.py", "def solution(n): return n + 1"),
    runtime!("python-program", "Python program", "s.py", PYTHON),
    runtime!(
        "java-function",
        "Java function",
        "S.java",
        "class Solution { int solution(int n) { return n + 1; } }"
    ),
    runtime!("java-program", "Java program", "S.java", JAVA),
    runtime!(
        "js-function",
        "JavaScript function",
        "s.js",
        "function solution(n) { return n + 1; }"
    ),
    runtime!("js-program", "JavaScript program", "s.js", JS),
    runtime!(
        "kotlin-function",
        "Kotlin function",
        "s.kt",
        "class Solution { fun solution(n: Int) = n + 1 }",
        10.0
    ),
    runtime!(
        "csharp-function",
        "C# function",
        "s.cs",
        "class Solution { public int solution(int n) => n + 1; }",
        10.0
    ),
    runtime!("csharp-program", "C# program", "s.cs", CSHARP, 10.0),
    runtime!("ruby-program", "Ruby program", "s.rb", RUBY, 10.0),
    Workload {
        name: "edit-rerun",
        what: "edit a C++ function with `bits/stdc++.h` and rerun, against `g++ -O2`",
        target: Target::Times(0.5),
        grows: false,
        contest: |folder| Some(edit_and_rerun(folder, "#include <bits/stdc++.h>")),
    },
    Workload {
        name: "edit-few-headers",
        what: "the same with three standard headers",
        target: Target::Times(0.5),
        grows: false,
        contest: |folder| {
            let headers = "#include <algorithm>\n#include <iostream>\n#include <vector>";
            Some(edit_and_rerun(folder, headers))
        },
    },
];

/// The interpreter itself, since a version manager's shim would slow the baseline.
pub fn python() -> String {
    let path =
        exit_with(0, Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    String::from_utf8(path).unwrap().trim_end().into()
}

/// The baseline is the whole program in either style, as a function would need glue.
fn against_processes<'a>(folder: &'a Folder, file: &str, source: &str) -> Option<Contest<'a>> {
    let inputs = folder.numbered_cases("cases/next", 200 * folder.scale);
    folder.file(&format!("cases/next/{file}"), source);
    let path = |name, text| folder.file(name, text).to_string_lossy().into_owned();
    let place = |name| folder.path(name).to_string_lossy().into_owned();
    let installed = |tool| Some(which::which(tool).ok()?.to_string_lossy().into_owned());
    let words = match file {
        "s.py" => vec![python(), path("plain.py", PYTHON)],
        "s.js" => vec!["node".into(), path("plain.js", JS)],
        "s.rb" => vec![installed("ruby")?, path("plain.rb", RUBY)],
        "s.kt" => {
            let (source, jar) = (path("plain.kt", KOTLIN), place("plain.jar"));
            succeed(Command::new(installed("kotlinc")?).args([
                &source,
                "-include-runtime",
                "-d",
                &jar,
            ]));
            vec!["java".into(), "-XX:+UseSerialGC".into(), "-jar".into(), jar]
        }
        // The SDK has no plain command that compiles one file, so both sides use Mono.
        "s.cs" => {
            folder.file("banrye.toml", "[language.csharp]\ntool = 'mcs'\n");
            succeed(Command::new(installed("mcs")?).arg(path("plain.cs", CSHARP)));
            vec!["mono".into(), place("plain.exe")]
        }
        _ => {
            succeed(Command::new("javac").arg(path("Main.java", JAVA)));
            ["java", "-XX:+UseSerialGC", "-cp", &folder.path("").to_string_lossy(), "Main"]
                .map(String::from)
                .into()
        }
    };
    let solver = move || {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    };
    Some(Contest::new(3, || folder.banrye(&[]), move || bare_loop(&inputs, &solver)))
}

/// Every edit after the first is counted, also the one that pays for precompiling a few headers.
fn edit_and_rerun<'a>(folder: &'a Folder, headers: &'a str) -> Contest<'a> {
    let source = move |edit: u32| {
        let text = include_str!("programs/least.cpp").replace("#include HEADERS", headers);
        text.replace("EDIT", &edit.to_string())
    };
    folder.case("cases/least/1", "[3,1,2]\n", "1\n");
    let path = folder.file("plain.cpp", source(0));
    let mut edit = 0;
    let rerun = move || {
        edit += 1;
        folder.file("cases/least/s.cpp", source(edit));
        folder.banrye(&[])
    };
    Contest::new(9, rerun, move || succeed(&mut Command::new(folder.plain_gxx(&path))))
}
