//! The commands whose way of running a solver depends on the system.

use crate::support::{Project, needs};

/// The solver is wrong from 12 on, and would be wrong at once if a call saw an earlier one's state.
#[track_caller]
fn assert_finds_12(style: &str, solver: (&str, &str), reference: &str) {
    let project = Project::new();
    project
        .problem("p", solver, &[("1\n", "1\n")])
        .file("cases/p/problem.toml", format!("style = '{style}'\n[input]\nn = 'int(1..12)'"))
        .file("reference.py", reference);
    let solver = format!("cases/p/{}", solver.0);
    let stress =
        ["stress", "cases/p", "--solver", &solver, "--against", "reference.py", "--all", "--save"];
    project.run(&stress).exits(1).prints("expected 12, got 0");
}

const FUNCTION: &str = "def solution(n):\n    return n\n";

#[test]
fn a_python_program_is_searched() {
    needs!("python3");
    let solver = "seen = []\nseen += map(int, open(0))\nprint(sum(seen) % 12)\n";
    assert_finds_12("stdio", ("a.py", solver), "print(input())");
}

#[test]
fn a_python_program_that_closes_its_streams_is_searched() {
    needs!("python3");
    let solver = "import sys\nwith sys.stdin as i, sys.stdout as o:\n    o.write(str(int(i.read(2)) % 12))\n";
    assert_finds_12("stdio", ("a.py", solver), "print(input())");
}

#[test]
fn a_python_function_that_changes_a_library_is_searched() {
    needs!("python3");
    let solver = "import os\ndef solution(n):\n    os.total = getattr(os, 'total', 0) + n\n    return os.total % 12\n";
    assert_finds_12("function", ("a.py", solver), FUNCTION);
}

#[test]
fn a_cpp_function_with_a_global_is_searched() {
    needs!("python3", "g++");
    let solver = "int total;\nint solution(int n) { return (total += n) % 12; }\n";
    assert_finds_12("function", ("a.cpp", solver), FUNCTION);
}

#[test]
fn a_go_function_with_a_global_is_searched() {
    needs!("python3", "go");
    let solver =
        "var total int\nfunc solution(n int) int {\n\ttotal += n\n\treturn total % 12\n}\n";
    assert_finds_12("function", ("a.go", solver), FUNCTION);
}

#[test]
fn debug_shows_the_prints_and_the_result() {
    needs!("python3", "node", "javac");
    for solver in [
        ("a.py", "def solution(n):\n    print('seen')\n    return n + 40\n"),
        ("a.js", "function solution(n) { console.log('seen'); return n + 40; }"),
        (
            "a.java",
            "class Solution { int solution(int n) { System.out.println(\"seen\"); return n + 40; } }",
        ),
    ] {
        let project = Project::new();
        project.problem("p", solver, &[("2\n", "0\n")]);
        project.run(&["debug", "cases/p/1.in"]).exits(0).prints("seen").prints("42");
    }
}

#[test]
fn doctor_says_what_the_system_lacks() {
    let project = Project::new();
    let report = project.banrye(&["doctor"]).env("PATH", project.path("")).json().run().json();
    assert_eq!(
        report["caveat"].is_null(),
        cfg!(all(target_os = "linux", not(feature = "plain-posix")))
    );
    assert_eq!(report["protections"].as_array().unwrap().len(), 5);
}
