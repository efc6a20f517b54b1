//! How a checker or an interactor is called, and what its exit code means.

use crate::model::{Protocol, Verdict};
use crate::text::value::Value;

/// The files in the program's folder.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ANSWER: &str = "answer";
pub const FEEDBACK: &str = "feedback/";
pub const MESSAGE: &str = "feedback/judgemessage.txt";

/// The files that a checker gets as arguments. Where the output is not one, it is standard input.
pub fn checker_files(protocol: Protocol) -> [&'static str; 3] {
    match protocol {
        Protocol::Testlib | Protocol::Oj => [INPUT, OUTPUT, ANSWER],
        Protocol::Baekjoon => [INPUT, ANSWER, OUTPUT],
        Protocol::Kattis => [INPUT, ANSWER, FEEDBACK],
    }
}

/// `None` is a judge error.
pub fn verdict(protocol: Protocol, exit_code: i32) -> Option<Verdict> {
    match (protocol, exit_code) {
        (Protocol::Kattis, 42) => Some(Verdict::Ac),
        (Protocol::Kattis, 43) => Some(Verdict::Wa),
        (Protocol::Kattis, _) => None,
        (_, 0) => Some(Verdict::Ac),
        // 7 is for points. There are no partial ones here, so it is less than accepted.
        (Protocol::Testlib, 1 | 7) | (Protocol::Oj | Protocol::Baekjoon, _) => Some(Verdict::Wa),
        // Also extra output, and an early end of it.
        (Protocol::Testlib, 2 | 4 | 8) => Some(Verdict::Pe),
        (Protocol::Testlib, _) => None,
    }
}

/// Reads what `check(args, expected, actual)` returned: a truth, a complaint, or both.
pub fn returned(value: &Value) -> Option<(Verdict, String)> {
    let (is_right, words) = match (value, value.as_list()) {
        (Value::Bool(is_right), _) => (*is_right, ""),
        (Value::Str(complaint), _) if !complaint.is_empty() => (false, complaint.as_str()),
        (_, Some([Value::Bool(is_right), Value::Str(words)])) => (*is_right, words.as_str()),
        _ => return None,
    };
    Some((if is_right { Verdict::Ac } else { Verdict::Wa }, words.to_owned()))
}
