//! What a desktop expects of an app: one instance, a remembered window, and no white flash.

use std::hash::BuildHasher;
use std::path::Path;
use std::sync::mpsc;

use fnv::FnvBuildHasher;
use tauri::window::Color;
use tauri::{AppHandle, Builder, Manager, Theme, Wry};
use tauri_plugin_window_state::StateFlags;

/// With `own_data_dir`, the window's place is kept there, and on Linux it is one instance a folder.
pub fn with_desktop_plugins(builder: Builder<Wry>, own_data_dir: Option<&Path>) -> Builder<Wry> {
    let mut instance = tauri_plugin_single_instance::Builder::new().callback(|app: &AppHandle, _, _| {
        if let Some(window) = app.get_webview_window("main") {
            let _ = window.unminimize().and(window.set_focus());
        }
    });
    let mut place = tauri_plugin_window_state::Builder::new()
        .with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED);
    if let Some(dir) = own_data_dir {
        instance =
            instance.dbus_id(format!("org.hunchgames.hunch.d{:x}", FnvBuildHasher::default().hash_one(dir)));
        place = place.with_filename(dir.join("window.json").to_string_lossy());
    }
    builder.plugin(instance.build()).plugin(place.build())
}

/// Paints the window in the page's background colour (`--page` in tokens.css) until the page is up.
pub fn match_theme(app: &AppHandle) {
    if let Some(window) = app.get_webview_window("main") {
        let is_dark = window.theme().is_ok_and(|theme| theme == Theme::Dark);
        let _ = window.set_background_color(Some(if is_dark {
            Color(0x16, 0x14, 0x1D, 255)
        } else {
            Color(0xFA, 0xF8, 0xF4, 255)
        }));
    }
}

/// A request from the system then ends the app as closing its window does.
pub fn quit_when_asked(app: AppHandle) {
    tauri::async_runtime::spawn(async move {
        hunch_app_base::asked_to_quit().await;
        app.exit(0);
    });
}

/// Keeps the screen on until it is dropped.
pub struct WakeLock {
    _release: mpsc::Sender<()>,
}

impl WakeLock {
    /// Windows ties the request to the thread that made it, so it has a thread of its own.
    pub fn take() -> Self {
        let (release, released) = mpsc::channel();
        std::thread::spawn(move || {
            let mut request = keepawake::Builder::default();
            request
                .display(true)
                .reason("Hunch")
                .app_name("Hunch")
                .app_reverse_domain("org.hunchgames.hunch");
            match request.create() {
                Ok(_held) => released.recv().unwrap_or_default(),
                Err(error) => tracing::warn!("the screen could not be kept awake: {error}"),
            }
        });
        Self { _release: release }
    }
}

/// GTK stops blinking a caret after ten seconds, but WebKit never does, and so would repaint an idle
/// window for ever. With blinking turned off it repaints even more, so a blink is made a day long.
#[cfg(target_os = "linux")]
pub fn steady_caret() {
    use gtk::prelude::*;

    gtk::Settings::default().inspect(|settings| settings.set_property("gtk-cursor-blink-time", 86_400_000));
}
