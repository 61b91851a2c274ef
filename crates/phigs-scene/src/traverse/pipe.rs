//! The traversal of elements that are sent one by one and not stored.

use super::interpreter::{Flow, Interpreter};
use super::{Compiler, DisplayList, run_builder::RunBuilder};
use crate::store::Store;
use phigs_model::{Caps, Control, Element, Result};
use std::{borrow::Cow, sync::Arc};

/// It fills runs as the compiler does, so the same elements give the same picture either way.
#[derive(Default)]
pub struct Pipe {
    interpreter: Interpreter,
    builder: RunBuilder,
    skip: Option<Skip>,
    /// How many states the program has pushed.
    depth: usize,
    /// That at which the skip began. The pop that leaves it ends any skip, as a structure's end does.
    skip_depth: usize,
    /// The compiler's, as of the last control. Nothing is clipped before there has been one.
    caps: Caps,
}

/// What a conditional element is waiting for.
#[derive(Clone, Copy)]
enum Skip {
    Elements(u32),
    Label(i32),
    /// The pop that ends the structure being imitated.
    Pop,
}

impl DisplayList {
    /// That of elements that execute no structure.
    pub fn of(elements: impl IntoIterator<Item = Element>) -> Self {
        let (mut pipe, mut store, mut compiler) = <(Pipe, Store, Compiler)>::default();
        for element in elements {
            // Only the execution of a structure can fail.
            _ = pipe.send(element, &mut store, &mut compiler);
        }
        pipe.take()
    }
}

impl Pipe {
    /// Fails if an executed network cannot be traversed whole. What could be is still listed.
    pub fn send(&mut self, element: Element, store: &mut Store, compiler: &mut Compiler) -> Result {
        if self.skip.is_some() {
            self.pass_over(&element);
            return Ok(());
        }
        if self.builder.is_full() {
            self.end_run();
        }
        match element {
            Element::Primitive(primitive) => self.builder.add_primitive(Cow::Owned(primitive)),
            Element::Attribute(attribute) => self.builder.add_attribute(&attribute),
            Element::Control(control) => return self.obey(&control, store, compiler),
            _ => {}
        }
        Ok(())
    }

    /// The current run, if sending a primitive or a colour would only copy it there: no arithmetic, no
    /// error and no change of [`Self::weight`].
    #[inline(always)]
    pub fn gathering(&mut self) -> Option<&mut RunBuilder> {
        (self.skip.is_none() && !self.builder.is_full()).then_some(&mut self.builder)
    }

    /// Saves the traversal state, as entering a structure does.
    pub fn push(&mut self) {
        self.end_run();
        self.interpreter.push();
        self.depth += 1;
    }

    /// Restores the state last pushed, if there is one.
    pub fn pop(&mut self) {
        self.end_run();
        self.interpreter.pop();
        if self.depth <= self.skip_depth {
            self.skip = None;
        }
        self.depth = self.depth.saturating_sub(1);
    }

    /// Ends a conditional skip, as closing the pipe does.
    pub fn stop_skipping(&mut self) {
        self.skip = None;
    }

    /// Whether [`Self::take`] has anything to draw or call.
    pub fn has_output(&self) -> bool {
        let list = self.interpreter.list();
        self.builder.has_primitives() || !list.items.is_empty() || !list.user_calls.is_empty()
    }

    /// A measure, in vertices, of the memory that [`Self::take`] would hand over.
    #[inline]
    pub fn weight(&self) -> usize {
        const STEP: usize = 8;
        let list = self.interpreter.list();
        list.weight + STEP * (list.items.len() + list.visits.len() + list.user_calls.len())
    }

    /// What has been sent since the last call. The attributes stay as they are.
    pub fn take(&mut self) -> DisplayList {
        self.end_run();
        let mut list = self.interpreter.take_list();
        list.add_caps(self.caps);
        list
    }

    fn obey(&mut self, control: &Control, store: &mut Store, compiler: &mut Compiler) -> Result {
        self.end_run();
        (self.skip_depth, self.caps) = (self.depth, compiler.caps);
        match self.interpreter.obey(control) {
            Flow::Next | Flow::SkipElements(0) => {}
            Flow::SkipElements(count) => self.skip = Some(Skip::Elements(count)),
            Flow::SkipToLabel(label) => self.skip = Some(Skip::Label(label)),
            Flow::Return => self.skip = Some(Skip::Pop),
            Flow::Enter(id, entry) => {
                if compiler.prepare(store, id, &mut self.interpreter) {
                    self.interpreter.traverse(compiler, id, entry);
                }
            }
        }
        self.interpreter.take_error().map_or(Ok(()), Err)
    }

    fn pass_over(&mut self, element: &Element) {
        self.skip = match (self.skip, element) {
            (Some(Skip::Elements(count)), _) => (count > 1).then(|| Skip::Elements(count - 1)),
            (Some(Skip::Label(wanted)), Element::Label(label)) if wanted == *label => None,
            (skip, _) => skip,
        };
    }

    fn end_run(&mut self) {
        if !self.builder.is_empty() {
            let run = Arc::new(self.builder.finish());
            self.interpreter.list_run(&run, None, 0);
            self.interpreter.inherit_from(&run);
        }
    }
}
