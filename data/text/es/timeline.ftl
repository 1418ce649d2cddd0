## La fila

timeline-row = La fila, de más antigua a más nueva
timeline-rows = Las filas
timeline-card-count = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
timeline-token-count = { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
}
timeline-gap-before = Antes de { $year }
timeline-gap-after = Después de { $year }
timeline-gap-between = Entre { $earlier } y { $later }
timeline-card-won = Ganada
timeline-card-missed = Iba aquí

## Un turno

timeline-name-label = Título o artista, por una ficha
timeline-name-placeholder = ¿Cuál es? +1 ficha
timeline-second-gap = 2 huecos
timeline-second-gap-label = { $count ->
    [one] 2 huecos, { $count } ficha
   *[other] 2 huecos, { $count } fichas
}
timeline-choose-gap = Toca dónde va
timeline-choose-second = Toca otro hueco o confirma
timeline-confirm-before = Confirmar: antes de { $year }
timeline-confirm-after = Confirmar: después de { $year }
timeline-confirm-between = Confirmar: entre { $earlier } y { $later }
timeline-confirm-both = Confirmar los dos huecos
timeline-waiting-for-team = Esperando a tu equipo
timeline-answered = Respuesta enviada

## En una fiesta

timeline-not-there = Ahí no. Adiós a la carta.
timeline-nobody-placed = Nadie supo colocarla.
timeline-one-wins = ¡{ $name } se lleva la carta!
timeline-all-win = ¡Carta para todo el mundo!
timeline-several-win = { $names } se llevan la carta.
timeline-many-win = { $count } de { $total } se llevan la carta.
timeline-player-named-it = { $name } la sabía
timeline-they-named-it = La sabía
timeline-take-token-back = Retirar la ficha

## A solas

timeline-heading = Cronología
timeline-back = Volver a Música
timeline-lives = { $count ->
    [one] Queda { $count } vida
   *[other] Quedan { $count } vidas
}
timeline-when = ¿Cuándo salió esta canción?
timeline-paused = En pausa
timeline-loading = Cargando la siguiente canción…
timeline-right = ¡Sí, { $year }!
timeline-wrong = No, { $year }.
timeline-token-earned = Ganas una ficha.
timeline-song-and-lives = { $count ->
    [one] { $title }, { $artist }. Queda { $count } vida.
   *[other] { $title }, { $artist }. Quedan { $count } vidas.
}
timeline-claim = Sí acerté
timeline-you-typed = Escribiste «{ $typed }»
timeline-next-song = Siguiente
timeline-see-row = Ver tu fila
timeline-more = Más
timeline-this-song = Esta canción
timeline-exit = Terminar partida
timeline-dropped = Para añadir canciones, sal de la partida y suéltalas en Música.

## Corregir el año

timeline-wrong-year = ¿Otro año?
timeline-correct-year = Corregir el año
timeline-first-released = Año de lanzamiento
timeline-mark-again = Volver a puntuar
timeline-year-remembered = Hunch lo recordará.

## El final

timeline-game-over = Fin del juego
timeline-offline = Sin conexión
timeline-no-songs = No sonó ninguna canción
timeline-total = { $count ->
    [one] { $figure } carta
   *[other] { $figure } cartas en orden
}
timeline-new-record = ¡Nuevo récord con esta música!
timeline-record = Tu récord es { $count }.
timeline-copy = Copiar la fila
timeline-play-again = Jugar otra vez

timeline-older = Antes
timeline-newer = Después
timeline-team-split = Tu equipo debe acordar un hueco
