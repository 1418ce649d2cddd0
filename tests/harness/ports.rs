//! Ports on loopback that no other test can take.

use std::sync::LazyLock;

use tokio::net::TcpSocket;

/// While this lives, the system gives its port to nobody who asks for any free one, and connections
/// to it are refused. On Linux, a server that is told the number can still listen there.
pub struct ReservedPort(TcpSocket);

impl ReservedPort {
    pub fn take() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_reuseaddr(true).unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        Self(socket)
    }

    pub fn number(&self) -> u16 {
        self.0.local_addr().unwrap().port()
    }
}

/// An address at which nothing listens.
pub fn nowhere() -> String {
    static PORT: LazyLock<ReservedPort> = LazyLock::new(ReservedPort::take);
    format!("http://127.0.0.1:{}", PORT.number())
}
