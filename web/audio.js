// Sound through Web Audio. Nothing is fetched or played until the player's first gesture.

const SAMPLE_RATE = 32_000; // The files' own. Decoding to a higher one would only take memory.
const KEPT_SAMPLES = 1.5e6; // Of decoded clips, at four bytes each.
const LATE_MS = 300; // An effect that arrives later than this no longer belongs to its cause.
// A busy room sums to several times full scale, which would crackle.
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.2 };
const UNDO_MAKEUP = 0.68; // A compressor makes everything louder, here by 3.4 dB.

export class Mixer {
  #mix;
  #bundles;
  #context;
  #buses = {};
  #volumes = { effects: 1, music: 1, voice: 1 };
  #clips = new Map(); // By URL, least recently used first.
  #copies = new Map();
  #waiting = new Set();
  #slowVoice = new Audio(); // Only a media element changes speed and keeps pitch.
  #line; // What is being said.
  #track;

  constructor(bundles, mostCopies, ducked, fadeSeconds) {
    this.#bundles = bundles;
    this.#mix = { mostCopies, ducked, fadeSeconds };
    for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
      addEventListener(type, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return this.#wake();
      this.speak();
      this.#context?.suspend();
    });
  }

  preload(url) {
    if (this.#context) this.#clip(url);
    else this.#waiting.add(url);
  }

  async effect(url, volume) {
    if (!this.#wake()) return;
    const asked = performance.now();
    const buffer = await this.#clip(url);
    const copies = this.#copies.get(url) ?? 0;
    if (!buffer || copies >= this.#mix.mostCopies || performance.now() - asked > LATE_MS) return;
    this.#copies.set(url, copies + 1);
    const { source } = this.#play(buffer, "effects", volume);
    source.onended = () => this.#copies.set(url, this.#copies.get(url) - 1);
  }

  async speak(url, rate) {
    this.#line?.stop?.();
    this.#duck(1);
    const line = (this.#line = {});
    if (!url || !this.#wake()) return;
    const sound = await (rate === 1 ? this.#clip(url) : this.#bundles.clip(url).then(dataUrl));
    if (!sound || line !== this.#line) return;
    const ended = () => line === this.#line && this.#duck(1);
    this.#duck(this.#mix.ducked);
    if (rate === 1) {
      const { source } = this.#play(sound, "voice", 1);
      source.onended = ended;
      line.stop = () => source.stop();
    } else {
      const voice = Object.assign(this.#slowVoice, { src: sound, onended: ended });
      Object.assign(voice, { playbackRate: rate, preservesPitch: true }).play().catch(ended);
      line.stop = () => voice.pause();
    }
  }

  music(url, loopStart = 0, loopEnd = 0) {
    if (url === this.#track?.url) return;
    this.#track?.fadeOut?.();
    this.#track = url ? { url, loopStart, loopEnd } : undefined;
    if (this.#context) this.#startTrack();
    else this.#wake();
  }

  setVolume(channel, volume) {
    this.#volumes[channel] = volume;
    if (this.#context) this.#buses[channel].gain.value = volume;
    // iOS ignores an element's volume, but not `muted`.
    if (channel === "voice") Object.assign(this.#slowVoice, { volume, muted: volume === 0 });
  }

  // Whether sound may play now. A gamepad sends no event, so playing anything tries this too.
  #wake() {
    const gesture = navigator.userActivation?.hasBeenActive ?? window.event?.isTrusted;
    if (document.hidden || !(this.#context || gesture) || !window.AudioContext) return false;
    if (!this.#context) this.#open();
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    return true;
  }

  #open() {
    const context = (this.#context = new AudioContext({ sampleRate: SAMPLE_RATE }));
    this.#buses.duck = new GainNode(context);
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    limiter.connect(new GainNode(context, { gain: UNDO_MAKEUP })).connect(context.destination);
    this.#buses.duck.connect(limiter);
    for (const [channel, gain] of Object.entries(this.#volumes)) {
      this.#buses[channel] = new GainNode(context, { gain });
      this.#buses[channel].connect(channel === "music" ? this.#buses.duck : limiter);
    }
    this.#slowVoice.load(); // Safari lets an element play later only if a gesture touched it.
    this.#waiting.forEach((url) => this.#clip(url));
    this.#startTrack();
  }

  async #startTrack() {
    const track = this.#track;
    const buffer = track && (await this.#decode(track.url));
    if (!buffer || track !== this.#track) return;
    const { loopStart, loopEnd } = track;
    const { source, gain } = this.#play(buffer, "music", 0, { loop: true, loopStart, loopEnd });
    const { fadeSeconds } = this.#mix;
    const fade = (level) => gain.setTargetAtTime(level, this.#context.currentTime, fadeSeconds / 4);
    fade(1);
    track.fadeOut = () => {
      fade(0);
      source.stop(this.#context.currentTime + 2 * fadeSeconds);
    };
  }

  #play(buffer, channel, volume, options) {
    const source = new AudioBufferSourceNode(this.#context, { buffer, ...options });
    const level = new GainNode(this.#context, { gain: volume });
    source.connect(level).connect(this.#buses[channel]);
    source.start();
    return { source, gain: level.gain };
  }

  #duck(level) {
    this.#buses.duck?.gain.setTargetAtTime(level, this.#context.currentTime, 0.1);
  }

  #clip(url) {
    const clip = this.#clips.get(url) ?? this.#decode(url).then((sound) => this.#keep(clip, sound));
    this.#clips.delete(url);
    this.#clips.set(url, clip);
    return clip;
  }

  #keep(clip, sound) {
    clip.samples = sound ? sound.length * sound.numberOfChannels : 0;
    let total = 0;
    for (const [url, { samples = 0 }] of [...this.#clips].reverse()) {
      if (total > KEPT_SAMPLES) this.#clips.delete(url);
      total += samples;
    }
    return sound;
  }

  async #decode(url) {
    try {
      return await this.#context.decodeAudioData((await this.#bundles.clip(url)).buffer);
    } catch {
      this.#clips.delete(url); // The next use asks again.
    }
  }
}

// From memory, because a media element wants range requests, which a plain server lacks.
function dataUrl(bytes) {
  const text = bytes && Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return text && `data:audio/mpeg;base64,${btoa(text)}`;
}
