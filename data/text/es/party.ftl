## La barra de arriba

party-page-title = Fiesta de Hunch
party-heading = Fiesta
party-heading-guests = { $count ->
    [one] Fiesta de { $count } persona
   *[other] Fiesta de { $count } personas
}
party-round-of = Ronda { $round } de { $rounds }
party-final = La final
party-tie-break = Desempate
party-first-to = { $count ->
    [one] Meta: { $count } carta
   *[other] Meta: { $count } cartas
}
party-final-scores = Marcador final
party-join-at = Entra en { $address } con { $code }
party-back = Volver a Música
party-players = Jugadores
party-full-screen = Pantalla completa
party-finish = Terminar la partida
party-dropped = Para añadir canciones, vuelve a Música y suéltalas ahí.

## La sala

party-play-on = Jugar en
party-on-device = Un dispositivo
party-on-phones = Varios teléfonos
party-game = Juego
party-game-quiz = Adivina la canción
party-game-timeline = Cronología
party-way = Cómo responder
party-way-buzz-and-say = Pulsa y di
party-way-buzz-and-say-help = Quien pulsa primero dice la respuesta, y quien organiza decide si vale.
party-way-buzz-and-type = Pulsa y escribe
party-way-buzz-and-type-help = Quien pulsa primero escribe la respuesta.
party-way-all-choose = Todos eligen
party-way-all-choose-help = Cada cual toca una de cuatro respuestas. Cuanto antes, más puntos.
party-way-all-type = Todos escriben
party-way-all-type-help = Cada cual escribe una respuesta. Cuanto antes, más puntos.
party-way-all-place-help = Cada cual coloca la misma canción en su fila, por orden de año.
party-way-in-turn-help = Por turnos, cada cual coloca una canción en su fila, por orden de año.
party-teams = Equipos
party-no-teams = Sin equipos
party-team-count = { $count ->
    [one] { $count } equipo
   *[other] { $count } equipos
}
party-with-final = Final con apuestas
party-with-tokens = Fichas por título o artista
party-use-hits = Usar Éxitos de siempre
party-no-guests-yet = Aquí verás a quienes vayan entrando.
party-play-too = Yo también juego
party-start = Empezar
party-carry-on-from = Seguir desde la ronda { $round }
party-reopen = Volver a abrir la sala
party-end = Terminar la fiesta

## Los jugadores

party-add-player = Añadir jugador
party-host-name = DJ
party-player-name = Jugador { $number }
party-name = Nombre
party-away = Ausente
party-team-of = Equipo de { $name }
party-remove-player = Quitar a { $name }

## La música

party-choose-music = Elegir la música
party-music-and-more = { $lists } y { $count } más
party-music-rounds = { $count ->
    [one] { $count } ronda
   *[other] { $count } rondas
}
party-music-first-to = { $count ->
    [one] meta: { $count } carta
   *[other] meta: { $count } cartas
}
party-what-to-play = A qué jugar
party-ask-for = Preguntar
party-ask-title = Título
party-ask-artist = Artista
party-ask-year = Año
party-ask-film = Película
party-rounds = Rondas
party-cards-to-win = Cartas para ganar

## Cómo entrar

party-how-to-join = Escanéalo o abre { $address } y escribe el código { $code }
party-qr-code = Código QR
party-cannot-connect = ¿Nadie puede conectarse?
party-network = Red
party-check-wifi = Los teléfonos deben estar en la misma red wifi que este dispositivo. Las redes de invitados suelen aislarlos.
party-check-firewall = Si este dispositivo preguntó por su firewall, dale permiso a Hunch. En Windows, la red wifi debe estar marcada como Privada.
party-check-vpn = Desactiva cualquier VPN, aquí y en los teléfonos.
party-check-hotspot = Si nada funciona, comparte internet desde un teléfono y conecta a él todos los dispositivos.
party-out-of-reach = Los teléfonos no pueden abrir esta dirección. Conéctate antes a una red wifi.
party-admit-television = ¿Tu tele muestra el { $number }?
party-admit-guest = Alguien dice ser { $name }. ¿Le devuelves su puesto?
party-television = Tele { $number }
party-disconnect = Desconectar
party-big-screen = Para verlo en grande, abre { $address } en el navegador de una tele.

## Apuestas

party-place-wagers = Hora de apostar
party-fame-everyone = Casi todo el mundo conoce esta canción.
party-fame-most = Mucha gente conoce esta canción.
party-fame-fans = Esta es para fans.
party-wager-question = { $question ->
   *[title] ¿Acertarás la canción?
    [artist] ¿Acertarás el artista?
    [year] ¿Acertarás el año?
    [film] ¿Acertarás la película?
}
party-wager-none = Nada
party-wager-half = Mitad
party-wager-all = Todo
party-your-wager = Tu apuesta
party-wager = Apostar { $points }
party-wager-limit = { $name } puede apostar hasta { $limit }. ¡Que nadie lo vea!

## Una ronda

party-your-turn = { $name }, te toca
party-get-ready = Atención
party-when = ¿Cuándo salió esta canción?
party-when-for = { $name }, ¿cuándo salió esta canción?
party-you-said = Las respuestas…
party-loading = Cargando la siguiente canción…
party-round-begins = Ronda { $round }.
party-pass = Pasar
party-mark-right = Bien
party-mark-wrong = Mal
party-show-answer = Ver la respuesta
party-hold = Esperar
party-stop-waiting = No esperar
party-play-tunes = Usar melodías sin conexión
party-keys-are-buzzers = Las teclas de números son pulsadores. Para empezar con un número, pon antes un espacio.
party-the-answer = La respuesta
party-guess-hidden = oculta
party-accept-guess = Aceptar la respuesta de { $name }
party-refuse-guess = Rechazar la respuesta de { $name }
party-show-guess = Mostrar la respuesta de { $name }
party-hide-guess = Ocultar la respuesta de { $name }

## Lo que está pasando

party-someone = Alguien
party-waiting-for = Esperando a { $names }
party-waiting-for-many = { $count ->
    [one] Esperando a { $count } persona
   *[other] Esperando a { $count } personas
}
party-name-it = { $question ->
   *[title] { $name }, ¿qué canción es?
    [artist] { $name }, ¿quién la interpreta?
    [year] { $name }, ¿de qué año es?
    [film] { $name }, ¿de qué película es?
}
party-paused = En pausa. El reloj se detuvo.
party-deserted = En pausa hasta que vuelva algún teléfono.
party-say-for-token = Di también el título o el artista y gana una ficha.
party-write-down = ¡Sin pulsadores! Cada cual anota su respuesta.
party-no-points = Sin puntos para { $name }.
party-not-that = { $name }: no es «{ $typed }»
party-buzz-now = Pulsa cuando la sepas.
party-answered-of = Respuestas: { $count } de { $total }
party-solution = { $question ->
   *[artist] Es de { $solution }.
    [year] El año es { $solution }.
    [film] La película es { $solution }.
}
party-was-right = ¿Acertó { $name }?
party-nobody-got-it = Nadie acertó.
party-nearest = { $count ->
    [one] { $name } se acercó más: falló por { $count } año.
   *[other] { $name } se acercó más: falló por { $count } años.
}
party-got-it = { $count ->
    [one] Acertó { $names }.
   *[other] Acertaron { $names }.
}
party-got-it-in = { $name } acertó en { $seconds } s
party-fastest = Acertaron { $count }, y { $name } antes que nadie: { $seconds } s

## El marcador y el podio

party-standings = Marcador
party-answered = Ya respondió
party-streak = { $count } seguidas
party-drum-roll = Y gana…
party-rematch = Revancha
party-change-game = Cambiar de juego

## La tele

television-searching = Buscando la fiesta…
television-confirm = Confirma este número en el dispositivo de quien organiza.
television-play-instead = Mejor jugar en este dispositivo
television-cover = La portada, borrosa
television-ended = Se acabó la fiesta. ¡Gracias por jugar!
television-replaced = La fiesta se está mostrando en otra pestaña.
television-too-many = Hay otras pantallas esperando permiso. Recarga esta página en un momento.
television-disconnected = Quien organiza desconectó esta pantalla. Recárgala para volver a pedir permiso.
