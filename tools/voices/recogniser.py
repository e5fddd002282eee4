"""Writes down what whisper-small hears in a clip. It is never told what to expect."""

import re
from collections.abc import Iterator

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor

from game.japanese.kana import KANA
from tools.voices.audio import from_mp3
from tools.voices.whisper_model import whisper_folder, whisper_tokenizer

RATE = 16_000
# Whisper's usual window of 30 seconds costs many times as much as a clip and this much silence.
SECONDS_AFTER = 3
_KANJI_LEAD_BYTE = "[\xe4-\xe9]"
_START = ("<|startoftranscript|>", "<|ja|>", "<|transcribe|>", "<|notimestamps|>")


class Recogniser:
    def __init__(self, workers: int) -> None:
        self._model = ctranslate2.models.Whisper(
            str(whisper_folder()), compute_type="int8", inter_threads=workers, intra_threads=1
        )
        self._tokenizer = whisper_tokenizer()
        self._features = FeatureExtractor()
        self._start = [self._tokenizer.token_to_id(token) for token in _START]
        end = self._tokenizer.token_to_id("<|endoftext|>")
        # U+FFFD is part of a character: rarer kana take two tokens.
        self._not_kana = [
            token
            for token in range(end)
            if not re.fullmatch(f"[{KANA}、。!?\ufffd]+", self._tokenizer.decode([token]))
            or re.search(_KANJI_LEAD_BYTE, self._tokenizer.id_to_token(token))
        ]

    def transcripts(self, mp3s: list[bytes], pause: float = 0.2) -> Iterator[str]:
        """First as it likes, then in kana, which settles how a kanji or a digit was read."""
        samples = np.concatenate([np.pad(from_mp3(mp3, RATE), int(RATE * pause)) for mp3 in mp3s])
        samples = samples[: RATE * (30 - SECONDS_AFTER)]
        features = self._features(np.pad(samples, (0, RATE * SECONDS_AFTER)))[:, :3000]
        sound = self._model.encode(
            ctranslate2.StorageView.from_array(np.ascontiguousarray(features[None]))
        )
        longest = 2 * (4 + 7 * len(samples) // RATE)
        for banned in ([], self._not_kana):
            [result] = self._model.generate(
                sound, [self._start], beam_size=1, max_length=longest, suppress_tokens=banned
            )
            text = self._tokenizer.decode(result.sequences_ids[0]).strip()
            yield text
            if re.fullmatch(f"[{KANA}\\W]+", text):
                return
