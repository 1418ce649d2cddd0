//! A guest's phone, as a real socket. It answers pings as the page does, and can have a slow link.

use std::collections::VecDeque;
use std::net::TcpStream;
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::{eventually, until};

pub fn open_socket(address: &str, origin: Option<&str>) -> Result<WebSocket<TcpStream>, String> {
    let mut request = format!("ws://{address}/socket").into_client_request().unwrap();
    request.headers_mut().extend(origin.map(|origin| (http::header::ORIGIN, origin.parse().unwrap())));
    let stream = TcpStream::connect(address).map_err(|error| error.to_string())?;
    stream.set_nodelay(true).unwrap();
    tungstenite::client(request, stream).map(|(socket, _)| socket).map_err(|error| error.to_string())
}

#[derive(Default)]
struct Log {
    /// Everything but pings, each with when it arrived.
    frames: Vec<(Instant, Value)>,
    pongs: usize,
    is_closed: bool,
}

/// Dropping it drops its socket without a word.
pub struct Phone {
    outbox: mpsc::Sender<(Instant, String)>,
    log: Arc<Mutex<Log>>,
    began: Instant,
}

impl Phone {
    /// `who` stands for what the phone has stored: the same gives the same token.
    pub fn connect(address: &str, code: &str, who: &str, delay: Duration) -> Self {
        let socket = open_socket(address, Some(&format!("http://{address}"))).unwrap();
        let (outbox, to_send) = mpsc::channel();
        let phone = Self { outbox, log: Arc::default(), began: Instant::now() };
        let (log, began) = (phone.log.clone(), phone.began);
        std::thread::spawn(move || {
            carry(socket, &to_send, &log, began, delay);
            log.lock().unwrap().is_closed = true;
        });
        phone.send(json!({"kind": "hello", "code": code, "token": format!("{who:0<32}")}));
        phone
    }

    pub fn send(&self, message: Value) {
        let _ = self.outbox.send((Instant::now(), message.to_string()));
    }

    #[track_caller]
    pub fn join(self, name: &str) -> Self {
        self.send(json!({"kind": "join", "name": name}));
        self.latest(|frame| frame["kind"] == "seat");
        self
    }

    /// A move at the latest moment, which claims to have been made so many milliseconds ago.
    pub fn play(&self, action: Value, claimed_age: f64) {
        let moment = self.latest(|frame| frame["kind"] == "seat")["view"]["moment"].take();
        self.send(json!({"kind": "move", "moment": moment, "action": action, "at": clock(self.began) - claimed_age}));
    }

    #[track_caller]
    pub fn answer(&self, text: &str) {
        self.view("type");
        self.play(json!({"kind": "answer", "value": {"kind": "text", "value": text}}), 0.0);
        self.latest(|frame| frame["view"]["stage"]["kind"] != "type");
    }

    /// Waits until the latest frame is such a one.
    #[track_caller]
    pub fn latest(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(|| match self.log.lock().unwrap().frames.last() {
            Some((_, frame)) if is_wanted(frame) => Ok(frame.clone()),
            other => Err(format!("the phone shows {other:?}")),
        })
    }

    #[track_caller]
    pub fn view(&self, stage: &str) -> Value {
        self.latest(|frame| frame["view"]["stage"]["kind"] == stage)["view"].take()
    }

    pub fn frames(&self) -> Vec<(Instant, Value)> {
        self.log.lock().unwrap().frames.clone()
    }

    /// Forgets all but the latest, so that a long run does not grow.
    pub fn forget_frames(&self) {
        let frames = &mut self.log.lock().unwrap().frames;
        frames.drain(..frames.len() - 1);
    }

    /// Waits until the room has had a fair look at the link.
    pub fn synced(self) -> Self {
        self.awaits_pings(4);
        self
    }

    /// The room pings twice a second.
    pub fn awaits_pings(&self, count: usize) {
        let before = self.log.lock().unwrap().pongs;
        until("the phone has answered pings", || self.log.lock().unwrap().pongs >= before + count);
    }

    #[track_caller]
    pub fn is_hung_up_on(&self) {
        until("the room hangs up", || self.log.lock().unwrap().is_closed);
    }
}

/// In milliseconds. No phone's clock agrees with the host's.
fn clock(began: Instant) -> f64 {
    123_456.0 + 1000.0 * began.elapsed().as_secs_f64()
}

/// Every message takes `delay`, each way. This ends when the socket closes or the phone is dropped.
fn carry(
    mut socket: WebSocket<TcpStream>,
    to_send: &mpsc::Receiver<(Instant, String)>,
    log: &Mutex<Log>,
    began: Instant,
    delay: Duration,
) -> Option<()> {
    socket.get_ref().set_nonblocking(true).unwrap();
    let (mut going, mut coming) = (VecDeque::new(), VecDeque::new());
    let mut is_open = true;
    while is_open || !coming.is_empty() {
        match to_send.recv_timeout(Duration::from_millis(2)) {
            Ok(message) => going.push_back(message),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return None,
        }
        while let Some((_, text)) = going.pop_front_if(|(at, _)| at.elapsed() >= delay) {
            let _ = socket.send(Message::text(text));
        }
        match socket.read() {
            Ok(Message::Text(text)) => {
                coming.push_back((Instant::now(), serde_json::from_str::<Value>(&text).unwrap()))
            }
            Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {}
            _ => is_open = false,
        }
        while let Some((_, frame)) = coming.pop_front_if(|(at, _)| at.elapsed() >= delay) {
            let mut log = log.lock().unwrap();
            if frame["kind"] == "ping" {
                log.pongs += 1;
                let pong = json!({"kind": "pong", "sent": frame["sent"], "at": clock(began)});
                going.push_back((Instant::now(), pong.to_string()));
            } else {
                log.frames.push((Instant::now(), frame));
            }
        }
    }
    None
}
