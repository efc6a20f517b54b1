use super::*;
use crate::lang::SourceFile;
use crate::lang::cpp::GRAMMAR;

fn described(text: &str, node: Option<NodeShape>) -> Blueprint {
    let mut blueprint = Blueprint { node, ..Blueprint::default() };
    blueprint.sources.push(SourceFile { text: text.into(), ..SourceFile::default() });
    let outline = Outline::parse(&GRAMMAR, text);
    let target = outline.target(&blueprint, Some(Style::Function)).unwrap().unwrap();
    blueprint.describe(&outline, &target);
    blueprint
}

fn shape(text: &str, stated: Option<NodeShape>) -> Option<NodeShape> {
    described(text, stated).interface.unwrap().node("Node").map(|node| node.shape)
}

#[test]
fn node_is_told_by_its_comment_then_by_the_problem_then_by_its_use() {
    let solver = "class Solution { public: int f(Node* a) { return a->children.size(); } };";
    let comment = "/* class Node { int val; vector<Node*> neighbors; }; */";
    let stated = Some(NodeShape::RandomPointerList);
    assert_eq!(shape(&format!("{comment}\n{solver}"), stated), Some(NodeShape::Graph));
    assert_eq!(shape(solver, stated), stated);
    assert_eq!(shape(solver, None), Some(NodeShape::NaryTree));
}

#[test]
fn aliases_and_lists_are_seen_through() {
    let text = "struct Cell { int val; Cell* next; }; typedef Cell* Link; using Links = vector<Link>;\n\
        void solution(Links a, const vector<NestedInteger>& b, int c) {}";
    let interface = described(text, None).interface.unwrap();
    let cells = ValueKind::Node { class: "Cell".into(), depth: 1 };
    assert_eq!(
        interface.methods[0].parameters,
        [cells, ValueKind::Nested { depth: 1 }, ValueKind::Plain]
    );
    assert_eq!(interface.methods[0].result, ValueKind::Void);
    assert!(!interface.node("Cell").unwrap().is_missing);
}

#[test]
fn what_only_the_judge_has_is_named() {
    for (text, expected) in [
        (
            "// class Maze { bool step(); };\nclass Solution { public: int f(Maze& m) {} };",
            Some("Maze"),
        ),
        ("// The ask API is defined for you.\nint solution(int n) { return ask(n); }", Some("ask")),
        ("// class Maze {};\nstruct Maze {};\nint solution(Maze m) {}", None),
        ("// struct TreeNode { int val; };\nint solution(TreeNode* m) {}", None),
    ] {
        assert_eq!(described(text, None).unsupported.as_deref(), expected, "{text}");
    }
}
