//! Small markers as lists of pixels, so that every marker of a kind is the same crisp figure and
//! costs no geometry.

/// The pixels of one [`phigs_scene::traverse::rules::markers::Snapped`] marker.
pub struct Stamp {
    /// From the pixel that holds the marker's position.
    pub offsets: Vec<[i32; 2]>,
    /// The same, as in a region's queue: addresses, below the samples that they miss.
    pub addresses: Vec<i32>,
    /// The largest offset.
    pub reach: i32,
}
