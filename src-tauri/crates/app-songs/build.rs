//! Stamps the title rules. The store works out its match keys again when the stamp changes: see
//! src/queries/songs/keys.rs.

use std::hash::{DefaultHasher, Hash, Hasher};

/// What decides when two titles are one song: these files, and the libraries that they use.
const TITLE_RULES: [&str; 5] = [
    "../quiz/src/fold.rs",
    "../quiz/src/song.rs",
    "../quiz/src/title.rs",
    "../sources/src/recording.rs",
    "../../../Cargo.lock",
];

fn main() {
    let mut stamp = DefaultHasher::new();
    for path in TITLE_RULES {
        println!("cargo::rerun-if-changed={path}");
        std::fs::read(path).unwrap_or_else(|error| panic!("{path}: {error}")).hash(&mut stamp);
    }
    println!("cargo::rustc-env=HUNCH_TITLE_RULES={:016x}", stamp.finish());
}
