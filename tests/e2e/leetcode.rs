//! From a page in LeetCode's manner to a verdict, with no settings written.

use std::fs;
use std::process::Command;

use crate::support::{Project, fixture, needs};

const PILE_PAGE: &str = fixture!("programs/leetcode/pile.md");
const PILE: &str = fixture!("programs/leetcode/pile.py");

#[test]
fn a_class_is_imported_judged_and_refuted_by_a_short_sequence() {
    needs!("python3");
    let project = Project::new();
    project.file("page.md", PILE_PAGE).run(&["import", "cases/pile", "page.md"]).exits(0);
    // This one forgets a weight that is as light as the lightest.
    project.file("cases/pile/mine.py", PILE.replace("<=", "<")).file("cases/pile/brute.py", PILE);
    project.judge(&[]).exits(0);

    let run = project.run(&[
        "stress",
        "cases/pile",
        "--solver",
        "cases/pile/mine.py",
        "--against",
        "cases/pile/brute.py",
        "--seed",
        "1",
        "--format",
        "json",
    ]);
    let run = run.exits(1);
    let report = run.json();
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert!(input.starts_with(r#"["Pile","push","push","pop","#), "{run}");
    assert_eq!(input.lines().next().unwrap().matches(',').count(), 4, "{run}");
}

#[test]
fn where_several_answers_are_allowed_a_checker_is_begun_and_a_wrong_answer_is_in_doubt() {
    needs!("python3");
    let project = Project::new();
    let page = "Split n into two parts. If there are several ways, return any of them.\nInput: n = 5\nOutput: [1,4]\n";
    project
        .file("page.txt", page)
        .run(&["import", "cases/split", "page.txt"])
        .exits(0)
        .prints("needs a checker");
    project
        .file("cases/split/a.py", "class Solution:\n    def split(self, n): return [2, n - 2]\n");
    project.judge(&[]).exits(1).prints("this may be right");

    let skeleton = project.read("cases/split/checker.py");
    let (start, _) = skeleton.split_once("raise NotImplementedError").unwrap();
    let settings = project.read("cases/split/problem.toml") + "checker = \"checker.py\"\n";
    project.file("cases/split/checker.py", format!("{start}return sum(actual) == n\n"));
    project.file("cases/split/problem.toml", &settings).judge(&[]).exits(0);
}

#[test]
fn a_file_of_the_editor_extension_holds_its_own_examples() {
    needs!("python3");
    let project = Project::new();
    project
        .file("7.middle.py", fixture!("programs/leetcode/marked.py"))
        .run(&["import", "--tree", "."])
        .exits(0);
    project
        .judge(&["7.middle.py"])
        .exits(0)
        .has_verdicts(&[("example-1", "AC"), ("example-2", "AC")]);
}

#[test]
fn what_is_not_supported_is_named_and_is_no_failure() {
    needs!("python3");
    let project = Project::new();
    let solver = "# class Maze:\n#     def step(self): ...\nclass Solution:\n    def walk(self, maze: 'Maze'): ...\n";
    project
        .case("cases/maze/1", "[[0]]\n", "1\n")
        .file("cases/maze/a.py", solver)
        .file("cases/maze/b.swift", "");
    let run = project.judge(&[]);
    let run = run.prints("does not support LeetCode's `Maze`").prints("Swift is not supported");
    assert_eq!(run.json()["results"], serde_json::json!([]));
}

#[test]
fn a_round_trip_of_text_is_named_as_unsupported() {
    needs!("python3");
    let halves =
        "    def encode(self, s): return s[::-1]\n    def decode(self, s): return s[::-1]\n";
    let entry = "    def same(self, s): return self.decode(self.encode(s))\n";
    let project = Project::new();
    project
        .case("cases/p/1", "\"ab\"\n", "\"ab\"\n")
        .file("cases/p/problem.toml", "judge = 'leetcode'\n")
        .file("cases/p/halves.py", format!("class Solution:\n{halves}"))
        .file("cases/p/whole.py", format!("class Solution:\n{halves}{entry}"));
    let run = project.judge(&[]).has_results(&[["p", "whole.py", "1", "AC"]]);
    run.prints("passes the result of `encode` to `decode`");
}

#[test]
fn a_single_list_of_words_is_not_taken_for_calls() {
    needs!("python3");
    let codec =
        "class Codec:\n    def encode(self, s): return s\n    def decode(self, s): return s\n";
    let project = Project::new();
    project
        .case("cases/p/1", "[\"Good\",\"day\"]\n", "[\"Good\",\"day\"]\n")
        .file(
            "cases/p/problem.toml",
            "judge = 'leetcode'\nstyle = 'function'\nparameters = ['words']\n",
        )
        .file("cases/p/a.py", codec);
    project.judge(&[]).has_results(&[]).prints("banrye does not support");
}

#[test]
fn what_only_clang_compiles_is_built_with_it_for_leetcode_alone() {
    needs!("g++", "clang++");
    let solver = "class Solution {\npublic:\n    int last(int n) {\n        int table[n][n];\n        \
                  auto put = [&](int i) { return table[i][i] = i; };\n        return put(n - 1);\n    }\n};\n";
    let project = Project::new();
    for judge in ["leetcode", "programmers"] {
        project
            .case(&format!("cases/{judge}/1"), "3\n", "2\n")
            .file(&format!("cases/{judge}/problem.toml"), format!("judge = '{judge}'\n"))
            .file(&format!("cases/{judge}/a.cpp"), solver);
    }
    project
        .judge(&[])
        .has_results(&[["leetcode", "a.cpp", "1", "AC"], ["programmers", "a.cpp", "null", "CE"]]);
}

#[test]
fn arguments_that_the_judge_keeps_for_itself_are_named() {
    needs!("python3");
    let project = Project::new();
    project
        .file("page.txt", "Input: n = 5, secret = 2\nOutput: 2\n")
        .run(&["import", "cases/a", "page.txt"])
        .exits(0);
    project.file("cases/a/a.py", "class Solution:\n    def find(self, n): return 2\n");
    project
        .judge(&[])
        .has_verdicts(&[("example-1", "JE")])
        .prints("`n`, `secret`")
        .prints("write a harness");
}

#[test]
fn python_recurses_as_deeply_as_on_the_judge() {
    needs!("python3");
    let project = Project::new();
    let solver = "class Solution:\n    def depth(self, n): return n and 1 + self.depth(n - 1)\n";
    project.case("cases/deep/1", "5000\n", "5000\n").file("cases/deep/a.py", solver);
    project.judge(&[]).has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_library_of_the_judge_is_implied_or_named_with_its_install_command() {
    needs!("python3");
    let project = Project::new();
    let solver = "class Solution:\n    def least(self, a): return SortedList(a)[0]\n";
    project.case("cases/least/1", "[3,1]\n", "1\n").file("cases/least/a.py", solver);
    let made = Command::new("python3")
        .args(["-m", "venv", "--without-pip"])
        .arg(project.path(".venv"))
        .status();
    assert!(made.unwrap().success());
    project.judge(&["cases"]).exits(1).prints("pip install sortedcontainers");
    let version = fs::read_dir(project.path(".venv/lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(version.join("site-packages/sortedcontainers.py"), "SortedList = sorted\n").unwrap();
    project.judge(&["cases"]).exits(0);
}

#[test]
fn an_answer_that_the_statement_also_accepts_passes_on_that_input_alone() {
    needs!("python3");
    let project = Project::new();
    let page = "Return any pair.\nInput: n = 5\nOutput: [1,4]\nExplanation: [2,3] is also accepted.\nInput: n = 6\nOutput: [1,5]\n";
    project.file("page.txt", page).run(&["import", "cases/a", "page.txt"]).exits(0);
    project.file("cases/a/a.py", "class Solution:\n    def split(self, n): return [2, 3]\n");
    project.judge(&[]).has_verdicts(&[("example-1", "AC"), ("example-2", "WA")]);
}
