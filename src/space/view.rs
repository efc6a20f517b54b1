//! A choice tree, with its numbers and lists laid out so that a pass can count through them.

use super::choices::ChoiceTree;
use super::definition::Space;
use super::env::Env;
use super::shape::{Field, Shape};

/// The index to take at each level of a choice tree.
pub type Path = Vec<usize>;

pub struct IndexedTree<'a> {
    pub space: &'a Space,
    pub tree: ChoiceTree,
    pub size: usize,
    /// The numbers are in the order in which they are written.
    pub numbers: Vec<Number>,
    /// The lists and graphs, outer before inner. A grid's rows are none: they shrink together.
    pub lists: Vec<(Path, &'a Shape)>,
}

#[derive(Clone, Copy)]
pub struct Number {
    pub value: i64,
    /// Whether a length depends on it.
    pub is_size: bool,
}

impl<'a> IndexedTree<'a> {
    pub fn new(space: &'a Space, tree: ChoiceTree) -> Self {
        let (numbers, lists) = (Vec::new(), Vec::new());
        let mut view = Self { space, tree: ChoiceTree::Int(0), size: tree.size(), numbers, lists };
        view.note_fields(&space.root.fields, &tree, &mut Path::new());
        Self { tree, ..view }
    }

    fn note_fields(&mut self, fields: &'a [Field], tree: &ChoiceTree, path: &mut Path) {
        for (index, (field, tree)) in fields.iter().zip(tree.iter()).enumerate() {
            path.push(index);
            if let ChoiceTree::Int(value) = *tree {
                self.numbers.push(Number { value, is_size: self.space.is_size[field.slot] });
            } else {
                self.note(Some(&field.shape), tree, path, false);
            }
            path.pop();
        }
    }

    fn note(&mut self, shape: Option<&'a Shape>, tree: &ChoiceTree, path: &mut Path, is_row: bool) {
        let (item, is_grid) = match (shape, tree) {
            (_, &ChoiceTree::Int(value)) => {
                return self.numbers.push(Number { value, is_size: false });
            }
            (Some(Shape::Tuple(tuple)), _) => return self.note_fields(&tuple.fields, tree, path),
            (Some(Shape::OneOf(one_of)), _) => (Some(one_of.chosen(tree).0), false),
            (Some(Shape::List(list)), _) => (Some(&list.item), list.width.is_some()),
            _ => (None, false),
        };
        self.lists.extend(
            shape
                .filter(|shape| !is_row && shape.count().is_some())
                .map(|shape| (path.clone(), shape)),
        );
        for (index, tree) in tree.iter().enumerate() {
            path.push(index);
            self.note(item, tree, path, is_grid);
            path.pop();
        }
    }

    /// The fields of the arguments, and of each tuple, that `path` leads through.
    pub fn fields_around(&self, path: &[usize]) -> Vec<(Path, &'a Field)> {
        let mut around = Vec::new();
        let (mut fields, mut inner) = (&self.space.root.fields[..], None);
        for (depth, &index) in path.iter().enumerate() {
            let placed = |(index, field)| ([&path[..depth], &[index]].concat(), field);
            around.extend(fields.iter().enumerate().map(placed));
            (fields, inner) = match fields.get(index).map(|field| &field.shape).or(inner) {
                Some(Shape::Tuple(tuple)) => (&tuple.fields[..], None),
                Some(Shape::OneOf(one_of)) => {
                    (&[][..], Some(one_of.chosen(self.tree.at(&path[..=depth])).0))
                }
                Some(Shape::List(list)) => (&[][..], Some(&list.item)),
                _ => break,
            };
        }
        around
    }

    /// What the names stand for at `path`.
    pub fn env(&self, path: &[usize]) -> Env {
        let mut env = self.space.new_env();
        for (place, field) in self.fields_around(path) {
            env.bind(field, self.tree.at(&place));
            if let (Shape::List(list), Some([position, ..])) =
                (&field.shape, path.strip_prefix(&*place))
            {
                env.enter(list, *position);
            }
        }
        env
    }

    /// The choice tree with each number replaced by what `change` makes of its index and value.
    pub fn map_numbers(&self, change: impl Fn(usize, i64) -> i64) -> ChoiceTree {
        fn walk(tree: &ChoiceTree, next: &mut impl FnMut(i64) -> i64) -> ChoiceTree {
            match tree {
                ChoiceTree::Int(value) => ChoiceTree::Int(next(*value)),
                list => ChoiceTree::List(list.iter().map(|item| walk(item, next)).collect()),
            }
        }
        let mut seen = 0;
        walk(&self.tree, &mut |value| {
            seen += 1;
            change(seen - 1, value)
        })
    }
}
