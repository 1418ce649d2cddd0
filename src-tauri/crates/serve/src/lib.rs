//! Serves the page to an ordinary browser, for working on it and testing it. No release holds this.
//!
//! It gives ui/ from disk under the app's own CSP, commands as POSTs, and updates as a stream.

use std::convert::Infallible;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::sse::{Event, Sse};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use hunch_api::{App, Update};
use hunch_app_base::Updates;
use serde::Serialize;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::broadcast;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::BroadcastStream;
use tower_http::services::ServeDir;

/// How many events a slow page may fall behind before it misses some.
const BACKLOG: usize = 1024;

/// What is sent to every open page.
#[derive(Clone)]
pub struct Events(broadcast::Sender<Event>);

impl Default for Events {
    fn default() -> Self {
        Self(broadcast::Sender::new(BACKLOG))
    }
}

impl Events {
    /// False if no page is open.
    pub fn send(&self, name: &str, data: impl Serialize) -> bool {
        Event::default().event(name).json_data(data).is_ok_and(|event| self.0.send(event).is_ok())
    }

    pub fn updates(&self) -> Updates<Update> {
        let events = self.clone();
        Updates::new(move |update| _ = events.send("update", update))
    }
}

/// The page's files are read from the folder `ui` each time, so that an edit shows on the next reload.
pub async fn serve(
    listener: TcpListener,
    ui: PathBuf,
    app: Arc<App>,
    events: Events,
    more: Router,
) -> io::Result<()> {
    let stream = move || async move {
        // A first event makes the browser report that it is connected.
        let sent = BroadcastStream::new(events.0.subscribe()).filter_map(Result::ok);
        Sse::new(tokio_stream::once(Event::default().comment("")).chain(sent).map(Ok::<_, Infallible>))
    };
    let page = ui.join("index.html");
    let router = Router::new()
        .route("/", get(move || index(page)))
        .route("/bridge.js", get(([(header::CONTENT_TYPE, "text/javascript")], include_str!("bridge.js"))))
        .route("/events", get(stream))
        .route("/invoke/{command}", post(invoke))
        .with_state(app)
        .merge(more)
        .fallback_service(ServeDir::new(ui))
        // The commands have limits of their own.
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(listener.local_addr()?.port(), guard));
    axum::serve(listener, router).await
}

async fn index(page: PathBuf) -> Result<Html<String>, StatusCode> {
    let page = std::fs::read_to_string(page).map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(Html(page.replace("<title>", "<script src=\"bridge.js\"></script><title>")))
}

async fn invoke(
    State(app): State<Arc<App>>,
    Path(command): Path<String>,
    Json(arguments): Json<Value>,
) -> Response {
    match app.call(&command, arguments).await {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(failure) => (StatusCode::BAD_REQUEST, Json(failure)).into_response(),
    }
}

/// Any site that the browser has open can send requests to loopback. Only this page's are answered.
fn is_from_our_page(headers: &HeaderMap, port: u16) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_ours = |host: &str| ["127.0.0.1", "localhost"].iter().any(|name| host == format!("{name}:{port}"));
    let has_our_origin =
        text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_ours));
    text(header::HOST).is_some_and(is_ours) && has_our_origin
}

async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_from_our_page(request.headers(), port) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let headers = [(header::CONTENT_SECURITY_POLICY, policy()), (header::CACHE_CONTROL, "no-cache".into())];
    (headers, next.run(request).await).into_response()
}

/// The app's own policy, with this server in place of Tauri's IPC.
fn policy() -> String {
    let config: Value =
        serde_json::from_str(include_str!("../../../../tauri.conf.json")).expect("the configuration is JSON");
    config["app"]["security"]["csp"]
        .as_str()
        .unwrap_or_default()
        .replace("ipc: http://ipc.localhost", "'self'")
}
