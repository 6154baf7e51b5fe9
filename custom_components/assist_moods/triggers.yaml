mood_changed:
  target:
    entity:
      integration: assist_moods
      domain: sensor
      device_class: enum
  fields:
    mood:
      context:
        filter_target: target
      selector:
        state:
          hide_states: [unavailable, unknown]
          multiple: true

feeling:
  target:
    entity:
      integration: assist_moods
      domain: event
  fields:
    feeling:
      context:
        filter_target: target
      selector:
        state:
          attribute: event_type
          hide_states: [unavailable, unknown]
          multiple: true

walked_away: &away
  target:
    entity:
      integration: assist_moods
      domain: binary_sensor

came_back: *away
