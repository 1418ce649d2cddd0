//! A guest's phone or a television, over real connections. It answers pings as the page does, and can have a slow link.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use hunch_messages::in_english;
use serde_json::{Value, json};

use super::{eventually, until};

/// One connection to a room, which is kept open between requests as a browser's is.
pub struct Connection {
    stream: BufReader<TcpStream>,
    /// The headers that each request has.
    headers: String,
}

impl Connection {
    pub fn open(address: &str, origin: Option<&str>, who: &str) -> Option<Self> {
        let stream = TcpStream::connect(address).ok()?;
        stream.set_nodelay(true).unwrap();
        let who = who.escape_default().to_string();
        let origin = origin.map(|origin| format!("Origin: {origin}\r\n")).unwrap_or_default();
        Some(Self {
            stream: BufReader::new(stream),
            headers: format!("Host: {address}\r\n{origin}X-Token: {who:0<32}"),
        })
    }

    /// Gives the reply's status, and leaves its body to be read.
    pub fn post(&mut self, path: &str, body: &str) -> Option<u16> {
        let request = format!(
            "POST {path} HTTP/1.1\r\n{}\r\nContent-Length: {}\r\n\r\n{body}",
            self.headers,
            body.len()
        );
        self.stream.get_mut().write_all(request.as_bytes()).ok()?;
        let head: Vec<String> =
            (&mut self.stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        head.first()?.split(' ').nth(1)?.parse().ok()
    }
}

#[derive(Default)]
struct Log {
    /// Everything but pings, each with when it arrived.
    frames: Vec<(Instant, Value)>,
    pongs: usize,
    is_closed: bool,
}

/// Dropping it drops its connections without a word.
pub struct Phone {
    outbox: mpsc::Sender<(Instant, String)>,
    log: Arc<Mutex<Log>>,
    began: Instant,
}

impl Phone {
    /// `who` stands for what the phone has stored: the same gives the same token.
    pub fn connect(address: &str, code: &str, who: &str, delay: Duration) -> Self {
        Self::greeting(address, json!({"kind": "guest", "code": code}), who, delay)
    }

    pub fn television(address: &str, who: &str) -> Self {
        Self::greeting(address, json!({"kind": "television"}), who, Duration::ZERO)
    }

    fn greeting(address: &str, hello: Value, who: &str, delay: Duration) -> Self {
        let [mut listening, saying] =
            [(); 2].map(|()| Connection::open(address, Some(&format!("http://{address}")), who).unwrap());
        assert_eq!(listening.post("/listen", &hello.to_string()), Some(200));
        let ((outbox, to_send), (heard, to_hear)) = (mpsc::channel(), mpsc::channel());
        let phone = Self { outbox, log: Arc::default(), began: Instant::now() };
        let (log, began) = (phone.log.clone(), phone.began);
        let stream = listening.stream.get_ref().try_clone().unwrap();
        std::thread::spawn(move || {
            // The reply ends with a chunk of no length.
            let lines = listening.stream.lines().map_while(Result::ok).take_while(|line| line != "0");
            let frames = lines.filter_map(|line| serde_json::from_str(line.strip_prefix("data: ")?).ok());
            frames.for_each(|frame| drop(heard.send((Instant::now(), in_english(frame)))));
        });
        std::thread::spawn(move || {
            carry(saying, &to_send, &to_hear, &log, began, delay);
            let _ = stream.shutdown(Shutdown::Both);
            log.lock().unwrap().is_closed = true;
        });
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

/// Every message takes `delay`, each way. This ends when the room hangs up or the phone is dropped.
fn carry(
    mut saying: Connection,
    to_send: &mpsc::Receiver<(Instant, String)>,
    to_hear: &mpsc::Receiver<(Instant, Value)>,
    log: &Mutex<Log>,
    began: Instant,
    delay: Duration,
) -> Option<()> {
    let (mut going, mut coming) = (VecDeque::new(), VecDeque::new());
    let mut is_open = true;
    while is_open || !coming.is_empty() {
        match to_send.recv_timeout(Duration::from_millis(2)) {
            Ok(message) => going.push_back(message),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return None,
        }
        while let Some((_, text)) = going.pop_front_if(|(at, _)| at.elapsed() >= delay) {
            saying.post("/say", &text);
        }
        match to_hear.try_recv() {
            Ok(frame) => coming.push_back(frame),
            Err(mpsc::TryRecvError::Empty) => {}
            Err(mpsc::TryRecvError::Disconnected) => is_open = false,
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
