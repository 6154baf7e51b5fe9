# Dutch. en.yaml explains the keys.
keywords: [herinner, wek, wakker, alarm, snooze, sluimer, onthouden, vergeten]
binding: de het een mijn onze voor van tot na sinds en of is zijn elke iedere laatste
question: (\w+\W+)(wie|wat|wanneer|waar|waarom|hoe|hoeveel|welke?|of)\b
task: (.* )?te \w+$
unsure: "(elke|iedere) (\\d+|tweede|derde|eerste|laatste|dag|week|maand|ochtend|avond)|keer per (dag|week)|van de maand|(minuut|minuten|uur|dag|dagen|week|weken) (van tevoren|ervoor)|volgende? (week|maand|jaar|weekend)|behalve"
fillers: ok oké okay eh uh ehm o oh nou dus en dan ook ja zeg maar
verb: herinner
next: volgende eerstvolgende

commands:
  rules:
    alarm: (wekker[s]|alarm[en])
    reminder: herinnering[en]
    me: (me|mij|ons)
    can: (kun|kan|wil|zou) (je|jij)
    remind: (herinner <me>|help <me> (herinneren|onthouden)|<can> <me> [eraan] [helpen] herinneren)
    set: (zet|stel|maak|ik wil)
    remove: (verwijder|annuleer|wis|schrap|vergeet)
    my: (mijn|m'n|de|het|onze)
    there: (eraan|er aan)
    until: tot[dat] ik (stop zeg|[het] bevestig|antwoord)
  stop:
    - sentences:
        - "[oké|ok] (stop [maar]|stoppen|genoeg|stil|hou op|uit|annuleer)"
        - "[oké|ok|ja] (gedaan|klaar|begrepen|ik ben [al] (wakker|op)|heb ik gedaan)"
      slots: {shared: true}
    - sentences:
        - stop [<my>] {kind}
        - "[zet|doe|schakel] [<my>] {kind} (uit|af|stoppen|uitzetten)"
  snooze:
    - sentences:
        - (snooze[n]|sluimer[en]) [[<my>] {kind}]
        - (<remind>|wek <me>) [er|<there>] (later [nog eens]|opnieuw|nog (eens|een keer)) [aan]
    - sentences: [nog]
      slots: {timed: true, shared: true}
  list:
    - sentences:
        - (welke|wat voor|hoeveel) {kind} (heb ik|hebben we|zijn er|staan er) [staan|gezet|aan]
        - (wat zijn|hoe laat (gaat|staat|is)|wanneer (gaat|is)) <my> [volgende] {kind} [af]
        - (toon|noem|lees|laat|geef) [me] [al] <my> {kind} [zien|voor|op]
        - (heb ik|staat er|zijn er) [een] {kind} [gezet|staan]
        - mijn {kind}
  cancel:
    - sentences:
        - sla [<my>] [{message}] {kind} over
      slots: {skip: true}
    - sentences:
        - <remove> (alle|al <my>) {kind}
      slots: {everything: true}
    - sentences:
        - <remove> [<my>] {message} {kind}
        - <remove> [<my>] {kind} [(voor|aan|om|over|van) {message}]
        - "[<can>] [<my>] {kind} [(voor|aan) {message}] (verwijderen|annuleren|wissen)"
    - sentences:
        - (zet|schakel) <my> {kind} (uit|af)
      slots: {timed: true}
    - sentences:
        - herinner <me> niet meer aan {message}
      slots: {kind: reminder}
  set:
    - sentences:
        - <remind> [<there>|er] [aan] [om] {message}
        - laat <me> niet vergeten [om] {message}
      slots: {kind: reminder, task: true}
    - sentences:
        - <set> een herinnering [in|aan] [(om|voor|dat) {message}]
      slots: {kind: reminder}
    - sentences:
        - <remind> [<there>|([<there>] dat|aan) {message}]
        - <can> <me> aan {message} herinneren
        - herinnering [(voor|om) {message}]
      slots: {kind: reminder, timed: true}
    - sentences:
        - (<remind>|<set> een herinnering) {message}
      slots: {kind: reminder, loose: true}
    - sentences:
        - <remind> (aan|<there> [om]) {message} <until>
        - blijf <me> [<there>] herinneren [aan|om] {message} [<until>]
      slots: {kind: reminder, insist: true}
    - sentences:
        - (wek <me>|maak <me> wakker)
        - <can> <me> (wekken|wakker maken)
        - <set> (een|de|mijn) wekker [in]
        - "[<can>] (een|de|mijn) wekker zetten"
      slots: {kind: alarm, waking: true}
    - sentences:
        - "[<set>] wekker [zetten]"
        - <set> (een|de|mijn) wekker voor {message}
      slots: {kind: alarm, waking: true, timed: true}
    - sentences:
        - "[<set> [een]] alarm [in]"
      slots: {kind: alarm, timed: true}

times:
  lists:
    period: {(ochtend|vroeg): morning, middag: afternoon, avond: evening, nacht: night}
    periods: {(ochtends|morgens): morning, middags: afternoon, avonds: evening, nachts: night}
    today: {(vanochtend|vanmorgen): morning, vanmiddag: afternoon, vanavond: evening, vannacht: night}
    tomorrow: {(morgenochtend|morgenvroeg): morning, morgenmiddag: afternoon, morgenavond: evening, morgennacht: night}
    quarter: {kwart: 15}
    half: {half: 30}
    whole: {anderhalf: 1.5}
    fraction: {"[1] (half uur[tje]|halfuur[tje])": 30, "[1] kwartier[tje]": 15, 3 kwartier: 45, 1 uurtje: 60}
    ahead: {vandaag: 0, morgen: 1, overmorgen: 2}
    weekday: {maandag: 0, dinsdag: 1, woensdag: 2, donderdag: 3, vrijdag: 4, zaterdag: 5, zondag: 6}
    plural: {maandagen: 0, dinsdagen: 1, woensdagen: 2, donderdagen: 3, vrijdagen: 4, zaterdagen: 5, zondagen: 6}
    month: {januari: 1, februari: 2, maart: 3, april: 4, mei: 5, juni: 6, juli: 7, augustus: 8, september: 9, oktober: 10, november: 11, december: 12}
    unit: {(minuut|minuten): minutes, uur: hours, "dag[en]": days, (week|weken): weeks, "maand[en]": months, jaar: years}
    adverb: {dagelijks: days, wekelijks: weeks, maandelijks: months, jaarlijks: years}
  rules:
    face: ({hour} h {minute} [uur]|{hour} uur [{minute}]|{hour} u {minute}|{packed} uur)
    worded: (({minute} [minuten]|{quarter:minute}) over [{half}] {hour}|({minute:before} [minuten]|{quarter:before}) voor [{half}] {hour}|{half} {hour})
    time: (<face>|<worded>) [s {periods:period}|in de {period}]
    minutes: (minuut|minuten|minuutjes|min)
    span: (({amount:hours}|{whole:hours}) uur [[en] {count:minutes} <minutes>]|{fraction:minutes}|{count:minutes} <minutes> [[en] {count:seconds} seconden]|{count:seconds} seconde[n|s])
    far: ({count:days} dag[en]|{count:weeks} (week|weken)|{day:months} maand[en])
    nth: ({day} (e|de|ste)|{ordinal:day})
    date: ({day}|<nth>) {month} [{year}]
    named_day: ({weekday} [{period}]|{weekday}{period})
    day: ({ahead:days} [{period}]|[aanstaande|komende] <named_day>)
    each: (elk[e]|ieder[e]|om de)
  clock:
    - sentences: ["(om|rond) <time>"]
    - sentences: ["[om] middernacht"]
      slots: {hour: 24}
    # With no "uur", "om twee" may begin "om twee broden te kopen".
    - sentences: ["[op|voor|van|tot] <time>", "(om|op) {hour}"]
      slots: {weak: true}
  also:
    - sentences: ["en [om] <time>"]
  delay:
    - sentences: ["[voor] (over|na) [ongeveer] <span>"]
    - sentences: ["[voor] <span>"]
      slots: {weak: true}
  day:
    - sentences: ["[en] [op|vanaf] <day>", "[op] <date>", "op de <nth>", "s {periods:period}", "over <far>"]
    - sentences: ["{today:period}"]
      slots: {days: 0}
    - sentences: ["{tomorrow:period}"]
      slots: {days: 1}
    - sentences: ["volgende week {weekday}"]
      slots: {weeks: 1}
    - sentences: ["volgende {weekday}"]
      slots: {not_today: true}
    - sentences: ["(voor|van) (<day>|<date>)"]
      slots: {weak: true}
    - sentences: ["(voor|van) {today:period}"]
      slots: {weak: true, days: 0}
    - sentences: ["(voor|van) {tomorrow:period}"]
      slots: {weak: true, days: 1}
  repeat:
    - sentences: ["om de dag"]
      slots: {unit: days, every: 2}
    - sentences: ["om de week"]
      slots: {unit: weeks, every: 2}
    - sentences: ["[voor] <each> [{count:every}] {unit}", "{adverb:unit}"]
    - sentences: ["[voor] (elke|iedere) {period}"]
      slots: {unit: days}
    - sentences: ["[voor] (elke|iedere) <named_day>", "[en] [op] {plural:weekday}", "[van] {weekday} (tot en met|t m|tot) {weekday:until}"]
      slots: {unit: weeks}
    - sentences: ["(doordeweeks|door de week|[op] (werkdagen|weekdagen)|(elke|iedere) (werkdag|weekdag))"]
      slots: {unit: weeks, weekdays: [0, 1, 2, 3, 4]}
    - sentences: ["(in het weekend|in de weekenden|(elk|ieder) weekend)"]
      slots: {unit: weeks, weekdays: [5, 6]}
    - sentences: ["(elke|op de) <nth> van (de|elke) maand"]
      slots: {unit: months}
    - sentences: [elk half uur]
      slots: {unit: minutes, every: 30}
  courtesy:
    - sentences: [alsjeblieft, alstublieft, bedankt, even]

replies:
  set_reminder: "Herinnering gezet voor {when}"
  set_alarm: "Wekker gezet voor {when}"
  reminder: "Herinnering, {when}"
  alarm: "Wekker, {when}"
  undated: zonder tijd
  name_reminder: Herinnering
  name_alarm: Wekker
  ask_when: Voor wanneer?
  impossible: Dat tijdstip is voorbij of bestaat niet, dus ik heb niets gezet.
  too_often: Ik kan hooguit elke vijf minuten herhalen, dus ik heb niets gezet.
  full: De lijst is vol, dus ik heb niets gezet.
  too_long: Dat is te lang voor een herinnering, dus ik heb niets gezet.
  not_saved: Ik kon dat niet opslaan, dus er is niets veranderd. Kijk bij Reparaties in Home Assistant.
  cannot_announce: Op {names} kan ik niets omroepen.
  by_notification: Er is geen luidspreker gekozen, dus het wordt een melding.
  none_reminder: Ik heb geen herinneringen gevonden.
  none_alarm: Ik heb geen wekkers gevonden.
  none: Ik heb geen wekkers of herinneringen gevonden.
  more: En nog {count}.
  which: Er passen er meerdere, dus ik heb niets verwijderd. Noem de tijd of de tekst.
  cancelled: Verwijderd.
  cancelled_many: Alle {count} verwijderd.
  skipped: Deze ene keer overgeslagen.
  stopped: Gestopt.
  snoozed: Uitgesteld tot {time}.
  not_ringing: Er gaat niets af.
  late: Dit komt te laat. Het was voor {when}.
  unspoken: Dit kon ik niet omroepen. Het was voor {when}.
  unanswered: Niemand heeft hierop gereageerd. Het was voor {when}.
calendar:
  hour: "{hour} uur"
  minute: "{hour} uur {minute}"
  today: vandaag om {time}
  tomorrow: morgen om {time}
  yesterday: gisteren om {time}
  weekday: "{weekday} om {time}"
  date: "{day} {month}{year} om {time}"
  repeating: "{repeat}, vanaf {when}"
  and: en
  weekdays: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag]
  months: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
  on_days: elke {days}
  on_days_every: "{repeat} op {days}"
  on_weekdays: elke werkdag
  on_weekends: elk weekend
  every:
    minutes: [elke minuut, "elke {count} minuten"]
    hours: [elk uur, "elke {count} uur"]
    days: [elke dag, "elke {count} dagen"]
    weeks: [elke week, "elke {count} weken"]
    months: [elke maand, "elke {count} maanden"]
    years: [elk jaar, "elke {count} jaar"]
