//! Splits a credit, such as "Jessie J, Ariana Grande & Nicki Minaj", into its artists.

use crate::fold::{fold, words};

/// The words between the artists of a credit.
pub(crate) const JOINERS: [&str; 7] = ["and", "n", "feat", "ft", "featuring", "with", "vs"];

/// The words of each artist, lead first, without a leading "the".
pub(crate) fn credited(credit: &str) -> Vec<Vec<String>> {
    let mut names = Vec::new();
    for piece in credit.split([',', ';', '、']) {
        let words = words(&piece.replace(" + ", " & "));
        for name in words.split(|word| JOINERS.contains(&word.as_str())).filter(|name| !name.is_empty()) {
            let article = usize::from(name.len() > 1 && name[0] == "the");
            names.push(name[article..].to_vec());
        }
    }
    names
}

/// The same artists, folded. A name that is all symbols counts too.
pub(crate) fn folded_artists(credit: &str) -> Vec<String> {
    let mut names: Vec<String> = credited(credit).iter().map(|name| name.concat()).collect();
    if names.is_empty() && !credit.is_empty() {
        names.push(fold(credit));
    }
    names
}

/// The folded name of a credit's first artist. It is empty if the credit is.
pub fn lead_artist_key(credit: &str) -> String {
    folded_artists(credit).into_iter().next().unwrap_or_default()
}
