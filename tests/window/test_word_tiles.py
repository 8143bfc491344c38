"""What word tiles show: long meanings and letter shapes. Also How to Play and Latest Games."""
import re
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps, ImageStat

from case import CLI, WindowTest, main
from harness.board import Board

SOURCES = Path(__file__).resolve().parents[2]
RUN = "；".join(f"第{number}个意思" for number in range(10, 60))[:300]
GO = "; ".join(f"to go in way {number}" for number in range(10, 27))
LONG = {"run": RUN, "go": GO, "ladder": "梯子", "kettle": "水壶"}
JAPANESE = {"直": "true", "os": "bone", "海へ": "to the sea"}
CHINESE = {"直": "true", "os": "bone", "桥": "bridge"}
TIP = "Point at a tile with “…”, or select it, to read all of it."


def list_runs(flags):
    return [run.span() for run in re.finditer(b"\x01+", bytes(flags))]


def take_first_letters(image):
    """Of each line: light on black, and at one size."""
    grey = ImageOps.autocontrast(ImageOps.invert(image.convert("L")))
    ink = grey.point(lambda value: 255 * (value > 100))
    for top, bottom in list_runs(ink.getprojection()[1]):
        left, right = list_runs(ink.crop((0, top, ink.width, bottom)).getprojection()[0])[0]
        yield grey.crop((left, top, right, bottom)).resize((48, 48)).filter(ImageFilter.BoxBlur(1))


class WordTilesTest(WindowTest):
    def launch_list(self, pairs, **options):
        text = "".join(f"{word}\t{meaning}\n" for word, meaning in pairs.items())
        self.launch(self.write("unit.tsv", text), **options)
        return self.expect_words(pairs)

    def expect_words(self, pairs):
        self.game.wait_equal(lambda: sorted(self.game.read_board().pictures.values()),
                             sorted([*pairs, *pairs.values()]))
        return {text: spot for spot, text in self.game.board().pictures.items()}

    def clear(self, pairs):
        board = Board(self.game.board().cells)
        board.pictures = {spot: pairs.get(text, text) for spot, text in board.pictures.items()}
        self.game.click_tiles(board.solve(CLI))


class LongMeanings(WordTilesTest):
    def expect_below(self, *texts):
        self.game.wait_equal(
            lambda: [text for text in self.game.texts() if text in (RUN, GO, TIP)], list(texts))

    def test_the_whole_is_shown_without_moving_or_covering_a_tile(self):
        spots = self.launch_list(LONG)
        game = self.game
        for size in (1200, 800), (360, 900):
            game.resize(*size)
            game.wait_size(*size)
            game.tile_centres([spots[RUN]])
            tiles = game.boxes(game.read_board().cells)
            game.click_tiles([spots[RUN]])
            self.desktop.xdotool("mousemove", 0, 0)
            self.expect_selected(spots[RUN])
            self.expect_below(RUN)
            game.wait_idle()
            self.assertEqual(game.boxes(game.read_board().cells), tiles)
            x, y, width, _ = game.boxes([game.read_window().find(RUN, "label")])[0]
            left = self.desktop.geometry(game.window)[0]
            self.assertGreaterEqual(y, max(top + height for _, top, _, height in tiles))
            self.assertTrue(left <= x and x + width <= left + size[0])
            game.press("Escape")
            self.expect_selected()

    def test_the_pointer_and_the_keys_show_it_and_a_pause_hides_it(self):
        spots = self.launch_list(LONG)
        game = self.game
        self.desktop.xdotool("mousemove", *game.tile_centres([spots[GO]])[0])
        self.expect_below(GO)
        self.desktop.xdotool("mousemove", 0, 0)
        self.expect_below(TIP)
        row, column = spots[RUN]
        game.press(*["Up"] * 3, "Home", *["Down"] * (row - 1), *["Right"] * (column - 1))
        self.expect_focus(f"{RUN}, row {row}, column {column}")
        self.expect_below(RUN)
        game.press("space")
        self.expect_selected(spots[RUN])
        game.act("pause")
        self.expect_below()

    def test_notes_and_the_result_quote_the_first_senses(self):
        spots = self.launch_list(LONG)
        self.game.click_tiles([spots["ladder"], spots[GO]])
        self.game.wait_text("“ladder” does not go with “to go in way 10; to go in way 11…”")
        self.clear(LONG)
        self.game.wait_text("go — to go in way 10; to go in way 11…")
        self.expect_below()


class LetterShapes(WordTilesTest):
    """直 has another stroke in Japan. The Flatpak's font, with mainland shapes, is there too."""

    def setUp(self):
        super().setUp()
        self.fonts = {"FONTCONFIG_FILE": self.write("fonts.conf", (
            f"<fontconfig><dir>{SOURCES}/data/fonts</dir>"
            "<include>/etc/fonts/fonts.conf</include></fontconfig>"))}

    def draw_model(self, region):
        path, index = self.desktop.run(["fc-match", "--format=%{file}\n%{index}",
                                        f"Noto Sans CJK {region}:bold"]).stdout.split("\n")
        image = Image.new("L", (100, 120), "white")
        font = ImageFont.truetype(path, 64, int(index), layout_engine=ImageFont.Layout.BASIC)
        ImageDraw.Draw(image).text((10, 10), "直", "black", font)
        return next(take_first_letters(image))

    def expect_shape(self, region, box):
        x, y, width, height = box
        self.game.wait_still((x, y, x + width, y + height))
        seen = list(take_first_letters(self.desktop.capture().crop((x, y, x + width, y + height))))
        distances = {name: min(ImageStat.Stat(ImageChops.difference(letter, model)).mean[0]
                               for letter in seen)
                     for name in ("SC", "JP") for model in [self.draw_model(name)]}
        self.assertEqual(min(distances, key=distances.get), region, distances)
        self.assertLess(distances[region], 70)

    def expect_on_tile(self, region, pairs):
        x, y = self.game.tile_centres([self.expect_words(pairs)["直"]])[0]
        self.expect_shape(region, (x - 30, y - 30, 60, 60))

    def check_round(self, region, pairs):
        spots = self.launch_list(pairs, env=self.fonts)
        game = self.game
        self.expect_on_tile(region, pairs)
        game.click_tiles([spots["直"], spots["bone"]])
        self.clear(pairs)
        self.wait_for_result("直 — true")
        game.wait_idle()
        x, y, width, height = game.boxes([game.read_window().find("直 — true", "label")])[0]
        # Current GTK reports a card's widgets a line too high.
        self.expect_shape(region, (x - 2, y, width - 40, height + 30))
        self.follow_result_link("Watch Replay")
        game.wait_text("Play On from Here")
        game.press("Home")
        self.expect_on_tile(region, pairs)

    def test_a_japanese_list_has_japanese_shapes(self):
        self.check_round("JP", JAPANESE)

    def test_a_chinese_list_keeps_chinese_ones(self):
        self.check_round("SC", CHINESE)

    def test_the_preview_follows_the_whole_list(self):
        self.launch_list({"直": "true", "骨": "bone", "海": "sea", "誤る": "to err"},
                         env=self.fonts)
        game = self.game
        game.act("edit-board")
        game.wait_dialog("Edit Word List")
        tiles = game.wait(lambda: game.read_window(-1).find("直 — true\n骨 — bone\n海 — sea", "image"),
                          "the preview")
        x, y, width, _ = game.boxes([tiles], game.read_window(-1))[0]
        self.expect_shape("JP", (x + width // 4 - 20, y + 18, 50, 34))


class AroundTheGame(WordTilesTest):
    def test_how_to_play_explains_the_game_in_view(self):
        self.launch_list(CHINESE)
        game = self.game
        for action, rule, other in (
                ("mode::words", "Connect Words and Meanings", "Connect Matching Pictures"),
                ("mode::classic", "Connect Matching Pictures", "Connect Words and Meanings"),
                ("word-games", "Connect Words and Meanings", "Special Tiles")):
            game.act(action)
            game.act("how-to-play")
            self.assertNotIn(other, " ".join(game.wait_dialog(rule).texts()))
            game.wait(lambda: game.read_focus(dialog=True).name.startswith(rule), "its focus")
            game.press("Escape")
            game.wait_no_dialog()

    def test_latest_games_names_the_list_and_replays_its_words(self):
        self.launch_list(CHINESE)
        game = self.game
        self.clear(CHINESE)
        game.wait_text("List Complete!")
        self.open_records("Latest Games")
        self.tab_to("Latest Games")
        game.press("Return")
        game.wait(lambda: re.match(r"Word Games · unit · [\d-]+, [\d:]+ · 3 pairs · ",
                                   game.read_focus().name), "the game's row")
        game.press("Return")
        game.wait_text("unit · 3 pairs")
        game.click("Watch Replay", "list item")
        game.wait_text("Play On from Here")
        game.press("Home")
        self.expect_words(CHINESE)


if __name__ == "__main__":
    main()
