//! Runs the tests that need no window as Windows programs, under Wine.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::toolchain::{WINDOWS, cargo};
use crate::packages;

const SOURCES: &str = "xtask/src/cross/wine";

pub fn test(sh: &Shell) -> Result<()> {
    packages::install_debian(sh, &["wine", "wine64", "gcc-mingw-w64-x86-64", "ffmpeg"])?;
    let dir = sh.create_dir(crate::target_dir(sh).join("wine"))?;
    let compiler = "x86_64-w64-mingw32-gcc";
    cmd!(sh, "{compiler} -shared {SOURCES}/bcryptprimitives.c -ladvapi32 -o {dir}/bcryptprimitives.dll")
        .run()?;
    cmd!(sh, "{compiler} -municode {SOURCES}/ffmpeg.c -o {dir}/ffmpeg.exe").run()?;
    let path = [dir.clone(), crate::target_dir(sh).join(WINDOWS).join("debug")]
        .map(|dir| format!("Z:{}", dir.display()))
        .join(";");
    let prefix = dir.join("prefix");
    let variables = [
        ("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine"),
        ("WINEDEBUG", "-all"),
        ("WINEPATH", &path),
        ("WINEPREFIX", prefix.to_str().context("odd path")?),
        // Wine gives files their Linux names in this encoding.
        ("LC_ALL", "C.UTF-8"),
    ];
    let _all = variables.map(|(name, value)| sh.push_env(name, value));
    // These tests read what ffmpeg prints, which does not reach a Windows program.
    Ok(cargo(sh, "test", WINDOWS)?
        .args(["--workspace", "--tests", "--no-fail-fast"])
        .args(["hunch", "hunch-fuzz", "hunch-tools", "xtask"].map(|name| format!("--exclude={name}")))
        .args(["--", "--skip", "with_ffmpeg", "--skip", "as_libopus"])
        .run()?)
}
