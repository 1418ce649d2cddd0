//! Receives what other Android apps share with Hunch, through SharePlugin.kt.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use tauri::ipc::Channel;
use tauri::plugin::{Builder, PluginHandle, TauriPlugin};
use tauri::{AppHandle, Manager, Wry};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Share {
    /// In base64.
    Picture(String),
    Text(String),
    /// Why a picture could not be had.
    Failed(String),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listener {
    channel: Channel,
    most_bytes: usize,
}

struct SharePlugin(PluginHandle<Wry>);

pub fn share_plugin() -> TauriPlugin<Wry> {
    Builder::new("share")
        .setup(|app, api| {
            app.manage(SharePlugin(api.register_android_plugin("org.hunchgames.hunch", "SharePlugin")?));
            Ok(())
        })
        .build()
}

/// Calls `receive` with the share that opened the app, if one did, and with each later one.
/// A picture is cut off a little after `most_bytes`.
pub fn listen(app: &AppHandle, most_bytes: usize, receive: impl Fn(Share) + Send + Sync + 'static) {
    let channel = Channel::new(move |message| {
        receive(message.deserialize()?);
        Ok(())
    });
    let app = app.clone();
    // The call waits for the thread that draws the app, which may be the one that is setting it up.
    std::thread::spawn(move || {
        let listening = app
            .state::<SharePlugin>()
            .0
            .run_mobile_plugin::<IgnoredAny>("listen", Listener { channel, most_bytes });
        if let Err(error) = listening {
            tracing::warn!("shares will not be received: {error}");
        }
    });
}
