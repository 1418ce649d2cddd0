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
use tokio::sync::SetOnce;

/// The app's services, once they have started. The window opens meanwhile.
type Started = SetOnce<Arc<App>>;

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
        .manage(Started::new())
        .invoke_handler(hand_over)
        .on_window_event(on_window_event)
        .setup(move |tauri| Ok(set_up(tauri.handle(), environment)?))
        .build(tauri::generate_context!())
        .expect("the system's web view could not be started")
        .run(|tauri, event| {
            if let (RunEvent::Exit, Some(app)) = (event, tauri.state::<Started>().get()) {
                app.quit();
            }
        });
}

fn set_up(tauri: &AppHandle, environment: Environment) -> tauri::Result<()> {
    let data = DataFolder::new(environment.data_dir.clone().map_or_else(|| tauri.path().app_data_dir(), Ok)?);
    logging::start(&data.logs());
    let handle = tauri.clone();
    tauri::async_runtime::spawn_blocking(move || start_services(&handle, data, &environment));
    #[cfg(target_os = "linux")]
    desktop::steady_caret();
    WebviewWindowBuilder::from_config(tauri, &tauri.config().app.windows[0])?.build()?;
    #[cfg(desktop)]
    desktop::match_theme(tauri);
    #[cfg(desktop)]
    desktop::quit_when_asked(tauri.clone());
    Ok(())
}

fn start_services(tauri: &AppHandle, data: DataFolder, environment: &Environment) {
    let page = tauri.clone();
    let updates = Updates::new(move |update: Update| {
        if let Err(error) = page.emit("update", &update) {
            tracing::warn!("an update did not reach the page: {error}");
        }
    });
    let host = Arc::new(NativeHost::new(tauri.clone(), data.clone()));
    // Without its services the window would stay blank for ever.
    let Some(app) = hunch_system::catch_panic(|| App::start(host, data, environment, &updates)) else {
        return tauri.exit(1);
    };
    #[cfg(target_os = "android")]
    receive_shares(tauri, app.clone());
    let _ = tauri.state::<Started>().set(app);
}

/// Runs a command off the thread that draws the window.
fn hand_over(Invoke { message, resolver, .. }: Invoke) -> bool {
    resolver.respond_async(async move {
        let app = message.webview().state::<Started>().wait().await.clone();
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
    let Some(app) = window.state::<Started>().inner().get() else { return };
    match event {
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            let (app, paths) = (app.clone(), paths.clone());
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
