//! A Tauri window with nothing in it, which the benchmark measures the app against.

fn main() {
    tauri::Builder::default().run(tauri::generate_context!("tests/window/empty/tauri.conf.json")).unwrap();
}
