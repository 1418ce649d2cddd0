//! The queue of imports. They run one at a time, in the order asked for, and nothing else waits for
//! them. Each one's outcome is kept until the player has had the chance to see it.

pub mod dropped;
pub mod gather;
pub mod gather_files;
pub mod gather_playlists;
mod notes;
pub mod origin;
pub mod outcome;
pub mod request;
pub mod state;

use std::path::PathBuf;
use std::sync::Arc;

use hunch_app_base::{Dialogs, Failure, LanguageInUse, Result, Updates, next_turn};
use hunch_messages::message;
use hunch_quiz::SongKey;
use hunch_sources::playlist::Layout;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use self::dropped::Dropped;
use self::origin::Origin;
use self::outcome::Outcome;
use self::state::{Import, ImportList, ImportState, Job};
use crate::library::imports::gather::Gatherer;
use crate::library::imports::request::{Answers, Request};
use crate::queries::adding::AddedRows;
use crate::queries::{ListId, SongStore};
use crate::supply::providers::accounts::Servers;
use crate::supply::providers::catalogue::Catalogue;

pub struct ImportParts {
    pub store: SongStore,
    pub catalogue: Arc<Catalogue>,
    pub servers: Arc<Servers>,
    pub dialogs: Dialogs,
    pub language: LanguageInUse,
    pub updates: Updates<ImportList>,
    pub dropped: Dropped,
    /// Told of the songs that a search has brought, which are played next.
    pub wanted_next: Updates<Vec<SongKey>>,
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
        let request = Arc::new(origin.into_request(list, &self.parts)?);
        self.queue(Job { list, request, answers: Answers::default(), added: Vec::new() })
    }

    pub fn retry(self: &Arc<Self>, id: u32) -> Result<u32> {
        self.queue(self.find(id, Import::awaits_the_player)?.job)
    }

    /// Goes on with an import that has asked which playlists are wanted.
    pub fn choose(self: &Arc<Self>, id: u32, chosen: Vec<String>) -> Result<u32> {
        let mut job = self.find(id, Import::awaits_the_player)?.job;
        if chosen.is_empty() {
            return Err(Failure::input(message!("adding-none-ticked")));
        }
        job.answers.offers = Some(chosen);
        self.queue(job)
    }

    /// Reads one of an import's tables by these columns. If the import is done, its songs are replaced.
    pub fn choose_columns(
        self: &Arc<Self>,
        id: u32,
        source: u32,
        sheet: String,
        layout: Layout,
    ) -> Result<u32> {
        let Import { mut job, state, .. } = self.find(id, |import| !import.is_pending())?;
        let mut tables = match state {
            ImportState::AskingColumns { table, .. } => vec![table],
            ImportState::Done(outcome) => outcome.tables,
            _ => Vec::new(),
        };
        tables.retain(|table| table.source == source && table.preview.sheet == sheet);
        let mut table = tables.pop().ok_or(Failure::OutOfTurn)?;
        if layout.artist == Some(layout.title) {
            return Err(Failure::input(message!("adding-same-column")));
        }
        table.preview.layout = layout;
        job.answers.columns.entry(source).or_default().layouts.insert(sheet, layout);
        job.answers.latest_table = Some(table);
        self.queue(job)
    }

    fn find(&self, id: u32, is_fit: fn(&Import) -> bool) -> Result<Import> {
        self.imports
            .lock()
            .iter()
            .find(|import| import.id == id && is_fit(import))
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

    /// Call this after a correction, so that no outcome asks for a title that has been given.
    pub(crate) fn recount_untitled(&self) {
        for import in self.list().imports {
            let ImportState::Done(mut outcome) = import.state else { continue };
            outcome.recount_untitled(&self.parts.store);
            self.change_one(import.id, |import| import.state = ImportState::Done(outcome));
        }
    }

    pub fn offer_dropped(&self, paths: Vec<PathBuf>) {
        self.parts.dropped.offer(paths);
    }

    pub fn check_idle(&self) -> Result<()> {
        if self.imports.lock().iter().any(Import::is_pending) {
            return Err(Failure::unavailable(message!("adding-under-way")));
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

    fn queue(self: &Arc<Self>, job: Job) -> Result<u32> {
        self.check_passwords(&job.request)?;
        let id = self.change(|imports| {
            let is_same = |import: &Import| import.job.list == job.list && import.job.request == job.request;
            // Earlier results have been seen by now. A failure stays, unless this is another try at it.
            imports.retain(|import| import.is_pending() || import.awaits_the_player() && !is_same(import));
            if let Some(pending) =
                imports.iter().find(|import| is_same(import) && !import.cancel.is_cancelled())
            {
                return pending.id;
            }
            let (id, list, subject) = (next_turn(), job.list, job.request.subject());
            imports.push(Import {
                id,
                list,
                subject,
                state: ImportState::Queued,
                job,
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
                outcome.unwrap_or_else(|_| Err(Failure::file(message!("adding-crashed")))),
            );
            imports.start_next();
        });
    }

    /// Gives the import's last state, and what it has added.
    async fn run(self: Arc<Self>, import: Import) -> Result<(ImportState, Option<Vec<AddedRows>>)> {
        let ImportParts { store, catalogue, servers, .. } = &self.parts;
        let on_progress = |progress| {
            self.change_one(import.id, |import| {
                import.state = ImportState::Running { progress: Some(progress) }
            });
        };
        let Job { list, request, answers, added: replaced } = &import.job;
        let gatherer = Gatherer {
            store,
            catalogue,
            servers,
            cancel: &import.cancel,
            on_progress: &on_progress,
            list: *list,
            answers,
            language: self.parts.language.get(),
        };
        let mut gathered = match (gatherer.gather(request).await, answers.latest_table.clone()) {
            // The columns that the player chose may be the cause, so they can choose again.
            (Err(failure @ (Failure::File { .. } | Failure::Input { .. })), Some(table)) => {
                return Ok((ImportState::AskingColumns { table, failure: Some(failure) }, None));
            }
            (gathered, _) => gathered?,
        };
        if let Some(table) = gathered.table_in_doubt.take() {
            return Ok((ImportState::AskingColumns { table, failure: None }, None));
        } else if !gathered.offers.is_empty() {
            return Ok((ImportState::Asking { offers: gathered.offers }, None));
        }
        let added = store.add_songs(&gathered.additions, replaced)?;
        for added in added.iter().filter(|added| !added.next.is_empty()) {
            self.parts.wanted_next.send(added.next.clone());
        }
        let rows = added.iter().map(|added| added.rows.clone()).collect();
        Ok((ImportState::Done(Outcome::new(store, gathered, &added)), Some(rows)))
    }

    fn finish(&self, id: u32, ending: Result<(ImportState, Option<Vec<AddedRows>>)>) {
        self.change_one(id, |import| match ending {
            Ok((state, None)) => import.state = state,
            Ok((state, Some(added))) => {
                (import.state, import.list) = (state, added.first().map(|rows| rows.list));
                import.job.added = added;
            }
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
