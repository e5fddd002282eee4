"""OpenAI's whisper-small as an 8-bit CTranslate2 model.

CTranslate2's own converter needs PyTorch, several gigabytes, only to read these weights.
"""

from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from tools.cache import cached

REPOSITORY = "openai/whisper-small"
LAYERS = HEADS = 12


def whisper_tokenizer() -> Any:
    return Tokenizer.from_file(hf_hub_download(REPOSITORY, "tokenizer.json"))


def whisper_folder() -> Path:
    return cached("whisper", [REPOSITORY], _convert)


def _convert(into: Path) -> None:
    weights = load_file(hf_hub_download(REPOSITORY, "model.safetensors"))

    def linear(spec: Any, *names: str) -> None:
        parts = [weights[f"{name}.weight"] for name in names]
        none = np.zeros(len(parts[0]), np.float32)
        spec.weight = np.concatenate(parts)
        spec.bias = np.concatenate([weights.get(f"{name}.bias", none) for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(spec: Any, name: str, *fused: tuple[str, ...]) -> None:
        norm(spec.layer_norm, f"{name}_layer_norm")
        for layer, parts in zip(spec.linear, (*fused, ("out",)), strict=True):
            linear(layer, *(f"{name}.{part}_proj" for part in parts))

    model = WhisperSpec(LAYERS, HEADS, LAYERS, HEADS)
    for half, name in ((model.encoder, "model.encoder"), (model.decoder, "model.decoder")):
        half.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        norm(half.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(half.layer):
            at = f"{name}.layers.{number}"
            attention(layer.self_attention, f"{at}.self_attn", ("q", "k", "v"))
            if half is model.decoder:
                attention(layer.attention, f"{at}.encoder_attn", ("q",), ("k", "v"))
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{at}.fc1")
            linear(layer.ffn.linear_1, f"{at}.fc2")
    linear(model.encoder.conv1, "model.encoder.conv1")
    linear(model.encoder.conv2, "model.encoder.conv2")
    embeddings = weights["model.decoder.embed_tokens.weight"]
    model.decoder.embeddings.weight = model.decoder.projection.weight = embeddings
    tokenizer = whisper_tokenizer()
    model.register_vocabulary([tokenizer.id_to_token(at) for at in range(len(embeddings))])
    model.config.suppress_ids = model.config.suppress_ids_begin = []
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(into))
