use std::hash::{DefaultHasher, Hash, Hasher};

/// What decides when two titles are one song: these files, and the libraries that they use.
const TITLE_RULES: [&str; 4] = [
    "src-tauri/crates/quiz/src/fold.rs",
    "src-tauri/crates/quiz/src/song.rs",
    "src-tauri/crates/quiz/src/title.rs",
    "Cargo.lock",
];

fn main() {
    // The page is embedded in the binary.
    println!("cargo::rerun-if-changed=ui");
    stamp_title_rules();
    tauri_build::build();
}

/// The store works out its match keys again when this stamp changes. See store/identity.rs.
fn stamp_title_rules() {
    let mut stamp = DefaultHasher::new();
    for path in TITLE_RULES {
        println!("cargo::rerun-if-changed={path}");
        std::fs::read(path).unwrap_or_else(|error| panic!("{path}: {error}")).hash(&mut stamp);
    }
    println!("cargo::rustc-env=HUNCH_TITLE_RULES={:016x}", stamp.finish());
}
