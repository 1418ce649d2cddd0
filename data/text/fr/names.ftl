## Packs

pack-hits = Tubes pour tous
pack-2000s = Années 2000
pack-2010s = Années 2010
pack-2020s = Années 2020
pack-60s = Années 60
pack-70s = Années 70
pack-80s = Années 80
pack-90s = Années 90
pack-animated-films = Dessins animés
pack-children = Tubes des enfants
pack-christmas = Noël
pack-film-songs = Chansons de films
pack-hip-hop = Hip-hop
pack-rock = Rock
pack-soul-and-disco = Soul et disco
pack-deutschpop = Pop-rock allemand
pack-schlager = Schlager
pack-exitos-de-espana = Tubes d’Espagne
pack-exitos-latinos = Tubes latinos
pack-chanson = Chanson française
pack-tubes = Tubes français
pack-hollandse-hits = Refrains des Pays-Bas
pack-nederpop = Nederpop
pack-mpb = MPB et samba
pack-pop-rock-brasil = Pop-rock brésilien
pack-sertanejo = Sertanejo

## Mélodies hors ligne

pack-starter = Airs populaires et classiques
pack-childrens-tunes = Comptines
pack-classical-tunes = Airs classiques
pack-carol-tunes = Chants de Noël

## Genres

genre-chanson = Chanson
genre-children = Enfants
genre-christmas = Noël
genre-country = Country
genre-dance = Dance
genre-disco = Disco
genre-film = Film
genre-flamenco = Flamenco
genre-folk = Folk
genre-hip-hop = Hip-hop
genre-jazz = Jazz
genre-latin = Latino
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

## Mélodies

tune-amazing-grace = Amazing Grace = Grâce infinie
tune-angels-we-have-heard-on-high = Les Anges dans nos campagnes
tune-au-clair-de-la-lune = Au clair de la lune
tune-auld-lang-syne = Ce n’est qu’un au revoir = Le Chant des adieux
tune-away-in-a-manger = Away in a Manger
tune-baby-bumblebee = Baby Bumblebee
tune-beethovens-fifth = Cinquième Symphonie de Beethoven = 5e Symphonie de Beethoven = Cinquième de Beethoven = 5e de Beethoven = Cinquième Symphonie = 5e Symphonie = Symphonie n° 5 = Symphonie du Destin
tune-brahms-lullaby = Berceuse de Brahms = Bonsoir, bonne nuit = Berceuse
tune-clair-de-lune = Clair de lune = Clair de lune de Debussy
tune-deck-the-halls = Deck the Halls
tune-eine-kleine-nachtmusik = Une petite musique de nuit = Petite musique de nuit
tune-frere-jacques = Frère Jacques
tune-fur-elise = La Lettre à Élise = Lettre à Élise = Pour Élise
tune-god-rest-ye-merry-gentlemen = God Rest Ye Merry, Gentlemen
tune-good-king-wenceslas = Good King Wenceslas
tune-greensleeves = Greensleeves
tune-gymnopedie-no-1 = Gymnopédie n° 1 = Première Gymnopédie
tune-happy-birthday = Joyeux anniversaire
tune-hark-the-herald-angels-sing = Écoutez le chant des anges
tune-here-comes-the-bride = Marche nuptiale de Wagner = Marche nuptiale = Chœur nuptial = Chœur des fiançailles
tune-humpty-dumpty = Humpty Dumpty
tune-in-the-hall-of-the-mountain-king = Dans l’antre du roi de la montagne = Dans le palais du roi de la montagne
tune-jesus-loves-me = Jesus Loves Me
tune-jingle-bells = Vive le vent
tune-joy-to-the-world = Joy to the World
tune-la-cucaracha = La Cucaracha
tune-la-marseillaise = La Marseillaise
tune-lavenders-blue = Lavender’s Blue
tune-lightly-row = Lightly Row
tune-little-peter-rabbit = Glory Alléluia
tune-london-bridge = London Bridge Is Falling Down
tune-mary-had-a-little-lamb = Marie avait un petit agneau
tune-minuet-in-g = Menuet en sol = Menuet en sol majeur = Menuet de Bach = Menuet
tune-moonlight-sonata = Sonate au clair de lune = Sonate pour piano n° 14
tune-my-grandfathers-clock = My Grandfather’s Clock
tune-o-christmas-tree = Mon beau sapin
tune-o-come-all-ye-faithful = Peuple fidèle = Adeste fideles
tune-ode-to-joy = Ode à la joie = Hymne à la joie = Hymne européen = Neuvième Symphonie de Beethoven = 9e Symphonie de Beethoven = Neuvième Symphonie = 9e Symphonie = Symphonie n° 9
tune-oh-susanna = Oh! Susanna
tune-old-macdonald = Dans la ferme de Mathurin = La Ferme de Mathurin
tune-pop-goes-the-weasel = Pop Goes the Weasel
tune-prelude-in-c = Prélude en do majeur = Prélude en ut majeur = Prélude en do = Prélude de Bach = Le Clavier bien tempéré
tune-row-row-row-your-boat = Rame, rame, rame donc
tune-scarborough-fair = Scarborough Fair
tune-silent-night = Douce nuit = Douce nuit, sainte nuit = Voici Noël
tune-simple-gifts = Simple Gifts
tune-skip-to-my-lou = Skip to My Lou
tune-the-ants-go-marching = The Ants Go Marching
tune-the-bear-went-over-the-mountain = Malbrough s’en va-t-en guerre = Car c’est un bon camarade
tune-the-blue-danube = Le Beau Danube bleu = Le Danube bleu
tune-the-entertainer = The Entertainer = L’Arnaque
tune-the-first-noel = Aujourd’hui le Roi des cieux
tune-the-more-we-get-together = The More We Get Together
tune-the-sailors-hornpipe = The Sailor’s Hornpipe
tune-toccata-and-fugue = Toccata et fugue en ré mineur = Toccata et fugue = Toccata de Bach
tune-twinkle-twinkle-little-star = Brille, brille, petite étoile = Ah ! vous dirai-je, maman = La Chanson de l’alphabet = Quand trois poules vont aux champs
tune-we-wish-you-a-merry-christmas = We Wish You a Merry Christmas
tune-william-tell-overture = Ouverture de Guillaume Tell = Guillaume Tell
tune-yankee-doodle = Yankee Doodle
