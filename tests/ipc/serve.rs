//! The server behind `cargo xtask serve`, which the Chromium tests use too.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use hunch_harness::app::Hunch;

fn send(address: SocketAddr, request: &str, headers: &str) -> String {
    let body = r#"{"name": "Made"}"#;
    let mut stream = TcpStream::connect(address).unwrap();
    let length = body.len();
    write!(stream, "{request} HTTP/1.1\r\n{headers}\r\nContent-Type: application/json\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn only_its_own_page_is_answered_and_only_from_the_ui_folder() {
    let hunch = Hunch::offline();
    let address = hunch.serve();
    let ours = format!("Host: {address}\r\nOrigin: http://{address}");
    for headers in
        ["Host: elsewhere.example".into(), format!("Host: {address}\r\nOrigin: http://elsewhere.example")]
    {
        assert!(send(address, "POST /invoke/create_list", &headers).starts_with("HTTP/1.1 403"));
    }
    assert!(send(address, "GET /../Cargo.toml", &ours).starts_with("HTTP/1.1 404"));
    assert!(send(address, "POST /invoke/create_list", &ours).starts_with("HTTP/1.1 200"));
    assert_eq!(hunch.get("library")["lists"][1]["name"], "Made");
    let page = send(address, "GET /", &ours);
    assert!(page.contains("script-src 'self'") && page.contains("bridge.js"));
}
