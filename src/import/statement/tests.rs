use std::time::Duration;

use super::*;
use crate::import::Imported;
use crate::model::{MB, Platform, Style};

pub(super) fn try_read(text: &str) -> Found {
    read(&Source::of_bytes(Message::verbatim("paste"), text.into()))
}

#[track_caller]
pub(super) fn gives(text: &str, expected: &[(&str, &str)]) -> Imported {
    let imported = try_read(text).unwrap().expect("examples");
    let shown = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end_matches('\n').to_owned();
    let cases =
        imported.cases.iter().map(|it| (shown(&it.input), shown(it.output.as_ref().unwrap())));
    let expected: Vec<_> = expected.iter().map(|&(a, b)| (a.to_owned(), b.to_owned())).collect();
    assert_eq!(cases.collect::<Vec<_>>(), expected, "{text}");
    imported
}

#[track_caller]
fn refuses(text: &str, part: &str) {
    let message = try_read(text).unwrap_err().to_string();
    assert!(message.contains(part), "{message}");
}

#[test]
fn a_table_reads_the_same_in_every_form() {
    for text in [
        "입출력 예\nword\tcuts\tresult\n\"a b\"\t[1, 2]\t3\n\n\"c\"\t[]\t0\n입출력 예 설명\n없습니다.\n",
        "word cuts result\n“a b” [1,\n 2] 3\n&quot;c&quot; [] 0\n입출력 예 설명\n",
        "title,,\nword,cuts,result\na b,\"[1, 2]\",3\n,,\nc,[],0\n",
        "word\tcuts\tresult\n\"\"\"a b\"\"\"\t[1,2]\t3\nc\t[]\t0\n",
        "| key | use |\n|-|-|\n| a | 1 |\n\n| word | cuts | result |\n|-|-|-|\n| `\"a b\"` | [1,<br>2] | 3 |\n| c | [] | 0 |\n",
        "<table><tr><th>word<th>cuts<th>result<tr><td><q>a b</q><td><code>[1,<br>2]</code><td>3</table>\
         <table><tr><th>word<th>cuts<th>result<tr><td>&quot;c&quot;<td>[]<td>0</table>\
         <h5>입출력 예 설명</h5><table><tr><th>word<th>cuts<th>result<tr><td>d<td>[]<td>가나</table>",
    ] {
        let imported = gives(text, &[("\"a b\"\n[1,2]", "3"), ("\"c\"\n[]", "0")]);
        assert_eq!(imported.parameters, ["word", "cuts"]);
        assert_eq!(imported.style, Some(Style::Function));
    }
}

#[test]
fn a_column_decides_what_its_unquoted_cells_are() {
    gives("s\tresult\n0123\t1,500\n45\t7\n", &[("\"0123\"", "1500"), ("\"45\"", "7")]);
    gives("s\tresult\n(())\tTRUE\n[]\tfalse\n", &[("\"(())\"", "true"), ("\"[]\"", "false")]);
    gives("s\tresult\n[ann, bo]\t−1\n[12]\t0\n", &[(r#"["ann","bo"]"#, "-1"), (r#"["12"]"#, "0")]);
    gives("|s|result|\n|-|-|\n|\"a*b*<i>\"|\"x  y\"|\n", &[("\"a*b*<i>\"", "\"x  y\"")]);
}

#[test]
fn tables_with_other_headers_count_under_a_title() {
    assert_eq!(gives("입출력 예제\n개수(n)\t시간\n1\t2\n", &[("1", "2")]).parameters, ["n"]);
    let sideways = "매개변수\t값\na\t1\nb\t2\n출력\t3\n매개변수\t값\na\t4\nb\t5\n출력\t9\n";
    assert_eq!(gives(sideways, &[("1\n2", "3"), ("4\n5", "9")]).parameters, ["a", "b"]);
    assert_eq!(try_read("key\tuse\n1\t2\n\nreturn answer\n3 4\n").unwrap(), None);
}

#[test]
fn spreadsheets_give_the_same_or_say_why_not() {
    gives("\"a\"\t\"result\"\n\"[1]\"\t\"５６\"\n", &[("[1]", "56")]);
    let notes = gives("a\tresult\n1\tn/a\n2\t3\n", &[("1", "\"n/a\""), ("2", "\"3\"")]).notes;
    assert!(notes[0].to_string().starts_with("line 3: `3` is read as a string"), "{notes:?}");
    refuses("result,a\n1,2\n", "`result` is not the last column");
    refuses("a;result\n1;5.600\n", "line 2: the point in `5.600`");
}

#[test]
fn whole_programs_can_be_in_a_table_or_have_no_input() {
    assert_eq!(gives("|입력|출력|\n|-|-|\n|2<br/>4 5|9|\n", &[("2\n4 5", "9")]).style, None);
    gives("출력\n인사한다.\n예제 출력 1\nHi\n", &[("", "Hi")]);
    refuses("2\n예제 출력 1\n3\n", "line 2: `예제 출력 1` has no input");
}

#[test]
fn a_doubtful_table_is_refused_with_its_line() {
    refuses("a\tb\tresult\n1\t2\t3\n4\t5\n", "line 3: the column `result` is missing");
    refuses("s result\n\"a\" 1\nb c 2\n", "line 3: `2` is a value more");
    refuses("a\tresult\n1\t2\n1,5\t3\n", "line 3, column `a`: `1,5` could be");
    refuses("a\tresult\n[1, 2\t2\n", "line 2, column `a`");
    refuses("a\tresult\n[1, 2, ..., 9]\t2\n", "line 2, column `a`");
    refuses("a\tresult\n1\t2\n1\t3\n", "example 2 has the input of example 1");
    refuses("# T\n\n|a|result|\n|-|-|\n|1|2|\n|3|\n", "line 6: the column `result`");
    refuses("# T\n\n<table>\n<tr><th>a<th>result\n\n<tr><td>1\n</table>\n", "line 6: the column");
}

#[test]
fn baekjoon_keeps_empty_lines_and_markup_in_its_data() {
    let text = "시간 제한\t메모리 제한\t제출\n0.5 초 (추가 시간 없음)\t128 MB\t9\n입력\n두 수\n예제 입력 1 복사\n<p>a</p>\n\n# b\n예제 출력 1 복사\n  *\n\nGood day, all.\n별을 찍는다.\n예제 입력 2 \n예제 출력 2 \n0\n출처\nx\n";
    let imported = gives(text, &[("<p>a</p>\n\n# b", "  *\n\nGood day, all."), ("", "0")]);
    assert_eq!(imported.time_limit, Some(Duration::from_millis(500)));
    assert!(imported.no_allowances);
    assert_eq!(
        (imported.memory_limit, imported.platform),
        (Some(128 * MB), Some(Platform::Baekjoon))
    );
    let html = "<html><title>7번: 합</title><h2>예제 입력 1 <button>복사</button></h2><pre>1 &lt; 2\n</pre><h2>예제 출력 1</h2><pre>Note\n</pre>";
    assert_eq!(gives(html, &[("1 < 2", "Note")]).title.unwrap(), "합");
    gives(
        "## 예제 입력 1\n\n```\n# #\n```\n## 예제 출력 1\n```\n2\n```\n```c\nint a;\n```\n",
        &[("# #", "2")],
    );
    refuses(
        "예제 입력 1\n1\n예제 입력 2\n2\n예제 출력 2\n3\n",
        "line 1: `예제 입력 1` has no output",
    );
}

#[test]
fn atcoder_gives_each_example_once_and_no_explanation() {
    let text = "B - Pairs\nTime Limit: 2 sec / Memory Limit: 1024 MiB\n入力例 1\nCopy\n3\n出力例 1\nCopy\nYes\n1 2\n組は一つです。\nSample Input 1 Copy\nCopy\n3\nSample Output 1\nYes\n1 2\nWith \n3\n cards, it works.\n";
    let imported = gives(text, &[("3", "Yes\n1 2")]);
    assert_eq!((imported.title.unwrap(), imported.memory_limit), ("Pairs".into(), Some(1024 * MB)));
    gives(
        "<h3>Sample Input 1</h3><pre>3\n</pre><h3>Sample Output 1</h3><pre>4\n</pre><p>Or:</p><pre>5</pre>",
        &[("3", "4")],
    );
    refuses(
        "Sample Input 1\n3\nSample Output 1\n4\n2\n is the half of it.\n",
        "line 6: cannot tell",
    );
}

#[test]
fn codeforces_formats_are_not_examples() {
    let text = "A. Twice\ntime limit per test1 second\nmemory limit per test256 megabytes\nInput\nA number.\nOutput\nTwice it.\nExamples\nInputCopy\n1\n\n2\nOutputCopy\n4\nNote\nEasy.\n";
    let html = "<div>A. Twice</div><div><div>time limit per test</div>1 second</div><div class=section-title>Input</div><p>A number.</p>\
        <div class=section-title>Example</div><div>Input<div class=input-output-copier>Copy</div></div><pre><div>1</div><div></div><div>2</div></pre><div>Output</div><pre>4<br></pre>";
    for text in [text, html] {
        let imported = gives(text, &[("1\n\n2", "4")]);
        assert_eq!(
            (imported.title.unwrap(), imported.time_limit),
            ("Twice".into(), Some(Duration::from_secs(1)))
        );
    }
    gives(
        "<h5>입출력 예</h5><p>입력 #1</p><pre>2</pre><p>출력 #1</p><pre>*\n**</pre>",
        &[("2", "*\n**")],
    );
}

#[test]
fn leetcode_reads_the_same_in_every_form() {
    for text in [
        "Example 1:\nInput: s = \"a, b = c\", grid = [[1],\n [2]]\nOutput: [0,\n1]\nExplanation: none.\n",
        "Example 1:\nInput\ns =\n\"a, b = c\"\ngrid =\n[[1],[2]]\nOutput\n[0,1]\n",
        "**Input:** s = \"a, b = c\", grid = \\[\\[1\\],\\[2\\]\\]\n**Output:** [0,1]\n",
        "<pre><strong>Input:</strong> s = &quot;a, b = c&quot;, grid = [[1],[2]]\n<strong>Output:</strong> [0,1]\n</pre>",
    ] {
        assert_eq!(gives(text, &[("\"a, b = c\"\n[[1],[2]]", "[0,1]")]).parameters, ["s", "grid"]);
    }
    gives(
        "Input: a = 1, b = 2\nOutput: 3\nInput: b = 4, a = 5\nOutput: 1\n",
        &[("1\n2", "3"), ("5\n4", "1")],
    );
    refuses("Input: a = 1\nInput: a = 2\nOutput: 3\n", "line 1: this input has no `Output:`");
}

#[test]
fn a_comment_gives_its_examples_without_the_code_below() {
    for text in [
        "/*\n예제 입력 1 복사\n1 2\n예제 출력 1 복사\n *\n#*/\nclass Main {}\n",
        "import sys\n'''\ninputCopy\n1 2\noutputCopy\n *\n#\n'''\nprint(3)\n",
        "# 예제 입력 1 복사\n# 1 2\n\n# 예제 출력 1 복사\n#  *\n# #\n\nprint(3)\n# done\n",
        "// Example\n// InputCopy\n// 1 2\n// OutputCopy\n//  *\n// #\nint main() {}\n",
        "/**\n * Sample Input 1\n * 1 2\n * Sample Output 1\n *  *\n * #\n */\nint a;\n",
    ] {
        gives(text, &[("1 2", " *\n#")]);
    }
    gives("#a\tresult\n#[1]\t2\n\ndef solution(a):\n\treturn 2\n", &[("[1]", "2")]);
    refuses("int a;\n// Input: a = 1\n", "line 2: this input has no");
}

#[test]
fn titles_of_markdown_are_no_comment_and_a_link_is_no_output() {
    gives("# 예제 입력\n4\n\n# 예제 출력\n8\n\nhttps://www.acmicpc.net/problem/7\n", &[("4", "8")]);
    gives("# 예제 입력\n\n# 예제 출력\nHi\n", &[("", "Hi")]);
}

#[test]
fn lines_of_signs_outside_a_fence_are_data() {
    for output in ["+\n+\n-\n+", "*\n**\n***\n****"] {
        gives(&format!("# 예제 입력\n4\n\n# 예제 출력\n{output}\n\n***\n"), &[("4", output)]);
    }
}

#[test]
fn a_drawing_of_a_tree_is_no_argument() {
    gives("Input: [5,6,7]\n\n  5\n / \\\n6   7\n\nOutput: 2\n", &[("[5,6,7]", "2")]);
}

#[test]
fn descriptions_and_explanations_are_no_data() {
    for formats in [
        "예제\n\n입력\n정수 하나를 받는다.\n\n출력\n그 두 배를 적는다.\n",
        "Example 1:\nInput:\nPets table:\n+----+\n| id |\n+----+\nOutput:\n+---+\n| n |\n+---+\n",
        "Input\nThe only line has an integer.\nOutput\nIts double\n",
    ] {
        assert_eq!(try_read(formats).unwrap(), None, "{formats}");
    }
    gives("Input\nA number is given.\nOutput\nPrint it.\nInput\n1\nOutput\n1\n", &[("1", "1")]);
    gives("예제 입력 1\nIt rains.\n예제 출력 1\nIt pours.\n", &[("It rains.", "It pours.")]);
    for explanation in
        ["Explanation:\nTwice two", "Explanation: 2 * 2", "설명\n2 + 2", "Two twos make four."]
    {
        gives(&format!("Example 1:\n\nInput:\n2\n\nOutput:\n4\n\n{explanation}\n"), &[("2", "4")]);
    }
    let quoted =
        gives("Example 1:\nInput:\n\"ab\"\nOutput:\n2\nExplanation:\nTwo.\n", &[("\"ab\"", "2")]);
    assert_eq!(quoted.style, Some(Style::Function));
}

#[test]
fn numbers_of_examples_and_remarks_are_no_arguments() {
    for text in [
        "입출력 예\nNo.\tn\tresult\n1\t1\t5\n2\t2\t6\n",
        "name\tn\tresult\n예제 1\t1\t5\n예제 2\t2\t6\n",
        "번호\tn\tanswer\t비고\n#1\t1\t5\t가장 작은 수\n#2\t2\t6\n",
        "| case | n | result | note |\n|-|-|-|-|\n| 1 | 1 | 5 | the least |\n| 2 | 2 | 6 | |\n",
        "n | result\n-|-\n1 | 5\n2 | 6\n입출력 예 설명\n",
        "n | result\n-|-\n1 | 5\n2 | 6\nBoth are small.\n",
    ] {
        assert_eq!(gives(text, &[("1", "5"), ("2", "6")]).parameters, ["n"]);
    }
    gives("k\tn\tresult\n1\t7\t5\n2\t8\t6\n", &[("1\n7", "5"), ("2\n8", "6")]);
    gives("no\tn\tresult\n4\t7\t5\n", &[("4\n7", "5")]);
}

#[test]
fn an_argument_shown_after_the_call_is_the_answer() {
    let text = "Input: a = [3,3,5], b = 1\nOutput: 2, a = [3,5,_]\nInput: a = [1], b = 1\nOutput: 0, a = [_]\n";
    let cases = [("[3,3,5]\n1", "[3,5]"), ("[1]\n1", "[]")];
    let imported = gives(text, &cases);
    assert_eq!((imported.returns_length, imported.checker), (true, None));
    assert_eq!(
        gives(&format!("Keep them in any order.\n{text}"), &cases).checker,
        Some("unordered")
    );
    refuses(
        "Input: a = 1, b = [1]\nOutput: 1, b = [1]\n",
        "line 2: `1, b = [1]` shows an argument",
    );
    refuses("Input: a = [1,2]\nOutput: 1, a = [2,1]\n", "shows an argument after the call");
}

#[test]
fn quotes_are_optional_only_where_nothing_tells() {
    let is_optional = |text: &str| try_read(text).unwrap().unwrap().quotes_optional;
    assert!(is_optional("n\tresult\n3\t11\n"));
    assert!(is_optional("길이를 문자열로 return 하세요.\nn\tresult\n3\t11\n"));
    assert!(!is_optional("약수의 개수를 return 하세요.\nn\tresult\n3\t11\n"));
    assert!(!is_optional("s\tresult\n\"a\"\t11\n"));
}

#[test]
fn size_and_nesting_are_limited() {
    refuses(&"a".repeat(MOST_BYTES as usize + 1), "at most 4 MB");
    refuses(&format!("{}</div>", "<div>".repeat(5000)), "nest more than 200");
    refuses(&format!("# T\n{} a\n", ">".repeat(5000)), "nest more than 200");
    refuses(&format!("a\tresult\n{}\t1\n", "[".repeat(5000)), "nest more than 200");
}

#[test]
fn tags_that_nest_only_by_the_rules_of_html_are_refused_too() {
    for tags in ["<li><dd>", "<b><div></b>", "<svg><g>"] {
        refuses(&format!("<p>a</p>{}", tags.repeat(100_000)), "nest more than 200");
    }
    let unclosed: String = (0..150).map(|id| format!("<b id={id}>")).collect();
    refuses(&format!("<p>{unclosed}</p>{}", "<p>a</p>".repeat(100_000)), "never closed");
}

#[test]
fn a_long_page_is_read_whole() {
    let story = "<p>가나다 &amp; <b>라</b> <i> </i></p>".repeat(1000);
    let examples = "<h3>Sample Input 1</h3><pre>3</pre><h3>Sample Output 1</h3><pre>4</pre>";
    let page = statement::lay_out(&format!("{story}{examples}")).unwrap();
    assert!(page.lines[..1000].iter().all(|line| line.text == "가나다 & 라"));
    gives(&format!("{story}{examples}"), &[("3", "4")]);
}
