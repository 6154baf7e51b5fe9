# The demo's dashboard. To use it at home, paste it into a new dashboard's raw configuration editor.
views:
  - title: Nova
    type: sections
    max_columns: 3
    sections:
      - type: grid
        cards:
          - type: custom:assist-moods-portrait
            entity: sensor.nova_mood
            talk: true
            captions: true
            grid_options: { rows: 8 }
      - type: grid
        cards:
          - type: custom:assist-moods-dials
            entity: sensor.nova_mood
      - type: grid
        cards:
          - type: custom:assist-moods-history
            entity: sensor.nova_mood
