//! Which solvers run, and what is expected of them.

mod unjudged;

use crate::support::{Project, SUM_SH};

fn sum() -> Project {
    let project = Project::with_shell();
    project.case("cases/sum/1", "2 2\n", "4\n").case("cases/sum/2", "1 2\n", "3\n");
    project
}

#[test]
#[cfg_attr(windows, ignore = "echo is no program")]
fn a_declared_command_is_a_solver_and_meets_no_shell() {
    let project = Project::new();
    let settings = "[[solver]]\nname = 'literal'\ncommand = ['echo', '$HOME; *']\n";
    project.file("cases/p/problem.toml", settings).case("cases/p/1", "\n", "$HOME; *\n");
    project.judge(&[]).exits(0).has_results(&[["p", "literal", "1", "AC"]]);
}

#[test]
fn the_solver_flag_judges_only_that_one() {
    let project = sum();
    project.file("cases/sum/wrong.sh", "echo 0").file("mine.sh", SUM_SH);
    let expected = [["sum", "mine.sh", "1", "AC"], ["sum", "mine.sh", "2", "AC"]];
    project.judge(&["--solver", "mine.sh"]).exits(0).has_results(&expected);
}

#[test]
fn a_missing_toolchain_is_named_and_fails_only_a_strict_run() {
    let project = sum();
    let settings = project.read("banrye.toml") + "[language.cpp]\ntool = 'no-such-compiler'\n";
    project
        .file("banrye.toml", settings)
        .file("cases/sum/a.cpp", "int main() {}")
        .file("cases/sum/b.sh", SUM_SH);

    let run = project.judge(&[]).exits(0).has_verdicts(&[("1", "AC"), ("2", "AC")]);
    assert_eq!(run.table("skipped", ["problem", "solver"]), [["sum", "a.cpp"]]);
    project.run(&[]).prints("a.cpp").prints("install no-such-compiler");

    project.run(&["--strict"]).exits(2);
    project.banrye(&[]).env("CI", "true").run().exits(2);
    project.banrye(&["--no-strict"]).env("CI", "true").run().exits(0);
    project.run(&["--solver", "cases/sum/a.cpp", "--solver", "cases/sum/b.sh"]).exits(2);
}

#[test]
fn a_problem_without_a_solver_is_named_and_fails_only_a_strict_run() {
    let project = sum();
    project.file("cases/sum/a.sh", SUM_SH).case("cases/lonely/1", "1\n", "1\n");
    let run = project.judge(&[]).exits(0);
    assert_eq!(run.table("skipped", ["problem", "solver"]), [["lonely", "null"]]);
    project.run(&["--strict"]).exits(2).prints("lonely");
}

#[test]
fn a_verdict_folder_holds_its_solvers_to_that_verdict() {
    let (wrong, crashing) = ("echo 4", "exit 3");
    for (folder, source, outcome, code) in [
        ("accepted", SUM_SH, "as_expected", 0),
        ("accepted", wrong, "failed", 1),
        ("wrong_answer", wrong, "as_expected", 0),
        ("wrong_answer", crashing, "failed", 1),
        ("wrong_answer", SUM_SH, "never_failed", 1),
        ("run_time_error", crashing, "as_expected", 0),
        ("time_limit_exceeded", wrong, "failed", 1),
        ("rejected", crashing, "as_expected", 0),
        ("rejected", SUM_SH, "never_failed", 1),
    ] {
        let project = sum();
        project.file(&format!("cases/sum/{folder}/a.sh"), source);
        let run = project.judge(&[]).exits(code);
        assert_eq!(run.table("solvers", ["expectation", "outcome"]), [[folder, outcome]]);
    }
}

#[test]
fn the_built_in_solver_matches_by_the_folders_name() {
    let project = Project::new();
    project.case("cases/joystick/1", "\"AABB\"\n", "4\n").case("cases/joystick/2", "'B'\n", "2\n");
    let expected = [["joystick", "builtin", "1", "AC"], ["joystick", "builtin", "2", "WA"]];
    project.judge(&[]).exits(1).has_results(&expected);
}

#[test]
fn the_shipped_cases_pass() {
    let cases = std::path::absolute(concat!(env!("CARGO_MANIFEST_DIR"), "/cases")).unwrap();
    let cases = cases.to_str().unwrap();
    let ci = std::env::var("CI").unwrap_or_else(|_| "false".into());
    let run = Project::new().banrye(&[cases]).env("CI", ci).json().run().exits(0);
    let solvers = run.table("solvers", ["problem", "solver"]);
    for founding in ["archery", "joystick", "joystick-no-wrap"] {
        assert!(solvers.iter().any(|row| row == &[founding, "builtin"]), "{run}");
    }
}
