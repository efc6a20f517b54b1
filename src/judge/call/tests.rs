use super::*;
use crate::model::{Launch, Method, NodeClass, NodeShape, Style};

/// A function that takes `count` nodes of one shape, and returns one.
fn function(shape: NodeShape, count: usize) -> Artifact {
    let node = ValueKind::Node { class: "Node".into(), depth: 0 };
    let parameters = vec![node.clone(); count];
    let method =
        Method { name: "f".into(), parameters, required: count, is_variadic: false, result: node };
    let class = NodeClass { name: "Node".into(), shape, is_missing: true, is_passed: true };
    let interface = Interface { class: None, methods: vec![method], nodes: vec![class] };
    Artifact { interface: Some(interface), ..Artifact::plain(Launch::default(), Style::Function) }
}

/// What comes of a driver's `rows`, as a value or as the reason why there is none.
fn answer(artifact: &Artifact, arguments: &[&str], rows: &str) -> String {
    let line = format!(r##"{{"#node":"Node","rows":{rows}}}"##);
    let answer = request(arguments, None, artifact).unwrap().answer(line.into(), artifact);
    match reply(str::from_utf8(&answer).unwrap(), true) {
        Reply::Value(value) => value.to_string(),
        Reply::NoValue(why) | Reply::Misfit(why) => why.to_string(),
        Reply::Missing => unreachable!("there is a line"),
    }
}

/// The rows that a driver is sent for one argument.
fn rows(artifact: &Artifact, argument: &str) -> String {
    let line = Value::parse(&request(&[argument], None, artifact).unwrap().line).unwrap();
    Value::List(line.as_list().unwrap()[0].as_list().unwrap()[1..].to_vec()).to_string()
}

#[test]
fn a_structure_that_is_returned_as_it_came_reads_as_it_was_written() {
    for (shape, text) in [
        (NodeShape::List, "[1,2,2]"),
        (NodeShape::CircularList, "[3,4,1]"),
        (NodeShape::DoublyLinkedList, "[1,2,3]"),
        (NodeShape::Tree, "[1,null,2,3,null,null,4]"),
        (NodeShape::ParentPointerTree, "[1,2,3,null,4]"),
        (NodeShape::NaryTree, "[1,null,2,3,4,null,null,5,6,null,7]"),
        (
            NodeShape::QuadTree,
            "[[0,1],[1,0],[0,1],[1,1],[1,0],null,null,null,null,[1,0],[1,1],[1,1],[1,0]]",
        ),
    ] {
        let artifact = function(shape, 1);
        assert_eq!(answer(&artifact, &[text], &rows(&artifact, text)), text);
    }
}

#[test]
fn each_level_of_a_multilevel_list_hangs_below_the_node_that_its_nulls_reach() {
    let sent = rows(&function(NodeShape::MultilevelList, 1), "[1,2,null,null,3,4,null,5]");
    assert_eq!(
        sent,
        "[[0,1,null,1,null],[1,2,0,null,2],[2,3,null,3,4],[3,4,2,null,null],[4,5,null,null,null]]"
    );
}

#[test]
fn a_fault_that_the_values_would_hide_is_named() {
    use NodeShape::*;
    for (shape, argument, returned, why) in [
        (List, "[1,2]", "[[0,1,1],[1,2,0]]", "has a cycle"),
        (Tree, "[1]", "[[0,1,0,null]]", "has a cycle"),
        (CircularList, "[1,2]", "[[0,1,1],[1,2,null]]", "`next` of the node with the value 2"),
        (
            DoublyLinkedList,
            "[1,2]",
            "[[0,1,null,1],[1,2,null,null]]",
            "`prev` of the node with the value 2",
        ),
        (MultilevelList, "[1,null,2]", "[[0,1,null,1,1],[1,2,0,null,null]]", "`child` of the node"),
        (RandomPointerList, "[[7,0]]", "[[-1,7,null,0],[0,7,null,0]]", "must be a copy"),
        (RandomPointerList, "[[7,0]]", "[[-1,7,null,-2],[-2,7,null,null]]", "`random` of the node"),
        (Graph, "[[2],[1]]", "[[-1,1,[-2]],[-2,2,[-3]],[-3,1,[]]]", "each once"),
        (Graph, "[[2],[1]]", "[[-1,2,[-2]],[-2,1,[-1]]]", "the node with the value 1"),
        (
            NextPointerTree,
            "[1,2,2,2]",
            "[[0,1,1,2,null],[1,2,3,null,3],[2,2,null,null,null],[3,2,null,null,null]]",
            "`next` of the node",
        ),
        (List, "[1]", "[[0,1,9]]", "cannot read"),
    ] {
        let said = answer(&function(shape, 1), &[argument], returned);
        assert!(said.contains(why), "{shape:?}: {said}");
    }
}

#[test]
fn where_lists_meet_only_the_shared_node_will_do() {
    let (artifact, case) = (function(NodeShape::List, 2), ["8", "[8,8]", "[5,8]", "1", "1"]);
    assert_eq!(
        request(&case, None, &artifact).unwrap().line,
        "[[1,[0,8,null],[1,8,0],[2,5,0]],[2]]\n"
    );
    assert_eq!(answer(&artifact, &case, "[[0,8,null]]"), "8");
    assert!(
        answer(&artifact, &case, "[[1,8,0],[0,8,null]]")
            .contains("not the first that the lists share")
    );
    assert!(answer(&artifact, &case, "[[-1,8,null]]").contains("a new node"));
}

#[test]
fn a_case_that_is_no_such_structure_is_refused() {
    for (shape, arguments, why) in [
        (NodeShape::Tree, &["[1,null,null,2]"][..], "2 is not below any node"),
        (NodeShape::NaryTree, &["[1,2]"], "2 is not below any node"),
        (NodeShape::Graph, &["[[3]]"], "[3] is not a list of nodes"),
        (NodeShape::RandomPointerList, &["[[1,1]]"], "[1,1] is not a value with null"),
        (NodeShape::List, &["[1]", "1"], "1 is not -1 or the index"),
    ] {
        let said = request(arguments, None, &function(shape, 1)).err().unwrap().to_string();
        assert!(said.contains(why), "{said}");
    }
}
