//! How pages talk to the room, with ordinary requests alone, since some iPhones cannot open a WebSocket.
//!
//! A page posts to /listen once, and the reply goes on for as long as its link lasts. It posts each thing that
//! it says to /say. Both carry its token in a header, so that the token is in no address.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::response::sse::{self, Sse};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use tokio::sync::mpsc;
use tokio::time::Instant;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::ReceiverStream;

use crate::room::link::{self, Event, Wire};
use crate::room::messages::FromPhone;

const TOKEN_HEADER: &str = "x-token";
/// A shorter token could be guessed.
const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 32..=64;
/// For one token, over however many connections.
const MOST_REQUESTS_A_SECOND: usize = 40;
const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Wires {
    events: mpsc::Sender<Event>,
    by_token: Arc<Mutex<HashMap<String, Client>>>,
}

/// The holder of a token.
struct Client {
    /// Sends to its latest link. Dropping it closes that link.
    link: Option<mpsc::Sender<FromPhone>>,
    /// For the rate limit: when the current second began, and how many requests have come in it.
    second: Instant,
    requests: usize,
}

type Body = Result<Bytes, BytesRejection>;

impl Wires {
    pub fn new(events: mpsc::Sender<Event>) -> Self {
        Self { events, by_token: Arc::default() }
    }
}

impl Client {
    fn new() -> Self {
        Self { link: None, second: Instant::now(), requests: 0 }
    }

    /// Reads a request. One that is over the rate limit, too large or malformed ends the link.
    fn read<T: DeserializeOwned>(&mut self, body: Body) -> Result<T, StatusCode> {
        if self.second.elapsed() >= SECOND {
            (self.second, self.requests) = (Instant::now(), 0);
        }
        self.requests += 1;
        let message = match body.ok().and_then(|body| serde_json::from_slice(&body).ok()) {
            _ if self.requests > MOST_REQUESTS_A_SECOND => Err(StatusCode::TOO_MANY_REQUESTS),
            message => message.ok_or(StatusCode::BAD_REQUEST),
        };
        message.inspect_err(|_| self.link = None)
    }

    fn is_worth_keeping(&self) -> bool {
        self.second.elapsed() < SECOND || self.link.as_ref().is_some_and(|link| !link.is_closed())
    }
}

fn token_in(headers: &HeaderMap) -> Result<&str, StatusCode> {
    let token = headers.get(TOKEN_HEADER).and_then(|token| token.to_str().ok());
    token.filter(|token| TOKEN_LENGTHS.contains(&token.len())).ok_or(StatusCode::FORBIDDEN)
}

pub async fn listen(
    State(wires): State<Wires>,
    Extension(from): Extension<IpAddr>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, StatusCode> {
    let token = token_in(&headers)?.to_owned();
    let mut by_token = wires.by_token.lock();
    by_token.retain(|_, client| client.is_worth_keeping());
    let client = by_token.entry(token.clone()).or_insert_with(Client::new);
    let hello = client.read(body)?;
    let ((to_page, sent), (said, from_page)) = (mpsc::channel(1), mpsc::channel(MOST_REQUESTS_A_SECOND));
    // Keep an older link open for a second, so that the room can tell its page that it has been replaced.
    let older = client.link.replace(said);
    let events = wires.events.clone();
    tokio::spawn(async move {
        let link = link::run(Wire { to_page, from_page }, hello, token, from, events);
        tokio::join!(link, async { drop((tokio::time::sleep(SECOND).await, older)) })
    });
    let event =
        |message| Ok::<_, Infallible>(sse::Event::default().data(serde_json::json!(message).to_string()));
    Ok(Sse::new(ReceiverStream::new(sent).map(event)))
}

pub async fn say(
    State(wires): State<Wires>,
    headers: HeaderMap,
    body: Body,
) -> Result<StatusCode, StatusCode> {
    let mut by_token = wires.by_token.lock();
    let client = by_token.get_mut(token_in(&headers)?).ok_or(StatusCode::GONE)?;
    let message = client.read(body)?;
    let passed_on = client.link.as_ref().and_then(|link| link.try_send(message).ok());
    passed_on.map(|()| StatusCode::NO_CONTENT).ok_or(StatusCode::GONE)
}
