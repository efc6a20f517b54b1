//! Searches for the layouts that read all examples, the cheapest first.

use std::collections::BTreeMap;

use super::lines::{Row, counts, readings};
use super::read::{Reader, amount};
use super::{Count, Item, Layout, Line, Lines};
use crate::infer::expr::Expr;

/// A repeat costs this, on top of its count and its body.
const REPEAT: u32 = 8;
const SEVERAL_LINES: u32 = 6;
const IGNORED_TESTS: u32 = 50;
/// A layout that costs this much more than the best one is not kept.
const MARGIN: u32 = 60;
const MOST_LAYOUTS: usize = 40;
const MOST_ITEMS: usize = 16;
/// The body of a repeat has at most so many items, and so many bodies of each length are extended.
const LONGEST_BODY: usize = 7;
const MOST_BODIES: usize = 24;
/// Within a body, no count costs more than this. That leaves `n`, `n-1`, `n+1` and `2*n`.
const MOST_FOR_INNER_COUNT: u32 = 17;
/// The search stops after looking at so many lines and counts, so its time has a bound.
const MOST_WORK: usize = 120_000;
/// Copying a state takes as long as looking at so many words.
const WORK_OF_A_STEP: usize = 24;

/// What the statement suggests. Each makes a kind of layout cheaper.
#[derive(Debug, Default)]
pub struct Hints {
    pub has_tests: bool,
    pub has_queries: bool,
    pub has_terminator: bool,
    pub runs_to_end: bool,
    /// The words that begin its kinds of query.
    pub tags: Vec<String>,
    /// The numbers of lines that it spells out.
    pub fixed_lines: Vec<usize>,
}

/// The likeliest layouts, best first.
pub fn candidates<'a>(examples: &[&'a Lines<'a>], hints: &Hints) -> Vec<Layout> {
    let readers = examples.iter().map(|lines| Reader::new(lines)).collect();
    let mut search = Search { hints, work_left: MOST_WORK, work_left_for_bodies: MOST_WORK };
    let mut queue = Queue::of(readers);
    let mut found: Vec<Layout> = Vec::new();
    while let Some(state) = queue.pop() {
        if found.len() == MOST_LAYOUTS
            || found.first().is_some_and(|best| state.cost > best.cost + MARGIN)
        {
            break;
        }
        if state.readers.iter().all(|reader| reader.rest.is_empty()) {
            found.push(Layout { items: state.items, cost: state.cost });
        } else if search.work_left > 0 {
            for (item, cost) in search.next_items(&state, None) {
                let cost = cost
                    + IGNORED_TESTS * u32::from(hints.has_tests && ignores_tests(&state, &item));
                queue.extend(search.advance(&state, item, cost));
            }
        }
    }
    found
}

/// Whether an item keeps an input that begins with one number from being that many tests and no more.
fn ignores_tests(state: &State<'_>, item: &Item) -> bool {
    let is_tests =
        |item: &Item| matches!(item, Item::Repeat { count: Count::Of(Expr::Var(0)), .. });
    match &state.items[..] {
        [Item::Line(Line::Words { scalars: 1, list: None })] => !is_tests(item),
        [Item::Line(Line::Words { scalars: 1, list: None }), second] => is_tests(second),
        _ => false,
    }
}

/// The first items of a layout, and where they leave each example.
struct State<'a> {
    items: Vec<Item>,
    cost: u32,
    readers: Vec<Reader<'a>>,
}

/// Gives the cheapest state first, and of equals the oldest.
struct Queue<'a> {
    states: BTreeMap<(u32, usize), State<'a>>,
    added: usize,
}

impl<'a> Queue<'a> {
    fn of(readers: Vec<Reader<'a>>) -> Self {
        let start = State { items: Vec::new(), cost: 0, readers };
        Self { states: [((0, 0), start)].into(), added: 0 }
    }

    fn extend(&mut self, state: Option<State<'a>>) {
        self.added += 1;
        self.states.extend(state.map(|state| ((state.cost, self.added), state)));
    }

    fn pop(&mut self) -> Option<State<'a>> {
        self.states.pop_first().map(|(_, state)| state)
    }
}

struct Search<'h> {
    hints: &'h Hints,
    work_left: usize,
    work_left_for_bodies: usize,
}

impl Search<'_> {
    fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work);
    }

    /// The state after one more item, if every example has it.
    fn advance<'a>(&mut self, state: &State<'a>, item: Item, cost: u32) -> Option<State<'a>> {
        let mut readers = state.readers.clone();
        for reader in &mut readers {
            let before = reader.rest;
            let is_read = reader.read(std::slice::from_ref(&item)).is_some();
            self.spend(
                WORK_OF_A_STEP
                    + before[..before.len() - reader.rest.len()]
                        .iter()
                        .map(Vec::len)
                        .sum::<usize>(),
            );
            if !is_read {
                return None;
            }
        }
        let has_moved =
            readers.iter().zip(&state.readers).any(|(new, old)| new.rest.len() < old.rest.len());
        let items = [&state.items[..], &[item]].concat();
        has_moved.then_some(State { items, cost: state.cost + cost, readers })
    }

    /// What may come next, each with its cost. `outer` is the count of the repeat that it is in.
    /// Only the outermost level has repeats of several lines.
    fn next_items(&mut self, state: &State<'_>, outer: Option<&Count>) -> Vec<(Item, u32)> {
        if state.items.len() == MOST_ITEMS {
            return Vec::new();
        }
        let (mut counts, is_outermost) = (counts_in_scope(state), outer.is_none());
        // The first round alone fits many odd counts by chance, and so does the number of rounds.
        let rounds = if let Some(Count::Of(rounds)) = outer { rounds.as_var() } else { None };
        counts.retain(|(count, cost)| {
            is_outermost
                || (*cost <= MOST_FOR_INNER_COUNT && count.vars().first().copied() != rounds)
        });
        let mut items = self.lines(state, &counts);
        let open = if is_outermost { self.open_counts(state) } else { Vec::new() };
        let counted = counts.iter().map(|(count, cost)| (Count::Of(count.clone()), None, *cost));
        for (count, terminator, cost) in counted.chain(open) {
            let mut bodies = self.one_line_bodies(state, &count, terminator.is_some(), &counts);
            let is_plain = match &count {
                Count::Of(count) => count.as_var().is_some(),
                Count::Open => true,
            };
            if is_outermost && is_plain && state.items.len() <= 2 {
                bodies.extend(self.longer_bodies(state, &count));
            }
            items.extend(bodies.into_iter().map(|(body, own)| {
                (
                    Item::Repeat { count: count.clone(), terminator: terminator.clone(), body },
                    REPEAT + cost + own,
                )
            }));
        }
        items
    }

    /// The ways to read one line.
    fn lines(&mut self, state: &State<'_>, counts: &[(Expr<usize>, u32)]) -> Vec<(Item, u32)> {
        self.spend(counts.len());
        let rows_of = |wanted: &dyn Fn(&Reader<'_>) -> bool| {
            let readers = state.readers.iter().filter(|reader| wanted(reader));
            readers
                .filter_map(|it| Some(Row { words: it.rest.first()?, scalars: &it.scalars }))
                .collect::<Vec<_>>()
        };
        let mut lines = readings(&rows_of(&|_| true), counts, &Hints::default());
        // An example whose count is 0 has no line for that list.
        let without_zero = rows_of(&|reader| reader.scalars.last() != Some(&Some(0)));
        if without_zero.len() < state.readers.len() {
            let more = readings(&without_zero, counts, &Hints::default());
            lines.extend(more.into_iter().filter(|it| !lines.contains(it)).collect::<Vec<_>>());
        }
        lines.retain(|(line, _)| *line != Line::Tagged);
        lines.into_iter().map(|(line, cost)| (Item::Line(line), cost)).collect()
    }

    /// The repeats that take all that is left: to the end, to a terminator, or a fixed number of lines.
    fn open_counts(&self, state: &State<'_>) -> Vec<(Count, Option<String>, u32)> {
        let first = state.readers[0].rest;
        let has_one_length = state.readers.iter().all(|reader| reader.rest.len() == first.len());
        let mut counts = Vec::new();
        if self.hints.runs_to_end {
            counts.push((Count::Open, None, 16));
        } else if !has_one_length {
            counts.push((Count::Open, None, 45));
        }
        if has_one_length && first.len() > 1 {
            let cost = if self.hints.fixed_lines.contains(&first.len()) { 10 } else { 30 };
            counts.push((Count::Of(Expr::Const(first.len() as i128)), None, cost));
        }
        if let Some(last) =
            first.last().filter(|last| state.readers.iter().all(|it| it.rest.last() == Some(last)))
        {
            let is_mark = |word: &&str| {
                ["0", "-1", "0.0", "#", ".", "*", "end", "eof"].contains(&&*word.to_lowercase())
            };
            let cost = match (last.iter().all(is_mark), self.hints.has_terminator) {
                (true, true) => Some(0),
                (true, false) => Some(22),
                (false, _) => last.iter().all(|it| it.parse::<f64>().is_err()).then_some(40),
            };
            counts.extend(cost.map(|cost| (Count::Open, Some(last.join(" ")), cost)));
        }
        counts
    }

    fn one_line_bodies(
        &mut self,
        state: &State<'_>,
        count: &Count,
        has_terminator: bool,
        counts: &[(Expr<usize>, u32)],
    ) -> Vec<(Vec<Item>, u32)> {
        let mut rows = Vec::new();
        let mut longest = 0;
        for reader in &state.readers {
            let length = match count {
                Count::Of(count) => amount(count, &reader.scalars, &[]),
                Count::Open => reader.rest.len().checked_sub(has_terminator.into()),
            };
            let Some(lines) = length.and_then(|length| reader.rest.get(..length)) else {
                return Vec::new();
            };
            rows.extend(lines.iter().map(|words| Row { words, scalars: &reader.scalars }));
            longest = longest.max(lines.len());
        }
        self.spend(rows.len() + counts.len());
        // A repeat that never has two rounds is more likely a single line.
        let doubt = 8 * u32::from(longest < 2);
        let readings = readings(&rows, counts, self.hints).into_iter();
        readings.map(|(line, cost)| (vec![Item::Line(line)], cost + doubt)).collect()
    }

    /// The bodies of several items that the first round of each example allows.
    fn longer_bodies(&mut self, state: &State<'_>, count: &Count) -> Vec<(Vec<Item>, u32)> {
        let rounds = |reader: &Reader<'_>| match count {
            Count::Of(count) => amount(count, &reader.scalars, &[]),
            Count::Open => Some(1),
        };
        let has_room =
            |reader: &Reader<'_>| rounds(reader).is_some_and(|it| it <= reader.rest.len());
        let readers: Vec<_> =
            state.readers.iter().filter(|it| rounds(it) != Some(0)).cloned().collect();
        if readers.is_empty() || !state.readers.iter().all(has_room) {
            return Vec::new();
        }
        let doubt = 8 * u32::from(state.readers.iter().all(|it| rounds(it) < Some(2)));
        let (mut queue, mut bodies, mut tried) =
            (Queue::of(readers), Vec::new(), [0; LONGEST_BODY + 1]);
        // Bodies have a budget of their own, so that they cannot use up that of simpler layouts.
        let is_tests = state.items.len() == 1 && *count == Count::Of(Expr::Var(0));
        let allowance = self.work_left_for_bodies / if is_tests { 2 } else { 6 };
        let mut search =
            Search { hints: self.hints, work_left: allowance, work_left_for_bodies: 0 };
        while let Some(body) = queue.pop().filter(|_| search.work_left > 0) {
            let takes_all =
                *count == Count::Open && body.readers.iter().all(|it| it.rest.is_empty());
            if body.items.len() > 1 && !takes_all {
                search.spend(WORK_OF_A_STEP);
                bodies.push((body.items.clone(), body.cost + SEVERAL_LINES + doubt));
            }
            let Some(extended @ ..MOST_BODIES) = tried.get_mut(body.items.len()) else { continue };
            *extended += 1;
            for (item, cost) in search.next_items(&body, Some(count)) {
                queue.extend(search.advance(&body, item, cost));
            }
        }
        self.work_left_for_bodies -= allowance - search.work_left;
        bodies
    }
}

/// The counts that the integers in scope can make. Counts come early, or right before their use.
fn counts_in_scope(state: &State<'_>) -> Vec<(Expr<usize>, u32)> {
    let in_scope = state.readers[0].scalars.len();
    let may_count = |&slot: &usize| {
        let is_small = |reader: &Reader<'_>| {
            reader.scalars[slot].is_some_and(|it| (0..=1_000_000).contains(&it))
        };
        (slot < 6 || slot + 3 >= in_scope) && state.readers.iter().all(is_small)
    };
    let mut all = counts(&(0..in_scope).filter(may_count).collect::<Vec<_>>());
    // Where two values would do, the one that has not counted anything yet is the likelier.
    let mut used = Vec::new();
    for item in &state.items {
        if let Item::Repeat { count: Count::Of(count), .. }
        | Item::Line(Line::Words { list: Some(Count::Of(count)), .. }) = item
        {
            used.extend(count.vars());
        }
    }
    for (count, cost) in &mut all {
        *cost += 3 * u32::from(count.vars().iter().any(|slot| used.contains(slot)));
    }
    all
}
