## Las listas

shelf-heading = Tus listas
shelf-new-list = Nueva lista
shelf-name = Nombre
shelf-create = Crear
shelf-deleted = Listas eliminadas
shelf-bring-back = Recuperar
shelf-bring-back-list = Recuperar { $name }
shelf-was-deleted = Eliminaste «{ $name }».
shelf-is-back = Recuperaste «{ $name }».

## Una lista

list-page-heading = Lista
list-page-library = Biblioteca
list-page-rescan = Escanear
list-page-refresh = Actualizar
list-page-manage = Renombrar, exportar o eliminar
list-page-not-found = No encontradas
list-page-tried-again = Se vuelven a buscar en cada partida.
list-page-cannot-add = No se puede añadir nada a las melodías que trae Hunch.
list-page-parts = Origen
list-page-folder-gone = Vacía o desconectada. Conéctala, vuelve a añadirla si la moviste o quítala si la eliminaste.
list-page-playlist-gone = Ya no está en el servidor.
list-page-drop = Quitar
list-page-drop-part = Quitar { $name }
list-page-dropped = Quitaste «{ $name }» y sus canciones.
list-sheet-heading = Esta lista
list-sheet-rename = Renombrar
list-sheet-export = Exportar a hoja de cálculo
list-sheet-saved = Guardado.
list-sheet-removed = Canciones quitadas
list-sheet-none-removed = No has quitado ninguna canción de esta lista.
list-sheet-delete = Eliminar esta lista

## Ver las canciones

browse-open = Ver las canciones
browse-hide = Ocultar canciones
browse-search = Buscar
browse-placeholder = Título, artista, álbum o género
browse-show = Mostrar
browse-songs = Canciones
browse-artists = Artistas
browse-albums = Álbumes
browse-genres = Géneros
browse-decades = Décadas
browse-more = Ver más
browse-nothing = No hay nada que mostrar.
browse-remove-filter = Quitar el filtro { $name }

## Una canción

song-row-correct = Corregir { $title }
song-row-remove = Quitar { $title }
song-row-was-removed = Quitaste { $title }.
song-row-removed = Quitada
song-row-undo = Recuperar { $title }
song-row-is-back = Recuperaste { $title }.

## Corregir una canción

correction-heading = Corregir la canción
correction-title = Título
correction-artist = Artista
correction-year = Año
correction-copies = { $count ->
    [one] Tienes { $count } copia. Corregir esta:
   *[other] Tienes { $count } copias. Corregir estas:
}
correction-remembered = Hunch lo recordará. Tu archivo no cambia.

## Cuántas canciones sonarán

readiness-ready = { $count ->
    [one] { $count } disponible
   *[other] { $count } disponibles
}
readiness-missing = { $count } sin encontrar
readiness-explicit = { $count ->
    [one] { $count } explícita
   *[other] { $count } explícitas
}
readiness-untried = { $count } por buscar
readiness-all-ready = { $count ->
    [one] { $count } disponible
   *[other] Todas disponibles ({ $count })
}
readiness-not-yet = Aún sin buscar
readiness-looking = Buscándolas…
readiness-progress = Canciones buscadas
readiness-look = Buscarlas
readiness-look-again = Buscar otra vez
readiness-stop = Parar

## Formas de añadir canciones

ways-heading = Añadir música
ways-files = Archivos y carpetas
ways-files-about = Música de este dispositivo
ways-choose-folder = Elegir carpeta
ways-choose-files = Elegir archivos
ways-formats = MP3, M4A, FLAC, Ogg, Opus, WAV y AIFF. También puedes arrastrarlos a esta ventana. Hunch nunca modifica tus archivos.
ways-playlist = Una playlist
ways-playlist-about = Spotify, Apple Music, hoja de cálculo
ways-choose-playlist = Elegir un archivo
ways-paste = O pega canciones o un enlace de Deezer
ways-add-pasted = Añadirlas
ways-server = Tu servidor
ways-server-about = Navidrome y similares
ways-search = Búsqueda o éxitos
ways-search-about = Desde iTunes o Deezer
ways-artists-only = Buscar solo por artista
ways-charts = O elige un top de hoy
adder-purpose = Buscar en { $shop } y añadir a { $list }
adder-search-placeholder = Artista, peli o canción
adder-paste-placeholder = Juanes - La camisa negra
adder-usual-list = Mis canciones

## Cómo exportar una playlist

export-help-heading = Cómo exportarla desde
export-help-service = Servicio
export-help-spotify = Spotify
export-help-apple = Apple Music
export-help-youtube = YouTube Music
export-help-spotify-open = Abre exportify.net en un navegador e inicia sesión en Spotify.
export-help-spotify-export = Pulsa Exportar (Export) junto a tu playlist.
export-help-apple-select = En tu Mac o PC, selecciona la playlist en Música o iTunes.
export-help-apple-export = Elige Archivo, Biblioteca, Exportar playlist. Desde un teléfono, usa tunemymusic.com.
export-help-youtube-open = Abre tunemymusic.com en un navegador y elige YouTube Music.
export-help-youtube-export = Elige tu playlist y expórtala a un archivo CSV.
export-help-choose = Elige ese archivo aquí arriba.

## Lo que se está añadiendo

import-row-name = { $kind ->
    [search] «{ $name }»
    [chart] Top: { $name }
    [deezerPlaylist] Playlist de Deezer
    [text] Lista pegada
    [rescan] Cambios
    [files] { $name } y { $others } más
   *[named] { $name }
}
import-row-failed = { $kind ->
    [search] No se pudo añadir «{ $name }».
    [chart] No se pudo añadir el top «{ $name }».
    [deezerPlaylist] No se pudo añadir la playlist de Deezer.
    [text] No se pudo añadir la lista pegada.
    [rescan] No se pudieron añadir los cambios.
    [files] No se pudieron añadir { $name } y { $others } más.
   *[named] No se pudo añadir { $name }.
}
import-row-needs-answer = { $kind ->
    [search] «{ $name }» espera tu respuesta en la Biblioteca.
    [chart] El top «{ $name }» espera tu respuesta en la Biblioteca.
    [deezerPlaylist] La playlist de Deezer espera tu respuesta en la Biblioteca.
    [text] La lista pegada espera tu respuesta en la Biblioteca.
    [rescan] Los cambios esperan tu respuesta en la Biblioteca.
    [files] { $name } y { $others } más esperan tu respuesta en la Biblioteca.
   *[named] { $name } espera tu respuesta en la Biblioteca.
}
import-row-dismiss = Cerrar { $heading }
import-row-to-list = Destino: { $list }
import-row-to-lists = { $count ->
    [one] Destino: { $count } lista
   *[other] Destino: { $count } listas
}
import-row-queued = Esperando su turno…
import-row-cancelled = Cancelado. No se añadió nada.
import-row-searching = Buscando…
import-row-reading = Leyendo…
import-row-so-far = { $count ->
    [one] { $count } canción por ahora…
   *[other] { $count } canciones por ahora…
}
import-row-found = { $count ->
    [one] { $count } archivo encontrado…
   *[other] { $count } archivos encontrados…
}
import-row-read = { $found ->
    [one] Leyendo: { $read } de { $found } archivo…
   *[other] Leyendo: { $read } de { $found } archivos…
}
import-row-which = ¿Cuáles quieres?
import-row-offer = { $count ->
    [one] { $name } ({ $count } canción)
   *[other] { $name } ({ $count } canciones)
}
import-row-add-ticked = Añadir las marcadas
import-row-which-columns = ¿En qué columnas van el título y el artista?

## Las columnas

columns-title = Título
columns-artist = Artista
columns-numbered = Columna { $number }
columns-artist-first = Antes del título
columns-title-first = Después del título
columns-none = Ninguna
columns-has-header = La primera fila es el encabezado
columns-add = Añadir las canciones
columns-use = Usar estas columnas

## Lo que se añadió

import-result-added = { $count ->
    [one] { $count } canción añadida
   *[other] { $count } canciones añadidas
}
import-result-new = { $count ->
    [one] { $count } nueva
   *[other] { $count } nuevas
}
import-result-moved = { $count ->
    [one] { $count } movida
   *[other] { $count } movidas
}
import-result-renamed = { $count ->
    [one] { $count } renombrada
   *[other] { $count } renombradas
}
import-result-found-again = { $count ->
    [one] { $count } recuperada
   *[other] { $count } recuperadas
}
import-result-lost = { $count ->
    [one] { $count } perdida
   *[other] { $count } perdidas
}
import-result-dropped = { $count ->
    [one] { $count } ya no está en el servidor
   *[other] { $count } ya no están en el servidor
}
import-result-nothing-new = Nada nuevo
import-result-total = { $count } en total
import-result-no-song-changed = Ninguna canción cambió
import-result-nothing-changed = No hay cambios
import-result-untitled = { $count ->
    [one] { $count } canción no tiene un título válido, así que nadie podrá adivinarla.
   *[other] { $count } canciones no tienen un título válido, así que nadie podrá adivinarlas.
}
import-result-first-untitled = Estas son las primeras.
import-result-play-first = Jugar la primera

## Servidores de música

servers-sheet-heading = Tus servidores
servers-sheet-account = { $user } en { $address }
servers-sheet-remembered = La contraseña está en el llavero de tu sistema.
servers-sheet-not-remembered = No hay llavero, así que Hunch pide la contraseña cada vez que se abre.
servers-sheet-add-songs = Añadir música
servers-sheet-move = Cambiar dirección
servers-sheet-new-address = Escribe la nueva dirección del servidor. Sus listas pasarán a usarla.
servers-sheet-moved = Las listas ya usan la nueva dirección.
servers-sheet-sign-out = Cerrar sesión
servers-sheet-another = Iniciar sesión en otro
sign-in-heading = Tu servidor de música
sign-in-kinds = Navidrome, gonic, Airsonic, Supysonic u otro servidor Subsonic.
sign-in-address = Dirección
sign-in-user = Usuario
sign-in-password = Contraseña o clave de API
sign-in-send = Entrar
