//! Serves ui/ under the app's own CSP, with its commands and its updates. It exists only in tests.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Duration;

use serde_json::{Value, json};

use super::super::Hunch;
use super::super::harness::in_repository;

pub fn start(hunch: Hunch) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let hunch = hunch.clone();
            std::thread::spawn(move || serve(&hunch, &stream));
        }
    });
    address
}

fn read(path: &str) -> io::Result<Vec<u8>> {
    std::fs::read(in_repository(path))
}

fn serve(hunch: &Hunch, mut stream: &TcpStream) -> io::Result<()> {
    let mut request = BufReader::new(stream);
    let head: Vec<String> =
        request.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
    let length = head.iter().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
    let (status, body) = answer(hunch, path, request.take(length.unwrap_or(0)))?;

    let kinds =
        [(".html", "text/html"), (".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")];
    let kind = kinds
        .iter()
        .find(|(ending, _)| path.ends_with(ending))
        .map_or("application/octet-stream", |kind| kind.1);
    let config: Value = serde_json::from_slice(&read("tauri.conf.json")?)?;
    let policy =
        config["app"]["security"]["csp"].as_str().unwrap().replace("ipc: http://ipc.localhost", "'self'");
    write!(
        stream,
        "HTTP/1.1 {status} -\r\nContent-Type: {kind}\r\nContent-Security-Policy: {policy}\r\nConnection: close\r\n\r\n"
    )?;
    stream.write_all(&body)
}

fn answer(hunch: &Hunch, path: &str, body: impl Read) -> io::Result<(u16, Vec<u8>)> {
    Ok(if let Some(command) = path.strip_prefix("/invoke/") {
        match hunch.try_call(command, serde_json::from_reader(body)?) {
            Ok(reply) => (200, reply.to_string().into()),
            Err(failure) => (400, failure.to_string().into()),
        }
    } else if let Some(seen) = path.strip_prefix("/updates/").map(|seen| seen.parse().unwrap()) {
        for _ in (0..100).take_while(|_| hunch.host.updates.lock().len() == seen) {
            std::thread::sleep(Duration::from_millis(10));
        }
        (200, json!(hunch.host.updates.lock()[seen..]).to_string().into())
    } else if path == "/index.html" {
        (
            200,
            String::from_utf8_lossy(&read("ui/index.html")?)
                .replace("<title>", "<script src=\"bridge.js\"></script><title>")
                .into(),
        )
    } else {
        read(&format!("ui{path}"))
            .or_else(|_| read(&format!("tests/chromium{path}")))
            .map_or((404, Vec::new()), |file| (200, file))
    })
}
