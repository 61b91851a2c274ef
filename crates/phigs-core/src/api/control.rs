//! Opening and closing PHIGS, the operating states, the description table and error control.

use super::{Function, Needs, Phigs};
use crate::workstation;
use crate::workstation::ImmediateMode;
use phigs_model::{Error, Result, WorkstationId, errors};
use phigs_scene::archive;
use std::{collections::BTreeMap, ffi::CString, sync::Arc};

/// Where errors are logged.
#[derive(Clone, Debug, Default)]
pub enum ErrorFile {
    /// Standard error.
    #[default]
    Standard,
    Unit(i32),
    /// Shared, so that a handler that never returns leaks no copy.
    Named(Arc<CString>),
}

impl ErrorFile {
    /// An empty name stands for standard error.
    pub fn named(name: &[u8]) -> Self {
        let name = CString::new(name).ok().filter(|name| !name.is_empty());
        name.map(Arc::new).map_or(Self::Standard, Self::Named)
    }
}

#[derive(Default)]
pub struct ErrorState {
    /// Stays in use after PHIGS is closed.
    file: ErrorFile,
    silenced: bool,
    /// How often the default handler has had each error of each function, by process, since a
    /// forked child must not report its parent's.
    repeats: BTreeMap<(u32, i32, &'static str), (&'static Function, u64)>,
}

/// How often the default handler logs one error of one function.
const MOST_REPEATS: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StructureState {
    Closed = 0,
    Open = 1,
    Pipe = 2,
    NonRetained = 3,
}

/// The PHIGS description table.
pub struct Facilities {
    pub open_workstations: i32,
    pub open_archives: i32,
    pub names: i32,
    pub character_sets: &'static [i32],
    pub search_filters: i32,
    pub clipping_planes: i32,
    pub clipping_operators: &'static [i32],
}

/// Reported for what has no limit. Programs size arrays and loops by these answers.
const PLENTY: i32 = 1024;

impl Phigs {
    /// `file` is an error if it cannot be used.
    pub fn open_phigs(&mut self, file: Result<ErrorFile>) -> Result {
        self.require_closed()?;
        (self.errors.file, self.errors.silenced) = (file?, false);
        self.open = true;
        self.compiler.use_defaults(
            &self.workstations.settings().defaults.attributes,
            &self.workstations.settings().defaults.conventions,
        );
        let configured = self.workstations.configure();
        self.compiler.use_caps(self.workstations.settings().caps);
        configured
    }

    pub fn close_phigs(&mut self) -> Result {
        let in_use = self.any_workstation_open()
            || self.any_archive_open()
            || self.structure_state() != StructureState::Closed;
        if !self.open || in_use {
            return Err(errors::STILL_IN_USE.into());
        }
        self.emergency_close()
    }

    /// Closes everything, and then reports the first thing that went wrong.
    pub fn emergency_close(&mut self) -> Result {
        let closed = self.close_all_workstations().and(self.archives.close_all());
        self.workstations.reset();
        let workstations = std::mem::take(&mut self.workstations);
        self.report_repeats();
        let errors = ErrorState { file: self.errors.file.clone(), ..ErrorState::default() };
        let input = std::mem::take(&mut self.input);
        *self = Self { errors, workstations, input, ..Self::default() };
        closed
    }

    /// Whether [`Self::emergency_close`] would do anything.
    pub fn has_anything_to_close(&self) -> bool {
        self.open || !self.errors.repeats.is_empty()
    }

    /// Counts an error that is for the default handler, and says whether it should still be logged.
    pub fn count_error(&mut self, function: &'static Function, number: i32) -> bool {
        let (_, count) = self
            .errors
            .repeats
            .entry((std::process::id(), number, function.name))
            .or_insert((function, 0));
        *count += 1;
        *count <= MOST_REPEATS
    }

    fn report_repeats(&self) {
        for (&(process, number, _), &(function, count)) in &self.errors.repeats {
            if process == std::process::id() && count > MOST_REPEATS {
                let rest = count - MOST_REPEATS;
                errors::notify(format!(
                    "PHIGS error {number} in {function}: {rest} more were not logged"
                ));
            }
        }
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn any_workstation_open(&self) -> bool {
        self.workstations.any_open()
    }

    pub fn any_archive_open(&self) -> bool {
        self.archives.any_open()
    }

    pub fn structure_state(&self) -> StructureState {
        match (self.store.open_structure(), self.workstations.immediate_mode()) {
            (Some(_), _) => StructureState::Open,
            (None, Some(ImmediateMode::Pipe)) => StructureState::Pipe,
            (None, Some(ImmediateMode::NonRetained)) => StructureState::NonRetained,
            (None, None) => StructureState::Closed,
        }
    }

    /// Error 1.
    pub fn require_closed(&self) -> Result {
        if self.open { Err(errors::PHIGS_OPEN.into()) } else { Ok(()) }
    }

    /// Error 2, 3, 5 or 7.
    pub fn require(&self, needs: Needs) -> Result {
        let (holds, fault) = match needs {
            Needs::Nothing => return Ok(()),
            Needs::Open => return self.require_open(),
            Needs::Workstation => (self.any_workstation_open(), errors::NO_WORKSTATION_OPEN),
            Needs::Structure => {
                (self.structure_state() != StructureState::Closed, errors::NO_STRUCTURE_OPEN)
            }
            Needs::Archive => (self.any_archive_open(), errors::NO_ARCHIVE_OPEN),
        };
        if holds { Ok(()) } else { Err(fault.into()) }
    }

    /// The error to report. A binding converts arguments before a method can check the state, but
    /// a wrong state comes first.
    #[cold]
    pub fn state_first(&self, error: Error, needs: Needs) -> Error {
        match self.require(needs) {
            Err(wrong_state) if errors::OF_ARGUMENTS.contains(&error.fault()) => wrong_state,
            _ => error,
        }
    }

    /// Error 5 unless a structure or the pipe is open.
    pub(crate) fn require_element_destination(&self) -> Result {
        self.require(Needs::Structure)
    }

    pub fn facilities(&self) -> Result<Facilities> {
        self.require_open()?;
        Ok(Facilities {
            open_workstations: workstation::MAX_OPEN as i32,
            open_archives: archive::MAX_OPEN as i32,
            names: super::aspects::NAME_COUNT,
            character_sets: &[0],
            search_filters: PLENTY,
            clipping_planes: PLENTY,
            clipping_operators: &[1, 2],
        })
    }

    pub fn set_error_handling(&mut self, on: bool) -> Result {
        self.require_open().map(|()| self.errors.silenced = !on)
    }

    pub fn error_handling(&self) -> Result<bool> {
        self.require_open().map(|()| !self.errors.silenced)
    }

    pub fn error_file(&self) -> &ErrorFile {
        &self.errors.file
    }

    /// None while error handling is off.
    pub fn file_for_signalled_errors(&self) -> Option<ErrorFile> {
        (!self.errors.silenced).then(|| self.errors.file.clone())
    }

    pub fn write_item(&self, id: WorkstationId) -> Result {
        self.workstation(id)?;
        Err(errors::NOT_METAFILE_OUTPUT.about(id))
    }

    pub fn read_item(&self, id: WorkstationId) -> Result {
        self.workstation(id)?;
        Err(errors::NOT_METAFILE_INPUT.about(id))
    }

    pub fn interpret_item(&self, item_type: i32, length: i32) -> Result {
        const LAST_STANDARD_TYPE: i32 = 100;
        self.require_open()?;
        errors::BAD_ITEM_LENGTH.unless(length >= 0, length)?;
        errors::USER_ITEM.unless(item_type <= LAST_STANDARD_TYPE, item_type)?;
        Err(errors::UNKNOWN_ITEM_TYPE.about(item_type))
    }

    pub fn escape(&self, identifier: i32) -> Result {
        self.require_open()?;
        Err(errors::NO_SUCH_ESCAPE.about(identifier))
    }
}
