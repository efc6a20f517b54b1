//! The one rule that tells a function from a whole program, and picks the function to call.

use std::collections::HashSet;

use super::{Function, Outline, is_name_letter};
use crate::lang::scan::pattern;
use crate::message::{Message, build as say};
use crate::model::Style;

/// The facts that the rule needs of a language.
pub struct EntryRule {
    /// What a file must define to be a function, for the error that says that it does not.
    pub expected: fn() -> Message,
    /// Whether the language's driver can call this function. `is_program` says that the file has
    /// a `main` and reads its input.
    pub is_callable: fn(&Function, is_program: bool) -> bool,
    /// Whether the file does anything when it is started as a program.
    pub has_main: fn(&Outline) -> bool,
    pub reads_input: fn(&Outline) -> bool,
    /// Whether a function other than `solution` is written as a judge's template has it.
    pub is_from_template: fn(&Outline, &Function) -> bool,
    /// Whether the template's comment above a function marks it as the one to call.
    pub is_documented: fn(&Function) -> bool,
}

impl EntryRule {
    /// This rule suits a language in which the judges call `solution` or a method of `Solution`.
    pub const USUAL: Self = Self {
        expected: || say::either("`solution`", "`class Solution`"),
        is_callable: |function, _| match &function.owner[..] {
            [] => function.name == "solution",
            [class] => class == "Solution" && function.is_public,
            _ => false,
        },
        has_main: |outline| outline.any_file_has(pattern!(r"\bmain\s*\(")),
        reads_input: |_| false,
        is_from_template: |_, function| function.is_in_solution_class(),
        is_documented: |_| false,
    };
}

impl Outline {
    /// The function that a judge would call, or `None` for a whole program.
    /// `style` is the problem's, where it has one.
    pub fn entry(&self, style: Option<Style>) -> Result<Option<&Function>, Message> {
        let rule = &self.grammar.entry_rule;
        match style {
            Some(Style::Stdio) => Ok(None),
            Some(Style::Function) => match self.likeliest_entry() {
                Some(entry) => Ok(Some(entry)),
                None => Err(say::nothing_to_call((rule.expected)())),
            },
            None => Ok(self.likeliest_entry().filter(|entry| !self.is_program_around(entry))),
        }
    }

    pub fn has_main(&self) -> bool {
        (self.grammar.entry_rule.has_main)(self)
    }

    /// Whether the file has a `main` and reads its input, as a whole program does.
    pub fn is_program(&self) -> bool {
        self.has_main() && (self.grammar.entry_rule.reads_input)(self)
    }

    /// Whether `function` is only a part of a whole program.
    fn is_program_around(&self, function: &Function) -> bool {
        let rule = &self.grammar.entry_rule;
        let is_meant_for_a_judge =
            function.name == "solution" || (rule.is_from_template)(self, function);
        (rule.has_main)(self)
            && (!is_meant_for_a_judge || function.parameters.is_empty() || (rule.reads_input)(self))
    }

    /// `solution`, or else a public function that no other uses. Of several, it is the first,
    /// since people keep further attempts below the one that they submitted.
    fn likeliest_entry(&self) -> Option<&Function> {
        let rule = &self.grammar.entry_rule;
        let is_program = self.is_program();
        let is_candidate = |function: &&Function| {
            function.name != "main"
                && !function.is_constructor()
                && (rule.is_callable)(function, is_program)
        };
        let candidates: Vec<_> = self.functions.iter().filter(is_candidate).collect();
        let uses = Uses::among(self, &candidates);
        let helper =
            pattern!(r"(?i)^(?:print|show|debug|dump|display|test|swap$|min$|max$|cmp|compare$)");
        let best = candidates.iter().min_by_key(|function| {
            (
                function.name != "solution",
                !function.is_in_solution_class(),
                !function.is_public,
                function.parameters.is_empty(),
                !(rule.is_documented)(function),
                uses.called.contains(&*function.name),
                helper.is_match(&function.name),
                uses.mentioned.contains(&*function.name),
            )
        })?;
        // Of overloads, the one with fewer parameters starts the others.
        let overloads =
            candidates.iter().filter(|it| (&it.owner, &it.name) == (&best.owner, &best.name));
        overloads
            .min_by_key(|it| (!it.is_public, it.parameters.is_empty(), it.parameters.len()))
            .copied()
    }
}

/// The names that functions use, apart from their own.
#[derive(Default)]
struct Uses<'a> {
    called: HashSet<&'a str>,
    mentioned: HashSet<&'a str>,
}

impl<'a> Uses<'a> {
    /// A test that calls the entry does not make it a helper, so only the code of `candidates`
    /// and of the other methods of their classes counts. A function outside any class may serve
    /// the methods of all.
    fn among(outline: &'a Outline, candidates: &[&Function]) -> Self {
        let classes: HashSet<_> = candidates.iter().map(|function| &function.owner).collect();
        let has_free_function = candidates.iter().any(|function| function.owner.is_empty());
        let counts = |function: &&Function| {
            function.name != "main"
                && !function.name.to_lowercase().starts_with("test")
                && (has_free_function || classes.contains(&function.owner))
        };
        let mut uses = Self::default();
        for function in outline.functions.iter().filter(counts) {
            uses.add(&outline.code[function.range.clone()], &function.name);
        }
        uses
    }

    fn add(&mut self, code: &'a str, own_name: &str) {
        let mut offset = 0;
        for piece in code.split_inclusive(|letter| !is_name_letter(letter)) {
            let name = piece.trim_end_matches(|letter| !is_name_letter(letter));
            let (before, after) = (&code[..offset], &code[offset + name.len()..]);
            offset += piece.len();
            // `Math.max` is no use of the file's own `max`.
            let is_foreign = before.strip_suffix('.').is_some_and(|object| {
                !["this", "self", "cls", "Solution", ".."].iter().any(|own| object.ends_with(own))
            });
            if name.is_empty() || name == own_name || is_foreign {
                continue;
            }
            self.mentioned.insert(name);
            if after.trim_start().starts_with('(') {
                self.called.insert(name);
            }
        }
    }
}
