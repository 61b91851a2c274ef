//! Windows and input.

mod aids;
mod displays;
mod echoes;
mod example;
mod keyboards;
mod messages;
mod modes;
pub mod operator;
mod picking;
pub mod scene;
mod scripts;
mod sockets;
mod states;
mod toolkits;
mod windows;
