blueprint:
  name: Tell me when a character walks away
  description: Sends a notification when a character walks away. It says neither who spoke nor what was said.
  domain: automation
  input:
    walked_away:
      name: Walked-away sensor
      description: The Walked away sensor of the character to watch.
      selector:
        entity:
          filter: {integration: assist_moods, domain: binary_sensor}
    notify:
      name: Notify
      description: The phones or other notifiers to tell.
      selector:
        entity:
          filter: {domain: notify}
          multiple: true
    message:
      name: Message
      description: In your own words if you like. `name` is hers, and `back_at` is a time of day.
      selector:
        template:
      default: "{{ name }} has walked away after hostile words. Back at {{ back_at }}."

triggers:
  - trigger: assist_moods.walked_away
    target:
      entity_id: !input walked_away
variables:
  walked_away: !input walked_away
  name: "{{ device_name(walked_away) }}"
  # She is not away when someone tries this with "Run actions".
  back_at: >-
    {{ (state_attr(walked_away, 'back_at') or now()) | as_timestamp | timestamp_custom('%H:%M') }}
actions:
  - action: notify.send_message
    target:
      entity_id: !input notify
    data:
      message: !input message
