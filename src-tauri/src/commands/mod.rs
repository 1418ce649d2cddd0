//! What the page can ask for, a file a screen. docs/architecture.md has the recipe for adding one.
//!
//! Every command is `async`, since Tauri runs the others on the thread that draws the window.

mod chart;
pub mod find;
pub mod game;
pub mod general;
pub mod library;
pub mod practice;
pub mod review;
pub mod solve;
pub mod song_stats;
pub mod wordle_stats;

use serde_json::Value;
use tauri::Runtime;
use tauri::ipc::{Invoke, InvokeBody};

use crate::error::Failure;

/// No argument is anywhere near this size, except a pasted playlist.
const MOST_BYTES: usize = 1_000_000;

pub fn handler<R: Runtime>() -> impl Fn(Invoke<R>) -> bool + Send + Sync + 'static {
    let commands: fn(Invoke<R>) -> bool = tauri::generate_handler![
        general::start_up,
        general::save_settings,
        general::back_up,
        general::restore,
        general::licences,
        find::find_words,
        find::word_source,
        find::load_words,
        find::save_words,
        find::forget_words,
        find::meaning,
        solve::open_board,
        solve::edit_board,
        solve::undo_board,
        solve::keep_board,
        solve::nudge_board,
        solve::search_deeper,
        solve::stop_search,
        solve::all_words,
        solve::compare_word,
        solve::check_word,
        practice::open_practice,
        practice::new_practice,
        practice::guess_practice,
        practice::nudge_practice,
        review::review_game,
        review::read_grid,
        wordle_stats::wordle_stats,
        wordle_stats::export_wordles,
        wordle_stats::past_answers,
        wordle_stats::update_answers,
        wordle_stats::stop_update,
        song_stats::song_stats,
        song_stats::unban_song,
        library::library,
        library::create_list,
        library::rename_list,
        library::choose_list,
        library::delete_list,
        library::open_list,
        library::list_titles,
        library::remove_song,
        library::export_list,
        library::add_songs,
        library::stop_adding,
        game::start_game,
        game::open_game,
        game::leave_game,
        game::act,
        game::suggest_titles,
        game::ban_song,
        game::open_in_store,
    ];
    move |invoke| {
        let limit = MOST_BYTES
            + if invoke.message.command() == "add_songs" { hunch_music::playlist::MAX_BYTES } else { 0 };
        if matches!(invoke.message.payload(), InvokeBody::Json(arguments) if size(arguments) <= limit) {
            return commands(invoke);
        }
        invoke.resolver.reject(Failure::new(format!(
            "that is too much text: the limit is {} MB",
            (limit - MOST_BYTES).max(MOST_BYTES) / 1_000_000
        )));
        true
    }
}

fn size(value: &Value) -> usize {
    match value {
        Value::String(text) => 1 + text.len(),
        Value::Array(items) => 1 + items.iter().map(size).sum::<usize>(),
        Value::Object(fields) => {
            1 + fields.iter().map(|(name, value)| name.len() + size(value)).sum::<usize>()
        }
        _ => 1,
    }
}
