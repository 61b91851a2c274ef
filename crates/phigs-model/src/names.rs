//! Name sets, and the filters that test them.

use immutable_chunkmap::set::Set;
use std::collections::BTreeSet;

/// Any integer is a name.
pub type NameSet = BTreeSet<i32>;

/// The name set of a traversal. A changed copy shares nearly all its memory with the original, so
/// every primitive can have a large one of its own.
pub type Names = Set<i32, 32>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub inclusion: NameSet,
    pub exclusion: NameSet,
}

impl Filter {
    #[inline]
    pub fn accepts(&self, names: &Names) -> bool {
        meet(&self.inclusion, names) && !meet(&self.exclusion, names)
    }
}

/// Whether the two have a name in common.
#[inline]
fn meet(listed: &NameSet, names: &Names) -> bool {
    const FEW: usize = 8;
    match listed.len() {
        0 => false,
        1..=FEW => listed.iter().any(|name| names.contains(name)),
        _ => first_in_common(listed, names).is_some(),
    }
}

/// Each set in turn leaps to where the other has got, so long stretches of either cost nothing.
fn first_in_common(listed: &NameSet, names: &Names) -> Option<i32> {
    let mut wanted = *listed.first()?;
    loop {
        let found = *names.range(wanted..).next()?;
        wanted = *listed.range(found..).next()?;
        if wanted == found {
            return Some(found);
        }
    }
}
