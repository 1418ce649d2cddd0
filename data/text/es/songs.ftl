## Lo que pregunta una ronda

question-title = ¿Qué canción es?
question-artist = ¿Quién la interpreta?
question-year = ¿De qué año es?
question-film = ¿De qué película es?
question-what-to-name = { $questions ->
   *[title] ¿Qué canción?
    [artist] ¿Qué artista?
    [year] ¿Qué año?
    [film] ¿Qué peli?
    [title-artist] Canción o artista
    [title-year] Canción o año
    [title-film] Canción o película
    [artist-year] Artista o año
    [artist-film] Artista o película
    [year-film] Año o película
    [title-artist-year] Canción, artista o año
    [title-artist-film] Canción, artista o película
    [title-year-film] Canción, año o película
    [artist-year-film] Artista, año o película
    [title-artist-year-film] Canción, artista, año o película
}

## En varias pantallas

songs-back = Volver a Música
songs-play-again = Jugar otra vez
songs-carry-on = Seguir
songs-todays-song = Canción del día
songs-no-device = No hay dispositivo de sonido. Conecta uno para escuchar.
songs-open-settings = Abrir Ajustes
songs-volume = Volumen
songs-waiting-for = Esperando a { $service }: { $seconds } s
songs-seconds = { $seconds } s
songs-decade = { $year ->
    [1930] Años 30
    [1940] Años 40
    [1950] Años 50
    [1960] Años 60
    [1970] Años 70
    [1980] Años 80
    [1990] Años 90
   *[other] Años { $year }
}

## La pantalla Música

songs-home-heading = Adivina la canción
songs-home-to-party = Volver a la fiesta
songs-home-resume = Volver a la ronda { $round }
songs-home-resume-solo = Volver a la ronda { $round } (a solas)
songs-who = Quién juega
songs-who-solo = A solas
songs-who-party = Fiesta
songs-who-children = Niños
songs-who-daily = Del día
songs-who-played = Jugada
songs-who-daily-from = Canción del día: { $music }
songs-covers-tap = Toca una portada y juega
songs-covers-tick = Marca qué quieres mezclar
songs-covers-mix = Mezclar
songs-covers-other-languages = Música en otros idiomas
songs-covers-offline = Para jugar sin conexión

## Los juegos

songs-game-classic = Clásico
songs-game-classic-about = Escucha una canción y escribe tu respuesta.
songs-game-snippets = Fragmentos
songs-game-snippets-about = Escucha un segundo, y más cada vez que falles.
songs-game-choices = Trivia
songs-game-choices-about = Toca la respuesta correcta entre cuatro.
songs-game-timeline = Cronología
songs-game-timeline-about = Pon cada canción en su lugar, por orden de año. Tienes tres vidas.

## La línea junto a Jugar

songs-line-more-lists = { $names } y { $count } más
songs-line-no-music = Sin música elegida
songs-line-offline = sin conexión
songs-line-party = Fiesta
songs-line-asks = { $questions ->
   *[artist] adivina el artista
    [year] adivina el año
    [film] adivina la película
    [title-artist] adivina canción o artista
    [title-year] adivina canción o año
    [title-film] adivina canción o película
    [artist-year] adivina artista o año
    [artist-film] adivina artista o película
    [year-film] adivina año o película
    [title-artist-year] adivina canción, artista o año
    [title-artist-film] adivina canción, artista o película
    [title-year-film] adivina canción, año o película
    [artist-year-film] adivina artista, año o película
    [title-artist-year-film] adivina canción, artista, año o película
}
songs-line-endless = sin fin
songs-line-rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
songs-line-strict = estricto
songs-line-some-songs = { $total ->
    [one] { $count } de { $total } canción: { $reasons }
   *[other] { $count } de { $total } canciones: { $reasons }
}
songs-line-easy = fáciles
songs-line-medium = intermedias
songs-line-hard = difíciles
songs-line-by-artist = de { $artist }
songs-line-missed = las que fallas
songs-line-known = { $questions ->
    [artist] las que tienen artista
   *[year] las que tienen año
    [film] las que tienen película
    [artist-year] las que tienen artista o año
    [artist-film] las que tienen artista o película
    [year-film] las que tienen año o película
    [artist-year-film] las que tienen artista, año o película
}

## Opciones

songs-options-heading = Opciones
songs-options-game = Juego
songs-options-length = Duración
songs-options-endless = Sin fin
songs-options-rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
songs-options-ask-for = Preguntar
songs-options-title = Título
songs-options-artist = Artista
songs-options-year = Año
songs-options-film = Película
songs-options-strict = Estricto: no se perdonan erratas
songs-options-tokens = Fichas por título o artista
songs-options-difficulty = Dificultad
songs-options-any-difficulty = Todas
songs-options-easy = Fácil
songs-options-medium = Media
songs-options-hard = Difícil
songs-options-decade = Década
songs-options-any-decade = Todas
songs-options-genre = Género
songs-options-any-genre = Todos
songs-options-any-artist = Todos
songs-options-only-missed = Solo las que fallo
songs-options-use-all = Usar todas las canciones
songs-options-count = { $count ->
    [one] { $count } canción en juego
   *[other] { $count } canciones en juego
}

## Una ronda

song-round-heading = == RONDA { $round } ==
song-round-of = de { $rounds }
song-round-daily = Del día
song-round-spoken = Ronda { $round }.
song-round-pass = Pasar
song-round-exit = Salir
song-round-loading = Cargando la siguiente canción…
song-round-not-found = { $count ->
    [one] Por ahora, { $count } canción sin encontrar.
   *[other] Por ahora, { $count } canciones sin encontrar.
}
song-round-snippets = Fragmentos
song-round-hear-more = { $seconds ->
    [one] Oír { $seconds } segundo
   *[other] Oír { $seconds } segundos
}
song-round-paused = En pausa. El reloj se detuvo.
song-round-close = { $message }, pero casi
song-round-no-dropping = Para añadir canciones, sal de la partida y suéltalas en Música.
song-guess-label = Tu respuesta
song-guess-send = Probar
song-guess-suggestions = Sugerencias
song-choice-right = La respuesta
song-choice-picked = Tu elección
song-sound-play = Escuchar
song-sound-pause = Pausar
song-sound-replay = Repetir

## Pistas

song-hints = Pistas
song-hints-artist = Artista
song-hints-letters = Letras
song-hints-cover = Portada
song-hints-by = de { $artist }
song-hints-blurred-cover = La portada, borrosa
song-blanks-words = { $count ->
    [one] { $count } palabra: { $words }
   *[other] { $count } palabras: { $words }
}
song-blanks-letters = { $count ->
    [one] { $count } letra
   *[other] { $count } letras
}
song-blanks-blank = oculta

## La respuesta

song-answer-film = De { $film }
song-answer-points = { $count ->
    [one] +{ $points } punto
   *[other] +{ $points } puntos
}
song-reveal-next-round-in = Siguiente en { $seconds }
song-reveal-summary-in = Resumen en { $seconds }
song-reveal-summary = Resumen
song-reveal-hold = Esperar
song-reveal-on-hold = En espera
song-reveal-correct = Corregir la canción
song-reveal-corrected = Desde ahora, esa canción es «{ $title }».
song-reveal-claim = Sí acerté
song-reveal-guess = «{ $guess }»
song-reveal-counted = «{ $guess }» sí vale
song-ban = Vetar
song-ban-about = Que esta canción no vuelva a sonar
song-ban-undo = Quitar veto

## El final

song-summary-game-over = Fin del juego
song-summary-offline = Sin conexión
song-summary-kept = La canción del día queda para luego
song-summary-no-songs = No sonó ninguna canción
song-summary-play-offline = Usar melodías sin conexión
song-summary-not-found = Canciones que no sonaron
song-summary-score = { $named } de { $played }
song-summary-total = { $count ->
    [one] { $score } acertada
   *[other] { $score } acertadas
}
song-summary-points = { $count ->
    [one] { $points } punto
   *[other] { $points } puntos
}
song-summary-named-in = Acertada en { $seconds } s
song-summary-years-out = { $count ->
    [one] { $count } año de diferencia
   *[other] { $count } años de diferencia
}
song-summary-near = Casi
song-summary-passed = Pasaste
song-summary-missed = Fallaste
song-summary-left = Sin terminar
song-summary-in-shop = { $shop }: { $title }
song-daily-streak = { $count ->
    [one] Racha: { $count } día.
   *[other] Racha: { $count } días.
}
song-daily-tomorrow = Mañana habrá otra canción.
song-daily-copy = Copiar el resultado

## Niños

children-heading = ¿Qué melodía es?
children-replay = Oír otra vez
children-right = ¡Sí! { $title }
children-found = Llevas { $found } de { $rounds }
children-cheer = ¡Bravo!
children-stickers = { $total ->
    [one] { $earned } de { $total } sticker
   *[other] { $earned } de { $total } stickers
}

## Estadísticas

song-stats-heading = Datos de música
song-stats-games = Tus partidas
song-stats-empty = Juega unas rondas y aquí verás tus aciertos y tu rapidez.
song-stats-rounds = Rondas
song-stats-named = Aciertos
song-stats-streak = Racha diaria
song-stats-accuracy = Aciertos por día
song-stats-percent = { $percent }%
song-stats-speed = Tiempo por acierto
song-stats-timelines = Cronologías más largas
song-stats-cards = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
song-stats-missed = Más falladas
song-stats-play-missed = { $count ->
    [one] Jugar con la que más fallas
   *[other] Jugar con las { $count } que más fallas
}
song-stats-show-missed = Ver cuáles son
song-stats-misses = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
song-stats-banned = Canciones vetadas
song-stats-allow = Permitir
song-stats-allow-song = Permitir { $title }
