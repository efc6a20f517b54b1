use super::{from_texts, summary, texts};
use crate::infer::Inference;

fn class(statement: &str, case: &str) -> Inference {
    from_texts(statement, texts(&[case]), Some(&[])).unwrap()
}

#[test]
fn each_method_gets_the_bounds_of_its_own_parameters() {
    let statement = "Shelf(int n) makes n places.\nvoid put(int place, int weight) fills one.\nint take() empties the last.\n\
        Constraints:\n1 <= n <= 50\n0 <= place < n\n1 <= weight <= 10^4\nAt most 2 * 10^3 calls will be made to put and take.";
    let inference = class(statement, "[\"Shelf\",\"put\",\"put\",\"take\"]\n[[3],[0,9],[2,1],[]]");
    assert_eq!(
        summary(&inference.lines),
        [
            "n = int(1..50)",
            "calls = calls('Shelf', oneof(tuple('put', place=int(0..n-1), weight=int(1..10000)), tuple('take')), len=1..2000)"
        ]
    );
    assert_eq!(inference.unread, []);
}

#[test]
fn promises_about_the_order_of_calls_are_kept_or_named() {
    let statement = "void push(int t) adds one.\nConstraints:\n1 <= t <= 99\n\
        The values of t are strictly increasing.\npop and top are always called on a non-empty pile.\n\
        It is guaranteed that no two calls of top are adjacent.";
    let inference =
        class(statement, "[\"Pile\",\"push\",\"top\",\"push\",\"pop\"]\n[[],[1],[],[5],[]]");
    let calls = &summary(&inference.lines)[0];
    assert!(calls.ends_with("adds=['push'], removes=['pop'], reads=['top'], rising=t)"), "{calls}");
    assert_eq!(
        Vec::from_iter(inference.unread()),
        ["It is guaranteed that no two calls of top are adjacent."]
    );
}

#[test]
fn a_call_stays_within_the_constructor_s_grid_and_a_method_with_no_example_is_named() {
    let statement = "Map(int[][] grid) keeps it.\nint at(int col) reads it.\nvoid wipe() clears it.\nConstraints:\n\
        n == grid[i].length\n1 <= grid.length, n <= 20\n0 <= grid[i][j] <= 9\n0 <= col < n";
    let inference = class(statement, "[\"Map\",\"at\"]\n[[[[1,2,3],[4,5,6]]],[2]]");
    let calls = &summary(&inference.lines)[1];
    assert!(calls.contains("where=col+1 <= min(len(grid))"), "{calls}");
    assert!(
        inference.assumptions().iter().any(|it| it.to_string().contains("no example calls wipe"))
    );
}
