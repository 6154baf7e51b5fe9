blueprint:
  name: Welcome home
  description: >-
    Greets the first person to come home, on a satellite of your choice. The greeting fits the
    assistant's mood and the length of the absence. There is none in quiet hours.
  domain: automation
  input:
    assistant:
      name: Assistant
      selector:
        entity:
          filter: {integration: assist_moods, domain: conversation}
    satellite:
      name: Satellite
      description: The one nearest the door is best.
      selector:
        entity:
          filter: {domain: assist_satellite}
    at_least:
      name: Away for at least
      default: {hours: 1}
      selector:
        duration: {enable_day: true}
    delay:
      name: Wait before greeting
      description: A phone is often seen at home before its owner is through the door.
      default: {seconds: 0}
      selector:
        duration: {}

triggers:
  - trigger: assist_moods.homecoming
    target:
      entity_id: !input assistant
    options:
      at_least: !input at_least
# Someone who has just spoken to the assistant is welcomed in the reply.
conditions: "{{ trigger.arrived and trigger.greeting != '' }}"
actions:
  - delay: !input delay
  - action: assist_satellite.announce
    target:
      entity_id: !input satellite
    data:
      message: "{{ trigger.greeting | default('Welcome home.') }}"
      preannounce: false
