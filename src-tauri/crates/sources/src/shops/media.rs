//! Downloads a preview or a cover, for any shop.

use hunch_net::{NetError, Url, Web};

use crate::cover::COVER_PATIENCE;

const MOST_BYTES: usize = 8 << 20;
/// The status by which a network asks for a sign-in.
const SIGN_IN_FIRST: u16 = 511;

pub enum MediaError {
    Net(NetError),
    Status(u16),
    /// The network answered in the shop's place, as a Wi-Fi's sign-in page does.
    Intercepted,
}

pub async fn download(web: &Web, url: Url) -> Result<Vec<u8>, MediaError> {
    let is_allowed = web.allows(&url);
    match web.get(url, MOST_BYTES).await {
        Err(NetError::Elsewhere) if is_allowed => Err(MediaError::Intercepted),
        Err(error) => Err(MediaError::Net(error)),
        Ok(reply) if reply.status == SIGN_IN_FIRST || reply.status == 200 && is_text(&reply.body) => {
            Err(MediaError::Intercepted)
        }
        Ok(reply) if reply.status == 200 => Ok(reply.body),
        Ok(reply) => Err(MediaError::Status(reply.status)),
    }
}

/// The bytes of a cover, if they come soon.
pub async fn cover<E>(download: Option<impl Future<Output = Result<Vec<u8>, E>>>) -> Option<Vec<u8>> {
    tokio::time::timeout(COVER_PATIENCE, download?).await.ok()?.ok()
}

/// Every kind of sound and picture has control bytes in its header, and a page has none.
fn is_text(body: &[u8]) -> bool {
    const HEADER_BYTES: usize = 256;
    !body.is_empty()
        && body.iter().take(HEADER_BYTES).all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace())
}
