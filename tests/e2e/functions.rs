//! What holds for function solvers in every language: which of their code runs, what they are
//! given, and what is measured.

use crate::support::{Project, needs};

#[test]
fn set_up_lines_run_and_a_failure_names_the_trials() {
    needs!("python3", "node");
    let run = Project::from_fixture("functions/set-up").judge(&["."]).exits(0);
    assert_eq!(run.column("verdict"), ["AC", "AC", "AC", "AC", "WA"]);
    let hint = "banrye left out lines 5-8, 10 of ./wrong_answer/trials.py, as code that only tries the function out.";
    assert_eq!(run.json()["results"][4]["failure"]["hints"][0], hint);
}

#[test]
fn an_answer_in_place_is_the_start_of_the_first_argument() {
    needs!("python3", "node", "gcc", "g++", "javac");
    let project = Project::from_fixture("functions/in-place");
    project.run(&["import", "p", "page.txt"]).exits(0);
    assert_eq!(project.read("p/example-1.out"), "[5,6]\n");
    let run = project.judge(&["p"]).exits(0);
    let messages = run.column("message");
    assert_eq!(messages[..6], [""; 6]);
    assert_eq!(
        messages[6..],
        [
            "result[1]: expected 6, got 0",
            "the function returned the length 9, but its list has 4 items"
        ]
    );

    // A search compares the same answers.
    let search = ["stress", "p", "--solver", "p/wrong_answer/counts.py", "--against", "p/a.js"];
    project.run(&search).exits(1).prints("counterexample");
}

#[test]
fn arguments_go_by_name_where_only_their_order_differs() {
    needs!("python3", "node", "gcc", "g++", "javac");
    let project = Project::from_fixture("functions/by-name");
    project.run(&["import", "p", "page.txt"]).exits(0);
    assert_eq!(project.judge(&["p"]).exits(0).column("verdict"), ["AC"; 7]);
}

#[test]
fn a_string_passes_for_a_number_only_where_the_table_could_not_tell() {
    needs!("python3");
    let project = Project::new();
    for (problem, page) in
        [("bare", "n\tresult\n4\t44\n"), ("told", "개수를 return 하세요.\nn\tresult\n4\t44\n")]
    {
        project.banrye(&["import", problem, "-"]).stdin(page).run().exits(0);
        for (name, value) in [("number", "n * 11"), ("string", "str(n) * 2"), ("wrong", "str(n)")] {
            project
                .file(&format!("{problem}/{name}.py"), format!("def solution(n): return {value}"));
        }
    }
    let run = project.judge(&["."]);
    assert_eq!(run.column("verdict"), ["AC", "AC", "WA", "AC", "WA", "WA"]);
    project.run(&["bare"]).prints("a string: wrong if the judge wants a number");
}

#[test]
fn decoding_and_encoding_count_for_neither_limit_and_all_else_does() {
    needs!("python3", "node", "g++", "javac");
    let project = Project::from_fixture("functions/large");
    // Python keeps one object for each small integer, so this list fits in every language.
    let items: Vec<_> = (0..1_000_000).map(|at| 100 + at % 150).collect();
    let text = serde_json::to_string(&items).unwrap();
    project.case("1", &text, &text);
    let verdicts = project.judge(&["."]).exits(0).column("verdict");
    assert_eq!(verdicts, ["AC", "AC", "AC", "AC", "MLE", "TLE", "TLE", "TLE"]);
}
