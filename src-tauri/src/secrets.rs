//! Passwords, in the system's keyring. Each call may wait for the user to unlock it.

use keyring_core::Entry;

const SERVICE: &str = "org.hunchgames.hunch";

/// `None` if there is no keyring.
pub fn entry(name: &str) -> Option<Entry> {
    open(name).inspect_err(|error| tracing::warn!("there is no keyring: {error}")).ok()
}

#[cfg(not(target_os = "android"))]
fn open(name: &str) -> keyring_core::Result<Entry> {
    keyring::Entry::new(SERVICE, name).map(|entry| entry.inner)
}

#[cfg(target_os = "android")]
fn open(name: &str) -> keyring_core::Result<Entry> {
    keyring_core::set_default_store(android_native_keyring_store::Store::new()?);
    Entry::new(SERVICE, name)
}
