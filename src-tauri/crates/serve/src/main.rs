//! `cargo xtask serve` runs this, from the repository's own folder.

mod browser_host;

use std::io;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;

use browser_host::BrowserHost;
use clap::Parser;
use hunch_api::App;
use hunch_app_base::{DataFolder, Environment, asked_to_quit};
use hunch_net::Url;
use hunch_serve::{Events, serve};
use tokio::net::TcpListener;

/// Options that are left out are taken from Hunch's environment variables.
#[derive(Parser)]
#[command(bin_name = "cargo xtask serve")]
struct Options {
    /// The port on 127.0.0.1. Without this, any free one
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// Where the store lives. Without this, in a temporary folder, and never with your own data
    #[arg(long)]
    data_dir: Option<PathBuf>,
    /// Replaces iTunes' address
    #[arg(long)]
    itunes: Option<Url>,
    /// Replaces Deezer's address
    #[arg(long)]
    deezer: Option<Url>,
    /// Replaces the NYT's address
    #[arg(long)]
    nyt: Option<Url>,
}

#[tokio::main]
async fn main() -> io::Result<()> {
    let options = Options::parse();
    let mut environment = Environment::read();
    environment.itunes = options.itunes.or(environment.itunes);
    environment.deezer = options.deezer.or(environment.deezer);
    environment.nyt = options.nyt.or(environment.nyt);
    let data_dir = match options.data_dir.or(environment.data_dir.clone()) {
        Some(dir) => std::path::absolute(dir)?,
        None => tempfile::Builder::new().prefix("hunch-").tempdir()?.keep(),
    };

    let events = Events::default();
    let host = Arc::new(BrowserHost::new(events.clone(), &data_dir));
    let app = App::start(host.clone(), DataFolder::new(data_dir.clone()), &environment, &events.updates());
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await?;
    let quit = asked_to_quit();
    println!("Hunch is at http://{}/ with its data in {}", listener.local_addr()?, data_dir.display());
    tokio::select! {
        served = serve(listener, "ui".into(), app.clone(), events, host.routes()) => served?,
        () = quit => app.quit(),
    }
    // A prompt that is still open would keep the runtime from ending.
    std::process::exit(0)
}
