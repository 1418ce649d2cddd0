## Las diez casillas

box-two-letters = «{ $text }» ocupa dos casillas, como { $spelled }
box-too-long = «{ $text }» es más de un carácter
box-not-a-letter = { $alphabet ->
    [english] «{ $text }» no es una letra del alfabeto inglés (A-Z)
   *[other] «{ $text }» no es una letra del alfabeto de este juego
}
box-fault-top = Fila de arriba, casilla { $number }: { $problem }.
box-fault-bottom = Fila de abajo, casilla { $number }: { $problem }.
box-fault-ruled-out = Letras descartadas: { $problem }.
dialog-faults-title = Revisa las casillas
dialog-words-title = Palabras que encajan
dialog-no-words = No encaja ninguna palabra. Intenta quitar una letra.
dialog-no-original-words = No encaja ninguna palabra de la lista original.
dialog-words = { $count ->
    [one] Encaja { $count } palabra:
   *[other] Encajan { $count } palabras:
}
dialog-many-words = Encajan { $count } palabras. Aquí van las primeras { $shown }, y en la página están todas:
dialog-more-outsiders = { $words } y { $count } más
dialog-outsiders = Fuera de la lista original, pero probables hoy:

## Palabras e intentos

word-missing = falta la palabra
word-not-letters = { $alphabet ->
    [english] «{ $shown }» no son cinco letras del alfabeto inglés (A-Z)
   *[other] «{ $shown }» no son cinco letras del alfabeto de este juego
}
word-too-short = «{ $shown }» es muy corta: las palabras tienen cinco letras
word-too-long = «{ $shown }» es muy larga: las palabras tienen cinco letras
guess-unknown = «{ $word }» no es una palabra que Wordle acepte
guess-hard = el modo difícil no permite «{ $guess }»: tras la fila { $row }, { $breach }
row-no-such-tile = escribe primero una palabra en esa fila
row-short-grid = { $result ->
    [one] ese resultado tiene { $result } fila, y el tablero, { $board }. Borra primero el tablero
   *[other] ese resultado tiene { $result } filas, y el tablero, { $board }. Borra primero el tablero
}
row-finished = esta partida ya terminó
unreviewable-answer = «{ $word }» no está entre las soluciones de esta lista
unreviewable-boards = este juego tiene una solución para cada uno de sus { $boards } tableros
unreviewable-length = este juego tiene de 1 a { $most } intentos
unreviewable-played-on = hay más intentos después del acierto
unreviewable-guess = intento { $number }: { $cause }
word-not-typed = escribe primero una palabra de cinco letras
board-left-over = indica primero si quieres este tablero o el de hoy
date-incomplete = pon la fecha completa de la partida: día, mes y año
date-out-of-range = la fecha debe estar entre el { $first }, día del primer Wordle, y hoy
ask-unknown-word = Hunch no conoce la palabra { $word }. ¿Está bien escrita?
ask-unknown-word-yes = Sí, usarla
ask-unknown-word-no = Corregirla

## Resultados compartidos y capturas

grid-too-long = Eso es demasiado largo para ser un resultado de Wordle.
grid-no-squares = Ahí no hay cuadros de colores. Usa Compartir (Share) en Wordle y pega aquí el resultado.
grid-other-game = Ese resultado es de otro tipo de juego. Usa Compartir (Share) en Wordle y pega aquí el resultado.
grid-row = Cada fila necesita cinco cuadros con los colores de Wordle, y la línea { $line } tiene { $count }.
grid-too-many-rows = Eso tiene más filas que un tablero. Pega los resultados de uno en uno, y solo de juegos de un tablero.
grid-heading = El encabezado dice { $said }/6, pero el número de filas es { $found }.
grid-outcome = El encabezado y la última fila se contradicen sobre si se acertó la palabra.
screenshot-too-many-bytes = la imagen ocupa más de 30 MB
screenshot-too-many-pixels = la imagen tiene más de 40 megapíxeles
screenshot-not-a-picture = eso no es una imagen PNG, JPEG ni WebP
screenshot-damaged = la imagen está dañada
screenshot-no-board = no hay ningún tablero de Wordle en la imagen
screenshot-nothing-played = el tablero de la imagen aún no tiene ninguna fila jugada
screenshot-no-letters = la imagen tiene casillas de colores pero sin letras, como un resultado compartido
screenshot-several-boards = la imagen tiene varios tableros. Recórtala para dejar uno
screenshot-covered = algo tapa el centro del tablero en la imagen
screenshot-other-alphabet = el alfabeto de este juego tiene letras que no se pueden leer de una imagen
screenshot-too-many-rows = el tablero de la imagen tiene { $rows } filas, y Wordle tiene seis
screenshot-several = suelta las imágenes de una en una
screenshot-not-shared = no se pudo abrir la imagen compartida: { $cause }
fill-several-boards = solo se leen imágenes y resultados de un tablero, y este juego es { $name }
fill-other-day = ese resultado es del { $theirs }, y tu partida, del { $own }
fill-impossible-row = ninguna palabra da los colores de la fila { $row } si la solución es { $answer }

## Archivos de palabras

word-file-too-big = ocupa más de 2 MB
word-file-too-many = tiene más de 50.000 palabras
word-file-too-many-letters = sus palabras tienen { $count } letras distintas, y un alfabeto admite hasta { $most }
word-file-no-words = no tiene palabras de cinco letras
word-file-bad-entry = Línea { $line }, entrada { $entry }: { $fault }.
word-file-more-bad-entries = Y { $count } más.
ask-keep = Conservar
ask-remove-file = ¿Quitar «{ $name }»? Sus tableros y estadísticas volverán si cargas el archivo de nuevo.
ask-remove-file-yes = Quitar

## Juegos e idiomas

variant-own-words = { $format } propio
variant-in-language = { $format } en { $language }
language-en = inglés
language-es = español
language-pt = portugués
language-fr = francés
language-de = alemán
language-nl = neerlandés

## Partidas en las estadísticas

result-won = { $word } en { $score }
result-missed-word = { $word }, sin acertar
result-missed = Sin acertar
result-both-boards = Los dos tableros en { $score }
result-all-boards = Los { $boards } tableros en { $score }
result-some-boards = { $solved } de { $boards } tableros resueltos
result-in-hard-mode = { $result }, modo difícil
game-corrects = Esto corrige la partida del { $date } ({ $result }).
ask-change-game = Esto cambia la partida del { $old_date } ({ $old_result }) por la del { $date } ({ $result }).
ask-change-game-skill = La destreza de esa partida ({ $skill }) se volverá a calcular.
ask-replace-game = La partida del { $date } ({ $result }) ya está en tus estadísticas, y esta la reemplazaría.
ask-replace-game-yes = Reemplazar
ask-change-game-yes = Cambiar
ask-count-game-yes = Contarla igual
ask-count-game-no = Volver
answer-was-on = Fue la solución del { $date }.
answer-was-not = La solución del { $date } no fue { $word }.
review-unfinished-board = la partida del tablero no está terminada
ask-delete-game = ¿Eliminar de tus estadísticas la partida del { $date } ({ $result })?
ask-delete-game-yes = Eliminar
review-needs-answers = el análisis necesita la solución de cada tablero
ask-clear-correction = Tu corrección está sin analizar, así que en tus estadísticas la partida sigue como estaba. ¿Borrarla de todos modos?
ask-clear-finished = La partida terminada del tablero no está en tus estadísticas, porque falta analizarla. ¿Borrarla de todos modos?
ask-clear-yes = Borrar
ask-give-up = ¿Te rindes? La partida contará como perdida.
ask-give-up-yes = Me rindo
ask-give-up-no = Seguir jugando
practice-too-few-words = { $format } necesita una lista de al menos { $needed } palabras

## Soluciones pasadas

nyt-name = el NYT
nyt-busy = el NYT no responde en este momento (error { $status })
nyt-changed = el NYT ya no da sus soluciones de la forma que Hunch conoce
nyt-stopped = { $cause } Se conservan las soluciones ya descargadas.
