//! A structure compiled into steps, and their repair after edits.

use super::assembler::{FEWEST_PARTS, assemble};
use super::{Assembly, Run, run_builder::RunBuilder};
use crate::store::{Edit, Store, Structure};
use fearless_simd::{Level, dispatch};
use phigs_geometry::lanes;
use phigs_host::{memory, threads};
use phigs_model::{Action, Conditional, Control, Element, StructureId};
use std::{borrow::Cow, collections::BTreeSet, iter, ops::Range, sync::Arc};

pub enum Step {
    Run(Arc<Run>),
    Control(Control),
    /// Only a structure that skips to labels has these.
    Label(i32),
    /// This many elements, which have to be compiled again.
    Stale(usize),
}

impl Step {
    /// How many elements it stands for.
    #[inline]
    pub fn length(&self) -> usize {
        match self {
            Self::Run(run) => run.own_length() as usize,
            Self::Control(_) | Self::Label(_) => 1,
            Self::Stale(length) => *length,
        }
    }

    pub fn reference(&self) -> Option<StructureId> {
        match self {
            Self::Control(control) => control.reference(),
            _ => None,
        }
    }

    pub fn assembly(&self) -> Option<&Assembly> {
        if let Self::Run(run) = self { run.assembly.as_deref() } else { None }
    }

    /// Whether it draws nothing itself and is quick to compile, so that an assembly might take it in.
    fn is_loose(&self) -> bool {
        match self {
            Self::Run(run) => run.batches.is_empty() && run.length <= 16,
            _ => true,
        }
    }

    fn skip(&self) -> Option<Action> {
        match self {
            Self::Control(Control::Conditional(Conditional { action, .. })) => {
                matches!(action, Action::SkipElements(_) | Action::SkipToLabel(_))
                    .then_some(*action)
            }
            _ => None,
        }
    }
}

/// The places that conditional skips land on, where a run must not carry on.
#[derive(Default)]
struct Landings {
    indices: BTreeSet<usize>,
    labels: BTreeSet<i32>,
}

impl Landings {
    fn of(steps: &[Step]) -> Option<Self> {
        let mut landings = None;
        let mut index = 0;
        for step in steps {
            index += step.length();
            if let Some(skip) = step.skip() {
                let Self { indices, labels } = landings.get_or_insert_default();
                match skip {
                    Action::SkipToLabel(label) => labels.insert(label),
                    Action::SkipElements(count) => indices.insert(index + count as usize),
                    _ => false,
                };
            }
        }
        landings
    }
}

/// Marks as stale the steps that `edit` touched.
pub fn invalidate(steps: &mut Vec<Step>, edit: Edit) {
    let (mut first, mut start) = (0, 0);
    // An insertion joins the run that it follows, or appending would leave a trail of tiny runs.
    let joins_previous = |step: &Step| edit.removed == 0 && !matches!(step, Step::Control(_));
    while let Some(step) = steps.get(first) {
        let end = start + step.length();
        if end > edit.at || (end == edit.at && joins_previous(step)) {
            break;
        }
        (first, start) = (first + 1, end);
    }
    let (mut last, mut end) = (first, start);
    while last < steps.len() && end < edit.at + edit.removed {
        (last, end) = (last + 1, end + steps[last].length());
    }
    steps.splice(first..last, [Step::Stale(end - start - edit.removed + edit.inserted)]);
}

/// One builder for each thread, and what they all go by.
#[derive(Default)]
pub struct Builders {
    pub each: Vec<RunBuilder>,
    pub fill_areas_have_edges: bool,
}

/// What is being compiled.
#[derive(Clone, Copy)]
struct Source<'a> {
    store: &'a Store,
    structure: &'a Structure,
    /// A structure that has any makes no assemblies.
    landings: Option<&'a Landings>,
}

/// Compiles the stale steps of `structure`, and gives the assemblies that are new.
pub fn refresh(
    steps: &mut Vec<Step>,
    store: &Store,
    structure: &Structure,
    builders: &mut Builders,
) -> Vec<Arc<Run>> {
    /// So many steps on each side are compiled again too, or parts that came one by one would never
    /// be enough for an assembly.
    const NEIGHBOURS: usize = 4 * FEWEST_PARTS;
    let source = Source { store, structure, landings: None };
    let (mut fresh, mut assemblies) = (Vec::new(), Vec::new());
    memory::reserve(&mut fresh, steps.len());
    let mut index = 0;
    let mut old = std::mem::take(steps).into_iter().peekable();
    while let Some(step) = old.next() {
        let mut range = index..index + step.length();
        if let Step::Stale(_) = step {
            let before = iter::from_fn(|| fresh.pop_if(|step: &mut Step| step.is_loose()));
            range.start -= before.take(NEIGHBOURS).map(|step| step.length()).sum::<usize>();
            let mut spare = NEIGHBOURS;
            while let Some(next) =
                old.next_if(|next| matches!(next, Step::Stale(_)) || spare > 0 && next.is_loose())
            {
                spare = if let Step::Stale(_) = next { NEIGHBOURS } else { spare - 1 };
                range.end += next.length();
            }
            let kept = fresh.len();
            compile_shared(source, range.clone(), builders, &mut fresh);
            assemblies.extend(fresh[kept..].iter().filter_map(|step| match step {
                Step::Run(run) if run.assembly.is_some() => Some(run.clone()),
                _ => None,
            }));
        } else {
            memory::push(&mut fresh, step);
        }
        index = range.end;
    }
    if let Some(landings) = Landings::of(&fresh) {
        fresh.clear();
        let source = Source { landings: Some(&landings), ..source };
        compile_shared(source, 0..structure.len(), builders, &mut fresh);
    }
    *steps = fresh;
    assemblies
}

/// A run depends on nothing before it, so threads can each take a share of a long stretch.
fn compile_shared(
    source: Source,
    range: Range<usize>,
    builders: &mut Builders,
    steps: &mut Vec<Step>,
) {
    const SHARE: usize = 1 << 15;
    /// Roughly how many elements a part brings with it.
    const PART: usize = 8;
    let Builders { each: builders, fill_areas_have_edges } = builders;
    let compile = |range, builder: &mut RunBuilder, steps: &mut Vec<Step>| {
        builder.fill_areas_have_edges = *fill_areas_have_edges;
        compile(source, range, builder, steps);
    };
    let Source { structure, .. } = source;
    let share = SHARE / (1 + PART * structure.reference_count() / structure.len().max(1));
    if let (true, [builder, ..]) = (range.len() <= share, &mut builders[..]) {
        return compile(range, builder, steps);
    }
    let shares = range.clone().step_by(share).map(|start| start..range.end.min(start + share));
    let mut results = Vec::from_iter(shares.map(|share| (share, Vec::new())));
    let jobs = results.iter_mut().map(|job| (job.0.len(), job)).collect();
    threads::share(builders, jobs, 2 * share, |builder, (share, steps)| {
        compile(share.clone(), builder, steps);
    });
    for (_, mut compiled) in results {
        memory::reserve(steps, compiled.len());
        steps.append(&mut compiled);
    }
}

/// Points lie all over the heap, and waiting for them would take longer than copying them.
#[inline(always)]
fn fetch_points(level: Level, element: Option<&Element>) {
    if let Some(Element::Primitive(primitive)) = element
        && let Some([first, .., last]) = primitive.plain_points()
    {
        dispatch!(level, simd => {
            lanes::prefetch(simd, std::slice::from_ref(first));
            lanes::prefetch(simd, std::slice::from_ref(last));
        });
    }
}

fn compile(
    source: Source,
    mut range: Range<usize>,
    builder: &mut RunBuilder,
    steps: &mut Vec<Step>,
) {
    while let Some(run) = compile_to_assembly(source, &mut range, builder, steps) {
        range.start += run.own_length() as usize;
        add_run(run, steps);
    }
    end_run(builder, steps);
}

fn add_run(run: Run, steps: &mut Vec<Step>) {
    memory::check();
    memory::push(steps, Step::Run(Arc::new(run)));
}

fn end_run(builder: &mut RunBuilder, steps: &mut Vec<Step>) {
    if !builder.is_empty() {
        add_run(builder.finish(), steps);
    }
}

/// Compiles as far as the first assembly, if there is one, and leaves `range` starting with that.
fn compile_to_assembly(
    Source { store, structure, landings }: Source,
    range: &mut Range<usize>,
    builder: &mut RunBuilder,
    steps: &mut Vec<Step>,
) -> Option<Run> {
    const AHEAD: usize = 48;
    let from = |index: usize| structure.iter_from(index.min(structure.len()));
    let (mut ahead, level) = (from(range.start + AHEAD), lanes::level());
    let may_assemble = landings.is_none() && structure.reference_count() >= FEWEST_PARTS;
    let mut next_try = if may_assemble { range.start } else { usize::MAX };
    let mut elements = from(range.start);
    for index in range.clone() {
        let element = elements.next()?;
        fetch_points(level, ahead.next());
        if builder.is_full() || landings.is_some_and(|all| all.indices.contains(&index)) {
            end_run(builder, steps);
        }
        match element {
            Element::Primitive(primitive) => builder.add_primitive(Cow::Borrowed(primitive)),
            Element::Attribute(attribute) => builder.add_attribute(attribute),
            Element::Control(control) => {
                end_run(builder, steps);
                if index >= next_try {
                    let rest = iter::once(element).chain(elements.clone()).take(range.end - index);
                    match assemble(rest, store, builder) {
                        Ok(run) => {
                            range.start = index;
                            return Some(run);
                        }
                        Err(useless) => next_try = index + useless,
                    }
                }
                memory::push(steps, Step::Control(control.clone()));
            }
            Element::Label(label) if landings.is_some_and(|all| all.labels.contains(label)) => {
                end_run(builder, steps);
                steps.push(Step::Label(*label));
            }
            _ => builder.pass_over(),
        }
    }
    None
}
