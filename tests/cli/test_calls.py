"""Arguments, streams, exit statuses and languages."""
import os
import re
import resource
import signal
import tempfile
import unittest
from pathlib import Path

from program import CliTest, run

OPTIONS = {
    "deal": {"--size", "--layout", "--types", "--slide", "--seed", "--solution"},
    "moves": set(),
    "play": set(),
    "solve": {"--time-limit"},
    "shuffle": {"--seed", "--solution"},
    "check": set(),
    "words": {"--columns", "--encoding"},
}
NO_LOCALE = {"LC_ALL": "C", "LANGUAGE": None}


def speaking(language):
    return {"LC_ALL": None, "LC_MESSAGES": None, "LANG": "C.UTF-8", "LANGUAGE": language}


class Arguments(CliTest):
    def test_help_names_every_command(self):
        self.assertEqual(re.findall(r"^  ([a-z]+)  ", self.answer("--help"), re.M), list(OPTIONS))

    def test_help_of_each_command_names_its_options(self):
        for command, options in OPTIONS.items():
            text = self.answer(command, "--help")
            self.assertIn(f"lianliankan-cli {command} [", text)
            self.assertEqual(set(re.findall(r"^  (--[a-z-]+)", text, re.M)), options)

    def test_version(self):
        self.assertRegex(self.answer("--version"), r"^lianliankan-cli \d+\.\d+\.\d+\n$")

    def test_wrong_calls(self):
        for cause, *arguments in [
            ("Name a command",),
            ("“dael” is not a command", "dael"),
            ("Name a board file", "moves"),
            ("Unexpected argument “b”", "play", "a", "b"),
            ("Unexpected argument “a”", "deal", "a"),
            ("--colour", "deal", "--colour"),
            ("--seed", "moves", "-", "--seed", "1"),
            ("--seed", "deal", "--seed"),
            ("either --size or --layout", "deal", "--size", "2x2", "--layout", "-"),
            *(("--size takes", "deal", "--size", size)
              for size in ("", "7", "7x", "0x2", "41x2", "2x2x2", "-2x2", b"\xff")),
            *(("--types takes", "deal", "--types", n) for n in ("0", "106", "2.5", "many")),
            *(("--seed takes", "deal", "--seed", n) for n in ("-1", str(2 ** 64), "")),
            ("--time-limit takes", "solve", "-", "--time-limit", "-1"),
            ("“sideways” is not a slide rule", "deal", "--slide", "sideways"),
        ]:
            with self.subTest(arguments):
                self.assert_fails(2, cause, *arguments)


class Streams(CliTest):
    def test_refusal_names_file_line_and_cause(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "我的 %s.csv")
            path.write_text("1,1\n2,oops\n")
            for command in ("moves", "play", "solve", "shuffle"):
                self.assert_fails(1, f"{path}: Line 2: “oops” in column 2", command, path)

    def test_unreadable_paths(self):
        with tempfile.TemporaryDirectory() as folder:
            self.assert_fails(1, "Is a directory", "play", folder)
            self.assert_fails(1, "a?�: No such file", "play", os.fsencode(folder) + b"/a\n\xff")

    def test_warning_stays_out_of_the_result(self):
        status, output, messages = run("moves", "-", text="author: me\n1 1\n")
        self.assertEqual((status, output), (0, "1,1 1,2\n"))
        self.assertIn("standard input: warning: Line 1: The key “author”", messages)

    def test_says_that_only_the_first_board_is_opened(self):
        status, output, messages = run("moves", "-", text="[[[1, 1]],\n [[2, 0, 2]]]")
        self.assertEqual((status, output), (0, "1,1 1,2\n"))
        self.assertIn("warning: Line 2: Another board starts here.", messages)

    def test_endless_input(self):
        with open("/dev/zero", "rb") as endless:
            self.assert_fails(1, "larger than 1 MiB", "play", "-", stdin=endless)

    def test_full_disk(self):
        for arguments in (["deal"], ["deal", "--size", "40x40", "--solution"], ["--help"],
                          ["deal", "--help"], ["--version"]):
            with self.subTest(arguments), open("/dev/full", "wb") as full:
                self.assert_fails(1, "No space left on device", *arguments, stdout=full)

    def test_file_size_limit(self):
        for size, arguments in ((0, ["--version"]), (100, ["deal", "--size", "40x40"])):
            def limit():
                resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

            with self.subTest(arguments), tempfile.TemporaryFile() as file:
                self.assert_fails(1, "Could not write the result: File too large", *arguments,
                                  stdout=file, preexec_fn=limit)

    def test_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assertEqual(run("deal", stdout=writer), (-signal.SIGPIPE, "", ""))
        # Python ignores the signal, and here the program inherits that.
        self.assert_fails(1, "Broken pipe", "deal", stdout=writer, restore_signals=False)


class Languages(CliTest):
    def test_messages_are_translated(self):
        for language, refusal, call in (
            ("zh_CN", "标准输入: 第 2 行：“z”（第 1 列）不是有效的格子。", "请指定棋盘文件"),
            ("zh_TW", "標準輸入: 第 2 行：「z」（第 1 欄）不是有效的格子。", "請指定棋盤檔案"),
        ):
            self.assert_fails(1, refusal, "play", "-", text="1 1\nz z", env=speaking(language))
            self.assert_fails(2, call, "play", env=speaking(language))

    def test_help_is_translated(self):
        self.assertIn("退出状态", self.answer("--help", env=speaking("zh_CN")))
        self.assertIn("行数和列数", self.answer("deal", "--help", env=speaking("zh_CN")))

    def test_results_are_the_same_everywhere(self):
        text = "title: 第一关\nslide: down\n1 1\n"
        for env in (speaking("zh_CN"), NO_LOCALE):
            self.assertEqual(self.answer("play", "-", text=text, env=env), text)
            self.assertRegex(self.answer("solve", "-", text=text, env=env), "^winnable\nmove: ")

    def test_messages_are_readable_with_no_locale(self):
        self.assert_fails(1, "Line 2: “猫”", "play", "-", text="1 1\n猫 1", env=NO_LOCALE)


if __name__ == "__main__":
    unittest.main(verbosity=2)
