//! The `data` folder of an ICPC package: its cases, and the settings that they inherit.

use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::reader::IcpcReader;
use crate::config::{Entry, Yaml};
use crate::discover::folder::Folder;
use crate::discover::{names, tolerance};
use crate::message::{Message, discover, package};
use crate::model::{Case, ValidatorFlags};

/// These folders, like `invalid_*`, test the validators and not the submissions.
const FOR_VALIDATORS: [&str; 3] = ["valid_output", "valid_outputs", "bad"];

/// A folder of cases.
pub struct DataFolder {
    /// The path from the problem.
    pub id: String,
    /// The ids of the cases that lie directly in it.
    pub cases: Vec<Arc<str>>,
    pub below: Vec<Self>,
    /// Its own file of settings.
    pub own: Option<Rc<Yaml>>,
    /// The files that apply to it, from the outermost on.
    files: Vec<Rc<Yaml>>,
}

impl DataFolder {
    pub fn inherited(&self, key: &str) -> Option<Entry<'_>> {
        self.files.iter().rev().find_map(|file| file.get(key))
    }

    /// The path from `data`.
    pub fn name(&self) -> &str {
        self.id.split_once('/').map_or(&self.id, |(_, name)| name)
    }

    /// The number of cases at any depth.
    pub fn count(&self) -> usize {
        self.cases.len() + self.below.iter().map(Self::count).sum::<usize>()
    }
}

pub fn read(icpc: &mut IcpcReader) -> Result<Option<DataFolder>, Message> {
    let Some(data) = icpc.folder("data") else { return Ok(None) };
    node(icpc, &data, data.name.clone(), Vec::new()).map(Some)
}

fn node(
    icpc: &mut IcpcReader,
    folder: &Folder,
    id: String,
    mut files: Vec<Rc<Yaml>>,
) -> Result<DataFolder, Message> {
    let listing = icpc.lister.list(folder)?;
    let yaml = |icpc: &IcpcReader, path: &Path| Yaml::read(path, |text| icpc.constants.fill(text));
    let own =
        listing.files.iter().find(|file| file.is("test_group.yaml") || file.is("testdata.yaml"));
    let own = own.map(|file| yaml(icpc, &file.path).map(Rc::new)).transpose()?;
    files.extend(own.clone());
    let mut node = DataFolder { id, cases: Vec::new(), below: Vec::new(), own, files };

    let with = |extension: &str| -> HashMap<_, _> {
        let files = listing.files.iter().filter(|file| names::has_extension(&file.path, extension));
        files.map(|file| (names::stem(&file.path), &file.path)).collect()
    };
    let (mut answers, outputs, settings) = (with("ans"), with("out"), with("yaml"));
    let mut inputs: Vec<_> = with("in").into_iter().collect();
    inputs.sort();
    for (name, input) in inputs {
        let id: Arc<str> = format!("{}/{name}", node.id).into();
        let own = settings.get(&name).map(|path| yaml(icpc, path)).transpose()?;
        let setting =
            |key: &str| own.as_ref().and_then(|own| own.get(key)).or_else(|| node.inherited(key));
        read_arguments(icpc, &id, setting)?;
        let expected = answers.remove(&name).or_else(|| outputs.get(&name).copied()).cloned();
        node.cases.push(Arc::clone(&id));
        icpc.contents.cases.push(Case { id, input: input.clone(), expected, checker: None });
    }
    for path in answers.into_values() {
        icpc.lister.warn(path, discover::output_without_input(path));
    }

    let is_top = !node.id.contains('/');
    for folder in &listing.folders {
        if folder.name.ends_with(".files") {
            icpc.contents.refuse(package::gives_files());
        } else if !is_top
            || !(names::loose(&folder.name).starts_with("invalid_")
                || names::is_any(&folder.name, &FOR_VALIDATORS))
        {
            let id = format!("{}/{}", node.id, folder.name);
            node.below.push(self::node(icpc, folder, id, node.files.clone())?);
        }
    }
    node.below.retain(|below| below.count() > 0);
    node.below.sort_by(|a, b| names::natural(&a.id, &b.id));
    Ok(node)
}

/// Notes what each program gets on its command line for the case `id`.
fn read_arguments<'a>(
    icpc: &mut IcpcReader,
    id: &Arc<str>,
    setting: impl Fn(&str) -> Option<Entry<'a>>,
) -> Result<(), Message> {
    if !setting("args").map_or(Ok(Vec::new()), |args| args.words())?.is_empty() {
        icpc.contents.refuse(package::gives_arguments());
    }
    if let Some(flags) =
        setting("output_validator_args").or_else(|| setting("output_validator_flags"))
    {
        let all = output_flags(icpc, &flags)?;
        icpc.contents.arguments.insert(Arc::clone(id), all);
    }
    if let Some(flags) =
        setting("input_validator_args").or_else(|| setting("input_validator_flags"))
    {
        for validator in &mut icpc.contents.package.validators {
            validator.arguments.insert(Arc::clone(id), flags_for(&validator.program, &flags)?);
        }
    }
    Ok(())
}

/// Adds `flags` to those that all cases share. The default validator must know each of them.
pub fn output_flags(icpc: &mut IcpcReader, flags: &Entry) -> Result<Vec<String>, Message> {
    let settings = &icpc.contents.settings;
    let program = settings.checker.program.as_deref().or(settings.interactor.as_deref());
    let own = match program {
        Some(program) => flags_for(program, flags)?,
        None => flags.get("flags").ok().flatten().as_ref().unwrap_or(flags).words()?,
    };
    icpc.lister.warnings.extend(tolerance::of_flags(&own, flags.file()));
    let all = [&settings.checker.arguments[..], &own].concat();
    if program.is_none() {
        ValidatorFlags::parse(&all).map_err(|why| flags.error(why))?;
    }
    Ok(all)
}

/// Flags are for every program, or a map gives them by name: `{a: x}` or `{name: a, flags: x}`.
fn flags_for(program: &Path, flags: &Entry) -> Result<Vec<String>, Message> {
    let Ok(entries) = flags.entries() else { return flags.words() };
    let is_it =
        |name: &str| [program.file_name(), program.file_stem()].contains(&Some(name.as_ref()));
    let own = match (flags.get("name")?, flags.get("flags")?) {
        (Some(name), Some(flags)) => is_it(&name.text()?).then_some(flags),
        _ => entries.into_iter().find(|entry| is_it(entry.key())),
    };
    own.map_or(Ok(Vec::new()), |own| own.words())
}
