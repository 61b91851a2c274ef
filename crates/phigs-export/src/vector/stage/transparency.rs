//! Puts transparent surfaces in an order that is right at every point.
//!
//! Nothing can be cut away from them. A piece that is behind one drawn earlier moves ahead of the
//! first such, and the pieces that gather there are put in order in the same way.

use super::convex::{self, Convex, Linear};
use super::index::{Entry, Index, Probe};
use super::order::SurfaceDraw;
use super::part::{Depth, Part};
use super::scene::Finish;
use phigs_host::memory;
use std::ops::ControlFlow;

/// How many comparisons are allowed, and how many more for each part. Past that the pieces would
/// make a larger file than an image does.
const EFFORT: usize = 2_000_000;
const EFFORT_PER_PART: usize = 200;
const MAX_NESTING: u32 = 64;

/// Some of the surface of one of the given draws.
struct Patch {
    draw: usize,
    parts: Vec<Part>,
    whole: bool,
}

/// `draws` are transparent, and roughly from the back forwards.
pub fn ordered<'a>(draws: &[SurfaceDraw<'a>]) -> Option<Vec<SurfaceDraw<'a>>> {
    let patches: Vec<_> = draws.iter().enumerate().map(Patch::of).collect();
    let parts: usize = patches.iter().map(|patch| patch.parts.len()).sum();
    let mut sorter = Sorter { done: Vec::new(), effort: EFFORT + EFFORT_PER_PART * parts };
    // Texts that cross keep their rough order, since cutting them would leave no characters.
    if draws.iter().all(|draw| draw.surface.is_text())
        || draws.windows(2).all(|pair| have_one_colour(&pair[0], &pair[1]))
    {
        sorter.done = patches;
    } else {
        sorter.sort(patches, 0)?;
    }
    let draw = |Patch { draw, parts, whole }| SurfaceDraw {
        parts: (!whole).then_some(parts),
        surface: draws[draw].surface,
    };
    let draws: Vec<_> = std::mem::take(&mut sorter.done).into_iter().map(draw).collect();
    let can_join = |a: &SurfaceDraw, b: &SurfaceDraw| {
        let [a, b] = [a.surface, b.surface];
        a.finish.is_like(&b.finish) && !a.is_text() && !b.is_text()
    };
    let runs = draws.chunk_by(can_join).map(|run| sorter.join(run).unwrap_or_else(|| run.to_vec()));
    Some(runs.flatten().collect())
}

/// Then their order makes no difference.
fn have_one_colour(a: &SurfaceDraw, b: &SurfaceDraw) -> bool {
    matches!((&a.surface.finish, &b.surface.finish), (Finish::Flat(a), Finish::Flat(b)) if a[..3] == b[..3])
}

impl Patch {
    fn of((index, draw): (usize, &SurfaceDraw)) -> Self {
        Self { draw: index, parts: draw.parts().to_vec(), whole: draw.parts.is_none() }
    }
}

struct Sorter {
    done: Vec<Patch>,
    effort: usize,
}

impl Sorter {
    /// Makes one draw of those of one colour that do not overlap. Drawn apart, they would have faint
    /// seams between them.
    fn join<'a>(&mut self, draws: &[SurfaceDraw<'a>]) -> Option<Vec<SurfaceDraw<'a>>> {
        (draws.len() > 1).then_some(())?;
        let entries = draws.iter().zip(0..);
        let index =
            Index::new(entries.flat_map(|(draw, turn)| {
                draw.parts().iter().map(move |part| Entry { part, turn })
            }));
        let behind_all = Depth::new(Linear::constant(f64::MIN), 0.0, Default::default());
        let (mut joined, mut places) = (Vec::<Vec<Part>>::new(), Vec::with_capacity(draws.len()));
        for (draw, before) in draws.iter().zip(0..) {
            let mut first_free = 0;
            for Part { corners, .. } in draw.parts() {
                index.search(&Probe { places: corners, depth: &behind_all, before }, |entry| {
                    self.effort = self.effort.saturating_sub(1);
                    let place: usize = places[entry.turn as usize];
                    if place >= first_free
                        && convex::may_meet(corners, &entry.part.corners, Linear::constant(1.0))
                    {
                        first_free = place + 1;
                    }
                    ControlFlow::<()>::Continue(())
                });
            }
            (self.effort > 0).then_some(())?;
            joined.resize_with(joined.len().max(first_free + 1), Vec::new);
            joined[first_free].extend_from_slice(draw.parts());
            places.push(first_free);
        }
        Some(
            joined
                .into_iter()
                .map(|parts| SurfaceDraw { surface: draws[0].surface, parts: Some(parts) })
                .collect(),
        )
    }

    fn sort(&mut self, patches: Vec<Patch>, nesting: u32) -> Option<()> {
        if patches.len() < 2 {
            self.done.extend(patches);
            return Some(());
        }
        (nesting < MAX_NESTING).then_some(())?;
        let entries = patches.iter().zip(0..);
        let index =
            Index::new(entries.flat_map(|(patch, turn)| {
                patch.parts.iter().map(move |part| Entry { part, turn })
            }));
        let mut ahead: Vec<Vec<Patch>> = patches.iter().map(|_| Vec::new()).collect();
        let mut staying = Vec::with_capacity(patches.len());
        for (patch, turn) in patches.iter().zip(0..) {
            let mut stays = Patch { parts: Vec::new(), ..*patch };
            for part in &patch.parts {
                let rest = self.move_hidden(part, turn, &index, |hider, corners| {
                    stays.whole = false;
                    let (gathered, part) = (&mut ahead[hider as usize], Part { corners, ..*part });
                    match gathered.last_mut() {
                        Some(last) if last.draw == patch.draw => last.parts.push(part),
                        _ => gathered.push(Patch {
                            draw: patch.draw,
                            parts: vec![part],
                            whole: false,
                        }),
                    }
                })?;
                stays.parts.extend(rest.into_iter().map(|corners| Part { corners, ..*part }));
            }
            staying.push(stays);
        }
        ahead.into_iter().zip(staying).try_for_each(|(gathered, stays)| {
            self.sort(gathered, nesting + 1)?;
            self.done.push(stays);
            Some(())
        })
    }

    /// Gives `hidden` each piece of `part` that is behind an earlier patch, with the turn of the
    /// first such. Returns the rest.
    fn move_hidden(
        &mut self,
        part: &Part,
        turn: u32,
        index: &Index,
        mut hidden: impl FnMut(u32, Convex),
    ) -> Option<Vec<Convex>> {
        let mut hiders = Vec::new();
        index.search(&Probe { places: &part.corners, depth: &part.depth, before: turn }, |entry| {
            hiders.push(entry);
            ControlFlow::<()>::Continue(())
        });
        hiders.sort_by_key(|entry| entry.turn);
        let mut pieces = vec![part.corners.clone()];
        for Entry { part: hider, turn } in hiders {
            self.effort = self.effort.checked_sub(pieces.len() + 1)?;
            let front = hider.depth.over(&part.depth);
            for piece in std::mem::take(&mut pieces) {
                match convex::carve(&piece, &hider.corners, front, &mut pieces) {
                    Some(common) => {
                        self.effort = self.effort.checked_sub(EFFORT_PER_PART / 10)?;
                        memory::check();
                        hidden(turn, common);
                    }
                    None => pieces.push(piece),
                }
            }
        }
        Some(pieces)
    }
}
