configuration:
  voice:
    name: Voix
    description: La voix Piper par défaut, par exemple fr_FR-siwis-medium, ou le nom de la vôtre
      dans /share/piper. Elle est téléchargée au besoin.
  speaker:
    name: Locuteur
    description: Le nom ou le numéro du locuteur par défaut, si la voix en a plusieurs.
  speed:
    name: Vitesse
    description: 1 est le débit de la voix et 1,1 un dixième plus rapide. La nuance de l'humeur
      s'y ajoute.
  pitch:
    name: Hauteur
    description: Demi-tons au-dessus ou en dessous de la voix. La nuance de l'humeur s'y ajoute.
  sentence_silence:
    name: Silence entre les phrases
    description: En secondes.
  length_scale:
    name: Facteur de durée
    description: Le réglage de Piper pour la durée des sons. La vitesse est plus précise.
  noise_scale:
    name: Variation du timbre
    description: À quel point le son varie d'une lecture à l'autre. Vide garde la valeur de la voix.
  noise_w_scale:
    name: Variation du rythme
    description: À quel point le rythme varie d'une lecture à l'autre. Vide garde la valeur de la
      voix.
  sample_rate:
    name: Fréquence d'échantillonnage
    description: En hertz. Vide garde la valeur de la voix.
  no_streaming:
    name: Attendre le texte entier
    description: Ne pas parler tant que la réponse est en cours d'écriture.
  update_voices:
    name: Mettre à jour la liste des voix
    description: Télécharger la dernière liste de Piper à chaque démarrage.
  satellite:
    name: Mode satellite
    description: Utiliser aussi le micro et le haut-parleur de cette machine comme satellite vocal.
      Ajoutez l'intégration Wyoming avec l'hôte et le port indiqués dans le journal.
  satellite_name:
    name: Nom du satellite
    description: Son nom dans Home Assistant.
  satellite_area:
    name: Pièce du satellite
    description: La pièce à lui proposer.
  mic_command:
    name: Commande d'enregistrement
    description: Produit de l'audio brut mono 16 bits à 16000 Hz.
  snd_command:
    name: Commande de lecture
    description: Lit de l'audio brut mono 16 bits à 22050 Hz depuis son entrée.
  no_wake_sound:
    name: Pas de son d'activation
    description: Ne pas émettre de son au mot d'activation.
  debug:
    name: Journal de débogage
    description: Journaliser davantage, y compris les mots prononcés.
network:
  10200/tcp: La voix. À n'ouvrir que pour un Home Assistant sur une autre machine.
  10700/tcp: Le satellite. Quiconque peut l'atteindre peut écouter le micro.
