//! Finds which system packages a task lacks, and installs them.

use std::fs::File;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

/// One package's names for apt, dnf and pacman. An empty name means that it comes with another.
pub type Package = [&'static str; 3];

const PKG_CONFIG: Package = ["pkg-config", "pkgconf-pkg-config", "pkgconf"];
const ALSA: Package = ["libasound2-dev", "alsa-lib-devel", "alsa-lib"];
const CERTIFICATES: Package = ["ca-certificates", "ca-certificates", "ca-certificates"];

/// What the app needs without its window.
pub const SERVE: &[Package] = &[PKG_CONFIG, ALSA, CERTIFICATES];

pub const BUILD: &[Package] = &[
    PKG_CONFIG,
    ALSA,
    CERTIFICATES,
    ["libwebkit2gtk-4.1-dev", "webkit2gtk4.1-devel", "webkit2gtk-4.1"],
    ["libdbus-1-dev", "dbus-devel", "dbus"],
];

/// A screen, a speaker and hands for the real-window tests, ffmpeg to make their songs, and a music server.
pub const TEST: &[Package] = &[
    ["webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0"],
    ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"],
    ["openbox", "openbox", "openbox"],
    ["dbus-daemon", "dbus-daemon", ""],
    ["xdotool", "xdotool", "xdotool"],
    ["xclip", "xclip", "xclip"],
    ["imagemagick", "ImageMagick", "imagemagick"],
    ["fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"],
    ["librsvg2-common", "librsvg2", "librsvg"],
    ["shared-mime-info", "shared-mime-info", "shared-mime-info"],
    ["pulseaudio", "pulseaudio", "pulseaudio"],
    ["pulseaudio-utils", "pulseaudio-utils", "libpulse"],
    ["libasound2-plugins", "alsa-plugins-pulseaudio", "alsa-plugins"],
    ["ffmpeg", "ffmpeg-free", "ffmpeg"],
    // Only Debian packs this Subsonic server. Elsewhere it has to be installed from PyPI.
    ["supysonic", "", ""],
    ["python3-waitress", "", ""],
];

struct Manager {
    name: &'static str,
    query: &'static [&'static str],
    install: &'static [&'static str],
}

const MANAGERS: [Manager; 3] = [
    Manager {
        name: "apt-get",
        query: &["sh", "-c", "dpkg-query --show --showformat '${Status}' \"$0\" | grep -q 'ok installed'"],
        install: &[
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
            "install",
            "--yes",
            "--no-install-recommends",
        ],
    },
    Manager {
        name: "dnf",
        query: &["rpm", "--query", "--whatprovides"],
        install: &["dnf", "install", "--assumeyes"],
    },
    Manager {
        name: "pacman",
        query: &["pacman", "--query"],
        install: &["pacman", "--sync", "--needed", "--noconfirm"],
    },
];

/// Windows and macOS bring their own web view and sound, and need nothing.
pub fn install(sh: &Shell, packages: &[Package]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let Some(at) = MANAGERS.iter().position(|manager| has_program(sh, manager.name)) else {
        let names: Vec<_> = packages.iter().map(|names| names[0]).collect();
        eprintln!("Found no apt, dnf or pacman. Hunch needs what Debian calls: {}", names.join(" "));
        return Ok(());
    };
    install_missing(sh, &MANAGERS[at], packages.iter().map(|names| names[at]))
}

/// For maintainers' tasks, which are made for Debian.
pub fn install_debian(sh: &Shell, packages: &[&str]) -> Result<()> {
    if !has_program(sh, "apt-get") {
        bail!("this task is made for Debian, where it uses: {}", packages.join(" "));
    }
    install_missing(sh, &MANAGERS[0], packages.iter().copied())
}

/// Installs the JS tools that package.json names, and Node.js if there is none.
pub fn install_node(sh: &Shell) -> Result<()> {
    if !has_program(sh, "npm") {
        install(sh, &[["nodejs", "nodejs", "nodejs"], ["npm", "npm", "npm"]])?;
    }
    let _turn = wait_for_turn(sh)?;
    if cmd!(sh, "npm ls").quiet().ignore_stdout().ignore_stderr().run().is_err() {
        cmd!(sh, "npm ci").run()?;
    }
    Ok(())
}

/// A program from conda-forge, kept under the target folder. Returns the prefix it is installed in.
pub fn install_conda(sh: &Shell, package: &str) -> Result<std::path::PathBuf> {
    let prefix = crate::target_dir(sh).join("tools").join(package.replace('=', "-"));
    if !prefix.join("conda-meta").is_dir() {
        let create =
            cmd!(sh, "micromamba create --yes --quiet --prefix {prefix} --channel conda-forge {package}");
        create.run().with_context(|| format!("{package} comes from conda-forge, through micromamba"))?;
    }
    Ok(prefix)
}

pub fn has_program(sh: &Shell, name: &str) -> bool {
    std::env::split_paths(&sh.var_os("PATH").unwrap_or_default()).any(|dir| dir.join(name).is_file())
}

/// The words that run a command as root.
pub fn as_root(sh: &Shell) -> Result<&'static [&'static str]> {
    Ok(if cmd!(sh, "id -u").read()? == "0" { &["env"] } else { &["sudo"] })
}

fn install_missing<'a>(sh: &Shell, manager: &Manager, names: impl Iterator<Item = &'a str>) -> Result<()> {
    let is_installed = |name: &str| {
        sh.cmd(manager.query[0])
            .args(&manager.query[1..])
            .arg(name)
            .quiet()
            .ignore_stdout()
            .ignore_stderr()
            .run()
            .is_ok()
    };
    let _turn = wait_for_turn(sh)?;
    let missing: Vec<&str> = names.filter(|name| !name.is_empty() && !is_installed(name)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    eprintln!("Installing these missing system packages: {}", missing.join(" "));
    let root = as_root(sh)?[0];
    if manager.name == "apt-get" {
        // Stale lists may still do, so only the install itself can fail the task.
        let _ = cmd!(sh, "{root} apt-get update").run();
    }
    let line = [manager.install, &missing].concat();
    sh.cmd(root)
        .args(&line)
        .run()
        .with_context(|| format!("could not install them. Run this as root:\n\n{}\n", line.join(" ")))
}

/// .ci/run has two tasks going at once, and a package manager must not run twice. The turn lasts until
/// the file is dropped. Any file that both tasks can open will do as the lock.
fn wait_for_turn(sh: &Shell) -> Result<File> {
    let file = File::open(sh.current_dir().join("xtask/Cargo.toml"))?;
    file.lock()?;
    Ok(file)
}
