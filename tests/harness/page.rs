//! A page under WebDriver. Every step waits until it can be taken.

use fantoccini::elements::Element;
use fantoccini::error::CmdError;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};

use super::{block_on, eventually, screenshot_path, until};
use crate::ports::ReservedPort;
use crate::translation::{labels, shows};

pub const ENTER: &str = "\u{E007}";
pub const BACKSPACE: &str = "\u{E003}";
pub const CONTROL: &str = "\u{E009}";
pub const LEFT: &str = "\u{E012}";
pub const DOWN: &str = "\u{E015}";
pub const ESCAPE: &str = "\u{E00C}";

/// A selector that names an English `aria-label` also finds that label in the tests' language.
fn with_any_label(selector: &str) -> String {
    let Some((before, rest)) = selector.split_once("[aria-label=") else { return selector.into() };
    let (label, after) = rest.split_once(']').unwrap();
    let any = labels(label.trim_matches(['"', '\'']))
        .into_iter()
        .map(|label| format!("{before}[aria-label=\"{label}\"]{after}"));
    Vec::from_iter(any).join(", ")
}

pub struct Page(pub Client);

impl Page {
    pub fn connect(port: &ReservedPort, capabilities: Value) -> Self {
        let port = port.number();
        until("the driver listens", || std::net::TcpStream::connect(("127.0.0.1", port)).is_ok());
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities.as_object().unwrap().clone());
        Self(block_on(builder.connect(&format!("http://127.0.0.1:{port}"))).unwrap())
    }

    #[track_caller]
    pub fn js(&self, script: &str, arguments: Value) -> Value {
        block_on(self.0.execute(script, arguments.as_array().cloned().unwrap_or_default())).unwrap()
    }

    /// Calls a Rust command as the page does.
    pub fn invoke(&self, command: &str, arguments: Value) -> Result<Value, CmdError> {
        let script = "const [name, args, done] = arguments; window.__TAURI__.core.invoke(name, args).then(done, (error) => done({error}))";
        block_on(self.0.execute_async(script, vec![command.into(), arguments]))
    }

    /// `what` is a CSS selector, or `=` and the start of a button's, link's or summary's text.
    #[track_caller]
    pub fn with<T>(&self, what: &str, step: impl AsyncFn(Element) -> Result<T, CmdError>) -> T {
        let xpath = what.strip_prefix('=').map(|text| {
            let starts =
                labels(text).into_iter().map(|label| format!("starts-with(normalize-space(), \"{label}\")"));
            format!("//*[self::button or self::a or self::summary][{}]", Vec::from_iter(starts).join(" or "))
        });
        let css = with_any_label(what);
        let locator = xpath.as_deref().map_or(Locator::Css(&css), Locator::XPath);
        eventually(|| {
            let attempt = async {
                if self.is_between_screens().await? {
                    return Err(CmdError::WaitTimeout);
                }
                let element = self.0.find(locator).await?;
                if element.is_enabled().await? { step(element).await } else { Err(CmdError::WaitTimeout) }
            };
            block_on(attempt).map_err(|error| format!("{what}: {error}\n{}", self.text("body")))
        })
    }

    /// The address changes a moment before the screen does. Until then, a step would find a control of the old
    /// screen, and its tap would land on the new one. A guest's address names no screen.
    async fn is_between_screens(&self) -> Result<bool, CmdError> {
        let script = "const shown = document.documentElement.dataset.screen;
            const wanted = location.hash.split('/')[1];
            return Boolean(shown && wanted && shown !== wanted)";
        Ok(self.0.execute(script, Vec::new()).await? == true)
    }

    /// WebDriver aims first and clicks a moment later, by when the page may have redrawn the control or begun to
    /// ignore taps on it. So this clicks again unless the click arrived.
    #[track_caller]
    pub fn click(&self, what: &str) {
        let aim = "const [target] = arguments;
            target.scrollIntoView({block: 'nearest'});
            window.isClickAwaited = !target.matches('option');
            target.addEventListener('click', () => (window.isClickAwaited = false), {capture: true, once: true})";
        let has_arrived = "const [done] = arguments;
            window.isClickAwaited ? setTimeout(() => done(!window.isClickAwaited), 500) : done(true)";
        self.with(what, async |element| {
            self.0.execute(aim, vec![json!(element)]).await?;
            element.click().await?;
            // A click that loads another page ends this script, and has arrived.
            let is_lost =
                self.0.execute_async(has_arrived, Vec::new()).await.is_ok_and(|arrived| arrived == false);
            if is_lost { Err(CmdError::WaitTimeout) } else { Ok(()) }
        });
    }

    #[track_caller]
    pub fn type_in(&self, what: &str, text: &str) {
        self.with(what, async |element| element.send_keys(text).await);
    }

    #[track_caller]
    pub fn submit(&self, what: &str, text: &str) {
        self.type_in(what, &format!("{text}{ENTER}"));
    }

    /// The text of each element that is on show. A screen is not on show while it is veiled, waiting to be filled.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let script = "return [...document.querySelectorAll(arguments[0])]
            .filter((e) => e.getClientRects().length && !e.closest('[data-veiled]'))
            .map((e) => e.value || e.textContent)";
        serde_json::from_value(self.js(script, json!([with_any_label(selector)]))).unwrap()
    }

    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).join(" ")
    }

    #[track_caller]
    pub fn sees(&self, selector: &str, wanted: &str) {
        eventually(|| match self.texts(selector) {
            texts if !texts.is_empty() && shows(&texts.join(" "), wanted) => Ok(()),
            texts => Err(format!(
                "{selector} should show {wanted:?} but shows {texts:?}, in\n{}",
                self.text("body")
            )),
        });
    }

    pub fn html(&self) -> String {
        self.js("return document.documentElement.outerHTML.toLowerCase()", json!([])).as_str().unwrap().into()
    }

    pub fn shoot(&self, name: &str) {
        std::fs::write(screenshot_path(name), block_on(self.0.screenshot()).unwrap()).unwrap();
    }
}
