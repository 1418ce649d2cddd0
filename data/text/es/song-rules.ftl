## Tras una respuesta

verdict-wrong = No es «{ $guess }»
verdict-right = ¡Acertaste!
verdict-wrong-choice = Esta vez no
verdict-solution = { $subject ->
    [artist] Era de «{ $solution }»
    [year] El año era { $solution }
    [film] La película era «{ $solution }»
   *[song] La canción era «{ $solution }»
}
verdict-years-out = { $count ->
    [one] Fallaste por un año: era { $solution }
   *[other] Fallaste por { $count } años: era { $solution }
}

## Palabras en lugar de una respuesta

typed-pass = pasar, paso
typed-skip = saltar
typed-exit = salir

## Empezar una partida

start-round-count = Una partida tiene de 1 a 1000 rondas, o no tiene fin.
start-daily-played = ya jugaste la canción del día. Mañana habrá otra
start-over-solo = ¿Empezar otra partida? La actual va por la ronda { $round } y se dará por terminada.
start-new-game = Nueva partida
start-keep-game = Conservarla
start-options-rule-out = Tus filtros y preguntas dejan fuera estas canciones. ¿Quitarlos y jugar?
start-clear = Quitar y jugar
start-keep-options = Conservarlos
start-clear-filters = ¿Quitar los filtros y jugar?
start-hits-instead = ¿Prefieres jugar con { $pack }?
start-play-hits = Usar los éxitos
start-not-now = Ahora no
start-ends-game = Terminará la partida en curso.
start-no-question = la ronda tiene que preguntar algo. Marca primero otra pregunta
start-long-artist = es demasiado largo para un nombre de artista
start-bad-country = el país lleva dos letras, como ES, MX o AR

## Organizar una fiesta

hosting-start-over = ¿Empezar otra partida? La fiesta va por la ronda { $round } y se perderán los puntos.
hosting-finish = ¿Terminar ya la partida, con el marcador como está?
hosting-finish-yes = Terminar
hosting-finish-no = Seguir
hosting-remove = ¿Quitar a { $name }? Perderá sus puntos.
hosting-remove-no = No quitar
hosting-end = ¿Terminar la fiesta? Se perderán los puntos.
hosting-end-yes = Terminar
hosting-end-no = Seguir
hosting-close = ¿Cerrar la sala? Los invitados tendrán que volver a entrar.
hosting-close-yes = Cerrar
hosting-close-no = No cerrar
hosting-network = Red
hosting-this-device = Solo este dispositivo
hosting-network-gone = este dispositivo ya no está en esa red
hosting-not-opened = no se pudo abrir la sala en { $address }: { $cause }

## Por qué no hay partida

lack-no-songs = No hay canciones para jugar. Elige algo de música.
lack-all-banned = Vetaste todas estas canciones. Vuelve a permitir alguna en Datos.
lack-unplugged = Estas canciones están en un disco desconectado o en una carpeta que cambió de lugar. No se pierde nada.
lack-none-missed = Ya no queda por jugar ninguna de las canciones que fallaste.
lack-no-films = Ninguna de estas canciones es de una película. Cambia la opción Preguntar o elige otras.
lack-no-years = Ninguna de estas canciones tiene año. Cambia la opción Preguntar o elige otras.
lack-none-fits = Ninguna de estas canciones encaja con las opciones. Cámbialas o elige otra música.
lack-few-years = Para jugar a Cronología hacen falta más canciones con año de lanzamiento conocido.
lack-close-years = Estas canciones son de años demasiado cercanos para jugar a Cronología.

## Por qué se acabaron las canciones

shortage-played-out = Ya sonaron todas las canciones de esta selección.
shortage-none-left = No quedan canciones que puedan sonar.
shortage-not-found = No se encuentran o no se pueden reproducir.
shortage-explicit = Las canciones explícitas quedan fuera. Puedes permitirlas en Ajustes.
shortage-song = { $song }: { $cause }
shortage-file-replaced = su archivo ahora contiene otra cosa. Pulsa Escanear en su lista

## Resultados para compartir

share-daily = Canción del día de Hunch, { $date }
share-daily-streak = Racha: { $streak }
share-timeline = { $count ->
    [one] Cronología de Hunch: { $count } canción en orden
   *[other] Cronología de Hunch: { $count } canciones en orden
}

## De dónde viene el sonido

credit-standing-in = No hay conexión, así que suenan melodías populares y clásicas
credit-server = De tu servidor
credit-itunes = Vista previa cortesía de iTunes
credit-deezer = Vista previa ofrecida por Deezer

## Las tiendas

shop-itunes-store = iTunes Store
shop-explicit = Esa canción es explícita, y tus ajustes no las permiten.
shop-no-playlists = Esa tienda no tiene playlists que Hunch pueda leer.
shop-deezer-off = Deezer está desactivado en Ajustes
shop-none-on = ninguna tienda que tenga esto está activada en Ajustes
shop-instead = En su lugar, estas son de { $shop }.
shop-web-page = { $shop } respondió con una página web en vez de canciones. Vuelve a intentarlo o inicia sesión en tu red wifi.
shop-not-working = { $shop } no funciona en este momento (error { $code }). Inténtalo más tarde.
shop-throttled = { $shop } está limitando las consultas. Vuelve a intentarlo en un momento.
shop-no-store = iTunes no tiene tienda en el país «{ $country }». Elige otro en Ajustes.
shop-throttled-seconds = { $count ->
    [one] { $shop } está limitando las consultas. Vuelve a intentarlo en { $count } segundo.
   *[other] { $shop } está limitando las consultas. Vuelve a intentarlo en { $count } segundos.
}
shop-throttled-minutes = { $count ->
    [one] { $shop } está limitando las consultas. Vuelve a intentarlo en { $count } minuto.
   *[other] { $shop } está limitando las consultas. Vuelve a intentarlo en { $count } minutos.
}
shop-itunes-gone = iTunes ya no tiene esa canción.
shop-itunes-nothing = iTunes no tiene canciones para «{ $wanted }». Revisa cómo lo escribiste o prueba con un artista.
shop-deezer-gone = Eso no está en Deezer, o es privado.
shop-deezer-other-link = Ese enlace de Deezer no es de una playlist. Abre la playlist en un navegador, copia su dirección y pégala aquí.
shop-deezer-nothing = Deezer no tiene canciones para «{ $term }».
shop-deezer-empty-chart = Deezer no tiene canciones en su top.
shop-deezer-empty-playlist = Esa playlist de Deezer no tiene canciones que tus ajustes permitan.
shop-chart = { $genre ->
    [pop] Pop
    [rock] Rock
    [hip-hop] Hip-hop
    [country] Country
    [r-and-b] R&B
    [dance] Dance
    [alternative] Alternativa
    [latin] Latina
    [soundtrack] Banda sonora
    [children] Infantil
    [holiday] Navidad
    [classical] Clásica
    [jazz] Jazz
    [blues] Blues
    [electronic] Electrónica
    [reggae] Reggae
    [metal] Metal
    [k-pop] K-pop
    [j-pop] J-pop
   *[all] Éxitos
}
