blueprint:
  name: Chat with a character on Telegram
  description: >-
    Hands a character the messages that your Telegram bot receives, and sends the answers. It needs a chat
    room agent in its options. To hear a whole group, the bot needs its privacy mode off.
  domain: automation
  input:
    her:
      name: Character
      description: The character who joins the chat.
      selector:
        entity:
          filter: {integration: assist_moods, domain: conversation}
    bot:
      name: Bot
      description: The Telegram bot that sends the answers.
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
    event_type: telegram_sent
    event_data:
      bot:
        config_entry_id: !input bot
    id: sent
  - trigger: event
    event_type: assist_moods_chat_remark
    event_data:
      entity_id: !input her
    id: remark
variables:
  her: !input her
  bot: !input bot
# Data is given as one template, so that a message such as 1.50 or None stays text.
actions:
  - if: "{{ trigger.event is undefined }}"
    then:
      - stop: It was run by hand, so there is no message to answer
  - if: "{{ trigger.id == 'remark' }}"
    then:
      - condition: "{{ trigger.event.data.room.startswith('telegram:' ~ bot) }}"
      - action: telegram_bot.send_message
        data: >-
          {{ {'config_entry_id': bot, 'chat_id': trigger.event.data.room.split(':')[-1] | int,
              'message': trigger.event.data.text, 'parse_mode': 'plain_text'} }}
      - stop: Remark sent
  - variables:
      room: "telegram:{{ bot }}:{{ trigger.event.data.chat_id }}"
  # A reply names only the id of what it answers, so she is told the ids of her own messages.
  - if: "{{ trigger.id == 'sent' }}"
    then:
      - action: assist_moods.chat_sent
        target:
          entity_id: !input her
        data: "{{ {'room': room, 'message_id': trigger.event.data.message_id} }}"
      - stop: Message noted
  - variables:
      username: "{{ '@' ~ trigger.event.data.bot.username | lower }}"
      # A command for another bot keeps that bot's name, and so is none of hers.
      command: "{{ (trigger.event.data.get('command', '') | lower).removesuffix(username) }}"
      chat: "{{ {'config_entry_id': bot, 'chat_id': trigger.event.data.chat_id} }}"
      # Replies have thread ids too, which Telegram refuses unless they are a topic's. Nothing here
      # tells the two apart, but an answer sent as a reply lands in the right place with either.
      thread: >-
        {% set message = trigger.event.data %}
        {{ {'reply_to_message_id': message.id} if message.get('message_thread_id') else {} }}
  - condition: "{{ command in ['/stop', '/start', '/clear'] or trigger.event.data.get('text') != None }}"
  - action: assist_moods.chat
    target:
      entity_id: !input her
    data: >-
      {% set message = trigger.event.data %}
      {% set text = command or message.text %}
      {{ {'room': room,
          'sender': message.get('from_first') or 'someone',
          'text': text,
          'direct': message.chat_id > 0,
          'mentioned': text | lower is search(username ~ '(?![a-z0-9_])'),
          'message_id': message.id,
          'reply_to': message.get('reply_to_message_id', '')} }}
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
              data: "{{ dict(chat, chat_action='typing') }}"
              continue_on_error: true
            - delay: "{{ repeat.item.typing }}"
        - action: telegram_bot.send_message
          data: "{{ dict(chat, message=repeat.item.text, parse_mode='plain_text', **thread) }}"
