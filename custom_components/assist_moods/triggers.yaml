mood_changed:
  target:
    entity:
      integration: assist_moods
      domain: sensor
      device_class: enum
  fields:
    mood:
      selector:
        select:
          custom_value: true
          multiple: true
          options: [sad, annoyed, mad, tired, calm, focused, sleepy, happy, excited, cuddly, loving, flirty]

feeling:
  target:
    entity:
      integration: assist_moods
      domain: event
  fields:
    feeling:
      selector:
        select:
          custom_value: true
          multiple: true
          options: [happy, laughing, surprised, embarrassed, touched, playful, curious, confused, sad, annoyed]

walked_away: &away
  target:
    entity:
      integration: assist_moods
      domain: binary_sensor

came_back: *away
