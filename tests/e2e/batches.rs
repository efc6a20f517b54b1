//! Judging only what is needed, whole classes, and shards.

use std::process::Command;

use crate::support::{Project, Run, SUM_SH, ci_recipe, needs};

/// Two problems, with a right solver each, and one in `wrong_answer` that only fails `p/3`.
fn project() -> Project {
    let project = Project::with_shell();
    for n in 1..=3 {
        project.case(&format!("cases/p/{n}"), format!("{n} 1\n"), format!("{}\n", n + 1));
    }
    project
        .case("cases/q/1", "1 1\n", "2\n")
        .file("cases/q/a.sh", SUM_SH)
        .file("cases/p/a.sh", SUM_SH);
    project.file("cases/p/wrong_answer/b.sh", "read a b; echo $(((a + b) % 4))");
    project
}

fn pairs(run: &Run) -> Vec<String> {
    run.table("results", ["problem", "solver", "case"]).iter().map(|row| row.join(" ")).collect()
}

#[test]
fn changed_judges_what_a_diff_affects() {
    needs!("git", "python3");
    let project = project();
    project.file("cases/q/b.py", "print(2)");
    let commit = || {
        for arguments in [&["init", "-q"][..], &["add", "-A"], &["commit", "-qm", "."]] {
            let identity = [
                "-c",
                "user.name=a",
                "-c",
                "user.email=a@example.com",
                "-c",
                "commit.gpgsign=false",
            ];
            assert!(
                Command::new("git")
                    .args(identity)
                    .args(arguments)
                    .current_dir(project.path(""))
                    .status()
                    .unwrap()
                    .success()
            );
        }
    };
    let changed = |since| pairs(&project.judge(&["--changed", since]).exits(0));
    commit();
    project.file("cases/p/README.md", "words");
    assert_eq!(changed("HEAD"), [""; 0]);
    project.file("cases/q/a.sh", format!("{SUM_SH}\n"));
    commit();
    assert_eq!(changed("HEAD~1"), ["q a.sh 1"]);
    project.case("cases/q/새 2", "2 0", "2");
    assert_eq!(changed("HEAD"), ["q a.sh 새 2", "q b.py 새 2"]);
    commit();
    project.file("cases/p/problem.toml", "time_limit = 5");
    assert_eq!(changed("HEAD").len(), 6);
    project.run(&["--changed=--output=x"]).exits(2).complains("git knows no commit");
}

#[test]
fn failed_reruns_the_last_failures_until_they_pass() {
    let project = project();
    project.file("cases/p/a.sh", "echo 3").judge(&[]).exits(1);
    assert_eq!(pairs(&project.judge(&["cases/p", "--failed"]).exits(1)), ["p a.sh 1", "p a.sh 3"]);
    project.file("cases/p/a.sh", SUM_SH);
    assert_eq!(pairs(&project.judge(&["--failed"]).exits(0)).len(), 2);
    project.run(&["--failed"]).exits(0).complains("none of these solvers failed");
}

#[test]
fn cached_skips_a_pass_only_while_nothing_has_changed() {
    let project = project();
    let fresh = |flags: &[&str]| {
        let run = project.judge(&[&["--cached"], flags].concat());
        let is_cached = run.column("cached");
        pairs(&run)
            .into_iter()
            .zip(is_cached)
            .filter(|(_, is_cached)| is_cached == "false")
            .map(|(pair, _)| pair)
            .collect::<Vec<_>>()
    };
    let failure = "p wrong_answer/b.sh 3";
    assert_eq!(fresh(&[]).len(), 7);
    assert_eq!(fresh(&[]), [failure]);
    project.run(&["--cached"]).exits(0).prints("6 cached");
    project.file("cases/q/a.sh", format!("{SUM_SH} "));
    assert_eq!(fresh(&[]), [failure, "q a.sh 1"]);
    project.file("cases/q/1.out", "3\n");
    assert_eq!(fresh(&[]), [failure, "q a.sh 1"]);
    project
        .file("cases/q/1.out", "2\n")
        .file("cases/q/problem.toml", "checker = 'c.sh'")
        .file("cases/q/c.sh", "true");
    assert_eq!((fresh(&[]).len(), fresh(&[]).len()), (2, 1));
    project.file("cases/q/c.sh", "true ");
    assert_eq!(fresh(&[]).len(), 2);
    assert_eq!(fresh(&["--time-limit", "3"]).len(), 7);
}

#[test]
fn repeat_exposes_a_result_that_varies() {
    needs!("python3");
    let project = Project::new();
    project
        .file("p/1.in", "")
        .file("p/accepted/a.py", "print(*set('abcdefgh'))")
        .run(&["bless", "p"])
        .exits(0);
    project.judge(&["p"]).exits(0);
    let message = project.judge(&["p", "--repeat", "3"]).exits(1).message("1");
    assert!(message.starts_with("the verdict varies (1 AC, 2 WA)"), "{message}");
}

#[test]
fn a_class_is_one_run_with_one_table() {
    let project = project();
    project
        .file("class/민수/p.sh", SUM_SH)
        .file("class/민수/Q.sh", SUM_SH)
        .file("class/ann/p/main.sh", "echo 3")
        .file("class/ann/typo.sh", "");
    let table = "      solved  p       q\nann        0  WA 1/3  -\n민수       2  AC      AC\n";
    project
        .run(&["--solver", "class"])
        .exits(1)
        .prints(table)
        .prints("Skipped class/ann/typo.sh\n  no problem has its name");
    let run = project.judge(&["--solver", "class/*/{problem}.sh"]).exits(0);
    assert_eq!(
        run.table("solvers", ["author", "solver"]),
        [["민수", "class/민수/p.sh"], ["민수", "class/민수/Q.sh"]]
    );
    project.file("week/bo.sh", SUM_SH).file("week/cy.sh", SUM_SH);
    assert_eq!(
        project
            .judge(&["cases/q", "--solver", "week/*.sh"])
            .exits(0)
            .table("solvers", ["author"])
            .concat(),
        ["bo", "cy"]
    );
    project
        .run(&["--solver", "week"])
        .exits(2)
        .complains("holds no solver for these problems (it has week/bo.sh, week/cy.sh)");
}

fn comparable_fields(run: &Run) -> impl PartialEq + std::fmt::Debug {
    (
        run.code,
        run.table("results", ["problem", "solver", "case", "verdict", "failure"]),
        run.table("solvers", ["solver", "outcome", "score"]),
    )
}

#[test]
fn merged_shards_equal_the_whole_run() {
    let project = project();
    project
        .file("cases/p/problem.toml", "[[group]]\npoints = 10")
        .file("cases/p/wrong_answer/never.sh", SUM_SH)
        .file("cases/p/broken.rs", "(");
    let whole = project.judge(&[]).exits(1);
    for count in [2, 5, 14] {
        let mut files = Vec::new();
        for index in (1..=count).rev() {
            files.push(format!("{count}/{index}.json"));
            let run = project.run(&[
                "--shard",
                &format!("{index}/{count}"),
                "--report",
                files.last().unwrap(),
            ]);
            assert_ne!(run.code, Some(2), "{run}");
        }
        let merge = |files: &[String]| {
            project.judge(
                &[&["merge"], &files.iter().map(|file| &**file).collect::<Vec<_>>()[..]].concat(),
            )
        };
        assert_eq!(comparable_fields(&merge(&files)), comparable_fields(&whole));
        merge(&files[1..]).exits(2).complains(&format!("shard {count}/{count} is missing"));
        merge(&[&files[..], &files[..1]].concat()).exits(2).complains("is repeated");
    }
    project.run(&["merge", "2/1.json", "5/2.json"]).exits(2).complains("not shards of one run");
    project
        .file("cut.json", &project.read("2/1.json")[..40])
        .run(&["merge", "cut.json"])
        .exits(2)
        .complains("cut.json is not a whole report");
}

/// Leaves the reports of a whole search and of its two shards. The first shard has the one wrong
/// solver, and a problem without solvers is skipped.
fn searched_in_shards() -> Project {
    let project = Project::with_shell();
    for problem in ["p", "q"] {
        let settings = "layout = 'a b'\n[input]\na = 'int(1..3)'\nb = 'int(1..3)'";
        project
            .file(&format!("cases/{problem}/problem.toml"), settings)
            .file(&format!("cases/{problem}/accepted/a.sh"), SUM_SH);
    }
    project
        .file("cases/p/b.sh", "read a b; echo $(((a + b) % 4))")
        .file("cases/q/b.sh", SUM_SH)
        .case("cases/r/1", "1\n", "1\n");
    for (shard, file, code) in
        [("1/1", "whole.json", 1), ("1/2", "1.json", 1), ("2/2", "2.json", 0)]
    {
        project
            .run(&["stress", "--all", "--seed=1", "--shard", shard, "--report", file])
            .exits(code);
    }
    project
}

#[test]
fn merged_shards_of_a_search_equal_the_whole_search() {
    let project = searched_in_shards();
    let findings = |file: &str| {
        let report: serde_json::Value = serde_json::from_str(&project.read(file)).unwrap();
        let searches = report["searches"].as_array().unwrap().iter();
        let searches = searches.map(|it| {
            serde_json::json!([it["problem"], it["solver"], it["counterexample"]["input"]])
        });
        serde_json::json!([
            report["ok"],
            report["seed"],
            report["skipped"],
            Vec::from_iter(searches)
        ])
    };
    project
        .run(&["merge", "1.json", "2.json", "--report", "merged.json"])
        .exits(1)
        .prints("p · b.sh")
        .prints("expected 4, got 0")
        .prints("4 solvers searched, 1 with a counterexample")
        .prints("1 skipped");
    assert_eq!(findings("merged.json"), findings("whole.json"));
    project.run(&["merge", "merged.json", "--lang", "ko"]).exits(1).prints("풀이 4개 탐색");
    project.run(&["merge", "1.json", "2.json", "--strict"]).exits(2);

    project
        .run(&["stress", "cases/q", "--solver", "b.sh", "--all", "--report", "one.json"])
        .exits(0);
    let merged = project.judge(&["merge", "one.json"]).exits(0);
    assert_eq!(merged.table("searches", ["problem", "solver"]).last().unwrap(), &["q", "b.sh"]);
}

#[test]
fn merge_says_what_it_cannot_do_with_searches() {
    let project = searched_in_shards();
    project.run(&["--report", "run.json"]);
    project.file("bad.json", r#"{"schema": 1, "searches": 3}"#);
    for (arguments, words) in [
        (&["1.json", "run.json"][..], "merge each kind by itself"),
        (&["1.json"], "2/2"),
        (&["1.json", "1.json", "2.json"], "1/2"),
        (&["whole.json", "--format", "junit"], "only into human (.txt) and json"),
        (&["whole.json", "--report", "r.html"], "only into human (.txt) and json"),
        (&["bad.json"], "bad.json is not a whole report"),
    ] {
        project.run(&[&["merge"], arguments].concat()).exits(2).complains(words);
    }
    assert!(!project.path("r.html").exists());
}

#[test]
fn merge_refuses_more_results_than_cases() {
    let project = project();
    project.run(&["--report", "whole.json"]).exits(0);
    project.run(&["merge", "whole.json"]).exits(0);
    let mut report: serde_json::Value = serde_json::from_str(&project.read("whole.json")).unwrap();
    report["solvers"][0]["cases"] = 2.into();
    project
        .file("edited.json", report.to_string())
        .run(&["merge", "edited.json"])
        .exits(2)
        .complains("edited.json")
        .complains("than cases: 3 against 2");
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn the_documented_gnu_parallel_recipe_works() {
    needs!("parallel");
    let recipe = ci_recipe("parallel --");
    let project = project();
    project.file("cases/q/a.sh", "echo 0");
    project.shell(recipe).exits(1).prints("5 AC, 2 WA (1 expected failure)");
}
