"""Sound, as calls to `page/audio.js`. Python's sound files are stubs: the page fetches them."""

from tricade.draw.audio import Audio
from tricade.web.bridge import JsBridge


class BrowserAudio(Audio):
    def __init__(self, bridge: JsBridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._tune: str | None = None

    def hush(self, name: str) -> None:
        super().hush(name)
        self._bridge.call("hush", name)

    def update(self, seconds: float) -> None:
        bridge, files = self._bridge, self.files
        bridge.call_if_changed("setVolumes", self.effects_volume, self.music_volume)
        if (tune := files.music(self.wanted_music)) != self._tune:
            self._tune = tune
            bridge.call("playMusic", tune, files.layers(tune))
        bridge.call_if_changed("setLayers", self.take_layers())
        for request in self.take_requests():
            if path := files.effect(request.package, request.name, request.step):
                bridge.call("playEffect", request.name, path, request.pan)
        if files.to_decode:
            bridge.call("fetchEffects", files.to_decode)
            files.to_decode = []
