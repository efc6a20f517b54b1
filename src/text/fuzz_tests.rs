//! Fuzzes the reading of values and the decoding of files.

use std::io::Cursor;

use super::decode::{decode, sniff};
use super::fuzz::{Fuzzer, tokens};
use super::value::Value;

const VALUES: [&str; 6] = [
    "5\n[2,1,1,1,0,0,0,0,0,0,0]\n",
    "[\"Stack\",\"push\",\"top\"]\n[[],[5],[]]\n",
    "('a', True, None, (1,), (2), ())",
    "{'b': 1.0, 2: [1e30, .5, -0], \"c\": {\"d\": null}}",
    "[NaN,\u{a0}inf, -Infinity, -123456789012345678901234567890]",
    r#"'\uD55C\ud83d\ude00\x1b\'"\/\n'"#,
];

const VALUE_TOKENS: &str = "[¦]¦(¦)¦{¦}¦,¦:¦\"¦'¦\\¦\\u¦\\ud800¦\\udc00¦\\U0010ffff¦\\x¦\n¦\r¦ ¦\u{a0}¦\0¦\
    -¦+¦.¦e¦0¦-0¦1e999¦5e-324¦9223372036854775808¦-9223372036854775808¦null¦True¦nan¦한¦😀¦“¦−¦1,¦[],";

#[test]
fn a_value_reads_back_or_its_error_points_into_the_text() {
    let fuzzer = Fuzzer {
        name: "values",
        seeds: VALUES.map(Vec::from).into(),
        tokens: tokens(VALUE_TOKENS),
        quick_rounds: 3000,
    };
    fuzzer.run_on_text(|text| match Value::parse_all(text) {
        Ok(values) => {
            assert_eq!(Value::parse(text).is_ok(), values.len() == 1);
            // Texts are compared, since NaN equals no value.
            for written in values.iter().map(Value::to_string) {
                assert_eq!(Value::parse(&written).unwrap().to_string(), written);
            }
        }
        Err(error) => {
            let line = text.split('\n').nth(error.line - 1).unwrap();
            assert!(error.column <= line.chars().count() + 1);
            assert!(Value::parse(text).is_err());
        }
    });
}

const BYTE_TOKENS: [&[u8]; 16] = [
    b"\r",
    b"\n",
    b"\r\n",
    b"\x1a",
    b"\0",
    b"\r\0",
    b"\0\r",
    b"\x1a\0",
    b"\xef\xbb\xbf",
    b"\xff\xfe",
    b"\xfe\xff",
    b"\xb0\xa1",
    b"\xea\xb0",
    b"\x3d\xd8",
    b"\x80",
    b"a",
];

#[test]
fn any_bytes_are_refused_or_decode_alike_in_memory_and_as_a_stream() {
    let mut seeds = Vec::new();
    for text in ["3\r\n1 2 3\r\n\u{1a}", "\u{feff}가나 1\n똠\n", "title = \"합\"\r"] {
        seeds.push(text.into());
        seeds.push(encoding_rs::EUC_KR.encode(text).0.into());
        seeds.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        seeds.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    let fuzzer = Fuzzer { name: "decoding", seeds, tokens: BYTE_TOKENS.into(), quick_rounds: 2000 };
    fuzzer.run(|bytes| {
        let (mut file, mut streamed) = (Cursor::new(bytes), Vec::new());
        let outcome = sniff(&mut file).unwrap().clean(file, &mut streamed);
        let Ok(text) = decode(bytes) else { return assert!(outcome.is_err()) };
        assert_eq!(text.as_bytes(), streamed);
        assert!(!text.contains('\r') && !text.starts_with('\u{feff}') && !text.ends_with('\u{1a}'));
        // Zero bytes may make UTF-8 look like UTF-16. Any other clean text stays as it is.
        if !text.contains('\0') {
            assert_eq!(decode(text.as_bytes()).unwrap(), text);
        }
    });
}
