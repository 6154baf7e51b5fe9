configuration:
  voice:
    name: Voz
    description: La voz de Piper predeterminada, como es_ES-davefx-medium, o el nombre de una propia
      en /share/piper. Se descarga cuando hace falta.
  speaker:
    name: Hablante
    description: El nombre o el número del hablante predeterminado, si la voz tiene varios.
  speed:
    name: Velocidad
    description: 1 es el ritmo de la voz y 1,1 es una décima más rápido. El matiz del ánimo se suma.
  pitch:
    name: Tono
    description: Semitonos por encima o por debajo de la voz. El matiz del ánimo se suma.
  sentence_silence:
    name: Silencio entre frases
    description: En segundos.
  length_scale:
    name: Factor de duración
    description: El ajuste de Piper para la duración de los sonidos. La velocidad es más exacta.
  noise_scale:
    name: Variación del timbre
    description: Cuánto varía el sonido entre lecturas. Vacío mantiene el valor de la voz.
  noise_w_scale:
    name: Variación del ritmo
    description: Cuánto varía el ritmo entre lecturas. Vacío mantiene el valor de la voz.
  sample_rate:
    name: Frecuencia de muestreo
    description: En hercios. Vacío mantiene el valor de la voz.
  no_streaming:
    name: Esperar al texto completo
    description: No hablar mientras la respuesta se sigue escribiendo.
  update_voices:
    name: Actualizar la lista de voces
    description: Descargar la lista más reciente de Piper en cada inicio.
  satellite:
    name: Modo satélite
    description: Usar también el micrófono y el altavoz de este equipo como satélite de voz. Añade
      la integración Wyoming con el host y el puerto del registro.
  satellite_name:
    name: Nombre del satélite
    description: Su nombre en Home Assistant.
  satellite_area:
    name: Área del satélite
    description: El área que se le sugiere.
  mic_command:
    name: Comando de grabación
    description: Emite audio mono sin procesar de 16 bits a 16000 Hz.
  snd_command:
    name: Comando de reproducción
    description: Reproduce audio mono sin procesar de 16 bits a 22050 Hz desde su entrada.
  no_wake_sound:
    name: Sin sonido de activación
    description: No sonar al oír la palabra de activación.
  debug:
    name: Registro de depuración
    description: Registrar más, incluidas las palabras pronunciadas.
network:
  10200/tcp: La voz. Ábrelo solo para un Home Assistant en otro equipo.
  10700/tcp: El satélite. Quien pueda acceder a él puede escuchar el micrófono.
