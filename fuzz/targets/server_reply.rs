#![no_main]

use hunch_sources::servers::Address;
use hunch_sources::servers::subsonic::read_reply;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert!(read_reply(bytes).unwrap_or_default().iter().all(|track| !track.id.is_empty()));
    if let Ok(address) = Address::parse(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Address::parse(&address.to_string()), Ok(address));
    }
});
