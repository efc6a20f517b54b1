//! Works out the legal sequences of calls on a class. Each method is inferred as a function would
//! be, with the constructor's arguments before its own, since its bounds may use them.

use std::collections::BTreeSet;

use regex_lite::{NoExpand, Regex};

use super::draft::Cases;
use super::unread::{Unread, Weight};
use super::{Inference, Relaxed, Rule, from_texts};
use crate::message::infer as say;
use crate::model::InputLines;
use crate::space::is_in_name;
use crate::text::pattern;
use crate::text::value::Value;

/// The most calls in a sequence, where the statement does not say.
const USUAL_CALLS: i128 = 100;

/// A constructor or a method, with the arguments of each of its calls in the cases.
struct Method {
    name: String,
    parameters: Vec<String>,
    /// The constructor's arguments come first in each.
    calls: Vec<Vec<Value>>,
    /// `None` where it has no parameters of its own.
    inference: Option<Inference>,
}

/// An option of `calls`, with the sentence that asks for it.
struct Promise {
    option: String,
    sentence: String,
}

/// Whether a case lists the calls on a class.
pub fn is_sequence(case: &[Value]) -> bool {
    let [Value::List(names), Value::List(arguments)] = case else { return false };
    let is_class = |name: &str| name.starts_with(char::is_uppercase);
    names.len() == arguments.len()
        && names.first().and_then(Value::as_str).is_some_and(is_class)
        && names.iter().skip(1).all(|name| {
            name.as_str().is_some_and(|name| name != names[0].as_str().unwrap_or_default())
        })
        && arguments.iter().all(|it| it.as_list().is_some())
}

/// Every one of `cases` is a sequence.
pub fn infer(statement: &str, cases: Vec<Vec<Value>>) -> Option<Inference> {
    let mut methods = methods(statement, &cases)?;
    let shared = methods[0].parameters.clone();
    for (index, method) in
        methods.iter_mut().enumerate().filter(|(_, it)| !it.parameters.is_empty())
    {
        let names =
            if index == 0 { shared.clone() } else { [&shared[..], &method.parameters].concat() };
        let text = |call: &Vec<Value>| call.iter().map(|value| format!("{value}\n")).collect();
        let texts = method.calls.iter().map(text).collect();
        method.inference = Some(from_texts(statement, texts, Some(&names)).ok()?);
    }
    let longest = cases.iter().map(|case| case[0].as_list().map_or(0, <[_]>::len)).max()?;
    let (limit, limit_sentence) = most_calls(statement).unzip();
    let most = limit.unwrap_or(USUAL_CALLS).max(longest as i128 - 1);
    let cases = Cases::Arguments(cases);
    let describe = |promises: &[Promise], is_relaxed| lines(&methods, most, promises, is_relaxed);

    let mut promises = Vec::new();
    for promise in promises_in(statement, &methods) {
        promises.push(promise);
        if !cases.fit(&describe(&promises, false)) {
            promises.pop();
        }
    }
    let (lines, wide) = (describe(&promises, false), describe(&promises, true));
    if !cases.fit(&lines) {
        return None;
    }
    let parts: Vec<_> = methods.iter().filter_map(|method| method.inference.as_ref()).collect();
    let dropped =
        parts.iter().filter_map(|part| part.relaxed.last()).flat_map(|it| it.dropped.clone());
    let relaxed = (wide != lines && cases.fit(&wide))
        .then(|| Relaxed { lines: wide, dropped: distinct(dropped) });

    let mut rules = distinct(parts.iter().flat_map(|part| part.rules.clone()));
    rules.push(Rule { text: say::most_calls(most.to_string()), sentence: limit_sentence });
    let kept = promises
        .into_iter()
        .map(|it| Rule { text: say::calls_keep(it.option), sentence: Some(it.sentence) });
    rules.extend(kept);
    // With no argument at all, the statement is still read for its promises.
    let whole = from_texts(statement, vec!["0\n".into()], Some(&["_".into()])).ok()?;
    let unread =
        whole.unread.iter().filter(|it| is_unread(it, &parts, &rules)).map(weighed).collect();
    let uncalled = uncalled(statement, &methods);
    if !uncalled.is_empty() {
        rules.push(Rule { text: say::never_called(uncalled.join(", ")), sentence: None });
    }
    let mut unbounded: Vec<_> = parts.iter().flat_map(|part| part.unbounded.clone()).collect();
    unbounded.sort();
    unbounded.dedup();
    Some(Inference {
        lines,
        rules,
        relaxed: relaxed.into_iter().collect(),
        unread,
        unbounded,
        ..whole
    })
}

/// A sentence is about some of the methods, so it is understood if it is for any of them.
fn is_unread(unread: &Unread, parts: &[&Inference], rules: &[Rule]) -> bool {
    let packed = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
    let mut sources = rules.iter().filter_map(|rule| rule.sentence.as_deref());
    let has_rule = sources.any(|sentence| packed(sentence) == packed(&unread.sentence));
    let is_failed = |part: &&Inference| part.unread.iter().any(|it| it.sentence == unread.sentence);
    !has_rule && parts.iter().all(is_failed)
}

/// A promise about calls is about their order, which no answer could show to be kept. How often a
/// method is called makes no difference to what is right.
fn weighed(unread: &Unread) -> Unread {
    let is_count =
        pattern!(r"\AAt (?:least one call|most \S+ calls) will be made").is_match(&unread.sentence);
    let weight = if is_count || unread.weight == Weight::MayRestrict {
        Weight::MayRestrict
    } else {
        Weight::Restricts
    };
    Unread { weight, ..unread.clone() }
}

/// The methods that the statement declares, and that no case shows a call of.
fn uncalled<'a>(statement: &'a str, methods: &[Method]) -> Vec<&'a str> {
    let (story, _) = statement.split_once("\nExample").unwrap_or((statement, ""));
    let declared =
        pattern!(r"(?m)^\s*(?:[\w<>\[\]]+ )?([a-z]\w*)\([^()\n]*\)").captures_iter(story);
    let declared = declared.filter_map(|found| Some(found.get(1)?.as_str()));
    declared.filter(|name| methods.iter().all(|method| method.name != *name)).collect()
}

fn distinct(rules: impl Iterator<Item = Rule>) -> Vec<Rule> {
    let mut kept: Vec<Rule> = Vec::new();
    for rule in rules {
        if kept.iter().all(|other| other.text != rule.text) {
            kept.push(rule);
        }
    }
    kept
}

/// The constructor comes first.
fn methods(statement: &str, cases: &[Vec<Value>]) -> Option<Vec<Method>> {
    let mut methods: Vec<Method> = Vec::new();
    for case in cases {
        let (names, arguments) = (case[0].as_list()?, case[1].as_list()?);
        for (index, (name, own)) in names.iter().zip(arguments).enumerate() {
            let (name, own) = (name.as_str()?, own.as_list()?);
            if methods.iter().all(|method| method.name != name) {
                let taken = methods.first().map_or(&[][..], |first| &first.parameters);
                let parameters = parameters(statement, name, own.len(), taken);
                methods.push(Method {
                    name: name.into(),
                    parameters,
                    calls: Vec::new(),
                    inference: None,
                });
            }
            let shared = if index == 0 { &[] } else { arguments[0].as_list()? };
            methods.iter_mut().find(|it| it.name == name)?.calls.push([shared, own].concat());
        }
    }
    (methods.len() > 1).then_some(methods)
}

/// The names in a declaration such as `void put(int key, int value)`. None is among `taken`.
fn parameters(statement: &str, method: &str, count: usize, taken: &[String]) -> Vec<String> {
    let declarations = pattern!(r"(\w+)\(([^()\n]*)\)").captures_iter(statement);
    let names_in = |list: &str| -> Vec<String> {
        let names = pattern!(r"\b([A-Za-z]\w*)(?:\[\])*\s*(?:,|\z)").captures_iter(list);
        names.map(|name| name[1].to_owned()).collect()
    };
    let mut declared = declarations.filter(|it| &it[1] == method).map(|it| names_in(&it[2]));
    let names = declared.find(|names| names.len() == count);
    let names = names.unwrap_or_else(|| (1..=count).map(|number| format!("arg{number}")).collect());
    names
        .into_iter()
        .map(|name| if taken.contains(&name) { format!("{method}_{name}") } else { name })
        .collect()
}

fn lines(methods: &[Method], most: i128, promises: &[Promise], is_relaxed: bool) -> InputLines {
    let lines_of = |method: &Method| {
        let inference = method.inference.as_ref()?;
        let widest = inference.relaxed.last().filter(|_| is_relaxed);
        Some(widest.map_or(&inference.lines, |it| &it.lines).clone())
    };
    let mut lines = lines_of(&methods[0]).unwrap_or_default();
    let tuples = methods[1..].iter().map(|it| tuple(it, lines_of(it).unwrap_or_default(), &lines));
    let item = match Vec::from_iter(tuples) {
        tuples if tuples.len() == 1 => tuples.concat(),
        tuples => format!("oneof({})", tuples.join(", ")),
    };
    // Two sentences may make the same promise.
    let options: BTreeSet<_> = promises.iter().map(|it| format!(", {}", it.option)).collect();
    let options = String::from_iter(options);
    let calls = format!("calls('{}', {item}, len=1..{most}{options})", methods[0].name);
    let is_taken = lines.arguments.iter().any(|(name, _)| name == "calls");
    lines.arguments.push((if is_taken { "method_calls" } else { "calls" }.into(), calls));
    lines
}

/// The kind of one method's calls, from its `own` lines apart from the constructor's.
fn tuple(method: &Method, own: InputLines, constructor: &InputLines) -> String {
    let is_shared = |name: &String| constructor.arguments.iter().any(|(shared, _)| shared == name);
    let (parts, others): (Vec<_>, Vec<_>) =
        own.arguments.into_iter().partition(|(name, _)| method.parameters.contains(name));
    let mut words = vec![format!("'{}'", method.name)];
    words.extend(parts.iter().map(|(name, kind)| format!("{name}={kind}")));
    let conditions = own.conditions.iter().filter(|it| !constructor.conditions.contains(it));
    words.extend(conditions.map(|condition| format!("where={condition}")));
    for (name, kind) in &others {
        words.extend(lower_bounds(name, kind, &method.parameters).map(|it| format!("where={it}")));
    }
    let mut tuple = format!("tuple({})", words.join(", "));
    // A tuple has no place for a `size`, so its range stands where its name did.
    for (name, kind) in others.iter().filter(|(name, _)| !is_shared(name)) {
        let range = kind.strip_prefix("size(").and_then(|it| it.strip_suffix(')'));
        if let (Some(range), Ok(usage)) = (range, Regex::new(&format!(r"={name}\b"))) {
            tuple = usage.replace_all(&tuple, NoExpand(&format!("={range}"))).into_owned();
        }
    }
    tuple
}

/// A bound such as `col < len(grid[i])` may be written as the least width of the grid. The
/// constructor's argument is drawn before any call, so here it becomes a condition on the call.
fn lower_bounds(name: &str, kind: &str, parameters: &[String]) -> impl Iterator<Item = String> {
    let range = pattern!(r"(?:\b(len|rows|cols)=|\A(?:int|size)\()((?:max\([^()]*\))|[^,()]+)\.\.");
    range
        .captures_iter(kind)
        .filter(|found| parameters.iter().any(|it| mentions(&found[2], it)))
        .map(move |found| {
            let quantity = match found.get(1).map(|key| key.as_str()) {
                Some("cols") => format!("min(len({name}))"),
                Some(_) => format!("len({name})"),
                None => name.to_owned(),
            };
            format!("{} <= {quantity}", &found[2])
        })
}

fn mentions(text: &str, name: &str) -> bool {
    text.split(|letter| !is_in_name(letter)).any(|word| word == name)
}

fn sentences(statement: &str) -> impl Iterator<Item = &str> {
    statement.lines().flat_map(|line| line.split_inclusive(". ")).map(str::trim)
}

/// Reads a sentence such as "At most 3 * 10^4 calls will be made".
fn most_calls(statement: &str) -> Option<(i128, String)> {
    let limit =
        pattern!(r"(?i)at most (?:(\d+)\s*[*x×]\s*)?(\d[\d,]*)(?:\^\{?(\d))?\}? (?:total )?calls");
    sentences(statement).find_map(|sentence| {
        let found = limit.captures(sentence)?;
        let number = |group| {
            found.get(group).map_or(Some(1), |it| it.as_str().replace(',', "").parse::<u32>().ok())
        };
        let power = i128::from(number(2)?).checked_pow(number(3)?)?;
        Some((power.checked_mul(number(1)?.into())?, sentence.to_owned()))
    })
}

/// Finds two kinds of promise: that some methods are only called while there is an item, and that
/// an argument never falls.
fn promises_in(statement: &str, methods: &[Method]) -> Vec<Promise> {
    let list = |names: &[&str]| format!("['{}']", names.join("', '"));
    let called = || methods[1..].iter().map(|method| method.name.as_str());
    let adds: Vec<_> = called()
        .filter(|it| pattern!(r"\A(?:push|add|insert|enqueue|append)").is_match(it))
        .collect();
    let mut promises = Vec::new();
    for sentence in sentences(statement) {
        let is_named = |name: &&str| mentions(sentence, name);
        let mut promise = |option| promises.push(Promise { option, sentence: sentence.to_owned() });
        let takes = |it: &&str| pattern!(r"\A(?:pop|remove|dequeue|delete|poll)").is_match(it);
        let need_an_item = called().filter(|name| is_named(name) && !adds.contains(name));
        let (removes, reads): (Vec<_>, Vec<_>) = need_an_item.partition(takes);
        let says_not_empty = pattern!(
            r"non-empty|not (?:be )?empty|at least one (?:element|item|number)|calls to .* are valid"
        );
        // Where another method takes items away too, counting them would go wrong.
        let is_countable = called().filter(takes).all(|name| removes.contains(&name));
        if says_not_empty.is_match(sentence)
            && is_countable
            && !adds.is_empty()
            && removes.len() + reads.len() > 0
        {
            let options = [("adds", &adds), ("removes", &removes), ("reads", &reads)];
            let given = options.iter().filter(|(_, names)| !names.is_empty());
            promise(
                Vec::from_iter(given.map(|(key, names)| format!("{key}={}", list(names))))
                    .join(", "),
            );
        }
        let mut parameters =
            methods[1..].iter().flat_map(|method| &method.parameters).map(String::as_str);
        if let Some(order) =
            pattern!(r"strictly increasing|non-decreasing|monotonically increasing|chronological")
                .find(sentence)
            && let Some(name) = parameters.find(is_named)
        {
            let key =
                if order.as_str() == "strictly increasing" { "rising" } else { "never_falling" };
            promise(format!("{key}={name}"));
        }
    }
    promises
}
