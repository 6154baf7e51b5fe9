status:
  target: &her
    entity:
      - integration: assist_moods
        domain: conversation
      # The same entities. The editor's rows count none for a filter that names an integration.
      - domain: conversation
        capabilities:
          attribution: [[Assist Moods]]

reset:
  target: *her

set_mood:
  target: *her
  fields:
    mood:
      example: sleepy
      selector:
        select:
          custom_value: true
          translation_key: mood
          options: [sad, annoyed, mad, tired, calm, focused, sleepy, happy, excited, cuddly, loving, flirty]
    energy: &dial
      selector:
        number:
          min: -1
          max: 1
          step: 0.01
    warmth: *dial

nudge:
  target: *her
  fields:
    energy: &push
      default: 0
      selector:
        number:
          min: -1
          max: 1
          step: 0.01
    warmth: *push
    reason:
      example: the sun came out
      selector:
        text:

focus:
  target: *her
  fields:
    duration:
      default:
        hours: 1
      selector:
        duration:

feel:
  target: *her
  fields:
    feeling:
      required: true
      example: laughing
      selector:
        select:
          custom_value: true
          translation_key: feeling
          options: [happy, laughing, surprised, embarrassed, touched, playful, curious, confused, sad, annoyed]

report_emotion:
  target: *her
  fields:
    emotion:
      required: true
      selector:
        select:
          translation_key: emotion
          options: [joy, calm, curiosity, frustration, anger, sadness, fear, surprise, neutral]
    intensity: &share
      default: 1
      selector:
        number:
          min: 0
          max: 1
          step: 0.05
    confidence: *share
    source:
      example: hall camera
      selector:
        text:

analyze_message:
  target: *her
  fields:
    text:
      required: true
      example: You are wonderful.
      selector:
        text:
    language:
      selector:
        language:

announce:
  target: *her
  fields:
    message:
      required: true
      example: The washing is done.
      selector:
        text:
    kind:
      default: notice
      selector:
        select:
          translation_key: kind
          options: [notice, reminder, alarm, timer, urgent]
    satellites: &satellites
      selector:
        entity:
          domain: assist_satellite
          multiple: true

set_reminder:
  target: *her
  fields:
    message:
      example: take your meds
      selector:
        text:
    at:
      example: "21:00"
      selector:
        choose:
          translation_key: at
          choices:
            time:
              selector:
                time:
            delay:
              selector:
                duration:
                  enable_day: true
            date:
              selector:
                datetime:
            # The form opens whatever text YAML gave here, so that it is shown as it was written.
            text:
              selector:
                text:
    repeat:
      example: every 8 hours
      selector:
        select:
          custom_value: true
          translation_key: repeat
          options: [daily, weekdays, weekends, weekly, monthly, yearly]
    kind:
      default: reminder
      selector:
        select:
          translation_key: kind
          options: [reminder, alarm]
    satellites: *satellites
    until_acknowledged: &flag
      selector:
        boolean:

stop:
  target: *her
  fields:
    satellites: *satellites

snooze:
  target: *her
  fields:
    duration:
      selector:
        duration:
    satellites: *satellites

history:
  target: *her
  fields:
    start: &moment
      selector:
        datetime:
    end: *moment

patterns:
  target: *her

recall:
  target: *her
  fields:
    limit:
      default: 3
      selector:
        number:
          min: 1
          max: 100
    threshold:
      default: 0.8
      selector:
        number:
          min: 0
          max: 1
          step: 0.05
    days:
      default: 180
      selector:
        number:
          min: 1
          max: 365
    latest: *flag

forget:
  target: *her
  fields:
    memory:
      selector:
        text:
    all_memories: *flag
    history: *flag

chat:
  target: *her
  fields:
    room:
      required: true
      example: "telegram:-100123"
      selector:
        text:
    sender:
      required: true
      example: guest
      selector:
        text:
    text:
      required: true
      example: Good morning, Nova!
      selector:
        text:
    direct: *flag
    mentioned: *flag
    language:
      selector:
        language:
    message_id: &id
      selector:
        text:
    reply_to: *id

chat_sent:
  target: *her
  fields:
    room:
      required: true
      example: "telegram:-100123"
      selector:
        text:
    message_id:
      required: true
      example: "42"
      selector:
        text:

pause_switches: &switches
  target: *her
  fields:
    switches:
      required: true
      selector:
        entity:
          integration: assist_moods
          domain: switch
          multiple: true

resume_switches: *switches
