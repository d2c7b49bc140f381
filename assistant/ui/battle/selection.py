from assistant.ui.state.play import LivePlay, Selection


class Selections:
    def get(self, play: LivePlay) -> Selection | None:
        return play.selection
