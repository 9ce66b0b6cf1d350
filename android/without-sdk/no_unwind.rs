//! Stands in for the NDK's libunwind. With `panic = "abort"` nothing unwinds, so only a backtrace is ever asked for.
#![no_std]

const END_OF_STACK: i32 = 5;

unsafe extern "C" {
    safe fn abort() -> !;
}

#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace() -> i32 {
    END_OF_STACK
}

/// The NDK links this in too, as the 64-bit libc lacks it. It would reseed a generator in a forked child, and we fork none.
#[unsafe(no_mangle)]
extern "C" fn pthread_atfork() -> i32 {
    0
}

macro_rules! never_called {
    ($($name:ident)*) => {
        $(#[unsafe(no_mangle)] extern "C" fn $name() -> ! { abort() })*
    };
}

never_called! {
    _Unwind_GetDataRelBase _Unwind_GetIP _Unwind_GetIPInfo _Unwind_GetLanguageSpecificData _Unwind_GetRegionStart
    _Unwind_GetTextRelBase _Unwind_Resume _Unwind_SetGR _Unwind_SetIP _Unwind_VRS_Get _Unwind_VRS_Set
    _Unwind_FindEnclosingFunction _Unwind_GetCFA __aeabi_unwind_cpp_pr0 __aeabi_unwind_cpp_pr1 __gnu_unwind_frame
}
