//! Finds the statements of a script that only try its function out, such as `print(solution(1))`.
//!
//! They are added after a solution was submitted, and would leave their mark on its global state.
//! A statement that may be set-up stays, since a judge would run it too.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::names::{NameRules, Names};
use super::{Function, Outline};
use crate::lang::scan::pattern;

/// What a scripting language says of its top-level statements.
pub struct ScriptRules {
    pub names: NameRules,
    /// Whether a statement always stays, as the definition of a function does.
    pub is_definition: fn(kind: &str, code: &str) -> bool,
    /// Whether a statement binds names to modules, which a call does not change.
    pub is_import: fn(kind: &str, code: &str) -> bool,
    /// Whether a statement names standard input itself.
    pub names_input: fn(&Statement<'_>) -> bool,
    /// The built-in functions that read standard input, unless the file has its own of the name.
    pub input_functions: &'static [&'static str],
}

pub struct Statement<'a> {
    pub names: Names<'a>,
    /// The code has no comments and no literals.
    pub code: &'a str,
    pub text: &'a str,
    pub is_definition: bool,
    pub is_import: bool,
    is_loop: bool,
    range: Range<usize>,
}

pub struct Script<'a> {
    pub statements: Vec<Statement<'a>>,
    /// For each global name, the statements that bind it.
    binders: HashMap<&'a str, Vec<usize>>,
    rules: &'static ScriptRules,
}

impl<'a> Script<'a> {
    pub fn of(outline: &'a Outline, rules: &'static ScriptRules) -> Self {
        let mut script = Self { statements: Vec::new(), binders: HashMap::new(), rules };
        for (index, node) in outline.top_level().into_iter().enumerate() {
            let (kind, range) = (node.kind(), node.byte_range());
            let code = &outline.code[range.clone()];
            let names = Names::of(node, &outline.text, &rules.names);
            for name in &names.bound {
                script.binders.entry(name).or_default().push(index);
            }
            script.statements.push(Statement {
                names,
                code,
                text: &outline.text[range.clone()],
                // What the parser did not understand is left to the language itself.
                is_definition: (rules.is_definition)(kind, code) || node.has_error(),
                is_import: (rules.is_import)(kind, code),
                is_loop: kind.starts_with("for_") || kind.starts_with("while_"),
                range,
            });
        }
        script
    }

    /// Whether `statement` reads standard input itself, or hands on a way to read it.
    pub fn touches_input(&self, statement: &Statement<'_>) -> bool {
        let is_built_in = |name: &&str| !self.binders.contains_key(name);
        let mut functions = self.rules.input_functions.iter().copied().filter(is_built_in);
        functions.any(|name| statement.names.values.contains(name))
            || (self.rules.names_input)(statement)
    }

    /// Where the trials of `entry` stand, in order.
    pub fn trials(&self, entry: &Function) -> Vec<Range<usize>> {
        let root = entry.owner.first().unwrap_or(&entry.name);
        let suspects = self.suspects(root, &entry.name);
        let own = self.definitions_behind([root.as_str()], &HashSet::new());
        let needed = self.needed_by(root, &suspects, &own);

        let mut unbound: HashSet<&str> = HashSet::new();
        let mut trials = Vec::new();
        for (index, statement) in self.statements.iter().enumerate() {
            let names = &statement.names;
            let lacks_a_name = names.used().any(|name| unbound.contains(name));
            // A loop that shows nothing fills a cache more likely than it tests.
            let is_warm_up = || statement.is_loop && !self.effects(index, &own).is_visible;
            let is_trial = suspects.contains(&index)
                && !statement.is_definition
                && !needed.contains(&index)
                && (lacks_a_name || (names.has_call && !is_warm_up()));
            if is_trial {
                unbound.extend(&names.bound);
                trials.push(statement.range.clone());
            }
        }
        trials
    }

    /// The statements that lead to a call of the entry or to reading input, directly or through
    /// names that other such statements bind. `root` is the entry, or its class.
    fn suspects(&self, root: &str, entry: &str) -> HashSet<usize> {
        let mut users: HashMap<&str, Vec<usize>> = HashMap::new();
        let mut pending = Vec::new();
        for (index, statement) in self.statements.iter().enumerate() {
            let names = &statement.names;
            names.used().for_each(|name| users.entry(name).or_default().push(index));
            // `solution.memo = {}` does not call the function, but `solution.call(...)` does.
            let calls_a_member = names.objects.contains(root)
                && [entry, "call", "apply"].iter().any(|it| names.members.contains(it));
            if names.values.contains(root) || calls_a_member || self.touches_input(statement) {
                pending.push(index);
            }
        }
        let mut suspects = HashSet::new();
        while let Some(index) = pending.pop() {
            let names = &self.statements[index].names;
            if !names.bound.contains(root) && suspects.insert(index) {
                pending.extend(names.bound.iter().filter_map(|name| users.remove(name)).flatten());
            }
        }
        suspects
    }

    /// The statements that bind or fill a name which the entry relies on.
    fn needed_by(
        &self,
        root: &str,
        suspects: &HashSet<usize>,
        own: &HashSet<usize>,
    ) -> HashSet<usize> {
        let mut fillers: HashMap<&str, Vec<usize>> = HashMap::new();
        for &index in suspects.iter().filter(|&&index| !self.statements[index].is_definition) {
            let mut effects = self.effects(index, own);
            // `solution.call(...)` only looks as if it changed the function.
            let is_assignment = pattern!(r"\A[^(]*=").is_match(self.statements[index].code);
            effects.changed.retain(|&name| name != root || is_assignment);
            for name in effects.changed.into_iter().filter(|_| !effects.is_visible) {
                fillers.entry(name).or_default().push(index);
            }
        }
        let mut needed = HashSet::new();
        let mut seen = HashSet::from([root]);
        let mut pending = vec![root];
        while let Some(name) = pending.pop() {
            for &index in self.binders.get(name).into_iter().chain(fillers.get(name)).flatten() {
                if needed.insert(index) {
                    let used = self.statements[index].names.used();
                    pending.extend(used.filter(|name| seen.insert(name)));
                }
            }
        }
        needed
    }

    /// What a statement does, with the functions that it calls. What the entry's `own` functions
    /// do is the solver's business, and does not count.
    fn effects(&self, index: usize, own: &HashSet<usize>) -> Effects<'a> {
        let mut involved = self.definitions_behind(self.statements[index].names.used(), own);
        involved.insert(index);
        let statements = || involved.iter().map(|&index| &self.statements[index]);
        let output = pattern!(r"\b(?:p?print|assert\w*|stdout|console)\b");
        let is_variable = |name: &&str| {
            let mut binders = self.binders.get(name).into_iter().flatten();
            binders.any(|&index| !self.statements[index].is_import)
        };
        let changed = statements().flat_map(|statement| &statement.names.changed).copied();
        Effects {
            changed: changed.filter(is_variable).collect(),
            is_visible: statements().any(|it| output.is_match(it.code) || self.touches_input(it)),
        }
    }

    /// The statements that only define something, and to which `names` lead without passing
    /// through any of `skipped`.
    fn definitions_behind<'n>(
        &'n self,
        names: impl IntoIterator<Item = &'n str>,
        skipped: &HashSet<usize>,
    ) -> HashSet<usize> {
        let mut found = HashSet::new();
        let mut pending: Vec<_> = names.into_iter().collect();
        while let Some(name) = pending.pop() {
            for &index in self.binders.get(name).into_iter().flatten() {
                let statement = &self.statements[index];
                let only_defines = statement.is_definition || !statement.names.has_call;
                if only_defines && !skipped.contains(&index) && found.insert(index) {
                    pending.extend(statement.names.used());
                }
            }
        }
        found
    }
}

struct Effects<'a> {
    /// The file's global variables that are changed.
    changed: Vec<&'a str>,
    /// Whether something is printed, asserted or read, as a test would do it.
    is_visible: bool,
}
