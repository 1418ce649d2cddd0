### The names of what comes with Hunch. Each id ends in the name that the data has for it.

## Packs of songs. Each is written on a small cover.

# The best-known songs of every decade, for young and old.
pack-hits = Hits for all ages
pack-2000s = 2000s hits
pack-2010s = 2010s hits
pack-2020s = 2020s hits
pack-60s = 60s hits
pack-70s = 70s hits
pack-80s = 80s hits
pack-90s = 90s hits
pack-animated-films = Animated films
# Songs that children like.
pack-children = Children's favourites
pack-christmas = Christmas
pack-film-songs = Film songs
pack-hip-hop = Hip-hop
pack-rock = Rock
pack-soul-and-disco = Soul and disco
# The packs from here on are each of songs in one language.
pack-deutschpop = German pop and rock
pack-schlager = Schlager
pack-exitos-de-espana = Hits of Spain
pack-exitos-latinos = Latin American hits
pack-chanson = Chanson
pack-tubes = French hits
# Popular songs in Dutch that a whole café sings along to.
pack-hollandse-hits = Dutch sing-alongs
pack-nederpop = Nederpop
pack-mpb = MPB and samba
pack-pop-rock-brasil = Brazilian pop and rock
pack-sertanejo = Sertanejo

## The tunes that need no network: all of them, and three packs. A tune is a melody, played without words.

pack-starter = Traditional and classical tunes
pack-childrens-tunes = Children's tunes
pack-classical-tunes = Classical tunes
# Christmas carols.
pack-carol-tunes = Carols

## Genres

genre-chanson = Chanson
# Music for children.
genre-children = Children
genre-christmas = Christmas
# American country music.
genre-country = Country
# Electronic dance music.
genre-dance = Dance
genre-disco = Disco
# Songs from films.
genre-film = Film
genre-flamenco = Flamenco
genre-folk = Folk
genre-hip-hop = Hip-hop
genre-jazz = Jazz
# Latin American music.
genre-latin = Latin
# Sentimental Dutch songs.
genre-levenslied = Levenslied
# Música popular brasileira.
genre-mpb = MPB
genre-pop = Pop
genre-r-b = R&B
genre-reggae = Reggae
genre-rock = Rock
genre-samba = Samba
genre-schlager = Schlager
genre-sertanejo = Sertanejo
genre-soul = Soul

## Tunes, which the player must name. Do not translate the words: give the title that the melody is known by in your
## language, or else keep the English. Several names are written as "Bruder Jakob = Meister Jakob". The first is shown,
## and all are accepted, as the English names always are. No two tunes may have the same first name.
## data/scores has each melody, with its other names.

tune-amazing-grace = Amazing Grace
tune-angels-we-have-heard-on-high = Angels We Have Heard on High
tune-au-clair-de-la-lune = Au clair de la lune
tune-auld-lang-syne = Auld Lang Syne
tune-away-in-a-manger = Away in a Manger
tune-baby-bumblebee = Baby Bumblebee
tune-beethovens-fifth = Beethoven's Fifth
tune-brahms-lullaby = Brahms' Lullaby
tune-clair-de-lune = Clair de Lune
tune-deck-the-halls = Deck the Halls
tune-eine-kleine-nachtmusik = Eine kleine Nachtmusik
tune-frere-jacques = Frère Jacques
tune-fur-elise = Für Elise
tune-god-rest-ye-merry-gentlemen = God Rest Ye Merry, Gentlemen
tune-good-king-wenceslas = Good King Wenceslas
tune-greensleeves = Greensleeves
tune-gymnopedie-no-1 = Gymnopédie No. 1
tune-happy-birthday = Happy Birthday to You
tune-hark-the-herald-angels-sing = Hark! The Herald Angels Sing
tune-here-comes-the-bride = Here Comes the Bride
tune-humpty-dumpty = Humpty Dumpty
tune-in-the-hall-of-the-mountain-king = In the Hall of the Mountain King
tune-jesus-loves-me = Jesus Loves Me
tune-jingle-bells = Jingle Bells
tune-joy-to-the-world = Joy to the World
tune-la-cucaracha = La Cucaracha
tune-la-marseillaise = La Marseillaise
tune-lavenders-blue = Lavender's Blue
tune-lightly-row = Lightly Row
tune-little-peter-rabbit = Little Peter Rabbit
tune-london-bridge = London Bridge Is Falling Down
tune-mary-had-a-little-lamb = Mary Had a Little Lamb
tune-minuet-in-g = Minuet in G
tune-moonlight-sonata = Moonlight Sonata
tune-my-grandfathers-clock = My Grandfather's Clock
tune-o-christmas-tree = O Christmas Tree
tune-o-come-all-ye-faithful = O Come, All Ye Faithful
tune-ode-to-joy = Ode to Joy
tune-oh-susanna = Oh! Susanna
tune-old-macdonald = Old MacDonald Had a Farm
tune-pop-goes-the-weasel = Pop Goes the Weasel
tune-prelude-in-c = Prelude in C
tune-row-row-row-your-boat = Row, Row, Row Your Boat
tune-scarborough-fair = Scarborough Fair
tune-silent-night = Silent Night
tune-simple-gifts = Simple Gifts
tune-skip-to-my-lou = Skip to My Lou
tune-the-ants-go-marching = The Ants Go Marching
tune-the-bear-went-over-the-mountain = The Bear Went Over the Mountain
tune-the-blue-danube = The Blue Danube
tune-the-entertainer = The Entertainer
tune-the-first-noel = The First Noel
tune-the-more-we-get-together = The More We Get Together
tune-the-sailors-hornpipe = The Sailor's Hornpipe
tune-toccata-and-fugue = Toccata and Fugue in D Minor
tune-twinkle-twinkle-little-star = Twinkle, Twinkle, Little Star
tune-we-wish-you-a-merry-christmas = We Wish You a Merry Christmas
tune-william-tell-overture = William Tell Overture
tune-yankee-doodle = Yankee Doodle
