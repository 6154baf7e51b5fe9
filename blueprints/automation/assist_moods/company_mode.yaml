blueprint:
  name: Company mode
  description: >-
    While guests are in, the character does not walk away, and is back if away. When they leave,
    the switches that were on are turned on again.
  domain: automation
  input:
    guests:
      name: Guests are in
      description: Anything that is on while you have company, such as a toggle helper.
      selector:
        entity:
          filter: {domain: [input_boolean, binary_sensor, switch, calendar, schedule]}
    switches:
      name: Switches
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
  # Guests may be in already when this is saved or turned on, or when she or the house starts.
  - trigger: event
    event_type: automation_reloaded
  - trigger: template
    value_template: "{{ this is not none and is_state(this.entity_id, 'on') }}"
  - trigger: homeassistant
    event: start
  - trigger: state
    entity_id: !input switches
    from: unavailable
variables:
  guests: !input guests
  switches: !input switches
actions:
  - condition: "{{ has_value(guests) }}"
  # A second pause changes nothing, so a restart does not undo what someone set by hand.
  - action: "assist_moods.{{ 'pause' if is_state(guests, 'on') else 'resume' }}_switches"
    target:
      device_id: "{{ switches | map('device_id') | select | unique | list }}"
    data:
      switches: !input switches
