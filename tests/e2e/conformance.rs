//! One corpus of values and behaviours, run through every driver, so that they cannot drift apart.

use crate::support::{Project, needs};

/// The files, in the order of [`Topic::solvers`].
const FILES: [&str; 6] = ["s.py", "s.js", "S.java", "s.cpp", "s.c", "s.rs"];

struct Topic {
    name: &'static str,
    /// Input, expected output, verdict, and a part of the message.
    cases: &'static [(&'static str, &'static str, &'static str, &'static str)],
    /// Empty where the language has no such thing.
    solvers: [&'static str; 6],
}

const fn same(value: &'static str) -> (&'static str, &'static str, &'static str, &'static str) {
    (value, value, "AC", "")
}

const fn gives(
    input: &'static str,
    output: &'static str,
) -> (&'static str, &'static str, &'static str, &'static str) {
    (input, output, "AC", "")
}

const PY_SAME: &str = "def solution(a):\n    return a";
const JS_SAME: &str = "function solution(a) { return a; }";

#[rustfmt::skip]
const CORPUS: &[Topic] = &[
    Topic {
        name: "int64",
        cases: &[
            same("0"), same("9007199254740993"), same("-9223372036854775808"), same("9223372036854775807"),
            ("9007199254740993", "9007199254740992", "WA", "got 9007199254740993"),
            ("1", "true", "WA", "type"),
            ("1", "\"1\"", "WA", "type"),
            ("1\n2", "1", "JE", "the function takes 1 argument, but the case has 2"),
        ],
        solvers: [
            PY_SAME, JS_SAME,
            "class Solution { public long solution(long a) { return a; } }",
            "long long solution(long long a) { return a; }",
            "long long solution(long long a) { return a; }",
            "fn solution(a: i64) -> i64 { a }",
        ],
    },
    Topic {
        name: "int32",
        cases: &[
            same("-2147483648"), same("2147483647"),
            ("2147483648", "0", "JE", "2147483648 is not a 32-bit integer"),
            ("\"a\"", "0", "JE", "argument 1 does not fit"),
            ("1.5", "0", "JE", "argument 1 does not fit"),
        ],
        solvers: [
            "", "",
            "class Solution { public int solution(int a) { return a; } }",
            "int solution(int a) { return a; }",
            "int solution(int a) { return a; }",
            "fn solution(a: i32) -> i32 { a }",
        ],
    },
    Topic {
        name: "float",
        cases: &[
            gives("1", "0.3333333"), gives("-1.5", "-0.5"), gives("3e300", "1e300"), gives("6", "2"),
            ("1", "0.3334", "WA", "0.3334"),
            ("6.000001", "2", "WA", "expected 2"),
        ],
        solvers: [
            "def solution(a):\n    return a / 3",
            "const solution = (a) => a / 3;",
            "class Solution { public double solution(double a) { return a / 3; } }",
            "double solution(double a) { return a / 3; }",
            "double solution(double a) { return a / 3; }",
            "fn solution(a: f64) -> f64 { a / 3.0 }",
        ],
    },
    Topic {
        name: "bool",
        cases: &[same("true"), gives("False", "false"), ("true", "1", "WA", "type")],
        solvers: [
            PY_SAME, JS_SAME,
            "class Solution { boolean solution(boolean a) { return a; } }",
            "bool solution(bool a) { return a; }",
            "#include <stdbool.h>\nbool solution(bool a) { return a; }",
            "fn solution(a: bool) -> bool { a }",
        ],
    },
    Topic {
        name: "char",
        cases: &[same("\"a\""), same("\"\\\"\"")],
        solvers: [
            PY_SAME, JS_SAME,
            "class Solution { char solution(char a) { return a; } }",
            "char solution(char a) { return a; }",
            "char solution(char a) { return a; }",
            "fn solution(a: char) -> char { a }",
        ],
    },
    Topic {
        name: "string",
        cases: &[
            same("\"\""), same("\"반례 😀\""), same(r#""a\"b\\c\n\t\r\u0001/\u2028, [x]""#), gives("'it\\'s'", "\"it's\""),
            ("\"1\"", "1", "WA", "type"),
        ],
        solvers: [
            PY_SAME, JS_SAME,
            "class Solution { public String solution(String a) { return a; } }",
            "#include <string>\nstd::string solution(const std::string& a) { return a; }",
            "#include <string.h>\nchar* solution(const char* a) { return strdup(a); }",
            "fn solution(a: &str) -> String { a.to_owned() }",
        ],
    },
    Topic {
        name: "array",
        cases: &[same("[]"), same("[-1]"), gives("(1,\n 2, 3)", "[1,2,3]"), ("[1,2]", "[1,3]", "WA", "result[1]: expected 3, got 2")],
        solvers: [
            "def solution(a):\n    return tuple(a)",
            "function solution(a) { return Int32Array.from(a); }",
            "class Solution { public int[] solution(int[] a) { return a; } }",
            "#include <vector>\nstd::vector<int> solution(std::vector<int> a) { return a; }",
            "#include <stdlib.h>\n#include <string.h>\nint* solution(int a[], size_t a_len) { return memcpy(malloc(a_len * sizeof *a), a, a_len * sizeof *a); }",
            "fn solution(a: &[i32]) -> Vec<i32> { a.to_vec() }",
        ],
    },
    Topic {
        name: "ragged",
        cases: &[same("[]"), same("[[]]"), same("[[[\"가\"],[]],[],[[\"a\",\"\"]]]")],
        solvers: [
            PY_SAME, JS_SAME,
            "import java.util.*;\nclass Solution { public List<String[][]> solution(List<String[][]> a) { return a; } }",
            "#include <string>\n#include <vector>\nusing namespace std;\nvector<vector<vector<string>>> solution(vector<vector<vector<string>>>& a) { return a; }",
            "",
            "fn solution(a: Vec<Vec<Vec<String>>>) -> Vec<Vec<Vec<String>>> { a }",
        ],
    },
    Topic {
        name: "grid",
        cases: &[gives("[[1,2,3],[4,5,6]]\n\"ab\"", "8"), gives("[[7]]\n\"\"", "7")],
        solvers: [
            "def solution(a, s):\n    return a[-1][-1] + len(s)",
            "function solution(a, s) { return a.at(-1).at(-1) + s.length; }",
            "class Solution { public int solution(int[][] a, String s) { return a[a.length - 1][a[0].length - 1] + s.length(); } }",
            "#include <string>\n#include <vector>\nusing namespace std;\nint solution(vector<vector<int>> a, string s) { return a.back().back() + s.size(); }",
            "#include <string.h>\nint solution(int** a, size_t a_rows, size_t a_cols, const char* s) { return a[a_rows - 1][a_cols - 1] + strlen(s); }",
            "fn solution(a: Vec<Vec<i32>>, s: String) -> i32 { a.last().unwrap().last().unwrap() + s.len() as i32 }",
        ],
    },
    Topic {
        name: "null",
        cases: &[same("[1,null]"), gives("[None]", "[null]")],
        solvers: [
            PY_SAME, JS_SAME,
            "import java.util.*;\nclass Solution { public List<Integer> solution(Integer[] a) { return Arrays.asList(a); } }",
            "", "",
            "fn solution(a: Vec<Option<i32>>) -> Vec<Option<i32>> { a }",
        ],
    },
    Topic {
        name: "in-place",
        cases: &[gives("[1,2]\n5", "[5,2]"), gives("[5]\n5", "[5]")],
        solvers: [
            "class Solution:\n    def put(self, nums: List[int], k: int) -> None:\n        nums[0] = k",
            "/**\n * @param {number[]} nums\n * @param {number} k\n * @return {void}\n */\nvar put = function(nums, k) { nums[0] = k; };",
            "class Solution { public void put(int[] nums, int k) { nums[0] = k; } }",
            "class Solution { public: void put(vector<int>& nums, int k) { nums[0] = k; } };",
            "void put(int* nums, int numsSize, int k) { nums[0] = k; }",
            "impl Solution { pub fn put(nums: &mut Vec<i32>, k: i32) { nums[0] = k; } }",
        ],
    },
    Topic {
        name: "linked-list",
        cases: &[gives("[1,2,3]", "[2,3]"), gives("[1]", "[]")],
        solvers: [
            "class Solution:\n    def rest(self, head: Optional[ListNode]) -> Optional[ListNode]:\n        return head.next",
            "/**\n * @param {ListNode} head\n * @return {ListNode}\n */\nvar rest = function(head) { return head.next; };",
            "class Solution { public ListNode rest(ListNode head) { return head.next; } }",
            "class Solution { public: ListNode* rest(ListNode* head) { return head->next; } };",
            "struct ListNode* rest(struct ListNode* head) { return head->next; }",
            "impl Solution { pub fn rest(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { head.unwrap().next } }",
        ],
    },
    Topic {
        name: "tree",
        cases: &[gives("[1,2,3,null,null,null,4,5]", "[3,null,4,5]"), gives("[1,2]", "[]")],
        solvers: [
            "class Solution:\n    def side(self, root: Optional[TreeNode]) -> Optional[TreeNode]:\n        return root.right",
            "/**\n * @param {TreeNode} root\n * @return {TreeNode}\n */\nvar side = function(root) { return root.right; };",
            "class Solution { public TreeNode side(TreeNode root) { return root.right; } }",
            "class Solution { public: TreeNode* side(TreeNode* root) { return root->right; } };",
            "struct TreeNode* side(struct TreeNode* root) { return root->right; }",
            "use std::{cell::RefCell, rc::Rc};\nimpl Solution { pub fn side(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> { root.unwrap().borrow().right.clone() } }",
        ],
    },
    Topic {
        name: "fresh-state",
        cases: &[same("1"), same("2"), same("3"), same("4"), ("5", "6", "WA", "expected 6, got 5")],
        solvers: [
            "seen = []\ndef solution(a):\n    print('debug')\n    seen.append(a)\n    return sum(seen)\nprint(solution(100))",
            "let sum = 0;\nfunction solution(a) { console.log('debug'); return sum += a; }\nconsole.log(solution(100));",
            "class Solution { static int sum; int solution(int a) { System.out.println(\"debug\"); return sum += a; } }",
            "#include <cstdio>\n#include <vector>\nstd::vector<int> sum{0};\nint solution(int a) { puts(\"debug\"); return sum[0] += a; }\nint main() { solution(100); }",
            "#include <stdio.h>\nint solution(int a) { static int sum; puts(\"debug\"); return sum += a; }\nint main() { solution(100); }",
            "static mut SUM: i32 = 0;\nfn solution(a: i32) -> i32 { println!(\"debug\"); unsafe { SUM += a; SUM } }\nfn main() { solution(100); }",
        ],
    },
    Topic {
        name: "crash",
        cases: &[same("1"), ("0", "0", "RE", ""), same("2"), ("3", "3", "RE", "exited before the function returned"), same("4")],
        solvers: [
            "def solution(a):\n    if a == 3: raise SystemExit\n    assert a\n    return a",
            "function solution(a) { if (a === 3) process.exit(0); if (!a) throw new Error('no'); return a; }",
            "class Solution { int solution(int a) { if (a == 3) System.exit(0); return a / a * a; } }",
            "#include <cstdlib>\nint solution(int a) { if (a == 3) exit(0); if (!a) throw 1; return a; }",
            "#include <stdlib.h>\nint solution(int a) { if (a == 3) exit(0); if (!a) abort(); return a; }",
            "fn solution(a: i32) -> i32 { if a == 3 { std::process::exit(0) } assert!(a > 0); a }",
        ],
    },
];

fn conforms(file: &str) {
    let language = FILES.iter().position(|&name| name == file).unwrap();
    let project = Project::new();
    let mut topics: Vec<_> =
        CORPUS.iter().filter(|topic| !topic.solvers[language].is_empty()).collect();
    topics.sort_by_key(|topic| topic.name);
    for Topic { name, cases, solvers } in &topics {
        project.file(&format!("cases/{name}/{file}"), solvers[language]);
        for (number, (input, output, ..)) in cases.iter().enumerate() {
            project.case(&format!("cases/{name}/{number}"), input, output);
        }
    }
    for flags in [&["-j1"][..], &["--cold"]] {
        let run = project.judge(flags);
        let results = run.table("results", ["problem", "case", "verdict", "message"]);
        let cases =
            topics.iter().flat_map(|topic| topic.cases.iter().map(|case| (topic.name, case)));
        let mut wrong = Vec::new();
        let mut rows = results.iter();
        for (name, (input, _, verdict, words)) in cases {
            let row = rows.next().unwrap_or_else(|| panic!("too few results\n{run}"));
            assert_ne!(row[2], "CE", "{run}");
            if row[0] != name || row[2] != *verdict || !row[3].contains(words) {
                wrong.push(format!("{name} {input:?}: wanted {verdict} {words:?}, got {row:?}"));
            }
        }
        assert!(wrong.is_empty(), "{flags:?}\n{}", wrong.join("\n"));
        let report = run.json();
        let mut results = report["results"].as_array().unwrap().iter();
        let failed =
            results.find(|result| result["problem"] == "fresh-state" && result["verdict"] == "WA");
        assert_eq!(failed.unwrap()["failure"]["printed"]["head"], "debug\n");
    }
}

#[test]
fn python() {
    needs!("python3");
    conforms("s.py");
}

#[test]
fn javascript() {
    needs!("node");
    conforms("s.js");
}

#[test]
fn java() {
    needs!("javac");
    conforms("S.java");
}

#[test]
fn cpp() {
    needs!("g++");
    conforms("s.cpp");
}

#[test]
fn c() {
    needs!("gcc");
    conforms("s.c");
}

#[test]
fn rust() {
    conforms("s.rs");
}
