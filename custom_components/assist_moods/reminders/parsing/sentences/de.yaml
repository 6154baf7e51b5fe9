# German. en.yaml explains the keys.
keywords: [erinner, weck, alarm, schlummer, snooze, vergessen]
binding: der die das den dem des ein eine einen einer einem mein meine meinen meiner für von vom bis vor nach seit und oder ist sind zum zur letzten jeden
question: (\w+\W+)(wer|wen|wem|was|wann|wo|warum|wieso|wie|welche[nrsm]?|ob|nochmal)\b
task: (.* )?(zu \w+n|\w+zu\w+n)$
unsure: "jede[nrs]? (zweite[n]?|dritte[n]?|erste[n]?|letzte[n]?|tag|woche|monat|morgen|abend)|alle \\d+|\\w+mal (am tag|täglich|pro)|(im|des) monats?|(minuten?|stunden?|tage?|wochen?) (vor|nach|vorher)|nächste[ns]? (woche|monat|jahr|wochenende)|außer"
fillers: ok okay äh ähm hm ach also und dann ja na gut so sagen wir
verb: erinnere?
next: nächste nächsten nächster

commands:
  rules:
    alarm: (wecker|alarm[e]|weckruf[e])
    reminder: erinnerung[en]
    me: (mich|uns)
    can: (kannst|könntest|würdest) du
    remind: erinner[e|n sie] <me> [mal]
    set: (stell[e]|setz[e]|erstell[e]|mach[e]|ich brauche|ich möchte) [mir|uns]
    remove: (lösch[e]|entfern[e]|streich[e]|vergiss)
    removing: (löschen|entfernen|abbrechen|streichen)
    my: (mein[e|en]|die|den|der|das|unser[e|en])
    about: (daran [dass]|dran [dass]|dass|an|ans)
    until: bis ich (stopp sage|bestätige|antworte)
  stop:
    - sentences:
        - "[ok|okay] (stop[p]|aus|ruhe|genug|hör auf|aufhören|abbrechen|schluss)"
        - "[ok|okay|ja] (erledigt|fertig|verstanden|[ich] bin [schon] (wach|auf)|hab[e] ich [gemacht|genommen])"
      slots: {shared: true}
    - sentences:
        - (stop[p|pe]|beende) [<my>] {kind}
        - "[mach[e]|schalt[e]|stell[e]] [<my>] {kind} (aus|ab)"
        - "[<my>] {kind} (stop[p]|stoppen|ausschalten|ausmachen|beenden)"
  snooze:
    - sentences:
        - "[{kind}] (schlummern|snooze)"
        - (schlummer[e|modus]|lass mich [noch] schlummern)
        - (<remind>|weck[e] <me>) (später [nochmal]|nochmal|noch [ein]mal|erneut|wieder) [daran|dran]
    - sentences: [noch]
      slots: {timed: true, shared: true}
  list:
    - sentences:
        - (welche|was für|wie viele) {kind} (hab[e] ich|haben wir|gibt es|sind [gestellt|aktiv]) [gestellt]
        - (zeig[e]|nenn[e]|sag[e]|lies|liste) [mir] [alle] [<my>] {kind} [vor|auf|an]
        - (was sind|wann ist|wann klingelt|wann geht) <my> [nächste[r]] {kind}
        - (hab[e] ich|ist|sind|gibt es) [ein[e|en]] {kind} [gestellt]
        - meine {kind}
  cancel:
    - sentences:
        - überspring[e] [<my>] [{message}] {kind}
        - "[<can>] [<my>] {kind} überspringen"
      slots: {skip: true}
    - sentences:
        - <remove> alle [meine] {kind}
        - alle [meine] {kind} <removing>
      slots: {everything: true}
    - sentences:
        - <remove> [<my>] [{message}] {kind}
        - <remove> [<my>] {kind} (an|ans|für|zum|zur) {message}
        - "[<can>] [<my>] {kind} [(an|ans|für) {message}] <removing>"
    - sentences:
        - (mach[e]|schalt[e]|stell[e]) [<my>] {kind} (aus|ab)
      slots: {timed: true}
    - sentences:
        - <remind> nicht mehr <about> {message}
      slots: {kind: reminder}
  set:
    - sentences:
        - <remind> [daran|dran] {message}
        - <can> <me> (daran|dran) erinnern {message}
        - <can> <me> erinnern {message}
        - lass <me> nicht vergessen {message}
      slots: {kind: reminder, task: true}
    - sentences:
        - <set> eine erinnerung [ein] [(an|für|dass) {message}]
        - neue erinnerung
      slots: {kind: reminder}
    - sentences:
        - <remind> [daran|dran|<about> {message}]
        - <can> <me> [an {message}] erinnern
        - <can> <me> (daran|dran) erinnern dass {message}
        - erinnerung [(an|für) {message}]
      slots: {kind: reminder, timed: true}
    - sentences:
        - (<remind>|<set> eine erinnerung) {message}
      slots: {kind: reminder, loose: true}
    - sentences:
        - <remind> [so lange] <about> {message} <until>
        - <remind> (immer wieder|hartnäckig) <about> {message} [<until>]
      slots: {kind: reminder, insist: true}
    - sentences:
        - weck[e|en sie] <me> [auf]
        - <can> <me> (wecken|aufwecken)
        - <set> [einen|den|meinen] wecker [ein]
        - "[<can> [mir]] [einen|den|meinen] wecker stellen"
      slots: {kind: alarm, waking: true}
    - sentences:
        - (wecker|weckruf)
        - <set> [einen|den|meinen] wecker (für|zum|zur) {message}
      slots: {kind: alarm, waking: true, timed: true}
    - sentences:
        - "[<set> [einen]] alarm [ein]"
      slots: {kind: alarm, timed: true}

times:
  lists:
    period: {(früh|morgen|vormittag): morning, mittag: midday, nachmittag: afternoon, abend: evening, nacht: night}
    periods: {(morgens|früh|vormittags|in der früh): morning, mittags: midday, nachmittags: afternoon, abends: evening, (nachts|in der nacht): night}
    quarter: {viertel: 15}
    half: {halb: 30}
    three_quarters: {(dreiviertel|3 viertel): 15}
    whole: {(anderthalb|eineinhalb): 1.5, zweieinhalb: 2.5}
    one: {einem: 1}
    fraction: {"[1] halbe[n] stunde": 30, "[1] (viertelstunde|viertel stunde)": 15, "[1] dreiviertelstunde": 45}
    ahead: {heute: 0, morgen: 1, übermorgen: 2}
    weekday: {montag: 0, dienstag: 1, mittwoch: 2, donnerstag: 3, freitag: 4, (samstag|sonnabend): 5, sonntag: 6}
    plural: {montags: 0, dienstags: 1, mittwochs: 2, donnerstags: 3, freitags: 4, (samstags|sonnabends): 5, sonntags: 6}
    month: {(januar|jänner): 1, februar: 2, märz: 3, april: 4, mai: 5, juni: 6, juli: 7, august: 8, september: 9, oktober: 10, november: 11, dezember: 12}
    unit: {"minute[n]": minutes, "stunde[n]": hours, "tag[e]": days, "woche[n]": weeks, "monat[e]": months, "jahr[e]": years}
    adverb: {stündlich: hours, täglich: days, wöchentlich: weeks, monatlich: months, jährlich: years}
    other: {"zweite[n|s]": 2}
  rules:
    face: ({hour} h {minute} [uhr]|{hour} uhr [{minute}]|{packed} uhr)
    worded: (({minute} [minuten]|{quarter:minute}) nach [{half}] {hour}|({minute:before} [minuten]|{quarter:before}) vor [{half}] {hour}|{half} {hour}|{three_quarters:before} {hour}) [uhr]
    time: (<face>|<worded>|{hour} [{tens:minute}])
    suffix: ({periods:period}|am {period})
    minutes: (minute[n]|min)
    span: (({amount:hours}|{whole:hours}) stunde[n] [[und] {count:minutes} <minutes>]|{fraction:minutes}|{count:minutes} <minutes> [[und] {count:seconds} sekunden]|{count:seconds} sekunde[n])
    far: (({count:days}|{one:days}) tag[en]|{count:weeks} woche[n]|({day:months}|{one:months}) monat[en])
    nth: ({day}|{ordinal:day})
    date: (<nth> {month} [{year}]|{day} h {month_number:month} [{year}])
    named_day: ({weekday} [{period}]|{weekday}{period})
    day: ({ahead:days} [{period}]|[diesen|kommenden] <named_day>)
    each: (jede[n|r|s]|alle)
  clock:
    - sentences: ["(um|gegen) <time> [<suffix>]", "<face> [<suffix>]"]
    - sentences: ["[um|auf] mitternacht"]
      slots: {hour: 24}
    - sentences: ["[auf|für|bis] <time> [<suffix>]"]
      slots: {weak: true}
  also:
    - sentences: ["und um <time> [<suffix>]", "und <face> [<suffix>]"]
  delay:
    - sentences: ["[für] in [etwa|ungefähr] <span>"]
    - sentences: ["[für|auf|um] <span>"]
      slots: {weak: true}
  day:
    - sentences: ["[und] [am|ab] <day>", "(am|ab) (<date>|{ordinal:day})", "am {day} {month_number:month} [{year}]", "am {period}", "{periods:period}", "in <far>"]
    - sentences: ["[am] nächsten <named_day>"]
      slots: {not_today: true}
    - sentences: ["nächste woche [am] {weekday}"]
      slots: {weeks: 1}
    - sentences: ["(für|von) <day>", "für den <date>"]
      slots: {weak: true}
  repeat:
    - sentences: ["[für] <each> [{count:every}|{other:every}] {unit}", "{adverb:unit}"]
    - sentences: ["[für] <each> {period}"]
      slots: {unit: days}
    - sentences: ["[für] <each> [{other:every}] <named_day>", "[und|immer] {plural:weekday}", "[von] ({weekday}|{plural:weekday}) bis ({weekday:until}|{plural:until})"]
      slots: {unit: weeks}
    - sentences: ["(werktags|wochentags|unter der woche|an (werktagen|wochentagen)|jeden (werktag|wochentag))"]
      slots: {unit: weeks, weekdays: [0, 1, 2, 3, 4]}
    - sentences: ["(an [den] wochenenden|jedes wochenende|immer am wochenende|wochenends)"]
      slots: {unit: weeks, weekdays: [5, 6]}
    - sentences: ["(jeden|am) <nth> (im monat|des monats|jedes monats)", "jeden monat am <nth>"]
      slots: {unit: months}
    - sentences: [jede halbe stunde]
      slots: {unit: minutes, every: 30}
  courtesy:
    - sentences: [bitte, danke]

replies:
  set_reminder: "Erinnerung gestellt für {when}"
  set_alarm: "Wecker gestellt für {when}"
  reminder: "Erinnerung, {when}"
  alarm: "Wecker, {when}"
  undated: ohne Uhrzeit
  name_reminder: Erinnerung
  name_alarm: Wecker
  ask_when: Für wann?
  impossible: Diese Zeit ist vorbei oder es gibt sie nicht. Ich habe nichts gestellt.
  too_often: Ich kann höchstens alle fünf Minuten wiederholen. Ich habe nichts gestellt.
  full: Die Liste ist voll. Ich habe nichts gestellt.
  too_long: Das ist zu lang für eine Erinnerung. Ich habe nichts gestellt.
  not_saved: Ich konnte das nicht speichern, deshalb hat sich nichts geändert. Bitte sieh in Home Assistant unter Reparaturen nach.
  cannot_announce: Auf {names} kann ich keine Durchsagen machen.
  by_notification: Dafür ist kein Lautsprecher gewählt, also kommt eine Benachrichtigung.
  none_reminder: Ich habe keine Erinnerung gefunden.
  none_alarm: Ich habe keinen Wecker gefunden.
  none: Ich habe weder Wecker noch Erinnerungen gefunden.
  more: Und {count} weitere.
  which: Mehrere passen, deshalb habe ich nichts gelöscht. Nenne die Uhrzeit oder den Text.
  cancelled: Gelöscht.
  cancelled_many: Alle {count} gelöscht.
  skipped: Dieses eine Mal übersprungen.
  stopped: Gestoppt.
  snoozed: Verschoben auf {time}.
  not_ringing: Gerade klingelt nichts.
  late: Das kommt verspätet. Es war {when} fällig.
  unspoken: Das konnte ich nicht ansagen. Es war {when} fällig.
  unanswered: Darauf hat niemand geantwortet. Es war {when} fällig.
calendar:
  hour: "{hour} Uhr"
  minute: "{hour} Uhr {minute}"
  today: heute um {time}
  tomorrow: morgen um {time}
  yesterday: gestern um {time}
  weekday: "{weekday} um {time}"
  date: "{day}. {month}{year} um {time}"
  repeating: "{repeat}, ab {when}"
  and: und
  weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  on_days: jeden {days}
  on_days_every: "{repeat} am {days}"
  on_weekdays: jeden Wochentag
  on_weekends: jedes Wochenende
  every:
    minutes: [jede Minute, "alle {count} Minuten"]
    hours: [jede Stunde, "alle {count} Stunden"]
    days: [jeden Tag, "alle {count} Tage"]
    weeks: [jede Woche, "alle {count} Wochen"]
    months: [jeden Monat, "alle {count} Monate"]
    years: [jedes Jahr, "alle {count} Jahre"]
