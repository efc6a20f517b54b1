use fastrand::Rng;

use crate::model::InputLines;
use crate::space::Space;

/// `lines` has `; ` between the arguments, and a condition begins with `where `.
fn space(lines: &str) -> Space {
    let (conditions, arguments): (Vec<_>, Vec<_>) =
        lines.split("; ").partition(|it| it.starts_with("where "));
    let argument =
        |line: &str| line.split_once(" = ").map(|(name, kind)| (name.into(), kind.into())).unwrap();
    let lines = InputLines {
        arguments: arguments.into_iter().map(argument).collect(),
        conditions: conditions.into_iter().map(|it| it["where ".len()..].into()).collect(),
        layout: None,
    };
    Space::parse(&lines).unwrap()
}

fn descriptions(lines: &str, size: i64) -> Vec<String> {
    let space = space(lines);
    let trees = space.costly_designs().into_iter().filter_map(|it| space.designed(&it, size));
    trees.map(|tree| space.describe(&tree).to_string()).collect()
}

#[test]
fn every_design_and_every_edit_gives_a_legal_input_of_its_size() {
    let mut rng = Rng::with_seed(0);
    for lines in [
        "n = int(1..10^5); a = list(int(-10^18..10^18), len=n, distinct); k = int(1..n)",
        "s = list(str('ab', len=1..30), len=1..10^5, distinct)",
        "n = int(2..10^5); m = int(n-1..10^5); e = graph(n, edges=m, weight=int(1..9), connected, acyclic)",
        "g = grid('#.', rows=3..500, cols=3..500, counts={'S': 1})",
        "n = int(1..10^5); q = list(oneof(tuple(1, l=int(1..n), r=int(l..n)), tuple(2, int(1..n))), len=1..10^5)",
        "t = list(tuple(n=int(1..900), a=list(int(0..9), len=n)), len=1..50); where sum(t.n) <= 900",
        "t = binary_tree(int(1..10^6), len=1..10^4, search); s = brackets('()', len=2..10^4)",
    ] {
        let space = space(lines);
        let mut designs = space.costly_designs();
        designs.extend(
            (0..20).map(|_| designs[0].edited(&mut rng).edited(&mut rng)).collect::<Vec<_>>(),
        );
        let first = space.designed(&designs[0], 40).unwrap();
        assert!(first.size() >= 40, "{lines}: {first:?}");
        let trees: Vec<_> = designs.iter().filter_map(|it| space.designed(it, 40)).collect();
        assert!(trees.len() * 10 >= designs.len() * 8, "{lines}");
        for tree in trees {
            assert_eq!(space.check_values(space.values(&tree)), Ok(()), "{lines}");
        }
    }
}

#[test]
fn the_presets_have_the_shapes_that_hurt() {
    let has = |lines, wanted: &[&str]| {
        let all = descriptions(lines, 1000);
        assert!(wanted.iter().all(|it| all.iter().any(|own| own.contains(it))), "{all:#?}");
    };
    let orders =
        ["1,000 values, all 8", "ascending", "descending", "0 and 8 in turn", "3 different"];
    has("a = list(int(0..8), len=1..10^5)", &orders);
    has("n = int(2..10^5); e = tree(n)", &["n = 1000; e: a path of 999 edges", "a star"]);
    has(
        "n = int(1..10^5); q = list(tuple(l=int(1..n), r=int(l..n)), len=1..10^5)",
        &["all [1,1000]"],
    );
    has(
        "s = int(2..99); t = int(1..s-1); a = list(int(1..10^6), len=1..10^5)",
        &["s = 99; t = 1; a: 1,000 values, ascending"],
    );
}

#[test]
fn where_the_limit_on_values_binds_each_length_gets_its_turn() {
    let book = space("book = list(str('0-9', len=1..20), len=1..10^6, distinct)");
    let designs = book.costly_designs();
    assert!(book.is_capped(&designs[0]) && book.largest_size(&designs[0]) > 600_000);

    let tests = "t = list(tuple(n=int(1..900), a=list(int(0..9), len=n)), len=1..300); where sum(t.n) <= 900";
    let tests = space(tests);
    let lengths = |design| tests.designed(design, 900).unwrap().item(0).len();
    assert_eq!(lengths(&tests.costly_designs()[0]), 1);
}

#[test]
fn a_bound_on_the_total_length_gives_many_short_strings_and_one_long_one() {
    let words = "n = int(1..5000); w = list(str('a-z', len=1..5000), len=n, distinct)";
    let words = space(&format!("{words}; where sum(len(w)) <= 5000"));
    let lengths = |design| {
        let tree = words.designed(design, words.largest_size(design)).unwrap();
        (tree.item(1).len(), tree.item(1).item(0).len())
    };
    let designs = words.costly_designs();
    assert_eq!(Vec::from_iter(designs[..2].iter().map(lengths)), [(1666, 3), (1, 5000)]);
    // A small input has the shape of the largest, though it would have room for more.
    assert_eq!(words.designed(&designs[1], 50).unwrap().item(1).len(), 1);
}

#[test]
fn a_length_that_stops_early_changes_the_growth() {
    let space = space("a = list(int(0..9), len=1..10^5); b = list(int(0..9), len=1..300)");
    let design = &space.costly_designs()[0];
    assert_eq!([100, 300].map(|size| space.grows_alike_beyond(design, size)), [false, true]);
}

#[test]
fn a_lone_number_grows_with_the_size() {
    let space = space("n = int(1..10^12)");
    let design = &space.costly_designs()[0];
    assert_eq!(space.largest_size(design), 1_000_000_000_000);
    assert_eq!(space.describe(&space.designed(design, 500).unwrap()).to_string(), "n = 500");
}
