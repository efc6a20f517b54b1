//! JavaScript functions as people write them, and whole programs on Node's warm worker.

use crate::conformance::conforms;
use crate::support::{Project, fixture, needs};

#[test]
fn javascript_conforms() {
    needs!("node");
    conforms("s.js", &["int32"], "");
}

#[test]
fn leetcodes_libraries_are_there_where_they_are_installed() {
    needs!("node");
    let project = Project::new();
    let uses = "var count = (a) => _.size(a) + new Queue().length;";
    let defines = "class Queue { length = 1 }\nvar count = (a) => a.filter((_) => _).length + new Queue().length;";
    project.problem("a", ("a.js", uses), &[("[4,5]", "3"), ("[]", "1")]);
    project.problem("b", ("b.js", defines), &[("[4,5]", "3")]);
    project.judges_alike(&["RE", "RE", "AC"]).prints("npm install lodash");
    project.file(
        "node_modules/lodash/index.js",
        "const earlier = globalThis._;\nexports.size = (a) => a.length;",
    );
    project.judges_alike(&["RE", "RE", "AC"]).prints("npm install @datastructures-js/queue");
    let queue = "exports.Queue = class { length = 1 };";
    project.file("node_modules/@datastructures-js/queue/index.js", queue);
    project.judges_alike(&["AC", "AC", "AC"]);
}

#[test]
fn a_method_of_solution_is_called_and_a_link_must_be_a_node() {
    needs!("node");
    let text = "class Solution { cut(head) { head.next = head.next.next ?? 5; return head } }";
    let project = Project::new();
    project.problem("p", ("a.js", text), &[("[1,2,3]", "[1,3]"), ("[1,2]", "[1]")]);
    project.judges_alike(&["AC", "WA"]).prints("links to something that is not a node");
}

#[test]
fn a_file_from_a_repository_runs_as_it_is() {
    needs!("node");
    let text = fixture!("programs/js_drivers/from_repository.js");
    let input = "\"한\\n\"\n9007199254740993";
    let case = (input, "[\"한\\n!\", 9007199254740995, 0, 1, 100000, [1], {\"k\": 0.5}]");
    let project = Project::new();
    project.problem("p", ("my.js", text), &[case, case, (input, "0")]);
    project.judges_alike(&["AC", "AC", "WA"]).prints("디버그");
}

#[test]
fn leetcode_gives_nodes() {
    needs!("node");
    let flatten = fixture!("programs/js_drivers/flatten_tree.js");
    let mirror = fixture!("programs/js_drivers/mirror_tree.js");
    let cases = [("[1,null,2,3]\nfalse", "[2,3,1]"), ("[]\nfalse", "[]"), ("[1]\ntrue", "[1]")];
    let project = Project::new();
    project.problem("a", ("a.js", flatten), &cases);
    project.problem("b", ("b.js", mirror), &[("[1,2]", "[1,null,2]")]);
    project.judges_alike(&["AC", "AC", "WA", "AC"]).prints("the linked list has a cycle");
}

#[test]
fn errors_speak_of_the_case_and_of_the_users_lines() {
    needs!("node");
    let text = fixture!("programs/js_drivers/element_length.js");
    let project = Project::new();
    project.problem("p", ("my.js", text), &[("1", "1"), ("0\n[7]", "1"), ("1\n[7]", "1")]);
    let run = project.judges_alike(&["JE", "WA", "RE"]);
    assert!(run.message("1").ends_with("1.in: the function takes 2 arguments, but the case has 1"));
    assert!(run.message("2").contains("returned undefined"), "{run}");
    let run = run.prints("my.js:3:");
    assert!(!run.stdout.contains("calls.js") && !run.stdout.contains("node:"), "{run}");
}

/// A program that ends with `body`, which must pass the input to `answer`. That prints the sum,
/// and then "warm" if a driver loaded the file, and otherwise "cold".
fn program(body: &str) -> String {
    fixture!("programs/js_drivers/program_template.js").replace("BODY", body)
}

#[test]
fn programs_behave_warm_as_they_do_cold() {
    needs!("node");
    let programs = [
        ("answer(require('fs').readFileSync('/dev/stdin')); deep(100000)", "warm"),
        (
            "try { answer(require('node:fs').readFileSync(0)); process.exit() } finally { answer('0') }",
            "warm",
        ),
        (
            "let all = ''; lines().on('line', (it) => all += it).on('close', () => { answer(all); process.exit() })",
            "warm",
        ),
        (
            "lines().on('line', (it) => { answer(it); setTimeout(answer, 1, '0'); process.exit(0) })",
            "warm",
        ),
        ("(async () => { for await (const it of lines()) answer(it) })()", "warm"),
        ("(async () => { for await (const it of process.stdin) answer(it) })()", "warm"),
        ("process.stdin.setEncoding('utf8').on('data', (it) => setTimeout(answer, 2, it))", "warm"),
        ("require('crypto'); lines().on('line', answer)", "cold"),
        ("try { process.on('exit', () => {}) } catch {} lines().on('line', answer)", "cold"),
    ];
    for (body, start) in programs {
        for (flags, start) in [(&["-j1"][..], start), (&["--cold"], "cold")] {
            let [three, seven] = [3, 7].map(|sum| format!("{sum} {start}\n"));
            let cases = [("1 2\n", &*three), ("3 4\n", &seven), ("2 1\n", &three)];
            Project::new().problem("p", ("a.js", &program(body)), &cases).judge(flags).exits(0);
        }
    }
}

#[test]
fn a_failure_costs_one_case() {
    needs!("node");
    let text = fixture!("programs/js_drivers/fails_after_printing.js");
    let cases = [("1\n", "1\n"), ("2\n", "2\n"), ("3\n", "3\n")];
    Project::new().problem("p", ("a.js", text), &cases).judges_alike(&["RE", "RE", "AC"]);
}
