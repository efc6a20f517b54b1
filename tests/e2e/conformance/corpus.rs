//! The cases of each topic. Its solvers lie in `tests/fixtures/programs/conformance/TOPIC`.

/// The input, the expected output, the verdict, and a part of the message.
type Case = (&'static str, &'static str, &'static str, &'static str);

pub struct Topic {
    pub name: &'static str,
    pub cases: &'static [Case],
}

const fn same(value: &'static str) -> Case {
    (value, value, "AC", "")
}

const fn gives(input: &'static str, output: &'static str) -> Case {
    (input, output, "AC", "")
}

#[rustfmt::skip]
pub const CORPUS: &[Topic] = &[
    Topic {
        name: "int64",
        cases: &[
            same("0"), same("9007199254740993"), same("-9223372036854775808"), same("9223372036854775807"),
            ("9007199254740993", "9007199254740992", "WA", "got 9007199254740993"),
            ("1", "true", "WA", "type"),
            ("1", "\"1\"", "WA", "type"),
            ("1\n2", "1", "JE", "the function takes 1 argument, but the case has 2"),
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
    },
    Topic {
        name: "float",
        cases: &[
            gives("1", "0.3333333"), gives("-1.5", "-0.5"), gives("3e300", "1e300"), gives("6", "2"),
            ("1", "0.3334", "WA", "0.3334"),
            ("6.000001", "2", "WA", "expected 2"),
        ],
    },
    Topic {
        name: "bool",
        cases: &[same("true"), gives("False", "false"), ("true", "1", "WA", "type")],
    },
    Topic {
        name: "char",
        cases: &[same("\"a\""), same("\"\\\"\"")],
    },
    Topic {
        name: "string",
        cases: &[
            same("\"\""), same("\"반례 😀\""), same(r#""a\"b\\c\n\t\r\u0001/\u2028, [x]""#), gives("'it\\'s'", "\"it's\""),
            ("\"1\"", "1", "WA", "type"),
        ],
    },
    Topic {
        name: "array",
        cases: &[same("[]"), same("[-1]"), gives("(1,\n 2, 3)", "[1,2,3]"), ("[1,2]", "[1,3]", "WA", "result[1]: expected 3, got 2")],
    },
    Topic {
        name: "ragged",
        cases: &[same("[]"), same("[[]]"), same("[[[\"가\"],[]],[],[[\"a\",\"\"]]]")],
    },
    Topic {
        name: "grid",
        cases: &[gives("[[1,2,3],[4,5,6]]\n\"ab\"", "8"), gives("[[7]]\n\"\"", "7")],
    },
    Topic {
        name: "null",
        cases: &[same("[1,null]"), gives("[None]", "[null]")],
    },
    Topic {
        name: "in-place",
        cases: &[gives("[1,2]\n5", "[5,2]"), gives("[5]\n5", "[5]")],
    },
    Topic {
        name: "linked-list",
        cases: &[gives("[1,2,3]", "[2,3]"), gives("[1]", "[]")],
    },
    Topic {
        name: "tree",
        cases: &[gives("[1,2,3,null,null,null,4,5]", "[3,null,4,5]"), gives("[1,2]", "[]")],
    },
    Topic {
        name: "fresh-state",
        cases: &[same("1"), same("2"), same("3"), same("4"), ("5", "6", "WA", "expected 6, got 5")],
    },
    Topic {
        name: "crash",
        cases: &[same("1"), ("0", "0", "RE", ""), same("2"), ("3", "3", "RE", "exited before the function returned"), same("4")],
    },
    Topic {
        name: "list-of-lists",
        cases: &[gives("[[1,2],[],[3]]", "[[3],[],[1,2]]"), gives("[]", "[]")],
    },
    Topic {
        name: "list-into-tree",
        cases: &[gives("[1,2,3]", "[1,null,2,null,3]"), gives("[]", "[]"), ("7", "[]", "JE", "7 is not a list")],
    },
    Topic {
        name: "node-by-value",
        cases: &[
            gives("[3,5,1,6,2]\n2", "5"), gives("[3,5,1]\n3", "null"),
            ("[3,5,1]\n9", "3", "JE", "9 is not the value of a node"),
        ],
    },
    Topic {
        name: "node-in-place",
        cases: &[gives("[4,5,1,9]\n5", "[4,1,9]"), gives("[4,5]\n4", "[5]")],
    },
    Topic {
        name: "cycle",
        cases: &[gives("[3,2,0,2]\n1", "1"), gives("[1]\n0", "0"), gives("[1,2]\n-1", "-1"), ("[2,2]\n1", "0", "WA", "expected 0, got 1")],
    },
    Topic {
        name: "meeting-lists",
        cases: &[gives("8\n[4,1,8,4]\n[5,6,1,8,4]\n2\n3", "8"), gives("0\n[2,6]\n[2,6]\n2\n2", "null")],
    },
    Topic {
        name: "n-ary",
        cases: &[gives("[1,null,3,2,4,null,5,6]", "[1,null,4,2,3,null,null,null,6,5]"), same("[1]"), same("[]")],
    },
    Topic {
        name: "graph",
        cases: &[same("[[2,4],[1,3],[2,4],[1,3]]"), same("[]"), ("[[]]", "[[]]", "WA", "must be a copy")],
    },
    Topic {
        name: "random-pointer",
        cases: &[same("[[7,null],[13,0],[11,2],[13,1]]"), same("[]")],
    },
    Topic {
        name: "next-pointer",
        cases: &[gives("[1,2,3,4,null,null,7]", "[1,\"#\",2,3,\"#\",4,7,\"#\"]"), same("[]")],
    },
    Topic {
        name: "quad-tree",
        cases: &[gives("[[0,1],[1,0],[1,1],[1,1],[1,1]]", "[[0,1],[1,1],[1,0],[1,1],[1,1]]"), same("[[1,0]]")],
    },
    Topic {
        name: "nested-integer",
        cases: &[gives("[[1,[]],2,[[3]]]", "[[[3]],2,[1,[]]]"), same("[]")],
    },
    Topic {
        name: "class",
        cases: &[
            gives("[\"MaxStack\",\"push\",\"getAll\",\"push\",\"getMax\",\"getAll\",\"isNamed\"]\n[[\"a\"],[5],[],[2],[],[],[\"a\"]]", "[null,null,[5],null,5,[5,2],true]"),
            gives("[\"MaxStack\",\"getAll\"]\n[[\"\"],[]]", "[null,[]]"),
            ("[\"MaxStack\",\"push\",\"getMax\",\"getMax\"]\n[[\"a\"],[1],[],[]]", "[null,null,2,3]", "WA", "call 3, getMax(): expected 2, got 1"),
            ("[\"MaxStack\",\"peek\"]\n[[\"a\"],[]]", "[null,1]", "JE", "MaxStack has no method `peek`"),
        ],
    },
    Topic {
        name: "class-with-nodes",
        cases: &[gives("[\"Grower\",\"root\",\"grow\",\"root\"]\n[[[1,2]],[],[9],[]]", "[null,[1,2],null,[1,2,9]]")],
    },
    Topic {
        name: "iterator",
        cases: &[gives("[[1,[]],2,[[3]]]", "[1,2,3]"), same("[]")],
    },
    Topic {
        name: "is-bad-version",
        cases: &[gives("5\n4", "4"), gives("2147483647\n2147483647", "2147483647")],
    },
    Topic {
        name: "guess",
        cases: &[gives("10\n6", "6"), gives("1\n1", "1")],
    },
    Topic {
        name: "codec",
        cases: &[same("[1,-2,3,null,null,4]"), same("[]")],
    },
    Topic {
        name: "own-harness",
        cases: &[gives("[4,5,6]\n2", "15")],
    },
    Topic {
        name: "returns-length",
        cases: &[gives("[1,0,2,0]", "[1,2]"), gives("[0]", "[]")],
    },
];
