//! What else people call a song, going by its title: one song of a medley, its name in another script,
//! a classical work's nickname, or its subtitle.

use std::sync::LazyLock;

use regex::Regex;

use crate::fold::{fold, words};
use crate::judge::{is_a_first_name, is_rare};
use crate::title::{Role, Title, pattern};

/// More pieces than this are not looked at, which bounds the work.
const MOST_PIECES: usize = 5;

/// A work's key and catalogue number, and a movement's numeral.
static CATALOGUE_DETAILS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?: \sin\ [a-g](?:[-\ ](?:flat|sharp))?\ m(?:aj|in)or | ,?\ (?:op|kv|bwv|rv|woo|hwv)\.?\ \d | ,\ (?:k|l|d|s|act)\.?\ [\divx] ).*
        | ^(?:[ivx]+|no\.\ \d+)[.,]\ ",
    )
});

/// The kinds of work that go with a nickname, as in "Moonlight Sonata".
static KIND_OF_WORK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?-u:\b)(?:sonata|symphony|concerto|quartet|quintet|waltz|polonaise|prelude|[eé]tude|nocturne|serenade|overture|suite)(?-u:\b)",
    )
});

/// In the artist or in the title, these mark a classical piece.
static COMPOSER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?-u:\b)(?:bach|beethoven|bizet|brahms|chopin|debussy|delibes|donizetti|dvo[rř][aá]k|elgar|grieg|handel|haydn|holst
        |liszt|mahler|mendelssohn|mozart|mussorgsky|offenbach|orff|pachelbel|prokofiev|puccini|purcell|rachmanino(?:v|ff)|ravel
        |rimsky-korsakov|rossini|saint-sa[eë]ns|satie|schubert|schumann|shostakovich|strauss|stravinsky|tchaikovsky|verdi
        |vivaldi|wagner)(?-u:\b)",
    )
});

/// Stage works and suites whose pieces are listed under them, whoever performs them.
static GREAT_WORK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:the\ |l[ae]\ |il\ |die\ )?(?:a[iï]da|barb(?:er|iere)\ |boh[eè]me|carmen|carmina\ burana|carnival\ of\ the\ animals
        |don\ giovanni|four\ seasons|gianni\ schicchi|lakm[eé]|madama\ butterfly|magic\ flute|marriage\ of\ figaro|messiah|nabucco
        |nozze\ di|nutcracker|pagliacci|peer\ gynt|planets|requiem|rigoletto|swan\ lake|tosca|traviata|trovatore|turandot
        |walk[uü]re|zauberfl[oö]te)[^:]*:",
    )
});

/// Tempo markings and the like. Thousands of movements share them, so they do not identify one.
static TEMPO: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(?:(?:molto|poco|un\ poco|tempo\ di)\ )?(?:adagi|allegr|andant|largh?(?:o|etto)|lent[oe]|prest|vivac|moderato|grave$|maestoso
        |scherzo|m[ie]nuet|rondo(?:$|\W+(?:all?e|and|pre|viv))|finale|overture$|prelude$|introduction|intermezzo$|aria$|chorus$|act\ |scene\ 
        |[ivx]+$|\d|(?:first|second|third|fourth)\ mov|mov|excerpt|in\ [a-g](?-u:\b))",
    )
});

static ENSEMBLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"orchest|philharmoni|ensemble|choir|consort|academy|conduct|(?-u:\b)(?:soprano|tenor|piano|violin|cello)$",
    )
});

static QUOTED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"["“„«]([^"“”„«»]{3,})["”“»] | (?:^|\s)['‘]([^'‘’]{3,})['’](?:$|\W)"#));

/// What a shop adds in English to a title in another script, and which is not its name.
static NO_NAME: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?-u:\b)(?:inst|intro|outro|interlude|skit|original|tv|size|short|full|ost|op|ed|opening|ending|theme|movie|film|anime|solo|duet
        |japanese|korean|chinese|english|mandarin|cantonese|piano|vocal|pt|part|from|by|cv)(?-u:\b)",
    )
});

/// Words that say which recording it is, or where it comes from.
static ABOUT_THE_RECORDING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?-u:\b)(?:spanish|spanglish|french|german|italian|portuguese|album|single|radio|bonus|track|take|cut|disc|vol|volume
        |anniversary|mastered|club|dirty|clean|explicit|uncensored|censored|orchestral|strings|cast|musical|series|episode|season
        |disney|pixar|credits|title|scene|feat|featuring|starring|vocals|band|orchestra|choir|chorus|reprise|finale|medley)(?-u:\b)
        | (?:19|20)\d\d",
    )
});

/// A subtitle that begins so only finishes the title's sentence, as in "Sweet Dreams (Are Made of This)".
static CARRIES_ON: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:are|is|was|and|but|or|of|in|on|at|to|for|with|like|as|who|where|when|if|'?till?|until)\ ")
});

/// What follows a title in brackets or after three dots, if it can stand alone as the song's name.
pub fn subtitles(title: &Title, artist: &str) -> Vec<String> {
    if is_classical(title, artist) {
        return Vec::new();
    }
    let after_the_core = title.parts().into_iter().skip_while(|part| part.role != Role::Core);
    let bracketed =
        after_the_core.filter(|part| part.role == Role::Aside && part.text.trim().starts_with(['(', '[']));
    let core = title.core().replace('…', "...");
    let after_dots = core.split_once("... ").map(|(_, rest)| rest);
    let is_a_name = |text: &&str| {
        words(text).len() > 1
            && ![&CARRIES_ON, &NO_NAME, &ABOUT_THE_RECORDING].iter().any(|pattern| pattern.is_match(text))
            && !is_a_performer(text)
            && !fold(artist).contains(&fold(text))
    };
    let names = bracketed.map(|part| part.inner()).chain(after_dots).filter(is_a_name).take(MOST_PIECES);
    // "The Piña Colada Song" is also "Piña Colada".
    let shortened =
        |name: &str| name.strip_suffix(" Song").filter(|rest| words(rest).len() > 2).map(String::from);
    names.flat_map(|name| shortened(name).into_iter().chain([name.into()])).collect()
}

fn is_classical(title: &Title, artist: &str) -> bool {
    let whole = title.as_str();
    CATALOGUE_DETAILS.is_match(whole)
        || GREAT_WORK.is_match(whole)
        || whole.contains(": ") && COMPOSER.is_match(whole)
        || COMPOSER.is_match(artist)
        || KIND_OF_WORK.find(whole).is_some_and(|kind| whole[kind.end()..].starts_with(" No"))
}

pub fn other_names(title: &Title, artist: &str) -> Vec<String> {
    let mut names =
        if is_classical(title, artist) { classical_names(title) } else { songs_of_medley(&title.core()) };
    names.extend(in_another_script(title));
    let (core, artist) = (title.core(), fold(artist));
    names.retain(|name| *name != core && fold(name) != artist);
    names
}

fn songs_of_medley(core: &str) -> Vec<String> {
    let core = core.strip_prefix("Medley: ").unwrap_or(core);
    let pieces: Vec<&str> = core.split('/').take(MOST_PIECES).map(str::trim).collect();
    // A bare slash also joins the words of one name: "Love/Hate", "24/7", "Sunshine w/ You".
    let are_songs = core.contains(" / ")
        || pieces.iter().any(|piece| piece.contains(' '))
            && pieces.iter().all(|piece| could_be_a_song(piece))
            && !core.contains(" w/");
    pieces.into_iter().filter(|piece| are_songs && piece.len() > 3).map(str::to_owned).collect()
}

/// Whether the text on one side of a slash could be a title. In "Open 24/7 Tonight" and "Him and/or Her" it
/// could not.
fn could_be_a_song(piece: &str) -> bool {
    let words = words(piece);
    let is_number =
        |word: Option<&String>| word.is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    piece.len() > 3
        && !is_number(words.first())
        && !is_number(words.last())
        && !piece.starts_with(char::is_lowercase)
}

/// The work, its named movement or aria, and its nickname.
fn classical_names(title: &Title) -> Vec<String> {
    let whole = title.as_str();
    let quoted =
        QUOTED.captures_iter(whole).filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str()));
    let asides = title.parts().into_iter().filter(|part| part.role == Role::Aside).map(|part| part.inner());
    let asides = asides.filter(|aside| !is_a_performer(aside));
    let nicknames: Vec<&str> = quoted.chain(asides).take(MOST_PIECES).collect();
    let kind = KIND_OF_WORK.find(whole).map(|kind| kind.as_str());
    let with_kind = nicknames
        .iter()
        .filter(|name| !TEMPO.is_match(name))
        .filter_map(|name| Some(format!("{name} {}", kind?)));

    let core = title.core();
    let pieces: Vec<String> =
        core.split(": ").take(MOST_PIECES).map(|piece| CATALOGUE_DETAILS.replace(piece, "").into()).collect();
    // In "The Four Seasons, Violin Concerto No. 1", the first part is a name too.
    let sets = pieces
        .iter()
        .filter_map(|piece| piece.split_once(", ").filter(|(_, rest)| KIND_OF_WORK.is_match(rest)));
    let sets: Vec<String> = sets.map(|(set, _)| set.into()).collect();
    let names = nicknames.iter().map(|&name| name.into()).chain(with_kind).chain(pieces).chain(sets);
    let is_only_a_composer = |name: &str| COMPOSER.find(name).is_some_and(|found| found.end() == name.len());
    names.filter(|name| name.len() > 3 && !TEMPO.is_match(name) && !is_only_a_composer(name)).collect()
}

/// Brackets after a title may hold who plays or sings it.
fn is_a_performer(aside: &str) -> bool {
    let is_a_persons_name = match &words(aside)[..] {
        [first, last] => is_a_first_name(first) || is_rare(first) && is_rare(last),
        _ => false,
    };
    is_a_persons_name || ENSEMBLE.is_match(aside)
}

/// A bracketed or dashed part is the title's translation if one of the two is in Latin letters and the
/// other is not.
pub fn in_another_script(title: &Title) -> Vec<String> {
    let is_latin = |text: &str| {
        let letters: Vec<char> = fold(text).chars().filter(|c| c.is_alphabetic()).collect();
        (!letters.is_empty()).then(|| letters.iter().all(char::is_ascii))
    };
    let core_is_latin = is_latin(&title.core());
    let asides = title.parts().into_iter().filter(|part| part.role == Role::Aside).map(|part| part.inner());
    let is_translation = |aside: &&str| {
        is_latin(aside).is_some_and(|latin| Some(latin) != core_is_latin) && !NO_NAME.is_match(aside)
    };
    asides.filter(is_translation).take(MOST_PIECES).map(str::to_owned).collect()
}
