## Archivos

file-missing = ese archivo o carpeta no existe
file-forbidden = Hunch no tiene permiso
disk-full = el disco está lleno
disk-read-only = el disco es de solo lectura
file-is-folder = es una carpeta
file-too-large = el archivo ocupa más de 1 GB
file-is-document = es una hoja de cálculo, un documento o un archivo comprimido, no texto sin formato. Guárdalo antes como CSV o texto
file-is-binary = no es un archivo de texto o está dañado. Si contiene texto, vuelve a guardarlo como UTF-8
file-unusable = No se pudo usar «{ $name }»: { $cause }
file-not-opened = no se pudo abrir el archivo: { $cause }
picker-save = Guardar como
save-over-own-data = no se guardó nada: Hunch tiene ahí sus propios datos. Elige otro lugar
save-not-read-back = el archivo no se guardó: al comprobarlo, no estaba completo. Prueba en otro lugar
save-failed = no se pudo guardar el archivo: { $cause }
link-not-opened = no se pudo abrir el enlace: { $cause }
dialog-open = cierra primero el cuadro de diálogo abierto
picker-word-file-title = Abrir un archivo de palabras
picker-backup-title = Restaurar una copia de seguridad
picker-music-title = Añadir canciones o playlists
picker-folder-title = Añadir una carpeta de música
file-named-cause = «{ $name }»: { $cause }

## La red

net-offline = no se pudo conectar con { $service }. Revisa tu conexión
net-timed-out = { $service } tardó demasiado en responder
net-broken = { $service } dejó su respuesta a medias
net-too-big = { $service } envió mucho más de lo esperado
net-elsewhere = { $service } remitió a una dirección que Hunch no usa

## Datos guardados y copias de seguridad

store-full = Hunch no pudo guardar porque el disco está lleno.
store-read-only = Hunch no pudo guardar porque no puede escribir en su carpeta de datos.
store-busy = Otro programa está usando los datos de Hunch.
store-newer = Tus datos son de una versión más nueva de Hunch, y esta no puede leerlos ni cambiarlos.
store-damaged = Los datos de Hunch están dañados.
store-not-a-backup = Eso no es una copia de seguridad de Hunch, o no se puede leer nada de ella.
store-newer-backup = Esa copia de seguridad es de una versión más nueva. Actualiza Hunch para restaurarla.
store-gone = Esa lista, canción o partida ya no existe.
store-unreadable-backup = No se pudo leer la copia de seguridad: { $cause }.
store-failed = No se pudieron leer o escribir los datos de Hunch: { $cause }.
store-set-aside = No se pudo leer lo que Hunch guardó como «{ $name }», así que eso empieza de cero. La copia antigua sigue en tus datos.
store-in-memory = { $cause } Puedes jugar, pero por ahora no se guardará nada. Los datos están en { $folder }.
repair-nothing-lost = Aun así se pudo leer todo, y no se perdió nada.
repair-missing = Faltaba el archivo con los datos de Hunch. { $outcome }
repair-damaged = Los datos de Hunch estaban dañados. { $outcome } El archivo dañado se conserva en la carpeta de datos como { $name }.
repair-not-replaced = Los datos de Hunch estaban dañados y no se pudo reemplazar su archivo. { $outcome }
repair-partly-read = No se pudieron leer, en parte o por completo, tus { $subjects }. Si tienes una copia de seguridad, restáurala en Ajustes.
repair-none-read = No se pudo leer ninguna de tus listas ni estadísticas. Si tienes una copia de seguridad, restáurala en Ajustes.
repair-gone-back = Todo vuelve a estar como el { $date } a las { $time }, y se perdieron los cambios posteriores.
repair-partly-gone-back = Todo vuelve a estar como el { $date } a las { $time }, y se perdieron los cambios posteriores en tus { $subjects }.
subject-settings = ajustes
subject-unfinished-games = partidas sin terminar
subject-wordle-stats = estadísticas de Wordle
subject-past-wordle-answers = soluciones pasadas de Wordle
subject-song-lists = listas de canciones
subject-song-corrections = correcciones de canciones
subject-song-stats = estadísticas de música
subject-banned-songs = canciones vetadas
backup-not-made = No se hizo la copia de seguridad. { $cause }
backup-not-restored = No se restauró nada. { $cause }
backup-damaged = Esa copia de seguridad está dañada: sus { $subjects } son ilegibles, en parte o por completo. ¿Reemplazar lo que tienes ahora con el resto?
backup-replace = ¿Reemplazar lo que tienes ahora con esa copia de seguridad?
backup-ends-party = Terminará la fiesta en curso.
backup-restore-anyway = Restaurar

## Solicitudes de la página

request-too-large = es demasiado texto: el límite es de { $megabytes } MB
request-bad-argument = no se puede usar el argumento `{ $name }`: { $cause }
request-unknown = no existe el comando `{ $name }`
request-crashed = algo salió mal en Hunch. Los detalles están en su registro
