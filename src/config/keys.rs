//! The keys of both files. A new key is a row in one of the tables here.

use globset::{GlobBuilder, GlobMatcher};
use toml::de::DeTable;
use unicode_normalization::UnicodeNormalization;

use super::error::Fault;
use super::field::{Field, fields};
use super::units::{or_zero, parse_factor, parse_points, parse_size, parse_time, parse_tolerance};
use super::{AUTHOR, PLACEHOLDER};
use crate::message::config;
use crate::model::{
    Group, LanguageSettings, Mode, NamedFiles, NodeShape, OtherAnswer, Platform, Project, Protocol,
    Scoring, Settings, SolverEntry, Style,
};
use crate::text::display::nearest;
use crate::text::value::{Value, ValueError};

/// A key, and what it does to a `T`.
type Key<T> = (&'static str, fn(&mut T, &Field) -> Result<(), Fault>);

/// Keys of `problem.toml` whose defaults `banrye.toml` can set.
const SHARED: &[Key<Settings>] = &[
    ("style", |s, f| {
        f.choice(&Style::ALL.map(|it| (it.name(), it))).map(|style| s.style = Some(style))
    }),
    ("judge", |s, f| {
        f.choice(&Platform::ALL.map(|it| (it.name(), it)))
            .map(|platform| s.platform = Some(platform))
    }),
    ("allowances", |s, f| f.flag().map(|allowed| s.no_allowances = !allowed)),
    ("time_limit", |s, f| f.quantity(parse_time).map(|time| s.limits.time = time)),
    ("memory_limit", |s, f| f.quantity(parse_size).map(|size| s.limits.memory = size)),
    ("output_limit", |s, f| f.quantity(parse_size).map(|size| s.limits.output = size)),
    ("checker", set_checker),
    ("checker_protocol", |s, f| f.choice(PROTOCOLS).map(|protocol| s.checker.protocol = protocol)),
    ("ignore_case", |s, f| f.flag().map(|flag| s.checker.ignore_case = flag)),
    ("input_file", |s, f| file_name(f).map(|name| s.input_file = Some(name))),
    ("output_file", |s, f| file_name(f).map(|name| s.output_file = Some(name))),
    ("tolerance", |s, f| f.quantity(parse_tolerance).map(|t| s.checker.tolerance = Some(t))),
];

/// Keys of `problem.toml` alone.
const PROBLEM: &[Key<Settings>] = &[
    ("title", |s, f| f.text().map(|text| s.title = Some(text.into()))),
    ("url", |s, f| f.text().map(|text| s.url = Some(text.into()))),
    ("parameters", |s, f| f.words().map(|names| s.parameters = names)),
    ("returns_length", |s, f| f.flag().map(|flag| s.returns_length = flag)),
    ("returns_copy", |s, f| f.flag().map(|flag| s.returns_copy = flag)),
    ("node", |s, f| f.choice(&NodeShape::NAMES).map(|shape| s.node = Some(shape))),
    ("harness", |s, f| {
        f.elements().iter().try_for_each(|it| it.path().map(|file| s.harnesses.push(file.into())))
    }),
    ("several_answers", |s, f| f.flag().map(|flag| s.several_answers = flag)),
    ("also_accepted", |s, f| f.elements().iter().try_for_each(|table| add_other_answer(s, table))),
    ("quotes_optional", |s, f| f.flag().map(|flag| s.quotes_optional = flag)),
    ("reference", |s, f| f.path().map(|name| s.reference = Some(name.into()))),
    ("interactor", |s, f| f.path().map(|file| s.interactor = Some(file.into()))),
    ("checker_args", |s, f| f.words().map(|words| s.checker.arguments = words)),
    ("generator", |s, f| f.path().map(|file| s.generator = Some(file.into()))),
    ("validator", |s, f| f.path().map(|file| s.validator = Some(file.into()))),
    // These three are read together, by `input::read`.
    ("input", |_, _| Ok(())),
    ("layout", |_, _| Ok(())),
    ("where", |_, _| Ok(())),
    ("group", |s, f| f.elements().iter().try_for_each(|table| add_group(s, table))),
    ("solver", |s, f| f.elements().iter().try_for_each(|table| add_solver(s, table))),
];

/// Keys of `banrye.toml` alone, which `read_project` handles.
const PROJECT: &[&str] = &["solvers", "ignore", "language"];

const SOLVER: &[Key<SolverEntry>] = &[
    ("name", |s, f| f.path().map(|name| s.name = name.into())),
    ("command", |s, f| f.command().map(|words| s.command = words)),
];

const GROUP: &[Key<Group>] = &[
    ("name", |g, f| f.text().map(|name| g.name = name.into())),
    ("cases", |g, f| {
        f.elements().iter().map(pattern).collect::<Result<_, _>>().map(|cases| g.cases = cases)
    }),
    ("points", |g, f| f.quantity(parse_points).map(|points| g.points = points)),
    ("scoring", |g, f| {
        f.choice(&[("all", Scoring::All), ("sum", Scoring::Sum)]).map(|scoring| g.scoring = scoring)
    }),
];

const LANGUAGE: &[Key<LanguageSettings>] = &[
    ("name", |l, f| f.text().map(|text| l.name = Some(text.into()))),
    ("extensions", |l, f| extensions(f).map(|list| l.extensions = Some(list))),
    ("tool", |l, f| f.path().map(|tool| l.tool = Some(tool.into()))),
    ("flags", |l, f| f.words().map(|words| l.flags = Some(words))),
    ("build", |l, f| f.command().map(|words| l.build = Some(words))),
    ("run", |l, f| f.command().map(|words| l.run = Some(words))),
    ("time_factor", |l, f| f.quantity(parse_factor).map(|factor| l.time_factor = Some(factor))),
    ("extra_time", |l, f| {
        f.quantity(|text| or_zero(text, parse_time)).map(|time| l.extra_time = Some(time))
    }),
    ("memory_factor", |l, f| f.quantity(parse_factor).map(|factor| l.memory_factor = Some(factor))),
    ("extra_memory", |l, f| {
        f.quantity(|text| or_zero(text, parse_size)).map(|size| l.extra_memory = Some(size))
    }),
    ("install", |l, f| f.text().map(|text| l.install = Some(text.into()))),
];

const PROTOCOLS: &[(&str, Protocol)] = &[
    ("testlib", Protocol::Testlib),
    ("kattis", Protocol::Kattis),
    ("oj", Protocol::Oj),
    ("baekjoon", Protocol::Baekjoon),
];
const MODES: &[(&str, Mode)] = &[
    ("lines", Mode::Lines),
    ("tokens", Mode::Tokens),
    ("exact", Mode::Exact),
    ("unordered", Mode::Unordered),
    ("unordered-inner", Mode::UnorderedInner),
    ("unordered-deep", Mode::UnorderedDeep),
];

fn names<T>(keys: &[Key<T>]) -> Vec<&'static str> {
    keys.iter().map(|(name, _)| *name).collect()
}

/// Applies `field`, which must have one of `keys`. `others` are only suggested.
fn apply<T>(keys: &[Key<T>], others: &[&str], to: &mut T, field: &Field) -> Result<(), Fault> {
    match keys.iter().find(|(name, _)| *name == field.key) {
        Some((_, set)) => set(to, field),
        None => Err(field.unknown_key(&[&names(keys), others].concat())),
    }
}

/// Applies a `[table]`. A top-level key that was written below its heading gets its own error.
fn apply_table<T>(keys: &[Key<T>], to: &mut T, table: &Field) -> Result<(), Fault> {
    table.table()?.iter().try_for_each(|field| {
        if [&names(SHARED), &names(PROBLEM), PROJECT].concat().contains(&field.key) {
            let fault = field.key_fault(config::not_in_table(field.key));
            return Err(fault.help(config::move_above_tables()));
        }
        apply(keys, &[], to, field)
    })
}

pub(super) fn read_problem(table: &DeTable, settings: &mut Settings) -> Result<(), Fault> {
    let keys = [SHARED, PROBLEM].concat();
    settings.input = super::input::read(&fields(table))?;
    fields(table).iter().try_for_each(|field| {
        if PROJECT.contains(&field.key) {
            let fault = field.key_fault(config::project_key(field.key));
            return Err(match field.key {
                "solvers" => fault.help(config::use_solver_table()),
                _ => fault,
            });
        }
        apply(&keys, &[], settings, field)
    })
}

pub(super) fn read_project(
    table: &DeTable,
    project: &mut Project,
    known_languages: &[&str],
) -> Result<(), Fault> {
    for field in fields(table) {
        match field.key {
            "solvers" => {
                project.solvers = field.elements().iter().map(pattern).collect::<Result<_, _>>()?;
            }
            "ignore" => {
                let patterns = field.elements();
                project.ignore = patterns.iter().map(ignore_pattern).collect::<Result<_, _>>()?;
            }
            "language" => {
                for table in field.table()? {
                    add_language(project, &table, known_languages)?;
                }
            }
            key if names(PROBLEM).contains(&key) => {
                let fault = field.key_fault(config::problem_key(key));
                return Err(match key {
                    "solver" => fault.help(config::did_you_mean("solvers")),
                    _ => fault,
                });
            }
            _ => apply(SHARED, PROJECT, &mut project.defaults, &field)?,
        }
    }
    Ok(())
}

/// The value names a file if it has a dot or a slash, and otherwise a built-in checker.
fn set_checker(settings: &mut Settings, field: &Field) -> Result<(), Fault> {
    if field.text()?.trim_end_matches('.').contains(['.', '/']) {
        settings.checker.program = Some(field.path()?.into());
    } else {
        settings.checker.program = None;
        settings.checker.mode = field.choice(MODES)?;
    }
    Ok(())
}

fn file_name(field: &Field) -> Result<String, Fault> {
    let name = field.path()?;
    if !NamedFiles::is_inside(name) {
        return Err(field
            .fault(config::file_outside())
            .help(config::add_line(r#"input_file = "sort.in""#)));
    }
    Ok(name.into())
}

fn add_group(settings: &mut Settings, table: &Field) -> Result<(), Fault> {
    let mut group = Group {
        name: (settings.groups.len() + 1).to_string(),
        points: f64::NAN,
        ..Group::default()
    };
    apply_table(GROUP, &mut group, table)?;
    if group.points.is_nan() {
        return Err(table.fault(config::no_points()).help(config::add_line("points = 30")));
    }
    settings.groups.push(group);
    Ok(())
}

fn add_other_answer(settings: &mut Settings, table: &Field<'_>) -> Result<(), Fault> {
    let (mut arguments, mut output) = (None, None);
    for field in table.table()? {
        let fault = |error: ValueError| field.fault(error.into());
        match field.key {
            "input" => arguments = Some(Value::parse_all(field.text()?).map_err(fault)?),
            "output" => output = Some(Value::parse(field.text()?).map_err(fault)?),
            _ => return Err(field.unknown_key(&["input", "output"])),
        }
    }
    let both = arguments.zip(output).ok_or_else(|| table.fault(config::needs_input_and_output()));
    both.map(|(arguments, output)| settings.also_accepted.push(OtherAnswer { arguments, output }))
}

fn add_solver(settings: &mut Settings, table: &Field) -> Result<(), Fault> {
    let mut entry = SolverEntry { name: String::new(), command: Vec::new() };
    apply_table(SOLVER, &mut entry, table)?;
    let Some(program) = entry.command.first() else {
        let help = config::add_line(r#"command = ["awk", "-f", "sum.awk"]"#);
        return Err(table.fault(config::no_command()).help(help));
    };
    if entry.name.is_empty() {
        entry.name = program.clone();
    }
    if entry.name == "builtin" || settings.solvers.iter().any(|other| other.name == entry.name) {
        let fault = table.fault(config::name_taken(&entry.name));
        return Err(fault.help(config::rename_solver()));
    }
    settings.solvers.push(entry);
    Ok(())
}

fn add_language(project: &mut Project, table: &Field, known: &[&str]) -> Result<(), Fault> {
    let id = table.key.to_lowercase();
    let mut language = LanguageSettings::default();
    apply_table(LANGUAGE, &mut language, table)?;
    if !known.contains(&&*id) && (language.extensions.is_none() || language.run.is_none()) {
        let help = match nearest(&id, known) {
            Some(nearest) => config::did_you_mean(nearest),
            None => config::known_languages(known.join(", ")),
        };
        let message = config::new_language(&id);
        return Err(table.key_fault(message).help(help));
    }
    for (other, settings) in &project.languages {
        let mut taken = settings.extensions.iter().flatten();
        let clash = taken.find(|taken| language.extensions.iter().flatten().any(|e| e == *taken));
        if let Some(extension) = clash {
            let fault = table.key_fault(config::extension_taken(extension, other));
            return Err(fault.help(config::one_language_each()));
        }
    }
    match project.languages.insert(id, language) {
        Some(_) => Err(table.key_fault(config::language_twice()).help(config::join_tables())),
        None => Ok(()),
    }
}

fn extensions(field: &Field) -> Result<Vec<String>, Fault> {
    let elements = field.elements();
    if elements.is_empty() {
        return Err(field.fault(config::no_extensions()).help(config::write_extension()));
    }
    let read = |element: &Field| {
        let extension = element.text()?.trim_start_matches(['*', '.']);
        if extension.is_empty() || extension.contains(['.', '/', ' ', ',']) {
            return Err(element.fault(config::not_an_extension()).help(config::write_extension()));
        }
        Ok(extension.to_lowercase())
    };
    elements.iter().map(read).collect()
}

fn pattern(field: &Field) -> Result<String, Fault> {
    let pattern = field.path()?;
    for part in pattern.split(PLACEHOLDER).flat_map(|part| part.split(AUTHOR)) {
        if let Err(error) = globset::Glob::new(part) {
            return Err(field.fault(config::not_a_pattern(error.kind().to_string())));
        }
        // Braces without a comma offer no choice, so they were meant as the placeholder.
        let mut braces = part.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        if let Some((word, _)) = braces.find(|(word, _)| !word.contains(',')) {
            let fault = field.fault(config::unknown_placeholder(word));
            let meant = nearest(&format!("{{{word}}}"), &[AUTHOR]).unwrap_or(PLACEHOLDER);
            return Err(fault.help(config::did_you_mean(meant)));
        }
    }
    Ok(pattern.into())
}

/// As in `.gitignore`, a pattern without a `/` before its end matches at any depth.
fn ignore_pattern(field: &Field) -> Result<GlobMatcher, Fault> {
    let typed = field.path()?;
    if typed.starts_with('!') {
        let fault = field.fault(config::no_exceptions());
        return Err(fault.help(config::list_ignored_files()));
    }
    if typed.contains(PLACEHOLDER) {
        let fault = field.fault(config::no_placeholder());
        return Err(fault.help(config::write_star()));
    }
    let typed: String = typed.trim_end_matches('/').nfc().collect();
    // A folder that matches takes all that it holds with it.
    let path = typed.strip_suffix("/**").unwrap_or(&typed);
    let path = path.trim_start_matches("./").trim_start_matches('/');
    let glob = if typed.contains('/') { path.to_owned() } else { format!("**/{path}") };
    match GlobBuilder::new(&glob.to_lowercase()).literal_separator(true).build() {
        Ok(glob) => Ok(glob.compile_matcher()),
        Err(error) => Err(field.fault(config::not_a_pattern(error.kind().to_string()))),
    }
}
