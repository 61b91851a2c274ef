//! What a workstation's pictures are given to.

use crate::model::Result;
use crate::output::Picture;
use crate::output::file::{Format, PageSetup, PictureFile};
use crate::output::raster::Image;
use crate::output::window::Window;
use std::path::PathBuf;

pub(super) enum Sink {
    Window(Window),
    File(Box<FileSink>),
    /// For an input workstation when windows are redirected, and for another process's file.
    Nowhere,
}

impl Sink {
    pub fn window(&self) -> Option<&Window> {
        if let Self::Window(window) = self { Some(window) } else { None }
    }

    pub fn format(&self) -> Option<Format> {
        if let Self::File(file) = self { Some(file.format) } else { None }
    }

    /// Whether it needs only the pixels of a picture.
    pub fn is_raster(&self) -> bool {
        self.format().is_none_or(Format::is_raster)
    }

    /// Sends further pictures to `path`. Those that have ended go to the older file.
    pub fn rename(&mut self, path: PathBuf) -> Result {
        let Self::File(sink) = self else { return Ok(()) };
        let mut older =
            std::mem::replace(&mut sink.file, PictureFile::create(path, sink.format, sink.page)?);
        sink.written = false;
        sink.held.as_ref().map_or(Ok(()), |held| older.add(held, None)).and(older.finish())
    }
}

pub(super) struct FileSink {
    file: PictureFile,
    format: Format,
    page: PageSetup,
    /// The picture that ended last, if the file keeps only one and no later one has been seen.
    pub held: Option<Picture>,
    written: bool,
}

impl FileSink {
    pub fn create(path: PathBuf, format: Format, page: PageSetup) -> Result<Self> {
        let file = PictureFile::create(path, format, page)?;
        Ok(Self { file, format, page, held: None, written: false })
    }

    /// Takes a picture that has ended, and its pixels if they have been drawn.
    pub fn add(&mut self, picture: &Picture, drawn: Option<&Image>) -> Result {
        if self.file.keeps_every_picture() {
            self.written = true;
            self.file.add(picture, drawn)
        } else {
            self.held = Some(picture.clone());
            Ok(())
        }
    }

    /// Completes the file with what is on the surface. An empty surface is written only if there
    /// has been no picture at all.
    pub fn finish(mut self, picture: &Picture, is_empty: bool, drawn: Option<&Image>) -> Result {
        let added = match &self.held {
            Some(held) if is_empty => self.file.add(held, None),
            _ if is_empty && self.written => Ok(()),
            _ => self.file.add(picture, drawn),
        };
        added.and(self.file.finish())
    }
}
