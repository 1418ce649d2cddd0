//! The page in Chromium, which draws it on Windows and Android, against the real commands.
//! `cargo xtask chromium` runs these.
#![cfg(target_os = "linux")]

mod careless;
mod languages;
mod party;
mod phone;
mod timeline;
mod touch;
mod tour;
mod walk;

use std::ops::Deref;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use fantoccini::wd::WebDriverCompatibleCommand;
use hunch_harness::app::Hunch;
use hunch_harness::page::Page;
use hunch_harness::ports::ReservedPort;
use hunch_harness::{Process, block_on};
use hunch_net::Url;
use serde_json::{Value, json};

struct Chromium {
    page: Page,
    _driver: Process,
    _profile: tempfile::TempDir,
    /// Keeps the app running for as long as its page is open.
    _hunch: Hunch,
}

impl Deref for Chromium {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

/// Chromium's engine without its windows and tabs, which take more time to start and draw than the page does.
fn browser_program() -> PathBuf {
    let folders = std::env::var_os("PATH").unwrap();
    let mut programs = std::env::split_paths(&folders).map(|folder| folder.join("chromium-headless-shell"));
    programs.find(|program| program.is_file()).expect("chromium-headless-shell is installed")
}

/// `cargo xtask bench taps` sets this, to time the taps of the tours in place of looking over their screens.
fn is_timing_taps() -> bool {
    std::env::var_os("HUNCH_TIME_TAPS").is_some()
}

/// The page's processor runs at a quarter of its speed, until this is dropped and a frame has been drawn.
struct Slowed<'a>(&'a Chromium);

impl Drop for Slowed<'_> {
    fn drop(&mut self) {
        let after_a_frame =
            "const [done] = arguments; requestAnimationFrame(() => requestAnimationFrame(done))";
        // A tap that loads another page ends the script.
        let _ = block_on(self.0.page.0.execute_async(after_a_frame, Vec::new()));
        self.0.devtools("Emulation.setCPUThrottlingRate", json!({"rate": 1}));
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        if is_timing_taps() {
            let times = block_on(self.0.execute("return window.tapTimes()", Vec::new())).unwrap_or_default();
            times
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_str)
                .for_each(|time| println!("\ntap {time}"));
        }
    }
}

impl Chromium {
    fn open(hunch: &Hunch, size: (u32, u32), touch: bool) -> Self {
        let chromium = Self::at(&format!("http://{}/", hunch.serve()), hunch, size, touch);
        chromium.sees("#find", "Find Me");
        chromium
    }

    fn at(address: &str, hunch: &Hunch, size: (u32, u32), touch: bool) -> Self {
        Self::speaking(hunch_harness::translation::language().tag(), address, hunch, size, touch)
    }

    fn speaking(languages: &str, address: &str, hunch: &Hunch, size: (u32, u32), touch: bool) -> Self {
        let (port, profile) = (ReservedPort::take(), tempfile::tempdir().unwrap());
        let driver = Process::start(
            Command::new("chromedriver").arg(format!("--port={}", port.number())).stdout(Stdio::null()),
        );
        let switches = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --hide-scrollbars";
        let mut arguments: Vec<String> = switches.split(' ').map(str::to_owned).collect();
        arguments.extend([
            format!("--accept-lang={languages}"),
            // Otherwise the headless shell rounds the widths of letters, which a phone does not.
            "--font-render-hinting=none".into(),
            format!("--user-data-dir={}", profile.path().display()),
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1".into(),
        ]);
        // Chromium will not start as root with its sandbox.
        if std::os::unix::fs::MetadataExt::uid(&profile.path().metadata().unwrap()) == 0 {
            arguments.push("--no-sandbox".into());
        }
        let options = json!({"binary": browser_program(), "args": arguments});
        let page = Page::connect(
            &port,
            json!({"browserName": "chrome-headless-shell", "goog:chromeOptions": options}),
        );
        let chromium = Self { page, _driver: driver, _profile: profile, _hunch: hunch.clone() };
        chromium.resize(size, touch);
        chromium.run_at_every_load(include_str!("watch.js"));
        if is_timing_taps() {
            chromium.run_at_every_load(include_str!("tap-times.js"));
        }
        block_on(chromium.0.goto(address)).unwrap();
        chromium
    }

    #[track_caller]
    fn click(&self, what: &str) {
        let _slowed = self.slowed_if_timing();
        self.page.click(what);
    }

    /// A slowed page keeps a core busy even while it does nothing, so only the page that is being tapped is slowed.
    fn slowed_if_timing(&self) -> Option<Slowed<'_>> {
        is_timing_taps().then(|| {
            self.devtools("Emulation.setCPUThrottlingRate", json!({"rate": 4}));
            Slowed(self)
        })
    }

    fn devtools(&self, method: &str, parameters: Value) -> Value {
        block_on(self.0.issue_cmd(DevTools(json!({"cmd": method, "params": parameters})))).unwrap()
    }

    fn run_at_every_load(&self, script: &str) {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}));
    }

    fn resize(&self, (width, height): (u32, u32), touch: bool) {
        self.devtools(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": touch}),
        );
        self.devtools("Emulation.setTouchEmulationEnabled", json!({"enabled": touch}));
    }
}

#[derive(Debug)]
struct DevTools(Value);

impl WebDriverCompatibleCommand for DevTools {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, <Url as std::str::FromStr>::Err> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap()))
    }

    fn method_and_body(&self, _: &Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.0.to_string()))
    }
}
