//! Works out which of a file's global names each top-level statement binds, uses and changes.
//!
//! A name that a function declares for itself is not the global of the same name, so each
//! occurrence is resolved through the scopes around it.

use std::collections::HashSet;

use tree_sitter::Node;

/// What an occurrence of a name does. A node hands its role down to the names in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Its value is read.
    Value,
    /// Its value is read before its function starts, as in the default value of a parameter.
    OuterValue,
    /// One of its members is read: `a` in `a.b`.
    Object,
    /// Something in it is changed: `a` in `a[0] = 1` or `a.append(1)`.
    Changed,
    /// It is the name of a member: `b` in `a.b`.
    Member,
    /// A variable that exists already gets a new value.
    Assigned,
    /// It is declared in the innermost scope.
    Declared,
    /// It is declared in the innermost function, as by JavaScript's `var`.
    DeclaredInFunction,
    /// It is the name of a function or class, which is declared in the scope around that.
    DeclaredOutside,
    /// Python's `global`.
    DeclaredGlobal,
    /// It names no variable, as a keyword argument does not.
    Ignored,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScopeKind {
    /// Its code runs only when it is called.
    Function,
    Block,
    /// A Python class, whose names its methods do not see.
    Class,
}

/// What a language says of its names.
pub struct NameRules {
    /// The kinds of node that are a name.
    pub identifiers: &'static [&'static str],
    /// The kinds of node that are a call.
    pub calls: &'static [&'static str],
    pub scope: fn(kind: &str) -> Option<ScopeKind>,
    /// The role of a child, given its parent, its field there, and the parent's own role.
    pub role: fn(parent: Node<'_>, field: &str, child: Node<'_>, inherited: Role) -> Role,
}

/// The global names in one statement.
#[derive(Debug, Default)]
pub struct Names<'a> {
    /// Those that it gives a value when it runs.
    pub bound: HashSet<&'a str>,
    /// Those whose values it reads, now or in a function that it defines.
    pub values: HashSet<&'a str>,
    /// Those of which it only reads or changes a member.
    pub objects: HashSet<&'a str>,
    /// Those that it changes, now or in a function that it defines.
    pub changed: HashSet<&'a str>,
    /// The names of the members that it uses, of any object.
    pub members: HashSet<&'a str>,
    /// Whether it calls something when it runs, and not only in a function that it defines.
    pub has_call: bool,
}

impl<'a> Names<'a> {
    /// All global names that the statement needs.
    pub fn used(&self) -> impl Iterator<Item = &'a str> {
        self.values.iter().chain(&self.objects).copied()
    }

    pub fn of(statement: Node<'_>, text: &'a str, rules: &NameRules) -> Self {
        let mut names = Self::default();
        let mut scopes = Scopes::new();
        let mut occurrences = Vec::new();
        let mut pending = vec![(statement, Role::Value, GLOBAL)];
        while let Some((node, role, mut scope)) = pending.pop() {
            let kind = node.kind();
            if rules.identifiers.contains(&kind) {
                let name = &text[node.byte_range()];
                occurrences.push((name, role, scopes.declare(name, role, scope)));
                continue;
            }
            names.has_call |= rules.calls.contains(&kind) && !scopes.all[scope].is_deferred;
            if let Some(kind) = (rules.scope)(kind) {
                scope = scopes.open(kind, scope);
            }
            let mut cursor = node.walk();
            let mut has_child = cursor.goto_first_child();
            while has_child {
                let (child, field) = (cursor.node(), cursor.field_name().unwrap_or_default());
                if child.is_named() {
                    pending.push((child, (rules.role)(node, field, child, role), scope));
                }
                has_child = cursor.goto_next_sibling();
            }
        }

        for (name, role, scope) in occurrences {
            if role == Role::Member {
                names.members.insert(name);
            } else if scopes.is_global(name, scope) {
                names.add(name, role, scopes.all[scope].is_deferred);
            }
        }
        names
    }

    fn add(&mut self, name: &'a str, role: Role, is_deferred: bool) {
        match role {
            Role::Value | Role::OuterValue => _ = self.values.insert(name),
            Role::Object => _ = self.objects.insert(name),
            Role::Changed => {
                self.objects.insert(name);
                self.changed.insert(name);
            }
            Role::Member | Role::DeclaredGlobal | Role::Ignored => {}
            _ if is_deferred => _ = self.changed.insert(name),
            _ => _ = self.bound.insert(name),
        }
    }
}

/// The index of the file's own scope.
const GLOBAL: usize = 0;

/// A name that is nested in more scopes than this is taken for a global.
const MOST_DEPTH: usize = 200;

struct Scope<'a> {
    kind: ScopeKind,
    parent: usize,
    /// The innermost function that holds it, which may be itself.
    function: usize,
    /// Whether it lies in a function, and so does not run with the statement.
    is_deferred: bool,
    locals: HashSet<&'a str>,
    globals: HashSet<&'a str>,
}

struct Scopes<'a> {
    all: Vec<Scope<'a>>,
}

impl<'a> Scopes<'a> {
    fn new() -> Self {
        let mut scopes = Self { all: Vec::new() };
        scopes.open(ScopeKind::Block, GLOBAL);
        scopes
    }

    fn open(&mut self, kind: ScopeKind, parent: usize) -> usize {
        let index = self.all.len();
        let around = self.all.get(parent).map_or(GLOBAL, |parent| parent.function);
        let function = if kind == ScopeKind::Function { index } else { around };
        let (locals, globals) = Default::default();
        let is_deferred = function != GLOBAL;
        self.all.push(Scope { kind, parent, function, is_deferred, locals, globals });
        index
    }

    /// Notes what `name` declares, and returns the scope from which it is to be resolved.
    fn declare(&mut self, name: &'a str, role: Role, scope: usize) -> usize {
        let scope = match role {
            Role::DeclaredInFunction => self.all[scope].function,
            Role::DeclaredOutside | Role::OuterValue => self.all[scope].parent,
            _ => scope,
        };
        match role {
            Role::DeclaredGlobal => _ = self.all[scope].globals.insert(name),
            Role::Declared | Role::DeclaredInFunction | Role::DeclaredOutside => {
                self.all[scope].locals.insert(name);
            }
            _ => {}
        }
        scope
    }

    fn is_global(&self, name: &str, innermost: usize) -> bool {
        let around = std::iter::successors(Some(innermost), |&it| Some(self.all[it].parent));
        for index in around.take_while(|&index| index != GLOBAL).take(MOST_DEPTH) {
            let scope = &self.all[index];
            if scope.globals.contains(name) {
                return true;
            }
            let is_visible = scope.kind != ScopeKind::Class || index == innermost;
            if is_visible && scope.locals.contains(name) {
                return false;
            }
        }
        true
    }
}
