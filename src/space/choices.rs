//! An input as a tree of integers, which is the form in which it is drawn, fitted and shrunk.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use ecow::EcoBytes;

/// The most values that one input may hold.
pub const MOST_VALUES: usize = 5_000_000;

/// The choices behind a value. A character, a `choice` and a `float` are integers here too.
#[derive(Debug, Clone)]
pub enum ChoiceTree {
    Int(i64),
    List(Vec<ChoiceTree>),
    /// A list of small numbers with a byte for each, which is how strings are kept. It compares and
    /// hashes as the `List` of those numbers does, and becomes that list when it is edited.
    Packed(EcoBytes),
}

/// A packed list has no trees of its own to lend, so it lends these.
static BYTES: [ChoiceTree; 256] = {
    let mut trees = [const { ChoiceTree::Int(0) }; 256];
    let mut byte = 0;
    while byte < trees.len() {
        if let ChoiceTree::Int(value) = &mut trees[byte] {
            *value = byte as i64;
        }
        byte += 1;
    }
    trees
};

impl ChoiceTree {
    /// The list of `items`, which is packed if each is a number that fits a byte.
    pub fn packed(items: Vec<Self>) -> Self {
        if !items.iter().all(|item| matches!(item, Self::Int(0..=255))) {
            return Self::List(items);
        }
        let mut bytes = EcoBytes::with_capacity(items.len());
        items.iter().for_each(|item| bytes.push(item.int() as u8));
        Self::Packed(bytes)
    }

    pub fn zeros(len: usize) -> Self {
        Self::Packed(EcoBytes::from(&vec![0; len][..]))
    }

    pub fn int(&self) -> i64 {
        if let Self::Int(value) = self { *value } else { 0 }
    }

    pub fn is_list(&self) -> bool {
        !matches!(self, Self::Int(_))
    }

    /// How many items it has. A number has none.
    pub fn len(&self) -> usize {
        match self {
            Self::Int(_) => 0,
            Self::List(items) => items.len(),
            Self::Packed(bytes) => bytes.len(),
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Self> + Clone {
        (0..self.len()).map(|at| self.item(at))
    }

    /// This copies a packed list, which [`Self::iter`] and [`Self::item`] do not.
    pub fn items(&self) -> Cow<'_, [Self]> {
        match self {
            Self::Int(_) => Cow::Borrowed(&[]),
            Self::List(items) => Cow::Borrowed(items),
            Self::Packed(bytes) => bytes.iter().map(|&byte| Self::Int(byte.into())).collect(),
        }
    }

    /// How many numbers and characters it holds or is.
    pub fn atoms(&self) -> usize {
        if self.is_list() { self.iter().map(Self::atoms).sum() } else { 1 }
    }

    /// How many numbers, characters and lists it holds.
    pub fn size(&self) -> usize {
        match self {
            Self::List(items) => items.iter().map(|item| 1 + item.size()).sum(),
            _ => self.len(),
        }
    }

    /// The simplest tree stands in for an item that is missing.
    pub fn item(&self, at: usize) -> &Self {
        match self {
            Self::Int(_) => SIMPLEST,
            Self::List(items) => items.get(at).unwrap_or(SIMPLEST),
            Self::Packed(bytes) => {
                bytes.get(at).map_or(SIMPLEST, |&byte| &BYTES[usize::from(byte)])
            }
        }
    }

    pub(super) fn at(&self, path: &[usize]) -> &Self {
        path.iter().fold(self, |tree, &index| tree.item(index))
    }

    pub(super) fn at_mut(&mut self, path: &[usize]) -> &mut Self {
        path.iter().fold(self, |tree, &index| &mut tree.items_mut()[index])
    }

    pub(super) fn items_mut(&mut self) -> &mut [Self] {
        self.list_mut().map_or(&mut [], Vec::as_mut_slice)
    }

    /// Returns the items, to be changed in any way, or `None` for a number.
    pub fn list_mut(&mut self) -> Option<&mut Vec<Self>> {
        if let Self::Packed(_) = self {
            *self = Self::List(self.items().into_owned());
        }
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// A list of `len` items, which repeats its own where it has too few.
    pub(super) fn resized(&self, len: usize) -> Self {
        let each = 1 + self.size() / self.len().max(1);
        // It stops well beyond the limit on values, where fitting refuses it.
        let len = len.min(self.len().max(2 * MOST_VALUES / each));
        let items = self.iter().cycle().chain(std::iter::repeat(SIMPLEST));
        Self::List(items.take(len).cloned().collect())
    }

    /// Some trees that differ from it in one place, for when anything else will do.
    pub(super) fn nudges(&self) -> impl Iterator<Item = Self> {
        const MOST_PLACES: usize = 12;
        let (mut places, mut next) = (vec![Vec::new()], 0);
        while next < places.len() {
            let room = MOST_PLACES - places.len();
            for at in 0..self.at(&places[next]).len().min(room).min(4) {
                places.push([&places[next][..], &[at]].concat());
            }
            next += 1;
        }
        // Numbers change before lengths do, and by little before they change by much.
        places.sort_by_key(|path| self.at(path).is_list());
        [1, -1, 2, -2, i64::MAX, i64::MIN].into_iter().flat_map(move |change: i64| {
            places.clone().into_iter().map(move |path| {
                let mut tree = self.clone();
                let place = tree.at_mut(&path);
                match place.list_mut() {
                    None => place.update(|value| value.saturating_add(change)),
                    Some(items) if change > 0 => items.push(Self::Int(0)),
                    Some(items) => _ = items.pop(),
                }
                tree
            })
        })
    }

    /// Changes it if it is a number.
    pub(super) fn update(&mut self, change: impl FnOnce(i64) -> i64) {
        if let Self::Int(value) = self {
            *value = change(*value);
        }
    }
}

/// Numbers come before lists, and lists are in the order of a dictionary.
impl Ord for ChoiceTree {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Int(left), Self::Int(right)) => left.cmp(right),
            (Self::Int(_), _) => Ordering::Less,
            (_, Self::Int(_)) => Ordering::Greater,
            (Self::List(left), Self::List(right)) => left.cmp(right),
            (Self::Packed(left), Self::Packed(right)) => left.cmp(right),
            _ => self.iter().cmp(other.iter()),
        }
    }
}

impl PartialOrd for ChoiceTree {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for ChoiceTree {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.cmp(other).is_eq()
    }
}

impl Eq for ChoiceTree {}

impl Hash for ChoiceTree {
    fn hash<H: Hasher>(&self, state: &mut H) {
        if let Self::Int(value) = self {
            return value.hash(state);
        }
        self.len().hash(state);
        self.iter().for_each(|item| item.hash(state));
    }
}

pub const SIMPLEST: &ChoiceTree = &ChoiceTree::Int(0);

/// Orders trees of one size by simplicity: shorter lists first, and numbers as 0, 1, -1, 2.
pub fn compare(left: &ChoiceTree, right: &ChoiceTree) -> Ordering {
    let key = |tree: &ChoiceTree| (tree.len(), tree.int().unsigned_abs(), tree.int() < 0);
    key(left).cmp(&key(right)).then_with(|| {
        let mut orders = left.iter().zip(right.iter()).map(|(a, b)| compare(a, b));
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    })
}

#[cfg(test)]
mod tests;
