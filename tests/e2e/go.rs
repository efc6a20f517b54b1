//! Go functions as the judges take them.

use crate::conformance::conforms;
use crate::support::{Project, needs};

#[test]
fn conforms_to_the_corpus() {
    needs!("go");
    conforms("s.go", &[], "");
}

#[test]
fn errors_name_the_users_lines() {
    needs!("go");
    let project = Project::new();
    let third = "func third(a []int) int {\n\tsort.Ints(a)\n\treturn a[2]\n}\n";
    project.problem("p", ("my.go", third), &[("[1]", "1")]);
    project.problem("q", ("my.go", "func f(a int) int { return b }\n"), &[("1", "1")]);
    let run = project.judge(&[]).exits(1);
    let messages = run.column("message");
    assert!(messages[0].contains("index out of range [2] with length 1 (my.go:3)"), "{run}");
    assert!(messages[1].ends_with("my.go:1:28: undefined: b"), "{run}");
    assert!(!run.stdout.contains("banrye.Run") && !run.stdout.contains("reflect"), "{run}");
}

#[test]
fn a_go_that_is_too_old_is_no_fault_of_the_solver() {
    needs!("go");
    let newer = "func least(a []int) int {\n\tfor range 2 {\n\t}\n\treturn slices.Min(a)\n}\n";
    let project = Project::new();
    let run = project.problem("p", ("my.go", newer), &[("[2,1]", "1")]).judge(&[]);
    let verdicts = run.column("verdict");
    let is_skipped = verdicts.is_empty() && run.stdout.contains("this solver needs Go 1.2");
    assert!(verdicts == ["AC"] || is_skipped, "{run}");
}

#[test]
fn each_call_of_a_batch_finds_its_variables_as_new() {
    needs!("go");
    let counting =
        "var calls int\n\nfunc solution(n int) int {\n\tcalls++\n\treturn n * calls\n}\n";
    let project = Project::new();
    project
        .file("cases/p/problem.toml", "[input]\nn = 'int(1..10^9)'")
        .file("cases/p/accepted/plain.go", "func solution(n int) int { return n }\n")
        .file("cases/p/my.go", counting);
    let run = project.judge(&["stress", "cases/p", "--seed", "1", "--tries", "200"]).exits(0);
    assert!(run.json()["counterexample"].is_null(), "{run}");
}
