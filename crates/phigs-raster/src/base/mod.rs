//! What every stage shares: the shape of regions, the format of a pixel, and queues of lanes.

pub mod grid;
pub mod ink;
pub mod key;
pub mod queue;
pub mod samples;
