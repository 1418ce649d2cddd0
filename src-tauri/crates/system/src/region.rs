//! The country that the player has told their system they are in.

use std::sync::LazyLock;

/// Two capitals, such as GB.
pub fn country() -> Option<&'static str> {
    static COUNTRY: LazyLock<Option<String>> = LazyLock::new(|| {
        let from_language = || country_of(&sys_locale::get_locale()?);
        chosen_region().filter(|code| is_country(code)).or_else(from_language)
    });
    COUNTRY.as_deref()
}

pub fn is_country(code: &str) -> bool {
    code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// On Windows the locale is only the language of the display, which is en-US in many countries.
#[cfg(windows)]
fn chosen_region() -> Option<String> {
    windows_registry::CURRENT_USER.open(r"Control Panel\International\Geo").ok()?.get_string("Name").ok()
}

/// `LANGUAGE` and `LC_MESSAGES`, which sys-locale prefers, only choose the language of messages.
#[cfg(not(windows))]
fn chosen_region() -> Option<String> {
    ["LC_ALL", "LANG"].into_iter().find_map(|name| country_of(&std::env::var(name).ok()?))
}

fn country_of(locale: &str) -> Option<String> {
    locale.split(['-', '_', '.', '@']).skip(1).find(|part| is_country(part)).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_country_comes_from_the_locale() {
        let countries = ["en-GB", "zh-Hant-TW", "de_AT.UTF-8", "es-419", "C"]
            .map(|locale| super::country_of(locale).unwrap_or_default());
        assert_eq!(countries, ["GB", "TW", "AT", "", ""]);
    }
}
