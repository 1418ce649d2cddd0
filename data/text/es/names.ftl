## Colecciones

pack-hits = Éxitos de siempre
pack-2000s = Éxitos de los 2000
pack-2010s = Éxitos de los 2010
pack-2020s = Éxitos de los 2020
pack-60s = Éxitos de los 60
pack-70s = Éxitos de los 70
pack-80s = Éxitos de los 80
pack-90s = Éxitos de los 90
pack-animated-films = Cine animado
pack-children = Éxitos infantiles
pack-christmas = Navidad
pack-film-songs = De película
pack-hip-hop = Hip-hop
pack-rock = Rock
pack-soul-and-disco = Soul y disco
pack-deutschpop = Pop y rock alemán
pack-schlager = Schlager
pack-exitos-de-espana = Éxitos de España
pack-exitos-latinos = Éxitos latinos
pack-chanson = Canción francesa
pack-tubes = Éxitos franceses
pack-hollandse-hits = Fiesta holandesa
pack-nederpop = Pop holandés
pack-mpb = MPB y samba
pack-pop-rock-brasil = Pop y rock de Brasil
pack-sertanejo = Sertanejo

## Melodías sin conexión

pack-starter = Melodías populares y clásicas
pack-childrens-tunes = Melodías infantiles
pack-classical-tunes = Melodías clásicas
pack-carol-tunes = Villancicos

## Géneros

genre-chanson = Chanson
genre-children = Infantil
genre-christmas = Navidad
genre-country = Country
genre-dance = Dance
genre-disco = Disco
genre-film = Cine
genre-flamenco = Flamenco
genre-folk = Folk
genre-hip-hop = Hip-hop
genre-jazz = Jazz
genre-latin = Latina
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

## Melodías

tune-amazing-grace = Amazing Grace = Sublime gracia
tune-angels-we-have-heard-on-high = Ángeles cantando están
tune-au-clair-de-la-lune = Au clair de la lune
tune-auld-lang-syne = Canción de la despedida = La hora del adiós = El vals de las velas
tune-away-in-a-manger = Allá en el pesebre = Jesús en pesebre
tune-baby-bumblebee = Baby Bumblebee
tune-beethovens-fifth = Quinta sinfonía de Beethoven = Quinta de Beethoven = Quinta sinfonía = Sinfonía n.º 5 = Sinfonía del destino
tune-brahms-lullaby = Canción de cuna de Brahms = Nana de Brahms = Canción de cuna
tune-clair-de-lune = Claro de luna = Claro de luna de Debussy
tune-deck-the-halls = Deck the Halls = Ya llegó la Navidad
tune-eine-kleine-nachtmusik = Pequeña serenata nocturna = Pequeña música nocturna = Serenata nocturna
tune-frere-jacques = Campanero = Martinillo = Fray Santiago = Fray Jacobo = Fray Felipe
tune-fur-elise = Para Elisa
tune-god-rest-ye-merry-gentlemen = God Rest Ye Merry, Gentlemen
tune-good-king-wenceslas = El buen rey Wenceslao
tune-greensleeves = Greensleeves = Mangas verdes = ¿Qué niño es este?
tune-gymnopedie-no-1 = Gymnopédie n.º 1 = Gimnopedia n.º 1 = Gimnopedia
tune-happy-birthday = Cumpleaños feliz = Feliz cumpleaños = Que los cumplas feliz
tune-hark-the-herald-angels-sing = Oíd un son en alta esfera = Se oye un son en alta esfera = Escuchad el son triunfal
tune-here-comes-the-bride = Marcha nupcial de Wagner = Marcha nupcial = Coro nupcial
tune-humpty-dumpty = Humpty Dumpty
tune-in-the-hall-of-the-mountain-king = En la gruta del rey de la montaña = En el salón del rey de la montaña = En la cueva del rey de la montaña = El rey de la montaña
tune-jesus-loves-me = Cristo me ama
tune-jingle-bells = Navidad, Navidad = Dulce Navidad = Navidad, Navidad, dulce Navidad = Cascabel = Cascabeles
tune-joy-to-the-world = Al mundo paz = Regocijad, Jesús nació
tune-la-cucaracha = La cucaracha
tune-la-marseillaise = La Marsellesa = Himno de Francia
tune-lavenders-blue = Lavender's Blue
tune-lightly-row = Lightly Row
tune-little-peter-rabbit = Gloria, gloria, aleluya = Himno de batalla de la República
tune-london-bridge = El puente de Londres = El puente de Londres se va a caer = El puente se va a caer
tune-mary-had-a-little-lamb = María tenía un corderito = Mary tenía un corderito
tune-minuet-in-g = Minueto en sol mayor = Minueto en sol = Minueto de Bach = Minueto = Minué en sol
tune-moonlight-sonata = Sonata Claro de luna = Claro de luna de Beethoven = Sonata para piano n.º 14
tune-my-grandfathers-clock = El reloj del abuelo = El reloj de mi abuelo
tune-o-christmas-tree = Oh, árbol de Navidad = Oh, abeto = Qué verdes son
tune-o-come-all-ye-faithful = Adeste fideles = Venid, fieles todos = Venid, adoremos
tune-ode-to-joy = Himno a la alegría = Himno de la alegría = Oda a la alegría = Novena sinfonía de Beethoven = Novena de Beethoven = Novena sinfonía
tune-oh-susanna = Oh, Susana
tune-old-macdonald = En la granja de mi tío = En la granja de Pepito = El viejo MacDonald = El viejo MacDonald tenía una granja = En la vieja factoría
tune-pop-goes-the-weasel = Pop Goes the Weasel
tune-prelude-in-c = Preludio en do mayor = Preludio en do = Preludio de Bach = El clave bien temperado
tune-row-row-row-your-boat = Rema, rema, rema tu bote = Rema tu bote = Rema tu barca = Rema, rema, rema
tune-scarborough-fair = Scarborough Fair = La feria de Scarborough
tune-silent-night = Noche de paz = Noche de paz, noche de amor
tune-simple-gifts = Simple Gifts
tune-skip-to-my-lou = Skip to My Lou
tune-the-ants-go-marching = Las hormigas marchan
tune-the-bear-went-over-the-mountain = Porque es un muchacho excelente = Es un muchacho excelente = Porque es un buen compañero = Mambrú se fue a la guerra
tune-the-blue-danube = El Danubio azul = Vals del Danubio azul
tune-the-entertainer = The Entertainer = El golpe
tune-the-first-noel = La primera Navidad
tune-the-more-we-get-together = The More We Get Together
tune-the-sailors-hornpipe = The Sailor's Hornpipe
tune-toccata-and-fugue = Tocata y fuga en re menor = Tocata y fuga = Tocata de Bach
tune-twinkle-twinkle-little-star = Estrellita, ¿dónde estás? = Estrellita = Brilla, brilla, estrellita = Campanita del lugar
tune-we-wish-you-a-merry-christmas = We Wish You a Merry Christmas = Te deseamos una feliz Navidad = Feliz Navidad a todos
tune-william-tell-overture = Obertura de Guillermo Tell = Guillermo Tell = El Llanero Solitario
tune-yankee-doodle = Yankee Doodle
