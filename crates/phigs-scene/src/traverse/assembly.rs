//! Assemblies: runs that stand for the execution of many small structures.
//!
//! A structure of a few primitives fills no packet, and costs more to visit than to draw. So the
//! compiler copies such *parts* into a run of the structure that executes them, with their points
//! moved into its coordinates. Drawing then knows nothing of them. What does need to know, such as a
//! pick path, asks the run's [`Assembly`].

use super::exact::{ExactMatrix, product, remainder, rounded, widened};
use super::{DisplayList, Item, Member, Run, RunBuilder, Visit};
use phigs_geometry::{Matrix, Point, exact, homogeneous};
use phigs_host::memory;
use phigs_model::{AreaSet, Attribute, Dim, Element, Primitive, StructureId};
use rustc_hash::FxHashMap;
use std::{borrow::Cow, ops::RangeInclusive, sync::Arc};

/// The offsets of its run count the elements of each part after the one that executes it. Every
/// member belongs to a part.
pub struct Assembly {
    /// How many elements of the executing structure it stands for.
    pub(super) length: u32,
    pub(super) parts: Box<[Part]>,
    /// How each part was moved. The list stops after the last that was.
    pub(super) motions: Box<[Motion]>,
    /// The least and the greatest of its parts' identifiers.
    pub(super) identifiers: RangeInclusive<StructureId>,
    /// Whether it begins by replacing the local transformation. If not, it builds on that.
    pub(super) replaces_local: bool,
    /// What it has made of the local transformation by its end.
    pub(super) local: Option<ExactMatrix>,
}

/// One execution of a small structure.
#[derive(Clone, Copy)]
pub struct Part {
    pub structure: StructureId,
    /// That of the executing element in the run.
    pub offset: u16,
    /// How many elements of the executing structure come before it in the run.
    pub place: u16,
}

/// An affine transformation that keeps handedness.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Motion(pub Matrix);

impl Motion {
    pub const NONE: Self = Self(Matrix::new(
        1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0,
    ));

    #[inline(always)]
    pub fn apply(&self, point: Point) -> Point {
        let [x, y, z, _] = homogeneous(&self.0, point);
        [x, y, z]
    }

    fn exact(&self) -> ExactMatrix {
        widened(&self.0)
    }

    fn undoing(&self) -> impl Fn(Point) -> Point + use<> {
        let inverse = self.exact().try_inverse().unwrap_or_else(ExactMatrix::identity);
        move |point| inverse.transform_point(&exact(point).into()).cast().into()
    }
}

/// The points of a primitive that has no other geometry, and so can be moved.
#[inline(always)]
pub(super) fn movable_points(primitive: &Primitive) -> Option<&[Point]> {
    match primitive {
        Primitive::FillAreaSet(set) | Primitive::Polylines(set) => Some(&set.points),
        _ => primitive.plain_points(),
    }
}

/// `primitive` with its [`movable_points`] moved.
pub(super) fn moved(primitive: &Primitive, motion: impl Fn(Point) -> Point) -> Primitive {
    let points = movable_points(primitive).unwrap_or_default().iter().map(|&point| motion(point));
    let set =
        |ends: &[u32], points| Arc::new(AreaSet { dim: Dim::Three, points, ends: ends.into() });
    match primitive {
        Primitive::FillAreaSet(old) => Primitive::FillAreaSet(set(&old.ends, points.collect())),
        Primitive::Polylines(old) => Primitive::Polylines(set(&old.ends, points.collect())),
        _ => Primitive::plain(primitive.class(), Dim::Three, phigs_model::Points::new(points)),
    }
}

impl Assembly {
    pub(super) fn index_of(&self, member: &Member) -> usize {
        self.parts.partition_point(|part| part.offset < member.offset) - 1
    }

    pub fn part_of(&self, member: &Member) -> Part {
        self.parts[self.index_of(member)]
    }

    /// Where in `members`, which are in order, those of each part begin.
    pub(super) fn starts(&self, members: &[Member]) -> Vec<u32> {
        let (mut starts, mut later) = (Vec::with_capacity(self.parts.len()), &self.parts[..]);
        for (index, member) in (0..).zip(members) {
            let begun = later.iter().take_while(|part| part.offset < member.offset).count();
            if begun > 0 {
                starts.push(index);
                later = &later[begun..];
            }
        }
        starts
    }

    fn motion(&self, index: usize) -> Option<&Motion> {
        self.motions.get(index).filter(|motion| **motion != Motion::NONE)
    }

    /// Whether it has a copy of any of `structures`, which are in rising order.
    pub(super) fn has_any(&self, structures: &[StructureId]) -> bool {
        let first = structures.partition_point(|id| id < self.identifiers.start());
        let near =
            &structures[first..structures.partition_point(|id| id <= self.identifiers.end())];
        !near.is_empty() && self.parts.iter().any(|it| near.binary_search(&it.structure).is_ok())
    }
}

impl Run {
    /// Some `points` of a member in the modelling coordinates of its own structure.
    pub fn own_points<'a>(&self, member: &Member, points: &'a [Point]) -> Cow<'a, [Point]> {
        match self.assembly.as_ref().and_then(|all| all.motion(all.index_of(member))) {
            Some(motion) => points.iter().copied().map(motion.undoing()).collect(),
            None => points.into(),
        }
    }
}

/// What an item must have for its run to begin at an element.
pub(super) struct Start {
    pub position: u32,
    pub pick_identifier: i32,
}

impl Item {
    /// A run in which `primitive` has the path of `member`. `builder` must be empty.
    pub(super) fn standing_in(
        &self,
        member: &Member,
        primitive: Primitive,
        builder: &mut RunBuilder,
    ) -> (Run, Start) {
        let part = self.run.assembly.as_ref().map(|assembly| assembly.part_of(member));
        let (first, place) =
            part.map_or((member.offset, member.offset), |it| (it.offset, it.place));
        for offset in first..member.offset {
            match offset > first {
                true => builder
                    .add_attribute(&Attribute::PickIdentifier(self.pick_identifier(member.offset))),
                false => builder.pass_over(),
            }
        }
        builder.add_primitive(Cow::Owned(primitive));
        let assembly = part.map(|Part { structure, .. }| {
            Box::new(Assembly {
                length: 1,
                parts: [Part { structure, offset: 0, place: 0 }].into(),
                motions: Box::default(),
                identifiers: structure..=structure,
                replaces_local: false,
                local: None,
            })
        });
        let (position, pick_identifier) =
            (self.position + u32::from(place), self.pick_identifier(first));
        (Run { assembly, ..builder.finish() }, Start { position, pick_identifier })
    }
}

/// The runs that have been made of each structure, with the attributes that they set.
type Copies = FxHashMap<StructureId, Vec<(Vec<Element>, Arc<Run>)>>;

impl DisplayList {
    /// The `wanted` items, with a visit and an item for every part, for output that keeps the
    /// hierarchy. Parts that look alike share a run. It is not for drawing or picking, since the
    /// elements of those runs have lost their positions.
    pub fn taken_apart(&self, mut wanted: impl FnMut(&Item) -> bool) -> Self {
        let (sequence_end, weight) = (self.sequence_end, self.weight);
        let mut list = Self { sequence_end, weight, ..Self::default() };
        memory::reserve(&mut list.visits, self.visits.len());
        list.visits.extend(&self.visits);
        let (mut copies, mut builder) = Default::default();
        for item in self.items.iter().filter(|item| wanted(item)) {
            match &item.run.assembly {
                // A cap has the path of its part, and none of its contents.
                Some(assembly) if item.context.cap.is_some() => {
                    list.add_parts(item, assembly, &mut Copies::default(), &mut builder)
                }
                Some(assembly) => list.add_parts(item, assembly, &mut copies, &mut builder),
                None => memory::push(&mut list.items, item.clone()),
            }
        }
        list
    }

    fn add_parts(
        &mut self,
        item: &Item,
        assembly: &Assembly,
        copies: &mut Copies,
        builder: &mut RunBuilder,
    ) {
        /// A structure that looks different every time is not worth a search.
        const RECENT: usize = 32;
        let members = item.run.members_in_order();
        for members in members.chunk_by(|a, b| assembly.index_of(a.1) == assembly.index_of(b.1)) {
            memory::check();
            let index = assembly.index_of(members[0].1);
            let (part, motion) = (assembly.parts[index], assembly.motion(index));
            let mut elements = item.run.elements(members);
            let is_attribute = |element: &&Element| matches!(element, Element::Attribute(_));
            let attributes: Vec<_> = elements.iter().filter(is_attribute).cloned().collect();
            let known = copies.entry(part.structure).or_default();
            let alike = known.iter().rev().take(RECENT).find(|(known, _)| *known == attributes);
            let run = alike.map(|(_, run)| run.clone()).unwrap_or_else(|| {
                let undoing = motion.map(Motion::undoing);
                for element in elements.drain(..) {
                    match (element, &undoing) {
                        (Element::Attribute(attribute), _) => builder.add_attribute(&attribute),
                        (Element::Primitive(own), None) => builder.add_primitive(Cow::Owned(own)),
                        (Element::Primitive(own), Some(undoing)) => {
                            builder.add_primitive(Cow::Owned(moved(&own, undoing)))
                        }
                        _ => {}
                    }
                }
                let run = Arc::new(builder.finish());
                known.push((attributes, run.clone()));
                run
            });
            let to_world =
                product(&item.exactly_to_world(), &motion.unwrap_or(&Motion::NONE).exact());
            let visit = Visit {
                structure: part.structure,
                parent: item.visit,
                position: item.position + u32::from(part.place),
                pick_identifier: item.pick_identifier(part.offset),
                to_world: rounded(&to_world),
            };
            let own = Item {
                run,
                context: item.context.clone(),
                to_world: visit.to_world,
                remainder: remainder(&to_world),
                visit: Some(self.visits.len() as u32),
                position: 1,
                ..*item
            };
            memory::push(&mut self.visits, visit);
            memory::push(&mut self.items, own);
        }
    }
}
