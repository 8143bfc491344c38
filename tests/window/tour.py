"""A way to each page and dialog, from whatever state random input has left the game in."""
import re
import signal

from PIL import Image

from case import GAME, PAGES, ROWS, WindowTest
from harness.halves import Half
from harness.rooms import host_room, start_race
from harness.waiting import PATIENCE

HEADLESS = GAME.parents[2] / "tests/net/headless"
WORDS = "cat,猫\ndog,狗\nice cream,冰淇淋\n"
COLOURS = ("red", "lime", "blue")

# Each place's way, and the widget that it shows if that is one of the game's own.
PLACES = {}
WIDGETS = set()


def place(widget=None):
    """The way starts from a single-player game, and returns only when the place is in view."""
    def register(way):
        PLACES[way.__name__.removeprefix("to_").replace("_", " ")] = way
        WIDGETS.add(widget)
        return way

    return register


class Tour(WindowTest):
    friend = None
    size = (960, 760)

    def setUp(self):
        super().setUp()
        # The GL driver and GTK's optional modules leak where no suppression can name them.
        self.desktop.env.update(GDK_DEBUG="gl-disable", GDK_DISABLE="gl",
                                GTK_EXE_PREFIX=self.desktop.root)

    def launch(self, *arguments, env=None, **options):
        self.env = env
        return super().launch(*arguments, env=env, **options)

    def wait_title(self, title):
        self.game.wait_equal(self.top_title, title)

    def insist_on(self, **settings):
        """One try of several, since the game may write its own copy of the file over this one."""
        kept = all(self.desktop.get_setting(key.replace("_", "-")) == value
                   for key, value in settings.items())
        if not kept:
            self.desktop.set_settings(**settings)
        return kept

    def is_single_player(self):
        """No other page has this action."""
        return self.game.is_enabled("deal-as-shape")

    def go_home(self):
        """To a single-player game in English, with no dialog and no room."""
        game = self.game
        self.desktop.stop(self.friend)

        def step():
            self.desktop.xdotool("windowactivate", game.window)
            had_dialog = game.count_dialogs() > 0 or game.active_window() != game.window
            game.press("Escape", "Escape")
            game.wait_idle()
            if had_dialog:
                return False
            if not self.is_single_player():
                game.act("mode::classic")
                return False
            # A thing or a board that cannot be dealt would keep a race from starting.
            return (self.insist_on(language="en", race_thing="", race_board="journey") and
                    game.read_window().find("Hint"))

        game.wait(step, "a single-player game")

    def go_to(self, name):
        self.go_home()
        if self.game.state("fullscreen"):
            self.game.act("fullscreen")
        self.desktop.xdotool("windowmove", self.game.window, 0, 0)
        self.game.wait(lambda: self.desktop.geometry(self.game.window)[2:] == self.size or
                       self.game.resize(*self.size), "the usual size")
        self.game.wait_size(*self.size)
        PLACES[name](self)

    def open_by(self, action, title):
        self.game.act(action)
        self.wait_title(title)

    def turn_to(self, action):
        self.game.act(action)
        self.game.wait_place(PAGES[action])

    def activate(self, name, dialog=False):
        """As a screen reader would, so that the button need not be scrolled into view."""
        self.game.wait(lambda: self.game.read_window(-dialog).find(name, "button").activate(), name)

    def tab_to_row(self, start):
        """However many things the player has made by now."""
        self.game.tab_until(lambda focus: focus.name.startswith(start), dialog=True, most=200)

    def open_text(self, text, suffix):
        """Under a new name, so that the one in view is known to be this one."""
        name = f"tour {len(list(self.desktop.home.glob('tour *')))}"
        self.game.open(self.write(f"{name}.{suffix}", text))
        return name

    def play_out(self):
        def step():
            if self.game.state("pause"):
                self.game.act("pause")
            for _ in range(10):
                self.game.act("auto-remove")
            return self.game.is_enabled("advance")

        self.game.wait(step, "the game to end", patience=4 * PATIENCE)

    def start_friend(self, *arguments):
        """Another player with no window. Returns the file that it reports to."""
        report = self.desktop.home / "friend.txt"
        with report.open("w") as output:
            self.friend = self.spawn([HEADLESS, *arguments, "--items", "--pace=900", "--rows=10",
                                      "--columns=12", "--seconds=3600"], stdout=output)
        return report

    # Pages

    @place("LlkPlayPage")
    def to_board(self):
        self.game.wait_text(self.open_text(ROWS, "llk"))

    @place()
    def to_result(self):
        self.to_board()
        self.play_out()
        self.game.wait_text("Board Cleared!")

    @place()
    def to_word_board(self):
        self.open_text(WORDS, "csv")
        self.game.wait_equal(lambda: self.game.state("mode"), "words")

    @place("LlkReplayPage")
    def to_replay(self):
        self.to_result()
        self.game.act("replay")
        self.game.wait(lambda: self.game.read_window().find("Timeline"), "the replay")

    @place()
    def to_ghost(self):
        self.to_result()
        self.game.act("race-ghost::")
        self.game.wait_text("Your Ghost")

    @place("LlkRacePage")
    def to_race(self):
        self.game.act("race-computer")
        self.game.wait(lambda: self.game.is_enabled("race-end"), "the race")

    @place()
    def to_race_result(self):
        self.to_race()
        self.game.wait(lambda: self.game.read_board().pictures, "the count to end")
        self.game.act("race-end")
        self.game.wait_text("Rematch")

    @place()
    def to_race_replay(self):
        self.to_race()
        self.game.wait_tiles(2 * int(self.game.figure("Pairs left")))
        self.take_pair()
        self.game.act("race-end")
        self.follow_result_link("Watch Replay")
        self.game.wait(lambda: self.game.read_window().find("Timeline"), "the replay")

    @place("LlkSidePage")
    def to_line_up(self):
        self.game.act("race-side-by-side")
        self.game.act("new-game")
        self.game.wait_text("Ready to Race?")

    @place()
    def to_side_by_side(self):
        self.to_line_up()
        self.game.act("pause")
        self.game.wait(lambda: Half(self.game, 0).read_board().pictures, "the count to end")

    @place("LlkRoomPage")
    def to_lobby(self):
        self.start_friend("join", host_room(self.game))
        self.game.wait(lambda: self.game.is_enabled("race-start"), "the guest")

    @place()
    def to_race_as_host(self):
        self.to_lobby()
        start_race(self.game)
        self.game.wait(lambda: self.game.read_board().pictures, "the count to end")

    @place()
    def to_race_track(self):
        self.to_lobby()
        self.activate("Add Computer")
        self.game.wait_text("3 players")
        self.game.click("Sit Out", role=None)
        self.game.wait_text("2 players")
        start_race(self.game)
        self.game.wait(lambda: self.game.read_window().find("Standings", "list"), "the track")

    @place()
    def to_large_podium(self):
        self.to_race_track()
        self.game.wait(lambda: any(lane.description().startswith("Place") for lane in
                                   self.game.read_window().find_all(role="list item")), "a match")
        self.game.act("race-end")
        self.game.wait_text("1st")

    @place()
    def to_most_missed(self):
        told = self.start_friend("join", host_room(self.game), "--mix-up=0:1")
        self.game.wait(lambda: self.insist_on(race_thing="first-words"), "the setting")
        self.game.wait(lambda: "board Words" in told.read_text(), "the list")
        start_race(self.game)
        self.game.wait(lambda: "pairs 11" in told.read_text(), "a match")
        self.game.act("race-end")
        self.game.wait_text("Taken for")

    @place("LlkReportDialog")
    def to_class_report(self):
        self.to_most_missed()
        self.open_by("race-report", "Class Report")

    @place()
    def to_race_as_guest(self):
        report = self.start_friend("host", "--port=0")
        told = self.game.wait(lambda: re.search(r"address (\S+)\n", report.read_text()), "a room")
        self.game.act(f"race-join::{told[1]}")
        self.game.wait_text("Place")
        self.game.wait(lambda: self.game.read_board().pictures, "the count to end")

    @place("LlkRejoinOffer")
    def to_rejoin_offer(self):
        self.to_race_as_guest()
        self.game.kill(signal.SIGTERM)
        WindowTest.launch(self, env=self.env, focused=False, ready=False)
        self.game.wait_place("Rejoin")

    @place()
    def to_words_to_review(self):
        self.game.act("race-own::times-tables")
        self.game.wait(lambda: self.game.read_board().pictures, "the count to end")
        self.game.act("race-end")
        self.game.wait_text("Words to review")

    @place("LlkLevelMap")
    def to_map(self):
        self.turn_to("level-map")

    @place("LlkPresets")
    def to_presets(self):
        self.turn_to("free-play-boards")

    @place("LlkCalendar")
    def to_calendar(self):
        self.turn_to("calendar")

    @place("LlkRaceChoices")
    def to_race_choices(self):
        self.turn_to("race-choices")

    @place("LlkWordGames")
    def to_word_games(self):
        self.turn_to("word-games")

    @place("LlkRecords")
    def to_album(self):
        self.turn_to("records")

    @place()
    def to_scenes(self):
        self.open_section("Scenes", "Snowy Summit")

    @place()
    def to_trophies(self):
        self.open_section("Trophies",
                          "Clear 20 of a month’s Daily Challenges, on the day or later.")

    @place()
    def to_records(self):
        self.open_records()

    # Dialogs

    @place("LlkPreferencesDialog")
    def to_preferences(self):
        self.open_by("app.preferences", "Preferences")

    @place("LlkFreePlayDialog")
    def to_free_play(self):
        self.open_by("free-play", "Free Play")

    @place("LlkRaceDialog")
    def to_race_options(self):
        self.to_race()
        self.open_by("race-options", "Race Options")

    @place()
    def to_ways_to_race(self):
        self.to_word_board()
        self.to_your_own()
        self.tab_to_row("More for tour ")
        self.game.press("space")
        self.expect_focus("Edit", dialog=True)
        self.game.press("Down", "Return")
        self.wait_title("Race Options")

    @place("LlkPlayersDialog")
    def to_players(self):
        self.to_line_up()
        self.game.wait(lambda: any(
            button.activate() for button in self.game.read_window().find_all(role="button")
            if button.name.endswith("on your own board.") and not self.game.count_dialogs()) or
            self.game.count_dialogs(), "a player's button")
        self.wait_title("Players")

    @place("LlkFriendsDialog")
    def to_friends(self):
        self.open_by("race-friends", "Play with Friends")

    @place()
    def to_leaving_question(self):
        self.to_lobby()
        self.game.act("mode::classic")
        self.game.wait_dialog("Leave the Room?")

    @place()
    def to_renaming_a_player(self):
        self.to_lobby()
        self.game.wait(lambda: next(node for node in self.game.read_window().find_all(role="button")
                                    if node.name.endswith(" · Host")).activate(), "the host's card")
        self.game.wait(lambda: self.game.read_window().find("Rename…").activate(), "the menu")
        self.game.wait_dialog("Rename Player")

    @place("LlkChallengeDialog")
    def to_challenge(self):
        self.to_result()
        self.open_by("challenge", "Challenge a Friend")

    @place()
    def to_new_game_question(self):
        game = self.game

        def win_a_round():
            self.insist_on(tile_types=2, time_limit=0)
            game.act("mode::classic")
            game.act("new-game")
            if game.count_dialogs():
                return True
            self.play_out()
            game.act("advance")
            game.wait(lambda: not game.is_enabled("advance"), "the next deal")
            return False

        game.wait(win_a_round, "the question", patience=4 * PATIENCE)
        game.wait_dialog("New Game from Round 1?")

    @place()
    def to_clearing_question(self):
        self.game.act("mode::daily")
        self.game.wait_equal(lambda: self.game.state("mode"), "daily")
        self.game.act("restart")
        self.play_out()
        self.to_records()
        self.activate("Clear…")
        self.game.wait_dialog("Clear All Records?")

    @place("LlkEditorDialog")
    def to_editor(self):
        self.to_board()
        self.game.act("edit-board")
        self.game.wait_dialog("Tile, row 1, column 1")

    @place("LlkStartDialog")
    def to_editor_starts(self):
        self.to_editor()
        self.game.press("ctrl+l")
        self.wait_title("Choose a Template")

    @place("LlkOwnDialog")
    def to_your_own(self):
        self.open_by("your-own", "Your Own")

    @place("LlkWordsDialog")
    def to_word_list(self):
        self.to_your_own()
        self.tab_to_row("New Word List…")
        self.game.press("Return")
        self.wait_title("New Word List")

    @place()
    def to_word_preview(self):
        self.to_word_board()
        self.open_by("edit-board", "Edit Word List")

    @place()
    def to_renaming(self):
        self.to_word_board()
        self.to_your_own()
        self.tab_to_row("tour ")
        self.game.press("F2")
        self.game.wait_dialog("Rename")

    @place("LlkRemovedDialog")
    def to_recently_removed(self):
        self.to_word_board()
        self.to_your_own()
        self.tab_to_row("tour ")
        self.game.press("Delete")
        self.game.wait_dialog("Undo")
        self.open_by("recently-removed", "Recently Removed")

    @place()
    def to_restoring_question(self):
        name = self.open_text("no backup", "llkbackup")
        self.game.wait_dialog(f"Restore “{name}.llkbackup”?")

    @place()
    def to_no_photos(self):
        self.to_your_own()
        self.tab_to_row("Add Photos…")
        self.game.press("Return")
        self.game.wait_dialog("Choose a Folder…")

    @place("LlkPhotoSetDialog")
    def to_photos(self):
        folder = self.desktop.home / "Colours"
        folder.mkdir(exist_ok=True)
        for colour in COLOURS:
            Image.new("RGB", (150, 100), colour).save(folder / f"{colour}.png")
        self.game.open(folder)
        self.game.wait_dialog("lime")

    @place("LlkPhotoDialog")
    def to_photo(self):
        self.to_photos()
        self.tab_to_row("blue")
        self.game.press("Return")
        self.wait_title("Edit Photo")

    @place("LlkHowToPlayDialog")
    def to_how_to_play(self):
        self.open_by("how-to-play", "How to Play")

    @place("LlkShortcutsDialog")
    def to_shortcuts(self):
        self.open_by("shortcuts", "Keyboard Shortcuts")

    @place()
    def to_about(self):
        self.game.act("app.about")
        self.game.wait_dialog("The Lianliankan developers")

    @place()
    def to_error(self):
        self.game.wait_dialog(f"Cannot Open “{self.open_text('1 2 3', 'llk')}.llk”")

    @place()
    def to_file_choosers(self):
        """With the stand-in, which answers at once. Each is cancelled, and then it chooses."""
        def ask(action, title):
            self.go_home()
            start = len(self.game.log())
            self.game.act(action)
            self.game.wait(lambda: f": {title}\n" in self.game.log()[start:], title)
            self.game.wait_idle()
            return f"chosen: {title}\n" in self.game.log()[start:]

        def choose(action, title):
            # Random input may have left the stand-in on either turn.
            if ask(action, title):
                self.assertFalse(ask(action, title))
            self.assertTrue(ask(action, title))

        chosen = self.desktop.home / "chosen.llk"
        chosen.unlink(missing_ok=True)
        self.to_board()
        choose("save-as", "Save Board")
        self.game.wait(chosen.exists, "the saved board")
        name = self.open_text(ROWS, "llk")
        self.game.wait_text(name)
        chosen.write_text(f"title: after {name}\n{ROWS}")
        choose("open", "Open Board")
        self.game.wait_text(f"after {name}")
        choose("back-up", "Back Up")
        self.game.wait_dialog("Backup Saved")
        choose("restore", "Restore")
        self.game.wait_dialog("Backup Restored")
