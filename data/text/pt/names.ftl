## Coletâneas

pack-hits = Hits para todos
pack-2000s = Anos 2000
pack-2010s = Anos 2010
pack-2020s = Anos 2020
pack-60s = Anos 60
pack-70s = Anos 70
pack-80s = Anos 80
pack-90s = Anos 90
pack-animated-films = Animações
pack-children = Para a criançada
pack-christmas = Natal
pack-film-songs = Temas de filmes
pack-hip-hop = Hip-hop
pack-rock = Rock
pack-soul-and-disco = Soul e disco
pack-deutschpop = Pop rock alemão
pack-schlager = Schlager
pack-exitos-de-espana = Hits da Espanha
pack-exitos-latinos = Hits latinos
pack-chanson = Canção francesa
pack-tubes = Hits franceses
pack-hollandse-hits = Festa holandesa
pack-nederpop = Pop holandês
pack-mpb = MPB e samba
pack-pop-rock-brasil = Pop rock nacional
pack-sertanejo = Sertanejo

## Melodias sem internet

pack-starter = Melodias tradicionais e clássicas
pack-childrens-tunes = Cantigas infantis
pack-classical-tunes = Música clássica
pack-carol-tunes = Canções de Natal

## Gêneros

genre-chanson = Chanson
genre-children = Infantil
genre-christmas = Natal
genre-country = Country
genre-dance = Dance
genre-disco = Disco
genre-film = Cinema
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

## Melodias

tune-amazing-grace = Amazing Grace = Maravilhosa Graça = Sublime Graça
tune-angels-we-have-heard-on-high = Vinde, Cristãos, Vinde à Porfia = Surgem Anjos Proclamando
tune-au-clair-de-la-lune = Au clair de la lune
tune-auld-lang-syne = Valsa da Despedida = Canção da Despedida
tune-away-in-a-manger = Num Berço de Palhas
tune-baby-bumblebee = Baby Bumblebee
tune-beethovens-fifth = Quinta Sinfonia de Beethoven = Quinta Sinfonia = Quinta de Beethoven = 5ª Sinfonia de Beethoven = 5ª Sinfonia = Sinfonia nº 5
tune-brahms-lullaby = Canção de Ninar de Brahms = Canção de Ninar = Acalanto de Brahms
tune-clair-de-lune = Clair de Lune
tune-deck-the-halls = Pinheirinhos, Que Alegria = Pinheirinhos de Alegria
tune-eine-kleine-nachtmusik = Pequena Serenata Noturna = Uma Pequena Música Noturna = Serenata Noturna
tune-frere-jacques = Frère Jacques = Frei Martinho = Irmão João = Meu Lanchinho = Os Dedinhos = Polegares = Motorista
tune-fur-elise = Für Elise = Para Elisa = Pour Elise = Música do Gás
tune-god-rest-ye-merry-gentlemen = God Rest Ye Merry, Gentlemen
tune-good-king-wenceslas = Good King Wenceslas
tune-greensleeves = Greensleeves
tune-gymnopedie-no-1 = Gymnopédie nº 1
tune-happy-birthday = Parabéns pra Você = Parabéns a Você = Parabéns para Você = Parabéns
tune-hark-the-herald-angels-sing = Eis dos Anjos a Harmonia
tune-here-comes-the-bride = Marcha Nupcial = Marcha Nupcial de Wagner = Lá Vem a Noiva = Coro Nupcial = Com Quem Será
tune-humpty-dumpty = Humpty Dumpty
tune-in-the-hall-of-the-mountain-king = Na Gruta do Rei da Montanha = No Salão do Rei da Montanha
tune-jesus-loves-me = Cristo Tem Amor por Mim = Sim, Cristo Me Ama
tune-jingle-bells = Bate o Sino = Sino de Belém = Bate o Sino Pequenino
tune-joy-to-the-world = Cantai Que o Salvador Chegou
tune-la-cucaracha = La Cucaracha
tune-la-marseillaise = A Marselhesa = Marselhesa = Hino da França
tune-lavenders-blue = Lavender's Blue
tune-lightly-row = Lightly Row
tune-little-peter-rabbit = Glória, Glória, Aleluia = Vencendo Vem Jesus
tune-london-bridge = A Ponte de Londres = A Ponte de Londres Está Caindo
tune-mary-had-a-little-lamb = Maria Tinha um Carneirinho = Maria Tinha um Cordeirinho
tune-minuet-in-g = Minueto em Sol Maior = Minueto em Sol = Minueto de Bach = Minueto
tune-moonlight-sonata = Sonata ao Luar
tune-my-grandfathers-clock = My Grandfather's Clock
tune-o-christmas-tree = Ó Pinheirinho de Natal = Pinheirinho de Natal
tune-o-come-all-ye-faithful = Adeste Fideles = Ó Vinde, Adoremos = Cristãos, Vinde Todos = Ó Vinde, Fiéis
tune-ode-to-joy = Ode à Alegria = Hino à Alegria = Nona Sinfonia de Beethoven = Nona Sinfonia = Nona de Beethoven = 9ª Sinfonia
tune-oh-susanna = Oh! Suzana = Ó Susana
tune-old-macdonald = O Sítio do Seu Lobato = Seu Lobato = Seu Lobato Tinha um Sítio = O Velho MacDonald
tune-pop-goes-the-weasel = Pop Goes the Weasel
tune-prelude-in-c = Prelúdio em Dó Maior = Prelúdio em Dó = Prelúdio de Bach = O Cravo Bem Temperado
tune-row-row-row-your-boat = Rema, Rema, Rema o Barco
tune-scarborough-fair = Scarborough Fair
tune-silent-night = Noite Feliz = Noite de Paz
tune-simple-gifts = Simple Gifts
tune-skip-to-my-lou = Skip to My Lou
tune-the-ants-go-marching = The Ants Go Marching
tune-the-bear-went-over-the-mountain = Ele É um Bom Companheiro = Bom Companheiro
tune-the-blue-danube = Danúbio Azul = Valsa Danúbio Azul
tune-the-entertainer = The Entertainer = Golpe de Mestre
tune-the-first-noel = O Primeiro Natal
tune-the-more-we-get-together = The More We Get Together
tune-the-sailors-hornpipe = The Sailor's Hornpipe
tune-toccata-and-fugue = Tocata e Fuga em Ré Menor = Tocata e Fuga
tune-twinkle-twinkle-little-star = Brilha, Brilha, Estrelinha
tune-we-wish-you-a-merry-christmas = We Wish You a Merry Christmas
tune-william-tell-overture = Abertura de Guilherme Tell = Guilherme Tell
tune-yankee-doodle = Yankee Doodle
