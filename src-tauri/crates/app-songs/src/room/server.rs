//! The room's web server. It serves the files of `files.rs`, the scripts of `catalogues.rs` and the links of
//! `wires.rs`, and nothing else.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddrV4};
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use hunch_app_base::LanguageInUse;
use hunch_messages::InterfaceLanguage;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::room::link::Event;
use crate::room::wires::Wires;
use crate::room::{catalogues, files, wires};

/// Well above the number of guests, because a browser opens up to six connections to load the page.
const MOST_CONNECTIONS: usize = 256;
const MOST_FROM_ONE_ADDRESS: usize = 64;
/// A connection that asks for nothing is closed after this.
const LONGEST_IDLE: Duration = Duration::from_secs(5);
/// Once the room has shut, its connections stay open this long to deliver their last message.
const FAREWELL: Duration = Duration::from_millis(500);
const LONGEST_HEADERS: usize = 16 * 1024;
/// Room for the longest guess, in any script.
const LONGEST_MESSAGE: usize = 4 * 1024;

/// It stops listening when it is dropped.
pub struct Server {
    pub address: SocketAddrV4,
    _task: JoinSet<()>,
}

/// Where a connection is from. It counts against the limits for as long as a copy of this lives.
type Visitor = Arc<IpAddr>;

impl Server {
    /// Takes any free port if the wanted one is in use.
    pub fn start(
        mut address: SocketAddrV4,
        events: mpsc::Sender<Event>,
        language: LanguageInUse,
    ) -> io::Result<Self> {
        let listener = std::net::TcpListener::bind(address)
            .or_else(|_| std::net::TcpListener::bind((*address.ip(), 0)))?;
        listener.set_nonblocking(true)?;
        address.set_port(listener.local_addr()?.port());
        let mut task = JoinSet::new();
        task.spawn(accept(TcpListener::from_std(listener)?, routes(address, events, language)));
        Ok(Self { address, _task: task })
    }
}

async fn accept(listener: TcpListener, routes: Router) {
    let shut = CancellationToken::new();
    let _shuts_when_dropped = shut.clone().drop_guard();
    let mut visitors: HashMap<IpAddr, Weak<IpAddr>> = HashMap::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The process is out of sockets, and would only fail again at once.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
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
        let service = TowerToHyperService::new(routes.clone().layer(Extension(peer.ip())));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(LONGEST_IDLE).max_buf_size(LONGEST_HEADERS);
        let connection = http.serve_connection(TokioIo::new(stream), service);
        let shut = shut.clone();
        tokio::spawn(async move {
            let farewell = async {
                shut.cancelled().await;
                tokio::time::sleep(FAREWELL).await;
            };
            tokio::select! {
                _ = connection => {}
                () = farewell => {}
            }
            drop(visitor);
        });
    }
}

fn routes(address: SocketAddrV4, events: mpsc::Sender<Event>, language: LanguageInUse) -> Router {
    let with_file = |router: Router<_>, (path, kind, contents): (&str, &'static str, &'static [u8])| {
        router.route(path, get(([(header::CONTENT_TYPE, kind)], contents)))
    };
    let links = Router::new().route("/listen", post(wires::listen)).route("/say", post(wires::say));
    files::all()
        .fold(links, with_file)
        .route("/guest/catalogue.js", get(guests_catalogue))
        .route("/television/catalogue.js", get(televisions_catalogue).with_state(language))
        .with_state(Wires::new(events))
        .layer(DefaultBodyLimit::max(LONGEST_MESSAGE))
        .layer(middleware::from_fn_with_state(address, guard))
}

/// A phone is in its owner's language. Browsers name the one that is liked best first.
async fn guests_catalogue(headers: HeaderMap) -> impl IntoResponse {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|tags| tags.to_str().ok());
    let language = InterfaceLanguage::first_of(accepted.unwrap_or_default().split(','));
    let headers = [(header::CONTENT_TYPE, files::SCRIPT_TYPE), (header::VARY, "Accept-Language")];
    (headers, catalogues::for_guests(language))
}

/// A television shows the host's screen, and so is in the host's language.
async fn televisions_catalogue(State(language): State<LanguageInUse>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, files::SCRIPT_TYPE)], catalogues::for_televisions(language.get()))
}

/// Any site that a guest's browser has open could send requests here, also under a name of its own that
/// it has pointed at this address. Only the room's own page is answered.
fn is_from_our_page(request: &Request, address: SocketAddrV4) -> bool {
    let is = |name, wanted: String| request.headers().get(name).map(|value| *value == *wanted);
    let needs_origin = request.method() != Method::GET;
    is(header::HOST, address.to_string()) == Some(true)
        && is(header::ORIGIN, format!("http://{address}")).unwrap_or(!needs_origin)
}

async fn guard(State(address): State<SocketAddrV4>, request: Request, next: Next) -> Response {
    if !is_from_our_page(&request, address) {
        return StatusCode::FORBIDDEN.into_response();
    }
    let policy = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    let fixed = [(header::X_CONTENT_TYPE_OPTIONS, "nosniff"), (header::CACHE_CONTROL, "no-cache")];
    // A request whose body never comes must not hold its connection. A link's reply begins at once, and is not cut short.
    let reply = tokio::time::timeout(LONGEST_IDLE, next.run(request)).await;
    ([(header::CONTENT_SECURITY_POLICY, policy)], fixed, reply.map_err(|_| StatusCode::REQUEST_TIMEOUT))
        .into_response()
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::{Ipv4Addr, TcpStream};

    use super::*;

    #[tokio::test(flavor = "multi_thread")]
    async fn a_phone_gets_its_own_language_and_a_television_the_hosts() {
        let hosts = LanguageInUse::new(|| InterfaceLanguage::Dutch);
        let server =
            Server::start(SocketAddrV4::new(Ipv4Addr::LOCALHOST, 0), mpsc::channel(1).0, hosts).unwrap();
        let fetch = |page: &str, accepted: &str| {
            let headers =
                format!("Host: {}\r\nAccept-Language: {accepted}\r\nConnection: close", server.address);
            let (mut stream, mut reply) = (TcpStream::connect(server.address).unwrap(), String::new());
            write!(stream, "GET /{page}/catalogue.js HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
            stream.read_to_string(&mut reply).unwrap();
            reply
        };
        for (page, accepted, tag) in
            [("guest", "ja, de-AT;q=0.9, en;q=0.8", "de"), ("guest", "ja", "en"), ("television", "de", "nl")]
        {
            let reply = fetch(page, accepted);
            assert!(reply.contains(&format!(r#""tag":"{tag}""#)), "{page} in {accepted}");
            assert!(reply.contains("text/javascript") && reply.contains("cache-control: no-cache"));
            assert_eq!(reply.contains("vary: Accept-Language"), page == "guest");
        }
    }
}
