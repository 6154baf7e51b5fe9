# Spanish. en.yaml explains the keys.
keywords: [recu, record, avís, avis, alarma, despi, despert, pospon, pospón, aplaza]
binding: el la los las un mi mis para de del antes después desde hasta y o es son cada último
question: (\w+\W+)?(qué|qui[eé]n(es)?|cu[aá]l(es)?|cuándo|dónde|cómo|cu[aá]nt[oa]s?|por qué|lo que|si)\b
task: (no )?\w*(ar|er|ir)(me|te|se|nos)?(le|lo|la|les|los|las)?\b
unsure: "cada (\\d+|dos|tres|día|semana|mes|primer|último)|todos los (días|meses)|veces (al|por) (día|semana)|del mes|(minutos?|horas?|días?|semanas?) (antes|después)|(semana|mes|año) que viene|próxim[oa] (semana|mes|año)|excepto|salvo"
fillers: ok okay vale eh em ah bueno pues y también oye sí digamos venga
verb: recuerda(me|le|les|nos)?
next: próximo próxima siguiente

commands:
  rules:
    alarm: (alarma[s]|despertador[es])
    reminder: recordatorio[s]
    can: (puedes|podrías)
    remind: (recuérdame|recuérdanos|recordame|recuérdeme|<can> recordarme|me <can> recordar|me recuerdas)
    set: (pon[me]|crea|añade|agrega|programa|configura|quiero|necesito|<can> (poner[me]|crear|programar))
    remove: (cancela[r]|borra[r]|elimina[r]|quita[r]|anula[r]|olvida|<can> (cancelar|borrar|quitar))
    my: (mi[s]|el|la|los|las)
    until: hasta que (diga para|[lo] confirme|responda|conteste)
  stop:
    - sentences:
        - "[vale|ok] (para [ya]|stop|basta [ya]|silencio|cállate|detente|cancela[r])"
        - "[vale|ok|sí] (hecho|listo|entendido|ya está|[ya] estoy despiert(o|a)|ya (lo hice|las tomé|me las tomé))"
      slots: {shared: true}
    - sentences:
        - (para[r]|detén|detener|apaga[r]|silencia) [<my>] {kind}
  snooze:
    - sentences:
        - (pospón[lo|la]|posponer|pospone|aplaza[r|lo|la]) [[<my>] {kind}]
        - (<remind>|recuérdamelo|despiértame) (más tarde|otra vez|de nuevo|luego)
    - sentences: [recuérdamelo]
      slots: {timed: true}
    - sentences: [más]
      slots: {timed: true, shared: true}
  list:
    - sentences:
        - (qué|cuánt(os|as)) {kind} (tengo|tenemos|hay) [puest(os|as)|programad(os|as)]
        - (cuáles son|cuál es|a qué hora (es|suena)|cuándo (es|suena)) <my> [próxim(o|a)] {kind}
        - (lista|muestra|muéstrame|dime|lee|léeme) [tod(os|as)] <my> {kind}
        - (tengo|hay) [algún|alguna|un|una] {kind}
        - mis {kind}
  cancel:
    - sentences:
        - (salta|sáltate) [<my>] [próxim(o|a)] {kind} [(de|del|para) {message}]
      slots: {skip: true}
    - sentences:
        - <remove> tod(os|as) <my> {kind}
      slots: {everything: true}
    - sentences:
        - <remove> [<my>] {message} {kind}
        - <remove> [<my>] {kind} [(de|del|para) {message}]
    - sentences:
        - (apaga|desactiva) <my> {kind}
      slots: {timed: true}
    - sentences:
        - "[ya] no me recuerdes [más] {message}"
      slots: {kind: reminder}
  set:
    - sentences:
        - <remind> [de|que (tengo que|debo)] {message}
      slots: {kind: reminder, task: true}
    - sentences:
        - <set> un recordatorio [(para|de) {message}]
      slots: {kind: reminder}
    - sentences:
        - <remind> [que {message}]
        - avísame [(para|de|que|de que) {message}]
        - recordatorio [(para|de) {message}]
      slots: {kind: reminder, timed: true}
    - sentences:
        - (<remind>|<set> un recordatorio) {message}
      slots: {kind: reminder, loose: true}
    - sentences:
        - <remind> [que] {message} <until>
        - (sigue recordándome|<remind> sin parar) [que] {message} [<until>]
      slots: {kind: reminder, insist: true}
    - sentences:
        - (despiértame|despiértanos|despertame|<can> despertarme|me <can> despertar)
        - <set> (el|un|mi) despertador
      slots: {kind: alarm, waking: true}
    - sentences:
        - despertador
        - despiértame para {message}
      slots: {kind: alarm, waking: true, timed: true}
    - sentences:
        - <set> una alarma
      slots: {kind: alarm}
    - sentences:
        - "[<set> [mi|la]] alarma"
        - <set> una alarma para {message}
      slots: {kind: alarm, timed: true}

times:
  lists:
    meridiem: {(am|a m|de la madrugada): am, (pm|p m): pm, del mediodía: midday}
    period: {"mañana[s]": morning, "tarde[s]": afternoon, "noche[s]": night}
    named: {mediodía: 12}
    quarter: {cuarto: 15}
    past: {media: 30, cuarto: 15}
    one: {hora: 1}
    fraction: {media hora: 30, "[1] cuarto de hora": 15, 3 cuartos de hora: 45}
    ahead: {hoy: 0, mañana: 1, pasado mañana: 2}
    weekday: {lunes: 0, martes: 1, miércoles: 2, jueves: 3, viernes: 4, "sábado[s]": 5, "domingo[s]": 6}
    month: {enero: 1, febrero: 2, marzo: 3, abril: 4, mayo: 5, junio: 6, julio: 7, agosto: 8, septiembre: 9, octubre: 10, noviembre: 11, diciembre: 12}
    unit: {"minuto[s]": minutes, "hora[s]": hours, "día[s]": days, "semana[s]": weeks, "mes[es]": months, "año[s]": years}
    adverb: {(diariamente|a diario): days, semanalmente: weeks, mensualmente: months}
  rules:
    face: "{hour} [h {minute}|y ({minute}|{past:minute})|{tens:minute}|menos ({minute:before}|{quarter:before})|en punto] [horas|h]"
    time: (la|las) (<face>|{packed}) [{meridiem:period}|de la {period}]
    minutes: (minuto[s]|min)
    span: (({amount:hours} hora[s]|{one:hours}) [[y] {count:minutes} <minutes>|y {past:extra}]|{fraction:minutes}|{count:minutes} <minutes> [[y] {count:seconds} segundos]|{count:seconds} segundo[s])
    far: ({count:days} día[s]|{count:weeks} semana[s]|{day:months} mes[es])
    nth: ({day}|{ordinal:day})
    date: el [día] <nth> de {month} [de {year}]
    day: ({ahead:days}|[el|este] {weekday}) [(por|en) la {period}]
    each: (cada|todos los|todas las)
  clock:
    - sentences: ["(a|sobre|hacia) <time>"]
    - sentences: ["(a|al) {named:hour}"]
      slots: {period: pm}
    - sentences: ["a [la] medianoche"]
      slots: {hour: 24}
    - sentences: ["[para|de|hasta] <time>"]
      slots: {weak: true}
  also:
    - sentences: ["y a <time>"]
  delay:
    - sentences: ["[para] (en|dentro de) [unos] <span>"]
    - sentences: ["[por|durante|de] <span>"]
      slots: {weak: true}
  day:
    - sentences: ["[y|a partir de] <day>", "<date>", "el día <nth>", "(por|en) la {period}", "(en|dentro de) <far>"]
    - sentences: ["esta {period}"]
      slots: {days: 0}
    - sentences: ["[el] próximo {weekday}", "el {weekday} (que viene|próximo)"]
      slots: {not_today: true}
    - sentences: ["(para|de|del) <day>", "para <date>"]
      slots: {weak: true}
    - sentences: ["(para|de) esta {period}"]
      slots: {weak: true, days: 0}
  repeat:
    - sentences: ["[para] <each> [{count:every}] {unit}", "{adverb:unit}"]
    - sentences: ["[para] (<each>|por las) {period}"]
      slots: {unit: days}
    - sentences: ["[para|y] (<each>|los) {weekday} [por la {period}]", "de {weekday} a {weekday:until}"]
      slots: {unit: weeks}
    - sentences: ["(entre semana|[todos] los días (laborables|de [la] semana|hábiles))"]
      slots: {unit: weeks, weekdays: [0, 1, 2, 3, 4]}
    - sentences: ["(<each>|los) fin[es] de semana"]
      slots: {unit: weeks, weekdays: [5, 6]}
    - sentences: ["el [día] <nth> de cada mes"]
      slots: {unit: months}
    - sentences: [cada media hora]
      slots: {unit: minutes, every: 30}
  courtesy:
    - sentences: [por favor, gracias, oye]

replies:
  set_reminder: "Recordatorio puesto para {when}"
  set_alarm: "Alarma puesta para {when}"
  reminder: "Recordatorio, {when}"
  alarm: "Alarma, {when}"
  undated: sin hora
  name_reminder: Recordatorio
  name_alarm: Alarma
  ask_when: ¿Para cuándo?
  impossible: Ese momento ya pasó o no existe, así que no he puesto nada.
  too_often: Como mucho puedo repetir cada cinco minutos, así que no he puesto nada.
  full: La lista está llena, así que no he puesto nada.
  too_long: Es demasiado largo para un recordatorio, así que no he puesto nada.
  not_saved: No he podido guardarlo, así que no ha cambiado nada. Mira las reparaciones en Home Assistant.
  cannot_announce: No puedo dar avisos en {names}.
  by_notification: No hay ningún altavoz elegido, así que llegará como notificación.
  none_reminder: No he encontrado recordatorios.
  none_alarm: No he encontrado alarmas.
  none: No he encontrado alarmas ni recordatorios.
  more: Y {count} más.
  which: Coinciden varios, así que no he cancelado nada. Dime la hora o el texto.
  cancelled: Cancelado.
  cancelled_many: He cancelado {count}.
  skipped: Cancelado solo esta vez.
  stopped: Detenido.
  snoozed: Pospuesto hasta {time}.
  not_ringing: No está sonando nada.
  late: Esto llega con retraso. Era para {when}.
  unspoken: No he podido decirlo en voz alta. Era para {when}.
  unanswered: Nadie ha respondido. Era para {when}.
calendar:
  hour: las {hour}
  minute: las {hour} y {minute}
  one_o_clock: {"^las 1\\b": la una}
  today: hoy a {time}
  tomorrow: mañana a {time}
  yesterday: ayer a {time}
  weekday: el {weekday} a {time}
  date: el {day} de {month}{year} a {time}
  repeating: "{repeat}, empezando {when}"
  and: "y"
  weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  on_days: cada {days}
  on_days_every: "{repeat} el {days}"
  on_weekdays: los días laborables
  on_weekends: los fines de semana
  every:
    minutes: [cada minuto, "cada {count} minutos"]
    hours: [cada hora, "cada {count} horas"]
    days: [todos los días, "cada {count} días"]
    weeks: [cada semana, "cada {count} semanas"]
    months: [cada mes, "cada {count} meses"]
    years: [cada año, "cada {count} años"]
