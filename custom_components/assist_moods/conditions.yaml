is_in_mood:
  target:
    entity:
      - integration: assist_moods
        domain: sensor
        device_class: enum
      # The same entities. The editor's rows count none for a filter that names an integration.
      - domain: sensor
        device_class: enum
        capabilities: &ours
          attribution: [[Assist Moods]]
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
      - integration: assist_moods
        domain: binary_sensor
      - domain: binary_sensor
        capabilities: *ours
