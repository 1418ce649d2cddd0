//! What a column's name says that it holds, in English, Spanish, Portuguese, French, German and Dutch, and in
//! the words of some exporters in other languages.
//! Not for display: its words are looked for in a table's first row.

use std::collections::HashMap;
use std::sync::LazyLock;

use hunch_quiz::{fold, words};

/// A longer name is a question, which is read word by word.
const LONGEST_NAME: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Title,
    Artist,
    /// "Song and artist", or "Song artist".
    Both,
    /// A song's name or a guest's.
    Name,
    Guest,
    /// A fact that a catalogue of music has, such as the album.
    Catalogue,
    /// "Column 1", which says nothing.
    Unnamed,
    /// Anything else that is known to be neither title nor artist.
    Other,
}

/// Folded words, with how surely each names its column. Joining words have no role.
const WORDS: [(Option<Role>, u8, &str); 12] = [
    (
        Some(Role::Title),
        3,
        "title titles titel titels titre titres titulo titulos titolo название 曲名 歌名 名称 たいとる",
    ),
    (
        Some(Role::Title),
        2,
        "song songs cancion canciones cancao cancoes musica musicas chanson chansons morceau morceaux lied lieder \
         liedje liedjes musikstuck stuck canzone brano песня 歌曲",
    ),
    (
        Some(Role::Title),
        1,
        "track tracks tune tema temas pista faixa faixas piste nummer nummers plaat music musik musique muziek hit",
    ),
    (
        Some(Role::Artist),
        3,
        "artist artists artista artistas artiste artistes artiest artiesten interpret interprete interpretes interpreten \
         interpretin kunstler kunstlerin uitvoerende uitvoerder исполнитель артист あーてぃすと 歌手 艺人",
    ),
    (
        Some(Role::Artist),
        2,
        "performer performers band bands banda group grupo groupe gruppe groep act singer singers cantante cantantes cantor \
         cantora chanteur chanteuse sanger sangerin zanger zangeres musician musiker musico sings sung performed canta singt zingt chante",
    ),
    (Some(Role::Artist), 1, "author autor auteur composer compositor compositeur komponist componist"),
    (Some(Role::Name), 0, "name names namen nombre nombres nome nomes nom noms naam 名前"),
    (
        Some(Role::Guest),
        0,
        "guest guests gast gaste invitado invitada convidado convidada invite invites person persona pessoa personne persoon \
         requester requestedby suggestedby submittedby addedby pickedby chosenby gewunschtvon pedidopor sugeridopor demandepar \
         aangevraagddoor aanvrager yourname deinname ihrname tunombre seunome votrenom tonnom jenaam jouwnaam firstname lastname \
         fullname surname vorname nachname apellido apellidos sobrenome prenom voornaam achternaam user username student player who from email mail",
    ),
    (
        Some(Role::Catalogue),
        0,
        "album albums disco альбом あるばむ 专辑 genre genres genero жанр bpm isrc deck playtime duration dauer duracion duracao duree duur plays",
    ),
    (
        Some(Role::Other),
        0,
        "number numero nr no num code codigo id index rank position pos platz count uri url link year jahr ano annee jaar год date \
         datum fecha data time timestamp zeitstempel zeit tijd length seconds ms start end added release released type kind key rating \
         popularity explicit label disc location path file filename folder playlist comment comments notes note notiz notizen kommentar \
         bemerkung bemerkungen nota notas comentario comentarios observaciones observacoes commentaire commentaires remarque remarques \
         opmerking opmerkingen lyrics letra inicio language idioma sprache langue taal category style mood decade film movie phone status \
         spotify apple deezer server each",
    ),
    (Some(Role::Unnamed), 0, "column columna coluna colonne spalte kolom field"),
    (
        None,
        0,
        "s the of and or by de del la le l du da do des der van het y e et und en o ou oder por par von door original main your favourite \
         favorite request requests requested wish wunsch wunsche lieblings verzoek pedido pedida demande favorita",
    ),
];

static VOCABULARY: LazyLock<HashMap<String, (Option<Role>, u8)>> = LazyLock::new(|| {
    let each = WORDS
        .iter()
        .flat_map(|&(role, rank, words)| words.split(' ').map(move |word| (fold(word), (role, rank))));
    each.collect()
});

#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub role: Role,
    /// Of two columns with one role, the higher is meant: "Track" is the title only if there is no "Title".
    pub rank: u8,
    /// All of the name is known words. Otherwise it only has some, as a form's question does.
    pub is_exact: bool,
}

impl Role {
    pub fn is_a_songs_name(self) -> bool {
        matches!(self, Self::Title | Self::Artist | Self::Both)
    }
}

impl Heading {
    /// `None` if the cell has no known word.
    pub fn of(cell: &str) -> Option<Self> {
        // "Track #" is a number, not a title.
        let cell = cell[..cell.floor_char_boundary(200)].replace('#', " number ");
        let folded = fold(&cell);
        if folded == "by" {
            return Some(Self { role: Role::Artist, rank: 2, is_exact: true });
        }
        if let Some(heading) = known_words(&folded).and_then(|words| Self::from_words(&words, true)) {
            return Some(heading);
        }
        // Exporters number their artists' columns, while "Song 2" may be a song.
        let unnumbered = known_words(folded.trim_end_matches(|c: char| c.is_ascii_digit()));
        if let Some(heading) = unnumbered.and_then(|words| Self::from_words(&words, true)) {
            return Some(Self { is_exact: heading.role == Role::Artist, ..heading });
        }
        let known: Vec<_> = words(&cell).iter().filter_map(|word| known_words(word)).flatten().collect();
        Self::from_words(&known, false)
    }

    /// Whether its word leaves little doubt. "Song" and "Band" are strong, while "Track" and "Author" are
    /// not.
    pub fn is_strong(self) -> bool {
        self.rank > 1
    }

    fn from_words(words: &[(Option<Role>, u8)], is_exact: bool) -> Option<Self> {
        let rank_of = |role| words.iter().filter(|word| word.0 == Some(role)).map(|word| word.1).max();
        let has = |role| rank_of(role).is_some();
        let (title, artist) = (rank_of(Role::Title), rank_of(Role::Artist));
        // In an exact name such as "Track number", the word that is not a title or an artist decides the
        // role. In a form's question it does not, since a question may mention anything.
        let (role, rank) = match (title, artist) {
            _ if is_exact && has(Role::Other) => (Role::Other, 0),
            (_, Some(_)) if is_exact && has(Role::Catalogue) && !has(Role::Name) && words.len() == 2 => {
                (Role::Artist, 0)
            }
            _ if is_exact && has(Role::Catalogue) => (Role::Catalogue, 0),
            (Some(_), Some(rank)) => (Role::Both, rank),
            (Some(rank), None) => (Role::Title, rank),
            (None, Some(rank)) => (Role::Artist, rank),
            _ if has(Role::Guest) || has(Role::Name) && !is_exact => (Role::Guest, 0),
            _ if has(Role::Name) => (Role::Name, 0),
            _ if has(Role::Other) || has(Role::Catalogue) => (Role::Other, 0),
            _ if has(Role::Unnamed) => (Role::Unnamed, 0),
            _ => return None,
        };
        Some(Self { role, rank, is_exact })
    }
}

/// Splits a folded name such as "songtitel" or "nomdutitre" into known words, if it is made of nothing else.
fn known_words(name: &str) -> Option<Vec<(Option<Role>, u8)>> {
    if name.len() > LONGEST_NAME {
        return None;
    }
    // For each place in the name, the words from there to its end.
    let mut from = vec![None; name.len() + 1];
    from[name.len()] = Some(Vec::new());
    for start in (0..name.len()).rev() {
        from[start] = (start + 1..=name.len()).rev().find_map(|end| {
            let rest: &Vec<_> = from[end].as_ref()?;
            Some([&[*VOCABULARY.get(name.get(start..end)?)?], &rest[..]].concat())
        });
    }
    from.swap_remove(0)
}
