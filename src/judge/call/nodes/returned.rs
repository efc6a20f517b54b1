//! Writes the nodes that a solver returned as the list that a case has for them.

use std::collections::{HashMap, HashSet};

use super::{Heap, Id, Node};
use crate::message::{Message, calls, driver as say};
use crate::model::{Interface, NodeShape};
use crate::text::value::Value;

/// A driver writes a node as a map with this key for its class, and `rows`.
const CLASS_KEY: &str = "#node";
/// Two parents may share a subtree, so only a tree that never ends is taken for a cycle.
const MOST_REVISITS: usize = 1_000_000;

pub fn is_in_line(line: &[u8]) -> bool {
    line.contains(&b'{') && memchr::memmem::find(line, br##"{"#node":"##).is_some()
}

/// A node, and all that can be reached from it.
pub struct Returned<'a> {
    pub first: Id,
    shape: NodeShape,
    reached: HashMap<Id, Node>,
    /// A given node that cannot be reached is taken to be as it was.
    given: &'a Heap,
}

impl<'a> Returned<'a> {
    /// Returns `None` where `value` is no node.
    pub fn of(
        value: &Value,
        given: &'a Heap,
        interface: &Interface,
    ) -> Option<Result<Self, Message>> {
        let Value::Map(entries) = value else { return None };
        let [(key, Value::Str(class)), (_, Value::List(rows))] = &entries[..] else { return None };
        let read = || {
            let shape = interface.node(class)?.shape;
            let (first, _) = Node::from_row(shape, rows.first()?)?;
            let reached: HashMap<_, _> =
                rows.iter().map(|row| Node::from_row(shape, row)).collect::<Option<_>>()?;
            let mut links = reached.values().flat_map(|node| node.links.iter().flatten());
            links.all(|id| reached.contains_key(id)).then_some(Self {
                first,
                shape,
                reached,
                given,
            })
        };
        (key == CLASS_KEY).then(|| read().ok_or_else(say::unreadable_result))
    }

    pub fn value(&self, id: Id) -> Value {
        self.node(id).value.clone()
    }

    /// One of its nodes that the solver was given, and did not make.
    pub fn given_node(&self) -> Option<Id> {
        self.reached.keys().copied().filter(|&id| id >= 0).min()
    }

    /// The structure that starts at `root`. With `is_circular`, a tree has become a ring.
    pub fn structure(
        &self,
        root: Option<Id>,
        is_circular: bool,
        expected: Option<&Value>,
    ) -> Result<Value, Message> {
        let values = |ids: Vec<Id>| ids.into_iter().map(|id| self.value(id)).collect();
        let items = match self.shape {
            NodeShape::List => values(self.follow(root, "next")?),
            NodeShape::CircularList => values(self.ring(root, "next", None)?),
            NodeShape::DoublyLinkedList | NodeShape::MultilevelList => {
                values(self.doubly_linked(root)?)
            }
            NodeShape::RandomPointerList => self.random_list(root)?,
            NodeShape::Tree if is_circular => values(self.ring(root, "right", Some("left"))?),
            NodeShape::Tree | NodeShape::ParentPointerTree => self.tree(root)?,
            NodeShape::NextPointerTree => self.levels(root)?,
            NodeShape::NaryTree => self.nary_tree(root)?,
            NodeShape::QuadTree => self.quad_tree(root, expected)?,
            NodeShape::Graph => self.graph()?,
        };
        Ok(Value::List(items))
    }

    /// Each link of a reached node leads to a reached one, and each of a given node to a given one.
    fn node(&self, id: Id) -> &Node {
        self.reached.get(&id).unwrap_or_else(|| &self.given.nodes[id as usize])
    }

    fn check_link(&self, id: Id, field: &str, wanted: Option<Id>) -> Result<(), Message> {
        let node = self.node(id);
        match Node::place(node.shape, field).is_none() || node.link(field) == wanted {
            true => Ok(()),
            false => Err(calls::wrong_link(field, node.value.to_string())),
        }
    }

    fn follow(&self, first: Option<Id>, field: &str) -> Result<Vec<Id>, Message> {
        let most = self.reached.len() + self.given.nodes.len();
        let ids = std::iter::successors(first, |&id| self.node(id).link(field));
        Some(Vec::from_iter(ids.take(most + 1)))
            .filter(|ids| ids.len() <= most)
            .ok_or_else(say::list_cycle)
    }

    fn ring(
        &self,
        first: Option<Id>,
        forward: &str,
        back: Option<&str>,
    ) -> Result<Vec<Id>, Message> {
        let mut seen = HashSet::new();
        let ids = std::iter::successors(first, |&id| self.node(id).link(forward));
        let ids: Vec<_> = ids.take_while(|&id| seen.insert(id)).collect();
        for (&id, &next) in ids.iter().zip(ids.iter().cycle().skip(1)) {
            self.check_link(id, forward, Some(next))?;
            back.map_or(Ok(()), |back| self.check_link(next, back, Some(id)))?;
        }
        Ok(ids)
    }

    fn doubly_linked(&self, head: Option<Id>) -> Result<Vec<Id>, Message> {
        let ids = self.follow(head, "next")?;
        for (index, &id) in ids.iter().enumerate() {
            self.check_link(id, "prev", index.checked_sub(1).map(|before| ids[before]))?;
            self.check_link(id, "child", None)?;
        }
        Ok(ids)
    }

    fn random_list(&self, head: Option<Id>) -> Result<Vec<Value>, Message> {
        let ids = self.follow(head, "next")?;
        let indices: HashMap<Id, i64> = ids.iter().copied().zip(0..).collect();
        let pair = |&id: &Id| {
            let index = match self.node(id).link("random").map(|random| indices.get(&random)) {
                None => Value::Null,
                Some(Some(&index)) => Value::from(index),
                Some(None) => return Err(calls::wrong_link("random", self.value(id).to_string())),
            };
            Ok(Value::List(vec![self.value(id), index]))
        };
        ids.iter().map(pair).collect()
    }

    /// `root`, and then what `children` gives for each node in turn, without the nulls at the end.
    fn level_order(
        &self,
        root: Option<Id>,
        children: impl Fn(&Node) -> Vec<Option<Id>>,
    ) -> Result<Vec<Option<Id>>, Message> {
        let (mut order, mut next, mut visits) = (vec![root], 0, 0);
        while let Some(&id) = order.get(next) {
            next += 1;
            let Some(id) = id else { continue };
            visits += 1;
            if visits.max(order.len() / 8)
                > self.reached.len() + self.given.nodes.len() + MOST_REVISITS
            {
                return Err(say::tree_cycle());
            }
            order.extend(children(self.node(id)));
        }
        order.truncate(order.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        Ok(order)
    }

    fn values_or_nulls(&self, order: Vec<Option<Id>>) -> Vec<Value> {
        order.into_iter().map(|id| id.map_or(Value::Null, |id| self.value(id))).collect()
    }

    fn tree(&self, root: Option<Id>) -> Result<Vec<Value>, Message> {
        let order = self.level_order(root, |node| node.links[..2].to_vec())?;
        root.map_or(Ok(()), |root| self.check_link(root, "parent", None))?;
        for &parent in order.iter().flatten() {
            for &child in self.node(parent).links[..2].iter().flatten() {
                self.check_link(child, "parent", Some(parent))?;
            }
        }
        Ok(self.values_or_nulls(order))
    }

    /// Lists each level as `next` leads through it from its first node, and ends each with a `#`.
    fn levels(&self, root: Option<Id>) -> Result<Vec<Value>, Message> {
        self.tree(root)?;
        let (mut items, mut level) = (Vec::new(), Vec::from_iter(root));
        while let Some(&first) = level.first() {
            let linked = self.follow(Some(first), "next")?;
            // Nodes may have equal values, so a link to the wrong one would not show in the list.
            if let Some(at) =
                linked.iter().zip(&level).position(|(linked, wanted)| linked != wanted)
            {
                return Err(calls::wrong_link("next", self.value(linked[at - 1]).to_string()));
            }
            items.extend(linked.into_iter().map(|id| self.value(id)));
            items.push(Value::Str("#".into()));
            level =
                level.iter().flat_map(|&id| &self.node(id).links[..2]).flatten().copied().collect();
        }
        Ok(items)
    }

    fn nary_tree(&self, root: Option<Id>) -> Result<Vec<Value>, Message> {
        let after_a_null = |node: &Node| [&[None], &node.links[..]].concat();
        Ok(self.values_or_nulls(self.level_order(root, after_a_null)?))
    }

    fn quad_tree(&self, root: Option<Id>, expected: Option<&Value>) -> Result<Vec<Value>, Message> {
        let item = |(place, id): (usize, Option<Id>)| {
            let Some(node) = id.map(|id| self.node(id)) else { return Value::Null };
            let stated =
                expected.and_then(|it| it.as_list()?.get(place)?.as_list()?.get(1)?.as_i64());
            let value = if node.is_leaf {
                (node.value == Value::Bool(true)).into()
            } else {
                stated.unwrap_or(1)
            };
            Value::from(vec![i64::from(node.is_leaf), value])
        };
        Ok(self
            .level_order(root, |node| node.links.clone())?
            .into_iter()
            .enumerate()
            .map(item)
            .collect())
    }

    fn graph(&self) -> Result<Vec<Value>, Message> {
        let mut nodes: Vec<_> = self.reached.values().collect();
        nodes.sort_by_key(|node| node.value.as_i64());
        let is_numbered =
            nodes.iter().zip(1..).all(|(node, number)| node.value == Value::from(number));
        if !is_numbered {
            return Err(calls::graph_values());
        }
        if self.value(self.first) != Value::from(1) {
            return Err(calls::not_the_first_node(self.value(self.first).to_string()));
        }
        Ok(nodes
            .into_iter()
            .map(|node| Value::List(self.values_or_nulls(node.links.clone())))
            .collect())
    }
}
