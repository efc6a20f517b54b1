//! Stores records of inputs, and checks each of them once in a run.
//!
//! Most solvers of a language read the same headers, so they share one record.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::inputs::Inputs;
use super::observer::{Hash, Observer};
use super::{Cache, cache};

/// A record of inputs, and how it compared with the disk when this run first met it.
#[derive(Debug)]
pub struct Record {
    /// A hash of its stored form.
    pub id: String,
    pub inputs: Inputs,
    change: OnceLock<Option<Hash>>,
}

pub struct Records {
    pub observer: Observer,
    by_id: Mutex<HashMap<String, Arc<Record>>>,
}

impl Records {
    pub fn new(cache: &Cache) -> Self {
        Self { observer: Observer::new(cache.dir()), by_id: Mutex::default() }
    }

    pub fn add(&self, inputs: Inputs) -> Arc<Record> {
        let id = id_of(&stored_form(&inputs));
        let record = Record { id: id.clone(), inputs, change: OnceLock::new() };
        Arc::clone(self.by_id.lock().entry(id).or_insert(Arc::new(record)))
    }

    /// Returns `None` where the file is missing or damaged.
    pub fn read(&self, file: &Path) -> Option<Arc<Record>> {
        let bytes = fs::read(file).ok()?;
        let id = id_of(&bytes);
        self.known(&id).or_else(|| {
            let inputs = serde_json::from_slice(&bytes).ok()?;
            let record = Record { id: id.clone(), inputs, change: OnceLock::new() };
            Some(Arc::clone(self.by_id.lock().entry(id).or_insert(Arc::new(record))))
        })
    }

    pub fn known(&self, id: &str) -> Option<Arc<Record>> {
        self.by_id.lock().get(id).cloned()
    }

    /// See [`Inputs::change`].
    pub fn change(&self, record: &Record) -> Option<Hash> {
        *record.change.get_or_init(|| record.inputs.change(&self.observer))
    }
}

pub fn stored_form(inputs: &Inputs) -> Vec<u8> {
    serde_json::to_vec(inputs).expect("these are only strings and numbers")
}

fn id_of(bytes: &[u8]) -> String {
    cache::name(blake3::Hasher::new().update(bytes))
}
