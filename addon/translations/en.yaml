configuration:
  voice:
    name: Voice
    description: The default Piper voice, such as en_US-ljspeech-medium, or the name of your own
      in /share/piper. It is downloaded when first needed.
  speaker:
    name: Speaker
    description: For a voice with several speakers, the name or number of the default one.
  speed:
    name: Speed
    description: 1 is the voice's own pace and 1.1 is a tenth faster. A mood's tint comes on top.
  pitch:
    name: Pitch
    description: Semitones up or down from the voice's own. A mood's tint comes on top.
  sentence_silence:
    name: Silence between sentences
    description: In seconds.
  length_scale:
    name: Length scale
    description: Piper's own setting for the length of sounds. Speed is more exact.
  noise_scale:
    name: Noise scale
    description: How much the sound varies between readings. Empty keeps the voice's own.
  noise_w_scale:
    name: Noise width scale
    description: How much the rhythm varies between readings. Empty keeps the voice's own.
  sample_rate:
    name: Sample rate
    description: In hertz. Empty keeps the voice's own.
  no_streaming:
    name: Wait for the whole text
    description: Do not start speaking while the answer is still being written.
  update_voices:
    name: Update the list of voices
    description: Fetch Piper's newest list at each start.
  satellite:
    name: Satellite mode
    description: Also use this machine's microphone and speaker as a voice satellite. Add the Wyoming
      integration with the host and port from the log.
  satellite_name:
    name: Satellite name
    description: Its name in Home Assistant.
  satellite_area:
    name: Satellite area
    description: The area to suggest for it.
  mic_command:
    name: Record command
    description: Prints raw 16-bit mono audio at 16000 Hz.
  snd_command:
    name: Play command
    description: Plays raw 16-bit mono audio at 22050 Hz from its input.
  no_wake_sound:
    name: No wake sound
    description: Do not chime when the wake word is heard.
  debug:
    name: Debug logging
    description: Log more, including the words that are spoken.
network:
  10200/tcp: The voice. Open it only for a Home Assistant on another machine.
  10700/tcp: The satellite. Whoever can reach it can listen to the microphone.
