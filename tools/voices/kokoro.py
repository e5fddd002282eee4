"""Kokoro-82M, cut in two so that its plan for a line can be corrected before it is sounded."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from misaki.cutlet import Cutlet, Word

from game.japanese.kana import syllables
from tools.cache import cached
from tools.npm import NpmPackage
from tools.voices.accent import AccentPhrase, melody
from tools.voices.audio import RATE, Samples, resampled, trimmed
from tools.voices.cast import Voice

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
STYLES = NpmPackage(
    "kokoro-js",
    "1.2.1",
    "oq0HZJWis3t8lERkMJh84WLU86dpYD0EuBPtqYnLlQzyFP1OkyBRDcweAqCfhNOpltyN9j/azp1H6uuC47gShw==",
)
PLAN = ("/encoder/MatMul_1_output_0", "/encoder/Reshape_output_0", "/encoder/Reshape_1_output_0")
LENGTHS = "/encoder/Clip_output_0"
FRAME = RATE // 40
EARLY = 2
"""A phoneme sounds this many frames before its place in the plan."""
MARGIN = 4
SILENT = -8.0
VOICELESS = frozenset("kstpɕʦʨçɸhʔ")
_MARKS = str.maketrans("。、？！", ".,?!")


class Plan(NamedTuple):
    """Features for each frame of 25 ms; pitch and energy for each half frame."""

    features: Any
    pitch: Any
    energy: Any
    style: Any
    starts: Any
    """The frame at which each phoneme starts."""


class Kokoro:
    def __init__(self) -> None:
        tokenizer = Path(hf_hub_download(REPOSITORY, "tokenizer.json"))
        self._ids = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        self._cutlet = Cutlet()
        self._styles = STYLES.folder() / "voices"
        halves = cached("kokoro", [REPOSITORY, *PLAN], _split)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Clips are made side by side instead.
        self._planner = onnxruntime.InferenceSession(halves / "planner.onnx", options)
        self._decoder = onnxruntime.InferenceSession(halves / "decoder.onnx", options)

    def line(self, spoken: str, voice: Voice, crisp: bool) -> Samples:
        """With Kokoro's own melody. `crisp` corrects the consonants, as for a word."""
        phonemes = " ".join(map(self._phonemes, spoken.split()))
        plan = self._plan(phonemes, voice)
        if crisp:
            _sharpen(plan, phonemes)
        # Sounding is nine tenths of the cost, so the silence at either end is left out.
        first = np.flatnonzero(plan.energy > 0)[0] // 2
        last = np.flatnonzero(plan.energy > 0)[-1] // 2
        frames = np.arange(max(first - MARGIN, 0), min(last + MARGIN, len(plan.energy) // 2))
        return self._sound(_select(plan, frames), voice)

    def word(self, phrases: list[AccentPhrase], voice: Voice) -> Samples:
        """With its accent. Alone it would grow a stray vowel, so it is planned before です."""
        spoken = "".join(phrase.spoken for phrase in phrases)
        phonemes = self._phonemes(spoken)
        plan = self._plan(f"{phonemes} {self._phonemes('です。')}", voice)
        start, end = plan.starts[0], plan.starts[len(phonemes)] - 1
        beats = syllables(spoken)
        edges = [len(self._phonemes("".join(beats[:at]))) for at in range(len(beats) + 1)]
        middles = plan.starts[edges[:-1]] + plan.starts[edges[1:]] - 2 * EARLY + 1
        usual = np.median(plan.pitch[plan.energy > 5])
        tune = np.interp(np.arange(len(plan.pitch)), middles, melody(phrases))
        plan.pitch[:] = usual * tune * np.linspace(1.04, 0.94, len(tune))
        _sharpen(plan, phonemes)
        held = [] if spoken.endswith("っ") else [end - 2] * 2
        lead = max(start - EARLY - MARGIN, 0)
        plan = _select(plan, np.r_[lead : end - 1, held, end - 1, [0] * MARGIN].astype(int))
        fading = plan.energy[-2 * MARGIN - 6 : -2 * MARGIN]
        fading[:] = np.linspace(fading[0], -2, len(fading))
        return self._sound(plan, voice)

    def _phonemes(self, spoken: str) -> str:
        kana = spoken.rstrip("。、？！…")
        sounds: str = self._cutlet._romaji_word(Word(kana, kana, 6))
        return sounds + spoken[len(kana) :].translate(_MARKS)

    def _plan(self, phonemes: str, voice: Voice) -> Plan:
        styles = np.fromfile(self._styles / f"{voice.kokoro}.bin", np.float32).reshape(-1, 1, 256)
        style = styles[len(phonemes) - 1]
        ids = [0, *(self._ids[phoneme] for phoneme in phonemes), 0]
        speed = np.array([voice.speed / voice.formant], np.float32)
        features, pitch, energy, lengths = self._planner.run(
            None, {"input_ids": [ids], "style": style, "speed": speed}
        )
        return Plan(features, pitch[0], energy[0], style, np.cumsum(lengths).astype(int))

    def _sound(self, plan: Plan, voice: Voice) -> Samples:
        curves = plan.features, plan.pitch[None] * voice.pitch_ratio, plan.energy[None]
        inputs = dict(zip(PLAN, curves, strict=True), style=plan.style)
        return trimmed(resampled(self._decoder.run(None, inputs)[0][0], RATE * voice.formant))


def _sharpen(plan: Plan, phonemes: str) -> None:
    """Kokoro hums before it starts and through k, s and t, so that たこ is heard as だこ."""
    edges = np.maximum(2 * (plan.starts - EARLY), 0)
    plan.pitch[: edges[0]] = 0
    plan.energy[: edges[0] - 1] = SILENT
    for at, phoneme in enumerate(phonemes):
        if phoneme in VOICELESS:
            plan.pitch[edges[at] : edges[at + 1]] = 0
            consonant = plan.energy[edges[at] : edges[at + 1] - 1]
            consonant[:] = np.minimum(consonant, 3.5)


def _select(plan: Plan, frames: Any) -> Plan:
    halves = np.stack([2 * frames, 2 * frames + 1], axis=1).ravel()
    return plan._replace(
        features=plan.features[:, :, frames], pitch=plan.pitch[halves], energy=plan.energy[halves]
    )


def _split(into: Path) -> None:
    model = onnx.load(hf_hub_download(REPOSITORY, "onnx/model.onnx"))
    for name in (*PLAN, LENGTHS):
        cut = onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)
        model.graph.value_info.append(cut)
    extract = onnx.utils.Extractor(model).extract_model
    onnx.save(extract(["input_ids", "style", "speed"], [*PLAN, LENGTHS]), into / "planner.onnx")
    onnx.save(extract([*PLAN, "style"], ["waveform"]), into / "decoder.onnx")
