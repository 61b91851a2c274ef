//! Picture files of every format.

pub mod destination;
mod format;
mod models;
mod numbering;
mod pixels;

pub use super::vector::PageSetup;
pub use format::Format;
pub use pixels::write_png;

use super::Picture;
use super::raster::{Image, Rasteriser};
use super::vector::{Document, Language};
use crate::model::{Result, errors::contained};
use destination::{failure, write_whole};
use numbering::numbered;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

/// Where a workstation's pictures go.
pub struct PictureFile {
    /// Absolute, so that the program may change its directory.
    path: PathBuf,
    format: Format,
    page: PageSetup,
    count: u32,
    /// The pages so far, unless each picture has a file of its own. After a failure it holds the
    /// error, so that what is left does not replace an older file.
    pages: Option<Result<(Document, File)>>,
}

impl PictureFile {
    /// Fails at once if the place is not writable. `%d` or `%04d` in the name numbers the pictures,
    /// from 1.
    pub fn create(path: PathBuf, format: Format, page: PageSetup) -> Result<Self> {
        let path = std::path::absolute(&path).map_err(|cause| failure(&path, cause))?;
        let first = numbered(&path, 1);
        destination::check(first.as_ref().unwrap_or(&path))?;
        let mut pages = None;
        if let Some(language) = format.language() {
            page.check()?;
            if format.has_pages() && first.is_none() {
                pages = Some(Ok((Document::new(language, page), destination::spool(&path)?)));
            }
        }
        Ok(Self { path, format, page, count: 0, pages })
    }

    /// Whether a picture that is not the last is kept too: as a page, or under a number.
    pub fn keeps_every_picture(&self) -> bool {
        self.format.has_pages() || numbered(&self.path, 1).is_some()
    }

    /// Takes a picture that has ended. `drawn` is its pixels, if the caller already has them.
    pub fn add(&mut self, picture: &Picture, drawn: Option<&Image>) -> Result {
        let added = contained(|| self.write(picture, drawn));
        // A page that could not be drawn is left out, and the others are kept.
        self.count += u32::from(!matches!((&added, &self.pages), (Err(_), Some(Ok(_)))));
        added
    }

    fn write(&mut self, picture: &Picture, drawn: Option<&Image>) -> Result {
        if let Some(pages) = &mut self.pages {
            let (document, spool) = pages.as_mut().map_err(|error| error.clone())?;
            let written = spool.write_all(&document.page(picture));
            let written = written.map_err(|cause| failure(&self.path, cause));
            return written.inspect_err(|error| *pages = Err(error.clone()));
        }
        let path = numbered(&self.path, self.count + 1).unwrap_or_else(|| self.path.clone());
        match (self.format, self.format.language()) {
            (_, Some(language)) => write_page(&path, picture, language, self.page),
            (Format::Obj, _) => models::write_obj(&path, picture),
            (Format::Gltf, _) => models::write_glb(&path, picture),
            (format, None) => {
                let mut rasteriser = Rasteriser::default();
                let image = drawn.unwrap_or_else(|| rasteriser.draw(picture, picture.size));
                write_whole(&path, |out| match format {
                    Format::Tga => pixels::write_tga(out, image),
                    _ => write_png(out, image, format == Format::PngWithAlpha),
                })
            }
        }
    }

    /// Completes the file, and only then puts it in place of any older one. With no pictures there
    /// is no file.
    pub fn finish(self) -> Result {
        let Some(pages) = self.pages.filter(|_| self.count > 0) else { return Ok(()) };
        let (document, mut spool) = pages?;
        write_whole(&self.path, |out| {
            spool.rewind()?;
            io::copy(&mut spool, out)?;
            out.write_all(&document.end())
        })
    }
}

fn write_page(path: &Path, picture: &Picture, language: Language, setup: PageSetup) -> Result {
    let mut document = Document::new(language, setup);
    let page = document.page(picture);
    write_whole(path, |out| out.write_all(&page).and_then(|()| out.write_all(&document.end())))
}
