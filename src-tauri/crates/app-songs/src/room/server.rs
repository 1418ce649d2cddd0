//! The room's web server. It serves the guests' page and their sockets, and nothing else.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddrV4};
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::room::link;
use crate::room::link::Event;

/// A browser opens up to six while it loads the page.
const MOST_CONNECTIONS: usize = 256;
const MOST_FROM_ONE_ADDRESS: usize = 64;
/// A connection that asks for nothing is closed after this.
const LONGEST_IDLE: Duration = Duration::from_secs(5);
const LONGEST_HEADERS: usize = 16 * 1024;
/// Room for the longest guess, in any script.
const LONGEST_MESSAGE: usize = 4 * 1024;

macro_rules! page_file {
    ($path:literal, $kind:expr) => {
        (concat!("/", $path), $kind, include_bytes!(concat!("../../../../../ui/", $path)))
    };
}

const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

/// Each file's address, type and contents. Nothing is ever read from the disk.
const FILES: [(&str, &str, &[u8]); 17] = [
    ("/", "text/html; charset=utf-8", include_bytes!("../../../../../ui/guest/index.html")),
    page_file!("guest/main.js", SCRIPT),
    page_file!("guest/link.js", SCRIPT),
    page_file!("guest/entrance.js", SCRIPT),
    page_file!("guest/seat.js", SCRIPT),
    page_file!("guest/guest.css", STYLE),
    page_file!("shared/dom.js", SCRIPT),
    page_file!("shared/format.js", SCRIPT),
    page_file!("shared/icons.js", SCRIPT),
    page_file!("songs/questions.js", SCRIPT),
    page_file!("party/colours.js", SCRIPT),
    page_file!("styles/tokens.css", STYLE),
    page_file!("styles/base.css", STYLE),
    page_file!("styles/controls.css", STYLE),
    page_file!("styles/outfit-latin.woff2", "font/woff2"),
    page_file!("styles/outfit-latin-ext.woff2", "font/woff2"),
    page_file!("icon.svg", "image/svg+xml"),
];

/// It stops listening when it is dropped.
pub struct Server {
    pub address: SocketAddrV4,
    _task: JoinSet<()>,
}

/// Where a connection is from. It counts against the limits for as long as a copy of this lives.
type Visitor = Arc<IpAddr>;

impl Server {
    /// Takes any free port if the wanted one is in use.
    pub fn start(mut address: SocketAddrV4, events: mpsc::Sender<Event>) -> io::Result<Self> {
        let listener = std::net::TcpListener::bind(address)
            .or_else(|_| std::net::TcpListener::bind((*address.ip(), 0)))?;
        listener.set_nonblocking(true)?;
        address.set_port(listener.local_addr()?.port());
        let mut task = JoinSet::new();
        task.spawn(accept(TcpListener::from_std(listener)?, routes(address, events)));
        Ok(Self { address, _task: task })
    }
}

async fn accept(listener: TcpListener, routes: Router) {
    let mut connections = JoinSet::new();
    let mut visitors: HashMap<IpAddr, Weak<IpAddr>> = HashMap::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The process is out of sockets, and would only fail again at once.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        while connections.try_join_next().is_some() {}
        visitors.retain(|_, visitor| visitor.strong_count() > 0);
        let known = visitors.get(&peer.ip());
        let is_full = visitors.values().map(Weak::strong_count).sum::<usize>() >= MOST_CONNECTIONS
            || known.map_or(0, Weak::strong_count) >= MOST_FROM_ONE_ADDRESS;
        if is_full {
            continue;
        }
        let visitor: Visitor = known.and_then(Weak::upgrade).unwrap_or_else(|| Arc::new(peer.ip()));
        visitors.insert(peer.ip(), Arc::downgrade(&visitor));
        // A buzz must not wait for more bytes to go with it.
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(routes.clone().layer(Extension(Arc::downgrade(&visitor))));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(LONGEST_IDLE).max_buf_size(LONGEST_HEADERS);
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        connections.spawn(async move { drop((connection.await, visitor)) });
    }
}

fn routes(address: SocketAddrV4, events: mpsc::Sender<Event>) -> Router {
    let with_file = |router: Router<_>, (path, kind, contents): (&str, &'static str, &'static [u8])| {
        router.route(path, get(([(header::CONTENT_TYPE, kind)], contents)))
    };
    FILES
        .into_iter()
        .fold(Router::new().route("/socket", get(open_socket)), with_file)
        .with_state(events)
        .layer(middleware::from_fn_with_state(address, guard))
}

async fn open_socket(
    State(events): State<mpsc::Sender<Event>>,
    Extension(visitor): Extension<Weak<IpAddr>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(visitor) = visitor.upgrade() else { return StatusCode::GONE.into_response() };
    let limited = upgrade
        .max_message_size(LONGEST_MESSAGE)
        .max_frame_size(LONGEST_MESSAGE)
        .read_buffer_size(LONGEST_MESSAGE);
    limited.on_upgrade(async move |socket| link::run(socket, *visitor, events).await)
}

/// Any site that a guest's browser has open could send requests here, also under a name of its own that
/// it has pointed at this address. Only the room's own page is answered.
fn is_from_our_page(headers: &HeaderMap, address: SocketAddrV4) -> bool {
    let is = |name, wanted: String| headers.get(name).map(|value| *value == *wanted);
    let needs_origin = headers.contains_key(header::UPGRADE);
    is(header::HOST, address.to_string()) == Some(true)
        && is(header::ORIGIN, format!("http://{address}")).unwrap_or(!needs_origin)
}

async fn guard(State(address): State<SocketAddrV4>, request: Request, next: Next) -> Response {
    if !is_from_our_page(request.headers(), address) {
        return StatusCode::FORBIDDEN.into_response();
    }
    // Safari 15 does not count a socket as 'self'.
    let policy = format!(
        "default-src 'self'; connect-src ws://{address}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let fixed = [(header::X_CONTENT_TYPE_OPTIONS, "nosniff"), (header::CACHE_CONTROL, "no-cache")];
    ([(header::CONTENT_SECURITY_POLICY, policy)], fixed, next.run(request).await).into_response()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_guests_page_is_under_150_kb() {
        assert!(super::FILES.iter().map(|(_, _, contents)| contents.len()).sum::<usize>() < 150_000);
    }
}
