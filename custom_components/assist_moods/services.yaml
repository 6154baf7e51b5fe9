status:
  target: &her
    entity:
      integration: assist_moods
      domain: conversation

reset:
  target: *her

set_mood:
  target: *her
  fields:
    mood:
      example: sleepy
      selector:
        select:
          custom_value: true
          options: [sad, annoyed, mad, tired, calm, focused, sleepy, happy, excited, cuddly, loving, flirty]
    energy: &dial
      selector:
        number:
          min: -1
          max: 1
          step: 0.01
    warmth: *dial

nudge:
  target: *her
  fields:
    energy: *dial
    warmth: *dial
    reason:
      example: the sun came out
      selector:
        text:

focus:
  target: *her
  fields:
    duration:
      default:
        hours: 1
      selector:
        duration:

feel:
  target: *her
  fields:
    feeling:
      required: true
      example: laughing
      selector:
        select:
          custom_value: true
          options: [happy, laughing, surprised, embarrassed, touched, playful, curious, confused, sad, annoyed]

report_emotion:
  target: *her
  fields:
    emotion:
      required: true
      selector:
        select:
          translation_key: emotion
          options: [joy, calm, curiosity, frustration, anger, sadness, fear, surprise, neutral]
    intensity: &share
      default: 1
      selector:
        number:
          min: 0
          max: 1
          step: 0.05
    confidence: *share
    source:
      example: hall camera
      selector:
        text:

analyze_message:
  target: *her
  fields:
    text:
      required: true
      example: You are wonderful.
      selector:
        text:
    language:
      selector:
        language:
