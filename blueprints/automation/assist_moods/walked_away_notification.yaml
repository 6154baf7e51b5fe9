blueprint:
  name: Tell me when she walks away
  description: Sends a notification when she walks away. It says neither who spoke nor what was said.
  domain: automation
  input:
    walked_away:
      name: Her walked-away sensor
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

triggers:
  - trigger: assist_moods.walked_away
    target:
      entity_id: !input walked_away
actions:
  - action: notify.send_message
    target:
      entity_id: !input notify
    data:
      message: >-
        {{ device_name(trigger.entity_id) }} has walked away after hostile words. She will be back at
        {{ (trigger.to_state.attributes.back_at | as_datetime | as_local).strftime('%H:%M') }}.
