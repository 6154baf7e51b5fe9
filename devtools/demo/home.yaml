# Things that exist only here, so that "turn on the kitchen light" has something to do.
template:
  - light:
      - { name: Kitchen light, unique_id: kitchen, turn_on: [], turn_off: [], set_level: [] }
      - { name: Reading lamp, unique_id: living_room, turn_on: [], turn_off: [], set_level: [] }
      - { name: Bedside lamp, unique_id: bedroom, turn_on: [], turn_off: [], set_level: [] }
    lock:
      - { name: Front door, unique_id: front_door, lock: [], unlock: [], optimistic: true }
