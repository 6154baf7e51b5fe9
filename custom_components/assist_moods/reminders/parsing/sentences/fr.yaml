# French. en.yaml explains the keys.
keywords: [rappel, veil, alarm, penser, snooze, reporte, oublier]
binding: le la les l un une mon ma mes notre pour de du des d avant après depuis jusqu et ou est sont chaque dernier
question: (\w+\W+)(qui|quoi|quand|où|pourquoi|comment|combien|quel(le)?s?|ce qu[ei]?|si)\b
task: (?!)
unsure: "(tous|toutes) les (\\d+|deux|trois|jours|matins|soirs|semaines|mois|heures|premiers|derniers)|fois par (jour|semaine)|du mois|sur deux|(minutes?|heures?|jours?|semaines?) (avant|après)|(semaine|mois|année) prochaine?|sauf"
fillers: ok okay euh hum ah oh bon alors et puis aussi oui ben disons
verb: rappell?ez?
next: prochain prochaine

commands:
  rules:
    alarm: (alarme[s]|réveil[s])
    reminder: rappel[s]
    me: (moi|nous)
    can: (peux-tu|pourrais-tu|tu peux|pouvez-vous|est-ce que tu peux)
    remind: ((rappelle[s]|rappel|rappelez|rappeler)-<me>|<can> (me|nous) rappeler)
    think: ((fais|faites)-<me>|<can> me faire) penser
    set: (mets|met|mettez|règle|programme|crée|ajoute|<can> (mettre|régler|programmer|créer|ajouter)) [moi]
    remove: (annule[r|z]|supprime[r|z]|efface[r|z]|enlève|oublie|<can> (annuler|supprimer))
    my: (mon|ma|mes|le|la|les|l|notre|nos)
    until: jusqu'à ce que je (dise stop|confirme|réponde)
  stop:
    - sentences:
        - "[ok] (stop|arrête[z]|ça suffit|silence|tais-toi|assez|annule)"
        - "[ok|oui] (c'est (fait|bon|noté)|fait|compris|je suis (debout|réveillé[e]|levé[e])|je les ai pris)"
      slots: {shared: true}
    - sentences:
        - (arrête[r|z]|stop[pe]|coupe[z]|éteins|éteignez) [<my>] {kind}
  snooze:
    - sentences:
        - (snooze|reporte[r|z]) [<my> {kind}]
        - répète <my> {kind}
        - (<remind>|rappelle-le-moi|réveille-<me>) [ça] (plus tard|encore|à nouveau|de nouveau)
    - sentences: [encore]
      slots: {timed: true, shared: true}
  list:
    - sentences:
        - (quel[s|le|les] (sont|est)|à quelle heure (est|sonne)|quand (est|sonne)) <my> [prochain[e|s|es]] {kind}
        - (liste|montre|donne|dis|lis|affiche) [moi] [tous|toutes] <my> {kind}
        - (ai-je|est-ce que j'ai|y a-t-il|j'ai) (des|un|une) {kind}
        - (combien (de|d)|quel[s|les]) {kind} (ai-je|j'ai|y a-t-il)
        - mes {kind}
  cancel:
    - sentences:
        - saute [<my>] [prochain[e]] {kind} [[de|d|des|du|pour] {message}]
      slots: {skip: true}
    - sentences:
        - <remove> (tous|toutes) <my> {kind}
      slots: {everything: true}
    - sentences:
        - <remove> [<my>] {message} {kind}
        - <remove> [<my>] {kind} [[de|d|des|du|pour] {message}]
    - sentences:
        - (arrête|coupe|éteins|désactive) <my> {kind}
      slots: {timed: true}
    - sentences:
        - ne me rappelle plus [de|d] {message}
      slots: {kind: reminder}
  set:
    - sentences:
        - <remind> (de|d) {message}
        - <think> à {message}
        - <set> un rappel [(pour|de|d) {message}]
        - ne me laisse pas oublier (de|d) {message}
      slots: {kind: reminder}
    - sentences:
        - <remind> [(que|qu) {message}]
        - rappel [(pour|de) {message}]
      slots: {kind: reminder, timed: true}
    - sentences:
        - (<remind>|<set> un rappel) {message}
      slots: {kind: reminder, loose: true}
    - sentences:
        - <remind> (de|d) {message} <until>
        - <remind> (sans arrêt|avec insistance) (de|d) {message}
      slots: {kind: reminder, insist: true}
    - sentences:
        - (réveille[s|z|r]|réveil)-<me>
        - <can> (me|nous) réveiller
        - <set> (un|le|mon) réveil
      slots: {kind: alarm, waking: true}
    - sentences:
        - réveil
        - (réveille-<me>|<set> (un|le|mon) réveil) pour {message}
      slots: {kind: alarm, waking: true, timed: true}
    - sentences:
        - <set> une alarme
      slots: {kind: alarm}
    - sentences:
        - "[<set> (mon|l)] alarme"
        - <set> une alarme pour {message}
      slots: {kind: alarm, timed: true}

times:
  lists:
    period: {"matin[s]": morning, "midi[s]": midday, après-midi: afternoon, "soir[s]": evening, "nuit[s]": night}
    named: {midi: 12}
    midnight: {minuit: 24}
    quarter: {"[le|1] quart": 15}
    past: {"[et] demi[e]": 30, "[et] quart": 15}
    fraction: {"[1] demi-heure": 30, "[1] quart d'heure": 15, 3 quarts d'heure: 45}
    ahead: {aujourd'hui: 0, demain: 1, après-demain: 2}
    weekday: {lundi: 0, mardi: 1, mercredi: 2, jeudi: 3, vendredi: 4, samedi: 5, dimanche: 6}
    plural: {lundis: 0, mardis: 1, mercredis: 2, jeudis: 3, vendredis: 4, samedis: 5, dimanches: 6}
    month: {janvier: 1, février: 2, mars: 3, avril: 4, mai: 5, juin: 6, juillet: 7, août: 8, septembre: 9, octobre: 10, novembre: 11, décembre: 12}
    unit: {"minute[s]": minutes, "(heure[s]|h)": hours, "jour[s]": days, "semaine[s]": weeks, mois: months, "(an[s]|année[s])": years}
    adverb: {quotidiennement: days}
  rules:
    hours: (h|heure[s])
    offset: ({minute}|{past:minute}|moins ({minute:before}|{quarter:before}))
    time: "{hour} <hours> [<offset>] [(du|de l|de la) {period}]"
    minutes: (minute[s]|min)
    span: ({amount:hours} <hours> [[et] {count:minutes} [<minutes>]|{past:extra}]|{fraction:minutes}|{count:minutes} <minutes> [[et] {count:seconds} secondes]|{count:seconds} seconde[s])
    far: ({count:days} jour[s]|{count:weeks} semaine[s]|{day:months} mois)
    nth: ({day} [er]|{ordinal:day})
    date: <nth> {month} [{year}]
    day: ({ahead:days}|[ce] {weekday}) [{period}]
    each: (chaque|tous les|toutes les)
  clock:
    - sentences: ["(à|vers) <time> [pile]"]
    - sentences: ["(à|vers) {named:hour} [<offset>]"]
      slots: {period: pm}
    - sentences: ["(à|vers) {midnight:hour} [<offset>]"]
    - sentences: ["[pour|de|sur|jusqu'à] <time>", "[pour|de] {midnight:hour}"]
      slots: {weak: true}
    - sentences: ["[pour|de] {named:hour} [<offset>]"]
      slots: {weak: true, period: pm}
  also:
    - sentences: ["et [à] <time>"]
  delay:
    - sentences: ["(dans|d'ici) [environ] <span>"]
    - sentences: ["[de|pour|pendant] <span>"]
      slots: {weak: true}
  day:
    - sentences: ["[et] [le|à partir de] <day>", "[{weekday}] le <date>", "le {period}", "dans <far>"]
    - sentences: ["(ce|cet|cette) {period}"]
      slots: {days: 0}
    - sentences: ["{weekday} prochain"]
      slots: {not_today: true}
    - sentences: ["(pour|de|d) <day>", "(pour le|du) <date>", "le <nth>"]
      slots: {weak: true}
    - sentences: ["(pour|de) (ce|cet|cette) {period}"]
      slots: {weak: true, days: 0}
  repeat:
    - sentences: ["[pour] <each> [{count:every}] {unit}", "{adverb:unit}"]
    - sentences: ["[pour] <each> {period}"]
      slots: {unit: days}
    - sentences: ["1 jour sur {count:every}"]
      slots: {unit: days}
    - sentences: ["[pour] <each> ({weekday}|{plural:weekday}) [{period}]", "[et] [les] {plural:weekday}", "du {weekday} au {weekday:until}"]
      slots: {unit: weeks}
    - sentences: ["(en semaine|[tous] les jours (de [la] semaine|ouvrés|ouvrables)|chaque jour de [la] semaine)"]
      slots: {unit: weeks, weekdays: [0, 1, 2, 3, 4]}
    - sentences: ["(le|les|<each>) (week-end[s]|weekend[s])"]
      slots: {unit: weeks, weekdays: [5, 6]}
    - sentences: ["le <nth> de chaque mois", "tous les <nth> du mois"]
      slots: {unit: months}
    - sentences: [toutes les demi-heures]
      slots: {unit: minutes, every: 30}
  courtesy:
    - sentences: [s'il (te|vous) plaît, stp, merci]

replies:
  set_reminder: "Rappel programmé pour {when}"
  set_alarm: "Alarme programmée pour {when}"
  reminder: "Rappel, {when}"
  alarm: "Alarme, {when}"
  undated: sans heure
  name_reminder: Rappel
  name_alarm: Alarme
  ask_when: Pour quand ?
  impossible: Ce moment est passé ou n'existe pas, donc je n'ai rien programmé.
  too_often: Je peux répéter toutes les cinq minutes au plus, donc je n'ai rien programmé.
  full: La liste est pleine, donc je n'ai rien programmé.
  too_long: C'est trop long pour un rappel, donc je n'ai rien programmé.
  not_saved: Je n'ai pas pu l'enregistrer, donc rien n'a changé. Regarde les corrections dans Home Assistant.
  cannot_announce: Je ne peux pas faire d'annonce sur {names}.
  by_notification: Aucune enceinte n'est choisie, ce sera donc une notification.
  none_reminder: Je n'ai trouvé aucun rappel.
  none_alarm: Je n'ai trouvé aucune alarme.
  none: Je n'ai trouvé ni alarme ni rappel.
  more: Et {count} de plus.
  which: Plusieurs correspondent, donc je n'ai rien annulé. Précise l'heure ou le texte.
  cancelled: C'est annulé.
  cancelled_many: Les {count} sont annulés.
  skipped: Annulé pour cette fois.
  stopped: C'est arrêté.
  snoozed: Reporté à {time}.
  not_ringing: Rien ne sonne.
  late: Ceci arrive en retard. C'était prévu {when}.
  unspoken: Je n'ai pas pu l'annoncer. C'était prévu {when}.
  unanswered: Personne n'a répondu. C'était prévu {when}.
calendar:
  hour: "{hour} heures"
  minute: "{hour} heures {minute}"
  one_o_clock: {"^1 heures": une heure, "^0 heures": minuit}
  today: aujourd'hui à {time}
  tomorrow: demain à {time}
  yesterday: hier à {time}
  weekday: "{weekday} à {time}"
  date: le {day} {month}{year} à {time}
  repeating: "{repeat}, en commençant {when}"
  and: et
  weekdays: [lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche]
  months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
  on_days: chaque {days}
  on_days_every: "{repeat} le {days}"
  on_weekdays: chaque jour de la semaine
  on_weekends: chaque week-end
  every:
    minutes: [chaque minute, "toutes les {count} minutes"]
    hours: [toutes les heures, "toutes les {count} heures"]
    days: [tous les jours, "tous les {count} jours"]
    weeks: [toutes les semaines, "toutes les {count} semaines"]
    months: [tous les mois, "tous les {count} mois"]
    years: [tous les ans, "tous les {count} ans"]
