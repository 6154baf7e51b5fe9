mood_changed:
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
      context:
        filter_target: target
      selector:
        state:
          hide_states: [unavailable, unknown]
          multiple: true

feeling:
  target:
    entity:
      - integration: assist_moods
        domain: event
      - domain: event
        capabilities: *ours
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
      - integration: assist_moods
        domain: binary_sensor
      - domain: binary_sensor
        capabilities: *ours

came_back: *away

in_need:
  target: &character
    entity:
      - integration: assist_moods
        domain: conversation
      - domain: conversation
        capabilities: *ours
  fields:
    kind:
      selector:
        select:
          translation_key: need_kind
          multiple: true
          options: [medical, accident, fire, intruder, violence, child, self_harm, help]

homecoming:
  target: *character
  fields:
    at_least:
      selector:
        duration:
          enable_day: true
