//! The ways in which the values of a list can follow each other.

use fastrand::Rng;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pattern {
    Random,
    /// All are the middle of their range.
    Equal,
    Lowest,
    Highest,
    Ascending,
    Descending,
    /// The lowest and the highest take turns.
    Alternating,
    /// The three lowest, at random.
    Few,
    /// The lowest comes first, and the highest from the middle on.
    Halves,
    /// All are the lowest but the last.
    LastDiffers,
    /// They rise up to the middle, and then fall.
    Peak,
}

/// Where an item stands in its list.
#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub at: i64,
    pub len: i64,
    /// Where the items have to differ, a number below `len` that no other has.
    pub unique: Option<i64>,
}

impl Pattern {
    pub const ALL: [Self; 11] = [
        Self::Random,
        Self::Equal,
        Self::Ascending,
        Self::Descending,
        Self::Highest,
        Self::Lowest,
        Self::Few,
        Self::Alternating,
        Self::Halves,
        Self::LastDiffers,
        Self::Peak,
    ];

    /// The value of an item, within the bounds.
    pub fn value(self, (low, high): (i64, i64), place: Place, rng: &mut Rng) -> i64 {
        let Place { at, len, .. } = place;
        // So many of `len - 1` equal steps from the lowest to the highest.
        let along = |steps: i64| {
            let width = i128::from(high) - i128::from(low);
            (i128::from(low) + width * i128::from(steps) / i128::from((len - 1).max(1))) as i64
        };
        if let Some(shuffled) = place.unique {
            let rank = self.rank(place, shuffled);
            return match self {
                _ if high.abs_diff(low) < (len - 1) as u64 => rng.i64(low..=high),
                Self::Lowest | Self::Few => low + rank,
                Self::Highest => high - (len - 1 - rank),
                _ => along(rank),
            };
        }
        let high_if = |is_high: bool| if is_high { high } else { low };
        match self {
            Self::Random => rng.i64(low..=high),
            Self::Equal => low.midpoint(high),
            Self::Lowest => low,
            Self::Highest => high,
            Self::Ascending => along(at),
            Self::Descending => along(len - 1 - at),
            Self::Alternating => high_if(at % 2 == 1),
            Self::Few => rng.i64(low..=high.min(low.saturating_add(2))),
            Self::Halves => high_if(2 * at >= len),
            Self::LastDiffers => high_if(at == len - 1),
            Self::Peak => along(2 * at.min(len - 1 - at)),
        }
    }

    /// The place that an item would have if the distinct items of its list were sorted.
    pub fn rank(self, Place { at, len, .. }: Place, shuffled: i64) -> i64 {
        match self {
            Self::Random | Self::Few => shuffled,
            Self::Descending | Self::Highest => len - 1 - at,
            Self::Alternating if at % 2 == 0 => at / 2,
            Self::Alternating => len - 1 - at / 2,
            Self::Peak if 2 * at < len => 2 * at,
            Self::Peak => 2 * (len - 1 - at) + 1,
            _ => at,
        }
    }

    /// The value of a number that is in no list. Unless it is to be an end, it grows with `size`.
    pub fn lone_value(self, (low, high): (i64, i64), size: i64) -> i64 {
        match self {
            Self::Lowest | Self::Few => low,
            Self::Highest => high,
            Self::Equal | Self::Halves => (size.min(high) / 2).clamp(low, high),
            _ => size.clamp(low, high),
        }
    }
}
