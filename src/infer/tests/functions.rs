use super::{assert_reads, function, summary};

#[test]
fn programmers_chains_lengths_and_a_sum() {
    let statement = "제한사항\n1 ≤ coins ≤ 12\nboxes의 길이 = 4\n0 ≤ boxes의 원소 ≤ coins\nboxes의 원소 총합 = coins";
    let inference = function("coins boxes", statement, &["3\n[1,1,1,0]", "2\n[0,0,0,2]"]);
    assert_reads(
        &inference,
        &["coins = int(1..12)", "boxes = list(int(0..coins), len=4, sum=coins)"],
    );
    assert_eq!(inference.rules[0].text.to_string(), "1 <= coins <= 12");
    assert_eq!(inference.rules[0].sentence.as_deref(), Some("1 ≤ coins ≤ 12"));
    assert!(inference.assumptions().is_empty());
}

#[test]
fn programmers_prose() {
    let statement = "제한 사항\nword는 알파벳 대문자로만 이루어져 있습니다.\nword의 길이는 2 이상 30 이하입니다.\n\
        gains의 원소는 -500 이상 500 이하인 정수입니다.\ngains는 길이 1 이상, 100만 이하인 배열입니다.\n\
        k는 50 미만의 자연수입니다.";
    assert_reads(
        &function("word gains k", statement, &["\"HELLO\"\n[3,3,1]\n4"]),
        &[
            "word = str('A-Z', len=2..30)",
            "gains = list(int(-500..500), len=1..10^6)",
            "k = int(1..49)",
        ],
    );
}

#[test]
fn nouns_in_place_of_names() {
    let statement =
        "제한사항\n상자는 1개 이상 300개 이하입니다.\n각 상자의 무게는 5kg 이상 90kg 이하입니다.";
    assert_reads(
        &function("boxes", statement, &["[7,50,7]"]),
        &["boxes = list(int(5..90), len=1..300)"],
    );
}

#[test]
fn leetcode_aliases_rows_and_indices() {
    let statement = "Constraints:\nn == cost.length\n2 <= n <= 10^5\n1 <= cost[i] <= 10^9\n\
        All the values of cost are unique.\n1 <= trips.length <= 500\ntrips[i] = [from, to]\n0 <= from <= to < n";
    assert_reads(
        &function("cost trips", statement, &["[4,9,2]\n[[0,2],[1,1]]"]),
        &[
            "cost = list(int(1..10^9), len=2..10^5, distinct)",
            "trips = list(tuple(from=int(0..len(cost)-1), to=int(from..len(cost)-1)), len=1..500)",
        ],
    );
}

#[test]
fn a_paste_that_lost_its_exponents() {
    let statement = "Constraints:\n1 <= a.length <= 2 * 104\n-231 <= a[i] <= 231 - 1";
    let expected = ["a = list(int(-2147483648..2147483647), len=1..20000)"];
    assert_reads(&function("a", statement, &["[5,5,1]"]), &expected);
}

#[test]
fn a_length_that_bounds_its_own_items_becomes_a_size() {
    let statement =
        "Constraints:\nn == board.length == board[i].length\n1 <= n <= 8\n0 <= board[i][j] < n";
    assert_reads(
        &function("board", statement, &["[[0,1],[0,1]]", "[[1,2,0],[0,0,1],[2,2,2]]"]),
        &[
            "board_len = size(1..8)",
            "board = grid(int(0..board_len-1), rows=board_len, cols=board_len)",
        ],
    );
}

#[test]
fn a_grid_with_named_sides_and_two_cells_that_differ() {
    let statement = "제한사항\nfloor는 h x w 크기의 2차원 배열입니다.\n2 ≤ h, w ≤ 6\nfloor의 원소는 0 또는 1입니다.\n\
        1 ≤ a, b, c, d ≤ 2\n(a, b) ≠ (c, d)";
    let inference = function("floor a b c d", statement, &["[[0,1,0],[1,1,0]]\n1\n1\n1\n2"]);
    let lines = summary(&inference.lines);
    assert_eq!(lines[0], "floor = grid(int(0..1), rows=2..6, cols=2..6)");
    assert_eq!(lines[5], "where a != c or b != d");
}

#[test]
fn binary_search_trees() {
    let statement = "You are given the root of a binary search tree.\nConstraints:\n\
        The number of nodes in the tree is in the range [0, 50].\n-9 <= Node.val <= 9";
    let expected = ["root = binary_tree(int(-9..9), len=0..50, search)"];
    assert_reads(&function("root", statement, &["[2,1,4,null,null,3]"]), &expected);
}

#[test]
fn formatted_strings_take_names_from_an_earlier_list() {
    let cases = ["[\"ann\",\"bo\",\"cy\"]\n[\"ann 09:30\",\"cy 10:05\",\"ann 11:00\"]"];
    let lines = summary(&function("names log", "", &cases).lines);
    assert!(lines[0].ends_with("distinct)") || lines[0].contains("distinct,"), "{lines:?}");
    assert!(
        lines[1].contains("format('{} {:02}:{:02}', pick(names), int(9..11), int(0..59))"),
        "{lines:?}"
    );
}

#[test]
fn a_sentence_that_the_examples_break_is_not_understood() {
    let inference = function("n", "Constraints:\n1 <= n <= 5\nn is a perfect square.", &["9"]);
    assert_eq!(summary(&inference.lines), ["n = int(1..9)"]);
    assert_eq!(Vec::from_iter(inference.unread()), ["1 ≤ n ≤ 5", "n is a perfect square."]);
}

#[test]
fn without_a_statement_the_rules_of_the_examples_are_relaxed_later() {
    let inference = function("a", "", &["[1,20,35,70]", "[12,40,90]"]);
    let stages = inference.relaxed.iter().map(|stage| summary(&stage.lines).concat());
    assert_eq!(summary(&inference.lines), ["a = list(int(1..90), len=1..4, distinct, sorted)"]);
    assert_eq!(
        stages.collect::<Vec<_>>(),
        ["a = list(int(1..90), len=1..4)", "a = list(int(1..900), len=1..40)"]
    );
    let dropped: Vec<_> =
        inference.relaxed[0].dropped.iter().map(|it| it.text.to_string()).collect();
    assert_eq!(dropped, ["the items of a are distinct", "a is in ascending order"]);
}

#[test]
fn a_promise_about_the_answer_bounds_no_argument() {
    let statement = "Constraints:\n1 <= n <= 90\nThe answer is at most 2^31 - 1.";
    let inference = function("n k", statement, &["5\n3"]);
    assert_reads(&inference, &["n = int(1..90)", "k = int(1..n)"]);
    assert_eq!(inference.largest_answer, Some(i32::MAX.into()));
    let by_type = function("n", "The answer fits in a 64-bit integer.", &["5"]);
    assert_eq!(by_type.largest_answer, Some(i64::MAX.into()));
    assert_eq!(
        function("n", "The answer may not fit in a 32-bit integer.", &["5"]).largest_answer,
        None
    );
}

#[test]
fn a_value_that_equals_another_passes_its_bounds_on() {
    let statement = "제한사항\n1 ≤ n ≤ 70\nups의 길이 = downs의 길이 = n\n0 ≤ ups의 원소 ≤ 9\n0 ≤ downs의 원소 ≤ 9";
    assert_reads(
        &function("n ups downs", statement, &["3\n[1,0,1]\n[4,0,4]"]),
        &[
            "n = int(1..70)",
            "ups = list(int(0..9), len=n)",
            "downs = list(int(0..9), len=len(ups))",
        ],
    );
}

#[test]
fn a_number_from_a_list_and_the_first_letter_of_a_string() {
    let statement = "Constraints:\n1 <= a.length <= 9\n-5 <= a[i] <= 5\nkey exists in a.\n\
        2 <= tag.length <= 6\ntag consists of lowercase letters and '@'.\ntag starts with '@'.";
    assert_reads(
        &function("a key tag", statement, &["[3,-1,3]\n-1\n\"@go\""]),
        &[
            "a = list(int(-5..5), len=1..9)",
            "key = pick(a)",
            "tag = str('@a-z', len=2..6, first='@')",
        ],
    );
}

#[test]
fn words_of_one_length_that_are_distinct_stay_so() {
    let statement = "Constraints:\n1 <= words.length <= 9\n1 <= words[i].length <= 5\n\
        All words have the same length.\nwords consists of distinct strings of lowercase letters.";
    assert_reads(
        &function("words", statement, &["[\"cab\",\"abb\",\"dog\"]"]),
        &[
            "words_cols = size(1..5)",
            "words = list(str('a-z', len=words_cols), len=1..9, distinct)",
        ],
    );
}

#[test]
fn the_number_of_nodes_has_a_name() {
    let statement = "Given the root of a binary tree.\nConstraints:\nThe number of nodes in the tree is n.\n\
        2 <= n <= 70\n1 <= Node.val <= 9";
    let expected = ["root = binary_tree(int(1..9), len=2..70)"];
    assert_reads(&function("root", statement, &["[5,5,1,null,3]"]), &expected);
}

#[test]
fn any_names_of_parameters_can_be_written_to_the_settings() {
    let names = |parameters, statement, case| {
        let lines = super::read_back(&function(parameters, statement, &[case]));
        Vec::from_iter(lines.arguments.into_iter().map(|(name, _)| name)).join(" ")
    };
    assert_eq!(names("시간 n n layout 1,", "", "5\n4\n3\n2\n1"), "시간 n n2 layout2 a");
    let statement = "Constraints:\n1 <= a.length <= 9\n0 <= a[i] < a.length\n1 <= a_len <= 99";
    assert_eq!(names("a a_len", statement, "[1,0,2]\n50"), "a_len_ a a_len");
}
