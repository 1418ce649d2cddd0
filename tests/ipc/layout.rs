//! The shell's imports run one way, as docs/architecture.md says.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::harness::in_repository;

/// Each file's text, by its module path, such as `["songs", "game", "dealer"]`.
fn modules() -> BTreeMap<Vec<String>, String> {
    fn files(dir: &Path) -> Vec<PathBuf> {
        let paths = dir.read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
    }
    let root = in_repository("src-tauri/src");
    let module = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod");
        let text = std::fs::read_to_string(&path).unwrap();
        (parts.collect(), text.split("mod tests {").next().unwrap().to_owned())
    };
    files(&root).into_iter().filter(|path| path.extension().unwrap() == "rs").map(module).collect()
}

/// The modules that a module's `use` lines reach into. An item of a folder counts as its `mod.rs`.
fn imports(module: &[String], all: &BTreeMap<Vec<String>, String>) -> BTreeSet<Vec<String>> {
    let statements = all[module].split(';').filter_map(|statement| {
        Some(statement.split_once("\nuse ").or_else(|| statement.split_once("\npub use "))?.1)
    });
    let paths = statements.flat_map(|path| match path.split_once('{') {
        Some((stem, items)) => items
            .split([',', '}'])
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .map(|item| format!("{stem}{item}"))
            .collect(),
        None => vec![path.to_owned()],
    });
    let resolve = |path: String| {
        let mut target = module.to_vec();
        for part in path.split("::") {
            match part {
                "crate" => target.clear(),
                "super" => drop(target.pop()),
                "self" => {}
                name if all.contains_key(&[&target[..], &[name.into()]].concat()) => target.push(name.into()),
                _ => break,
            }
        }
        target
    };
    paths.map(resolve).filter(|target| target != module).collect()
}

#[test]
fn no_file_imports_itself_through_others() {
    let all = modules();
    let mut left: BTreeMap<_, _> = all.keys().map(|module| (module.clone(), imports(module, &all))).collect();
    assert!(left[&vec!["services".to_owned()]].len() > 5, "the imports are being found");
    // What imports nothing that is left cannot be part of a circle.
    while let Some(leaf) = left
        .iter()
        .find(|(_, used)| used.iter().all(|used| !left.contains_key(used)))
        .map(|(leaf, _)| leaf.clone())
    {
        left.remove(&leaf);
    }
    assert_eq!(left.keys().map(|module| module.join("::")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_games_know_neither_tauri_nor_each_other_and_nothing_below_them_knows_them() {
    for (module, text) in modules() {
        let forbidden: &[&str] = match &module[0][..] {
            "wordle" => &["tauri", "crate::songs"],
            "songs" => &["tauri", "crate::wordle"],
            "store" | "general" => &["tauri::", "crate::wordle", "crate::songs"],
            "platform" => &["crate::wordle", "crate::songs", "crate::store"],
            _ => &[],
        };
        assert_eq!(forbidden.iter().find(|name| text.contains(**name)), None, "in {module:?}");
    }
}
