//! Whatever is not judged is named, counted, and fails a strict run.

use crate::support::{Project, Run, SUM_SH, fixture, needs};

/// Problem 1000, and four people's files: right, wrong, for another problem, and in Swift.
fn class() -> Project {
    let project = Project::with_shell();
    project.case("cases/1000/1", "1 2\n", "3\n").case("cases/1000/2", "2 2\n", "4\n");
    project
        .file("people/ann/1000.sh", SUM_SH)
        .file("people/bo/BOJ_1000.sh", SUM_SH)
        .file("people/cy/2000.sh", "echo 0")
        .file("people/di/1000.swift", "print(0)")
        .file("people/di/notes.md", "");
    project
}

/// Puts top-level keys before the table that makes `.sh` files solvers.
fn configure(project: &Project, keys: &str) {
    let language = Project::with_shell().read("banrye.toml");
    project.file("banrye.toml", format!("{keys}\n{language}"));
}

fn skipped(run: &Run) -> Vec<String> {
    run.table("skipped", ["path"]).concat()
}

fn solvers(run: &Run) -> Vec<String> {
    run.table("solvers", ["problem", "path"]).iter().map(|row| row.join(" ")).collect()
}

const SKIPPED_IN_CLASS: [&str; 2] = ["people/di/1000.swift", "people/cy/2000.sh"];

#[test]
fn every_format_names_and_counts_what_was_skipped() {
    let project = class();
    project.run(&["--solver", "people", "--report", "run.json"]).exits(0);
    for command in [&["--solver", "people"][..], &["merge", "run.json"]] {
        for (format, count) in [
            ("human", "Passed (2 skipped)  2 solvers"),
            ("json", "\"skipped\":2"),
            ("junit", "skipped=\"2\""),
            ("github", "::warning file=people/cy/2000.sh,"),
            ("markdown", "## ⚠️ banrye: Passed (2 skipped)"),
            ("html", "\"status\":\"Passed (2 skipped)\""),
            ("csv", "cy,,people/cy/2000.sh,skipped"),
        ] {
            let args = [command, &["--format", format]].concat();
            let run = project.run(&args).exits(0).prints(count);
            run.prints(SKIPPED_IN_CLASS[0]).prints(SKIPPED_IN_CLASS[1]);
        }
        project.run(&[command, &["--strict"]].concat()).exits(2).prints("Error (2 skipped)");
    }
    let run = project.banrye(&["--solver", "people"]).env("CI", "true").run().exits(2);
    run.prints("problem 2000 has no cases yet")
        .prints("Swift is not supported")
        .prints("di        0  skipped");
    project.run(&["list", "--solver", "people"]).prints("Skipped people/cy/2000.sh");
}

#[test]
fn a_report_without_the_newer_fields_still_merges() {
    let project = class();
    let mut report = project.judge(&["--solver", "people"]).json();
    report["summary"].as_object_mut().unwrap().remove("skipped").unwrap();
    for skip in report["skipped"].as_array_mut().unwrap() {
        skip.as_object_mut().unwrap().retain(|key, _| key != "path" && key != "author");
    }
    project.file("old.json", report.to_string());
    project.run(&["merge", "old.json"]).exits(0).prints("Passed (2 skipped)");
}

#[test]
fn patterns_find_decorated_names_and_name_the_rest() {
    let project = class();
    configure(&project, "solvers = ['people/*/{problem}.*']");
    project.case("cases/1001/1", "1 2\n", "3\n").case("cases/1001_2/1", "1 2\n", "3\n");
    project.file("people/ann/1001_v2.sh", SUM_SH).file("people/ann/1001_2.sh", SUM_SH);
    let run = project.judge(&["--strict"]).exits(2);
    let expected = [
        "1000 people/ann/1000.sh",
        "1000 people/bo/BOJ_1000.sh",
        "1001 people/ann/1001_v2.sh",
        "1001_2 people/ann/1001_2.sh",
    ];
    assert_eq!(solvers(&run), expected);
    assert_eq!(skipped(&run), SKIPPED_IN_CLASS);
    assert_eq!(solvers(&project.judge(&["--solver", "people"])), expected);

    // The files for other problems are no concern of a run on one.
    assert_eq!(solvers(&project.judge(&["cases/1001", "--strict"]).exits(0)), expected[2..3]);
    assert_eq!(solvers(&project.judge(&[&expected[2][5..], "--strict"]).exits(0)), expected[2..3]);
    assert_eq!(skipped(&project.judge(&["cases/1000", "cases/1001"])), SKIPPED_IN_CLASS);
    let run = project.judge(&["cases/1001", "--solver", "people"]);
    assert_eq!(solvers(&run), expected[2..3]);
    assert_eq!(skipped(&run), ["people/cy/2000.sh"]);
}

#[test]
fn a_batch_names_the_problems_that_nobody_solved() {
    let project = class();
    project.case("cases/3000/1", "", "").file("cases/3000/own.sh", "");
    let run = project.judge(&["--solver", "people/ann", "--strict"]).exits(2);
    assert_eq!(run.table("skipped", ["problem", "solver"]), [["3000", "null"]]);
    project.run(&["--solver", "people/ann", "--format", "csv"]).exits(0).prints(",3000,,skipped");
    project.run(&["cases/1000", "--solver", "people/cy"]).exits(2).complains("people/cy/2000.sh");
}

#[test]
#[cfg_attr(windows, ignore = "it names bash as a solver")]
fn files_around_the_problems_are_named_unless_they_have_a_part() {
    let project = Project::with_shell();
    project.case("p/1", "1 2\n", "3\n").file("p/a.sh", SUM_SH).file("p/notes.txt", "");
    let entry =
        "[[solver]]\ncommand = ['sh', 'tools/sum.bash']\n[[solver]]\ncommand = ['bash', 'b.bash']";
    project.file("p/problem.toml", entry).file("p/tools/sum.bash", SUM_SH).file("p/b.bash", SUM_SH);
    project.file("p/gen.php", "").file("tools/gen_big.sh", "");
    project.judge(&["--strict"]).exits(0);

    let files = ["new/a.sh", "p/a.py.txt", "p/solutions/c.php", "2000/a.sh", "p/old/a.sh"];
    files.iter().for_each(|file| _ = project.file(file, ""));
    project.file("new/problem.toml", "");
    assert_eq!(skipped(&project.judge(&["--strict"]).exits(2)), files);
    assert_eq!(skipped(&project.judge(&["p/a.sh", "--strict"]).exits(0)), [""; 0]);
    assert_eq!(skipped(&project.judge(&["p", "--solver", "p/a.sh"])), [""; 0]);
    assert_eq!(skipped(&project.judge(&["p/solutions"]).exits(2)), ["p/solutions/c.php"]);
}

#[test]
fn a_module_that_a_solver_imports_is_not_missed() {
    needs!("python3");
    let project = Project::new();
    project.file("banrye.toml", "solvers = ['src/{problem}.py']").case("cases/p/1", "", "7\n");
    project
        .file("src/p.py", fixture!("programs/solvers/imports_util.py"))
        .file("src/util.py", "n = 7");
    for args in [&["--strict"][..], &["--strict", "."], &["--strict", "--solver", "src"]] {
        project.judge(args).exits(0).has_verdicts(&[("1", "AC")]);
    }
}

#[test]
fn an_ignored_file_is_neither_judged_nor_missed() {
    let project = class();
    let ignore = "ignore = ['*.SWIFT', 'people/cy/**', 'draft/', 'wrong*', '/scripts']";
    configure(&project, &format!("solvers = ['people/*/{{problem}}.*']\n{ignore}"));
    project.file("cases/1000/wrong.sh", "echo 0").file("scripts/deep/a.sh", "");
    project.case("cases/draft/1", "", "1\n").file("cases/draft/a.sh", "echo 0");
    for args in [&[][..], &["."], &["--solver", "people"]] {
        let run = project.judge(&[args, &["--strict"]].concat()).exits(0);
        assert_eq!((solvers(&run).len(), skipped(&run).len()), (2, 0), "{run}");
    }
    project.run(&["list"]).prints("not a solver: `ignore` in banrye.toml lists it");
    // What is asked for by name is judged all the same.
    project.judge(&["cases/draft"]).has_verdicts(&[("1", "WA")]);
    project.judge(&["cases/1000/wrong.sh"]).has_verdicts(&[("1", "WA"), ("2", "WA")]);
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn a_change_that_cannot_be_judged_fails_a_strict_run() {
    needs!("git");
    let commit = "git init -q && git add -A && git -c user.name=a -c user.email=a@example.com \
                  -c commit.gpgsign=false commit -qm .";
    for (keys, flags) in
        [("solvers = ['people/*/{problem}.*']", &[][..]), ("", &["--solver", "people"])]
    {
        let project = class();
        configure(&project, keys);
        project.file("cases/4000/problem.toml", "").shell(commit).exits(0);
        let args = [flags, &["--changed", "HEAD"]].concat();
        let in_ci = || project.banrye(&args).env("CI", "true").json().run();
        in_ci().exits(0).complains("nothing that changed");
        for file in ["people/ann/3000.sh", "people/ann/1000.php", "people/ann/4000.sh"] {
            project.file(file, "");
            assert_eq!(skipped(&in_ci().exits(2)), [file]);
            project.run(&[&args[..], &["--report", "../run.json"]].concat()).exits(0);
            project.run(&["merge", "../run.json"]).exits(0).prints("Passed (1 skipped)");
            std::fs::remove_file(project.path(file)).unwrap();
        }
    }
}

#[test]
fn the_first_shard_and_the_merged_report_have_the_skips() {
    let project = class();
    for (shard, file, code) in [("1/2", "1.json", 2), ("2/2", "2.json", 0)] {
        let args = ["--solver", "people", "--strict", "--shard", shard, "--report", file];
        project.run(&args).exits(code);
    }
    assert_eq!(skipped(&project.judge(&["merge", "1.json", "2.json"]).exits(2)), SKIPPED_IN_CLASS);
}
