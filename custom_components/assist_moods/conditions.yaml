is_in_mood:
  target:
    entity:
      integration: assist_moods
      domain: sensor
      device_class: enum
  fields:
    mood:
      required: true
      selector:
        select:
          custom_value: true
          multiple: true
          options: [sad, annoyed, mad, tired, calm, focused, sleepy, happy, excited, cuddly, loving, flirty]

has_walked_away:
  target:
    entity:
      integration: assist_moods
      domain: binary_sensor
