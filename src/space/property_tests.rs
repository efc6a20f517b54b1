//! Seeded properties of descriptions that are themselves made at random.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

use fastrand::Rng;

use super::odometer::Odometer;
use super::tests::{COUNTED, LARGE, lines, noise};
use super::{Scale, Space};

const ROUNDS: u64 = 60;

fn any<'a>(rng: &mut Rng, texts: &[&'a str]) -> &'a str {
    texts[rng.usize(..texts.len())]
}

/// A kind with few values, which may use the integer `n` and the list `a`.
fn kind(rng: &mut Rng, depth: u32) -> String {
    let len = any(rng, &["0..2", "1..2", "2", "n", "1..n", "len(a)"]);
    let atoms = [
        "int(0..2)",
        "int(1..n)",
        "int(n..3, step=2)",
        "int(0..5, prime)",
        "int(min(a)..2)",
        "choice(3, 1)",
        "pick(a)",
    ];
    let atom = any(rng, &atoms);
    let rules = [
        "",
        "",
        ", distinct",
        ", sorted",
        ", descending",
        ", counts={1: 1}",
        ", sum=2..3",
        ", adjacent_differ",
        ", first=1",
        ", last=1",
    ];
    let rules = [any(rng, &rules), any(rng, &rules)].concat();
    let mut inner = || kind(rng, depth.saturating_sub(1));
    let [first, second] =
        if depth == 0 { [atom, atom].map(String::from) } else { [inner(), inner()] };
    match rng.u8(..if depth == 0 { 9 } else { 17 }) {
        0 | 1 => atom.into(),
        2 => format!("list({atom}, len={len}{rules})"),
        3 => format!("str('01', len={len}, no_leading_zero{rules})"),
        4 => format!("list(int(1..i), len={len}, index=i{rules})"),
        5 => {
            let rule = any(
                rng,
                &["symmetric", "diagonal=0", "counts={1: 1..2}", "symmetric, counts={2: 2}"],
            );
            match rng.bool() {
                true => format!("grid({atom}, {len}, 1..2, {rule})"),
                false => format!("grid({atom}, n..3, 2..4, border={}, {rule})", rng.u8(..2)),
            }
        }
        6 => format!("binary_tree({atom}, len={len}{})", any(rng, &["", ", distinct", ", search"])),
        7 => {
            let rule = any(rng, &[", rooted", ", ascending", ", rooted, ascending"]);
            match rng.bool() {
                true => format!("tree(n{rule})"),
                false => format!("tree(n{rule}, parts=tuple({atom}, {first}))"),
            }
        }
        8 => format!("brackets('()', len={len})"),
        9 | 10 => format!("list({first}, len={len}{rules})"),
        11 | 12 => format!("oneof({first}, {second})"),
        13 => format!("tuple(x={first}, y={second}, where=x != y)"),
        14 => format!("format('{{}}-{{:02}}', {first}, {atom})"),
        15 => format!("join({first}, len={len}, sep=','{rules})"),
        _ => format!("list(tuple(x={atom}, y={first}), len={len}, distinct=x, sorted=y)"),
    }
}

fn description(rng: &mut Rng) -> String {
    let conditions = [
        "n > 0",
        "sum(a) != n",
        "max(a) < n or n == 1",
        "len(a) % 2 == n % 2",
        "len(v) >= 2",
        "sum(v) == 3",
        "v != a",
        "sum(v.x) <= n",
    ];
    let layout = any(rng, &["n; a; v", "n; a; v", "n a; v; '1'"]);
    let (kind, condition) = (kind(rng, 2), any(rng, &conditions));
    format!(
        "v = {kind}; n = int(1..3); a = list(int(1..2), len=1..2); where = {condition}; layout = {layout}"
    )
}

/// Enumeration is written apart from drawing and fitting, so a proof by it is checked against them.
fn assert_consistent(text: &str, space: &Space, rng: &mut Rng) {
    let mut enumeration = space.enumerate(Odometer::for_spares());
    let all: HashSet<_> = enumeration.by_ref().take(300).collect();
    let mut made = Vec::new();
    for _ in 0..10 {
        made.extend(space.fit(&noise(rng, 4)));
        let Some(drawn) = space.random(rng, Scale::UpTo(8)) else { break };
        made.extend(space.mutate(&drawn, rng));
        made.push(drawn);
    }
    for tree in &made {
        assert!(!enumeration.is_complete() || all.contains(tree), "{text}: {tree:?}");
    }
    for tree in made.iter().chain(&all) {
        assert_eq!(space.fit(tree).as_ref(), Ok(tree), "{text}");
        let values = space.values(tree);
        let lines: String = values.iter().map(|value| format!("{value}\n")).collect();
        assert_eq!(space.json_lines(tree), lines);
        let read = space.tree_of_values(&values).map(|tree| space.values(&tree));
        assert_eq!(read, Ok(values), "{text}");
    }
    let (Some(start), mut calls) = (made.pop(), 0..5) else { return };
    space.shrink(start, &mut |batch| {
        batch.iter().for_each(|tree| assert_eq!(space.checked(tree).as_ref(), Ok(tree), "{text}"));
        calls.next().map_or(Break(()), |_| Continue(batch.len().checked_sub(1)))
    });
}

#[test]
fn any_mix_of_kinds_is_drawn_fitted_and_listed_alike() {
    let mut parsed = 0;
    for seed in 0..ROUNDS {
        let mut rng = Rng::with_seed(seed);
        let text = description(&mut rng);
        if let Ok(space) = Space::parse(&lines(&text, None)) {
            assert_consistent(&text, &space, &mut rng);
            parsed += 1;
        }
    }
    assert!(parsed > ROUNDS / 4, "{parsed}");
}

/// The text with a few characters dropped, or replaced by others that mean something in it.
fn damaged(text: &str, rng: &mut Rng) -> String {
    let pieces = [
        "",
        "",
        "0",
        "-1",
        " ",
        "\n",
        "(",
        ")",
        ",",
        "'",
        "..",
        "!",
        "=",
        "n",
        "é",
        "9223372036854775807",
    ];
    let mut parts: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..rng.usize(1..3) {
        if let Some(at) = rng.choice(0..parts.len()) {
            parts[at] = any(rng, &pieces).into();
        }
    }
    parts.concat()
}

#[test]
fn a_damaged_description_is_refused_or_works() {
    let mut rng = Rng::with_seed(0);
    let texts: Vec<&str> =
        COUNTED.iter().map(|(text, _)| *text).chain(LARGE.iter().copied()).collect();
    for _ in 0..ROUNDS * 10 {
        let mut lines = lines(any(&mut rng, &texts), None);
        let arguments = lines.arguments.iter_mut().map(|(_, text)| text);
        let mut parts: Vec<_> =
            arguments.chain(&mut lines.conditions).chain(&mut lines.layout).collect();
        let part = parts.swap_remove(rng.usize(..parts.len()));
        *part = damaged(part, &mut rng);
        match Space::parse(&lines).and_then(|space| Ok((space.example()?, space))) {
            Ok((tree, space)) => assert_eq!(space.checked(&tree), Ok(tree), "{lines:?}"),
            Err(error) => {
                let text = match (error.line, error.condition) {
                    (Some(line), _) => &lines.arguments[line].1,
                    (None, Some(index)) => &lines.conditions[index],
                    (None, None) => lines.layout.as_ref().unwrap(),
                };
                assert!(text.get(error.span.clone()).is_some(), "{lines:?}: {error:?}");
            }
        }
    }
}

#[test]
fn a_damaged_case_is_refused_or_legal() {
    let mut rng = Rng::with_seed(0);
    for text in COUNTED.iter().map(|(text, _)| text).chain(LARGE) {
        let space = Space::parse(&lines(text, None)).unwrap();
        for _ in 0..ROUNDS / 10 {
            let case = space.text(&space.random(&mut rng, Scale::UpTo(8)).expect(text));
            let case = damaged(&case, &mut rng);
            if let Ok(tree) = space.tree_of_text(&case) {
                assert_eq!(space.fit(&tree), Ok(tree), "{text}: {case:?}");
            }
        }
    }
}
