//! Turns the bytes of a user's file or tag into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use hunch_messages::{Explain, Message, message};
use hunch_system::region;

/// Why a file cannot be read as text.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum NotText {
    Document,
    Binary,
}

impl Explain for NotText {
    fn message(&self) -> Message {
        match self {
            Self::Document => message!("file-is-document"),
            Self::Binary => message!("file-is-binary"),
        }
    }
}

/// Follows a byte order mark, or else chardetng's guess for someone in `country`. `None` if the bytes
/// are not in the encoding that their mark names.
pub fn decode(bytes: &[u8], country: Option<&str>) -> Option<String> {
    // chardetng says the same of valid UTF-8, but would take seconds over a large playlist.
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { guess(bytes, country) };
    let (text, _, is_malformed) = encoding.decode(bytes);
    (!is_malformed).then(|| text.into_owned())
}

fn guess(bytes: &[u8], country: Option<&str>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // chardetng takes the country as a top-level domain, and panics on capitals.
    let domain = country.map(str::to_ascii_lowercase);
    detector.guess(domain.as_deref().map(str::as_bytes), Utf8Detection::Allow)
}

/// The text of a file, with `\n` for each of its line ends.
pub fn read(file: &[u8]) -> Result<String, NotText> {
    /// How ZIP, old Office, PDF and RTF files begin.
    const DOCUMENTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"%PDF-", b"{\\rtf"];
    if DOCUMENTS.iter().any(|start| file.starts_with(start)) {
        return Err(NotText::Document);
    }
    let text = decode(file, region::country()).ok_or(NotText::Binary)?;
    // DOS ends a file with Ctrl-Z, and some programs pad one with zeros.
    let text = text.trim_end_matches(['\0', '\x1A']);
    if text.contains('\0') {
        return Err(NotText::Binary);
    }
    // Files that were joined end to end keep their byte order marks.
    Ok(text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}'], "\n").replace('\u{FEFF}', ""))
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn a_byte_order_mark_is_followed_and_any_line_end_is_taken() {
        let text = "Beyoncé – Déjà Vu\nMötley Crüe\n";
        let marked = format!("\u{FEFF}{text}");
        let forms: [Vec<u8>; 5] = [
            marked.clone().into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', "\r\n").into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for bytes in forms {
            assert_eq!(read(&bytes).as_deref(), Ok(text), "{bytes:?}");
        }
    }

    #[test]
    fn a_countrys_own_code_page_is_recognised_and_so_is_utf_8() {
        for (country, code_page, text) in [
            ("US", WINDOWS_1252, "Beyoncé – Déjà Vu"),
            ("PL", WINDOWS_1250, "Czesław Niemen - Dziwny jest ten świat"),
            ("RU", WINDOWS_1251, "Кино - Кукушка"),
            ("JP", SHIFT_JIS, "坂本九 - 上を向いて歩こう"),
            ("CN", GBK, "周杰伦 - 青花瓷"),
        ] {
            for encoding in [code_page, UTF_8] {
                assert_eq!(decode(&encoding.encode(text).0, Some(country)).as_deref(), Some(text));
            }
        }
    }

    #[test]
    fn what_is_not_text_is_named() {
        assert_eq!(read(b"PK\x03\x04sheet"), Err(NotText::Document));
        for bytes in [&b"\x89PNG\0\0\0\0\x01\x02"[..], b"a\0b\0c\0\n\0", b"\xEF\xBB\xBFab\xFF"] {
            assert_eq!(read(bytes), Err(NotText::Binary));
        }
    }
}
