//! Loopback stand-ins for iTunes and the NYT.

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

pub struct Server(MockServer);

impl Server {
    pub fn new() -> Self {
        Self(block_on(MockServer::builder().start()))
    }

    /// Finds the songs that have every word of the term, and has all of them in each chart.
    pub fn itunes() -> Self {
        static COVER: LazyLock<Vec<u8>> =
            LazyLock::new(|| audio::encoded("a.jpg", "gradients=s=300x300:seed=3:n=4", &["-frames:v", "1"]));
        // Encoded now, since the app would not wait for it in the middle of a request.
        preview(0);
        let server = Self::new();
        let rows: Vec<Value> = (0..SONGS.len()).map(|song| server.row(song)).collect();
        let entries: Vec<Value> = (rows.iter())
            .map(|row| {
                let link = json!({"attributes": {"rel": "enclosure", "href": row["previewUrl"]}});
                json!({"im:name": {"label": row["trackName"]}, "im:artist": {"label": row["artistName"]}, "link": link})
            })
            .collect();
        server.on(
            "^/../rss/topsongs/",
            ResponseTemplate::new(200).set_body_json(json!({"feed": {"entry": entries}})),
        );
        server.on("^/cover", ResponseTemplate::new(200).set_body_bytes(COVER.clone()));
        server.on("^/preview/", |request: &Request| {
            ResponseTemplate::new(200).set_body_bytes(preview(request.url.path()[9..].parse().unwrap()))
        });
        server.on("^/(search|lookup)$", move |request: &Request| {
            let asked = |name| {
                request.url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.to_lowercase())
            };
            let matches = |row: &&Value| match asked("term") {
                Some(term) => term.split(' ').all(|word| {
                    format!("{} {}", row["artistName"], row["trackName"]).to_lowercase().contains(word)
                }),
                None => asked("id") == Some(row["trackId"].to_string()),
            };
            results(rows.iter().filter(matches).cloned().collect())
        });
        server
    }

    /// Every day's answer is "guano".
    pub fn nyt() -> Self {
        let server = Self::new();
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

pub fn throttled(seconds: u32) -> ResponseTemplate {
    ResponseTemplate::new(429)
        .insert_header("Retry-After", seconds.to_string())
        .set_body_string("Rate limit has been exceeded")
}
