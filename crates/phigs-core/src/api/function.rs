//! What the library knows of a function while it runs. The table is generated from `functions/`.

use std::fmt;

#[derive(Debug, PartialEq, Eq)]
pub struct Function {
    pub identifier: i32,
    /// The standard's name, with underscores for spaces.
    pub name: &'static str,
    pub fortran: &'static str,
    pub c: &'static str,
    pub needs: Needs,
}

/// What must be open for a function to be called. If it is not, that is reported rather than an
/// argument that could not be converted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    Open,
    Workstation,
    /// Or the pipe.
    Structure,
    Archive,
}

/// Declares a constant for each row of the generated table of functions, and `ALL`, which lists them.
#[macro_export]
macro_rules! functions {
    ($($name:ident = $identifier:literal, $fortran:literal, $c:literal, $needs:ident;)*) => {
        use $crate::api::{Function, Needs};
        $(pub const $name: &Function = &Function {
            identifier: $identifier,
            name: stringify!($name),
            fortran: $fortran,
            c: $c,
            needs: Needs::$needs,
        };)*
        pub const ALL: &[&Function] = &[$($name),*];
    };
}

impl Function {
    /// Such as `OPEN WORKSTATION`.
    pub fn title(&self) -> String {
        self.name.replace('_', " ")
    }
}

/// As an error message names it: `OPEN WORKSTATION (POPWK, popen_ws)`.
impl fmt::Display for Function {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let bindings = [self.fortran, self.c].join(", ");
        write!(formatter, "{} ({})", self.title(), bindings.trim_matches([',', ' ']))
    }
}
