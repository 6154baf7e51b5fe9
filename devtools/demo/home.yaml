# What is made in Home Assistant's editors is kept in these files from run to run.
automation: !include automations.yaml
script: !include scripts.yaml
scene: !include scenes.yaml

# For the Company mode blueprint.
input_boolean:
  guests: { name: Guests are in, icon: mdi:account-group }

# Things that exist only here, so that "turn on the kitchen light" has something to do.
template:
  - light:
      - { name: Kitchen light, unique_id: kitchen, turn_on: [], turn_off: [], set_level: [] }
      - name: Reading lamp
        unique_id: living_room
        turn_on: []
        turn_off: []
        set_level: []
        set_rgb: [] # It shows colours, for the blueprint in which lights follow her mood.
      - { name: Bedside lamp, unique_id: bedroom, turn_on: [], turn_off: [], set_level: [] }
    lock:
      - { name: Front door, unique_id: front_door, lock: [], unlock: [], optimistic: true }
