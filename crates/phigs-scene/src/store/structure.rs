//! A sequence of elements in which any place is reached in logarithmic time.

use super::loans::Loans;
use super::marks::Mark;
use super::tree::{LEAF, Tree};
use phigs_model::{Element, StructureId};
use std::ops::Range;

/// The last elements are kept outside the tree, so appending is a push and a short structure is
/// one vector. Indices count from 0.
#[derive(Default)]
pub struct Structure {
    tree: Option<Box<Tree>>,
    tail: Vec<Element>,
    /// How many of the elements refer to a structure.
    reference_count: usize,
    /// The store keeps these in step with the elements.
    pub(super) loans: Option<Box<Loans>>,
}

impl Structure {
    #[inline]
    pub fn len(&self) -> usize {
        self.tail_start() + self.tail.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&Element> {
        let (leaf, offset) = self.leaf_at(index);
        leaf.get(offset)
    }

    /// All its elements, if they are few enough to lie together.
    #[inline]
    pub(crate) fn as_short(&self) -> Option<&[Element]> {
        self.tree.is_none().then_some(&self.tail)
    }

    /// How many of its elements refer to a structure.
    pub(crate) fn reference_count(&self) -> usize {
        self.reference_count
    }

    /// The elements from `index` to the end.
    pub fn iter_from(&self, mut index: usize) -> impl Iterator<Item = &Element> + Clone {
        let leaves = std::iter::from_fn(move || {
            let (leaf, offset) = self.leaf_at(index);
            let rest = leaf.get(offset..).filter(|rest| !rest.is_empty())?;
            index += rest.len();
            Some(rest)
        });
        leaves.flatten()
    }

    /// The first `count` elements, from the last of them back to the first.
    pub fn iter_back(&self, count: usize) -> impl Iterator<Item = &Element> {
        let mut count = count.min(self.len());
        let leaves = std::iter::from_fn(move || {
            let (leaf, offset) = self.leaf_at(count.checked_sub(1)?);
            count -= offset + 1;
            Some(leaf[..=offset].iter().rev())
        });
        leaves.flatten()
    }

    /// The position, counted from 1, and the target of each element that refers to a structure.
    pub fn references(&self) -> impl Iterator<Item = (i32, StructureId)> {
        let elements = (1..).zip(self.iter_from(0));
        let all = elements.filter_map(|(position, element)| Some((position, element.reference()?)));
        all.take(self.reference_count)
    }

    pub(super) fn has_references(&self) -> bool {
        self.reference_count > 0
    }

    /// The targets of the elements in `range`.
    pub(super) fn targets_in(&self, range: Range<usize>) -> impl Iterator<Item = StructureId> {
        let elements = self.iter_from(range.start).take(range.len());
        elements.filter_map(Element::reference).take(self.reference_count)
    }

    /// The index of the first element with `mark` at or after `from`.
    pub(super) fn find(&mut self, mark: Mark, from: usize) -> Option<usize> {
        let start = self.tail_start();
        let tree = self.tree.as_mut().filter(|_| from < start);
        tree.and_then(|tree| tree.find(mark, from)).or_else(|| {
            let from = from.max(start);
            Some(from + mark.first_in(self.tail.get(from - start..)?)?)
        })
    }

    #[inline]
    pub(super) fn insert(&mut self, index: usize, element: Element) {
        self.reference_count += usize::from(element.reference().is_some());
        if self.tail.len() == LEAF {
            self.move_tail_to_tree();
        }
        match &mut self.tree {
            Some(tree) if index < tree.len() => tree.insert(index, element),
            _ => self.tail.insert(index - self.tail_start(), element),
        }
    }

    pub(super) fn replace(&mut self, index: usize, element: Element) -> Element {
        self.reference_count += usize::from(element.reference().is_some());
        let start = self.tail_start();
        let old = match &mut self.tree {
            Some(tree) if index < start => tree.replace(index, element),
            _ => std::mem::replace(&mut self.tail[index - start], element),
        };
        self.reference_count -= usize::from(old.reference().is_some());
        old
    }

    pub(super) fn remove(&mut self, range: Range<usize>) {
        self.reference_count -= self.targets_in(range.clone()).count();
        let start = self.tail_start();
        self.tail.drain(range.start.saturating_sub(start)..range.end.saturating_sub(start));
        let in_tree = range.start..range.end.min(start);
        match &mut self.tree {
            Some(_) if in_tree.len() == start => self.tree = None,
            Some(tree) if !in_tree.is_empty() => tree.remove(in_tree),
            _ => {}
        }
    }

    /// The tail, if `index` is its end and it has room for an element that is no reference.
    #[inline]
    pub(super) fn room_at(&mut self, index: usize) -> Option<&mut Vec<Element>> {
        let has_room = self.tail.len() < self.tail.capacity().min(LEAF);
        (has_room && index == self.len()).then_some(&mut self.tail)
    }

    /// An empty tail is filled in `spare`, so that a short structure is allocated only once.
    pub(super) fn borrow_room(&mut self, spare: &mut Vec<Element>) {
        if self.tail.is_empty() {
            spare.reserve_exact(LEAF);
            self.tail = std::mem::take(spare);
        }
    }

    /// Moves the tail to just the room that it needs. What it had is left in `spare`.
    pub(super) fn trim(&mut self, spare: &mut Vec<Element>) {
        if self.tail.capacity() > self.tail.len() {
            let mut exact = Vec::with_capacity(self.tail.len());
            exact.append(&mut self.tail);
            *spare = std::mem::replace(&mut self.tail, exact);
        }
    }

    #[inline]
    fn tail_start(&self) -> usize {
        self.tree.as_ref().map_or(0, |tree| tree.len())
    }

    /// Past the end, the offset is outside the leaf.
    #[inline]
    fn leaf_at(&self, index: usize) -> (&[Element], usize) {
        match &self.tree {
            Some(tree) if index < tree.len() => tree.leaf_at(index),
            _ => (&self.tail, index - self.tail_start()),
        }
    }

    #[inline(never)]
    fn move_tail_to_tree(&mut self) {
        let mut leaf = std::mem::replace(&mut self.tail, Vec::with_capacity(LEAF));
        leaf.shrink_to_fit();
        match &mut self.tree {
            Some(tree) => tree.push_leaf(leaf),
            None => self.tree = Some(Box::new(Tree::new(leaf))),
        }
    }
}

impl FromIterator<Element> for Structure {
    fn from_iter<I: IntoIterator<Item = Element>>(elements: I) -> Self {
        let mut structure = Self::default();
        elements.into_iter().for_each(|element| structure.insert(structure.len(), element));
        structure.tail.shrink_to_fit();
        structure
    }
}
