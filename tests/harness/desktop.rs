//! A desktop of the test's own: a screen, a session bus and a speaker that is recorded.

use std::io::{BufRead, BufReader, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::json;
use tempfile::TempDir;

use crate::page::Page;
use crate::ports::{ReservedPort, nowhere};
use crate::stand_ins::{Server, title_at};
use crate::{Process, audio, eventually, screenshot_path, until};

pub const RATE: u32 = 16_000;
/// The recording is kept in stretches of 10 ms.
pub const STRETCH: usize = RATE as usize / 100;

/// When it arrived, and its samples.
type Stretch = (Instant, Vec<i16>);

pub struct Desktop {
    environment: Vec<(&'static str, String)>,
    speaker: Vec<Process>,
    services: Vec<Process>,
    recording: Arc<Mutex<Vec<Stretch>>>,
    pub home: TempDir,
}

/// The app, running. Dropping it kills it without warning.
pub struct Hunch {
    page: Page,
    pub driver: Process,
}

impl Deref for Hunch {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

/// `HUNCH_BINARY`, or else the app that was built with this program.
pub fn binary() -> PathBuf {
    let built = || std::env::current_exe().unwrap().ancestors().nth(2).unwrap().join("hunch");
    std::env::var_os("HUNCH_BINARY").map_or_else(built, PathBuf::from)
}

impl Desktop {
    /// Without a speaker, and with no service at the addresses that the app is given.
    pub fn start() -> Self {
        let home = tempfile::tempdir().unwrap();
        let (path, nowhere) = (home.path().to_str().unwrap().to_owned(), nowhere());
        std::fs::write(home.path().join(".asoundrc"), "pcm.!default pulse\nctl.!default pulse\n").unwrap();
        let environment = vec![
            ("PATH", std::env::var("PATH").unwrap()),
            ("HOME", path.clone()),
            ("XDG_RUNTIME_DIR", path.clone()),
            ("PULSE_SERVER", format!("unix:{path}/speaker")),
            ("LANG", "C.UTF-8".into()),
            ("NO_AT_BRIDGE", "1".into()),
            ("GSETTINGS_BACKEND", "memory".into()),
            ("GIO_USE_VFS", "local".into()),
            ("WEBKIT_DISABLE_DMABUF_RENDERER", "1".into()),
            ("TAURI_WEBVIEW_AUTOMATION", "true".into()),
            ("HUNCH_DATA_DIR", format!("{path}/data")),
            ("HUNCH_SEED", "1".into()),
            ("HUNCH_PARTY_ADDRESSES", "127.0.0.1".into()),
            ("HUNCH_ITUNES_URL", nowhere.clone()),
            ("HUNCH_NYT_URL", nowhere),
        ];
        let mut desktop =
            Self { environment, speaker: Vec::new(), services: Vec::new(), recording: Arc::default(), home };
        let display = desktop.serve(
            "Xvfb",
            &["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-nolock"],
        );
        desktop.set("DISPLAY", &format!(":{display}"));
        // A bus with no services to start, so that nothing of the machine's own desktop is drawn in.
        let policy = r#"<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>"#;
        let config = desktop.file(
            "bus.conf",
            format!("<busconfig><type>session</type><listen>unix:dir={path}</listen>{policy}</busconfig>"),
        );
        let bus = desktop.serve(
            "dbus-daemon",
            &["--nofork", "--print-address", "--config-file", config.to_str().unwrap()],
        );
        desktop.set("DBUS_SESSION_BUS_ADDRESS", &bus);
        desktop.serve("openbox", &["--startup", "echo ready"]);
        desktop
    }

    /// A desktop with a speaker, whose iTunes is at `url`.
    pub fn with_itunes(url: &str) -> Self {
        let mut desktop = Self::start();
        desktop.set("HUNCH_ITUNES_URL", url);
        desktop.plug_in_speaker();
        desktop
    }

    pub fn set(&mut self, name: &'static str, value: &str) {
        self.environment.push((name, value.into()));
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(self.environment.clone())
            .current_dir(self.home.path())
            .stdout(Stdio::null());
        command
    }

    /// Starts a service, and returns the first line that it prints.
    fn serve(&mut self, program: &str, arguments: &[&str]) -> String {
        let mut service = Process::start(self.command(program).args(arguments).stdout(Stdio::piped()));
        let mut line = String::new();
        BufReader::new(service.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        self.services.insert(0, service);
        line.trim().into()
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        std::fs::write(self.home.path().join(name), contents).unwrap();
        self.home.path().join(name)
    }

    pub fn launch(&self) -> Hunch {
        let hunch = self.launch_binary(&binary());
        hunch.sees("#screen > *", "");
        hunch
    }

    pub fn launch_binary(&self, binary: &Path) -> Hunch {
        let port = ReservedPort::take();
        let driver = Process::start(self.command("WebKitWebDriver").arg(format!("--port={}", port.number())));
        Hunch { page: Page::connect(&port, json!({"webkitgtk:browserOptions": {"binary": binary}})), driver }
    }

    pub fn xdotool(&self, arguments: &[&str]) -> String {
        String::from_utf8(
            self.command("xdotool").args(arguments).stdout(Stdio::piped()).output().unwrap().stdout,
        )
        .unwrap()
        .trim()
        .into()
    }

    pub fn windows(&self, title: &str) -> Vec<String> {
        self.xdotool(&["search", "--onlyvisible", "--name", &format!("^{title}$")])
            .lines()
            .map(str::to_owned)
            .collect()
    }

    /// Waits for a native window, and brings it to the front.
    pub fn window(&self, title: &str) -> String {
        let id = eventually(|| self.windows(title).pop().ok_or(format!("no window is called {title:?}")));
        self.xdotool(&["windowactivate", "--sync", &id]);
        id
    }

    /// Left, top, width and height.
    pub fn geometry(&self, window: &str) -> [i32; 4] {
        let lines = self.xdotool(&["getwindowgeometry", "--shell", window]);
        ["X=", "Y=", "WIDTH=", "HEIGHT="]
            .map(|name| lines.lines().find_map(|line| line.strip_prefix(name)).unwrap().parse().unwrap())
    }

    pub fn dismiss(&self, title: &str) {
        self.press_until_closed(title, "Escape");
    }

    /// Closes the app's window, as its close button does.
    pub fn close_app(&self) {
        self.press_until_closed("Hunch", "alt+F4");
    }

    /// A window drops keys while it is busy, so the key is pressed again if the window stays.
    fn press_until_closed(&self, title: &str, key: &str) {
        /// Pressing any sooner could send a key to the page just as the dialog goes.
        const RETRY_AFTER: Duration = Duration::from_secs(1);
        let id = self.window(title);
        let mut pressed: Option<Instant> = None;
        until("the window closes", || {
            if pressed.is_none_or(|pressed| pressed.elapsed() > RETRY_AFTER) {
                self.xdotool(&["windowfocus", &id, "key", key]);
                pressed = Some(Instant::now());
            }
            self.windows(title).is_empty()
        });
    }

    /// Answers a native file picker.
    pub fn pick(&self, title: &str, path: &Path) {
        self.window(title);
        let path = path.to_str().unwrap();
        // The picker drops keys while it opens, and completes names by itself. So what it holds is read back.
        until("the picker holds the path", || {
            self.xdotool(&["key", "alt+Home", "ctrl+l", "ctrl+a", "type", path]);
            self.xdotool(&["key", "Delete", "ctrl+a", "ctrl+c"]);
            let copied =
                self.command("xclip").args(["-o", "-selection", "clipboard"]).stdout(Stdio::piped()).output();
            copied.unwrap().stdout == path.as_bytes()
        });
        self.press_until_closed(title, "Return");
    }

    pub fn shoot(&self, name: &str) {
        assert!(
            self.command("import")
                .args(["-window", "root"])
                .arg(screenshot_path(name))
                .status()
                .unwrap()
                .success()
        );
    }

    /// What a camera reads off the screen. Empty if it sees no QR code.
    pub fn scan_qr_code(&self, name: &str) -> String {
        self.shoot(name);
        let picture = image::open(screenshot_path(name)).unwrap().into_luma8();
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let mut prepared = rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| {
            picture[(x as u32, y as u32)].0[0]
        });
        prepared.detect_grids().iter().find_map(|grid| Some(grid.decode().ok()?.1)).unwrap_or_default()
    }

    pub fn plug_in_speaker(&mut self) {
        let socket = self.home.path().join("speaker");
        let protocol = format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
        let options = [
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "-L",
            "module-null-sink sink_name=null norewinds=1",
            "-L",
            &protocol,
        ];
        self.speaker.push(Process::start(self.command("pulseaudio").args(options)));
        until("the speaker is there", || std::os::unix::net::UnixStream::connect(&socket).is_ok());

        let format = [
            "-d",
            "null.monitor",
            "--raw",
            "--format=s16le",
            "--channels=1",
            "--latency-msec=10",
            &format!("--rate={RATE}"),
        ];
        let mut recorder = Process::start(self.command("parecord").args(format).stdout(Stdio::piped()));
        let (mut sound, recording) = (recorder.0.stdout.take().unwrap(), self.recording.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 2 * STRETCH];
            while sound.read_exact(&mut bytes).is_ok() {
                recording.lock().unwrap().push((
                    Instant::now(),
                    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect(),
                ));
            }
        });
        self.speaker.push(recorder);
    }

    pub fn unplug_speaker(&mut self) {
        self.speaker.clear();
        std::fs::remove_file(self.home.path().join("speaker")).unwrap();
    }

    /// The pitch of the next fifth of a second, or `None` if that is silent.
    pub fn listen(&self) -> Option<u32> {
        let from = self.recording.lock().unwrap().len();
        let heard = eventually(|| {
            let recording = self.recording.lock().unwrap();
            Ok(recording
                .get(from..from + 20)
                .ok_or("the recording goes on")?
                .iter()
                .flat_map(|(_, stretch)| stretch.clone())
                .collect::<Vec<_>>())
        });
        audio::pitch(&heard, RATE)
    }

    /// Which of the stand-in's songs is playing.
    #[track_caller]
    pub fn hears(&self) -> &'static str {
        eventually(|| {
            self.listen()
                .and_then(title_at)
                .filter(|&title| self.listen().and_then(title_at) == Some(title))
                .ok_or("a song plays".into())
        })
    }

    #[track_caller]
    pub fn hears_silence(&self) {
        until("the sound stops", || self.listen().is_none());
    }

    /// When each sound so far began, and for how many milliseconds it lasted.
    pub fn sounds(&self) -> Vec<(Instant, usize)> {
        let is_loud = |stretch: &Stretch| audio::pitch(&stretch.1, RATE).is_some();
        let recording = self.recording.lock().unwrap();
        recording
            .chunk_by(|a, b| is_loud(a) == is_loud(b))
            .filter(|run| is_loud(&run[0]))
            .map(|run| (run[0].0, 10 * run.len()))
            .collect()
    }
}

/// The app with Madonna's three songs, on the Songs screen with a game chosen.
pub fn with_songs(mode: &str) -> (Hunch, Desktop, Server) {
    let itunes = Server::itunes();
    let desktop = Desktop::with_itunes(&itunes.url());
    let hunch = desktop.launch();
    hunch.click("=Songs");
    hunch.submit("#term", "Madonna");
    hunch.sees("#added", "3 songs added");
    let steps: &[&str] = match mode {
        "classic" => &[],
        "party" => &["#who-party"],
        _ => &["#options", &format!("#mode-{mode}"), "#options-done"],
    };
    steps.iter().for_each(|step| hunch.click(step));
    (hunch, desktop, itunes)
}

/// Waits for a round, and names its song by ear.
pub fn round(hunch: &Hunch, desktop: &Desktop, number: u32) -> &'static str {
    hunch.sees("[data-stage=guessing] #round", &format!("== ROUND {number} =="));
    desktop.hears()
}

/// Opens the room from the Songs screen, and gives its address and its code.
pub fn open_room(hunch: &Hunch) -> (String, String) {
    hunch.click("#play");
    hunch.click("#on-phones");
    hunch.sees(".lobby .code", "");
    (hunch.text(".lobby .address"), hunch.text(".lobby .code"))
}
