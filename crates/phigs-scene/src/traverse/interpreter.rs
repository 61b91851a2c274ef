//! The meaning of every element at traversal: inheritance, transformations and control flow.

use super::context::Cast;
use super::exact::{ExactMatrix, composed, product, remainder, rounded, widened};
use super::run::Style;
use super::steps::Step;
use super::{Assembly, Compiler, Context, DisplayList, Item, Run, Visit};
use nalgebra::{Vector3, Vector4};
use phigs_geometry::{Matrix, Plane, homogeneous, viewpoint::shadow};
use phigs_host::memory;
use phigs_model::errors::{OUT_OF_MEMORY, attempt};
use phigs_model::{
    Action, Attributes, ClippingVolume, Control, Error, HalfSpace, Shadow, StructureId, errors,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

/// The most structures and runs that one traversal visits. Each takes about 100 bytes.
pub const MAX_STEPS: usize = 20_000_000;
/// The most vertices that one traversal draws, which keeps sequence numbers within 32 bits.
pub const MAX_WEIGHT: usize = 2_000_000_000;
const STEPS_AFTER_RECURSION: usize = 500_000;
/// Up to this depth, searching the path for recursion is quicker than hashing it.
const SHALLOW: usize = 16;

/// What executing a structure saves and restores.
#[derive(Clone)]
struct State {
    context: Arc<Context>,
    global: ExactMatrix,
    /// `None` is the identity.
    local: Option<ExactMatrix>,
}

impl Default for State {
    fn default() -> Self {
        Self { context: Context::initial(), global: ExactMatrix::identity(), local: None }
    }
}

impl State {
    #[inline]
    fn composite(&self) -> ExactMatrix {
        self.local.as_ref().map_or(self.global, |local| product(&self.global, local))
    }
}

/// Where an element sends the traversal.
pub enum Flow {
    Next,
    Enter(StructureId, Entry),
    Return,
    SkipElements(u32),
    SkipToLabel(i32),
}

pub enum Entry {
    Execute,
    Include,
    Shadow(Arc<Shadow>),
}

/// A structure that is being traversed.
struct Frame<'a> {
    structure: StructureId,
    steps: std::slice::Iter<'a, Step>,
    /// Of the next element.
    position: u32,
    visit: u32,
    /// Whether leaving it restores the state.
    restores: bool,
}

impl Frame<'_> {
    fn skip_until(&mut self, mut arrived: impl FnMut(&Step, u32) -> bool) {
        while let Some(step) = self.steps.as_slice().first()
            && !arrived(step, self.position)
        {
            self.position += step.length() as u32;
            self.steps.next();
        }
    }
}

/// What a style made of some attributes, and then those two, which must keep their addresses.
type Restyled = (Arc<Attributes>, Arc<Attributes>, Style);

#[derive(Default)]
pub struct Interpreter {
    state: State,
    saved: Vec<State>,
    list: DisplayList,
    /// By the addresses of the attributes and the style.
    restyled: FxHashMap<(usize, usize), Restyled>,
}

impl Interpreter {
    pub fn list(&self) -> &DisplayList {
        &self.list
    }

    /// What has been listed so far. The state stays as it is.
    pub fn take_list(&mut self) -> DisplayList {
        self.restyled.clear();
        std::mem::take(&mut self.list)
    }

    /// Makes room for a traversal of `steps` structures and runs.
    #[inline]
    pub fn reserve(&mut self, steps: usize) {
        memory::reserve(&mut self.list.items, steps / 2);
        memory::reserve(&mut self.list.visits, steps / 2);
    }

    /// Whether `items` more can be listed. If not, the list has error 900, and takes no more.
    #[inline(always)]
    fn has_room(&mut self, items: usize) -> bool {
        let list = &mut self.list;
        !memory::is_alerted() && list.items.capacity() - list.items.len() >= items
            || self.make_room(items)
    }

    #[cold]
    fn make_room(&mut self, items: usize) -> bool {
        let has_run_out = self.list.error.as_ref().is_some_and(|it| it.fault() == OUT_OF_MEMORY);
        let grow = || {
            memory::check();
            memory::reserve(&mut self.list.items, items);
        };
        !has_run_out && attempt(grow).map_err(|error| self.list.error = Some(error)).is_ok()
    }

    pub fn report(&mut self, error: Error) {
        self.list.error.get_or_insert(error);
    }

    pub fn take_error(&mut self) -> Option<Error> {
        self.list.error.take()
    }

    /// Saves the state, as entering a structure does.
    #[inline]
    pub fn push(&mut self) {
        let inner = State {
            context: self.state.context.clone(),
            global: self.state.composite(),
            local: None,
        };
        self.saved.push(std::mem::replace(&mut self.state, inner));
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(state) = self.saved.pop() {
            self.state = state;
        }
    }

    pub fn traverse_root(&mut self, compiler: &Compiler, root: StructureId) {
        self.state = State::default();
        if let Some(initial) = &compiler.initial {
            self.state.context = initial.clone();
        }
        self.traverse(compiler, root, Entry::Execute);
    }

    /// Traverses a network that `compiler` has prepared.
    pub fn traverse(&mut self, compiler: &Compiler, root: StructureId, entry: Entry) {
        let Some(mut frame) = self.enter(compiler, root, entry, None) else { return };
        let mut callers: Vec<Frame> = Vec::new();
        let mut deep_callers = FxHashSet::default();
        let mut budget = self.list.visits.len() + MAX_STEPS;
        loop {
            let position = frame.position;
            let step = frame.steps.next();
            frame.position += step.map_or(0, Step::length) as u32;
            let flow = match step {
                Some(Step::Run(run)) => {
                    match &run.assembly {
                        Some(assembly) => self.list_assembly(run, assembly, frame.visit, position),
                        None => self.list_run(run, Some(frame.visit), position),
                    }
                    if frame.steps.len() > 0 || !frame.restores {
                        self.inherit_from(run);
                    }
                    continue;
                }
                Some(Step::Control(control)) => self.obey(control),
                Some(Step::Label(_) | Step::Stale(_)) => continue,
                None => Flow::Return,
            };
            match flow {
                Flow::Next => {}
                Flow::SkipElements(count) => {
                    frame.skip_until(|_, next| next - position > count);
                }
                Flow::SkipToLabel(label) => {
                    frame.skip_until(
                        |step, _| matches!(step, Step::Label(found) if *found == label),
                    );
                }
                Flow::Enter(id, entry) => {
                    let recursive = id == frame.structure
                        || callers.iter().take(SHALLOW).any(|caller| caller.structure == id)
                        || deep_callers.contains(&id);
                    if recursive || self.list.visits.len() >= budget {
                        // Cycles can hide any number of paths from the count made beforehand.
                        budget = budget.min(self.list.visits.len() + STEPS_AFTER_RECURSION);
                        self.report(
                            errors::limits::RECURSIVE_NETWORK.about(format_args!("structure {id}")),
                        );
                    } else if let Some(inner) =
                        self.enter(compiler, id, entry, Some((frame.visit, position)))
                    {
                        if callers.len() >= SHALLOW {
                            deep_callers.insert(frame.structure);
                        }
                        callers.push(std::mem::replace(&mut frame, inner));
                    }
                }
                Flow::Return => {
                    if frame.restores {
                        self.pop();
                    }
                    let Some(caller) = callers.pop() else { return };
                    frame = caller;
                    if callers.len() >= SHALLOW {
                        deep_callers.remove(&frame.structure);
                    }
                }
            }
        }
    }

    #[inline]
    fn enter<'a>(
        &mut self,
        compiler: &'a Compiler,
        structure: StructureId,
        entry: Entry,
        caller: Option<(u32, u32)>,
    ) -> Option<Frame<'a>> {
        if !self.has_room(0) {
            return None;
        }
        let restores = !matches!(entry, Entry::Include);
        match entry {
            Entry::Execute => self.push(),
            Entry::Include => {}
            Entry::Shadow(shadow) => {
                let cast = self.cast(&shadow)?;
                self.push();
                self.context().shadow = Some(Arc::new(cast));
            }
        }
        let visit = self.list.visits.len() as u32;
        self.list.visits.push(Visit {
            structure,
            parent: caller.map(|(visit, _)| visit),
            position: caller.map_or(0, |(_, position)| position),
            pick_identifier: self.state.context.pick_identifier,
            to_world: rounded(&self.state.composite()),
        });
        Some(Frame {
            structure,
            steps: compiler.steps(structure).iter(),
            position: 1,
            visit,
            restores,
        })
    }

    #[inline]
    pub fn list_run(&mut self, run: &Arc<Run>, visit: Option<u32>, position: u32) {
        if run.batches.is_empty() {
            return;
        }
        let context = &self.state.context;
        let (to_world, sequence) = (self.state.composite(), self.list.sequence_end);
        let pieces = context.shadow.as_ref().map_or(1, |cast| cast.pieces.len() as u32);
        if !self.has_room(pieces as usize) {
            return;
        }
        let context = &self.state.context;
        for shadow_piece in 0..pieces {
            let (run, context) = (run.clone(), context.clone());
            self.list.items.push(Item {
                run,
                context,
                to_world: rounded(&to_world),
                remainder: remainder(&to_world),
                visit,
                position,
                sequence,
                shadow_piece,
            });
        }
        self.list.sequence_end = sequence.saturating_add(2 * run.length);
        self.list.weight += run.weight;
    }

    fn list_assembly(&mut self, run: &Arc<Run>, assembly: &Assembly, visit: u32, position: u32) {
        self.state.local.take_if(|_| assembly.replaces_local);
        self.list_run(run, Some(visit), position);
        if let Some(own) = &assembly.local {
            self.state.local = Some(self.state.local.map_or(*own, |local| product(&local, own)));
        }
    }

    /// Takes on the attributes that `run` leaves set.
    #[inline]
    pub fn inherit_from(&mut self, run: &Run) {
        if !run.sets_attributes() {
            return;
        }
        let context = Arc::make_mut(&mut self.state.context);
        for (colour, slot) in context.colours.iter_mut().zip(run.final_colours) {
            *colour = run.colour(slot).unwrap_or(*colour);
        }
        context.pick_identifier = run.pick_identifier(u16::MAX).unwrap_or(context.pick_identifier);
        if !run.final_style.is_empty() {
            let (before, style) = (&context.attributes, &run.final_style);
            let key = (Arc::as_ptr(before).addr(), Arc::as_ptr(style).addr());
            let (after, ..) = self.restyled.entry(key).or_insert_with(|| {
                let mut after = Attributes::clone(before);
                style.iter().for_each(|attribute| after.set(attribute));
                let after = if after == **before { before.clone() } else { Arc::new(after) };
                (after, before.clone(), style.clone())
            });
            context.attributes = after.clone();
        }
    }

    #[inline]
    pub fn obey(&mut self, control: &Control) -> Flow {
        match control {
            Control::Execute(id) => return Flow::Enter(*id, Entry::Execute),
            Control::Include(id) => return Flow::Enter(*id, Entry::Include),
            Control::Shadow(shadow) => {
                return Flow::Enter(shadow.structure, Entry::Shadow(shadow.clone()));
            }
            Control::Conditional(conditional) => {
                if conditional.test.holds(self.state.context.condition_flags) {
                    return Flow::from(conditional.action);
                }
            }
            Control::LocalTransformation(transformation, composition) => {
                let local = self.state.local.as_ref();
                self.state.local = Some(composed(local, transformation, *composition));
            }
            Control::GlobalTransformation(transformation) => {
                self.state.global = widened(&Matrix::from(transformation.matrix));
            }
            Control::ClippingVolume(volume) => self.set_clipping_volume(volume),
            Control::ClippingIndicator(on) => self.context().clipping = *on,
            Control::RestoreClippingVolume => {
                let inherited =
                    self.saved.last().map(|state| state.context.clipping_volume.clone());
                self.context().clipping_volume = inherited.unwrap_or_default();
            }
            Control::ViewIndex(index) => self.context().view_index = *index,
            Control::HlhsrIdentifier(identifier) => self.context().hlhsr_identifier = *identifier,
            Control::AddNames(names) | Control::RemoveNames(names)
                if !memory::has_room_for(names.len(), memory::Work::Copy) =>
            {
                self.list.error = Some(OUT_OF_MEMORY.about("no memory is left"));
            }
            Control::AddNames(names) => {
                let set = &mut self.context().names;
                names.iter().for_each(|&name| _ = set.insert_cow(name));
            }
            Control::RemoveNames(names) => {
                let set = &mut self.context().names;
                names.iter().for_each(|name| _ = set.remove_cow(name));
            }
            Control::LightState(state) => {
                Arc::make_mut(&mut self.context().attributes).switch_lights(state)
            }
            Control::ConditionFlags { on, off } => {
                let flags = &mut self.context().condition_flags;
                *flags = (*flags | on) & !off;
            }
            Control::UserCall(number) => {
                if self.state.context.shadow.is_none() {
                    self.list.user_calls.push(*number);
                }
            }
        }
        Flow::Next
    }

    fn context(&mut self) -> &mut Context {
        Arc::make_mut(&mut self.state.context)
    }

    fn set_clipping_volume(&mut self, volume: &ClippingVolume) {
        const REPLACE: i32 = 1;
        const INTERSECT: i32 = 2;
        let kept = match volume.operator {
            REPLACE => Arc::default(),
            INTERSECT => self.state.context.clipping_volume.clone(),
            _ => return,
        };
        let to_world = self.state.composite();
        // The standard ignores the whole element if any of it is degenerate.
        let added = volume.half_spaces.iter().map(|half| world_plane(half, &to_world));
        if let Some(planes) = added.collect() {
            self.context().clipping_volume = kept.cut_by(planes).into();
        }
    }

    /// Shadows cast no shadows of their own.
    fn cast(&mut self, shadow: &Shadow) -> Option<Cast> {
        if self.state.context.shadow.is_some() {
            return None;
        }
        let to_world = rounded(&self.state.composite());
        let light = to_world * Vector4::from(shadow.light);
        let in_world = |&point| {
            let [x, y, z, w] = homogeneous(&to_world, point);
            [x / w, y / w, z / w]
        };
        let receiver: Vec<_> = shadow.receiver.iter().map(in_world).collect();
        let (onto_receiver, pieces) = shadow::cast(light.into(), &receiver)?;
        let sequence = self.list.sequence_end;
        self.list.sequence_end = sequence.saturating_add(2);
        Some(Cast { onto_receiver, pieces, darkness: shadow.darkness, sequence })
    }
}

impl From<Action> for Flow {
    fn from(action: Action) -> Self {
        match action {
            Action::Execute(id) => Self::Enter(id, Entry::Execute),
            Action::Include(id) => Self::Enter(id, Entry::Include),
            Action::Return => Self::Return,
            Action::SkipElements(count) => Self::SkipElements(count),
            Action::SkipToLabel(label) => Self::SkipToLabel(label),
        }
    }
}

/// A half-space in world coordinates, unless it is degenerate there.
fn world_plane(half: &HalfSpace, to_world: &ExactMatrix) -> Option<Plane> {
    let (point, normal) =
        (Vector3::from(half.point).cast::<f64>(), Vector3::from(half.normal).cast::<f64>());
    let plane = normal.push(-normal.dot(&point));
    // A flattening matrix has no inverse, but carries the normal along well enough.
    let plane = match to_world.try_inverse() {
        Some(inverse) => inverse.transpose() * plane * to_world[(3, 3)].signum(),
        None => {
            let normal = (to_world * normal.push(0.0)).xyz();
            normal.push(-normal.dot(&(to_world * point.push(1.0)).xyz()))
        }
    };
    let plane: Plane = (plane / plane.xyz().norm()).cast().into();
    plane.iter().all(|value| value.is_finite()).then_some(plane)
}
