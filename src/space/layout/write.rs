//! Writes an input as a program's standard input. Each function tells whether its line is still open.

use std::fmt::Write;

use super::lines::{layout_of, takes_lines};
use crate::space::choices::ChoiceTree;
use crate::space::env::measure;
use crate::space::render;
use crate::space::shape::{Form, Layout, Shape, Tuple, Word};

pub fn write(root: &Tuple, tree: &ChoiceTree) -> String {
    let mut text = String::new();
    write_tuple(&mut text, root, &root.layout, tree);
    text
}

/// Whether the first line of an item would be taken for `terminator`.
pub fn looks_like(terminator: &str, shape: &Shape, item: &ChoiceTree) -> bool {
    let mut text = String::new();
    write_value(&mut text, shape, item, Form::Plain);
    let first = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    first.split_whitespace().eq(terminator.split(' '))
}

fn write_tuple(text: &mut String, tuple: &Tuple, layout: &Layout, tree: &ChoiceTree) -> bool {
    let mut is_open = false;
    for line in &layout.lines {
        is_open = line.is_empty();
        for (place, word) in line.iter().enumerate() {
            let is_spaced = place > 0 && is_open;
            text.extend(is_spaced.then_some(' '));
            let start = text.len();
            is_open = true;
            match *word {
                Word::Literal(ref literal) => text.push_str(literal),
                Word::Length(at) => {
                    _ = write!(text, "{}", measure(&tuple.fields[at].shape, tree.item(at)))
                }
                Word::Value(at, form) => {
                    is_open = write_value(text, &tuple.fields[at].shape, tree.item(at), form);
                }
            }
            if is_spaced && text.len() == start {
                text.pop();
                is_open = true;
            }
        }
        if is_open && !layout.is_inline {
            text.push('\n');
            is_open = false;
        }
    }
    is_open
}

fn write_value(text: &mut String, shape: &Shape, tree: &ChoiceTree, form: Form) -> bool {
    match shape {
        Shape::Pick(pick) => write_value(text, &pick.item, tree, form),
        Shape::OneOf(one_of) => {
            let (shape, tree) = one_of.chosen(tree);
            write_value(text, shape, tree, form)
        }
        Shape::Tuple(tuple) if !shape.is_text() => {
            write_tuple(text, tuple, &layout_of(tuple, form), tree)
        }
        Shape::List(list) if !shape.is_text() && !list.is_binary_tree() => {
            let has_lines = takes_lines(list, form);
            let form = if has_lines { Form::Plain } else { Form::Inline };
            for (at, item) in tree.iter().enumerate() {
                text.extend((at > 0 && !has_lines).then_some(' '));
                let is_open = write_value(text, &list.item, item, form);
                text.extend((is_open && has_lines).then_some('\n'));
            }
            !has_lines
        }
        Shape::Graph(_) if form != Form::Inline => {
            for edge in render::value(shape, tree).as_list().unwrap_or_default() {
                render::write_value(text, edge);
                text.push('\n');
            }
            false
        }
        _ => {
            render::write_word(text, shape, tree);
            true
        }
    }
}
