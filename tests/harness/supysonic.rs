//! Debian's Supysonic, started on loopback with a library of its own. `cargo xtask test` installs it.

use std::fs;
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::ports::ReservedPort;
use crate::{Process, until};

pub const USER: &str = "demo";
pub const PASSWORD: &str = "sesame & söhne";

/// It stops when it is dropped. It takes the password itself, and refuses tokens.
pub struct Supysonic {
    server: Option<Process>,
    port: ReservedPort,
    _home: TempDir,
}

impl Supysonic {
    /// Serves the files that are in `music` now, and transcodes them to MP3 on request.
    pub fn serve(music: &Path) -> Self {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().display();
        let settings = format!(
            "[base]\ndatabase_uri = sqlite:///{folder}/supysonic.db\n\
             [webapp]\ncache_dir = {folder}/cache\n\
             [daemon]\nsocket = {folder}/daemon.sock\n\
             [transcoding]\ntranscoder = ffmpeg -v error -i %srcpath -ac 2 -ab %outratek -f %outfmt -\n"
        );
        fs::write(home.path().join("supysonic.conf"), settings).unwrap();
        let program = |name: &str| {
            let mut command = Command::new(name);
            command.current_dir(home.path()).env("HOME", home.path()).stdin(Stdio::null());
            command
        };
        for arguments in [
            &["user", "add", USER, "-p", PASSWORD][..],
            &["folder", "add", "music", music.to_str().unwrap()],
            &["folder", "scan", "--foreground", "music"],
        ] {
            let output = program("supysonic-cli").args(arguments).output().expect("Supysonic is installed");
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        }
        let port = ReservedPort::take();
        let options = ["-S", "waitress", "-h", "127.0.0.1", "-p", &port.number().to_string()];
        let server = Process::start(program("supysonic-server").args(options).stdout(Stdio::null()));
        until("Supysonic listens", || TcpStream::connect(("127.0.0.1", port.number())).is_ok());
        Self { server: Some(server), port, _home: home }
    }

    /// Its port stays reserved, so nothing else answers there.
    pub fn stop(&mut self) {
        self.server = None;
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}", self.port.number())
    }

    /// The address of a call that Hunch itself never makes, such as `star` with `id=…`.
    pub fn call(&self, method: &str, query: &str) -> String {
        let password: String = PASSWORD.bytes().map(|byte| format!("{byte:02x}")).collect();
        format!(
            "{}/rest/{method}.view?u={USER}&p=enc:{password}&v=1.8.0&c=tests&f=json&{query}",
            self.address()
        )
    }
}
