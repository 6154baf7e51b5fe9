// The demo's own card. Home Assistant's Assist dialog speaks only when spoken to, and a newcomer
// may have no microphone, so this one takes typed words and plays her answer.

const SUGGESTIONS = [
  "How are you?",
  "Turn on the kitchen light",
  "You are wonderful, thank you!",
  "You are a useless idiot",
  "I'm sorry, I didn't mean that",
];

const TEMPLATE = `
  <style>
    .card-content { display: grid; gap: 12px; }
    form, #suggestions { display: flex; flex-wrap: wrap; gap: 8px; }
    input { flex: 1; min-width: 0; }
    input, button, select {
      font: inherit; color: inherit; padding: 8px 12px; border-radius: 18px;
      background: var(--card-background-color); border: 1px solid var(--divider-color);
    }
    button, select { cursor: pointer; }
    #send { background: var(--primary-color); color: var(--text-primary-color); border: none; }
    output { min-height: 3em; font-size: 1.1em; }
  </style>
  <ha-card header="Talk to her">
    <div class="card-content">
      <form>
        <input aria-label="Your message" placeholder="Type, and she answers aloud" required>
        <button id="send">Say</button>
      </form>
      <output aria-live="polite"></output>
      <div id="suggestions"></div>
      <select aria-label="Set her mood"><option value="">Set her mood…</option></select>
      <audio></audio>
    </div>
  </ha-card>`;

class DemoTalk extends HTMLElement {
  #config;
  #conversation;

  setConfig(config) {
    this.#config = config;
    (this.shadowRoot ?? this.attachShadow({ mode: "open" })).innerHTML = TEMPLATE;

    this.#part("form").onsubmit = (event) => {
      event.preventDefault();
      this.#say(this.#part("input").value);
      event.target.reset();
    };
    for (const text of SUGGESTIONS) {
      const button = document.createElement("button");
      button.textContent = text;
      button.onclick = () => this.#say(text);
      this.#part("#suggestions").append(button);
    }
    const moods = this.#part("select");
    moods.append(...config.moods.map((mood) => new Option(mood)));
    moods.onchange = () => {
      const target = { entity_id: config.agent };
      this.hass.callService("assist_moods", "set_mood", { mood: moods.value }, target);
      moods.value = "";
    };
  }

  getGridOptions() {
    return { columns: "full" };
  }

  #part(selector) {
    return this.shadowRoot.querySelector(selector);
  }

  async #say(text) {
    const output = this.#part("output");
    const audio = this.#part("audio");
    audio.pause();
    output.textContent = "…";

    const onEvent = ({ type, data }) => {
      if (type === "intent-end") {
        this.#conversation = data.intent_output.conversation_id;
        output.textContent = data.intent_output.response.speech.plain?.speech || "(silence)";
      } else if (type === "tts-end") {
        audio.src = data.tts_output.url;
        audio.play().catch((error) => {
          audio.controls = error.name === "NotAllowedError"; // The browser wants another click.
        });
      } else if (type === "error") {
        output.textContent = data.message;
      } else if (type === "run-end") {
        subscription.then((unsubscribe) => unsubscribe());
      }
    };
    const run = {
      type: "assist_pipeline/run",
      start_stage: "intent",
      end_stage: "tts",
      input: { text },
      pipeline: this.#config.pipeline,
      conversation_id: this.#conversation,
    };
    const subscription = this.hass.connection.subscribeMessage(onEvent, run, { resubscribe: false });
    subscription.catch((error) => (output.textContent = error.message));
  }
}

customElements.define("demo-talk", DemoTalk);
