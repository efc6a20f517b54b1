use crate::model::InputLines;
use crate::space::Space;
use crate::text::value::Value;

const PILE: &str = "calls('Pile', oneof(tuple('push', t=int(1..n)), tuple('pop'), tuple('top')), \
    len=1..12, adds='push', removes='pop', reads=['top'], rising=t)";

fn space(calls: &str) -> Result<Space, String> {
    let arguments = vec![("n".into(), "int(1..9)".into()), ("calls".into(), calls.into())];
    Space::parse(&InputLines { arguments, ..InputLines::default() })
        .map_err(|it| it.message.to_string())
}

fn check(text: &str) -> Result<(), String> {
    space(PILE).unwrap().check_values(Value::parse_all(text).unwrap()).map_err(|it| it.to_string())
}

#[test]
fn a_stored_sequence_is_checked() {
    assert_eq!(check("[\"Pile\",\"push\",\"top\",\"pop\"]\n[[3],[2],[],[]]"), Ok(()));
    for (text, why) in [
        ("[\"Pile\",\"push\",\"pop\",\"top\"]\n[[3],[2],[],[]]", "call 4, \"top\", finds no item"),
        ("[\"Pile\",\"push\",\"push\"]\n[[3],[2],[2]]", "call 3"),
        ("[\"Pile\",\"push\"]\n[[3],[4]]", "4"),
        ("[\"Heap\"]\n[[3]]", "starts with \"Pile\""),
    ] {
        assert!(check(text).unwrap_err().contains(why), "{:?}", check(text));
    }
}

#[test]
fn a_mistake_is_named() {
    for (calls, why) in [
        ("calls('A', int(1..2), len=1)", "expected a method"),
        ("calls('A', tuple('f'), len=1, adds='g')", "names of methods"),
        ("calls('A', tuple('f', int(1..2)), len=1, rising=t)", "a method's argument"),
    ] {
        assert!(space(calls).unwrap_err().contains(why), "{calls}");
    }
}
