//! Searches on inputs that come from a statement and its examples.

use super::{Stress, found, function};
use crate::support::{fixture, needs};

const SEEDED: [&str; 4] = ["--seed", "1", "--tries", "120"];

/// Two whole programs, each given as an expression of the list `a`. `output` ends the statement.
fn programs(output: &str, answers: [&str; 2], solver: &str, reference: &str) -> Stress {
    let program = |body| fixture!("programs/stress/program_template.py").replace("BODY", body);
    let stress = Stress::new("", "py", &program(solver)).against(&program(reference));
    let statement = format!(
        "Input\nThe first line contains an integer n (1 ≤ n ≤ 100). The second line contains n \
         integers a_1, ..., a_n (1 ≤ a_i ≤ 1000).\n\nOutput\n{output}\n"
    );
    stress.project.file("cases/p/statement.txt", statement);
    stress.project.case("cases/p/1", "3\n1 2 3\n", answers[0]);
    stress.project.case("cases/p/2", "2\n9 4\n", answers[1]);
    stress
}

#[test]
fn a_whole_program_is_refuted_at_the_statements_bound() {
    needs!("python3");
    let stress = programs("Print the maximum.", ["3\n", "9\n"], "min(max(a), 999)", "max(a)");
    assert_eq!(found(&stress.json(&SEEDED).exits(1)), ["WA", "1\n1000\n"]);
    stress.project.run(&["generate", "cases/p", "--count", "2"]).exits(0).complains("guess");
    assert!(stress.project.read("cases/p/largest-1.in").starts_with("100\n"));
}

#[test]
fn numbers_are_compared_within_the_statements_tolerance() {
    needs!("python3");
    let output = "Print the mean. Its absolute or relative error must not exceed 10^-6.";
    let mean = |digits| {
        let solver = format!("round(sum(a) / len(a) + 1e-9, {digits})");
        programs(output, ["2.0\n", "6.5\n"], &solver, "sum(a) / len(a)").json(&SEEDED)
    };
    mean(10).exits(0);
    mean(2).exits(1);
}

#[test]
fn where_several_answers_are_right_only_a_crash_accuses() {
    needs!("python3");
    let output =
        "Print the position of a maximum. If there are multiple answers, print any of them.";
    let search =
        |solver| programs(output, ["3\n", "1\n"], solver, "a.index(max(a)) + 1").run(&SEEDED);
    search("len(a) - a[::-1].index(max(a))").exits(0).prints("A checker is needed");
    search("len(a) - a[::-1].index(max(a)) + 0 // (1000 - max(a))").exits(1).prints("RE");
}

#[test]
fn a_rule_that_only_the_examples_show_is_dropped_last() {
    needs!("python3");
    let stress = Stress::new("", "py", &function("a[-1]")).against(&function("max(a)"));
    stress.project.case("cases/p/1", "[1,4,9]\n", "9\n").case("cases/p/2", "[2,3,5,8]\n", "8\n");
    stress.project.case("cases/p/3", "[3,6,7,11,12]\n", "12\n");
    let flags = ["--seed", "1", "--tries", "900"];
    stress.run(&flags).exits(1).prints("possible counterexample").prints("may be illegal");
    let report = stress.json(&flags).json();
    assert!(report["counterexample"]["dropped"][0].is_string(), "{report}");

    // A failure inside all rules comes first, though most relaxed inputs fail too.
    stress.project.file("solver.py", function("a[-1] + (len(a) == 3)"));
    let report = stress.json(&flags).exits(1).json();
    assert!(report["counterexample"]["dropped"][0].is_null(), "{report}");
    assert!(report["counterexample"]["assumptions"][0].is_string(), "{report}");
}

#[test]
fn an_input_that_may_break_a_promise_is_shown_and_accuses_no_one() {
    needs!("python3");
    let output = "Print the maximum. It is guaranteed that the maximum is no round number.";
    let stress = programs(output, ["3\n", "9\n"], "min(max(a), 999)", "max(a)");
    let run = stress.run(&SEEDED).exits(0).prints("possible counterexample").prints("Undecided");
    run.prints("no round number").prints("banrye infer cases/p --write");
    let report = stress.json(&SEEDED).json();
    assert_eq!(report["undecided"]["kind"], "may_be_illegal", "{report}");
    assert_eq!(report["undecided"]["input"], "1\n1000\n");
    assert!(report["counterexample"].is_null() && report["failures"] == 0, "{report}");

    let generated = stress.project.run(&["generate", "cases/p", "--count", "1"]).exits(0);
    generated.complains("check each new case");

    // The user has then taken the description for their own.
    stress.project.run(&["infer", "cases/p", "--write"]).exits(0);
    assert_eq!(found(&stress.json(&SEEDED).exits(1)), ["WA", "1\n1000\n"]);
}

#[test]
fn where_an_answer_is_promised_a_solver_is_accused_only_on_an_input_that_has_one() {
    needs!("python3");
    let output = "Print the largest odd number. It is guaranteed that such a number exists.";
    let largest =
        |of: &str, none: &str| format!("max([x for x in a if x % 2 {of}], default={none})");
    let search = |solver: &str| programs(output, ["3\n", "9\n"], solver, &largest("", "-1"));
    let report = search(&largest("", "0")).json(&SEEDED).exits(0).json();
    assert_eq!(report["undecided"]["kind"], "may_be_illegal", "{report}");
    let report = search(&largest("and x != min(a) or x == 3", "5")).json(&SEEDED).exits(1).json();
    assert_ne!(report["counterexample"]["expected"], "-1\n", "{report}");
}

#[test]
fn a_reference_that_prints_six_digits_does_not_accuse_a_more_exact_solver() {
    needs!("python3");
    let output = "Print the mean. Its absolute or relative error must not exceed 10^-9.";
    let (exact, short) = ("sum(a) / len(a)", "'%g' % (sum(a) / len(a))");
    programs(output, ["2.0\n", "6.5\n"], exact, short).json(&SEEDED).exits(0);
    programs(output, ["2.0\n", "6.5\n"], short, exact).json(&SEEDED).exits(1);
}

#[test]
fn silence_or_a_failure_to_read_suggests_an_illegal_input() {
    needs!("python3");
    let search = |solver, reference| {
        programs("Print the maximum.", ["3\n", "9\n"], solver, reference).run(&SEEDED)
    };
    search("max(a)", "max(a) if len(a) > 1 else ''")
        .exits(0)
        .prints("- the reference gives no answer");
    search("max(a) if len(a) > 1 else int('x')", "max(a)").exits(0).prints("cannot read it");
    search("max(a) if len(a) > 1 else a[1]", "max(a)").exits(1).prints("IndexError");
}
