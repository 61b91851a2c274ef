//! Keeps the program's floating-point environment and the library's apart.
//!
//! A program may have asked for traps, as `gfortran -ffpe-trap` does, and gfortran reports raised
//! flags at STOP. Threads that the library starts inherit the environment that is set here.

/// While it lives, nothing traps and rounding is to nearest. Then all is as it was, flags included.
pub struct Untrapped(platform::Environment);

impl Untrapped {
    #[inline]
    pub fn begin() -> Self {
        Self(platform::hold())
    }
}

impl Drop for Untrapped {
    #[inline]
    fn drop(&mut self) {
        platform::restore(&self.0);
    }
}

/// Nothing here uses the x87 unit, so MXCSR is the whole environment. Reading it is cheap, and it
/// is only written when it has to change.
#[cfg(target_arch = "x86_64")]
mod platform {
    use std::arch::asm;

    pub type Environment = u32;

    const FLAGS: u32 = 0x3f;
    const DEFAULT: u32 = 0x1f80;

    #[inline]
    fn read() -> u32 {
        let mut register = 0;
        // SAFETY: it writes only the local.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut register, options(nostack)) };
        register
    }

    #[inline]
    fn write(register: u32) {
        // SAFETY: the value is the default one or one that was read, so no reserved bit is set.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const register, options(nostack)) };
    }

    #[inline]
    pub fn hold() -> Environment {
        let found = read();
        if found & !FLAGS != DEFAULT {
            write(DEFAULT | found & FLAGS);
        }
        found
    }

    #[inline]
    pub fn restore(&found: &Environment) {
        if read() != found {
            write(found);
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
mod platform {
    use std::ffi::c_int;

    /// Larger than any `fenv_t`.
    pub type Environment = [u64; 16];

    /// Beside traps and rounding, it resets the x87's precision and the flushing of tiny numbers to
    /// zero, which `-mpc32` and `-ffast-math` change for a whole program.
    const FE_DFL_ENV: *const Environment = std::ptr::without_provenance(usize::MAX);

    unsafe extern "C" {
        fn fegetenv(environment: *mut Environment) -> c_int;
        fn fesetenv(environment: *const Environment) -> c_int;
    }

    pub fn hold() -> Environment {
        let mut found = Environment::default();
        // SAFETY: `found` has room for an environment.
        unsafe {
            fegetenv(&mut found);
            fesetenv(FE_DFL_ENV);
        }
        found
    }

    pub fn restore(found: &Environment) {
        // SAFETY: `hold` has filled it.
        unsafe { fesetenv(found) };
    }
}
