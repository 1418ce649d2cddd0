//! The environment variables that the app obeys. docs/cli.md describes them.

use std::hash::BuildHasher;
use std::net::Ipv4Addr;
use std::path::PathBuf;

use fnv::FnvBuildHasher;
use hunch_net::Url;

#[derive(Clone, Default)]
pub struct Environment {
    pub data_dir: Option<PathBuf>,
    pub itunes: Option<Url>,
    pub deezer: Option<Url>,
    pub nyt: Option<Url>,
    pub seed: Option<u64>,
    /// If there are any, a party's room is offered these in place of the system's.
    pub party_addresses: Vec<Ipv4Addr>,
}

impl Environment {
    /// Ends the process if an address is unusable: the real service must never be asked instead.
    pub fn read() -> Self {
        let get = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let address = |name| {
            let url = Url::parse(&get(name)?.to_string_lossy())
                .ok()
                .filter(|url| ["http", "https"].contains(&url.scheme()));
            url.or_else(|| {
                eprintln!("hunch: {name} must be an address such as http://127.0.0.1:8000");
                std::process::exit(2)
            })
        };
        let seed = get("HUNCH_SEED").map(|seed| FnvBuildHasher::default().hash_one(seed));
        let data_dir = get("HUNCH_DATA_DIR").map(|dir| std::path::absolute(&dir).unwrap_or(dir.into()));
        let listed = get("HUNCH_PARTY_ADDRESSES").unwrap_or_default();
        let party_addresses =
            listed.to_string_lossy().split_terminator(',').map(|one| one.trim().parse()).collect();
        let Ok(party_addresses) = party_addresses else {
            eprintln!(
                "hunch: HUNCH_PARTY_ADDRESSES must be addresses such as 192.168.1.20, with commas between"
            );
            std::process::exit(2)
        };
        Self {
            party_addresses,
            data_dir,
            itunes: address("HUNCH_ITUNES_URL"),
            deezer: address("HUNCH_DEEZER_URL"),
            nyt: address("HUNCH_NYT_URL"),
            seed,
        }
    }
}
