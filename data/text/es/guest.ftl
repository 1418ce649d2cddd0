## La entrada

guest-join-heading = Únete a la fiesta
guest-join = Entrar
guest-code = El código de la pantalla principal
guest-be-television = Usar esta pantalla como tele
guest-name = Tu nombre
guest-team = Tu equipo
guest-were-you-playing = ¿Ya estabas jugando?
guest-i-am = Soy { $name }
guest-waiting-for-seat = Esperando a que te devuelvan tu puesto…
guest-no-code = Escribe las seis letras de la pantalla principal.
guest-wrong-code = Ese no es el código de esta fiesta. Míralo en la pantalla principal.
guest-too-many-codes = Demasiados códigos incorrectos. Vuelve a intentarlo en diez minutos.

## La conexión

guest-searching = Buscando la fiesta… ¿Estás en la misma red wifi que quien organiza?
guest-lost = La fiesta terminó o está fuera de alcance.
guest-ended = Se acabó la fiesta. ¡Gracias por jugar!
guest-removed = Te sacaron de la partida.
guest-join-again = Volver a entrar
guest-replaced = Estás jugando en otra pestaña.
guest-play-here = Jugar aquí

## Una ronda

guest-in = ¡Ya estás!
guest-host-will-start = Espera a que empiece la partida.
guest-get-ready = Prepárate…
guest-place-wager = Haz tu apuesta
guest-wager-rule = Si aciertas, ganas lo apostado. Si fallas, lo pierdes, sin bajar de 0.
guest-wagered = Apostaste { $points }
guest-keep-secret = ¡Que nadie lo vea!
guest-write-down = Anota tu respuesta. Luego te la pedirán.
guest-your-answer = Respuesta
guest-answer = Enviar
guest-passed = Pasaste
guest-answered = Respuesta enviada
guest-waiting-for-others = Esperando al resto.
guest-paused = En pausa
guest-buzz = ¡Pulsa!
guest-first = ¡Pulsaste primero!
guest-say-it = Di tu respuesta en voz alta.
guest-beaten = { $name } pulsó primero
guest-be-ready = Prepárate, por si falla.
guest-locked-out = Esta vez no
guest-buzz-later = Podrás volver a pulsar cuando el resto lo haya intentado.
guest-watching = Esta ronda es entre quienes van ganando.

## Cronología

guest-when = ¿Cuándo salió?
guest-your-row = Tu fila
guest-cards-of = { $goal ->
    [one] { $count }/{ $goal } carta
   *[other] { $count }/{ $goal } cartas
}
guest-placed-right = ¡Sí! Es de { $year }.
guest-placed-wrong = No, es de { $year }.
guest-not-placed = Es de { $year }.

## Resultados

guest-answer-coming = Y la respuesta es…
guest-got-it = ¡Acertaste!
guest-answer-was = La respuesta era
guest-years-out = { $count ->
    [one] Fallaste por { $count } año: era
   *[other] Fallaste por { $count } años: era
}
guest-you-win = ¡Ganaste!
guest-shared-win = ¡Victoria compartida!
guest-stay = Quédate para la revancha.
