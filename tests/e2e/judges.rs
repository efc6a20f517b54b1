//! A solver is built and run as its online judge would.

use crate::support::{Project, fixture, needs};

/// A problem for each judge, named after it, with that judge's expected output. `none` has no judge.
fn on_judges(solver: (&str, &str), input: &str, outputs: &[(&str, &str)]) -> Project {
    let project = Project::new();
    for &(judge, output) in outputs {
        project.problem(judge, solver, &[(input, output)]);
        if judge != "none" {
            project.file(&format!("cases/{judge}/problem.toml"), format!("judge = '{judge}'"));
        }
    }
    project
}

const PROPERTIES: [(&str, &str); 5] = [
    ("atcoder", "true null"),
    ("baekjoon", "1 1"),
    ("codeforces", "true null"),
    ("none", "true null"),
    ("programmers", "null null"),
];

#[test]
fn java_gets_the_judges_properties() {
    needs!("javac");
    on_judges(("Main.java", fixture!("judges/Properties.java")), "", &PROPERTIES)
        .judges_alike(&["AC"; 5]);
}

#[test]
fn kotlin_gets_the_judges_properties() {
    needs!("kotlinc");
    let source = r#"fun main() { println("${System.getProperty("ONLINE_JUDGE")} ${System.getProperty("BOJ")}") }"#;
    on_judges(("a.kt", source), "", &PROPERTIES).judges_alike(&["AC"; 5]);
}

#[test]
fn rust_gets_the_judges_cfg_alone_and_in_a_package() {
    let outputs =
        [("atcoder", "false true"), ("baekjoon", "false false"), ("codeforces", "true false")];
    let project = on_judges(("a.rs", fixture!("judges/cfg.rs")), "", &outputs);
    project
        .file("banrye.toml", "solvers = ['app/src/bin/{problem}.rs']\n")
        .file("app/Cargo.toml", "[package]\nname = 'app'\nversion = '0.1.0'\nedition = '2021'\n")
        .file("app/src/bin/codeforces.rs", fixture!("judges/cfg.rs"));
    project.judge(&[]).has_verdicts(&[("1", "AC"); 4]);
}

#[test]
fn cpp_is_as_new_as_the_judge_has_it() {
    needs!("g++");
    let outputs = PROPERTIES.map(|(judge, _)| (judge, "yes"));
    let run = on_judges(("a.cpp", fixture!("judges/newest.cpp")), "", &outputs).judge(&[]);
    assert_eq!(run.column("verdict"), ["AC", "AC", "AC", "AC", "CE"], "{run}");
}

#[test]
fn cpp_falls_back_to_an_older_standard_only_where_the_judge_has_it() {
    needs!("g++");
    let outputs = [("atcoder", "ab"), ("baekjoon", "ab"), ("codeforces", "ab")];
    let project = on_judges(("a.cpp", fixture!("judges/older.cpp")), "ab", &outputs);
    project.judges_alike(&["CE", "AC", "AC"]);
}

#[test]
fn old_c_builds_under_gcc_14_where_the_judge_takes_it() {
    needs!("gcc-14");
    let outputs = [("atcoder", "42"), ("baekjoon", "42"), ("none", "42")];
    let project = on_judges(("a.c", fixture!("judges/old.c")), "21", &outputs);
    let run = project.file("banrye.toml", "[language.c]\ntool = 'gcc-14'").judge(&[]);
    assert_eq!(run.column("verdict"), ["CE", "AC", "AC"], "{run}");
}

#[test]
fn allowances_can_be_denied_and_no_cached_pass_survives_that() {
    needs!("python3");
    let project = Project::with_shell();
    project
        .file("banrye.toml", project.read("banrye.toml") + "time_factor = 2\n")
        .problem("p", ("a.py", "print(1)"), &[("", "1")])
        .file("cases/p/b.sh", "echo 1");
    for (allowances, limits) in [(true, [17_000.0, 10_000.0]), (false, [5000.0; 2])] {
        let settings = format!("judge = 'baekjoon'\ntime_limit = 5\nallowances = {allowances}");
        project.file("cases/p/problem.toml", settings);
        for is_cached in ["false", "true"] {
            let run = project.judge(&["--cached"]).exits(0);
            assert_eq!(run.column("cached"), [is_cached; 2], "{run}");
            let json = run.json();
            assert_eq!([0, 1].map(|at| json["solvers"][at]["time_limit_ms"].clone()), limits);
        }
    }
}
