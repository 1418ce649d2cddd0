//! Trains the screenshot reader's model on letters drawn in open typefaces.

mod network;
mod samples;

use ab_glyph::FontVec;
use anyhow::{Context, Result, anyhow};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;
use xshell::Shell;

use super::sources;

/// Fontsource's packages. The reader's tests draw with DejaVu and Outfit, so those must not be here.
const TYPEFACES: &str = "arimo@5.3.0 barlow@5.3.1 clear-sans@5.3.0 comic-neue@5.3.0 courier-prime@5.3.0 \
    dm-sans@5.3.1 exo-2@5.3.0 fira-sans@5.3.0 fredoka@5.3.1 ibm-plex-sans@5.3.0 inter@5.3.1 \
    jetbrains-mono@5.3.1 jost@5.3.0 lato@5.3.0 lexend@5.3.0 libre-franklin@5.3.0 merriweather@5.3.0 \
    mitr@5.3.0 montserrat@5.3.0 noto-sans@5.3.1 nunito@5.3.1 open-sans@5.3.0 oswald@5.3.0 poppins@5.3.1 \
    pt-sans@5.3.0 quicksand@5.3.0 raleway@5.3.0 roboto@5.3.0 roboto-mono@5.3.0 roboto-slab@5.3.0 rubik@5.3.0 \
    source-sans-3@5.3.2 tinos@5.3.0 work-sans@5.3.0";
const WEIGHTS: [u32; 5] = [400, 500, 600, 700, 800];
const SAMPLES: u64 = 300_000;

pub fn rebuild(sh: &Shell) -> Result<()> {
    let mut fonts = Vec::new();
    let mut credits = String::from(
        "The model that reads screenshots was trained on these typefaces. None is in the app.\n",
    );
    for package in TYPEFACES.split_whitespace() {
        let (name, _) = package.split_once('@').context("a typeface has no version")?;
        let folder = sources::npm(sh, &format!("@fontsource/{package}"))?;
        for weight in WEIGHTS {
            // Not every typeface has every weight.
            if let Ok(packed) =
                sh.read_binary_file(folder.join(format!("files/{name}-latin-{weight}-normal.woff2")))
            {
                let font = wuff::decompress_woff2(&packed).map_err(|error| anyhow!("{name}: {error:?}"))?;
                fonts.push(FontVec::try_from_vec(font)?);
            }
        }
        let facts: serde_json::Value = serde_json::from_str(&sh.read_file(folder.join("metadata.json"))?)?;
        let [family, licence, owners] =
            [&facts["family"], &facts["license"]["type"], &facts["license"]["attribution"]]
                .map(|fact| fact.as_str().unwrap_or_default());
        // The attribution repeats itself for each file of the family.
        let owners = owners.split_inclusive(')').next().unwrap_or_default();
        credits += &format!("\n{family} ({licence}): {owners}\n");
    }
    sh.write_file("data/licences/letter-typefaces.txt", credits)?;

    let draw = |seed| samples::draw(&fonts, &mut StdRng::seed_from_u64(seed));
    let samples: Vec<_> = (0..SAMPLES).into_par_iter().filter_map(draw).collect();
    Ok(sh.write_file("data/letters.bin", network::train(&samples, &mut StdRng::seed_from_u64(0)))?)
}
