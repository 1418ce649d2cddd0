//! The Subsonic client against a real Supysonic.

use std::sync::Mutex;
use std::time::Duration;

use hunch_harness::audio::{TRACK, encode, pitch_of, tagged_tone};
use hunch_harness::supysonic::{PASSWORD, Supysonic, USER};
use hunch_net::{Url, Web};
use hunch_sources::servers::subsonic::Subsonic;
use hunch_sources::servers::{Address, MusicServer, ServerError, SignIn, Track};

fn client(server: &Supysonic, password: &str, sign_in: SignIn) -> Subsonic {
    Subsonic::new(Address::parse(&server.address()).unwrap(), USER, password, sign_in)
}

fn titled<'a>(library: &'a [Track], title: &str) -> &'a Track {
    library.iter().find(|track| track.song.title.as_str() == title).unwrap()
}

#[tokio::test]
async fn it_signs_in_pages_through_the_library_and_lists_playlists_and_stars() {
    let music = tempfile::tempdir().unwrap();
    let tags = ["title=Jóga", "artist=Björk", "album=Homogenic", "date=1997", "genre=Pop"];
    encode(&music.path().join("a.flac"), "sine=d=3", &tags.map(|tag| ["-metadata", tag]).concat());
    encode(&music.path().join("untagged.mp3"), "sine=d=1:r=8000", &[]);
    for number in 0..520 {
        let copy = music.path().join(format!("Band - Song number {number}.mp3"));
        std::fs::copy(music.path().join("untagged.mp3"), copy).unwrap();
    }
    let mut server = Supysonic::serve(music.path());
    assert_eq!(client(&server, PASSWORD, SignIn::Token).sign_in().await, Err(ServerError::NeedsPassword));
    assert_eq!(client(&server, "wrong", SignIn::Password).sign_in().await, Err(ServerError::WrongPassword));
    let client = client(&server, PASSWORD, SignIn::Password);
    assert_eq!(client.sign_in().await, Ok(()));

    let progress = Mutex::new(Vec::new());
    let library = client.library(&|count| progress.lock().unwrap().push(count)).await.unwrap();
    assert_eq!((library.len(), progress.into_inner().unwrap()), (522, vec![500, 522]));
    assert_eq!(titled(&library, "Song number 7").song.artist, "Band");
    let joga = titled(&library, "Jóga");
    let song = &joga.song;
    assert_eq!((song.year, song.album.as_deref(), song.seconds), (Some(1997), Some("Homogenic"), Some(3)));
    assert_eq!((song.artist.as_str(), &song.genres[..]), ("Björk", &["Pop".to_owned()][..]));

    assert_eq!((client.playlists().await, client.starred().await), (Ok(Vec::new()), Ok(Vec::new())));
    let origin = Url::parse(&server.address()).unwrap().origin();
    let web = Web::new(Duration::from_secs(30), move |url| url.origin() == origin).without_proxy();
    for (method, query) in [("star", "id="), ("createPlaylist", "name=Party&songId=")] {
        web.get(server.call(method, &format!("{query}{}", joga.id)).parse().unwrap(), 10_000).await.unwrap();
    }
    let [party] = &client.playlists().await.unwrap()[..] else { panic!() };
    assert_eq!((party.name.as_str(), party.size), ("Party", 1));
    assert_eq!(
        [client.playlist(&party.id).await, client.starred().await],
        [Ok(vec![joga.clone()]), Ok(vec![joga.clone()])]
    );

    let later = self::client(&server, PASSWORD, SignIn::Password);
    server.stop();
    assert_eq!(later.sign_in().await, Err(ServerError::Asleep));
}

#[tokio::test]
async fn its_tracks_play_as_they_are_or_transcoded_and_have_covers() {
    let music = tempfile::tempdir().unwrap();
    encode(&music.path().join("Whole.flac"), TRACK, &[]);
    tagged_tone(&music.path().join("a.opus"), 440, "A", "Opus");
    tagged_tone(&music.path().join("a.wv"), 880, "A", "WavPack");
    encode(
        &music.path().join("Covered.mp3"),
        "sine=f=1000:d=4[out0];color=red:s=64x64:d=1:r=1[out1]",
        &["-map", "0", "-c:v", "png", "-disposition:v", "attached_pic"],
    );
    let server = Supysonic::serve(music.path());
    let client = client(&server, PASSWORD, SignIn::Password);
    let library = client.library(&|_| ()).await.unwrap();
    for (title, pitch) in [("Whole", 660), ("Opus", 440), ("WavPack", 880), ("Covered", 1000)] {
        let track = titled(&library, title);
        assert_eq!(pitch_of(&client.clip(&track.id, track.song.seconds).await.unwrap()), pitch, "{title}");
    }
    let cover = client.cover(titled(&library, "Covered").cover.as_ref().unwrap()).await;
    assert_eq!(cover.unwrap().hue, Some(0));
    let gone = "00000000-0000-4000-8000-000000000000";
    assert_eq!(client.clip(gone, None).await.err(), Some(ServerError::NotFound));
    assert!(client.cover(gone).await.is_none());
}
