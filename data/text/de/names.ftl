## Packs of songs

pack-hits = Hits für alle
pack-2000s = 2000er-Hits
pack-2010s = 2010er-Hits
pack-2020s = 2020er-Hits
pack-60s = 60er-Hits
pack-70s = 70er-Hits
pack-80s = 80er-Hits
pack-90s = 90er-Hits
pack-animated-films = Trickfilme
pack-children = Kinderhits
pack-christmas = Xmas-Hits
pack-film-songs = Filmhits
pack-hip-hop = Hip-Hop
pack-rock = Rock
pack-soul-and-disco = Soul und Disco
pack-deutschpop = Deutscher Pop/Rock
pack-schlager = Schlager
pack-exitos-de-espana = Hits aus Spanien
pack-exitos-latinos = Latino-Hits
pack-chanson = Chansons
pack-tubes = Hits aus Frankreich
pack-hollandse-hits = Holland-Hits zum Mitsingen
pack-nederpop = Nederpop
pack-mpb = MPB und Samba
pack-pop-rock-brasil = Pop und Rock aus Brasilien
pack-sertanejo = Sertanejo

## The tunes that need no network

pack-starter = Volkslieder und Klassik
pack-childrens-tunes = Kinderlieder
pack-classical-tunes = Klassik
pack-carol-tunes = Lieder zum Fest

## Genres

genre-chanson = Chanson
genre-children = Kindermusik
genre-christmas = Weihnachten
genre-country = Country
genre-dance = Dance
genre-disco = Disco
genre-film = Film
genre-flamenco = Flamenco
genre-folk = Folk
genre-hip-hop = Hip-Hop
genre-jazz = Jazz
genre-latin = Latin
genre-levenslied = Levenslied
genre-mpb = MPB
genre-pop = Pop
genre-r-b = R&B
genre-reggae = Reggae
genre-rock = Rock
genre-samba = Samba
genre-schlager = Schlager
genre-sertanejo = Sertanejo
genre-soul = Soul

## Tunes

tune-amazing-grace = Amazing Grace
tune-angels-we-have-heard-on-high = Engel auf den Feldern singen = Hört, der Engel helle Lieder = Engel haben Himmelslieder
tune-au-clair-de-la-lune = Au clair de la lune
tune-auld-lang-syne = Nehmt Abschied, Brüder
tune-away-in-a-manger = Away in a Manger
tune-baby-bumblebee = Baby Bumblebee
tune-beethovens-fifth = Beethovens Fünfte = Schicksalssinfonie = Schicksalssymphonie = Beethovens 5. Sinfonie = 5. Sinfonie = Fünfte Sinfonie
tune-brahms-lullaby = Guten Abend, gut’ Nacht = Guten Abend, gute Nacht = Brahms’ Wiegenlied
tune-clair-de-lune = Clair de Lune
tune-deck-the-halls = Deck the Halls
tune-eine-kleine-nachtmusik = Eine kleine Nachtmusik = Kleine Nachtmusik
tune-frere-jacques = Bruder Jakob = Meister Jakob
tune-fur-elise = Für Elise
tune-god-rest-ye-merry-gentlemen = God Rest Ye Merry, Gentlemen
tune-good-king-wenceslas = Good King Wenceslas
tune-greensleeves = Greensleeves
tune-gymnopedie-no-1 = Gymnopédie Nr. 1
tune-happy-birthday = Happy Birthday to You = Zum Geburtstag viel Glück
tune-hark-the-herald-angels-sing = Hark! The Herald Angels Sing = Hört, die Engelchöre singen
tune-here-comes-the-bride = Treulich geführt = Hochzeitsmarsch = Brautchor = Brautchor aus Lohengrin = Brautlied
tune-humpty-dumpty = Humpty Dumpty
tune-in-the-hall-of-the-mountain-king = In der Halle des Bergkönigs = Halle des Bergkönigs
tune-jesus-loves-me = Jesus liebt mich ganz gewiss = Jesus liebt mich
tune-jingle-bells = Jingle Bells = Ein kleiner weißer Schneemann
tune-joy-to-the-world = Joy to the World = Freue dich, Welt
tune-la-cucaracha = La Cucaracha
tune-la-marseillaise = Die Marseillaise = Französische Nationalhymne
tune-lavenders-blue = Lavender's Blue
tune-lightly-row = Hänschen klein
tune-little-peter-rabbit = Glory, Glory, Hallelujah = Alle Kinder lernen lesen
tune-london-bridge = London Bridge Is Falling Down
tune-mary-had-a-little-lamb = Mary Had a Little Lamb = Mary hat ein kleines Lamm
tune-minuet-in-g = Menuett in G-Dur = Menuett G-Dur = Menuett
tune-moonlight-sonata = Mondscheinsonate
tune-my-grandfathers-clock = My Grandfather's Clock
tune-o-christmas-tree = O Tannenbaum
tune-o-come-all-ye-faithful = Herbei, o ihr Gläubigen = Nun freut euch, ihr Christen
tune-ode-to-joy = Ode an die Freude = Freude, schöner Götterfunken = Europahymne = Beethovens Neunte = 9. Sinfonie
tune-oh-susanna = Oh! Susanna
tune-old-macdonald = Old MacDonald hat ’ne Farm = Onkel Jörg hat einen Bauernhof
tune-pop-goes-the-weasel = Pop Goes the Weasel
tune-prelude-in-c = Präludium in C-Dur = Präludium C-Dur = Das Wohltemperierte Klavier
tune-row-row-row-your-boat = Row, Row, Row Your Boat
tune-scarborough-fair = Scarborough Fair
tune-silent-night = Stille Nacht, heilige Nacht = Stille Nacht
tune-simple-gifts = Simple Gifts
tune-skip-to-my-lou = Skip to My Lou
tune-the-ants-go-marching = The Ants Go Marching
tune-the-bear-went-over-the-mountain = The Bear Went Over the Mountain
tune-the-blue-danube = An der schönen blauen Donau = Donauwalzer
tune-the-entertainer = The Entertainer = Der Entertainer = Der Clou
tune-the-first-noel = The First Noel
tune-the-more-we-get-together = O du lieber Augustin = Ach, du lieber Augustin
tune-the-sailors-hornpipe = The Sailor's Hornpipe
tune-toccata-and-fugue = Toccata und Fuge in d-Moll = Toccata und Fuge = Toccata in d-Moll
tune-twinkle-twinkle-little-star = Funkel, funkel, kleiner Stern = Morgen kommt der Weihnachtsmann = Das ABC-Lied
tune-we-wish-you-a-merry-christmas = We Wish You a Merry Christmas
tune-william-tell-overture = Wilhelm-Tell-Ouvertüre = Wilhelm Tell = Ouvertüre zu Wilhelm Tell
tune-yankee-doodle = Yankee Doodle
