//! The player's accounts on their own music servers.
//!
//! A password is kept in the system's keyring, and in memory while Hunch runs. It never reaches the store.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use fnv::FnvBuildHasher;
use hunch_app_base::{Consent, Failure, Host, Result};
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
    /// It follows from the address and the user, so signing in again gives the same.
    pub id: String,
    pub address: String,
    pub user: String,
    /// The server takes no token, and the player has agreed to that if the link is plain HTTP.
    sends_password: bool,
    /// Whether the keyring has its password.
    is_remembered: bool,
}

/// What the player types. It has no `Debug`, so that it cannot be logged.
#[derive(Deserialize, TS)]
pub struct Credentials {
    address: String,
    user: String,
    password: String,
}

pub struct Servers {
    accounts: Document<Vec<Account>>,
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

    fn needs_password(&self, which: &str) -> Failure {
        let message = format!("Hunch needs {which} for {}.", self.name());
        Failure::NeedsPassword { address: self.address.clone(), user: self.user.clone(), message }
    }

    /// It holds the whole address, so that no altered backup can have a password sent elsewhere.
    fn keyring_name(&self) -> String {
        format!("{} at {}", self.user, self.address)
    }
}

impl Servers {
    pub fn new(store: &SongStore, host: Arc<dyn Host>) -> Self {
        Self { accounts: Document::new(store, "music servers"), host, passwords: Mutex::default() }
    }

    pub fn accounts(&self) -> Vec<Account> {
        self.accounts.get()
    }

    pub fn account(&self, id: &str) -> Result<Account> {
        let account = self.accounts().into_iter().find(|account| account.id == id);
        account.ok_or_else(|| {
            Failure::unavailable("you have signed out of that server. Sign in again in the Library")
        })
    }

    /// Gives the account's id. Nothing is kept unless the server accepts it.
    pub async fn sign_in(
        &self,
        Credentials { address, user, password }: Credentials,
        consent: Consent,
    ) -> Result<String> {
        let (address, user) = (Address::parse(&address).map_err(failure)?, user.trim());
        if user.is_empty() || password.is_empty() {
            return Err(Failure::input("type your name and your password for that server"));
        }
        let id = format!("{:x}", FnvBuildHasher::default().hash_one((address.to_string(), user)));
        let mut client = Subsonic::new(address.clone(), user, &password, SignIn::Token);
        let mut outcome = client.sign_in().await;
        let sends_password = outcome == Err(ServerError::NeedsPassword);
        if sends_password {
            let has_agreed = self.account(&id).is_ok_and(|account| account.sends_password);
            if address.is_plain_http() && !has_agreed {
                let question = "This server needs your password itself, and its address is plain HTTP. \
                    Others on the network could read the password. Send it all the same?";
                consent.require(question, "Send it", "Don't send")?;
            }
            client = Subsonic::new(address.clone(), user, &password, SignIn::Password);
            outcome = client.sign_in().await;
        }
        outcome.map_err(failure)?;

        let mut account = Account {
            id: id.clone(),
            address: address.to_string(),
            user: user.into(),
            sends_password,
            is_remembered: false,
        };
        account.is_remembered = self.host.set_secret(&account.keyring_name(), Some(&password));
        self.passwords.lock().insert(account.keyring_name(), Password::InUse(Arc::new(client)));
        self.accounts.with(|accounts| {
            accounts.retain(|other| other.id != id);
            accounts.push(account);
        });
        Ok(id)
    }

    /// Its lists stay, and play again after the next sign-in.
    pub fn sign_out(&self, id: &str, consent: Consent) -> Result<()> {
        let account = self.account(id)?;
        let question = format!(
            "Sign out of {}? Its lists stay, but will not play until you sign in again.",
            account.name()
        );
        consent.require(question, "Sign out", "Stay")?;
        let name = account.keyring_name();
        if !self.host.set_secret(&name, None) && self.host.secret(&name).is_some() {
            return Err(Failure::unavailable(
                "the keyring would not delete the password, so you are still signed in",
            ));
        }
        self.passwords.lock().remove(&name);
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
            Some(Password::Refused) => return Err(account.needs_password("your new password")),
            None => {}
        }
        let password = self.host.secret(&name).ok_or_else(|| account.needs_password("your password"))?;
        let sign_in = if account.sends_password { SignIn::Password } else { SignIn::Token };
        let address = Address::parse(&account.address).map_err(failure)?;
        let client = Arc::new(Subsonic::new(address, &account.user, &password, sign_in));
        self.passwords.lock().insert(name, Password::InUse(client.clone()));
        Ok(client)
    }

    /// What an error from an account's client means to the player. A password that is refused is not sent again.
    pub fn failure_of(&self, id: &str, error: ServerError) -> Failure {
        match self.account(id) {
            Ok(account) if error == ServerError::WrongPassword => {
                self.passwords.lock().insert(account.keyring_name(), Password::Refused);
                account.needs_password("your new password")
            }
            _ => failure(error),
        }
    }
}

fn failure(error: ServerError) -> Failure {
    match error {
        ServerError::BadAddress | ServerError::WrongPassword | ServerError::TooMany => Failure::input(error),
        _ => Failure::service(error),
    }
}
