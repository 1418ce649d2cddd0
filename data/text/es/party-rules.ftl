## Respuestas que no valen

room-out-of-turn = Eso no se puede hacer en este momento de la partida.
room-empty-guess = Escribe primero tu respuesta.
room-long-guess = La respuesta admite hasta { $limit } caracteres.
room-not-a-year = Escribe un año, como 1985.
room-no-gap = Elige primero un hueco.
room-no-token = El segundo hueco cuesta una ficha.
room-wager-too-high = No puedes apostar tanto.

## Quién juega

room-round-count = Una fiesta tiene de 1 a 1000 rondas.
room-no-players = Todavía no juega nadie.
room-device-full = En un dispositivo juegan hasta 8 personas.
room-full = La fiesta está llena: caben 20 invitados.
room-too-many-teams = Puede haber hasta 6 equipos.
room-team-count = Puede haber de 2 a 6 equipos.
room-team-name = Equipo { $number }
room-name-taken = Alguien ya tiene ese nombre.
room-no-name = Escribe un nombre.
room-long-name = El nombre admite hasta 24 caracteres.
room-seat-refused = Quien organiza no te dio ese puesto.

## Lo que cambió en la ronda

room-takes-lead = ¡{ $name } toma la delantera!
room-streak = ¡{ $name } lleva { $count } seguidas!
room-placed-alone = ¡Solo { $name } supo colocarla!
room-knew-alone = ¡Solo { $name } se la sabía!
room-photo-finish = ¡Por un pelo! { $first } se adelantó a { $second } por { $seconds } s.
room-level-at-top = ¡Empate en el primer lugar! Hay que desempatar.
room-goal-reached = ¡{ $name } tiene { $goal } cartas! Último turno para el resto.
room-one-more-card = ¡A { $name } le falta una carta!
room-rows-one-more-card = ¡A { $count } filas les falta una carta!

## Premios

room-award-needle = Con calzador
room-award-needle-for = Encajó una canción entre { $before } y { $after }
room-award-streak = En racha
room-award-streak-for = { $count } aciertos seguidos
room-award-quick = Como un rayo
room-award-alone = Oído único
room-award-alone-for = Nadie más se sabía «{ $title }»
room-award-years = Máquina del tiempo
room-award-years-for = { $count ->
    [one] Acertó el año exacto una vez
   *[other] Acertó el año exacto { $count } veces
}
room-award-wager = A lo grande
room-award-wager-for = Apostó { $points } en la final
room-award-jukebox = Radio andante
room-award-jukebox-for = Acertó { $count } canciones
room-award-finest = Momento estelar
room-award-quick-for = Acertó «{ $title }» en { $seconds } s
room-award-placed = Justo a tiempo
room-award-placed-for = Puso «{ $title }» en su lugar
room-award-fearless = Sin miedo
room-award-fearless-for = { $count ->
    [one] Lo intentó una vez
   *[other] Lo intentó { $count } veces
}
room-award-listener = Por amor al arte
room-award-listener-for = No falló ni una
