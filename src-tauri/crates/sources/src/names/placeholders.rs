//! The words that rippers and players write where they know no name.
//! Not for display: they are looked for in tags.

use std::sync::LazyLock;

use regex::Regex;

use crate::pattern;

/// "Unknown" as players write it in their commonest languages.
const UNKNOWN: &str = r"unknown|unbekannt\w*|inconnue?|desconocid[oa]|desconhecid[oa]|sconosciut[oa]|onbekende?|неизвест\w+|未知|不明な?";

static TITLE: LazyLock<Regex> = LazyLock::new(|| {
    let track = r"(?:audio\s?|cd\s)?track|titel|title|titre|piste|pista|faixa|traccia|nummer|spår|utwór|дорожка|трек|トラック|曲目|音轨|트랙";
    whole(&format!(
        r"(?:\d+[\s._-]+)?(?:{track})[\s._#-]*(?:no\.?\s*)?\d+|0\d|(?:{UNKNOWN})\s(?:{track})(?:\s\d+)?|no title"
    ))
});
static VAGUE_TITLE: LazyLock<Regex> =
    LazyLock::new(|| whole(&format!(r"{UNKNOWN}|untitled(?:\s\d+)?|title|track")));
static ARTIST: LazyLock<Regex> = LazyLock::new(|| {
    let artist = r"artist[ae]?|artiest|interpret|künstler|intérprete|исполнитель|艺术家|歌手|アーティスト";
    whole(&format!(r"(?:(?:{artist})\s)?(?:{UNKNOWN})(?:\s?(?:{artist}))?|(?:no |new )?artist|n/a"))
});
static VARIOUS: LazyLock<Regex> = LazyLock::new(|| {
    whole(
        r"various(?:\sartists?)?|v\.?/?a\.?|verschiedene(?:\sinterpreten)?|v[aá]rios(?:\sartistas)?|artistes\s(?:divers|variés)|artisti\svari|разные\sисполнители|群星",
    )
});
static ALBUM: LazyLock<Regex> = LazyLock::new(|| {
    // Windows Media Player adds the time of the rip.
    let album = "[aá]lbum|альбом|专辑|アルバム";
    whole(&format!(
        r"(?:(?:{album})\s)?(?:{UNKNOWN})(?:\s?(?:{album}|disc|title|genre))?(?:\s\(.*)?|no album|non-album tracks"
    ))
});

/// A pattern for a whole text, which may stand in brackets.
fn whole(source: &str) -> Regex {
    pattern(&format!(r"(?i)^\s*[<\[(]?(?:{source})[>\])]?\s*$"))
}

pub fn is_title(text: &str) -> bool {
    TITLE.is_match(text)
}

/// Whether the text may be a placeholder. Real songs are also called "Untitled" or "Unknown".
pub fn may_be_title(text: &str) -> bool {
    VAGUE_TITLE.is_match(text)
}

pub fn is_artist(text: &str) -> bool {
    ARTIST.is_match(text) || is_various(text)
}

pub fn is_various(text: &str) -> bool {
    VARIOUS.is_match(text)
}

pub fn is_album_or_genre(text: &str) -> bool {
    ALBUM.is_match(text)
}
