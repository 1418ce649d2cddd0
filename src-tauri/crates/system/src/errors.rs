//! Failures that come from outside Hunch's own code.

use std::io::{self, ErrorKind};
use std::panic::{AssertUnwindSafe, catch_unwind};

use hunch_messages::{Message, message};

/// The cause as a clause for the player. It has no error number, and no path that a library has added.
pub fn plain_words(error: &io::Error) -> Message {
    if let Some(own) = error.get_ref().and_then(|cause| cause.downcast_ref::<Message>()) {
        return own.clone();
    }
    match (error.kind(), error.raw_os_error()) {
        (ErrorKind::NotFound | ErrorKind::NotADirectory, _) => message!("file-missing"),
        (ErrorKind::PermissionDenied, _) => message!("file-forbidden"),
        (ErrorKind::StorageFull | ErrorKind::QuotaExceeded, _) => message!("disk-full"),
        (ErrorKind::ReadOnlyFilesystem, _) => message!("disk-read-only"),
        (ErrorKind::IsADirectory, _) => message!("file-is-folder"),
        // Anything rarer is told in the system's or the library's own words.
        (ErrorKind::Other, None) => Message::plain(error.to_string()),
        (_, Some(number)) => {
            // Not for display.
            let ending = format!(" (os error {number})");
            Message::plain(error.to_string().replace(&ending, ""))
        }
        (kind, None) => Message::plain(kind.to_string()),
    }
}

/// Runs a library on bytes from outside. Some damaged files make decoders and tag readers panic,
/// and that must cost only the one song.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_message_has_an_error_number_or_a_temporary_path() {
        for number in 1..130 {
            let words = plain_words(&io::Error::from_raw_os_error(number)).to_string();
            assert!(!words.is_empty() && !words.contains("os error"), "{words}");
        }
        let folder = tempfile::tempdir().unwrap();
        let error = tempfile::NamedTempFile::new_in(folder.path().join("missing")).unwrap_err();
        assert_eq!(plain_words(&error).to_string(), "there is no such file or folder");
    }
}
