## Files

file-missing = dat bestand of die map bestaat niet
file-forbidden = Hunch heeft geen toestemming
disk-full = de schijf is vol
disk-read-only = de schijf is alleen-lezen
file-is-folder = het is een map
file-too-large = het bestand is groter dan 1 GB
file-is-document = het is een spreadsheet, document of archief, geen platte tekst. Sla het eerst op als CSV of tekst
file-is-binary = het is geen tekstbestand, of het is beschadigd. Staat er tekst in, sla het dan opnieuw op als UTF-8
file-unusable = ‘{ $name }’ is niet bruikbaar: { $cause }
file-not-opened = het bestand kon niet worden geopend: { $cause }
picker-save = Opslaan als
save-over-own-data = er is niets opgeslagen: daar bewaart Hunch zijn eigen gegevens. Kies een andere plek
save-not-read-back = het bestand is niet opgeslagen: het was niet helemaal terug te lezen. Probeer een andere plek
save-failed = het bestand kon niet worden opgeslagen: { $cause }
link-not-opened = de link kon niet worden geopend: { $cause }
dialog-open = sluit eerst het venster dat openstaat
picker-word-file-title = Woordenbestand openen
picker-backup-title = Back-up terugzetten
picker-music-title = Nummers of playlists toevoegen
picker-folder-title = Map met muziek toevoegen
file-named-cause = ‘{ $name }’: { $cause }

## The network

net-offline = { $service } is niet bereikbaar. Controleer je verbinding
net-timed-out = { $service } antwoordde niet op tijd
net-broken = { $service } brak het antwoord af
net-too-big = { $service } stuurde veel meer dan verwacht
net-elsewhere = { $service } verwees naar een adres dat Hunch niet gebruikt

## Saved data and backups

store-full = Hunch kon niet opslaan, want de schijf is vol.
store-read-only = Hunch kon niet opslaan, want het kan niet in zijn gegevensmap schrijven.
store-busy = Een ander programma gebruikt de opgeslagen gegevens van Hunch.
store-newer = Je opgeslagen gegevens komen uit een nieuwere Hunch. Deze versie kan ze niet lezen of wijzigen.
store-damaged = De opgeslagen gegevens van Hunch zijn beschadigd.
store-not-a-backup = Dat is geen back-up van Hunch, of er is niets van te lezen.
store-newer-backup = Die back-up komt uit een nieuwere Hunch. Werk Hunch bij om hem terug te zetten.
store-gone = Die lijst, dat nummer of dat spel is er niet meer.
store-unreadable-backup = De back-up kon niet worden gelezen: { $cause }.
store-failed = De opgeslagen gegevens van Hunch konden niet worden gelezen of geschreven: { $cause }.
store-set-aside = Wat Hunch had opgeslagen als ‘{ $name }’ was niet te lezen en wordt opnieuw aangemaakt. De oude versie staat nog bij je gegevens.
store-in-memory = { $cause } Je kunt spelen, maar er wordt intussen niets bewaard. De gegevens staan in { $folder }.
repair-nothing-lost = Alles was nog te lezen, dus er is niets verloren.
repair-missing = Het bestand met de opgeslagen gegevens van Hunch ontbrak. { $outcome }
repair-damaged = De opgeslagen gegevens van Hunch waren beschadigd. { $outcome } Het beschadigde bestand staat in de gegevensmap als { $name }.
repair-not-replaced = De opgeslagen gegevens van Hunch waren beschadigd, en het bestand kon niet worden vervangen. { $outcome }
repair-partly-read = Je { $subjects } waren niet of maar deels te lezen. Heb je een back-up, zet die dan terug in Instellingen.
repair-none-read = Van je lijsten en statistieken was niets te lezen. Heb je een back-up, zet die dan terug in Instellingen.
repair-gone-back = Alles is weer zoals op { $date } om { $time }. Latere wijzigingen zijn verloren.
repair-partly-gone-back = Alles is weer zoals op { $date } om { $time }. Latere wijzigingen in je { $subjects } zijn verloren.
subject-settings = instellingen
subject-unfinished-games = lopende spellen
subject-wordle-stats = Wordle-statistieken
subject-past-wordle-answers = eerdere Wordle-antwoorden
subject-song-lists = muzieklijsten
subject-song-corrections = correcties van nummers
subject-song-stats = muziekstatistieken
subject-banned-songs = geblokkeerde nummers
backup-not-made = Er is geen back-up gemaakt. { $cause }
backup-not-restored = Er is niets teruggezet. { $cause }
backup-damaged = Die back-up is beschadigd: de { $subjects } zijn niet of maar deels te lezen. Wil je je huidige gegevens vervangen door wat wel te lezen is?
backup-replace = Wil je je huidige gegevens vervangen door die back-up?
backup-ends-party = Het lopende feest stopt dan.
backup-restore-anyway = Terugzetten

## Requests from the page

request-too-large = dat is te veel tekst: het maximum is { $megabytes } MB
request-bad-argument = het argument `{ $name }` is niet bruikbaar: { $cause }
request-unknown = er is geen opdracht `{ $name }`
request-crashed = er ging iets mis in Hunch. De details staan in het logbestand
