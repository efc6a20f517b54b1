//! Picks what a driver is to call: a function, a harness, or a class and its methods.

use super::{Function, Outline};
use crate::lang::Blueprint;
use crate::message::{Message, calls as say};
use crate::model::Style;

/// The name of the function that a harness starts with.
pub const HARNESS: &str = "harness";

/// A language may complete or drop its functions before it describes them.
#[derive(Debug, Clone)]
pub struct Target {
    /// The class that is judged call by call, as the source spells it.
    pub class: Option<String>,
    /// The one function. For a class, its constructor and then all its methods, the public ones first.
    pub functions: Vec<Function>,
}

impl Target {
    /// The function, or the constructor.
    pub fn entry(&self) -> &Function {
        &self.functions[0]
    }
}

impl Function {
    pub fn is_constructor(&self) -> bool {
        let names = ["__init__", "constructor", "Constructor", "new"];
        self.owner.last().is_some_and(|class| *class == self.name || names.contains(&&*self.name))
    }
}

impl Outline {
    /// `None` for a whole program. `style` is the problem's, where it has one.
    pub fn target(
        &self,
        blueprint: &Blueprint,
        style: Option<Style>,
    ) -> Result<Option<Target>, Message> {
        let function = |entry: &Function| Target { class: None, functions: vec![entry.clone()] };
        if style == Some(Style::Stdio) {
            return Ok(None);
        }
        if blueprint.harness_start.is_some() {
            let harness = self.functions.iter().rfind(|it| it.name.eq_ignore_ascii_case(HARNESS));
            return harness.map(function).map(Some).ok_or_else(say::harness_lacks_function);
        }

        let class = blueprint.class.as_deref().or_else(|| self.iterator_class());
        let class = class.filter(|_| style.is_some() || !self.is_program());
        if let Some(target) = class.and_then(|name| self.class_target(name)) {
            return Ok(Some(target));
        }
        match (self.entry(style), class) {
            (Err(_), Some(class)) => Err(say::no_class(class)),
            (entry, _) => Ok(entry?.map(function)),
        }
    }

    fn class_target(&self, name: &str) -> Option<Target> {
        let is_meant =
            |path: &[String]| path.last().is_some_and(|it| it.eq_ignore_ascii_case(name));
        let members = self.functions.iter().filter(|function| is_meant(&function.owner));
        let (constructors, mut methods): (Vec<_>, Vec<_>) =
            members.cloned().partition(Function::is_constructor);
        methods.retain(|method| method.name != "main");
        methods.sort_by_key(|method| !method.is_public);
        let first = methods.first().or(constructors.first())?;
        let class = first.owner.last()?.clone();
        let implied = Function {
            name: class.clone(),
            owner: first.owner.clone(),
            is_public: true,
            range: first.range.start..first.range.start,
            name_offset: first.name_offset,
            ..Function::default()
        };
        // People keep a constructor without parameters beside the one of the template.
        let written = constructors.into_iter().max_by_key(|it| (it.is_public, it.parameters.len()));
        methods.insert(0, written.unwrap_or(implied));
        Some(Target { class: Some(class), functions: methods })
    }

    /// The judge drains an iterator where the file has nothing else to call.
    fn iterator_class(&self) -> Option<&str> {
        let is_has_next = |it: &&Function| it.name.replace('_', "").eq_ignore_ascii_case("hasnext");
        let class = self.functions.iter().find(is_has_next)?.owner.last()?;
        let may_be_entry = |it: &Function| it.owner.is_empty() || it.is_in_solution_class();
        let is_user = |it: &Function| super::mentions(&self.code[it.range.clone()], class);
        let has_user = self.functions.iter().any(|it| may_be_entry(it) && is_user(it));
        (class.ends_with("Iterator") && !has_user).then_some(class)
    }
}
