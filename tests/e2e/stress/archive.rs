//! Many solvers and problems in one command.

use serde_json::json;

use super::function;
use crate::support::{Project, Run, needs};

/// In `max`, one of three solvers is wrong. In `sum`, two disagree. `text` has no known inputs.
fn study_group() -> Project {
    let project = Project::new();
    let settings = "[input]\na = 'list(int(0..9), len=1..2)'";
    project.file("cases/max/problem.toml", settings).case("cases/max/1", "[2,1]\n", "2\n");
    project.file("cases/sum/problem.toml", settings);
    project.file("cases/text/problem.toml", "").file("cases/text/ann.py", "print(input())");
    for (file, body) in [
        ("max/ann", "max(a)"),
        ("max/bob", "a[0]"),
        ("max/cho", "sorted(a)[-1]"),
        ("sum/ann", "sum(a)"),
        ("sum/bob", "sum(set(a))"),
    ] {
        project.file(&format!("cases/{file}.py"), function(body));
    }
    project
}

fn search(project: &Project, flags: &[&str]) -> Run {
    project.judge(&[&["stress", "--seed", "1", "--tries", "200"], flags].concat())
}

fn searched(run: &Run) -> Vec<String> {
    run.table("searches", ["problem", "solver"]).iter().map(|row| row.join("/")).collect()
}

#[test]
fn each_problems_solvers_are_set_against_each_other() {
    needs!("python3");
    let project = study_group();
    let run = search(&project, &["--save"]).exits(1);
    let report = run.json();
    let rows = report["searches"].as_array().unwrap().iter();
    let rows = rows
        .map(|it| json!([it["solver"], it["counterexample"]["input"], it["undecided"]["kind"]]));
    let expected = json!([
        ["ann.py", null, "outvoted"],
        ["bob.py", "[0,1]\n", null],
        ["cho.py", null, null],
        ["ann.py", null, "split"],
        ["bob.py", null, "split"],
    ]);
    assert_eq!(json!(Vec::from_iter(rows)), expected, "{run}");
    assert_eq!(run.table("skipped", ["problem", "code"]), [["text", "stress.not_inferred"]]);
    assert_eq!(project.read("cases/max/counterexample-1.out"), "1\n");
}

#[test]
fn a_pull_request_gets_an_annotation_and_the_usual_reports() {
    needs!("python3");
    let project = study_group();
    let reports = ["--report", "r.xml", "--report", "r.html", "--report", "r.json"];
    let run =
        project.run(&[&["stress", "--tries", "200", "--format", "github"][..], &reports].concat());
    let run = run.exits(1).prints("5 solvers searched, 1 with a counterexample, 2 undecided");
    let (_, annotations) =
        run.stdout.split_once("::error file=cases/max/bob.py,").expect(&run.stdout);
    assert!(annotations.lines().next().unwrap().contains("[0,1]"), "{run}");
    assert!(annotations.contains("::warning file=cases/sum/bob.py,"), "{run}");
    assert!(project.read("r.xml").contains("<failure message=\"WA: expected 1, got 0\""));
    assert!(project.read("r.html").contains("expected 1, got 0"));
    assert!(project.read("r.json").contains("\"searches\""));
}

#[test]
fn shards_share_the_searches_out() {
    needs!("python3");
    let project = study_group();
    let shards = ["1/2", "2/2"].map(|shard| searched(&search(&project, &["--shard", shard])));
    assert_eq!(shards[0], ["max/ann.py", "max/bob.py", "max/cho.py"]);
    assert_eq!(shards[1], ["sum/ann.py", "sum/bob.py"]);
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn only_changed_solvers_are_searched_and_the_others_still_vote() {
    needs!("python3", "git");
    let project = study_group();
    let commit = "git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm a";
    project.shell(commit).exits(0);
    assert!(searched(&search(&project, &["--changed", "HEAD"]).exits(0)).is_empty());
    project.file("cases/max/bob.py", function("a[0] + 0"));
    assert_eq!(searched(&search(&project, &["--changed", "HEAD"]).exits(1)), ["max/bob.py"]);
}

#[test]
fn a_solver_that_is_meant_to_fail_does_not_fail_the_run() {
    needs!("python3");
    let project = study_group();
    std::fs::remove_file(project.path("cases/max/bob.py")).unwrap();
    project.file("cases/max/wrong_answer/first.py", function("a[0]"));
    let run = search(&project, &["cases/max"]).exits(0);
    assert_eq!(run.json()["searches"][2]["counterexample"]["input"], "[0,1]\n", "{run}");
    assert_eq!(run.json()["searches"][0]["references"], json!(["cho.py"]));
}

#[test]
fn several_named_solvers_meet_the_named_reference() {
    needs!("python3");
    let named = ["cases/sum", "--solver", "ann.py", "--solver", "bob.py", "--against", "brute.py"];
    let project = study_group();
    project.file("brute.py", function("sum(x for x in a)"));
    let run = search(&project, &named).exits(1);
    assert_eq!(run.table("searches", ["solver", "ok"]), [["ann.py", "true"], ["bob.py", "false"]]);
}
