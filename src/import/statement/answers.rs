//! Reads what a statement allows of a function's answer: another order, or another answer altogether.

use std::mem::discriminant;

use super::cells;
use super::rows::split_outside_values;
use crate::check;
use crate::import::Imported;
use crate::message::import;
use crate::model::{Checker, Mode, OtherAnswer};
use crate::statement::page::quoted;
use crate::store::NewCase;
use crate::text::pattern;
use crate::text::value::Value;

/// LeetCode's examples show five digits after the point, and its judge asks for no more.
const LEETCODE_TOLERANCE: f64 = 1e-5;
/// The checkers that free an order, each with its name in `problem.toml`.
const ORDERS: [(Mode, &str); 3] = [
    (Mode::Unordered, "unordered"),
    (Mode::UnorderedInner, "unordered-inner"),
    (Mode::UnorderedDeep, "unordered-deep"),
];

/// `sentences` are those of the statement, with its explanations and without any editorial.
pub fn add(sentences: &[String], imported: &mut Imported) {
    let outputs = imported.cases.iter().filter_map(|case| case.output.as_deref());
    let mut answers: Vec<_> =
        outputs.filter_map(|output| Value::parse(str::from_utf8(output).ok()?).ok()).collect();
    if imported.is_leetcode() && answers.iter().any(has_float) {
        imported.tolerance = Some(LEETCODE_TOLERANCE);
    }
    let mut may_reorder = answers.iter().all(|answer| answer.as_list().is_some());
    if let Some(methods) = &imported.list_methods {
        // The checker applies to every method, and so would free the order of another one's list too.
        may_reorder = methods.len() == 1;
        answers = answers.iter().filter_map(Value::as_list).flatten().cloned().collect();
    }

    let free_order = sentences.iter().find(|it| frees_order(it, imported.returns_length));
    let mut order = match free_order {
        Some(sentence) if may_reorder => Some(depth(sentence, sentences, &answers)),
        None if may_reorder && imported.is_leetcode() && leaves_order_open(sentences) => {
            Some(depth("", sentences, &answers))
        }
        _ => None,
    };
    let mut several = sentences.iter().find(|it| allows_another_answer(it));
    if !may_reorder && answers.iter().any(|it| it.as_str().is_some() || it.as_list().is_some()) {
        several = several.or(free_order);
    }
    for sentence in sentences.iter().filter(|it| accepts_an_alternative(it)) {
        // An alternative in another order shows how deep a free order goes.
        let same = |&mode: &Mode| alternatives(sentence).any(|it| is_among(&it, &answers, mode));
        match order {
            Some(mode) if same(&mode) => {}
            Some(_) if same(&Mode::UnorderedDeep) => order = Some(Mode::UnorderedDeep),
            Some(_) if alternatives(sentence).next().is_none() => {}
            _ => several = several.or(Some(sentence)),
        }
    }
    imported.checker = ORDERS.iter().find(|(mode, _)| Some(*mode) == order).map(|&(_, name)| name);
    if let Some(sentence) = several {
        imported.several_answers = true;
        imported.also_accepted = other_answers(sentences, &imported.cases);
        imported.notes.push(import::needs_checker(quoted(sentence)));
    }
}

fn has_float(value: &Value) -> bool {
    matches!(value, Value::Float(_)) || value.as_list().is_some_and(|it| it.iter().any(has_float))
}

/// "In any order" is as often said of the steps of a task, so the answer has to be its subject.
fn frees_order(sentence: &str, is_in_place: bool) -> bool {
    let text = sentence.to_lowercase();
    let Some(last) =
        pattern!(r"\b(?:return|returned|output|answer|result)\b").find_iter(&text).last()
    else {
        let is_said_briefly =
            pattern!(r"아무 순서|순서[는에와]? ?상관 ?없|任意顺序.{0,4}返回|返回.{0,12}任意顺序");
        let is_said_of_items =
            text.contains("any order") || pattern!(r"order of .* be changed").is_match(&text);
        return is_said_briefly.is_match(&text) || (is_in_place && is_said_of_items);
    };
    let from_there = &text[last.start()..];
    let is_of_steps = pattern!(
        r"\b(?:you|we) (?:can|may)\b.*any order|\b(?:if|after|by|when)\b.*ing\b.*any order"
    );
    let is_of_answer = pattern!(r"any order\s*(?:[.,()]|and|or|you (?:want|like)|\z)")
        .is_match(from_there)
        && !is_of_steps.is_match(from_there);
    is_of_answer
        || pattern!(r"\border\b.*(?:does not|doesn't|do not) matter|not matter.*\border\b")
            .is_match(&text)
}

/// A statement that asks for all things of a kind, and says nothing of their order, allows any.
fn leaves_order_open(sentences: &[String]) -> bool {
    let asks_for_all =
        pattern!(r"(?i)\b(?:return|generate|find) (?:a list of |an array of )?all\b");
    let gives_order = pattern!(
        r"(?i)order|sort|increas|decreas|ascend|descend|lexico|quer|\bi\^?th\b|\[i\]|top to|left to"
    );
    let mut story = sentences.iter().take_while(|it| !it.starts_with("Example"));
    // A page's tags, such as "Sorting", are no sentences.
    let says_order = |text: &String| text.split(' ').count() > 3 && gives_order.is_match(text);
    story.clone().any(|it| asks_for_all.is_match(it)) && !story.any(says_order)
}

/// In a list of lists, the order within each is free only where each stands for a set.
fn depth(sentence: &str, sentences: &[String], answers: &[Value]) -> Mode {
    let mut items = answers.iter().filter_map(Value::as_list).flatten();
    if !items.any(|item| item.as_list().is_some()) {
        return Mode::Unordered;
    }
    let is_of_inner =
        pattern!(r"(?i)\b(?:in|within|per) (?:the|each) (?:lists|list|level|group|row)s?\b");
    if is_of_inner.is_match(sentence) {
        return Mode::UnorderedInner;
    }
    let is_task = |it: &&String| pattern!(r"(?i)\b(?:return|group|find)\b").is_match(it);
    let story = sentences.iter().take_while(|it| !it.starts_with("Example"));
    let task = Vec::from_iter(story.filter(is_task).map(|it| it.to_lowercase())).join(" ");
    let names_sets =
        pattern!(r"\b(?:subsets|power set|combinations|triplets|quadruplets|groups?)\b");
    let names_sequences = pattern!(r"permutation|sequence|\bpaths\b|coordinates|sorted|\btrees\b");
    let has_sets = names_sets.is_match(&task) && !names_sequences.is_match(&task);
    if has_sets { Mode::UnorderedDeep } else { Mode::Unordered }
}

fn allows_another_answer(sentence: &str) -> bool {
    let text = sentence.to_lowercase();
    let allows = pattern!(
        r"\b(?:return|output|print) any\b|\Afind any \w+ (?:of|that|which)|any of them (?:will be|is|are) (?:considered |accepted)|\bone (?:possible|valid) (?:answer|output) is:? [\[\x22]|\breturn\b[^,]{0,30}\bany (?:one )?of\b|any order that|\Aexplanation: either |multiple answers are allowed|any (?:valid |correct |such )?answer .*accepted|\b(?:returns?|picks?|chooses|generates)\b.{0,30}\brandom|아무거나|아무것이나|返回.{0,6}任[意何]一"
    );
    let is_settled = pattern!(r"return any order|within|error|return anything");
    allows.is_match(&text) && !is_settled.is_match(&text)
}

fn accepts_an_alternative(sentence: &str) -> bool {
    let accepts = pattern!(
        r"(?i)\balso (?:be |are )?(?:considered |an? )*(?:accepted|acceptable|correct)|also (?:an? )?valid (?:answer|output|solution)|(?:an)?other (?:accepted|valid|correct|possible) (?:answer|output|solution|ordering)|are (?:all )?(?:accepted|correct|valid) answers"
    );
    accepts.is_match(sentence)
}

/// The lists and strings that a sentence spells out.
fn alternatives(sentence: &str) -> impl Iterator<Item = Value> {
    let words = split_outside_values(sentence, char::is_whitespace).into_iter();
    let values = words.filter(|word| word.starts_with(['[', '"']));
    values.filter_map(|value| cells::value(value.trim_end_matches(['.', ',', ':'])).ok())
}

/// The answers that an example's explanation calls right as well.
fn other_answers(sentences: &[String], cases: &[NewCase]) -> Vec<OtherAnswer> {
    let examples: Vec<_> = sentences.split(|it| it.starts_with("Output")).skip(1).collect();
    let mut others = Vec::new();
    // Where the counts differ, it is not known which example an explanation is of.
    if examples.len() != cases.len() {
        return others;
    }
    for (case, sentences) in cases.iter().zip(examples) {
        let parse =
            |bytes: &[u8]| Value::parse_all(&String::from_utf8_lossy(bytes)).unwrap_or_default();
        let (arguments, expected) =
            (parse(&case.input), parse(case.output.as_deref().unwrap_or_default()));
        // Such a sentence may name a wrong answer or a part of the input too.
        let is_mixed =
            pattern!(r"(?i)\b(?:but|not|however|because|since|while|of|for|in|with|to)\b|n't");
        let accepting =
            sentences.iter().filter(|it| accepts_an_alternative(it) && !is_mixed.is_match(it));
        for output in accepting.flat_map(|sentence| alternatives(sentence)) {
            let is_alike = expected.iter().any(|it| discriminant(it) == discriminant(&output));
            if is_alike && !expected.contains(&output) && !arguments.contains(&output) {
                others.push(OtherAnswer { arguments: arguments.clone(), output });
            }
        }
    }
    others
}

fn is_among(alternative: &Value, answers: &[Value], mode: Mode) -> bool {
    let checker = Checker { mode, ..Checker::default() };
    answers.iter().any(|answer| check::values(&checker, answer, alternative).is_none())
}
