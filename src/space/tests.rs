use std::collections::HashSet;

use fastrand::Rng;

use super::*;
use crate::model::InputLines;
use crate::text::value::Value;

/// Reads lines such as `n = int(1..9); where = n != 5; layout = n`.
pub fn lines(text: &str, layout: Option<&str>) -> InputLines {
    let mut lines = InputLines { layout: layout.map(String::from), ..InputLines::default() };
    let mut pieces: Vec<String> = Vec::new();
    for piece in text.split("; ") {
        match pieces.last_mut() {
            Some(last) if piece.split(' ').nth(1) != Some("=") => *last += &format!("; {piece}"),
            _ => pieces.push(piece.into()),
        }
    }
    for piece in pieces {
        match piece.split_once(" = ").unwrap() {
            ("where", condition) => lines.conditions.push(condition.into()),
            ("layout", layout) => lines.layout = Some(layout.into()),
            (name, kind) => lines.arguments.push((name.into(), kind.into())),
        }
    }
    lines
}

pub fn space(text: &str) -> Space {
    Space::parse(&lines(text, None)).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

/// Each with the number of its inputs, worked out by hand.
pub const COUNTED: &[(&str, u64)] = &[
    ("a = int(-2..3); b = bool", 12),
    ("a = int(1..4); b = int(a..2*a - 1)", 10),
    ("x = float(-0.5..1, digits=1)", 16),
    ("c = choice('up', 2, [1], 'up')", 3),
    ("s = str('a-c-', len=0..2)", 1 + 4 + 16),
    ("n = int(1..4); info = list(int(0..n), len=11, sum=n)", 11 + 66 + 286 + 1001),
    ("a = list(int(1..6), len=0..6, distinct, sorted)", 64),
    ("a = list(int(1..9), len=1..9, sum=10, distinct=true, sorted)", 9),
    ("a = list(int(-1..1), len=3, sum=1..3)", 10),
    ("n = int(1..5); a = list(int(1..3), len=n, distinct)", 3 + 6 + 6),
    ("a = list(str('ab', len=1..2), len=2, distinct, sorted)", 15),
    ("q = list(tuple(l=int(1..3), r=int(l..3)), len=2)", 36),
    ("n = int(1..4); p = perm(n, from=0)", 1 + 2 + 6 + 24),
    ("g = grid('.#', rows=0..2, cols=1..2)", 1 + 2 + 4 + 4 + 16),
    ("a = list(bool, len=1..2); k = int(1..len(a))", 2 + 8),
    ("n = int(1..4); t = tree(n)", 1 + 2 + 3 * 2 * 4 + 16 * 6 * 8),
    ("g = graph(3, edges=0..9, weight=int(1..1))", 1 + 6 + 6 * 4 + 6 * 8),
    ("g = graph(3, edges=3, acyclic)", 6 * 6),
    ("g = graph(2, edges=2, directed, loops, multi, connected)", 16 - 4),
    ("k = int(1..n); n = int(1..3)", 6),
    ("n = size(1..2); a = list(int(1..n), len=n)", 1 + 4),
    ("g = grid('.#', 1..2, 2, first='.', last='.')", 1 + 4),
    ("t = tuple(k=int(1..len(a)), a=list(bool, len=1..2), layout='k a')", 2 + 8),
    ("n = int(1..2); t = tuple(k=int(1..n), n=int(5..6))", 3 * 2),
    ("n = int(1..6); m = int(1..6); where = n * m <= 6", 14),
    ("a = int(1..5); b = int(1..5); c = int(1..5); where = a < b < c", 10),
    ("a = int(1..6); b = int(1..6); where = abs(a - b) == 2 or not (a != 6 or b < 6)", 9),
    ("n = int(1..12); k = int(2..12); where = n % k == 0 and n > 9", 3 + 1 + 5),
    ("x = float(0..0.3, digits=1); y = float(0..0.3, digits=1); where = 0.1 <= x < y", 3),
    ("s = str('ab', len=1..2); t = str('bc', len=1); where = s != t", 11),
    ("a = list(int(1..2), len=2); b = list(int(2..3), len=2); where = a == b", 1),
    ("c = choice('L', 'R'); k = choice(2, 4); where = c == 'L' or k > 2", 3),
    ("a = list(int(1..3), len=2); k = int(min(a)..max(a)); where = sum(a) <= 4", 1 + 4 + 6 + 1),
    ("t = list(tuple(n=int(1..3), s=str('a', len=n)), len=1..3); where = sum(len(t.s)) <= 3", 7),
    ("t = list(tuple(n=int(1..2), m=int(1..2)), len=2); where = sum(t.n * t.m) == 4", 4),
    ("g = grid(int(0..1), 2, 2); where = sum(g) == 2", 6),
    ("q = list(tuple(u=int(1..3), v=int(1..3), where=u > v), len=2, distinct)", 6),
    ("q = list(oneof(tuple(1, int(1..2)), tuple('push', int(1..3)), tuple('pop')), len=2)", 36),
    ("n = int(0..2); x = oneof(int(1..n), int(-1), 2)", 2 + 3 + 3),
    ("g = grid('.', rows=1..2, cols=2, counts={'S': 1, 'E': 1..2})", 2 + 4 * 3 + 4 * 3),
    ("a = list(int(0..2), len=3, counts={0: 1}, sorted)", 3),
    ("a = list(int(1..2), len=2); x = pick(a)", 6),
    ("a = list(tuple(k=str('ab', len=1), v=bool), len=2, distinct=k); x = pick(a.k)", 16),
    ("s = format('{:02}:{},{}', int(9..10), choice('a', 'b'), str('xy', len=1))", 8),
    (
        "ids = list(str('ab', 1), 2, distinct); r = format('{} {}', a=pick(ids), b=pick(ids), where=a != b)",
        4,
    ),
    ("s = join(int(9..10), len=1..2, sep=', '); k = int(len(s))", 6),
    ("a = list(int(1..4), len=2, descending, distinct)", 6),
    ("a = list(tuple(x=int(1..2), y=int(1..2), w=bool), len=2, distinct=[x, y], sorted=x)", 8 * 4),
    ("a = list(tuple(x=int(1..3), y=int(1..2)), len=2, distinct=x, distinct=y)", 12),
    ("n = int(1..5); p = list(int(1..i), len=n-1, index=i)", 1 + 1 + 2 + 6 + 24),
    ("a = int(-3..6, step=2); p = int(1..30, prime); f = int(3!..2 * 3)", 5 * 10),
    ("s = str('0-2', len=1..2, no_leading_zero)", 3 + 6),
    ("t = binary_tree(int(1..2), len=0..3)", 1 + 2 + 2 * 4 + 5 * 8),
    ("t = binary_tree(int(1..4), len=3, search); p = pick(t)", 5 * 4 * 3),
    ("a = linked_list(int(1..2), len=0..2, sorted)", 6),
    ("g = graph(3, edges=2, directed, ascending)", 6),
    ("t = tree(3, rooted); u = tree(3, rooted, ascending)", 6 * 4),
    ("n = int(1..3); g = grid(int(1..2), n, n, symmetric, diagonal=0)", 1 + 2 + 8),
    ("s = brackets('()[]', len=1..6)", 2 + 2 * 4 + 5 * 8),
    ("t = list(tuple(int(0..1), int(0..1)), len=0..2); layout = t; '0 0'", 1 + 3 + 9),
    ("g = grid('.#', 2..3, 3..4, border='#')", 1 + 1 + 2 + 4),
    ("g = grid('.o', 1..4, 1..4, border='#', counts={'S': 1})", 1 + 2 * 2 + 2 * 2 + 4 * 8),
    ("g = grid(int(2..3), 3, 3..4, border=1)", 2 + 4),
    ("g = grid('.#', 4, 4, border='#', counts={'#': 13..14})", 4 + 6),
    ("g = grid(choice('a', 'b'), 4, 4, border='wall', symmetric)", 8),
    ("g = grid('ab', 2, 2, diagonal='-', counts={'a': 1})", 2),
    ("s = str('/ab', len=1..3, first='/', last='b')", 1 + 3),
    ("s = str('ab', len=4, last='a', counts={'a': 2})", 3),
    ("s = str('abc', len=0..3, adjacent_differ)", 1 + 3 + 6 + 12),
    ("s = str('ab', len=1..6, adjacent_differ, first='a', last='b')", 3),
    ("a = list(int(1..3), len=3, adjacent_differ, sum=5)", 2),
    ("a = list(int(1..3), len=2, adjacent_differ, sorted)", 3),
    ("a = list(tuple(bool, bool), len=3, adjacent_differ)", 4 * 3 * 3),
    ("g = graph(2, edges=0..1, parts=tuple(d=int(1..3), c=choice('R', 'G')))", 1 + 2 * 6),
    ("t = tree(2, parts=tuple(l=int(1..3), r=int(1..3), where=l < r))", 2 * 3),
    (
        "N = int(2..4); X = int(1..N); M = int(1..N-1); a = list(oneof(int(1..X-1), int(X+1..N)), len=M, sorted, distinct)",
        2 + 3 * 3 + 4 * 7,
    ),
    ("n = int(2..4); a = list(oneof(int(1..i-1), int(i+1..n)), len=n, index=i)", 1 + 8 + 81),
    ("a = list(pick(b), len=1..len(b), distinct); b = list(int(1..2), len=1..2)", 2 + 2 + 2 * 4),
    ("n = int(1..4); t = tree(n, ascending, rooted)", 1 + 1 + 2 * 2 + 6 * 6),
];

pub const LARGE: &[&str] = &[
    "n = int(1..10^5); a = list(int(-10^9..1e9), len=n, sum=0); k = int(-2^63..2**63 - 1)",
    "n = int(2..300); m = int(n-1..min(2000, n*(n-1)/2)); g = graph(n, edges=m, connected, weight=int(1..9))",
    "n = int(1..50); p = perm(n); g = graph(n, edges=0..n*n, acyclic, from=0)",
    "t = list(tuple(n=int(1..30), grid(int(0..1), n, n), str('가-힣', 1..n)), len=1..5)",
    "a = list(int(1..10^18), len=1..100, distinct, sum=1..10^18)",
    "n = int(1..10^4); m = int(1..10^4); g = grid('.#', n, m, counts={'S': 1}); where = n * m <= 10^4",
    "t = list(tuple(n=int(1..20000), k=int(1..n), a=list(int(1..10^9), len=n), layout='n k; a'), len=1..1000); where = sum(t.n) <= 20000; layout = len(t); t",
    "a = int(1..10^18); b = int(1..10^18); where = a % 1000 == 7; where = 0 < b - a <= 5",
    "a = list(int(1..10^9), len=1..1000); where = sum(a) <= 10^5 and max(a) >= 500 and len(a) % 2 == 0",
    "n = int(1..999); k = int(500..n); q = list(oneof(tuple(1, int(1..n)), tuple(2, l=int(1..n), r=int(1..n), where=l < r)), len=k)",
    "s = join(format('{}{}{}', int(0..10), choice('S', 'D'), choice('', '*')), len=1..99, sep=''); t = str('a ', len=0..9)",
    "t = binary_tree(int(-10^9..10^9), len=0..999, search); p = list(int(2..10^18, prime), len=1..9, distinct)",
    "n = int(1..60); m = int(1..60); g = grid('.#', n, m, border='#', counts={'S': 1, 'E': 1})",
    "s = str('/a-z', len=2..999, first='/', last='z', adjacent_differ, counts={'.': 1}); t = str('01', len=1..999, last='0', adjacent_differ)",
    "n = int(2..99); m = int(1..n-1); g = graph(n, edges=m, parts=tuple(d=int(1..9), c=choice('R', 'G'), s=str('a-z', 1..3)))",
    "N = int(2..999); X = int(1..N); M = int(1..N-1); a = list(oneof(int(1..X-1), int(X+1..N)), len=M, sorted, distinct)",
    "n = int(2..999); a = list(oneof(int(1..i-1), int(i+1..n)), len=n, index=i); t = tree(n, ascending, rooted)",
    "a = list(pick(b), len=1..len(b), distinct); b = list(int(1..999), len=1..999); layout = len(a) len(b); a; b",
];

fn assert_legal(space: &Space, tree: &ChoiceTree) {
    assert_eq!(space.tree_of_values(space.values(tree)).as_ref(), Ok(tree));
    let lines: String = space.values(tree).iter().map(|value| format!("{value}\n")).collect();
    assert_eq!(space.json_lines(tree), lines);
    let text = space.text(tree);
    assert_eq!(space.tree_of_text(&text).as_ref(), Ok(tree), "{text}");
    assert_eq!(space.fit(tree).as_ref(), Ok(tree));
}

#[test]
fn enumeration_has_no_gaps_or_repeats() {
    for &(text, count) in COUNTED {
        let space = space(text);
        assert_eq!(space.count_inputs(10_000), InputCount::Exactly(count), "{text}");
        for mut enumeration in [space.all(), space.simplest_first()] {
            let all: Vec<_> = enumeration.by_ref().collect();
            assert!(enumeration.is_complete(), "{text}");
            assert_eq!(
                (all.len(), all.iter().collect::<HashSet<_>>().len()),
                (count as usize, count as usize),
                "{text}"
            );
            all.iter().for_each(|tree| assert_legal(&space, tree));
        }
    }
}

pub fn noise(rng: &mut Rng, depth: u32) -> ChoiceTree {
    match rng.u8(..8) {
        0 => ChoiceTree::Int([i64::MIN, i64::MAX][rng.usize(..2)]),
        1..6 if depth > 0 => {
            ChoiceTree::List((0..rng.usize(..7)).map(|_| noise(rng, depth - 1)).collect())
        }
        _ => ChoiceTree::Int(rng.i64(-2..8)),
    }
}

/// Enumeration is written apart from drawing and fitting, so here they check each other.
#[test]
fn what_is_drawn_or_fitted_is_among_what_is_enumerated() {
    let mut rng = Rng::with_seed(1);
    for (text, _) in COUNTED {
        let space = space(text);
        let all: HashSet<_> = space.all().collect();
        for _ in 0..100 {
            let drawn = space.random(&mut rng, Scale::UpTo(8)).expect(text);
            for tree in space.fit(&noise(&mut rng, 3)).into_iter().chain([drawn]) {
                assert!(all.contains(&tree), "{text}: {tree:?}");
            }
        }
    }
}

#[test]
fn large_inputs_are_legal_and_survive_being_written() {
    let mut rng = Rng::with_seed(2);
    for text in LARGE {
        let space = space(text);
        let scales =
            [Scale::UpTo(8), Scale::UpTo(200)].repeat(15).into_iter().chain([Scale::Largest]);
        for tree in scales.map(|scale| space.random(&mut rng, scale).expect(text)) {
            assert_legal(&space, &tree);
        }
        // Under a condition, legal inputs can be too rare for an estimate.
        if !text.contains("where") {
            assert!(matches!(space.count_inputs(1000), InputCount::TooMany(_)), "{text}");
        }
    }
    let largest = space(LARGE[0]).random(&mut rng, Scale::Largest).unwrap();
    assert_eq!(largest.item(1).len(), 100_000);
}

#[test]
fn mistakes_point_at_their_place() {
    for (text, place, words) in [
        ("a = lst(int(1..2), len=3)", "lst(int(1..2), len=3)", "did you mean `list`?"),
        ("a = list(int(1..2), lenn=3)", "lenn=3", "did you mean `len`?"),
        ("a = list(int(1..2))", "list(int(1..2))", "needs `len`"),
        ("a = int(1, 10)", "10", "a range is written as 1..10"),
        ("a = int(1..m); n = int(1..2)", "m", "not known here"),
        ("a = int(1..n); n = int(a..2)", "a", "depends on itself"),
        ("a = str('z-a', 1)", "'z-a'", "backwards"),
        ("a = int(1..2", "", "expected `,` or `)`"),
        ("a = int(5..1)", "5..1", "is empty"),
        ("a = int(0..10^30)", "0..10^30", "beyond 64-bit"),
        (
            "a = list(int(1..3), len=4, distinct)",
            "list(int(1..3), len=4, distinct)",
            "not 4 distinct",
        ),
        (
            "n = int(1..9); a = list(int(0..1), len=n, sum=10)",
            "list(int(0..1), len=n, sum=10)",
            "no list of this length",
        ),
        ("g = graph(3, edges=4)", "4", "no such graph"),
        ("a = list(bool, len=10^9)", "list(bool, len=10^9)", "at most 5000000"),
        (
            "a = list(int(1..99999), 10^5, distinct)",
            "list(int(1..99999), 10^5, distinct)",
            "not 100000",
        ),
        (
            "a = list(str('ab', 16), 10^5, distinct)",
            "list(str('ab', 16), 10^5, distinct)",
            "not 100000",
        ),
        ("t = tuple(a=int(1..9), where=a > 9)", "a > 9", "found no input for which `a > 9` holds"),
        ("t = tuple(a=int(1..9), where=a + 1)", "a + 1", "expected a comparison"),
        ("t = tuple(a=int(1..9), layout='a b')", "b", "`b` is not in"),
        ("t = list(tuple(n=bool), 1); k = int(t.n)", "t.n", "write sum(t.n)"),
        ("t = list(tuple(n=bool), 1); k = int(sum(t.m))", "t.m", "no part `m`"),
        ("s = format('{}:{}', bool)", "format('{}:{}', bool)", "2 places for 1 part"),
        ("s = format('{:2}', bool)", "'{:2}'", "starts with a template"),
        ("s = brackets('(', 2)", "'('", "pairs of different brackets"),
        ("p = int(24..28, prime)", "24..28", "no prime"),
        ("g = grid('.', 1, 1, counts={'S': 2})", "grid('.', 1, 1, counts={'S': 2})", "do not fit"),
        ("g = grid('.', 3, 3, border='##')", "'##'", "one letter"),
        ("g = grid(int(0..1), 3, 3, border=1, diagonal=0)", "0", "another value than `border`"),
        (
            "g = grid('.', 2, 9, border='#', counts={'S': 1})",
            "grid('.', 2, 9, border='#', counts={'S': 1})",
            "do not fit",
        ),
        ("s = str('a-z', 3, first='/')", "'/'", "add it to them"),
        ("s = str('a', 2, adjacent_differ)", "str('a', 2, adjacent_differ)", "too few values"),
        ("t = tree(3, parts=int(1..9))", "int(1..9)", "takes a tuple"),
        ("t = tree(3, weight=bool, parts=tuple(bool))", "bool", "one of the parts"),
    ] {
        let lines = lines(text, None);
        let error = Space::parse(&lines).and_then(|space| space.example()).unwrap_err();
        assert_eq!(&lines.arguments[error.line.unwrap()].1[error.span.clone()], place, "{error:?}");
        assert!(error.message.to_string().contains(words), "{error:?}");
    }
    let deep = format!("a = int({}1)", "(".repeat(100_000));
    assert!(Space::parse(&lines(&deep, None)).unwrap_err().message.to_string().contains("nested"));
}

#[test]
fn an_illegal_case_is_told_why() {
    let space =
        space("n = int(1..3); a = list(int(0..n), len=2, sum=n, sorted); s = str('AB', len=1)");
    for (input, why) in [
        ("4\n[0,4]\n'A'", "n: 4 is outside 1..3"),
        ("2\n[2]\n'A'", "a: its length is 1, not 2"),
        ("2\n[1,2]\n'A'", "a: its sum is 3, not 2"),
        ("2\n[2,0]\n'A'", "a: it is not sorted"),
        ("2\n[0,2]\n'c'", "s: \"c\" is not allowed"),
        ("2\n[0,2]", "it has 2 values for the arguments (n, a, s)"),
    ] {
        let message = space.check_values(Value::parse_all(input).unwrap()).unwrap_err();
        assert_eq!(message.to_string(), why);
    }
}

#[test]
fn a_broken_rule_is_named() {
    for (text, input, why) in [
        ("a = int(1..9); b = int(1..9); where = a < b", "2\n2", "`a < b` does not hold"),
        ("a = int(1..9, step=2)", "4", "a: 4 is not 1 plus a multiple of 2"),
        ("a = int(1..10^18, prime)", "3215031751", "a: 3215031751 is not a prime"),
        ("s = str('.', 3, counts={'S': 1})", "'S.S'", "s: \"S\" is there 2 times, not 1"),
        (
            "a = list(int(1..9), 2); x = pick(a)",
            "[1,3]\n2",
            "x: 2 is not in the list that it is picked from",
        ),
        ("s = str('0-9', 2, no_leading_zero)", "'07'", "s: it starts with 0"),
        ("s = brackets('()[]', 4)", "'([)]'", "s: its brackets are not balanced"),
        ("t = binary_tree(int(1..9), 3, search)", "[2,3,1]", "t: it is not a binary search tree"),
        ("t = binary_tree(int(1..9), 2)", "[1,null,null,2]", "t: a node has no parent"),
        ("t = tree(3, rooted)", "[[1,2],[3,2]]", "t: an edge points toward the first vertex"),
        (
            "g = grid(int(0..9), 2, 2, symmetric)",
            "[[0,1],[2,0]]",
            "g: it is not symmetric at row 2, column 1",
        ),
        (
            "g = grid('.', 3, 3, border='#')",
            "['###','#..','###']",
            "g: row 2, column 3 is on the border, and should be \"#\"",
        ),
        ("g = grid('.', 3, 3, border='#')", "['###','###','###']", "g: \"#\" is not allowed"),
        ("s = str('/a', 2, first='/')", "'a/'", "s: value 1 should be \"/\""),
        (
            "a = list(int(1..9), 4, adjacent_differ)",
            "[1,2,2,1]",
            "a: items 2 and 3 are both 2, but neighbours must differ",
        ),
        (
            "t = tree(2, parts=tuple(d=int(1..9), c=bool))",
            "[[1,2,0,true]]",
            "t: d: 0 is outside 1..9",
        ),
        (
            "t = tree(2, parts=tuple(bool, bool))",
            "[[1,2,true]]",
            "t: [1,2,true] is not such an edge",
        ),
    ] {
        let message = space(text).check_values(Value::parse_all(input).unwrap()).unwrap_err();
        assert_eq!(message.to_string(), why);
    }
}

#[test]
fn a_grid_grows_until_its_counted_cells_fit_inside_the_border() {
    let space = space("g = grid('.', 1..9, 1..9, border='#', counts={'S': 1, 'E': 1})");
    let simplest = space.fit(&ChoiceTree::List(Vec::new())).unwrap();
    assert_eq!(space.text(&simplest), "####\n#ES#\n####\n");
}

#[test]
fn the_parts_of_an_edge_are_flat_and_a_tuple_weight_is_nested() {
    for (option, value) in [("parts", "[[1,2,3,'R']]"), ("weight", "[[1,2,[3,'R']]]")] {
        let space = space(&format!("t = tree(2, {option}=tuple(int(3..9), choice('R', 'G')))"));
        let tree = space.example().unwrap();
        assert_eq!(space.values(&tree), Value::parse_all(value).unwrap());
        assert_eq!(space.text(&tree), "1 2 3 R\n");
    }
}

#[test]
fn the_words_of_the_language_can_still_be_names() {
    let text = "step = int(2); not = int(step); t = tuple(where=int(not), layout=int(not - 1))";
    let space = space(text);
    assert_eq!(space.text(&space.example().unwrap()), "2\n2\n2 1\n");
}

#[test]
fn a_long_chain_of_later_names_is_refused() {
    let line = |at: usize| format!("a{at} = list(tuple(int(1..len(a{}))), 1)", at + 1);
    let text = (0..1000).map(line).collect::<Vec<_>>().join("; ");
    let error = Space::parse(&lines(&text, None)).unwrap_err();
    assert!(error.message.to_string().contains("too many names"), "{error:?}");
}

#[test]
fn an_alphabet_of_too_many_letters_is_refused() {
    let parse = |letters: &str| Space::parse(&lines(&format!("s = str('{letters}', len=1)"), None));
    assert!(parse("가-힣一-龥").is_ok());
    for letters in ["!-\u{10fffd}".to_owned(), "가-힣".repeat(10)] {
        assert_eq!(parse(&letters).unwrap_err().message.code(), "space.too_many_letters");
    }
}

#[test]
fn an_integer_is_legal_where_either_an_int_or_a_float_takes_it() {
    let space = space("n = int(1..9); x = oneof(float(n..2*n), int(1..n-1))");
    let read = |x: i64| space.tree_of_values([5.into(), x.into()]).map(|it| space.json_lines(&it));
    assert_eq!([2, 7].map(read), ["5\n2\n", "5\n7.0\n"].map(|it| Ok(it.into())));
    assert!(read(11).is_err());
    assert_eq!(["5\n2\n", "5\n7\n"].map(|text| space.check_text(text)), [Ok(()), Ok(())]);
}

#[test]
fn a_layout_writes_and_reads() {
    let text =
        "k = int(7); a = list(int(1..2), len=2..3); n = int(2); g = tree(n); m = grid('.', 2, 3)";
    let space = Space::parse(&lines(text, Some("len(a) k\na...\n\n{n} a\ng\nm"))).unwrap();
    let written = space.text(&space.example().unwrap());
    assert_eq!(written, "2 7\n1\n1\n2 1 1\n1 2\n...\n...\n");
    assert_eq!(space.check_text(&written), Ok(()));
    let problem = |text: String| space.check_text(&text).unwrap_err().to_string();
    assert_eq!(problem(written.replace("2 7", "2 8")), "k: 8 is outside 7..7");
    assert_eq!(problem(format!("{written}x")), "it goes on where the layout ends");
}

#[test]
fn a_mutation_is_another_legal_input() {
    let mut rng = Rng::with_seed(4);
    for text in COUNTED.iter().map(|(text, _)| text).chain(LARGE) {
        let space = space(text);
        let mut tree = space.random(&mut rng, Scale::UpTo(20)).unwrap();
        let mut changes = 0;
        for _ in 0..60 {
            let Some(next) = space.mutate(&tree, &mut rng) else { continue };
            assert_ne!(next, tree, "{text}");
            assert_eq!(space.tree_of_values(space.values(&next)).as_ref(), Ok(&next), "{text}");
            (tree, changes) = (next, changes + 1);
        }
        assert!(changes > 30 || space.all().nth(3).is_none(), "{text}: {changes}");
    }
}
