//! Repositories that keep one file for each problem.

use crate::support::{Project, SUM_SH, needs};

const PAGE: &str = "예제 입력 1\n1 2\n예제 출력 1\n3\n";
const DIFFERENCE_SH: &str = "read a b; echo $((a - b))\n";

#[test]
fn a_lone_file_is_told_how_to_get_cases_and_then_stands_for_its_problem() {
    let project = Project::with_shell();
    project
        .file("boj/1000.sh", SUM_SH)
        .file("boj/1001.sh", DIFFERENCE_SH)
        .file("boj/input.txt", "9 9\n");
    project.run(&["boj/1000.sh"]).exits(2).complains("`banrye import boj/1000.sh -`");
    project.banrye(&["import", "boj/1000.sh", "-"]).stdin(PAGE).run().exits(0);
    project.run(&["add", "boj/1000.sh", "--input", "2 2", "--output", "4"]).exits(0);
    assert_eq!(project.read("boj/1000/example-1.out"), "3\n");
    let results = [["1000", "1000.sh", "1", "AC"], ["1000", "1000.sh", "example-1", "AC"]];
    for path in ["boj/1000.sh", "boj/1000", "boj"] {
        project.judge(&[path]).exits(0).has_results(&results);
    }
    project.run(&["boj"]).prints("boj/1001.sh").prints("has no cases yet");

    project.file("wrong.sh", DIFFERENCE_SH);
    project.run(&["infer", "boj/1000.sh"]).exits(0);
    project
        .run(&["stress", "boj/1000.sh", "--against", "wrong.sh", "--tries", "50"])
        .prints("counterexample");
}

fn flat() -> Project {
    let project = Project::with_shell();
    project.file("abc/a.sh", SUM_SH).case("abc/a", "1 2\n", "3\n");
    project
        .file("abc/b.sh", DIFFERENCE_SH)
        .case("abc/b", "5 2\n", "3\n")
        .case("abc/b-2", "1 1\n", "0\n");
    project
}

#[test]
fn in_a_flat_folder_each_solver_runs_on_the_cases_of_its_name() {
    let project = flat();
    project.file("abc/b_fast.sh", DIFFERENCE_SH).file("abc/c.sh", "exit 1");
    let run = project.judge(&["abc"]).exits(0);
    assert_eq!(run.table("skipped", ["solver"]), [["abc/c.sh"]]);
    let pairs = run.table("results", ["solver", "case"]).into_iter().map(|it| it.join(" "));
    assert_eq!(
        Vec::from_iter(pairs),
        ["a.sh a", "b.sh b", "b.sh b-2", "b_fast.sh b", "b_fast.sh b-2"]
    );
    project.judge(&["abc/b.sh", "abc/b-2.out"]).has_results(&[["b", "b.sh", "b-2", "AC"]]);
    project.run(&["abc/c.sh"]).exits(2).complains("has no cases yet");
}

#[test]
fn a_new_case_of_a_flat_problem_goes_into_a_folder_of_its_own() {
    let project = flat();
    project.run(&["add", "abc/a.sh", "--input", "1 2", "--output", "3"]).prints("abc/a.in");
    project.run(&["add", "abc/a.sh", "--input", "2 2", "--output", "4"]).prints("abc/a/1.in");
    project.file("abc/a-2.in", "4 4\n").run(&["bless", "abc/a.sh", "--solver", "a.sh"]).exits(0);
    assert_eq!(project.read("abc/a-2.out"), "8\n");
    project.judge(&["abc/a.sh"]).has_verdicts(&[("a", "AC"), ("a-2", "AC"), ("1", "AC")]);
}

#[test]
fn a_case_that_is_named_after_no_solver_keeps_the_folder_one_problem() {
    let project = flat();
    project.case("abc/1", "0 0\n", "0\n");
    assert_eq!(project.judge(&["abc"]).exits(1).table("results", ["problem"]), [["abc"]; 8]);
}

#[test]
fn solvers_that_open_different_inputs_of_a_folder_get_one_each() {
    let project = Project::new();
    for (solver, name) in [("a", "sample_input"), ("b", "input"), ("c", "sample_input")] {
        project.file(&format!("day/{solver}.py"), format!("open('{name}.txt')"));
        project
            .file(&format!("day/{name}.txt"), "")
            .file(&format!("day/{}.txt", name.replace("input", "output")), "");
    }
    let list = project.judge(&["list"]).json();
    let counts =
        |it: &serde_json::Value| ["cases", "solvers"].map(|key| it[key].as_array().unwrap().len());
    assert_eq!(
        Vec::from_iter(list["problems"].as_array().unwrap().iter().map(counts)),
        [[1, 2], [1, 1]]
    );
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn a_changed_case_of_a_flat_problem_is_judged_alone() {
    needs!("git");
    let project = flat();
    project
        .shell("git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm a")
        .exits(0);
    project.file("abc/b-2.out", "1\n");
    project.judge(&["--changed", "HEAD"]).has_verdicts(&[("b-2", "WA")]);
}

#[test]
fn a_tree_gives_the_cases_of_cph_of_cargo_compete_and_of_comments() {
    let project = Project::new();
    let tests =
        r#"{"name": "A", "tests": [{"input": "1 2", "output": "3"}, {"input": "", "output": ""}]}"#;
    let readme = |site| format!("[문제 링크](https://{site}/1)\n");
    project
        .file("cf/A_Sum.cpp", "")
        .file("cf/.cph/.A_Sum.cpp_0123abcd.prob", tests)
        .file("cf/.cph/.Gone.cpp_0123abcd.prob", tests)
        .file("abc/Cargo.toml", "")
        .file("abc/src/bin/a.rs", "")
        .file("abc/testcases/a.yml", "type: Batch\ncases:\n  - in: 4 5\n    out: '9'\n")
        .file("boj/1000.py", format!("\"\"\"\n{PAGE}\"\"\"\nprint(3)\n"))
        .file("boj/1001.py", "print('Input:', 3)\n")
        .file("hub/1/README.md", readme("www.acmicpc.net"))
        .file("hub/2/README.md", readme("swexpertacademy.com"))
        .file("hub/3/README.md", readme("example.com"))
        .file("hub/3/a.sql", "");
    let run = project.run(&["import", "--tree", "."]).exits(0).prints("Cases added: 3.");
    run.prints("1 from Baekjoon")
        .prints("1 from SWEA")
        .prints("1 in SQL")
        .prints("1 whose solver is gone");
    let inputs = ["cf/A_Sum", "abc/src/bin/a", "boj/1000"]
        .map(|it| project.read(&format!("{it}/example-1.in")));
    assert_eq!(inputs, ["1 2\n", "4 5\n", "1 2\n"]);
    let problems = project.judge(&["list"]).table("problems", ["id"]).concat();
    assert_eq!(problems, ["abc/src/bin/a", "boj/1000", "cf/A_Sum"]);
}

#[test]
fn a_name_with_unusual_spaces_is_found_as_it_is_shown() {
    let project = Project::with_shell();
    project
        .case("hub/1.\u{2005}두\u{2005}수/1", "1 2\n", "3\n")
        .file("hub/1.\u{2005}두\u{2005}수/두\u{2005}수.sh", SUM_SH);
    project
        .judge(&["hub/1. 두 수/1.in", "--solver", "hub/1. 두 수/두 수.sh"])
        .has_verdicts(&[("1", "AC")]);
    project.judge(&["--filter", "두 수"]).has_verdicts(&[("1", "AC")]);
    project
        .run(&["add", "hub/1. 두 수", "--input", "2 2", "--output", "4"])
        .prints("hub/1. 두 수/2.in");
    assert!(!project.path("hub/1. 두 수").exists());
}

#[test]
fn a_package_of_library_checkers_kind_is_judged_as_it_lies() {
    let project = Project::with_shell();
    let info = "timelimit = 3.0\n[[solutions]]\nname = 'wa.sh'\nexpect = 'WA'\n";
    project.file("p/info.toml", info).file("p/verifier.cpp", "").file("p/gen/random.cpp", "");
    project
        .file("p/gen/example_00.in", "1 2\n")
        .file("p/in/a.in", "1 2\n")
        .file("p/out/a.out", "3\n");
    project.file("p/sol/correct.sh", SUM_SH).file("p/sol/wa.sh", DIFFERENCE_SH);
    let run = project.judge(&["--strict"]).exits(0).has_verdicts(&[("in/a", "AC"), ("in/a", "WA")]);
    assert_eq!(run.json()["solvers"][0]["time_limit_ms"], 3000.0);
    project.judge(&["p/sol/correct.sh"]).has_verdicts(&[("in/a", "AC")]);
}
