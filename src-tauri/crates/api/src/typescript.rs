//! Writes the page's view of the commands and their types.

use std::collections::BTreeMap;

use hunch_app_base::Failure;
use hunch_app_songs::{FromPhone, Hello, ToPhone};
use ts_rs::{Config, TS, TypeVisitor};

use crate::app::Update;

/// The text of ui/types.d.ts.
pub fn typescript() -> String {
    let config = Config::new().with_large_int("number");
    let mut page = Declarations { config, commands: String::new(), types: BTreeMap::new() };
    crate::commands::declare(&mut page);
    // These reach a page by other ways than a command's arguments and result.
    page.visit::<Update>();
    page.visit::<Failure>();
    page.visit::<Hello>();
    page.visit::<FromPhone>();
    page.visit::<ToPhone>();
    let Declarations { commands, types, .. } = page;
    let types = Vec::from_iter(types.into_values()).join("\n").replace(" \n", "\n");
    format!(
        "// Generated from src-tauri/crates/api. `cargo xtask test types` rewrites it.\n\n\
         /** Each command's arguments and result. */\nexport type Commands = {{\n{commands}}};\n\n{types}"
    )
}

pub struct Declarations {
    config: Config,
    commands: String,
    /// By name.
    types: BTreeMap<String, String>,
}

impl Declarations {
    /// Declares the type, and every type in it.
    pub fn name_of<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::visit_generics(self);
        T::name(&self.config)
    }

    /// Each argument is a name and a type.
    pub fn add_command<Result: TS + 'static>(&mut self, name: &str, arguments: &[(&str, String)]) {
        let arguments: Vec<String> = arguments.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
        let result = self.name_of::<Result>();
        self.commands += &format!("  {name}: [{{{}}}, {result}],\n", arguments.join(", "));
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type of Hunch's own has a path. TypeScript knows the others.
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("export {}\n", T::decl(&self.config));
        match self.types.insert(T::ident(&self.config), declaration.clone()) {
            None => T::visit_dependencies(self),
            Some(earlier) => assert_eq!(earlier, declaration, "two types have one name"),
        }
    }
}
