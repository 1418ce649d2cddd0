//! Checks the other platforms as far as a Debian machine can.

mod clean_root;
mod toolchain;
mod wine;

use anyhow::Result;
use toolchain::{ANDROID, ANDROID_32, ARM, MACOS, WINDOWS, cargo};
use xshell::{Shell, cmd};

use crate::packages;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Check {
    /// Clippy on the whole app for Windows, macOS and Android
    Clippy,
    /// The same for 32-bit Android
    Clippy32,
    /// Links the app for Windows, and packs it as a portable zip
    Windows,
    /// Runs the tests that need no window under Wine
    Wine,
    /// Runs the crates' tests on 64-bit ARM, NEON included, under qemu
    Qemu,
    /// Installs the deb in a clean root, and plays both games there as an ordinary user
    Install,
    /// Runs the README's commands in a clean root that has only Rust and a C linker
    Readme,
}

/// The crates that need no sound device, for which the ARM build would need that system's ALSA.
const SILENT_CRATES: [&str; 8] = ["audio", "cli", "net", "quiz", "screenshot", "sources", "text", "wordle"];

impl Check {
    pub fn run(self, sh: &Shell) -> Result<()> {
        match self {
            Self::Clippy => [WINDOWS, MACOS, ANDROID].into_iter().try_for_each(|target| clippy(sh, target)),
            Self::Clippy32 => clippy(sh, ANDROID_32),
            Self::Windows => portable_zip(sh),
            Self::Wine => wine::test(sh),
            Self::Qemu => {
                packages::install_debian(sh, &["qemu-user", "ffmpeg"])?;
                let emulator = "qemu-aarch64 -L /usr/aarch64-linux-gnu";
                let variables = [
                    ("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", emulator),
                    ("HUNCH_TEST_EMULATOR", emulator),
                ];
                let packages = SILENT_CRATES.map(|name| format!("--package=hunch-{name}"));
                Ok(cargo(sh, "test", ARM)?
                    .args(packages)
                    .args(["--tests", "--no-fail-fast"])
                    .envs(variables)
                    .run()?)
            }
            Self::Install => clean_root::install(sh),
            Self::Readme => clean_root::readme(sh),
        }
    }
}

fn clippy(sh: &Shell, target: &str) -> Result<()> {
    Ok(cargo(sh, "clippy", target)?.args(["--", "--deny", "warnings"]).run()?)
}

fn portable_zip(sh: &Shell) -> Result<()> {
    packages::install_debian(sh, &["zip"])?;
    cargo(sh, "build", WINDOWS)?.arg("--release").run()?;
    let (built, zip) = (
        crate::target_dir(sh).join(WINDOWS).join("release"),
        crate::target_dir(sh).join("Hunch-windows-portable.zip"),
    );
    let programs = ["hunch.exe", "WebView2Loader.dll"].map(|name| built.join(name));
    sh.remove_path(&zip)?;
    Ok(cmd!(sh, "zip --junk-paths {zip} {programs...} LICENSE-MIT LICENSE-APACHE data/THIRD-PARTY.txt")
        .run()?)
}
