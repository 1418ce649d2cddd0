//! The shell around Hunch's crates: the window, the commands that the page calls, and the store.
//! This file only wires them together.

mod app;
mod calendar;
mod commands;
#[cfg(desktop)]
mod desktop;
mod environment;
mod error;
mod host;
mod job;
mod logging;
mod native;
mod picked;
mod settings;
mod songs;
mod store;
#[cfg(test)]
#[path = "../../tests/ipc/mod.rs"]
mod tests;
mod wordle;

use std::sync::Arc;

use tauri::{DragDropEvent, Manager, WebviewWindowBuilder, Window, WindowEvent};

use app::App;
use environment::Environment;
use host::Update;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let environment = Environment::read();
    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let builder = desktop::with_manners(builder, environment.data_dir.as_deref());
    let links = tauri_plugin_opener::Builder::new().open_js_links_on_click(false);
    builder
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(links.build())
        .invoke_handler(commands::handler())
        .on_window_event(on_window_event)
        .setup(move |tauri| {
            let data_dir = environment.data_dir.clone().map_or_else(|| tauri.path().app_data_dir(), Ok)?;
            logging::start(&data_dir.join("logs"));
            let host = native::Native::new(tauri.handle().clone(), &data_dir);
            tauri.manage(App::new(Arc::new(host), &data_dir, &environment));
            #[cfg(target_os = "linux")]
            desktop::steady_caret();
            // Only now, so that the page cannot call a command before there is an app to answer.
            WebviewWindowBuilder::from_config(tauri.handle(), &tauri.config().app.windows[0])?.build()?;
            #[cfg(desktop)]
            desktop::match_theme(tauri.handle());
            Ok(())
        })
        .run(tauri::generate_context!())
        .expect("the system's web view could not be started");
}

fn on_window_event(window: &Window, event: &WindowEvent) {
    let Some(app) = window.try_state::<Arc<App>>() else { return };
    match event {
        // The paths stay here. The page only says which list they are for.
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) if !paths.is_empty() => {
            app.dropped.lock().clone_from(paths);
            app.host.send(Update::Dropped);
        }
        #[cfg(mobile)]
        WindowEvent::Suspended | WindowEvent::Resumed => {
            use songs::session::{Request, notify};
            notify(&app, Request::Suspended(matches!(event, WindowEvent::Suspended)))
        }
        _ => {}
    }
}
