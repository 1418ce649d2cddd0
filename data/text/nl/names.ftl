## Packs

pack-hits = Hits voor jong en oud
pack-2000s = Jaren 2000
pack-2010s = Jaren 2010
pack-2020s = Jaren 2020
pack-60s = Jaren 60
pack-70s = Jaren 70
pack-80s = Jaren 80
pack-90s = Jaren 90
pack-animated-films = Tekenfilms
pack-children = Kinderhits
pack-christmas = Kerst
pack-film-songs = Filmhits
pack-hip-hop = Hiphop
pack-rock = Rock
pack-soul-and-disco = Soul en disco
pack-deutschpop = Duitse pop en rock
pack-schlager = Schlagers
pack-exitos-de-espana = Hits uit Spanje
pack-exitos-latinos = Latin hits
pack-chanson = Chansons
pack-tubes = Franse hits
pack-hollandse-hits = Hollandse hits
pack-nederpop = Nederpop
pack-mpb = MPB en samba
pack-pop-rock-brasil = Pop en rock uit Brazilië
pack-sertanejo = Sertanejo
pack-starter = Volksliedjes en klassiek
pack-childrens-tunes = Kinderliedjes
pack-classical-tunes = Klassieke melodieën
pack-carol-tunes = Kerstliedjes

## Genres

genre-chanson = Chanson
genre-children = Kinderen
genre-christmas = Kerst
genre-country = Country
genre-dance = Dance
genre-disco = Disco
genre-film = Film
genre-flamenco = Flamenco
genre-folk = Folk
genre-hip-hop = Hiphop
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

tune-amazing-grace = Amazing Grace = Genade, zo oneindig groot
tune-angels-we-have-heard-on-high = Gloria in excelsis Deo = Eer zij God in onze dagen = Engelkens, door het luchtruim zwevend
tune-au-clair-de-la-lune = Au clair de la lune
tune-auld-lang-syne = Auld Lang Syne = Wij houden van Oranje
tune-away-in-a-manger = Away in a Manger
tune-baby-bumblebee = Baby Bumblebee
tune-beethovens-fifth = De Vijfde van Beethoven = Vijfde symfonie van Beethoven = Vijfde symfonie = Noodlotsymfonie
tune-brahms-lullaby = Wiegelied van Brahms = Wiegelied
tune-clair-de-lune = Clair de Lune
tune-deck-the-halls = Deck the Halls
tune-eine-kleine-nachtmusik = Eine kleine Nachtmusik
tune-frere-jacques = Vader Jacob = Broeder Jacob
tune-fur-elise = Für Elise
tune-god-rest-ye-merry-gentlemen = God Rest Ye Merry, Gentlemen
tune-good-king-wenceslas = Good King Wenceslas
tune-greensleeves = Greensleeves
tune-gymnopedie-no-1 = Gymnopédie nr. 1
tune-happy-birthday = Happy Birthday to You
tune-hark-the-herald-angels-sing = Hoor, de engelen zingen de eer
tune-here-comes-the-bride = Daar komt de bruid = Bruidskoor = Bruidsmars
tune-humpty-dumpty = Humpty Dumpty
tune-in-the-hall-of-the-mountain-king = In de hal van de bergkoning
tune-jesus-loves-me = Jesus Loves Me
tune-jingle-bells = Jingle Bells
tune-joy-to-the-world = Joy to the World
tune-la-cucaracha = La Cucaracha
tune-la-marseillaise = De Marseillaise = Het Franse volkslied
tune-lavenders-blue = Lavender's Blue
tune-lightly-row = Hänschen klein
tune-little-peter-rabbit = Glory, Glory, Hallelujah = Lief klein konijntje
tune-london-bridge = London Bridge Is Falling Down
tune-mary-had-a-little-lamb = Mary Had a Little Lamb
tune-minuet-in-g = Menuet in G = Menuet
tune-moonlight-sonata = Mondscheinsonate = Maanlichtsonate = Maneschijnsonate
tune-my-grandfathers-clock = Grootvaders klok = Mijn grootvaders klok
tune-o-christmas-tree = O dennenboom = O denneboom
tune-o-come-all-ye-faithful = Komt allen tezamen = Wij komen tezamen
tune-ode-to-joy = Ode an die Freude = Ode aan de vreugde = Alle Menschen werden Brüder = De Negende van Beethoven = Negende symfonie = Het Europese volkslied
tune-oh-susanna = Oh! Susanna
tune-old-macdonald = Old MacDonald Had a Farm
tune-pop-goes-the-weasel = Pop Goes the Weasel
tune-prelude-in-c = Prelude in C
tune-row-row-row-your-boat = Roei, roei, roei je boot
tune-scarborough-fair = Scarborough Fair
tune-silent-night = Stille nacht = Stille nacht, heilige nacht
tune-simple-gifts = Simple Gifts
tune-skip-to-my-lou = Skip to My Lou
tune-the-ants-go-marching = The Ants Go Marching
tune-the-bear-went-over-the-mountain = The Bear Went Over the Mountain
tune-the-blue-danube = An der schönen blauen Donau = De blauwe Donau = Aan de schone blauwe Donau
tune-the-entertainer = The Entertainer
tune-the-first-noel = The First Noel
tune-the-more-we-get-together = Daar wordt aan de deur geklopt = Ach du lieber Augustin
tune-the-sailors-hornpipe = The Sailor's Hornpipe
tune-toccata-and-fugue = Toccata en fuga in d-mineur = Toccata en fuga in d-klein = Toccata en fuga
tune-twinkle-twinkle-little-star = Twinkel, twinkel, kleine ster = Altijd is Kortjakje ziek = Kortjakje
tune-we-wish-you-a-merry-christmas = We Wish You a Merry Christmas
tune-william-tell-overture = Ouverture Willem Tell = Willem Tell = Wilhelm Tell
tune-yankee-doodle = Yankee Doodle
