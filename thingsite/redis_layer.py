"""The Redis channel layer, made to work between machines whose clocks differ."""

from typing import Any

from channels_redis.core import RedisChannelLayer

NEVER = 10**10
"""In seconds. The stock layer expires members and messages by the clock of whoever sends."""
MEMBER_SECONDS = 180
"""A process subscribes every minute, so one that was killed is soon forgotten."""


class ChannelLayer(RedisChannelLayer):  # type: ignore[misc]
    def __init__(self, **config: Any) -> None:
        super().__init__(expiry=NEVER, group_expiry=NEVER, **config)

    async def group_add(self, group: str, channel: str) -> None:
        """Also forget lapsed members and their unread messages, by Redis's own clock."""
        redis, key = self.connection(self.consistent_hash(group)), self._group_key(group)
        now, _ = await redis.time()
        await redis.zadd(key, {channel: now})
        for lapsed in await redis.zrangebyscore(key, 0, now - MEMBER_SECONDS):
            await redis.zrem(key, lapsed)
            await redis.delete(self.prefix + self.non_local_name(lapsed.decode()))
