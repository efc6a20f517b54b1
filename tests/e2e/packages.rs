//! ICPC and Polygon packages.

use crate::support::{Project, fixture, needs};

/// A package in which the expected output of each case equals its input.
fn package(yaml: impl AsRef<[u8]>) -> Project {
    let project = Project::with_shell();
    project.file("p/problem.yaml", yaml).file("p/submissions/accepted/a.sh", "cat");
    for (case, text) in [("sample/1", "1\n"), ("secret/g/2", "2\n")] {
        project.file(&format!("p/data/{case}.in"), text).file(&format!("p/data/{case}.ans"), text);
    }
    project
}

fn verdicts(project: &Project, args: &[&str], code: i32) -> String {
    project.judge(args).exits(code).column("verdict").join(" ")
}

#[test]
fn flags_are_inherited_and_other_folders_hold_nothing() {
    let text =
        "\u{feff}name: 가\r\nvalidator_flags: float_tolerance 0.1\r\nlimits: {time_limit: 9}\r\n";
    let project = package(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    project
        .file("p/submissions/accepted/a.sh", "read n; echo $n.01")
        .file("p/data/secret/testdata.yaml", "output_validator_flags: float_tolerance 1e-9")
        .file("p/data/secret/g/testdata.yaml", "# nothing\n")
        .case("p/data/secret/g/3", "3", "3")
        .file("p/data/secret/g/3.yaml", "output_validator_args: [case_sensitive]")
        .case("p/data/invalid_input/4", "4", "0")
        .case("p/attachments/5", "5", "0")
        .file("p/generators/b.sh", "");
    assert_eq!(verdicts(&project, &["."], 1), "AC WA AC");
    assert_eq!(verdicts(&project, &["p/data/secret/g/2.in"], 1), "WA");
    project.file("p/problem.toml", "tolerance = 0.5");
    assert_eq!(verdicts(&project, &["p"], 0), "AC AC AC");
}

#[test]
fn errors_name_the_file_and_the_line() {
    for (yaml, words) in [
        ("name: a\nlimits:\n  memory: 2 GB\n", ["problem.yaml:3", "must be a number"]),
        ("name: a\nvalidator_flags: float_tol 1\n", ["problem.yaml:2", "no flag `float_tol`"]),
        ("name: a\nvalidation: custom\n", ["problem.yaml:2", "output_validators/"]),
        ("name: a\nsource: b: c\n", ["problem.yaml:2", "not a YAML map"]),
    ] {
        package(yaml).run(&["p"]).exits(2).complains(words[0]).complains(words[1]);
    }
}

#[test]
fn each_version_has_its_own_leniency() {
    for (version, code) in [("legacy", 0), ("2025-09", 1)] {
        let project = package(format!("problem_format_version: {version}"));
        project.file("p/.timelimit", "9\n");
        project.file("p/submissions/run_time_error/b.sh", "read n; exit $((n - 1))");
        assert_eq!(verdicts(&project, &["p"], code), "AC AC WA RE");
        project.file("p/submissions/submissions.yaml", "run_time_error: {permitted: [WA, RTE]}");
        assert_eq!(verdicts(&project, &["p/submissions/run_time_error"], 0), "WA RE");
        // This folder permits WA, but it also requires at least one RE, so WA alone fails.
        project.file("p/submissions/run_time_error/b.sh", "echo 0");
        assert_eq!(verdicts(&project, &["p"], 1), "AC AC WA WA");
    }
}

#[test]
fn the_time_limit_is_derived_from_submissions_that_were_not_asked_for() {
    let project = package("problem_format_version: 2025-09\nlimits: {time_resolution: 50}");
    project.file("p/submissions/rejected/b.sh", "echo 0");
    let args = ["p/data/sample/1.in", "--solver", "p/submissions/rejected/b.sh"];
    project.run(&args).exits(0).complains("so it is 50 s: 2 times").complains("accepted/a.sh");
    let derives = |args: &[&str]| project.judge(args).json().to_string().contains("no time limit");
    assert!(derives(&["p"]) && !derives(&["p", "--time-limit", "10s"]));
    project.file("p/problem.toml", "time_limit = '10s'");
    assert!(!derives(&["p"]));
}

#[test]
#[cfg_attr(windows, ignore = "a folder that builds itself needs a real shell")]
fn folders_are_programs() {
    needs!("gcc");
    needs!("python3");
    let project = package("validation: custom\nlimits: {time_limit: 9}");
    project
        .file("p/output_validators/v/build", "#!/bin/sh\ncp judge run")
        .file("p/output_validators/v/judge", "read n; [ $n -ge $(cat $2) ] && exit 42; exit 43")
        .file("p/submissions/accepted/c/a.c", "int seven(void) { return 7; }")
        .file("p/submissions/accepted/c/b.c", fixture!("programs/packages/calls_other_file.c"))
        .file(
            "p/submissions/wrong_answer/py/__main__.py",
            fixture!("programs/packages/prints_from_module.py"),
        )
        .file("p/submissions/wrong_answer/py/a.py", "n = 1");
    assert_eq!(verdicts(&project, &["p"], 0), "AC AC AC AC AC WA");
    assert_eq!(verdicts(&project, &["p/submissions/wrong_answer/py/a.py"], 0), "AC WA");
    assert_eq!(verdicts(&project, &["p", "--solver", "p/submissions/accepted/c"], 0), "AC AC");
}

#[test]
fn a_folder_starts_in_the_file_that_imports_the_others() {
    needs!("python3");
    let project = package("limits: {time_limit: 9}");
    project
        .file("p/submissions/accepted/py/solve.py", fixture!("programs/packages/starts_echo.py"))
        .file("p/submissions/accepted/py/echo.py", fixture!("programs/packages/echo_module.py"))
        .file("p/submissions/accepted/py/__init__.py", "")
        .file(
            "p/submissions/accepted/py/util.py",
            fixture!("programs/packages/reads_line_module.py"),
        );
    assert_eq!(verdicts(&project, &["p/submissions/accepted/py"], 0), "AC AC");

    project.file("p/submissions/accepted/py/util.py", "line = input()");
    project.file("p/submissions/accepted/py/other.py", "print(0)");
    project.run(&["p/submissions/accepted/py"]).exits(1).prints("not clear where");
}

#[test]
fn only_submissions_are_solvers() {
    let project = package("limits: {time_limit: 9}");
    project.file("p/draw.sh", "echo picture").file("p/plot.rb", "").file("p/statement/b.sh", "");
    assert_eq!(verdicts(&project, &["p", "--strict"], 0), "AC AC");
    project.run(&["list", "p"]).prints("draw.sh").prints("not among the package's solvers");
    assert_eq!(verdicts(&project, &["p/draw.sh"], 1), "WA WA");
}

#[test]
fn what_is_not_judged_is_named() {
    let project = package("limits: {time_limit: 9, memroy: 1}");
    project
        .file("p/submissions/accepted/b.hs", "")
        .file("p/submissions/slow/c.sh", "")
        .file("p/input_validators/v.ctd", "")
        .file("p/input_validators/v.sh", "read n; [ $n -le ${1:-9} ] && exit 42; echo large >&2")
        .file("p/data/secret/testdata.yaml", "input_validator_flags: {name: v, flags: 1}");
    let run = project
        .run(&["p", "--no-strict"])
        .exits(0)
        .prints("b.hs")
        .prints("Skipped p · submissions/slow/c.sh");
    run.complains("v.ctd is not run")
        .complains("`memory`?")
        .complains("2.in is rejected")
        .complains("(large)");
    project.file("p/problem.yaml", "problem_format_version: 2025-09\ntype: multi-pass");
    project.run(&["p"]).exits(2).prints("multi-pass");
}

#[test]
fn test_groups_give_points() {
    for (version, above, first, second) in [
        (
            "legacy",
            "on_reject: continue\ngrader_flags: accept_if_any_accepted",
            "accept_score: 30\ngrader_flags: min",
            "accept_score: 35",
        ),
        ("2025-09", "", "max_score: 30", "max_score: 70\nscore_aggregation: sum"),
    ] {
        let project = package(format!("problem_format_version: {version}\ntype: scoring"));
        let file = if version == "legacy" { "testdata.yaml" } else { "test_group.yaml" };
        for (folder, text) in [("", above), ("g/", first), ("h/", second)] {
            project.file(&format!("p/data/secret/{folder}{file}"), text);
        }
        project.file("p/data/sample/testdata.yaml", "").case("p/data/secret/h/1", "1", "2");
        project
            .case("p/data/secret/h/2", "1", "1")
            .file("p/submissions/partially_accepted/b.sh", "cat");
        if version == "legacy" {
            project.file("p/data/testdata.yaml", "grader_flags: ignore_sample");
        }
        project.run(&["p/submissions/partially_accepted"]).exits(0).prints("Score 65 / 100");
    }
}

#[test]
fn a_polygon_package_is_read_from_its_xml() {
    let xml = r#"<problem><judging input-file="" output-file=""><testset name="tests">
        <time-limit>9000</time-limit><test-count>2</test-count>
        <input-path-pattern>t/%02d</input-path-pattern><answer-path-pattern>t/%02d.a</answer-path-pattern>
        <tests><test group="a"/><test group="b"/></tests>
        <groups><group name="a" points="33" points-policy="complete-group"/>
          <group name="b" points="44" points-policy="complete-group">
            <dependencies><dependency group="a"/></dependencies></group></groups>
        </testset></judging><assets><checker><source path="files/c.sh"/></checker><solutions>
          <solution tag="main"><source path="solutions/a.sh"/></solution>
          <solution tag="wrong-answer"><source path="solutions/b.sh"/></solution>
        </solutions></assets></problem>"#;
    let project = Project::with_shell();
    project.file("p/problem.xml", xml).file("p/files/c.sh", "[ $(cat $2) -ge $(cat $3) ]");
    project.file("p/solutions/a.sh", "echo 9").file("p/solutions/b.sh", "echo 1");
    project.file("p/t/02", "").file("p/t/02.a", "1");
    project.run(&["p"]).exits(0).complains("not generated yet (1)");
    project.file("p/t/01", "").file("p/doall.sh", "exit 1");
    let run = project.judge(&["p"]).exits(0).has_verdicts(&[("t/02", "AC"), ("t/02", "AC")]);
    let warnings = run.table("warnings", ["message"]).concat();
    assert!(matches!(&warnings[..], [one] if one.contains("has no answer yet (1)")), "{run}");
    project.run(&["p", "--strict"]).exits(2).prints("1 of its 2 tests cannot be judged");
    project.run(&["bless", "p"]).exits(0);
    assert_eq!(project.read("p/t/01.a"), "9\n");
    project.file("p/t/01.a", "2");
    assert_eq!(verdicts(&project, &["p"], 0), "AC AC WA AC");
    project.run(&["p/solutions/b.sh"]).exits(0).prints("Score 0 / 77");
    project.file("p/problem.xml", xml.replace("9000", "9 s"));
    project.run(&["p"]).exits(2).complains("problem.xml:2");
}

#[test]
fn a_solver_that_may_fail_is_not_said_to_be_expected_to() {
    needs!("python3");
    let project = Project::new();
    project
        .file("p/problem.yaml", "problem_format_version: 2025-09\nlimits:\n  time_limit: 5\n")
        .file("p/data/secret/1.in", "1\n")
        .file("p/data/secret/1.ans", "1\n")
        .file("p/submissions/submissions.yaml", "other/*:\n  permitted: [AC, WA]\n")
        .file("p/submissions/other/a.py", "print(1)\n");
    project.run(&["p"]).exits(0).prints("(may fail)");
}
