//! The modelling clipping volume. A program may add to it for every primitive, so neither a new
//! volume nor a primitive that is well inside it may cost a pass over all its planes.

use super::culling::WorldBox;
use phigs_geometry::Plane;
use phigs_host::memory;
use std::{array::from_fn, sync::Arc};

/// Adding to a volume copies no more than this many of its planes, and shares the rest.
const MOST_COPIED: usize = 32;

/// The space that is inside every one of some planes, whose normals have unit length.
#[derive(Clone, Debug, Default)]
pub struct Volume {
    /// There are some, unless the whole volume has none.
    latest: Vec<Plane>,
    /// Each is larger than the next, so there are few.
    earlier: Vec<Arc<Cluster>>,
}

/// Planes that are much alike.
#[derive(Debug)]
struct Cluster {
    count: usize,
    /// The least and the greatest of each of their terms.
    limits: [Plane; 2],
    /// It has one or the other.
    planes: Vec<Plane>,
    halves: Vec<Cluster>,
}

impl Volume {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.latest.is_empty()
    }

    pub fn planes(&self) -> impl Iterator<Item = &Plane> {
        self.planes_near(|| None)
    }

    /// Its planes, less most of those that are clear of the box that `around` may give.
    #[inline]
    pub(super) fn planes_near<F: FnOnce() -> Option<WorldBox>>(
        &self,
        around: F,
    ) -> impl Iterator<Item = &Plane> + Clone + use<'_, F> {
        let mut found = Vec::new();
        if !self.earlier.is_empty() {
            let around = around();
            self.earlier.iter().for_each(|cluster| cluster.gather(around.as_ref(), &mut found));
        }
        found.into_iter().chain(&self.latest)
    }

    /// Of two recent planes that face the same way only the tighter is kept, so a program that adds
    /// the same half-spaces over and over, or moves them, does not make the volume grow.
    pub(super) fn cut_by(&self, added: Vec<Plane>) -> Self {
        let mut volume = self.clone();
        for plane in added {
            if let Some(known) = volume.latest.iter_mut().find(|known| known[..3] == plane[..3]) {
                known[3] = known[3].min(plane[3]);
                continue;
            }
            if volume.latest.len() == MOST_COPIED {
                volume.put_away();
            }
            volume.latest.push(plane);
        }
        volume
    }

    fn put_away(&mut self) {
        let mut planes = std::mem::take(&mut self.latest);
        while let Some(cluster) = self.earlier.pop_if(|last| last.count <= planes.len()) {
            let mut more = Vec::new();
            cluster.gather(None, &mut more);
            planes.extend(more);
        }
        self.earlier.push(Cluster::of(&mut planes).into());
    }
}

impl Cluster {
    fn of(planes: &mut [Plane]) -> Self {
        const FEW: usize = 8;
        let limits = [f32::min, f32::max]
            .map(|choose| from_fn(|i| planes.iter().map(|it| it[i]).fold(planes[0][i], choose)));
        let count = planes.len();
        if count <= FEW {
            return Self { count, limits, planes: planes.into(), halves: Vec::new() };
        }
        let width = |axis: &usize| limits[1][*axis] - limits[0][*axis];
        let widest = (0..3).max_by(|a, b| width(a).total_cmp(&width(b))).unwrap_or_default();
        planes.select_nth_unstable_by(count / 2, |a, b| a[widest].total_cmp(&b[widest]));
        let halves = planes.chunks_mut(count.div_ceil(2)).map(Self::of).collect();
        Self { count, limits, planes: Vec::new(), halves }
    }

    fn gather<'a>(&'a self, around: Option<&WorldBox>, found: &mut Vec<&'a Plane>) {
        if !around.is_some_and(|around| around.is_inside_all(&self.limits)) {
            memory::reserve(found, self.planes.len());
            found.extend(&self.planes);
            self.halves.iter().for_each(|half| half.gather(around, found));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::traverse::DisplayList;
    use phigs_model::{Dim, Primitive};

    #[test]
    fn a_primitive_meets_every_plane_that_cuts_it_and_few_others() {
        let tangent = |turn: f32| [turn.cos(), turn.sin(), 0.0, 1.0 - 3.0 * turn.cos()];
        let all = Vec::from_iter((0..5000).map(|turn| tangent(turn as f32)));
        let volume = all.iter().fold(Volume::default(), |volume, &it| volume.cut_by(vec![it]));
        assert_eq!(volume.planes().count(), all.len());
        for x in [3.0, 3.9, 4.01] {
            let marker = Primitive::Polymarker(Dim::Three, [[x, 0.0, 0.0]][..].into());
            let list = DisplayList::of([marker.into()]);
            let near = Vec::from_iter(volume.planes_near(|| list.items[0].world_box()));
            let cutting = Vec::from_iter(all.iter().filter(|plane| plane[0] * x + plane[3] < 0.0));
            assert!(cutting.iter().all(|plane| near.contains(plane)));
            assert!(near.len() < 2 * cutting.len() + all.len() / 20, "{} at {x}", near.len());
        }
    }
}
