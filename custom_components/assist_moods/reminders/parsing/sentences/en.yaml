# English. The other languages' files have the same keys, which are explained here.
# Case, accents, apostrophes and hyphens make no difference to a match.

# A sentence with none of these is handed on at once.
keywords: [remind, alarm, wake, snooze, nag me, forget]
# Words that tie what follows to the message: "my daily pills", "the party is on Friday".
binding: the a an my our your his her their for of about until till before after since from and or is are was to every each last next
# What makes a message a question ("remind me who won"), matched with its accents from the word before.
question: (\w+\W+)(who|whose|what|when|where|why|how|which|whether|if|again)\b
# A message that matches is something to do, even with no "to" before it. English has no such form.
task: (?!)
# A message with one of these holds a schedule that is not understood here.
unsure: "(every|each) (other|\\d+|second|third|few|first|last|single|day|night|morning|evening|week|month|year|hour)|(twice|times) (a|per) (day|week)|of (the|each|every) month|(minutes?|hours?|days?|weeks?) (before|after|prior)|(next|this) (week|weekend|month|year)$|(^|morning |noon )and (evening|night)s?|and (evening|night)s?$|^(starting|except|until)|(except|until) (on )?\\w+days?"
# Words that may open a sentence and mean nothing.
fillers: ok okay um uh er hm hmm oh ah well so and also then now right alright actually yes yeah let s say make it maybe
# With this word and a delay, even a sentence that is not understood becomes a reminder.
verb: remind
# As in "my next alarm".
next: next upcoming

# Sentences, with their time phrases taken out. Their slots:
#   timed       only with a time            loose       only with a time to the minute
#   waking      a bare hour is the morning  insist      repeats until acknowledged
#   everything  all that match              shared      may be meant for something else
#   skip        only the next time of one that repeats
#   task        only if the message matches `task`
commands:
  rules:
    alarm: (alarm[s]|alarm clock|wake-up (call[s]|alarm[s]))
    reminder: reminder[s]
    ask: "[(can|could|would|will) you|I (want|need|would like) you to|I'd like you to] [just]"
    me: (me|us)
    set: (set [up] [me]|create|add|make|schedule|put|give me|I (need|want|would like)|I'd like|new)
    remove: (cancel|delete|remove|clear|forget|get rid of)
    my: (my|the|our|that|this)
    about: (to|about|of|that|for)
    which: (next [scheduled]|upcoming|active|scheduled|set)
    standing: "[currently] [set|scheduled|on|upcoming] [for me] [right now]"
    until: until I (say stop|stop you|confirm|answer|do it)
  stop:
    - sentences:
        - "[ok|okay] (stop [it|that|stop|now|ringing]|[turn (it|that)|(shut|switch) it] off|enough|that's enough|dismiss|quiet|be quiet|shut up|cancel)"
        - "[ok|okay|yes] (done|got it|I'm (up|awake|done)|I am (up|awake|done)|I (did|took) (it|them)|I've (done|taken) (it|them))"
        - (I took|I've taken) my (meds|pills|tablets|medicine|medication)
        - (ok|okay|alright|all right)
      slots: {shared: true}
    - sentences:
        - <ask> (stop|dismiss|silence|turn off|switch off|shut off) [<my>] {kind}
        - <ask> (turn|switch|shut) [<my>] {kind} off [for me]
        - "{kind} (off|stop)"
  snooze:
    - sentences:
        - <ask> snooze [it|that|[<my>] {kind}]
        - <ask> (remind|wake) <me> [up] (again|later)
        - <ask> remind <me> (about|of) (it|that|this) [again]
    - sentences: ["[just] give me", just]
      slots: {timed: true, shared: true}
  list:
    - sentences:
        - "[tell me] (what|which|how many) {kind} (do (I|we|you) have|have I [got]|have been|did I set|are [there]|is) [<standing>]"
        - (what|when|what time[s]|what days) (is|are|s|do|does) [<my>] [<which>] {kind} [set|go off] [for|to]
        - <ask> (list|show [me]|tell me [about]|read [me|out]|check) [all] [of] [<my>] [<which>] {kind} [I have [set]|I've set|that are set]
        - (do I have|do we have|have I (got|set)|are there|is there|did I set) [any|a|an|my] {kind} [<standing>]
        - is my {kind} set
        - (my|next) {kind}
    - sentences:
        - (what are|list|show [me]|tell me) [all] [<my>] (alarms and reminders|reminders and alarms)
  cancel:
    - sentences:
        - <ask> skip [<my>] [{message}] {kind}
        - <ask> skip [<my>] {kind} <about> {message}
      slots: {skip: true}
    - sentences:
        - <ask> <remove> (all [of] [<my>]|every) [{message}] {kind} [set]
        - <ask> (turn off|switch off|disable) all [of] my {kind} [set]
      slots: {everything: true}
    - sentences:
        - <ask> <remove> all [of] [<my>] (alarms and reminders|reminders and alarms)
      slots: {everything: true}
    - sentences:
        - <ask> <remove> [<my>] {kind} [set|I set]
        - <ask> <remove> [<my>] {message} {kind}
        - <ask> <remove> [<my>] {kind} <about> {message}
    - sentences:
        - <ask> (stop|turn off|switch off|disable) [<my>] {kind} [set]
      slots: {timed: true}
    - sentences: ["(don't|do not) wake <me> [up]"]
      slots: {kind: alarm, timed: true}
    - sentences:
        - (stop reminding|don't remind|do not remind) <me> <about> {message}
      slots: {kind: reminder}
  set:
    - sentences:
        - <ask> remind <me> to {message}
        - <ask> <set> [a] [new] reminder [[for me] <about> {message}]
        - (don't|do not) let <me> forget (to|about) {message}
      slots: {kind: reminder}
    - sentences:
        - <ask> remind <me> [<about> {message}]
        - "[a] reminder <about> {message}"
      slots: {kind: reminder, timed: true}
    - sentences:
        - <ask> (remind <me>|<set> [a] reminder) {message}
      slots: {kind: reminder, loose: true}
    - sentences:
        - <ask> (keep reminding|nag) <me> <about> {message} [<until>]
        - <ask> remind <me> <about> {message} <until>
      slots: {kind: reminder, insist: true}
    - sentences:
        - <ask> wake <me> [up]
      slots: {kind: alarm, waking: true}
    - sentences:
        - <ask> wake <me> [up] (to|for) {message}
        - I (want|need|have) to wake up
        - <ask> <set> [a|my|the] wake-up (call|alarm)
        - <ask> <set> [an|my|the] alarm to wake <me> [up]
      slots: {kind: alarm, waking: true, timed: true}
    - sentences:
        - <ask> <set> (an|a new) alarm [for me]
      slots: {kind: alarm}
    - sentences:
        - "[<ask> <set> [a|an|[a] new|my|the]] alarm [clock] [set] [for me] [to (go off|ring)]"
        - <ask> <set> (an|a new) alarm (to [remind <me> <about>]|for|called|named) {message}
      slots: {kind: alarm, timed: true}

# Time phrases. Numbers are digits by the time these see them, and "7:30" is "7 h 30".
times:
  lists:
    meridiem: {(am|a m): am, (pm|p m): pm}
    period: {morning: morning, afternoon: afternoon, evening: evening, night: night}
    periods: {mornings: morning, afternoons: afternoon, evenings: evening, nights: night}
    named: {(noon|midday|12 noon): 12}
    quarter: {"[a] quarter": 15}
    half: {half: 30}
    one: {(a|an): 1, "a couple [of]": 2}
    fraction: {(half an|a half|half a|half): 30, "[a] quarter [of an]": 15, 3 quarters of an: 45}
    ahead: {today: 0, tomorrow: 1, "[the] day after tomorrow": 2}
    weekday: {monday: 0, tuesday: 1, wednesday: 2, thursday: 3, friday: 4, saturday: 5, sunday: 6}
    plural: {mondays: 0, tuesdays: 1, wednesdays: 2, thursdays: 3, fridays: 4, saturdays: 5, sundays: 6}
    month: {january: 1, february: 2, march: 3, april: 4, may: 5, june: 6, july: 7, august: 8, september: 9, october: 10, november: 11, december: 12}
    unit: {"minute[s]": minutes, "hour[s]": hours, "day[s]": days, "week[s]": weeks, "month[s]": months, "year[s]": years}
    adverb: {hourly: hours, (daily|everyday|once a day): days, (weekly|once a week): weeks, (monthly|once a month): months, (yearly|annually): years}
    other: {(other|second): 2}
  rules:
    at: "[starting] (at [about|around|exactly]|around|by)"
    face: ({hour} [h {minute}|{tens:minute}|(oh|o|0) {digit:minute}|o'clock|oclock]|{packed})
    worded: (({minute} [minutes]|{quarter:minute}|{half:minute}) (past|after) {hour}|({minute:before} [minutes]|{quarter:before}) to {hour}|{half:minute} {hour})
    suffix: ({meridiem:period} [in the (morning|afternoon|evening)|at night]|(in the|at) {period})
    hours: (hour[s]|hr[s]|h)
    minutes: (minute[s]|min[s])
    span: (({amount:hours}|{one:hours}) <hours> [[and] {count:minutes} [<minutes>]|and a {half:extra}]|({amount:hours}|{one:hours}) and a {half:extra} <hours>|{fraction:minutes} hour|({count:minutes}|{one:minutes}) [more] <minutes> [[and] {count:seconds} seconds]|{count:seconds} second[s])
    far: (({count:days}|{one:days}) day[s]|({count:weeks}|{one:weeks}) week[s]|({day:months}|{one:months}) month[s])
    nth: ({day} (st|nd|rd|th)|{ordinal:day})
    date: ([the] (<nth>|{day}) [of] {month}|{month} [the] (<nth>|{day})) [{year}]
    day: ({ahead:days}|[this [coming]] {weekday}) [{period}]
    each: (every|each)
  clock:
    - sentences: ["<at> (<face>|<worded>) [<suffix>] [sharp]", "(<face>|<worded>) <suffix>", "[at] {hour} (o'clock|oclock)"]
    - sentences: ["[<at>] {named:hour}"]
      slots: {period: pm}
    - sentences: ["[<at>] [12] midnight"]
      slots: {hour: 24}
    - sentences: ["[for|to|until|till|on] (<face>|<worded>) [<suffix>]"]
      slots: {weak: true}
    - sentences: ["(for|until) {named:hour}"]
      slots: {weak: true, period: pm}
    - sentences: ["(for|until) midnight"]
      slots: {weak: true, hour: 24}
  also:
    - sentences: ["and [again] at (<face>|<worded>) [<suffix>]", "and <face> <suffix>", "and {hour} [h {minute}]"]
  delay:
    - sentences: ["(in|after) [about|another] <span> [time|from now]", "<span> from now"]
    - sentences: ["[for] [another] <span> [from now|more]"]
      slots: {weak: true}
  day:
    - sentences: ["[and] [on|starting [on]] (<day>|<date>|the <nth>)", "in the {period}", "(in|after) <far> [time]", "<far> from (now|today)"]
    - sentences: ["this {period}"]
      slots: {days: 0}
    - sentences: [tonight]
      slots: {days: 0, period: night}
    - sentences: ["[on] next {weekday} [{period}]"]
      slots: {not_today: true}
    - sentences: ["next week on {weekday}", "[on] {weekday} next week"]
      slots: {weeks: 1}
    - sentences: ["for (<day>|<date>|the <nth>)", "({ahead:days}|{weekday})'s"]
      slots: {weak: true}
    - sentences: ["for this {period}"]
      slots: {weak: true, days: 0}
    - sentences: [for tonight, tonight's]
      slots: {weak: true, days: 0, period: night}
    - sentences: ["for next {weekday} [{period}]"]
      slots: {weak: true, not_today: true}
  repeat:
    - sentences: ["[for|of] <each> [{count:every}|{other:every}|single] {unit}", "{adverb:unit}"]
    - sentences: ["[for] <each> {period}", "[in the] {periods:period}"]
      slots: {unit: days}
    - sentences: ["[for|on] <each> [{other:every}] {weekday} [{period}]", "[and] [on|for] {plural:weekday}", "[every|from|on] {weekday} (to|through) {weekday:until}", "[on] {weekday} {periods:period}"]
      slots: {unit: weeks}
    - sentences: ["[on|for] (weekdays|week days|workdays|weekday {periods:period})", "[for] <each> (weekday|week day|workday) [{period}]"]
      slots: {unit: weeks, weekdays: [0, 1, 2, 3, 4]}
    - sentences: ["[on|at|for] [the] weekends", "[for] <each> weekend"]
      slots: {unit: weeks, weekdays: [5, 6]}
    - sentences: ["on the <nth> of (every|each) month"]
      slots: {unit: months}
    - sentences: ["<each> half [an] hour"]
      slots: {unit: minutes, every: 30}
  courtesy:
    - sentences: [please, thanks, thank you, hey]

# The facts that she states. Her manner is in the moods file.
replies:
  set_reminder: "Reminder set for {when}"
  set_alarm: "Alarm set for {when}"
  reminder: "Reminder, {when}"
  alarm: "Alarm, {when}"
  undated: no time set
  name_reminder: Reminder
  name_alarm: Alarm
  ask_when: For when?
  impossible: That time has passed or doesn't exist, so I set nothing.
  too_often: I can repeat something every five minutes at most, so I set nothing.
  full: The list is full, so I set nothing.
  too_long: That is too long for a reminder, so I set nothing.
  not_saved: I couldn't save that, so nothing has changed. Please check the Repairs in Home Assistant.
  cannot_announce: I can't make announcements on {names}.
  by_notification: No speaker is chosen for it, so it will come as a notification.
  none_reminder: I found no reminders.
  none_alarm: I found no alarms.
  none: I found no alarms or reminders.
  more: And {count} more.
  which: Several match, so I cancelled nothing. Name one by its time or its words.
  cancelled: Cancelled.
  cancelled_many: Cancelled all {count}.
  skipped: Skipped this once.
  stopped: Stopped.
  snoozed: Snoozed until {time}.
  not_ringing: Nothing is ringing.
  late: This is late. It was due {when}.
  unspoken: I couldn't say this aloud. It was due {when}.
  unanswered: Nobody answered this. It was due {when}.
calendar:
  hour: "{hour12} {meridiem}"
  minute: "{hour12}:{minute:02} {meridiem}"
  today: today at {time}
  tomorrow: tomorrow at {time}
  yesterday: yesterday at {time}
  weekday: "{weekday} at {time}"
  date: "{month} {day}{year} at {time}"
  repeating: "{repeat}, starting {when}"
  and: and
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  on_days: every {days}
  on_days_every: "{repeat} on {days}"
  on_weekdays: every weekday
  on_weekends: every weekend
  every:
    minutes: [every minute, "every {count} minutes"]
    hours: [every hour, "every {count} hours"]
    days: [every day, "every {count} days"]
    weeks: [every week, "every {count} weeks"]
    months: [every month, "every {count} months"]
    years: [every year, "every {count} years"]
