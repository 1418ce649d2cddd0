//! Takes the manual's pictures. They are screenshots that the Chromium tests make of the running app.

use anyhow::Result;
use xshell::Shell;

use crate::{check, target_dir};

/// Each picture's name in docs/pictures, and its screenshot's.
const PICTURES: [(&str, &str); 14] = [
    ("find", "phone-light-find"),
    ("solve", "phone-light-solve-many"),
    ("review", "phone-light-review"),
    ("practice", "phone-light-practice"),
    ("quordle", "phone-light-several"),
    ("songs", "phone-light-songs"),
    ("round", "phone-dark-round"),
    ("choices", "phone-dark-choices"),
    ("timeline", "phone-dark-timeline-twelve"),
    ("children", "phone-light-children"),
    ("library", "phone-light-library"),
    ("lobby", "television-dark-tv-lobby"),
    ("party", "television-dark-tv-guesses"),
    ("guest", "phone-dark-guest-choices"),
];

pub fn take(sh: &Shell) -> Result<()> {
    check::chromium(sh, &["tour::", "party::", "timeline::"])?;
    let (screenshots, pictures) = (target_dir(sh).join("screenshots"), sh.create_dir("docs/pictures")?);
    for (name, screenshot) in PICTURES {
        sh.copy_file(screenshots.join(format!("{screenshot}.png")), pictures.join(format!("{name}.png")))?;
    }
    Ok(())
}
