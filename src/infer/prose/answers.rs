//! Reads what a statement says of the answer: that there are several, its error, and its size.

use super::formula::expression;
use super::{Cue, Reference, Section, Sentence};
use crate::infer::expr::Comparison;

/// The phrases have no spaces, and no capital letters.
const ANY_ANSWER: &str = "printany outputany returnany anyofthem anyoneofthem anyvalid anycorrect \
    anysuch anysuitable anytwo anypossible anyorder anyonewill willbeaccepted isaccepted anysolution anyanswer multipleanswers \
    multiplesolutions multiplepossible severalsolutions severalanswers 아무거나 아무것이나 아무순서 \
    그중하나만 그중하나를 순서는상관 순서에상관";

/// A smaller number in a sentence on the answer is about something else.
const LEAST_PROMISE: i128 = 1_000_000;

const ERROR: &str = "error precision 오차";

/// The sentence that leaves the choice among several answers to the solver.
pub fn several(sentences: &[Sentence]) -> Option<String> {
    let allows = |sentence: &&Sentence| {
        let packed = sentence.text.to_lowercase().replace(' ', "");
        let has = |list: &str| list.split(' ').any(|phrase| packed.contains(phrase));
        // These sentences allow another spelling, or they go on to say which answer is wanted.
        let is_settled = has("anycase lexicographic smallest largest") || has(ERROR);
        let is_about_answer = sentence.section == Section::Output || sentence.has(Cue::AboutAnswer);
        is_about_answer && has(ANY_ANSWER) && !is_settled
    };
    sentences.iter().find(allows).map(|sentence| sentence.text.clone())
}

/// LeetCode often says only beside an example that the order is free.
pub fn free_order(page: &str) -> Option<String> {
    let says_so = |sentence: &&str| {
        sentence.contains("order of the output")
            && ["does not matter", "doesn't matter"].iter().any(|it| sentence.contains(it))
    };
    page.split_inclusive(['.', '\n']).find(says_so).map(|sentence| sentence.trim().to_owned())
}

/// The largest error that a number in the answer may have.
pub fn tolerance(sentences: &[Sentence]) -> Option<f64> {
    let of_error = |it: &&Sentence| it.tokens.iter().any(|it| it.begins(ERROR) || it.is("within"));
    sentences.iter().filter(of_error).find_map(|sentence| {
        let tokens = &sentence.tokens;
        let numbers = (0..tokens.len()).filter_map(|at| expression(tokens, at)?.0.as_real());
        numbers.into_iter().find(|number| *number > 0.0 && *number < 0.5)
    })
}

/// The most that the statement promises an answer to be, with the index of that sentence.
pub fn largest(sentences: &[Sentence]) -> Option<(usize, i128)> {
    let promise = |sentence: &Sentence| {
        let packed = sentence.text.to_lowercase().replace(' ', "");
        let has = |list: &str| list.split(' ').any(|phrase| packed.contains(phrase));
        let is_of_answer =
            has("answer theresult finalresult 정답 답은 답이 결과는 결과가 결괏값 출력값");
        // A remark that the answer is large, or is taken modulo something, promises nothing.
        if !is_of_answer
            || sentence.has(Cue::Allows)
            || has("modulo 나눈 notfit mayexceed canbelarge ifthe")
        {
            return None;
        }
        let bits = [("32-bit 32비트 32bit int범위 int형", 31), ("64-bit 64비트 64bit", 63)];
        let by_type =
            bits.into_iter().find(|(names, _)| has(names)).map(|(_, bits)| (1 << bits) - 1);
        let is_unnamed = |it: &&Comparison<Reference>| {
            it.left.as_var().is_some_and(|it| it.is_noun || it.name == "answer")
        };
        let upper =
            sentence.comparisons.iter().filter(is_unnamed).find_map(|it| it.right.eval(&|_| None));
        upper.filter(|&limit| limit >= LEAST_PROMISE).or(by_type)
    };
    sentences.iter().enumerate().find_map(|(at, sentence)| Some((at, promise(sentence)?)))
}
