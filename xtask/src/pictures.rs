//! Takes the manual's pictures. They are screenshots that the Chromium tests make of the running app.

use std::process::Command;

use anyhow::Result;
use xshell::Shell;

use crate::{check, packages, target_dir};

/// Each picture's name in docs/pictures, and its screenshot's.
const PICTURES: [(&str, &str); 14] = [
    ("find", "phone-light-find-words"),
    ("solve", "phone-light-solve-many"),
    ("review", "phone-light-review"),
    ("practice", "phone-light-practice"),
    ("octordle", "phone-light-several-practice"),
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

/// The tests that take them.
const TESTS: [&str; 8] = [
    "wordle_and_settings",
    "several_boards",
    "tour::songs",
    "and_children",
    "a_table_a_folder",
    "row_of_twelve",
    "television_tells",
    "tour_of_a_party_with_phones",
];

pub fn take(sh: &Shell) -> Result<()> {
    with_speaker(sh, || check::chromium(sh, &TESTS))?;
    let (screenshots, pictures) = (target_dir(sh).join("screenshots"), sh.create_dir("docs/pictures")?);
    for (name, screenshot) in PICTURES {
        sh.copy_file(screenshots.join(format!("{screenshot}.png")), pictures.join(format!("{name}.png")))?;
    }
    Ok(())
}

/// Runs `work` with a speaker that nobody hears. Without one, each round would say that there is no sound device.
fn with_speaker(sh: &Shell, work: impl FnOnce() -> Result<()>) -> Result<()> {
    packages::install(sh, packages::TEST)?;
    let folder = sh.create_temp_dir()?;
    let (socket, settings) = (folder.path().join("speaker"), folder.path().join("alsa.conf"));
    sh.write_file(&settings, "pcm.default { type pulse }")?;
    let _settings = sh.push_env("ALSA_CONFIG_PATH", settings);
    let _server = sh.push_env("PULSE_SERVER", format!("unix:{}", socket.display()));
    let protocol = format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    let mut speaker = Command::new("pulseaudio")
        .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", "module-null-sink", "-L", &protocol])
        .spawn()?;
    let outcome = work();
    speaker.kill()?;
    speaker.wait()?;
    outcome
}
