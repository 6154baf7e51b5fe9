blueprint:
  name: Chat with her on Telegram
  description: >-
    Hands her the messages that your Telegram bot receives, and sends her answers. She needs a chat
    room agent in her options. To hear a whole group, the bot needs its privacy mode off.
  domain: automation
  input:
    her:
      name: Her
      description: The character who joins the chat.
      selector:
        entity:
          filter: {integration: assist_moods, domain: conversation}
    bot:
      name: Bot
      description: The Telegram bot that she speaks through.
      selector:
        config_entry:
          integration: telegram_bot

mode: parallel
max: 50
max_exceeded: silent
# Traces would keep strangers' messages on disk.
trace:
  stored_traces: 0
triggers:
  - trigger: event
    event_type: [telegram_text, telegram_command]
    event_data:
      bot:
        config_entry_id: !input bot
    id: message
  - trigger: event
    event_type: assist_moods_chat_remark
    event_data:
      entity_id: !input her
    id: remark
variables:
  her: !input her
  bot: !input bot
  command: "{{ trigger.event.data.get('command', '').partition('@')[0] }}"
# Data is given as one template, so that a message such as 1.50 or None stays text.
actions:
  - if: "{{ trigger.id == 'remark' }}"
    then:
      - condition: "{{ trigger.event.data.room.startswith('telegram:' ~ bot) }}"
      - action: telegram_bot.send_message
        data: >-
          {{ {'config_entry_id': bot, 'chat_id': trigger.event.data.room.split(':')[-1] | int,
              'message': trigger.event.data.text, 'parse_mode': 'plain_text'} }}
      - stop: Remark sent
  - condition: "{{ command in ['', '/stop', '/start', '/clear'] and (command or trigger.event.data.text) != None }}"
  - variables:
      chat: "{{ {'config_entry_id': bot, 'chat_id': trigger.event.data.chat_id} }}"
      thread: >-
        {% set id = trigger.event.data.message_thread_id %}{{ {'message_thread_id': id} if id else {} }}
  - action: assist_moods.chat
    target:
      entity_id: !input her
    data: >-
      {% set message = trigger.event.data %}
      {% set text = command or message.text %}
      {{ {'room': 'telegram:' ~ bot ~ ':' ~ message.chat_id,
          'sender': message.get('from_first') or 'someone',
          'text': text,
          'direct': message.chat_id > 0,
          'mentioned': ('@' ~ message.bot.username) | lower in text | lower} }}
    response_variable: answers
  - if: "{{ answers[her].reaction != None }}"
    then:
      - action: telegram_bot.set_message_reaction
        data: "{{ dict(chat, message_id=trigger.event.data.id, reaction=answers[her].reaction) }}"
        continue_on_error: true
  - repeat:
      for_each: "{{ answers[her].messages }}"
      sequence:
        - delay: "{{ repeat.item.delay - repeat.item.typing }}"
        - if: "{{ repeat.item.typing > 0 }}"
          then:
            - action: telegram_bot.send_chat_action
              data: "{{ dict(chat, chat_action='typing', **thread) }}"
              continue_on_error: true
            - delay: "{{ repeat.item.typing }}"
        - action: telegram_bot.send_message
          data: "{{ dict(chat, message=repeat.item.text, parse_mode='plain_text', **thread) }}"
