//! Rust's programs ask Windows for `ProcessPrng`, which Wine 8 lacks.
#![no_std]

#[link(name = "advapi32")]
unsafe extern "system" {
    #[link_name = "SystemFunction036"]
    fn RtlGenRandom(bytes: *mut u8, len: u32) -> u8;
}

#[unsafe(no_mangle)]
unsafe extern "system" fn ProcessPrng(bytes: *mut u8, len: usize) -> i32 {
    // SAFETY: the caller gives `len` bytes to fill.
    unsafe { RtlGenRandom(bytes, len as u32) }.into()
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
