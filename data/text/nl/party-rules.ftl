## An answer that is not taken

room-out-of-turn = Dat kan op dit moment in het spel niet.
room-empty-guess = Typ eerst je antwoord.
room-long-guess = Een antwoord mag maximaal { $limit } tekens lang zijn.
room-not-a-year = Typ een jaartal, zoals 1985.
room-no-gap = Kies eerst een plek.
room-no-token = Een tweede plek kost een fiche.
room-wager-too-high = Zoveel kun je niet inzetten.

## Who plays

room-round-count = Een feest heeft 1 tot 1.000 rondes.
room-no-players = Er doet nog niemand mee.
room-device-full = Op één apparaat kunnen maximaal 8 spelers meedoen.
room-full = Het feest is vol: er is plaats voor 20 gasten.
room-too-many-teams = Er kunnen maximaal 6 teams meedoen.
room-team-count = Er kunnen 2 tot 6 teams meedoen.
room-team-name = Team { $number }
room-name-taken = Die naam is al bezet.
room-no-name = Typ een naam.
room-long-name = Een naam mag maximaal 24 tekens lang zijn.
room-seat-refused = De host heeft je niet onder die naam toegelaten.

## What the round has changed

room-takes-lead = { $name } neemt de leiding!
room-streak = { $name } heeft er { $count } op rij goed!
room-placed-alone = Alleen { $name } koos de juiste plek!
room-knew-alone = Alleen { $name } wist deze!
room-photo-finish = Fotofinish! { $first } was { $seconds } s sneller dan { $second }.
room-level-at-top = Gelijk aan kop! De koplopers spelen door.
room-goal-reached = { $name } heeft { $goal } kaarten! De rest krijgt nog één beurt.
room-one-more-card = { $name } heeft nog één kaart nodig!
room-rows-one-more-card = { $count } rijen zijn één kaart van de winst af!

## Awards

room-award-needle = Oog van de naald
room-award-needle-for = Legde een nummer precies tussen { $before } en { $after }
room-award-streak = Niet te stoppen
room-award-streak-for = { $count } op rij goed
room-award-quick = Bliksemsnel
room-award-alone = Eenzame klasse
room-award-alone-for = Kende als enige ‘{ $title }’
room-award-years = Tijdreiziger
room-award-years-for = { $count ->
    [one] Had één keer precies het juiste jaar
   *[other] Had { $count } keer precies het juiste jaar
}
room-award-wager = Waaghals
room-award-wager-for = Zette { $points } in tijdens de finale
room-award-jukebox = Wandelende jukebox
room-award-jukebox-for = Had { $count } nummers goed
room-award-finest = Gloriemoment
room-award-quick-for = Raadde ‘{ $title }’ in { $seconds } s
room-award-placed = Precies op tijd
room-award-placed-for = Vond de plek van ‘{ $title }’
room-award-fearless = Nergens bang voor
room-award-fearless-for = { $count ->
    [one] Waagde één keer een gok
   *[other] Waagde { $count } keer een gok
}
room-award-listener = Kwam voor de muziek
room-award-listener-for = Niet één fout antwoord
