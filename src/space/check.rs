//! Says whether a stored case is legal, and gives its choice tree.

use super::choices::ChoiceTree;
use super::definition::Space;
use super::fit::Fitter;
use super::shape::Field;
use super::{layout, recognize};
use crate::message::{Message, space};
use crate::text::value::Value;

impl Space {
    /// Says what is not legal about a function's arguments.
    pub fn check_values(&self, values: impl AsRef<[Value]>) -> Result<(), Message> {
        self.tree_of_values(values).map(drop)
    }

    /// Says what is not legal about a program's input.
    pub fn check_text(&self, text: &str) -> Result<(), Message> {
        self.tree_of_text(text).map(drop)
    }

    /// A function's arguments as a choice tree, or what is not legal about them.
    /// Values that it is given to own are freed before the check, which copies the tree.
    pub fn tree_of_values(&self, values: impl AsRef<[Value]>) -> Result<ChoiceTree, Message> {
        let tree = match &self.calls {
            Some(calls) => self.recognized(&calls.read(values.as_ref())?)?,
            None => self.recognized(values.as_ref())?,
        };
        drop(values);
        self.checked(&tree)
    }

    fn recognized(&self, values: &[Value]) -> Result<ChoiceTree, Message> {
        let fields: Vec<_> = self.arguments().map(|(_, field)| field).collect();
        if values.len() != fields.len() {
            let names: Vec<_> = fields.iter().map(|field| &*field.name).collect();
            return Err(space::argument_count(values.len(), names.join(", ")));
        }
        let read = |(field, value): (&Field, _)| {
            recognize::tree(&field.shape, value).map_err(|why| space::in_argument(&field.name, why))
        };
        let trees = fields.into_iter().zip(values).map(read).collect::<Result<_, _>>()?;
        Ok(ChoiceTree::List(super::sizes::insert(&self.sizes, trees)))
    }

    /// A program's input as a choice tree, or what is not legal about it.
    pub fn tree_of_text(&self, text: &str) -> Result<ChoiceTree, Message> {
        self.checked(&layout::read(&self.root, self.new_env(), text)?)
    }

    /// The tree that stands for the same input as `tree`, if that is legal.
    pub(super) fn checked(&self, tree: &ChoiceTree) -> Result<ChoiceTree, Message> {
        let mut fitter = Fitter::new(self.new_env());
        fitter.checking(|fitter| fitter.tuple(&self.root, tree)).map_err(|error| error.message)
    }
}
