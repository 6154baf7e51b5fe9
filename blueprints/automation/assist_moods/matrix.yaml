blueprint:
  name: Chat with a character on Matrix
  description: |
    Hands a character the messages of your Matrix rooms, and sends the answers. It needs a chat room agent
    in its options, and the Matrix integration needs this command:

    ```yaml
    commands:
      - name: assist_moods
        expression: "(?s)(?P<text>.+)"
    ```
  domain: automation
  input:
    her:
      name: Character
      description: The character who joins the chat.
      selector:
        entity:
          filter: {integration: assist_moods, domain: conversation}
    user:
      name: The character's Matrix user
      description: Such as `@nova:example.org`. A message that holds it is a mention.
      selector:
        text:
    direct_rooms:
      name: Direct rooms
      description: The ids of rooms where everything is answered, such as `!abc:example.org`.
      default: []
      selector:
        text:
          multiple: true

mode: parallel
max: 50
max_exceeded: silent
# Traces would keep strangers' messages on disk.
trace:
  stored_traces: 0
triggers:
  - trigger: event
    event_type: matrix_command
    event_data:
      command: assist_moods
    id: message
  - trigger: event
    event_type: assist_moods_chat_remark
    event_data:
      entity_id: !input her
    id: remark
variables:
  her: !input her
  user: !input user
  direct_rooms: !input direct_rooms
# Data is given as one template, so that a message such as 1.50 or None stays text.
actions:
  - if: "{{ trigger.event is undefined }}"
    then:
      - stop: It was run by hand, so there is no message to answer
  - variables:
      room: "{{ trigger.event.data.room.removeprefix('matrix:') }}"
  - if: "{{ trigger.id == 'remark' }}"
    then:
      - condition: "{{ trigger.event.data.room.startswith('matrix:') }}"
      - action: matrix.send_message
        data: "{{ {'target': room, 'message': trigger.event.data.text} }}"
      - stop: Remark sent
  # An edit comes as a new message, whose only sign is a star in front. A list has several.
  - condition: "{{ not trigger.event.data.args.text is match(' ?[*] (?!(?s:.*)\\n[*] )') }}"
  - variables:
      # Outside a thread, a message is given as its own parent.
      thread: >-
        {% set parent = trigger.event.data.get('thread_parent', trigger.event.data.event_id) %}
        {{ {} if parent == trigger.event.data.event_id else {'thread_id': parent} }}
  - action: assist_moods.chat
    target:
      entity_id: !input her
    data: >-
      {% set text = trigger.event.data.args.text[:4096] %}
      {{ {'room': 'matrix:' ~ room, 'sender': trigger.event.data.sender[:200], 'text': text,
          'direct': room in direct_rooms, 'mentioned': user | lower in text | lower} }}
    response_variable: answers
  - if: "{{ answers[her].reaction != None }}"
    then:
      - action: matrix.react
        data: >-
          {{ {'room': room, 'message_id': trigger.event.data.event_id,
              'reaction': answers[her].reaction} }}
        continue_on_error: true
  - repeat:
      for_each: "{{ answers[her].messages }}"
      sequence:
        - delay: "{{ repeat.item.delay }}"
        - action: matrix.send_message
          data: "{{ {'target': room, 'message': repeat.item.text, 'data': thread} }}"
