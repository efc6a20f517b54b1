//! Matches the values of a case to parameters that take nodes, and reads the result in their light.

use super::nodes::{Heap, Id, Misfit, Returned};
use crate::message::{Message, calls, driver as say};
use crate::model::{CallRules, Interface, Method, NodeShape, ValueKind};
use crate::text::value::Value;

/// The nodes that a solver was given.
#[derive(Default)]
pub struct Passed {
    heap: Heap,
    /// The first node of the latest structure.
    root: Option<Id>,
    result: ResultForm,
    returns_copy: bool,
    is_circular: bool,
    /// A quad tree's inner nodes may have any value, so they are given those of this tree.
    expected: Option<Value>,
}

/// How a case writes a node that the function returns.
#[derive(Default, Clone, Copy, PartialEq)]
enum ResultForm {
    /// The case writes the whole list, tree or graph that starts there.
    #[default]
    Structure,
    /// The case writes the node's value.
    Value,
    /// The case writes the node's index in the list, or -1 for none.
    Index,
    /// The case writes the node's value, and it has to be this very node.
    Meeting(Option<Id>),
    /// The function returns nothing, and the answer is the structure that holds its argument.
    Surroundings,
}

pub fn has_nodes(method: &Method) -> bool {
    method.parameters.iter().chain([&method.result]).any(|it| matches!(it, ValueKind::Node { .. }))
}

impl Passed {
    /// Gives the values for the driver too. Where they are too many or too few, it says so.
    pub fn to_function(
        mut values: Vec<Value>,
        expected: Option<&Value>,
        interface: &Interface,
        rules: &CallRules,
    ) -> Result<(Vec<Value>, Self), Message> {
        let function = &interface.methods[0];
        let shapes: Vec<_> = function.parameters.iter().map(|it| shape_of(it, interface)).collect();
        let is_always_copied =
            |it: &_| matches!(it, Some(NodeShape::Graph | NodeShape::RandomPointerList));
        let returns_quad_tree = shape_of(&function.result, interface) == Some(NodeShape::QuadTree);
        let mut passed = Self {
            returns_copy: rules.returns_copy || shapes.iter().any(is_always_copied),
            is_circular: rules.node == Some(NodeShape::CircularList),
            expected: expected.filter(|_| returns_quad_tree).cloned(),
            ..Self::default()
        };
        let is_void = function.result == ValueKind::Void;
        let has_pos = rules.argument_names.last().map_or(!is_void, |name| name == "pos");
        const LIST: Option<NodeShape> = Some(NodeShape::List);
        let name = |at: usize| class_name(&function.parameters[at]);
        match (&shapes[..], &values[..]) {
            ([LIST], [list, pos]) if has_pos => {
                let head =
                    passed.heap.add(list, NodeShape::List).map_err(|it| it.at(1, name(0)))?;
                passed.heap.close_cycle(pos).map_err(|it| it.at(2, "pos"))?;
                passed.result = ResultForm::Index;
                return Ok((vec![passed.heap.send(head)], passed));
            }
            ([LIST, LIST], [_, first, second, first_skips, second_skips]) => {
                let lists =
                    passed.heap.add_meeting_lists([first, second], [first_skips, second_skips])?;
                passed.result = ResultForm::Meeting(lists.shared);
                return Ok((lists.heads.map(|head| passed.heap.send(head)).into(), passed));
            }
            // The function sees only nodes of the first value, and not its start.
            (&[Some(shape), ..], [Value::List(_), node, ..])
                if values.len() == shapes.len() + 1 && node.as_list().is_none() =>
            {
                passed.root =
                    passed.heap.add(&values.remove(0), shape).map_err(|it| it.at(1, name(0)))?;
                passed.result = if is_void { ResultForm::Surroundings } else { ResultForm::Value };
            }
            _ => {}
        }
        let values = passed.make_method(values, function, interface)?;
        if passed.result == ResultForm::Value && expected.is_some_and(|it| it.as_list().is_some()) {
            passed.result = ResultForm::Structure;
        }
        Ok((values, passed))
    }

    /// Puts nodes in place of the values that stand for them.
    pub fn make_method(
        &mut self,
        mut values: Vec<Value>,
        method: &Method,
        interface: &Interface,
    ) -> Result<Vec<Value>, Message> {
        if !method.takes(values.len()) {
            return Ok(values);
        }
        for ((value, kind), number) in values.iter_mut().zip(&method.parameters).zip(1..) {
            if let (ValueKind::Node { class, depth }, Some(shape)) =
                (kind, shape_of(kind, interface))
            {
                *value = self.node(value, shape, *depth).map_err(|it| it.at(number, class))?;
            }
        }
        Ok(values)
    }

    fn node(&mut self, value: &Value, shape: NodeShape, depth: usize) -> Result<Value, Misfit> {
        let node = match value {
            Value::Null => return Ok(Value::Null),
            Value::List(items) if depth > 0 => {
                let nodes = items.iter().map(|item| self.node(item, shape, depth - 1));
                return nodes.collect::<Result<_, _>>().map(Value::List);
            }
            Value::List(_) => {
                self.root = self.heap.add(value, shape)?;
                self.root
            }
            _ if depth > 0 || self.heap.is_empty() => {
                return Err(Misfit::new(value, say::a_list()));
            }
            _ => {
                if self.result == ResultForm::Structure {
                    self.result = ResultForm::Value;
                }
                let missing = || Misfit::new(value, calls::a_value_of_the_structure());
                Some(self.heap.find(value).ok_or_else(missing)?)
            }
        };
        Ok(self.heap.send(node))
    }

    /// Reads what the driver wrote for the solver's function.
    pub fn answer(&self, result: Value, interface: &Interface) -> Result<Value, Message> {
        let function = &interface.methods[0];
        // A function that returns nothing is judged on its first argument.
        let kind = match (&function.result, function.parameters.first()) {
            (ValueKind::Void, Some(first)) => first,
            (ValueKind::Unknown, Some(first @ ValueKind::Node { depth: 0, .. })) => first,
            (declared, _) => declared,
        };
        self.read(result, kind, interface)
    }

    /// Writes each node in `result` as a case would.
    pub fn read(
        &self,
        result: Value,
        kind: &ValueKind,
        interface: &Interface,
    ) -> Result<Value, Message> {
        let depth = if let ValueKind::Node { depth, .. } = kind { Some(*depth) } else { None };
        self.read_below(result, depth, interface)
    }

    /// `depth` counts the lists that are left above the nodes, where it is known.
    fn read_below(
        &self,
        result: Value,
        depth: Option<usize>,
        interface: &Interface,
    ) -> Result<Value, Message> {
        if let Some(returned) = Returned::of(&result, &self.heap, interface) {
            return self.read_node(&returned?);
        }
        match (result, self.result) {
            (Value::List(items), _) => {
                let depth = depth.and_then(|depth| depth.checked_sub(1));
                let items = items.into_iter().map(|item| self.read_below(item, depth, interface));
                items.collect::<Result<_, _>>().map(Value::List)
            }
            (Value::Null, ResultForm::Index) if depth == Some(0) => Ok(Value::from(-1)),
            (Value::Null, ResultForm::Structure) if depth == Some(0) => Ok(Value::List(Vec::new())),
            (other, _) => Ok(other),
        }
    }

    fn read_node(&self, returned: &Returned<'_>) -> Result<Value, Message> {
        let (id, value) = (returned.first, returned.value(returned.first));
        match self.result {
            ResultForm::Structure => {
                if let Some(shared) = returned.given_node().filter(|_| self.returns_copy) {
                    return Err(calls::not_a_copy(returned.value(shared).to_string()));
                }
                returned.structure(Some(id), self.is_circular, self.expected.as_ref())
            }
            ResultForm::Surroundings => returned.structure(self.root, self.is_circular, None),
            ResultForm::Index | ResultForm::Meeting(_) if id < 0 => {
                Err(calls::not_given(value.to_string()))
            }
            ResultForm::Index => Ok(Value::from(id)),
            ResultForm::Meeting(Some(shared))
                if shared != id && returned.value(shared) == value =>
            {
                Err(calls::not_the_meeting_node(value.to_string()))
            }
            ResultForm::Value | ResultForm::Meeting(_) => Ok(value),
        }
    }
}

fn shape_of(kind: &ValueKind, interface: &Interface) -> Option<NodeShape> {
    interface.node(class_name(kind)).map(|node| node.shape)
}

fn class_name(kind: &ValueKind) -> &str {
    if let ValueKind::Node { class, .. } = kind { class } else { "" }
}
