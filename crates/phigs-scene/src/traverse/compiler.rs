//! Keeps the compiled form of every structure that has been traversed.

use super::interpreter::{Interpreter, MAX_STEPS, MAX_WEIGHT};
use super::steps::{self, Step};
use super::{Context, DisplayList};
use crate::store::{Change, Store};
use phigs_host::memory;
use phigs_model::errors::{self, OUT_OF_MEMORY, limits::NETWORK_TOO_LARGE};
use phigs_model::{Attribute, CapStyle, Caps, Conventions, StructureId};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Enough for the workstations that may be open at once to keep their lists.
const KEPT_LISTS: usize = 16;

#[derive(Default)]
pub struct Compiler {
    structures: FxHashMap<StructureId, Compiled>,
    builders: steps::Builders,
    /// Counts the times that changes were found in the store.
    generation: u64,
    /// The latest display lists, by their roots. A new view or colour needs no new traversal.
    lists: Vec<(Vec<StructureId>, Arc<DisplayList>)>,
    /// What a root inherits, if that is not the standard's state.
    pub(super) initial: Option<Arc<Context>>,
    /// For solids that no element has chosen caps for.
    pub(super) caps: Caps,
}

#[derive(Default)]
pub(super) struct Compiled {
    pub steps: Vec<Step>,
    stale: bool,
    has_assemblies: bool,
    /// When it was last compiled.
    generation: u64,
    own_cost: Cost,
    /// The structures that it refers to, and how often.
    references: Vec<(StructureId, u32)>,
    /// The cost of its network, if that was worked out in the generation given.
    network_cost: Option<(u64, Cost)>,
}

/// The work of a traversal.
#[derive(Clone, Copy, Default)]
struct Cost {
    steps: f64,
    weight: f64,
}

impl Compiler {
    /// Makes every root start as if `attributes`, which are not colours, came before it. It belongs
    /// before anything is compiled.
    pub fn use_defaults(&mut self, attributes: &[Attribute], conventions: &Conventions) {
        self.builders.fill_areas_have_edges = conventions.fill_areas_have_edges;
        self.initial = (!attributes.is_empty()).then(|| {
            let mut context = Context::clone(&Context::initial());
            attributes.iter().for_each(|it| Arc::make_mut(&mut context.attributes).set(it));
            Arc::new(context)
        });
        self.lists.clear();
    }

    /// Chooses the caps of the solids for which no element does.
    pub fn use_caps(&mut self, style: CapStyle) {
        self.caps = Caps::of(style);
        self.lists.clear();
    }

    /// Where the state that roots start with differs from the standard's.
    pub fn initial_attributes(&self) -> Vec<Attribute> {
        let departures = self.initial.iter().flat_map(|context| context.attributes.departures());
        let caps = (self.caps != Caps::default()).then_some(Attribute::Caps(self.caps));
        departures.chain(caps).collect()
    }

    /// Traverses `roots` in order, each from the default state.
    pub fn display_list(&mut self, store: &mut Store, roots: &[StructureId]) -> Arc<DisplayList> {
        self.catch_up(store);
        if let Some((_, list)) = self.lists.iter().find(|(known, _)| known == roots) {
            return list.clone();
        }
        let mut interpreter = Interpreter::default();
        for &root in roots {
            if self.prepare(store, root, &mut interpreter) {
                interpreter.traverse_root(self, root);
            }
        }
        let mut list = interpreter.take_list();
        list.add_caps(self.caps);
        let list = Arc::new(list);
        if list.error.as_ref().is_none_or(|error| error.fault() != OUT_OF_MEMORY) {
            self.lists.truncate(KEPT_LISTS - 1);
            self.lists.insert(0, (roots.to_vec(), list.clone()));
        }
        list
    }

    /// Changes whenever a structure that has been traversed does.
    pub fn generation(&mut self, store: &mut Store) -> u64 {
        self.catch_up(store);
        self.generation
    }

    /// Whether a structure in `list`, which was made in generation `since`, has changed.
    pub fn has_changed(&mut self, store: &mut Store, list: &DisplayList, since: u64) -> bool {
        let changed = |compiled: &Compiled| compiled.stale || compiled.generation > since;
        self.generation(store) != since
            && (list.error.is_some()
                || list
                    .visits
                    .iter()
                    .any(|visit| self.structures.get(&visit.structure).is_none_or(changed)))
    }

    #[inline]
    pub(super) fn steps(&self, id: StructureId) -> &[Step] {
        self.structures.get(&id).map_or(&[], |compiled| &compiled.steps)
    }

    /// Compiles the network of `root`, and says whether `interpreter` can afford to traverse it.
    pub(super) fn prepare(
        &mut self,
        store: &mut Store,
        root: StructureId,
        interpreter: &mut Interpreter,
    ) -> bool {
        self.catch_up(store);
        let prepared = errors::contained(|| {
            let cost = self.known_cost(root).unwrap_or_else(|| self.compile_network(store, root));
            let affordable = cost.steps <= MAX_STEPS as f64 && cost.weight <= MAX_WEIGHT as f64;
            NETWORK_TOO_LARGE.unless(affordable, format_args!("structure {root}"))?;
            interpreter.reserve(cost.steps as usize);
            Ok(())
        });
        let Err(error) = prepared else { return true };
        if error.fault() != NETWORK_TOO_LARGE {
            // A structure may be half compiled, and the memory is wanted.
            self.builders.each = Vec::new();
            let (builders, initial) = (std::mem::take(&mut self.builders), self.initial.take());
            let (generation, caps) = (self.generation + 1, self.caps);
            *self = Self { generation, builders, initial, caps, ..Self::default() };
        }
        interpreter.report(error);
        false
    }

    #[inline]
    fn catch_up(&mut self, store: &mut Store) {
        if store.has_changes() {
            self.take_changes(store);
        }
    }

    fn take_changes(&mut self, store: &mut Store) {
        self.generation += 1;
        self.lists.clear();
        // By structure, the changed ones that it may have copied into assemblies.
        let mut copied = FxHashMap::<_, Vec<_>>::default();
        for (id, change) in store.take_changes() {
            let assembles = |id: &_| self.structures.get(id).is_some_and(|it| it.has_assemblies);
            for parent in store.parents(id).filter(assembles) {
                copied.entry(parent).or_default().push(id);
            }
            match (change, self.structures.get_mut(&id)) {
                (Change::Edited(edits), Some(compiled)) => {
                    compiled.stale = true;
                    edits.into_iter().for_each(|edit| steps::invalidate(&mut compiled.steps, edit));
                }
                _ => drop(self.structures.remove(&id)),
            }
        }
        for (id, parts) in copied {
            self.structures.entry(id).and_modify(|compiled| compiled.forget_parts(parts));
        }
    }

    #[inline]
    fn known_cost(&self, id: StructureId) -> Option<Cost> {
        let (generation, cost) = self.structures.get(&id)?.network_cost?;
        (generation == self.generation).then_some(cost)
    }

    /// Depth first, with a stack of its own because networks may be very deep. A structure's cost
    /// is final once it is left, so a recursive reference adds only what is known by then.
    fn compile_network(&mut self, store: &mut Store, root: StructureId) -> Cost {
        let mut path = vec![(root, 0, self.compile(store, root))];
        loop {
            let (id, next, cost) = path.last_mut().expect("the root is left last");
            match self.structures[id].references.get(*next) {
                Some(&(child, times)) => match self.known_cost(child) {
                    Some(each) => {
                        cost.steps += each.steps * f64::from(times);
                        cost.weight += each.weight * f64::from(times);
                        *next += 1;
                    }
                    None => path.push((child, 0, self.compile(store, child))),
                },
                None => {
                    let (id, cost) = (*id, *cost);
                    self.structures.entry(id).or_default().network_cost =
                        Some((self.generation, cost));
                    path.pop();
                    if path.is_empty() {
                        return cost;
                    }
                }
            }
        }
    }

    /// Brings one structure up to date, and returns its own cost.
    fn compile(&mut self, store: &mut Store, id: StructureId) -> Cost {
        memory::check();
        let compiled = self.structures.entry(id).or_insert_with(|| {
            store.watch(id);
            let steps = store.get(id).map(|structure| Step::Stale(structure.len()));
            Compiled { stale: true, steps: steps.into_iter().collect(), ..Compiled::default() }
        });
        if std::mem::take(&mut compiled.stale)
            && let Some(structure) = store.get(id)
        {
            for run in steps::refresh(&mut compiled.steps, store, structure, &mut self.builders) {
                let parts = run.assembly.iter().flat_map(|assembly| &assembly.parts);
                parts.for_each(|part| store.watch(part.structure));
                compiled.has_assemblies = true;
            }
            compiled.summarise();
            compiled.generation = self.generation;
        }
        compiled.network_cost = Some((self.generation, compiled.own_cost));
        compiled.own_cost
    }
}

impl Compiled {
    /// Marks as stale the assemblies that have any of `parts`.
    fn forget_parts(&mut self, mut parts: Vec<StructureId>) {
        parts.sort_unstable();
        for step in &mut self.steps {
            if step.assembly().is_some_and(|assembly| assembly.has_any(&parts)) {
                (*step, self.stale) = (Step::Stale(step.length()), true);
            }
        }
    }

    fn summarise(&mut self) {
        // In their order, which is mostly that of their structures in memory.
        let mut places = FxHashMap::default();
        self.references.clear();
        self.own_cost = Cost::default();
        for step in &self.steps {
            if let Step::Run(run) = step {
                self.own_cost.steps += 1.0;
                self.own_cost.weight += run.weight.max(run.length as usize) as f64;
            } else if let Some(id) = step.reference() {
                self.own_cost.steps += 1.0;
                let place = *places.entry(id).or_insert_with(|| {
                    self.references.push((id, 0));
                    self.references.len() - 1
                });
                self.references[place].1 += 1;
            } else {
                self.own_cost.weight += 8.0;
            }
        }
    }
}
