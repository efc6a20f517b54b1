//! Writes a structure and its findings in the language of `[input]`.

mod lists;
mod texts;

use std::collections::BTreeSet;

use texts::quoted;
pub use texts::{alphabet, literal};

use super::expr::{Expr, Operator};
use super::labels;
use super::ranges::{Ranges, canonical};
use super::rule::{Claim, Findings, Property};
use super::structure::{Id, Quantity, ROOT, Shape, Structure, Tuple};
use crate::model::InputLines;

pub fn lines(structure: &Structure, findings: &Findings) -> InputLines {
    let writer = Writer {
        structure,
        findings,
        ranges: Ranges::of(structure, findings),
        sizes: sizes(structure, findings),
    };
    let argument = |id: Id| (structure[id].name.clone(), writer.kind(id));
    let layout = match &structure[ROOT].shape {
        Shape::Tuple(root) if structure.is_program => Some(writer.layout(root).join("\n")),
        _ => None,
    };
    let size = |(of, name): &(Quantity, String)| {
        (name.clone(), format!("size({})", writer.own_range(*of)))
    };
    let arguments = writer
        .sizes
        .iter()
        .map(size)
        .chain(structure.children(ROOT).into_iter().map(argument))
        .collect();
    InputLines { arguments, layout, conditions: writer.conditions(ROOT) }
}

struct Writer<'a> {
    structure: &'a Structure,
    findings: &'a Findings,
    ranges: Ranges,
    sizes: Vec<(Quantity, String)>,
}

/// The lengths and widths of a function's arguments that need a name of their own: those that the
/// argument's own items are bounded by, and the widths that anything else is.
fn sizes(structure: &Structure, findings: &Findings) -> Vec<(Quantity, String)> {
    let mut needed = BTreeSet::new();
    for vars in findings.comparisons().map(|it| it.vars()).filter(|_| !structure.is_program) {
        let is_needed = |var: &&&Quantity| match ***var {
            Quantity::Width(_) => true,
            Quantity::Length(list) => {
                vars.iter().any(|other| other != *var && structure.contains(list, other.node()))
            }
            _ => false,
        };
        needed.extend(
            vars.iter()
                .filter(is_needed)
                .filter(|var| structure.tuple_of(var.node()) == Some(ROOT))
                .map(|var| **var),
        );
    }
    // A grid cannot keep its rows distinct, so such rows are a list, and share a size.
    for claim in findings.claims().filter(|_| !structure.is_program) {
        if let Claim::Distinct { list, .. } = *claim
            && findings.is(list, Property::Grid)
            && structure.tuple_of(list) == Some(ROOT)
        {
            needed.insert(Quantity::Width(list));
        }
    }
    let name = |of: Quantity| {
        let suffix = if let Quantity::Width(_) = of { "cols" } else { "len" };
        let mut name = format!("{}_{suffix}", structure[of.node()].name);
        while structure.nodes.iter().any(|node| node.name == name) {
            name.push('_');
        }
        name
    };
    needed.into_iter().map(|of| (of, name(of))).collect()
}

fn call(kind: &str, arguments: impl IntoIterator<Item = String>) -> String {
    format!("{kind}({})", arguments.into_iter().collect::<Vec<_>>().join(", "))
}

impl Writer<'_> {
    fn kind(&self, id: Id) -> String {
        if let Some(picked) = self.pick(id) {
            return picked;
        }
        if let Some(options) = self.findings.options(id) {
            return call("choice", options.iter().map(literal));
        }
        match &self.structure[id].shape {
            Shape::Int => self.int(id),
            Shape::Float { digits } => self.float(id, *digits),
            Shape::Bool => "bool".into(),
            Shape::Text => self.text(id),
            Shape::List(list) => self.list(id, list),
            Shape::Tuple(tuple) => self.tuple(id, tuple),
            Shape::OneOf(options) => call("oneof", options.iter().map(|&it| self.kind(it))),
            Shape::Format { template, parts } => self.format(id, template, parts),
        }
    }

    fn formula(&self, formula: &Expr<Quantity>) -> String {
        formula.text(&|&var| self.name(var))
    }

    fn name(&self, of: Quantity) -> String {
        self.size_name(of).unwrap_or_else(|| labels::quantity(self.structure, of))
    }

    fn size_name(&self, of: Quantity) -> Option<String> {
        self.sizes.iter().find(|(own, _)| *own == of).map(|(_, name)| name.clone())
    }

    fn span(&self, [low, high]: [Expr<Quantity>; 2]) -> String {
        if low == high {
            self.formula(&low)
        } else {
            format!("{}..{}", self.formula(&low), self.formula(&high))
        }
    }

    fn range(&self, of: Quantity) -> String {
        self.size_for(of).unwrap_or_else(|| self.own_range(of))
    }

    /// The `size` line that gives a quantity. The width of a grid gives the length of its rows.
    fn size_for(&self, of: Quantity) -> Option<String> {
        let grid = self.structure.list_of(of.node()).filter(|_| matches!(of, Quantity::Length(_)));
        self.size_name(of).or_else(|| self.size_name(Quantity::Width(grid?)))
    }

    /// Whether other values leave a list or a string no choice of its length.
    fn has_one_length(&self, id: Id) -> bool {
        let [low, high] = self.ranges.ends(self.structure, Quantity::Length(id));
        self.structure.list(id).is_some_and(|list| list.count.is_some())
            || self.size_for(Quantity::Length(id)).is_some()
            || low == high
    }

    fn own_range(&self, of: Quantity) -> String {
        self.span(self.ranges.ends(self.structure, canonical(self.structure, of)))
    }

    fn length(&self, id: Id) -> String {
        match self.structure.list(id).and_then(|list| list.count.as_ref()) {
            Some(count) => self.formula(count),
            None => self.range(Quantity::Length(id)),
        }
    }

    fn conditions(&self, tuple: Id) -> Vec<String> {
        let own = self.ranges.conditions.iter().filter(|(id, _)| *id == tuple);
        let differing = self.findings.claims().filter_map(|claim| match claim {
            Claim::Differ(pairs) if self.structure[pairs[0][0]].parent == Some(tuple) => {
                Some(labels::differing(self.structure, pairs))
            }
            Claim::Is(id, Property::NotZero) if self.structure[*id].parent == Some(tuple) => {
                Some(format!("{} != '0'", self.structure[*id].name))
            }
            _ => None,
        });
        own.map(|(_, it)| it.text(&|&var| self.name(var))).chain(differing).collect()
    }

    fn flags(&self, id: Id, flags: &[(Property, &str)]) -> Vec<String> {
        let set = flags.iter().filter(|(property, _)| self.findings.is(id, *property));
        set.map(|(_, flag)| (*flag).into()).collect()
    }

    fn pick(&self, id: Id) -> Option<String> {
        let from = self.findings.picked_from(id)?;
        let mut path = self.structure[self.structure.list_around(from)?].name.clone();
        if self.structure.tuple_of(from).is_some() {
            path += &format!(".{}", self.structure[from].name);
        }
        Some(call("pick", [path]))
    }

    fn int(&self, id: Id) -> String {
        let [mut low, high] = self.ranges.ends(self.structure, Quantity::Value(id));
        let mut options = self.flags(id, &[(Property::Prime, "prime")]);
        if let Some((step, remainder)) =
            self.ranges.step(Quantity::Value(id)).filter(|_| options.is_empty())
        {
            // Steps count from the lower end, so that is raised to the first allowed number.
            let missing = Expr::binary(Operator::Sub, Expr::Const(remainder), low.clone());
            low = Expr::binary(
                Operator::Add,
                low,
                Expr::binary(Operator::Rem, missing, Expr::Const(step)),
            );
            options.push(format!("step={step}"));
        }
        let Some(gap) = self.ranges.exception(Quantity::Value(id)).filter(|_| options.is_empty())
        else {
            return call("int", std::iter::once(self.span([low, high])).chain(options));
        };
        let below = Expr::binary(Operator::Min, high.clone(), gap.clone().plus(-1));
        let above = Expr::binary(Operator::Max, low.clone(), gap.clone().plus(1));
        call("oneof", [[low, below], [above, high]].map(|ends| call("int", [self.span(ends)])))
    }

    fn float(&self, id: Id, digits: u32) -> String {
        let [low, high] = self
            .ranges
            .ends(self.structure, Quantity::Value(id))
            .map(|end| end.as_real().unwrap_or_default() / 10_f64.powi(digits as i32));
        format!("float({low}..{high}, digits={digits})")
    }

    fn tuple(&self, id: Id, tuple: &Tuple) -> String {
        let tag = tuple
            .tag
            .iter()
            .map(|tag| tag.parse::<i64>().map_or_else(|_| quoted(tag), |it| it.to_string()));
        let parts = self.structure.children(id);
        let named =
            parts.iter().map(|&part| format!("{}={}", self.structure[part].name, self.kind(part)));
        let mut arguments: Vec<_> = tag.chain(named).collect();
        arguments.extend(self.conditions(id).into_iter().map(|it| format!("where={it}")));
        let is_one_plain_line =
            tuple.lines.len() == 1 && parts.iter().all(|&it| self.structure.list(it).is_none());
        if self.structure.is_program && !is_one_plain_line {
            arguments.push(format!("layout={}", quoted(&self.layout(tuple).join("; "))));
        }
        call("tuple", arguments)
    }

    fn layout(&self, tuple: &Tuple) -> Vec<String> {
        let mut lines = Vec::new();
        for parts in &tuple.lines {
            let word = |&part: &Id| {
                let has_lines = self.structure.list(part).is_some_and(|list| {
                    list.takes_lines
                        && self.structure.list(list.item).is_none()
                        && !self.structure.is_tuple(list.item)
                });
                format!("{}{}", self.structure[part].name, if has_lines { "..." } else { "" })
            };
            lines.push(parts.iter().map(word).collect::<Vec<_>>().join(" "));
            let terminators =
                parts.iter().filter_map(|&part| self.structure.list(part)?.terminator.as_deref());
            lines.extend(terminators.map(quoted));
        }
        lines
    }
}
