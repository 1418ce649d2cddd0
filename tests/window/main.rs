//! The real app in a real window, with its native dialogs and its sound. Linux only.
//! HUNCH_BINARY names another build to test, such as an installed one.
#![cfg(target_os = "linux")]

mod faults;
mod find;
mod lists;
mod party;
mod quiz;
mod wordle;
