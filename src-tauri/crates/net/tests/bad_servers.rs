//! Each way that a server can misbehave ends in an error that names it.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread::spawn;
use std::time::Duration;

use hunch_net::{NetError, Reply, Url, Web};

const OK: &[u8] = b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n";

async fn get_from(behave: fn(&mut TcpStream) -> std::io::Result<()>) -> Result<Reply, NetError> {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = Url::parse(&format!("http://{}/start", listener.local_addr().unwrap())).unwrap();
    spawn(move || {
        for mut stream in listener.incoming().flatten().take(10) {
            let _ = stream.read(&mut [0; 2048]).and_then(|_| behave(&mut stream));
        }
    });
    let allowed = url.clone();
    Web::new(Duration::from_secs(60), move |url| *url == allowed).get(url, 100_000).await
}

fn redirect(stream: &mut TcpStream, to: &str) -> std::io::Result<()> {
    write!(stream, "HTTP/1.1 302 Found\r\nLocation: {to}\r\nConnection: close\r\n\r\n")
}

/// The clock moves only when the test moves it.
#[tokio::test(start_paused = true)]
async fn a_stall_and_a_drip_time_out() {
    for (start, drip) in [(&b""[..], &b""[..]), (OK, b"x")] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = Url::parse(&format!("http://{}/", listener.local_addr().unwrap())).unwrap();
        let request =
            tokio::spawn(async { Web::new(Duration::from_secs(2), |_| true).get(url, 100_000).await });
        let accept = move || {
            let (mut stream, _) = listener.accept()?;
            stream.read(&mut [0; 2048]).and_then(|_| stream.write_all(start)).map(|()| stream)
        };
        let mut stream = tokio::task::spawn_blocking(accept).await.unwrap().unwrap();
        for _ in 0..30 {
            let _ = stream.write_all(drip);
            tokio::time::advance(Duration::from_millis(100)).await;
            tokio::task::yield_now().await;
        }
        assert!(request.is_finished());
        assert_eq!(request.await.unwrap().unwrap_err(), NetError::TimedOut);
    }
}

#[tokio::test]
async fn a_reset_and_a_short_body_are_broken() {
    assert_eq!(get_from(|_| Ok(())).await.unwrap_err(), NetError::Broken);
    let short = get_from(|stream| stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 999\r\n\r\nhalf"));
    assert_eq!(short.await.unwrap_err(), NetError::Broken);
}

#[tokio::test]
async fn an_endless_body_is_cut_off() {
    let endless = get_from(|stream| {
        stream.write_all(OK).and_then(|()| (0..10_000).try_for_each(|_| stream.write_all(&[0; 4096])))
    });
    assert_eq!(endless.await.unwrap_err(), NetError::TooBig);
}

#[tokio::test]
async fn redirects_in_a_loop_or_to_an_address_not_allowed_are_refused() {
    assert_eq!(get_from(|stream| redirect(stream, "/start")).await.unwrap_err(), NetError::Elsewhere);
    assert_eq!(get_from(|stream| redirect(stream, "/elsewhere")).await.unwrap_err(), NetError::Elsewhere);
}

#[tokio::test]
async fn a_refusal_comes_with_its_wait() {
    let reply = get_from(|stream| {
        stream.write_all(b"HTTP/1.1 429 Slow\r\nRetry-After: 30\r\nContent-Length: 2\r\n\r\nno")
    })
    .await
    .unwrap();
    assert_eq!(
        (reply.status, reply.retry_after, &reply.body[..]),
        (429, Some(Duration::from_secs(30)), &b"no"[..])
    );
}
