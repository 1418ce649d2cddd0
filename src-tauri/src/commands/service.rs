//! How a command receives the one service that it calls.

pub type Service<'a, T> = tauri::State<'a, std::sync::Arc<T>>;
