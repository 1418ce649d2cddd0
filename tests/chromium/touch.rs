//! Fingers and an on-screen keyboard, as Android delivers them.

use std::thread::sleep;
use std::time::Duration;

use hunch_harness::eventually;
use serde_json::{Value, json};

use super::Chromium;

pub const PHONE: (u32, u32) = (360, 640);

impl Chromium {
    /// Scrolls to a control, waits until it takes taps, and gives its middle.
    #[track_caller]
    pub fn aim_at(&self, what: &str) -> Value {
        let script = "const [target] = arguments;
            target.scrollIntoView({block: 'nearest'});
            const {x, y, width, height} = target.getBoundingClientRect();
            const middle = {x: x + width / 2, y: y + height / 2};
            const hit = document.elementFromPoint(middle.x, middle.y);
            return (target.closest('label') ?? target).contains(hit) ? middle : null";
        eventually(|| {
            let middle = self.with(what, async |element| self.0.execute(script, vec![json!(element)]).await);
            if middle.is_null() { Err(format!("{what} cannot be tapped")) } else { Ok(middle) }
        })
    }

    pub fn touch(&self, point: &Value) {
        self.devtools("Input.dispatchTouchEvent", json!({"type": "touchStart", "touchPoints": [point]}));
        self.devtools("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
    }

    /// The touches bear their own times, so that a slow machine cannot stretch the gap between them.
    pub fn touch_twice(&self, first: &Value, second: &Value, gap: Duration) {
        let start = jiff::Timestamp::now().as_duration().as_secs_f64();
        for (point, after) in [(first, Duration::ZERO), (second, gap)] {
            sleep(after);
            let timestamp = start + after.as_secs_f64();
            self.devtools(
                "Input.dispatchTouchEvent",
                json!({"type": "touchStart", "touchPoints": [point], "timestamp": timestamp}),
            );
            self.devtools(
                "Input.dispatchTouchEvent",
                json!({"type": "touchEnd", "touchPoints": [], "timestamp": timestamp + 0.01}),
            );
        }
    }

    #[track_caller]
    pub fn tap(&self, what: &str) {
        let point = self.aim_at(what);
        let _slowed = self.slowed_if_timing();
        self.touch(&point);
    }

    #[track_caller]
    pub fn double_tap(&self, what: &str) {
        let point = self.aim_at(what);
        self.touch_twice(&point, &point, Duration::from_millis(250));
    }

    #[track_caller]
    pub fn tap_field(&self, selector: &str) {
        self.tap(selector);
        self.sees(&format!("{selector}:focus"), "");
    }

    pub fn compose(&self, text: &str) {
        let end = text.len();
        self.devtools(
            "Input.imeSetComposition",
            json!({"text": text, "selectionStart": end, "selectionEnd": end}),
        );
    }

    /// Composes a word letter by letter, then commits it. No key is pressed.
    pub fn enter_text(&self, text: &str) {
        text.char_indices().for_each(|(at, c)| self.compose(&text[..at + c.len_utf8()]));
        self.devtools("Input.insertText", json!({"text": text}));
    }

    /// Whether all of an element can be seen without scrolling.
    pub fn is_in_view(&self, selector: &str) -> bool {
        let script = "const element = document.querySelector(arguments[0]);
            const box = element.getBoundingClientRect();
            const frame = (element.closest('#page') ?? document.body).getBoundingClientRect();
            return box.height > 0 && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1 && box.right <= frame.right";
        self.js(script, json!([selector])) == true
    }
}
