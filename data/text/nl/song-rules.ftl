## What a solo game says to a guess

verdict-wrong = Het is niet ‘{ $guess }’
verdict-right = Goed geraden!
verdict-wrong-choice = Helaas
verdict-solution = { $subject ->
    [artist] De artiest was ‘{ $solution }’
    [year] Het jaar was { $solution }
    [film] De film was ‘{ $solution }’
   *[song] Het nummer was ‘{ $solution }’
}
verdict-years-out = { $count ->
    [one] Eén jaar ernaast: het was { $solution }
   *[other] { $count } jaar ernaast: het was { $solution }
}

## Words that the player can type in place of a guess

typed-pass = pas, passen
typed-skip = overslaan, volgende
typed-exit = stoppen, afsluiten

## Starting a game

start-round-count = Een spel heeft 1 tot 1.000 rondes, of is eindeloos.
start-daily-played = je hebt het nummer van de dag al gespeeld. Morgen is er een nieuw nummer
start-over-solo = Een nieuw spel starten? Je huidige spel (ronde { $round }) stopt dan.
start-new-game = Nieuw spel
start-keep-game = Toch niet
start-options-rule-out = Door je filters en vragen vallen deze nummers af. Filters en vragen wissen, en spelen?
start-clear = Wis en speel
start-keep-options = Laten staan
start-clear-filters = Je filters wissen en spelen?
start-hits-instead = Dan maar { $pack } spelen?
start-play-hits = Speel de hits
start-not-now = Niet nu
start-ends-game = Het lopende spel stopt dan.
start-no-question = er moet wel iets te raden zijn. Vink eerst een andere vraag aan
start-long-artist = dat is te lang voor een artiestennaam
start-bad-country = een land heeft twee letters, zoals NL, BE of US

## Hosting a party

hosting-start-over = Een nieuw spel starten? Jullie zijn bij ronde { $round }, en de scores gaan dan verloren.
hosting-finish = Het spel nu afronden, met deze stand?
hosting-finish-yes = Afronden
hosting-finish-no = Doorspelen
hosting-remove = { $name } verwijderen? De punten gaan dan verloren.
hosting-remove-no = Toch niet
hosting-end = Het feest stoppen? De scores gaan dan verloren.
hosting-end-yes = Stoppen
hosting-end-no = Toch niet
hosting-close = De lobby sluiten? De gasten moeten zich dan opnieuw aanmelden.
hosting-close-yes = Sluiten
hosting-close-no = Openlaten
hosting-network = Netwerk
hosting-this-device = Alleen dit apparaat
hosting-network-gone = dit apparaat zit niet meer op dat netwerk
hosting-not-opened = de lobby kon niet worden geopend op { $address }: { $cause }

## Why some music makes no game

lack-no-songs = Er zijn geen nummers om te spelen. Kies eerst muziek.
lack-all-banned = Je hebt al deze nummers geblokkeerd. Sta er weer een paar toe onder Stats.
lack-unplugged = Deze nummers staan op een schijf die niet is aangesloten, of in een map die is verplaatst. Er is niets verloren.
lack-none-missed = Geen van je missers is nog af te spelen.
lack-no-films = Geen van deze nummers komt uit een film. Vraag naar iets anders, of kies andere nummers.
lack-no-years = Geen van deze nummers heeft een jaartal. Vraag naar iets anders, of kies andere nummers.
lack-none-fits = Geen van deze nummers past bij de opties. Pas die aan, of kies andere nummers.
lack-few-years = Te weinig van deze nummers hebben een jaartal dat Tijdlijn kan gebruiken.
lack-close-years = Voor Tijdlijn liggen de jaartallen van deze nummers te dicht bij elkaar.

## Why a game has run out of songs

shortage-played-out = Alle gekozen nummers zijn geweest.
shortage-none-left = Er zijn geen speelbare nummers meer.
shortage-not-found = Ze zijn niet te vinden of niet af te spelen.
shortage-explicit = Expliciete nummers worden overgeslagen. Je kunt ze toestaan in Instellingen.
shortage-song = { $song }: { $cause }
shortage-file-replaced = in het bestand staat nu iets anders. Druk bij de lijst op Scannen

## Results to copy and share

share-daily = Hunch-daghit, { $date }
share-daily-streak = Reeks: { $streak }
share-timeline = { $count ->
    [one] Hunch Tijdlijn: { $count } nummer op volgorde
   *[other] Hunch Tijdlijn: { $count } nummers op volgorde
}

## Where a song's sound is from

credit-standing-in = Geen verbinding, dus je hoort volksliedjes en klassiek
credit-server = Van je server
credit-itunes = Preview beschikbaar gesteld door iTunes
credit-deezer = Preview van Deezer

## The shops: iTunes and Deezer

shop-itunes-store = iTunes Store
shop-explicit = Dat nummer heeft een expliciete tekst. Zulke nummers staan uit in Instellingen.
shop-no-playlists = Die muziekdienst heeft geen playlists die Hunch kan lezen.
shop-deezer-off = Deezer staat uit in Instellingen
shop-none-on = de muziekdienst die je hiervoor nodig hebt, staat uit in Instellingen
shop-instead = Deze komen nu van { $shop }.
shop-web-page = { $shop } stuurde een webpagina in plaats van nummers. Probeer het opnieuw, of log in op je wifi.
shop-not-working = { $shop } werkt even niet (fout { $code }). Probeer het later opnieuw.
shop-throttled = { $shop } beperkt het aantal verzoeken. Probeer het zo opnieuw.
shop-no-store = iTunes heeft geen winkel in het land ‘{ $country }’. Kies een ander land in Instellingen.
shop-throttled-seconds = { $count ->
    [one] { $shop } beperkt het aantal verzoeken. Probeer het over { $count } seconde opnieuw.
   *[other] { $shop } beperkt het aantal verzoeken. Probeer het over { $count } seconden opnieuw.
}
shop-throttled-minutes = { $count ->
    [one] { $shop } beperkt het aantal verzoeken. Probeer het over { $count } minuut opnieuw.
   *[other] { $shop } beperkt het aantal verzoeken. Probeer het over { $count } minuten opnieuw.
}
shop-itunes-gone = iTunes heeft dat nummer niet meer.
shop-itunes-nothing = iTunes heeft geen nummers voor ‘{ $wanted }’. Controleer de spelling, of probeer een artiest.
shop-deezer-gone = Deezer heeft dat niet, of het is privé.
shop-deezer-other-link = Die Deezer-link is niet van een playlist. Open de playlist in een browser en plak het adres dat daar staat.
shop-deezer-nothing = Deezer heeft geen nummers voor ‘{ $term }’.
shop-deezer-empty-chart = De hitlijst van Deezer is leeg.
shop-deezer-empty-playlist = In die Deezer-playlist staan geen nummers die je instellingen toestaan.
shop-chart = { $genre ->
    [pop] Pop
    [rock] Rock
    [hip-hop] Hiphop
    [country] Country
    [r-and-b] R&B
    [dance] Dance
    [alternative] Alternatief
    [latin] Latin
    [soundtrack] Filmmuziek
    [children] Kinderen
    [holiday] Kerst
    [classical] Klassiek
    [jazz] Jazz
    [blues] Blues
    [electronic] Elektronisch
    [reggae] Reggae
    [metal] Metal
    [k-pop] K-pop
    [j-pop] J-pop
   *[all] Tophits
}
