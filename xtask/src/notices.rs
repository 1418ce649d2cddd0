//! Gathers the licences of everything in the app, for the About page and the packages.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

pub const FILE: &str = "data/THIRD-PARTY.txt";
const TARGETS: [&str; 4] =
    ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin", "aarch64-linux-android"];

pub fn text(sh: &Shell) -> Result<String> {
    let targets = TARGETS.iter().flat_map(|target| ["--target", target]);
    let tree = cmd!(
        sh,
        "cargo tree --locked --package hunch --edges normal,no-proc-macro --prefix none {targets...}"
    )
    .read()?;
    let linked: BTreeSet<(&str, &str)> = tree
        .lines()
        .filter_map(|line| line.split_once(" v"))
        .filter_map(|(name, rest)| Some((name, rest.split(' ').next()?)))
        .collect();
    let metadata: Value =
        serde_json::from_str(&cmd!(sh, "cargo metadata --locked --format-version 1").read()?)?;

    // Each licence text once, under the names of all that use it.
    let mut users: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut crates = BTreeSet::new();
    let apache = tidy(&sh.read_file("LICENSE-APACHE")?);
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name| package[name].as_str().unwrap_or_default();
        if package["source"].is_null() || !linked.contains(&(field("name"), field("version"))) {
            continue;
        }
        crates.insert(
            format!("{} ({}) {}", field("name"), field("license"), field("repository")).trim().to_owned(),
        );
        for file in sh.read_dir(Path::new(field("manifest_path")).with_file_name(""))? {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
                && file.is_file()
                && !name.ends_with(".SPDX")
            {
                let text = tidy(&String::from_utf8_lossy(&sh.read_binary_file(file)?));
                let is_apache =
                    text.starts_with("Apache License") && text.contains("Version 2.0, January 2004");
                users
                    .entry(if is_apache { apache.clone() } else { text })
                    .or_default()
                    .insert(field("name").into());
            }
        }
    }

    let section = |heading: &str, body: &str| format!("==== {heading} ====\n\n{body}\n\n");
    let mut text = String::new();
    for file in sh.read_dir("data/licences")? {
        text += &section(
            &format!("Data: {}", file.file_stem().unwrap_or_default().to_string_lossy()),
            &tidy(&sh.read_file(&file)?),
        );
    }
    text += &section("Libraries, unmodified, and where their source is", &Vec::from_iter(crates).join("\n"));
    text.extend(
        users.into_iter().map(|(licence, names)| section(&Vec::from_iter(names).join(", "), &licence)),
    );
    Ok(text)
}

/// Paragraphs without their line breaks, so that copies which differ only in wrapping are one.
fn tidy(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs
        .map(|lines| lines.join(" ").split_whitespace().collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("\n\n")
}
