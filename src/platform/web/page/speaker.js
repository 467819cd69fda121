const FADE_SECONDS = 0.15;
/** After this long in silence the audio thread is put to rest. */
const REST_MILLISECONDS = 4000;

/** Music that has run dry starts again this far ahead, so that its first notes are whole. */
const HEAD_START_SECONDS = 0.05;

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
function bufferOf(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** ui::Speaker on Web Audio. Browsers allow sound only after a press, so it is silent until `wake`. */
export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<number, AudioBuffer>} */
  #sounds = new Map();
  /** @type {{id: number, volume: number, source: AudioBufferSourceNode, gain: GainNode} | undefined} */
  #ambience;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #restTimer;
  /** @type {AudioBufferSourceNode | undefined} */
  #waiting;
  /** @type {GainNode | undefined} */
  #music;
  #musicVolume = 0;
  /** When the next beat starts, by the context's clock. */
  #nextBeat = 0;

  get awake() {
    return this.#context !== undefined;
  }

  /** Call it from every press: a phone also stops the sound while another app is in front. */
  wake() {
    this.#context ??= new AudioContext();
    this.#rouse();
  }

  /**
   * @param {number} id
   * @param {Float32Array<ArrayBuffer>} samples
   * @param {number} sampleRate
   */
  add(id, samples, sampleRate) {
    this.#sounds.set(id, bufferOf(samples, sampleRate));
  }

  /**
   * @param {number} id
   * @param {number} volume
   * @param {number} playbackRate
   */
  play(id, volume, playbackRate) {
    if (!this.#context) return;
    // While a browser withholds sound, all that starts would wait, and then burst out together.
    const withheld = this.#context.state !== "running";
    if (withheld) this.#waiting?.stop();
    const { source } = this.#start(this.#context, id, volume, { playbackRate });
    this.#waiting = withheld ? source : undefined;
  }

  /**
   * @param {number} id 0 for none
   * @param {number} volume
   */
  setAmbience(id, volume) {
    const context = this.#context;
    if (!context) return;
    if (this.#ambience && this.#ambience.id !== id) {
      this.#ambience.gain.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
      this.#ambience.source.stop(context.currentTime + 6 * FADE_SECONDS);
      this.#ambience = undefined;
      this.#rouse();
    }
    if (id === 0) return;
    this.#ambience ??= { id, volume: 0, ...this.#start(context, id, 0, { loop: true }) };
    if (this.#ambience.volume !== volume)
      this.#ambience.gain.gain.setTargetAtTime(volume, context.currentTime, FADE_SECONDS);
    this.#ambience.volume = volume;
  }

  /** The seconds until the next beat is due, or -1 while no sound can be made. */
  musicAhead() {
    return this.#context?.state === "running" ? Math.max(0, this.#nextBeat - this.#context.currentTime) : -1;
  }

  /**
   * @param {Float32Array<ArrayBuffer>} samples
   * @param {number} sampleRate
   * @param {number} seconds until the next beat
   */
  queueMusic(samples, sampleRate, seconds) {
    const context = this.#context;
    if (!context) return;
    this.#nextBeat = Math.max(this.#nextBeat, context.currentTime + HEAD_START_SECONDS);
    if (!this.#music) {
      this.#music = new GainNode(context, { gain: this.#musicVolume });
      this.#music.connect(context.destination);
    }
    if (samples.length > 0) {
      const source = new AudioBufferSourceNode(context, { buffer: bufferOf(samples, sampleRate) });
      source.connect(this.#music);
      source.start(this.#nextBeat);
    }
    this.#nextBeat += seconds;
    this.#rouse();
  }

  /** @param {number} volume */
  setMusicVolume(volume) {
    if (volume === this.#musicVolume) return;
    this.#musicVolume = volume;
    this.#music?.gain.setTargetAtTime(volume, this.#music.context.currentTime, FADE_SECONDS);
  }

  /**
   * @param {AudioContext} context
   * @param {number} id
   * @param {number} volume
   * @param {AudioBufferSourceOptions} options
   */
  #start(context, id, volume, options) {
    const source = new AudioBufferSourceNode(context, { buffer: this.#sounds.get(id), ...options });
    const gain = new GainNode(context, { gain: volume });
    source.connect(gain).connect(context.destination);
    source.start();
    this.#rouse();
    return { source, gain };
  }

  #rouse() {
    // With no audio device this is refused, and the games are silent.
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#ambience || this.#context?.suspend(), REST_MILLISECONDS);
  }
}
