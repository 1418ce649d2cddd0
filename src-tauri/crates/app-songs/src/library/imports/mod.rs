//! The queue of imports. They run one at a time, in the order asked for, and nothing else waits for
//! them. Each one's outcome is kept until the player has had the chance to see it.

pub mod dropped;
pub mod gather;
pub mod gather_files;
pub mod origin;
pub mod request;
pub mod state;

use std::path::PathBuf;
use std::sync::Arc;

use hunch_app_base::{Dialogs, Failure, Result, Updates, next_turn};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use self::dropped::Dropped;
use self::origin::Origin;
use self::state::{Import, ImportList, ImportState};
use crate::library::imports::gather::Gatherer;
use crate::library::imports::request::{Gathered, Request};
use crate::queries::songs::identity::Identity;
use crate::queries::{ListId, SongStore};
use crate::supply::providers::accounts::Servers;
use crate::supply::providers::catalogue::Catalogue;

pub struct ImportParts {
    pub store: SongStore,
    pub catalogue: Arc<Catalogue>,
    pub servers: Arc<Servers>,
    pub dialogs: Dialogs,
    pub updates: Updates<ImportList>,
    pub dropped: Dropped,
    /// Told of the songs that a search has brought, which are played next.
    pub wanted_next: Updates<Vec<Identity>>,
}

pub struct Imports {
    parts: ImportParts,
    /// Oldest first.
    imports: Mutex<Vec<Import>>,
}

impl Imports {
    pub fn new(parts: ImportParts) -> Self {
        Self { parts, imports: Mutex::default() }
    }

    pub fn list(&self) -> ImportList {
        let imports = self.imports.lock();
        ImportList { turn: next_turn(), imports: imports.clone() }
    }

    /// Queues an import, and returns its id. Without a list, a folder, a playlist or a server gets one
    /// of its own, and other songs go to "My songs".
    pub fn add(self: &Arc<Self>, list: Option<ListId>, origin: Origin) -> Result<u32> {
        self.queue(list, Arc::new(origin.into_request(list, &self.parts)?), None)
    }

    pub fn retry(self: &Arc<Self>, id: u32) -> Result<u32> {
        let Import { list, request, chosen, .. } = self.awaiting_the_player(id)?;
        self.queue(list, request, chosen)
    }

    /// Goes on with an import that has asked which playlists are wanted.
    pub fn choose(self: &Arc<Self>, id: u32, chosen: Vec<String>) -> Result<u32> {
        let Import { list, request, .. } = self.awaiting_the_player(id)?;
        if chosen.is_empty() {
            return Err(Failure::input("tick at least one first"));
        }
        self.queue(list, request, Some(chosen))
    }

    fn awaiting_the_player(&self, id: u32) -> Result<Import> {
        let imports = self.imports.lock();
        imports
            .iter()
            .find(|import| import.id == id && import.awaits_the_player())
            .cloned()
            .ok_or(Failure::OutOfTurn)
    }

    pub fn cancel(&self, id: u32) {
        self.change(|imports| imports.iter_mut().filter(|import| import.id == id).for_each(Import::stop));
    }

    /// Takes an outcome off the page.
    pub fn dismiss(&self, id: u32) {
        self.change(|imports| imports.retain(|import| import.id != id || import.is_pending()));
    }

    pub fn offer_dropped(&self, paths: Vec<PathBuf>) {
        self.parts.dropped.offer(paths);
    }

    pub fn check_idle(&self) -> Result<()> {
        if self.imports.lock().iter().any(Import::is_pending) {
            return Err(Failure::unavailable("songs are being added. Try again when that is done"));
        }
        Ok(())
    }

    /// Forgets every outcome but the failures and the questions, which the player must dismiss.
    pub fn clear_results(&self) {
        self.change(|imports| imports.retain(|import| import.is_pending() || import.awaits_the_player()));
    }

    pub fn clear(&self) {
        self.change(|imports| imports.retain(Import::is_pending));
    }

    /// Stops and forgets the imports of a list that has been deleted.
    pub(crate) fn abandon(&self, list: ListId) {
        self.change(|imports| {
            imports.iter_mut().filter(|import| import.list == Some(list)).for_each(Import::stop);
            imports.retain(|import| import.list != Some(list) || import.is_pending());
        });
    }

    /// A running import cannot ask for a password, so any that is missing is asked for before it is queued.
    fn check_passwords(&self, request: &Request) -> Result<()> {
        match request {
            Request::Server { account, .. } => self.parts.servers.client(account).map(drop),
            &Request::Rescan(list) => self.parts.servers.check_passwords(&self.parts.store.feeds(list)?),
            _ => Ok(()),
        }
    }

    fn queue(
        self: &Arc<Self>,
        list: Option<ListId>,
        request: Arc<Request>,
        chosen: Option<Vec<String>>,
    ) -> Result<u32> {
        self.check_passwords(&request)?;
        let id = self.change(|imports| {
            let is_same = |import: &Import| import.list == list && import.request == request;
            // Earlier results have been seen by now. A failure stays, unless this is another try at it.
            imports.retain(|import| import.is_pending() || import.awaits_the_player() && !is_same(import));
            if let Some(pending) =
                imports.iter().find(|import| is_same(import) && !import.cancel.is_cancelled())
            {
                return pending.id;
            }
            let (id, subject) = (next_turn(), request.subject());
            imports.push(Import {
                id,
                list,
                subject,
                state: ImportState::Queued,
                request,
                chosen,
                cancel: CancellationToken::new(),
            });
            id
        });
        self.start_next();
        Ok(id)
    }

    fn start_next(self: &Arc<Self>) {
        let next = self.change(|imports| {
            let first = imports.iter_mut().find(|import| import.is_pending())?;
            let is_free = matches!(first.state, ImportState::Queued);
            is_free.then(|| {
                first.state = ImportState::Running { progress: None };
                first.clone()
            })
        });
        let Some(import) = next else { return };
        let imports = self.clone();
        tokio::spawn(async move {
            // In a task of its own, so that even a panic ends only this import.
            let outcome = tokio::spawn(imports.clone().run(import.clone())).await;
            imports.finish(
                import.id,
                outcome.unwrap_or_else(|_| Err(Failure::file("those songs could not be read"))),
            );
            imports.start_next();
        });
    }

    /// Gives the import's last state, and the list that it has gone to.
    async fn run(self: Arc<Self>, import: Import) -> Result<(ImportState, Option<ListId>)> {
        let ImportParts { store, catalogue, servers, .. } = &self.parts;
        let on_progress = |progress| {
            self.change_one(import.id, |import| {
                import.state = ImportState::Running { progress: Some(progress) }
            });
        };
        let (cancel, list, chosen) = (&import.cancel, import.list, import.chosen.as_deref());
        let gatherer =
            Gatherer { store, catalogue, servers, cancel, on_progress: &on_progress, list, chosen };
        let (additions, notes) = match gatherer.gather(&import.request).await? {
            Gathered::Songs(additions, notes) => (additions, notes),
            Gathered::Offers(offers) => return Ok((ImportState::Asking { offers }, list)),
        };
        let mut added = store.add_songs(&additions)?;
        for next in
            added.iter_mut().map(|added| std::mem::take(&mut added.next)).filter(|next| !next.is_empty())
        {
            self.parts.wanted_next.send(next);
        }
        Ok((ImportState::done(&added, notes), added.first().map(|added| added.list)))
    }

    fn finish(&self, id: u32, outcome: Result<(ImportState, Option<ListId>)>) {
        self.change_one(id, |import| match outcome {
            Ok(ending) => (import.state, import.list) = ending,
            Err(Failure::Cancelled) => import.state = ImportState::Cancelled,
            Err(failure) => import.state = ImportState::Failed { failure },
        });
    }

    fn change_one(&self, id: u32, work: impl FnOnce(&mut Import)) {
        self.change(|imports| imports.iter_mut().find(|import| import.id == id).map(work));
    }

    /// Every change goes through here, and so reaches the page.
    fn change<T>(&self, work: impl FnOnce(&mut Vec<Import>) -> T) -> T {
        let result = work(&mut self.imports.lock());
        self.parts.updates.send(self.list());
        result
    }
}
