## Buscar

find-heading = Buscar palabras
find-placed = Letras con posición conocida:
find-somewhere = Letras que están, sin saber dónde:
find-not-here = Letras que están en la palabra, pero no aquí:
find-ruled-out = Letras descartadas (opcional):
find-top-box = Fila de arriba, casilla { $box }
find-bottom-box = Fila de abajo, casilla { $box }
find-ruled-out-name = Letras descartadas
find-fault = { $field }: { $problem }.
find-submit = ¡Búscame palabras!
find-clear = Borrar
find-empty = Pon lo que sepas. Puedes dejar casillas vacías.
find-results = Resultados
find-no-match = No encaja ninguna palabra
find-no-match-advice = Intenta quitar una letra.
find-matching = Palabras que encajan
find-misplaced = Una letra amarilla no puede ir donde la pusiste, como en Wordle
find-require-repeats = Exigir { $letters }
find-repeated-letter = { $times ->
    [2] dos { $letter }
    [3] tres { $letter }
    [4] cuatro { $letter }
   *[other] cinco { $letter }
}
find-count-once = Contar cada letra una vez
find-outsiders = También probables hoy
find-outsiders-note = No están entre las 2309 soluciones originales, pero ahora el NYT elige palabras así.
find-outsiders-list = Palabras fuera de la lista original
find-with-outsiders = { $count ->
    [one] { $count } palabra, y { $others } más entre las probables hoy
   *[other] { $count } palabras, y { $others } más entre las probables hoy
}
find-only-outsiders = { $others ->
    [one] No encaja ninguna palabra, salvo { $others } probable hoy
   *[other] No encaja ninguna palabra, salvo { $others } probables hoy
}
find-to-solve = ¿Quieres la mejor jugada? Ve a Resolver.

## Dónde se busca

word-source-heading = Lista de palabras
word-source-original = { $count ->
    [one] Se busca en { $count } palabra de la lista original de Wordle.
   *[other] Se busca entre { $count } palabras de la lista original de Wordle.
}
word-source-dictionary = { $count ->
    [one] Se busca en { $count } palabra del diccionario de { $language }.
   *[other] Se busca entre { $count } palabras del diccionario de { $language }.
}
word-source-file = { $count ->
    [one] Se busca en { $count } palabra de { $file }.
   *[other] Se busca entre { $count } palabras de { $file }.
}
word-source-use-original = Usar la lista original
word-file-load = Cargar mis palabras
word-file-save = Guardar la lista
word-file-saved = Guardada, con una palabra por línea.
word-file-loaded = Cargado. Toca el globo terráqueo para ver tus archivos de palabras.
word-file-rejected =
    Se omitieron estas entradas:
    { $entries }
word-file-remove = Quitar este archivo
word-file-count = { $count ->
    [one] Se cargó { $count } palabra.
   *[other] Se cargaron { $count } palabras.
}

## Juego e idioma

picker-title = ¿Qué juego?
picker-game = Juego
picker-language = Idioma de las palabras
picker-format = { $boards ->
    [one] { $boards } tablero, { $rows } intentos
   *[other] { $boards } tableros, { $rows } intentos
}

## Listas de palabras

word-list-choose = Elige una palabra para ver qué significa.
word-list-dot = El punto marca una solución pasada.
word-list-meaning = { $word }: { $meaning }.
word-list-no-meaning = { $word }: no está en el diccionario de Hunch.
word-list-used-on = Fue la solución por última vez el { $date }.
word-list-used-by = Fue la solución por última vez el { $date } o antes.

## El tablero

solve-heading = Resolver
practice-heading = Práctica
tile-green = verde
tile-yellow = amarillo
tile-grey = gris
tile-orange = naranja
tile-blue = azul
board-colours = Tablero { $board }: { $colours }.
board-row = Fila { $row }
board-row-of-several = Tablero { $board }, fila { $row }
board-played-row = { $row }: { $word }, { $colours }
board-tile = { $row }, letra { $place }: { $facts }
tile-empty = vacía
tile-doubtful = por revisar
board-tick = El intento { $guess } resolvió el tablero { $board }
board-edit-row = Editar la fila { $row }
board-guess = Intento { $number }
board-pick-row = Toca la fila que quieras cambiar.
board-retype = Reescribe { $word }.
board-remove-row = Quitarla
board-name = Tablero { $board }
board-hidden = viene después
board-solved = resuelto en { $count }
board-no-fit = nada encaja

## El teclado

keyboard-enter = Enviar
keyboard-backspace = Borrar letra
keyboard-mark = tablero { $board } { $colour }

## La línea sobre el tablero

tool-edit = Editar
tool-clear = Borrar
tool-screenshot = Captura
tool-new-word = Nueva
tool-new-words = Nuevas
tool-paste = Pegar
practice-new-game = Aquí tienes otra partida.
practice-missed = { $count ->
    [one] Te faltó { $words }. Aquí tienes otra partida.
   *[other] Te faltaron { $words }. Aquí tienes otra partida.
}
in-force-no-date = Sin fecha
in-force-friend = Su partida
in-force-guesses = { $used } de { $rows }
in-force-correcting = corrigiendo
in-force-hard = modo difícil
in-force-what-if = de prueba
in-force-easy = palabras fáciles
in-force-all-words = sin filtro
in-force-original = soluciones originales
in-force-all-alike = todas por igual
in-force-nudges = pistas
in-force-best-guess = mejor jugada
in-force-options = opciones
in-force-counts = cuenta en Datos

## Opciones

options-title = Opciones
options-help = Ayuda
options-nudges = Pistas
options-best-guess = La mejor jugada
options-hard = Modo difícil
options-rare = Sugerir también palabras raras
options-easy = Palabras fáciles
options-counts = Contarla en mis estadísticas
options-answers = Soluciones posibles
options-answers-today = Todas, según su probabilidad
options-answers-classic = Las 2309 originales
options-answers-all = Las 14.855, todas por igual
options-date = Fecha de la partida
options-next-game = Una partida ya empezada conserva sus reglas.
options-none = Este juego no tiene opciones.
shared-result-title = Resultado compartido
shared-result-paste = Pega aquí un resultado
shared-result-example = Wordle 1.234 4/6
shared-result-use = Usar estos colores

## El siguiente paso

step-first-guess = Escribe tu primer intento.
step-next-guess = Escribe el siguiente intento.
step-colour = Toca las casillas y pon tus colores.
step-colour-boards = Toca las casillas y colorea cada tablero.
step-colour-new-board = Se abrió el tablero { $board }. Colorea las filas que lleva.
step-solved = Acerté
step-played-on = La fila { $row } gana la partida, pero hay más filas.
step-remove-row = Quitar la fila { $row }
step-needs-words = { $count ->
    [one] El resultado tiene { $count } fila. Escribe la palabra.
   *[other] El resultado tiene { $count } filas. Escribe las { $count } palabras.
}
step-needs-other-words = { $count ->
    [one] El resultado tiene { $rows } filas. Escribe la otra palabra.
   *[other] El resultado tiene { $rows } filas. Escribe las otras { $count } palabras.
}
step-disagrees = Los colores de la fila { $row } no encajan con la solución { $answer }.
step-board-disagrees = Los colores de la fila { $row } del tablero { $board } no encajan con la solución { $answer }.
step-change-answer = Cambiar la solución
step-retype = Reescribir { $word }
step-only-rare-fit = Solo encajan palabras raras.
step-none-fits = Nada encaja.
step-check-row = Revisa la fila { $row }.
step-check-board-row = Revisa la fila { $row } del tablero { $board }.
step-trust = Está bien
step-friend-first = Escribe las palabras que jugó tu rival.
step-friend-next = Escribe su siguiente palabra.
step-review-first = Escribe las palabras que jugaste.
step-review-next = Escribe la siguiente, si no era { $word }.
step-review-boards = Marca el tablero resuelto, si lo hay, y escribe otra palabra.
step-unknown-word = Hunch no conoce ninguna palabra que encaje. Escribe el siguiente intento.
step-need-help = ¿Te ayudo?
step-nudge = Una pista
step-more-nudges = Otra
step-reveal = Revelar
step-best-guess = La mejor jugada
step-aim = Adivina la palabra oculta en { $rows } intentos.
step-aim-boards = Adivina todas las palabras en { $rows } intentos.
step-board-nudge = Tablero { $board }: { $nudge }
pick-opener = Mejor inicio
pick-best = Mejor jugada
pick-likeliest = La más probable
pick-both = Mejor jugada y solución más probable
pick-spoken = { $title }: { $word }.
fix-colours = Fila { $row }: estos colores
fix-tile = { $colour ->
    [green] Fila { $row }: { $letter } en verde
    [yellow] Fila { $row }: { $letter } en amarillo
    [orange] Fila { $row }: { $letter } en naranja
    [blue] Fila { $row }: { $letter } en azul
   *[grey] Fila { $row }: { $letter } en gris
}
fix-fits = { $count ->
    [one] Encaja { $words }
   *[other] Encajan { $words }
}
fix-fits-more = Encajan { $words } +{ $others }

## Una captura

screenshot-not-opened = No se pudo abrir ese archivo.
screenshot-lacks-rows = Puede que falte parte del tablero. ¿Están todas tus filas?
screenshot-check-letters = { $count ->
    [one] ¿Está bien la letra marcada? Si no, toca Editar.
   *[other] ¿Están bien las letras marcadas? Si no, toca Editar.
}
screenshot-check-tiles = { $count ->
    [one] ¿Está bien la casilla marcada? Si no, tócala.
   *[other] ¿Están bien las casillas marcadas? Si no, tócalas.
}

## El final de una partida

ending-from-yesterday = Esta partida es de ayer.
ending-from-date = Esta partida es del { $date }.
ending-not-counted = Aún no está en tus estadísticas.
ending-count-first = Contarla antes
ending-carry-on = Seguir con ella
ending-start-today = Ir a la de hoy
ending-which-day = ¿De qué día es esta partida?
ending-which-day-known = ¿De qué día es esta partida? Esa fue la solución del { $date }.
ending-another-day = Otro día
ending-which-word = ¿Cuál era la palabra?
ending-which-board-word = ¿Cuál era la palabra del tablero { $board }?
ending-counts-as-lost = Cuenta como perdida.
ending-was-right = Era { $word }
ending-unknown = No lo sé
ending-answer = La solución
ending-type-it = Escribe
ending-ok = OK
ending-type-first = Escribe primero la solución.
ending-got-it = { $count ->
    [one] ¡Acertaste a la primera!
   *[other] ¡Acertaste en { $count } intentos!
}
ending-got-all = ¡Acertaste todas en { $count } intentos!
ending-solved = { $count ->
    [one] Resuelta en { $count } intento.
   *[other] Resuelta en { $count } intentos.
}
ending-missed = { $count ->
    [one] La palabra era { $words }.
   *[other] Faltaron las palabras { $words }.
}
ending-counted = Ya está en tus estadísticas.
ending-review = Analizar
ending-compare = Comparar
ending-other-language = Estas palabras parecen estar en { $language }.
ending-keep-language = Seguir en { $language }
ending-use-language = Usar { $language }

## Consejos

advice-more = Más jugadas
advice-check = Probar palabra
advice-proven = No hay otra mejor
advice-proven-common = La mejor de las comunes
advice-no-sure-win = Ninguna asegura ganar
advice-best-found = La mejor hasta ahora
advice-searching = { $finding }, buscando…
advice-deeper = Buscar a fondo
advice-rare-safer = La palabra rara { $word } bajaría un { $percent } el riesgo de perder.
advice-rare-faster = La palabra rara { $word } ahorraría { $guesses } intentos en promedio.
advice-average = faltan { $guesses } intentos en promedio
advice-average-estimate = faltan unos { $guesses } intentos en promedio
advice-risk = { $percent } de riesgo de perder
advice-worst = { $count } como mucho
advice-can-win = posible solución
advice-outcomes = Resultados
advice-likeliest-outcomes = Los { $shown } más probables de sus { $count } resultados
advice-play = Jugar { $word }

## Probar una palabra

own-word-try = Prueba una palabra tuya
own-word-compare = Compara una palabra tuya
own-word-fit = ¿Tu palabra encaja con los colores?
own-word-check = Probar
wordle-working = Calculando…
own-word-average = { $word }: faltan { $guesses } intentos en promedio.
own-word-fits = { $word } encaja con todo lo que sabes.
own-word-misfit = { $word } no encaja: { $misfit }.

## Pistas y palabras que quedan

nudges-heading = Pistas
nudges-next-how-many = La siguiente te dice cuántas palabras quedan.
nudges-next-repeats = La siguiente te dice si se repite alguna letra.
nudges-next-letter-to-try = La siguiente te da una letra para probar.
nudges-next-letter-in-place = La siguiente te da una letra en su posición.
nudges-next-beginning = La siguiente te dice cómo empieza la palabra más probable.
nudges-next-meaning = La siguiente te dice qué significa la palabra más probable.
nudges-reveal = Dime ya la mejor jugada
words-left = { $count ->
    [one] Queda { $count } palabra
   *[other] Quedan { $count } palabras
}
words-left-likely = { $count ->
    [one] Queda { $count } palabra probable
   *[other] Quedan { $count } palabras probables
}
words-left-show-unlikely = { $count ->
    [one] Ver la palabra improbable
   *[other] Ver las { $count } palabras improbables
}
words-left-show-all = Ver las { $count }
words-left-list = Palabras posibles
beside-board-words = { $count ->
    [one] palabra
   *[other] palabras
}
beside-board-likely-words = { $count ->
    [one] probable
   *[other] probables
}
beside-board-guesses = { $count ->
    [one] intento
   *[other] intentos
}
beside-board-words-left = palabras

## El análisis

review-heading = Analizar partida
review-another = Analizar otra
review-correct = Corregirla
review-skill = Destreza
review-luck = Suerte
review-usual = Sueles sacar { $score }
review-name = Análisis
review-counted = en tus estadísticas
review-not-counted = fuera de tus estadísticas
review-you = Tú
review-scores = Destreza { $skill }, suerte { $luck }.
review-afresh = Las soluciones pasadas o tus ajustes cambiaron desde que se puntuó esta partida. Ahora sacaría { $skill } en destreza y { $luck } en suerte.
review-keep-new = Guardar esa puntuación
review-copy = Copiar para compartir
review-explanation = Qué significan las cifras
review-explain-skill = La destreza es 99 si haces la mejor jugada, y 0 si la tuya cuesta un intento entero. Cada palabra tiene la probabilidad que Resolver le daba ese día.
review-explain-luck = La suerte compara los colores que te salieron con los que te podían salir. 50 es lo normal, y 99, lo mejor posible.
review-explain-moves = Abre una jugada para ver sus cifras exactas.

## Una jugada

move-skill = Destreza { $skill }
move-scores = Destreza { $skill } · Suerte { $luck }
move-words = Palabras que encajaban
move-words-figures = { $before } antes, { $after } después
move-best = Mejor jugada
move-cost = Intentos que costó, en promedio
move-cost-estimate = unos { $guesses }
move-luck = Intentos que ahorraron los colores

## Comparar

compare-heading = Comparar con alguien
compare-back = Volver a tu análisis
compare-friend = Tu rival
compare-correct = Corregir sus palabras
compare-another = Otra persona
compare-guessed = Un resultado compartido no tiene letras. Hunch dedujo las palabras de tu rival, así que su puntuación es aproximada.
compare-could-have = Lo que pudo haber jugado
compare-row-words = { $count ->
    [one] Fila { $row }, { $count } palabra:
   *[other] Fila { $row }, { $count } palabras:
}

## Estadísticas

wordle-stats-heading = Datos de Wordle
wordle-stats-daily = Partidas diarias
wordle-stats-daily-of = Partidas diarias: { $game }
wordle-stats-no-daily = Analiza una partida diaria y contará aquí.
wordle-stats-no-practice = Termina una partida de práctica en Jugar y contará aquí.
wordle-stats-played = Partidas
wordle-stats-won = Ganadas
wordle-stats-streak = Racha
wordle-stats-best-streak = Mejor racha
wordle-stats-guesses = Intentos usados
wordle-stats-lost = Fallo
wordle-stats-average = En promedio
wordle-stats-only-review = Análisis de la partida
wordle-stats-history = Tu historial
wordle-stats-export-note = Todas las partidas, en una tabla para hoja de cálculo.
wordle-stats-export = Exportar historial
wordle-stats-exported = Guardado.
past-games-heading = Partidas pasadas
past-games-more = Ver más partidas
past-games-practice = práctica
past-games-scores = destreza { $skill }, suerte { $luck }
past-games-delete = Eliminar la partida del { $date }: { $result }
past-games-deleted = Partida eliminada: { $result }.

## Soluciones pasadas

past-answers-heading = Soluciones pasadas
past-answers-known = Hunch conoce las soluciones hasta el { $date }.
past-answers-days-behind = { $count ->
    [one] Hunch conoce las soluciones hasta el { $date }: lleva { $count } día de retraso.
   *[other] Hunch conoce las soluciones hasta el { $date }: lleva { $count } días de retraso.
}
past-answers-months-behind = { $count ->
    [one] Hunch conoce las soluciones hasta el { $date }: lleva { $count } mes de retraso.
   *[other] Hunch conoce las soluciones hasta el { $date }: lleva { $count } meses de retraso.
}
past-answers-lacks-days = { $count ->
    [one] Hunch aconseja mejor si conoce las soluciones pasadas, y le falta { $count } día.
   *[other] Hunch aconseja mejor si conoce las soluciones pasadas, y le faltan { $count } días.
}
past-answers-lacks-months = { $count ->
    [one] Hunch aconseja mejor si conoce las soluciones pasadas, y le falta { $count } mes.
   *[other] Hunch aconseja mejor si conoce las soluciones pasadas, y le faltan { $count } meses.
}
past-answers-offer = Puede ir descargándolas del New York Times. No envía nada sobre ti.
past-answers-accept = Descargarlas
past-answers-decline = No, gracias
past-answers-keep-current = Mantenerlas al día
past-answers-update = Actualizar desde el NYT
past-answers-stop = Parar
past-answers-stopped = Se detuvo la descarga de las soluciones pasadas.
past-answers-carry-on = Seguir
past-answers-progress = Soluciones descargadas
past-answers-fetched = { $total ->
    [one] Descargando: { $done } de { $total } solución…
   *[other] Descargando: { $done } de { $total } soluciones…
}
past-answers-current = Las soluciones pasadas están al día.
past-answers-failed = No se actualizaron las soluciones pasadas.
