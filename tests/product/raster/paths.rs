//! Packets draw what the projector would, and a primitive's pixels do not depend on its neighbours.

use super::scene::*;
use crate::structures::samples::every_element;
use phigs_geometry::{Matrix, Point};
use phigs_model::*;
use phigs_raster::Rasteriser;
use phigs_scene::traverse::Device;
use std::sync::Arc;

/// The kernels fit one plane to a quadrilateral whose colours are within three levels of it.
const LEVELS: u8 = 4;

/// Half the widest line. Within this many pixels of the view's sides the paths are known to differ:
/// packets draw the flank of a wide line whose middle is outside, and the projector clips it away.
const BORDER: f64 = 2.5;

impl Random {
    fn below(&mut self, count: usize) -> usize {
        (self.between(0.0, count as f32) as usize).min(count - 1)
    }

    fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// Each kind of value, or none of it, for `count` vertices or facets.
    fn properties(&mut self, count: usize) -> Properties {
        let [colours, normals, data] = [(); 3].map(|()| count * self.below(2));
        let (outwards, mut own) = (self.one_of(&[1.0, -1.0]), Properties::default());
        own.colours = match self.below(2) {
            0 => Colours::Indices((0..colours).map(|_| 1 + self.below(7) as i32).collect()),
            _ => Colours::Direct(
                ColourModel::Rgb,
                (0..3 * colours).map(|_| self.between(0.2, 1.0)).collect(),
            ),
        };
        own.normals = (0..normals)
            .map(|_| [self.between(-0.5, 0.5), self.between(-0.5, 0.5), outwards])
            .collect();
        (own.data, own.data_width) = ((0..data).map(|_| self.between(0.0, 1.0)).collect(), 1);
        own
    }

    /// Facets of any topology in the unit square. An area may be concave, or have a hole.
    fn facets(&mut self) -> Primitive {
        let (corners, notch) = (3 + self.below(6) as u32, self.one_of(&[0.45, 0.45, 0.1]));
        let ring = |corner: u32, radius: f32| {
            let (y, x) = (0.3 + std::f32::consts::TAU * corner as f32 / corners as f32).sin_cos();
            [0.5 + radius * x, 0.5 + radius * y, 0.0]
        };
        let outer = (0..corners).map(|corner| ring(corner, if corner == 2 { notch } else { 0.45 }));
        let grid = |columns: u32, rows: u32| -> Vec<Point> {
            let place = |at: u32, count: u32| 0.07 + 0.87 * at as f32 / (count - 1) as f32;
            (0..columns * rows)
                .map(|at| [place(at % columns, columns), place(at / columns, rows), 0.0])
                .collect()
        };
        let (topology, points) = match self.below(7) {
            0 | 1 => (Topology::AreaSet { ends: vec![corners] }, outer.collect()),
            2 => {
                let points = outer.chain((0..corners).map(|corner| ring(corner, 0.04))).collect();
                (Topology::AreaSet { ends: vec![corners, 2 * corners] }, points)
            }
            3 => (Topology::Strip, grid(2, 4)),
            4 => (Topology::Triangles(vec![[0, 1, 2], [1, 2, 3]]), grid(2, 2)),
            5 => {
                let (facet_ends, contour_ends, indices) =
                    (vec![1, 2], vec![4, 8], vec![0, 1, 4, 3, 1, 4, 5, 2]);
                (Topology::AreaSets { facet_ends, contour_ends, indices }, grid(3, 2))
            }
            _ => {
                let columns = self.one_of(&[3, 9, 18]);
                (Topology::Mesh { columns, rows: 3 }, grid(columns, 3))
            }
        };
        let (vertex, facet) =
            (self.properties(points.len()), self.properties(topology.facet_count(points.len())));
        let flags = topology.edge_count(points.len()) * self.below(2);
        let edge_flags = (0..flags).map(|_| self.below(2) == 0).collect();
        Primitive::Facets(Arc::new(Facets {
            dim: Dim::Three,
            topology,
            points,
            vertex,
            facet,
            edge_flags,
        }))
    }

    /// Values of the attributes that decide what is packed, and how.
    fn attributes(&mut self) -> Vec<Attribute> {
        use {Attribute as A, InteriorStyle as I};
        let mut attributes = vec![
            A::MarkerType(self.one_of(&[1, 2, 3, 4, 5, 6, 7, 9, -1, -3])),
            A::MarkerSize(self.between(0.5, 6.0)),
            A::LineWidth(self.between(1.0, 5.0)),
            A::EdgeFlag(true),
            A::EdgeWidth(self.between(1.0, 4.0)),
            A::ColourIndex(Pen::Edge, 2),
            A::Culling(self.one_of(&[Culling::BackFacing, Culling::FrontFacing])),
            A::Distinguishing(true),
            A::BackInteriorColour(Colour::Index(4)),
            A::Opacity(0.6),
        ];
        attributes.retain(|_| self.below(3) == 0);
        for side in [Side::Front, Side::Back] {
            attributes.extend([
                A::InteriorStyle(
                    side,
                    self.one_of(&[I::Solid, I::Solid, I::Hatch, I::Hollow, I::Empty]),
                ),
                A::InteriorStyleIndex(side, self.one_of(&[1, 3, -2, -6])),
                A::InteriorShading(side, self.one_of(&[1, 2, 2, 3, 4, 5])),
                A::ReflectanceModel(side, self.one_of(&[1, 1, 2, 3, 4])),
            ]);
        }
        attributes
    }

    /// Stands the unit square anywhere in the picture, with either side showing.
    fn placing(&mut self) -> Control {
        let turn = [
            self.between(-0.8, 0.8) + self.one_of(&[0.0, 3.1]),
            self.between(-0.8, 0.8),
            self.between(0.0, 6.3),
        ];
        let shift = [self.between(0.2, 0.8), self.between(0.2, 0.8), self.between(0.2, 0.8)];
        let matrix = Matrix::new_translation(&shift.into())
            * Matrix::from_euler_angles(turn[0], turn[1], turn[2])
            * Matrix::new_scaling(self.between(0.3, 0.8))
            * Matrix::new_translation(&[-0.5, -0.5, 0.0].into());
        Control::GlobalTransformation(Arc::new(Transformation {
            dim: Dim::Three,
            matrix: matrix.into(),
            hints: 0,
        }))
    }
}

/// A lit scene of the unit cube, in perspective or not, and perhaps with a corner clipped off.
fn stage(random: &mut Random) -> Scene {
    let mut scene = if random.below(2) == 0 { Scene::new() } else { Scene::with_depth() };
    let mut mapping = Matrix::identity();
    if random.below(2) == 0 {
        (mapping[(3, 2)], mapping[(3, 3)]) = (-0.5, 1.3);
    }
    scene.view(mapping);
    let source = random.one_of(&[
        LightSource::Positional { position: [0.8, 0.9, 2.0], attenuation: [1.0, 0.1] },
        LightSource::Directional { direction: [0.3, -0.2, -1.0] },
    ]);
    scene.tables.lights.set(1, Light { colour: Colour::Index(1), source });
    scene.add(Control::LightState(Arc::new(LightState { activate: vec![1], deactivate: vec![] })));
    let half_spaces = vec![HalfSpace { point: [0.4; 3], normal: [1.0, 0.7, 0.2] }];
    scene.add(Control::ClippingVolume(Arc::new(ClippingVolume {
        dim: Dim::Three,
        operator: 1,
        half_spaces,
    })));
    scene.add(Control::ClippingIndicator(random.below(4) == 0));
    scene
}

/// The pixels of `one` that are unlike all those within a pixel of them in `other`. The two paths
/// clip at different places, and so may round a line or a border to neighbouring pixels.
fn strays(one: &Drawn, other: &Drawn) -> usize {
    let is_near = |x: u32, y: u32| {
        let around = |at: u32| at.saturating_sub(1)..(at + 2).min(one.0.size[0]);
        around(x).any(|u| around(y).any(|v| difference(one.at(x, y), other.at(u, v)) <= LEVELS))
    };
    let differing = one.pixels().zip(other.pixels()).filter(|(one, other)| one.1 != other.1);
    let inner = BORDER..f64::from(one.0.size[0]) - BORDER;
    let places = differing.map(|((place, _), _)| place);
    let places = places.filter(|place| place.iter().all(|at| inner.contains(at)));
    places.filter(|&[x, y]| !is_near(x as u32, y as u32)).count()
}

#[test]
fn packets_draw_what_the_projector_draws() {
    const SIZE: [u32; 2] = [200; 2];
    let (mut attributes, mut primitives) = (Vec::new(), Vec::new());
    for element in every_element() {
        match element {
            Element::Attribute(attribute) => attributes.push(attribute),
            Element::Primitive(primitive) => primitives.push(primitive),
            _ => {}
        }
    }
    let (mut rasteriser, mut failures, mut visible) = (Rasteriser::default(), Vec::new(), 0);
    let seeds = 0..1200;
    for seed in seeds.clone() {
        let mut random = Random(seed as u64);
        let mut scene = stage(&mut random);
        let mut chosen = random.attributes();
        chosen
            .extend([attributes[seed / 2 % attributes.len()].clone(), random.one_of(&attributes)]);
        chosen.iter().for_each(|attribute| scene.add(attribute.clone()));
        scene.add(random.placing());
        let primitive = if seed % 2 == 0 {
            primitives[seed / 2 % primitives.len()].clone()
        } else {
            random.facets()
        };
        scene.add(primitive.clone());
        scene.flush();
        scene.picture.antialiased = seed % 3 == 0;
        let device = Device::fitting(scene.picture.size, SIZE);
        let packed = Drawn(rasteriser.draw_on(&scene.picture, device).clone());
        let projected = Drawn(rasteriser.draw_unpacked(&scene.picture, device).clone());
        let covered = projected.0.pixels.len() - projected.count(BLACK);
        visible += usize::from(covered > 0);
        let wrong = strays(&packed, &projected).max(strays(&projected, &packed));
        if wrong > 2 + covered / 100 {
            failures
                .push(format!("seed {seed}: {wrong} of {covered}\n  {chosen:?}\n  {primitive:?}"));
        }
    }
    assert!(visible > seeds.len() / 2, "only {visible} scenes show anything");
    assert!(failures.is_empty(), "{} scenes differ:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn a_small_marker_is_the_same_figure_on_both_paths() {
    let (mut random, mut scene) = (Random(5), Scene::new());
    for marker_type in phigs_geometry::outline::marker::MARKER_TYPES {
        scene.add(Attribute::MarkerType(marker_type));
        scene.add(Attribute::MarkerSize(random.between(0.3, 4.0)));
        scene.dots(&random.cluster(20, 200.0, 0.5));
    }
    let (packed, device) = (scene.draw(), Device::fitting([SIDE; 2], [SIDE; 2]));
    assert!(packed.count(WHITE) > 3000);
    assert!(*Rasteriser::default().draw_unpacked(&scene.picture, device) == packed.0);
}

/// The segments are drawn as separate polylines for comparison, which have an order of their own.
#[test]
fn each_segment_of_a_coloured_polyline_lies_over_those_before_it_whatever_shares_its_packets() {
    for neighbours in 0..16 {
        let [whole, apart] = [40, 2].map(|length| {
            let (mut random, mut scene) = (Random(9), Scene::new());
            scene.add(Attribute::LineWidth(7.0));
            scene.add(Attribute::LineShading(shading::NONE));
            let mut add = |points: &[Point], indices: &[i32]| {
                let (ends, colours) =
                    (vec![points.len() as u32], Colours::Indices(indices.to_vec()));
                scene.add(Primitive::PolylineSet(Arc::new(PolylineSet {
                    points: points.to_vec(),
                    ends,
                    colours,
                })));
            };
            (0..neighbours).for_each(|_| add(&random.cluster(2, 9.0, 0.0), &[1, 1]));
            let (points, indices) =
                (random.cluster(40, 20.0, 0.0), Vec::from_iter((0..40).map(|at| 1 + at % 7)));
            points
                .windows(length)
                .zip(indices.windows(length))
                .for_each(|(points, indices)| add(points, indices));
            scene.draw()
        });
        assert!(whole.0.pixels.len() - whole.count(BLACK) > 300);
        assert!(whole == apart, "after {neighbours} other lines");
    }
}
