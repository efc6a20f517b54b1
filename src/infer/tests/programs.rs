use super::{assert_reads, program, summary, texts};
use crate::infer::from_texts;
use crate::message::infer;

#[test]
fn baekjoon_prose_with_a_graph() {
    let statement = "입력\n첫째 줄에 섬의 개수 N(2 ≤ N ≤ 1,000)과 다리의 개수 M(1 ≤ M ≤ 5,000)이 주어진다. \
        다음 M개의 줄에는 다리가 잇는 두 섬의 번호와 통행료가 주어진다. 통행료는 300보다 작거나 같은 자연수이다. \
        모든 섬은 연결되어 있다.\n출력\n답을 출력한다.";
    assert_reads(
        &program(statement, &["4 4\n1 2 70\n2 3 15\n3 4 200\n4 1 9"]),
        &[
            "N = int(2..1000)",
            "M = int(1..5000)",
            "rows = graph(N, edges=M, weight=int(1..300), connected)",
            "N M / rows",
        ],
    );
}

#[test]
fn the_statement_tells_which_of_two_equal_values_counts() {
    let statement = "입력\n첫째 줄에 W와 H가 주어진다. (1 ≤ W ≤ 20, 2 ≤ H ≤ 30) \
        다음 H개의 줄에 W개의 문자로 지도가 주어진다. 'S'는 한 번만 나온다.";
    assert_reads(
        &program(statement, &["3 3\n.#.\nS..\n##."]),
        &[
            "W = int(1..20)",
            "H = int(2..30)",
            "rows = grid('#.S', rows=H, cols=W, counts={'S': 1})",
            "W H / rows...",
        ],
    );
}

#[test]
fn atcoder_format_block() {
    let statement = "Constraints\n2 \\leq N \\leq 2 \\times 10^5\n1 \\leq Q \\leq 100\n|A_i| \\leq 10^9\n\
        1 \\leq L_i \\leq R_i \\leq N\nAll values in input are integers.\nInput\nN Q\nA_1 A_2 \\ldots A_N\nL_1 R_1\n\\vdots\nL_Q R_Q\nOutput";
    assert_reads(
        &program(statement, &["2 2\n-5 7\n1 2\n2 2"]),
        &[
            "N = int(2..2*10^5)",
            "Q = int(1..100)",
            "A = list(int(-10^9..10^9), len=N)",
            "rows = list(tuple(L=int(1..N), R=int(L..N)), len=Q)",
            "N Q / A / rows",
        ],
    );
}

#[test]
fn a_browser_paste_with_a_line_for_each_exponent_and_index() {
    let statement = "Constraints\n1≤N≤10 \n5\n \n0≤A \ni\n\u{200b}\n ≤10 \n9\n \nInput\nThe line has N, and the next has N integers A_i.";
    assert_reads(
        &program(statement, &["3\n4 4 0"]),
        &["N = int(1..10^5)", "A = list(int(0..10^9), len=N)", "N / A"],
    );
}

#[test]
fn codeforces_tests_with_a_bound_on_their_sum() {
    let statement = "Input\nThe first line has an integer $t$ ($1 \\le t \\le 10^4$), the number of test cases.\n\
        Each begins with two integers $n$ and $k$ ($1 \\le k \\le n \\le 50\\,000$). \
        Then comes a string $s$ of $n$ lowercase letters.\n\
        The sum of $n$ over all test cases does not exceed $10^5$.\nOutput\nIf several answers exist, print any of them.";
    let inference = program(statement, &["2\n3 1\nabc\n5 5\nhello"]);
    assert_reads(
        &inference,
        &[
            "t = int(1..10000)",
            "tests = list(tuple(n=int(1..50000), k=int(1..n), s=str('a-z', len=n), layout='n k; s'), len=t)",
            "where sum(tests.n) <= 10^5",
            "t / tests",
        ],
    );
    assert_eq!(
        inference.several_answers.as_deref(),
        Some("If several answers exist, print any of them.")
    );
}

#[test]
fn tests_whose_first_is_so_small_that_many_layouts_fit_it() {
    let statement = "Input\nThe first line has the number of test cases $t$ ($1 \\le t \\le 9$). \
        Each has integers $n$, $p$ and $q$ ($1 \\le p, q \\le n \\le 20$), \
        a line of $p$ integers $a_i$, and a line of $q$ integers $b_i$ ($0 \\le a_i, b_i \\le 99$).";
    let lines = summary(&program(statement, &["2\n2 1 1\n1\n2\n6 3 2\n7 7 5\n9 9"]).lines);
    assert!(lines[1].ends_with("len=q), layout='n p q; a; b'), len=t)"), "{lines:?}");
}

#[test]
fn kattis_words_and_a_tolerance() {
    let statement = "Input\nThe first line has an even integer $n$, which is at least $2$ and at most $40$. \
        Then follow $n$ lines. Each weight is a positive integer less than $1\\,000$.\n\
        Output\nYour answer may have an absolute error of $10^{-6}$.";
    let inference = program(statement, &["4\n500\n20\n500\n7"]);
    assert_reads(
        &inference,
        &["n = int(2..40, step=2)", "values = list(int(1..999), len=n)", "n / values..."],
    );
    assert_eq!((inference.tolerance, inference.several_answers), (Some(1e-6), None));
}

#[test]
fn kinds_of_query() {
    let statement = "입력\n첫째 줄에 N과 쿼리의 수 Q가 주어진다. (1 ≤ N, Q ≤ 500) 다음 Q개의 줄에 쿼리가 주어진다.\n\
        1 p v : p번째 값을 바꾼다. (1 ≤ p ≤ N, 0 ≤ v ≤ 99)\n2 x : 값을 묻는다. (1 ≤ x ≤ N)";
    let lines = summary(&program(statement, &["5 3\n1 2 40\n2 2\n2 5"]).lines);
    assert_eq!(
        lines[2],
        "queries = list(oneof(tuple(1, p=int(1..N), v=int(0..99)), tuple(2, x=int(1..N))), len=Q)"
    );
}

#[test]
fn a_power_of_three() {
    let inference =
        program("입력\n첫째 줄에 N(3 ≤ N ≤ 100)이 주어진다. N은 3의 거듭제곱이다.", &["9"]);
    assert_reads(&inference, &["N = choice(3, 9, 27, 81)", "N"]);
}

#[test]
fn a_number_too_long_for_64_bits_is_a_string() {
    let inference = program("Input\nOne integer $n$ ($1 \\le n \\le 10^{50}$).", &["123", "98765"]);
    assert_reads(
        &inference,
        &["n = str('0-9', len=1..50, no_leading_zero)", "where n != '0'", "n"],
    );
}

#[test]
fn layouts_from_the_examples_alone() {
    let layout = |cases: &[&str]| program("", cases).lines.layout.unwrap().replace('\n', " / ");
    assert_eq!(layout(&["3\n7 9 8", "2\n5 4"]), "n / values");
    assert_eq!(layout(&["2 3\n101\n011", "3 4\n1101\n0110\n1000"]), "n a / rows...");
    assert_eq!(layout(&["41 22\n33 44\n0 0", "55 66\n0 0"]), "rows / '0 0'");
    assert_eq!(layout(&["41 22\n33 44\n15 17", "55 66"]), "rows");
    let tests = summary(&program("", &["3\n2\n10 11\n4\n12 11 13 19\n1\n15"]).lines);
    assert!(
        tests[1].contains("values=list(int(1..19), len=m")
            && tests[1].contains("layout='m; values'"),
        "{tests:?}"
    );
}

#[test]
fn a_tree_from_the_examples_alone() {
    let lines = summary(&program("", &["5\n2 1\n1 3\n4 3\n3 5", "4\n1 2\n3 2\n4 2"]).lines);
    assert_eq!(lines, ["n = int(1..5)", "rows = tree(n)", "n / rows"]);
}

#[test]
fn two_values_that_could_both_count_are_kept_equal() {
    let lines = summary(&program("", &["3 3\n70 90 80", "2 2\n50 40"]).lines);
    assert_eq!(lines[1], "a = int(n)");
}

#[test]
fn says_why_there_is_nothing_to_infer() {
    assert_eq!(from_texts("", Vec::new(), None).unwrap_err(), infer::no_cases());
    assert_eq!(from_texts("", texts(&[""]), None).unwrap_err(), infer::no_input());
    let unlike = from_texts("", texts(&["1", "[1]"]), Some(&[]));
    assert_eq!(unlike.unwrap_err(), infer::no_common_shape());
}

#[test]
fn a_name_that_a_later_line_uses_again() {
    let statement = "Input\nThe first line has integers $n$ and $m$ ($2 \\le n, m \\le 50$). \
        The second has $n$ integers $a_i$ ($100 \\le a_i \\le 900$).\n\
        The next $m$ lines contain integers $a$ and $b$ ($1 \\le a \\le b \\le n$).";
    assert_reads(
        &program(statement, &["3 2\n500 120 500\n1 3\n2 2"]),
        &[
            "n = int(2..50)",
            "m = int(2..50)",
            "a = list(int(100..900), len=n)",
            "rows = list(tuple(a2=int(1..n), b=int(a2..n)), len=m)",
            "n m / a / rows",
        ],
    );
}

#[test]
fn items_that_differ_from_one_value() {
    let statement = "Constraints\n2 \\leq N \\leq 9\n1 \\leq X \\leq 20\n1 \\leq A_i \\leq 20\nA_i \\neq X\n\
        Input\nN X\nA_1 \\ldots A_N";
    let inference = program(statement, &["3 7\n9 9 2"]);
    let expected = "A = list(oneof(int(1..min(20, X-1)), int(max(1, X+1)..20)), len=N)";
    assert_eq!((&*summary(&inference.lines)[2], inference.gaps()), (expected, Vec::new()));
}

#[test]
fn bounds_in_words_that_need_more_than_a_number() {
    let kind_of_items = |sentence: &str| {
        let statement = format!(
            "입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 수가 주어진다. {sentence}"
        );
        summary(&program(&statement, &["3\n40 7 40"]).lines).remove(1)
    };
    for (sentence, range) in [
        ("각 수의 절댓값은 500을 넘지 않는다.", "-500..500"),
        ("각 수는 백만보다 작거나 같은 자연수이다.", "1..10^6"),
        ("각 금액은 5원부터 800원까지 있다.", "5..800"),
    ] {
        assert_eq!(kind_of_items(sentence), format!("values = list(int({range}), len=N)"));
    }
}

#[test]
fn a_number_whose_length_is_bounded_is_a_string_of_digits() {
    let inference =
        program("입력\n첫째 줄에 5진수가 주어진다. 수의 길이는 300을 넘지 않는다.", &["4021"]);
    assert_reads(&inference, &["s = str('0-4', len=1..300, no_leading_zero)", "s"]);
}

#[test]
fn a_wall_around_a_map() {
    let statement = "Input\nThe first line has integers $r$ and $c$ ($3 \\le r, c \\le 9$). \
        The next $r$ lines have $c$ characters each. The map is always surrounded by rock.";
    let inference = program(statement, &["4 5\n#####\n#..##\n#.#.#\n#####"]);
    assert_eq!(summary(&inference.lines)[2], "rows = grid('#.', rows=r, cols=c, border='#')");
    assert_eq!(inference.gaps(), []);
}

#[test]
fn edges_with_a_length_and_a_kind() {
    let statement = "Input\nThe first line has integers $n$ and $m$ ($2 \\le n, m \\le 30$). The next \
        $m$ lines have the integers $u$, $v$, $d$ and $t$ of a road ($1 \\le u, v \\le n$, \
        $1 \\le d \\le 500$), with $t = 1$ for a toll and $t = 2$ for none.";
    assert_eq!(
        summary(&program(statement, &["4 2\n1 3 70 2\n4 2 9 1"]).lines)[2],
        "rows = graph(n, edges=m, parts=tuple(d=int(1..500), t=int(1..2)))"
    );
}

#[test]
fn cards_keep_the_values_of_the_examples() {
    let statement = "Input\nThe first line has an integer $n$ ($1 \\le n \\le 9$). The next $n$ lines name cards.";
    let lines = summary(&program(statement, &["3\n10H\nKS\n7D"]).lines);
    assert_eq!(lines[1], "rows = list(choice('10H', '7D', 'KS'), len=n)");
}

#[test]
fn an_order_that_only_the_story_hints_at_is_relaxed() {
    let statement = "문제\n정렬된 두 줄을 하나로 합친다.\n입력\n첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. \
        둘째 줄에 N개의 수가 주어진다. 각 수는 99 이하의 자연수이다.";
    let inference = program(statement, &["3\n20 20 70"]);
    assert_eq!(summary(&inference.lines)[1], "values = list(int(1..99), len=N, sorted)");
    assert_eq!(summary(&inference.relaxed[0].lines)[1], "values = list(int(1..99), len=N)");
}

#[test]
fn a_row_that_numbers_two_things_has_two_different_ones() {
    let statement = "입력\n첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 50) 다음 M개의 줄에 비교한 두 상자의 번호가 주어진다.";
    let lines = summary(&program(statement, &["5 3\n1 5\n4 2\n3 4"]).lines);
    assert!(lines[2].contains("where=a != b"), "{lines:?}");
}

#[test]
fn a_row_whose_names_have_no_commas() {
    let statement = "입력\n첫째 줄에 N, M이 주어진다. (2 ≤ N, M ≤ 50) 다음 M개의 줄에 도로가 P Q W 세 정수로 주어진다. \
        (1 ≤ W ≤ 900)";
    let lines = summary(&program(statement, &["4 2\n1 4 2\n3 2 1"]).lines);
    assert_eq!(lines[2], "rows = graph(N, edges=M, weight=int(1..900))");
}
