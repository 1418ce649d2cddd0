//! Turns the locations in a playlist into paths on this machine.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// The file on this machine that a playlist's location means. Web addresses and network shares
/// mean none: even asking whether a share's file exists would contact its host.
pub fn local_path(location: &str, folder: Option<&Path>) -> Option<PathBuf> {
    let location = match location.split_once("://") {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("file") => {
            let rest = rest.strip_prefix("localhost").unwrap_or(rest);
            let has_drive = rest.as_bytes().get(2) == Some(&b':');
            let path = rest.starts_with('/').then(|| &rest[usize::from(has_drive)..])?;
            percent_decode_str(path).decode_utf8_lossy()
        }
        Some(_) => return None,
        None => location.into(),
    };
    let path = if cfg!(windows) { location.replace('/', "\\") } else { location.replace('\\', "/") };
    resolved(path.into(), folder)
}

/// The path from `folder`, unless it is empty or a network share's.
pub fn resolved(path: PathBuf, folder: Option<&Path>) -> Option<PathBuf> {
    let is_share = matches!(
        path.as_os_str().as_encoded_bytes(),
        [b'/' | b'\\', b'/' | b'\\', ..] | [b'/' | b'\\', b'?', b'?', ..]
    );
    (!path.as_os_str().is_empty() && !is_share)
        .then(|| folder.map_or(path.clone(), |folder| folder.join(&path)))
}
