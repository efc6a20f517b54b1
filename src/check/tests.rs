use std::io::Cursor;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::message::Locale;
use crate::model::{Focus, Place};
use crate::text::value::Value;

const fn checker(mode: Mode, tolerance: Option<f64>) -> Checker {
    Checker {
        mode,
        tolerance,
        ignore_case: false,
        program: None,
        protocol: crate::model::Protocol::Testlib,
        arguments: Vec::new(),
    }
}

const LINES: Checker = checker(Mode::Lines, None);
const TOKENS: Checker = checker(Mode::Tokens, None);
const EXACT: Checker = checker(Mode::Exact, None);
const CLOSE: Checker = checker(Mode::Lines, Some(1e-3));

fn check(checker: &Checker, expected: &str, actual: impl AsRef<[u8]>) -> Option<Mismatch> {
    streams(checker, &mut Cursor::new(expected), &mut Cursor::new(actual)).unwrap()
}

fn told(mismatch: Option<Mismatch>) -> String {
    mismatch.map_or("AC".into(), |m| format!("{} {}", m.verdict.code(), m.message))
}

#[test]
#[rustfmt::skip]
fn differences_in_text_are_named() {
    for (checker, expected, actual, words) in [
        (LINES, "1 2\n3\n", "1 2 \r\n3\t\n\n", "AC"),
        (LINES, "a\n1 14\n", "a\r\n1 15\r\n", "WA line 2, column 4: expected 14, got 15"),
        (LINES, "12\n", "1\r\n", "WA line 1, column 2: expected 12, got 1"),
        (LINES, "가나\n", "가다\n", "WA line 1, column 2: expected 가나, got 가다"),
        (LINES, "1 2\n", "1\t2\n", "PE line 1, column 2: expected a space, got a tab"),
        (LINES, "1 2\n", "1\r\n2\n", "PE line 1, column 3: expected 2, got the end of the line"),
        (LINES, "1\n2\n", "1\n\n2\n", "PE line 2, column 1: expected 2, got an empty line"),
        (LINES, "1 2", "1\u{a0}2", "WA line 1, column 2: expected a space, got a no-break space (U+00A0)"),
        (LINES, "1", "\u{feff}1", "WA line 1, column 1: expected 1, got a byte order mark (U+FEFF)"),
        (LINES, "1\n2\n", "1", "WA line 2, column 1: the last line is missing: expected 2"),
        (LINES, "1\n2\n3\n\n", "1\n", "WA line 2, column 1: the last 2 lines are missing: expected 2"),
        (LINES, "1 2\n", "1\n", "WA line 1, column 2: expected 2, got the end of the output"),
        (LINES, "1\n", "", "WA line 1, column 1: expected 1, got no output at all"),
        (LINES, "1\n", "1\n\nx\n", "WA line 3, column 1: expected the end of the output, got x"),
        (TOKENS, "1 2\n", " 1\n\n2", "AC"),
        (TOKENS, "1 2\n", "1\n3", "WA line 2, column 1: expected 2, got 3"),
        (EXACT, "1\n", "1", "PE line 1, column 2: the last newline is missing"),
        (EXACT, "1\n", "1\r\n", "PE line 1, column 2: expected the end of the line, got a carriage return (CR)"),
        (CLOSE, "0.5 1000.0 0.0 3 0 x", "0.501\n1001 -0.0 3.00 -0.0 x", "AC"),
        (CLOSE, "0.5", "0.5011", "WA line 1, column 4: expected 0.5, got 0.5011"),
        (CLOSE, "0.5", "nan", "WA line 1, column 1: expected 0.5, got nan"),
        (CLOSE, "100000000000000000000", "100000000000000000001",
            "WA line 1, column 21: expected 100000000000000000000, got 100000000000000000001"),
    ] {
        assert_eq!(told(check(&checker, expected, actual)), words, "{expected:?} {actual:?}");
    }
}

#[test]
fn a_difference_is_named_in_korean_down_to_its_parts() {
    let korean = |mismatch: Option<Mismatch>| mismatch.unwrap().message.render(Locale::Ko);
    assert_eq!(
        korean(check(&LINES, "1 2", "1\t2")),
        "1번째 줄 2번째 칸: 기대한 값은 공백, 실제 값은 탭"
    );
    let [expected, actual] = ["[1]", "['1']"].map(|text| Value::parse(text).unwrap());
    assert_eq!(
        korean(values(&LINES, &expected, &actual)),
        "result[0]: 기대한 값은 1, 실제 값은 \"1\" (타입이 다릅니다: 숫자 대신 문자열)"
    );
}

#[test]
fn hints_explain_what_the_first_difference_does_not() {
    let hint = |expected, actual: &[u8]| {
        Message::join(check(&LINES, expected, actual).unwrap().hints, "|").to_string()
    };
    assert_eq!(hint("1 2\n3", b"1  2\n4"), "Spacing aside: line 2, column 1: expected 3, got 4.");
    assert!(hint("가", b"\xb0\xa1").starts_with("The output is not valid UTF-8"));
    assert!(hint("가", "\u{1100}\u{1161}".as_bytes()).contains("NFC"));
    assert!(hint("1 2", b"1  2").contains("would accept wrong code where the layout"));
    assert_eq!(hint("1\n2\n", b"1"), "");
}

#[test]
fn the_evidence_stays_small() {
    let side = "가".repeat(100_000);
    let text = |middle| format!("{side}\n{side}{middle}{side}\n{side}\n");
    let mismatch = check(&LINES, &text(4), text(5)).unwrap();
    assert_eq!(mismatch.difference.place, Place::Text { line: 2, column: 100_001 });
    let kept = "가".repeat(66);
    let focus = Focus { lead: format!("…{kept}"), rest: format!("5{kept}…") };
    assert_eq!(mismatch.difference.actual.focus, Some(focus));
    assert_eq!(mismatch.difference.actual.after, [format!("{kept}…")]);
}

#[test]
#[rustfmt::skip]
fn differences_in_values_are_named() {
    for (expected, actual, words) in [
        ("[1, 0.5, 2.0, 0, NaN, {'a':1,'b':2}]", "[1.0, 0.5000001, 2, -0.0, NaN, {'b':2,'a':1}]", "AC"),
        ("4", "5", "WA expected 4, got 5"),
        ("1", "1.0000001", "WA expected 1, got 1.0000001"),
        ("1.0", "NaN", "WA expected 1.0, got NaN"),
        ("Infinity", "1.0", "WA expected Infinity, got 1.0"),
        ("9007199254740993", "9007199254740992.0", "WA expected 9007199254740993, got 9007199254740992.0"),
        ("[[0],[0,1]]", "[[0],[0,0]]", "WA result[1][1]: expected 1, got 0"),
        ("1", "true", "WA expected 1, got true (the type differs: a boolean, not a number)"),
        ("[1]", "['1']", "WA result[0]: expected 1, got \"1\" (the type differs: a string, not a number)"),
        ("[1,2]", "[1]", "WA expected 2 items, got 1"),
        ("[-1]", "[0,1]", "WA result[0]: expected -1, got 0 (the list: expected 1 item, got 2)"),
        ("{'a':1}", "{}", "WA the key \"a\" is missing"),
        ("{}", "{'a':1}", "WA the key \"a\" is not expected"),
    ] {
        let [expected, actual] = [expected, actual].map(|text| Value::parse(text).unwrap());
        assert_eq!(told(values(&LINES, &expected, &actual)), words);
    }
}

#[test]
fn a_value_is_split_at_its_difference() {
    let [expected, actual] =
        ["{'a':[1,2],'b':0}", "{'b':0,'a':[1,3]}"].map(|text| Value::parse(text).unwrap());
    let difference = values(&LINES, &expected, &actual).unwrap().difference;
    assert_eq!(difference.place, Place::Value { path: r#"result["a"][1]"#.into() });
    let focus = Focus { lead: r#"{"b":0,"a":[1,"#.into(), rest: "3]}".into() };
    assert_eq!(difference.actual.focus, Some(focus));
}

/// The rules, applied to whole texts in memory.
fn model(checker: &Checker, expected: &str, actual: &str) -> Verdict {
    let lines = |text: &str| -> Vec<String> {
        text.trim_end().split('\n').map(|line| line.trim_end().to_owned()).collect()
    };
    let [e, a] = [expected, actual].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let same = |(e, a): (&&str, &&str)| {
        e == a || checker.tolerance.is_some_and(|t| number::tokens_agree(e.as_ref(), a.as_ref(), t))
    };
    let tokens = e.len() == a.len() && e.iter().zip(&a).all(same);
    let accepted = match checker.mode {
        Mode::Exact => expected == actual,
        Mode::Lines if checker.tolerance.is_none() => lines(expected) == lines(actual),
        _ => tokens,
    };
    match (accepted, tokens) {
        (true, _) => Verdict::Ac,
        (false, true) => Verdict::Pe,
        (false, false) => Verdict::Wa,
    }
}

/// Two texts of mostly the same pieces.
fn similar_texts() -> impl Strategy<Value = (String, String)> {
    let word = || prop::sample::select(vec!["1", "1.0", "1.0001", "12", "가", "각", ""]);
    let gap = || prop::sample::select(vec![" ", "\n", "\r\n", " \n", "\t", "\n\n", ""]);
    let piece = (word(), prop::option::weighted(0.15, word()), gap(), prop::option::of(gap()));
    prop::collection::vec(piece, 0..6).prop_map(|pieces| {
        let both = |(word, other, gap, other_gap): (&str, Option<&str>, &str, Option<&str>)| {
            ([word, gap].concat(), [other.unwrap_or(word), other_gap.unwrap_or(gap)].concat())
        };
        pieces.into_iter().map(both).unzip()
    })
}

/// So few that two are often equal, or nearly.
fn small_values() -> impl Strategy<Value = Value> {
    let leaf = prop::sample::select(vec!["0", "1", "'1'", "true", "null"]).prop_map(String::from);
    let text = leaf.prop_recursive(2, 4, 2, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3)
                .prop_map(|all| format!("[{}]", all.join(","))),
            ("[ab]", inner).prop_map(|(key, value)| format!("{{'{key}':{value}}}")),
        ]
    });
    text.prop_map(|text| Value::parse(&text).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn values_without_floats_agree_just_where_they_are_equal(expected in small_values(), actual in small_values()) {
        prop_assert!(values(&LINES, &expected, &expected).is_none());
        prop_assert_eq!(values(&LINES, &expected, &actual).is_none(), expected == actual);
    }

    #[test]
    fn streams_agree_with_the_model_at_any_chunk_size(
        (expected, actual) in similar_texts(),
        chunks in (1..9usize, 1..9usize),
    ) {
        for checker in [LINES, TOKENS, EXACT, CLOSE] {
            let (mut e, mut a) = (Cursor::new(&expected), Cursor::new(&actual));
            let mismatch = compare(&checker, &mut Pair {
                expected: Stream::with_chunk(&mut e, chunks.0),
                actual: Stream::with_chunk(&mut a, chunks.1),
            }).unwrap();
            let verdict = mismatch.as_ref().map_or(Verdict::Ac, |m| m.verdict);
            prop_assert_eq!(verdict, model(&checker, &expected, &actual), "{:?}", checker);
            prop_assert_eq!(mismatch, check(&checker, &expected, &actual));
        }
    }
}

#[test]
fn order_and_letter_case_can_be_free() {
    let (unordered, deep) = (checker(Mode::Unordered, None), checker(Mode::UnorderedDeep, None));
    let close = checker(Mode::Unordered, Some(1e-3));
    let any_case = Checker { ignore_case: true, ..LINES };
    for (checker, expected, actual, verdict) in [
        (&unordered, "a\nb\na\n", "b \r\na\na", "AC"),
        (
            &unordered,
            "a\nb\na\n",
            "b\na\nb\n",
            "WA in any order, line 3 (b) is not expected, and the expected line 3 (a) is missing",
        ),
        (&unordered, "a\nb\n", "b\n", "WA in any order, the expected line 1 (a) is missing"),
        (&unordered, "", "b\n", "WA in any order, line 1 (b) is one too many"),
        (&deep, "1 2\n10 9\n", "9 10\n2 1\n", "AC"),
        (&close, "1.0001 5\n1.0 7\n", "1.0 5\n1.0001 7\n", "AC"),
        (&any_case, "Yes\n", "YES\n", "AC"),
        (
            &any_case,
            "Yes No\n",
            "YES\nNO\n",
            "PE line 1, column 4: expected No, got the end of the line",
        ),
        (&any_case, "Yes A\n", "YES B\n", "WA line 1, column 5: expected A, got B"),
    ] {
        assert_eq!(told(check(checker, expected, actual)), verdict);
    }
    for (checker, expected, actual, verdict) in [
        (&unordered, "[[1,2],3.0,'a']", "['a',3,[1,2]]", "AC"),
        (
            &unordered,
            "[[1,2],[3]]",
            "[[3],[2,1]]",
            "WA in any order, [2,1] is not expected, and [1,2] is missing",
        ),
        (&deep, "[[1,[2,4]],[3]]", "[[3],[[4,2],1]]", "AC"),
        (&deep, "[1,1]", "[1]", "WA in any order, 1 is missing"),
    ] {
        let [expected, actual] = [expected, actual].map(|text| Value::parse(text).unwrap());
        assert_eq!(told(values(checker, &expected, &actual)), verdict);
    }
}

#[test]
fn a_wrong_answer_names_the_setting_that_would_accept_it() {
    let setting = |mismatch: Option<Mismatch>| {
        mismatch.unwrap().hints.iter().map(Message::to_string).find_map(|hint| {
            let (setting, risk) = hint.split_once(", set ")?.1.split_once(" That ").unwrap();
            assert!(risk.starts_with("would accept wrong code where"), "{hint}");
            Some(setting.to_owned())
        })
    };
    for (expected, actual, wanted) in [
        ("x 0.333333\n", "x 0.3333333333\n", Some("tolerance = 1e-6.")),
        ("YES\n", "Yes\n", Some("ignore_case = true.")),
        ("a\nb\n", "b\na\n", Some("checker = \"unordered\".")),
        ("1 2\n", "2 1\n", Some("checker = \"unordered-deep\".")),
        ("1000000\n", "1000001\n", None),
    ] {
        assert_eq!(setting(check(&LINES, expected, actual)).as_deref(), wanted);
    }
    for (expected, actual, wanted) in
        [("0.5", "0.50005", "tolerance = 1e-4."), ("[1,2]", "[2,1]", "checker = \"unordered\".")]
    {
        let [expected, actual] = [expected, actual].map(|text| Value::parse(text).unwrap());
        assert_eq!(setting(values(&LINES, &expected, &actual)).unwrap(), wanted);
    }
}

#[test]
fn an_inner_order_is_free_while_the_outer_one_counts() {
    let inner = checker(Mode::UnorderedInner, None);
    let value = |text| crate::text::value::Value::parse(text).unwrap();
    for (lines, list, passes) in [
        ("2 1\n3\n", "[[2,1],[3]]", true),
        ("3\n1 2\n", "[[3],[1,2]]", false),
        ("1 2\n", "[[1,2]]", false),
        ("1 2\n3\n4\n", "[[1,2],[3],[4]]", false),
    ] {
        assert_eq!(check(&inner, "1 2\n3\n", lines).is_none(), passes, "{lines}");
        assert_eq!(values(&inner, &value("[[1,2],[3]]"), &value(list)).is_none(), passes, "{list}");
    }
}
