//! The app without its window. [`App`] builds the services, and answers the page's commands.
//!
//! Each command is declared once, in `commands/`. The page's types in ui/types.d.ts are made from that.

mod app;
mod command;
mod commands;
mod general;
mod typescript;

pub use app::{App, Update};
pub use commands::command_names;
pub use typescript::typescript;
