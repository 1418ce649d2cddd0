//! The app without a window. Its commands are called through Tauri's own IPC, as the page calls them.

use std::path::Path;
use std::sync::Arc;

use serde_json::Value;
use tauri::ipc::{CallbackFn, InvokeBody};
use tauri::test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder, mock_context, noop_assets};
use tauri::webview::InvokeRequest;
use tauri::{WebviewWindow, WebviewWindowBuilder};

use crate::commands;
use crate::platform::{Environment, Host};
use crate::services::{Services, Update};
use crate::updates::Updates;

pub struct Headless {
    window: WebviewWindow<MockRuntime>,
    #[cfg(test)]
    pub services: Services,
}

impl Headless {
    pub fn start(
        host: Arc<dyn Host>,
        data_dir: &Path,
        environment: &Environment,
        updates: &Updates<Update>,
    ) -> Self {
        let services =
            tauri::async_runtime::block_on(async { Services::start(host, data_dir, environment, updates) });
        let app = mock_builder().invoke_handler(commands::handler()).build(mock_context(noop_assets()));
        let app = app.expect("an app with no plugins builds");
        commands::manage(&app, &services);
        let window =
            WebviewWindowBuilder::new(&app, "main", Default::default()).build().expect("a mock window opens");
        Self {
            window,
            #[cfg(test)]
            services,
        }
    }

    /// Blocks until the command has answered or failed.
    pub fn call(&self, command: &str, arguments: Value) -> Result<Value, Value> {
        let page = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };
        let request = InvokeRequest {
            cmd: command.into(),
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: page.parse().expect("a valid address"),
            body: InvokeBody::Json(arguments),
            headers: Default::default(),
            invoke_key: INVOKE_KEY.into(),
        };
        get_ipc_response(&self.window, request)
            .map(|reply| reply.deserialize().expect("every command answers in JSON"))
    }
}
