//! A server on loopback that answers as a test tells it to, and notes what it was asked.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use hunch_net::Url;
use hunch_sources::servers::subsonic::Subsonic;
use hunch_sources::servers::{Address, SignIn};
use serde_json::{Value, json};

pub const PASSWORD: &str = "sesame";

#[derive(Clone)]
pub struct Request {
    pub path: String,
    pub query: HashMap<String, String>,
    pub range: Option<Range<usize>>,
}

pub struct StandIn {
    pub address: String,
    /// Each request, with the size of its answer.
    pub seen: Arc<Mutex<Vec<(Request, usize)>>>,
}

impl StandIn {
    /// `answer` gives all that is sent, the status line included.
    pub fn new(answer: impl Fn(&Request) -> Vec<u8> + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}/music", listener.local_addr().unwrap());
        let stand_in = Self { address: address.clone(), seen: Arc::default() };
        let seen = stand_in.seen.clone();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                let url = Url::parse(&address).unwrap().join(head[0].split(' ').nth(1).unwrap()).unwrap();
                let range = head.iter().find_map(|line| line.strip_prefix("range: bytes=")?.split_once('-'));
                let request = Request {
                    path: url.path().into(),
                    query: url.query_pairs().into_owned().collect(),
                    range: range
                        .map(|(first, last)| first.parse().unwrap()..last.parse::<usize>().unwrap() + 1),
                };
                let bytes = answer(&request);
                seen.lock().unwrap().push((request, bytes.len()));
                // The client may hang up once it has enough.
                let _ = stream.write_all(&bytes);
            }
        });
        stand_in
    }

    pub fn client(&self, sign_in: SignIn) -> Subsonic {
        Subsonic::new(Address::parse(&self.address).unwrap(), "demo", PASSWORD, sign_in)
    }
}

pub fn http(status: u16, headers: &str, body: &[u8]) -> Vec<u8> {
    [format!("HTTP/1.1 {status} -\r\nConnection: close\r\n{headers}\r\n").as_bytes(), body].concat()
}

pub fn ok(mut contents: Value) -> Vec<u8> {
    contents["status"] = "ok".into();
    http(200, "", json!({"subsonic-response": contents}).to_string().as_bytes())
}

pub fn failed(code: u32, message: &str) -> Vec<u8> {
    let reply =
        json!({"subsonic-response": {"status": "failed", "error": {"code": code, "message": message}}});
    http(200, "", reply.to_string().as_bytes())
}

/// The part of a file that was asked for.
pub fn part(file: &[u8], request: &Request) -> Vec<u8> {
    let Range { start, end } = request.range.clone().unwrap();
    let end = end.min(file.len());
    http(206, &format!("Content-Range: bytes {start}-{}/{}\r\n", end - 1, file.len()), &file[start..end])
}
