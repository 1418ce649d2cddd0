//! The player's accounts on their own music servers.
//!
//! A password is kept in the system's keyring, and in memory while Hunch runs. It never reaches the store.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use fnv::FnvBuildHasher;
use hunch_app_base::{Consent, Failure, Host, Result};
use hunch_messages::{Message, message};
use hunch_sources::servers::subsonic::Subsonic;
use hunch_sources::servers::{Address, MusicServer, ServerError, SignIn};
use hunch_store::Document;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::queries::SongStore;
use crate::queries::lists::list_rows::Feed;

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    /// Its lists know it by this. It follows from the user and the first address, and stays if the server moves.
    pub id: String,
    pub address: String,
    pub user: String,
    /// The server takes no token, and the player has agreed to that if the link is plain HTTP.
    sends_password: bool,
    /// What the player has typed as the password goes to the server as an API key.
    #[serde(default)]
    sends_key: bool,
    /// Whether the keyring has its password.
    is_remembered: bool,
}

/// What the player types. It has no `Debug`, so that it cannot be logged.
#[derive(Deserialize, TS)]
pub struct Credentials {
    address: String,
    user: String,
    password: String,
    /// The account whose server is now at this address, if the player has said so.
    moved: Option<String>,
}

pub struct Servers {
    pub(super) store: SongStore,
    accounts: Document<Vec<Account>>,
    /// The accounts that have been signed out of, each with a hash of its user's name.
    pub(super) former: Document<BTreeMap<String, String>>,
    host: Arc<dyn Host>,
    /// By the account's name in the keyring.
    passwords: Mutex<HashMap<String, Password>>,
}

/// What has become of an account's password since Hunch was started.
enum Password {
    InUse(Arc<dyn MusicServer>),
    /// It has been changed on the server.
    Refused,
}

impl Account {
    /// The server's host, as messages and new lists call it.
    pub fn name(&self) -> String {
        Address::parse(&self.address).map_or_else(|_| self.address.clone(), |address| address.host().into())
    }

    fn sign_in(&self) -> SignIn {
        match (self.sends_key, self.sends_password) {
            (true, _) => SignIn::ApiKey,
            (_, true) => SignIn::Password,
            _ => SignIn::Token,
        }
    }

    fn needs_password(&self) -> Failure {
        self.asks_for_password(message!("account-needs-password", server = self.name()))
    }

    fn needs_new_password(&self) -> Failure {
        self.asks_for_password(message!("account-needs-new-password", server = self.name()))
    }

    fn asks_for_password(&self, message: Message) -> Failure {
        Failure::NeedsPassword { address: self.address.clone(), user: self.user.clone(), message }
    }

    /// It holds the whole address, so that no altered backup can have a password sent elsewhere.
    /// Not for display: passwords are stored under it.
    fn keyring_name(&self) -> String {
        format!("{} at {}", self.user, self.address)
    }
}

impl Servers {
    pub fn new(store: &SongStore, host: Arc<dyn Host>) -> Self {
        Self {
            store: store.clone(),
            accounts: Document::new(store, "music servers"),
            former: Document::new(store, "former music servers"),
            host,
            passwords: Mutex::default(),
        }
    }

    pub fn accounts(&self) -> Vec<Account> {
        self.accounts.get()
    }

    pub fn account(&self, id: &str) -> Result<Account> {
        let account = self.accounts().into_iter().find(|account| account.id == id);
        account.ok_or_else(|| Failure::unavailable(message!("account-signed-out")))
    }

    /// Gives the account's id. Nothing is kept unless the server accepts it.
    pub async fn sign_in(
        &self,
        Credentials { address, user, password, moved }: Credentials,
        consent: Consent,
    ) -> Result<String> {
        let (address, user) = (Address::parse(&address).map_err(failure)?, user.trim());
        if user.is_empty() || password.is_empty() {
            return Err(Failure::input(message!("account-incomplete")));
        }
        let is_here = |account: &Account| account.address == address.to_string() && account.user == user;
        let known = self.accounts().into_iter().find(is_here);
        let has_agreed = known.as_ref().is_some_and(|account| account.sends_password);
        let (client, sign_in) =
            connect(&address, user, &password, if has_agreed { Consent::Given } else { consent }).await?;
        let id = match known {
            Some(account) if moved.as_ref().is_none_or(|moved| *moved == account.id) => account.id,
            Some(_) => return Err(Failure::input(message!("account-taken"))),
            None => self.id_for(&client, &address, user, moved).await?,
        };

        let mut account = Account {
            id: id.clone(),
            address: address.to_string(),
            user: user.into(),
            sends_password: sign_in != SignIn::Token,
            sends_key: sign_in == SignIn::ApiKey,
            is_remembered: false,
        };
        if let Some(old_name) = self.account(&id).ok().map(|old| old.keyring_name()) {
            self.host.set_secret(&old_name, None);
            self.passwords.lock().remove(&old_name);
        }
        account.is_remembered = self.host.set_secret(&account.keyring_name(), Some(&password));
        self.passwords.lock().insert(account.keyring_name(), Password::InUse(Arc::new(client)));
        self.former.with(|former| former.remove(&id));
        self.accounts.with(|accounts| {
            accounts.retain(|other| other.id != id);
            accounts.push(account);
        });
        Ok(id)
    }

    /// Its lists stay, and play again after the next sign-in.
    pub fn sign_out(&self, id: &str, consent: Consent) -> Result<()> {
        let account = self.account(id)?;
        let question = message!("account-sign-out", server = account.name());
        consent.require(question, message!("account-sign-out-yes"), message!("account-sign-out-no"))?;
        let name = account.keyring_name();
        if !self.host.set_secret(&name, None) && self.host.secret(&name).is_some() {
            return Err(Failure::unavailable(message!("account-password-kept")));
        }
        self.passwords.lock().remove(&name);
        self.former.with(|former| former.insert(id.into(), hashed(&account.user)));
        self.accounts.with(|accounts| accounts.retain(|other| other.id != id));
        Ok(())
    }

    /// Fails if the player has to type the password for any of these.
    pub fn check_passwords(&self, feeds: &[Feed]) -> Result<()> {
        let mut failures = feeds.iter().filter_map(|feed| self.client(&feed.account).err());
        failures.find(|failure| matches!(failure, Failure::NeedsPassword { .. })).map_or(Ok(()), Err)
    }

    pub fn client(&self, id: &str) -> Result<Arc<dyn MusicServer>> {
        let account = self.account(id)?;
        let name = account.keyring_name();
        match self.passwords.lock().get(&name) {
            Some(Password::InUse(client)) => return Ok(client.clone()),
            Some(Password::Refused) => return Err(account.needs_new_password()),
            None => {}
        }
        let password = self.host.secret(&name).ok_or_else(|| account.needs_password())?;
        let address = Address::parse(&account.address).map_err(failure)?;
        let client = Arc::new(Subsonic::new(address, &account.user, &password, account.sign_in()));
        self.passwords.lock().insert(name, Password::InUse(client.clone()));
        Ok(client)
    }

    /// What an error from an account's client means to the player. A password that is refused is not sent again.
    pub fn failure_of(&self, id: &str, error: ServerError) -> Failure {
        match self.account(id) {
            Ok(account) if matches!(error, ServerError::WrongPassword | ServerError::NeedsApiKey) => {
                self.passwords.lock().insert(account.keyring_name(), Password::Refused);
                account.needs_new_password()
            }
            _ => failure(error),
        }
    }
}

/// Tries a token, and then the password itself. Gives the client that the server has accepted.
async fn connect(
    address: &Address,
    user: &str,
    password: &str,
    consent: Consent,
) -> Result<(Subsonic, SignIn)> {
    let mut sign_in = SignIn::Token;
    loop {
        let client = Subsonic::new(address.clone(), user, password, sign_in);
        sign_in = match (client.sign_in().await, sign_in) {
            (Ok(()), _) => return Ok((client, sign_in)),
            (Err(ServerError::NeedsPassword), SignIn::Token) => SignIn::Password,
            (Err(ServerError::NeedsApiKey), SignIn::Password) => SignIn::ApiKey,
            // A server that knows no API keys may answer with any error, so report its refusal of the password.
            (Err(_), SignIn::ApiKey) => return Err(failure(ServerError::NeedsApiKey)),
            (Err(error), _) => return Err(failure(error)),
        };
        if address.is_plain_http() {
            let question = message!("account-plain-http");
            consent.require(
                question,
                message!("account-plain-http-yes"),
                message!("account-plain-http-no"),
            )?;
        }
    }
}

pub(super) fn hashed(value: impl Hash) -> String {
    format!("{:x}", FnvBuildHasher::default().hash_one(value))
}

fn failure(error: ServerError) -> Failure {
    match error {
        ServerError::BadAddress
        | ServerError::WrongPassword
        | ServerError::NeedsApiKey
        | ServerError::TooMany => Failure::input(error),
        _ => Failure::service(error),
    }
}
