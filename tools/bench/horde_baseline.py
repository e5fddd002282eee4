"""The horde done the usual pygame way: sprite groups and `Surface.blit`. It runs in the page.

It has no shots, health or animation, and never shows its picture, all of which favours it.
"""

import time
from typing import Any

import pygame
from pygame.sprite import Group, Sprite, spritecollideany

from game.dungeon.arena import arena

SCREEN = 1280, 720


class Thing(Sprite):
    rect: pygame.FRect

    def __init__(self, column: int, row: int, image: pygame.Surface, *groups: Any) -> None:
        super().__init__(*groups)
        self.image = image
        self.rect = image.get_frect(topleft=(column * image.width, row * image.height))
        self.rect.scale_by_ip(30 / 32)


class Monster(Thing):
    def update(self, hero: Thing, solid: Any) -> None:
        way = pygame.Vector2(hero.rect.center) - self.rect.center
        before = self.rect.copy()
        self.rect.move_ip(way.normalize() * self.rect.width / 16)
        solid.remove(self)
        if spritecollideany(self, solid):
            self.rect = before
        solid.add(self)


def measure(count: int, frames: int) -> list[tuple[float, float]]:
    """Each frame's seconds of update and of drawing."""
    level, screen = arena(count), pygame.Surface(SCREEN)
    side = SCREEN[1] // level.height
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.draw.circle(image, "red", image.get_rect().center, side / 2)
    solid: Any = Group()
    hero = Thing(*level.start, image, solid)
    for index, piece in enumerate(level.pieces):
        if kind := {"wall": Thing, "monster": Monster}.get(piece.family):
            kind(index % level.width, index // level.width, image, solid)
    timings = []
    for _ in range(frames):
        began = time.perf_counter()
        solid.update(hero, solid)
        updated = time.perf_counter()
        screen.fill("black")
        solid.draw(screen)
        timings.append((updated - began, time.perf_counter() - updated))
    return timings
