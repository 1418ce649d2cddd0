//! What the host's screen shows so that guests can join.

use std::net::SocketAddrV4;

use qrcode::{Color, QrCode};
use serde::Serialize;
use ts_rs::TS;

use crate::room::adapters::Adapter;

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    #[serde(flatten)]
    pub joining: Joining,
    pub(crate) adapters: Vec<Adapter>,
    /// The place of the one that the room is on.
    adapter: usize,
    /// No other device can reach it.
    is_loopback: bool,
}

/// The part that a television shows too.
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Joining {
    /// As it is typed, such as 192.168.1.20:7700.
    address: String,
    code: String,
    /// The QR code's rows, with # for a dark square.
    squares: Vec<String>,
}

impl Invitation {
    pub fn new(address: SocketAddrV4, code: &str, adapters: Vec<Adapter>) -> Self {
        // What follows the # is never sent, so the code stays out of requests.
        let squares = QrCode::new(format!("http://{address}/#{code}")).map(|qr| {
            let square = |colour: &Color| colour.select('#', ' ');
            qr.to_colors().chunks(qr.width()).map(|row| row.iter().map(square).collect()).collect()
        });
        Self {
            joining: Joining {
                address: address.to_string(),
                code: code.into(),
                squares: squares.unwrap_or_default(),
            },
            adapter: adapters.iter().position(|adapter| adapter.address == *address.ip()).unwrap_or_default(),
            adapters,
            is_loopback: address.ip().is_loopback(),
        }
    }
}
