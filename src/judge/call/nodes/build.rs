//! Builds nodes from the lists in which LeetCode writes them.

use std::collections::VecDeque;

use super::{Heap, Id, Misfit, Node};
use crate::message::{Message, calls, driver as say};
use crate::model::NodeShape;
use crate::text::value::Value;

/// Two lists that may end in the same nodes.
pub struct MeetingLists {
    pub heads: [Option<Id>; 2],
    /// The first node that is in both.
    pub shared: Option<Id>,
}

impl Heap {
    /// Adds the structure that `value` stands for, and gives its first node.
    pub fn add(&mut self, value: &Value, shape: NodeShape) -> Result<Option<Id>, Misfit> {
        let items = items(value)?;
        let first = self.next_id();
        match shape {
            NodeShape::List | NodeShape::DoublyLinkedList => self.add_list(items, shape),
            NodeShape::CircularList => {
                self.add_list(items, shape);
                if !items.is_empty() {
                    self.link(self.next_id() - 1, "next", Some(first));
                }
            }
            NodeShape::MultilevelList => self.add_levels(items)?,
            NodeShape::RandomPointerList => self.add_random_list(items)?,
            NodeShape::NaryTree => self.add_nary_tree(items)?,
            NodeShape::Graph => self.add_graph(items)?,
            NodeShape::Tree
            | NodeShape::NextPointerTree
            | NodeShape::ParentPointerTree
            | NodeShape::QuadTree => {
                self.add_tree(items, shape)?;
            }
        }
        Ok((first < self.next_id()).then_some(first))
    }

    /// Links the end of the only list to its node at the index `pos`, unless that is -1.
    pub fn close_cycle(&mut self, pos: &Value) -> Result<(), Misfit> {
        match pos.as_i64() {
            Some(-1) => {}
            Some(pos) if (0..self.next_id()).contains(&pos) => {
                self.link(self.next_id() - 1, "next", Some(pos))
            }
            _ => return Err(Misfit::new(pos, calls::a_position())),
        }
        Ok(())
    }

    /// Each list has so many nodes of its own as `skips` says, and they share the rest.
    pub fn add_meeting_lists(
        &mut self,
        lists: [&Value; 2],
        skips: [&Value; 2],
    ) -> Result<MeetingLists, Message> {
        let split = |side: usize| {
            let items = items(lists[side]).map_err(|it| it.at(2 + side, "ListNode"))?;
            let count = skips[side].as_i64().and_then(|count| usize::try_from(count).ok());
            count
                .and_then(|count| items.split_at_checked(count))
                .ok_or_else(calls::lists_do_not_meet)
        };
        let ((first, rest), (second, same_rest)) = (split(0)?, split(1)?);
        if rest != same_rest {
            return Err(calls::lists_do_not_meet());
        }
        let shared = self.add_before(rest, None);
        Ok(MeetingLists { heads: [first, second].map(|own| self.add_before(own, shared)), shared })
    }

    /// Adds a list that goes on with `rest`, and gives its head.
    fn add_before(&mut self, items: &[Value], rest: Option<Id>) -> Option<Id> {
        if items.is_empty() {
            return rest;
        }
        let head = self.next_id();
        self.add_list(items, NodeShape::List);
        self.link(self.next_id() - 1, "next", rest);
        Some(head)
    }

    fn next_id(&self) -> Id {
        self.nodes.len() as Id
    }

    fn push(&mut self, node: Node) -> Id {
        self.nodes.push(node);
        self.next_id() - 1
    }

    /// It does nothing where the node has no such field.
    fn link(&mut self, from: Id, field: &str, to: Option<Id>) {
        let node = &mut self.nodes[from as usize];
        if let Some(place) = Node::place(node.shape, field) {
            node.links[place] = to;
        }
    }

    fn add_list(&mut self, items: &[Value], shape: NodeShape) {
        for (index, item) in items.iter().enumerate() {
            let id = self.push(Node::new(shape, item.clone()));
            if index > 0 {
                self.link(id - 1, "next", Some(id));
                self.link(id, "prev", Some(id - 1));
            }
        }
    }

    /// A null ends each level. Each further null passes over one node of that level, and the next
    /// level is the child of the node that is then reached.
    fn add_levels(&mut self, mut items: &[Value]) -> Result<(), Misfit> {
        let mut above = 0..0;
        while let Some(nulls) = items.iter().position(|item| *item != Value::Null) {
            let level =
                items[nulls..].split(|item| *item == Value::Null).next().unwrap_or_default();
            let first = self.next_id();
            self.add_list(level, NodeShape::MultilevelList);
            if nulls > 0 {
                let parent = above
                    .nth(nulls - 1)
                    .ok_or_else(|| Misfit::new(&level[0], say::below_any_node()))?;
                self.link(parent, "child", Some(first));
            }
            (above, items) = (first..self.next_id(), &items[nulls + level.len()..]);
        }
        Ok(())
    }

    /// Each item is a value, and the index of the node that `random` points to.
    fn add_random_list(&mut self, items: &[Value]) -> Result<(), Misfit> {
        let (first, count) = (self.next_id(), items.len() as Id);
        for (item, index) in items.iter().zip(0..) {
            let misfit = || Misfit::new(item, calls::a_pair_of_value_and_index());
            let Some([value, random]) = item.as_list() else { return Err(misfit()) };
            let random = match random.as_i64() {
                None if *random == Value::Null => None,
                Some(random) if (0..count).contains(&random) => Some(first + random),
                _ => return Err(misfit()),
            };
            let id = self.push(Node::new(NodeShape::RandomPointerList, value.clone()));
            self.link(id, "next", (index + 1 < count).then_some(id + 1));
            self.link(id, "random", random);
        }
        Ok(())
    }

    /// In level order, where a missing child is null and has no children listed.
    fn add_tree(&mut self, items: &[Value], shape: NodeShape) -> Result<(), Misfit> {
        let width = if shape == NodeShape::QuadTree { 4 } else { 2 };
        let first = self.next_id();
        for (place, item) in items.iter().enumerate().filter(|(_, item)| **item != Value::Null) {
            let node = match shape {
                NodeShape::QuadTree => quad_node(item)?,
                _ => Node::new(shape, item.clone()),
            };
            let id = self.push(node);
            if place > 0 {
                let parent = first + ((place - 1) / width) as Id;
                if parent >= id {
                    return Err(Misfit::new(item, say::below_any_node()));
                }
                self.nodes[parent as usize].links[(place - 1) % width] = Some(id);
                self.link(id, "parent", Some(parent));
            }
        }
        Ok(())
    }

    /// The items are in level order, with a null before the children of each node.
    fn add_nary_tree(&mut self, items: &[Value]) -> Result<(), Misfit> {
        let (mut waiting, mut parent) = (VecDeque::new(), None);
        for (place, item) in items.iter().enumerate() {
            if *item == Value::Null {
                parent = waiting.pop_front();
                continue;
            }
            let id = self.push(Node::new(NodeShape::NaryTree, item.clone()));
            waiting.push_back(id);
            match parent {
                Some(parent) => self.nodes[parent as usize].links.push(Some(id)),
                None if place == 0 => {}
                None => return Err(Misfit::new(item, say::below_any_node())),
            }
        }
        Ok(())
    }

    /// The item at each place lists the neighbours of the node whose value is that place, from 1.
    fn add_graph(&mut self, items: &[Value]) -> Result<(), Misfit> {
        let (first, count) = (self.next_id(), items.len() as Id);
        for (item, value) in items.iter().zip(1..) {
            let link = |other: &Value| {
                other.as_i64().filter(|it| (1..=count).contains(it)).map(|it| Some(first + it - 1))
            };
            let links = item.as_list().and_then(|others| others.iter().map(link).collect());
            let links = links.ok_or_else(|| Misfit::new(item, calls::a_list_of_neighbours()))?;
            self.push(Node { links, ..Node::new(NodeShape::Graph, Value::from(value)) });
        }
        Ok(())
    }
}

fn items(value: &Value) -> Result<&[Value], Misfit> {
    match value {
        Value::Null => Ok(&[]),
        _ => value.as_list().ok_or_else(|| Misfit::new(value, say::a_list())),
    }
}

/// The item says whether the node is a leaf, and then its value.
fn quad_node(item: &Value) -> Result<Node, Misfit> {
    let flag = |flag: &Value| flag.as_i64().filter(|it| (0..=1).contains(it)).map(|it| it == 1);
    match item.as_list() {
        Some([is_leaf, value])
            if let (Some(is_leaf), Some(value)) = (flag(is_leaf), flag(value)) =>
        {
            Ok(Node { is_leaf, ..Node::new(NodeShape::QuadTree, Value::Bool(value)) })
        }
        _ => Err(Misfit::new(item, calls::a_pair_of_flags())),
    }
}
