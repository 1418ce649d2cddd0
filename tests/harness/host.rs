//! A host whose dialogs and clock are the test's to set and to read.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use hunch_app_base::{Destination, Host, Pick, Tone};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

pub struct FakeHost {
    pub alerts: Mutex<Vec<(Tone, String)>>,
    pub to_pick: Mutex<Vec<PathBuf>>,
    pub saved: Arc<Mutex<Vec<u8>>>,
    /// Where the next file is saved, if not to `saved`.
    pub to_save_at: Mutex<Option<PathBuf>>,
    /// Accepts a file without complaint and keeps nothing, as Google Drive can.
    pub loses_files: AtomicBool,
    pub links: Mutex<Vec<String>>,
    pub is_kept_awake: Mutex<bool>,
    /// `None` on a system that has none.
    pub keyring: Mutex<Option<HashMap<String, String>>>,
    dialogs_shown: AtomicUsize,
    now: Mutex<Timestamp>,
    zone: TimeZone,
    locale: &'static str,
}

impl FakeHost {
    pub fn at(now: Timestamp, zone: TimeZone) -> Self {
        let (alerts, to_pick, saved, loses_files, links, is_kept_awake, keyring, dialogs_shown) =
            Default::default();
        Self {
            alerts,
            to_pick,
            saved,
            to_save_at: Mutex::default(),
            loses_files,
            links,
            is_kept_awake,
            keyring,
            dialogs_shown,
            now: now.into(),
            zone,
            locale: crate::translation::language().tag(),
        }
    }

    pub fn on(date: Date) -> Self {
        Self::at(noon(date), TimeZone::UTC)
    }

    pub fn speaking(self, locale: &'static str) -> Self {
        Self { locale, ..self }
    }

    /// How many times the system has shown the player something of its own.
    pub fn dialogs_shown(&self) -> usize {
        self.dialogs_shown.load(Ordering::Relaxed)
    }

    fn show_dialog(&self) {
        self.dialogs_shown.fetch_add(1, Ordering::Relaxed);
    }

    pub fn let_pass(&self, time: SignedDuration) {
        *self.now.lock() += time;
    }

    pub fn set_date(&self, date: Date) {
        *self.now.lock() = noon(date);
    }
}

fn noon(date: Date) -> Timestamp {
    format!("{date}T12:00:00Z").parse().unwrap()
}

struct FakeFile {
    contents: Arc<Mutex<Vec<u8>>>,
    is_lossy: bool,
}

impl Destination for FakeFile {
    fn write(&self, contents: &[u8]) -> io::Result<()> {
        *self.contents.lock() = if self.is_lossy { Vec::new() } else { contents.into() };
        Ok(())
    }

    fn read(&self) -> io::Result<Vec<u8>> {
        Ok(self.contents.lock().clone())
    }
}

impl Host for FakeHost {
    fn alert(&self, tone: Tone, _: &str, text: &str) {
        self.show_dialog();
        self.alerts.lock().push((tone, text.into()));
    }

    fn pick(&self, _: Pick, _: &str) -> io::Result<Vec<PathBuf>> {
        self.show_dialog();
        Ok(std::mem::take(&mut self.to_pick.lock()))
    }

    fn choose_destination(&self, _: &str, _: &str) -> Option<Box<dyn Destination>> {
        self.show_dialog();
        if let Some(path) = self.to_save_at.lock().take() {
            return Some(Box::new(path));
        }
        Some(Box::new(FakeFile {
            contents: self.saved.clone(),
            is_lossy: self.loses_files.load(Ordering::Relaxed),
        }))
    }

    fn open_link(&self, url: &str) -> io::Result<()> {
        self.show_dialog();
        self.links.lock().push(url.into());
        Ok(())
    }

    fn secret(&self, name: &str) -> Option<String> {
        self.keyring.lock().as_ref()?.get(name).cloned()
    }

    fn set_secret(&self, name: &str, secret: Option<&str>) -> bool {
        let Some(keyring) = &mut *self.keyring.lock() else { return false };
        keyring.remove(name);
        keyring.extend(secret.map(|secret| (name.into(), secret.into())));
        true
    }

    fn keep_awake(&self, is_on: bool) {
        *self.is_kept_awake.lock() = is_on;
    }

    fn now(&self) -> Timestamp {
        *self.now.lock()
    }

    fn locale(&self) -> Option<String> {
        Some(self.locale.into())
    }

    fn time_zone(&self) -> TimeZone {
        self.zone.clone()
    }
}
