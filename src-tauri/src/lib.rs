//! The Tauri shell: the window, the real host, and the hand-over of the page's commands to
//! [`hunch_api::App`]. No other crate names Tauri.

#[cfg(target_os = "android")]
mod android;
#[cfg(desktop)]
mod desktop;
mod logging;
mod native_host;
mod secrets;
#[cfg(target_os = "android")]
mod share;

use std::sync::Arc;

use hunch_api::{App, Update};
use hunch_app_base::{DataFolder, Environment, Updates};
use native_host::NativeHost;
use serde_json::Value;
use tauri::ipc::{Invoke, InvokeBody, InvokeError, Response};
use tauri::{
    AppHandle, DragDropEvent, Emitter, Manager, RunEvent, WebviewWindowBuilder, Window, WindowEvent,
};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let environment = Environment::read();
    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let builder = desktop::with_desktop_plugins(builder, environment.data_dir.as_deref());
    #[cfg(target_os = "android")]
    let builder = builder.plugin(android::documents_plugin()).plugin(share::share_plugin());
    let links = tauri_plugin_opener::Builder::new().open_js_links_on_click(false);
    builder
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(links.build())
        .invoke_handler(hand_over)
        .on_window_event(on_window_event)
        .setup(move |tauri| Ok(set_up(tauri.handle(), &environment)?))
        .build(tauri::generate_context!())
        .expect("the system's web view could not be started")
        .run(|tauri, event| {
            if let (RunEvent::Exit, Some(app)) = (event, tauri.try_state::<Arc<App>>()) {
                app.quit();
            }
        });
}

fn set_up(tauri: &AppHandle, environment: &Environment) -> tauri::Result<()> {
    let data = DataFolder::new(environment.data_dir.clone().map_or_else(|| tauri.path().app_data_dir(), Ok)?);
    logging::start(&data.logs());
    let page = tauri.clone();
    let updates = Updates::new(move |update: Update| {
        if let Err(error) = page.emit("update", &update) {
            tracing::warn!("an update did not reach the page: {error}");
        }
    });
    let host = Arc::new(NativeHost::new(tauri.clone(), data.clone()));
    let app = tauri::async_runtime::block_on(async { App::start(host, data, environment, &updates) });
    #[cfg(target_os = "android")]
    receive_shares(tauri, app.clone());
    tauri.manage(app);
    #[cfg(target_os = "linux")]
    desktop::steady_caret();
    // Only now, so that the page cannot call a command before there is a service to answer.
    WebviewWindowBuilder::from_config(tauri, &tauri.config().app.windows[0])?.build()?;
    #[cfg(desktop)]
    desktop::match_theme(tauri);
    #[cfg(desktop)]
    desktop::quit_when_asked(tauri.clone());
    Ok(())
}

/// Runs a command off the thread that draws the window.
fn hand_over(Invoke { message, resolver, .. }: Invoke) -> bool {
    let app = message.webview().state::<Arc<App>>().inner().clone();
    resolver.respond_async(async move {
        let arguments =
            if let InvokeBody::Json(arguments) = message.payload() { arguments.clone() } else { Value::Null };
        app.call(message.command(), arguments).await.map(Response::new).map_err(InvokeError::from)
    });
    true
}

#[cfg(target_os = "android")]
fn receive_shares(tauri: &AppHandle, app: Arc<App>) {
    use share::Share;

    share::listen(tauri, hunch_screenshot::MAX_BYTES, move |share| match share {
        Share::Picture(base64) => app.wordle.receive_picture(Ok(&base64)),
        Share::Failed(cause) => app.wordle.receive_picture(Err(&cause)),
        Share::Text(text) => app.wordle.receive_text(text),
    });
}

fn on_window_event(window: &Window, event: &WindowEvent) {
    let Some(app) = window.try_state::<Arc<App>>() else { return };
    match event {
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            let (app, paths) = (app.inner().clone(), paths.clone());
            // Reading the files must not hold up the thread that draws the window.
            std::thread::spawn(move || app.receive_dropped(paths));
        }
        #[cfg(mobile)]
        WindowEvent::Suspended => app.suspend(),
        #[cfg(mobile)]
        WindowEvent::Resumed => app.resume(),
        _ => {}
    }
}
