## Las listas y sus canciones

lists-bad-name = la lista necesita un nombre, de hasta { $limit } caracteres
lists-name-taken = Ya hay una lista con ese nombre.
lists-no-such-pack = esa colección no existe
lists-full = En una lista caben 200.000 canciones, y con estas serían más. No se añadió nada.
lists-untitled = Sin título
lists-text-too-long = es demasiado largo: Hunch admite hasta { $limit } caracteres
lists-copy-on-server = Tu servidor
lists-copy-in-playlist = Línea de una playlist
lists-no-copy-ticked = marca primero al menos una copia
lists-no-title = la canción necesita un título
lists-bad-year = el año lleva cuatro cifras, como 1985. Si no lo sabes, déjalo en blanco
lists-delete-copies = ¿Eliminar las copias que no están en ninguna lista? Si esas canciones están en una copia de seguridad o en una lista eliminada, no sonarán hasta que vuelvas a elegirlas. Tus archivos originales no se tocan.
lists-delete-copies-yes = Eliminar
lists-delete-copies-no = Conservar
lists-copy-not-deleted = no se pudo eliminar una copia: { $cause }

## Por qué no se pueden añadir canciones

adding-no-term = escribe primero un artista, una película o una canción
adding-long-term = la búsqueda admite hasta { $limit } caracteres
adding-no-such-chart = ese top no existe
adding-no-text = pega primero algunas canciones
adding-none-ticked = marca primero al menos una
adding-same-column = el título y el artista necesitan columnas distintas
adding-under-way = se están añadiendo canciones. Vuelve a intentarlo cuando termine
adding-crashed = no se pudieron leer esas canciones
adding-text-unusable = no se pudo usar ese texto: { $cause }
adding-no-songs = Ahí no hay canciones que Hunch pueda reproducir.
adding-not-there = { $count ->
    [one] { $names } no está ahí. Cambió de lugar, se eliminó o su disco está desconectado.
   *[other] { $names } no están ahí. Cambiaron de lugar, se eliminaron o su disco está desconectado.
}
adding-scan-cancelled = Se canceló el escaneo y no se añadió nada.
adding-too-many-files = Aquí hay más de 200.000 archivos de audio. Elige una carpeta más pequeña.

## Notas sobre lo añadido

note-and-more = { $names } y { $count } más
note-quoted = «{ $name }»
note-out-of-reach = { $count ->
    [one] No se encuentra { $names }. Hay un disco desconectado o la carpeta cambió de lugar. No se pierde nada.
   *[other] No se encuentran { $names }. Hay un disco desconectado o alguna carpeta cambió de lugar. No se pierde nada.
}
note-left-out = { $count ->
    [one] Se omitió { $count } ({ $why }): { $names }.
   *[other] Se omitieron { $count } ({ $why }): { $names }.
}
note-brought-back = Con esto vuelve lo que habías quitado: { $names }.
note-folder-moved = Esta carpeta cambió de lugar y conserva su lista.
note-copies = { $count ->
    [one] Hay { $count } repetida, con igual título y artista, que no cuenta aparte.
   *[other] Hay { $count } repetidas, con igual título y artista, que no cuentan aparte.
}
note-unread-lines = { $source ->
    [text] { $count ->
        [one] En el texto, no hay ninguna canción en la línea { $numbers }.
       *[other] En el texto, no hay ninguna canción en las líneas { $numbers }.
    }
   *[file] { $count ->
        [one] En { $file }, no hay ninguna canción en la línea { $numbers }.
       *[other] En { $file }, no hay ninguna canción en las líneas { $numbers }.
    }
}
note-unread-sheets = { $source ->
    [text] En el texto, no se leyó ninguna canción de { $names }. Cada hoja necesita columnas llamadas Título y Artista.
   *[file] En { $file }, no se leyó ninguna canción de { $names }. Cada hoja necesita columnas llamadas Título y Artista.
}
note-no-artists = { $source ->
    [text] Las canciones sin artista no se pueden buscar, y el texto tiene { $count }.
   *[file] Las canciones sin artista no se pueden buscar, y { $file } tiene { $count }.
}
note-part-empty = «{ $name }» no tiene canciones.
note-part-gone = «{ $name }» está vacía o se eliminó del servidor. Sus canciones seguirán aquí hasta que la quites.

## Por qué se omitieron archivos

skipped-not-audio = sin audio
skipped-unreadable = error al abrir
skipped-damaged = con daños o sin contenido
skipped-protected = con protección anticopia
skipped-unsupported = en un formato que Hunch no reproduce
skipped-loop = enlace en bucle
skipped-surround = AAC envolvente, que Hunch no reproduce
skipped-dolby = Dolby Digital (AC-3), que Hunch no reproduce
skipped-silent = sin sonido o de muy poca duración
skipped-long-sheet = con una hoja CUE de más de 1000 pistas o 1 MB

## Por qué no suena un archivo

sound-unreadable = no se pudo leer: { $cause }
sound-damaged = está dañado o no tiene un formato que Hunch reproduzca (MP3, M4A, FLAC, Ogg, Opus, WebM, WAV, AIFF)
sound-silent = no suena o es demasiado corto para adivinarlo
sound-surround = es AAC envolvente, que Hunch no reproduce
sound-dolby = es Dolby Digital (AC-3), que Hunch no reproduce
sound-unsupported = tiene un formato que Hunch no reproduce
sound-none = no tiene pista de audio

## Por qué no se puede leer una playlist

playlist-too-big = ocupa más de 50 MB
playlist-too-many = tiene más de 200.000 canciones
playlist-no-songs = no tiene canciones. Hunch lee M3U, PLS, XSPF, WPL, CUE, lo que exportan iTunes y Spotify, tablas con las columnas Título y Artista, y líneas como «Artista - Título»
playlist-other-format = { $format ->
    [json] es JSON, no una playlist que Hunch pueda leer. Expórtala como CSV, texto o M3U
    [trackless-plist] es una lista de propiedades sin pistas, no una playlist que Hunch pueda leer. Expórtala como CSV, texto o M3U
    [damaged-plist] es una lista de propiedades dañada, no una playlist que Hunch pueda leer. Expórtala como CSV, texto o M3U
   *[xml] es XML o una página web, no una playlist que Hunch pueda leer. Expórtala como CSV, texto o M3U
}
playlist-no-header = sus líneas no son del tipo «Artista - Título» ni forman una tabla. Añade una fila con los nombres de las columnas, entre ellos Título y Artista
playlist-columns-in-doubt = no está claro en qué columnas van el título y el artista. Las columnas son { $columns }
playlist-no-such-column = no tiene la columna «{ $name }». Sus columnas son { $columns }
playlist-column = { $number } «{ $name }»
playlist-mostly-no-songs = la mayoría de sus líneas no son canciones: { $others } de { $all }, desde la línea { $line }. Hunch lee líneas como «Artista - Título» y tablas con un título en cada fila
playlist-long-row = la fila de la línea { $line } ocupa más de 1 MB
playlist-no-workbook = es un documento, un archivo comprimido o una hoja de cálculo dañada. Hunch lee hojas de cálculo .xlsx y .ods
playlist-long-sheet = su hoja CUE tiene más de 1000 pistas
playlist-no-titles = no tiene canciones: la columna de los títulos está vacía
playlist-open-quote = la línea { $line } abre unas comillas que nunca se cierran
playlist-extra-columns = la línea { $line } tiene más columnas que el encabezado. Pon entre comillas el texto que contenga «{ $sign }»
playlist-malformed = su { $format } está dañado o se corta en la línea { $line }. Vuelve a exportarlo
playlist-entities = declara entidades XML, que Hunch no expande. Vuelve a exportarlo sin ellas
playlist-link = es un enlace, no una lista de canciones. { $advice }
playlist-link-advice = { $service ->
    [spotify] Exporta la playlist como CSV con Exportify, o pide a Spotify los datos de tu cuenta, y añade ese archivo
    [apple] En Música o iTunes, elige Archivo, Biblioteca, Exportar playlist, y añade ese archivo
    [deezer] Pega solo el enlace a una playlist de Deezer
    [lastfm] Exporta tus scrobbles como CSV y añade ese archivo
    [shazam] Descarga tu biblioteca como CSV desde el sitio de Shazam y añade ese archivo
   *[any] Exporta la playlist como CSV con un servicio como TuneMyMusic y añade ese archivo, o pega líneas como «Artista - Título»
}

## Playlists sin nombre

playlist-numbered = Playlist { $number }
playlist-whole-library = Biblioteca
server-part = { $part ->
    [library] Todo { $server }
    [starred] Favoritas de { $server }
   *[playlist] Una playlist de { $server }
}
server-part-signed-out = { $part ->
    [library] Todo tu servidor
    [starred] Favoritas de tu servidor
   *[playlist] Una playlist de tu servidor
}

## La sesión en un servidor

account-needs-password = Hunch necesita tu contraseña de { $server }.
account-needs-new-password = Hunch necesita tu nueva contraseña de { $server }.
account-incomplete = escribe tu usuario y tu contraseña de ese servidor
account-taken = ya tienes una sesión abierta en esa dirección
account-signed-out = cerraste la sesión en ese servidor. Vuelve a iniciarla en la Biblioteca
account-sign-out = ¿Cerrar la sesión en { $server }? Sus listas se conservan, pero no sonarán hasta que vuelvas a iniciarla.
account-sign-out-yes = Cerrar sesión
account-sign-out-no = Mantenerla
account-password-kept = el llavero del sistema no eliminó la contraseña, así que tu sesión sigue abierta
account-plain-http = Si la escribiste bien, este servidor necesita tu contraseña tal cual, y su dirección es HTTP sin cifrar. Otras personas de la red podrían leerla. ¿Enviarla de todos modos?
account-plain-http-yes = Enviar
account-plain-http-no = No enviar
account-other-server = el servidor de esa dirección tiene canciones distintas a las de estas listas. Inicia sesión en él como otro servidor

## Problemas con un servidor

server-no-songs = el servidor no tiene canciones ahí
server-as-subject = el servidor
server-bad-address = Esa no es la dirección de un servidor. Debe ser como https://music.example.org o http://nas:4533, sin usuario ni contraseña.
server-asleep = El servidor no respondió. Comprueba que esté encendido y que la dirección y el certificado, si lo hay, sean correctos.
server-wrong-password = El servidor no aceptó ese usuario y esa contraseña.
server-needs-password = Este servidor necesita la contraseña tal cual, no un token creado a partir de ella.
server-needs-api-key = Este servidor pide una clave de API en lugar de tu contraseña. Crea una en los ajustes del servidor y pégala como contraseña.
server-not-subsonic = No hay ningún servidor Subsonic en esa dirección. Revisa el puerto y la ruta.
server-not-allowed = El servidor no permite hacer eso con esta cuenta.
server-not-found = Eso ya no está en el servidor.
server-too-many = El servidor tiene más de 200.000 canciones. Mejor añade sus playlists o tus favoritas.
server-not-working = El servidor no funciona en este momento (HTTP { $status }). Inténtalo más tarde.
server-refused = El servidor rechazó la solicitud (error { $code }).
server-unplayable = No se puede reproducir el archivo del servidor: { $cause }.
