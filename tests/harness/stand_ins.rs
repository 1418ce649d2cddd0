//! Loopback stand-ins for iTunes, Deezer and the NYT.

use std::sync::LazyLock;

use serde_json::{Value, json};
use wiremock::matchers::{path, path_regex};
use wiremock::{Mock, MockServer, Request, Respond, ResponseTemplate};

use super::{audio, block_on};

/// Artist, title and pitch. No two titles have as many letters.
pub const SONGS: [(&str, &str, u32); 5] = [
    ("Madonna", "Vogue", 400),
    ("Madonna", "Like a Prayer", 600),
    ("Madonna", "4 Minutes (feat. Justin Timberlake)", 800),
    ("Elton John", "Circle of Life", 1000),
    ("The Rolling Stones", "(I Can't Get No) Satisfaction", 1200),
];

pub fn title_at(pitch: u32) -> Option<&'static str> {
    SONGS.iter().find(|song| song.2.abs_diff(pitch) < 25).map(|song| song.1)
}

pub fn preview(song: usize) -> Vec<u8> {
    static PREVIEWS: LazyLock<[Vec<u8>; 5]> = LazyLock::new(|| {
        SONGS.map(|(_, _, pitch)| {
            audio::encoded(
                "a.m4a",
                &format!("sine=f={pitch}:d=30:r=44100"),
                &["-ac", "2", "-aac_coder", "fast", "-movflags", "+faststart"],
            )
        })
    });
    PREVIEWS[song].clone()
}

/// The one of [`SONGS`] whose sound the stand-ins give to a song of a pack.
pub fn sound_of(title: &str) -> usize {
    title.len() % SONGS.len()
}

struct Take {
    id: usize,
    artist: String,
    title: String,
    preview: String,
}

fn takes_of(pack: &str) -> Vec<Take> {
    let songs = hunch_sources::packs::named(pack).unwrap().songs();
    let takes = songs.iter().map(|listed| &listed.song).flat_map(|song| {
        let title = song.title.as_str();
        [(format!("{title} (Live)"), "/live".into()), (title.into(), format!("/preview/{}", sound_of(title)))]
            .map(|(title, preview)| (song.artist.clone(), title, preview))
    });
    takes.zip(1000..).map(|((artist, title, preview), id)| Take { id, artist, title, preview }).collect()
}

fn parameter(request: &Request, name: &str) -> Option<String> {
    request.url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.to_lowercase())
}

fn has_words(term: &str, artist: &Value, title: &Value) -> bool {
    let names = format!("{artist} {title}").to_lowercase();
    term.split(' ').all(|word| names.contains(word))
}

pub struct Server(MockServer);

impl Server {
    pub fn empty() -> Self {
        Self(block_on(MockServer::builder().start()))
    }

    /// Finds the songs that have every word of the term, and has all of them in each chart.
    pub fn itunes() -> Self {
        let server = Self::with_media();
        server.sell_as_itunes((0..SONGS.len()).map(|song| server.row(song)).collect());
        server
    }

    /// Has every song of a pack. Ahead of each comes a live take, whose preview is `/live`.
    pub fn itunes_with_pack(pack: &str) -> Self {
        let server = Self::with_media();
        let row = |take: Take| {
            let mut row = server.row(0);
            (row["trackId"], row["artistName"], row["trackName"]) =
                (json!(take.id), json!(take.artist), json!(take.title));
            (row["collectionName"], row["previewUrl"]) =
                (json!("An Album"), json!(server.url() + &take.preview));
            row
        };
        server.sell_as_itunes(takes_of(pack).into_iter().map(row).collect());
        server
    }

    /// As [`Self::itunes_with_pack`]. Its playlist 7 is the pack's first three songs, on two pages.
    pub fn deezer_with_pack(pack: &str) -> Self {
        let server = Self::with_media();
        let row = |take: Take| {
            json!({
                "id": take.id, "title": take.title, "artist": {"name": take.artist}, "duration": 200, "explicit_lyrics": false,
                "preview": server.url() + &take.preview, "album": {"title": "An Album", "cover_big": server.url() + "/cover"},
            })
        };
        let rows: Vec<Value> = takes_of(pack).into_iter().map(row).collect();
        let reply = |body: Value| ResponseTemplate::new(200).set_body_json(body);
        server.on("^/playlist/7$", reply(json!({"nb_tracks": 3, "tracks": {"data": [rows[1], rows[3]]}})));
        server.on("^/playlist/7/tracks$", reply(json!({"data": [rows[5]]})));
        server.on(".", move |request: &Request| match parameter(request, "q") {
            Some(term) => {
                let found = rows.iter().filter(|row| has_words(&term, &row["artist"]["name"], &row["title"]));
                reply(json!({"data": found.collect::<Vec<_>>()}))
            }
            None => {
                let track = rows.iter().find(|row| request.url.path() == format!("/track/{}", row["id"]));
                reply(track.cloned().unwrap_or(json!({"error": {"code": 800}})))
            }
        });
        server
    }

    fn with_media() -> Self {
        static COVER: LazyLock<Vec<u8>> =
            LazyLock::new(|| audio::encoded("a.jpg", "gradients=s=300x300:seed=3:n=4", &["-frames:v", "1"]));
        // Encoded now, since the app would not wait for it in the middle of a request.
        preview(0);
        let server = Self::empty();
        server.on("^/cover", ResponseTemplate::new(200).set_body_bytes(COVER.clone()));
        server.on("^/preview/", |request: &Request| {
            ResponseTemplate::new(200).set_body_bytes(preview(request.url.path()[9..].parse().unwrap()))
        });
        server
    }

    fn sell_as_itunes(&self, rows: Vec<Value>) {
        let entry = |row: &Value| {
            json!({
                "id": {"attributes": {"im:id": row["trackId"].to_string()}},
                "im:name": {"label": row["trackName"]}, "im:artist": {"label": row["artistName"]},
                "link": {"attributes": {"rel": "enclosure", "href": row["previewUrl"]}},
            })
        };
        let chart = json!({"feed": {"entry": rows.iter().map(entry).collect::<Vec<_>>()}});
        self.on("^/../rss/topsongs/", ResponseTemplate::new(200).set_body_json(chart));
        self.on("^/(search|lookup)$", move |request: &Request| {
            let (term, ids) = (parameter(request, "term"), parameter(request, "id").unwrap_or_default());
            let matches = |row: &&Value| match &term {
                Some(term) => has_words(term, &row["artistName"], &row["trackName"]),
                None => ids.split(',').any(|id| id.parse::<u64>().ok() == row["trackId"].as_u64()),
            };
            results(rows.iter().filter(matches).cloned().collect())
        });
    }

    /// A Subsonic server that takes tokens. Its library is [`SONGS`], and its playlist is the first two.
    pub fn subsonic() -> Self {
        preview(0);
        let server = Self::empty();
        server.on("^/rest/", |request: &Request| {
            let songs = |count| {
                (0..count)
                    .map(|at: usize| json!({"id": at, "artist": SONGS[at].0, "title": SONGS[at].1}))
                    .collect::<Vec<_>>()
            };
            let number = |name| parameter(request, name).map_or(0, |text| text.parse().unwrap_or(0));
            subsonic_reply(match &request.url.path()[6..] {
                "download.view" | "stream.view" => {
                    return ResponseTemplate::new(200).set_body_bytes(preview(number("id")));
                }
                "getPlaylists.view" => {
                    json!({"playlists": {"playlist": [{"id": "p", "name": "Road trip", "songCount": 2}]}})
                }
                "getSong.view" => json!({"song": songs(SONGS.len()).get(number("id"))}),
                "getPlaylist.view" => json!({"playlist": {"entry": songs(2)}}),
                "search3.view" if number("songOffset") == 0 => {
                    json!({"searchResult3": {"song": songs(SONGS.len())}})
                }
                _ => json!({}),
            })
        });
        server
    }

    /// Every day's answer is "guano".
    pub fn nyt() -> Self {
        let server = Self::empty();
        server.on("^/svc/wordle/v2/", |request: &Request| {
            ResponseTemplate::new(200).set_body_json(
                json!({"id": 7, "solution": "guano", "print_date": request.url.path()[15..25]}),
            )
        });
        server
    }

    pub fn url(&self) -> String {
        self.0.uri()
    }

    pub fn row(&self, song: usize) -> Value {
        json!({
            "kind": "song", "trackId": 100 + song, "artistName": SONGS[song].0, "trackName": SONGS[song].1, "trackTimeMillis": 200_000,
            "previewUrl": format!("{}/preview/{song}", self.url()), "artworkUrl100": format!("{}/cover", self.url()),
            "trackViewUrl": format!("https://music.apple.com/us/song/{song}"),
        })
    }

    pub fn on(&self, pattern: &str, reply: impl Respond + 'static) {
        block_on(Mock::given(path_regex(pattern)).respond_with(reply).mount(&self.0));
    }

    /// Answers the next `times` requests for a path this way instead.
    pub fn instead(&self, wanted: &str, times: u64, reply: impl Respond + 'static) {
        block_on(
            Mock::given(path(wanted))
                .respond_with(reply)
                .up_to_n_times(times)
                .with_priority(1)
                .mount(&self.0),
        );
    }

    /// Each request's path and query.
    pub fn requests(&self) -> Vec<String> {
        let asked = block_on(self.0.received_requests()).unwrap();
        asked
            .iter()
            .map(|request| format!("{}?{}", request.url.path(), request.url.query().unwrap_or_default()))
            .collect()
    }
}

/// As Apple serves them: JSON called JavaScript, after three blank lines.
pub fn results(rows: Vec<Value>) -> ResponseTemplate {
    ResponseTemplate::new(200).set_body_raw(
        format!("\n\n\n{}", json!({"resultCount": rows.len(), "results": rows})),
        "text/javascript",
    )
}

pub fn subsonic_reply(mut contents: Value) -> ResponseTemplate {
    contents["status"] = json!(if contents["error"].is_null() { "ok" } else { "failed" });
    ResponseTemplate::new(200).set_body_json(json!({"subsonic-response": contents}))
}

pub fn throttled(seconds: u32) -> ResponseTemplate {
    ResponseTemplate::new(429)
        .insert_header("Retry-After", seconds.to_string())
        .set_body_string("Rate limit has been exceeded")
}
