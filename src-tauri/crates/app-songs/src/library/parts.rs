//! The folders and the parts of servers that a list is made from. Each can be dropped from it.

use std::hash::BuildHasher;
use std::path::Path;
use std::sync::Arc;

use fnv::FnvBuildHasher;
use hunch_app_base::Result;
use hunch_messages::Message;
use hunch_store::StoreError;
use hunch_system::files::file_name;
use serde::Serialize;
use ts_rs::TS;

use crate::queries::{ListId, SongStore};
use crate::supply::providers::accounts::Servers;
use crate::supply::providers::drives::unplugged_roots;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ListPart")]
pub struct Part {
    /// What the page names it by, since the page never supplies a path.
    key: String,
    name: Message,
    is_a_folder: bool,
    /// Its drive is unplugged or its folder has moved, or its server no longer has it.
    is_out_of_reach: bool,
}

pub struct Parts {
    pub store: SongStore,
    pub servers: Arc<Servers>,
}

impl Parts {
    /// Files that were picked one by one are not listed. A drive below a picked folder is listed only while
    /// it is unplugged, so that the player can drop it.
    pub fn of(&self, list: ListId) -> Result<Vec<Part>> {
        let mut roots = self.store.roots(list)?;
        roots.retain(|root| !root.is_a_file);
        let unplugged = unplugged_roots(roots.clone());
        roots.retain(|root| root.is_picked || unplugged.contains(&root.path));
        let folders = roots.iter().map(|root| Part {
            key: key_of(&root.path),
            name: Message::plain(file_name(&root.path)),
            is_a_folder: true,
            is_out_of_reach: unplugged.contains(&root.path),
        });
        let feeds =
            self.store.all_feeds(list)?.into_iter().filter(|stored| !stored.is_dropped).map(|stored| Part {
                key: stored.feed.mark(),
                name: stored.name.map_or_else(|| self.servers.plain_name(&stored.feed), Message::plain),
                is_a_folder: false,
                is_out_of_reach: stored.is_gone,
            });
        Ok(folders.chain(feeds).collect())
    }

    pub fn set_dropped(&self, list: ListId, key: &str, is_dropped: bool) -> Result<()> {
        if let Some(root) = self.store.all_roots(list)?.iter().find(|root| key_of(&root.path) == key) {
            return Ok(self.store.set_root_dropped(list, &root.path, is_dropped)?);
        }
        let feed =
            self.store.all_feeds(list)?.into_iter().map(|stored| stored.feed).find(|feed| feed.mark() == key);
        Ok(self.store.set_feed_dropped(list, &feed.ok_or(StoreError::Gone)?, is_dropped)?)
    }
}

fn key_of(folder: &Path) -> String {
    format!("{:x}", FnvBuildHasher::default().hash_one(folder))
}
