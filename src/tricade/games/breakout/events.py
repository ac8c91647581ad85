"""The kinds of event that a tick of Breakout can announce. Each has a sound of the same name.

A piece of content may announce kinds of its own, as plain strings, which its `cues` show.
"""

from enum import StrEnum

COUNTDOWN_BEATS = 3


class EventKind(StrEnum):
    SERVE = "serve"  # A ball leaves the paddle: a serve, an extra ball, or a stuck one let go.
    PADDLE_HIT = "paddle_hit"  # A ball bounces off the paddle's top.
    PADDLE_EDGE = "paddle_edge"  # A ball glances off the paddle's side or corner.
    WALL_HIT = "wall_hit"  # A ball bounces off a side wall, the ceiling or a closed floor.
    BALL_HIT = "ball_hit"  # Two balls bounce off each other.
    BALL_STUCK = "ball_stuck"  # A sticky paddle catches a ball.
    BALL_RETURNED = "ball_returned"  # An idle ball is called back, from here, at no cost.
    BALL_LOST = "ball_lost"  # A ball falls out. It costs nothing unless it was the last.

    # For these, `detail` is the brick's character and `value` the points paid.
    BRICK_HIT = "brick_hit"  # A strong brick is damaged, and still stands.
    BRICK_BROKEN = "brick_broken"  # A brick is destroyed. The pitch climbs through a streak.
    BRICK_UNHARMED = "brick_unharmed"  # A hit does nothing: wall, metal, a lock, a weak ball.
    BRICK_UNLOCKED = "brick_unlocked"  # A locked brick is destroyed, thanks to the key.
    BRICK_GROWN = "brick_grown"  # A new brick grows beside a growing one that was destroyed.
    BRICK_HEALED = "brick_healed"  # A regenerating brick gains a hit.
    EXPLOSION = "explosion"  # An explosive brick's blast takes its neighbours.

    LIFE_LOST = (
        "life_lost"  # The last ball has gone, or Run took a heart. `value` is the lives left.
    )
    LIFE_GAINED = "life_gained"  # A heart comes back.
    PADDLE_GREW = "paddle_grew"  # `value` is the new width.
    PADDLE_SHRANK = "paddle_shrank"  # `value` is the new width.

    # For these, `detail` is the pickup's kind.
    POWER_UP_APPEARED = "power_up_appeared"  # A power-up rises from in front of the paddle.
    POWER_UP_CAUGHT = "power_up_caught"  # The paddle catches a power-up.
    KEY_GAINED = "key_gained"  # That power-up was the key.
    CAPSULE_CAUGHT = "capsule_caught"  # The paddle catches a good or neutral capsule.
    BAD_CAPSULE_CAUGHT = "bad_capsule_caught"  # The paddle catches a bad capsule.
    EFFECT_ENDED = "effect_ended"  # A prize's time runs out.
    SHOT_FIRED = "shot_fired"  # The paddle's gun fires, up to seven times a second.

    HELP_STARTED = "help_started"  # The last few bricks begin to pull the ball.
    SKIP_OFFERED = "skip_offered"  # The player may now leave this level at no cost.
    COUNTDOWN = "countdown"  # One beat before a ball starts by itself. `value` is 3, 2 or 1.
    LEVEL_STARTED = "level_started"  # The next wall is up. `value` is its number.
    LEVEL_CLEARED = "level_cleared"  # A level is won or skipped. `value` is any bonus.
    WON = "won"  # The last level is won.
    GAME_OVER = "game_over"  # The last life is lost, or the ball has touched a deadly floor.

    # Only in Run.
    STORM_READY = "storm_ready"
    STORM = "storm"  # The player fires the storm.
    SPARK_CAUGHT = "spark_caught"
    SMASH = "smash"  # The paddle's middle returns a ball.
    SMASH_HIT = "smash_hit"  # A smash strikes a brick; `value` is how many it has struck.
    BREACH = "breach"  # A brick has reached the line here.
    BRICK_BURST = "brick_burst"  # A low brick goes after a breach; `detail` is its character.
    BOLT = "bolt"  # Lightning strikes here; `detail` is the x and y that it came from.
    IGNITE = "ignite"  # A brick catches fire.
    BLAST = "blast"  # `value` is the blast's radius.
    HATCH = "hatch"  # A small ball appears.
    CHARGED = "charged"  # A ball gains a charge.
    OFFER = "offer"  # Upgrades are on offer.
    REDRAW = "redraw"
    UPGRADE_TAKEN = "upgrade_taken"  # `detail` is the upgrade's id, and `value` its level.
    EVOLVED = "evolved"  # `detail` is the evolution's id.
    BOSS_APPEARED = "boss_appeared"
    BOSS_HIT = "boss_hit"  # `value` is the damage, as for WEAK_POINT.
    WEAK_POINT = "weak_point"
    WEAK_POINT_OPENED = "weak_point_opened"
    LIMB_BROKEN = "limb_broken"  # `value` is the limb's number.
    BOSS_PHASE = "boss_phase"  # `value` is the new phase: 2 or 3.
    BOSS_DOWN = "boss_down"  # `value` is the points paid.
    WARNING = "warning"  # An attack will land at this x; `value` is its width, as for ATTACK.
    ATTACK = "attack"
    STUNNED = "stunned"
