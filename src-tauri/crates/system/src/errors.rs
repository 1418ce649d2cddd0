//! Failures that come from outside Hunch's own code.

use std::io::{self, ErrorKind};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The cause as a clause for the player. It has no error number, and no path that a library has added.
pub fn plain_words(error: &io::Error) -> String {
    match (error.kind(), error.raw_os_error()) {
        (ErrorKind::NotFound | ErrorKind::NotADirectory, _) => "there is no such file or folder".into(),
        (ErrorKind::PermissionDenied, _) => "Hunch does not have permission".into(),
        (ErrorKind::StorageFull | ErrorKind::QuotaExceeded, _) => "the disk is full".into(),
        (ErrorKind::ReadOnlyFilesystem, _) => "the disk is read-only".into(),
        (ErrorKind::IsADirectory, _) => "it is a folder".into(),
        // Hunch gives its own messages this kind.
        (ErrorKind::Other, None) => error.to_string(),
        (_, Some(number)) => error.to_string().replace(&format!(" (os error {number})"), ""),
        (kind, None) => kind.to_string(),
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
            let words = plain_words(&io::Error::from_raw_os_error(number));
            assert!(!words.is_empty() && !words.contains("os error"), "{words}");
        }
        let folder = tempfile::tempdir().unwrap();
        let error = tempfile::NamedTempFile::new_in(folder.path().join("missing")).unwrap_err();
        assert_eq!(plain_words(&error), "there is no such file or folder");
    }
}
