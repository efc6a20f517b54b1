//! Which sentences keep an inferred input from accusing a solver.

use super::{function, program};
use crate::infer::Inference;
use crate::message::infer;

const NUMBERS: &str = "Input\nThe first line has an integer $n$ ($1 \\le n \\le 50$). \
    The next has $n$ integers $a_i$ ($1 \\le a_i \\le 99$).";

fn numbers(rest: &str) -> Inference {
    program(&format!("{NUMBERS} {rest}"), &["4\n70 20 55 13"])
}

#[test]
fn a_promise_that_no_rule_keeps_is_a_gap_wherever_it_stands() {
    let promise = "It is guaranteed that the total is a square.";
    for rest in [promise.to_owned(), format!("\nOutput\nPrint its root. {promise}")] {
        assert_eq!(numbers(&rest).gaps(), [infer::may_break(promise)]);
    }
    let story = program(&format!("Description\n{promise}\n{NUMBERS}"), &["2\n7 2"]);
    assert_eq!(story.gaps(), [infer::may_break(promise)]);
}

#[test]
fn a_sentence_that_forbids_nothing_more_is_no_gap() {
    for rest in [
        "It is guaranteed that all of them are distinct.",
        "It is possible that n = 1.",
        "If a_i > 50, the box is heavy.",
        "\nOutput\nIt can be shown that an answer always exists.",
        "\nOutput\nIt is guaranteed that the answer fits in a 32-bit integer.",
    ] {
        let inference = numbers(rest);
        assert_eq!((inference.gaps(), inference.promised_answer()), (Vec::new(), None), "{rest}");
    }
}

#[test]
fn each_clause_of_a_promise_has_to_be_kept() {
    let promise =
        "It is guaranteed that the numbers are distinct, and that the first ends in a zero.";
    assert_eq!(numbers(promise).gaps(), [infer::may_break(promise)]);
}

#[test]
fn a_promise_of_an_answer_is_left_to_the_answers() {
    for promise in
        ["It is guaranteed that a solution exists.", "나눌 수 있는 경우만 입력으로 주어진다."]
    {
        let inference = numbers(promise);
        assert_eq!((inference.gaps(), inference.promised_answer()), (Vec::new(), Some(promise)));
    }
    assert_eq!(numbers("It is guaranteed that exactly one solution exists.").gaps().len(), 1);
}

#[test]
fn a_korean_rule_of_the_task_among_the_constraints_is_only_listed() {
    let inference = function("n", "제한사항\n1 ≤ n ≤ 9\n로봇은 왼쪽 끝에서 출발합니다.", &["3"]);
    assert_eq!((inference.unread().count(), inference.gaps()), (1, Vec::new()));
    let english = function("n", "Constraints:\n1 <= n <= 9\nn has two odd divisors.", &["3"]);
    assert_eq!(english.gaps().len(), 1);
}

#[test]
fn lines_that_the_layout_lacks_are_a_gap() {
    let statement = "Input\nThe first line has integers $n$ and $m$ ($1 \\le n, m \\le 9$).\n\
        Then follow $3m$ lines.";
    let inference = program(statement, &["2 5\n1\n2", "3 7\n1\n2\n3"]);
    assert!(inference.gaps().contains(&infer::may_break("Then follow 3m lines.")));
}

#[test]
fn a_number_that_the_statement_never_bounds_is_a_gap() {
    let inference = function("n code", "Constraints:\n1 <= n <= 9", &["3\n512", "4\n907"]);
    assert_eq!(inference.gaps(), [infer::has_no_bound("code")]);
    assert_eq!(function("n code", "", &["3\n512", "4\n907"]).gaps(), []);
}

#[test]
fn an_even_count_of_some_letter_says_nothing_of_the_length() {
    let sentence = "s has an even number of vowels.";
    let statement = format!("Constraints:\n1 <= s.length <= 9\n{sentence}");
    let inference = function("s", &statement, &["\"area\""]);
    assert_eq!(
        (inference.gaps(), inference.lines.conditions),
        (vec![infer::may_break(sentence)], vec![])
    );
}
