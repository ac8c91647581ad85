"""Sound, as calls to `page/speakers.js`. Here the files are empty: the page fetches them late."""

from tricade.draw.sound_queue import SoundQueue
from tricade.web.bridge import JsBridge


class BrowserAudio(SoundQueue):
    def __init__(self, bridge: JsBridge) -> None:
        super().__init__()
        self._bridge = bridge

    def hush(self, name: str) -> None:
        super().hush(name)
        self._bridge.call("hush", name)

    def update(self, seconds: float) -> None:
        bridge, files = self._bridge, self.files
        bridge.set("setVolumes", self.effects_volume, self.music_volume)
        bridge.set("playMusic", files.music(self.wanted_music))
        for request in self.take_requests():
            if path := files.effect(request.package, request.name, request.step):
                bridge.call("playEffect", request.name, path, request.pan)
        if files.to_decode:
            bridge.call("fetchEffects", files.to_decode)
            files.to_decode = []
