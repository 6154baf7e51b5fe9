is_in_mood:
  target:
    entity:
      integration: assist_moods
      domain: sensor
      device_class: enum
  fields:
    mood:
      required: true
      context:
        filter_target: target
      selector:
        state:
          hide_states: [unavailable, unknown]
          multiple: true

has_walked_away:
  target:
    entity:
      integration: assist_moods
      domain: binary_sensor
