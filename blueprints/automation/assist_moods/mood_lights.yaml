blueprint:
  name: Lights follow the mood
  description: >-
    Colours some lights by a character's mood. Lights that are off stay off, and take the colour when they
    are switched on. Their brightness is left alone.
  domain: automation
  input:
    mood:
      name: Mood sensor
      description: The Mood sensor of the character to follow.
      selector:
        entity:
          filter: {integration: assist_moods, domain: sensor, device_class: enum}
    lights:
      name: Lights
      description: Lights that can show colours.
      selector:
        entity:
          filter: {domain: light}
          multiple: true
    colours:
      name: Colours
      description: Red, green and blue for each mood. A mood that is left out changes nothing.
      selector:
        object:
      default:
        sad: [90, 120, 220]
        annoyed: [255, 120, 60]
        mad: [255, 40, 30]
        tired: [170, 150, 220]
        calm: [160, 220, 220]
        focused: [220, 240, 255]
        sleepy: [255, 170, 110]
        happy: [255, 215, 120]
        excited: [255, 235, 60]
        cuddly: [255, 160, 150]
        loving: [255, 120, 160]
        flirty: [255, 80, 200]

# Each lamp that is switched on is a run of its own, and a scene may switch on many.
mode: queued
max: 100
triggers:
  - trigger: state
    entity_id: !input mood
    not_to: [unavailable, unknown]
  - trigger: state
    entity_id: !input lights
    to: "on"
    id: lamp
variables:
  mood: !input mood
  lights: !input lights
  colours: !input colours
actions:
  - variables:
      lit: >-
        {{ ([trigger.entity_id] if trigger.id | default == 'lamp' else lights)
           | select('is_state', 'on') | list }}
  - condition: "{{ lit | count > 0 and states(mood) in colours }}"
  - action: light.turn_on
    target:
      entity_id: "{{ lit }}"
    data:
      rgb_color: "{{ colours[states(mood)] }}"
      transition: "{{ 1 if trigger.id | default == 'lamp' else 5 }}"
