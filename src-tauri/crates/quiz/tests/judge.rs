use hunch_quiz::game::Question;
use hunch_quiz::{Judge, Song, Title, Verdict, blanks};
use proptest::prelude::*;

fn song(title: &str, artist: &str) -> Song {
    Song::new(Title::new(title).unwrap(), artist)
}

/// Each line is a title, then guesses, separated by bars.
fn misjudged(cases: &str, artist: &str, should_pass: bool) -> Vec<String> {
    let pairs = cases.lines().flat_map(|line| {
        line.trim().split('|').skip(1).map(move |guess| (line.trim().split('|').next().unwrap(), guess))
    });
    let wrong = pairs.filter(|(title, guess)| {
        (Judge::new(false).verdict(Question::Title, &song(title, artist), guess) == Verdict::Right)
            != should_pass
    });
    wrong.map(|(title, guess)| format!("{title} / {guess}")).collect()
}

#[test]
fn what_a_fair_host_accepts() {
    let cases = "Straße nach Süden|STRASSE NACH SUDEN
        Małgośka|malgoska
        Şımarık|simarik
        ＬＥＭＯＮ|lemon
        The Winner Takes It All|winner takes it all|the winner take's it all|thewinnertakesitall
        Wall|the wall
        S.O.S.|sos|s o s
        Africa - 2020 Remaster|africa|africa remastered|africa (live)
        Shallow (From \"A Star Is Born\") [feat. Someone]|shallow|shallow from a star is born
        Stay ft. Mikky Ekko|stay|stay feat mikky ekko
        Sweet Dreams (Are Made of This)|sweet dreams|sweet dreams are made of this
        (Don't Fear) The Reaper|the reaper|reaper|dont fear the reaper
        Jack & Diane|jack and diane|jack n diane|jack + diane
        Seven Nation Army|7 nation army
        1985|nineteen eighty five|nineteen eighty-five
        A Thousand Miles|1000 miles|1,000 miles|one thousand miles
        21 Guns|twenty one guns|twentyone guns
        19th Nervous Breakdown|nineteenth nervous breakdown
        The Unforgiven II|unforgiven 2|the unforgiven two
        Rock and Roll, Pt. 2|rock and roll|rock n roll part two
        Nothing Compares 2 U|nothing compares to you
        Dancing in the Dark|dancin in the dark|dancin' in teh dark
        Stayin' Alive|staying alive
        I Wanna Be Yours|i want to be yours
        True Colours|true colors
        Dr. Feelgood|doctor feel good
        Hot S**t|hot shit|hot s**t
        Bitch|b*tch
        後來|后来
        マリーゴールド|まりーごーるど|ﾏﾘｰｺﾞｰﾙﾄﾞ
        Wonderwall|wonderwal|wodnerwall
        Bohemian Rhapsody|bohemain rapsody
        Billie Jean|billie jean by michael jackson
        Mambo No. 5|mambo number five|mambo #5|mambo no five
        I'm a Believer|i am a believer
        F**kin' Perfect|fucking perfect|f__kin perfect
        Oops!I Did It Again|oops i did it again
        100% Pure Love|100 percent pure love
        Yesterday Remastered 2009|yesterday|yesterday live|yesterday remastered 2013
        Layla: Acoustic Version|layla
        Money Ft.Drake|money
        Suite bergamasque, L. 75: III. Clair de lune|clair de lune|suite bergamasque
        Symphony No. 5 in C Minor, Op. 67: I. Allegro|symphony no 5
        867-5309 / Jenny|jenny
        7 Years|sevn years
        Thank U|thankyou
        FourFiveSeconds|4 5 seconds
        Imagine|imagin
        Stayin' Alive|stayng alive
        Jack & Diane|jack and dianne
        Billie Jean|billy jean
        Mambo No. 5|mambo 5
        ÷|÷";
    assert_eq!(misjudged(cases, "", true), [""; 0]);
    let with_artist = "Waterloo|waterloo by abba|abba - waterloo|waterloo abba|abba's waterloo";
    assert_eq!(misjudged(with_artist, "ABBA", true), [""; 0]);
    let with_guests =
        "Song (feat. JAY-Z)|elvis song|song by presley and maroon five|maroon 5 ft jay z song|jay-z - song";
    assert_eq!(misjudged(with_guests, "Elvis Presley, Maroon 5", true), [""; 0]);
    assert_eq!(misjudged("Lies|little lies|lies and|little mix|lies six", "Little Mix", false), [""; 0]);
}

#[test]
fn what_a_fair_host_refuses() {
    let cases = "1985|1984|198|nineteen eighty four
        7 Rings|8 rings|rings|eleven rings
        Sixteen Tons|sixty tons
        16 Tons|sixty tons|sixteenth tons
        100%|100€
        Irreplaceable|replaceable
        Royals|loyals
        The Unforgiven II|the unforgiven iii|the unforgiven
        Rock and Roll, Pt. 2|rock and roll part 1
        Lonely|lovely
        Lucky|lucy
        Cryin'|tryin
        Mr. Jones|mrs jones
        No One|number one
        Song 2|song too
        6 Ft. Deep|6
        Symphony No. 5 in C Minor, Op. 67|symphony no 7
        Ironic|iconic
        Lonely Night in Georgia|lovely nihgt in georgia
        Sing|sin
        Plan A|plan b
        Stand|stand by me
        Die Young|young
        I Wanna|wanna
        Smells Like Teen Spirit|teen spirit|smells like
        Sweet Dreams (Are Made of This)|are made of this
        Africa - 2020 Remaster|2020 remaster|remaster
        Stay ft. Mikky Ekko|mikky ekko
        Hot S**t|hot seat|hot
        Money|m***y|*****
        ÷|×|x
        Love ♡|love ★
        後來|未来
        ハート|ハード";
    assert_eq!(misjudged(cases, "", false), [""; 0]);
    assert_eq!(misjudged("Waterloo|abba|by abba|waterloo by queen", "ABBA", false), [""; 0]);
}

#[test]
fn near_misses_are_close_and_strict_wants_the_exact_title() {
    let verdict = |strict, title, guess| Judge::new(strict).verdict(Question::Title, &song(title, ""), guess);
    assert_eq!(
        [verdict(false, "Lonely", "lovely"), verdict(false, "Lonely", "happy")],
        [Verdict::Close, Verdict::Wrong]
    );
    assert_eq!(
        [verdict(true, "Don't Stop", "DON'T STOP"), verdict(true, "Don't Stop", "dont stop")],
        [Verdict::Right, Verdict::Close]
    );
}

#[test]
fn another_song_of_the_game_is_no_slip() {
    let jolene = song("Jolene", "");
    assert_eq!(Judge::new(false).verdict(Question::Title, &jolene, "joline"), Verdict::Right);
    assert_eq!(
        Judge::new(false).among(&|name| name == "joline").verdict(Question::Title, &jolene, "joline"),
        Verdict::Close
    );
}

#[test]
fn only_store_tails_are_cut_from_a_name() {
    for (title, name) in [
        ("Song (feat. A) [Live] - 2011 Remaster", "Song"),
        ("Live and Let Die (Live at Wembley)", "Live and Let Die"),
        ("I'm Gonna Be (500 Miles)", "I'm Gonna Be (500 Miles)"),
        ("Forever (Live and Die)", "Forever (Live and Die)"),
        ("Remix", "Remix"),
        ("(Nice Dream) - Live", "(Nice Dream)"),
    ] {
        assert_eq!(Title::new(title).unwrap().name(), name);
    }
}

#[test]
fn blanks_count_letters_with_their_accents() {
    assert_eq!(blanks("(I Can't Get No) Satisfaction"), "(_ ___'_ ___ __) ____________");
    assert_eq!(["De\u{301}ja\u{300} 2!", "桜・ガ", "नमस्ते", "∞"].map(blanks), ["____ _!", "_・_", "___", "_"]);
}

fn text() -> impl Strategy<Value = String> {
    prop_oneof![any::<String>(), "([-(\\[)*&' ]|one |the |by |feat. |[a-c1é桜]){0,300}", "[a-z ]{0,3000}"]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_title_is_accepted_as_people_retype_it_and_takes_any_guess(title in text(), artist in text(), guess in text()) {
        prop_assert!(!blanks(&title).chars().any(char::is_alphanumeric));
        if let Some(parsed) = Title::new(&title) {
            let song = Song::new(parsed, &artist);
            // The very same text is accepted before any rule is applied, so it would test none of them.
            let retyped = format!("\u{200B}{}", song.title.as_str());
            prop_assume!(retyped.chars().count() <= Title::MAX_CHARS);
            prop_assert_eq!(Judge::new(false).verdict(Question::Title, &song, &retyped), Verdict::Right);
            prop_assert_eq!(Judge::new(true).verdict(Question::Title, &song, &retyped), Verdict::Close);
            let [fair, strict] = [false, true].map(|strict| Judge::new(strict).verdict(Question::Title, &song, &guess));
            prop_assert!(fair >= strict);
        }
    }
}

#[test]
fn a_title_is_known_by_its_other_names_and_through_a_hosts_slips() {
    let cases = "사랑을 했다 (Love Scenario)|love scenario|사랑을 했다
        Blood Sweat & Tears (피 땀 눈물)|피 땀 눈물
        紅蓮華 - Gurenge|gurenge|紅蓮華
        Butter Official MV|butter
        Hold the Line Lyric Video|hold the line
        Pamela-x7Yb2Qw9LkA|pamela
        Symphony No. 6 in F Major, Op. 68 \"Pastoral\": I. Allegro ma non troppo|pastoral|pastoral symphony
        Turandot: Nessun dorma|nessun dorma
        Aquarius/Let the Sunshine In|aquarius|let the sunshine in
        Isaac|issac
        Joan of Arc|joan of ark
        Papa Don't Preach|poppa dont preach
        4 Minutes|4 mins
        I Just Can't Wait to Be King|just cant wait to be king";
    assert_eq!(misjudged(cases, "Someone", true), [""; 0]);
    let wrong = "Piano Concerto No. 21 in C Major, K. 467: II. Andante|andante|c major
        Butter Official MV|official
        Video Games|games
        I Will Survive|survive
        4 Minutes|5 mins
        Joan of Arc|noahs ark
        Adele - Hello (Official Music Video)|adele";
    assert_eq!(misjudged(wrong, "AdeleVEVO", false), [""; 0]);
}

#[test]
fn an_artist_is_known_as_a_room_would_name_them_and_not_by_a_common_word() {
    let misjudged = |cases: &str, should_pass| -> Vec<String> {
        let pairs = cases.lines().filter_map(|line| line.trim().split_once('|'));
        let pairs = pairs.flat_map(|(artist, guesses)| guesses.split('|').map(move |guess| (artist, guess)));
        let passes = |artist, guess| {
            Judge::new(false).verdict(Question::Artist, &song("A Song", artist), guess) == Verdict::Right
        };
        pairs
            .filter(|&(artist, guess)| passes(artist, guess) != should_pass)
            .map(|pair| format!("{pair:?}"))
            .collect()
    };
    let right = "The Beatles|beatles|the beetles
        The Monkees|monkeys
        The Byrds|the birds
        Def Leppard|deaf leopard
        David Bowie|bowie
        Elvis Presley|elvis|presley
        Beyoncé|beyonce
        AC/DC|acdc|ac dc
        P!nk|pink
        Guns N' Roses|guns and roses
        Simon & Garfunkel|simon and garfunkle
        Daryl Hall & John Oates|hall and oates
        Mark Ronson feat. Bruno Mars|bruno mars|mark ronson
        Bob Marley & The Wailers|bob marley
        Electric Light Orchestra|elo
        Prince & The Revolution|prince
        The Jimi Hendrix Experience|jimi hendrix|hendrix
        Dave Matthews Band|dave matthews
        The Weeknd|the weekend|weekend
        BTS (방탄소년단)|bts|방탄소년단
        Die Ärzte|ärzte
        Wisin & Yandel|wisin y yandel
        Maroon 5|maroon five";
    assert_eq!(misjudged(right, true), [""; 0]);
    let wrong = "Elton John|john|john lennon
        Michael Jackson|michael|janet jackson
        Earth, Wind & Fire|fire
        Kool & the Gang|the gang
        The Rolling Stones|the stone roses|a song
        The Jimi Hendrix Experience|experience
        Steve Miller Band|band|steve
        Black Sabbath|abba
        Bryan Adams|ryan adams
        U2|ub40
        Maroon 5|maroon 4";
    assert_eq!(misjudged(wrong, false), [""; 0]);
}

#[test]
fn a_classical_piece_is_not_named_by_its_performer() {
    let wrong = "Nessun Dorma (Luciano Pavarotti)|luciano pavarotti
        Piano Sonata No. 8 in C Minor (Daniel Barenboim)|daniel barenboim
        Symphony No. 5 in C Minor (Vienna Philharmonic)|vienna philharmonic";
    assert_eq!(misjudged(wrong, "Beethoven", false), [""; 0]);
    assert_eq!(misjudged("Symphony No. 9 in E Minor (New World)|new world", "Dvořák", true), [""; 0]);
}

#[test]
fn a_film_is_known_by_its_short_names_unless_another_film_has_one() {
    let is_taken = |(film, guess): (&str, &str)| {
        let mut song = song("A Song", "Someone");
        song.film = Some(film.into());
        let is_a_film = |name: &str| name == "topgun";
        Judge::new(false).among(&is_a_film).verdict(Question::Film, &song, guess) == Verdict::Right
    };
    let right = [
        ("Snow White and the Seven Dwarfs", "snow white"),
        ("The Twilight Saga: Breaking Dawn - Part 1", "breaking dawn"),
        ("The Twilight Saga: Breaking Dawn - Part 1", "twilight"),
        ("Black Panther: Wakanda Forever", "wakanda forever"),
        ("Spider-Man: Into the Spider-Verse", "into the spiderverse"),
        ("Hannah Montana: The Movie", "hannah montana"),
        ("The Karate Kid Part II", "karate kid 2"),
        ("The Meaning of Life", "monty python's the meaning of life"),
        ("Tim Burton's Corpse Bride", "corpse bride"),
        ("Cinderella", "disneys cinderella"),
        ("Frozen", "frozen 1"),
    ];
    assert_eq!(right.map(is_taken), [true; 11]);
    let wrong = [
        ("Top Gun: Maverick", "top gun"),
        ("Hannah Montana: The Movie", "the movie"),
        ("Beauty and the Beast", "beauty"),
        ("The Karate Kid Part II", "karate kid 3"),
    ];
    assert_eq!(wrong.map(is_taken), [false; 4]);
}

#[test]
fn a_subtitle_names_its_song_and_a_version_a_film_or_a_guest_does_not() {
    let right = "I'm Gonna Be (500 Miles)|500 miles|five hundred miles
        Whatever Will Be, Will Be (Que Sera, Sera)|que sera sera
        I Got You (I Feel Good) - Single Version|i feel good
        Escape (The Piña Colada Song)|pina colada song|pina colada
        Flashdance… What a Feeling|what a feeling
        Ev'rybody Wants to Be a Cat|everybody wants to be a cat
        Never Again|ne'er again
        Like a Virgin|like a vergin
        (I Can't Get No) Satisfaction|cant get no satisfaction
        Can't Take My Eyes Off You|i cant take my eyes off you
        Heigh-Ho|hi ho";
    assert_eq!(misjudged(right, "Someone Else", true), [""; 0]);
    let wrong = "Circle of Life (From \"The Lion King\")|the lion king
        Africa (Single Version)|single version
        Africa (Spanish Take)|spanish take
        Africa (Part 2)|part 2
        Africa (John Legend)|john legend
        Africa (Someone Else)|someone else
        (I Can't Get No) Satisfaction|i cant get no";
    assert_eq!(misjudged(wrong, "Someone Else", false), [""; 0]);
    let of_a_film = song("Ever After (The Tall Tower)", "").on_album(Some("The Tall Tower"));
    assert_ne!(Judge::new(false).verdict(Question::Title, &of_a_film, "the tall tower"), Verdict::Right);
}

#[test]
fn a_featured_singer_names_the_artist() {
    let funk = song("Uptown Funk (feat. Bruno Mars) [Live]", "Mark Ronson");
    let verdicts = ["bruno mars", "live", "uptown funk"]
        .map(|guess| Judge::new(false).verdict(Question::Artist, &funk, guess));
    assert_eq!(verdicts, [Verdict::Right, Verdict::Wrong, Verdict::Wrong]);
}

#[test]
fn other_languages_small_words_and_numbers_count_as_english_ones_do() {
    let cases = "Die perfekte Welle|perfekte welle|die perfekte wele
        Ein bisschen Frieden|bisschen frieden
        Bronze, Silber und Gold|bronze silber & gold|bronze, silber + gold
        Bonnie & Clyde|bonnie und clyde|bonnie et clyde|bonnie en clyde|bonnie y clyde|bonnie e clyde
        Über sieben Brücken|ueber sieben bruecken|uber 7 brucken
        99 Luftballons|neunundneunzig luftballons|neun und neunzig luftballons
        Zwölf Uhr mittags|12 uhr mittags
        De vlieger|vlieger
        Het is een nacht|is een nacht|het is 1 nacht
        15 miljoen mensen|vijftien miljoen mensen
        't Is stil in Amsterdam|is stil in amsterdam
        Toi + Moi|toi et moi|toi & moi
        L'aventurier|aventurier|l aventurier|l'aventurie
        Une belle histoire|belle histoire
        Il y a quatre-vingt-dix ans|il y a 90 ans
        19 días y 500 noches|diecinueve dias y quinientas noches|19 dias & 500 noches
        Un beso y una flor|beso y una flor
        O Leãozinho|leaozinho
        As Rosas Não Falam|rosas nao falam
        Dois Rios|2 rios
        Pra Você|para voce|pra vc
        Zij gelooft in mij|ze gelooft in me
        Über sieben Brücken musst du gehn|über 7 brücken musst du gehen
        Eduardo e Mônica|eduardo & monica
        Corazón partío|corason partio";
    assert_eq!(misjudged(cases, "", true), [""; 0]);
}

#[test]
fn another_everyday_word_of_the_songs_language_is_no_slip() {
    let cases = "Die Young|young
        Die Another Day|another day
        De música ligera|musica ligera
        Un, dos, tres|dos tres
        Die perfekte Welle|die perfekte stelle|die perfekte zelle|die perfekte quelle
        Ohne dich|ohne mich
        99 Luftballons|neunundachtzig luftballons
        Het kleine huis|het kleine muis
        Je t'aime|je m'aime
        Ma liberté de penser|ta liberté de penser|ma liberté de passer
        La camisa negra|la camisa negro
        Te quiero|te quiere
        Frida|friday
        Garota de Ipanema|garoto de ipanema";
    assert_eq!(misjudged(cases, "", false), [""; 0]);
}

#[test]
fn a_packs_language_decides_where_the_words_do_not() {
    let judged = |language| {
        let song = Song { language, ..song("Die Band", "") };
        Judge::new(false).verdict(Question::Title, &song, "band")
    };
    assert_ne!(judged(None), Verdict::Right);
    assert_eq!(judged(Some(hunch_messages::InterfaceLanguage::German)), Verdict::Right);
}
