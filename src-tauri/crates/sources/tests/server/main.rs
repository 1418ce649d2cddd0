//! The Subsonic client, against stand-ins that behave as various servers do.

#[path = "../../../../../tests/harness/audio.rs"]
#[allow(dead_code)]
mod audio;
mod stand_in;

use audio::{TRACK, pitch_of};
use hunch_net::NetError;
use hunch_sources::servers::{MusicServer, ServerError, SignIn};
use md5::{Digest, Md5};
use serde_json::json;
use stand_in::{PASSWORD, Request, StandIn, failed, http, ok, part};

/// Seven songs, three to a page.
fn page(request: &Request) -> Vec<u8> {
    let offset: usize = request.query["songOffset"].parse().unwrap();
    let songs = (offset..7).take(3).map(|id| json!({"id": id, "title": format!("Song {id}"), "artist": "A"}));
    ok(json!({"searchResult3": {"song": songs.collect::<Vec<_>>()}}))
}

#[tokio::test]
async fn a_token_proves_the_password_without_sending_it() {
    let server = StandIn::new(|_| ok(json!({})));
    let client = server.client(SignIn::Token);
    assert_eq!((client.sign_in().await, client.sign_in().await), (Ok(()), Ok(())));
    let seen = server.seen.lock().unwrap();
    for (Request { path, query, .. }, _) in seen.iter() {
        let token = Md5::digest(format!("{PASSWORD}{}", query["s"]));
        assert_eq!(query["t"], token.iter().map(|byte| format!("{byte:02x}")).collect::<String>());
        assert_eq!((path.as_str(), query.get("p")), ("/music/rest/ping.view", None));
    }
    assert_ne!(seen[0].0.query["s"], seen[1].0.query["s"]);
}

#[tokio::test]
async fn each_failure_to_sign_in_is_named_and_tells_no_secret() {
    for (answer, expected) in [
        (failed(40, PASSWORD), ServerError::WrongPassword),
        (failed(41, PASSWORD), ServerError::NeedsPassword),
        (failed(44, PASSWORD), ServerError::NeedsApiKey),
        (
            http(200, "", br#"{"subsonic-response": {"type": "Nextcloud Music", "error": {"code": 40}}}"#),
            ServerError::NeedsApiKey,
        ),
        (failed(0, PASSWORD), ServerError::Refused(0)),
        (http(200, "", b"<html>"), ServerError::NotSubsonic),
        (http(404, "", b""), ServerError::NotSubsonic),
        (http(502, "", PASSWORD.as_bytes()), ServerError::Status(502)),
    ] {
        let server = StandIn::new(move |_| answer.clone());
        let client = server.client(SignIn::Token);
        let error = client.sign_in().await.unwrap_err();
        assert!(!format!("{error} {error:?} {client:?}").contains(PASSWORD));
        assert_eq!((error, server.seen.lock().unwrap().len()), (expected, 1));
    }
}

#[tokio::test]
async fn a_redirect_to_another_origin_is_not_followed() {
    let other = StandIn::new(|_| ok(json!({})));
    let location = format!("Location: {}\r\n", other.address);
    let client = StandIn::new(move |_| http(302, &location, b"")).client(SignIn::Password);
    let elsewhere = Some(ServerError::Net(NetError::Elsewhere));
    assert_eq!(
        [client.sign_in().await.err(), client.clip("1", None).await.err()],
        [elsewhere.clone(), elsewhere]
    );
    assert!(client.cover("1").await.is_none() && other.seen.lock().unwrap().is_empty());
}

#[tokio::test]
async fn short_pages_are_followed_to_the_end_and_a_failed_one_gives_no_songs() {
    let library = StandIn::new(page).client(SignIn::Token).library(&|_| ()).await.unwrap();
    assert_eq!(library.iter().map(|track| track.id.as_str()).collect::<String>(), "0123456");
    for (failure, expected) in [
        (http(500, "", b""), ServerError::Status(500)),
        (http(200, "", br#"{"subsonic-response": {"sta"#), ServerError::Net(NetError::Broken)),
        (http(200, "Content-Length: 900\r\n", b"{"), ServerError::Net(NetError::Broken)),
    ] {
        let server =
            StandIn::new(
                move |request| {
                    if request.query["songOffset"] == "0" { page(request) } else { failure.clone() }
                },
            );
        assert_eq!(server.client(SignIn::Token).library(&|_| ()).await, Err(expected));
    }
}

#[tokio::test]
async fn a_server_that_finds_nothing_for_an_empty_search_is_read_by_albums() {
    let server = StandIn::new(|request| match request.path.rsplit('/').next().unwrap() {
        // It ignores the offset, too.
        "getAlbumList2.view" => ok(json!({"albumList2": {"album": {"id": 4}}})),
        "getAlbum.view" => ok(json!({"album": {"song": [
            {"id": 1, "title": "Track 01", "artist": "[Unknown Artist]", "path": "Toto/IV/01 Rosanna.mp3"},
            {"id": 2, "title": "A film", "isVideo": true},
        ]}})),
        _ => ok(json!({"searchResult3": {}})),
    });
    let library = server.client(SignIn::Token).library(&|_| ()).await.unwrap();
    let names: Vec<_> =
        library.iter().map(|track| (track.song.artist.as_str(), track.song.title.as_str())).collect();
    assert_eq!(names, [("Toto", "Rosanna")]);
}

#[tokio::test]
async fn a_round_fetches_a_small_part_of_a_track_from_past_its_intro() {
    for name in ["a.mp3", "a.m4a", "a.flac", "a.opus", "a.webm", "a.wav"] {
        let rate = if name.ends_with("flac") || name.ends_with("wav") { &[][..] } else { &["-b:a", "128k"] };
        let file = audio::encoded(name, TRACK, rate);
        let size = file.len();
        let server = StandIn::new(move |request| part(&file, request));
        let clip = server.client(SignIn::Token).clip("1", None).await.unwrap();
        let fetched: usize = server.seen.lock().unwrap().iter().map(|(_, sent)| sent).sum();
        assert_eq!((pitch_of(&clip), clip.duration().as_secs()), (660, 30), "{name}");
        assert!(fetched < size / 2, "{name}: {fetched} of {size} bytes");
    }
}

#[tokio::test]
async fn a_server_without_ranges_is_asked_once_and_a_broken_download_is_an_error() {
    let file = audio::encoded("a.flac", TRACK, &[]);
    let (whole, length) = (file.clone(), format!("Content-Length: {}\r\n", file.len()));
    let server = StandIn::new(move |_| http(200, &length, &whole));
    assert_eq!(pitch_of(&server.client(SignIn::Token).clip("1", None).await.unwrap()), 660);
    assert_eq!(server.seen.lock().unwrap().len(), 1);

    let is_first = |request: &Request| request.range.as_ref().unwrap().start == 0;
    let failing = StandIn::new(
        move |request| if is_first(request) { part(&file, request) } else { http(503, "", b"") },
    );
    assert_eq!(failing.client(SignIn::Token).clip("1", None).await.err(), Some(ServerError::Status(503)));
}

#[tokio::test]
async fn a_transcode_starts_past_the_intro_and_without_one_the_true_reason_is_given() {
    let dolby = audio::encoded("a.m4a", "sine=d=5", &["-c:a", "ac3", "-f", "mp4"]);
    let (original, transcoded) = (dolby.clone(), audio::encoded("a.mp3", "sine=f=880:d=50", &[]));
    let server = StandIn::new(move |request| match request.query.get("timeOffset").map(String::as_str) {
        // gonic would send the original if it were given a bit rate.
        Some("80") if !request.query.contains_key("maxBitRate") => http(200, "", &transcoded),
        _ => part(&original, request),
    });
    assert_eq!(pitch_of(&server.client(SignIn::Token).clip("1", Some(240)).await.unwrap()), 880);

    let without = StandIn::new(move |request| match request.query["format"].as_str() {
        "raw" => part(&dolby, request),
        _ => failed(0, "no transcoder"),
    });
    let error = without.client(SignIn::Token).clip("1", Some(240)).await.err().unwrap();
    assert!(error.to_string().contains("AC-3"), "{error}");
}

#[test]
fn a_round_that_is_dropped_frees_its_decoder() {
    let file = audio::encoded("a.wav", "sine=d=20", &[]);
    let (reached, stalled) = std::sync::mpsc::channel();
    let (_keep_stalling, stall) = std::sync::mpsc::channel::<()>();
    let server = StandIn::new(move |request| {
        if request.range.as_ref().unwrap().start > 0 {
            reached.send(()).unwrap();
            stall.recv().unwrap_err();
        }
        part(&file, request)
    });
    // With one thread for blocking work, the second job runs only once the decoder has ended.
    let runtime =
        tokio::runtime::Builder::new_multi_thread().max_blocking_threads(1).enable_all().build().unwrap();
    let client = server.client(SignIn::Token);
    let round = runtime.spawn(async move {
        (
            client.clip("1", None).await.is_ok(),
            client.library(&|_| ()).await.is_ok(),
            client.cover("1").await.is_some(),
        )
    });
    stalled.recv().unwrap();
    round.abort();
    assert!(runtime.block_on(round).unwrap_err().is_cancelled());
    let next = runtime.spawn_blocking(|| ());
    assert!(
        runtime
            .block_on(async { tokio::time::timeout(std::time::Duration::from_secs(60), next).await })
            .is_ok()
    );
}

#[tokio::test]
async fn a_round_downloads_so_that_no_play_is_counted_and_without_that_right_streams_once() {
    let file = audio::encoded("a.mp3", TRACK, &[]);
    for may_download in [true, false] {
        let file = file.clone();
        let server = StandIn::new(move |request| match request.path.ends_with("download.view") {
            true if may_download => part(&file, request),
            true => failed(50, "no right"),
            false => http(200, &format!("Content-Length: {}\r\n", file.len()), &file),
        });
        assert_eq!(pitch_of(&server.client(SignIn::Token).clip("1", None).await.unwrap()), 660);
        let streams = server
            .seen
            .lock()
            .unwrap()
            .iter()
            .filter(|(request, _)| request.path.ends_with("stream.view"))
            .count();
        assert_eq!(streams, usize::from(!may_download));
    }
}

#[tokio::test]
async fn a_deleted_song_is_told_from_an_outage_by_a_ping() {
    for refusal in [failed(0, "not found"), http(404, "", b"")] {
        for (ping, expected) in
            [(ok(json!({})), ServerError::NotFound), (http(502, "", b""), ServerError::Status(502))]
        {
            let refusal = refusal.clone();
            let server = StandIn::new(move |request| {
                if request.path.ends_with("ping.view") { ping.clone() } else { refusal.clone() }
            });
            assert_eq!(server.client(SignIn::Token).clip("1", None).await.err(), Some(expected));
        }
    }
}
