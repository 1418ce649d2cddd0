//! What a command is, and the macro that makes one of a function.

use std::pin::Pin;
use std::sync::Arc;

use hunch_app_base::{Failure, Result};
use hunch_messages::message;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::app::App;

/// No call's arguments are anywhere near this size, except a pasted playlist or picture.
pub const MOST_BYTES: usize = 1_000_000;

/// It gives the result as JSON.
type Reply = Pin<Box<dyn Future<Output = Result<String>> + Send>>;

pub struct Command {
    pub name: &'static str,
    /// The limit on the size of its arguments, if that is not [`MOST_BYTES`].
    pub most_bytes: Option<usize>,
    pub run: fn(Arc<App>, Value) -> Reply,
}

/// Makes a command of each function in it. The page calls it by the function's name, and gives each
/// argument after `app` under that argument's name. `#[most_bytes(…)]` allows larger arguments.
macro_rules! commands {
    ($(
        $(#[doc = $doc:literal])*
        $(#[most_bytes($most_bytes:expr)])?
        async fn $name:ident($app:ident: &App $(, $argument:ident: $type:ty)* $(,)?) -> Result<$result:ty> $body:block
    )*) => {
        $(
            $(#[doc = $doc])*
            async fn $name($app: &App $(, $argument: $type)*) -> Result<$result> $body
        )*

        pub const COMMANDS: &[$crate::command::Command] = &[$($crate::command::Command {
            name: stringify!($name),
            most_bytes: $crate::command::commands!(@option $($most_bytes)?),
            run: |app, mut _arguments| Box::pin(async move {
                $(let $argument = $crate::command::take(&mut _arguments, stringify!($argument))?;)*
                Ok($crate::command::to_json(&$name(&app $(, $argument)*).await?))
            }),
        }),*];

        pub fn declare(page: &mut $crate::typescript::Declarations) {
            $(
                let arguments = [$((stringify!($argument), page.name_of::<$type>())),*];
                page.add_command::<$result>(stringify!($name), &arguments);
            )*
        }
    };
    (@option) => { None };
    (@option $value:expr) => { Some($value) };
}
pub(crate) use commands;

impl Command {
    pub fn check_size(&self, arguments: &Value) -> Result<()> {
        let limit = self.most_bytes.unwrap_or(MOST_BYTES);
        if size(arguments) > limit {
            return Err(Failure::input(message!("request-too-large", megabytes = limit / 1_000_000)));
        }
        Ok(())
    }
}

/// An argument that is left out counts as null.
pub fn take<T: DeserializeOwned>(arguments: &mut Value, name: &str) -> Result<T> {
    let value = arguments.get_mut(name).map(Value::take).unwrap_or_default();
    serde_json::from_value(value)
        .map_err(|error| Failure::input(message!("request-bad-argument", name, cause = error.to_string())))
}

pub fn to_json(result: &impl Serialize) -> String {
    serde_json::to_string(result).expect("plain data serialises")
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
