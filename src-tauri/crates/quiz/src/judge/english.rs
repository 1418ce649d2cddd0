//! Not for display: what the judge knows of English: everyday words, numbers, shorthand and censored words.

use std::collections::HashMap;
use std::sync::LazyLock;

use text2num::{Language, text2digits};

use crate::fold::fold;

static EVERYDAY: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../../../../data/everyday/en.txt").lines().collect());

/// Less common words, and names. A guess that is one of these was probably meant: "iconic" is not a slip for
/// "ironic".
static FAMILIAR: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../../../../data/familiar.txt").lines().collect());

/// Each row is a way of writing something, then what it may stand for.
const SHORTHAND: &str = "u you|ya you|yu you|ur your youre|yer your|r are|n and|b be|c see|y why|w with|o oh of\
    |2 to|4 for|4ever forever|2gether together|2night tonight|2nite tonight|tonite tonight|b4 before\
    |gr8 great|l8r later|sk8er skater|nite night|lite light|luv love|thru through|tho though|gurl girl\
    |gurls girls|boyz boys|girlz girls|boi boy|da the|tha the|dat that|dis this|wit with|wat what|wut what\
    |cuz because|coz because|cos because|cause because|til until till|till until|em them|bout about\
    |round around|ol old|lil little|wanna wantto|gonna goingto|gotta gotto|gimme giveme|lemme letme\
    |outta outof|kinda kindof|sorta sortof|lotta lotof|tryna tryingto|dunno dontknow|cmon comeon|yall youall\
    |whatcha whatyou|gangsta gangster|gangstas gangsters|thang thing|nuthin nothing|sumthin something\
    |pls please|plz please|ok okay|alright allright|xmas christmas\
    |mr mister|mrs missus|ms miss|dr doctor|st saint street|mt mount|ave avenue|blvd boulevard|rd road\
    |jr junior|pt part|vol volume|nr number|op opus|vs versus|ft featuring|feat featuring\
    |im iam|youre youare|ive ihave|youve youhave|dont donot|cant cannot|wont willnot|isnt isnot|its itis|lets letus\
    |thats thatis|whats whatis|hes heis|shes sheis|theyre theyare|ill iwill|youll youwill|didnt didnot\
    |grey gray|theatre theater|centre center|whisky whiskey|mum mom\
    |min minute|mins minutes|sec second|secs seconds|hr hour|hrs hours|yr year|yrs years|ppl people|bday birthday\
    |heigh hi high hey|poppa papa|pappa papa|momma mama|mamma mama|daddie daddy|ooh oh|woah whoa|yea yeah|whos whois|theres thereis";

/// What stars are taken to hide. Without a list, "F**k" would accept "folk".
const CENSORED: &str = "fuck fucks fucked fucker fuckers fuckin fucking fuckboy motherfucker motherfuckers \
    motherfuckin motherfucking muthafucka shit shits shitty bullshit bitch bitches ass asses asshole badass \
    damn goddamn hell dick cock cunt pussy tits piss pissed slut whore hoe hoes bastard sex weed dickhead nigga niggas niggaz";

const ROMAN: [&str; 20] = [
    "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv", "xvi",
    "xvii", "xviii", "xix", "xx",
];

/// Not an everyday word. Single letters count as words: "Plan B".
pub fn is_rare(word: &str) -> bool {
    word.chars().nth(1).is_some() && EVERYDAY.binary_search(&word).is_err()
}

/// A less common word, a name, or an unlikely plural such as "hells".
pub fn is_familiar(word: &str) -> bool {
    FAMILIAR.binary_search(&word).is_ok()
        || word.strip_suffix('s').is_some_and(|stem| stem.len() > 3 && !is_rare(stem))
}

/// Whether English has the word at all, also as a name, as shorthand or with a dropped g.
pub fn knows(word: &str) -> bool {
    !is_rare(word) || is_familiar(word) || longhand(word).next().is_some() || !is_rare(&format!("{word}g"))
}

/// Whether `word` is no everyday word in any spelling, and so may be a slip for `meant`.
pub fn could_be_a_slip(word: &str, meant: &str) -> bool {
    let has_dropped_g = word.len() > 4 && word.ends_with("in") && !is_rare(&format!("{word}g"));
    // A word that looks like a verb without its g is deliberate only if the title's word is a verb too. So
    // "tryin" is not a slip for "cryin", but "vergin" is one for "virgin".
    let is_a_verb_meant = meant.ends_with("ing") || !is_rare(&format!("{meant}g"));
    let is_another_verb = has_dropped_g && is_a_verb_meant && !meant.starts_with(word);
    is_rare(word) && !is_another_verb && !["mr", "mrs", "ms", "dr"].contains(&word)
}

/// The text with the letters that apostrophes stand for, as in "ev'ry" and "o'er". `None` if it lacks none.
pub fn without_elisions(text: &str) -> Option<String> {
    const CONTRACTIONS: [&str; 7] = ["s", "t", "d", "m", "ll", "re", "ve"];
    let in_full = |word: &str| {
        let (start, end) = word.split_once(['\'', '’'])?;
        let (start, end) = (fold(start), fold(end));
        let is_elided = !CONTRACTIONS.contains(&end.as_str()) && is_rare(&format!("{start}{end}"));
        let mut fillings = "eaiouv".chars().map(|letter| format!("{start}{letter}{end}"));
        fillings.find(|full| is_elided && !start.is_empty() && !end.is_empty() && !is_rare(full))
    };
    let words: Vec<String> =
        text.split(' ').map(|word| in_full(word).unwrap_or_else(|| word.into())).collect();
    Some(words.join(" ")).filter(|full| full != text)
}

/// "twentyone" for "21". Larger numbers are said in too many ways.
pub fn spelt_out(digits: &str) -> Option<String> {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
        fifteen sixteen seventeen eighteen nineteen";
    const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    let small = |number| SMALL.split(' ').nth(number);
    match digits.parse::<usize>().ok()? {
        number @ ..20 => small(number).map(str::to_owned),
        number => {
            let unit = small(number % 10).filter(|&unit| unit != "zero").unwrap_or_default();
            Some(format!("{}{unit}", TENS.get(number / 10 - 2)?))
        }
    }
}

fn longhand(short: &str) -> impl Iterator<Item = &'static str> {
    static ROWS: LazyLock<HashMap<&str, &str>> =
        LazyLock::new(|| SHORTHAND.split('|').filter_map(|row| row.split_once(' ')).collect());
    ROWS.get(short).into_iter().flat_map(|row| row.split(' '))
}

/// The same for most spellings of one sound: Isaac and Issac, arc and ark, Sophie and Sofy.
pub fn sound_of(word: &str) -> String {
    const SAME_SOUNDS: [(&str, &str); 9] = [
        ("ph", "f"),
        ("ch", "C"),
        ("ce", "se"),
        ("ci", "si"),
        ("cy", "si"),
        ("c", "k"),
        ("z", "s"),
        ("y", "i"),
        ("ie", "i"),
    ];
    let mut letters: Vec<char> = SAME_SOUNDS
        .iter()
        .fold(word.to_owned(), |word, (spelling, sound)| word.replace(spelling, sound))
        .chars()
        .collect();
    letters.dedup();
    letters.into_iter().collect()
}

pub fn is_numeral(word: &str) -> bool {
    word.len() > 1 && ROMAN.contains(&word)
}

pub fn is_number(words: &[String]) -> bool {
    number(words).is_some()
}

/// What a run of words may stand for, without spaces. `before` are the words that lead up to it.
pub fn readings(run: &[String], before: &[String]) -> Vec<String> {
    let mut readings: Vec<String> = longhand(&run.concat()).map(str::to_owned).collect();
    // "Thank U" is also typed as one word.
    if let [first, second] = run
        && first.len() > 1
    {
        readings.extend(longhand(second).map(|second| format!("{first}{second}")));
    }
    readings.extend(number(run));
    // "No. 5" is a number, while "No One" is not.
    if let [no, digits] = run
        && no == "no"
        && digits.parse::<u32>().is_ok()
    {
        readings.push(format!("number{digits}"));
        readings.extend(before.last().map(|_| digits.clone()));
    } else if let Some(digits) =
        run.split_first().filter(|(first, _)| *first == "number").and_then(|(_, rest)| number(rest))
    {
        readings.extend([format!("number{digits}"), format!("no{digits}")]);
    }
    let [word] = run else { return readings };

    // Alone, I, V and X are letters unless something is being counted.
    let counted = before
        .last()
        .is_some_and(|word| ["pt", "part", "no", "vol", "act", "chapter"].contains(&word.as_str()));
    let numeral = ROMAN.iter().position(|numeral| numeral == word).filter(|_| counted || word.len() > 1);
    readings.extend(numeral.map(|at| (at + 1).to_string()));
    readings.extend(spelt_out(word));
    // Billie and Billy are one name.
    if let Some(stem) = word.strip_suffix("ie").filter(|stem| stem.len() > 3 && is_rare(&format!("{stem}y")))
    {
        readings.push(format!("{stem}y"));
    }
    // "Livin" has dropped its g, but "thin" has not.
    if word.ends_with("in") && is_rare(word) {
        readings.push(format!("{word}g"));
    }
    // British spelling, in words long enough that the rule does not turn "four" into "for".
    for (british, american, shortest) in [("our", "or", 6), ("ise", "ize", 7), ("elling", "eling", 9)] {
        if word.len() >= shortest && word.rfind(british).is_some_and(|at| at > 2) {
            readings.extend(
                Some(word.replace(british, american)).filter(|word| !is_rare(word) || is_familiar(word)),
            );
        }
    }
    if word.contains('*') {
        let fits = |plain: &&str| {
            plain.len() == word.len() && plain.bytes().zip(word.bytes()).all(|(a, b)| a == b || b == b'*')
        };
        for plain in CENSORED.split_whitespace().filter(fits) {
            readings.extend(
                [plain.to_owned()].into_iter().chain(plain.ends_with("in").then(|| format!("{plain}g"))),
            );
        }
        readings.push(word.replace('*', ""));
    }
    readings
}

/// Number words as digits, read as an amount ("a hundred and one") or as a year or a phone number
/// is ("nineteen oh five").
fn number(words: &[String]) -> Option<String> {
    let amount = |words: &[String]| match words {
        [] => None,
        // text2num would also read a plural, such as "sixties", as a number.
        [.., last] if last.ends_with('s') => None,
        [only] if only == "oh" || only == "o" => None,
        [first, rest @ ..] if first == "a" && !rest.is_empty() => digits(&format!("one {}", rest.join(" "))),
        _ => digits(&words.join(" ")),
    };
    amount(words).or_else(|| {
        (1..words.len().min(4)).rev().find_map(|cut| {
            let (head, rest) = words.split_at(cut);
            let head = amount(head)?;
            match rest {
                [oh, last] if oh == "oh" || oh == "o" => {
                    Some(format!("{head}0{}", amount(std::slice::from_ref(last))?))
                }
                _ if rest.len() < 6 => Some(head + &number(rest)?),
                _ => None,
            }
        })
    })
}

fn digits(text: &str) -> Option<String> {
    let read = |text: &str| text2digits(text, &Language::english()).ok().filter(|digits| !digits.is_empty());
    // A number typed as one word, such as "twentyone", is tried again with a space.
    read(text).or_else(|| read(&text.contains("ty").then(|| text.replace("ty", "ty "))?))
}
