use hunch_messages::Explain;
use hunch_wordle::boxes::Boxes;
use hunch_wordle::{Alphabet, FilterError, Word, WordList, in_both, word_file};

fn words(text: &str) -> Vec<Word> {
    text.split(' ').map(|word| word.parse().unwrap()).collect()
}

#[test]
fn the_three_examples() {
    let list = WordList::classic();
    assert_eq!(list.words().len(), 2309);
    assert_eq!(list.exact_letters("s_ar_").unwrap().len(), 16);
    assert_eq!(list.contains_letters("abc").unwrap().len(), 13);
    let (placed, containing) = (list.exact_letters("b___d").unwrap(), list.contains_letters("abde").unwrap());
    assert_eq!(
        (placed.len(), containing.len(), in_both(&placed, &containing)),
        (17, 10, words("beard bread"))
    );
}

#[test]
fn filters_ignore_case_and_keep_the_order() {
    let list = WordList::new(words("smart earth quart heart rated geese"));
    assert_eq!(list.exact_letters("__ART").unwrap(), words("smart quart heart"));
    assert_eq!(list.exact_letters("R_t_D").unwrap(), words("rated"));
    assert_eq!(list.contains_letters("Ee").unwrap(), words("earth heart rated geese"));
    assert_eq!(list.contains_letters("").unwrap(), list.words());
    assert_eq!(in_both(&words("smart heart smart earth"), &words("earth smart smart")), words("smart earth"));
}

#[test]
fn bad_filters_say_why() {
    let list = WordList::classic();
    assert_eq!(list.exact_letters("abcd"), Err(FilterError::PatternLength(4)));
    assert_eq!(list.exact_letters("abcdé"), Err(FilterError::NotALetter('é')));
    assert_eq!(list.contains_letters("abcdef"), Err(FilterError::TooManyLetters(6)));
    assert_eq!(list.contains_letters("a_"), Err(FilterError::NotALetter('_')));
}

#[test]
fn a_letter_in_a_box_is_not_ruled_out() {
    let (placed, somewhere) =
        (["S", " ", "_", "", ""].map(String::from), ["", "e", "", "", ""].map(String::from));
    let mut boxes = Boxes { placed, somewhere, ruled_out: "s, E p".into(), count_repeats: false };
    assert_eq!(
        boxes.check(&Alphabet::english()).unwrap().find(&WordList::new(words("seize speed salty sense"))),
        words("seize sense")
    );
    boxes.ruled_out = "x1".into();
    assert_eq!(
        boxes.check(&Alphabet::english()).unwrap_err()[0].message().to_string(),
        "Ruled-out letters: '1' is not a letter from A to Z."
    );
}

#[test]
fn word_files_come_in_any_form() {
    let utf16: Vec<u8> = "\u{FEFF}Cigar\r\nREBUT\r\n".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for file in [
        &b"\"cigar\",\"rebut\""[..],
        b"cigar\rrebut\r\rcigar",
        b"sep=;\n'cigar'; 'rebut';",
        b"[\"cigar\", \"rebut\"]",
        b"cigar rebut",
        &utf16,
        b"cigar 0.0012\nrebut 8e-4",
        b"My great words\n\ncigar\t120\nrebut\t80",
        b"word,count\ncigar,120\nrebut,80",
        b"word,count\ncigar,120\nrebut,80\nTotal,200",
        b"count;word;notes\n120;cigar;smoke\n80;rebut;argue",
        b"{\"cigar\": 0.0012, \"rebut\": 0.0008}",
        b"[{\"word\": \"cigar\", \"count\": 2}, {\"word\": \"rebut\", \"count\": 1}]",
    ] {
        let file = word_file::read(file).unwrap();
        assert_eq!((word_file::write(&file.words).as_str(), file.rejected.count()), ("cigar\nrebut\n", 0));
    }
}

#[test]
fn bad_entries_are_reported_with_their_place() {
    let file = word_file::read("My great list\ncigar,cafés,four\n".as_bytes()).unwrap();
    assert_eq!(file.words, words("cigar"));
    let places: Vec<String> = file
        .rejected
        .message()
        .to_string()
        .lines()
        .map(|line| line.split_once(" is ").unwrap().0.into())
        .collect();
    assert_eq!(places, ["Line 2, entry 2: 'cafés'", "Line 2, entry 3: 'four'"]);
    assert!(word_file::read(b"").is_err());
    assert!(word_file::read(&b"cigar\n".repeat(400_000)).unwrap_err().to_string().contains("2 MB"));
}

#[test]
fn a_header_alone_is_no_word() {
    for file in ["words\n", "word,count", "WORDS;SCORE\n\n", "My great list\nguess\n", "woord"] {
        assert!(word_file::read(file.as_bytes()).is_err(), "{file}");
    }
    for (file, count) in [("guess,crane", 2), ("crane\nwords", 2), ("count", 1)] {
        assert_eq!(word_file::read(file.as_bytes()).unwrap().words.len(), count, "{file}");
    }
}

#[test]
fn a_misplaced_letter_is_in_the_word_but_not_in_its_place() {
    let list = WordList::new(words("badge vague abide salsa crust"));
    assert_eq!(list.misplaced_letters("_A___").unwrap(), words("abide"));
    assert_eq!(list.misplaced_letters("a___s").unwrap(), words("salsa"));
    assert!(list.misplaced_letters("a").is_err());
}
