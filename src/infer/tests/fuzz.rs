//! Fuzzes inference, with edits to a statement and to its cases alike.

use serde::Deserialize;

use super::read_back;
use crate::infer::from_texts;
use crate::space::Space;
use crate::text::fuzz::{Fuzzer, tokens};
use crate::text::value::Value;

/// It stands between the parameters, the statement and each case, which are edited as one text.
const SEPARATOR: &str = "\u{c}";
/// It stands in place of the parameters for a whole program.
const PROGRAM: &str = "-";

const TOKENS: &str = "n¦m¦N¦a¦s¦i¦A_i¦a[i]¦a[0]¦a.length¦a[i].length¦|s|¦x_1¦layout¦where¦calls¦a_len¦0¦1¦2¦-1¦105¦1,000¦0.5¦10^9¦10^{18}¦\
    10^{400}¦2^n¦n!¦1e99¦9223372036854775807¦-9223372036854775808¦170141183460469231731687303715884105727¦\
    ≤¦ <= ¦<¦=¦≠¦>¦\\le ¦\\frac{¦\\sum_{¦\\texttt{¦\\ldots¦(¦)¦[¦]¦{¦}¦|¦$¦,¦, ¦. ¦…¦+¦-¦*¦/¦%¦^¦_¦!¦~¦'¦\"¦\\¦\
    의 길이¦원소는 ¦ 이상 ¦ 이하¦보다 작은 ¦자연수¦개의 줄¦부터 ¦배수¦서로 다른¦트리¦간선¦만¦억¦between ¦ and ¦ or ¦\
    at most ¦length of ¦sum of ¦ lines¦ integers¦even¦prime¦distinct¦sorted¦lowercase¦digits¦tree¦grid¦min(¦∈¦\
    ⁵¦₁¦é¦İ¦😀¦ ¦\n¦\nInput\n¦\nConstraints\n¦[]¦null¦\"09:30\"¦1 ¦1,¦1 2\n";

#[derive(Deserialize)]
struct Problem {
    parameters: Option<Vec<String>>,
    statement: String,
    cases: Vec<String>,
}

fn seed(Problem { parameters, statement, cases }: Problem) -> Vec<u8> {
    let parameters = parameters.map_or(PROGRAM.into(), |names| names.join(" "));
    [parameters, statement, cases.join(SEPARATOR)].join(SEPARATOR).into()
}

#[test]
fn the_cases_fit_what_is_inferred_from_them() {
    let problems = include_str!("../../../tests/fixtures/fuzz/problems.json");
    let problems: Vec<Problem> = serde_json::from_str(problems).unwrap();
    let fuzzer = Fuzzer {
        name: "inference",
        seeds: problems.into_iter().map(seed).collect(),
        tokens: tokens(TOKENS),
        quick_rounds: 50,
    };
    fuzzer.run_on_text(|text| {
        let parts: Vec<_> = text.split(SEPARATOR).map(String::from).collect();
        let [names, statement, cases @ ..] = &parts[..] else { return };
        let parameters =
            (names != PROGRAM).then(|| Vec::from_iter(names.split_whitespace().map(String::from)));
        let Ok(inference) = from_texts(statement, cases.into(), parameters.as_deref()) else {
            return;
        };
        assert_eq!(read_back(&inference), inference.lines);
        let relaxed = inference.relaxed.iter().map(|it| &it.lines);
        for space in relaxed.chain([&inference.lines]).map(|it| Space::parse(it).unwrap()) {
            for case in cases {
                match (&parameters, Value::parse_all(case)) {
                    (None, _) => assert_eq!(space.check_text(case), Ok(())),
                    (Some(_), Ok(values)) => assert_eq!(space.check_values(values), Ok(())),
                    (Some(_), Err(_)) => {}
                }
            }
        }
    });
}
