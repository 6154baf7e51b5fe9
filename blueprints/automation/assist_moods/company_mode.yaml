blueprint:
  name: Company mode
  description: >-
    While guests are in, she does not walk away, and comes back if she had. The switches are turned
    on again when the guests leave.
  domain: automation
  input:
    guests:
      name: Guests are in
      description: Anything that is on while you have company, such as a toggle helper.
      selector:
        entity:
          filter: {domain: [input_boolean, binary_sensor, switch, calendar, schedule]}
    switches:
      name: Her switches
      description: Choose Walking away, and Private moods too if you like.
      selector:
        entity:
          filter: {integration: assist_moods, domain: switch}
          multiple: true

mode: queued
triggers:
  - trigger: state
    entity_id: !input guests
    to: ["on", "off"]
# A restart must not undo what someone set by hand.
conditions: "{{ trigger.to_state.state == 'on' or trigger.from_state is not none }}"
actions:
  - action: "switch.turn_{{ 'off' if trigger.to_state.state == 'on' else 'on' }}"
    target:
      entity_id: !input switches
