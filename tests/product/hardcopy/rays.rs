//! Holds PNG, PDF and picks to a ray caster in double precision. Random panels cut through each
//! other, and have tiles, plates, lines and markers on them.
//!
//! The caster leaves a pixel undecided only where the manual's "Hidden lines and surfaces" does.

use super::readers::{quietly, raster};
use super::scene::*;
use crate::support;
use nalgebra::{Matrix4, Rotation3, Vector3};
use phigs_export::file::PageSetup;
use phigs_geometry::{Matrix, Point, outline::marker::DISC};
use phigs_model::*;
use phigs_scene::traverse::{Device, pick::pick};
use std::{collections::HashMap, result::Result};

type Place = [f64; 2];

/// The eye's coordinates are in units of the scene's size. It is this far along z, and sees from -1
/// to 1 where z is 0.
const EYE: f64 = 4.0;

/// How far the middle of a pixel must be from every border. A thin line's pixel may be half a
/// diagonal from it, and a reader paints every one of its own pixels that a shape touches.
const BORDER: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    /// A plate that is drawn first, a hair in front of the panel.
    Raised,
    Panel,
    Tiles,
    Plate,
    Edges,
    WideLine,
    /// It has the same ends as the wide one.
    NarrowLine,
    Marker,
}

/// Something on a panel. It is an area if it has no width.
struct Mark {
    kind: Kind,
    /// Its pick identifier. Its colour follows from that.
    number: i32,
    /// Each end is a place on the device and the eye's z.
    sides: Vec<[[f64; 3]; 2]>,
    width: f64,
}

struct Panel {
    /// In the eye's coordinates.
    centre: [f64; 3],
    normal: [f64; 3],
    /// In the order of drawing.
    marks: Vec<Mark>,
}

struct Caster {
    perspective: bool,
    panels: Vec<Panel>,
}

/// What a panel shows at a pixel, between the least and greatest z that it may count as having.
struct Hit<'a> {
    mark: &'a Mark,
    depths: [f64; 2],
    is_steep: bool,
}

/// The caster cannot say.
struct Undecided;

fn colour(number: i32) -> [f32; 3] {
    [number % 3, number / 3 % 3, number / 9].map(|level| (85 + 85 * level) as f32 / 255.0)
}

fn turn(a: &[f64], b: &[f64], c: &[f64]) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

impl Mark {
    fn distance(&self, [x, y]: Place) -> f64 {
        let to_side = |&[[x0, y0, _], [x1, y1, _]]: &[[f64; 3]; 2]| {
            let (across, up) = (x1 - x0, y1 - y0);
            let share = ((x - x0) * across + (y - y0) * up) / (across * across + up * up + 1e-30);
            let share = share.clamp(0.0, 1.0);
            (x0 + share * across - x).hypot(y0 + share * up - y)
        };
        self.sides.iter().map(to_side).fold(f64::MAX, f64::min)
    }

    fn encloses(&self, at: Place) -> bool {
        let lefts = self.sides.iter().filter(|[from, to]| turn(from, to, &at) > 0.0).count();
        lefts % self.sides.len() == 0
    }

    fn covers(&self, at: Place) -> Result<bool, Undecided> {
        let beyond = self.distance(at) - self.width / 2.0;
        // A marker is centred on its pixel, which moves it by up to half a diagonal.
        if beyond.abs() < BORDER + if self.kind == Kind::Marker { 0.71 } else { 0.0 } {
            return Err(Undecided);
        }
        Ok(if self.width == 0.0 { self.encloses(at) } else { beyond < 0.0 })
    }

    /// Whether its middle crosses each side of `other` that covers a place.
    fn crosses(&self, other: &Self, at: Place) -> bool {
        let [a, b] = &self.sides[0];
        let covers = |side| Self { sides: vec![side], ..*other }.covers(at).unwrap_or(true);
        (other.sides.iter().filter(|&&side| covers(side))).all(|[c, d]| {
            turn(a, b, c) * turn(a, b, d) < 0.0 && turn(c, d, a) * turn(c, d, b) < 0.0
        })
    }
}

impl Caster {
    /// How large a pixel is at the eye's `z`.
    fn pixel(&self, z: f64) -> f64 {
        2.0 / f64::from(SIDE) * if self.perspective { (EYE - z) / EYE } else { 1.0 }
    }

    fn project(&self, at: Vector3<f64>) -> [f64; 3] {
        let [x, y] = [at.x, at.y].map(|it| f64::from(SIDE) / 2.0 + it / self.pixel(at.z));
        [x, y, at.z]
    }

    /// The eye's z where the ray through a place meets the plane of a panel.
    fn depth(&self, Panel { centre: [a, b, c], normal: [i, j, k], .. }: &Panel, at: Place) -> f64 {
        let [x, y] = at.map(|it| (it - f64::from(SIDE) / 2.0) * self.pixel(0.0));
        let narrowing = if self.perspective { (i * x + j * y) / EYE } else { 0.0 };
        (i * (a - x) + j * (b - y) + k * c) / (k - narrowing)
    }

    fn hit<'a>(
        &self,
        panel: &'a Panel,
        at: Place,
        page: bool,
    ) -> Result<Option<Hit<'a>>, Undecided> {
        let mut marks = Vec::new();
        for mark in &panel.marks {
            marks.extend(mark.covers(at)?.then_some(mark));
        }
        let raised = marks.first().filter(|mark| mark.kind == Kind::Raised);
        let Some(&mark) = raised.or(marks.last()) else { return Ok(None) };
        let ([x, y], z) = (at, self.depth(panel, at));
        let (pixel, beside) = (self.pixel(z), [[x + 1.0, y], [x, y + 1.0]]);
        let [across, up] = beside.map(|at| (self.depth(panel, at) - z).abs() / pixel);
        let slope = across.hypot(up);

        let strokes = Vec::from_iter(marks.iter().filter(|mark| mark.width > 0.0));
        let is_promised = match (mark.kind, &strokes[..]) {
            (_, []) => true,
            (Kind::Raised, _) => false,
            (Kind::Edges, _) => page || slope <= 4.0 || mark.encloses(at),
            (Kind::Marker, [_]) => page || slope * mark.width / 2.0 <= mark.width.min(9.0),
            (Kind::Marker, _) => false,
            (_, [edges, ..]) if edges.kind == Kind::Edges => page && mark.crosses(edges, at),
            _ => page || slope <= 2.0,
        };
        // Every area may sink by a pixel's worth of its slopes, and a sample may be half a pixel
        // away. A stroke has the depth of its middle, and may rise by twice its width.
        let width = strokes.iter().map(|mark| mark.width).fold(0.0, f64::max);
        let doubt = pixel * (1.5 * (across + up) + width * (slope + 2.0));
        let hit = Hit { mark, depths: [z - doubt, z + doubt], is_steep: slope > 2.0 };
        if is_promised { Ok(Some(hit)) } else { Err(Undecided) }
    }

    /// What is seen at a place, on a `page` or in pixels.
    fn seen(&self, at: Place, page: bool) -> Result<Option<Hit<'_>>, Undecided> {
        let mut hits = Vec::new();
        for panel in &self.panels {
            hits.extend(self.hit(panel, at, page)?);
        }
        hits.sort_by(|one, other| one.depths[0].total_cmp(&other.depths[0]));
        let Some(first) = hits.pop() else { return Ok(None) };
        // On a page, a stroke is allowed the slope of what is in front of it too.
        let is_clear = |other: &Hit| {
            let spread = (first.depths[1] - first.depths[0]) / 6.0 * other.mark.width;
            other.depths[1] + if page { spread } else { 0.0 } < first.depths[0]
        };
        if hits.iter().all(is_clear) { Ok(Some(first)) } else { Err(Undecided) }
    }
}

/// From the eye's coordinates to normalized projection coordinates. The clipping planes are close
/// round the scene if `laziness` is 1, and otherwise about that many times as far apart.
fn mapping(perspective: bool, laziness: f64) -> Matrix4<f64> {
    if !perspective {
        let scales = Vector3::new(0.5, 0.5, 0.25 / laziness);
        return Matrix4::new_nonuniform_scaling(&scales).append_translation(&Vector3::repeat(0.5));
    }
    let (near, far) = (2.0 / laziness, 6.0 * laziness.sqrt());
    let scale = near / (far - near);
    Matrix4::from([
        [EYE / 2.0, 0.0, -0.5, EYE / 2.0],
        [0.0, EYE / 2.0, -0.5, EYE / 2.0],
        [0.0, 0.0, scale, scale * (far - EYE)],
        [0.0, 0.0, -1.0, EYE],
    ])
    .transpose()
}

fn random_scene(seed: u64) -> (Scene, Caster) {
    let mut next = random(seed + 40);
    let mut between = |low: f64, high: f64| low + (high - low) * f64::from(next());
    let (mut scene, size) = (Scene::solid(), 10_f64.powf(between(-3.0, 3.0)));
    let mut caster = Caster { perspective: seed % 2 == 1, panels: Vec::new() };
    // Coordinates that are far from the origin, a transformation that is, or neither.
    let direction = Vector3::from_fn(|_, _| between(-1.0, 1.0)).normalize() * size;
    let distances = [10_f64.powf(between(1.0, 3.0)), 10_f64.powf(between(3.0, 6.0))];
    let [own, moved] = [[0.0, 0.0], [distances[0], 0.0], [0.0, distances[1]]][seed as usize % 3]
        .map(|distance| direction * distance);
    let to_world = Matrix::new_translation(&moved.cast());
    let turned = Rotation3::new(Vector3::from_fn(|_, _| between(-2.0, 2.0)));
    let orientation = turned.to_homogeneous().prepend_translation(&-(own + moved)).cast::<f32>();
    let laziness = if seed % 12 < 6 { 1.0 } else { 10_f64.powf(between(1.0, 7.0)) };
    let mapping = mapping(caster.perspective, laziness).prepend_scaling(1.0 / size).cast();
    scene.tables.views.set(1, View { orientation, mapping, ..View::default() });
    scene.add(Control::ViewIndex(1)).add(Control::AddNames([1].into())).transform(to_world);
    let to_eye = (orientation.cast::<f64>() * to_world.cast::<f64>()).append_scaling(1.0 / size);
    // Twice the gaps that the manual says are told apart, in a view that is two sizes wide.
    let hair = 2.0 * (2.0 * size * 1e-4 + own.norm() * 5e-6);

    for steepest in [0.8, 1.1, 1.4] {
        let (tilt, bearing) = (between(steepest - 0.4, steepest), between(0.0, 6.3));
        let facing = turned.inverse()
            * Rotation3::new(Vector3::new(bearing.cos(), bearing.sin(), 0.0) * tilt)
            * Rotation3::new(Vector3::z() * between(0.0, 6.3));
        let centre = own + Vector3::from_fn(|_, _| between(-0.4, 0.4)) * size;
        let at = |[u, v]: Place| centre + facing * Vector3::new(u, v, 0.0) * 0.6 * size;
        let in_eye = |at: Vector3<f64>| to_eye.transform_point(&at.into()).coords;
        let normal = to_eye.transform_vector(&(facing * Vector3::z()));
        let eye = Vector3::z() * EYE - in_eye(centre);
        let towards_eye = if caster.perspective { normal.dot(&eye) } else { normal.z }.signum();
        let square = |low, high| vec![[low, low], [high, low], [high, high], [low, high]];
        let line = Vec::from_iter((0..2).map(|_| [between(-0.8, 0.8), between(-0.8, 0.8)]));
        let marks = [
            (Kind::Raised, square(0.6, 0.95), 0.0),
            (Kind::Panel, square(-1.0, 1.0), 0.0),
            (Kind::Tiles, square(-0.95, -0.45), 0.0),
            (Kind::Plate, square(-0.55, 0.5), 0.0),
            (Kind::Edges, square(-0.55, 0.5), between(1.0, 10.0)),
            (Kind::WideLine, line.clone(), between(9.0, 16.0)),
            (Kind::NarrowLine, line, between(1.0, 7.0)),
            (Kind::Marker, vec![[0.75, -0.75]], between(4.0, 14.0)),
        ];
        let mut panel =
            Panel { centre: in_eye(centre).into(), normal: normal.into(), marks: Vec::new() };
        let edges = marks[Kind::Edges as usize].2 as f32;
        for (kind, places, width) in marks {
            let number = 8 * caster.panels.len() as i32 + kind as i32;
            let lift = if kind == Kind::Raised { towards_eye * hair } else { 0.0 };
            let corners =
                Vec::from_iter(places.iter().map(|&it| at(it) + facing * Vector3::z() * lift));
            let points: Vec<Point> = corners.iter().map(|corner| corner.cast().into()).collect();
            scene.add(Attribute::PickIdentifier(number));
            scene.add(Attribute::EdgeFlag(kind == Kind::Plate)).add(Attribute::EdgeWidth(edges));
            match kind {
                Kind::Raised | Kind::Panel | Kind::Plate => {
                    scene.colour(Pen::Edge, colour(number + 1)).area(colour(number), &points);
                }
                Kind::Tiles => {
                    let tile = |u, v| at([u, v].map(|it| 0.5 * f64::from(it) - 0.95)).cast().into();
                    let tiles = mesh(4_f64.powf(between(1.0, 3.0)) as u32, tile);
                    scene.colour(Pen::Interior, colour(number)).facets(tiles);
                }
                Kind::Edges => {}
                Kind::WideLine | Kind::NarrowLine => {
                    scene.add(Attribute::LineWidth(width as f32)).line(colour(number), &points);
                }
                Kind::Marker => {
                    scene.add(Attribute::MarkerType(DISC)).colour(Pen::Marker, colour(number));
                    scene.add(Attribute::MarkerSize(width as f32 / 9.0));
                    scene.add(Primitive::Polymarker(Dim::Three, points[..].into()));
                }
            }
            let end = |index: usize| caster.project(in_eye(corners[index % corners.len()]));
            let count = if corners.len() == 4 { 4 } else { 1 };
            let sides = (0..count).map(|side| [end(side), end(side + 1)]).collect();
            panel.marks.push(Mark { kind, number, sides, width });
        }
        caster.panels.push(panel);
    }
    (scene, caster)
}

/// The page of a picture at three times its size, with no antialiasing.
fn page(picture: &phigs_raster::Picture) -> support::Picture {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.pdf");
    write(&path, std::slice::from_ref(picture), PageSetup::default()).unwrap();
    support::Picture::from_png(&quietly("pdftoppm -png -singlefile -r 216 -aaVector no", &path))
}

#[test]
fn pixels_pages_and_picks_show_what_a_ray_meets_first() {
    let (mut failures, mut tested) = (Vec::new(), HashMap::<_, usize>::new());
    for seed in 0..12 {
        let (mut scene, caster) = random_scene(seed);
        let picture = phigs_raster::Picture { antialiased: seed / 2 % 2 == 1, ..scene.picture() };
        let (pixels, page) = (raster(&picture), page(&picture));
        let layers: Vec<_> = picture.layers().cloned().collect();
        let filter = Filter { inclusion: [1].into(), exclusion: [].into() };
        let device = Device::fitting(picture.size, picture.size);
        let mut wrong = HashMap::<_, Vec<_>>::new();
        for (format, step) in [("PNG", 5), ("PDF", 7), ("pick", 307)] {
            for [x, y] in (0..SIDE * SIDE).step_by(step).map(|at| [at % SIDE, at / SIDE]) {
                let at = [x, y].map(|it| f64::from(it) + 0.5);
                let Ok(hit) = caster.seen(at, format == "PDF") else { continue };
                let (mark, is_steep) = hit.map(|hit| (hit.mark, hit.is_steep)).unzip();
                let is_right = if format == "pick" {
                    let picked = pick(&layers, &device, at.map(|it| it as f32), 0.1, &filter);
                    picked.map(|found| found.path[0].pick_identifier)
                        == mark.map(|mark| mark.number - i32::from(mark.kind == Kind::Edges))
                } else {
                    let expected = mark.map_or([0.0; 3], |mark| colour(mark.number));
                    let on_page = page.pixel(3 * x + 1, 3 * y + 1);
                    let shown = if format == "PNG" { pixels.pixel(x, y) } else { on_page };
                    shown == expected.map(|it| (255.0 * it).round() as u8)
                };
                let kind = mark.map(|mark| mark.kind);
                *tested.entry((format, kind, is_steep)).or_default() += 1;
                if !is_right {
                    wrong.entry((format, kind)).or_default().push([x, y]);
                }
            }
        }
        if !wrong.is_empty() {
            let place = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
            pixels.0.save(place.join(format!("rays-{seed}.png"))).unwrap();
            page.0.save(place.join(format!("rays-{seed}-page.png"))).unwrap();
        }
        failures.extend(wrong.iter().map(|((format, kind), places)| {
            format!("seed {seed}, {format}: {} of {kind:?}, from {:?}", places.len(), places[0])
        }));
    }
    assert!(failures.is_empty(), "{failures:#?}");
    // Little may be left undecided.
    let count = |format, kind, is_steep| tested.get(&(format, Some(kind), Some(is_steep))).copied();
    use Kind::*;
    for kind in [Raised, Panel, Tiles, Plate, Edges, WideLine, NarrowLine, Marker] {
        assert!(count("PNG", kind, false).min(count("PDF", kind, false)) > Some(20), "{kind:?}");
    }
    assert!(count("PNG", Edges, true).min(count("PDF", WideLine, true)) > Some(20));
    assert!(count("pick", Plate, false).min(count("pick", WideLine, false)) > Some(5));
}
