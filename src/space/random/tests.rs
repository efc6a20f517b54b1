use fastrand::Rng;

use super::Budget;
use crate::space::tests::space;
use crate::space::{ChoiceTree, Scale};

/// How many of 1000 small inputs pass `test`.
fn per_mille(description: &str, test: impl Fn(&[ChoiceTree]) -> bool) -> usize {
    let (space, mut rng) = (space(description), Rng::with_seed(0));
    (0..1000).filter(|_| test(&space.random(&mut rng, Scale::UpTo(8)).unwrap().items())).count()
}

#[test]
fn extremes_and_ties_come_often() {
    let text = "a = int(1..10^9); b = int(1..10^9); c = list(int(1..10^9), len=3..10^5)";
    let is_most = |tree: &ChoiceTree| tree.int() == 1_000_000_000;
    assert!(per_mille(text, |it| it[..2].iter().chain(it[2].iter()).all(is_most)) > 40);
    let is_inner = |tree: &ChoiceTree| (1000..999_000_000).contains(&tree.int());
    assert!(per_mille(text, |it| is_inner(&it[0]) && it[0] == it[1]) > 5);
    assert!(per_mille(text, |it| it[2].len() <= 4) > 250);
}

#[test]
fn a_condition_does_not_pin_values_to_its_edge() {
    let text = "a = int(1..10^9); b = int(1..10^9); where = a < b";
    let neighbours = per_mille(text, |it| it[0].int() + 1 == it[1].int());
    assert!((50..600).contains(&neighbours), "{neighbours}");
}

#[test]
fn a_counted_cell_can_be_anywhere() {
    let text = "g = grid('.#', 3, 3, counts={'S': 1})";
    for (row, column) in [(0, 0), (1, 1), (2, 2)] {
        let hits = per_mille(text, |it| it[0].item(row).items()[column].int() == 2);
        assert!((70..160).contains(&hits), "{hits}");
    }
}

#[test]
fn a_counted_cell_can_be_anywhere_inside_a_border() {
    let text = "g = grid('.#', 4, 4, border='#', counts={'S': 1})";
    for (row, column) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
        let hits = per_mille(text, |it| it[0].item(row).items()[column].int() == 2);
        assert!((190..310).contains(&hits), "{hits}");
    }
}

#[test]
fn rules_on_places_do_not_keep_the_largest_input_short() {
    for text in [
        "g = grid('.#', 1..500, 1..5, border='#', counts={'S': 1})",
        "s = str('a-c', 1..500, first='a', last='a', adjacent_differ, counts={'S': 1})",
        "s = str('ab', 1..500, last='a', adjacent_differ)",
        "s = str('ab', 1..500, last='b', counts={'b': 3})",
    ] {
        let (space, mut rng) = (space(text), Rng::with_seed(0));
        for _ in 0..10 {
            let tree = space.random(&mut rng, Scale::Largest).expect(text);
            assert_eq!(tree.item(0).len(), 500, "{text}");
        }
    }
}

#[test]
fn the_largest_tests_use_up_their_sum() {
    let space = space(
        "t = list(tuple(n=int(1..20000), a=list(int(1..9), len=n)), len=1..1000); \
         where = sum(t.n) <= 20000",
    );
    let (mut rng, mut longest) = (Rng::with_seed(0), Vec::new());
    for _ in 0..6 {
        let tree = space.random(&mut rng, Scale::Largest).unwrap();
        let lengths = tree.item(0).iter().map(|test| test.item(0).int());
        assert_eq!((lengths.len(), lengths.clone().sum()), (1000, 20000));
        longest.extend(lengths.max());
    }
    assert!(longest.contains(&20) && longest.contains(&19001), "{longest:?}");
}

#[test]
fn bounds_that_allow_no_small_input_are_met() {
    let text = "n = int(1..10^5); k = int(100..n); a = list(bool, len=n)";
    assert_eq!(per_mille(text, |it| it[2].len() >= 100), 1000);
}

#[test]
fn an_impossible_sum_is_refused_after_little_work() {
    let tests = "t = list(tuple(n=int(1..2*10^5), a=list(int(1..9), len=n)), len=1..10^4)";
    for (text, words) in [
        (&*format!("{tests}; where = sum(t.n) > 10^10"), "`sum(t.n) > 10^10` holds"),
        ("w = list(str('ab', len=1..1000), len=1..9999); where = sum(len(w)) > 10^7", "holds"),
        ("n = int(10^5..10^6); a = list(int(1..9), len=n); where = sum(a) < n", "holds"),
        ("n = int(1..9); a = list(int(2), len=1..10^7, sum=2*n+1)", "has this sum"),
        ("a = list(int(1..10^9), len=10^5..10^7, distinct, sum=10^6)", "has this sum"),
    ] {
        let mut budget = Budget::OF_EXAMPLE;
        let error = space(text).example_within(&mut budget).unwrap_err();
        assert!(error.message.to_string().contains(words), "{error:?}");
        let work = Budget::OF_EXAMPLE.work_left - budget.work_left;
        assert!(work < 3_500_000, "{text}: {work}");
    }
}

#[test]
fn a_sum_that_needs_a_long_list_is_met() {
    let space = space("a = list(int(0..1), len=1..10^6); where = sum(a) >= 450000");
    assert_eq!(space.example().unwrap().item(0).len(), 450_000);
}
