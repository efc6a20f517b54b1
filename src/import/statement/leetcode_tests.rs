//! The statements here are written for these tests, in the manner of LeetCode.

use super::tests::{gives, try_read};
use crate::import::Imported;
use crate::model::{NodeShape, Platform};

fn read(story: &str, output: &str, explanation: &str) -> Imported {
    let text = format!(
        "{story}\nExample 1:\nInput: root = [1]\nOutput: {output}\nExplanation: {explanation}\n"
    );
    try_read(&text).unwrap().unwrap()
}

#[test]
fn calls_on_a_class_are_a_case() {
    let text =
        "Input\n[\"Bag\", \"put\", \"mean\"]\n[[], [5], [null]]\n\nOutput\n[null, null, 5.00000]\n";
    let imported = gives(text, &[("[\"Bag\",\"put\",\"mean\"]\n[[],[5],[]]", "[null,null,5.0]")]);
    assert_eq!((imported.platform, imported.tolerance), (Some(Platform::Leetcode), Some(1e-5)));
    assert!(imported.parameters.is_empty());
}

#[test]
fn outputs_in_words_become_values() {
    for (output, value) in [
        ("tail connects to node index 2", "2"),
        ("no cycle", "-1"),
        ("5 (00000000000000000000000000000101)", "5"),
        ("10000000000000000000000000000001", "2147483649"),
        ("Return 1, and the first 1 character of the array should be: [7]", "[7]"),
        ("Intersected at '-7'", "-7"),
        ("No intersection", "null"),
        ("[4,#,5,6,#]", "[4,\"#\",5,6,\"#\"]"),
    ] {
        gives(&format!("Input: head = [1]\nOutput: {output}\n"), &[("[1]", value)]);
    }
}

#[test]
fn a_length_with_the_items_in_its_explanation_is_an_answer_in_place() {
    let imported = read("Pack it.", "2", "The first 2 elements of the array should be: [7,8]");
    assert!(imported.returns_length);
    assert_eq!(imported.cases[0].output.as_deref(), Some(&b"[7,8]\n"[..]));
    assert!(
        !read("Pack it.", "3", "The first 2 elements of the array should be: [7,8]").returns_length
    );
}

#[test]
fn a_free_order_is_read_at_its_depth() {
    for (story, output, explanation, checker) in [
        ("Return the prices in any order.", "[1,2]", "", Some("unordered")),
        ("Return the names with any order you want.", "[1,2]", "", Some("unordered")),
        ("Return all routes. The answer may be in any order.", "[[1,2]]", "", Some("unordered")),
        ("Return all subsets of the coins in any order.", "[[1,2]]", "", Some("unordered-deep")),
        (
            "Return the bridges in any order.",
            "[[1,2]]",
            "[[2,1]] is also accepted.",
            Some("unordered-deep"),
        ),
        (
            "The numbers in each list may be returned in any order.",
            "[[1,2],[3]]",
            "",
            Some("unordered-inner"),
        ),
        ("Return all words with a vowel.", "[\"a\"]", "", Some("unordered")),
        ("Return all words that fit, in increasing order.", "[\"a\"]", "", None),
        ("You may open the boxes in any order. Return the list of gains.", "[1,2]", "", None),
        ("Return the gains if you can open the boxes in any order.", "[1,2]", "", None),
        ("Return the count.\n## Solutions\nWe return them in any order.", "[1,2]", "", None),
    ] {
        let imported = read(story, output, explanation);
        assert_eq!((imported.checker, imported.several_answers), (checker, false), "{story}");
    }
}

#[test]
fn several_answers_are_told_from_a_tie_that_is_settled() {
    for (story, output, explanation, expected) in [
        ("If several plans work, return any of them.", "[1]", "", true),
        ("Find any grid of digits with these sums.", "[1]", "", true),
        ("If several plans work, any of them will be considered correct.", "[1]", "", true),
        ("Build a balanced tree.", "[1,2]", "One possible answer is [1,2].", true),
        ("Return the least cost.", "3", "One possible way is to buy [1,2].", false),
        ("Return a balanced tree.", "[1,2]", "[2,1] is also accepted.", true),
        ("Return the letters in any order.", "\"ab\"", "", true),
        ("Return the parts in any order.", "[1,4]", "[2,3] is also accepted.", true),
        ("If there are multiple answers, return the smallest.", "1", "", false),
        ("You can delete any of them. Return the cost.", "1", "", false),
        ("Any answer within 10^-5 will be accepted.", "1.0", "", false),
    ] {
        assert_eq!(read(story, output, explanation).several_answers, expected, "{story}");
    }
}

#[test]
fn an_answer_that_the_explanation_calls_right_is_kept() {
    let others = |explanation| {
        let imported = read("Return any plan.", "[1,2]", explanation);
        Vec::from_iter(imported.also_accepted.iter().map(|other| other.output.to_string()))
    };
    assert_eq!(others("[1,2], [2,1] and [3] are all correct answers."), ["[2,1]", "[3]"]);
    assert!(others("[2,1] is also accepted, but [5] is too long.").is_empty());
}

#[test]
fn an_example_of_a_follow_up_question_is_left_out() {
    let follow_up = "It is so.\nFollow-up example:\nInput: root = [1], more = 2\nOutput: 3";
    assert_eq!(read("Count the nodes.", "1", follow_up).cases.len(), 1);
}

#[test]
fn the_kind_of_node_is_read() {
    let imported = read("Given the root of an N-ary tree, return a deep copy of it.", "[1]", "");
    assert_eq!((imported.node, imported.returns_copy), (Some(NodeShape::NaryTree), true));
    assert_eq!(read("Given the root of a binary tree, return it.", "[1]", "").node, None);
}
