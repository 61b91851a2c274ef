//! Meshes whose colours vary. Small, medium and wide facets each take their own way to the pixels.

use super::scene::*;

/// A square mesh whose depth, colour and opacity all change evenly.
struct Sheet {
    corner: [f32; 2],
    side: f32,
    /// At the corner, and the change across it in x and in y.
    depth: [f32; 3],
    colour: [[f32; 3]; 4],
}

impl Sheet {
    fn new(random: &mut Random, side: f32, opacity: [f32; 3]) -> Self {
        let corner = [(); 2].map(|()| random.between(0.0, 40.0).floor());
        let mut plane = |slope: f32| {
            [
                0.5 + random.between(-0.2, 0.2),
                random.between(-slope, slope),
                random.between(-slope, slope),
            ]
        };
        Self {
            corner: [corner[0] + 430.0, corner[1] + 40.0],
            side,
            depth: plane(0.02),
            colour: [plane(0.15), plane(0.15), plane(0.15), opacity],
        }
    }

    /// Its depth and colour, if it is there.
    fn at(&self, place: [f32; 2]) -> Option<(f32, [f32; 4])> {
        let [u, v] = [0, 1].map(|axis| (place[axis] - self.corner[axis]) / self.side);
        let value = |[at, across, up]: [f32; 3]| at + across * u + up * v;
        (u.min(v) >= 0.0 && u.max(v) <= 1.0).then(|| (value(self.depth), self.colour.map(value)))
    }

    /// The architecture's rule: a sloping area is sunk by most of a pixel's slope.
    fn seen_at(&self, place: [f32; 2]) -> Option<(f32, [f32; 4])> {
        let sunk = 0.75 * (self.depth[1].abs() + self.depth[2].abs()) / self.side;
        self.at(place).map(|(z, colour)| (z - sunk, colour))
    }

    fn add_to(&self, scene: &mut Scene, cells: u32) {
        scene.mesh([cells + 1; 2], |column, row| {
            let [x, y] = [0, 1].map(|axis| {
                self.corner[axis] + [column, row][axis] as f32 * self.side / cells as f32
            });
            let (z, colour) = self.at([x, y]).unwrap();
            ([x, y, z], colour)
        });
    }
}

#[test]
fn shaded_meshes_of_any_fineness_and_opacity_blend_as_each_pixel_sorts_them() {
    const SIDE: f32 = 120.0;
    for (count, opacity, depth_tested) in
        [(7, 1.0, true), (7, 0.4, true), (90, 0.2, true), (200, 0.02, true), (60, 0.2, false)]
    {
        let mut scene = if depth_tested { Scene::with_depth() } else { Scene::new() };
        let (mut random, mut sheets) = (Random(count), Vec::new());
        for index in 0..count as usize {
            let opacity = match index % 11 {
                3 if count < 100 => [1.0, 0.0, 0.0],
                1 | 6 => [0.0, opacity, 0.0],
                _ => [opacity, 0.0, 0.0],
            };
            sheets.push(Sheet::new(&mut random, SIDE, opacity));
            sheets[index].add_to(&mut scene, [1, 2, 8, 12, 30][index % 5]);
            if index == count as usize / 2 {
                scene.bake();
            }
        }
        let wrong = |&(centre, found): &([f64; 2], u32)| {
            let mut pile = Vec::from_iter(
                sheets.iter().filter_map(|sheet| sheet.seen_at(centre.map(|at| at as f32))),
            );
            pile.sort_by_key(|(z, _)| if depth_tested { (z * 1e8) as i32 } else { 0 });
            let light = pile.iter().fold([0.0; 3], |light, (_, colour)| {
                // Only a faint opacity has more than eight bits.
                let rounded = (255.0 * colour[3]).round() / 255.0;
                let opacity = if colour[3] < 0.125 { colour[3] } else { rounded };
                [0, 1, 2].map(|at| light[at] + opacity * (colour[at] - light[at]))
            });
            difference(found, pixel_of(light)) > 1
        };
        let drawn = scene.draw();
        // Where two cross, rounding decides which is nearer.
        let wrong =
            drawn.pixels().filter(|([x, y], _)| *x > 420.0 && *y < 210.0).filter(wrong).count();
        assert!(
            wrong <= if depth_tested { 30 } else { 0 },
            "{wrong} pixels under {count} of {opacity}"
        );
        assert!(drawn.count(BLACK) < 600 * 600 - 120 * 120);
    }
}

#[test]
fn with_no_depth_test_the_later_facets_of_a_folded_mesh_cover_the_earlier() {
    const FOLD: u32 = 20;
    for (step, by_rows) in [(1.0, false), (12.0, false), (1.0, true), (12.0, true)] {
        let mut scene = Scene::new();
        // It goes out in red and comes back over itself in green, from behind.
        scene.mesh([2 * FOLD + 1; 2], |column, row| {
            let (along, across) = if by_rows { (row, column) } else { (column, row) };
            let green = f32::from(along >= FOLD);
            let [x, y] = [FOLD - along.abs_diff(FOLD), across].map(|at| 10.0 + step * at as f32);
            ([x, y, 0.9 - 0.01 * along as f32], [1.0 - green, green, 0.0, 1.0])
        });
        let (drawn, area) = (scene.draw(), 2 * (FOLD * step as u32).pow(2) as usize);
        assert_eq!([GREEN, BLACK].map(|colour| drawn.count(colour)), [area, 600 * 600 - area]);
    }
}
