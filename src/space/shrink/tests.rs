use std::ops::ControlFlow::{Break, Continue};

use fastrand::Rng;

use super::*;
use crate::space::Scale;
use crate::space::tests::{COUNTED, LARGE, space};

fn ints(tree: &ChoiceTree) -> Vec<i64> {
    tree.iter().map(ChoiceTree::int).collect()
}

fn rows(tree: &ChoiceTree) -> Vec<Vec<i64>> {
    tree.iter().map(ints).collect()
}

fn shown(space: &Space, tree: &ChoiceTree) -> String {
    let values: Vec<_> = space.values(tree).iter().map(|value| value.to_string()).collect();
    values.iter().map(|value| value.replace(' ', "")).collect::<Vec<_>>().join(" ")
}

/// Shrinks a failure from each of many seeds.
#[track_caller]
fn assert_minimum(text: &str, fails: impl Fn(&[ChoiceTree]) -> bool, minimum: &str) {
    assert_minimum_with_seeds(10, text, fails, minimum);
}

/// Few seeds keep a test quick where the simplest inputs are slow to list.
#[track_caller]
fn assert_minimum_with_seeds(
    seeds: u64,
    text: &str,
    fails: impl Fn(&[ChoiceTree]) -> bool,
    minimum: &str,
) {
    let space = space(text);
    for seed in 0..seeds {
        let mut rng = Rng::with_seed(seed);
        let mut drawn = (0..20_000).filter_map(|_| space.random(&mut rng, Scale::UpTo(60)));
        let start = drawn.find(|tree| fails(&tree.items())).expect("some input fails");
        let end = space.shrink(start, &mut |batch| {
            for tree in batch {
                assert_eq!(space.check_values(space.values(tree)), Ok(()));
            }
            Continue(batch.iter().position(|tree| fails(&tree.items())))
        });
        assert_eq!(shown(&space, &end), minimum, "seed {seed}");
    }
}

#[test]
fn a_loop_that_misses_the_last_item() {
    let fails = |input: &[ChoiceTree]| {
        let a = ints(&input[1]);
        a[..a.len() - 1].iter().max() != a.iter().max()
    };
    assert_minimum("n = int(2..1000); a = list(int(-10^9..10^9), len=n)", fails, "2 [0,1]");
}

#[test]
fn a_sum_that_overflows() {
    let fails = |input: &[ChoiceTree]| ints(&input[0]).iter().sum::<i64>() > i32::MAX.into();
    assert_minimum("a = list(int(0..10^9), len=1..50)", fails, "[147483648,1000000000,1000000000]");
}

#[test]
fn a_product_that_overflows() {
    let fails = |input: &[ChoiceTree]| input[0].int() * input[1].int() > i32::MAX.into();
    assert_minimum("a = int(1..10^9); b = int(1..10^9)", fails, "3 715827883");
}

#[test]
fn a_tie_between_large_values() {
    let fails = |input: &[ChoiceTree]| {
        let a = ints(&input[0]);
        a.iter().filter(|&item| *item >= 1234 && Some(item) == a.iter().max()).count() > 1
    };
    assert_minimum("a = list(int(0..10^6), len=1..50)", fails, "[1234,1234]");
}

#[test]
fn an_empty_list_among_others() {
    let fails = |input: &[ChoiceTree]| rows(&input[0]).iter().skip(1).any(Vec::is_empty);
    assert_minimum("a = list(list(int(1..99), len=0..9), len=1..9)", fails, "[[],[]]");
}

#[test]
fn lists_of_one_length_and_an_index_into_them() {
    let text =
        "n = int(1..50); a = list(int(0..99), len=n); b = list(int(0..99), len=n); k = int(1..n)";
    let fails = |input: &[ChoiceTree]| {
        let at = input[3].int() as usize - 1;
        ints(&input[1])[at] >= 40 && ints(&input[2])[at] >= 70
    };
    assert_minimum(text, fails, "1 [40] [70] 1");
}

#[test]
fn a_greedy_that_takes_the_direct_edge() {
    let text = "n = int(2..12); m = int(1..n*(n-1)/2); g = graph(n, edges=m, weight=int(1..99))";
    let fails = |input: &[ChoiceTree]| {
        let edges = rows(&input[2]);
        let weight = |from, to| {
            edges
                .iter()
                .find(|edge| edge[..2] == [from, to] || edge[..2] == [to, from])
                .map(|edge| edge[2])
        };
        let is_shorter =
            |edge: &[i64], via| Some(weight(edge[0], via)? + weight(via, edge[1])? < edge[2]);
        edges.iter().any(|edge| (1..=input[0].int()).any(|via| is_shorter(edge, via) == Some(true)))
    };
    assert_minimum(text, fails, "3 3 [[1,2,1],[1,3,1],[2,3,3]]");
}

#[test]
fn a_tree_with_a_vertex_of_five_neighbours() {
    let fails = |input: &[ChoiceTree]| {
        let ends = rows(&input[1]).concat();
        ends.iter().any(|vertex| ends.iter().filter(|&end| end == vertex).count() >= 5)
    };
    assert_minimum("n = int(1..60); t = tree(n)", fails, "6 [[1,2],[1,3],[1,4],[1,5],[1,6]]");
}

#[test]
fn a_grid_with_a_large_cell_below_another() {
    let fails = |input: &[ChoiceTree]| {
        let is_met = |two: &[Vec<i64>]| two[0].iter().zip(&two[1]).any(|(&a, &b)| a > 50 && b > 80);
        rows(&input[2]).windows(2).any(is_met)
    };
    let text = "r = int(1..9); c = int(1..9); g = grid(int(0..99), rows=r, cols=c)";
    assert_minimum(text, fails, "2 1 [[51],[81]]");
}

#[test]
fn a_list_with_a_sum() {
    let fails = |input: &[ChoiceTree]| ints(&input[1])[2] >= 3 && ints(&input[1])[6] >= 2;
    let text = "n = int(1..30); a = list(int(0..n), len=11, sum=n)";
    assert_minimum(text, fails, "5 [0,0,3,0,0,0,2,0,0,0,0]");
}

#[test]
fn a_permutation_that_falls_six_times() {
    let fails = |input: &[ChoiceTree]| {
        let p = ints(&input[1]);
        let mut longest = Vec::new();
        for value in &p {
            let before = p.iter().zip(&longest).filter(|(earlier, _)| *earlier > value);
            longest.push(1 + before.map(|(_, length)| *length).max().unwrap_or(0));
        }
        longest.contains(&7)
    };
    assert_minimum("n = int(1..60); p = perm(n)", fails, "7 [7,6,5,4,3,2,1]");
}

#[test]
fn a_run_between_other_letters() {
    let fails = |input: &[ChoiceTree]| {
        let text: String =
            ints(&input[0]).iter().map(|&at| if at == 0 { 'A' } else { 'x' }).collect();
        text.trim_matches('A').contains("AAAA")
    };
    assert_minimum("s = str('A-Z', len=1..40)", fails, "\"BAAAAB\"");
}

#[test]
fn one_of_several_tests_in_an_input() {
    let fails = |input: &[ChoiceTree]| {
        input[0].iter().any(|test| rows(&test.items()[1]).concat().contains(&77))
    };
    let text = "t = list(tuple(n=int(1..6), grid(int(0..99), n, n)), len=1..5)";
    assert_minimum(text, fails, "[[1,[[77]]]]");
}

#[test]
fn a_test_with_conditions_and_a_later_name() {
    let text = "t = list(tuple(k=int(1..n), n=int(2..50), a=list(int(0..99), len=n), where=n % 2 == 0), \
                len=1..9); where = sum(t.n) <= 60";
    let fails = |input: &[ChoiceTree]| {
        input[0]
            .items()
            .iter()
            .any(|test| ints(&test.items()[2]).iter().filter(|&&it| it > 50).count() > 2)
    };
    assert_minimum(text, fails, "[[1,4,[0,51,51,51]]]");
}

#[test]
fn a_pick_follows_its_item() {
    let text =
        "ids = list(str('a-z', len=1..9), len=1..20, distinct); r = list(pick(ids), len=1..20)";
    let fails = |input: &[ChoiceTree]| {
        let (ids, picks) = (input[0].items(), input[1].items());
        ids.len() > 3
            && picks.len() > 1
            && picks[0] == ids[3]
            && picks[1] == ids[1]
            && ids[3].size() > 2
    };
    assert_minimum(text, fails, r#"["a","b","c","aaa"] ["aaa","b"]"#);
}

#[test]
fn a_pop_after_a_large_push() {
    let text =
        "q = list(oneof(tuple('push', int(1..10^6)), tuple('pop'), tuple('size')), len=1..50)";
    let fails = |input: &[ChoiceTree]| {
        let is_large = |query: &ChoiceTree| query.item(1).item(1).int() > 777;
        input[0].items().windows(2).any(|two| is_large(&two[0]) && two[1].item(0).int() == 1)
    };
    assert_minimum(text, fails, r#"[["push",778],["pop"]]"#);
}

fn long_list() -> (Space, ChoiceTree) {
    let mut rng = Rng::with_seed(0);
    let mut items: Vec<_> = (0..100_000).map(|_| ChoiceTree::Int(rng.i64(1..500_000))).collect();
    (items[31_337], items[77_777]) = (ChoiceTree::Int(999_999), ChoiceTree::Int(-765_432));
    let tree = ChoiceTree::List(vec![ChoiceTree::Int(100_000), ChoiceTree::List(items)]);
    (space("n = int(1..10^5); a = list(int(-10^6..10^6), len=n)"), tree)
}

#[test]
fn a_long_list_takes_few_calls() {
    let (space, start) = long_list();
    let fails = |tree: &ChoiceTree| {
        let a = ints(&tree.items()[1]);
        a.iter().skip_while(|&&item| item < 900_000).any(|&item| item < -700_000)
    };
    let mut calls = 0;
    let end = space.shrink(start, &mut |batch| {
        calls += usize::from(!batch.is_empty());
        Continue(batch.iter().position(fails))
    });
    assert_eq!(shown(&space, &end), "2 [900000,-700001]");
    assert!(calls < 200, "{calls}");
}

#[test]
fn a_spent_budget_gives_the_best_so_far() {
    let (space, start) = long_list();
    let mut accepted = None;
    let end = space.shrink(start, &mut |batch| {
        if accepted.is_some() {
            return Break(());
        }
        accepted = batch.first().cloned();
        Continue(accepted.as_ref().map(|_| 0))
    });
    assert_eq!(Some(end), accepted);
}

/// A failure with no pattern leads the passes through edits that a real one seldom does.
#[test]
fn every_candidate_is_legal_and_simpler_whatever_fails() {
    let mut rng = Rng::with_seed(3);
    for text in COUNTED.iter().map(|(text, _)| text).chain(LARGE) {
        let space = space(text);
        for _ in 0..2 {
            let mut best = space.random(&mut rng, Scale::UpTo(30)).unwrap();
            let mut calls = if best.size() > 500 { 0..2 } else { 0..40 };
            let end = space.shrink(best.clone(), &mut |batch| {
                if calls.next().is_none() {
                    return Break(());
                }
                let failing = batch.iter().position(|_| rng.u8(..12) == 0);
                // As in a search, the candidates after the one that fails are not tried.
                for tree in &batch[..failing.map_or(batch.len(), |index| index + 1)] {
                    assert_eq!(space.check_values(space.values(tree)), Ok(()), "{text}");
                    assert!(tree.size().cmp(&best.size()).then(compare(tree, &best)).is_lt());
                }
                failing.inspect(|&index| best = batch[index].clone());
                Continue(failing)
            });
            assert_eq!(end, best);
        }
    }
}

#[test]
fn a_maze_keeps_its_border() {
    let fails = |input: &[ChoiceTree]| {
        let (wall, start) = (0, 2);
        rows(&input[2]).iter().any(|row| row.windows(2).any(|it| it[0] == start && it[1] != wall))
    };
    let text = "n = int(1..30); m = int(1..30); g = grid('.#', n, m, border='#', counts={'S': 1})";
    assert_minimum(text, fails, r#####"3 4 ["####","#S.#","####"]"#####);
}

#[test]
fn a_path_keeps_its_start_and_its_unequal_neighbours() {
    let fails = |input: &[ChoiceTree]| ints(&input[0]).iter().filter(|&&it| it == 0).count() > 2;
    let text = "s = str('/a-c', len=2..100, first='/', adjacent_differ)";
    assert_minimum(text, fails, r#""/a/a/""#);
}

#[test]
fn the_parts_of_an_edge() {
    let fails = |input: &[ChoiceTree]| {
        input[2].iter().any(|edge| matches!(ints(edge.item(2))[..], [5..=9, 1]))
    };
    let text = "n = int(2..50); m = int(1..n-1); \
                g = graph(n, edges=m, parts=tuple(d=int(1..9), c=choice('R', 'G')))";
    assert_minimum(text, fails, r#"2 1 [[1,2,5,"G"]]"#);
}

#[test]
fn a_sorted_set_that_leaves_out_one_value() {
    let fails = |input: &[ChoiceTree]| {
        let is_above = |item: &&ChoiceTree| item.item(1).int() > input[1].int();
        input[1].int() > 2 && input[3].iter().filter(is_above).count() > 1
    };
    let text = "N = int(2..100); X = int(1..N); M = int(1..N-1); \
                a = list(oneof(int(1..X-1), int(X+1..N)), len=M, sorted, distinct)";
    assert_minimum_with_seeds(2, text, fails, "5 3 2 [4,5]");
}

#[test]
fn items_that_never_name_their_own_place() {
    let fails = |input: &[ChoiceTree]| {
        let next = |at: i64| input[1].item(at as usize - 1).item(1).int();
        (1..=input[0].int()).any(|at| next(next(next(at))) == at)
    };
    let text = "n = int(2..100); a = list(oneof(int(1..i-1), int(i+1..n)), len=n, index=i)";
    assert_minimum(text, fails, "3 [2,3,1]");
}

#[test]
fn picks_from_a_later_list() {
    let fails = |input: &[ChoiceTree]| ints(&input[0]).windows(2).any(|it| it[0] > it[1] + 10);
    let text = "a = list(pick(b), len=1..len(b), distinct); b = list(int(1..999), len=1..50)";
    assert_minimum(text, fails, "[12,1] [1,12]");
}

#[test]
fn a_tree_whose_parents_are_below_their_children() {
    let fails = |input: &[ChoiceTree]| rows(&input[1]).iter().filter(|it| it[0] > 1).count() > 1;
    let text = "n = int(1..100); t = tree(n, ascending, rooted)";
    assert_minimum_with_seeds(2, text, fails, "4 [[1,2],[2,3],[2,4]]");
}
