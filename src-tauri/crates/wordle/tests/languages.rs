use hunch_wordle::boxes::Boxes;
use hunch_wordle::solver::{Effort, Solver};
use hunch_wordle::word_file::{self, WordFileError};
use hunch_wordle::{Clue, Language, NUDGES, Position, Word, WordList, nudges};

fn own_list(text: &str) -> WordList {
    WordList::new(word_file::read(text.as_bytes()).unwrap().words)
}

#[test]
fn repeating_a_word_does_not_change_a_files_alphabet() {
    assert_eq!(own_list("naïve\nnaïve\nnaïve\ncrane\nslate\n"), own_list("naïve\ncrane\nslate\n"));
}

#[test]
fn typing_follows_each_languages_game() {
    for (language, typed, spelled) in [
        (Language::Spanish, "SEÑOR", "señor"),
        (Language::Spanish, "sen\u{303}or", "señor"),
        (Language::Spanish, "Árbol", "arbol"),
        (Language::Portuguese, "LIÇÃO", "licao"),
        (Language::French, "cœur", "coeur"),
        (Language::German, "Größ", "gröss"),
        (Language::Dutch, "ĳzer", "ijzer"),
    ] {
        assert_eq!(language.alphabet().word(typed).unwrap().to_string(), spelled);
        assert_eq!(language.alphabet(), *language.list().alphabet());
    }
    assert!(WordList::classic().alphabet().word("árbol").is_err() && "señor".parse::<Word>().is_err());
    assert!(Language::Spanish.alphabet().word("слово").is_err());
}

#[test]
fn a_word_file_keeps_its_alphabet_and_its_case_rules() {
    for (file, typed, expected) in [
        ("BJÖRN\nkärna\nsnöar\nhålla", "BJÖRN", "björn"),
        ("żółty\nŁÓDKA\nksiąg", "łódka", "łódka"),
        ("KİTAP\nKAPAK\nIŞIMA", "ışıma", "ışıma"),
        ("kitap\nkadın\nışıma", "KADIN", "kadın"),
        ("λόγος\nΧΩΡΟΣ\nφίλος", "ΛΟΓΟΣ", "λογος"),
        ("Слово\nКНИГА\nвесна", "книгА", "книга"),
        ("տարին\nխնձոր", "ՏԱՐԻՆ", "տարին"),
    ] {
        let list = own_list(file);
        let word = list.alphabet().word(typed).unwrap();
        assert_eq!((list.words().len(), word.to_string().as_str()), (file.lines().count(), expected));
        assert_eq!(list.exact_letters(typed).unwrap(), [word]);
        assert_eq!(serde_json::from_value::<Word>(serde_json::json!(word)).unwrap(), word);
        assert_eq!(own_list(&word_file::write(list.words())), list);
    }
    let turkish = own_list("kitap\nkadın");
    assert_eq!(turkish.alphabet().capitals(turkish.words()[0]), "KİTAP");
}

#[test]
fn a_stray_script_is_left_out_and_too_many_letters_are_refused() {
    let file = word_file::read("слово\nкнига\nhello".as_bytes()).unwrap();
    assert_eq!((file.words.len(), file.rejected.count()), (2, 1));
    let kana: Vec<char> = ('あ'..='ん').collect();
    let words: String = kana.chunks_exact(5).map(|word| String::from_iter(word) + "\n").collect();
    assert!(matches!(word_file::read(words.as_bytes()), Err(WordFileError::TooManyLetters(80))));
}

#[test]
fn the_boxes_take_the_games_letters() {
    let list = Language::German.list();
    let boxes = |placed: [&str; 5]| Boxes {
        placed: placed.map(Into::into),
        ruled_out: "Ä, a".into(),
        ..Boxes::default()
    };
    let found = boxes(["H", "Ö", "", "L", "e"]).check(list.alphabet()).unwrap().find(&list);
    assert!(
        found.iter().any(|word| word.to_string() == "hölle")
            && found.iter().all(|word| word.chars()[1] == 'ö')
    );
    let faults = boxes(["ß", "я", "", "", ""]).check(list.alphabet()).unwrap_err();
    let problems: Vec<String> = faults.iter().map(|fault| fault.problem.to_string()).collect();
    assert_eq!(problems, ["'ß' takes two boxes, as ss", "'я' is not a letter of this game's alphabet"]);
}

#[test]
fn the_solver_finds_the_same_totals_in_any_alphabet() {
    let english: Vec<Word> = WordList::classic().words().iter().copied().step_by(9).collect();
    // Bytes above 127 would go wrong in a kernel that compared them as signed numbers.
    for first_letter in ['а', 'ა'] {
        let shifted =
            |letter: char| char::from_u32(first_letter as u32 + (letter as u32 - 'a' as u32)).unwrap();
        let other = english
            .iter()
            .map(|word| Word::from_letters(&String::from_iter(word.chars().map(shifted))).unwrap());
        let lists = [WordList::new(english.iter().copied()).accepting([]), WordList::new(other)];
        for hard in [false, true] {
            let total = |list| {
                Solver::new(Effort::Proof).advise(&Position::new(list, hard), 1, &mut |_| {}).unwrap().ratings
                    [0]
                .total
            };
            assert_eq!(total(&lists[0]).unwrap(), total(&lists[1]).unwrap());
        }
    }
}

#[test]
fn each_language_has_openers_in_the_book_and_is_played_in_familiar_words() {
    for language in Language::ALL {
        let list = language.list();
        let start = Position::new(&list, false).advising_familiar(true);
        let opening = hunch_wordle::solver::estimate(&start, 1);
        assert!(opening.ratings[0].worst.is_some(), "run `cargo xtask data language-openers`");
        let easy: Vec<Word> =
            list.words().iter().copied().filter(|&word| list.vocabulary().is_easy(word)).collect();
        assert!(easy.len() > 200);
        for &answer in easy.iter().step_by(easy.len() / 2) {
            let game = Solver::new(Effort::Standard).play(&start, answer, &mut Default::default()).unwrap();
            assert!(game.len() <= 6 && list.vocabulary().is_familiar(game[0].guess), "{game:?}");
        }
    }
}

#[test]
fn nudges_and_hard_mode_name_the_games_letters() {
    let list = own_list("kitap\nkadın\nçiçek");
    let [kitap, kadin, cicek] = list.words().try_into().unwrap();
    let position = Position::new(&list, true).after(&[Clue::new(kitap, cicek)]);
    assert!(position.check(kadin).unwrap_err().to_string().ends_with("the 2nd letter must be İ"));
    assert_eq!(nudges(&position, NUDGES).last().unwrap().to_string(), "The word begins with ÇİÇ.");
}
