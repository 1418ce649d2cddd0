// No console window on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    avoid_blank_window_on_nvidia();
    #[cfg(target_os = "linux")]
    interpret_scripts();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    give_clips_back_to_the_system();
    hunch_lib::run();
}

/// Once glibc has seen a large block freed, it keeps later ones in each thread's own heap, where the
/// clips of a long game pile up as free space. A fixed threshold turns that off.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
fn give_clips_back_to_the_system() {
    // SAFETY: this only sets one of the allocator's numbers, while the process has one thread.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20) };
}

/// The page only draws, and runs no script for long enough to repay WebKit's compiler, which takes 8 MB.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn interpret_scripts() {
    // SAFETY: this runs at the start of `main`, while the process has one thread.
    unsafe { std::env::set_var("JSC_useJIT", "false") };
}

/// WebKitGTK draws nothing with NVIDIA's driver unless one of these is set (tauri#9304).
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn avoid_blank_window_on_nvidia() {
    let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some();
    let switch = if is_wayland { "__NV_DISABLE_EXPLICIT_SYNC" } else { "WEBKIT_DISABLE_DMABUF_RENDERER" };
    if std::path::Path::new("/sys/module/nvidia").exists() && std::env::var_os(switch).is_none() {
        // SAFETY: this runs first in `main`, while the process has one thread.
        unsafe { std::env::set_var(switch, "1") };
    }
}
