//! The designs that often make a solver slow.

use super::{Design, Extent, GraphForm, Part, Pattern, Walls};
use crate::space::definition::Space;

/// So many designs at most differ from the plain one in a single part.
const MOST_SINGLE_CHANGES: usize = 16;
/// Every mix of the ends of so many lone numbers is tried.
const MOST_MIXED_NUMBERS: usize = 3;

impl Space {
    /// The first has its values at random.
    pub fn costly_designs(&self) -> Vec<Design> {
        let (unranked, lengths) = (self.plain_design(), self.longest_lengths());
        let longest = (0..lengths.len()).rev().max_by_key(|&at| lengths[at]);
        let plain = unranked.with_priority(longest);

        let all_values = |pattern| plain.with(|part| part.pattern = part.pattern.map(|_| pattern));
        let mut designs = Vec::from(Pattern::ALL.map(all_values));
        let widest = plain.with(widen_ranges);
        // Each of these is also tried with the widest ranges, as for queries on a path.
        let mut forms = Vec::new();
        for base in [&plain, &widest] {
            forms.extend(
                GraphForm::ALL.map(|it| base.with(|part| part.graph = part.graph.map(|_| it))),
            );
        }
        // The lowest values make every query ask about the centre.
        for star in [GraphForm::Star, GraphForm::InwardStar] {
            let with_star = |part: &mut Part| part.graph = part.graph.map(|_| star);
            let lowest = |part: &mut Part| {
                part.pattern = if part.is_value() { Some(Pattern::Lowest) } else { part.pattern };
            };
            forms.push(plain.with(with_star).with(lowest));
        }
        for walls in [Walls::OfFirstValue, Walls::OfSecondValue] {
            forms.push(plain.with(|part| part.walls = part.walls.map(|_| walls)));
        }
        for kinds in [Pattern::Lowest, Pattern::Highest, Pattern::Halves] {
            let is_one_of = |part: &Part| part.pattern.is_some() && !part.within.is_empty();
            forms.push(widest.with(|it| {
                it.pattern = it.pattern.map(|own| if is_one_of(it) { kinds } else { own })
            }));
        }
        // The forms come before the rarer patterns.
        designs.splice(4..4, forms);
        designs.extend(plain.single_changes().into_iter().take(MOST_SINGLE_CHANGES));
        designs.extend(all_values(Pattern::Ascending).mixes_of_lone_numbers());
        if lengths.len() > 1 && !self.has_room_for_all(&plain) {
            designs.splice(1..1, (0..lengths.len()).map(|at| unranked.with_priority(Some(at))));
        }
        let mut distinct = Vec::new();
        for design in designs {
            distinct.extend((!distinct.contains(&design)).then_some(design));
        }
        distinct
    }

    /// Its values are random, and no length has priority.
    fn plain_design(&self) -> Design {
        Design { parts: self.root.fields.iter().map(|field| Part::of_field(self, field)).collect() }
    }

    /// The most that each size or length of its own may be, in the order of a design's parts.
    fn longest_lengths(&self) -> Vec<i64> {
        let mut design = self.plain_design();
        let mut count = 0;
        design.for_each(&mut |part| count += usize::from(part.extent.is_some()));
        let longest = |at: usize| self.longest_with_priority(&design.with_priority(Some(at)));
        (0..count).map(longest).collect()
    }
}

impl Design {
    /// Each length at its least, and each value at either end, while the rest stays.
    fn single_changes(&self) -> Vec<Self> {
        let changes: [fn(&mut Part); 3] = [
            |part| part.extent = part.extent.map(|_| Extent::Least),
            |part| part.pattern = part.pattern.map(|_| Pattern::Lowest),
            |part| part.pattern = part.pattern.map(|_| Pattern::Highest),
        ];
        let mut count = 0;
        self.with(|_| count += 1);
        let changed = |change: fn(&mut Part), chosen| {
            let mut places = 0..;
            self.with(|part| {
                if places.next() == Some(chosen) {
                    change(part);
                }
            })
        };
        let all = changes.into_iter().flat_map(|it| (0..count).map(move |at| changed(it, at)));
        all.filter(|design| design != self).collect()
    }

    /// A limit or a target that stands beside a list often decides how much of the list matters.
    fn mixes_of_lone_numbers(&self) -> Vec<Self> {
        let lone = (0..self.parts.len()).filter(|&at| self.parts[at].is_value());
        let lone: Vec<_> = lone.take(MOST_MIXED_NUMBERS).collect();
        let mix = |highest: u32| {
            let mut design = self.clone();
            for (bit, &at) in lone.iter().enumerate() {
                let end = if highest >> bit & 1 == 1 { Pattern::Highest } else { Pattern::Lowest };
                design.parts[at].pattern = Some(end);
            }
            design
        };
        (0..1 << lone.len()).map(mix).collect()
    }

    /// `chosen` counts the parts that have an extent.
    fn with_priority(&self, chosen: Option<usize>) -> Self {
        let mut extents = 0..;
        self.with(|part| part.has_priority = part.extent.is_some() && extents.next() == chosen)
    }
}

/// Makes the last two values of a row the lowest and the highest, as in a query on all items.
fn widen_ranges(row: &mut Part) {
    let mut values: Vec<_> = row.within.iter_mut().filter(|part| part.is_value()).collect();
    if let [.., lower, upper] = &mut values[..] {
        (lower.pattern, upper.pattern) = (Some(Pattern::Lowest), Some(Pattern::Highest));
    }
}
