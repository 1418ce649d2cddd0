//! What the page can ask for, a file a screen. CONTRIBUTING.md has the recipe for adding one.
//!
//! Every command is `async`, since Tauri runs the others on the thread that draws the window.

mod find;
mod game;
mod general;
mod library;
mod party;
mod practice;
mod review;
mod service;
mod settings;
mod several;
mod solve;
mod song_stats;
mod wordle_stats;

use hunch_music::playlist;
use serde_json::Value;
use tauri::ipc::{Invoke, InvokeBody};
use tauri::{Manager, Runtime};

use crate::failure::Failure;
use crate::services::Services;

/// No call's arguments are anywhere near this size, except a pasted playlist or picture.
const MOST_BYTES: usize = 1_000_000;
/// Base64 takes four characters for three bytes. A picture just past its own limit is refused as that.
const MOST_PICTURE_BYTES: usize = hunch_screenshot::MAX_BYTES / 3 * 4 + MOST_BYTES;

/// Makes the services available to the commands.
pub fn manage<R: Runtime>(app: &impl Manager<R>, services: &Services) {
    app.manage(services.general.clone());
    app.manage(services.wordle.clone());
    app.manage(services.songs.clone());
}

pub fn handler<R: Runtime>() -> impl Fn(Invoke<R>) -> bool + Send + Sync + 'static {
    let commands: fn(Invoke<R>) -> bool = tauri::generate_handler![
        general::notices,
        general::dismiss_notice,
        general::back_up,
        general::restore,
        general::about,
        general::licences,
        general::last_screen,
        general::remember_screen,
        settings::wordle_settings,
        settings::change_wordle_settings,
        settings::song_settings,
        settings::change_song_settings,
        settings::song_copies,
        settings::delete_unlisted_copies,
        find::find_words,
        find::word_source,
        find::load_words,
        find::save_words,
        find::forget_words,
        find::meaning,
        solve::open_board,
        solve::edit_board,
        solve::fill_board,
        solve::undo_board,
        solve::keep_board,
        solve::nudge_board,
        solve::search_deeper,
        solve::stop_search,
        solve::all_words,
        solve::compare_word,
        solve::check_word,
        solve::fix_board,
        solve::confirm_colours,
        practice::open_practice,
        practice::new_practice,
        practice::guess_practice,
        practice::nudge_practice,
        practice::check_practice,
        several::open_boards,
        several::edit_boards,
        several::undo_boards,
        several::uncover_boards,
        several::count_boards,
        several::open_practice_boards,
        several::new_practice_boards,
        several::guess_practice_boards,
        several::suggest_guess,
        review::open_review,
        review::review_game,
        review::review_board,
        review::read_grid,
        review::close_review,
        review::reopen_game,
        review::grid_facts,
        review::fill_review,
        wordle_stats::wordle_stats,
        wordle_stats::export_wordles,
        wordle_stats::past_answers,
        wordle_stats::update_answers,
        wordle_stats::stop_update,
        wordle_stats::redate_game,
        wordle_stats::delete_game,
        song_stats::song_stats,
        song_stats::unban_song,
        library::library,
        library::create_list,
        library::rename_list,
        library::choose_list,
        library::choose_pack,
        library::filter_choices,
        library::delete_list,
        library::bring_back_list,
        library::open_list,
        library::list_titles,
        library::list_groups,
        library::correct_song,
        library::remove_song,
        library::export_list,
        library::open_adding,
        library::add_songs,
        library::retry_import,
        library::cancel_import,
        library::dismiss_import,
        library::choose_playlists,
        library::sign_in,
        library::sign_out,
        game::start_game,
        game::open_game,
        game::leave_game,
        game::act,
        game::suggest_titles,
        game::keep_answer_up,
        game::ban_song,
        game::open_in_shop,
        party::open_party,
        party::leave_party,
        party::order_party,
    ];
    move |invoke| {
        let limit = match invoke.message.command() {
            "add_songs" => playlist::MAX_BYTES,
            "fill_board" | "fill_review" => MOST_PICTURE_BYTES,
            _ => MOST_BYTES,
        };
        if matches!(invoke.message.payload(), InvokeBody::Json(arguments) if size(arguments) <= limit) {
            return commands(invoke);
        }
        let megabytes = limit / 1_000_000;
        invoke.resolver.reject(Failure::input(format!("that is too much text: the limit is {megabytes} MB")));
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
