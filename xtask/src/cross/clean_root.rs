//! Tries Hunch in a Debian that has nothing else. These checks must be run as root.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::packages;

/// A minimal system of this machine's release, which reaches packages the way this machine does.
fn bootstrap(sh: &Shell, name: &str) -> Result<PathBuf> {
    packages::install_debian(sh, &["debootstrap"])?;
    let root = crate::target_dir(sh).join("roots").join(name);
    sh.remove_path(&root)?;
    let ask = |script: &str| cmd!(sh, "sh -c {script}").read();
    let release = ask(". /etc/os-release && echo $VERSION_CODENAME")?;
    let mirror =
        ask(&format!("apt-get indextargets --format '$(REPO_URI)' 'Release: {release}' | head -n 1"))?;
    cmd!(sh, "debootstrap --variant=minbase {release} {root} {mirror}").ignore_stdout().run()?;
    cmd!(sh, "cp --dereference /etc/hosts /etc/resolv.conf {root}/etc").run()?;
    Ok(root)
}

/// A shell script that runs its arguments inside `root`, with `shared` folders of this machine in view.
/// The mounts are in a namespace of their own, and so end with it.
fn doorway(sh: &Shell, root: &Path, shared: &[&str], user: &str) -> Result<PathBuf> {
    let (door, root) = (root.with_extension(user), root.display());
    let mounts: String =
        shared.iter().map(|dir| format!("mkdir -p {root}{dir}; mount --rbind {dir} {root}{dir}; ")).collect();
    sh.write_file(&door, format!("#!/bin/sh\nexec unshare --mount sh -ec '{mounts} exec chroot --userspec={user} {root} \"$@\"' sh \"$@\"\n"))?;
    std::fs::set_permissions(&door, std::fs::Permissions::from_mode(0o755))?;
    Ok(door)
}

pub fn install(sh: &Shell) -> Result<()> {
    let (deb, root) = (crate::bundle::linux(sh)?, bootstrap(sh, "install")?);
    sh.copy_file(deb, root.join("hunch.deb"))?;
    let setup = "apt-get update && apt-get install --yes --no-install-recommends /hunch.deb && useradd --create-home player";
    sh.cmd(doorway(sh, &root, &["/dev", "/proc"], "root")?)
        .args(["sh", "-c", setup])
        .env("DEBIAN_FRONTEND", "noninteractive")
        .ignore_stdout()
        .run()?;

    // The window tests drive it from outside. Their screen and their data folder are under /tmp.
    let door = doorway(sh, &root, &["/dev", "/proc", "/sys", "/tmp"], "player")?;
    let launcher = root.with_extension("hunch");
    sh.write_file(
        &launcher,
        format!("#!/bin/sh\nchown -R 1000 \"$HOME\"\nexec {} /usr/bin/hunch\n", door.display()),
    )?;
    std::fs::set_permissions(&launcher, std::fs::Permissions::from_mode(0o755))?;
    let _binary = sh.push_env("HUNCH_BINARY", launcher);
    crate::check::test(sh, Some("both_games"))
}

pub fn readme(sh: &Shell) -> Result<()> {
    let root = bootstrap(sh, "readme")?;
    cmd!(sh, "git clone --quiet . {root}/hunch").run()?;
    let (toolchain, home) = (
        cmd!(sh, "rustc --print sysroot").read()?,
        sh.var("CARGO_HOME").or_else(|_| sh.var("HOME").map(|home| home + "/.cargo"))?,
    );
    cmd!(sh, "cargo fetch --locked").run()?;
    let door =
        doorway(sh, &root, &["/dev", "/proc", "/sys", &toolchain, &format!("{home}/registry")], "root")?;
    // `run` comes first, as a newcomer has it. With no screen yet it can only build, so it is run
    // again on the screen that `test` has installed.
    let script = "apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev && cd /hunch
        cargo xtask run; test -x target/release/hunch && cargo xtask test || exit 1
        Xvfb :77 -nolisten tcp & screen=$!
        export DISPLAY=:77; sleep 2; timeout 60 cargo xtask run & timeout 50 xdotool search --sync --onlyvisible --name '^Hunch$'
        found=$?; kill $! $screen; exit $found";
    let path = format!("PATH={toolchain}/bin:/usr/sbin:/usr/bin:/sbin:/bin");
    Ok(cmd!(sh, "{door} env -i {path} HOME=/root CARGO_HOME={home} CARGO_NET_OFFLINE=true DEBIAN_FRONTEND=noninteractive sh -c {script}").run()?)
}
