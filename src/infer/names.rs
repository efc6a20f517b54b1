//! Which values the names in a statement stand for.

use std::collections::HashMap;
use std::ops::Range;

use super::expr::{Expr, Relation};
use super::prose::{Declared, Measure, Reference, Statement};
use super::structure::{Id, Quantity, ROOT, Shape, Structure};

#[derive(Debug, Clone, Default)]
pub struct Names {
    all: Vec<Named>,
    /// The names of lengths, as `n` in `n == nums.length`.
    aliases: HashMap<String, Vec<Expr<Quantity>>>,
}

/// A name, and one node that it stands for.
#[derive(Debug, Clone)]
struct Named {
    name: String,
    id: Id,
    /// The sentence that introduces it.
    sentence: usize,
    /// The sentences in which it means this node.
    scope: Range<usize>,
}

impl Names {
    /// A function's parameters, and the names that the statement gives to the parts of their rows.
    pub fn of_function(structure: &Structure, statement: &Statement) -> Self {
        let mut names = Self::default();
        let arguments = structure.children(ROOT);
        arguments.iter().for_each(|&id| names.add(&structure[id].name, id, 0));
        for pattern in statement.mentions.patterns.iter().filter(|it| it.tag.is_none()) {
            // A pattern describes the argument that was mentioned last.
            let earlier = statement.sentences[..=pattern.sentence].iter().rev().take(3);
            let mentioned = earlier.flat_map(|it| &it.names).flat_map(|it| names.nodes(&it.name));
            let fits = |&row: &Id| {
                let parts = structure.children(row);
                structure.is_tuple(row)
                    && parts.len() == pattern.parts.len()
                    && !parts.iter().any(|&it| names.is_named(it))
            };
            let rows = |id| structure.lineage(id).take(1).chain(structure.children(id));
            let row =
                mentioned.filter(|id| arguments.contains(id)).take(2).flat_map(rows).find(fits);
            if pattern
                .parts
                .iter()
                .all(|name| !arguments.iter().any(|&id| structure[id].name == *name))
            {
                for (name, part) in
                    row.iter().flat_map(|&row| pattern.parts.iter().zip(structure.children(row)))
                {
                    names.add(name, part, pattern.sentence);
                }
            }
        }
        names
    }

    pub fn add(&mut self, name: &str, id: Id, sentence: usize) {
        self.all.push(Named { name: name.into(), id, sentence, scope: 0..usize::MAX });
    }

    pub fn add_declared(&mut self, declared: &Declared, id: Id) {
        let Declared { name, sentence, scope, .. } = declared;
        self.all.push(Named { name: name.clone(), id, sentence: *sentence, scope: scope.clone() });
    }

    /// Gives a meaning to each unknown name that the statement sets equal to a known length.
    pub fn add_aliases(&mut self, structure: &Structure, statement: &Statement) {
        let equalities = statement
            .with_story()
            .flat_map(|(_, it)| &it.comparisons)
            .filter(|it| it.relation == Relation::Equal);
        for (unknown, known) in
            equalities.flat_map(|it| [(&it.left, &it.right), (&it.right, &it.left)])
        {
            let (Some((alias, 1, plus)), Some(meaning)) = (unknown.as_linear(), known.as_var())
            else {
                continue;
            };
            let is_length =
                meaning.measure != Measure::Itself || self.aliases.contains_key(&meaning.name);
            if let Some(lengths) = self
                .resolve(structure, meaning)
                .or_else(|| length_of_only_list(structure).filter(|_| meaning.is_noun))
                .filter(|_| is_length && !alias.is_noun)
            {
                self.add_alias(
                    structure,
                    &alias.name,
                    lengths.into_iter().map(|it| it.plus(-plus)).collect(),
                );
            }
        }
        for (_, sentence) in statement.with_story().filter(|_| !structure.is_program) {
            let mentioned = sentence.names.iter().flat_map(|name| self.nodes(&name.name));
            let mut grids = mentioned.filter_map(|id| Some([id, structure.list(id)?.item]));
            let grid =
                grids.find(|[_, row]| structure.list(*row).is_some() || structure.is_text(*row));
            for (name, id) in
                sentence.dimensions.iter().zip(grid).flat_map(|(names, ids)| names.iter().zip(ids))
            {
                self.add_alias(structure, name, vec![structure.length(id)]);
            }
        }
    }

    fn add_alias(&mut self, structure: &Structure, name: &str, meanings: Vec<Expr<Quantity>>) {
        if self.resolve(structure, &Reference::new(name, Measure::Itself)).is_none() {
            self.aliases.insert(name.into(), meanings);
        }
    }

    pub fn nodes(&self, name: &str) -> Vec<Id> {
        self.all.iter().filter(|it| it.name == name).map(|it| it.id).collect()
    }

    pub fn name_of(&self, id: Id) -> Option<&str> {
        self.all.iter().find(|it| it.id == id).map(|it| it.name.as_str())
    }

    pub fn is_named(&self, id: Id) -> bool {
        self.name_of(id).is_some()
    }

    /// The sentences that gave a name to something.
    pub fn sentences(&self) -> impl Iterator<Item = usize> {
        self.all.iter().map(|it| it.sentence).filter(|&sentence| sentence > 0)
    }

    /// Whether a name stands for a length, and for no value of its own.
    pub fn is_alias(&self, name: &str) -> bool {
        self.aliases.contains_key(name)
    }

    /// The first node that is introduced after this sentence.
    pub fn first_after(&self, sentence: usize) -> Option<Id> {
        self.all.iter().filter(|it| it.sentence > sentence).map(|it| it.id).min()
    }

    /// The nodes that a reference picks out, before its measure is taken.
    pub fn locate(&self, structure: &Structure, reference: &Reference) -> Vec<Id> {
        let is_meant = |it: &&Named| reference.is_named(&it.name) && reference.is_within(&it.scope);
        let mut nodes: Vec<Id> = self.all.iter().filter(is_meant).map(|it| it.id).collect();
        // A program's name stands for a leaf, whatever its indices are.
        for index in reference.indices.iter().filter(|_| !structure.is_program) {
            let step = |id: Id| match (&structure[id].shape, index.parse::<usize>()) {
                (Shape::Tuple(_), Ok(place)) => {
                    structure.children(id).into_iter().skip(place).take(1).collect()
                }
                (Shape::Tuple(_) | Shape::List(_), _) => structure.children(id),
                _ => vec![id],
            };
            nodes = nodes.into_iter().flat_map(step).collect();
        }
        nodes
    }

    /// All that a reference stands for. `None` where its name is unknown.
    pub fn resolve(
        &self,
        structure: &Structure,
        reference: &Reference,
    ) -> Option<Vec<Expr<Quantity>>> {
        let nodes = self.locate(structure, reference);
        if nodes.is_empty() {
            return self
                .aliases
                .get(&reference.name)
                .cloned()
                .or_else(|| self.product(structure, reference));
        }
        Some(nodes.into_iter().flat_map(|id| measure(structure, id, reference.measure)).collect())
    }

    /// `nm`, as the product of two names of one letter.
    fn product(&self, structure: &Structure, reference: &Reference) -> Option<Vec<Expr<Quantity>>> {
        let (first, second) =
            reference.name.split_at_checked(1).filter(|(_, second)| second.len() == 1)?;
        let factor = |name| self.resolve(structure, &Reference::new(name, Measure::Itself))?.pop();
        Some(vec![Expr::binary(super::expr::Operator::Mul, factor(first)?, factor(second)?)])
    }
}

/// What "the number of nodes" means where a function has one list.
fn length_of_only_list(structure: &Structure) -> Option<Vec<Expr<Quantity>>> {
    let mut lists = structure.children(ROOT);
    lists.retain(|&id| structure.list(id).is_some() && !structure.is_program);
    let [only] = lists[..] else { return None };
    Some(vec![structure.length(only)])
}

/// The numbers that a measure of a node means.
fn measure(structure: &Structure, id: Id, measure: Measure) -> Vec<Expr<Quantity>> {
    let value = |leaf: Id| {
        Expr::Var(if structure.is_number(leaf) {
            Quantity::Value(leaf)
        } else {
            Quantity::Length(leaf)
        })
    };
    let length_of_list = || {
        structure.list_of(id).filter(|_| structure.is_program).map(|list| structure.length(list))
    };
    match (measure, &structure[id].shape) {
        (Measure::Sum, _) => {
            let sum = |of| {
                let list =
                    if structure.list(id).is_some() { Some(id) } else { structure.list_around(of) };
                Some(Expr::Var(Quantity::Sum { list: list?, of }))
            };
            structure.leaves(id).into_iter().filter_map(sum).collect()
        }
        (Measure::Itself, _) => structure.leaves(id).into_iter().map(value).collect(),
        (Measure::Bars, _) if structure.is_number(id) => vec![Expr::Abs(value(id).into())],
        (Measure::Digits, _) if structure.is_number(id) => Vec::new(),
        (_, Shape::Int | Shape::Float { .. }) | (Measure::Count, Shape::Text) => {
            vec![length_of_list().unwrap_or(value(id))]
        }
        (Measure::Sides, Shape::List(list)) => {
            vec![structure.length(id), structure.length(list.item)]
        }
        (_, Shape::Tuple(_)) => vec![Expr::Const(structure.children(id).len() as i128)],
        _ => vec![structure.length(id)],
    }
}
