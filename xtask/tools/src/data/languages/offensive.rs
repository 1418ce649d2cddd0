//! Each language's slurs and profanity.

use std::collections::BTreeSet;

use anyhow::Result;
use xshell::Shell;

use super::language::Language;
use crate::data::sources;

/// cuss's rating for a word that is likely to be meant as profanity.
const LIKELY_PROFANE: char = '2';

pub fn words(sh: &Shell, language: Language) -> Result<BTreeSet<String>> {
    let mut words = naughty_words(sh, language)?;
    words.extend(cuss(sh, language)?);
    words.extend(language.fold_all(also_offensive(language).split_whitespace()));
    Ok(&words - &language.fold_all(mostly_innocent(language).split_whitespace()))
}

fn naughty_words(sh: &Shell, language: Language) -> Result<BTreeSet<String>> {
    let package = sources::npm(sh, "naughty-words@1.2.0")?;
    let licence = sh.read_file(package.join("LICENSE"))?;
    let credit = "© 2012–2020 Shutterstock, Inc.";
    sh.write_file("data/licences/naughty-words.txt", format!("{credit}\n\n{licence}"))?;
    let list = sh.read_file(package.join(format!("{}.json", language.code())))?;
    Ok(language.fold_all(serde_json::from_str::<Vec<String>>(&list)?))
}

fn cuss(sh: &Shell, language: Language) -> Result<BTreeSet<String>> {
    let files: &[&str] = match language {
        Language::Spanish => &["es.js"],
        Language::Portuguese => &["pt.js", "pt-pt.js"],
        Language::French => &["fr.js"],
        Language::German | Language::Dutch => &[],
    };
    let package = sources::npm(sh, "cuss@2.2.0")?;
    let mut words = BTreeSet::new();
    for file in files {
        let ratings = sh.read_file(package.join(file))?;
        let rated = ratings.lines().filter_map(|line| line.trim().split_once(": "));
        let profane = rated.filter(|(_, rating)| rating.starts_with(LIKELY_PROFANE));
        words.extend(language.fold_all(profane.map(|(word, _)| word)));
    }
    Ok(words)
}

/// Slurs and coarse words that the packages lack. They are model-labelled.
fn also_offensive(language: Language) -> &'static str {
    match language {
        Language::Spanish => {
            "cagan cagas cague cagón coito coños culos folla folle follo jodan jodas joden jodes \
             jodió jodía jotos mamón meada meado pajas pedos penes perra pijas porno putas puteo \
             putón putos tetón viola violo"
        }
        Language::Portuguese => {
            "cagam cagas cagou cague conas fodam fodas fodem fodes fodeu fodia mijar mijei \
             mijou peida picha porno putas putos rabos tesão tetas vadio vulva xanas xotas"
        }
        Language::French => {
            "baisa bicot bites boche catin chias chies chiez chiée fiote garce \
             nazie nazis nique pénis pédés pines pisse porno putes salop sucez suces viole viols vulve"
        }
        Language::German => {
            "bumse bumst ficke ficks fickt furze furzt huren hurst hurte kackt nazis pisse pisst titte tunte \
             tussi votze vögle vulva wichs"
        }
        Language::Dutch => {
            "geile geilt kakte kutje lulde nazis neger neukt penis pijpt porno \
             vulva zeikt"
        }
    }
}

/// Everyday words that the packages list for a slang sense. They are model-labelled.
fn mostly_innocent(language: Language) -> &'static str {
    match language {
        Language::Spanish => {
            "adufe bolas bollo colon hueco leche mamey pargo pisar polvo reata tordo traga yegua"
        }
        Language::Portuguese => "bagos besta burra burro comer pinto",
        Language::French => {
            "boule flûte folle gerbe gland gosse limer matos melon minou morue moule peler plume poche queue \
             taper tâter"
        }
        Language::German => "kimme mufti nackt",
        Language::Dutch => "asbak balen beurt griet matje naakt nicht palen watje",
    }
}
