add = Añadir
cancel = Cancelar
close = Cerrar
done = Listo
next = Siguiente
no = No
play = Jugar
remove = Quitar
save = Guardar
try-again = Reintentar
undo = Deshacer
yes = Sí
today = Hoy
yesterday = Ayer
something-went-wrong = Algo salió mal: { $cause }

song-count = { $count ->
    [one] { $count } canción
   *[other] { $count } canciones
}
word-count = { $count ->
    [one] { $count } palabra
   *[other] { $count } palabras
}
point-count = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
megabytes = { $count } MB
under-a-megabyte = menos de 1 MB

## Quién gana

place-in-order = { $place }.º
nobody-scored = Nadie sumó puntos
one-wins = ¡Gana { $name }!
several-tie = Empatan { $names }
many-tie = Hay empate

## Números, fechas y listas

thousands-separator = { "." }
decimal-separator = ,
numeric-date = { $day }/{ $month }/{ $year }
list-end = { $others } y { $last }
list-end-or = { $others } o { $last }

interface-language = Idioma
