use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn every_spelling_reads_as_canonical_json() {
    for (text, json) in [
        (" [1, -2 ,+3,]\r\n", "[1,-2,3]"),
        ("('a', True, None, (1,), (2), ())", r#"["a",true,null,[1],2,[]]"#),
        ("{'b': 1.0, 2: [1e30, .5, -0]}", r#"{"b":1.0,"2":[1e30,0.5,0]}"#),
        ("[NaN,\u{a0}inf, -Infinity]", "[NaN,Infinity,-Infinity]"),
        ("-123456789012345678901234567890", "-123456789012345678901234567890"),
        (r#"'\uD55C\ud83d\ude00\x1b\'"\/\n'"#, r#""한😀\u001b'\"/\n""#),
    ] {
        assert_eq!(Value::parse(text).unwrap().to_string(), json);
    }
}

#[test]
fn arguments_stand_one_a_line() {
    let values = Value::parse_all("\n5\n\n[1,\n 2]\n'x'").unwrap();
    assert_eq!(values[0].as_i64(), Some(5));
    assert_eq!(values[1].as_list(), Some(&[1.into(), 2.into()][..]));
    assert_eq!(values[2].as_str(), Some("x"));
    assert_eq!(values.len(), 3);
    assert_eq!(Value::parse_all(" \n"), Ok(vec![]));
}

#[test]
fn errors_give_the_place_the_cause_and_the_fix() {
    for (text, start) in [
        (
            "1\n['한', JAN]",
            "line 2, column 7: `JAN` is not a value; a string needs quotes: \"JAN\"",
        ),
        ("“JAN”", "line 1, column 1: this is a curly quote; use straight quotes (\")"),
        ("TRUE", "line 1, column 1: `TRUE` is not a value; write true,"),
        ("007", "line 1, column 1: `007` is not a value"),
        ("1 2", "line 1, column 3: more text follows the value"),
        ("[1 2]", "line 1, column 4: expected `,` or `]`"),
        ("[1,,2]", "line 1, column 4: a value is missing"),
        ("[[1],\n", "line 1, column 1: this bracket is never closed; add `]`"),
        ("'a\n'", "line 1, column 1: this string does not end"),
        ("'\\한'", "line 1, column 2: this escape names no character"),
        ("'\\ud83d'", "line 1, column 2: this escape names no character"),
        ("{'a':1,'a':2}", "line 1, column 8: this key appears twice"),
    ] {
        let error = Value::parse_all(text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

#[test]
fn nesting_stops_at_200() {
    let nested = |depth| Value::parse(&("[".repeat(depth) + &"]".repeat(depth)));
    assert!(nested(200).is_ok());
    assert_eq!(nested(100_000).unwrap_err().column, 201);
}

fn values() -> impl Strategy<Value = Value> {
    let text = || prop::collection::vec(any::<char>(), 0..6).prop_map(String::from_iter);
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::Bool),
        any::<i64>().prop_map(Value::from),
        "-?[1-9][0-9]{20,30}".prop_map(|digits| Value::Int(Int::Big(digits.into()))),
        any::<f64>().prop_map(Value::Float),
        text().prop_map(Value::Str),
    ];
    leaf.prop_recursive(3, 20, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::List),
            prop::collection::btree_map(text(), inner, 0..4)
                .prop_map(|map| Value::Map(map.into_iter().collect())),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(value in values()) {
        let json = value.to_string();
        prop_assert!(serde_json::from_str::<serde::de::IgnoredAny>(&json).is_ok());
        prop_assert_eq!(Value::parse(&json), Ok(value));
    }
}
