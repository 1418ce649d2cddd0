#![no_main]
//! Packets for the Opus decoder. They are wrapped in WebM here, because Ogg's checksums would stop
//! nearly every mutation before it reached the decoder.

use hunch_audio::Clip;

/// An element of WebM, with its size in four bytes.
fn element(id: &[u8], body: &[u8]) -> Vec<u8> {
    [id, &(body.len() as u32 | 1 << 28).to_be_bytes(), body].concat()
}

fn webm(channels: u8, packets: &[&[u8]]) -> Vec<u8> {
    let header = [b"OpusHead\x01", &[channels][..], b"\0\0\x80\xBB\0\0\0\0\0"].concat();
    let sound = [element(b"\xB5", &48_000_f32.to_be_bytes()), element(b"\x9F", &[channels])].concat();
    let track = [
        element(b"\xD7", &[1]),
        element(b"\x73\xC5", &[1]),
        element(b"\x83", &[2]),
        element(b"\x86", b"A_OPUS"),
        element(b"\x63\xA2", &header),
        element(b"\xE1", &sound),
    ];
    let info = [element(b"\x4D\x80", b"Hunch"), element(b"\x57\x41", b"Hunch")].concat();
    let blocks = packets.iter().flat_map(|packet| element(b"\xA3", &[b"\x81\0\0\x80", *packet].concat()));
    let segment = [
        element(b"\x15\x49\xA9\x66", &info),
        element(b"\x16\x54\xAE\x6B", &element(b"\xAE", &track.concat())),
        element(b"\x1F\x43\xB6\x75", &element(b"\xE7", &[0]).into_iter().chain(blocks).collect::<Vec<_>>()),
    ];
    [
        element(b"\x1A\x45\xDF\xA3", &element(b"\x42\x82", b"webm")),
        element(b"\x18\x53\x80\x67", &segment.concat()),
    ]
    .concat()
}

/// Without this, a mistake in the wrapping would leave the decoder unreached and the run green.
fn check_the_wrapping() {
    let noise: Vec<u8> =
        b"\xFC".iter().copied().chain((1..80_u8).map(|step| step.wrapping_mul(73))).collect();
    assert!(Clip::from_bytes(webm(2, &[&noise[..]; 50])).is_ok());
    // libFuzzer's panic hook aborts even on the decoders' panics, which the app contains.
    std::panic::set_hook(Box::new(|_| {}));
}

libfuzzer_sys::fuzz_target!(init: check_the_wrapping(), |bytes: &[u8]| {
    const MOST_PACKETS: usize = 30;
    let Some((&[channels, length], rest)) = bytes.split_first_chunk() else { return };
    let packets: Vec<&[u8]> = rest.chunks(usize::from(length) + 1).take(MOST_PACKETS).collect();
    if let Ok(clip) = Clip::from_bytes(webm(1 + channels % 2, &packets)) {
        assert!(clip.frames().as_flattened().iter().all(|sample| sample.unsigned_abs() < 29_000));
    }
});
