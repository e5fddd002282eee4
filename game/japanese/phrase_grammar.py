"""What may stand next to what inside one phrase: a word, then its suffixes and particles."""

from game.japanese.conjugation import STEM, TE_FORM
from game.japanese.sentence import Token
from game.japanese.words import VERBS, Kind

_TAKE_SUFFIXES = frozenset({Kind.NOUN, Kind.NAME, Kind.PRONOUN, Kind.NUMBER, Kind.SUFFIX})
_SENTENCE_ENDERS = ("か", "ね", "よ")
_CLOSING_PARTICLES = ("は", "が", "を", "も", "や", "ね", "よ")
_ONLY_AFTER_NOUNS = ("です", "に", "は", "を")
_NOUN_LIKE_PARTICLES = ("の", "か", "から", "まで", "だけ", "など", "ぐらい", "くらい", "ごろ")


def may_stand(before: Token | None, token: Token, *, is_last: bool) -> bool:
    """Whether `token` can come after `before`, which is None at the start of a phrase."""
    if token.word is None:
        return before is None
    kind, picked = token.word.kind, bool(token.runs[-1].pick)
    if is_last and not picked and (token.form == STEM or (kind is Kind.PREFIX and before)):
        return False
    if kind is Kind.COPULA and token.form == TE_FORM and not picked:
        # After a noun, で is far more often the particle.
        return bool(before and before.word and before.word.kind is Kind.NA_ADJECTIVE)
    if before is None:
        return is_last or picked or kind not in (Kind.PARTICLE, Kind.SUFFIX)
    if before.word is None:
        return kind in (Kind.PARTICLE, Kind.COPULA)
    if before.word.kind is Kind.PREFIX:
        return kind in (Kind.NOUN, Kind.NA_ADJECTIVE, Kind.I_ADJECTIVE)
    if before.form == STEM:
        return kind is Kind.PARTICLE and token.reading == "に"
    if before.word.kind in VERBS and token.reading in _ONLY_AFTER_NOUNS:
        # Or した, "under", would also be the past of する. ないです and ては are sound.
        return before.reading.endswith(("ない", "なかった", "たい", "たかった", "て", "で"))
    match kind:
        case Kind.SUFFIX:
            return before.word.kind in _TAKE_SUFFIXES
        case Kind.PARTICLE:
            return _particle_may_follow(before.word.kind, before.reading, token.reading)
        case Kind.COPULA if before.word.kind is Kind.PARTICLE:
            return before.reading == "も" or before.reading not in _CLOSING_PARTICLES
        case Kind.COPULA:
            return not before.form.startswith("polite") and before.reading != "です"
    is_auxiliary = token.reading == "ください" or (
        kind is Kind.RU_VERB and token.word.reading == "いる"
    )
    return is_auxiliary and before.word.kind in VERBS and before.form.endswith(TE_FORM)


def _particle_may_follow(kind: Kind, before: str, particle: str) -> bool:
    if kind is Kind.NA_ADJECTIVE:
        return particle != "で"
    if kind is not Kind.PARTICLE:
        return True
    if particle == before:
        return False
    if particle in _SENTENCE_ENDERS or before in _NOUN_LIKE_PARTICLES:
        return True
    return before not in _CLOSING_PARTICLES and particle in ("は", "も", "の")
