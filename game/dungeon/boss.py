"""A boss walks, stops to warn, attacks, and grows fiercer as its health falls."""

from game.dungeon.actors import Boss, Hero
from game.dungeon.chaser import maul
from game.dungeon.events import BossAttacked, BossPhaseBegan, BossWarned
from game.dungeon.geometry import TICKS_PER_SECOND, TILE, direction_of, ticks, turned, unit
from game.dungeon.health import hurt_hero
from game.dungeon.roaming import approach
from game.dungeon.shots import launch
from game.dungeon.spawning import spawn_monster_near
from game.dungeon.stats import Attack
from game.dungeon.world import World


def fight(world: World, boss: Boss, hero: Hero) -> None:
    attack = boss.attack
    if attack is None:
        _keep_phase(world, boss)
        if boss.reload == 0:
            _warn(world, boss, hero)
        elif isinstance(met := approach(world, boss, hero), Hero):
            maul(world, boss, met)
    elif boss.charging:
        _charge(world, boss, attack)
    elif boss.warning > 1:
        boss.warning -= 1
    else:
        _strike(world, boss, attack, hero)


def volley_aims(boss: Boss, attack: Attack) -> list[tuple[float, float]]:
    """The way each shot of a volley will fly, known from the start of the warning."""
    first = -(attack.degrees_apart * (attack.count - 1) // 2)
    return [
        turned(boss.aim_x, boss.aim_y, first + index * attack.degrees_apart)
        for index in range(attack.count)
    ]


def _keep_phase(world: World, boss: Boss) -> None:
    phases = world.stats.phases[boss.kind]
    due = boss.phase
    while due + 1 < len(phases) and boss.health <= boss.full_health * phases[due + 1].below:
        due += 1
    if due != boss.phase or not boss.awake:
        boss.awake = True
        boss.phase = due
        boss.attacks_made = 0
        speed = boss.stats.speed * phases[due].pace * world.difficulty.monster_speed
        boss.step = speed / TICKS_PER_SECOND
        _rest(world, boss)
        world.events.append(BossPhaseBegan(boss.x, boss.y, boss.id, boss.kind, due))


def _warn(world: World, boss: Boss, hero: Hero) -> None:
    names = world.stats.phases[boss.kind][boss.phase].attacks
    attack = world.stats.attacks[names[boss.attacks_made % len(names)]]
    boss.attack = attack
    boss.attacks_made += 1
    boss.warning = ticks(attack.warning)
    boss.aim_x, boss.aim_y = unit(hero.x - boss.x, hero.y - boss.y)
    boss.facing = direction_of(boss.aim_x, boss.aim_y)
    world.events.append(
        BossWarned(boss.x, boss.y, boss.id, boss.kind, attack.pattern, boss.warning)
    )


def _strike(world: World, boss: Boss, attack: Attack, hero: Hero) -> None:
    boss.warning = 0
    world.events.append(BossAttacked(boss.x, boss.y, boss.id, boss.kind, attack.pattern))
    if attack.pattern == "charge":
        boss.charging = max(1, ticks(attack.seconds))
        return
    if attack.pattern == "volley":
        for dx, dy in volley_aims(boss, attack):
            launch(world, attack.weapon, boss.x, boss.y, dx, dy, boss)
    elif attack.pattern == "rain":
        _rain(world, boss, attack, hero)
    else:
        _summon(world, boss, attack)
    _rest(world, boss)


def _rain(world: World, boss: Boss, attack: Attack, hero: Hero) -> None:
    """The first lob is aimed at the hero, and the rest at places to run to."""
    for index in range(attack.count):
        scatter = attack.scatter * TILE if index else 0.0
        dx = hero.x - boss.x + (world.rng.fraction() * 2 - 1) * scatter
        dy = hero.y - boss.y + (world.rng.fraction() * 2 - 1) * scatter
        launch(world, attack.weapon, boss.x, boss.y, dx, dy, boss)


def _summon(world: World, boss: Boss, attack: Attack) -> None:
    boss.minions = [minion for minion in boss.minions if minion.alive]
    for _ in range(min(attack.count, attack.cap - len(boss.minions))):
        minion = spawn_monster_near(world, attack.monster, boss.x, boss.y)
        if minion is not None:
            boss.minions.append(minion)


def _charge(world: World, boss: Boss, attack: Attack) -> None:
    step = attack.speed / TICKS_PER_SECOND
    met = world.grid.try_move(boss, boss.aim_x * step, boss.aim_y * step)
    if isinstance(met, Hero):
        hurt_hero(world, met, attack.damage, boss.kind)
    boss.charging = boss.charging - 1 if met is None else 0
    if boss.charging == 0:
        _rest(world, boss)
        boss.think = boss.reload  # Winded: the moment to strike back.


def _rest(world: World, boss: Boss) -> None:
    boss.attack = None
    boss.reload = ticks(world.stats.phases[boss.kind][boss.phase].rest)
